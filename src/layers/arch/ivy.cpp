#include "layers/arch/ivy.hpp"

#include "layers/arch/slots.hpp"

namespace cantrip {
namespace {

enum IvyRoll : uint {
  roll_root,
  roll_length,
  roll_wind,
  roll_leaf,
  roll_stray,
  roll_fold,
  roll_nod,
  roll_sap
};

constexpr int leaves_on_vine = 16;
constexpr int lengths_of_stem = 4;
constexpr uint ivy_part = 0x1717;

/// Where a vine starts, as a place along the contour, and how far it runs. A hanging one runs down.
struct Habit {
  float root = 0.0F;
  float run = 0.0F;
  float side = 1.0F;
  float face = -1.0F;
  bool hangs = false;
};

/// In the order that they are planted, so that a few make a lopsided gate and more fill it in.
constexpr std::array<Habit, most_vines> habits{
    {{.root = 0.1F, .run = 0.3F},
     {.root = 0.55F, .run = 0.2F},
     {.root = 0.82F, .run = 0.3F, .hangs = true},
     {.root = 0.7F, .run = 0.18F, .side = -1.0F},
     {.root = 0.1F, .run = 0.18F, .side = -1.0F},
     {.root = 0.72F, .run = 0.36F, .hangs = true},
     {.root = 0.78F, .run = 0.24F, .side = -1.0F, .hangs = true},
     {.root = 0.7F, .run = 0.18F},
     {.root = 0.1F, .run = 0.3F, .face = 1.0F},
     {.root = 0.65F, .run = 0.2F, .side = -1.0F, .face = 1.0F},
     {.root = 0.8F, .run = 0.3F, .side = -1.0F, .face = 1.0F, .hangs = true},
     {.root = 0.26F, .run = 0.18F, .side = -1.0F}}};

/// The point of the +X side at a place along the contour, `outside` metres into the wall.
vec2 wall_point(const Arch& arch, float place, float outside) {
  const float climbed = progress(place, 0.0F, springing);
  const float angle = 0.5F * pi * (1.0F - progress(place, springing, 1.0F - springing));
  return from_crown(angle) * (0.5F * arch.span + outside) + vec2(0.0F, climbed * arch.jamb_height);
}

StoneLook leaf_look(const Arch& arch, float scale) {
  return stone_look({.color = arch.leaf_color,
                     .vein_color = {arch.leaf_color.rgba * 0.6F},
                     .roughness = 0.6F,
                     .relief = 0.2F,
                     .strata = 0.0F,
                     .wear = 0.8F,
                     .cracks = 0.0F,
                     .glow_color = arch.rock.glow_color,
                     .glow = arch.rock.glow,
                     .seam_glow = 0.0F},
                    scale);
}

/// One runner. Places along it go from its root at 0 to its tip at 1.
class Vine {
 public:
  Vine(const Arch& arch, const LayerFrame& frame, int index, float grown, uint look)
      : arch_(arch),
        frame_(frame),
        habit_(habits[index]),
        dice_(frame.dice(ivy_part).of(index)),
        reached_((grown - 0.4F * habit_.root) / 0.4F),
        look_(look) {}

  void draw_stem(int index, DrawList& out) const {
    const float from = static_cast<float>(index) / lengths_of_stem;
    const float to = std::min(from + 1.0F / lengths_of_stem, reached_);
    if (to <= from) {
      return;
    }
    const vec3 start = stem_point(from);
    const vec3 way = stem_point(to) - start;
    const float girth = 0.06F * arch_.leaf_size * (1.0F - 0.6F * from);
    const quat turn = glm::angleAxis(-std::atan2(way.x, way.y), vec3(0.0F, 0.0F, 1.0F));
    Stone stem =
        piece(dice_, start + 0.5F * way, turn, {girth, 0.5F * glm::length(way), girth}, out);
    stem.tone = 0.25F;
    out.add(stem);
  }

  /// Leaves droop to either side of the stem by turns, and stand off the wall at their tips.
  void draw_leaf(int index, DrawList& out) const {
    constexpr double breeze = 0.5;
    const Dice dice = dice_.of(index);
    const float along = static_cast<float>(index) / (leaves_on_vine - 1);
    const float unfurled = ease_out(progress(reached_, along, 0.6F), 2.0F);
    const float size = arch_.leaf_size * unfurled * (1.0F - 0.5F * along * along) *
                       dice.between(roll_leaf, 0.65F, 1.25F);
    if (size <= 0.0F) {
      return;
    }
    const float stir = 0.18F * wander(dice, frame_.age * breeze);
    const float splay = (index % 2 == 0 ? 1.0F : -1.0F) * dice.between(roll_stray, 0.3F, 1.4F);
    const float nod = 0.5F * pi - habit_.face * dice.between(roll_nod, 0.15F, 0.7F);
    const quat turn = glm::angleAxis(splay + stir, vec3(0.0F, 0.0F, 1.0F)) *
                      yaw_rotation(0.5F * dice.signed_roll(roll_fold)) *
                      glm::angleAxis(nod, vec3(1.0F, 0.0F, 0.0F));
    const vec3 centre = stem_point(along) + turn * vec3(0.0F, 0.0F, 0.6F * size);

    // An octagon that narrows to one end has the outline of a spade.
    Stone leaf = piece(dice, centre, turn, size * vec3(0.27F, 0.015F, 0.5F), out);
    leaf.wedge = -0.95F;
    leaf.tone *= leaf.tone;
    leaf.spill = vec3(0.0F, 0.0F, arch_.leaf_glow * dice.roll(roll_sap));
    out.add(leaf);
  }

 private:
  vec3 stem_point(float along) const {
    const float place = habit_.root + 0.03F * dice_.signed_roll(roll_root);
    const float run = habit_.run * dice_.between(roll_length, 0.85F, 1.15F) * along;
    const float wind = std::sin(4.0F * along + tau * dice_.roll(roll_wind));
    const vec2 fallen(0.2F * arch_.leaf_size * wind,
                      -run * (arch_.jamb_height + 0.5F * arch_.span));
    const vec2 point =
        habit_.hangs ? wall_point(arch_, place, 0.4F * arch_.thickness) + fallen
                     : wall_point(arch_, place + run, wall_width(arch_) * (0.56F + 0.24F * wind));
    return {habit_.side * point.x, point.y, habit_.face * 0.54F * arch_.depth};
  }

  Stone piece(Dice dice, vec3 centre, quat turn, vec3 half_size, const DrawList& list) const {
    return make_stone(stone_crystal, look_, dice, list.local(frame_.anchor.to_world(centre)),
                      frame_.anchor.rotation * turn, half_size);
  }

  const Arch& arch_;
  const LayerFrame& frame_;
  Habit habit_;
  Dice dice_;
  float reached_;  ///< How far along it has grown. Its last leaf needs this to pass 1.
  uint look_;
};

}  // namespace

int ivy_pieces(const Arch& arch) {
  return arch.vines * (lengths_of_stem + leaves_on_vine);
}

void draw_ivy(const Arch& arch, const LayerFrame& frame, float grown, DrawList& out) {
  if (grown <= 0.0F || arch.vines == 0) {
    return;
  }
  const uint look = out.add(leaf_look(arch, frame.scale));
  for (int index = 0; index < arch.vines; ++index) {
    const Vine vine(arch, frame, index, grown, look);
    for (int length = 0; length < lengths_of_stem; ++length) {
      vine.draw_stem(length, out);
    }
    for (int leaf = 0; leaf < leaves_on_vine; ++leaf) {
      vine.draw_leaf(leaf, out);
    }
  }
}

}  // namespace cantrip
