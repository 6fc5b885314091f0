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

/// Many are short, and a few are twice the usual length. The short ones are the stouter.
Log log_of(const Debris& heap, Dice dice) {
  const float rank = dice.roll(0);
  const float length = 0.35F + 1.0F * rank + 0.9F * std::pow(rank, 8.0F);
  const float girth = std::pow(length, 0.7F) * dice.between(1, 0.028F, 0.065F);
  const vec3 tint = glm::mix(vec3(1.1F, 0.95F, 0.8F), vec3(0.85F, 1.0F, 1.2F), dice.roll(2));
  return {.place = heap.centre,
          .velocity = vec2(0.0F),
          .age = heap.life * dice.roll(3),
          .home = heap.centre,
          .scatter = heap.radius,
          .life = heap.life,
          .span = heap.size * length,
          .girth = heap.size * girth,
          .seed = dice.key,
          .color = heap.color.rgb() * tint * dice.between(4, 0.65F, 1.35F),
          .roll = tau * dice.roll(5),
          .whim = whim_period * dice.roll(6)};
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
