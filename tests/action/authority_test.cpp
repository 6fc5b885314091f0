// What only the game may say: targets, impacts and the ends of beams.
#include "action/playground.hpp"
#include "draw/coat.shared.h"

namespace cantrip::test {
namespace {

constexpr StartOptions host_outcomes{.outcomes = Outcomes::host};

/// The bolt flies from 0.2 s to 1 s. The hit lives for 0.75 s, and may start until 1.3 s.
std::shared_ptr<const Action> bolt_and_hit(const std::string& more_cues = "") {
  return swing_with(R"(
      {"id": "bolt", "effect": "lamp", "placement": "projectile", "start": 0.2, "speed": 10},
      {"id": "hit", "effect": "flash", "placement": "target", "impact": true, "window": 0.3,
       "offset": [0, 0.5, 0], "start": {"cue": "bolt"}})" +
                    more_cues);
}

TEST(Targets, AFixedTargetIsCopiedWhenTheActionStarts) {
  Playground game;
  StartOptions options{.target = dvec3(0, 0, 8)};
  game.perform(bolt_and_hit(), options);
  options.target = dvec3(5, 5, 5);
  game.go_to(0.3);
  game.teleport(game.hero, {{7, 0, 0}, yaw_rotation(2.0F)});
  game.go_to(1.1);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({0, 0.5, 8})));
}

TEST(Targets, ABadOneIsRefused) {
  const auto action = bolt_and_hit();
  Playground game;
  const auto status_of = [&](const StartOptions& options) {
    return game.start(game.hero, action, options).status;
  };
  EXPECT_EQ(status_of({.target = dvec3(0, 0, 20.1)}), Status::too_distant);
  EXPECT_EQ(status_of({.target = dvec3(std::nan(""))}), Status::not_finite);
  EXPECT_EQ(status_of({.target_normal = vec3(0, 2, 0)}), Status::not_unit);
  EXPECT_EQ(status_of({.target = dvec3(0, 0, 20)}), Status::ok);
}

TEST(Impacts, InRehearsalItPlaysAtThePlannedPointAndTheGameMayNotAsk) {
  Playground game;
  const ActionHandle action = game.perform(bolt_and_hit());
  EXPECT_EQ(game.request_impact(action, {}), Status::rehearsal);
  game.go_to(1.1);
  EXPECT_THAT(game.told({Boundary::cue_start}), ElementsAre("0.2 cueStart bolt", "1 cueStart hit"));
  EXPECT_THAT(game.lights(), ElementsAre(is_at({0, 0.5, 8})));
}

TEST(Impacts, WithHostOutcomesNothingPlaysUnlessTheGameAsks) {
  Playground game;
  const ActionHandle action = game.perform(bolt_and_hit(), host_outcomes);
  game.go_to(1.3);
  EXPECT_TRUE(game.holds(action));
  game.go_to(1.31);
  EXPECT_THAT(game.told({Boundary::cue_start}), ElementsAre("0.2 cueStart bolt"));
  EXPECT_EQ(game.request_impact(action, {.time = game.now()}), Status::stale_handle);
}

TEST(Impacts, ItPlaysOnceOnTheGamesSurfaceAndEndsTheProjectile) {
  Playground game;
  const ActionHandle action = game.perform(bolt_and_hit(), host_outcomes);
  game.go_to(0.6);
  game.told();
  const ImpactRequest request{{0, 1, 4}, {0, 0, -1}, to_ticks(0.55)};
  EXPECT_EQ(game.request_impact(action, request), Status::ok);
  EXPECT_EQ(game.request_impact(action, request), Status::already_asked);
  game.go_to(0.7);
  EXPECT_THAT(game.lights(), ElementsAre(is_at({0, 1, 3.5})));
  game.go_to(2);
  EXPECT_THAT(game.told({Boundary::cue_start, Boundary::cue_end}),
              ElementsAre("0.6 cueEnd bolt", "0.6 cueStart hit", "1.1 cueEnd hit"));
}

TEST(Impacts, OneBeforeTheReleaseKeepsTheProjectileFromLeaving) {
  Playground game;
  const ActionHandle action = game.perform(bolt_and_hit(), host_outcomes);
  game.go_to(0.1);
  EXPECT_EQ(game.request_impact(action, {.time = game.now()}), Status::ok);
  game.go_to(2);
  EXPECT_THAT(game.told({Boundary::cue_start}), ElementsAre("0.1 cueStart hit"));
  EXPECT_FALSE(game.holds(action));
}

TEST(Impacts, EachBadRequestIsRefusedWithItsReasonAndSpendsNothing) {
  Playground game;
  const ActionHandle action = game.perform(bolt_and_hit(), host_outcomes);
  game.go_to(0.6);
  const Ticks now = game.now();
  const Ticks oldest = now - to_ticks(0.25);
  const std::vector<std::pair<ImpactRequest, Status>> requests{
      {{.position = {0, infinity, 0}, .time = now}, Status::not_finite},
      {{.normal = vec3(std::nanf("")), .time = now}, Status::not_finite},
      {{.normal = {0, 0.9F, 0}, .time = now}, Status::not_unit},
      {{.normal = vec3(0.0F), .time = now}, Status::not_unit},
      {{.time = now + 1}, Status::future},
      {{.time = oldest - 1}, Status::stale},
      {{.time = std::numeric_limits<Ticks>::min()}, Status::stale},
      {{.time = now, .cue = "bolt"}, Status::unknown_cue},
      {{.time = now, .cue = "nothing"}, Status::unknown_cue},
      {{.time = oldest, .cue = "hit"}, Status::ok}};
  for (const auto& [request, status] : requests) {
    EXPECT_EQ(game.request_impact(action, request), status);
  }
}

TEST(Impacts, AfterItsWindowItPlaysOnlyIfAllOfItFitsInWhatRemains) {
  const auto action = bolt_and_hit(R"(, {"id": "long", "effect": "lamp", "duration": 2.5})");
  for (const auto& [late_by, status] : {std::pair{0, Status::ok}, {1, Status::too_late}}) {
    Playground game;
    const ActionHandle handle = game.perform(action, host_outcomes);
    game.advance(to_ticks(2.5 - 0.75) + late_by);
    EXPECT_EQ(game.request_impact(handle, {.time = game.now()}), status);
    game.go_to(3);
    EXPECT_EQ(game.told().back(), "2.5 retirement finished");
  }
}

TEST(Impacts, AnActionThatIsStoppedBeforeItThrowsHitsNothing) {
  Playground game;
  const ActionHandle action = game.perform(bolt_and_hit(), host_outcomes);
  game.go_to(0.1);
  game.stop(action);
  EXPECT_EQ(game.request_impact(action, {.time = game.now()}), Status::too_late);
}

TEST(Impacts, TheGameMayAnswerTheProjectilesArrivalFromTheListener) {
  Playground game;
  game.perform(bolt_and_hit(), host_outcomes);
  game.on_event = [&](const ActionEvent& event) {
    if (event.kind == Boundary::cue_end && event.cue == "bolt") {
      game.request_impact(event.action, {.position = event.position.value(), .time = event.time});
    }
  };
  game.go_to(1.2);
  EXPECT_THAT(game.told(), Contains("1 cueStart hit"));
  EXPECT_THAT(game.lights(), ElementsAre(is_at({0, 0.5, 8})));
}

std::shared_ptr<const Action> beam_with(const std::string& keys = "") {
  return swing_with(R"({"id": "ray", "effect": "ray", "anchor": "hand", "placement": "beam",
                        "maxAge": 0.2, "maxRate": 50)" +
                    keys + "}");
}

std::vector<dvec3> beam_ends(Playground& game) {
  const std::span<const CoatVertex> vertices = game.drawn().all<CoatVertex>();
  return vertices.empty() ? std::vector<dvec3>()
                          : std::vector<dvec3>{vertices.front().position, vertices.back().position};
}

TEST(Beams, InRehearsalItReachesFromItsAnchorToTheTarget) {
  Playground game;
  const ActionHandle action = game.perform(beam_with());
  EXPECT_EQ(game.supply_beam(action, {}), Status::rehearsal);
  game.go_to(0.7);
  EXPECT_THAT(beam_ends(game), ElementsAre(is_at(swung_hand(0.7)), is_at({0, 0, 8})));
}

TEST(Beams, OneWithAFixedEndNeedsNoInput) {
  Playground game;
  const ActionHandle action = game.perform(
      swing_with(R"({"id": "ray", "effect": "ray", "placement": "beam", "endpoint": "target"})"),
      host_outcomes);
  EXPECT_EQ(game.supply_beam(action, {}), Status::unknown_cue);
  game.go_to(0.7);
  EXPECT_THAT(beam_ends(game), ElementsAre(is_at({0, 0, 0}), is_at({0, 0, 8})));
}

TEST(Beams, TheEndpointsSetItsLengthAndScaleSetsItsWidthOnce) {
  Playground game({}, {.scale = 2.0F});
  const ActionHandle action = game.perform(beam_with(R"(, "scale": 3)"), host_outcomes);
  game.go_to(0.05);
  EXPECT_THAT(beam_ends(game), IsEmpty());
  for (const double far : {15.0, 4.0}) {
    EXPECT_EQ(game.supply_beam(action, {.to = {far, 1, 0}, .time = game.now()}), Status::ok);
    game.advance(to_ticks(0.1));
    EXPECT_THAT(beam_ends(game),
                ElementsAre(is_at(2.0 * swung_hand(to_seconds(game.now()))), is_at({far, 1, 0})));
    EXPECT_NEAR(2.0F * glm::length(game.list.all<CoatVertex>()[0].reach), 0.2F * 3 * 2, 1e-4F);
  }
  game.supply_beam(action, {.to = {4, 1, 0}, .time = game.now(), .from = dvec3(1, 1, 1)});
  game.advance(to_ticks(0.1));
  EXPECT_THAT(beam_ends(game), ElementsAre(is_at({1, 1, 1}), is_at({4, 1, 0})));
}

TEST(Beams, EachBadInputRetiresItWithItsReasonAndTheActionGoesOn) {
  const auto action = beam_with();
  const dvec3 end(0, 1, 5);
  const std::vector<std::pair<BeamInput, Status>> inputs{
      {{end, to_ticks(0.09)}, Status::stale},
      {{end, to_ticks(0.3) + 1}, Status::future},
      {{end, to_ticks(0.19)}, Status::backward},
      {{end, to_ticks(0.2)}, Status::too_frequent},
      {{end, to_ticks(0.219)}, Status::too_frequent},
      {{{0, 1, 22}, to_ticks(0.3)}, Status::too_distant},
      {{{0, 1, 31}, to_ticks(0.3), dvec3(0, 1, 30)}, Status::too_distant},
      {{{0, std::nan(""), 0}, to_ticks(0.3)}, Status::not_finite},
      {{end, to_ticks(0.3), dvec3(infinity)}, Status::not_finite}};
  for (const auto& [input, reason] : inputs) {
    Playground game;
    const ActionHandle handle = game.perform(action, host_outcomes);
    game.go_to(0.2);
    EXPECT_EQ(game.supply_beam(handle, {end, game.now()}), Status::ok);
    game.go_to(0.3);
    game.told();
    EXPECT_EQ(game.supply_beam(handle, input), reason);
    EXPECT_THAT(beam_ends(game), IsEmpty());
    EXPECT_EQ(game.supply_beam(handle, {end, game.now()}), Status::too_late);
    game.go_to(0.5);
    EXPECT_THAT(game.told(),
                ElementsAre(fmt::format("0.3 retirement ray {}", name_of(reason)), "0.5 marker b"));
  }
}

TEST(Beams, OneThatIsNeverSuppliedOrNoLongerRetiresWhenItsAgeIsUp) {
  Playground silent;
  silent.perform(beam_with(R"(, "start": 0.1)"), host_outcomes);
  silent.go_to(0.9);
  EXPECT_THAT(silent.told({Boundary::retirement}), ElementsAre("0.3 retirement ray noInput"));

  Playground game;
  const ActionHandle action = game.perform(beam_with(), host_outcomes);
  for (int frame = 0; frame < 20; ++frame) {
    EXPECT_EQ(game.supply_beam(action, {{0, 1, 5}, game.now()}), Status::ok);
    game.advance(ticks_per_second / 50);
  }
  game.go_to(0.9);
  EXPECT_THAT(game.told({Boundary::retirement}), ElementsAre("0.58 retirement ray stale"));
}

TEST(Beams, APausedGameMayGoOnSupplyingOneInEachFrameButNotTwice) {
  Playground game;
  const ActionHandle action = game.perform(beam_with(), host_outcomes);
  for (const double step : {0.0, 0.0, 0.1, 0.0, 0.0, 0.1}) {
    EXPECT_EQ(game.supply_beam(action, {{0, 1, 5}, game.now()}), Status::ok);
    game.advance(to_ticks(step));
  }
  EXPECT_THAT(beam_ends(game), testing::Contains(is_at({0, 1, 5})));
  EXPECT_EQ(game.supply_beam(action, {{0, 1, 5}, game.now()}), Status::ok);
  EXPECT_EQ(game.supply_beam(action, {{0, 1, 5}, game.now()}), Status::too_frequent);
}

TEST(Beams, OneWhoseAnchorIsCarriedOutOfRangeRetires) {
  Playground game;
  const ActionHandle action = game.perform(beam_with(), host_outcomes);
  game.supply_beam(action, {{0, 1, 15}, 0});
  game.move(game.hero, {{0, 0, -10}});
  game.go_to(0.1);
  EXPECT_THAT(game.told({Boundary::retirement}), ElementsAre("0.1 retirement ray tooDistant"));
}

TEST(Beams, ABadInputBeforeItStartsKeepsItFromStarting) {
  Playground game;
  const ActionHandle action = game.perform(beam_with(R"(, "start": 0.5)"), host_outcomes);
  EXPECT_EQ(game.supply_beam(action, {{0, 1, 5}, 1}), Status::future);
  game.go_to(0.9);
  EXPECT_THAT(game.told({Boundary::retirement, Boundary::cue_start}),
              ElementsAre("0 retirement ray future"));
}

TEST(Beams, ItsEndsMoveWithTheOriginAndGoWithATeleport) {
  Playground game;
  const ActionHandle action = game.perform(beam_with(), host_outcomes);
  game.supply_beam(action, {{0, 1, 5}, 0});
  game.go_to(0.1);
  game.supply_beam(action, {{0, 1, 6}, game.now()});
  game.shift_origin({100, 0, 0});
  game.go_to(0.2);
  EXPECT_THAT(beam_ends(game).at(1), is_at({100, 1, 6}));

  game.teleport(game.hero, {});
  EXPECT_EQ(game.supply_beam(action, {{0, 1, 7}, game.now()}), Status::ok);
  std::vector<dvec3> at_marker;
  game.on_event = [&](const ActionEvent&) { at_marker = beam_ends(game); };
  game.go_to(0.3);
  EXPECT_THAT(at_marker, ElementsAre(is_at(swung_hand(0.25)), is_at({0, 1, 7})));
}

}  // namespace
}  // namespace cantrip::test
