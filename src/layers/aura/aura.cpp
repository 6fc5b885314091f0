#include "core/phase.hpp"
#include "draw/aura.shared.h"
#include "fx/layer_type.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// A claim on the glow of the figure that stands at the anchor.
struct Aura {
  Color color = srgb(0x7FC9FF);
  float glow = 1.0F;
  float claim = 1.0F;
  float rim = 2.5F;
  float rim_power = 3.0F;
  float inner = 0.2F;
  float breath = 0.2F;
  float breath_rate = 0.8F;
  Color vein_color = srgb(0xCDEBFF);
  float veins = 2.0F;
  float vein_size = 0.22F;
  float vein_width = 0.05F;
  float climb = 0.7F;
  float sweep = 1.5F;
  float sweep_width = 0.14F;
  float sweep_rate = 0.5F;
  float height = 1.85F;
  Color heat_color = srgb(0xFF5A14);
  float heat = 0.0F;
  float heat_cover = 0.5F;
  float charring = 0.0F;
  float rise = 0.4F;
  float fade = 0.8F;
};

/// The band starts this many of its widths below the feet, and ends as many above the head.
constexpr float sweep_lead = 0.25F;
constexpr float sweep_wake = 2.5F;

/// The climb starts again after this many metres, while a float still holds it to a millimetre.
constexpr double longest_aura_climb = 8192.0;

Fields rim_fields() {
  return Fields{
      field(&Aura::color, "color", "Colour of the rim and the inner light").group("Rim"),
      field(&Aura::glow, "glow", "Multiplies all of its light")
          .range(0, 1000)
          .slider(0, 4)
          .scales_with(Gain::glow),
      field(&Aura::claim, "claim", "Of all auras, the one with the highest claim shows")
          .range(0, 1000)
          .slider(0, 4),
      field(&Aura::rim, "rim", "Brightness of the figure's edges").range(0, 1000).slider(0, 10),
      field(&Aura::rim_power, "rimPower", "Higher keeps the rim closer to the edge")
          .range(0.1, 32)
          .slider(0.5, 8)
          .only_if([](const Aura& aura) { return aura.rim > 0.0F || aura.sweep > 0.0F; }),
      field(&Aura::inner, "inner", "Light from inside, which pale materials let through")
          .range(0, 1000)
          .slider(0, 3),
      field(&Aura::breath, "breath", "How far the light swells and sinks").range(0, 1),
      field(&Aura::breath_rate, "breathRate", "How fast it does")
          .range(0, 100)
          .slider(0, 12)
          .unit("Hz")
          .steady()
          .only_if([](const Aura& aura) { return aura.breath > 0.0F; }),
  };
}

Fields vein_fields() {
  const auto sweeps = [](const Aura& aura) { return aura.sweep > 0.0F; };
  const auto is_veined = [](const Aura& aura) { return aura.veins > 0.0F || aura.sweep > 0.0F; };
  return Fields{
      field(&Aura::veins, "veins", "Brightness of the veins")
          .range(0, 1000)
          .slider(0, 10)
          .group("Veins and sweep"),
      field(&Aura::vein_color, "veinColor", "Colour of the veins and the sweep").only_if(is_veined),
      field(&Aura::vein_size, "veinSize", "Distance between veins")
          .metres(0.005, 10)
          .slider(0.03, 0.6)
          .only_if(is_veined),
      field(&Aura::vein_width, "veinWidth", "Width of a vein, as a share of that")
          .range(0.001, 0.5)
          .slider(0.005, 0.2)
          .only_if(is_veined),
      field(&Aura::climb, "climb", "How fast pulses and heat climb the figure")
          .range(-100, 100)
          .slider(-3, 3)
          .unit("m/s")
          .steady(),
      field(&Aura::sweep, "sweep", "Brightness of a band that runs from the feet to the head")
          .range(0, 1000)
          .slider(0, 8),
      field(&Aura::sweep_width, "sweepWidth", "Its width, as a share of the height")
          .range(0.005, 2)
          .slider(0.02, 0.6)
          .only_if(sweeps),
      field(&Aura::sweep_rate, "sweepRate", "Sweeps a second")
          .range(0, 30)
          .slider(0, 3)
          .unit("Hz")
          .steady()
          .only_if(sweeps),
      field(&Aura::height, "height", "How far above the anchor the sweep ends")
          .metres(0.01, 100)
          .slider(0.5, 4)
          .only_if([](const Aura& aura) { return aura.sweep > 0.0F || aura.heat > 0.0F; }),
  };
}

Fields fields(Tag<Aura> /*tag*/) {
  const auto is_hot = [](const Aura& aura) { return aura.heat > 0.0F; };
  const Fields rest{
      field(&Aura::heat, "heat", "Brightness of the hot patches that crawl up the figure")
          .range(0, 1000)
          .slider(0, 10)
          .group("Heat mask"),
      field(&Aura::heat_color, "heatColor", "Their colour").only_if(is_hot),
      field(&Aura::heat_cover, "heatCover", "How much of the figure they cover")
          .range(0, 1)
          .only_if(is_hot),
      field(&Aura::charring, "charring", "How far the figure's own colours darken").range(0, 1),
      field(&Aura::rise, "rise", "Time to light up").seconds(0, 60).slider(0, 2).group("Timing"),
      field(&Aura::fade, "fade", "Time to go out, after the duration").seconds(0, 60).slider(0, 4),
  };
  return joined({rim_fields(), vein_fields(), rest});
}

float sweep_level(const Aura& aura, double age) {
  const float done = phase_of(age * aura.sweep_rate);
  return blend(-sweep_lead * aura.sweep_width, 1.0F + sweep_wake * aura.sweep_width, done);
}

void draw(const Aura& aura, const LayerFrame& frame, DrawList& out) {
  const float presence = frame.presence(aura.rise, aura.fade);
  if (presence * aura.claim <= 0.0F) {
    return;
  }
  const float swell = aura.breath * wander(frame.dice(0), frame.age * aura.breath_rate);
  const float level = aura.glow * presence * (1.0F + swell);
  const vec3 light = vec3(aura.color.premultiplied()) * level;
  const vec3 vein_light = vec3(aura.vein_color.premultiplied()) * level;
  out.add(AuraClaim{.feet = out.local(frame.anchor.position),
                    .strength = aura.claim * presence,
                    .rim_light = light * aura.rim,
                    .rim_power = aura.rim_power,
                    .inner_light = light * aura.inner,
                    .height = aura.height,
                    .vein_light = vein_light * aura.veins,
                    .vein_frequency = 1.0F / aura.vein_size,
                    .sweep_light = vein_light * aura.sweep,
                    .sweep_level = sweep_level(aura, frame.age),
                    .heat_light = vec3(aura.heat_color.premultiplied()) * level * aura.heat,
                    .charring = aura.charring * presence,
                    .vein_width = aura.vein_width,
                    .sweep_width = aura.sweep_width,
                    .heat_cover = aura.heat_cover,
                    .risen = wrap_to_period(frame.age * aura.climb, longest_aura_climb)});
}

double tail(const Aura& aura) {
  return aura.fade;
}

}  // namespace

LayerType aura_layer() {
  return layer_type<Aura>("aura");
}

}  // namespace cantrip
