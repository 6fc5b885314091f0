#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "platform/file_lock.hpp"

namespace cantrip {

FileLock::FileLock(const Path& path) {
  std::error_code found_on_opening;
  std::filesystem::create_directories(path.parent_path(), found_on_opening);
  file_ = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  is_held_ = file_ >= 0 && flock(file_, LOCK_EX | LOCK_NB) == 0;
}

FileLock::~FileLock() {
  if (file_ >= 0) {
    close(file_);
  }
}

}  // namespace cantrip
