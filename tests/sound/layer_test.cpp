// The `sound` layer, and the sounds of the shipped effects.

#include "fx/cost.hpp"
#include "layers/sound/sound.hpp"
#include "listening.hpp"
#include "scenario/content.hpp"
#include "scene/other_values.hpp"
#include "scene/trace.hpp"
#include "support/voices.hpp"

namespace cantrip::test {
namespace {

using ::testing::DoubleNear;

class SoundLayers : public Playground {
 protected:
  /// The camera is 10 m behind the target, which the front reaches after 0.2 s.
  void use_layers(std::string_view layers, std::string_view shape = "zone") {
    setup.effects = {folder.write(
        "e.effect.json", fmt::format(R"({{"format": "cantrip.effect/1",
      "id": "e", "duration": 0.5, "cast": {{"shape": "{}"{}}}, "layers": [{}]}})",
                                     shape, shape == "zone" ? R"(, "speed": 40)" : "", layers))};
    setup.casts = {{"e", 0, {0.0, 8.0}}};
    setup.camera = Shot{.eye = {0.0, 0.0, -2.0}, .target = {0.0, 0.0, 8.0}};
  }

  static std::string tone(std::string_view more) {
    return fmt::format(R"({{"id": "tone", "type": "sound", "source": "sine", "freq": 1000,
      "gain": 0.4, "echo": 0, {}}})",
                       more);
  }
};

TEST_F(SoundLayers, SoundFromTheirStartAndAreHalvedAtTheirHalfDistance) {
  use_layers(
      tone(R"("start": "impact + 0.0031", "duration": 0.1, "fade": 0.05, "halfDistance": 10)"));
  const Samples samples = listen(*load(), 0.0, 0.45);
  EXPECT_THAT(onsets_of(samples), ::testing::ElementsAre(DoubleNear(0.2031, 4e-4)));
  EXPECT_NEAR(amplitude_at(between(samples, 0.22, 0.3), 1000.0), 0.2, 1e-3);
  EXPECT_EQ(peak_of(between(samples, 0.355, 0.45)), 0.0F);
}

TEST_F(SoundLayers, AreLouderInTheEarOnTheirSide) {
  // The camera looks along +Z, so +X is on its left.
  use_layers(tone(R"("offset": [8, 0, 0])"));
  const Samples samples = listen(*load(), 0.0, 0.05);
  EXPECT_GT(peak_of(samples, 0), 2.0F * peak_of(samples, 1));
}

TEST_F(SoundLayers, GoOnWhileHeldAndFadeWhenDismissed) {
  use_layers(tone(R"("fade": 0.1)"), "self");
  setup.casts.clear();
  use_take(R"({"t": 0, "hold": "e"}, {"t": 0.8, "dismiss": "e"})");
  const Samples samples = listen(*load(), 0.0, 1.0);
  EXPECT_GT(peak_of(between(samples, 0.75, 0.8)), 0.3F);
  EXPECT_NEAR(peak_of(between(samples, 0.85, 0.9)), 0.4F / 8.0F, 0.003F);
  EXPECT_EQ(peak_of(between(samples, 0.901, 1.0)), 0.0F);
}

TEST_F(SoundLayers, PlayOnEachBeat) {
  use_layers(R"({"id": "shots", "type": "projectile", "count": 3, "stagger": 0.1},)" +
             tone(R"("on": "shots.arrive", "fade": 0.03)"));
  const auto scene = load();
  std::vector<double> arrivals;
  for (const TraceEvent& event : Tracer(*scene).advance_to(to_ticks(0.8))) {
    if (event.detail == "arrive") {
      arrivals.push_back(to_seconds(event.time));
    }
  }
  EXPECT_EQ(arrivals.size(), 3U);
  EXPECT_THAT(onsets_of(listen(*scene, 0.0, 0.8)),
              ::testing::Pointwise(DoubleNear(4e-4), arrivals));
}

TEST_F(SoundLayers, SlowDownAndDropWithTheWorldAndAreSilentWhileItStandsStill) {
  use_layers(tone(R"("start": 0.05)"));
  use_take(
      R"({"t": 0, "set": "global.timeScale", "value": 0.25}, {"t": 0.4, "set": "global.timeScale", "value": 0})");
  const Samples samples = listen(*load(), 0.0, 0.5);
  EXPECT_THAT(onsets_of(samples), ::testing::ElementsAre(DoubleNear(0.2, 2e-3)));
  EXPECT_EQ(strongest_hertz(between(samples, 0.3, 0.4), 400, 1100, 50), 500);
  EXPECT_EQ(peak_of(between(samples, 0.46, 0.5)), 0.0F);
}

TEST_F(SoundLayers, ChangeNoPictureNoCostAndNoEndAndAreHeardAfterThatEnd) {
  const std::string sparks = R"({"id": "sparks", "type": "particles", "rate": 50, "life": 0.1})";
  use_layers(sparks);
  const auto silent = load();
  use_layers(tone(R"("fade": 5)") + "," + sparks);
  const auto sounding = load();

  const Effect& plain = *silent->find_effect("e");
  const Effect& heard = *sounding->find_effect("e");
  for (const BudgetLine& line : budget_lines) {
    EXPECT_EQ(heard.cost().*line.amount, plain.cost().*line.amount);
  }
  EXPECT_EQ(heard.end_of({}), plain.end_of({}));
  EXPECT_EQ(heard.spent_at({}), plain.spent_at({}));
  EXPECT_EQ(look_of(*sounding, 0.3), look_of(*silent, 0.3));
  EXPECT_EQ(sounding->cast_counts(to_ticks(2.0)).alive, 0U);
  EXPECT_EQ(heard_at(*sounding, 2.0).voices.size(), 1U);
}

TEST_F(SoundLayers, HaveNoFieldThatDoesNothingToTheSamples) {
  use_layers(R"({"id": "s", "type": "sound", "source": "sine", "duration": 0.03, "fade": 0.1,
    "filter": "lowpass", "flutter": 0.5, "detune": 9, "rate": 300})");
  const auto scene = load();
  const Parameter& chosen = find_parameter(scene->parameters(), "e.s.source");
  for (const char* source : {"pink", "sawtooth", "bell", "crackle", "bubbles", "chimes"}) {
    scene->set_throughout(chosen, chosen.parse(source));
    const Samples before = listen(*scene, 0.0, 0.05);
    for (const Field& field : schema_of<SoundLayer>().fields()) {
      const Parameter& parameter =
          find_parameter(scene->parameters(), fmt::format("e.s.{}", field.name));
      const auto is_heard = [&](Value value) {
        make_legal(value, field);
        scene->set_throughout(parameter, {value, {}});
        return largest_difference(listen(*scene, 0.0, 0.05), before) > 1e-5F;
      };
      const Setting kept = parameter.setting();
      const std::vector<Value> others = std::visit(OtherValues{field}, kept.value);
      EXPECT_EQ(std::ranges::any_of(others, is_heard), parameter.applies())
          << source << " " << field.name;
      scene->set_throughout(parameter, kept);
    }
  }
}

class ShippedSounds : public Playground {
 protected:
  /// Of the three seconds in which every shipped effect has its hit.
  static void expect_sound_from(Scene& scene, Ticks start) {
    Hearing hearing;
    audio::SoundBlock block;
    float peak = 0.0F;
    for (int number = 0; number < 3 * history_rate; ++number) {
      const Ticks after = start + number * audio::ticks_per_block;
      hearing.hear(scene, after, after + audio::ticks_per_block, number, block);
      peak = std::max({peak, peak_of(block, 0), peak_of(block, 1)});
    }
    EXPECT_GT(decibels(peak), -26.0);
    EXPECT_LT(peak, audio::Mixer::knee);
  }
};

TEST_F(ShippedSounds, EveryAbilityAndStarterIsAudibleAndNeedsNoLimiter) {
  constexpr int turn_seconds = 10;
  std::vector<ContentFile> files = shipped_files("effects");
  std::ranges::move(shipped_files("library"), std::back_inserter(files));
  // A ride moves the caster for good, so it comes last.
  std::ranges::stable_partition(files, [](const ContentFile& file) {
    return file.text.find("carries") == std::string::npos;
  });
  std::string events;
  for (int turn = 0; turn < std::ssize(files); ++turn) {
    events += fmt::format(R"({{"t": {0}, "clear": true}}, {{"t": {0}, "cast": "{1}"}},)",
                          turn * turn_seconds, files[turn].id());
  }
  events.pop_back();
  use_take(events);
  const auto scene = load();
  for (int turn = 0; turn < std::ssize(files); ++turn) {
    SCOPED_TRACE(files[turn].name);
    expect_sound_from(*scene, ticks_per_second * turn * turn_seconds);
  }
}

TEST_F(ShippedSounds, EveryActionIsAudibleAndNeedsNoLimiter) {
  for (const ContentFile& file : shipped_files("actions")) {
    SCOPED_TRACE(file.name);
    setup.what = file.id();
    expect_sound_from(*load(), 0);
  }
}

}  // namespace
}  // namespace cantrip::test
