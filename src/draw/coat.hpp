#pragma once

#include "draw/coat.shared.h"
#include "draw/draw_list.hpp"
#include "draw/effect_material.hpp"

namespace cantrip {

/// How a material lies on whatever wears it.
struct CoatFit {
  float cover = 0.0F;      ///< How much it hides of what is behind: 0 only adds light.
  float softness = 0.0F;   ///< It fades over this many metres in front of an opaque surface.
  bool is_lit = false;     ///< Its colour is a surface's, and not a light's.
  bool is_solid = false;   ///< It has true normals, and a rim even where its texture is clear.
  bool repeats_u = false;  ///< Its texture wraps on that axis, even if it is not tiled.
  bool repeats_v = false;
  float frame = 0.0F;              ///< Added to each primitive's own.
  dvec2 shift{0.0};                ///< Added to its uv before they are tiled.
  const Sheet* texture = nullptr;  ///< For a material that names none.
};

/// An effect material at one moment, ready to draw. Primitives name it by its index in the list.
struct Coat {
  const Sheet* texture = nullptr;
  const Sheet* noise = nullptr;
  const Sheet* mask = nullptr;
  vec4 texture_map{0.0F};  ///< A uv is multiplied by xy, and zw is added.
  vec4 noise_map{0.0F};
  vec4 edge{0.0F};  ///< Light, and width.
  vec4 rim{0.0F};   ///< Light, and power.
  float noise_amount = 0.0F;
  float warp = 0.0F;
  float dissolve = 0.0F;
  float dissolve_softness = 0.0F;
  float rim_contact = 0.0F;
  float fresnel = 0.0F;
  float refraction = 0.0F;
  float cover = 0.0F;
  float softness = 0.0F;
  float frame = 0.0F;
  uint flags = 0;  ///< Those of draw/coat_flags.shared.h.
  Gradient color_map;
};

/// A sheet that may be drawn soon. The renderer makes ready for it, so that no cast has to wait.
struct ExpectedSheet {
  const Sheet* sheet = nullptr;
};

/// Adds a material as it is at an age, in seconds, and returns its index.
uint add_coat(DrawList& list, const EffectMaterial& material, double age, const CoatFit& fit);

/// Joins the last `columns` by `rows` vertices of a list, which were added row by row.
void add_coat_grid(DrawList& list, uint coat, uint columns, uint rows, float seed = 0.0F);

}  // namespace cantrip
