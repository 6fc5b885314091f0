#include "scene/tool_log.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

/// The one with that id, or with no id all of them.
std::vector<const World*> worlds_named(const std::string& id, const Worlds& worlds) {
  std::vector<const World*> named;
  for (const World& world : worlds.all()) {
    if (id.empty() || world.plan->id == id) {
      named.push_back(&world);
    }
  }
  if (named.empty() && !id.empty()) {
    throw bad_input({.id = "scenario.unknown-world",
                     .cause = "there is no world " + quote_briefly(id),
                     .remedy = suggest_name(id, worlds.ids())});
  }
  return named;
}

}  // namespace

void ToolLog::play(Ticks time, const ToolEvent& event, const Worlds& worlds) {
  const std::vector<const World*> named = worlds_named(event.world, worlds);
  if (!event.tool) {
    hands_.put(time, {});
    return;
  }
  std::vector<std::string> known;
  for (const World* world : named) {
    for (std::size_t tool = 0; tool < world->tools.size(); ++tool) {
      if (equal_ignoring_case(world->tools[tool].id, *event.tool)) {
        hands_.put(time, {world, tool, event.at});
        return;
      }
      known.push_back(world->tools[tool].id);
    }
  }
  throw bad_input({.id = "scene.unknown-tool",
                   .cause = "there is no tool " + quote_briefly(*event.tool),
                   .remedy = known.empty() ? "play the take in a scenario that has tools"
                                           : suggest_name(*event.tool, known)});
}

std::vector<const World*> ToolLog::play(Ticks time, const ResetEvent& event, const Worlds& worlds) {
  std::vector<const World*> named = worlds_named(event.world, worlds);
  std::erase_if(named, [](const World* world) { return !world->can_reset; });
  if (named.empty()) {
    throw bad_input({.id = "scene.nothing-to-reset",
                     .cause = "there is nothing here to reset",
                     .remedy = "play the take in a scenario that has running water"});
  }
  for (const World* world : named) {
    resets_.insert(std::ranges::upper_bound(resets_, time, {}, &Reset::time), {time, world});
  }
  return named;
}

void ToolLog::seek(Ticks time, Worlds& worlds) const {
  const Hand* hand = hands_.at(time);
  const auto later = std::ranges::upper_bound(resets_, time, {}, &Reset::time);
  for (World& world : worlds.all()) {
    WorldMoment& moment = world.moment;
    moment.resets =
        static_cast<uint>(std::ranges::count(resets_.begin(), later, &world, &Reset::world));
    moment.hold = {};
    if (hand == nullptr || hand->world != &world) {
      continue;
    }
    moment.hold.tool = hand->tool;
    if (hand->at) {
      const dvec3 own = moment.from_scene({hand->at->x, 0.0, hand->at->y});
      moment.hold.at = vec2(own.x, own.z);
    }
  }
}

std::optional<Ticks> ToolLog::next_after(Ticks time) const {
  const std::optional<Ticks> next = hands_.next_after(time);
  const auto reset = std::ranges::upper_bound(resets_, time, {}, &Reset::time);
  return reset != resets_.end() ? std::min(reset->time, next.value_or(reset->time)) : next;
}

}  // namespace cantrip
