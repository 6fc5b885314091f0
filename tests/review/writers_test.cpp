// The real program, killed at random and run twice at once.

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

#include "review/studio.hpp"

namespace cantrip::test {
namespace {

using std::chrono::steady_clock;

/// `cantrip asset ...`, which is ended with this object if it is still running.
class AssetProcess {
 public:
  AssetProcess(const Path& folder, std::vector<std::string> words) {
    words.insert(words.begin(), {CANTRIP_PROGRAM, "asset"});
    words.insert(words.end(), {"--root", "assets"});
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t setup;
    posix_spawn_file_actions_init(&setup);
    posix_spawn_file_actions_addchdir_np(&setup, folder.c_str());
    posix_spawn_file_actions_addopen(&setup, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&setup, STDOUT_FILENO, STDERR_FILENO);
    if (posix_spawn(&id_, CANTRIP_PROGRAM, &setup, nullptr, arguments.data(), environ) != 0) {
      throw std::runtime_error("the program did not start");
    }
    posix_spawn_file_actions_destroy(&setup);
  }
  ~AssetProcess() { kill_it(); }
  AssetProcess(const AssetProcess&) = delete;
  AssetProcess& operator=(const AssetProcess&) = delete;

  bool is_running() {
    has_ended_ = has_ended_ || waitpid(id_, &status_, WNOHANG) == id_;
    return !has_ended_;
  }

  void wait_until(const std::function<bool()>& condition) {
    while (is_running() && !condition()) {
      std::this_thread::sleep_for(std::chrono::microseconds(100));
    }
  }

  int exit_status() {
    wait_until([] { return false; });
    return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
  }

  /// Whether the signal ended it.
  bool kill_it() {
    if (is_running()) {
      kill(id_, SIGKILL);
    }
    return exit_status() == -1;
  }

 private:
  pid_t id_ = 0;
  int status_ = 0;
  bool has_ended_ = false;
};

class Writers : public Studio {
 protected:
  using Words = std::vector<std::string>;

  bool has_begun_writing() const { return std::filesystem::exists(access.asset.path() / "work"); }

  void copy_over(const Path& from, const Path& to) const {
    for (const char* part : {"assets", "game"}) {
      std::filesystem::remove_all(at(to) / part);
      std::filesystem::create_directories(at(to));
      if (std::filesystem::exists(at(from) / part)) {
        std::filesystem::copy(at(from) / part, at(to) / part,
                              std::filesystem::copy_options::recursive);
      }
    }
  }

  void leave_a_dead_writer(std::string_view host = "") const {
    write_file(access.asset.path() / "work/0001", "half a picture");
    write_file(access.asset.path() / "work/writer.json",
               fmt::format(R"({{"command": "capture", "host": "{}"}})", host));
  }

  void expect_nothing_lost(const FileBytes& before, bool had_a_bundle) const {
    const FileBytes now = files_under(access.asset.path());
    for (const auto& [name, bytes] : before) {
      if (name.starts_with("work/")) {
        EXPECT_THAT(now, ::testing::Contains(::testing::Pair(::testing::_, bytes))) << name;
      } else if (name != "head") {
        EXPECT_TRUE(now.contains(name) && now.at(name) == bytes) << name;
      }
    }
    if (!read_ledger(access.asset).records.empty()) {
      EXPECT_TRUE(status().changes.empty());
    }
    if (had_a_bundle || std::filesystem::exists(at("game/glint"))) {
      EXPECT_NO_THROW(read_sealed(at("game/glint"), bundle_kind));
    }
  }

  /// Kills a command `count` times, each from the same state, and leaves what it makes when it is
  /// let be. After each kill `resume` does the same step, and must come to the same place.
  void kill_again_and_again(const Words& words, int count, const std::function<void()>& resume) {
    SCOPED_TRACE(words.front());
    copy_over(".", "before");
    const FileBytes before = files_under(access.asset.path());
    const bool had_a_bundle = std::filesystem::exists(at("game/glint"));

    // Most of a run is start-up, so most kills are timed from the moment that it takes the lock.
    const auto has_taken_the_lock = [&] {
      return before.contains("work/0001")
                 ? std::filesystem::exists(access.asset.path() / "interrupted")
                 : has_begun_writing();
    };
    AssetProcess whole(folder.path(), words);
    const auto started = steady_clock::now();
    whole.wait_until(has_taken_the_lock);
    const auto locked = steady_clock::now();
    ASSERT_EQ(whole.exit_status(), 0);
    const std::array spans{locked - started, steady_clock::now() - locked};
    const AssetStatus expected = status();
    copy_over(".", "after");

    for (int tries = 0; count > 0 && !HasFailure(); ++tries) {
      copy_over("before", ".");
      AssetProcess process(folder.path(), words);
      const bool is_aimed = tries % 5 != 0;
      process.wait_until([&] { return !is_aimed || has_taken_the_lock(); });
      std::this_thread::sleep_for(spans[is_aimed ? 1 : 0] *
                                  std::uniform_real_distribution()(dice_));
      if (!process.kill_it()) {
        continue;
      }
      --count;
      ++kills;
      kills_in_writing += has_begun_writing() ? 1 : 0;
      expect_nothing_lost(before, had_a_bundle);
      resume();
      EXPECT_EQ(status().standing, expected.standing);
      EXPECT_EQ(status().state.version, expected.state.version);
      EXPECT_EQ(status().state.candidates, expected.state.candidates);
      EXPECT_EQ(status().state.atlases.size(), expected.state.atlases.size());
      EXPECT_FALSE(status().writer);
    }
    copy_over("after", ".");
  }

  int kills = 0;
  int kills_in_writing = 0;

 private:
  std::mt19937 dice_{7};
};

TEST_F(Writers, TwoHundredKillsLoseNoRecord) {
  folder.write("brief.json",
               brief_text(R"(, "atlases": [{"name": "a.png", "sources": "art/dot.png"}])"));
  folder.write("spell/glint.effect.json", glint_text(4, "a.png"));
  folder.write("soak.log", "ok");

  kill_again_and_again(
      {"init", "glint", "--creator", "Artist", "--brief", "brief.json", "--rights", "rights.json"},
      25, [&] { EXPECT_THAT(refusals_of([&] { init(); }), ::testing::Each("asset.exists")); });
  kill_again_and_again({"stage", "glint", "spell/glint.effect.json"}, 31, [&] { stage(); });
  kill_again_and_again({"capture", "glint"}, 4, [&] { capture(); });
  const std::string hash = packet();
  kill_again_and_again({"review", "glint", "--packet", hash, "--reviewer", "lead", "--role", "art",
                        "--verdict", "accept"},
                       25, [&] { review(hash, Role::art); });
  kill_again_and_again({"attach", "glint", "soak.log", "--kind", "test", "--author", "coder"}, 15,
                       [&] { attach_report(access, at("soak.log"), ReportKind::test, "coder"); });
  review_asset(access,
               {hash, status().state.reports.at(0).attached.report, "lead", Role::runtime, true});
  accept_all();
  kill_again_and_again({"promote", "glint", "--to", "game"}, 25, [&] { promote(); });
  kill_again_and_again({"revise", "glint"}, 30, [&] { revise_asset(access, {}); });

  stage_with_count(5);
  capture();
  accept_all();
  kill_again_and_again({"promote", "glint", "--to", "game"}, 30, [&] {
    promote();
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(at("game")), {}), 1);
  });
  leave_a_dead_writer();
  kill_again_and_again({"recover", "glint"}, 15, [&] { recover_asset(access); });

  EXPECT_EQ(kills, 200);
  EXPECT_GT(kills_in_writing, 20);
  RecordProperty("kills_in_writing", kills_in_writing);
}

TEST_F(Writers, WritersAtOnceTakeTurnsAndNoneIsLost) {
  init();
  stage();
  const std::string hash = capture();
  std::deque<AssetProcess> processes;
  for (int index = 0; index < 8; ++index) {
    processes.emplace_back(folder.path(),
                           Words{"review", "glint", "--packet", hash, "--role", "art", "--reviewer",
                                 std::to_string(index), "--verdict", "accept"});
  }
  const auto recorded =
      std::ranges::count_if(processes, [](AssetProcess& one) { return one.exit_status() == 0; });
  EXPECT_GT(recorded, 1);
  EXPECT_EQ(std::ssize(status().state.round->verdicts.all), recorded);
}

TEST_F(Writers, ALivingWriterIsNeitherJoinedNorTakenOver) {
  init();
  {
    AssetWriter living(access.asset, "capture", {});
    const Path unfinished = living.scratch();
    write_file(unfinished, "half a picture");
    EXPECT_REFUSED(stage(), "asset.busy");
    EXPECT_REFUSED(recover_asset(access), "asset.busy");
    EXPECT_EQ(AssetProcess(folder.path(), {"recover", "glint"}).exit_status(), 1);
    EXPECT_EQ(status().writer.value().life, WriterLife::working);
    EXPECT_TRUE(std::filesystem::exists(unfinished));
  }
  EXPECT_FALSE(recover_asset(access));
  stage();
}

TEST_F(Writers, RecoveryKeepsWhatADeadWriterLeft) {
  init();
  leave_a_dead_writer();
  EXPECT_EQ(status().writer.value().life, WriterLife::dead);
  EXPECT_THAT(status().next.at(0), ::testing::HasSubstr("asset recover"));
  const Interruption left = recover_asset(access).value();
  EXPECT_EQ(left.writer.command, "capture");
  EXPECT_EQ(read_file(left.folder / "0001", 100), "half a picture");
  EXPECT_EQ(status().interruptions.size(), 1U);
}

TEST_F(Writers, OneOnAnotherMachineIsNotProvenDead) {
  init();
  leave_a_dead_writer("some other machine");
  EXPECT_REFUSED(recover_asset(access), "asset.writer-elsewhere");
  EXPECT_REFUSED(stage(), "asset.writer-elsewhere");
  EXPECT_TRUE(std::filesystem::exists(access.asset.path() / "work/0001"));
}

}  // namespace
}  // namespace cantrip::test
