#include "core/phase.hpp"
#include "draw/gradient_stops.hpp"
#include "fx/whip_fields.hpp"
#include "layers/flame/flame.shared.h"

namespace cantrip {
namespace {

constexpr uint flame_limbs = 24;
constexpr uint fireball_puffs = 14;

/// A volume of fire, which each pixel marches through.
struct Flame : Whip {
  Flame() { light_color = srgb(0xFF8A2A); }

  float flame_size = 0.27F;
  float stretch = 1.7F;
  float turbulence = 0.9F;
  float tear = 1.4F;
  float lick = 1.0F;
  float flow = 4.0F;
  float climb = 2.2F;
  float churn = 0.7F;
  Gradient gradient = Gradient::even(
      {srgb(0x4A0C02), srgb(0xD22C06), srgb(0xFF8412), srgb(0xFFC850), srgb(0xFFF4D8)});
  float intensity = 3.0F;
  float heat = 1.0F;
  float density = 12.0F;
  float soot = 1.3F;
  Color soot_color = srgb(0x2A2220);
};

Fields fields(Tag<Flame> /*tag*/) {
  using Shared = WhipFields<Flame>;
  return Shared::around({
      field(&Flame::flame_size, "flameSize", "Width of the largest tongues")
          .metres(0.02, 20)
          .slider(0.1, 1)
          .steady()
          .group("Fire"),
      field(&Flame::stretch, "stretch", "How much longer they are, along a whip or up a burst")
          .range(0.2, 10)
          .slider(0.5, 4)
          .steady(),
      field(&Flame::turbulence, "turbulence", "How far eddies roll the tongues up")
          .range(0, 4)
          .slider(0, 2)
          .scales_with(Gain::noise),
      field(&Flame::tear, "tear", "How deeply the body is torn into tongues").range(0, 3),
      field(&Flame::lick, "lick", "How much further it reaches upward").range(0, 2),
      field(&Flame::flow, "flow", "How fast the tongues run along the way")
          .range(-200, 200)
          .slider(-5, 15)
          .unit("m/s")
          .steady()
          .only_if(Shared::whips),
      field(&Flame::climb, "climb", "How fast they rise")
          .range(-100, 100)
          .slider(0, 6)
          .unit("m/s")
          .steady(),
      field(&Flame::churn, "churn", "How fast the eddies turn")
          .range(0, 50)
          .slider(0, 3)
          .unit("Hz")
          .steady(),
      field(&Flame::gradient, "gradient", "Colour from the coolest edge to the hottest core")
          .group("Look"),
      field(&Flame::intensity, "intensity", "Multiplies the colour")
          .range(0, 1e4)
          .slider(0, 10)
          .scales_with(Gain::glow),
      field(&Flame::heat, "heat", "How far up the gradient it burns").range(0, 3).slider(0, 2),
      field(&Flame::density, "density", "How soon the near fire hides the far")
          .range(0, 200)
          .slider(1, 30)
          .unit("1/m"),
      field(&Flame::soot, "soot", "How much dark smoke clings to its edges")
          .range(0, 10)
          .slider(0, 3),
      field(&Flame::soot_color, "sootColor", "Colour of that smoke, where the fire lights it"),
  });
}

float reach_in_radii(const Flame& flame) {
  return flame_extent * (1.0F + flame.lick);
}

/// One tongue of a fireball, which is thrown out, slows, and is lifted by its own heat. The first
/// ones make the column, and the last ones the skirt.
WhipLimb puff(const Flame& flame, uint index, const LayerFrame& frame, const DrawList& list) {
  constexpr float golden_angle = 2.399963F;
  constexpr float skirt_life = 0.55F;
  constexpr float noise_carried = 0.6F;

  const Dice dice = frame.dice(index);
  const float low = (static_cast<float>(index) + dice.roll(0)) / fireball_puffs;
  const float life = flame.burst_time * glm::mix(1.0F, skirt_life, low);
  const float spent = progress(static_cast<float>(frame.age), 0.0F, life);
  const float thrown = ease_out(spent, 7.0F);

  const float bearing = golden_angle * static_cast<float>(index) + dice.roll(1);
  const float out = flame.burst_radius * std::sqrt(low) * dice.between(2, 0.7F, 1.15F) * thrown;
  const float up = flame.burst_height * (1.0F - 0.9F * low * std::sqrt(low)) *
                   dice.between(4, 0.7F, 1.0F) * (0.6F * thrown + 0.4F * spent);
  const vec3 tip(out * std::sin(bearing), up, out * std::cos(bearing));
  const vec3 root = tip * glm::mix(0.1F, 0.9F, spent);

  const float radius = flame.burst_radius * glm::mix(0.33F, 0.16F, low) *
                       dice.between(3, 0.75F, 1.25F) *
                       (0.8F * ease_out(spent, 12.0F) + 0.4F * spent);
  const vec3 centre = list.local(frame.anchor.position);
  const vec3 climbed = up_axis * (flame.climb * static_cast<float>(frame.age));
  return {.from = centre + frame.turned(root),
          .from_radius = 0.45F * radius,
          .to = centre + frame.turned(tip),
          .to_radius = radius,
          .pattern = root * (1.0F - noise_carried) - climbed,
          .reach = radius * reach_in_radii(flame),
          .grain = {std::cos(frame.yaw), 0.0F, -std::sin(frame.yaw)},
          .vigour = 1.0F - spent};
}

LimbRun add_fireball(const Flame& flame, const LayerFrame& frame, DrawList& out) {
  LimbRun run{static_cast<uint>(out.all<WhipLimb>().size()), 0};
  if (frame.age > 0.0 && frame.age < flame.burst_time && flame.burst_radius > 0.0F) {
    for (; run.count < fireball_puffs; ++run.count) {
      out.add(puff(flame, run.count, frame, out));
    }
  }
  return run;
}

void draw(const Flame& flame, const LayerFrame& frame, DrawList& out) {
  constexpr float steps_in_tongue = 7.0F;
  constexpr float most_steps_in_radius = 24.0F;

  const auto age = static_cast<float>(frame.age);
  const WhipSkin skin{
      .limbs = flame_limbs,
      .reach = reach_in_radii(flame),
      .margin = 0.05F,
      .scroll = {flame.flow * age, flame.climb * age, 40.0F * frame.dice(0).roll(9)}};
  const LimbRun limbs =
      is_whip(flame) ? add_whip(flame, skin, frame, out) : add_fireball(flame, frame, out);
  if (limbs.count == 0) {
    return;
  }

  const float girth = is_whip(flame) ? flame.radius : 0.5F * flame.burst_radius;
  const vec3 tongue =
      is_whip(flame) ? vec3(flame.stretch, 1.0F, 1.0F) : vec3(1.0F, flame.stretch, 1.0F);
  FlameBody body{.first_limb = limbs.first,
                 .limb_count = limbs.count,
                 .step = std::max(flame.flame_size / steps_in_tongue, girth / most_steps_in_radius),
                 .phase = angle_of(frame.age * flame.churn),
                 .frequency = 1.0F / (flame.flame_size * tongue),
                 .turbulence = flame.turbulence,
                 .tear = flame.tear,
                 .lick = flame.lick,
                 .heat = flame.heat,
                 .density = flame.density * (is_whip(flame) ? 1.0F : whip_presence(flame, frame)),
                 .soot_color = flame.soot_color.rgb(),
                 .soot = flame.soot * flame.soot_color.rgba.a};
  fill_stops(body.ramp, flame.gradient, vec4(flame.intensity));
  out.add(body);
}

Freedom freedom(const Flame& flame) {
  return is_whip(flame) ? Freedom{} : Freedom{.turning = Turning::free, .is_scalable = true};
}

double tail(const Flame& peaks) {
  return whip_tail(peaks);
}

Cost cost(const Flame& peaks, double /*duration*/) {
  return whip_cost(peaks);
}

std::span<const std::string_view> beat_names(Tag<Flame> /*tag*/) {
  return whip_beat_names();
}

std::uint64_t most_beats(const Flame& peaks, uint /*kind*/, double window, double /*duration*/,
                         const CastGeometry& cast) {
  return most_whip_beats(peaks, window, cast);
}

void beats(const Flame& flame, const LayerFrame& frame, BeatSink& out) {
  whip_beats(flame, frame, out);
}

}  // namespace

LayerType flame_layer() {
  return layer_type<Flame>("flame");
}

}  // namespace cantrip
