#include "render/lighting/light_grid.hpp"

#include "core/color.hpp"
#include "render/lighting/light_grid.shared.h"
#include "render/screen_bounds.hpp"

namespace cantrip {
namespace {

constexpr uint masks_per_word = 3 * light_grid_cuts;

/// Whether a light's sphere reaches inside the four sides of the view.
bool reaches_view(const PointLight& light, const View& view) {
  const vec3 offset = light.position - view.eye;
  const float depth = glm::dot(offset, view.forward);
  const auto within = [&](vec3 axis, float slope) {
    const float outside = std::abs(glm::dot(offset, axis)) - depth * slope;
    return outside <= light.radius * std::hypot(1.0F, slope);
  };
  return within(view.right, view.tan_half_width) && within(view.up, view.tan_half_height);
}

float slice_at(float depth) {
  return std::log2(1.0F + std::max(depth, 0.0F)) * slices_per_octave;
}

}  // namespace

void LightGrid::build(std::span<const PointLight> candidates, const View& view, bool cull) {
  choose(candidates, view);
  masks_.assign(std::max(divide_up(light_count_, lights_per_word), 1U) * masks_per_word, 0);

  const auto cuts = static_cast<float>(light_grid_cuts);
  for (uint index = 0; index < light_count_; ++index) {
    const PointLight& light = lights_[index];
    const float reach = cull ? light.radius : infinity;
    const mat3 box = mat3(view.right, view.up, view.forward) * light.radius;
    const ScreenBounds bounds =
        cull ? box_bounds(view, light.position, box) : ScreenBounds{vec2(0.0F), vec2(1.0F)};
    const float depth = glm::dot(light.position - view.eye, view.forward);
    mark(index, 0, bounds.min.x * cuts, bounds.max.x * cuts);
    mark(index, 1, bounds.min.y * cuts, bounds.max.y * cuts);
    mark(index, 2, slice_at(depth - reach), slice_at(depth + reach));
  }
}

// Of too many, keeps those that throw the most light at the camera.
void LightGrid::choose(std::span<const PointLight> candidates, const View& view) {
  ranks_.clear();
  for (uint index = 0; index < candidates.size(); ++index) {
    const PointLight& light = candidates[index];
    const float range = glm::distance(light.position, view.eye);
    const float weight = luminance(light.intensity) / (1.0F + range * range);
    if (weight > 0.0F && light.radius > 0.0F && reaches_view(light, view)) {
      ranks_.emplace_back(-weight, index);
    }
  }
  if (ranks_.size() > max_lights) {
    std::ranges::sort(ranks_);
    ranks_.resize(max_lights);
  }
  light_count_ = static_cast<uint>(ranks_.size());
  lights_.resize(light_count_);
  for (uint index = 0; index < light_count_; ++index) {
    lights_[index] = candidates[ranks_[index].second];
  }
}

void LightGrid::mark(uint light, uint axis, float from, float to) {
  const auto cut_at = [](float position) {
    return static_cast<uint>(std::clamp(position, 0.0F, light_grid_cuts - 1.0F));
  };
  const uint first_mask = light / lights_per_word * masks_per_word + axis * light_grid_cuts;
  for (uint cut = cut_at(from); cut <= cut_at(to); ++cut) {
    masks_[first_mask + cut] |= 1U << (light % lights_per_word);
  }
}

}  // namespace cantrip
