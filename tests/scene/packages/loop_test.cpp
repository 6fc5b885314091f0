#include <rapidcheck/gtest.h>

#include <set>

#include "author/starters.hpp"
#include "draw/aura.shared.h"
#include "draw/coat.hpp"
#include "draw/fire.hpp"
#include "draw/ground_cue.shared.h"
#include "draw/haze.shared.h"
#include "draw/mark.shared.h"
#include "draw/mesh_instance.shared.h"
#include "draw/portal.shared.h"
#include "draw/stone.hpp"
#include "fx/inspect.hpp"
#include "fx/play.hpp"
#include "layers/aperture/aperture.shared.h"
#include "layers/arcs/arc.shared.h"
#include "layers/crown/blade.shared.h"
#include "layers/crown/crown.hpp"
#include "layers/curtain/curtain.shared.h"
#include "layers/orb/orb.shared.h"
#include "layers/particles/records.hpp"
#include "layers/ribbons/ribbon.shared.h"
#include "layers/tentacles/arm.shared.h"
#include "package.hpp"
#include "scene/library.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::SizeIs;

constexpr double day = 86'400.0;

/// Each round's light lasts 2.5 s, and its radius tells its age.
constexpr std::string_view blinker = R"("loop": true, "duration": 1, "layers": [
    {"id": "a", "type": "light", "rise": 0, "fade": 1.5, "radius": "1 + age", "flicker": 1},
    {"id": "last", "type": "light", "start": "ending", "duration": 4, "rise": 0, "fade": 0}])";

TEST_F(Packages, RoundsOverlapWithFreshDiceAndAreTheSameAfterADay) {
  PlayedPackage played(folder, blinker);
  for (const double start : {2.0, day}) {
    const std::vector<PointLight> lights = played.lights(start + 0.25);
    ASSERT_THAT(lights, SizeIs(3));
    EXPECT_EQ(vec3(lights[0].radius, lights[1].radius, lights[2].radius),
              vec3(3.25F, 2.25F, 1.25F));
  }
  EXPECT_NE(played.lights(0.25).back().intensity, played.lights(1.25).back().intensity);
  EXPECT_EQ(played.effect.cost().lights, 3 + 1);
  EXPECT_EQ(played.effect.cost().milliseconds, 4000);
}

TEST_F(Packages, ADismissalEndsALoopAndOnlyThenComesTheEnding) {
  PlayedPackage played(folder, blinker);
  played.dismiss_at(day + 0.25);
  EXPECT_THAT(played.lights(day + 0.2), SizeIs(3));
  EXPECT_THAT(played.lights(day + 1.6), SizeIs(2));
  EXPECT_THAT(played.lights(day + 4.2), SizeIs(1));
  EXPECT_EQ(played.end(), day + 4.25);
}

TEST_F(Packages, ALoopThatIsTooShortIsRefusedAndAParamMayBeCalledLoop) {
  EXPECT_THAT(summaries(faults(R"("loop": true, "duration": 0, "layers": [])")),
              ElementsAre("effect.short-loop at duration"));
  const PlayedPackage played(folder, R"("params": {"loop": 3}, "layers": [])");
  EXPECT_EQ(std::ranges::count(played.table, "e.loop", &Parameter::path), 1);
}

TEST_F(Packages, EachLineOfABudgetHoldsAtItsCostAndNotBelow) {
  const std::string layers = R"("layers": [{"id": "a", "type": "trail"},
      {"id": "b", "type": "light"}, {"id": "c", "type": "particles", "rate": 10}])";
  const Cost cost = PlayedPackage(folder, layers).effect.cost();
  for (const BudgetLine& line : budget_lines) {
    const auto with_budget = [&](std::uint64_t amount) {
      return fmt::format(R"("budget": {{"{}": {}}}, {})", line.key, line.in_units(amount), layers);
    };
    EXPECT_THAT(faults(with_budget(cost.*line.amount)), SizeIs(0)) << line.key;
    EXPECT_THAT(summaries(faults(with_budget(cost.*line.amount - 1))),
                ElementsAre(fmt::format("effect.over-budget at budget.{}", line.key)));
  }
}

RC_GTEST_FIXTURE_PROP(Packages, NoLoopOrIncludeDrawsMoreLightsThanItsCost, ()) {
  const auto tenths = [](int most) {
    return *rc::gen::resize(100, rc::gen::inRange(1, most)) / 10.0;
  };
  const auto timed = [&] {
    return fmt::format(R"("start": {}, "duration": {})", tenths(10), tenths(20));
  };
  const auto light = [&](std::string_view id) {
    return fmt::format(R"({{"id": "{}", "type": "light", "fade": {}, {}}})", id, tenths(30),
                       timed());
  };
  add("inner.json", fmt::format(R"("loop": {}, "duration": {}, "layers": [{}])",
                                *rc::gen::arbitrary<bool>(), tenths(15), light("a")));
  PlayedPackage played(folder, fmt::format(R"("loop": true, "duration": {}, "layers": [{},
      {{"id": "p", "type": "projectile", "count": 4, "stagger": {}, "flightTime": 0.3}},
      {{"id": "i", "type": "include", "effect": "inner.json", "on": "p.arrive", {}}}])",
                                           tenths(30), light("a"), tenths(8), timed()));
  played.dismiss_at(day + tenths(40));
  const double time = day + tenths(80) + 0.01;
  RC_ASSERT(played.lights(time).size() <= played.effect.cost().lights);
  RC_ASSERT(time < played.end() || played.lights(time).empty());
}

std::uint64_t vertices_in(const DrawList& list) {
  std::uint64_t count = list.all<Stone>().size() * stone_vertices + list.all<CoatVertex>().size();
  count += list.all<Blade>().size() * (blade_segments(2) + 1) * (blade_columns + 1);
  count += 4 * (list.all<CurtainPanel>().size() + list.all<CoatSprite>().size());
  for (const Arm& arm : list.all<Arm>()) {
    count +=
        static_cast<uint>(arm.strips) * (strip_grid_vertices + strip_suckers * sucker_vertices);
  }
  for (const Arc& arc : list.all<Arc>()) {
    count += 4 * arc_pieces(arc);
  }
  return count;
}

TEST(Costs, NoShippedEffectOrAnyLayerOfOneDrawsMore) {
  Report report;
  PlayedEffect host(R"("layers": [])", layer_types());
  for (const Effect& effect : shipped_effects(report)) {
    const Cost cost = effect.cost();
    EffectInstance instance{.target = {0.0, 0.0, effect.cast()->range}};
    instance.dismissal = to_ticks(8.0);
    for (double time = 0.1; time < 12.0; time += 0.37) {
      SCOPED_TRACE(fmt::format("{} at {}", effect.id(), time));
      ++instance.seed;
      host.list.clear(dvec3(0.0));
      effect.draw(instance, to_ticks(time), host, host.list);
      EXPECT_LE(host.list.counts.particles, cost.particles);
      EXPECT_LE(host.list.all<PointLight>().size(), cost.lights);
      for (std::size_t index = 0; index < effect.data().layers.size(); ++index) {
        if (const EffectLayer& layer = effect.data().layers[index]; layer.leader == nullptr) {
          host.list.clear(dvec3(0.0));
          effect.draw_layer(index, instance, to_ticks(time), host, host.list);
          EXPECT_LE(vertices_in(host.list), cost_of(effect, layer).vertices) << layer.id;
        }
      }
    }
  }
}

TEST(Costs, EveryTypeBoundsItsBeatsInAnyWindow) {
  for (const LayerType& type : layer_types()) {
    EXPECT_EQ(type.most_beats != nullptr, type.beats != nullptr) << type.name;
  }
  Report report;
  const BareHost host;
  for (const Effect& effect : shipped_effects(report)) {
    const EffectInstance instance{
        .seed = 5, .target = {0.0, 0.0, effect.cast()->range}, .dismissal = to_ticks(8.0)};
    const std::vector<TimedBeat> beats = effect.beats(instance, 0, to_ticks(20.0), host);
    Play play(effect.data(), effect.geometry(instance));
    for (const TimedBeat& first : beats) {
      const EffectLayer& layer = effect.data().layers[*find_layer(effect, first.layer)];
      const auto kinds = layer.type.beat_kinds;
      const auto kind = static_cast<uint>(std::ranges::find(kinds, first.name) - kinds.begin());
      play.enter(layer);
      for (const Ticks window : {to_ticks(0.1), to_ticks(3.0)}) {
        const auto is_within = [&](const TimedBeat& beat) {
          return beat.layer == first.layer && beat.name == first.name && beat.time >= first.time &&
                 beat.time < first.time + window;
        };
        ASSERT_LE(std::ranges::count_if(beats, is_within), *play.most_beats(layer, kind, window))
            << effect.id() << "." << first.layer << "." << first.name;
      }
    }
  }
}

template <typename Record>
void append_numbers(const DrawList& list, std::vector<float>& numbers) {
  const auto bytes = std::as_bytes(list.all<Record>());
  const auto* first = reinterpret_cast<const float*>(bytes.data());
  const std::size_t count = bytes.size() / sizeof(float);
  numbers.insert(numbers.end(), first, first + count);
}

template <typename... Records>
std::vector<float> numbers_of(const DrawList& list) {
  std::vector<float> numbers;
  (append_numbers<Records>(list, numbers), ...);
  return numbers;
}

/// All that shaders are given. A whole number reads as a float that is tiny, or that jumps.
std::vector<float> shader_numbers(const DrawList& list) {
  return numbers_of<PointLight, HazeVolume, Mark, Stone, StoneLook, Portal, Fire, FireLick,
                    AuraClaim, Coat, CoatSprite, CoatVertex, GroundCue, MeshInstance, ApertureDraw,
                    Arc, Blade, CrownLook, CurtainPanel, OrbDraw, Ribbon, Arm, ArmSkin,
                    ParticleEmitter>(list);
}

/// Stands still, and has one limb.
class StillFigure final : public PlayedEffect {
 public:
  using PlayedEffect::PlayedEffect;
  dvec3 hand_at(const EffectInstance& /*cast*/, Ticks /*time*/) const override { return limb_.to; }
  std::span<const Limb> limbs_at(const EffectInstance& /*cast*/, Ticks /*time*/) const override {
    return {&limb_, 1};
  }

 private:
  Limb limb_{{0.0, 0.0, 0.0}, {0.0, 1.5, 0.0}, 0.2F};
};

TEST(AfterADay, NoTypeGivesAShaderANumberThatHasGrownCoarseOrMovesInSteps) {
  // A float steps by 1/128 at a day's seconds, and by 1/1024 at this.
  constexpr float largest_moving = 8192.0F;
  constexpr double step = 0.002;

  int moving = 0;
  for (LayerStarter starter : layer_starters()) {
    SCOPED_TRACE(starter.title);
    starter.layer.erase("duration");
    StillFigure played(
        R"("cast": {}, "duration": "endless", "layers": [)" + starter.layer.dump() + "]",
        layer_types());
    std::vector<float> before = shader_numbers(played.at(day + 0.3));
    std::set<bool> changes;
    for (int frame = 1; frame <= 8; ++frame) {
      const std::vector<float> now = shader_numbers(played.at(day + 0.3 + frame * step));
      bool changed = now.size() != before.size();
      for (std::size_t index = 0; now.size() == before.size() && index < now.size(); ++index) {
        const float change = std::abs(now[index] - before[index]);
        changed = changed || change > 0.0F;
        if (change > 0.0F && change < 1e-3F * std::abs(now[index]) && std::abs(now[index]) < 1e8F) {
          EXPECT_LE(std::abs(now[index]), largest_moving);
        }
      }
      changes.insert(changed);
      before = now;
    }
    EXPECT_THAT(changes, SizeIs(1));
    moving += changes.contains(true) ? 1 : 0;
  }
  EXPECT_GT(moving, 20);
}

TEST_F(Packages, ARotationThatGrowsWithAgeIsAsExactAfterADay) {
  PlayedPackage played(folder, R"("duration": "endless", "layers": [
      {"id": "a", "type": "light", "count": 2, "rotation": [0, "120 * age", 0]}])");
  EXPECT_LT(
      glm::distance(played.lights(0.01).at(0).position, played.lights(day + 0.01).at(0).position),
      1e-4F);
}

}  // namespace
}  // namespace cantrip::test
