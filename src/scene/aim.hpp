#pragma once

#include <optional>
#include <span>

#include "core/ramp.hpp"
#include "draw/draw_list.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// The `aim.` parameters.
struct AimStyle {
  Gradient colors =
      Gradient::even({srgb(0x0b3a66), srgb(0x1c86d8), srgb(0x62d2ff), srgb(0xe6faff)});
  Gradient refused_colors =
      Gradient::even({srgb(0x55090c), srgb(0xc2161c), srgb(0xff4a40), srgb(0xffd9d0)});
  float tint = 0.95F;
  float glow = 1.7F;
  Color underlay = srgb(0x02050a, 0.55F);
  float band = 0.34F;
  float bias = 0.35F;
  float flow = 0.45F;
  float snap = 1.18F;
  float snap_time = 0.34F;
  float fade_time = 0.14F;
  float reach_width = 0.1F;
  float reach_opacity = 0.75F;
};

Fields fields(Tag<AimStyle>);

/// An ability that is being aimed. Its times are in seconds on whichever clock drives it: the
/// window uses real time, so that the indicator moves while the scene is paused.
struct Aim {
  uint ability = 0;  ///< An index into Scene::abilities().
  dvec3 point{0.0};  ///< Under the cursor, at any distance.
  double since_armed = 0.0;
  std::optional<double> since_released;  ///< Once it is cast or cancelled, it fades.
  std::span<const dvec2> stroke;         ///< What has been drawn of a stroke so far, as (x, z).
};

/// Where a zone would land, and what the caster can reach.
struct AimedZone {
  dvec3 caster{0.0};
  dvec3 centre{0.0};
  float radius = 1.0F;
  float range = 1.0F;
  Color color;  ///< The ability's own.
  bool refused = false;
};

/// The share of its radius that a zone has: out from 0 to `style.snap`, and back to 1.
float snap_scale(const AimStyle& style, double since_armed);

/// Adds the zone and the ring of the caster's reach.
void draw_zone(const AimStyle& style, const AimedZone& zone, const Aim& aim, DrawList& out);

}  // namespace cantrip
