#include "scene/trace.hpp"

#include <array>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"

namespace cantrip {
namespace {

constexpr const char* trace_notes =
    R"(Each line has t, event and effect, and all but a refusal have the cast's number:
  cast        it was accepted                 at
  refusal     it was not                      reason: too-far, too-near, cooling-down, not-running
  hold        it will go on until dismissed
  impact      its front reached the target    at
  NAME        a layer's beat, such as slam    at, layer, strength
  dismissal   it was told to end              cause: recast, limit, release, clear
  end         nothing is left of it
Times are exact, so the lines are the same at any --fps.

Example:
  cantrip trace SCENARIO --cast ID@0 --cast ID@0.1 --to 10)";

/// With no --fps there is still a step every 1,000 s, so that a long trace is not held in memory.
constexpr double unframed_rate = 0.001;

std::string_view event_name(const TraceEvent& event) {
  constexpr std::array<std::string_view, 7> names{"refusal", "cast",      "hold", "impact",
                                                  "",        "dismissal", "end"};
  return event.kind == TraceEvent::Kind::beat ? event.detail
                                              : names[static_cast<std::size_t>(event.kind)];
}

/// To a nanosecond, which still tells any two ticks apart, or to a nanometre.
double to_nine_places(double value) {
  constexpr double billion = 1e9;
  return std::round(value * billion) / billion + 0.0;  // Adding 0 makes -0 into 0.
}

void write_event(JsonWriter& out, const TraceEvent& event) {
  using enum TraceEvent::Kind;
  out.member("t", to_nine_places(to_seconds(event.time))).member("event", event_name(event));
  out.member("effect", event.effect->id());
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
