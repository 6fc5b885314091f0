#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <random>
#include <string>
#include <string_view>

#include "core/files.hpp"

namespace cantrip::test {

/// A fresh folder that is removed with everything in it.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directories(path_); }
  ~ScratchFolder() { std::filesystem::remove_all(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const Path& path() const { return path_; }

  Path write(const Path& name, std::string_view contents) const {
    write_file(path_ / name, contents);
    return path_ / name;
  }

 private:
  Path path_ =
      Path(::testing::TempDir()) / ("cantrip-test-" + std::to_string(std::random_device{}()));
};

/// The folder of third-party models, skies and sprites. Empty if CANTRIP_TEST_DATA is not set.
inline Path data_folder() {
  const char* folder = std::getenv("CANTRIP_TEST_DATA");
  return folder != nullptr ? folder : "";
}

}  // namespace cantrip::test

#define SKIP_WITHOUT_TEST_DATA()                    \
  if (cantrip::test::data_folder().empty()) {       \
    GTEST_SKIP() << "CANTRIP_TEST_DATA is not set"; \
  }
