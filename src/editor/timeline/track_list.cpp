#include "editor/timeline/track_list.hpp"

namespace cantrip {
namespace {

/// The beats of an endless cast are listed only for this long.
constexpr Ticks longest_listed_beats = 60 * ticks_per_second;

}  // namespace

void TrackList::catch_up(Studio& studio, TimeSpan view) {
  const std::optional<uint> open = studio.is_on_action() ? std::nullopt : studio.cast();
  const bool is_edited = revision_ != studio.session.revision();
  if (!is_edited && view == view_ && open == open_cast_) {
    return;
  }
  revision_ = studio.session.revision();
  view_ = view;
  open_cast_ = open;
  if (is_edited) {
    times_.clear();
  }
  runs_.clear();
  key_ages_.clear();
  rows_.clear();
  beats_.clear();

  const Survey survey = studio.session.survey();
  const auto add = [&](uint number) {
    rows_.push_back({number});
    const std::size_t layers = number == open ? survey.effect_of(number)->data().layers.size() : 0;
    for (std::size_t layer = 0; layer < layers; ++layer) {
      rows_.push_back({number, layer});
    }
  };
  for (uint cue = Survey::number_of_cue(0); survey.effect_of(cue) != nullptr; ++cue) {
    add(cue);
  }
  for (uint number = 0; number < survey.casts().size(); ++number) {
    const Cast& cast = survey.casts()[number];
    const bool is_in_view = cast.time <= view.to && cast.gone > view.from &&
                            (cast.time >= view.from || times_of(studio, number).end > view.from);
    if (is_in_view || number == open) {
      add(number);
    }
  }
  if (open) {
    const Ticks last_beat =
        std::min(view.to - longest_listed_beats, times_of(studio, *open).start) +
        longest_listed_beats;
    beats_ = survey.beats_of(*open, last_beat);
    // Of a loop, only the latest rounds are listed anyway.
    last_run_time_ = times_of(studio, *open).round > 0 ? view.to : last_beat;
  }
}

const CastTimes& TrackList::times_of(Studio& studio, uint cast) {
  auto known = times_.find(cast);
  if (known == times_.end()) {
    known = times_.emplace(cast, studio.session.survey().times_of(cast)).first;
  }
  return known->second;
}

std::span<const LayerRun> TrackList::runs_of(Studio& studio, std::size_t layer) {
  auto known = runs_.find(layer);
  if (known == runs_.end()) {
    known =
        runs_.emplace(layer, studio.session.survey().runs_of(*open_cast_, layer, last_run_time_))
            .first;
  }
  return known->second;
}

std::span<const double> TrackList::key_ages_of(Studio& studio, std::size_t layer) {
  const auto [known, is_new] = key_ages_.try_emplace(layer);
  if (!is_new) {
    return known->second;
  }
  const EffectLayer& keyed = studio.effect()->data().layers[layer];
  const CastGeometry cast = studio.session.survey().geometry_of(*open_cast_);
  for (const BoundStruct* part : {&keyed.bound_basics, &keyed.bound_values}) {
    for (const Binding& binding : part->bindings()) {
      const std::vector<double> ages =
          FieldTrack(*studio.effect(), keyed, *binding.field, cast).key_ages();
      // A plain expression is a track with one key.
      if (ages.size() > 1) {
        std::ranges::copy(ages, std::back_inserter(known->second));
      }
    }
  }
  return known->second;
}

}  // namespace cantrip
