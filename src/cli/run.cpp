#include <charconv>

#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"
#include "editor/loop.hpp"
#include "editor/speaker.hpp"
#include "kits/features.hpp"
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

/// A window has one device at a time, so the old one goes first. If the new one cannot be had, the
/// old one is made again, and the user is told why.
void change_device(Sandbox& sandbox, std::optional<gpu::Device>& device,
                   gpu::DeviceOptions options) {
  const uint old_index = device->info().index;
  options.index = sandbox.leave_device();
  device.reset();
  try {
    device.emplace(options);
  } catch (const Error& error) {
    sandbox.studio().complain(error.diagnostics());
    options.index = old_index;
    device.emplace(options);
  }
  sandbox.use_device(*device);
  sandbox.rehearse();
}

class RunCommand final : public Command {
 public:
  Usage usage() override {
    Usage usage{
        .name = "run",
        .summary = "Opens a scene in a window, to explore it, cast in it and edit it",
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
            "F5 flies, F6 walks and F7 casts, and WASD moves in each. While casting, an ability's\n"
            "key arms it, a click casts and Esc cancels. Tab takes out the handheld, F2 opens the\n"
            "editor and G the parameters. P pauses and Ctrl+Q quits. H lists every key, and lets\n"
            "you change them. Where water runs, 1 to 5 take up tools while you fly or walk.\n"
            "On a software device, --quality defaults to low.\n\n"
            "Examples:\n"
            "  cantrip run\n"
            "  cantrip run highlands\n"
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
    std::optional<gpu::Device> device(std::in_place, device_options);
    announce_device(*device);
    scene->lend(solvers_on([&device]() -> gpu::Device& { return device.value(); }));
    if (device->info().is_software() && !scene_.has_quality()) {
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
    Speaker speaker;
    const std::optional<std::string> silence = speaker.take_notice();
    if (silence) {
      print_note(*silence);
    }
    Sandbox sandbox(
        session, *device,
        {renderer, &window, setup.take.has_value(), keys, studio, silence ? nullptr : &speaker},
        report);
    sandbox.studio().is_editing |= edit_;
    settle(report);
    sandbox.rehearse();
    run_until_quit(sandbox, window, *device, scale);
    while (!sandbox.wants_to_quit()) {
      change_device(sandbox, device, device_options);
      run_until_quit(sandbox, window, *device, scale);
    }

    if (recording) {
      write_file(*record_, sandbox.studio().scene_files.take_text());
      print_note("saved the take as " + *record_);
      if (session.scenarios_left() > 0) {
        print_note("it starts at the last change of scenario. To replay it: " +
                   sandbox.studio().scene_files.replay_command(*record_));
      }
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
