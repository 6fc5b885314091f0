#include "layers/particles/records.hpp"

#include "core/directions.hpp"
#include "core/phase.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(ParticleEmitter) % sizeof(vec4) == 0);
static_assert(sizeof(ParticleEmitter) * emitters_per_dispatch <= 65536);
static_assert(Curve::max_stops == 8, "RampTiming holds two rows of four");

/// +Z, tipped as the axis is tipped from +Y.
vec3 forward_for(vec3 axis) {
  const vec3 ahead{0.0F, 0.0F, 1.0F};
  return axis.y < -0.9999F || axis == up_axis ? ahead : quat(up_axis, axis) * ahead;
}

/// The inner and the outer radius.
Range radii_of(const Particles& layer) {
  const float half_width = 0.5F * layer.thickness;
  switch (layer.emitter) {
    case EmitterShape::point:
      return {};
    case EmitterShape::cone:
      return {0.0F, layer.radius};
    case EmitterShape::ring:
      return {std::max(layer.radius - half_width, 0.0F), layer.radius + half_width};
    case EmitterShape::line:
      return {0.0F, half_width};
    case EmitterShape::mesh:
      return {0.0F, layer.emitter_size};
    case EmitterShape::body:
      return {0.0F, 1.0F};
    default:
      return {std::min(layer.inner_radius, layer.radius), layer.radius};
  }
}

vec2 ends_of(Range range) {
  return {range.min, range.max};
}

Appearance appearance_of(const Particles& layer, float scale) {
  using enum ParticleShape;
  constexpr float flame_updraft = 5.0F;  // In metres a second.

  const ParticleShape shape = shape_of(layer);
  const bool glows = layer.blend != Blending::alpha;
  return {
      .shape = static_cast<uint>(shape),
      .lit = layer.lit ? 1U : 0U,
      .cover = cover_of(layer.blend, layer.cover),
      .intensity = layer.intensity,
      .core = glows ? layer.core : 1.0F,
      .edge_lag = glows ? layer.edge_lag : 0.0F,
      .variation = layer.variation,
      .flicker = layer.flicker,
      .spin = glm::radians(ends_of(layer.spin)),
      .tumble = shape == leaf || shape == chip || shape == mesh ? tau * layer.tumble : 0.0F,
      .stretch = layer.stretch,
      .aspect = layer.aspect,
      .churn = shape == smoke || shape == flame ? layer.churn : 0.0F,
      .churn_speed = layer.churn_speed,
      .softness = layer.softness,
      .fade_in = layer.fade_in,
      .fade_out = layer.fade_out,
      .flicker_speed = layer.flicker_speed,
      .emissive_intensity = layer.emissive_intensity,
      .angle = glm::radians(ends_of(layer.angle)),
      .updraft = flame_updraft * scale,
      .swell = swells(layer) ? layer.swell : 0.0F,
  };
}

/// Stops that a ramp does not have keep a slope of 0, and so a weight of 0.
template <typename Value>
RampTiming timing_of(const Ramp<Value>& ramp) {
  constexpr float shortest_span = 1e-5F;
  const auto stops = ramp.stops();
  RampTiming timing{};
  for (int stop = 1; stop < std::ssize(stops); ++stop) {
    const float start = stops[stop - 1].at;
    timing.starts[stop / 4][stop % 4] = start;
    timing.slopes[stop / 4][stop % 4] = 1.0F / std::max(stops[stop].at - start, shortest_span);
  }
  return timing;
}

}  // namespace

PackedCurve packed(const Curve& curve) {
  PackedCurve result{.timing = timing_of(curve)};
  for (int stop = 0; stop < std::ssize(curve.stops()); ++stop) {
    result.values[stop / 4][stop % 4] = curve.stops()[stop].value;
  }
  return result;
}

PackedGradient packed(const Gradient& gradient) {
  PackedGradient result{.timing = timing_of(gradient)};
  for (uint stop = 0; stop < gradient.count; ++stop) {
    result.values[stop] = gradient.stops()[stop].value.rgba;
  }
  return result;
}

uint figure_of(EmitterShape shape) {
  switch (shape) {
    case EmitterShape::sphere:
      return figure_sphere;
    case EmitterShape::cone:
      return figure_cone;
    case EmitterShape::line:
      return figure_line;
    case EmitterShape::mesh:
    case EmitterShape::body:
      return figure_surface;
    default:
      return figure_disc;
  }
}

Forces forces_of(const Particles& layer, Dice dice, double age) {
  const double cycles = age * layer.turbulence_speed;
  return {
      .gravity = layer.gravity,
      .drag = layer.drag,
      .swirl = glm::radians(layer.swirl),
      .pull = layer.pull,
      .widening = layer.widening,
      .bounces = bounces(layer) ? 1U : 0U,
      .restitution = layer.restitution,
      .friction = layer.friction,
      .turbulence = layer.turbulence,
      .eddy_scale = pi / layer.turbulence_size,
      .eddy_rate = tau * layer.turbulence_speed,
      .eddy_phase = angle_of(cycles),
      .eddy_offset = 30.0F * vec2(dice.roll(0), dice.roll(1)),
  };
}

EmitterSource source_of(const Particles& layer, const Placement& anchor, const Ground& ground,
                        dvec3 local_origin) {
  const vec3 direction = unit_or_up(layer.direction);
  const vec3 own_axis = layer.emitter == EmitterShape::body ? up_axis : unit_or_up(layer.axis);
  const vec3 axis = layer.emitter == EmitterShape::cone ? direction : own_axis;
  const Range radii = radii_of(layer);
  const GroundPoint below = layer.bounce || layer.beat_count > 0 ? ground.under(anchor.position)
                                                                 : GroundPoint{anchor.position};
  return {
      .origin = vec3(anchor.position - local_origin),
      .radius = radii.max,
      .axis = anchor.rotation * axis,
      .inner_radius = radii.min,
      .forward = anchor.rotation * forward_for(axis),
      .line_length = layer.length,
      .direction = anchor.rotation * direction,
      .spread = glm::radians(layer.spread),
      .ground_normal = below.normal,
      .clearance = glm::dot(below.normal, vec3(anchor.position - below.position)),
      .speed = ends_of(layer.speed),
      .outward = ends_of(layer.outward),
      .size = ends_of(layer.size),
      .height = layer.emitter == EmitterShape::point ? 0.0F : layer.height,
      .size_bias = layer.size_bias,
      .arc = goes_round(layer) ? glm::radians(vec2(layer.arc_start, layer.arc)) : vec2(0.0F, tau),
      .tangent = goes_round(layer) ? ends_of(layer.tangent) : vec2(0.0F),
  };
}

ParticleEmitter emitter_of(const Particles& layer, Dice dice, double age, float scale) {
  return {
      .figure = figure_of(layer.emitter),
      .swirl_jitter = layer.swirl_jitter,
      .detail = whole_detail,
      .extras = no_extras,
      .forces = forces_of(layer, dice, age),
      .appearance = appearance_of(layer, scale),
      .size_curve = packed(layer.size_curve),
      .erosion = packed(layer.erosion),
      .gradient = packed(layer.gradient),
      .emissive = packed(layer.emissive),
  };
}

}  // namespace cantrip
