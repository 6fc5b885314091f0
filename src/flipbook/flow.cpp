// Lucas and Kanade, "An Iterative Image Registration Technique" (1981), from coarse to fine. Gaps
// are filled by the pull and push of Gortler et al., "The Lumigraph" (1996).
#include "flipbook/flow.hpp"

#include "flipbook/display.hpp"
#include "flipbook/filters.hpp"

namespace cantrip {
namespace {

using Levels = ImageOf<float>;
using Flow = ImageOf<vec2>;

constexpr uint coarsest_side = 8;
constexpr int flow_iterations = 4;

/// A slope whose square is less than this says little, and the neighbours' motion is kept.
constexpr float flow_damping = 5e-5F;

/// The motion that was seen at once gives way only to one that leaves this share of its error.
constexpr float clearly_better = 0.6F;

/// Alpha counts, so that black smoke is followed too.
Levels levels_of(const HdrImage& picture) {
  return each_pixel(picture, [](vec4 pixel) { return glm::dot(pixel, vec4(0.25F)); });
}

Levels pulled_back(const Levels& to, const Flow& flow) {
  return image_of(to.size,
                  [&](uint x, uint y) { return bilinear(to, vec2(x, y) + flow.at(x, y)); });
}

template <typename Pixel>
ImageOf<Pixel> windowed(const ImageOf<Pixel>& image) {
  return blurred(blurred(image), 2);
}

/// Each pixel's brightness gives one equation, which is linear about that pixel's own motion.
Flow refined(const Levels& from, const Levels& to, Flow flow) {
  for (int iteration = 0; iteration < flow_iterations; ++iteration) {
    const Levels moved = pulled_back(to, flow);
    const Flow slopes = image_of(from.size, [&](uint x, uint y) {
      return 0.5F * (slope_at(from, {x, y}) + slope_at(moved, {x, y}));
    });
    const ImageOf<vec3> tensors = windowed(each_pixel(slopes, [](vec2 slope) {
      return vec3(slope.x * slope.x + flow_damping, slope.x * slope.y,
                  slope.y * slope.y + flow_damping);
    }));
    const Flow sums = windowed(image_of(from.size, [&](uint x, uint y) {
      const vec2 slope = slopes.at(x, y);
      const float change = moved.at(x, y) - from.at(x, y);
      return slope * (glm::dot(slope, flow.at(x, y)) - change) + flow_damping * flow.at(x, y);
    }));
    flow = image_of(from.size, [&](uint x, uint y) {
      const vec3 tensor = tensors.at(x, y);
      const vec2 sum = sums.at(x, y);
      return vec2(tensor.z * sum.x - tensor.y * sum.y, tensor.x * sum.y - tensor.y * sum.x) /
             (tensor.x * tensor.z - tensor.y * tensor.y);
    });
  }
  return flow;
}

Flow flow_between(const Levels& from, const Levels& to) {
  if (std::min(from.size.x, from.size.y) < 2 * coarsest_side) {
    return refined(from, to, each_pixel(from, [](float /*level*/) { return vec2(0.0F); }));
  }
  const Flow coarse = doubled(flow_between(halved(from), halved(to)), from.size);
  return refined(from, to, each_pixel(coarse, [](vec2 motion) { return 2.0F * motion; }));
}

Levels errors_of(const Levels& from, const Levels& to, const Flow& flow) {
  const Levels moved = pulled_back(to, flow);
  return windowed(image_of(
      from.size, [&](uint x, uint y) { return std::abs(moved.at(x, y) - from.at(x, y)); }));
}

/// Each pixel is a motion times its weight, and then the weight, which is made up to 1.
ImageOf<vec3> filled(const ImageOf<vec3>& weighted) {
  if (weighted.size == uvec2(1)) {
    return each_pixel(weighted, [](vec3 sum) { return sum / std::max(sum.z, 1e-9F); });
  }
  const ImageOf<vec3> pulled = each_pixel(
      halved(weighted), [](vec3 sum) { return 4.0F * sum / std::max(4.0F * sum.z, 1.0F); });
  const ImageOf<vec3> around = doubled(filled(pulled), weighted.size);
  return image_of(weighted.size, [&](uint x, uint y) {
    return weighted.at(x, y) + (1.0F - weighted.at(x, y).z) * around.at(x, y);
  });
}

}  // namespace

ImageOf<vec2> optical_flow(const HdrImage& now, const HdrImage& soon, const HdrImage& next) {
  const Levels from = levels_of(now);
  const Levels to = levels_of(next);
  const Flow velocity = each_pixel(flow_between(from, levels_of(soon)),
                                   [](vec2 motion) { return motion * float{flow_substeps}; });
  const Flow followed = refined(from, to, velocity);
  const Flow matched = flow_between(from, to);
  const Levels followed_errors = errors_of(from, to, followed);
  const Levels matched_errors = errors_of(from, to, matched);

  const vec2 farthest = 0.25F * vec2(now.size);
  const ImageOf<vec3> weighted = image_of(now.size, [&](uint x, uint y) {
    const bool is_matched = matched_errors.at(x, y) < clearly_better * followed_errors.at(x, y);
    const vec2 motion = (is_matched ? matched : followed).at(x, y);
    const float weight = saturate(8.0F * (visibility(now.at(x, y)) - least_visibility));
    return vec3(glm::clamp(motion, -farthest, farthest), 1.0F) * weight;
  });
  return each_pixel(blurred(filled(weighted)), [](vec3 sum) { return vec2(sum); });
}

}  // namespace cantrip
