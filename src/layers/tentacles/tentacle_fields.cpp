#include "layers/tentacles/tentacles.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

using T = Tentacles;

bool has_whips(const T& ring) {
  return ring.whips > 0;
}

bool has_finale(const T& ring) {
  return ring.finale;
}

Fields ring_fields() {
  return Fields{
      field(&T::radius, "radius", "Distance from the centre to the arms; it sets their length")
          .metres(0, 500)
          .slider(0.5, 12)
          .group("Ring"),
      field(&T::arms, "arms", "Heavy arms, which strike the centre").range(0, 26),
      field(&T::whips, "whips", "Light, fast arms between them").range(0, 40),
      field(&T::band, "band", "Width of the band they stand in, as a share of the radius")
          .range(0, 1),
      field(&T::clumping, "clumping", "How much they gather into clusters").range(0, 1),
      field(&T::front_bias, "frontBias", "Crowds them toward the far side, or below 0 the near")
          .range(-1, 1),
      field(&T::core_share, "coreShare", "Share of them that stands in the middle").range(0, 1),
      field(&T::opening, "opening", "Arc on the caster's side that has no heavy arm")
          .degrees(0, 300),

      field(&T::height, "height", "Length of the tallest between strikes, over its striking length")
          .range(0.1, 3)
          .slider(0.4, 1.6)
          .group("Arm"),
      field(&T::unevenness, "unevenness", "How much smaller the smallest is").range(0, 0.9),
      field(&T::near_height, "nearHeight", "Size on the caster's side; lower opens the view in")
          .range(0.1, 2),
      field(&T::width, "width", "Thickness of an arm at the root, as a share of its length")
          .range(0.01, 0.4),
      field(&T::taper, "taper", "Above 1 a long fine tip, and below 1 a blunt one").range(0.4, 3),
      field(&T::twist, "twist", "Largest turn of the belly about the arm").degrees(0, 180),
      field(&T::whip_length, "whipLength", "Length of a whip, as a share of an arm's")
          .range(0.05, 1)
          .only_if(has_whips),
      field(&T::whip_width, "whipWidth", "Thickness of a whip, as a share of its length")
          .range(0.01, 0.4)
          .only_if(has_whips),
  };
}

Fields pose_fields() {
  return Fields{
      field(&T::lean, "lean", "Tilt away from the centre").degrees(-60, 60).group("Poses"),
      field(&T::fan, "fan", "How far an arm turns from the centre between strikes").degrees(0, 180),
      field(&T::hook, "hook", "How far its upper half bows back in").degrees(-120, 120),
      field(&T::curl, "curl", "Turn of the spiral at the tip").degrees(-720, 720),
      field(&T::curl_length, "curlLength", "Share of the arm in that spiral").range(0.1, 0.8),
      field(&T::rear_lean, "rearLean", "How much further it leans back before a strike")
          .degrees(0, 60),
      field(&T::writhe, "writhe", "Size of its slow, aimless bending")
          .degrees(0, 90)
          .scales_with(Gain::noise),
      field(&T::writhe_speed, "writheSpeed", "How fast that changes")
          .range(0, 20)
          .slider(0, 3)
          .unit("Hz")
          .steady(),

      field(&T::wave, "wave", "Size of the wave that runs from root to tip")
          .degrees(0, 90)
          .group("Travelling wave"),
      field(&T::wave_count, "waveCount", "Waves on an arm at once").range(0, 4),
      field(&T::wave_speed, "waveSpeed", "Waves that pass each second")
          .range(-20, 20)
          .slider(0, 3)
          .unit("Hz")
          .steady(),
  };
}

Fields rhythm_fields() {
  return Fields{
      field(&T::cycle_time, "cycleTime", "Time from one of an arm's strikes to its next")
          .seconds(0.2, 600)
          .slider(0.5, 5)
          .steady()
          .group("Beat"),
      field(&T::cycle_scatter, "cycleScatter", "From strikes in unison to an even roll of them")
          .range(0, 1)
          .steady(),
      field(&T::whip_pace, "whipPace", "How many times faster a whip's cycle runs")
          .range(0.25, 4)
          .steady()
          .only_if(has_whips),
      field(&T::rear_share, "rearShare", "Share of the cycle spent rearing back")
          .range(0.02, 1)
          .steady(),
      field(&T::whip_share, "whipShare", "Share spent coming down").range(0.02, 1).steady(),
      field(&T::press_share, "pressShare", "Share spent on the ground").range(0, 1).steady(),
      field(&T::peel_share, "peelShare", "Share spent peeling off it").range(0.02, 1).steady(),
      field(&T::lag, "lag", "How far the tip trails the root through each move").range(0, 0.8),
      field(&T::shudder, "shudder", "Size of the quiver after a landing").degrees(0, 45),
      field(&T::finale, "finale", "Whether they end with one strike in unison").steady(),
      field(&T::finale_lead, "finaleLead", "Time from that strike to the end of the duration")
          .seconds(0, 60)
          .slider(0, 3)
          .steady()
          .only_if(has_finale),
      field(&T::finale_rear, "finaleRear", "How much longer and further they rear for it")
          .range(0.5, 3)
          .steady()
          .only_if(has_finale),
      field(&T::finale_hold, "finaleHold", "Time that they stay down after it")
          .seconds(0, 60)
          .slider(0, 2)
          .steady()
          .only_if(has_finale),
  };
}

Fields passage_fields() {
  return Fields{
      field(&T::sweep, "sweep", "Time to spread from the near side round to the far side")
          .seconds(0, 60)
          .slider(0, 2)
          .steady()
          .group("Coming and going"),
      field(&T::stagger, "stagger", "Longest random delay of an arm")
          .seconds(0, 60)
          .slider(0, 1)
          .steady(),
      field(&T::rise_time, "riseTime", "Time for one arm to come out and uncoil")
          .seconds(0.01, 60)
          .slider(0.1, 3)
          .steady(),
      field(&T::coil, "coil", "Turn of the coil that it comes out in").degrees(0, 900),
      field(&T::withdraw_time, "withdrawTime", "Time for one arm to go back, after the duration")
          .seconds(0.01, 60)
          .slider(0.1, 3)
          .steady(),
      field(&T::withdraw_stagger, "withdrawStagger", "Longest random delay before it does")
          .seconds(0, 60)
          .slider(0, 2)
          .steady(),
      field(&T::wet_line, "wetLine", "Height of the foam where an arm leaves the ground")
          .metres(0, 10)
          .slider(0, 0.6),
      field(&T::foam_color, "foamColor", "Colour of that foam"),
      field(&T::underglow, "underglow", "Light on the skin from below, in the glow's colour")
          .range(0, 100)
          .slider(0, 2)
          .scales_with(Gain::glow),
      field(&T::underglow_height, "underglowHeight", "Height over which that light fades")
          .metres(0.01, 100)
          .slider(0.1, 4),
  };
}

Fields skin_fields() {
  return Fields{
      field(&T::color, "color", "Colour of the back").group("Flesh"),
      field(&T::belly_color, "bellyColor", "Colour of the belly and the suckers"),
      field(&T::belly_width, "bellyWidth", "Share of the way round that is belly").range(0, 1),
      field(&T::mottle, "mottle", "Depth of the dark blotches").range(0, 1),
      field(&T::warts, "warts", "Relief of the warts and wrinkles").range(0, 2),
      field(&T::gloss, "gloss", "From dry to streaming wet").range(0, 1),
      field(&T::translucency, "translucency", "Light that seeps through the flesh").range(0, 1),

      field(&T::band_color, "bandColor", "Colour of the bands that travel along the skin")
          .group("Chromatophores and glow"),
      field(&T::band_strength, "bandStrength", "How strongly they show").range(0, 1),
      field(&T::band_count, "bandCount", "Bands on an arm at once").range(0, 20),
      field(&T::band_speed, "bandSpeed", "Bands that pass each second")
          .range(-20, 20)
          .slider(-3, 3)
          .unit("Hz")
          .steady(),
      field(&T::glow_color, "glowColor", "Colour of the living light"),
      field(&T::intensity, "intensity", "Brightness of the suckers' rims")
          .range(0, 1e4)
          .slider(0, 8)
          .scales_with(Gain::glow),
      field(&T::pulse, "pulse", "How much the rims dim between bands").range(0, 1),
      field(&T::flush, "flush", "How much an arm lights up as it strikes").range(0, 4),
      field(&T::freckles, "freckles", "Brightness of the glowing spots on the back").range(0, 2),

      field(&T::sucker_size, "suckerSize", "Width of a sucker, as a share of the arm's")
          .range(0, 0.7)
          .group("Suckers"),
      field(&T::sucker_height, "suckerHeight", "How far one stands out, as a share of its radius")
          .range(0, 2),
      field(&T::sucker_spread, "suckerSpread", "Angle from the middle of the belly to each row")
          .degrees(0, 80),
      field(&T::rim_width, "rimWidth", "Width of the glowing rim, as a share of the radius")
          .range(0.02, 0.6),
  };
}

}  // namespace

Fields fields(Tag<Tentacles> /*tag*/) {
  return joined({ring_fields(), pose_fields(), rhythm_fields(), passage_fields(), skin_fields()});
}

}  // namespace cantrip
