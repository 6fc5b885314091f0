#pragma once

#include "assets/image.hpp"
#include "gpu/device.hpp"
#include "render/view.shared.h"

namespace cantrip {

/// A dark room with a few soft boxes, as an equirectangular picture.
HdrImage make_studio_sky();

/// Image-based light: a sky reduced to harmonics for matt surfaces, and blurred for glossy ones.
class SkyLight {
 public:
  /// The middle of `panorama` lies toward +Z.
  SkyLight(gpu::Device& device, const HdrImage& panorama);

  /// Sets the view's harmonics, turned and scaled as the view says.
  void light(View& view) const;

  const gpu::Texture& reflections() const { return reflections_; }

 private:
  std::array<vec3, 4> harmonics_{};
  gpu::Texture reflections_;
};

}  // namespace cantrip
