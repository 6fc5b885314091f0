#include "scene/take.hpp"

#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
#include "scene/stroke.hpp"

namespace cantrip {
namespace {

using EventAction = decltype(Event::action);

/// What the names in a take refer to.
struct TakeNames {
  const Library& library;
  std::span<const Parameter> table;
};

const Effect* read_effect_id(const JsonNode& node, const Library& library) {
  const std::optional<std::string> id = node.string();
  const Effect* effect = id ? library.find_effect(*id) : nullptr;
  if (id && effect == nullptr) {
    const Diagnostic fault = unknown_effect(*id, library);
    node.error(fault.id, fault.cause, fault.remedy);
  }
  return effect;
}

dvec2 read_ground_point(const JsonNode& node) {
  const auto numbers = node.numbers(2, max_coordinate);
  return numbers ? dvec2(numbers->at(0), numbers->at(1)) : default_cast_point;
}

/// The `at` or the `path` of a cast or an aim.
Act read_aimed(const JsonNode& event, const Effect* effect) {
  Act act{.effect = effect, .at = read_ground_point(event["at"])};
  const JsonNode path = event["path"];
  if (!path) {
    return act;
  }
  if (event["at"]) {
    event.error("take.at-and-path", "holds both at and path",
                "keep one: a path ends at its target");
  }
  const std::size_t earlier_errors = event.error_count();
  const std::vector<JsonNode> points = path.items();
  act.path.resize(points.size());
  if (points.size() <= most_stroke_points) {
    std::ranges::transform(points, act.path.begin(), read_ground_point);
  }
  if (effect != nullptr && event.error_count() == earlier_errors) {
    if (const std::optional<Diagnostic> fault = path_fault(*effect, act.path)) {
      path.error(fault->id, fault->cause, fault->remedy);
    }
  }
  act.at = act.path.empty() ? act.at : act.path.back();
  return act;
}

void require_true(const JsonNode& node) {
  if (!node.boolean().value_or(true)) {
    node.expected("true");
  }
}

// Each reader reports its faults and gives what it can. A take with any fault is never played.

EventAction read_cast_event(const JsonNode& event, const TakeNames& names) {
  Act act = read_aimed(event, read_effect_id(event["cast"], names.library));
  act.is_accepted = event["accepted"].boolean().value_or(false);
  return act;
}

EventAction read_hold_event(const JsonNode& event, const TakeNames& names) {
  return Act{.verb = Verb::hold, .effect = read_effect_id(event["hold"], names.library)};
}

EventAction read_dismiss_event(const JsonNode& event, const TakeNames& names) {
  return Act{.verb = Verb::dismiss, .effect = read_effect_id(event["dismiss"], names.library)};
}

EventAction read_clear_event(const JsonNode& event, const TakeNames& /*names*/) {
  require_true(event["clear"]);
  return Act{.verb = Verb::clear};
}

EventAction read_walk_event(const JsonNode& event, const TakeNames& /*names*/) {
  return Act{.verb = Verb::walk, .at = read_ground_point(event["walk"])};
}

EventAction read_set_event(const JsonNode& event, const TakeNames& names) {
  const std::optional<std::string> path = event["set"].string();
  const JsonNode value = event.require("value");
  const Parameter* parameter = path ? parameter_at(names.table, *path, event["set"]) : nullptr;
  return parameter != nullptr ? read_edit(*parameter, value).value_or(Edit{}) : Edit{};
}

EventAction read_camera_event(const JsonNode& event, const TakeNames& /*names*/) {
  const JsonNode camera = event["camera"];
  if (!camera.is_string()) {
    return CameraEvent{read_shot(camera)};
  }
  camera.choice(std::array<std::string_view, 1>{"orbit"});
  return CameraEvent{};
}

EventAction read_arm_event(const JsonNode& event, const TakeNames& names) {
  const Effect* ability = read_effect_id(event["arm"], names.library);
  if (ability != nullptr && ability->cast() == nullptr) {
    event["arm"].error("take.not-an-ability", fmt::format("{} cannot be aimed", ability->id()),
                       "give its file a \"cast\" block");
  }
  if (ability != nullptr && is_boost(*ability)) {
    event["arm"].error("take.not-aimed", fmt::format("{} is cast on the caster", ability->id()),
                       "cast it or hold it, with no aim");
  }
  Act aimed = read_aimed(event, ability);
  return ArmEvent{ability, aimed.at, std::move(aimed.path)};
}

EventAction read_disarm_event(const JsonNode& event, const TakeNames& /*names*/) {
  require_true(event["disarm"]);
  return DisarmEvent{};
}

EventAction read_marker_event(const JsonNode& event, const TakeNames& /*names*/) {
  event["marker"].string();
  return MarkerEvent{};
}

EventAction read_mode_event(const JsonNode& event, const TakeNames& /*names*/) {
  const std::size_t mode = event["mode"].choice(camera_mode_names).value_or(0);
  return Steering{.kind = Steering::Kind::mode, .mode = static_cast<CameraMode>(mode)};
}

EventAction read_move_event(const JsonNode& event, const TakeNames& /*names*/) {
  Steering move{.kind = Steering::Kind::move, .runs = event["run"].boolean().value_or(false)};
  const JsonNode wish = event["move"];
  if (wish.is_array() && wish.items().size() == 2) {
    move.wish = on_level(read_ground_point(wish));
  } else {
    move.wish = read_point(wish).value_or(dvec3(0.0));
  }
  return move;
}

EventAction read_look_event(const JsonNode& event, const TakeNames& /*names*/) {
  Steering look{.kind = Steering::Kind::look};
  if (const JsonNode angles = event["look"]; angles.numbers(2)) {
    look.bearing = {std::remainder(*angles.items()[0].number(), 360.0),
                    angles.items()[1].number(-steepest_look, steepest_look).value_or(0.0)};
  }
  return look;
}

EventAction read_jump_event(const JsonNode& event, const TakeNames& /*names*/) {
  require_true(event["jump"]);
  return Steering{.kind = Steering::Kind::jump};
}

EventAction read_speed_event(const JsonNode& event, const TakeNames& /*names*/) {
  const double speed =
      event["speed"].number(as_written(slowest_flight), fastest_flight).value_or(1.0);
  return Steering{.kind = Steering::Kind::speed, .speed = static_cast<float>(speed)};
}

EventAction read_view_event(const JsonNode& event, const TakeNames& /*names*/) {
  return ViewEvent{event["view"].string().value_or("")};
}

EventAction read_use_event(const JsonNode& event, const TakeNames& /*names*/) {
  return UseEvent{event["use"].boolean().value_or(true)};
}

EventAction read_caster_event(const JsonNode& event, const TakeNames& /*names*/) {
  const JsonNode caster = event["caster"];
  if (caster.is_array()) {
    return CasterEvent{.place = read_ground_point(caster),
                       .heading = event["heading"].number(-360.0, 360.0)};
  }
  return CasterEvent{.is_in = caster.boolean().value_or(true)};
}

EventAction read_handheld_key(const JsonNode& event, const TakeNames& /*names*/) {
  return read_handheld_event(event["handheld"]);
}

EventAction read_tool_event(const JsonNode& event, const TakeNames& /*names*/) {
  ToolEvent use{.world = event["of"].string().value_or("")};
  const JsonNode tool = event["tool"];
  if (tool.is_string()) {
    use.tool = tool.string();
  } else if (!tool.is_boolean() || *tool.boolean()) {
    tool.expected("a tool's name, or false to put it away");
  }
  if (const JsonNode at = event["at"]) {
    use.at = read_ground_point(at);
    if (tool.is_boolean()) {
      at.error("take.no-tool", "is where a tool acts, and none is in hand",
               "name the tool, or leave this out");
    }
  }
  return use;
}

EventAction read_reset_event(const JsonNode& event, const TakeNames& /*names*/) {
  require_true(event["reset"]);
  return ResetEvent{event["of"].string().value_or("")};
}

struct EventKind {
  std::string_view key;
  EventAction (*read)(const JsonNode& event, const TakeNames& names);
};

constexpr std::array<EventKind, 21> event_kinds{{
    {"cast", read_cast_event},       {"hold", read_hold_event}, {"dismiss", read_dismiss_event},
    {"clear", read_clear_event},     {"walk", read_walk_event}, {"set", read_set_event},
    {"camera", read_camera_event},   {"arm", read_arm_event},   {"disarm", read_disarm_event},
    {"marker", read_marker_event},   {"mode", read_mode_event}, {"move", read_move_event},
    {"look", read_look_event},       {"jump", read_jump_event}, {"speed", read_speed_event},
    {"view", read_view_event},       {"use", read_use_event},   {"caster", read_caster_event},
    {"handheld", read_handheld_key}, {"tool", read_tool_event}, {"reset", read_reset_event},
}};

}  // namespace

std::optional<Event> read_event(const JsonNode& node, const Library& library,
                                std::span<const Parameter> table) {
  const std::size_t errors = node.error_count();
  Event event{.time = to_ticks(node.require("t").number(0.0, max_seconds).value_or(0.0)),
              .source = {node.file(), node.path()}};
  std::vector<std::string_view> found;
  for (const EventKind& kind : event_kinds) {
    if (node[kind.key]) {
      event.action = kind.read(node, {library, table});
      found.push_back(kind.key);
    }
  }
  if (found.empty() && node.is_object()) {
    std::array<std::string_view, event_kinds.size()> keys;
    std::ranges::transform(event_kinds, keys.begin(), &EventKind::key);
    node.error("take.no-action", "says nothing of what happened",
               fmt::format("add one of {}", fmt::join(keys, ", ")));
  }
  if (found.size() > 1) {
    node.error("take.two-actions", fmt::format("holds {}", fmt::join(found, " and ")),
               "make an event for each");
  }
  return node.error_count() == errors ? std::optional(std::move(event)) : std::nullopt;
}

Diagnostic unknown_effect(std::string_view id, const Library& library) {
  return {.id = "scene.unknown-effect",
          .cause = fmt::format("there is no effect '{}'", id),
          .remedy = library.effects.empty() ? "add one with --effect FILE"
                                            : suggest_name(id, library.known_ids())};
}

Take read_take(const JsonDocument& document, const Library& library,
               std::span<const Parameter> table) {
  const JsonNode root = document.root();
  root.expect_format("take");
  Take take;
  take.seed = root["seed"].integer(0, std::numeric_limits<uint>::max()).value_or(0);
  for (const JsonNode& node : root.require("events").items()) {
    if (std::optional<Event> event = read_event(node, library, table)) {
      take.events.push_back(std::move(*event));
    }
  }
  document.finish();
  return take;
}

}  // namespace cantrip
