#include "scene/aim.hpp"

#include "draw/mark.shared.h"

namespace cantrip {
namespace {

/// The share of the snap that is spent on the way out.
constexpr float snap_peak = 0.45F;

/// How far above and below its centre an indicator still lands, in metres.
constexpr float indicator_reach = 0.6F;

/// The size of the pattern inside a zone, in metres.
constexpr float indicator_detail = 0.6F;

/// The mark's patterns repeat within this many cycles, and a float holds it to a fine step.
constexpr double phase_period = 1000.0;

float aim_opacity(const AimStyle& style, const Aim& aim) {
  const auto armed = static_cast<float>(aim.since_armed);
  const float shown = progress(armed, 0.0F, style.snap_time * snap_peak);
  if (!aim.since_released) {
    return ease_out(shown);
  }
  const auto released = static_cast<float>(*aim.since_released);
  return ease_out(shown) * (1.0F - ease_smooth(progress(released, 0.0F, style.fade_time)));
}

/// What the zone and the reach ring have in common.
Mark indicator_mark(const AimStyle& style, const AimedZone& zone, const Aim& aim) {
  const float yaw = yaw_of(zone.centre - zone.caster);
  Mark mark{};
  mark.heading = {std::sin(yaw), std::cos(yaw)};
  mark.reach = indicator_reach;
  mark.stain = style.underlay.rgba;
  mark.detail = indicator_detail;
  mark.spread = 1.0F;
  mark.heat = 1.0F;
  mark.opacity = aim_opacity(style, aim);
  mark.phase = static_cast<float>(std::fmod(aim.since_armed * style.flow, phase_period));

  const Gradient& colors = zone.refused ? style.refused_colors : style.colors;
  const auto last = static_cast<float>(std::size(mark.glow) - 1);
  for (uint stop = 0; stop < std::size(mark.glow); ++stop) {
    const float place = static_cast<float>(stop) / last;
    const vec3 own = colors.at(place).premultiplied();
    // The ability's colour at the same peak, with half as much of it in the bright edge.
    const vec3 tinted = zone.color.rgb() * std::max({own.r, own.g, own.b});
    const float share = zone.refused ? 0.0F : style.tint * (place < 1.0F ? 1.0F : 0.5F);
    const vec3 light = glm::mix(own, tinted, share);
    mark.glow[stop] = vec4(light * style.glow, 1.0F);
  }
  return mark;
}

}  // namespace

Fields fields(Tag<AimStyle>) {
  using S = AimStyle;
  return {
      field(&S::colors, "colors", "From the dim wash inside to the bright edge").group("Colour"),
      field(&S::refused_colors, "refusedColors", "The same, inside the minimum range"),
      field(&S::tint, "tint", "How far those colours give way to the ability's own").range(0, 1),
      field(&S::glow, "glow", "Brightness of the indicator").range(0, 100).slider(0, 4),
      field(&S::underlay, "underlay", "Dark paint under the light, which shows on a pale floor"),
      field(&S::band, "band", "Width of the zone's boundary")
          .metres(0.01, 5)
          .slider(0.05, 1)
          .group("Zone"),
      field(&S::bias, "bias", "Share of the boundary that lies outside the radius").range(0, 1),
      field(&S::flow, "flow", "Pace of the pattern inside")
          .range(-20, 20)
          .unit("1/s")
          .slider(-2, 2),
      field(&S::snap, "snap", "Share of its radius that the zone springs out to when armed")
          .range(1, 3)
          .slider(1, 1.6),
      field(&S::snap_time, "snapTime", "Time to spring out and settle").seconds(0, 5).slider(0, 1),
      field(&S::fade_time, "fadeTime", "Time to fade after a cast or a cancel")
          .seconds(0, 5)
          .slider(0, 1),
      field(&S::reach_width, "reachWidth", "Width of the ring at the ability's range")
          .metres(0.005, 2)
          .slider(0.01, 0.3)
          .group("Reach"),
      field(&S::reach_opacity, "reachOpacity", "Strength of that ring").range(0, 1),
  };
}

float snap_scale(const AimStyle& style, double since_armed) {
  const float done = progress(static_cast<float>(since_armed), 0.0F, style.snap_time);
  if (done < snap_peak) {
    return style.snap * ease_out(done / snap_peak);
  }
  return blend(style.snap, 1.0F, ease_smooth(progress(done, snap_peak, 1.0F - snap_peak)));
}

void draw_zone(const AimStyle& style, const AimedZone& zone, const Aim& aim, DrawList& out) {
  const Mark common = indicator_mark(style, zone, aim);
  if (common.opacity <= 0.0F) {
    return;
  }

  Mark ring = common;
  ring.style = mark_reach;
  ring.centre = out.local(zone.caster);
  ring.radius = zone.range;
  ring.width = style.reach_width;
  ring.opacity *= style.reach_opacity;
  out.add(ring);

  Mark footprint = common;
  footprint.style = mark_zone;
  footprint.centre = out.local(zone.centre);
  footprint.radius = zone.radius * snap_scale(style, aim.since_armed);
  footprint.width = style.band;
  footprint.bias = style.bias;
  out.add(footprint);
}

}  // namespace cantrip
