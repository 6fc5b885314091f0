#include "draw/light.shared.h"
#include "scene/cast_rules.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

/// Thinning meets a share only to within a few particles, so it aims up to this far under a limit.
constexpr double thinning_margin = 0.002;

/// From the camera to the caster of a boost, or to the nearest part of another cast's way.
double distance_to(const SceneState& scene, const Playing& cast, dvec3 camera) {
  if (is_boost(*cast.effect)) {
    return glm::distance(camera, scene.standing_place);
  }
  const dvec3 from = cast.instance.caster.position;
  const dvec3 way = cast.instance.target - from;
  const double along = glm::dot(camera - from, way) / std::max(glm::dot(way, way), 1e-9);
  return glm::distance(camera, from + way * std::clamp(along, 0.0, 1.0));
}

/// Draws each living cast with its claim's share. One with no claim yet is drawn whole, for one.
void draw_living(SceneState& scene, DrawList& list) {
  const Ticks world = scene.history.casts.now().world;
  std::size_t index = 0;
  for (const Playing& cast : scene.history.casts.roster()) {
    if (!cast.is_alive(world)) {
      continue;
    }
    const bool is_new = index == scene.claims.size();
    CastClaim& claim = is_new ? scene.claims.emplace_back() : scene.claims[index];
    const std::uint64_t particles_before = list.counts.particles;
    claim.first_light = list.all<PointLight>().size();
    cast.effect->draw(cast.instance, world, scene, list, {claim.share, scene.limits.thin_distance});
    claim.lights = list.all<PointLight>().size() - claim.first_light;
    if (is_new) {
      claim.priority = cast.effect->priority();
      claim.distance = distance_to(scene, cast, list.origin);
      claim.particles = list.counts.particles - particles_before;
    }
    ++index;
  }
}

}  // namespace

void SceneState::draw_with_casts(Ticks time, const Camera& camera, Frame& frame) {
  claims.clear();
  draw_setting(time, camera, frame);
  draw_living(*this, frame.list);

  // Only a frame that turns out to be over the limit is made again. A share is one of births, and
  // may keep more than that of the living, so each try corrects the room by what it came to.
  const auto most = static_cast<double>(limits.max_particles);
  const auto drawn = [&] { return static_cast<double>(frame.list.counts.particles); };
  double margin = std::min(drawn() - most, std::max(thinning_margin * most, 1.0));
  for (double room = drawn(); room > 0.0 && drawn() > most; margin *= 2.0) {
    room *= std::max(most - margin, 0.0) / drawn();
    share_particles(claims, room);
    draw_setting(time, camera, frame);
    draw_living(*this, frame.list);
  }
  light_limiter.limit(claims, limits.max_lights, frame.list);
}

}  // namespace cantrip
