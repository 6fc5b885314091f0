#include "editor/desktop.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <sstream>
#include <thread>

namespace cantrip::test {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t largest_file = std::size_t{64} << 20U;

// An XWD file starts with big-endian words. A table of colours lies between them and the pixels.
constexpr std::size_t header_size_word = 0;
constexpr std::size_t row_bytes_word = 12;
constexpr std::size_t color_count_word = 19;
constexpr std::size_t color_bytes = 12;

uint byte_at(const std::string& file, std::size_t offset) {
  return static_cast<unsigned char>(file.at(offset));
}

uint header_word(const std::string& file, std::size_t index) {
  uint word = 0;
  for (std::size_t byte = 0; byte < 4; ++byte) {
    word = word << 8U | byte_at(file, index * 4 + byte);
  }
  return word;
}

std::chrono::nanoseconds processor_time(pid_t id) {
  clockid_t clock{};
  timespec time{};
  EXPECT_EQ(clock_getcpuclockid(id, &clock), 0);
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + 120s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(50ms);
  }
  return true;
}

Child::Child(const std::vector<std::string>& environment, const std::vector<std::string>& command,
             Path log)
    : log_(std::move(log)) {
  std::vector<std::string> words{"env"};
  words.insert(words.end(), environment.begin(), environment.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

  write_file(log_, "");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log_.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  const int fault = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (fault != 0) {
    throw std::system_error(fault, std::generic_category());
  }
}

Child::~Child() {
  if (is_running()) {
    kill(id_, SIGTERM);
    if (!eventually([&] { return !is_running(); })) {
      kill(id_, SIGKILL);
    }
  }
}

bool Child::is_running() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
  return !status_;
}

int Child::wait() {
  return eventually([&] { return !is_running(); }) ? *status_ : -1;
}

std::string Child::output() const {
  return read_file(log_, largest_file);
}

bool Child::is_asleep() const {
  const std::chrono::nanoseconds before = processor_time(id_);
  std::this_thread::sleep_for(500ms);
  return processor_time(id_) - before < 5ms;
}

Desktop::Desktop(uvec2 size)
    : server_({},
              {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir",
               folder_.path().string(), "-screen", "0", fmt::format("{}x{}x24", size.x, size.y)},
              folder_.path() / "server.log") {
  // The display's number is the one line of the log that is only digits.
  const bool has_ended_waiting = eventually([&] {
    std::istringstream lines(server_.output());
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
      if (!line.empty() && line.find_first_not_of("0123456789") == std::string::npos) {
        variable_ = "DISPLAY=:" + line;
      }
    }
    return !variable_.empty() || !server_.is_running();
  });
  if (!has_ended_waiting || variable_.empty()) {
    throw std::runtime_error("Xvfb did not start: " + server_.output());
  }
}

std::string Desktop::xdotool(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  Child tool({variable_}, arguments, folder_.path() / "xdotool.log");
  EXPECT_EQ(tool.wait(), 0) << tool.output();
  return tool.output();
}

std::vector<uint> Desktop::pixels(const ui::Box& area) const {
  const std::string file = read_file(folder_.path() / "Xvfb_screen0", largest_file);
  const std::size_t start =
      header_word(file, header_size_word) + header_word(file, color_count_word) * color_bytes;
  const std::size_t row_bytes = header_word(file, row_bytes_word);
  const uvec2 min = area.min;
  const uvec2 max = area.max;
  std::vector<uint> found;
  for (uint y = min.y; y < max.y; ++y) {
    for (uint x = min.x; x < max.x; ++x) {
      const std::size_t at = start + y * row_bytes + x * 4;
      found.push_back(byte_at(file, at) | byte_at(file, at + 1) << 8U |
                      byte_at(file, at + 2) << 16U);
    }
  }
  return found;
}

}  // namespace cantrip::test
