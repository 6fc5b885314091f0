#include "cli/drawing.hpp"

#include <csignal>

#include <fmt/core.h>

#include "cli/messages.hpp"
#include "render/effects/primitive_list.hpp"

namespace cantrip {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void note_interruption(int signal) {
  interrupted = 1;
  std::signal(signal, SIG_DFL);
}

}  // namespace

void watch_for_interruption() {
  std::signal(SIGINT, note_interruption);
  std::signal(SIGTERM, note_interruption);
}

void stop_if_interrupted() {
  if (interrupted != 0) {
    throw Error(ErrorKind::failed, Diagnostic{.id = "cli.interrupted", .cause = "interrupted"});
  }
}

void refuse_usage_if(bool is_wrong, const char* cause, const char* remedy) {
  if (is_wrong) {
    throw bad_input({.id = "cli.usage", .cause = cause, .remedy = remedy});
  }
}

void warn_of_dropped(std::uint64_t dropped, const gpu::DeviceInfo& device) {
  if (dropped == 0) {
    return;
  }
  const Diagnostic warning{
      .id = "render.too-many-primitives",
      .cause = fmt::format("this device draws {} particles in a frame, so up to {} were left out",
                           primitive_capacity(device), dropped),
      .remedy = "lower the rates, or use a device with larger buffers"};
  print_warnings({&warning, 1});
}

}  // namespace cantrip
