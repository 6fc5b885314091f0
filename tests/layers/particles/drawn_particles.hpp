// Runs the particle kernels alone, and reads what they wrote back in the terms of packed particles.
#pragma once

#include <map>

#include "layers/particles/packed_particles.hpp"
#include "render/coats/coat_table.hpp"
#include "render/feature.hpp"

namespace cantrip::test {

struct DrawnLook {
  vec4 color{0.0F};  ///< Premultiplied. Of a sprite, the mean of its two colours.
  float erosion = 0.0F;
  float frame = 0.0F;
};

struct DrawnQuad {
  std::array<vec3, 4> corners;  ///< In the order of `corners_of`.
  DrawnLook look;
};

struct DrawnMesh {
  vec3 origin;
  mat3 axes;
  DrawnLook look;
};

/// The two edges of a trail at one point.
struct DrawnRung {
  float u = 0.0F;
  vec3 top;
  vec3 bottom;
  DrawnLook look;
};

/// By slot. It has nothing of what is dead or cannot be seen.
struct DrawnEmitter {
  std::map<uint, DrawnQuad> quads;
  std::map<uint, DrawnMesh> meshes;
  std::map<uint, std::vector<DrawnRung>> trails;
};

struct DrawnParticles {
  ParticleViewer viewer;
  std::vector<DrawnEmitter> emitters;  ///< In the list's order.
};

class ParticleReader {
 public:
  ParticleReader();

  /// Seen from far enough to see it all, with no fog, in a picture so fine that nothing is widened.
  DrawnParticles draw(const DrawList& list, const ParticleLighting& lighting);

  const std::string& device_name() const { return device_.info().name; }

 private:
  gpu::Device device_;
  CoatTable coats_;
  std::unique_ptr<RenderFeature> feature_;
};

}  // namespace cantrip::test
