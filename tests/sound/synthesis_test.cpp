// The mixer, the queue and the speaker.

#include <rapidcheck.h>

#include <fstream>
#include <thread>

#include "audio/sound_queue.hpp"
#include "editor/speaker.hpp"
#include "listening.hpp"

namespace cantrip::test {
namespace {

using audio::FilterKind;
using audio::Timbre;
using audio::Voice;

/// `change` is given each block's number and the voices, whose ages have been set.
template <typename Change>
Samples mixed(std::vector<Voice> voices, int blocks, Change change) {
  audio::Mixer mixer;
  audio::SoundBlock block;
  Samples samples;
  for (int number = 0; number < blocks; ++number) {
    for (Voice& voice : voices) {
      voice.age_before = number * audio::block_seconds;
      voice.age = (number + 1) * audio::block_seconds;
    }
    change(number, voices);
    mixer.mix(voices, 1.0F, number, block);
    samples.insert(samples.end(), block.begin(), block.end());
  }
  return samples;
}

Samples mixed(const Voice& voice, int blocks) {
  return mixed({voice}, blocks, [](int /*number*/, std::vector<Voice>& /*voices*/) {});
}

Voice wave(Timbre timbre, float hertz, float gain) {
  return {.timbre = timbre, .frequency = hertz, .aimed_frequency = hertz, .gain = gain};
}

/// The Web Audio API's coefficients, and the response that they have at a frequency.
double specified_response(const audio::FilterSetting& filter, double hertz) {
  const double w = 2.0 * std::numbers::pi * filter.frequency / audio::sample_rate;
  const double c = std::cos(w);
  const double big = std::pow(10.0, filter.decibels / 40.0);
  const double by_q = std::sin(w) / (2.0 * filter.q);
  const double by_db = std::sin(w) / (2.0 * std::pow(10.0, filter.q / 20.0));
  const double shelf = std::sin(w) * std::sqrt(2.0 * big);
  const double p = big + 1.0;
  const double m = big - 1.0;
  const std::array<std::array<double, 6>, 8> all{{
      {(1 - c) / 2, 1 - c, (1 - c) / 2, 1 + by_db, -2 * c, 1 - by_db},
      {(1 + c) / 2, -1 - c, (1 + c) / 2, 1 + by_db, -2 * c, 1 - by_db},
      {by_q, 0, -by_q, 1 + by_q, -2 * c, 1 - by_q},
      {1, -2 * c, 1, 1 + by_q, -2 * c, 1 - by_q},
      {1 - by_q, -2 * c, 1 + by_q, 1 + by_q, -2 * c, 1 - by_q},
      {1 + by_q * big, -2 * c, 1 - by_q * big, 1 + by_q / big, -2 * c, 1 - by_q / big},
      {big * (p - m * c + shelf), 2 * big * (m - p * c), big * (p - m * c - shelf),
       p + m * c + shelf, -2 * (m + p * c), p + m * c - shelf},
      {big * (p + m * c + shelf), -2 * big * (m + p * c), big * (p + m * c - shelf),
       p - m * c + shelf, 2 * (m - p * c), p - m * c - shelf},
  }};
  const auto [b0, b1, b2, a0, a1, a2] = all[static_cast<std::size_t>(filter.kind) - 1];
  const auto z = std::polar(1.0, -2.0 * std::numbers::pi * hertz / audio::sample_rate);
  return std::abs((b0 + b1 * z + b2 * z * z) / (a0 + a1 * z + a2 * z * z));
}

TEST(Synthesis, EveryFilterHasTheResponseThatWebAudioSpecifies) {
  for (int kind = 1; kind <= static_cast<int>(FilterKind::highshelf); ++kind) {
    for (const float hertz : {400.0F, 1100.0F, 6000.0F}) {
      Voice voice = wave(Timbre::sine, hertz, 0.1F);
      voice.filters[0] = {static_cast<FilterKind>(kind), 1000.0F, 4.0F, 9.0F};
      const double passed = amplitude_at(between(mixed(voice, 9), 0.025, 0.075), hertz) / 0.1;
      EXPECT_NEAR(decibels(passed / specified_response(voice.filters[0], hertz)), 0.0, 0.02)
          << kind << " at " << hertz;
    }
  }
}

TEST(Synthesis, WavesHaveTheirFourierSeriesAndNoAliases) {
  constexpr double pitch = 3100.0;
  const auto spectrum_of = [](Timbre timbre, double hertz) {
    const Samples samples = mixed(wave(timbre, pitch, 0.5F), 8);
    const SampleSpan steady = between(samples, 0.015, 0.065);
    return amplitude_at(steady, hertz) / amplitude_at(steady, pitch);
  };
  EXPECT_NEAR(spectrum_of(Timbre::sawtooth, 2 * pitch), 1.0 / 2.0, 1e-3);
  EXPECT_NEAR(spectrum_of(Timbre::square, 2 * pitch), 0.0, 1e-3);
  EXPECT_NEAR(spectrum_of(Timbre::square, 3 * pitch), 1.0 / 3.0, 1e-3);
  EXPECT_NEAR(spectrum_of(Timbre::triangle, 3 * pitch), 1.0 / 9.0, 1e-3);
  for (const int harmonic : {8, 9, 15}) {
    const double alias = audio::sample_rate - harmonic * pitch;
    EXPECT_LT(decibels(spectrum_of(Timbre::sawtooth, alias)), -80.0) << harmonic;
  }
}

TEST(Synthesis, AVoiceComesChangesAndGoesWithNoClick) {
  const Samples samples = mixed({}, 40, [](int number, std::vector<Voice>& voices) {
    voices.clear();
    if (number >= 3 && number < 25) {
      Voice& voice = voices.emplace_back(wave(Timbre::sine, 100.0F, number < 10 ? 0.1F : 0.5F));
      voice.age_before = voice.age = 7.0025;
      voice.envelope = {.rise = number < 18 ? 0.0F : 14.0F};
    }
  });
  EXPECT_NEAR(peak_of(samples), 0.5F, 1e-3F);
  EXPECT_LT(largest_step(samples), 1.2F * 0.5F * tau * 100.0F / audio::sample_rate);
  EXPECT_EQ(peak_of(between(samples, 0.27, 0.33)), 0.0F);
}

TEST(Synthesis, TheLimiterTurnsALoudToneDownAndKeepsItPure) {
  const Samples samples = mixed(wave(Timbre::sine, 400.0F, 6.0F), 24);
  const SampleSpan steady = between(samples, 0.1, 0.2);
  EXPECT_LE(peak_of(samples), audio::Mixer::ceiling);
  EXPECT_NEAR(amplitude_at(steady, 400.0), audio::Mixer::knee, 0.05);
  EXPECT_LT(amplitude_at(steady, 1200.0), 0.01);
}

TEST(Synthesis, TheEchoFallsBySixtyDecibelsInItsDecayTime) {
  Voice voice{.timbre = Timbre::brown, .gain = 1.0F, .echo = 1.0F, .envelope = {.hold = 0.1}};
  voice.filters[0] = {FilterKind::lowpass, 300.0F};
  const Samples samples = mixed(voice, 150);
  const double fall = peak_of(between(samples, 1.05, 1.25)) / peak_of(between(samples, 0.3, 0.5));
  EXPECT_NEAR(decibels(fall), -60.0 * 0.75 / audio::Reverb::decay_seconds, 5.0);
}

TEST(Synthesis, NoVoiceHoweverItIsSweptPassesTheCeiling) {
  const auto any = [](float low, float high) {
    const int step = *rc::gen::resize(100, rc::gen::inRange(0, 9));
    return low * std::pow(high / low, static_cast<float>(step) / 8.0F);
  };
  EXPECT_TRUE(rc::check([&] {
    const Voice first{.timbre = static_cast<Timbre>(*rc::gen::resize(100, rc::gen::inRange(0, 11))),
                      .detune = 30.0F,
                      .ring = any(0.001F, 2.0F),
                      .width = 1.0F,
                      .echo = 1.0F};
    const auto kind = static_cast<FilterKind>(*rc::gen::resize(100, rc::gen::inRange(0, 9)));
    const Samples samples = mixed({first}, 4, [&](int /*number*/, std::vector<Voice>& voices) {
      Voice& voice = voices.front();
      voice.aimed_frequency = voice.frequency = any(1.0F, 22000.0F);
      voice.rate = any(0.01F, 5000.0F);
      voice.filters[0] = {kind, any(1.0F, 22000.0F), any(0.01F, 40.0F), 40.0F};
      voice.drive = any(0.01F, 100.0F);
      voice.gain = any(0.01F, 256.0F);
    });
    RC_ASSERT(std::ranges::all_of(samples, [](audio::Stereo sample) {
      return std::abs(sample.x) <= 0.9801F && std::abs(sample.y) <= 0.9801F;
    }));
  }));
}

/// Frames of given lengths push a tone, and a device pulls as the time passes.
struct QueuedTone {
  audio::SoundQueue queue;
  Samples played;
  std::size_t made = 0;

  void run_frame(int milliseconds) {
    Samples samples(std::size_t{48} * milliseconds);
    queue.pull(samples);
    played.insert(played.end(), samples.begin(), samples.end());
    for (audio::Stereo& sample : samples) {
      sample = audio::Stereo(0.5F * std::cos(tau * static_cast<float>(made++ % 480) / 480.0F));
    }
    queue.push(samples);
  }
};

TEST(SoundQueue, PlaysUnevenFramesWithNoGapAtAnyPace) {
  for (const int usual : {8, 16, 150}) {
    QueuedTone tone;
    for (int frame = 0; frame * usual < 2400; ++frame) {
      tone.run_frame(usual + (frame % 3 - 1) * usual / 4);
    }
    EXPECT_NEAR(amplitude_at(between(tone.played, 1.2, 2.2), 100.0), 0.5, 1e-3) << usual;
    EXPECT_LT(tone.queue.lag_seconds(), 0.04 + 0.0025 * usual);
  }
}

TEST(SoundQueue, FadesThroughAStallAndCatchesUp) {
  QueuedTone tone;
  for (int frame = 0; frame < 60; ++frame) {
    tone.run_frame(frame == 20 ? 500 : 16);
  }
  EXPECT_LT(peak_of(between(tone.played, 0.6, 0.8)), 1e-6F);
  EXPECT_GT(peak_of(between(tone.played, 1.3, 1.4)), 0.49F);
  EXPECT_LT(largest_step(tone.played), 0.015F);
  EXPECT_LT(tone.queue.lag_seconds(), 0.12);
}

using Speakers = SoundStage;

TEST_F(Speakers, PlayASceneThroughTheDevice) {
  const Path file = folder.path() / "played.raw";
  setenv("SDL_AUDIODRIVER", "disk", 1);
  setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
  use_entities(R"({"type": "sound.bed", "source": "osc", "gain": 0.25, "pan": -1})");
  const auto scene = load();
  Speaker speaker;
  ASSERT_EQ(speaker.take_notice(), std::nullopt);

  Playhead playhead;
  Samples played;
  for (int frame = 0; frame < 1000 && peak_of(played) < 0.35F; ++frame) {
    speaker.follow(*scene, playhead);
    playhead.advance(0.02);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    played.resize(std::filesystem::file_size(file) / sizeof(audio::Stereo));
    std::ifstream(file, std::ios::binary)
        .read(reinterpret_cast<char*>(played.data()), std::ssize(std::as_bytes(std::span(played))));
  }
  EXPECT_GT(peak_of(played, 0), 0.35F);
  EXPECT_LT(peak_of(played, 1), 1e-6F);
}

TEST_F(Speakers, WithNoDeviceSaySoOnce) {
  setenv("SDL_AUDIODRIVER", "absent", 1);
  Speaker speaker;
  EXPECT_THAT(speaker.take_notice(), ::testing::Optional(::testing::HasSubstr("no sound device")));
  EXPECT_EQ(speaker.take_notice(), std::nullopt);
}

}  // namespace
}  // namespace cantrip::test
