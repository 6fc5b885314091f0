#include "author/new_action.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "action/recipe/root_motion.hpp"
#include "anim/pose.hpp"
#include "anim/rig.hpp"

namespace cantrip {
namespace {

/// A model whose longest side is outside these is taken to be in other units than metres.
constexpr float least_likely_side = 0.3F;
constexpr float most_likely_side = 4.0F;
constexpr double fitted_side = 1.8;

constexpr double gather_seconds = 0.8;

/// In a clip that has no marker for it, the release is guessed to be this far through.
constexpr double usual_release_share = 0.35;

/// As a person would type it.
JsonValue three_figures(double value) {
  return JsonValue::parse(fmt::format("{:.3g}", value));
}

/// Shorter clips are poses.
int likeliest_cast_clip(const Model& model) {
  constexpr float shortest = 0.1F;
  if (const std::vector<int> casts = find_cast_clips(model); !casts.empty()) {
    return casts.front();
  }
  if (const int idle = find_idle_clip(model); idle != no_index) {
    return idle;
  }
  const auto found =
      std::ranges::find_if(model.clips, [](const Clip& clip) { return clip.duration > shortest; });
  return found != model.clips.end() ? static_cast<int>(found - model.clips.begin()) : no_index;
}

double likeliest_release(const Clip& clip) {
  constexpr double margin = 0.02;
  const auto marked = std::ranges::find(clip.markers, "release", &ClipMarker::name);
  const bool is_usable = marked != clip.markers.end() && marked->time > margin &&
                         marked->time < clip.duration - margin;
  return is_usable ? marked->time : three_figures(usual_release_share * clip.duration).number;
}

JsonValue steps_for_model(const Model& model) {
  const int index = likeliest_cast_clip(model);
  if (index == no_index) {
    return JsonValue::parse(fmt::format(
        R"([{{"id": "gather", "hold": {0}}}, {{"id": "throw", "hold": {0}}}])", gather_seconds));
  }
  const Clip& clip = model.clips[index];
  const double release = likeliest_release(clip);
  JsonValue steps = JsonValue::parse(R"([
    {"$comment": "One clip is cut where the spell leaves. Move both sides of the cut to suit it.",
     "id": "gather"},
    {"id": "throw"}])");
  JsonValue& gather = steps.children.front();
  JsonValue& hurl = steps.children.back();
  const RootFinder finder(model);
  const auto play = [&](JsonValue& step, std::string_view cut, double from, double to) {
    step.set("clip", JsonValue::of_text(clip.name));
    step.set(cut, JsonValue::of_number(release));
    if (finder.travel_in(index, from, to).node != no_index) {
      step.set("rootMotion", JsonValue::of_text("inPlace"));
    }
  };
  play(gather, "to", 0.0, release);
  play(hurl, "from", release, clip.duration);
  gather.set("rate", three_figures(std::min(release / gather_seconds, 1.0)));
  return steps;
}

/// With no hand, it is just above the model.
void fit_cue_to_model(JsonValue& cue, std::string_view hand, double height) {
  for (const std::string_view key : {"start", "end"}) {
    if (const JsonValue* moment = cue.find(key);
        moment != nullptr && moment->find("marker") != nullptr) {
      cue.set(key, JsonValue::parse(R"({"step": "throw"})"));
    }
  }
  if (cue.find("anchor") == nullptr) {
    return;
  }
  if (hand.empty()) {
    cue.erase("anchor");
    cue.set("offset", JsonValue::parse(fmt::format("[0, {:.3g}, 0]", height)));
  } else {
    cue.set("anchor", JsonValue::of_text(hand));
  }
}

}  // namespace

vec3 size_at_rest(const Model& model) {
  Pose rest;
  sample_pose(model, {}, rest);
  const Bounds bounds = posed_bounds(model, rest);
  return bounds.empty() ? vec3(0.0F) : bounds.size();
}

void fit_action_to_model(JsonValue& action, const Model& model) {
  constexpr double clearance = 0.25;

  const vec3 size = size_at_rest(model);
  const float side = std::max({size.x, size.y, size.z});
  const bool is_in_metres = side == 0.0F || (side >= least_likely_side && side <= most_likely_side);
  const double scale = is_in_metres ? 1.0 : fitted_side / side;
  action.set("scale", three_figures(scale));
  // Their comments go with them, since those are of the template's own clips.
  std::erase_if(action.children, [](const JsonValue& one) { return one.key == "markers"; });
  if (JsonValue* steps = action.find("steps")) {
    steps->children = steps_for_model(model).children;
  }

  const int hand = find_hand(model, Side::right);
  if (JsonValue* cues = action.find("cues")) {
    for (JsonValue& cue : cues->children) {
      fit_cue_to_model(cue, hand != no_index ? model.nodes[hand].name : std::string_view(),
                       size.y * scale + clearance);
    }
  }
}

}  // namespace cantrip
