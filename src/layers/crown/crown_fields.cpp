#include "layers/crown/blade.shared.h"
#include "layers/crown/crown.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

Fields layout_fields() {
  return Fields{
      field(&Crown::radius, "radius", "Distance from the centre to the blades")
          .metres(0, 500)
          .slider(0.1, 20)
          .group("Ring"),
      field(&Crown::count, "count", "Blades in the ring").range(0, 320),
      field(&Crown::band, "band", "Width of the band they stand in, as a share of the radius")
          .range(0, 1),
      field(&Crown::clumping, "clumping", "How much they gather into clusters").range(0, 1),
      field(&Crown::front_bias, "frontBias", "Crowds them toward the far side, or below 0 the near")
          .range(-1, 1),
      field(&Crown::core_share, "coreShare", "Share of them that stands in the middle").range(0, 1),

      field(&Crown::height, "height", "Length of the tallest blades")
          .metres(0, 500)
          .slider(0.1, 10)
          .group("Silhouette"),
      field(&Crown::height_curve, "heightCurve", "Above 1, fewer blades reach their full length")
          .range(0.1, 8)
          .slider(0.3, 4),
      field(&Crown::unevenness, "unevenness", "Depth of the dips between the ring's peaks")
          .range(0, 1),
      field(&Crown::near_height, "nearHeight",
            "Height on the caster's side; lower opens the view in")
          .range(0, 2),
      field(&Crown::spire_share, "spireShare", "Share that are tall, slender spires").range(0, 1),
      field(&Crown::tongue_share, "tongueShare",
            "Share that are broad tongues; the rest are shards")
          .range(0, 1),
      field(&Crown::lean, "lean", "Tilt away from the centre").degrees(-80, 80),
      field(&Crown::lean_jitter, "leanJitter", "How much that tilt varies").degrees(0, 60),
      field(&Crown::fan, "fan", "Tilt along the ring, so that blades cross").degrees(0, 60),

      field(&Crown::width, "width", "Thickness of a blade, as a share of its length")
          .range(0.01, 2)
          .slider(0.05, 0.6)
          .group("Blade"),
      field(&Crown::facets, "facets", "Sides of a spire; the others have fewer")
          .range(3, blade_columns),
      field(&Crown::taper, "taper", "Above 1 a needle, and below 1 a blunt point").range(0.2, 4),
      field(&Crown::roughness, "roughness", "How jagged the edges are").range(0, 1),
      field(&Crown::bend, "bend", "Curl of the tip back toward the centre").range(-1, 1),
      field(&Crown::twist, "twist", "Largest turn from root to tip").degrees(0, 720).slider(0, 180),
      field(&Crown::sway, "sway", "Size of the wave that climbs a blade").range(0, 0.5),
  };
}

Fields look_fields() {
  return Fields{
      field(&Crown::gradient, "gradient", "Colour from the coldest to the hottest").group("Flame"),
      field(&Crown::intensity, "intensity", "Multiplies the colour")
          .range(0, 1e4)
          .slider(0, 8)
          .scales_with(Gain::glow),
      field(&Crown::heat, "heat", "Middle of the gradient's range in use").range(0, 1),
      field(&Crown::root_heat, "rootHeat", "How much hotter the root is than the tip").range(-1, 1),
      field(&Crown::edge_heat, "edgeHeat", "How much hotter the edges are").range(-1, 1),
      field(&Crown::sharp, "sharp", "From a soft gradient to tongues with dark gaps").range(0, 1),
      field(&Crown::flame_size, "flameSize", "Width of a tongue of the pattern")
          .metres(0.01, 100)
          .slider(0.05, 1),
      field(&Crown::stretch, "stretch", "How much longer than wide a tongue is")
          .range(0.2, 20)
          .slider(1, 8),
      field(&Crown::warp, "warp", "How much the tongues curl").range(0, 4).scales_with(Gain::noise),
      field(&Crown::climb, "climb", "How fast the pattern rises")
          .range(-100, 100)
          .slider(0, 8)
          .unit("m/s")
          .steady(),
      field(&Crown::fray, "fray", "How much the tips tear into loose tongues").range(0, 1),
      field(&Crown::gloss, "gloss", "Sharpness of the highlights").range(0, 1),
      field(&Crown::shadow, "shadow", "Whether the blades shade the key light"),
  };
}

Fields timing_fields() {
  return Fields{
      field(&Crown::sweep, "sweep", "Time to spread from the near side round to the far side")
          .seconds(0, 60)
          .slider(0, 2)
          .group("Eruption"),
      field(&Crown::stagger, "stagger", "Longest random delay of a blade")
          .seconds(0, 60)
          .slider(0, 1),
      field(&Crown::rise_time, "riseTime", "Time for one blade to reach full height")
          .seconds(0.01, 60)
          .slider(0.01, 3),
      field(&Crown::rise_snap, "riseSnap", "From an even rise to a sudden one; neither overshoots")
          .range(0, 1),
      field(&Crown::creep, "creep", "Share that a blade goes on growing by, ever more slowly")
          .range(0, 1),
      field(&Crown::ignition, "ignition", "Extra heat of a blade as it erupts").range(0, 1),

      field(&Crown::burn_time, "burnTime", "Time for one blade to burn down, after the duration")
          .seconds(0.01, 60)
          .slider(0.05, 4)
          .group("Burn-down"),
      field(&Crown::burn_stagger, "burnStagger", "Longest random delay before it starts")
          .seconds(0, 60)
          .slider(0, 2),
      field(&Crown::ember_width, "emberWidth", "Width of the glowing rim that eats the blade")
          .metres(0.001, 10)
          .slider(0.01, 0.5),
      field(&Crown::ash_length, "ashLength", "Length of ash that stands above that rim")
          .metres(0.001, 100)
          .slider(0.01, 2),
      field(&Crown::ash_color, "ashColor", "Colour of the ash"),
  };
}

}  // namespace

Fields fields(Tag<Crown> /*tag*/) {
  return joined({layout_fields(), look_fields(), timing_fields()});
}

}  // namespace cantrip
