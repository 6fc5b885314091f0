#include <charconv>

#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"
#include "editor/loop.hpp"
#include "platform/folders.hpp"

namespace cantrip {
namespace {

constexpr Range interface_scales{0.5F, 4.0F};

float parse_interface_scale(std::string_view text) {
  float scale = 0.0F;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), scale);
  const bool is_number = fault == std::errc() && end == text.data() + text.size();
  if (!is_number || !(scale >= interface_scales.min && scale <= interface_scales.max)) {
    throw bad_option("--ui-scale", text, "a number from 0.5 to 4", "1.5");
  }
  return scale;
}

class RunCommand final : public Command {
 public:
  Usage usage() override {
    Usage usage{
        .name = "run",
        .summary = "Opens a scene in a window, to cast, tune and edit its effects",
        .options = {scene_.what(false),
                    {"--size", "WxH", &size_,
                     "Size of the window (default: 1280x720, "
                     "scaled to suit the screen)"},
                    {"--ui-scale", "N", &scale_,
                     "Size of the interface, from 0.5 to 4 "
                     "(default: the screen's density)"},
                    {"--keys", "FILE", &keys_,
                     "Keys to use, and where changes to them are saved "
                     "(default: cantrip/keys.json in your configuration folder)"},
                    {"--edit", "", &edit_, "Start with the editor open"},
                    {"--record", "FILE", &record_, "Save the session as a take on exit"}},
        .notes =
            "An ability's key arms it, a click casts and Esc cancels. WASD walks, right-drag\n"
            "orbits and the wheel zooms. P pauses, G opens the parameters and Ctrl+Q quits.\n"
            "Tab opens the editor. H lists every key, and lets you change them.\n"
            "On a software device, --quality defaults to low.\n\n"
            "Examples:\n"
            "  cantrip run\n"
            "  cantrip run --effect frost.effect.json --record duel.take.json"};
    usage.add(scene_.options());
    return usage;
  }

  int run() override {
    const auto size = size_ ? std::optional(parse_size("--size", *size_)) : std::nullopt;
    const auto scale = scale_ ? std::optional(parse_interface_scale(*scale_)) : std::nullopt;
    gpu::DeviceOptions device_options = scene_.device_options();
    RendererOptions renderer = scene_.renderer_options();
    const SceneSetup setup = scene_.setup();
    const std::unique_ptr<Scene> scene = scene_.load_scene();
    Report report;
    const KeyFile keys = keys_ ? read_key_file(*keys_, report) : read_usual_key_file(report);

    Window window({scene->name() + " - Cantrip", size});
    device_options.window = hooks_of(window);
    gpu::Device device(device_options);
    announce_device(device);
    if (device.info().is_software() && !scene_.has_quality()) {
      renderer.quality = Quality::low;
    }

    std::optional<Recording> recording;
    if (record_) {
      // Saved once now, so that a bad path is found before there is a session to lose.
      write_file(*record_, recording.emplace(setup, *scene).text());
    }
    const Studio::Options studio{
        .config_folder = user_config_folder(),
        .sky = scene_.sky_file(),
        .on_fault = [](const Diagnostic& fault) { print_warnings({&fault, 1}); }};
    Session session(*scene, recording ? &*recording : nullptr);
    Sandbox sandbox(session, device, {renderer, &window, setup.take.has_value(), keys, studio},
                    report);
    sandbox.studio().is_editing |= edit_;
    settle(report);
    sandbox.rehearse();
    run_until_quit(sandbox, window, device, scale);

    if (recording) {
      write_file(*record_, sandbox.studio().scene_files.take_text());
      print_note("saved the take as " + *record_);
    }
    return 0;
  }

 private:
  SceneOptions scene_;
  std::optional<std::string> size_;
  std::optional<std::string> scale_;
  std::optional<std::string> keys_;
  std::optional<std::string> record_;
  bool edit_ = false;
};

}  // namespace

std::unique_ptr<Command> run_command() {
  return std::make_unique<RunCommand>();
}

}  // namespace cantrip
