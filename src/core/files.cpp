#include "core/files.hpp"

#include <cerrno>
#include <fstream>
#include <random>

#include <fmt/core.h>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#endif

#include "core/error.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

Error unreadable(const Path& path, std::error_code code) {
  return bad_input({.id = "file.unreadable",
                    .file = path.string(),
                    .cause = "cannot be read: " + lower_case(code.message()),
                    .remedy = "check the path and its permissions"});
}

Error unwritable(const Path& path, std::error_code code) {
  return {ErrorKind::failed, Diagnostic{.id = "file.unwritable",
                                        .file = path.string(),
                                        .cause = "cannot be written: " + lower_case(code.message()),
                                        .remedy = "check the folder and the free space"}};
}

std::error_code last_system_error() {
  return {errno, std::generic_category()};
}

/// Without this, a power cut soon after the rename could leave the new name on an empty file.
void flush_to_disk([[maybe_unused]] const Path& path) {
#if __has_include(<unistd.h>)
  if (const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC); file >= 0) {
    fsync(file);
    close(file);
  }
#endif
}

}  // namespace

std::string read_file(const Path& path, std::size_t max_bytes) {
  std::error_code code;
  const std::uintmax_t size = std::filesystem::file_size(path, code);
  if (code) {
    throw unreadable(path, code);
  }
  if (size > max_bytes) {
    throw bad_input({.id = "file.too-large",
                     .file = path.string(),
                     .cause = fmt::format("holds {} bytes, and the limit is {}", size, max_bytes),
                     .remedy = "split it or make it smaller"});
  }
  std::string bytes(size, '\0');
  std::ifstream stream(path, std::ios::binary);
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw unreadable(path, last_system_error());
  }
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  PendingFile pending(path);
  std::ofstream stream(pending.path(), std::ios::binary);
  stream << bytes;
  stream.close();
  if (!stream) {
    throw unwritable(path, last_system_error());
  }
  pending.commit();
}

std::string extension_of(const Path& path) {
  return lower_case(path.extension().string());
}

PendingFile::PendingFile(Path target) : target_(std::move(target)) {
  std::error_code code;
  if (std::filesystem::is_symlink(target_, code) && std::filesystem::exists(target_, code)) {
    target_ = std::filesystem::canonical(target_);
  }
  const Path folder = std::filesystem::absolute(target_).parent_path();
  std::filesystem::create_directories(folder, code);
  if (code) {
    throw unwritable(target_, code);
  }
  scratch_ =
      folder / fmt::format(".cantrip-{:08x}{}", std::random_device{}(), extension_of(target_));
}

PendingFile::~PendingFile() {
  std::error_code ignored;
  std::filesystem::remove(scratch_, ignored);
}

void PendingFile::commit() {
  std::error_code code;
  flush_to_disk(scratch_);
  if (const auto old = std::filesystem::status(target_, code); std::filesystem::exists(old)) {
    std::filesystem::permissions(scratch_, old.permissions(), code);
  }
  std::filesystem::rename(scratch_, target_, code);
  if (code) {
    throw unwritable(target_, code);
  }
}

}  // namespace cantrip
