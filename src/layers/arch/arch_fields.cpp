#include "layers/arch/arch.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

Fields arch_stone_fields() {
  return Fields{
      field(&Arch::span, "span", "Clear width between the jambs")
          .metres(0.1, 200)
          .slider(1, 10)
          .group("Opening"),
      field(&Arch::jamb_height, "jambHeight", "Height at which the half circle springs")
          .metres(0.1, 200)
          .slider(0.5, 8),

      field(&Arch::courses, "courses", "Rings of stone round the opening")
          .range(1, most_arch_courses)
          .group("Stones"),
      field(&Arch::jamb_rows, "jambRows", "Rows between a plinth and its impost")
          .range(1, most_jamb_rows),
      field(&Arch::voussoirs, "voussoirs", "Inner stones between an impost and the keystone")
          .range(2, most_voussoirs),
      field(&Arch::thickness, "thickness", "Width of one course").metres(0.02, 20).slider(0.2, 1.5),
      field(&Arch::depth, "depth", "Length of the way through").metres(0.02, 50).slider(0.3, 3),
      field(&Arch::unevenness, "unevenness", "How much the stones differ in size").range(0, 1),
      field(&Arch::joint, "joint", "Width of the gaps between them").metres(0, 1).slider(0, 0.1),
      field(&Arch::chip, "chip", "How much of their corners is knocked off").range(0, 1),
      field(&Arch::batter, "batter", "How much wider a jamb is at its foot")
          .metres(0, 50)
          .slider(0, 1.5),
      field(&Arch::moulding, "moulding", "How far plinths, imposts and the keystone stand out")
          .metres(0, 10)
          .slider(0, 0.5),
      field(&Arch::keystone_size, "keystoneSize", "Multiplies the keystone's width and crest")
          .range(0.3, 2),
      field(&Arch::sill, "sill", "Height of the step across the threshold")
          .metres(0, 5)
          .slider(0, 0.4),
      field(&Arch::rubble, "rubble", "Boulders heaved up round the feet")
          .range(0, most_arch_rubble),
  };
}

Fields arch_building_fields() {
  return Fields{
      field(&Arch::build_time, "buildTime", "Time until every stone but the keystone is seated")
          .seconds(0, 60)
          .slider(0.2, 5)
          .group("Construction"),
      field(&Arch::flight_time, "flightTime", "Time for one stone to swing up from the floor")
          .seconds(0, 60)
          .slider(0.1, 2),
      field(&Arch::course_lag, "courseLag", "Share of the climb by which a course trails the last")
          .range(0, 2)
          .only_if([](const Arch& arch) { return arch.courses > 1; }),
      field(&Arch::scatter, "scatter", "How far outside the footprint the stones break out")
          .metres(0, 100)
          .slider(0, 6),
      field(&Arch::lift, "lift", "How far above its slot a stone swings")
          .metres(0, 100)
          .slider(0, 3),
      field(&Arch::tumble, "tumble", "How far it turns on the way").degrees(0, 1440).slider(0, 540),
      field(&Arch::keystone_hang, "keystoneHang", "Time that the keystone hangs over its slot")
          .seconds(0, 60)
          .slider(0, 2),
      field(&Arch::hang_height, "hangHeight", "How far above the slot it hangs")
          .metres(0, 100)
          .slider(0, 2),
      field(&Arch::drop_time, "dropTime", "Time for it to drop").seconds(0, 10).slider(0.02, 0.5),
      field(&Arch::flight_glow, "flightGlow", "Light in a stone while it flies").range(0, 8),
  };
}

bool has_ivy(const Arch& arch) {
  return arch.vines > 0;
}

Fields arch_standing_fields() {
  return Fields{
      field(&Arch::open_time, "openTime", "Time for the portal to flood the opening")
          .seconds(0, 60)
          .slider(0, 3)
          .group("Portal"),
      field(&Arch::surge, "surge", "Extra light as it floods").range(0, 8).slider(0, 3),
      field(&Arch::spill, "spill", "Its light on the inner faces of the stones").range(0, 4),
      field(&Arch::breath, "breath", "Depth of the slow pulse that climbs the seams").range(0, 1),
      field(&Arch::sigil, "sigil", "Share of the rock's light in the rune on the keystone")
          .range(0, 16)
          .slider(0, 5),

      field(&Arch::vines, "vines", "Runners of ivy that climb it and hang from it")
          .range(0, most_vines)
          .group("Ivy"),
      field(&Arch::leaf_size, "leafSize", "Length of a leaf")
          .metres(0.01, 10)
          .slider(0.1, 0.6)
          .only_if(has_ivy),
      field(&Arch::leaf_color, "leafColor", "Colour of the leaves").only_if(has_ivy),
      field(&Arch::leaf_glow, "leafGlow", "Share of the rock's light in their tips")
          .range(0, 4)
          .only_if(has_ivy),
      field(&Arch::ivy_time, "ivyTime", "Time for it to grow, once the keystone is seated")
          .seconds(0, 600)
          .slider(0, 6)
          .only_if(has_ivy),

      field(&Arch::close_time, "closeTime", "Time for the portal to drain, after the duration")
          .seconds(0, 60)
          .slider(0, 2)
          .group("Coming apart"),
      field(&Arch::collapse_time, "collapseTime", "Time from the keystone's fall to the plinths'")
          .seconds(0, 60)
          .slider(0, 4),
      field(&Arch::topple, "topple", "Speed at which a stone leaves its place")
          .range(0, 50)
          .slider(0, 6)
          .unit("m/s"),
  };
}

}  // namespace

Fields fields(Tag<Arch> /*tag*/) {
  return joined({arch_stone_fields(), arch_building_fields(), arch_standing_fields(),
                 part_fields(&Arch::debris), rock_fields<Arch>(), part_fields(&Arch::look)});
}

}  // namespace cantrip
