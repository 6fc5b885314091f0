#include "layers/boulders/boulders.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

bool is_thrown(const Boulders& boulders) {
  return boulders.path == BoulderPath::way;
}

bool is_shouldered(const Boulders& boulders) {
  return !is_thrown(boulders);
}

Fields layout_fields() {
  using B = Boulders;
  return Fields{
      field(&B::path, "path", "Thrown up along the cast's way, or shouldered up in a ring")
          .choices({"way", "ring"})
          .group("Layout"),
      field(&B::density, "density", "Boulders in each metre of the way")
          .range(0, 40)
          .slider(0, 6)
          .only_if(is_thrown),
      field(&B::gap, "gap", "Length of the way that has none, in front of the caster")
          .metres(0, 1000)
          .slider(0, 6)
          .only_if(is_thrown),
      field(&B::count, "count", "Boulders in the ring")
          .range(0, most_boulders)
          .only_if(is_shouldered),
      field(&B::radius, "radius", "Of the ring").metres(0, 500).slider(0, 8).only_if(is_shouldered),
      field(&B::band, "band", "Width of the band that they come from").metres(0, 100).slider(0, 3),

      field(&B::form, "form", "A lump, or a pointed splinter")
          .choices({"boulder", "crag"})
          .group("Boulder"),
      field(&B::size, "size", "Width of a boulder").metres(0, 50).slider(0, 2.5),
      field(&B::size_bias, "sizeBias", "Above 1, most are small and a few are large").range(0.1, 8),
      field(&B::stretch, "stretch", "Its length over its width").range(0.3, 4),
      field(&B::buried, "buried", "Share of it that is in the ground at rest").range(0, 0.9),
  };
}

Fields motion_fields() {
  using B = Boulders;
  return Fields{
      field(&B::delay, "delay", "Time from the front's passing until they are thrown")
          .seconds(0, 30)
          .slider(0, 2)
          .group("Motion")
          .only_if(is_thrown),
      field(&B::stagger, "stagger", "How much later one may start").seconds(0, 30).slider(0, 1),
      field(&B::speed, "speed", "Upward, from the largest to the smallest")
          .range(0, 100)
          .slider(0, 15)
          .unit("m/s")
          .only_if(is_thrown),
      field(&B::outward, "outward", "Greatest speed to the sides")
          .range(0, 100)
          .slider(0, 6)
          .unit("m/s")
          .only_if(is_thrown),
      field(&B::forward, "forward", "Greatest speed along the way")
          .range(-100, 100)
          .slider(-6, 6)
          .unit("m/s")
          .only_if(is_thrown),
      field(&B::gravity, "gravity", "Pulls them down")
          .range(0.1, 200)
          .slider(2, 40)
          .unit("m/s2")
          .only_if(is_thrown),
      field(&B::bounce, "bounce", "Share of its speed that one keeps for its single hop")
          .range(0, 0.9)
          .only_if(is_thrown),
      field(&B::spin, "spin", "How fast they tumble")
          .range(0, 3600)
          .slider(0, 900)
          .unit("deg/s")
          .only_if(is_thrown),
      field(&B::rise_time, "riseTime", "Time for one to come up")
          .seconds(0, 30)
          .slider(0, 2)
          .only_if(is_shouldered),
      field(&B::shove, "shove", "How far it is pushed outward meanwhile")
          .metres(0, 50)
          .slider(0, 2)
          .only_if(is_shouldered),
      field(&B::lean, "lean", "Tilt away from the centre").degrees(-80, 80).only_if(is_shouldered),
      field(&B::cool_time, "coolTime", "Time for the light in one to die down")
          .seconds(0.01, 600)
          .slider(0.1, 8),

      field(&B::sink_stagger, "sinkStagger", "How long after the duration one may wait to sink")
          .seconds(0, 60)
          .slider(0, 3)
          .group("Ending"),
      field(&B::sink_time, "sinkTime", "Time for one to sink").seconds(0, 60).slider(0, 4),
  };
}

}  // namespace

Fields fields(Tag<Boulders> /*tag*/) {
  return joined({layout_fields(), motion_fields(), rock_fields<Boulders>()});
}

}  // namespace cantrip
