#include "drawn_shape.hpp"

#include "draw/fire.hpp"
#include "draw/haze.shared.h"
#include "draw/light.shared.h"
#include "draw/mark.shared.h"
#include "draw/portal.shared.h"
#include "draw/stone.shared.h"
#include "draw/whip_limb.shared.h"
#include "layers/aperture/aperture.shared.h"
#include "layers/arcs/arc.shared.h"
#include "layers/crown/blade.shared.h"
#include "layers/curtain/curtain.shared.h"
#include "layers/orb/orb.shared.h"
#include "layers/particles/records.hpp"
#include "layers/ribbons/ribbon.shared.h"
#include "layers/stream/stream.shared.h"
#include "layers/tentacles/arm.shared.h"

namespace cantrip::test {
namespace {

void add(DrawnShape& shape, std::initializer_list<vec3> points,
         std::initializer_list<float> sizes) {
  shape.points.insert(shape.points.end(), points);
  shape.sizes.insert(shape.sizes.end(), sizes);
}

void add_solids(DrawnShape& shape, const DrawList& list) {
  for (const Stone& stone : list.all<Stone>()) {
    const quat rotation(stone.rotation.w, vec3(stone.rotation));
    add(shape, {stone.centre, stone.centre + rotation * stone.half_size},
        {list.all<StoneLook>()[stone.look].scale});
  }
  for (const Blade& blade : list.all<Blade>()) {
    add(shape, {blade.root, blade.root + blade.axis * blade.height}, {blade.half_width});
  }
  for (const Arm& arm : list.all<Arm>()) {
    add(shape, {arm.root, arm_point(arm, 1.0F)}, {arm.girth});
  }
}

void add_strands(DrawnShape& shape, const DrawList& list) {
  for (const ArcKnot& knot : list.all<ArcKnot>()) {
    add(shape, {knot.position}, {});
  }
  for (const Arc& arc : list.all<Arc>()) {
    add(shape, {}, {arc.width, arc.glow_size, arc.wander});
  }
  for (const Ribbon& ribbon : list.all<Ribbon>()) {
    add(shape, {ribbon_point(ribbon, 0.0F), ribbon_point(ribbon, 0.7F)}, {ribbon.width});
  }
  for (const CurtainPanel& panel : list.all<CurtainPanel>()) {
    add(shape, {panel.start.foot, panel.start.top}, {});
  }
}

void add_veils(DrawnShape& shape, const DrawList& list) {
  for (const Portal& portal : list.all<Portal>()) {
    const Opening& hole = portal.opening;
    add(shape, {hole.origin + hole.right * hole.radius, hole.origin + hole.up * hole.radius},
        {hole.jamb_height, hole.face, portal.runes.size});
  }
  for (const ApertureDraw& hole : list.all<ApertureDraw>()) {
    add(shape, {hole.centre + hole.across * hole.radius, hole.centre + hole.up * hole.radius},
        {hole.hole_radius, aperture_reach(hole)});
  }
  for (const OrbDraw& orb : list.all<OrbDraw>()) {
    add(shape, {orb.centre + orb.pole * orb.radius, orb.centre + orb.meridian * orb.radius}, {});
  }
  for (const FireLick& lick : list.all<FireLick>()) {
    add(shape, {lick.from, lick.to}, {lick.radius.x, lick.sway.y});
  }
  for (const WhipLimb& limb : list.all<WhipLimb>()) {
    add(shape, {limb.from, limb.to}, {limb.to_radius, limb.reach});
  }
  for (const WaterBody& body : list.all<WaterBody>()) {
    add(shape, {body.crown.centre}, {body.crown.radius, body.crown.height});
  }
}

void add_surroundings(DrawnShape& shape, const DrawList& list) {
  for (const Mark& mark : list.all<Mark>()) {
    const vec3 ahead(mark.heading.x, 0.0F, mark.heading.y);
    add(shape, {mark.centre + ahead * mark.radius * mark.spread},
        {mark.width, mark.detail, 1.0F + mark.extra_scale});
  }
  for (const PointLight& light : list.all<PointLight>()) {
    // A light gives a certain brightness at a distance that goes as the root of its intensity.
    add(shape, {light.position}, {light.radius, std::sqrt(glm::length(light.intensity))});
  }
  for (const HazeVolume& haze : list.all<HazeVolume>()) {
    add(shape, {haze.base}, {haze.radius, haze.height, haze.strength, haze.risen});
  }
}

}  // namespace

DrawnShape shape_of(const DrawList& list) {
  DrawnShape shape;
  std::vector<Particle> particles;
  evaluate_particles(list, particles);
  for (const Particle& particle : particles) {
    add(shape, {particle.position}, {particle.size});
  }
  add_solids(shape, list);
  add_strands(shape, list);
  add_veils(shape, list);
  add_surroundings(shape, list);
  return shape;
}

DrawnShape transformed(DrawnShape shape, quat rotation, float scale) {
  for (vec3& point : shape.points) {
    point = rotation * point * scale;
  }
  for (float& size : shape.sizes) {
    size *= scale;
  }
  return shape;
}

float difference(const DrawnShape& left, const DrawnShape& right) {
  if (left.points.size() != right.points.size() || left.sizes.size() != right.sizes.size()) {
    return infinity;
  }
  float most = 0.0F;
  const auto include = [&most](float gap) {
    most = std::isnan(gap) ? infinity : std::max(most, gap);
  };
  for (std::size_t index = 0; index < left.points.size(); ++index) {
    include(glm::distance(left.points[index], right.points[index]));
  }
  for (std::size_t index = 0; index < left.sizes.size(); ++index) {
    include(std::abs(left.sizes[index] - right.sizes[index]));
  }
  return most;
}

}  // namespace cantrip::test
