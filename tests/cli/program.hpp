#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "support/files.hpp"

namespace cantrip::test {

struct Outcome {
  int status = -1;
  std::string out;
  std::string err;
};

/// With this in its environment, the program finds no Vulkan driver.
inline constexpr std::string_view no_driver =
    "VK_ICD_FILENAMES=/nonexistent.json VK_DRIVER_FILES=/nonexistent.json";

/// Runs the real program in a scratch folder, with the validation layers on.
class Program : public ::testing::Test {
 protected:
  ScratchFolder folder;

  /// Both texts are read by a shell, as if they had been typed.
  Outcome run(std::string_view arguments, std::string_view environment = "") const {
    setenv("CANTRIP_TEST_PROGRAM", CANTRIP_PROGRAM, 1);
    setenv("CANTRIP_TEST_FOLDER", folder.path().c_str(), 1);
    const std::string line = fmt::format(
        R"(cd "$CANTRIP_TEST_FOLDER" && CANTRIP_VALIDATE=1 {} "$CANTRIP_TEST_PROGRAM" {} >.out 2>.err)",
        environment, arguments);
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), bytes_of(".out"), bytes_of(".err")};
  }

  /// The standard output of a run that must succeed.
  std::string succeed(std::string_view arguments, std::string_view environment = "") const {
    const Outcome outcome = run(arguments, environment);
    EXPECT_EQ(outcome.status, 0) << arguments << "\n" << outcome.err;
    return outcome.out;
  }

  /// Expects a status, nothing on standard output, and a message that holds all of `words`.
  void expect_failure(std::string_view arguments, int status,
                      std::initializer_list<const char*> words,
                      std::string_view environment = "") const {
    const Outcome outcome = run(arguments, environment);
    EXPECT_EQ(outcome.status, status) << arguments << "\n" << outcome.err;
    EXPECT_EQ(outcome.out, "") << arguments;
    for (const char* word : words) {
      EXPECT_THAT(outcome.err, ::testing::HasSubstr(word)) << arguments;
    }
  }

  std::string bytes_of(const Path& name) const {
    return read_file(folder.path() / name, limits::json_bytes);
  }

  bool exists(const Path& name) const { return std::filesystem::exists(folder.path() / name); }
};

}  // namespace cantrip::test
