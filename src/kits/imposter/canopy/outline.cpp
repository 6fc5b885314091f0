// A model is measured in the portraits that its imposter is baked from, so the two agree.

#include "kits/imposter/canopy/outline.hpp"

#include "kits/baker/portrait.hpp"
#include "kits/baker/views.shared.h"

namespace cantrip::imposter {
namespace {

constexpr uint outline_samples = 48;

/// Far trees are seen from a little above.
constexpr float outline_elevation = 0.25F;

/// From -1 to 1, across a portrait and down it.
vec2 portrait_point(uint index) {
  const uvec2 sample{index % outline_samples, index / outline_samples};
  return (vec2(sample) + 0.5F) * (2.0F / outline_samples) - 1.0F;
}

void measure_from_the_side(const models::Scenery& scenery, const models::Drum& drum,
                           CrownOutline& outline) {
  const std::vector<baker::SitterFacet> sitter = baker::sitter_of(scenery, scenery.levels.back());
  baker::Likeness sum;
  vec2 lean{0.0F};
  float leaves = 0.0F;
  for (const float turn : {0.3F, 2.4F, 4.5F}) {
    const vec3 way = glm::normalize(vec3(std::cos(turn), outline_elevation, std::sin(turn)));
    const std::vector<baker::Likeness> samples =
        baker::portrait_of(sitter, drum, way, outline_samples);
    for (uint index = 0; index < samples.size(); ++index) {
      // In a wood, its neighbours hide its lower parts.
      const float height = 0.5F - 0.5F * portrait_point(index).y;
      const baker::Likeness& sample = samples[index];
      const float weight = height * height;
      sum.add(sample, weight);
      const float toward = glm::dot(vec2(sample.normal.x, sample.normal.z), vec2(way.x, way.z)) /
                           (1.0F - way.y * way.y);
      lean += weight * vec2(toward, sample.normal.y - toward * way.y);
      leaves += sample.substance > 0.0F ? weight * sample.coverage : 0.0F;
    }
  }
  const float share = 1.0F / std::max(sum.coverage, 1e-6F);
  outline.leafiness = leaves * share;
  outline.leafage = {.color = sum.color * share,
                     .openness = sum.openness * share,
                     .translucency = std::max(sum.substance * share, 0.0F),
                     .roughness = sum.roughness * share,
                     .lean = lean * share};
  // Needles are thick, and pass less light than broad leaves.
  outline.needles = 1.0F - glm::smoothstep(0.7F, 0.9F, sum.substance / std::max(leaves, 1e-6F));
}

void measure_from_above(const models::Scenery& scenery, const models::Drum& drum,
                        CrownOutline& outline) {
  constexpr float least_leafiness = 0.3F;
  const mat3 drum_from_view =
      glm::inverse(baker::view_from_drum(up_axis, drum.radius, drum.half_height));
  const std::vector<baker::Likeness> samples = baker::portrait_of(
      baker::sitter_of(scenery, scenery.levels.back()), drum, up_axis, outline_samples);
  std::array<vec3, CrownOutline::rings> sums{};  // Of samples, of their cover, and of heights.
  std::array<float, CrownOutline::rings> peaks{};
  for (uint index = 0; index < samples.size(); ++index) {
    const baker::Likeness& sample = samples[index];
    const float depth = sample.front / std::max(sample.coverage, 1e-6F);
    const vec3 point = drum.centre + drum_from_view * vec3(portrait_point(index), depth);
    const auto ring = static_cast<uint>(glm::length(portrait_point(index)) * CrownOutline::rings);
    if (ring < CrownOutline::rings) {
      sums.at(ring) += vec3(1.0F, sample.coverage, sample.coverage * point.y);
      peaks.at(ring) = std::max(peaks.at(ring), sample.coverage > 0.0F ? point.y : 0.0F);
    }
    if (sample.coverage > 0.5F && outline.leafiness < least_leafiness) {
      outline.footing.emplace_back(point.x, point.z);
    }
  }
  // From above much is seen through gaps, but from the side the highest boughs make the outline.
  std::ranges::transform(sums, peaks, outline.profile.begin(), [](vec3 sum, float peak) {
    return vec2(sum.y / sum.x, glm::mix(sum.z / std::max(sum.y, 1e-6F), peak, 0.75F));
  });
  outline.footing_gap = 2.0F * drum.radius / outline_samples;
}

}  // namespace

CrownOutline outline_of(const models::Scenery& scenery) {
  models::Drum drum = models::drum_round(scenery);
  CrownOutline outline{
      .middle = drum.centre, .radius = drum.radius, .height = drum.centre.y + drum.half_height};
  // A portrait needs a drum that has some room in it.
  drum.radius = std::max(drum.radius, 1e-3F);
  drum.half_height = std::max(drum.half_height, 1e-3F);
  measure_from_the_side(scenery, drum, outline);
  measure_from_above(scenery, drum, outline);
  return outline;
}

}  // namespace cantrip::imposter
