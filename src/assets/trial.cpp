#include "assets/trial.hpp"

#ifdef _WIN32

bool cantrip::survives_trial(const std::function<void()>& /*decode*/, std::size_t /*input_bytes*/) {
  return true;
}

#else

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>

namespace cantrip {
namespace {

// Processor time, so that a busy machine does not fail a sound file.
constexpr rlim_t trial_seconds = 5;
constexpr rlim_t trial_bytes_per_second = 250'000;

[[noreturn]] void run_trial(const std::function<void()>& decode, std::size_t input_bytes) {
  const rlim_t seconds = trial_seconds + input_bytes / trial_bytes_per_second;
  const rlimit time_limit{seconds, seconds};
  const rlimit no_core_dump{0, 0};
  setrlimit(RLIMIT_CPU, &time_limit);
  setrlimit(RLIMIT_CORE, &no_core_dump);
  close(STDERR_FILENO);
  try {
    decode();
  } catch (...) {
    _exit(0);  // The caller meets the same exception when it decodes for itself.
  }
  _exit(0);
}

}  // namespace

bool survives_trial(const std::function<void()>& decode, std::size_t input_bytes) {
  const pid_t child = fork();
  if (child == 0) {
    run_trial(decode, input_bytes);
  }
  int status = 0;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0;
}

}  // namespace cantrip

#endif
