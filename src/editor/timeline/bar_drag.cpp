#include "editor/timeline/bar_drag.hpp"

#include "author/field_site.hpp"
#include "author/formula_edits.hpp"
#include "editor/commands/parameter_commands.hpp"
#include "editor/commands/time_commands.hpp"

namespace cantrip {
namespace {

constexpr Ticks bar_step = ticks_per_second / 100;

void set_later(Studio& studio, const std::string& path, const JsonValue& value) {
  studio.later([path, json = value.dump()](Studio& own) { set_parameter(own, path, json); });
}

/// A layer is timed within its own round of a loop.
CastTimes times_in_round(CastTimes times, std::int64_t round) {
  if (times.round > 0) {
    for (Ticks* moment : {&times.start, &times.release, &times.impact}) {
      *moment += round * times.round;
    }
    times.ending = times.start + times.round;
  }
  return times;
}

}  // namespace

BarDrag::Held BarDrag::hold(Studio& studio, std::string path, double seconds) {
  const Parameter& parameter = find_parameter(studio.scene().parameters(), path);
  return {std::move(path), json_of(studio.variants.in_force(parameter), *parameter.field), seconds};
}

BarDrag::BarDrag(Studio& studio, uint cast, const EffectLayer& layer, const LayerRun& run,
                 Grip grip)
    : grip_(grip),
      cast_(times_in_round(studio.session.survey().times_of(cast), run.round)),
      origin_(grip == Grip::ending ? run.ending : run.start),
      last_(origin_),
      follows_beat_(layer.leader != nullptr),
      landmarks_{cast_.start, cast_.release, cast_.impact, cast_.ending} {
  const Survey survey = studio.session.survey();
  const std::string prefix = fmt::format("{}.{}.", survey.effect_of(cast)->id(), layer.id);
  const double delay =
      follows_beat_ ? layer.basics.start : survey.world_seconds(cast_.start, run.start);
  start_ = hold(studio, prefix + "start", delay);
  duration_ = hold(studio, prefix + "duration",
                   run.ending == never ? max_seconds : survey.world_seconds(run.start, run.ending));
  if (studio.session.is_paused()) {
    landmarks_.push_back(studio.session.time());
  }
}

BarDrag::BarDrag(Studio& studio, uint cast, Grip grip)
    : grip_(grip),
      cast_(times_in_round(studio.session.survey().times_of(cast), 0)),
      origin_(grip == Grip::ending ? cast_.ending : cast_.start),
      last_(origin_) {
  const Survey survey = studio.session.survey();
  if (grip == Grip::ending) {
    duration_ = hold(studio, survey.casts()[cast].effect->id() + ".duration",
                     survey.world_seconds(cast_.start, cast_.ending));
  }
  if (studio.session.is_paused()) {
    landmarks_.push_back(studio.session.time());
  }
}

void BarDrag::retime_layer(Studio& studio, Ticks time, double change) const {
  const bool runs_to_the_end = duration_->original.text == "remaining";
  if (grip_ == Grip::ending) {
    change = std::max(change, -duration_->seconds);
    JsonValue duration = shifted(duration_->original, change);
    if (time == cast_.ending && !follows_beat_) {
      duration = JsonValue::of_text("remaining");
    } else if (runs_to_the_end || duration.is_number()) {
      duration = short_number(duration_->seconds + change);
    }
    set_later(studio, duration_->path, duration);
    return;
  }
  change = std::max(change, -start_->seconds);
  change = grip_ == Grip::start ? std::min(change, duration_->seconds) : change;
  JsonValue start = shifted(start_->original, change);
  if (!follows_beat_ && time == cast_.impact && time > cast_.start) {
    start = JsonValue::of_text("impact");
  } else if (!follows_beat_ && time <= cast_.start) {
    start = JsonValue::of_number(0.0);
  }
  set_later(studio, start_->path, start);
  if (grip_ == Grip::start && !runs_to_the_end) {
    set_later(studio, duration_->path, shifted(duration_->original, -change));
  }
}

void BarDrag::move_to(Studio& studio, Ticks time, Ticks reach) {
  const auto gap_to = [&](Ticks landmark) {
    return std::abs(to_seconds(landmark) - to_seconds(time));
  };
  const auto nearest = std::ranges::min_element(landmarks_, {}, gap_to);
  const bool snaps = nearest != landmarks_.end() && gap_to(*nearest) <= to_seconds(reach);
  time = std::max<Ticks>(snaps ? *nearest : origin_ + (time - origin_) / bar_step * bar_step, 0);
  if (std::exchange(last_, time) == time) {
    return;
  }
  const double change = studio.session.survey().world_seconds(origin_, time);
  if (start_) {
    retime_layer(studio, time, change);
  } else if (duration_) {
    set_later(studio, duration_->path,
              shifted(duration_->original, std::max(change, -duration_->seconds)));
  } else {
    // Its number changes as it passes others, and the selection keeps up with that.
    studio.later([time](Studio& own) { move_cast(own, own.selection.cast.value(), time); });
  }
}

}  // namespace cantrip
