#include "aim/aim.hpp"

#include <fmt/core.h>

#include "aim/aim_fields.hpp"
#include "aim/targeting.hpp"
#include "core/level.hpp"
#include "draw/incline.hpp"

namespace cantrip {
namespace {

/// The share of a snap that is spent on the way out.
constexpr float snap_peak = 0.45F;

struct AimAlias {
  std::string_view name;
  std::string_view stands_for;
};

/// Presets and takes may call these parameters by their short names.
constexpr auto aim_aliases = std::to_array<AimAlias>({
    {"band", "zone.boundary"},
    {"bias", "zone.boundaryBias"},
    {"flow", "zone.flow"},
    {"snap", "zone.snap"},
    {"snapTime", "zone.snapTime"},
    {"reachWidth", "reach.width"},
    {"reachOpacity", "reach.opacity"},
});

void add_aim_aliases(std::vector<Parameter>& table, std::string_view prefix) {
  const auto original = [&](const AimAlias& alias) -> const Parameter& {
    return find_parameter(table, fmt::format("{}.{}", prefix, alias.stands_for));
  };
  static const Fields alias_fields = [&] {
    Fields made;
    for (const AimAlias& alias : aim_aliases) {
      made.emplace_back(*original(alias).field).group(alias_heading).name = alias.name;
    }
    return made;
  }();
  for (std::size_t index = 0; index < aim_aliases.size(); ++index) {
    Parameter parameter = original(aim_aliases[index]);
    parameter.path = fmt::format("{}.{}", prefix, aim_aliases[index].name);
    parameter.field = &alias_fields[index];
    table.push_back(std::move(parameter));
  }
}

}  // namespace

Fields fields(Tag<AimStyle>) {
  using S = AimStyle;
  return {
      field(&S::colors, "colors", "From the dim wash inside to the bright edge"),
      field(&S::refused_colors, "refusedColors", "The same, inside the minimum range"),
      field(&S::tint, "tint", "How far those colours give way to the ability's own").range(0, 1),
      field(&S::glow, "glow", "Brightness of every indicator").range(0, 100).slider(0, 4),
      field(&S::underlay, "underlay", "Dark paint under the light, which shows on a pale floor"),
      field(&S::pace, "pace", "Multiplies every speed and spin").range(0, 20).slider(0, 3),
      field(&S::show_time, "showTime", "Time to fade in when armed").seconds(0, 5).slider(0, 1),
      field(&S::fade_time, "fadeTime", "Time to fade after a cast or a cancel")
          .seconds(0, 5)
          .slider(0, 1),
  };
}

void add_parameters(std::vector<Parameter>& table, std::string_view prefix, AimStyle& style) {
  const auto add_template = [&](std::string_view name, auto& own) {
    add_parameters(table, fmt::format("{}.{}", prefix, name), own);
  };
  add_parameters(table, prefix, schema_of<AimStyle>(), &style);
  add_template("arrow", style.arrow);
  add_template("zone", style.zone);
  add_template("gate", style.gate);
  add_template("ring", style.ring);
  add_template("scribe", style.scribe);
  add_template("stroke", style.stroke);
  add_template("reach", style.reach);
  add_aim_aliases(table, prefix);
}

const Route& RouteCache::route(dvec2 caster, std::span<const dvec2> stroke, double range) {
  if (route_ && caster == caster_ && range == range_ && std::ranges::equal(stroke, stroke_)) {
    return *route_;
  }
  caster_ = caster;
  range_ = range;
  stroke_.assign(stroke.begin(), stroke.end());
  std::vector<dvec2> reached = stroke_;
  for (dvec2& point : reached) {
    const double distance = glm::distance(caster, point);
    point = distance > range ? glm::mix(caster, point, range / distance) : point;
  }
  return route_.emplace(caster, reached);
}

AimedCast aimed_cast(const CastRules& rules, const Ground& ground, dvec3 caster, const Aim& aim,
                     RouteCache& routes) {
  AimedCast cast{.rules = &rules, .caster = caster, .target = caster};
  if (rules.shape == CastShape::self) {
    return cast;
  }
  const dvec2 from = from_above(caster);
  const std::span<const dvec2> stroke =
      rules.shape == CastShape::stroke ? aim.stroke : std::span<const dvec2>();
  const dvec2 end = stroke.empty() ? from_above(aim.point) : stroke.back();
  cast.target = ground_within(ground, caster, {end.x, aim.point.y, end.y}, 0.0, rules.range);
  cast.route = stroke.empty() ? nullptr : &routes.route(from, stroke, rules.range);
  const double reach = reach_of(from, from_above(cast.target), stroke);
  cast.refused = range_fault(rules, std::min<double>(reach, rules.range)).has_value();
  cast.unevenness = ground.unevenness(cast.target, 2.0F * rules.range + rules.radius);
  cast.incline =
      incline_round(ground, glm::mix(caster, cast.target, 0.7), 0.3F * rules.range).gradient;
  return cast;
}

float snap_out(float seconds, float duration, float peak) {
  const float done = progress(seconds, 0.0F, duration);
  if (done < snap_peak) {
    return peak * ease_out(done / snap_peak);
  }
  return blend(peak, 1.0F, ease_smooth(progress(done, snap_peak, 1.0F - snap_peak)));
}

}  // namespace cantrip
