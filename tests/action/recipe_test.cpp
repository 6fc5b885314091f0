// Reading action files, and what is worked out from them.
#include <random>

#include "action/action_plan.hpp"
#include "action/playground.hpp"
#include "schema/json_value.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip::test {
namespace {

using testing::HasSubstr;

std::vector<Diagnostic> recipe_faults(const std::string& members) {
  return faults_of([&] { action_from(members); });
}

std::vector<Diagnostic> cue_faults(const std::string& keys) {
  return faults_of([&] { swing_with(R"({"id": "c", "effect": "lamp", )" + keys + "}"); });
}

testing::Matcher<std::vector<Diagnostic>> is_one_fault(const std::string& id,
                                                       const std::string& place,
                                                       const std::string& words = "") {
  return ElementsAre(testing::ResultOf(
      [](const Diagnostic& fault) { return fault.id + " " + fault.text(); },
      testing::AllOf(testing::StartsWith(id + " a.json: " + place + ": "), HasSubstr(words))));
}

TEST(Recipes, AMissingAnchorClipMarkerStepOrCueIsAnErrorThatListsWhatExists) {
  EXPECT_THAT(cue_faults(R"("anchor": "hnad")"),
              is_one_fault("action.unknown-anchor", "cues[0].anchor",
                           "the nearest is 'hand', and it has: root, base, shoulder, hand"));
  EXPECT_THAT(recipe_faults(R"("steps": [{"id": "s", "clip": "Swign"}])"),
              is_one_fault("action.unknown-clip", "steps[0].clip", "Swing, Lift, Stride"));
  EXPECT_THAT(
      recipe_faults(R"("markers": {"Jump": {"x": 0}}, "steps": [{"id": "s", "clip": "Lift"}])"),
      is_one_fault("action.unknown-clip", "markers.Jump", "Swing, Lift, Stride"));
  EXPECT_THAT(cue_faults(R"("start": {"marker": "z"})"),
              is_one_fault("action.unknown-marker", "cues[0].start.marker", "a, b, c"));
  EXPECT_THAT(cue_faults(R"("end": {"step": "s", "marker": "z"})"),
              is_one_fault("action.unknown-marker", "cues[0].end.marker", "a, b, c"));
  EXPECT_THAT(cue_faults(R"("start": {"step": "t"})"),
              is_one_fault("action.unknown-step", "cues[0].start.step", "it has: s"));
  EXPECT_THAT(cue_faults(R"("start": {"cue": "c"})"),
              is_one_fault("action.unknown-cue", "cues[0].start.cue", "move that cue above"));
}

TEST(Recipes, TheLikeliestMistakesAreToldTheirOwnRemedies) {
  EXPECT_THAT(recipe_faults(R"("steps": [{"id": "s"}])"),
              is_one_fault("action.no-clip", "steps[0]", "Stride, or give it a \"hold\""));
  EXPECT_THAT(cue_faults(R"("target": [0, 0, 3])"),
              is_one_fault("action.cue-target", "cues[0].target", "the top of the file"));
  EXPECT_THAT(
      recipe_faults(R"("steps": [{"id": "up", "clip": "Lift"}, {"id": "s", "clip": "Swing"}],
      "cues": [{"id": "c", "effect": "lamp", "start": {"step": "up", "marker": "a"}}])"),
      is_one_fault("action.unknown-marker", "cues[0].start.marker", "in the step 's'"));
}

TEST(Recipes, AModelInCentimetresDrawsAWarningUntilItIsGivenAScale) {
  const ScratchFolder folder;
  folder.write("post.obj", "v 0 0 0\nv 10 0 0\nv 0 180 0\nf 1 2 3\n");
  const auto warnings_with = [&](const std::string& keys) {
    const Path file = folder.write(
        "a.json", action_text(keys + R"("model": "post.obj", "steps": [{"id": "s", "hold": 1}])"));
    Report report;
    read_action(JsonDocument::load(file, report), {});
    return summaries(report.warnings);
  };
  EXPECT_THAT(warnings_with(""), ElementsAre("action.huge-model at model"));
  EXPECT_THAT(warnings_with(R"("scale": 1, )"), IsEmpty());
}

TEST(Recipes, RootMotionThatIsNotDeclaredIsAnErrorThatNamesTheNodeAndTheChoices) {
  const auto faults = recipe_faults(R"("steps": [{"id": "s", "clip": "Stride", "to": 0.5}])");
  EXPECT_THAT(faults, is_one_fault("action.root-motion", "steps[0].rootMotion",
                                   "1 m over the ground, by its node 'root'"));
  EXPECT_THAT(faults.at(0).remedy, testing::AllOf(HasSubstr("inPlace"), HasSubstr("keep")));
}

TEST(Recipes, EachUnsoundCueIsAnErrorAtItsPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("scale": 0)", "scale"},
      {R"("scale": -1)", "scale"},
      {R"("scale": [1, 2, 3])", "scale"},
      {R"("placement": "orbit")", "placement"},
      {R"("anchr": "hand")", "anchr"},
      {R"("params": {"rich": 1})", "params.rich"},
      {R"("params": {"reach": 99})", "params.reach"},
      {R"("start": {"marker": "c"}, "end": {"marker": "a"})", "end"},
      {R"("start": {"marker": "a", "offset": -1})", "start.offset"},
      {R"("start": {"step": "s", "pass": 2})", "start.pass"},
      {R"("end": 0.5, "duration": 0.5)", "duration"},
      {R"("tail": {"mode": "loose"})", "tail.mode"}};
  for (const auto& [keys, place] : cases) {
    const std::vector<Diagnostic> faults = cue_faults(keys);
    ASSERT_EQ(faults.size(), 1U) << keys;
    EXPECT_EQ(faults[0].place, "cues[0]." + place);
  }
  EXPECT_THAT(cue_faults(R"("start": 2)"), is_one_fault("action.endless-cue", "cues[0]"));
}

TEST(Recipes, EachUnsoundStepIsAnErrorAtItsPlace) {
  const auto step_faults = [](const std::string& keys) {
    return recipe_faults(R"("steps": [{"id": "s", "clip": "Swing", )" + keys + "}]");
  };
  EXPECT_THAT(step_faults(R"("to": 24)"),
              is_one_fault("action.outside-clip", "steps[0].to", "not in frames"));
  EXPECT_THAT(step_faults(R"("from": 0.6, "to": 0.5)"),
              is_one_fault("action.backward-span", "steps[0].to"));
  EXPECT_THAT(step_faults(R"("from": 1)"), is_one_fault("action.empty-step", "steps[0]"));
  EXPECT_THAT(step_faults(R"("blendIn": 2)"),
              is_one_fault("action.long-blend", "steps[0].blendIn"));
  EXPECT_THAT(step_faults(R"("repeat": 4000)"), is_one_fault("action.too-long", "steps[0]"));
  EXPECT_THAT(step_faults(R"("to": 1.004)"), IsEmpty());
}

TEST(Recipes, AllErrorsComeInOneGoAndNoneFollowsFromAnother) {
  EXPECT_THAT(
      summaries(recipe_faults(R"(
      "steps": [{"id": "s", "clip": "Swim"}, {"id": "s", "clip": "Swing"}],
      "cues": [{"id": "c", "effect": "lamp", "anchor": "foot", "end": {"step": "s", "marker": "a"}},
               {"id": "c", "effect": "lump", "params": {"reach": 2}}])")),
      ElementsAre("action.unknown-clip at steps[0].clip", "action.duplicate-step at steps[1].id",
                  "action.unknown-anchor at cues[0].anchor", "action.duplicate-cue at cues[1].id",
                  "test.no-prop at cues[1].effect"));
}

TEST(Recipes, AFileAsAWindowsEditorSavesItFindsItsEffectFromItsOwnFolder) {
  const ScratchFolder folder;
  std::filesystem::create_directories(folder.path() / "mes effets");
  folder.write("mes effets/lamp.json",
               R"({"format": "cantrip.effect/1", "id": "e", )" + prop_effects().at("lamp") + "}");
  const Path file =
      folder.write("a.json", "\xEF\xBB\xBF// Swings.\r\n" +
                                 action_text(R"("steps": [{"id": "s", "clip": "swing"}],
        "cues": [{"id": "c", "effect": "mes effets\\lamp.json", "anchor": "Hand",
                  "placement": "World"}])"));
  ActionSources sources = prop_sources(arm_model());
  sources.effect = [](const std::string& /*name*/, const std::optional<Path>& path, Report& own) {
    return std::make_shared<const Effect>(
        read_effect(JsonDocument::load(path.value(), own), layer_types()));
  };
  Report report;
  const Action action = read_action(JsonDocument::load(file, report), sources);
  EXPECT_THAT(summaries(report.warnings), IsEmpty());
  EXPECT_EQ(action.cues.at(0).anchor, "hand");
  EXPECT_EQ(action.cues.at(0).settings.placement, CuePlacement::world);
}

const std::string full_recipe = R"("range": 12, "target": [0, 0, 8], "scale": 1,
  "markers": {"Lift": {"top": [0.5, 1]}},
  "steps": [{"id": "s", "clip": "Swing", "from": 0.1, "to": 0.6, "rate": 2, "repeat": 2},
            {"id": "t", "clip": "Lift", "blendIn": 0.1, "hold": 0.2},
            {"id": "u", "clip": "Stride", "rate": 4, "rootMotion": "keep"}],
  "cues": [
    {"id": "charge", "effect": "drip", "anchor": "hand", "params": {"rate": 50}, "scale": 2,
     "end": {"step": "s", "marker": "b", "pass": 2}, "tail": {"seconds": 1, "mode": "captured"}},
    {"id": "bolt", "effect": "drip", "anchor": "hand", "placement": "projectile", "speed": 16,
     "offset": [0, 0, 0], "start": {"step": "t", "offset": 0.1}},
    {"id": "hit", "effect": "pop", "placement": "target", "impact": true, "window": 0.4,
     "start": {"cue": "bolt"}},
    {"id": "ray", "effect": "ray", "placement": "beam", "start": {"marker": "top"}, "duration": 0.3},
    {"id": "first", "effect": "flash", "continue": true},
    {"id": "last", "effect": "flash", "rotation": [0, 90, 0], "start": {"at": "end"}}])";

TEST(Plans, TheTimesAreThoseOfARehearsal) {
  const auto action = action_from(full_recipe);
  const ActionPlan plan = plan_of(*action);
  Playground game;
  game.perform(action);
  game.play_to(5, 7);
  for (const ActionEvent& event : game.events) {
    if (const int cue = action->find_cue(event.cue); cue != no_index) {
      const CuePlan& planned = plan.cues[cue];
      const Ticks ending = event.kind == Boundary::cue_end ? planned.ending : planned.end;
      EXPECT_EQ(event.time, event.kind == Boundary::cue_start ? planned.start : ending)
          << line_of(event);
    }
  }
  EXPECT_EQ(game.events.back().time, plan.end);
  EXPECT_EQ(game.told({Boundary::cue_start}).size(), plan.cues.size());
}

TEST(Plans, CuesThatAreNeverAliveTogetherDoNotAddUp) {
  const auto particles_with = [](const std::string& second) {
    return plan_of(*swing_with(R"({"id": "p", "effect": "pop"}, {"id": "q", "effect": "pop", )" +
                               second + "}"))
        .cost.particles;
  };
  EXPECT_EQ(particles_with(R"("start": 0.5)"), 40U);
  EXPECT_EQ(particles_with(R"("start": 1.1)"), 20U);
  EXPECT_EQ(particles_with(R"("start": 1.1, "continue": true)"), 40U);
}

TEST(Plans, AnActionOverItsBudgetIsAnError) {
  EXPECT_THAT(summaries(recipe_faults(R"("budget": {"particles": 30},
      "steps": [{"id": "s", "clip": "Swing"}],
      "cues": [{"id": "p", "effect": "pop"}, {"id": "q", "effect": "pop"}])")),
              ElementsAre(testing::EndsWith(" at budget")));
}

TEST(Plans, TheCostBoundsWhatPlaysAtAnyRangeWithAnyPauseStopOrImpact) {
  const auto action = action_from(full_recipe);
  const Cost cost = plan_of(*action).cost;
  std::uint64_t most_particles_seen = 0;
  std::mt19937 random(1);
  for (int trial = 0; trial < 40; ++trial) {
    Playground game;
    const bool pauses = trial % 4 == 0;
    const ActionHandle handle =
        game.perform(action, {.outcomes = trial % 2 == 0 ? Outcomes::rehearsal : Outcomes::host,
                              .target = dvec3(0, 0, static_cast<double>(random() % 13))});
    if (trial % 3 == 0) {
      game.move(game.hero, {{0, 0, -60}});  // It has left the target far behind when it throws.
    }
    while (game.holds(handle)) {
      game.advance(ticks_per_second / 20);
      game.pause(game.hero, pauses && random() % 2 == 0);
      if (const auto roll = random() % 100; roll < 4) {
        game.request_impact(handle, {.time = game.now()});
      } else if (roll == 4) {
        game.stop(handle);
      }
      const DrawList& list = game.drawn();
      ASSERT_LE(list.counts.particles, cost.particles);
      ASSERT_LE(list.all<PointLight>().size(), cost.lights);
      most_particles_seen = std::max(most_particles_seen, list.counts.particles);
    }
    EXPECT_TRUE(pauses || 1000 * to_seconds(game.events.back().time) <= cost.milliseconds + 0.5);
  }
  EXPECT_GT(most_particles_seen, cost.particles * 3 / 4);
}

void gather_values(JsonValue& value, std::vector<JsonValue*>& all) {
  for (JsonValue& child : value.children) {
    all.push_back(&child);
    gather_values(child, all);
  }
}

/// Puts an odd value or another part of the document in one place, or takes a part out.
void mutate_recipe(JsonValue& document, std::mt19937& random) {
  static const JsonValue odd = JsonValue::parse(R"([0, -1, 1e-9, 0.001, 0.5, 1, 3, 3600, 1e300,
      "", "s", "Swing", "bolt", "beam", "end", "pulse", "spell", true, null, [], {}, [0, 0, 0]])");
  std::vector<JsonValue*> all;
  gather_values(document, all);
  JsonValue& place = *all[random() % all.size()];
  if (const auto kind = random() % 4; kind == 0 && !place.children.empty()) {
    place.children.erase(place.children.begin() +
                         static_cast<std::ptrdiff_t>(random() % place.children.size()));
  } else {
    JsonValue other =
        kind == 1 ? *all[random() % all.size()] : odd.children[random() % odd.children.size()];
    other.key = place.key;
    place = std::move(other);
  }
}

TEST(Recipes, AMutatedFileIsRefusedWithPlacedErrorsOrPlaysToItsPlannedEnd) {
  const ActionSources sources = prop_sources(arm_model());
  const JsonValue original = JsonValue::parse(action_text(full_recipe));
  std::mt19937 random(1);
  int played = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    JsonValue document = original;
    for (int count = 0; count <= trial % 2; ++count) {
      mutate_recipe(document, random);
    }
    const std::string text = document.dump();
    Report report;
    Action action;
    const std::vector<Diagnostic> faults =
        faults_of([&] { action = read_action(JsonDocument(text, "a.json", report), sources); });
    for (const Diagnostic& fault : faults) {
      ASSERT_FALSE(fault.id.empty() || fault.file.empty() || fault.cause.empty() ||
                   fault.remedy.empty())
          << fault.text();
    }
    if (faults.empty()) {
      ++played;
      Playground game;
      game.perform(lent(action));
      game.advance(to_ticks(1e6));
      ASSERT_EQ(game.counts().actions, 0U) << text;
      ASSERT_NEAR(to_seconds(game.events.back().time), to_seconds(plan_of(action).end), 1e-3)
          << text;
    }
  }
  EXPECT_THAT(played, testing::AllOf(testing::Gt(100), testing::Lt(1000)));
}

}  // namespace
}  // namespace cantrip::test
