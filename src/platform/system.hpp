// What the standard library does not say about the machine and its disks.
#pragma once

#include <string>

#include "core/files.hpp"

namespace cantrip {

std::string host_name();
int process_id();

/// The file that this program was started from.
Path program_file();

/// Waits until the names in a folder would outlast a power cut.
void flush_folder(const Path& folder);

/// Gives each of two folders the other's name in one step. Throws if the file system cannot.
void exchange_folders(const Path& one, const Path& other);

}  // namespace cantrip
