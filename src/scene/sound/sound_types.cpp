#include "scene/sound/sound_types.hpp"

#include "scene/sound/read_sound.hpp"

namespace cantrip {
namespace {

constexpr std::string_view dial_schema = R"({"type": ["number", "string"]})";
constexpr std::string_view when_schema = R"({"type": ["string", "number", "boolean"]})";

constexpr std::string_view filters_schema = R"({"type": "array", "maxItems": 4, "items":
  {"type": "array", "minItems": 2, "maxItems": 4, "items": {"type": ["number", "string"]}}})";

constexpr std::string_view parts_schema = R"({"type": "array", "maxItems": 64, "items":
  {"type": "object", "properties": {
    "tone": {"description": "[Hz, seconds, wave, volume, slide Hz]", "type": "array"},
    "noise": {"description": "[seconds, volume, Hz, Q], or a shot", "type": ["array", "object"]},
    "shot": {"description": "source, wave, freq, type, q, filters, slide, gain, and env or seconds",
             "type": "object"},
    "thunder": {"description": "Its distance, or distance and gain",
                "type": ["number", "string", "object"]},
    "delay": {"description": "Seconds from the event", "type": ["number", "string"]},
    "pan": {"description": "Added to the cue's", "type": ["number", "string"]}}}})";

constexpr EntityKey pan_key{"pan", "From -1, all left, to 1", dial_schema};

EntityType master_type() {
  return entity_type<MasterPlan>({.name = "sound.master",
                                  .help = "The level of all of a scenario's sound",
                                  .example = R"({"type": "sound.master", "gain": 0.8})",
                                  .count = EntityCount::one});
}

EntityType bed_type() {
  return entity_type<BedPlan>(
      {.name = "sound.bed",
       .help = "A sound that goes on, whose level, filter and pitch follow expressions",
       .example = R"({"type": "sound.bed", "filters": [["bandpass", 500, 0.8]], "gain": 0.1})",
       .keys = {{"filters", "Up to four of [type, Hz, Q], one after another", filters_schema},
                {"filter", "[index, Hz]: moves one of those, counted from 0",
                 R"({"type": "array", "minItems": 2, "maxItems": 2})"},
                {"gain", "Its level", dial_schema},
                {"pitch", "Up to 8 it multiplies the pitch, and above that it is one in Hz",
                 dial_schema},
                pan_key,
                {"when", "It is silent unless this holds", when_schema}}},
      read_bed);
}

EntityType sound_cue_type() {
  return entity_type<SoundCuePlan>(
      {.name = "sound.cue",
       .help = "A sound that plays once, on an event or from time to time",
       .example = R"({"type": "sound.cue", "every": [2, 5], "parts": [{"tone": [880, 0.3]}]})",
       .keys = {{"on", "An event, as NAME or SOURCE.NAME, or a list of them",
                 R"({"type": ["string", "array"], "items": {"type": "string"}})"},
                {"every", "[least, most] seconds from one time to the next",
                 R"({"type": ["number", "array"], "items": {"type": "number"}})"},
                {"when", "It plays only if this holds", when_schema},
                {"parts", "Its tones, noises, shots and thunder", parts_schema},
                {"gain", "Multiplies the level of every part", dial_schema},
                {"pitch", "Multiplies every frequency", dial_schema},
                pan_key},
       .required = {"parts"}},
      read_sound_cue);
}

}  // namespace

audio::Timbre timbre_of(SoundSource source, SoundWave wave) {
  using enum audio::Timbre;
  constexpr std::array waves{sine, triangle, square, sawtooth};
  const std::array sources{white, brown, waves[static_cast<std::size_t>(wave)], pink};
  return sources[static_cast<std::size_t>(source)];
}

Fields fields(Tag<MasterPlan> /*tag*/) {
  return {
      field(&MasterPlan::gain, "gain", "Multiplies all sound").range(0, 16).slider(0, 2),
      field(&MasterPlan::is_muted, "muted", "What global.muted starts as"),
  };
}

Fields fields(Tag<BedPlan> /*tag*/) {
  using T = BedPlan;
  const auto is_wave = [](const T& bed) { return bed.source == SoundSource::osc; };
  return {
      field(&T::source, "source", "A noise, or an oscillator")
          .choices({"white", "brown", "osc", "pink"}),
      field(&T::wave, "wave", "The oscillator's")
          .choices({"sine", "triangle", "square", "sawtooth"})
          .only_if(is_wave),
      field(&T::frequency, "freq", "The oscillator's pitch")
          .range(audio::lowest_frequency, audio::highest_frequency)
          .slider(20, 2000)
          .unit("Hz")
          .only_if(is_wave),
      field(&T::width, "width", "How much a noise differs between the ears")
          .range(0, 1)
          .only_if([](const T& bed) { return bed.source != SoundSource::osc; }),
      field(&T::smooth, "smooth", "Time in which it follows 63% of a change")
          .seconds(0, 10)
          .slider(0, 2),
  };
}

Fields fields(Tag<SoundCuePlan> /*tag*/) {
  return {field(&SoundCuePlan::echo, "echo", "Share that comes back as reverberation").range(0, 1)};
}

std::vector<EntityType> sound_types() {
  return {master_type(), bed_type(), sound_cue_type()};
}

}  // namespace cantrip
