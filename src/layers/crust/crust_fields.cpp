#include "layers/crust/crust.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

Fields band_fields() {
  using C = Crust;
  return Fields{
      field(&C::width, "width", "Of the band of plates").metres(0, 50).slider(0, 5).group("Band"),
      field(&C::gap, "gap", "Length of the way that stays bare in front of the caster")
          .metres(0, 1000)
          .slider(0, 4),
      field(&C::end_gap, "endGap", "Length that stays bare before the target")
          .metres(0, 1000)
          .slider(0, 4),
      field(&C::start_width, "startWidth", "Share of its size with which the band sets out")
          .range(0.1, 2),

      field(&C::plate_size, "plateSize", "Average width of a plate")
          .metres(0.05, 20)
          .slider(0.2, 2)
          .group("Plates"),
      field(&C::size_jitter, "sizeJitter", "How much that varies").range(0, 0.9),
      field(&C::thickness, "thickness", "Of a plate, as a share of its width").range(0.02, 1),
      field(&C::proud, "proud", "How far an unbroken plate stands out of the ground")
          .metres(0, 5)
          .slider(0, 0.2),
      field(&C::surface_time, "surfaceTime", "Time for one to surface as the front passes")
          .seconds(0, 10)
          .slider(0, 1),
  };
}

Fields fracture_fields() {
  using C = Crust;
  return Fields{
      field(&C::crack_delay, "crackDelay", "Time from the front to the wave that breaks the plates")
          .seconds(0, 30)
          .slider(0, 2)
          .group("Fracture"),
      field(&C::crack_jitter, "crackJitter", "How much later than that a piece may break")
          .seconds(0, 10)
          .slider(0, 0.5),
      field(&C::break_time, "breakTime", "Time for a plate to jump and settle")
          .seconds(0, 10)
          .slider(0, 1.5),
      field(&C::heave, "heave", "Height of that jump")
          .metres(0, 20)
          .slider(0, 1.5)
          .scales_with(Gain::impact),
      field(&C::tilt, "tilt", "Typical angle at which a broken plate rests").degrees(0, 80),
      field(&C::slide, "slide", "How far plates part from the middle").metres(0, 20).slider(0, 1),
      field(&C::drop_share, "dropShare", "Share that drop into the seams").range(0, 1),
      field(&C::cool_time, "coolTime", "Time for the light of a break to die down")
          .seconds(0.01, 600)
          .slider(0.1, 8),
      field(&C::beat_spacing, "beatSpacing", "Length of the way for each `break` and `sink` beat")
          .metres(0.25, 100)
          .slider(0.5, 4),
  };
}

Fields ridge_fields() {
  using C = Crust;
  Fields all{
      field(&C::slabs, "slabs", "Slabs that the wave drives up in each metre")
          .range(0, 40)
          .slider(0, 12)
          .group("Ridge"),
      field(&C::ridge_height, "ridgeHeight", "Length of the tallest").metres(0, 50).slider(0, 6),
      field(&C::ridge_width, "ridgeWidth", "Of the band they stand in").metres(0, 50).slider(0, 4),
      field(&C::lead_size, "leadSize", "Size of all that comes before a drawn stroke begins")
          .range(0.1, 1),
      field(&C::unevenness, "unevenness", "Depth of the saddles between its peaks").range(0, 1),
      field(&C::height_curve, "heightCurve", "Higher leaves fewer slabs tall").range(0.1, 6),
      field(&C::slab_width, "slabWidth", "Of a slab, as a share of its length").range(0.1, 2),
      field(&C::slab_thickness, "slabThickness", "As a share of that width").range(0.1, 1),
      field(&C::point, "point", "How much a slab narrows to its top").range(0, 0.95),
      field(&C::splay, "splay", "Tilt of the outer slabs away from the middle").degrees(-70, 70),
      field(&C::lean, "lean", "Tilt of all of them along the way").degrees(-70, 70),
      field(&C::rise_time, "riseTime", "Time for one to rise").seconds(0, 10).slider(0, 1.5),
  };
  for (Field& each : std::span(all).subspan(1)) {
    each.only_if([](const C& crust) { return crust.slabs > 0.0F; });
  }
  return all;
}

Fields ending_fields() {
  return Fields{
      field(&Crust::sink_sweep, "sinkSweep", "Time for the sinking to run along the way")
          .seconds(0, 60)
          .slider(0, 3)
          .group("Ending"),
      field(&Crust::sink_time, "sinkTime", "Time for one piece to sink")
          .seconds(0, 60)
          .slider(0, 4),
  };
}

}  // namespace

Fields fields(Tag<Crust> /*tag*/) {
  return joined(
      {band_fields(), fracture_fields(), ridge_fields(), ending_fields(), rock_fields<Crust>()});
}

}  // namespace cantrip
