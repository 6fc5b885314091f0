#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/ramp.hpp"
#include "draw/draw_list.hpp"
#include "draw/indicator_styles.shared.h"
#include "fx/cast.hpp"
#include "schema/parameter.hpp"

namespace cantrip {

/// The `aim.` parameters: what all templates share, and then each one's own.
struct AimStyle {
  Gradient colors =
      Gradient::even({srgb(0x082c4e), srgb(0x105892), srgb(0x48aedc), srgb(0xe6faff)});
  Gradient refused_colors =
      Gradient::even({srgb(0x460508), srgb(0x88040e), srgb(0xc00a18), srgb(0xf0383c)});
  float tint = 0.95F;
  float glow = 1.9F;
  Color underlay = srgb(0x02050a, 0.55F);
  float pace = 1.0F;
  float show_time = 0.12F;
  float fade_time = 0.14F;

  ArrowStyle arrow;
  ZoneStyle zone;
  GateStyle gate;
  RingStyle ring;
  ScribeStyle scribe;
  StrokeStyle stroke;
  ReachStyle reach;
};

/// The group of the parameters that are second names for others, as `aim.band` is.
inline constexpr std::string_view alias_heading = "Other names";

inline bool is_alias(const Parameter& parameter) {
  return parameter.field->heading == alias_heading;
}

/// The parameter that an alias stands for. Any other is itself.
const Parameter& by_first_name(const Parameter& parameter, std::span<const Parameter> table);

/// Adds PREFIX.NAME for what the templates share, and PREFIX.TEMPLATE.NAME for the rest.
void add_parameters(std::vector<Parameter>& table, std::string_view prefix, AimStyle& style);

/// An ability that is being aimed. Its times are in seconds on whichever clock drives it: the
/// window uses real time, so that the indicator moves while the scene is paused.
struct Aim {
  uint ability = 0;  ///< In a scene, an index into its abilities.
  dvec3 point{0.0};  ///< Under the cursor, at any distance.
  double since_armed = 0.0;
  std::optional<double> since_released;  ///< Once it is cast or cancelled, it fades.
  std::span<const dvec2> stroke;         ///< What has been drawn of a stroke so far, as (x, z).
};

/// Where an ability would land if it were cast now.
struct AimedCast {
  const CastRules* rules = nullptr;
  dvec3 caster{0.0};
  dvec3 target{0.0};
  const Route* route = nullptr;  ///< Of a stroke that has been begun.
  bool refused = false;
  float unevenness = 0.0F;  ///< Of all the ground that an indicator may cover (core/ground.hpp).
  vec2 incline{0.0F};       ///< The gradient of a hillside between the caster and the target.
};

/// Keeps the route of the stroke that is being drawn, so that a frame in which it has not changed
/// allocates nothing.
class RouteCache {
 public:
  /// Each point is first brought within `range` of the caster.
  const Route& route(dvec2 caster, std::span<const dvec2> stroke, double range);

 private:
  dvec2 caster_{0.0};
  double range_ = 0.0;
  std::vector<dvec2> stroke_;
  std::optional<Route> route_;
};

/// It points to `rules`, and into `routes`.
AimedCast aimed_cast(const CastRules& rules, const Ground& ground, dvec3 caster, const Aim& aim,
                     RouteCache& routes);

/// Goes out from 0 to `peak`, and settles on 1 when `duration` has passed.
float snap_out(float seconds, float duration, float peak);

/// Adds the rings of the caster's reach, and the template for the ability's shape.
void draw_indicators(const AimStyle& style, const AimedCast& cast, const Aim& aim, DrawList& out);

}  // namespace cantrip
