#include "layers/arcs/arcs.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

using enum ArcPlacement;

template <ArcPlacement... Placements>
bool placed(const Arcs& arcs) {
  return ((arcs.placement == Placements) || ...);
}

bool has_forks(const Arcs& arcs) {
  return arcs.forks > 0;
}

bool has_glow(const Arcs& arcs) {
  return arcs.glow > 0.0F;
}

/// Whether some arcs do not go to the ground.
bool has_air(const Arcs& arcs) {
  return leaves_a_body(arcs) && arcs.ground_share < 1.0F;
}

Fields placement_fields() {
  return Fields{
      field(&Arcs::placement, "placement", "Where the arcs strike")
          .choices({"radial", "limbs", "way", "rings", "uprights", "coil"})
          .group("Placement"),
      field(&Arcs::count, "count", "Arcs, lit or resting").range(0, 256).slider(0, 80),
      field(&Arcs::radius, "radius", "Of the sphere that they leave, or of their circle")
          .metres(0, 1000)
          .slider(0, 8)
          .only_if(placed<radial, rings, uprights, coil>),
      field(&Arcs::standoff, "standoff", "How far off the limbs they stand")
          .metres(0, 10)
          .slider(0, 0.4)
          .only_if(placed<limbs>),
      field(&Arcs::band, "band", "Width of the strip that they scatter over")
          .metres(0, 1000)
          .slider(0, 3)
          .only_if(placed<way, rings, uprights, coil>),
      field(&Arcs::length, "length", "From the weakest arc to the strongest")
          .metres(0, 1000)
          .slider(0, 8)
          .only_if([](const Arcs& arcs) { return has_air(arcs) || placed<rings, uprights>(arcs); }),
      field(&Arcs::height, "height", "How far they rise off the ground")
          .metres(0, 1000)
          .slider(0, 4)
          .only_if(placed<way, rings, coil>),
      field(&Arcs::bow, "bow", "How far they curve, as a share of their length")
          .range(0, 2)
          .only_if(placed<radial, limbs, uprights>),
      field(&Arcs::flatten, "flatten", "How far they keep to the plane that faces the caster")
          .range(0, 1)
          .only_if([](const Arcs& arcs) { return placed<radial>(arcs) && has_air(arcs); }),
      field(&Arcs::lean, "lean", "Tilt out of the circle, or into it")
          .degrees(-90, 90)
          .only_if(placed<uprights>),
      field(&Arcs::loop_share, "loopShare", "Share of those in the air that come back down")
          .range(0, 1)
          .only_if([](const Arcs& arcs) { return has_air(arcs) || placed<uprights>(arcs); }),
      field(&Arcs::ground_share, "groundShare", "Share that strike the ground")
          .range(0, 1)
          .steady()
          .only_if(leaves_a_body),
      field(&Arcs::ground_radius, "groundRadius", "How far from the anchor they strike it")
          .metres(0, 1000)
          .slider(0, 10)
          .only_if([](const Arcs& arcs) { return leaves_a_body(arcs) && arcs.ground_share > 0; }),
      field(&Arcs::trail, "trail", "Length behind the front that is still alight")
          .metres(0.01, 1000)
          .slider(0.5, 30)
          .only_if(placed<way>),
      field(&Arcs::turns, "turns", "Of the coil").range(-8, 8).only_if(placed<coil>),
      field(&Arcs::top_radius, "topRadius", "Of the coil at its top")
          .metres(0, 1000)
          .slider(0, 8)
          .only_if(placed<coil>),
      field(&Arcs::spin, "spin", "How fast they run round the circle")
          .range(-3600, 3600)
          .slider(-720, 720)
          .unit("deg/s")
          .steady()
          .only_if(placed<rings, uprights, coil>),
  };
}

Fields shape_fields() {
  return Fields{
      field(&Arcs::kink_size, "kinkSize", "Length of a straight run")
          .metres(0.005, 100)
          .slider(0.03, 0.6)
          .group("Shape"),
      field(&Arcs::jaggedness, "jaggedness", "How sharply it kinks")
          .range(0, 10)
          .slider(0, 1.5)
          .scales_with(Gain::noise),
      field(&Arcs::wander, "wander", "How far its broad bends stray, as a share of its length")
          .range(0, 4)
          .slider(0, 0.4)
          .scales_with(Gain::noise),
      field(&Arcs::writhe, "writhe", "How fast the bends turn while it is lit")
          .range(0, 200)
          .slider(0, 30)
          .unit("rad/s")
          .steady(),
      field(&Arcs::forks, "forks", "Branches on the strongest arc").range(0, 12),
      field(&Arcs::fork_length, "forkLength", "Of a branch, as a share of the arc's length")
          .range(0, 1)
          .only_if(has_forks),
      field(&Arcs::fork_angle, "forkAngle", "At which a branch leaves")
          .degrees(0, 120)
          .only_if(has_forks),
      field(&Arcs::fork_strength, "forkStrength", "A branch's share of the width and brightness")
          .range(0, 1)
          .only_if(has_forks),
  };
}

Fields ribbon_fields() {
  return Fields{
      field(&Arcs::width, "width", "Of the strongest arc, with its halo")
          .metres(0, 100)
          .slider(0.02, 0.6)
          .group("Ribbon"),
      field(&Arcs::taper, "taper", "Share of the width that is lost toward the tip").range(0, 1),
      field(&Arcs::unevenness, "unevenness", "How much weaker most arcs are than the strongest")
          .range(0, 1),
      field(&Arcs::core_color, "coreColor", "Of the thread in the middle"),
      field(&Arcs::color, "color", "Of the halo round it"),
      field(&Arcs::glow_color, "glowColor", "Of the air round that").only_if(has_glow),
      field(&Arcs::intensity, "intensity", "Multiplies all three")
          .range(0, 1e4)
          .slider(0, 8)
          .scales_with(Gain::glow),
      field(&Arcs::core, "core", "How much brighter the thread is").range(0, 100).slider(0, 8),
      field(&Arcs::glow, "glow", "Strength of the glow in the air").range(0, 100).slider(0, 2),
      field(&Arcs::glow_size, "glowSize", "Width of that glow")
          .metres(0, 100)
          .slider(0.1, 3)
          .only_if(has_glow),
      field(&Arcs::flare, "flare", "Size of the hot spots where it touches").range(0, 10),
  };
}

Fields timing_fields() {
  return Fields{
      field(&Arcs::rate, "rate", "How often an arc strikes again")
          .range(0.01, 60)
          .slider(0.5, 20)
          .unit("Hz")
          .steady()
          .group("Timing"),
      field(&Arcs::duty, "duty", "Share of that time for which it is lit").range(0, 1),
      field(&Arcs::strike_time, "strikeTime", "Time for a strike to reach its tip")
          .seconds(0, 10)
          .slider(0, 0.3)
          .steady()
          .only_if([](const Arcs& arcs) { return !placed<way>(arcs); }),
      field(&Arcs::flicker, "flicker", "How deeply it flutters").range(0, 1),
      field(&Arcs::rise, "rise", "Time for all of them to join in").seconds(0, 60).slider(0, 2),
      field(&Arcs::fade, "fade", "Time for them to die out, after the duration")
          .seconds(0, 60)
          .slider(0, 2),
      field(&Arcs::shrink, "shrink", "Share of the way that they draw in to the anchor meanwhile")
          .range(0, 1),
  };
}

}  // namespace

Fields fields(Tag<Arcs> /*tag*/) {
  return joined({placement_fields(), shape_fields(), ribbon_fields(), timing_fields()});
}

}  // namespace cantrip
