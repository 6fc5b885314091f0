// Any layer can lay stones, and the renderer draws those of a whole frame at once:
//
//   struct Cairn { float height = 1.0F; Rock rock; };   // Its fields end with
//   rock_fields<Cairn>().
//
//   const uint look = out.add(stone_look(cairn.rock));
//   Stone stone = make_stone(stone_block, look, dice, out.local(place), rotation, half_size);
//   stone.glow = heat;
//   out.add(stone);
#pragma once

#include "core/color.hpp"
#include "core/dice.hpp"
#include "draw/stone.shared.h"
#include "schema/field.hpp"

namespace cantrip {

/// The points at its corners, and one in the middle of each face.
inline constexpr std::uint64_t stone_vertices = stone_corner_points + 6;

/// The surface of a layer's stones. stone.cpp describes each field.
struct Rock {
  Color color = srgb(0x8A7660);
  Color vein_color = srgb(0x54463C);
  float roughness = 0.85F;
  float metallic = 0.0F;
  float grain = 0.6F;
  float relief = 0.6F;
  float strata = 0.4F;
  float wear = 0.5F;
  float moss = 0.0F;
  Color moss_color = srgb(0x4A5A2C);
  float cracks = 0.3F;
  float crack_size = 0.6F;
  Color glow_color = srgb(0xFFA83C);
  float glow = 0.0F;
  float seam_glow = 0.3F;
  float crack_glow = 1.0F;
};

/// `scale` is the layer's, and sizes the grain, the beds and the wear.
StoneLook stone_look(const Rock& rock, float scale = 1.0F);

/// An untapered stone at full glow, whose seed and tone come from the dice.
Stone make_stone(uint form, uint look, Dice dice, vec3 centre, quat rotation, vec3 half_size);

/// The part of `rock_fields` that needs no template. `rock` is a member of the defaults `owner`.
Fields fields_of_rock(const void* owner, const Rock& rock);

/// The fields of a layer's member `rock`.
template <typename Layer>
Fields rock_fields() {
  Fields all = fields_of_rock(&defaults_of<Layer>(), defaults_of<Layer>().rock);
  const auto named = [&all](std::string_view name) -> Field& {
    return *std::ranges::find(all, name, &Field::name);
  };
  named("mossColor").only_if([](const Layer& layer) { return layer.rock.moss > 0.0F; });
  for (const std::string_view name : {"crackSize", "crackGlow"}) {
    named(name).only_if([](const Layer& layer) { return layer.rock.cracks > 0.0F; });
  }
  return all;
}

}  // namespace cantrip
