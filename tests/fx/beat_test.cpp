#include <gmock/gmock.h>

#include "probe_layer.hpp"

namespace cantrip::test {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Beats once a period while it emits, a metre further along +X each time. The odd beats are
/// "tick" at full strength, and the even ones "tock" at a half.
struct Metronome {
  float period = 1.0F;
};

Fields fields(Tag<Metronome> /*tag*/) {
  return Fields{field(&Metronome::period, "period", "Between beats").seconds(0.01, 60).steady()};
}

void draw(const Metronome& /*metronome*/, const LayerFrame& /*frame*/, DrawList& /*out*/) {}

std::span<const std::string_view> beat_names(Tag<Metronome> /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"tock", "tick"};
  return names;
}

/// It gives all of them, last first, and leaves the choosing to the sink.
void beats(const Metronome& metronome, const LayerFrame& frame, BeatSink& out) {
  for (auto number = static_cast<uint>(frame.duration / metronome.period); number > 0; --number) {
    out.add({number % 2, number, number * double{metronome.period},
             frame.anchor.position + dvec3(number, 0.0, 0.0), number % 2 == 1 ? 1.0F : 0.5F});
  }
}

std::span<const LayerType> beating_types() {
  static const std::array types{layer_type<Metronome>("metronome"), layer_type<Probe>("probe")};
  return types;
}

/// A metronome that starts at 0.5 s, so it beats from 1.5 s to 6.5 s, and a probe below it.
struct Followed : PlayedEffect {
  explicit Followed(const std::string& probe, const std::string& members = "")
      : PlayedEffect(members + R"("duration": 6.6, "layers": [
                       {"id": "m", "type": "metronome", "start": 0.5},
                       {"id": "a", "type": "probe", )" +
                         probe + "}]",
                     beating_types()) {}

  /// Youngest first.
  std::vector<Seen> plays(double seconds) {
    const std::span<const Seen> all = at(seconds).all<Seen>();
    return {all.begin(), all.end()};
  }

  std::vector<double> ages(double seconds) {
    std::vector<double> found;
    for (const Seen& seen : plays(seconds)) {
      found.push_back(seen.age);
    }
    return found;
  }
};

auto about(double value) {
  return DoubleNear(value, 1e-6);
}

TEST(Beats, ALayerPlaysOnceForEachBeatOfItsKindUntilItsTailEnds) {
  Followed played(R"("on": "m.tick", "linger": 2.5)");
  EXPECT_THAT(played.ages(1.4), IsEmpty());
  EXPECT_THAT(played.ages(1.5), ElementsAre(about(0.0)));
  EXPECT_THAT(played.ages(3.75), ElementsAre(about(0.25), about(2.25)));
  EXPECT_THAT(played.ages(4.0), ElementsAre(about(0.5)));
}

TEST(Beats, StartIsADelayAndTheEffectLivesUntilTheLastPlayEnds) {
  Followed played(R"("on": "m.tock", "start": 0.25, "duration": 1, "linger": 0.5)");
  EXPECT_THAT(played.ages(2.7), IsEmpty());
  EXPECT_THAT(played.ages(2.8), ElementsAre(about(0.05)));
  EXPECT_THAT(played.ages(8.2), ElementsAre(about(1.45)));
  EXPECT_TRUE(played.effect.alive(played.instance, played.instance.start + to_ticks(8.2)));
  EXPECT_THAT(played.ages(8.3), IsEmpty());
}

TEST(Beats, APlayHasItsBeatsPlaceAndStrengthAndDiceOfItsOwn) {
  Followed played(R"("on": "m.tock", "linger": 9, "rate": "10 * beat", "offset": [0, 2, 0])");
  const std::vector<Seen> plays = played.plays(5.0);
  ASSERT_EQ(plays.size(), 2);
  EXPECT_EQ(plays[0].position, dvec3(4.0, 2.0, 0.0));
  EXPECT_EQ(plays[1].position, dvec3(2.0, 2.0, 0.0));
  EXPECT_EQ(plays[0].values.rate, 5.0F);
  EXPECT_NE(plays[0].roll, plays[1].roll);
  EXPECT_EQ(played.plays(7.0).at(1).roll, plays[0].roll);

  played.set("e.a.anchor", "caster");
  EXPECT_EQ(played.plays(5.0).at(0).position, dvec3(0.0, 2.0, 0.0));
}

TEST(Beats, EditingOrDisablingTheLeaderReshapesWhatPlaysOnIt) {
  Followed played(R"("on": "m.tick", "linger": 1)");
  played.set("e.m.period", "2");
  EXPECT_THAT(played.ages(2.75), ElementsAre(about(0.25)));
  played.set("e.m.enabled", "false");
  EXPECT_THAT(played.ages(2.75), IsEmpty());
}

TEST(Beats, ADismissalStopsTheBeatsAndLetsThePlaysFinish) {
  Followed played(R"("on": "m.tick", "duration": 3)");
  played.instance.dismissal = played.instance.start + to_ticks(2.0);
  EXPECT_THAT(played.ages(4.0), ElementsAre(about(2.5)));
}

TEST(Beats, AnEffectListsThoseOfAnIntervalInOrderWithBothEnds) {
  const Followed played(R"("rate": 0)");
  const Ticks start = played.instance.start;
  const std::vector<TimedBeat> found =
      played.effect.beats(played.instance, start + to_ticks(2.5), start + to_ticks(4.5), played);
  ASSERT_EQ(found.size(), 3);
  for (uint index = 0; index < 3; ++index) {
    EXPECT_EQ(found[index].time, start + to_ticks(2.5 + index));
    EXPECT_EQ(found[index].layer, "m");
    EXPECT_EQ(found[index].name, index == 1 ? "tick" : "tock");
    EXPECT_EQ(found[index].position, dvec3(2.0 + index, 0.0, 0.0));
    EXPECT_EQ(found[index].strength, index == 1 ? 1.0F : 0.5F);
  }
}

TEST(Beats, ABudgetCoversThePlaysThatOverlapEachAtItsStrength) {
  // Tocks are 2 s apart, and each costs 100 * 0.5.
  Followed played(R"("on": "m.tock", "rate": "100 * beat", "linger": 1.5)",
                  R"("budget": {"particles": 120}, )");
  EXPECT_EQ(played.effect.cost().particles, 50);
  played.set("e.a.linger", "2.5");
  EXPECT_EQ(played.effect.cost().particles, 100);

  const std::vector<Diagnostic> faults = faults_of([&] { played.set("e.a.linger", "4.5"); });
  ASSERT_EQ(faults.size(), 1);
  EXPECT_EQ(faults[0].id, "effect.over-budget");
}

TEST(Beats, AMisspeltBeatOrOneWithNoLeaderIsAnError) {
  const std::vector<Diagnostic> misspelt = faults_of([] { Followed(R"("on": "m.tik")"); });
  ASSERT_EQ(misspelt.size(), 1);
  EXPECT_THAT(misspelt[0].remedy, ::testing::HasSubstr("m.tick"));

  EXPECT_THAT(
      summaries(faults_of([] { PlayedEffect(one_probe(R"("on": "m.tick")"), probe_types()); })),
      ElementsAre("effect.no-beats at layers[0].on"));
  EXPECT_THAT(summaries(faults_of([] { Followed(R"("anchor": "beat")"); })),
              ElementsAre("effect.no-beat at layers[1].anchor"));
}

}  // namespace
}  // namespace cantrip::test
