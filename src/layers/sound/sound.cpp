#include "layers/sound/sound.hpp"
#include "fx/layer_type.hpp"

namespace cantrip {
namespace {

bool has_pitch(const SoundLayer& sound) {
  return !audio::is_noise(sound.source);
}

bool is_filtered(const SoundLayer& sound) {
  return sound.filter != audio::FilterKind::none;
}

Fields source_fields() {
  using T = SoundLayer;
  return Fields{
      field(&T::source, "source", "A noise, a wave, a struck bell, or a scatter of short grains")
          .choices({"white", "pink", "brown", "sine", "triangle", "square", "sawtooth", "bell",
                    "crackle", "bubbles", "chimes"})
          .group("Source"),
      field(&T::frequency, "freq", "Its pitch, or the one that its grains lie round")
          .range(audio::lowest_frequency, audio::highest_frequency)
          .slider(20, 5000)
          .unit("Hz")
          .only_if(has_pitch),
      field(&T::detune, "detune", "Makes two copies of the wave, so far apart, which beat")
          .range(0, 2400)
          .slider(0, 50)
          .unit("cents")
          .steady()
          .only_if([](const T& sound) { return audio::is_wave(sound.source); }),
      field(&T::rate, "rate", "Grains in a second")
          .range(0, 5000)
          .slider(1, 500)
          .unit("1/s")
          .only_if([](const T& sound) { return audio::is_grainy(sound.source); }),
      field(&T::ring, "ring", "How long a grain rings, or a bell's overtones")
          .seconds(0.001, 2)
          .slider(0.005, 1)
          .only_if([](const T& sound) { return sound.source >= audio::Timbre::bell; }),
      field(&T::scatter, "scatter", "Each play's pitch and cut-off are rolled this far up or down")
          .range(0, 24)
          .slider(0, 7)
          .unit("semitones")
          .steady()
          .only_if([](const T& sound) { return has_pitch(sound) || is_filtered(sound); }),
      field(&T::filter, "filter", "What is kept of it")
          .choices({"none", "lowpass", "highpass", "bandpass", "notch"})
          .group("Filter"),
      field(&T::cutoff, "cutoff", "Where the filter turns, or the middle of its band")
          .range(audio::lowest_frequency, audio::highest_frequency)
          .slider(40, 10000)
          .unit("Hz")
          .only_if(is_filtered),
      field(&T::q, "q", "Narrowness of a band, or else the decibels of resonance at the cut-off")
          .range(0.01, 40)
          .slider(0.1, 15)
          .only_if(is_filtered),
      field(&T::drive, "drive", "Saturation, which makes it louder and rougher")
          .range(0, 100)
          .slider(0, 10),
  };
}

}  // namespace

Fields fields(Tag<SoundLayer> /*tag*/) {
  using T = SoundLayer;
  Fields all = source_fields();
  all.insert(
      all.end(),
      {field(&T::gain, "gain", "Its level at the anchor").range(0, 16).slider(0, 1).group("Level"),
       field(&T::rise, "rise", "Time to swell").seconds(0, 60).slider(0, 2).steady(),
       field(&T::fade, "fade", "Time to die away, after the duration")
           .seconds(0, longest_sound_fade)
           .slider(0, 4)
           .steady(),
       field(&T::flutter, "flutter", "Share by which the level wanders").range(0, 1),
       field(&T::flutter_rate, "flutterRate", "Changes of that in a second")
           .range(0.01, 60)
           .slider(0.5, 60)
           .unit("Hz")
           .steady()
           .only_if([](const T& sound) { return sound.flutter > 0.0F; }),
       field(&T::half_distance, "halfDistance", "Camera distance at which its level is halved")
           .metres(0.01, 1e6)
           .slider(1, 100)
           .group("Space"),
       field(&T::width, "width", "How much it differs between the ears")
           .range(0, 1)
           .only_if(
               [](const T& sound) { return !audio::is_wave(sound.source) || sound.detune > 0.0F; }),
       field(&T::echo, "echo", "Share that comes back as reverberation").range(0, 1)});
  return all;
}

// With no `draw` it is unseen (fx/unseen.hpp).
LayerType sound_layer() {
  LayerType type{"sound", &schema_of<SoundLayer>()};
  type.tail = [](const void* peaks, const LayerSpan& /*when*/) -> double {
    return std::max(static_cast<const SoundLayer*>(peaks)->fade, audio::quickest_fade);
  };
  return type;
}

}  // namespace cantrip
