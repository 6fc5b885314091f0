#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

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

Process::Process(const Path& program, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program.string());
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) {
    pointers.push_back(argument.data());
  }
  pointers.push_back(nullptr);

  // A socket, because a write to it can fail without raising SIGPIPE in the whole program.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    throw cannot_start(program, errno);
  }
  input_ = ends[0];
  fcntl(input_, F_SETFD, FD_CLOEXEC);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  const int code = posix_spawn(&id_, program.c_str(), &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (code != 0) {
    close(input_);
    throw cannot_start(program, code);
  }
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

bool Process::wait() {
  close(input_);
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

}  // namespace cantrip
