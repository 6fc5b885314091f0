#include "kits/flow/diary.hpp"

#include <bit>

namespace cantrip::flow {
namespace {

Ticks water_time_of(const Diary::Entry& entry, Ticks world_time) {
  const double pace =
      entry.controls.is_paused ? 0.0 : as_written(entry.controls.physics.time_scale);
  const double passed =
      pace * static_cast<double>(std::max<Ticks>(world_time - entry.world_time, 0));
  return std::min<Ticks>(entry.water_time + std::llround(std::min(passed, 1e18)),
                         to_ticks(max_seconds));
}

std::uint64_t digest_after(std::uint64_t before, Ticks since, const Forcing& forcing) {
  const std::array<std::uint64_t, 10> words{
      before,
      static_cast<std::uint64_t>(since),
      std::bit_cast<std::uint64_t>(forcing.rain),
      std::bit_cast<std::uint64_t>(forcing.loss),
      std::bit_cast<std::uint64_t>(forcing.spring_gain),
      std::bit_cast<uint>(forcing.friction),
      forcing.tool ? *forcing.tool + 1 : 0,
      std::bit_cast<std::uint64_t>(std::array{forcing.tool_at.x, forcing.tool_at.y}),
      static_cast<std::uint64_t>(forcing.pressed),
      static_cast<std::uint64_t>(forcing.breached.value_or(-1))};
  return std::hash<std::string_view>{}(
      {reinterpret_cast<const char*>(words.data()), sizeof(words)});
}

/// `before` is what held until this entry.
Forcing forcing_after(const Forcing& before, const Diary::Entry& entry) {
  Forcing forcing = forcing_of(entry.controls);
  if (entry.hold.at) {
    forcing.tool = entry.hold.tool;
    forcing.tool_at = *entry.hold.at;
    forcing.pressed = before.tool == forcing.tool ? before.pressed : entry.water_time;
  }
  forcing.breached = before.breached;
  if (!forcing.breached && entry.controls.breaches) {
    forcing.breached = entry.water_time;
  }
  return forcing;
}

}  // namespace

void Diary::note(const WorldMoment& moment, const Controls& controls) {
  const Entry* last = entries_.empty() ? nullptr : &entries_.back();
  const bool goes_on = last != nullptr && last->resets == moment.resets;
  if (goes_on && last->controls == controls && last->hold == moment.hold) {
    return;
  }
  Entry entry{moment.time, moment.world_time, controls, moment.hold, moment.resets};
  entry.water_time = goes_on ? water_time_of(*last, moment.world_time) : 0;
  entry.first_stretch = goes_on ? last->first_stretch : stretches_.size();

  const Stretch before = goes_on ? stretches_.back() : Stretch{};
  const Forcing forcing = forcing_after(before.forcing, entry);
  if (!goes_on || forcing != before.forcing) {
    stretches_.push_back(
        {entry.water_time, forcing, digest_after(before.digest, entry.water_time, forcing)});
  }
  entry.stretch = stretches_.size() - 1;
  entries_.push_back(entry);
}

void Diary::forget_from(Ticks time) {
  entries_.erase(std::ranges::lower_bound(entries_, time, {}, &Entry::time), entries_.end());
  stretches_.resize(entries_.empty() ? 0 : entries_.back().stretch + 1);
}

const Diary::Entry* Diary::entry_at(Ticks time) const {
  const auto later = std::ranges::upper_bound(entries_, time, {}, &Entry::time);
  return later == entries_.begin() ? nullptr : &*std::prev(later);
}

Course Diary::course_at(Ticks time, Ticks world_time) const {
  const Entry* entry = entry_at(time);
  if (entry == nullptr) {
    return {start_.get(), {&start_->lead_in, 1}, 0};
  }
  return {start_.get(), stretches_up_to(*entry), water_time_of(*entry, world_time)};
}

Course Diary::whole_course_at(Ticks time, Ticks world_time) const {
  Course course = course_at(time, world_time);
  if (const Entry* entry = entry_at(time)) {
    const auto next_reset = std::ranges::upper_bound(entries_, entry->resets, {}, &Entry::resets);
    course.stretches = stretches_up_to(*std::prev(next_reset));
  }
  return course;
}

std::span<const Stretch> Diary::stretches_up_to(const Entry& entry) const {
  return std::span(stretches_).first(entry.stretch + 1).subspan(entry.first_stretch);
}

uint Diary::resets_by(Ticks time) const {
  const Entry* entry = entry_at(time);
  return entry != nullptr ? entry->resets : 0;
}

const Forcing& Diary::forcing_at(Ticks time) const {
  const Entry* entry = entry_at(time);
  return entry != nullptr ? forcing_of(*entry) : start_->lead_in.forcing;
}

}  // namespace cantrip::flow
