#include "scene/handheld/labels.hpp"

#include "scene/handheld/sight.hpp"

namespace cantrip {
namespace {

/// A label is gone at this many of its landmark's radii, and fades over the last third of that.
constexpr double label_radii = 60.0;
constexpr double least_label_range = 150.0;

/// Only so many are tested against the ground, from the nearest.
constexpr std::size_t most_labels = 48;
constexpr int sight_samples = 48;

/// The point that must be in sight is this far above the landmark, in radians, so that the ground
/// that it stands on does not hide it.
constexpr double sight_lift = 0.006;

// In pixels of a picture 720 high.
constexpr float tag_height = 25.0F;
constexpr float tag_padding = 10.0F;
constexpr float widest_name = 220.0F;
constexpr float shortest_stem = 22.0F;
constexpr float longest_stem = 112.0F;
constexpr float tag_gap = 4.0F;

/// A tag starts to rise when it is this far to the side of another, so that it does not jump.
constexpr float tag_approach = 24.0F;

/// Text is kept readable in a small picture.
float label_scale(vec2 size) {
  return std::max(size.y / 720.0F, 0.8F);
}

gui::TextStyle name_style(float scale) {
  return {13.5F * scale, FontWeight::semibold};
}

gui::TextStyle distance_style(float scale) {
  return {12.0F * scale, FontWeight::medium, gui::Align::right};
}

/// The same for any distance, so that a tag keeps its width as the camera moves.
float distance_width(float scale) {
  return gui::text_width(" 00.0 km", distance_style(scale));
}

std::string label_distance(double metres) {
  if (metres < 995.0) {
    return fixed_text(metres < 100.0 ? metres : std::round(metres / 10.0) * 10.0, 0) + " m";
  }
  return metres < 1e6 ? fixed_text(metres / 1000.0, metres < 99'950.0 ? 1 : 0) + " km"
                      : amount_text(metres, "m");
}

}  // namespace

void LandmarkLabels::gather(const Worlds& worlds, const Camera& camera, vec2 size) {
  candidates_.clear();
  const Placement& eye = camera.placement;
  const float focal_length = 0.5F * size.y / std::tan(0.5F * camera.vertical_fov);
  for (const World& world : worlds.all()) {
    for (const Landmark& landmark : world.landmarks) {
      if (landmark.label.empty()) {
        continue;
      }
      dvec3 place = place_in_scene(world, landmark).position;
      place.y = std::max(place.y, worlds.under(place).position.y);
      const vec3 seen = glm::conjugate(eye.rotation) * vec3(place - eye.position);
      const vec2 pin = 0.5F * size + vec2(seen.x, -seen.y) * focal_length / -seen.z;
      const float distance = glm::length(seen);
      const float radius = landmark.radius * (landmark.scale ? landmark.scale() : 1.0F);
      const auto range = static_cast<float>(std::max(radius * label_radii, least_label_range));
      const float inside = std::min({pin.x, pin.y, size.x - pin.x, size.y - pin.y});
      const float opacity = (1.0F - glm::smoothstep(0.65F * range, range, distance)) *
                            glm::smoothstep(0.0F, 0.03F * size.y, inside);
      if (seen.z < -camera.near_distance && opacity > 0.0F) {
        candidates_.push_back({&landmark, place, distance, pin, {}, opacity});
      }
    }
  }
  std::ranges::sort(candidates_, {},
                    [](const Label& label) { return std::pair(label.distance, label.pin.x); });
  candidates_.resize(std::min(candidates_.size(), most_labels));
}

void LandmarkLabels::lift_clear(Label& label, float scale) const {
  const float gap = tag_gap * scale;
  const float resting = label.box.max.y;
  for (std::size_t round = 0; round <= placed_.size(); ++round) {
    const float bottom = label.box.max.y;
    for (const Label& other : placed_) {
      const gui::Box& box = label.box;
      const float aside = std::max(other.box.min.x - box.max.x, box.min.x - other.box.max.x);
      const float share = 1.0F - glm::smoothstep(gap, gap + tag_approach * scale, aside);
      const float wanted = glm::mix(resting, other.box.min.y - gap, share);
      if (box.min.y < other.box.max.y + gap && wanted < box.max.y - 0.01F) {
        label.box = box.moved({0.0F, wanted - box.max.y});
      }
    }
    if (label.box.max.y == bottom) {
      break;
    }
  }
}

std::span<const LandmarkLabels::Label> LandmarkLabels::place(const Worlds& worlds,
                                                             const Camera& camera, vec2 size) {
  gather(worlds, camera, size);
  placed_.clear();
  const float scale = label_scale(size);
  for (Label label : candidates_) {
    const dvec3 lifted = label.place + dvec3(0.0, sight_lift * label.distance, 0.0);
    const double clearance =
        sight_clearance(worlds, camera.placement.position, lifted, sight_samples);
    label.opacity *= static_cast<float>(glm::smoothstep(0.0, 0.7 * sight_lift, clearance));

    const float name = gui::text_width(label.landmark->label, name_style(scale));
    const vec2 extent(
        std::min(name, widest_name * scale) + distance_width(scale) + 2.0F * tag_padding * scale,
        tag_height * scale);
    const float left =
        std::max(std::min(label.pin.x - 0.5F * extent.x, size.x - extent.x - tag_gap * scale),
                 tag_gap * scale);
    label.box = gui::Box::at({left, label.pin.y - shortest_stem * scale - extent.y}, extent);
    lift_clear(label, scale);

    const float stem = (label.pin.y - label.box.max.y) / scale;
    label.opacity *= (1.0F - glm::smoothstep(0.92F * longest_stem, longest_stem, stem)) *
                     glm::smoothstep(0.0F, tag_height * scale, label.box.min.y);
    if (label.opacity > 0.04F) {
      placed_.push_back(label);
    }
  }
  return placed_;
}

void LandmarkLabels::draw(const Worlds& worlds, const gui::Theme& theme, vec2 size, Frame& frame) {
  if (place(worlds, frame.settings.camera, size).empty()) {
    return;
  }
  const float scale = label_scale(size);
  const Color shade = srgb(0x000000, 0.3F);
  gui::Canvas canvas(frame.list, gui::overlay_screen(size));
  for (const Label& label : placed_) {
    canvas.state.opacity = label.opacity;
    const vec2 top(label.pin.x, label.box.max.y);
    canvas.line(label.pin, top, 3.0F * scale, gui::faded(shade, 0.6F));
    canvas.line(label.pin, top, 1.2F * scale, gui::faded(theme.text, 0.85F));
    canvas.disc(label.pin, 4.4F * scale, shade);
    canvas.disc(label.pin, 3.0F * scale, theme.accent);
  }
  for (const Label& label : placed_) {
    canvas.state.opacity = label.opacity;
    const float radius = 0.5F * label.box.size().y;
    canvas.fill(label.box, gui::faded(theme.background, 0.86F), radius);
    canvas.stroke(label.box, gui::faded(theme.text, 0.14F), radius, scale);
    gui::Box words = label.box.grown(vec2(-tag_padding * scale, 0.0F));
    canvas.text(label_distance(label.distance), words, distance_style(scale),
                gui::mixed(theme.muted, theme.text, 0.35F));
    words.max.x -= distance_width(scale);
    canvas.text(label.landmark->label, words, name_style(scale), theme.text);
  }
  canvas.finish();
}

}  // namespace cantrip
