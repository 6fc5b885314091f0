// A scenario's beds and cues, and how a scene's sound is read.

#include <numeric>

#include "cli/program.hpp"
#include "listening.hpp"
#include "scene/sound/live_sound.hpp"
#include "scene/trace.hpp"

namespace cantrip::test {
namespace {

using ::testing::AllOf;
using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::Pointwise;

/// All that has a memory: a pitch that wanders, smoothing, rolls, and tails that are long.
constexpr std::string_view busy_sounds = R"json(
  {"type": "sound.bed", "source": "osc", "wave": "sawtooth", "freq": 110, "gain": 0.1,
   "pitch": "1.5 + sin(time * 1.3) * 0.4", "filters": [["lowpass", 900, 6]], "smooth": 0.1},
  {"type": "sound.bed", "source": "brown", "gain": "rand(0, 0.3)", "pan": "sin(time)"},
  {"type": "sound.cue", "every": [0.5, 2], "echo": 0.5,
   "parts": [{"tone": ["rand(300, 900)", 7, "triangle", 0.03, 200]}]})json";

constexpr std::string_view walker = R"({"type": "camera", "mode": "walk"})";
constexpr std::string_view walk = R"({"t": 0.1, "move": [0, 0, 1]}, {"t": 2, "move": [0, 0, 0]})";

class SoundEntities : public SoundStage {
 protected:
  std::vector<double> traced_times(std::string_view name, double until) {
    const auto scene = load();
    std::vector<double> times;
    for (const TraceEvent& event : Tracer(*scene).advance_to(to_ticks(until))) {
      const bool is_impact = event.kind == TraceEvent::Kind::impact;
      if (name == (is_impact ? "impact" : event.detail) || name == event.told.name) {
        times.push_back(to_seconds(event.time));
      }
    }
    EXPECT_FALSE(times.empty()) << name;
    return times;
  }
};

TEST_F(SoundEntities, AToneHasItsPitchItsVolumeAndItsLength) {
  const Samples samples = sound_of(
      R"({"type": "sound.cue", "every": 0.5, "parts": [{"tone": [523, 0.3, "sine", 0.4]}]})", 0.9);
  EXPECT_EQ(strongest_hertz(between(samples, 0.5, 0.6), 503, 543, 1), 523);
  EXPECT_NEAR(peak_of(samples), 0.4F, 0.01F);
  EXPECT_THAT(onsets_of(samples), ElementsAre(DoubleNear(0.5, 2e-4)));
  EXPECT_GT(peak_of(between(samples, 0.75, 0.8)), 0.0F);
  EXPECT_EQ(peak_of(between(samples, 0.801, 0.9)), 0.0F);
}

TEST_F(SoundEntities, ASlideIsAtTheGeometricMeanHalfWay) {
  const Samples samples = sound_of(
      R"({"type": "sound.cue", "every": 0.6, "parts": [{"tone": [400, 0.4, "sine", 0.4, 900]}]})",
      0.85);
  EXPECT_NEAR(strongest_hertz(between(samples, 0.79, 0.81), 500, 700, 4), 600, 4);
}

TEST_F(SoundEntities, AFilteredNoiseFallsAtItsCutOff) {
  const Samples open = sound_of(R"({"type": "sound.bed"})", 0.25);
  const Samples filtered = sound_of(
      R"({"type": "sound.bed", "filters": [["lowpass", 50, -3.01]], "filter": [0, "500 * 2"]})",
      0.25);
  // Butterworth's response, against the same noise with no filter.
  for (const double hertz : {250.0, 1000.0, 2000.0}) {
    const double passed = amplitude_at(filtered, hertz) / amplitude_at(open, hertz);
    EXPECT_NEAR(decibels(passed), -10.0 * std::log10(1.0 + std::pow(hertz / 1000.0, 4.0)), 0.5);
  }
}

TEST_F(SoundEntities, ABedFollowsItsExpressionsAtItsOwnPace) {
  const Samples samples = sound_of(R"({"type": "sound.bed", "source": "osc", "freq": 1000,
    "gain": 0.3, "when": "time > 0.1", "smooth": 0.2, "pan": -1, "pitch": 2})",
                                   0.35);
  EXPECT_EQ(peak_of(between(samples, 0.0, 0.1)), 0.0F);
  EXPECT_NEAR(amplitude_at(between(samples, 0.29, 0.31), 2000.0),
              0.3 * std::sqrt(2.0) * (1.0 - std::exp(-1.0)), 0.003);
  EXPECT_LT(peak_of(samples, 1), 1e-6F);

  const Samples in_hertz = sound_of(R"({"type": "sound.bed", "source": "osc", "pitch": 300})", 0.1);
  EXPECT_EQ(strongest_hertz(in_hertz, 280, 320, 2), 300);
}

TEST_F(SoundEntities, TheMasterAndTheGlobalParametersSetTheLevel) {
  use_entities(R"({"type": "sound.bed", "source": "osc", "gain": 0.8},
                  {"type": "sound.master", "gain": 0.5, "muted": true})");
  use_take(
      R"({"t": 0.1, "set": "global.muted", "value": false}, {"t": 0.2, "set": "global.volume", "value": 0.25})");
  const Samples samples = listen(*load(), 0.0, 0.3);
  EXPECT_EQ(peak_of(between(samples, 0.0, 0.09)), 0.0F);
  EXPECT_NEAR(peak_of(between(samples, 0.12, 0.18)), 0.4F, 1e-3F);
  EXPECT_NEAR(peak_of(between(samples, 0.22, 0.3)), 0.1F, 1e-3F);
}

TEST_F(SoundEntities, EveryKeepsItsGapsInRangeAndFollowsTheSeed) {
  const auto onsets = [&](uint seed) {
    setup.seed = seed;
    return onsets_of(sound_of(
        R"({"type": "sound.cue", "every": [0.05, 0.15], "parts": [{"noise": [0.015]}]})", 2.0));
  };
  const std::vector<double> times = onsets(1);
  ASSERT_GE(times.size(), 19U);
  std::vector<double> gaps;
  std::adjacent_difference(times.begin(), times.end(), std::back_inserter(gaps));
  EXPECT_THAT(std::ranges::min(gaps), AllOf(::testing::Ge(0.05), ::testing::Lt(0.09)));
  EXPECT_THAT(std::ranges::max(gaps), AllOf(::testing::Gt(0.11), ::testing::Le(0.15)));
  EXPECT_EQ(onsets(1), times);
  EXPECT_NE(onsets(2), times);
}

TEST_F(SoundEntities, ThunderComesAtTheSpeedOfSound) {
  setup.casts = {{"beacon", 0, {0.0, 8.0}}};
  const Samples samples =
      sound_of(R"({"type": "sound.cue", "on": "cast", "parts": [{"thunder": 171.5}]})", 0.7);
  EXPECT_THAT(onsets_of(samples), ElementsAre(DoubleNear(0.5, 1e-3)));
  EXPECT_GT(peak_of(samples), 0.2F);
}

TEST_F(SoundEntities, FootstepsSoundUntilACueOfTheScenariosTakesTheirPlace) {
  use_take(walk);
  const Samples usual = sound_of(walker, 2.0);
  const std::vector<double> steps = traced_times("step", 2.0);
  EXPECT_THAT(onsets_of(usual), Pointwise(DoubleNear(2e-3), steps));

  const Samples own = sound_of(fmt::format(R"({}, {{"type": "sound.cue", "on": "step",
    "when": "time > {}", "parts": [{{"tone": ["running ? 500 : 1500", 0.1]}}]}})",
                                           walker, steps[0] + 0.1),
                               2.0);
  EXPECT_THAT(onsets_of(own), Pointwise(DoubleNear(2e-4), std::span(steps).subspan(1)));
  EXPECT_EQ(strongest_hertz(between(own, steps[1], steps[1] + 0.05), 100, 2000, 100), 1500);
}

TEST_F(SoundEntities, TheHandheldSoundsAsItComesAndGoes) {
  use_take(R"({"t": 0.1, "handheld": true}, {"t": 0.7, "handheld": false})");
  EXPECT_THAT(onsets_of(listen(*load(), 0.0, 0.8)),
              ElementsAre(DoubleNear(0.1, 2e-3), DoubleNear(0.7, 2e-3)));
}

TEST_F(SoundEntities, ACueHearsACastsImpactAndBeatsWhenATraceTellsOfThem) {
  setup.effects.push_back(folder.write("volley.effect.json", R"({"format": "cantrip.effect/1",
    "id": "volley", "cast": {"speed": 40},
    "layers": [{"id": "shots", "type": "projectile", "count": 3, "stagger": 0.1}]})"));
  setup.casts = {{"volley", to_ticks(0.0123), {0.0, 8.0}}};
  setup.sets = {{"global.timeScale", "0.7"}};
  for (const std::string name : {"impact", "volley.arrive", "fx.arrive"}) {
    const Samples samples = sound_of(fmt::format(R"({{"type": "sound.cue", "on": "{}",
      "when": "of == 'volley' && strength > 0", "parts": [{{"tone": [900, 0.02]}}]}})",
                                                 name),
                                     1.0);
    const std::vector<double> times = traced_times(name.substr(name.find('.') + 1), 1.0);
    EXPECT_THAT(onsets_of(samples), Pointwise(DoubleNear(2e-4), times)) << name;
  }
}

TEST_F(SoundEntities, AnIncludeRenamesTheWorldInABedsExpression) {
  folder.write("inner.scenario.json", R"({"entities": [{"type": "stage"},
    {"type": "sound.bed", "source": "osc", "gain": "stage.time >= 0 ? 0.25 : 0"}]})");
  setup.what =
      folder.write("outer.scenario.json",
                   R"({"entities": [{"type": "include", "scenario": "inner", "as": "yard"}]})");
  EXPECT_NEAR(peak_of(listen(*load(), 0.0, 0.05)), 0.25F, 1e-3F);
}

TEST_F(SoundEntities, AllFaultsComeAtOnceWithTheirPlaces) {
  use_entities(R"(
    {"type": "sound.bed", "filters": [["lowpas", 900]], "filter": [1, 300]},
    {"type": "sound.cue", "parts": [{"tone": [0, 1]}, {"tune": []}, {"shot": {"env": [[2, 1], [1, 0]]}}]},
    {"type": "sound.cue", "on": ["jump", "camera.stpe"], "parts": []},
    {"type": "sound.cue", "on": "step", "parts": [{"tone": [440, "sped / 10"]}]})");
  EXPECT_THAT(
      load_errors(),
      ::testing::UnorderedElementsAre(
          AllOf(says("entities[0].filters[0][0]"), says("lowpass")), says("entities[0].filter[0]"),
          has_id("sound.never"), says("entities[1].parts[0].tone[0]"), has_id("sound.part"),
          AllOf(says("parts[1].tune"), says("\"tone\"")),
          AllOf(has_id("sound.envelope-order"), says("shot.env[1]")),
          AllOf(has_id("sound.unknown-event"), says("entities[2].on[1]"), says("\"camera.step\"")),
          AllOf(says("entities[3].parts[0].tone[1], column 1"), says("\"speed\""))));
}

TEST_F(SoundEntities, TheSamplesDependOnNeitherTheBlockSizeNorTheFramesDrawnBetween) {
  setup.casts = {{"pyre", 0, {0.0, 8.0}}};
  const Samples whole = sound_of(busy_sounds, 1.0);
  for (const std::size_t size : {37U, 4800U}) {
    const auto scene = load();
    SoundTape tape(*scene, 0);
    Samples pieces(whole.size());
    for (std::size_t first = 0; first < pieces.size(); first += size) {
      tape.read(std::span(pieces).subspan(first, std::min(size, pieces.size() - first)));
      scene->seek(to_ticks(static_cast<double>(first % 7)));
    }
    EXPECT_EQ(largest_difference(pieces, whole), 0.0F) << size;
  }
}

TEST_F(SoundEntities, LivePlayGivesTheSameSamplesAtAnyFrameRate) {
  setup.casts = {{"pyre", 0, {0.0, 8.0}}};
  const Samples whole = sound_of(busy_sounds, 1.0);
  for (const int fps : {10, 240}) {
    const auto scene = load();
    LiveSound live;
    Samples played;
    for (int frame = 0; frame <= fps; ++frame) {
      std::ranges::copy(live.advance(*scene, frame * ticks_per_second / fps, 1.0),
                        std::back_inserter(played));
    }
    EXPECT_EQ(largest_difference(played, SampleSpan(whole).first(whole.size() - 400)), 0.0F) << fps;
  }
}

TEST_F(SoundEntities, LivePlayJumpsWithNoClickAndNoCatchingUpAndIsSilentWhilePaused) {
  use_entities(R"({"type": "sound.bed", "source": "osc", "freq": 103, "gain": 0.5})");
  const auto scene = load();
  LiveSound live;
  Samples played;
  for (const double time : {0.0, 0.1, 5000.003, 5000.1, 0.02, 0.1}) {
    std::ranges::copy(live.advance(*scene, to_ticks(time), 1.0), std::back_inserter(played));
  }
  EXPECT_NEAR(static_cast<double>(played.size()) / audio::sample_rate, 0.277, 0.025);
  EXPECT_LT(largest_step(played), 1.2F * 0.5F * tau * 103.0F / audio::sample_rate);
  EXPECT_TRUE(live.advance(*scene, to_ticks(0.2), 0.0).empty());
  EXPECT_NEAR(static_cast<double>(live.advance(*scene, to_ticks(0.3), 0.5).size()), 9600, 400);
}

TEST_F(SoundEntities, ARangeThatStartsInTheMiddleMatchesTheWhole) {
  setup.casts = {{"magicBoost", to_ticks(0.5), {}}};
  const Samples whole = sound_of(busy_sounds, 7.5);
  const Samples part = listen(*load(), 7.101, 7.5);
  EXPECT_GT(peak_of(part), 0.1F);
  EXPECT_LT(largest_difference(part, SampleSpan(whole).last(part.size())), 1e-4F);
}

class SoundFiles : public Program {
 protected:
  SoundFiles() {
    folder.write("s.json", R"({"entities": [{"type": "stage"},
      {"type": "sound.bed", "source": "osc", "freq": 750, "gain": "0.5 * fps / 25"}]})");
  }

  /// As ffmpeg decodes it.
  Samples decoded(const std::string& name) const {
    const std::string line =
        fmt::format("ffmpeg -v error -y -i '{0}/{1}' -vn -f f32le '{0}/decoded.raw'",
                    folder.path().string(), name);
    EXPECT_EQ(std::system(line.c_str()), 0);
    const std::string bytes = bytes_of("decoded.raw");
    const auto* first = reinterpret_cast<const audio::Stereo*>(bytes.data());
    const std::span all(first, bytes.size() / sizeof(audio::Stereo));
    return {all.begin(), all.end()};
  }
};

TEST_F(SoundFiles, AWavNeedsNoGpuAndItsShardsJoinUp) {
  succeed("render s.json --from 0.1 --to 0.6 --fps 25 -o all.WAV", no_driver);
  const Samples samples = decoded("all.WAV");
  EXPECT_EQ(samples.size(), 24000U);
  EXPECT_EQ(bytes_of("all.WAV").size(), 44U + 24000U * 4U);
  EXPECT_NEAR(amplitude_at(samples, 750.0), 0.5, 1e-3);

  succeed("render s.json --from 0.1 --to 0.6 --fps 25 --shard 2/3 -o last.wav", no_driver);
  EXPECT_EQ(largest_difference(decoded("last.wav"), SampleSpan(samples).last(8000)), 0.0F);

  expect_failure("render s.json -o a.wav", 2, {"range", "--to"});
  expect_failure("render s.json --to 1 --size 8x8 -o a.wav", 2, {"no picture"});
  expect_failure("render s.json --to 30000 -o a.wav", 2, {"6 hours"});
  EXPECT_FALSE(exists("a.wav"));
}

TEST_F(SoundFiles, AnMp4HasTheSoundOfItsFrames) {
  succeed("render s.json --from 1 --to 1.12 --fps 25 --size 16x16 --quality low -o out/a.mp4");
  const Samples samples = decoded("out/a.mp4");
  ASSERT_NEAR(static_cast<double>(samples.size()), 0.12 * audio::sample_rate, 1024);
  EXPECT_NEAR(amplitude_at(between(samples, 0.02, 0.1), 750.0), 0.5, 0.02);
  const std::filesystem::directory_iterator files(folder.path() / "out");
  EXPECT_EQ(std::distance(begin(files), end(files)), 1);
}

}  // namespace
}  // namespace cantrip::test
