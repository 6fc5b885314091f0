#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>

#include "capture/process.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

extern char** environ;

namespace cantrip {
namespace {

Error cannot_start(const Path& program, int code) {
  return {ErrorKind::failed, Diagnostic{.id = "process.cannot-start",
                                        .file = program.string(),
                                        .cause = "cannot be started: " +
                                                 lower_case(std::generic_category().message(code)),
                                        .remedy = "check that it runs from a terminal"}};
}

void close_channel(int& end) {
  if (end >= 0) {
    close(end);
  }
  end = -1;
}

}  // namespace

std::optional<Path> find_program(std::string_view name) {
  const char* variable = std::getenv("PATH");
  std::istringstream folders(variable != nullptr ? variable : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    Path candidate = Path(folder) / name;
    if (access(candidate.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(candidate)) {
      return candidate;
    }
  }
  return std::nullopt;
}

bool stderr_is_terminal() {
  return isatty(STDERR_FILENO) != 0;
}

Process::Process(const Path& program, std::vector<std::string> arguments, Outputs outputs) {
  arguments.insert(arguments.begin(), program.string());
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) {
    pointers.push_back(argument.data());
  }
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  std::vector<int> far_ends;
  int code = 0;

  // A socket, because a write to it can fail without raising SIGPIPE in the whole program.
  const auto open_channel = [&](int stream) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
      code = errno;
      return -1;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_adddup2(&actions, ends[1], stream);
    far_ends.push_back(ends[1]);
    return ends[0];
  };
  input_ = open_channel(STDIN_FILENO);
  if (outputs == Outputs::captured) {
    output_ = open_channel(STDOUT_FILENO);
    errors_ = open_channel(STDERR_FILENO);
  }
  if (code == 0) {
    code = posix_spawn(&id_, program.c_str(), &actions, nullptr, pointers.data(), environ);
  }
  posix_spawn_file_actions_destroy(&actions);
  std::ranges::for_each(far_ends, close_channel);
  if (code != 0) {
    close_channels();
    throw cannot_start(program, code);
  }
}

void Process::close_channels() {
  close_channel(input_);
  close_channel(output_);
  close_channel(errors_);
}

Process::~Process() {
  if (id_ != 0) {
    kill(id_, SIGKILL);
    wait();
  }
}

bool Process::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent >= 0) {
      bytes = bytes.subspan(static_cast<std::size_t>(sent));
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

std::size_t Process::read(std::span<std::byte> bytes, std::string& messages) {
  // Takes what is waiting, and closes a channel that has ended.
  const auto take = [](int& end, void* into, std::size_t room) -> std::size_t {
    const ssize_t count = end >= 0 ? recv(end, into, room, MSG_DONTWAIT) : 0;
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
      close_channel(end);
    }
    return std::max<ssize_t>(count, 0);
  };
  std::size_t filled = 0;
  std::array<char, 4096> text{};
  while (filled < bytes.size() && (output_ >= 0 || errors_ >= 0)) {
    std::array<pollfd, 2> channels{{{output_, POLLIN, 0}, {errors_, POLLIN, 0}}};
    poll(channels.data(), channels.size(), -1);
    filled += take(output_, bytes.data() + filled, bytes.size() - filled);
    while (const std::size_t count = take(errors_, text.data(), text.size())) {
      messages.append(text.data(), count);
    }
  }
  return filled;
}

bool Process::wait() {
  close_channels();
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

}  // namespace cantrip
