// Lays out the sheets that each shape of cast is aimed with. render/aim draws the patterns on them.

#include "aim/aim.hpp"
#include "draw/incline.hpp"
#include "draw/indicator.shared.h"
#include "draw/mark.shared.h"

namespace cantrip {
namespace {

/// How far above and below its origin an indicator still lands on the ground, in metres.
constexpr float drape_reach = 0.6F;

/// Room round a pattern for the dark edges of its lines, in metres.
constexpr float sheet_margin = 0.4F;

/// A halo ends at this many times its width (render/aim/ink.glsl).
constexpr float halo_reach = 4.0F;

/// A float holds this many seconds to a fine step. The patterns jump once when it wraps.
constexpr double indicator_clock_period = 3600.0;

/// The closest that a stroke's points are laid, in metres.
constexpr double stroke_spacing = 0.2;

/// What every template starts from.
struct Aiming {
  const AimStyle& style;
  const AimedCast& cast;
  float seconds = 0.0F;  ///< Since it was armed.
  Indicator sheet;       ///< Level, on the target, with +Y along the heading.
};

float aim_opacity(const AimStyle& style, const Aim& aim) {
  const float shown = progress(static_cast<float>(aim.since_armed), 0.0F, style.show_time);
  if (!aim.since_released) {
    return ease_out(shown);
  }
  const auto released = static_cast<float>(*aim.since_released);
  return ease_out(shown) * (1.0F - ease_smooth(progress(released, 0.0F, style.fade_time)));
}

vec3 aim_light(const AimStyle& style, const AimedCast& cast, float place) {
  const vec3 own = (cast.refused ? style.refused_colors : style.colors).at(place).premultiplied();
  // The ability's colour at the same peak: purer in the wash, and part white in the bright edge.
  const vec3 color = glm::max(cast.rules->color.rgb(), 0.0F);
  const vec3 pure = color - blend(0.85F, 0.3F, place) * std::min({color.r, color.g, color.b});
  const vec3 tinted =
      pure * std::max({own.r, own.g, own.b}) / std::max({pure.r, pure.g, pure.b, 1e-3F});
  const float share = cast.refused ? 0.0F : style.tint * (place < 1.0F ? 1.0F : 0.6F);
  return glm::mix(own, tinted, share) * style.glow;
}

Indicator sheet_for(const AimStyle& style, const AimedCast& cast, const Aim& aim,
                    const DrawList& out) {
  const CastRules& rules = *cast.rules;
  const vec3 way = cast.target - cast.caster;
  const quat facing = yaw_rotation(yaw_of(way));
  Indicator sheet{};
  sheet.origin = out.local(cast.target);
  sheet.depth = drape_reach + reach_over(cast.unevenness);
  sheet.across = facing * vec3(1.0F, 0.0F, 0.0F);
  sheet.along = facing * vec3(0.0F, 0.0F, 1.0F);
  sheet.opacity = aim_opacity(style, aim);
  sheet.clock = static_cast<float>(std::fmod(aim.since_armed * style.pace, indicator_clock_period));
  sheet.underlay = style.underlay.rgba;
  const auto last = static_cast<float>(std::size(sheet.glow) - 1);
  for (uint stop = 0; stop < std::size(sheet.glow); ++stop) {
    sheet.glow[stop] = vec4(aim_light(style, cast, static_cast<float>(stop) / last), 1.0F);
  }
  sheet.to_target = std::hypot(way.x, way.z);
  sheet.radius = rules.radius;
  sheet.width = rules.width;
  sheet.height = rules.height;
  sheet.lobes = static_cast<float>(rules.lobes);
  sheet.lobe_depth = rules.lobes > 0 ? rules.lobe_depth : 0.0F;
  sheet.segments = static_cast<float>(rules.segments);
  sheet.courses = static_cast<float>(rules.courses);
  sheet.range = rules.range;
  sheet.min_range = rules.min_range;
  sheet.reveal = 1.0F;
  sheet.incline = cast.incline;
  sheet.refused = cast.refused ? 1.0F : 0.0F;
  return sheet;
}

/// The same sheet at the caster's feet, reaching up or down to the target's height.
Indicator sheet_at_caster(const Aiming& aiming, const DrawList& out) {
  Indicator sheet = aiming.sheet;
  sheet.origin = out.local(aiming.cast.caster);
  sheet.depth += std::abs(aiming.sheet.origin.y - sheet.origin.y);
  return sheet;
}

void span_sheet(Indicator& sheet, vec2 low, vec2 high) {
  sheet.low = low - sheet_margin;
  sheet.high = high + sheet_margin;
}

void span_sheet(Indicator& sheet, float radius) {
  span_sheet(sheet, vec2(-radius), vec2(radius));
}

template <template <typename> typename Record, typename Style>
void add_sheet(Indicator sheet, const Style& style, float opacity, DrawList& out) {
  sheet.opacity *= opacity;
  if constexpr (std::is_same_v<Record<Style>, InAir<Style>>) {
    sheet.incline = vec2(0.0F);
  }
  out.add(Record<Style>{sheet, style});
}

void add_reach(const Aiming& aiming, DrawList& out) {
  const ReachStyle& style = aiming.style.reach;
  Indicator sheet = sheet_at_caster(aiming, out);
  const float widest = style.width * (1.0F + style.focus) + style.near_width;
  span_sheet(sheet, std::max(sheet.range, sheet.min_range) + widest);
  add_sheet<OnGround>(sheet, style, style.opacity, out);
}

void add_arrow(const Aiming& aiming, DrawList& out) {
  const ArrowStyle& style = aiming.style.arrow;
  Indicator sheet = sheet_at_caster(aiming, out);
  sheet.reveal = ease_out(progress(aiming.seconds, 0.0F, style.sweep_time));
  const float fringe = style.rounding + style.outline + halo_reach * style.halo_width;
  const float feet = style.feet_radius + 2.0F * style.feet_width;
  const float rosette = 2.0F * style.rosette_radius + style.cap_width;
  const float aside = std::max({0.5F * std::max(style.head_width, style.shaft_width) + fringe, feet,
                                rosette + style.cap_length});
  const float behind = std::max({feet, fringe, std::min(sheet.to_target, aside)});
  span_sheet(sheet, {-aside, -behind},
             {aside, sheet.to_target + std::max({rosette, fringe, feet})});
  add_sheet<OnGround>(sheet, style, style.opacity, out);
}

void add_zone(const Aiming& aiming, DrawList& out) {
  const ZoneStyle& style = aiming.style.zone;
  Indicator sheet = aiming.sheet;
  sheet.radius *= snap_out(aiming.seconds, style.snap_time, style.snap);
  span_sheet(sheet, sheet.radius + style.boundary + halo_reach * style.halo_width);
  add_sheet<OnGround>(sheet, style, style.opacity, out);
}

void add_gate(const Aiming& aiming, DrawList& out) {
  const GateStyle& style = aiming.style.gate;
  const float half_width = 0.5F * aiming.sheet.width;

  Indicator threshold = aiming.sheet;
  threshold.reveal = ease_out(progress(aiming.seconds, 0.0F, style.open_time));
  const vec2 half_size{half_width + style.pad_width,
                       std::max(0.5F * style.slot_depth + style.approach, 0.5F * style.pad_depth)};
  span_sheet(threshold, -half_size, half_size);
  add_sheet<OnGround>(threshold, style, style.opacity, out);

  Indicator ghost = aiming.sheet;
  ghost.along = up_axis;
  ghost.depth = 0.5F * style.ghost_depth;
  ghost.reveal = ease_out(progress(aiming.seconds, 0.0F, style.draw_time), 2.0F);
  const float outside = half_width + 1.5F * style.ghost_band + style.ghost_line;
  span_sheet(ghost, {-outside, 0.0F}, {outside, ghost.height + outside});
  add_sheet<InAir>(ghost, style, style.ghost_opacity, out);
}

/// The angle of a ring's ghost from the ground: it swings past upright, and settles.
float ghost_tilt(const RingStyle& style, float seconds) {
  const float done = progress(seconds, style.tip_delay, style.tip_time);
  // Easing the time as well makes it leave the ground slowly, as something heavy would.
  return 0.5F * pi * snap_out(done * std::sqrt(done), 1.0F, style.tip_overshoot);
}

void add_ring(const Aiming& aiming, DrawList& out) {
  const RingStyle& style = aiming.style.ring;
  Indicator sigil = aiming.sheet;
  sigil.radius *= snap_out(aiming.seconds, style.snap_time, style.snap);
  const float crest = sigil.radius * (1.0F + std::abs(sigil.lobe_depth));
  Indicator ghost = sigil;
  span_sheet(sigil, crest + std::max({style.tick_gap + style.tick_length, style.contour,
                                      halo_reach * style.halo_width}));
  add_sheet<OnGround>(sigil, style, style.opacity, out);

  // Its centre rises just as fast as keeps its foot out of the ground.
  constexpr float lying_height = 0.1F;
  const float tilt = ghost_tilt(style, aiming.seconds);
  const float risen = std::sin(std::min(tilt, 0.5F * pi));
  ghost.depth = 0.5F * style.ghost_depth;
  ghost.origin.y +=
      blend(lying_height + ghost.depth, aiming.cast.rules->hover + ghost.radius, risen);
  ghost.along = ghost.along * std::cos(tilt) + up_axis * std::sin(tilt);
  const quat lying = (Incline{aiming.cast.incline} * (1.0F - risen)).tipped(no_rotation);
  ghost.along = lying * ghost.along;
  ghost.across = lying * ghost.across;
  span_sheet(ghost, crest + style.ghost_band + style.ghost_line + style.stud_size);
  add_sheet<InAir>(ghost, style, style.ghost_opacity, out);
}

void add_scribe(const Aiming& aiming, DrawList& out) {
  const ScribeStyle& style = aiming.style.scribe;
  Indicator circle = aiming.sheet;
  circle.origin.y += aiming.cast.rules->hover + circle.radius;
  circle.along = up_axis;
  circle.depth = 0.0F;
  circle.reveal = ease_smooth(progress(aiming.seconds, 0.0F, style.draw_time));
  const float halo = halo_reach * std::max(style.halo_width, style.spark_size);
  span_sheet(circle, circle.radius + std::max({style.dash_gap + 2.5F * style.dash_length, halo,
                                               style.line_width, style.tail_width}));
  add_sheet<InAir>(circle, style, style.opacity, out);
}

/// In metres along the world's x and z from the caster.
StrokePath path_for(const Aiming& aiming) {
  const dvec2 caster(aiming.cast.caster.x, aiming.cast.caster.z);
  const Route* route = aiming.cast.route;
  StrokePath path{};
  if (route == nullptr) {
    path.tip = dvec2(aiming.cast.target.x, aiming.cast.target.z) - caster;
    path.start = path.tip;
    path.lead = glm::length(path.tip);
    path.points[1] = vec4(path.tip, path.lead, 0.0F);
    path.count = 2;
    return path;
  }
  path.start = route->point_at(route->lead()) - caster;
  path.tip = route->point_at(route->length()) - caster;
  path.lead = static_cast<float>(route->lead());
  path.drawn = static_cast<float>(route->length() - route->lead());
  path.head_length = std::min(aiming.style.stroke.head_length, 0.5F * path.drawn);

  // The ribbon ends inside the head. Points keep their places as it grows, so it does not shiver.
  const double neck = route->length() - 0.65 * path.head_length;
  const double doublings =
      std::log2(std::max(neck / stroke_spacing / (max_stroke_points - 1), 1.0));
  const double step = stroke_spacing * std::exp2(std::ceil(doublings));
  path.count = std::min(static_cast<uint>(std::ceil(neck / step)) + 1, max_stroke_points);
  for (uint index = 0; index < path.count; ++index) {
    const double metres = std::min(index * step, neck);
    path.points[index] = vec4(route->point_at(metres) - caster, metres, 0.0F);
  }
  return path;
}

void add_stroke(const Aiming& aiming, DrawList& out) {
  const StrokeStyle& style = aiming.style.stroke;
  const StrokePath path = path_for(aiming);
  Indicator sheet = sheet_at_caster(aiming, out);
  sheet.across = {1.0F, 0.0F, 0.0F};
  sheet.along = {0.0F, 0.0F, 1.0F};
  sheet.radius = style.brush_radius * snap_out(aiming.seconds, style.snap_time, style.snap);

  vec2 low = path.tip;
  vec2 high = path.tip;
  for (const vec4 point : std::span(path.points, path.count)) {
    low = glm::min(low, vec2(point));
    high = glm::max(high, vec2(point));
  }
  const float ribbon =
      0.5F * std::max(style.width, style.head_width) + halo_reach * style.halo_width;
  const float fringe = std::max(ribbon, 2.0F * sheet.radius);
  span_sheet(sheet, low - fringe, high + fringe);
  add_sheet<OnGround>(sheet, style, style.opacity, out);
  out.add(path);
}

}  // namespace

void draw_indicators(const AimStyle& style, const AimedCast& cast, const Aim& aim, DrawList& out) {
  const Aiming aiming{style, cast, static_cast<float>(aim.since_armed),
                      sheet_for(style, cast, aim, out)};
  if (aiming.sheet.opacity <= 0.0F || cast.rules->shape == CastShape::self) {
    return;
  }
  add_reach(aiming, out);
  switch (cast.rules->shape) {
    case CastShape::line:
      return add_arrow(aiming, out);
    case CastShape::zone:
      return add_zone(aiming, out);
    case CastShape::gate:
      return add_gate(aiming, out);
    case CastShape::ring:
      return add_ring(aiming, out);
    case CastShape::scribe:
      return add_scribe(aiming, out);
    case CastShape::stroke:
      return add_stroke(aiming, out);
    case CastShape::self:
      break;
  }
}

}  // namespace cantrip
