#include "scene/log_keeper.hpp"

namespace cantrip {
namespace {

using LogEntry = ParameterLog::Entry;

constexpr Ticks log_tick = ticks_per_second / history_rate;

/// So much more is kept than is needed, for scrubbing back.
constexpr Ticks spare_log_ticks = 60 * history_rate;

void note_in_log(std::vector<LogEntry>& entries, Ticks time, const Value& value) {
  if (entries.empty() || entries.back().value != value) {
    entries.push_back({time, value});
  }
}

/// The last that began by `time`, or else the first.
auto entry_holding_at(const std::vector<LogEntry>& entries, Ticks time) {
  const auto after = std::ranges::upper_bound(entries, time, {}, &LogEntry::since);
  return after == entries.begin() ? after : std::prev(after);
}

}  // namespace

LogKeeper::LogKeeper(Worlds& worlds, const SceneScope& scope, const Links& links) {
  for (World& world : worlds.all()) {
    for (ParameterLog& log : world.logs) {
      const Parameter& parameter = find_parameter(scope.parameters(), log.path);
      kept_.push_back({&log, &parameter, links.sets(parameter)});
      linked_span_ = std::max(linked_span_, kept_.back().is_linked ? log.span : 0);
    }
  }
}

void LogKeeper::sample_up_to(Ticks time, const std::function<void(Ticks)>& bring_scene_to) {
  if (linked_span_ == 0 || time < 0) {
    return;
  }
  const Ticks needed = std::max<Ticks>(time - 2 * linked_span_, 0) / log_tick;
  if (needed < first_ || needed > end_) {
    forget_from(0);
    first_ = end_ = needed;
  }
  first_ = std::max(first_, needed - spare_log_ticks);
  for (; end_ * log_tick <= time; ++end_) {
    bring_scene_to(end_ * log_tick);
    for (Kept& kept : kept_) {
      note_in_log(kept.samples, end_ * log_tick, kept.parameter->get());
    }
  }
  for (Kept& kept : kept_) {
    kept.samples.erase(kept.samples.begin(), entry_holding_at(kept.samples, first_ * log_tick));
  }
}

void LogKeeper::forget_from(Ticks time) {
  end_ = std::clamp((time + log_tick - 1) / log_tick, first_, end_);
  for (Kept& kept : kept_) {
    std::erase_if(kept.samples,
                  [&](const LogEntry& sample) { return sample.since >= time || end_ == first_; });
  }
}

void LogKeeper::fill(Ticks time, const Timeline& timeline) {
  for (Kept& kept : kept_) {
    std::vector<LogEntry>& entries = kept.log->entries;
    const Ticks from = std::max<Ticks>(time - kept.log->span, 0);
    entries.clear();
    if (kept.is_linked) {
      auto sample = entry_holding_at(kept.samples, from);
      for (; sample != kept.samples.end() && sample->since <= time; ++sample) {
        entries.push_back(*sample);
      }
    } else {
      timeline.visit_edits(*kept.parameter, from, time, [&](Ticks since, const Setting& setting) {
        note_in_log(entries, since, setting.value);
      });
    }
    if (entries.empty()) {
      entries.push_back({.value = kept.parameter->get()});
    }
    entries.front().since = ParameterLog::ever;
  }
}

}  // namespace cantrip
