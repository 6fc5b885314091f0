#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "author/preset_shelf.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip {
namespace {

using ::testing::ElementsAre;

constexpr std::string_view empty_preset = R"({"format": "cantrip.preset/1"})";
constexpr std::size_t largest_read = 1U << 24U;

std::vector<Path> files_under(const Path& folder) {
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_directory()) {
      files.push_back(entry.path());
    }
  }
  return files;
}

TEST(Saving, AProcessThatIsKilledInTheMiddleLeavesAWholeFile) {
  const test::ScratchFolder folder;
  const std::array versions{std::string(3'000'000, 'a'), std::string(2'000'000, 'b')};
  const Path path = folder.write("spell.effect.json", versions[0]);

  // A scratch file is left only by a kill that came in the middle of a save.
  for (int round = 0; files_under(folder.path()).size() <= 10; ++round) {
    ASSERT_LT(round, 2000);
    const pid_t saver = fork();
    ASSERT_GE(saver, 0);
    if (saver == 0) {
      for (std::size_t count = 0;; ++count) {
        write_file(path, versions.at(count % 2));
      }
    }
    std::this_thread::sleep_for(std::chrono::microseconds(1000 + 937 * (round % 23)));
    kill(saver, SIGKILL);
    waitpid(saver, nullptr, 0);
    ASSERT_EQ(std::ranges::count(versions, read_file(path, largest_read)), 1);
  }
}

TEST(Saving, KeepsALinkALinkAndAFileItsPermissions) {
  const test::ScratchFolder folder;
  const Path real = folder.write("real.json", "old");
  const auto private_file =
      std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  std::filesystem::permissions(real, private_file);
  std::filesystem::create_symlink(real, folder.path() / "link.json");
  write_file(folder.path() / "link.json", "new");
  EXPECT_EQ(read_file(real, largest_read), "new");
  EXPECT_EQ(std::filesystem::status(real).permissions(), private_file);
}

TEST(PresetShelf, AnyNameStaysInsideTheFolderAndComesBackAsItWasTyped) {
  const auto stays_inside = [](const std::string& name) {
    const test::ScratchFolder root;
    const PresetShelf shelf(root.path() / "deep/presets");
    shelf.save(name, empty_preset);
    const std::vector<Path> files = files_under(root.path());
    return files.size() == 1 && files[0].parent_path() == root.path() / "deep/presets" &&
           shelf.names() == std::vector{name};
  };
  for (const char* name :
       {"../x", "a/b", "..", ".", "a\\b", "C:x", "50%", "%2F", "Glut ♨", "-rf"}) {
    EXPECT_TRUE(stays_inside(name)) << name;
  }
  EXPECT_TRUE(rc::check([&] {
    const auto letters = rc::gen::elementOf(std::string("./\\%2Fa:\n~ "));
    RC_ASSERT(stays_inside(*rc::gen::resize(12, rc::gen::container<std::string>(letters)) + "x"));
  }));
}

TEST(PresetShelf, DuplicatesImportsAndRenamesWithoutReplacing) {
  const test::ScratchFolder root;
  const PresetShelf shelf(root.path() / "presets");
  shelf.save("wide", empty_preset);
  EXPECT_EQ(shelf.duplicate("wide"), "wide 2");
  shelf.export_file("wide", root.path() / "wide.preset.json");
  EXPECT_EQ(shelf.import_file(root.path() / "wide.preset.json"), "wide 3");
  EXPECT_EQ(test::faults_of([&] { shelf.rename("wide 2", "wide"); }).at(0).id, "preset.taken");
  shelf.rename("wide 2", "../Tall");
  shelf.remove("wide");
  EXPECT_THAT(shelf.names(), ElementsAre("../Tall", "wide 3"));

  const Path take = root.write("duel.json", R"({"format": "cantrip.take/1"})");
  EXPECT_FALSE(test::faults_of([&] { shelf.import_file(take); }).empty());
  EXPECT_EQ(test::faults_of([&] { shelf.save(" ", empty_preset); }).at(0).id, "preset.name");
  EXPECT_EQ(test::faults_of([&] { shelf.save(std::string(300, 'x'), empty_preset); }).at(0).id,
            "preset.name");
}

}  // namespace
}  // namespace cantrip
