#include "evidence/stills.hpp"

#include <map>

#include <fmt/core.h>

#include "evidence/pixels.hpp"

#include "fx/unseen.hpp"

namespace cantrip {
namespace {

constexpr std::size_t most_source_stills = 12;
constexpr std::size_t most_boundary_stills = 24;
constexpr std::size_t most_cue_stills = 8;
constexpr std::size_t most_layer_stills = 64;
constexpr std::size_t most_tail_stills = 8;

void list_motion_moments(const Choreography& motion, std::vector<NamedMoment>& out) {
  for (const MotionBoundary& boundary : motion.boundaries()) {
    const ActionStep& step = motion.steps()[boundary.step];
    const std::string pass =
        step.settings.repeat > 1 ? fmt::format("{}, pass {}", step.id, boundary.pass + 1) : step.id;
    if (boundary.kind == Boundary::step_enter) {
      out.push_back({boundary.time, "step " + pass, boundary.pass > 0});
    } else if (boundary.kind == Boundary::marker) {
      out.push_back({boundary.time,
                     fmt::format("marker {} in {}", step.markers[boundary.marker].name, pass),
                     boundary.pass > 0});
    }
  }
  out.push_back({motion.duration(), "the motion ends"});
}

void list_cue_moments(const SubjectCast& cast, std::vector<NamedMoment>& out) {
  const std::string_view kind = cast.cue->settings.is_impact ? "impact" : "cue";
  out.push_back({cast.times.start, fmt::format("{} {} starts", kind, cast.name())});
  if (cast.times.impact > cast.times.start) {
    out.push_back({cast.times.impact, fmt::format("cue {} lands", cast.name())});
  }
  out.push_back({cast.times.ending, fmt::format("{} {} ends", kind, cast.name())});
}

/// Its first, if it plays at all in the time that is drawn.
std::optional<LayerRun> first_run(const Subject& subject, const SubjectCast& cast,
                                  std::size_t layer) {
  const Ticks length = cast.times.round > 0 ? cast.times.round - 1 : to_ticks(longest_capture);
  const std::vector<LayerRun> runs =
      subject.survey().runs_of(cast.number, layer, cast.times.start + length);
  if (runs.empty()) {
    return std::nullopt;
  }
  return std::ranges::min(runs, {}, &LayerRun::start);
}

void list_effect_moments(const Subject& subject, std::vector<NamedMoment>& out) {
  const SubjectCast& cast = subject.casts().front();
  out.push_back({0, subject.rules() != nullptr ? "the cast" : "the start"});
  if (subject.rules() != nullptr) {
    out.push_back({cast.times.release, "release"});
    out.push_back({cast.times.impact, "impact"});
  }
  if (cast.times.round > 0) {
    out.push_back({cast.times.round, "the second round starts"});
  }
  out.push_back({cast.times.ending, "emission ends"});
  const auto& layers = cast.effect->data().layers;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    const std::optional<LayerRun> run = first_run(subject, cast, layer);
    if (run && !is_unseen(layers[layer])) {
      out.push_back({run->start, fmt::format("{} starts", layers[layer].id), true});
    }
  }
}

std::vector<NamedMoment> joined_by_time(std::vector<NamedMoment> moments) {
  constexpr std::size_t most_named = 4;
  std::erase_if(moments, [](const NamedMoment& moment) { return moment.time == never; });
  std::ranges::stable_sort(moments, {}, &NamedMoment::time);
  std::vector<NamedMoment> joined;
  for (auto first = moments.begin(); first != moments.end();) {
    const auto last = std::ranges::upper_bound(moments, first->time, {}, &NamedMoment::time);
    const std::span<const NamedMoment> same(first, last);
    NamedMoment& all = joined.emplace_back(*first);
    for (const NamedMoment& other : same.first(std::min(same.size(), most_named)).subspan(1)) {
      all.caption += "; " + other.caption;
    }
    if (same.size() > most_named) {
      all.caption += fmt::format("; and {} more", same.size() - most_named);
    }
    all.is_minor = std::ranges::all_of(same, &NamedMoment::is_minor);
    first = last;
  }
  return joined;
}

void show_moments(Darkroom& darkroom, const Staging& staging, std::span<const NamedMoment> moments,
                  const Framing& framing, Album& album) {
  for (const NamedMoment& moment : moments) {
    album.add(darkroom.still(staging, moment.time, framing), moment.time, moment.caption, framing);
  }
}

std::vector<NamedMoment> moments_of_steps(const Choreography& motion) {
  const int count = motion.steps().size() > 1 ? 3 : 4;
  std::vector<NamedMoment> moments;
  for (const ActionStep& step : motion.steps()) {
    const std::string clip =
        step.clip != no_index ? motion.model()->clips[step.clip].name : "the rest pose";
    for (int index = 0; index < count; ++index) {
      moments.push_back(
          {step.start + step.pass_length * index / count, fmt::format("{}: {}", step.id, clip)});
    }
  }
  return moments;
}

/// A layer may belong to a variant alone. This leaves that look chosen, or else the plain one.
Look choose_look_that_plays(Subject& subject, const SubjectCast& cast, std::size_t layer) {
  for (const Look look : subject.looks()) {
    subject.choose(look);
    if (first_run(subject, cast, layer)) {
      return look;
    }
  }
  subject.choose(Look());
  return {};
}

void show_layer(Darkroom& darkroom, const SubjectCast& cast, std::size_t layer,
                const std::array<Framing, 2>& choices, Album& album) {
  constexpr std::size_t tries = 4;
  const EffectLayer& shown = cast.effect->data().layers[layer];
  std::string caption = fmt::format("{}{} ({})", cast.cue != nullptr ? cast.name() + ": " : "",
                                    shown.id, shown.type.name);
  if (const Look look = choose_look_that_plays(darkroom.subject(), cast, layer)) {
    caption += fmt::format(", in {}", name_of_look(look));
  }
  const Staging staging = darkroom.subject().alone(cast, layer);
  Ticks time = cast.times.start;
  Framing framing = choices.front();
  if (const std::optional<LayerRun> run = first_run(darkroom.subject(), cast, layer)) {
    const Ticks to = std::min(run->end, run->start + darkroom.settings().playback_length);
    const std::vector<Ticks> times = moments_within(run->start, to, tries);
    std::optional<Ticks> best = darkroom.most_visible(staging, times, framing);
    if (!best) {
      framing = choices.back();
      best = darkroom.most_visible(staging, times, framing);
    }
    time = best.value_or(times[1]);
    caption += best ? "" : ", too faint to find";
  } else {
    caption += ", which does not play";
  }
  album.add(darkroom.still(staging, time, framing), time, caption, framing);
  darkroom.subject().choose(Look());
}

}  // namespace

std::vector<NamedMoment> boundaries_of(const Subject& subject) {
  std::vector<NamedMoment> moments;
  if (subject.action() == nullptr) {
    list_effect_moments(subject, moments);
  } else {
    list_motion_moments(*subject.action()->motion, moments);
    for (const SubjectCast& cast : subject.casts()) {
      list_cue_moments(cast, moments);
    }
  }
  return joined_by_time(std::move(moments));
}

void show_source_motion(Darkroom& darkroom, Album& album) {
  Subject& subject = darkroom.subject();
  std::vector<NamedMoment> moments;
  const std::array<dvec3, 2> figure = subject.figure();
  dvec3 travel(0.0);
  if (const Action* action = subject.action()) {
    album.begin("source", "Source clips", "Each step's clip, with no effects.");
    moments = moments_of_steps(*action->motion);
    travel = action->motion->travel() * action->settings.scale;
  } else if (subject.rules() != nullptr && !subject.rules()->carries) {
    album.begin("source", "Cast gesture", "The sandbox's caster, with no effects.");
    for (const Ticks time : moments_within(0, ticks_per_second, 4)) {
      moments.push_back({time, "the gesture"});
    }
  } else {
    return;
  }
  const Framing framing{0.5 * (figure[1] + travel),
                        2.0 * std::max(figure[1].y, 0.5) + glm::length(travel)};
  const std::vector<NamedMoment> shown = evenly_chosen(moments, most_source_stills);
  album.note_shown(shown.size(), moments.size(), "poses");
  show_moments(darkroom, subject.bare(), shown, framing, album);
}

void show_boundaries(Darkroom& darkroom, const Framing& framing, Album& album) {
  album.begin("boundaries", "Boundaries",
              "At the exact tick of each. What starts at one has no age yet, and may not show.");
  const std::vector<NamedMoment> all = boundaries_of(darkroom.subject());
  std::vector<NamedMoment> major;
  std::vector<NamedMoment> minor;
  std::ranges::partition_copy(all, std::back_inserter(minor), std::back_inserter(major),
                              &NamedMoment::is_minor);
  std::vector<NamedMoment> shown = evenly_chosen(major, most_boundary_stills);
  std::ranges::copy(evenly_chosen(minor, most_boundary_stills - shown.size()),
                    std::back_inserter(shown));
  std::ranges::sort(shown, {}, &NamedMoment::time);
  album.note_shown(shown.size(), all.size(), "moments");
  show_moments(darkroom, darkroom.subject().whole(), shown, framing, album);
}

void show_parts(Darkroom& darkroom, const Framing& wide, const Framing& close, Album& album) {
  Subject& subject = darkroom.subject();
  const std::vector<SubjectCast> casts(subject.casts().begin(), subject.casts().end());
  std::map<uint, Framing> closer;
  if (subject.action() != nullptr) {
    album.begin("cues", "Each cue alone", "Framed by itself, at about its most visible.");
    for (const SubjectCast& cast : evenly_chosen(casts, most_cue_stills)) {
      const Staging staging = subject.alone(cast);
      const Framing own = closer[cast.number] = darkroom.frame(staging, {&cast, 1}, {});
      const Ticks time = darkroom.most_visible(staging, darkroom.lively_moments({&cast, 1}), own)
                             .value_or(cast.times.start);
      album.add(darkroom.still(staging, time, own), time,
                fmt::format("{} ({})", cast.name(), cast.effect->id()), own);
    }
    album.note_shown(closer.size(), casts.size(), "cues");
  }

  album.begin("layers", "Each layer alone", "At about its most visible.");
  std::vector<std::pair<const SubjectCast*, std::size_t>> layers;
  for (const SubjectCast& cast : casts) {
    for (std::size_t layer = 0; layer < cast.effect->data().layers.size(); ++layer) {
      if (!is_unseen(cast.effect->data().layers[layer])) {
        layers.emplace_back(&cast, layer);
      }
    }
  }
  for (const auto& [cast, layer] : evenly_chosen(layers, most_layer_stills)) {
    const auto own = closer.find(cast->number);
    show_layer(darkroom, *cast, layer, {own != closer.end() ? own->second : close, wide}, album);
  }
  album.note_shown(most_layer_stills, layers.size(), "layers");
}

void show_tails(Darkroom& darkroom, const Framing& framing, Album& album) {
  Subject& subject = darkroom.subject();
  album.begin("tails", "Tails", "What drains after emission has ended, of each cue alone.");
  std::vector<std::pair<const SubjectCast*, Ticks>> moments;
  for (const SubjectCast& cast : subject.casts()) {
    const CastTimes& times = cast.times;
    if (times.end == never || times.end <= times.ending) {
      continue;
    }
    // Most of a tail is gone early, so that is where it is looked at.
    const std::vector<Ticks> within = moments_within(times.ending, times.end, 3);
    for (const Ticks time : std::span(within).first(subject.casts().size() > 2 ? 1 : 3)) {
      moments.emplace_back(&cast, time);
    }
  }
  album.note_shown(most_tail_stills, moments.size(), "moments");
  for (const auto& [cast, time] : evenly_chosen(moments, most_tail_stills)) {
    const Staging staging = subject.alone(*cast);
    const Framing own = cast->cue != nullptr ? darkroom.frame(staging, {cast, 1}, {}) : framing;
    const CastTimes& times = cast->times;
    album.add(darkroom.still(staging, time, own), time,
              fmt::format("{}, {:.2f} s into a tail of {:.2f} s", cast->name(),
                          to_seconds(time - times.ending), to_seconds(times.end - times.ending)),
              own);
  }
  if (subject.end() != never) {
    album.add(darkroom.still(subject.whole(), subject.end(), framing), subject.end(),
              "the last tail has ended", framing);
  }
}

void show_variants(Darkroom& darkroom, const Framing& framing, Ticks peak, Album& album) {
  Subject& subject = darkroom.subject();
  const std::vector<Look> looks = subject.looks();
  if (looks.size() == 1) {
    return;
  }
  album.begin("variants", "Variants", "Each at the same tick. The player shows them in motion.");
  for (const Look look : looks) {
    subject.choose(look);
    album.add(darkroom.still(subject.whole(), peak, framing), peak, name_of_look(look), framing);
  }
  subject.choose(Look());
}

void show_color_vision(Darkroom& darkroom, const Framing& framing, Ticks peak, Album& album) {
  Subject& subject = darkroom.subject();
  album.begin(
      "vision", "Colour vision",
      "Simulated by the model of Machado, Oliveira and Fernandes (2009), and by luminance.");
  for (const Look look : subject.looks()) {
    if (look && look != Variant::color_independent) {
      continue;
    }
    subject.choose(look);
    const Bitmap picture = darkroom.still(subject.whole(), peak, framing);
    album.add(picture, peak, name_of_look(look), framing);
    for (std::size_t index = 0; index < vision_names.size(); ++index) {
      album.add(as_seen_with(static_cast<Vision>(index), picture), peak,
                fmt::format("{}, {}", name_of_look(look), vision_names.at(index)), framing);
    }
  }
  subject.choose(Look());
}

}  // namespace cantrip
