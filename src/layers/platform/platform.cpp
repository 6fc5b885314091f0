#include <cstring>

#include "core/phase.hpp"
#include "draw/gradient_stops.hpp"
#include "draw/incline.hpp"
#include "draw/platform.shared.h"
#include "fx/layer_type.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// A disc of light drawn on the ground, which blooms out, turns, and closes.
struct Platform {
  float radius = 3.0F;
  float reach = 0.8F;
  float line_width = 0.025F;
  float border = 0.13F;
  int rings = 3;
  float dashes = 0.6F;
  int ticks = 90;
  int star_points = 0;
  int runes = 0;
  float spin = 12.0F;

  float band_radius = 0.3F;
  float band_width = 0.04F;
  float band_heat = 1.0F;
  float grain = 0.6F;
  float cell_size = 0.35F;
  float shimmer = 2.0F;
  float wave_heat = 0.5F;
  float wave_rate = 1.0F;

  Gradient gradient =
      Gradient::even({srgb(0x0A1A66), srgb(0x1560FF), srgb(0x58C4FF), srgb(0xE8FAFF)});
  Color accent = srgb(0x7FD8FF);
  float intensity = 1.5F;
  float heat = 0.8F;
  float flare = 0.3F;
  float halo = 0.5F;
  float wear = 0.4F;
  Color color = srgb(0x0A0C14, 0.8F);
  float gloss = 0.3F;

  float grow_time = 0.45F;
  float overshoot = 0.1F;
  float fade_time = 0.6F;
  float shrink = 0.3F;
};

bool has_grain(const Platform& platform) {
  return platform.grain > 0.0F;
}

Fields line_fields() {
  using P = Platform;
  return Fields{
      field(&P::radius, "radius", "Of the rim").metres(0, 1000).slider(0, 12).group("Lines"),
      field(&P::reach, "reach", "How far above and below its centre it still lands")
          .metres(0.01, 1000)
          .slider(0.1, 5),
      field(&P::line_width, "lineWidth", "Of a fine line").metres(0.001, 10).slider(0.005, 0.15),
      field(&P::border, "border", "Share of the radius that holds the ticks and runes")
          .range(0.02, 0.5),
      field(&P::rings, "rings", "Rings between the band and the border").range(0, 16),
      field(&P::dashes, "dashes", "Share of those that are broken into turning arcs")
          .range(0, 1)
          .only_if([](const P& platform) { return platform.rings > 0; }),
      field(&P::ticks, "ticks", "Graduations round the rim").range(0, 360),
      field(&P::star_points, "starPoints", "Points of a star inside the border; none below 3")
          .range(0, 12),
      field(&P::runes, "runes", "Letters round the border").range(0, 120),
      field(&P::spin, "spin", "How fast it turns")
          .range(-3600, 3600)
          .slider(-90, 90)
          .unit("deg/s")
          .steady(),
  };
}

Fields charge_fields() {
  using P = Platform;
  return Fields{
      field(&P::band_radius, "bandRadius", "Of the inner band, as a share of the radius")
          .range(0, 1)
          .group("Charge"),
      field(&P::band_width, "bandWidth", "Its width, as a share of the radius").range(0.002, 0.5),
      field(&P::band_heat, "bandHeat", "How far up the gradient the band burns").range(0, 2),
      field(&P::grain, "grain", "Strength of the hexagonal cells").range(0, 2),
      field(&P::cell_size, "cellSize", "Width of a cell")
          .metres(0.02, 100)
          .slider(0.1, 1.5)
          .only_if(has_grain),
      field(&P::shimmer, "shimmer", "How often the cells and the wear change")
          .range(0, 100)
          .slider(0, 8)
          .unit("Hz")
          .steady(),
      field(&P::wave_heat, "waveHeat", "Strength of the waves that run out to the rim").range(0, 2),
      field(&P::wave_rate, "waveRate", "How often one sets out. Below 0 they run inward")
          .range(-100, 100)
          .slider(-4, 4)
          .unit("Hz")
          .steady()
          .only_if([](const P& platform) { return platform.wave_heat > 0.0F; }),
  };
}

Fields look_fields() {
  using P = Platform;
  return Fields{
      field(&P::gradient, "gradient", "Colour of its glow, from nearly cold to hottest")
          .group("Look"),
      field(&P::accent, "accent", "Colour of the ticks and runes").only_if([](const P& platform) {
        return platform.ticks + platform.runes > 0;
      }),
      field(&P::intensity, "intensity", "Multiplies the glow")
          .range(0, 1e4)
          .slider(0, 6)
          .scales_with(Gain::glow),
      field(&P::heat, "heat", "How far up the gradient it burns").range(0, 2),
      field(&P::flare, "flare", "Extra heat as it blooms").range(0, 2),
      field(&P::halo, "halo", "Glow on the ground beside the lines").range(0, 2),
      field(&P::wear, "wear", "How unevenly the lines burn").range(0, 1),
      field(&P::color, "color", "Colour that it stains the ground, by its alpha"),
      field(&P::gloss, "gloss", "Shine of the stain, from soot to standing water").range(0, 1),
      field(&P::grow_time, "growTime", "Time to bloom out and settle")
          .seconds(0, 60)
          .slider(0, 2)
          .group("Timing"),
      field(&P::overshoot, "overshoot", "Share by which it passes its radius first").range(0, 1),
      field(&P::fade_time, "fadeTime", "Time to go out, after the duration")
          .seconds(0, 600)
          .slider(0, 4),
      field(&P::shrink, "shrink", "Share of the radius lost meanwhile. Below 0 it widens")
          .range(-4, 1)
          .slider(-1, 1),
  };
}

Fields fields(Tag<Platform> /*tag*/) {
  return joined({line_fields(), charge_fields(), look_fields()});
}

/// Rushes out to `1 + overshoot`, and settles back to 1.
float bloom(float t, float overshoot) {
  constexpr float crest = 0.5F;
  return (1.0F + overshoot) * ease_out(progress(t, 0.0F, crest)) -
         overshoot * ease_smooth(progress(t, crest, 1.0F - crest));
}

PlatformPattern pattern_of(const Platform& layer, double age) {
  return {.rings = static_cast<float>(layer.rings),
          .ticks = static_cast<float>(layer.ticks),
          .star_points = static_cast<float>(layer.star_points),
          .runes = static_cast<float>(layer.runes),
          .band_radius = layer.band_radius,
          .band_width = layer.band_width,
          .band_heat = layer.band_heat,
          .border = layer.border,
          .grain = layer.grain,
          .shimmer_phase = wrap_to_period(age * layer.shimmer, platform_shimmer_period),
          .wave_heat = layer.wave_heat,
          .wave_phase = phase_of(age * layer.wave_rate),
          .dashes = layer.dashes,
          .wear = layer.wear,
          .halo = layer.halo};
}

void draw(const Platform& layer, const LayerFrame& frame, DrawList& out) {
  constexpr float flare_time = 0.4F;

  const auto age = static_cast<float>(frame.age);
  const float closed =
      progress(static_cast<float>(frame.age - frame.duration), 0.0F, layer.fade_time);
  Mark mark{
      .centre = out.local(frame.ground.under(frame.anchor.position).position),
      .radius = layer.radius,
      .heading = frame.level_heading(),
      .reach =
          layer.reach + reach_over(frame.ground.unevenness(frame.anchor.position, layer.radius)),
      .style = mark_platform,
      .stain = layer.color.rgba,
      .width = layer.line_width,
      .detail = layer.cell_size,
      .spread = bloom(progress(age, 0.0F, layer.grow_time), layer.overshoot) *
                (1.0F - layer.shrink * closed * closed),
      .heat = (layer.heat + layer.flare * std::exp(-age / flare_time)) * (1.0F - 0.5F * closed),
      .opacity = ease_smooth(progress(age, 0.0F, 0.2F * layer.grow_time)) *
                 (1.0F - ease_smooth(closed * closed)),
      .phase = phase_of(frame.age * layer.spin / degrees_per_turn),
      .seed = frame.dice(0).roll(0),
      .accent = vec3(layer.accent.premultiplied()) * layer.intensity,
      .gloss = layer.gloss,
      .incline = incline_round(frame.ground, frame.anchor.position, layer.radius).gradient,
      .extra_scale = frame.scale - 1.0F};
  fill_stops(mark.glow, layer.gradient, vec4(layer.intensity));
  const PlatformPattern pattern = pattern_of(layer, frame.age);
  static_assert(sizeof(pattern) == sizeof(mark.own));
  std::memcpy(static_cast<void*>(mark.own), &pattern, sizeof(pattern));
  if (mark.opacity > 0.0F && mark.radius * mark.spread > 0.0F) {
    out.add(mark);
  }
}

Freedom freedom(const Platform& /*layer*/) {
  return {.turning = Turning::yaw, .is_scalable = true};
}

double tail(const Platform& layer) {
  return layer.fade_time;
}

}  // namespace

LayerType platform_layer() {
  return layer_type<Platform>("platform");
}

}  // namespace cantrip
