#pragma once

#include "assets/image.hpp"
#include "render/feature.hpp"
#include "render/lighting/daylight.shared.h"

namespace cantrip {

/// A dark room with a few soft boxes, as an equirectangular picture.
HdrImage make_studio_sky();

/// The dome of a frame that has Daylight.
std::optional<SkyDome> day_dome(const FrameSettings& settings, const View& view);

/// Image-based light: a sky reduced to harmonics for matt surfaces, and blurred for glossy ones.
class SkyLight {
 public:
  /// The middle of `panorama` lies toward +Z. With none, a frame is lit by its own dome, or
  /// else by the studio.
  SkyLight(gpu::Device& device, const HdrImage* panorama);

  /// Sets the view's harmonics, turned and scaled as the view says.
  void light(const std::optional<SkyDome>& dome, View& view) const;

  gpu::Image reflections(const PassContext& context, std::optional<SkyDome> dome) const;

 private:
  std::optional<gpu::Pipeline> dome_;  ///< Unless there is a panorama.
  std::array<vec3, 4> harmonics_{};
  gpu::Texture reflections_;
};

}  // namespace cantrip
