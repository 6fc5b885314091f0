// Effects that a game spawns, moves, tunes and reloads.
#include "action/playground.hpp"
#include "bench/allocations.hpp"
#include "draw/coat.shared.h"
#include "layers/ribbons/ribbon.shared.h"

namespace cantrip::test {
namespace {

TEST(Instances, AnEffectPlaysAtItsTransformAndGoesEvenlyWhereItIsMoved) {
  Playground game;
  const auto lamp = prop("lamp");
  Tuning ahead;
  ahead.set(*lamp, "ahead", 1.0F);
  const EffectHandle handle =
      game.spawn(lamp, {.place = {{1, 2, 3}, yaw_rotation(pi / 2)}, .scale = 2, .tuning = &ahead})
          .handle;
  EXPECT_THAT(game.lights(), ElementsAre(is_at({3, 2, 3})));
  game.cancel(handle);

  const EffectHandle drip = game.spawn(prop("drip")).handle;
  EXPECT_EQ(game.move(drip, {{0, 5, 0}}), Status::ok);
  game.go_to(0.5);
  EXPECT_EQ(game.particles().size(), 50U);
  for (const Particle& drop : game.particles()) {
    EXPECT_THAT(dvec3(drop.position), is_at({0, 10 * (0.5 - drop.age), 0}));
  }
}

TEST(Instances, AnEffectThatWaitsIsToldWhereItStarts) {
  Playground game;
  game.spawn(prop("flash"), {.actor = game.hero, .elapsed = -to_ticks(0.5)});
  game.move(game.hero, {{6, 0, 0}});
  game.go_to(0.6);
  EXPECT_THAT(game.events.at(0).position.value(), is_at({5, 0, 0}));
  EXPECT_THAT(game.told(), ElementsAre("0.5 cueStart effect"));
}

TEST(Instances, FiringAOneShotTwiceLeavesTheFirstOnesParticlesUntouched) {
  const auto pop = prop("pop");
  Playground once;
  Playground twice;
  for (Playground* game : {&once, &twice}) {
    game->spawn(pop);
    game->go_to(0.3);
  }
  twice.spawn(pop);
  once.go_to(0.6);
  twice.go_to(0.6);
  const std::vector<dvec3> both = twice.particle_places();
  ASSERT_EQ(both.size(), 40U);
  EXPECT_EQ(std::vector(both.begin(), both.begin() + 20), once.particle_places());

  // The second has dice of its own.
  twice.go_to(0.9);
  EXPECT_NE(twice.particle_places()[20], both[0]);
}

TEST(Instances, RemovingOneChangesNothingInAnotherThatIsPlayingOrYetToStart) {
  const auto action = swing_with(R"({"id": "p", "effect": "pop", "anchor": "hand"},
      {"id": "q", "effect": "pop", "anchor": "hand", "start": 0.3})");
  const auto picture = [&](double removal) {
    Playground game;
    const ActorHandle doomed = game.add_actor().handle;
    game.start(doomed, action);
    game.perform(action);
    game.go_to(removal);
    game.remove(doomed);
    game.go_to(0.6);
    game.spawn(action->cues[0].effect);
    game.go_to(0.8);
    EXPECT_EQ(game.particles().size(), 60U);
    return game.drawn().fingerprint();
  };
  EXPECT_EQ(picture(0.1), picture(0.6));
}

TEST(Instances, AParamIsSetForOneInstanceAlone) {
  const auto lamp = prop("lamp");
  Playground game;
  game.spawn(lamp);
  const EffectHandle tuned = game.spawn(lamp).handle;
  game.spawn(lamp);
  EXPECT_EQ(game.set_param(tuned, "reach", 7.0F), Status::ok);
  EXPECT_EQ(game.set_param(tuned, "reach", 10.0F), Status::bad_value);
  EXPECT_EQ(game.set_param(tuned, "reach", true), Status::bad_value);
  EXPECT_EQ(game.set_param(tuned, "reach", infinity), Status::not_finite);
  EXPECT_EQ(game.set_param(tuned, "rich", 2.0F), Status::unknown_param);
  const std::span<const PointLight> lights = game.drawn().all<PointLight>();
  ASSERT_EQ(lights.size(), 3U);
  EXPECT_THAT((std::array{lights[0].radius, lights[1].radius, lights[2].radius}),
              ElementsAre(3.0F, 7.0F, 3.0F));
}

TEST(Instances, ParamsAreHeldToTheEffectsBudget) {
  const auto drip = prop("drip");
  Playground game;
  const EffectHandle handle = game.spawn(drip).handle;
  EXPECT_EQ(game.set_param(handle, "rate", 400.0F), Status::ok);
  EXPECT_EQ(game.set_param(handle, "rate", 600.0F), Status::over_budget);
  Tuning flood;
  flood.set(*drip, "rate", 600.0F);
  EXPECT_EQ(game.spawn(drip, {.tuning = &flood}).status, Status::over_budget);
  game.go_to(0.5);
  EXPECT_EQ(game.particles().size(), 200U);
  EXPECT_EQ(game.counts().actors, 2U);
}

TEST(Instances, AParamThatMovesACuesEndMovesWhatWaitsForIt) {
  Playground game;
  const ActionHandle action = game.perform(swing_with(R"({"id": "p", "effect": "flash"},
      {"id": "q", "effect": "flash", "start": {"cue": "p"}})"));
  game.go_to(0.1);
  game.set_param(game.effect_of(action, "p"), "length", 0.8F);
  game.go_to(1);
  EXPECT_THAT(game.told({Boundary::cue_start, Boundary::cue_end}),
              ElementsAre("0 cueStart p", "0.8 cueEnd p", "0.8 cueStart q"));
}

TEST(Instances, StartingPartWayEqualsPlayingFromTheStart) {
  const auto pop = prop("pop");
  Playground whole;
  whole.spawn(pop, {.seed = 3});
  whole.go_to(0.4);
  Playground joined;
  joined.spawn(pop, {.elapsed = to_ticks(0.4), .seed = 3});
  EXPECT_EQ(joined.particles().size(), 20U);
  EXPECT_EQ(joined.particle_places(), whole.particle_places());

  // One that is over already still tells whoever has its handle.
  joined.spawn(pop, {.elapsed = to_ticks(9)});
  joined.go_to(1);
  EXPECT_THAT(joined.told(),
              ElementsAre("0 retirement effect finished", "0.7 retirement effect finished"));
}

TEST(Instances, ASoftStopEndsEmissionAndLetsTheParticlesLiveOn) {
  Playground game;
  const EffectHandle drip = game.spawn(prop("drip")).handle;
  game.go_to(0.305);
  EXPECT_EQ(game.stop(drip), Status::ok);
  game.go_to(0.9);
  EXPECT_EQ(game.stop(drip), Status::ok);
  EXPECT_EQ(game.particles().size(), 31U);
  game.go_to(2);
  EXPECT_THAT(game.told(), ElementsAre("0 cueStart effect", "0.305 cueEnd effect",
                                       "1.305 retirement effect finished"));
  EXPECT_EQ(game.counts().actors, 1U);
}

TEST(Instances, AHeldEffectOutlastsItsDurationUntilItIsStopped) {
  Playground game;
  const EffectHandle flash = game.spawn(prop("flash"), {.is_held = true}).handle;
  game.go_to(1.5);
  game.stop(flash);
  game.go_to(2);
  EXPECT_THAT(game.told({Boundary::cue_end}), ElementsAre("1.5 cueEnd effect"));
}

TEST(Instances, AReloadReshapesWhatPlaysAndKeepsItsAgeAndItsParams) {
  const auto effect = prop("lamp");
  Playground game;
  game.hear({});
  const EffectHandle handle = game.spawn(effect, {.place = {{0, 1, 0}}}).handle;
  game.set_param(handle, "reach", 7.0F);
  game.go_to(0.505);
  game.told();

  *effect = effect_from(R"("duration": 1, "params": {"other": 1, "more": true, "reach": 2},
    "layers": [{"id": "new", "type": "particles", "rate": 100, "life": 1},
               {"id": "light", "type": "light", "radius": "reach * 2", "fade": 0}])");
  EXPECT_EQ(game.particles().size(), 51U);
  EXPECT_EQ(game.list.all<PointLight>()[0].radius, 14.0F);
  game.play_to(3, 2);
  EXPECT_THAT(game.told(), ElementsAre("1 layerStop effect.light", "1 layerStop effect.new",
                                       "1 cueEnd effect", "2 retirement effect finished"));
}

TEST(Instances, BadPlacesAndScalesAreRefused) {
  const auto lamp = prop("lamp");
  Playground game;
  EXPECT_EQ(game.spawn(nullptr).status, Status::bad_value);
  EXPECT_EQ(game.spawn(lamp, {.place = {{0, std::nan(""), 0}}}).status, Status::not_finite);
  EXPECT_EQ(game.spawn(lamp, {.place = {{}, quat(2, 0, 0, 0)}}).status, Status::not_unit);
  EXPECT_EQ(game.spawn(lamp, {.scale = 0.0F}).status, Status::bad_value);
  EXPECT_EQ(game.spawn(lamp, {.actor = game.hero, .anchor = "hand"}).status,
            Status::unknown_anchor);
  EXPECT_EQ(game.move(game.spawn(lamp, {.actor = game.hero}).handle, {}), Status::bad_value);
  EXPECT_EQ(game.counts().effects, 1U);
}

/// The x of every point that has been laid. A quad of a trail gives its middle too.
std::vector<double> laid_along_x(Playground& game, dvec3 camera = dvec3(0.0)) {
  std::vector<double> laid;
  for (const dvec3 place : game.particle_places(camera)) {
    laid.push_back(place.x);
  }
  const std::span<const CoatVertex> vertices = game.list.all<CoatVertex>();
  for (const CoatQuad& quad : game.list.all<CoatQuad>()) {
    laid.push_back(0.5 * (vertices[quad.first].position.x + vertices[quad.below].position.x));
  }
  for (const Ribbon& ribbon : game.list.all<Ribbon>()) {
    laid.push_back(0.5 * (ribbon.spine[0].x + ribbon.spine[3].x));
  }
  EXPECT_GT(game.list.all<CoatQuad>().size(), 5U);
  EXPECT_EQ(game.list.all<Ribbon>().size(), 1U);
  return laid;
}

/// Walks a wake along +Z for a second. `cross` takes it 10 m along +X, a little before the end.
std::vector<double> laid_across(const std::function<void(Playground&, const Placement&)>& cross) {
  Playground game;
  game.spawn(prop("wake"), {.actor = game.hero});
  for (int frame = 0; frame < 50; ++frame) {
    const double x = frame < 41 ? 0.0 : 10.0;
    if (frame == 41) {
      cross(game, {{x, 1, 0.05 * frame}});
    } else {
      game.move(game.hero, {{x, 1, 0.05 * (frame + 1)}});
    }
    game.advance(ticks_per_second / 50);
  }
  return laid_along_x(game);
}

testing::Matcher<double> is_on_the_way() {
  return testing::AllOf(testing::Gt(0.01), testing::Lt(9.99));
}

TEST(Streaks, AMoveLaysParticlesTrailsAndRibbonsAlongTheWay) {
  const auto laid = laid_across([](Playground& game, auto place) { game.move(game.hero, place); });
  EXPECT_GT(std::ranges::count_if(laid, testing::Matches(is_on_the_way())), 100);
}

TEST(Streaks, ATeleportLeavesNoneAndWhatWasLaidStays) {
  const auto laid =
      laid_across([](Playground& game, auto place) { game.teleport(game.hero, place); });
  EXPECT_EQ(std::ranges::count_if(laid, testing::Matches(is_on_the_way())), 0);
  EXPECT_THAT(laid, Contains(0.0));
  EXPECT_THAT(laid, Contains(10.0));
  EXPECT_LT(laid.size(), 1100U);  // A hundred more, had the jump been counted as a distance.
}

TEST(Streaks, NorDoesAMoveDuringAHitStopThatEndsWithinTheStep) {
  const auto laid = laid_across([](Playground& game, auto place) {
    game.slow(game.hero, 0.0F, ticks_per_second / 50 - 1);
    game.move(game.hero, place);
  });
  EXPECT_EQ(std::ranges::count_if(laid, testing::Matches(is_on_the_way())), 0);
}

TEST(Streaks, AnOriginShiftChangesNothingThatIsSeen) {
  const auto action = swing_with(R"(
      {"id": "a", "effect": "wake", "anchor": "hand"},
      {"id": "b", "effect": "pop", "anchor": "hand", "placement": "world", "start": 0.1},
      {"id": "c", "effect": "drip", "placement": "projectile", "start": 0.2, "speed": 10},
      {"id": "d", "effect": "drip", "anchor": "hand", "end": 0.3, "tail": {"mode": "captured"}},
      {"id": "e", "effect": "pop", "placement": "target", "start": 0.6},
      {"id": "f", "effect": "spell", "anchor": "hand"})");
  const auto seen = [&](dvec3 shift) {
    Playground game;
    game.perform(action);
    game.move(game.hero, {{1, 0, 0}});
    game.go_to(0.5);
    game.move(game.hero, {{2, 0, 0}});
    EXPECT_EQ(game.shift_origin(shift), Status::ok);
    game.go_to(0.7);
    std::vector<double> all = laid_along_x(game, shift);
    all.push_back(game.list.all<PointLight>()[0].position.y);
    all.push_back(game.list.all<PointLight>()[0].position.z);
    return all;
  };
  EXPECT_THAT(seen({4096, -512, 1e7}), testing::Pointwise(testing::DoubleNear(1e-3), seen({})));
}

TEST(SteadyFrames, MovingAdvancingAndDrawingAllocateNothing) {
  const auto action = action_from(R"("steps": [{"id": "s", "clip": "Swing", "repeat": 100}],
      "cues": [{"id": "a", "effect": "drip", "anchor": "hand"},
               {"id": "b", "effect": "pulse", "anchor": "hand"},
               {"id": "c", "effect": "ray", "anchor": "hand", "placement": "beam"}])");
  Playground game;
  int events = 0;
  game.listen([&](const ActionEvent&) { ++events; });
  GameRig rig;
  const ActorHandle other = game.add_actor().handle;
  game.lend_pose(other, rig.with_hand_at({}));
  const std::array handles{game.perform(action, {.outcomes = Outcomes::host}),
                           game.start(other, action, {.outcomes = Outcomes::host}).handle};
  const auto allocations_in = [&](int frames) {
    const std::uint64_t before = allocations_so_far();
    for (int frame = 0; frame < frames; ++frame) {
      const double x = std::sin(to_seconds(game.now()));
      game.move(game.hero, {{x, 0, 0}});
      game.lend_pose(other, rig.with_hand_at(dvec3(x, 1, 0)));
      for (const ActionHandle handle : handles) {
        game.supply_beam(handle, {.to = {x, 0, 5}, .time = game.now()});
      }
      game.advance(ticks_per_second / 10);
      game.drawn();
    }
    return allocations_so_far() - before;
  };
  EXPECT_GT(allocations_in(250), 0U);
  events = 0;
  EXPECT_EQ(allocations_in(100), 0U);
  EXPECT_GT(events, 100);
  EXPECT_EQ(game.counts().effects, 6U);
}

}  // namespace
}  // namespace cantrip::test
