#include "assets/figure/skeleton.hpp"

namespace cantrip::figure {
namespace {

void add_trunk(Skeleton& rig) {
  rig.joints = {
      {"root", no_index, {0.0F, 0.0F, 0.0F}},     {"hips", bone::root, {0.0F, 1.0F, 0.0F}},
      {"spine", bone::hips, {0.0F, 1.12F, 0.0F}}, {"chest", bone::spine, {0.0F, 1.28F, 0.0F}},
      {"neck", bone::chest, {0.0F, 1.52F, 0.0F}}, {"head", bone::neck, {0.0F, 1.6F, 0.01F}},
  };
}

/// In the order of Limb.
void add_limbs(Skeleton& rig, Side side) {
  const auto add = [&](const std::string& name, int parent, vec3 left) {
    rig.joints.push_back({name + (side == Side::left ? ".l" : ".r"), parent, on_side(side, left)});
    return rig.size() - 1;
  };
  const int shoulder = add("shoulder", bone::chest, {0.05F, 1.46F, 0.0F});
  add("mantle", shoulder, {0.2F, 1.44F, 0.0F});
  const int upper_arm = add("upper_arm", shoulder, {0.2F, 1.44F, 0.0F});
  const int forearm = add("forearm", upper_arm, {0.31F, 1.16F, 0.0F});
  // The palm faces the body, with the thumb up.
  const int hand = add("hand", forearm, {0.31F, 1.16F, 0.265F});
  add("handslot", hand, {0.26F, 1.16F, 0.345F});
  add("thumb", hand, {0.304F, 1.18F, 0.29F});
  const int fingers = add("fingers", hand, {0.31F, 1.16F, 0.36F});
  add("fingertips", fingers, {0.31F, 1.16F, 0.404F});

  const int thigh = add("thigh", bone::hips, {0.095F, 0.96F, 0.0F});
  const int shin = add("shin", thigh, {0.095F, 0.52F, 0.0F});
  add("foot", shin, {0.095F, -heel_from_ankle.y, 0.0F});
}

/// Names the bones `stem`_1`suffix`, `stem`_2`suffix` and so on, from the top.
Chain add_chain(Skeleton& rig, const std::string& stem, const std::string& suffix, int parent,
                std::vector<vec3> points) {
  Chain chain{parent, rig.size(), std::move(points)};
  for (int link = 0; link < chain.links(); ++link) {
    std::string name = stem + "_";
    name += std::to_string(link + 1) + suffix;
    rig.joints.push_back({name, link == 0 ? parent : rig.size() - 1, chain.points[link]});
  }
  return chain;
}

std::vector<vec3> mirrored(std::vector<vec3> points) {
  for (vec3& point : points) {
    point = on_side(Side::right, point);
  }
  return points;
}

void add_cloak_chains(Skeleton& rig) {
  // Each has a point at the shoulder blades, the waist, the knees and the hem.
  const std::vector<vec3> edge{
      {0.23F, 1.38F, -0.08F}, {0.28F, 1.02F, -0.08F}, {0.37F, 0.58F, -0.02F}, {0.46F, 0.1F, 0.08F}};
  const std::vector<vec3> flank{
      {0.13F, 1.38F, -0.13F}, {0.17F, 1.02F, -0.17F}, {0.25F, 0.58F, -0.22F}, {0.36F, 0.1F, -0.3F}};
  const std::vector<vec3> back{
      {0.0F, 1.38F, -0.15F}, {0.0F, 1.02F, -0.2F}, {0.0F, 0.58F, -0.3F}, {0.0F, 0.08F, -0.47F}};
  rig.cloak = {
      add_chain(rig, "cloak_edge", ".l", bone::chest, edge),
      add_chain(rig, "cloak_flank", ".l", bone::chest, flank),
      add_chain(rig, "cloak_back", "", bone::chest, back),
      add_chain(rig, "cloak_flank", ".r", bone::chest, mirrored(flank)),
      add_chain(rig, "cloak_edge", ".r", bone::chest, mirrored(edge)),
  };
}

void add_skirt_chains(Skeleton& rig) {
  constexpr std::array panels{"a", "b", "c", "d", "e", "f", "g", "h"};
  // Half the width, the height, and half the depth: at the hips, the knees and the hem.
  constexpr std::array<vec3, 3> levels{
      {{0.17F, 0.98F, 0.125F}, {0.235F, 0.55F, 0.195F}, {0.28F, 0.14F, 0.25F}}};
  for (const char* panel : panels) {
    const float angle = tau * static_cast<float>(rig.skirt.size()) / panels.size();
    std::vector<vec3> points(levels.begin(), levels.end());
    for (vec3& point : points) {
      point *= around(angle) + up_axis;
    }
    rig.skirt.push_back(add_chain(rig, std::string("skirt_") + panel, "", bone::hips, points));
  }
}

Skeleton make_skeleton() {
  Skeleton rig;
  add_trunk(rig);
  for (const Side side : sides) {
    add_limbs(rig, side);
  }
  add_cloak_chains(rig);
  add_skirt_chains(rig);

  const std::vector<vec3> sleeve{{0.31F, 1.13F, 0.15F}, {0.31F, 0.87F, 0.15F}};
  rig.sleeves = {
      add_chain(rig, "sleeve", ".l", bone::of(Limb::forearm, Side::left), sleeve),
      add_chain(rig, "sleeve", ".r", bone::of(Limb::forearm, Side::right), mirrored(sleeve)),
  };
  rig.hood = add_chain(rig, "hood", "", bone::head,
                       {{0.0F, 1.69F, -0.17F}, {0.0F, 1.56F, -0.22F}, {0.0F, 1.4F, -0.245F}});
  return rig;
}

}  // namespace

const Skeleton& skeleton() {
  static const Skeleton rig = make_skeleton();
  return rig;
}

}  // namespace cantrip::figure
