#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"

namespace cantrip {

std::string host_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

int process_id() {
  return getpid();
}

Path program_file() {
  return "/proc/self/exe";
}

void flush_folder(const Path& folder) {
  if (const int file = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); file >= 0) {
    fsync(file);
    close(file);
  }
}

void exchange_folders(const Path& one, const Path& other) {
  if (renameat2(AT_FDCWD, one.c_str(), AT_FDCWD, other.c_str(), RENAME_EXCHANGE) != 0) {
    const std::string why = lower_case(std::generic_category().message(errno));
    throw Error(ErrorKind::failed, Diagnostic{.id = "file.unwritable",
                                              .file = other.string(),
                                              .cause = "cannot be replaced in one step: " + why,
                                              .remedy = "move it away, and try again"});
  }
}

}  // namespace cantrip
