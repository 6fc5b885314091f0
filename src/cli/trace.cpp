#include "scene/trace.hpp"

#include <array>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"
#include "scenario/scope.hpp"
#include "scene/measures.hpp"

namespace cantrip {
namespace {

constexpr const char* trace_notes =
    R"(A cast's lines have t, event and effect, and all but a refusal have the cast's number:
  cast        it was accepted                 at
  refusal     it was not                      reason: too-far, too-near, cooling-down, not-running
  hold        it will go on until dismissed
  impact      its front reached the target    at
  NAME        a layer's beat, such as slam    at, layer, strength
  dismissal   it was told to end              cause: recast, limit, release, clear
  end         nothing is left of it
An action's lines have t, event and action, and come in this order at one time:
  retirement  nothing is left of a cue, or of the action    cue, reason
  layerStop                                                 cue, layer
  cueEnd      its emission has ended, and its tail drains   cue, position
  stepExit                                                  step, pass
  marker                                                    name, step, pass
  cueStart                                                  cue, position
  layerStart                                                cue, layer
  impact      an ability's front reached the target         cue, position
  beat                                                      name, cue, layer, position, strength
  stepEnter                                                 step, pass
  motionEnd   the last pose stays
The lines of a world, the camera and the handheld have t, event, of and the event's own fields.
Times are exact, so the lines are the same at any --fps.

Examples:
  cantrip trace SCENARIO --cast ID@0 --cast ID@0.1 --to 10
  cantrip trace NAME.action.json --to 5 --fps 60)";

/// With no --fps there is still a step every 1,000 s, so that a long trace is not held in memory.
constexpr double unframed_rate = 0.001;

std::string_view event_name(const TraceEvent& event) {
  constexpr std::array<std::string_view, 7> names{"refusal", "cast",      "hold", "impact",
                                                  "",        "dismissal", "end"};
  return event.kind == TraceEvent::Kind::beat ? event.detail
                                              : names[static_cast<std::size_t>(event.kind)];
}

void write_boundary(JsonWriter& out, const Action& action, const ActionEvent& event) {
  const auto write_if_any = [&](std::string_view key, const std::string& text) {
    if (!text.empty()) {
      out.member(key, text);
    }
  };
  out.member("event", name_of(event.kind));
  write_if_any("name", event.name);
  out.member("action", action.id);
  if (!event.step.empty()) {
    out.member("step", event.step).member("pass", event.pass);
  }
  write_if_any("cue", event.cue);
  write_if_any("layer", event.layer);
  if (const std::optional<dvec3> at = event.position) {
    out.key("position").begin_array().value(to_nine_places(at->x)).value(to_nine_places(at->y));
    out.value(to_nine_places(at->z)).end_array();
  }
  if (event.kind == Boundary::beat) {
    out.member("strength", event.strength);
  } else if (event.kind == Boundary::retirement) {
    out.member("reason", name_of(event.reason));
  }
}

void write_event(JsonWriter& out, const TraceEvent& event) {
  using enum TraceEvent::Kind;
  out.member("t", to_nine_places(to_seconds(event.time)));
  if (event.kind == action) {
    write_boundary(out, *event.action, event.boundary);
    return;
  }
  if (event.kind == scene) {
    out.member("event", event.told.name).member("of", event.told.source);
    for (const auto& [name, value] : event.told.fields) {
      write_datum(out.key(name), value);
    }
    return;
  }
  out.member("event", event_name(event)).member("effect", event.effect->id());
  if (event.kind == refusal) {
    out.member("reason", event.detail);
    return;
  }
  out.member("number", event.number);
  if (const std::optional<dvec3> at = event.position) {
    out.key("at").begin_array().value(to_nine_places(at->x)).value(to_nine_places(at->z));
    out.end_array();
  }
  if (event.kind == beat) {
    out.member("layer", event.layer).member("strength", event.strength);
  } else if (event.kind == dismissal) {
    out.member("cause", event.detail);
  }
}

class TraceCommand final : public Command {
 public:
  Usage usage() override {
    Usage usage{
        .name = "trace",
        .summary = "Print what happens in a scene, as JSON Lines",
        .options = {scene_.what(true),
                    {"--to", "T", &to_, "The last moment, in seconds", true},
                    {"--fps", "N", &fps_, "Play the scene frame by frame, as a game would"},
                    {"--frames", "", &shows_frames_, "Add the first frame that shows each event"}},
        .notes = trace_notes};
    usage.add(scene_.options());
    return usage;
  }

  int run() override {
    const std::vector<TimedFrame> steps = frames();
    // Nothing is drawn, but a mistake in the options for drawing is still a mistake.
    scene_.device_options();
    scene_.renderer_options();
    const std::unique_ptr<Scene> scene = scene_.load_scene();
    if (fps_) {
      scene->measures().fps = parse_frame_rate("--fps", *fps_);
    }
    Tracer tracer(*scene);
    for (std::size_t frame = 0; frame < steps.size(); ++frame) {
      for (const TraceEvent& event : tracer.advance_to(steps[frame].time)) {
        JsonWriter out;
        write_event(out.begin_object(), event);
        if (shows_frames_) {
          out.member("frame", frame);
        }
        fmt::print("{}\n", out.end_object().text());
      }
    }
    return 0;
  }

 private:
  /// Those that `render` would draw, and then the last moment itself.
  std::vector<TimedFrame> frames() const {
    if (shows_frames_ && !fps_) {
      throw bad_input(
          {.id = "cli.usage", .cause = "--frames needs a frame rate", .remedy = "add --fps N"});
    }
    const Ticks to = parse_time("--to", to_);
    std::vector<TimedFrame> steps =
        frames_at_rate(0, to, fps_ ? parse_frame_rate("--fps", *fps_) : unframed_rate);
    steps.push_back({.time = to});
    return steps;
  }

  SceneOptions scene_;
  std::string to_;
  std::optional<std::string> fps_;
  bool shows_frames_ = false;
};

}  // namespace

std::unique_ptr<Command> trace_command() {
  return std::make_unique<TraceCommand>();
}

}  // namespace cantrip
