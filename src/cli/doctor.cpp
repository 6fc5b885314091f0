#include <array>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include "capture/process.hpp"
#include "cli/commands.hpp"
#include "cli/option_values.hpp"
#include "gpu/device.hpp"
#include "scene/content.hpp"
#include "scene/library.hpp"

namespace cantrip {
namespace {

void print_finding(std::string_view subject, std::string_view finding) {
  fmt::print("{:<10} {}\n", subject, finding);
  // Errors go to another stream, and must come after what was found before them.
  std::fflush(stdout);
}

std::string video_finding() {
  const std::optional<Path> ffmpeg = find_program("ffmpeg");
  return ffmpeg ? ffmpeg->string() : "not on the PATH, so video cannot be written or screened";
}

std::string display_finding() {
  for (const char* variable : {"WAYLAND_DISPLAY", "DISPLAY"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') {
      return fmt::format("{}={}", variable, value);
    }
  }
  return "neither DISPLAY nor WAYLAND_DISPLAY is set; only 'cantrip run' needs one";
}

std::string content_finding() {
  Report report;
  const std::size_t scenarios = shipped_scenarios(report).size();
  const std::size_t effects = shipped_effects(report).size();
  const std::optional<Path> folder = content_folder();
  return fmt::format("{} (scenarios: {}, effects: {})", folder ? folder->string() : "built in",
                     scenarios, effects);
}

std::string device_finding(const gpu::DeviceInfo& device) {
  constexpr std::array<std::string_view, 5> kinds{"discrete", "integrated", "virtual", "other",
                                                  "software"};
  const std::string verdict =
      device.unusable_because.empty() ? "" : "; unusable: " + device.unusable_because;
  return fmt::format("{}: {}, Vulkan {}, {}{}", device.name,
                     kinds.at(static_cast<std::size_t>(device.kind)), device.api_version,
                     device.driver, verdict);
}

class DoctorCommand final : public Command {
 public:
  Usage usage() override {
    return {.name = "doctor",
            .summary = "Say what this machine has, and what it lacks",
            .options = {{"--gpu", "N", &gpu_, "Try this device, and not the best one"}},
            .notes = "The status is 3 if no Vulkan device can be used."};
  }

  int run() override {
    print_finding("cantrip", CANTRIP_VERSION);
    print_finding("ffmpeg", video_finding());
    print_finding("display", display_finding());
    print_finding("content", content_finding());
    for (const gpu::DeviceInfo& device : gpu::list_devices()) {
      print_finding(fmt::format("gpu {}", device.index), device_finding(device));
    }

    // Starting the device proves more than listing it.
    const gpu::Device device(
        {.index = gpu_ ? std::optional(parse_whole_number("--gpu", *gpu_)) : std::nullopt});
    print_finding("chosen", fmt::format("gpu {}{}", device.info().index,
                                        device.info().is_software()
                                            ? ", a software device: all works, but slowly"
                                            : ""));
    return 0;
  }

 private:
  std::optional<std::string> gpu_;
};

}  // namespace

std::unique_ptr<Command> doctor_command() {
  return std::make_unique<DoctorCommand>();
}

}  // namespace cantrip
