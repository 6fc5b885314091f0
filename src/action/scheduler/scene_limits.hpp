// The totals that all casts share, and who gets what when they ask for more. All of it follows from
// one frame, and changes smoothly with the camera's place.
#pragma once

#include <span>
#include <vector>

#include "draw/draw_list.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// Among the `global.` parameters.
struct SceneLimits {
  int max_particles = 1 << 24;
  int max_lights = 4096;
  float thin_distance = 120.0F;
};

Fields fields(Tag<SceneLimits>);

/// What one living cast asks of a frame. Claims are kept oldest first.
struct CastClaim {
  int priority = 0;
  double distance = 0.0;  ///< From the camera.
  std::uint64_t particles = 0;
  std::size_t first_light = 0;  ///< In the draw list.
  std::size_t lights = 0;
  float share = 1.0F;  ///< Of its particles, that it is given.
};

/// Sets the shares, so that they come to `room` particles. A higher priority is served in full
/// first. Within one, the nearer a cast, the larger its share.
void share_particles(std::span<CastClaim> claims, double room);

/// Keeps the lights of a list that stand highest: by priority, then nearness, then youth.
class LightLimiter {
 public:
  /// The claims' lights must be the last in the list.
  void limit(std::span<const CastClaim> claims, std::size_t most, DrawList& list);

 private:
  struct Standing {
    int priority = 0;
    double remoteness = 0.0;
    double step = 0.0;  ///< To the remoteness of its cast's next light.
  };

  std::vector<Standing> standings_;
  std::vector<std::size_t> order_;
};

}  // namespace cantrip
