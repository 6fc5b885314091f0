#include "cli/scene_options.hpp"

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "capture/progress_bar.hpp"
#include "cli/drawing.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"
#include "gpu/solve_watcher.hpp"
#include "kits/features.hpp"

namespace cantrip {
namespace {

/// Of the effects that were asked for by name.
void warn_if_undefined(Variant variant, const Scene& scene, Report& report) {
  const auto is_named = [&](const Effect& effect) {
    const auto plays_it = [&](const ActionCue& cue) { return cue.effect.get() == &effect; };
    return effect.id() == scene.subject() ||
           std::ranges::count(scene.setup().casts, effect.id(), &CastRequest::id) > 0 ||
           (scene.action() != nullptr && std::ranges::any_of(scene.action()->cues, plays_it));
  };
  for (const Effect& effect : scene.effects()) {
    if (is_named(effect) && !effect.defined_variants().has(variant)) {
      report.warn({.id = "variant.undefined",
                   .place = "--variant",
                   .cause = fmt::format("'{}' has no {}, and plays as it is", effect.id(),
                                        name_of(variant)),
                   .remedy = R"(give it one under "variants")"});
    }
  }
}

/// Shows how far a long solve or bake has come, and lets it be interrupted.
auto solving_bar() {
  return [bar = std::shared_ptr<ProgressBar>()](const gpu::Chore& chore, double done,
                                                double total) mutable {
    stop_if_interrupted();
    if (done >= total || total < chore.shortest_shown) {
      bar.reset();
      return;
    }
    if (done == 0.0) {
      bar = std::make_shared<ProgressBar>(static_cast<std::size_t>(std::ceil(total)), chore.unit);
    }
    while (static_cast<double>(bar->done() + 1) <= done) {
      bar->advance();
    }
  };
}

}  // namespace

Option SceneOptions::what(bool required) {
  return {"WHAT", "", &what_,
          "A shipped id (see 'cantrip list'), or a scenario, effect or action file", required};
}

std::vector<Option> SceneOptions::options() {
  std::vector<Option> all{
      {"--set", "PATH=VALUE", &sets_, "Start a parameter at a value (repeatable)"},
      {"--cast", "ID@T[:X,Z]", &casts_, "Cast at T seconds, at 0,8 unless told (repeatable)"},
      {"--effect", "FILE", &effects_, "Add an effect, or replace one by its id (repeatable)"},
      {"--variant", "NAME", &variants_,
       "reducedFlash, reducedMotion, highContrast or colorIndependent (repeatable)"},
      {"--preset", "FILE", &preset_, "Starting values, which --set overrides"},
      {"--take", "FILE", &take_, "Replay a list of events"},
      {"--character", "FILE", &character_,
       "The caster, or an action's model: .gltf, .glb, .fbx or .obj"},
      {"--clips", "FILE", &clips_, "Bind another file's clips to the caster (repeatable)"},
      {"--hdr", "FILE", &hdr_, "A sky that lights the scene: .hdr or .exr"},
      {"--seed", "N", &seed_, "Roll every cast differently (the take's, or 0)"},
      {"--view", "NAME", &view_, "Hold the camera on one of the scenario's views"},
      {"--camera", "X,Y,Z:X,Y,Z", &camera_, "Hold the camera at an eye, facing a target"},
      {"--quality", "LEVEL", &quality_, "low, medium, high or ultra"},
      {"--gpu", "N", &gpu_, "The device, as 'cantrip doctor' numbers them"},
  };
  for (Option& option : all) {
    option.group = "Scene options";
  }
  return all;
}

SceneSetup SceneOptions::setup() const {
  if (view_ && camera_) {
    throw bad_input({.id = "cli.usage",
                     .cause = "--view and --camera both place the camera",
                     .remedy = "give one of them"});
  }
  SceneSetup setup{
      .what = what_,
      .effects = {effects_.begin(), effects_.end()},
      .character = character_,
      .clips = {clips_.begin(), clips_.end()},
      .preset = preset_,
      .take = take_,
      .seed = seed_ ? std::optional(parse_whole_number("--seed", *seed_)) : std::nullopt,
      .view = view_};
  for (const std::string& text : variants_) {
    setup.sets.push_back(choice_of(parse_variant("--variant", text)));
  }
  for (const std::string& text : sets_) {
    setup.sets.push_back(parse_assignment("--set", text));
  }
  for (const std::string& text : casts_) {
    setup.casts.push_back(parse_cast("--cast", text));
  }
  if (camera_) {
    setup.camera = parse_shot("--camera", *camera_);
  }
  return setup;
}

std::unique_ptr<Scene> SceneOptions::load_scene(std::span<const std::string> questions) {
  Report report;
  SceneSetup asked = setup();
  asked.questions.assign(questions.begin(), questions.end());
  auto scene = std::make_unique<Scene>(asked, report);
  for (const std::string& text : variants_) {
    warn_if_undefined(parse_variant("--variant", text), *scene, report);
  }
  print_warnings(report.warnings);
  scene->lend(solvers_on([this]() -> gpu::Device& { return device(); }));
  return scene;
}

gpu::Device& SceneOptions::device() {
  if (!device_) {
    announce_device(device_.emplace(device_options()));
    device_->kept<gpu::SolveWatcher>().tell = solving_bar();
  }
  return *device_;
}

gpu::DeviceOptions SceneOptions::device_options() const {
  return {.index = gpu_ ? std::optional(parse_whole_number("--gpu", *gpu_)) : std::nullopt};
}

RendererOptions SceneOptions::renderer_options() {
  RendererOptions options{.features = scene_features()};
  if (quality_) {
    options.quality = parse_quality("--quality", *quality_);
  }
  if (hdr_) {
    sky_ = read_hdr_image(*hdr_);
    options.sky = &sky_;
  }
  return options;
}

void announce_device(const gpu::Device& device) {
  if (device.info().is_software()) {
    print_note(
        fmt::format("Drawing on {}, a software device. A GPU is far faster.", device.info().name));
  }
}

}  // namespace cantrip
