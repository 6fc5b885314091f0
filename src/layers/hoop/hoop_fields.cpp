#include "layers/hoop/hoop.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

Fields hoop_shape_fields() {
  return Fields{
      field(&Hoop::radius, "radius", "Clear radius inside the segments")
          .metres(0.05, 200)
          .slider(0.5, 6)
          .group("Ring"),
      field(&Hoop::hover, "hover", "Height of the foot of that circle, once it stands")
          .metres(0, 500)
          .slider(0, 4),
      field(&Hoop::lobes, "lobes", "Swellings of the outline").range(0, 24),
      field(&Hoop::lobe_depth, "lobeDepth", "Their height, as a share of the radius")
          .range(0, 0.15)
          .only_if([](const Hoop& hoop) { return hoop.lobes > 0; }),

      field(&Hoop::segments, "segments", "Segments in a course").range(6, 96).group("Segments"),
      field(&Hoop::courses, "courses", "Rings of them. The outermost bears the runes").range(1, 4),
      field(&Hoop::thickness, "thickness", "Width of all the courses together")
          .metres(0.02, 20)
          .slider(0.2, 1.5),
      field(&Hoop::race, "race", "Share of that which the inner courses take")
          .range(0.05, 0.8)
          .only_if([](const Hoop& hoop) { return hoop.courses > 1; }),
      field(&Hoop::depth, "depth", "From face to face").metres(0.02, 20).slider(0.1, 1.5),
      field(&Hoop::joint, "joint", "Width of the gaps between segments")
          .metres(0, 1)
          .slider(0, 0.1),
      field(&Hoop::chip, "chip", "How much of their corners is knocked off").range(0, 1),
      field(&Hoop::crest, "crest", "Length of the longest fins on the outside")
          .metres(0, 20)
          .slider(0, 1.5),
      field(&Hoop::crest_sweep, "crestSweep", "How far the fins are swept back")
          .range(-2, 2)
          .only_if([](const Hoop& hoop) { return hoop.crest > 0.0F; }),
      field(&Hoop::crest_glow, "crestGlow", "Light that rises through the fins")
          .range(0, 8)
          .slider(0, 3)
          .only_if([](const Hoop& hoop) { return hoop.crest > 0.0F; }),
      field(&Hoop::trim_color, "trimColor", "Colour of the inner courses and the fins"),
      field(&Hoop::trim_metallic, "trimMetallic", "Makes them stone at 0, and metal at 1")
          .range(0, 1),
  };
}

Fields hoop_forging_fields() {
  return Fields{
      field(&Hoop::forge_time, "forgeTime", "Time until the last segment locks")
          .seconds(0, 60)
          .slider(0.2, 5)
          .group("Forging"),
      field(&Hoop::flight_time, "flightTime", "Time for one segment to spiral in")
          .seconds(0, 60)
          .slider(0.1, 2),
      field(&Hoop::course_lag, "courseLag", "Share of the way round by which a course trails")
          .range(0, 2),
      field(&Hoop::orbit, "orbit", "How far outside its place a segment appears")
          .metres(0, 100)
          .slider(0, 8),
      field(&Hoop::swing, "swing", "How far round it travels, against the ring's own spin")
          .degrees(-1440, 1440)
          .slider(0, 540),
      field(&Hoop::roll, "roll", "How far it rolls over on the way")
          .degrees(0, 1440)
          .slider(0, 540),
      field(&Hoop::forge_height, "forgeHeight", "Gap under the ring while it lies flat")
          .metres(0, 100)
          .slider(0, 2),
      field(&Hoop::forge_turns, "forgeTurns", "Turns that the ring makes while it is forged")
          .range(0, 20)
          .slider(0, 2),
      field(&Hoop::forge_glow, "forgeGlow", "Light in a segment until it has locked").range(0, 16),

      field(&Hoop::stand_delay, "standDelay", "Time that the finished ring lies still")
          .seconds(0, 60)
          .slider(0, 2)
          .group("Standing up"),
      field(&Hoop::stand_up_over, "standUpOver", "Time for it to hinge upright")
          .seconds(0, 60)
          .slider(0.1, 4),
      field(&Hoop::overshoot, "overshoot", "How far past upright it swings").degrees(0, 45),
      field(&Hoop::hinge, "hinge", "What stays over the anchor: its centre at 0, or its foot at 1")
          .range(0, 1),
      field(&Hoop::idle_spin, "idleSpin", "How fast it goes on turning")
          .range(-720, 720)
          .slider(-60, 60)
          .unit("deg/s")
          .steady(),
  };
}

Fields hoop_rift_fields() {
  return Fields{
      field(&Hoop::open_time, "openTime", "Time for the rift to reach the rim")
          .seconds(0, 60)
          .slider(0, 3)
          .group("Rift"),
      field(&Hoop::slam, "slam", "Extra light as it hits the rim").range(0, 8).slider(0, 3),
      field(&Hoop::spill, "spill", "Its light on the inner faces of the segments").range(0, 4),

      field(&Hoop::close_time, "closeTime", "Time for the rift to implode, after the duration")
          .seconds(0, 60)
          .slider(0, 2)
          .group("Coming apart"),
      field(&Hoop::burst_time, "burstTime", "Time from the top's going until the foot's")
          .seconds(0, 60)
          .slider(0, 2),
      field(&Hoop::fling, "fling", "Speed at which a segment is flung outward")
          .range(0, 100)
          .slider(0, 15)
          .unit("m/s"),
      field(&Hoop::fling_spin, "flingSpin", "Its speed along the ring")
          .range(0, 100)
          .slider(0, 15)
          .unit("m/s"),
  };
}

}  // namespace

Fields fields(Tag<Hoop> /*tag*/) {
  return joined({hoop_shape_fields(), hoop_forging_fields(), hoop_rift_fields(),
                 part_fields(&Hoop::debris), rock_fields<Hoop>(), part_fields(&Hoop::look),
                 part_fields(&Hoop::runes)});
}

}  // namespace cantrip
