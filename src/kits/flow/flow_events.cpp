// What running water tells of, for sound cues and traces.
#include "kits/flow/flow_part.hpp"

namespace cantrip::flow {
namespace {

using DiaryEntry = Diary::Entry;

void tell_of_switches(const DiaryEntry& before, const DiaryEntry& entry,
                      std::vector<SceneEvent>& events) {
  constexpr std::array switches{std::pair{"rain", &Controls::rains},
                                std::pair{"boost", &Controls::boosts},
                                std::pair{"paused", &Controls::is_paused}};
  for (const auto& [name, member] : switches) {
    if (entry.controls.*member != before.controls.*member) {
      events.push_back({.time = entry.time,
                        .name = "toggle",
                        .fields = {{"name", std::string(name)}, {"on", entry.controls.*member}}});
    }
  }
}

void tell_of_tool(const Start& start, const ToolHold& before, const DiaryEntry& entry,
                  std::vector<SceneEvent>& events) {
  const ToolHold& hold = entry.hold;
  if (hold.tool && (hold.tool != before.tool || (hold.at && !before.at))) {
    events.push_back(
        {.time = entry.time,
         .name = "tool",
         .fields = {{"tool", start.plan.tools[*hold.tool].id}, {"acting", hold.at.has_value()}}});
  }
}

void tell_of_breach(const Start& start, Ticks time, std::vector<SceneEvent>& events) {
  for (const Gap& gap : start.gaps) {
    const dvec3 middle = gap.middle();
    events.push_back({.time = time,
                      .name = "breach",
                      .fields = {{"x", middle.x}, {"y", middle.y}, {"z", middle.z}}});
  }
}

}  // namespace

void add_events(PartSetup& setup) {
  setup.add_event("toggle", "rain, boost or paused was switched", {"name", "on"});
  setup.add_event("breach", "A dam begins to give way, at this place in its world",
                  {"x", "y", "z"});
  setup.add_event("reset", "The water and the ground are put back as they were");
  setup.add_event("tool", "A tool is taken up, or begins to act", {"tool", "acting"});
}

void tell_of(const Diary& diary, Ticks after, Ticks until, std::vector<SceneEvent>& events) {
  const std::span<const DiaryEntry> entries = diary.entries();
  auto entry = std::ranges::upper_bound(entries, after, {}, &DiaryEntry::time);
  for (; entry != entries.end() && entry->time <= until; ++entry) {
    // What is set at time 0 is a starting value, and no switching.
    const bool is_first = entry == entries.begin();
    const DiaryEntry before =
        is_first ? DiaryEntry{.controls = entry->controls} : *std::prev(entry);
    const bool is_reset = entry->resets != before.resets;
    if (is_reset) {
      events.push_back({.time = entry->time, .name = "reset"});
    }
    tell_of_switches(before, *entry, events);
    tell_of_tool(diary.start(), before.hold, *entry, events);
    if (diary.forcing_of(*entry).breached &&
        (is_first || is_reset || !diary.forcing_of(before).breached)) {
      tell_of_breach(diary.start(), entry->time, events);
    }
  }
}

}  // namespace cantrip::flow
