#pragma once

#include "assets/image.hpp"
#include "render/feature.hpp"

namespace cantrip {

/// A dark room with a few soft boxes, as an equirectangular picture.
HdrImage make_studio_sky();

/// Image-based light: a sky reduced to harmonics for matt surfaces, and blurred for glossy ones.
class SkyLight {
 public:
  /// The middle of `panorama` lies toward +Z. With none, a frame is lit by its own Daylight, or
  /// else by the studio.
  SkyLight(gpu::Device& device, const HdrImage* panorama);

  /// Sets the view's harmonics, turned and scaled as the view says.
  void light(const FrameSettings& settings, View& view) const;

  gpu::Image reflections(const PassContext& context) const;

 private:
  bool is_day(const FrameSettings& settings) const { return dome_ && settings.daylight; }

  std::optional<gpu::Pipeline> dome_;  ///< Unless there is a panorama.
  std::array<vec3, 4> harmonics_{};
  gpu::Texture reflections_;
};

}  // namespace cantrip
