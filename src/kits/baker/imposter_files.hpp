// An imposter on disk, as it is exported and as it is cached.
#pragma once

#include "kits/baker/imposter.hpp"
#include "schema/json.hpp"

namespace cantrip::baker {

/// NAME.imposter.json in a folder.
Path description_path(const Path& folder, std::string_view name);

/// Writes the description, its atlases beside it, and their mips in a folder. Nothing takes its
/// name until all is written. It replaces an imposter of that name and leaves the rest alone.
/// Gives the files, of which the description is the last.
std::vector<Path> write_imposter(const Imposter& imposter, const Path& folder,
                                 std::string_view name, bool is_compact);

/// Throws all that is wrong with a description, or else with its images.
Imposter read_imposter(const JsonDocument& description);

}  // namespace cantrip::baker
