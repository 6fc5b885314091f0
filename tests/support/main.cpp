// Every test program starts here. Given a folder's path, it runs only that folder's tests.

#include <gmock/gmock.h>

#include <filesystem>
#include <iostream>
#include <string>

namespace {

/// As a value of --gtest_filter.
std::string tests_written_in(const std::filesystem::path& folder) {
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  std::string names;
  for (int suite_index = 0; suite_index < all.total_test_suite_count(); ++suite_index) {
    const testing::TestSuite& suite = *all.GetTestSuite(suite_index);
    for (int index = 0; index < suite.total_test_count(); ++index) {
      const testing::TestInfo& info = *suite.GetTestInfo(index);
      if (std::filesystem::equivalent(std::filesystem::path(info.file()).parent_path(), folder)) {
        names.append(suite.name()).append(".").append(info.name()).append(":");
      }
    }
  }
  return names;
}

}  // namespace

int main(int count, char** words) {
  testing::InitGoogleMock(&count, words);
  if (count > 1) {
    const std::string names = tests_written_in(words[1]);
    if (names.empty()) {
      std::cerr << "This program has no test from the folder " << words[1] << ".\n";
      return 2;
    }
    GTEST_FLAG_SET(filter, names);
  }
  return RUN_ALL_TESTS();
}
