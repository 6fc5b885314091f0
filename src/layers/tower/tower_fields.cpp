#include "layers/tower/tower.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

Fields shaft_fields() {
  using T = Tower;
  return Fields{
      field(&T::height, "height", "From the ground to the point of the core")
          .metres(0, 200)
          .slider(0.3, 15)
          .group("Shaft"),
      field(&T::radius, "radius", "Of the shaft at the ground").metres(0, 50).slider(0.2, 3),
      field(&T::top_radius, "topRadius", "Of its top, as a share of that").range(0.05, 1),
      field(&T::flare, "flare", "Above 1 its sides sweep in, and below 1 they bulge").range(0.5, 3),
      field(&T::course_height, "courseHeight", "Rough height of a course; their number follows")
          .metres(0.05, 20)
          .slider(0.2, 1.5),
      field(&T::sides, "sides", "Fewest blocks in a course").range(7, 14),
      field(&T::jut, "jut", "How far a block may stand out, as a share of the radius")
          .range(0, 0.4),
      field(&T::chip, "chip", "How much of the blocks' corners is knocked off").range(0, 1),

      field(&T::clefts, "clefts", "Openings that wind up the shaft and show the core")
          .range(0, 5)
          .group("Clefts"),
      field(&T::cleft_width, "cleftWidth", "Of one at its widest")
          .metres(0, 10)
          .slider(0, 1)
          .only_if([](const T& tower) { return tower.clefts > 0; }),
      field(&T::twist, "twist", "How far the courses turn from the ground to the top")
          .degrees(-1080, 1080)
          .slider(-360, 360),
  };
}

Fields outwork_fields() {
  using T = Tower;
  const auto has_buttresses = [](const T& tower) { return tower.buttresses > 0; };
  return Fields{
      field(&T::steps, "steps", "Courses of the plinth").range(0, 4).group("Outer courses"),
      field(&T::buttresses, "buttresses", "Piers that lean on the shaft").range(0, 8),
      field(&T::buttress_height, "buttressHeight", "Of the tallest, as a share of the shaft")
          .range(0.05, 0.9)
          .only_if(has_buttresses),
      field(&T::buttress_depth, "buttressDepth", "How far one juts, as a share of the radius")
          .range(0.05, 2)
          .only_if(has_buttresses),
      field(&T::claws, "claws", "Shards that stand round the bare core").range(0, 10),
      field(&T::claw_lean, "clawLean", "Their tilt away from it")
          .degrees(-20, 60)
          .only_if([](const T& tower) { return tower.claws > 0; }),
  };
}

Fields core_fields() {
  using T = Tower;
  return Fields{
      field(&T::tip, "tip", "Share of the height that is bare core").range(0, 0.7).group("Glass"),
      field(&T::glass_color, "glassColor", "Of the glass with no light in it"),
      field(&T::deep_color, "deepColor", "Of the light between the swirl's filaments"),
      field(&T::core_color, "coreColor", "Of the filaments"),
      field(&T::core_glow, "coreGlow", "Brightness of both")
          .range(0, 1000)
          .slider(0, 6)
          .scales_with(Gain::glow),
      field(&T::swirl, "swirl", "Contrast of the swirl").range(0.01, 1),
      field(&T::swirl_speed, "swirlSpeed", "How fast it turns")
          .range(-20, 20)
          .slider(-1, 1)
          .unit("Hz")
          .steady(),
      field(&T::outline, "outline", "Brightness of the glow that hugs the silhouette")
          .range(0, 100)
          .slider(0, 3)
          .scales_with(Gain::glow)
          .group("Outline"),
      field(&T::outline_width, "outlineWidth", "How far that glow reaches")
          .metres(0.005, 2)
          .slider(0.02, 0.3)
          .only_if([](const T& tower) { return tower.outline > 0.0F; }),
  };
}

Fields timing_fields() {
  using T = Tower;
  return Fields{
      field(&T::rise_time, "riseTime", "Time until the shaft is complete")
          .seconds(0, 60)
          .slider(0, 3)
          .group("Rise"),
      field(&T::lag, "lag", "How long the outer courses wait")
          .seconds(0, 60)
          .slider(0, 1.5)
          .only_if([](const T& tower) { return tower.steps + tower.buttresses > 0; }),
      field(&T::screw, "screw", "How far a course turns as it locks").degrees(-360, 360),

      field(&T::crumble_time, "crumbleTime", "Time for the collapse to run from top to bottom")
          .seconds(0, 60)
          .slider(0, 3)
          .group("Ending"),
      field(&T::scatter, "scatter", "Greatest speed at which blocks burst outward")
          .range(0, 50)
          .slider(0, 8)
          .unit("m/s"),
      field(&T::rubble_time, "rubbleTime", "How long the ruin then stays")
          .seconds(0, 600)
          .slider(0, 6),
      field(&T::sink_time, "sinkTime", "Time for it to sink").seconds(0, 60).slider(0, 4),
  };
}

}  // namespace

Fields fields(Tag<Tower> /*tag*/) {
  return joined(
      {shaft_fields(), outwork_fields(), core_fields(), timing_fields(), rock_fields<Tower>()});
}

}  // namespace cantrip
