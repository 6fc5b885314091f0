#include "scene/sound/read_sound.hpp"

#include <fmt/core.h>

namespace cantrip {
namespace {

using SoundNames = std::span<const std::string_view>;

constexpr std::size_t most_cue_parts = 64;
constexpr double shortest_cue_gap = 0.02;

// In the order of their enums. A filter's starts after `none`.
constexpr std::array<std::string_view, 4> sound_source_names{"white", "brown", "osc", "pink"};
constexpr std::array<std::string_view, 4> wave_names{"sine", "triangle", "square", "sawtooth"};
constexpr std::array<std::string_view, 8> filter_names{
    "lowpass", "highpass", "bandpass", "notch", "allpass", "peaking", "lowshelf", "highshelf"};

constexpr Range gain_range{0.0F, 16.0F};
constexpr Range pan_range{-1.0F, 1.0F};
constexpr Range hertz_range{audio::lowest_frequency, audio::highest_frequency};
constexpr Range slide_range{0.0F, audio::highest_frequency};
constexpr Range part_seconds_range{0.0F, longest_cue_part};

template <typename Choice>
Choice read_sound_choice(const JsonNode& node, SoundNames names) {
  return static_cast<Choice>(node.choice(names).value_or(0));
}

/// A list whose places have meanings. One that is left off its end is an absent node.
class SoundRow {
 public:
  SoundRow(const JsonNode& node, const JsonNode& absent, std::size_t least, std::size_t most,
           std::string_view form)
      : absent_(absent) {
    if (node.is_array() && node.items().size() >= least && node.items().size() <= most) {
      items_ = node.items();
    } else {
      node.expected(form);
    }
  }

  JsonNode operator[](std::size_t index) const {
    return index < items_.size() ? items_[index] : absent_;
  }

 private:
  std::vector<JsonNode> items_;
  JsonNode absent_;
};

class SoundReader {
 public:
  SoundReader(const EntityNode& entity, Voicing& voicing) : entity_(entity), voicing_(voicing) {}

  SoundRow row(const JsonNode& node, std::size_t least, std::size_t most,
               std::string_view form) const {
    return {node, nothing_.root()["absent"], least, most, form};
  }

  /// Leaves the dial as it is if the node is absent.
  void read(const JsonNode& node, Range range, Dial& dial) const {
    if (node.is_string()) {
      // A level that comes to nothing, as with a world that is absent, is silence.
      const float otherwise = range == gain_range ? 0.0F : dial.constant;
      dial = {otherwise, voicing_.formulas.size(), range.min, range.max};
      voicing_.formulas.push_back(*entity_.phrase(node));
    } else if (node.is_number()) {
      dial = {static_cast<float>(node.number(range.min, range.max).value_or(range.min))};
    } else if (node) {
      node.expected("a number, or an expression in quotes");
    }
  }

  void read_voicing(Range pitches) const {
    voicing_.when = entity_.formula(entity_["when"]);
    read(entity_["gain"], gain_range, voicing_.gain);
    read(entity_["pitch"], pitches, voicing_.pitch);
    read(entity_["pan"], pan_range, voicing_.pan);
  }

  FilterPlan read_filter(audio::FilterKind usual, const JsonNode& kind, const JsonNode& hertz,
                         const JsonNode& q) const {
    FilterPlan filter{.kind = usual};
    if (const std::optional<std::size_t> index = kind.choice(filter_names)) {
      filter.kind = static_cast<audio::FilterKind>(*index + 1);
    }
    const bool is_in_decibels =
        filter.kind == audio::FilterKind::lowpass || filter.kind == audio::FilterKind::highpass;
    read(hertz, hertz_range, filter.frequency);
    read(q, is_in_decibels ? Range{-40.0F, 40.0F} : Range{0.0F, 1000.0F}, filter.q);
    return filter;
  }

  void read_filters(const JsonNode& list, std::vector<FilterPlan>& filters) const {
    for (const JsonNode& item : list.items()) {
      const SoundRow places = row(item, 2, 4, "[type, Hz, Q]");
      filters.push_back(read_filter(audio::FilterKind::lowpass, places[0], places[1], places[2]));
      read(places[3], {-40.0F, 40.0F}, filters.back().decibels);
    }
    refuse_over(list, filters.size(), audio::most_filters, "filters");
  }

  CuePart read_part(const JsonNode& node) const {
    CuePart part;
    const std::array kinds{node["tone"], node["noise"], node["shot"], node["thunder"]};
    const auto [tone, noise, shot, thunder] = kinds;
    const auto count = std::ranges::count_if(kinds, [](const JsonNode& kind) { return !!kind; });
    if (count != 1 && node.is_object()) {
      node.error("sound.part", fmt::format("names {} kinds of sound", count),
                 R"(give it one of "tone", "noise", "shot" and "thunder")");
    } else if (tone) {
      read_tone(tone, part);
    } else if (noise && !noise.is_object()) {
      read_noise(noise, part);
    } else if (thunder) {
      read_thunder(thunder, part);
    } else if (count == 1) {
      read_shot(shot ? shot : noise, part);
    }
    read(node["delay"], {0.0F, longest_cue_delay}, part.delay);
    read(node["pan"], pan_range, part.pan);
    return part;
  }

  static void refuse_over(const JsonNode& node, std::size_t count, std::size_t most,
                          std::string_view things) {
    if (count > most) {
      node.error("sound.too-many",
                 fmt::format("comes to {} {}, and the limit is {}", count, things, most),
                 "remove some");
    }
  }

 private:
  void read_tone(const JsonNode& node, CuePart& part) const {
    const SoundRow places = row(node, 2, 5, "[Hz, seconds, wave, volume, slide Hz]");
    part.timbre = timbre_of(SoundSource::osc, read_sound_choice<SoundWave>(places[2], wave_names));
    part.gain = {0.2F};
    read(places[0], hertz_range, part.frequency);
    read(places[1], part_seconds_range, part.seconds);
    read(places[3], gain_range, part.gain);
    read(places[4], slide_range, part.slide);
  }

  void read_noise(const JsonNode& node, CuePart& part) const {
    const SoundRow places = row(node, 1, 4, "[seconds, volume, Hz, Q]");
    part.gain = {0.2F};
    read(places[0], part_seconds_range, part.seconds);
    read(places[1], gain_range, part.gain);
    if (places[2]) {
      part.filters = {read_filter(audio::FilterKind::bandpass, places[4], places[2], places[3])};
    }
  }

  void read_thunder(const JsonNode& node, CuePart& part) const {
    part.thunder_distance = Dial{1000.0F};
    read(node.is_object() ? node["distance"] : node, {0.0F, 1e6F}, *part.thunder_distance);
    if (node.is_object()) {
      read(node["gain"], gain_range, part.gain);
    }
  }

  void read_shot(const JsonNode& node, CuePart& part) const {
    if (!node.is_object()) {
      node.expected(R"(an object, such as {"source": "brown", "freq": 140})");
      return;
    }
    const auto source = read_sound_choice<SoundSource>(node["source"], sound_source_names);
    if (source == SoundSource::osc) {
      part.timbre = timbre_of(source, read_sound_choice<SoundWave>(node["wave"], wave_names));
      read(node["freq"], hertz_range, part.frequency);
    } else {
      part.timbre = timbre_of(source, {});
      if (node["freq"]) {
        part.filters = {
            read_filter(audio::FilterKind::lowpass, node["type"], node["freq"], node["q"])};
      }
    }
    read_filters(node["filters"], part.filters);
    if (source == SoundSource::osc || !part.filters.empty()) {
      read(node["slide"], slide_range, part.slide);
    }
    read(node["gain"], gain_range, part.gain);
    if (node["env"]) {
      read_envelope(node["env"], part);
    } else {
      read(node["seconds"], part_seconds_range, part.seconds);
    }
  }

  void read_envelope(const JsonNode& list, CuePart& part) const {
    float latest = 0.0F;
    for (const JsonNode& item : list.items()) {
      const SoundRow places = row(item, 2, 2, "[seconds, level]");
      auto& [time, level] = part.envelope.emplace_back();
      read(places[0], part_seconds_range, time);
      read(places[1], gain_range, level);
      if (places[0].is_number() && time.constant < latest) {
        item.error("sound.envelope-order", "comes before the point ahead of it",
                   "count each time from the start of the shot");
      }
      latest = std::max(latest, time.constant);
    }
    refuse_over(list, part.envelope.size(), audio::Envelope::most_points, "points");
  }

  const EntityNode& entity_;
  Voicing& voicing_;
  Report no_faults_;
  JsonDocument nothing_{"{}", "", no_faults_};
};

void read_every(const JsonNode& node, const SoundReader& reader, SoundCuePlan& cue) {
  const auto seconds = [](const JsonNode& one) { return one.number(shortest_cue_gap, 1e6); };
  std::optional<double> least;
  std::optional<double> most;
  if (node.is_number()) {
    least = most = seconds(node);
  } else {
    const SoundRow places = reader.row(node, 2, 2, "[least, most] in seconds");
    least = seconds(places[0]);
    most = seconds(places[1]);
  }
  if (least && most) {
    cue.every = {std::min(*least, *most), std::max(*least, *most)};
  }
}

}  // namespace

void read_bed(const EntityNode& node, BedPlan& bed) {
  const SoundReader reader(node, bed.voicing);
  bed.voicing.gain = {0.2F};
  reader.read_voicing({0.0F, audio::highest_frequency});
  reader.read_filters(node["filters"], bed.filters);
  if (!node["filter"]) {
    return;
  }
  const SoundRow places = reader.row(node["filter"], 2, 2, "[index, Hz]");
  if (bed.filters.empty()) {
    node["filter"].error("sound.no-filter", "there is no filter to move",
                         R"(list one in "filters")");
  } else if (const auto index = places[0].integer(0, std::ssize(bed.filters) - 1)) {
    reader.read(places[1], hertz_range, bed.filters[*index].frequency);
  }
}

void read_sound_cue(const EntityNode& node, SoundCuePlan& cue) {
  const SoundReader reader(node, cue.voicing);
  reader.read_voicing({1.0F / 16.0F, 16.0F});
  const JsonNode on = node["on"];
  for (const JsonNode& name : on.is_string() ? std::vector{on} : on.items()) {
    if (std::optional<Phrase> phrase = node.phrase(name)) {
      cue.on.push_back(std::move(*phrase));
    }
  }
  if (node["every"]) {
    read_every(node["every"], reader, cue);
  } else if (!on || (on.is_array() && on.items().empty())) {
    node.json().error("sound.never", "nothing sets this cue off",
                      R"(name an event in "on", or give "every": [least, most] in seconds)");
  }
  for (const JsonNode& part : node["parts"].items()) {
    cue.parts.push_back(reader.read_part(part));
  }
  SoundReader::refuse_over(node["parts"], cue.parts.size(), most_cue_parts, "parts");
}

}  // namespace cantrip
