#include "kits/sky/sky_part.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "fx/cast.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

constexpr std::string_view usual_light = "day";

/// Koschmieder's: a dark thing is lost from sight behind this optical depth.
constexpr float depth_of_visibility = 3.912F;

/// The same bearing, within half a turn of another.
float bearing_near(float bearing, float other) {
  return other + std::remainder(bearing - other, 360.0F);
}

}  // namespace

SkyPart::SkyPart(PartSetup& setup)
    : moment_(setup.moment()),
      planet_(setup.block<AtmosphereBlock>().air),
      blend_seconds_(as_written(setup.block<LightingBlock>().blend)),
      lights_(built_in_lights()) {
  list_lights(setup);
  add_controls(setup);
  add_stats(setup);
  setup.add_event("relight", "Another preset was chosen, and the blend toward it begins",
                  {"light", "from"});
}

void SkyPart::list_lights(PartSetup& setup) {
  const Entity* block = nullptr;
  for (const Entity* entity : setup.entities()) {
    block = entity->as<LightingBlock>() != nullptr ? entity : block;
    const auto* preset = entity->as<LightPreset>();
    if (preset == nullptr) {
      continue;
    }
    const NamedLight* same = find(entity->id);
    NamedLight& place = same != nullptr ? lights_[same - lights_.data()] : lights_.emplace_back();
    place = {entity->id, *preset};
    controls_.light = controls_.light.empty() ? entity->id : controls_.light;
  }
  controls_.light = controls_.light.empty() ? usual_light : controls_.light;

  if (block != nullptr && !block->as<LightingBlock>()->start.empty()) {
    const std::string& start = block->as<LightingBlock>()->start;
    if (const NamedLight* light = find(start)) {
      controls_.light = light->id;
    } else {
      const Source key{block->source.file, block->source.place + ".start"};
      setup.report().error(key.blame(unknown_light(start)));
    }
  }
}

void SkyPart::add_controls(PartSetup& setup) {
  Parameter& choice = setup.add_parameters(controls_).front();
  choice.access.check = [this, path = choice.path](Report& report) {
    if (find(controls_.light) == nullptr) {
      Diagnostic fault = unknown_light(controls_.light);
      fault.place = path;
      report.error(std::move(fault));
    }
  };
  log_ = &setup.remember("light", blend_seconds_);
}

void SkyPart::add_stats(PartSetup& setup) const {
  const auto number = [this](float (*read)(const LightPreset&)) -> Gauge {
    return [this, read] { return static_cast<double>(read(light_now())); };
  };
  setup.add_stat({.name = "light",
                  .help = "The id of the chosen preset",
                  .read = [this] { return chosen(controls_.light).id; },
                  .title = "Light"});
  setup.add_stat({.name = "lights",
                  .help = "The ids of all presets, joined by commas",
                  .read = [ids = listed_ids(",")] { return ids; }});
  setup.add_stat({.name = "sunElevation",
                  .help = "Degrees from the horizon up to the sun",
                  .read = number([](const LightPreset& now) { return now.sun.elevation; }),
                  .follows = {"light", "elevationOffset", "sunDir"},
                  .title = "Sun's elevation",
                  .format = "0"});
  setup.add_stat({.name = "sunAzimuth",
                  .help = "The sun's compass bearing, from 0 to 360",
                  .read = number([](const LightPreset& now) { return now.sun.azimuth; }),
                  .follows = {"light", "azimuthOffset", "elevationOffset", "sunDir"},
                  .title = "Sun's bearing",
                  .format = "0"});
  setup.add_stat({.name = "daylight",
                  .help = "From 0 with the sun 8 degrees down, to 1 with it 8 degrees up",
                  .read = number([](const LightPreset& now) {
                    return ease_smooth(progress(now.sun.elevation, -8.0F, 16.0F));
                  }),
                  .follows = {"light", "elevationOffset", "sunDir"},
                  .title = "Daylight",
                  .format = "pct"});
  setup.add_stat({.name = "visibility",
                  .help = "Metres that can be seen through the mist and the air of sea level",
                  .read =
                      [this] {
                        const LightPreset now = blended();
                        const float air = air_at(hazy_air(planet_, now), 0.0F).extinction.g;
                        return depth_of_visibility / std::max(air / 1000.0 + now.fog, 1e-12);
                      },
                  .follows = {"light"},
                  .title = "Visibility",
                  .format = "dist"});
}

const NamedLight* SkyPart::find(std::string_view id) const {
  const auto found = std::ranges::find_if(
      lights_, [&](const NamedLight& light) { return equal_ignoring_case(light.id, id); });
  return found != lights_.end() ? &*found : nullptr;
}

const NamedLight& SkyPart::chosen(std::string_view id) const {
  const NamedLight* light = find(id);
  if (light == nullptr) {
    throw bad_input(unknown_light(id));
  }
  return *light;
}

const NamedLight& SkyPart::chosen(const ParameterLog::Entry& entry) const {
  return chosen(std::get<std::string>(entry.value));
}

std::string SkyPart::listed_ids(std::string_view separator) const {
  std::string list;
  for (const NamedLight& light : lights_) {
    list += fmt::format("{}{}", list.empty() ? "" : separator, light.id);
  }
  return list;
}

Diagnostic SkyPart::unknown_light(std::string_view id) const {
  return {.id = "sky.unknown-light",
          .cause = "there is no light " + quote_briefly(id),
          .remedy = "use one of " + listed_ids(", ")};
}

// Each change eases in over all that came before it, which goes on easing meanwhile. So nothing
// jerks when changes overlap, and a change that has finished hides all earlier ones.
LightPreset SkyPart::blended() const {
  LightPreset goal = chosen(log_->entries.front()).preset;
  LightPreset now = goal;
  for (const ParameterLog::Entry& change : std::span(log_->entries).subspan(1)) {
    const vec2 bearings(goal.sun.azimuth, goal.moon.azimuth);
    goal = chosen(change).preset;
    goal.sun.azimuth = bearing_near(goal.sun.azimuth, bearings.x);
    goal.moon.azimuth = bearing_near(goal.moon.azimuth, bearings.y);
    const auto age = static_cast<float>(to_seconds(moment_.time - change.since));
    now = blend_presets(now, goal,
                        ease_smooth(progress(age, 0.0F, static_cast<float>(blend_seconds_))));
  }
  return now;
}

LightPreset SkyPart::light_now() const {
  LightPreset now = blended();
  now.exposure *= std::exp2(controls_.exposure_offset);
  if (const vec3 sun = controls_.sun_direction; sun != vec3(0.0F)) {
    now.sun.azimuth = glm::degrees(std::atan2(sun.x, -sun.z));
    now.sun.elevation = glm::degrees(std::atan2(sun.y, std::hypot(sun.x, sun.z)));
  }

  // Raised past the zenith, the sun comes down on the other side.
  const float raised = std::remainder(now.sun.elevation + controls_.elevation_offset, 360.0F);
  const bool is_over = std::abs(raised) > 90.0F;
  now.sun.elevation = is_over ? std::copysign(180.0F, raised) - raised : raised;
  now.sun.azimuth =
      glm::mod(now.sun.azimuth + controls_.azimuth_offset + (is_over ? 180.0F : 0.0F), 360.0F);
  return now;
}

// The height that an eighth of the ground is below, within 2 km of the world's centre.
double SkyPart::valley_floor() const {
  constexpr int side = 8;
  constexpr double spacing = 500.0;
  std::array<double, std::size_t{side} * side> heights{};
  for (int index = 0; index < side * side; ++index) {
    const dvec2 place = (dvec2(ivec2(index % side, index / side)) - 0.5 * (side - 1)) * spacing;
    const dvec3 point = moment_.to_scene({place.x, 0.0, place.y});
    heights[index] = moment_.from_scene(moment_.host->ground().under(point).position).y;
  }
  std::ranges::nth_element(heights, heights.begin() + side);
  return heights[side];
}

void SkyPart::light(Frame& frame) const {
  add_open_sky(
      exposed_sky(planet_, light_now(),
                  {.eye = moment_.from_scene(frame.list.origin),
                   .world_turn = moment_.placement.rotation,
                   .forward = frame.settings.camera.placement.rotation * vec3(0.0F, 0.0F, -1.0F),
                   .valley_floor = valley_floor(),
                   .seconds = to_seconds(moment_.world_time)}),
      frame);
}

void SkyPart::tell(Ticks after, std::vector<SceneEvent>& events) const {
  const std::vector<ParameterLog::Entry>& entries = log_->entries;
  for (std::size_t index = 1; index < entries.size(); ++index) {
    const NamedLight& from = chosen(entries[index - 1]);
    const NamedLight& to = chosen(entries[index]);
    if (entries[index].since > after && &from != &to) {
      events.push_back({.time = entries[index].since,
                        .name = "relight",
                        .fields = {{"light", to.id}, {"from", from.id}}});
    }
  }
}

}  // namespace cantrip
