#include "kits/flow/debris.hpp"

#include <fmt/core.h>

#include "core/dice.hpp"
#include "kits/flow/flow_part.hpp"

namespace cantrip::flow {
namespace {

/// In one world.
constexpr int most_logs = 65'536;

class DebrisPart final : public WorldPart {
 public:
  explicit DebrisPart(PartSetup& setup) {
    FlowPart& flow = *setup.part<FlowPart>();
    int count = 0;
    for (const Entity* entity : setup.entities()) {
      const auto* debris = entity->as<Debris>();
      if (debris == nullptr) {
        continue;
      }
      count += debris->count;
      if (count > most_logs) {
        setup.report().error(entity->source.blame(
            {.id = "flow.too-much-debris",
             .cause = fmt::format("brings the world to more than {} logs", most_logs),
             .remedy = "lower the counts"}));
        return;
      }
      require_on_map(*entity, debris->centre, flow.grid(), setup.report());
      flow.add_debris(*debris);
    }
  }
};

Log log_of(const Debris& heap, Dice dice) {
  const float bearing = tau * dice.roll(0);
  const float out = heap.radius * std::sqrt(dice.roll(1));
  const float length =
      heap.size * (0.4F + 1.3F * dice.roll(2) * dice.roll(3) + 0.5F * dice.roll(4));
  return {.place = heap.centre + out * vec2(std::cos(bearing), std::sin(bearing)),
          .velocity = vec2(0.0F),
          .yaw = tau * dice.roll(5),
          .age = heap.life * dice.roll(6),
          .home = heap.centre,
          .scatter = heap.radius,
          .life = heap.life,
          .span = length,
          .girth = length * dice.between(7, 0.035F, 0.06F),
          .seed = dice.key,
          .color = heap.color.rgb() * dice.between(8, 0.6F, 1.3F),
          .roll = tau * dice.roll(9)};
}

}  // namespace

Fields fields(Tag<Debris>) {
  return {
      field(&Debris::centre, "pos", "Their centre, as x and z").metres(-1e6, 1e6),
      field(&Debris::radius, "radius", "How far they are scattered").metres(0, 1e6).slider(1, 300),
      field(&Debris::count, "count", "How many logs").range(0, most_logs).slider(0, 2000),
      field(&Debris::size, "size", "The length of a usual one").metres(0.001, 100).slider(0.5, 15),
      field(&Debris::color, "color", "Of their bark"),
      field(&Debris::life, "life", "How long until each starts again. 0 is never")
          .seconds(0, 1e6)
          .slider(0, 600),
  };
}

WorldFeature debris_feature() {
  return {.name = "debris",
          .help = "Logs that float, drift and strand",
          .types = {entity_type<Debris>(
              {.name = "debris",
               .help = "Logs that float, drift and strand",
               .example = R"({"type": "debris", "pos": [0, 0], "radius": 40, "count": 60})",
               .required = {"pos"}})},
          .needs = {"flow"},
          .make = make_part<DebrisPart>};
}

std::vector<Log> scatter_logs(std::span<const Debris> heaps) {
  std::vector<Log> logs;
  for (uint heap = 0; heap < heaps.size(); ++heap) {
    for (int index = 0; index < heaps[heap].count; ++index) {
      logs.push_back(log_of(heaps[heap], Dice{hash(heap)}.of(index)));
    }
  }
  return logs;
}

}  // namespace cantrip::flow
