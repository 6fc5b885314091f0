#include "editor/recording.hpp"

#include <set>

#include "author/field_site.hpp"
#include "core/limits.hpp"
#include "scene/settings.hpp"
#include "schema/json_value.hpp"

namespace cantrip {
namespace {

template <int Count>
void write_point(JsonWriter& out, std::string_view key, glm::vec<Count, double> point) {
  out.key(key).begin_array();
  for (int axis = 0; axis < Count; ++axis) {
    out.value(point[axis]);
  }
  out.end_array();
}

void write_path(JsonWriter& out, std::span<const dvec2> path) {
  out.key("path").begin_array();
  for (const dvec2 point : path) {
    out.begin_array().value(point.x).value(point.y).end_array();
  }
  out.end_array();
}

/// Of two such events in a row at one time, only the second has any effect.
bool replaces_its_like(const Recording::Entry& entry, const Recording::Entry& last) {
  constexpr std::array<std::string_view, 5> kinds{"arm", "camera", "look", "speed", "tool"};
  return last.time == entry.time && last.kind == entry.kind &&
         (std::ranges::count(kinds, entry.kind) > 0 ||
          (entry.kind == "set" && last.name == entry.name));
}

Recording::Entry entry_of(const JsonValue& event) {
  constexpr std::array<std::string_view, 8> details{"t",        "at",  "path",    "value",
                                                    "accepted", "run", "heading", "of"};
  const JsonValue& action = *std::ranges::find_if(event.children, [&](const JsonValue& member) {
    return !is_annotation(member.key) && std::ranges::count(details, member.key) == 0;
  });
  return {.time = to_ticks(event.find("t")->number),
          .kind = action.key,
          .name = action.text,
          .json = event.dump(),
          .has_place = event.find("at") != nullptr};
}

}  // namespace

JsonWriter event_at(Ticks time) {
  JsonWriter event;
  event.begin_object().member("t", to_seconds(time));
  return event;
}

bool Recording::Entry::moves_camera() const {
  constexpr std::array<std::string_view, 6> kinds{"camera", "view", "move",
                                                  "look",   "jump", "speed"};
  // Casting may bring the caster in, which is more than a move of the camera.
  return std::ranges::count(kinds, kind) > 0 || (kind == "mode" && name != "cast") ||
         (kind == "set" && is_orbit_path(name));
}

Recording::Recording(const SceneSetup& setup, Scene& scene) {
  scene.seek(0);
  for (const Parameter& parameter : scene.parameters()) {
    if (parameter.setting() != parameter.initial) {
      set(0, parameter);
      entries_.back().role = Entry::Role::starting_value;
    }
  }
  if (setup.take) {
    add_take(read_file(*setup.take, limits::json_bytes), setup.take->parent_path(),
             scene.parameters());
    remove_if([&](const Entry& entry) {
      return (setup.camera || setup.view) && entry.kind != "set" &&
             (entry.moves_camera() || entry.kind == "mode");
    });
  }
  for (const CastRequest& request : setup.casts) {
    cast(request.time, request.id, request.at);
    entries_.back().was_accepted = false;
  }
  if (setup.camera) {
    add(shot_event(0, *setup.camera));
  } else if (setup.view) {
    add(0, event_at(0).member("view", *setup.view));
  }
}

void Recording::add_take(std::string_view text, const Path& folder,
                         std::span<const Parameter> table) {
  JsonValue file = JsonValue::parse(text);
  for (JsonValue& event : file.find("events")->children) {
    const bool names_a_file =
        !event.text_of("value").empty() &&
        find_parameter(table, event.text_of("set")).field->unit_name == file_unit;
    if (names_a_file) {
      std::string& name = event.find("value")->text;
      name = std::filesystem::absolute(folder / name).string();
    }
    Entry entry = entry_of(event);
    entry.order = next_order_++;
    insert(std::move(entry));
  }
}

void Recording::add(Ticks time, JsonWriter& event, Entry::Role role) {
  Entry entry = entry_of(JsonValue::parse(event.end_object().text()));
  entry.time = time;
  entry.role = role;
  append(std::move(entry));
}

void Recording::add(std::string_view event) {
  append(entry_of(JsonValue::parse(event)));
}

void Recording::append(Entry entry) {
  entry.order = next_order_++;
  entry.was_accepted = entry.kind == "cast";
  if (!entries_.empty() && replaces_its_like(entry, entries_.back())) {
    remove_if([order = entries_.back().order](const Entry& other) { return other.order == order; });
  }
  insert(std::move(entry));
}

void Recording::insert(Entry entry) {
  ++revision_;
  if (journal_ != nullptr) {
    journal_->added.push_back(entry);
  }
  const auto place = std::ranges::upper_bound(entries_, entry.order, {}, &Entry::order);
  entries_.insert(place, std::move(entry));
}

void Recording::remove_if(const std::function<bool(const Entry&)>& is_unwanted) {
  revision_ += std::erase_if(entries_, [&](const Entry& entry) {
    if (!is_unwanted(entry)) {
      return false;
    }
    const auto is_it = [&](const Entry& added) { return added.order == entry.order; };
    if (journal_ != nullptr && std::erase_if(journal_->added, is_it) == 0) {
      journal_->removed.push_back(entry);
    }
    return true;
  });
}

void Recording::rewrite(const std::function<void(Entry&)>& change) {
  std::vector<Entry> rewritten;
  for (const Entry& entry : entries_) {
    Entry copy = entry;
    change(copy);
    if (copy.time != entry.time || copy.name != entry.name || copy.json != entry.json) {
      JsonValue event = JsonValue::parse(copy.json);
      event.find("t")->number = to_seconds(copy.time);
      event.find(copy.kind)->text = copy.name;
      copy.json = event.dump();
      rewritten.push_back(std::move(copy));
    }
  }
  exchange(rewritten, rewritten);
}

void Recording::exchange(std::span<const Entry> out, std::span<const Entry> in) {
  std::set<std::uint64_t> orders;
  std::ranges::transform(out, std::inserter(orders, orders.end()), &Entry::order);
  remove_if([&](const Entry& entry) { return orders.contains(entry.order); });
  for (const Entry& entry : in) {
    insert(entry);
  }
}

void Recording::insist_on(Entry& cast) {
  JsonValue event = JsonValue::parse(cast.json);
  event.set("accepted", JsonValue::parse("true"));
  cast.json = event.dump();
}

std::vector<Recording::Entry*> Recording::in_order() {
  std::vector<Entry*> ordered(entries_.size());
  std::ranges::transform(entries_, ordered.begin(), [](Entry& entry) { return &entry; });
  std::ranges::stable_sort(ordered, {}, &Entry::time);
  return ordered;
}

Ticks Recording::end() const {
  Ticks last = 0;
  for (const Entry& entry : entries_) {
    last = entry.role == Entry::Role::event ? std::max(last, entry.time) : last;
  }
  return last;
}

void Recording::cast(Ticks time, std::string_view id, dvec2 at) {
  JsonWriter event = event_at(time);
  write_point(event.member("cast", id), "at", at);
  add(time, event);
}

void Recording::cast(Ticks time, std::string_view id, std::span<const dvec2> path) {
  JsonWriter event = event_at(time);
  write_path(event.member("cast", id), path);
  add(time, event);
}

void Recording::hold(Ticks time, std::string_view id) {
  add(time, event_at(time).member("hold", id));
}

void Recording::dismiss(Ticks time, std::string_view id) {
  add(time, event_at(time).member("dismiss", id));
}

void Recording::clear(Ticks time) {
  add(time, event_at(time).member("clear", true));
}

void Recording::walk(Ticks time, dvec2 direction) {
  JsonWriter event = event_at(time);
  write_point(event, "walk", direction);
  add(time, event);
}

void Recording::arm(Ticks time, std::string_view id, std::span<const dvec2> path) {
  JsonWriter event = event_at(time);
  write_path(event.member("arm", id), path);
  add(time, event, Entry::Role::live_aim);
}

void Recording::arm(Ticks time, std::string_view id, dvec2 at) {
  JsonWriter event = event_at(time);
  write_point(event.member("arm", id), "at", at);
  add(time, event, Entry::Role::live_aim);
}

void Recording::disarm(Ticks time) {
  add(time, event_at(time).member("disarm", true), Entry::Role::live_aim);
}

void Recording::release_camera(Ticks time) {
  add(time, event_at(time).member("camera", "orbit"));
}

void Recording::set(Ticks time, const Parameter& parameter) {
  JsonWriter event = event_at(time);
  event.member("set", parameter.path).key("value");
  event.raw(json_of(parameter.setting(), *parameter.field).dump());
  add(time, event);
}

void Recording::mark(Ticks time, std::string_view name) {
  add(time, event_at(time).member("marker", name));
}

std::string Recording::text() const {
  std::vector<Entry> ordered = entries_;
  std::ranges::stable_sort(ordered, {}, &Entry::time);
  std::vector<std::string> events(ordered.size());
  std::ranges::transform(ordered, events.begin(), &Entry::json);
  return take_text(events);
}

std::string set_event(Ticks time, std::string_view path, std::string_view setting_json) {
  return event_at(time).member("set", path).key("value").raw(setting_json).end_object().text();
}

std::string shot_event(Ticks time, const Shot& shot) {
  JsonWriter event = event_at(time);
  event.key("camera").begin_object();
  write_point(event, "pos", shot.eye);
  write_point(event, "look", shot.target);
  if (shot.fov) {
    event.member("fov", *shot.fov);
  }
  return event.end_object().end_object().text();
}

std::string tool_event(Ticks time, const ToolEvent& use) {
  if (!use.tool) {
    return simple_event(time, "tool", false);
  }
  JsonWriter event = event_at(time);
  event.member("tool", *use.tool);
  if (use.at) {
    write_point(event, "at", *use.at);
  }
  if (!use.world.empty()) {
    event.member("of", use.world);
  }
  return event.end_object().text();
}

std::string reset_event(Ticks time, std::string_view world) {
  return event_at(time).member("reset", true).member("of", world).end_object().text();
}

std::string numbers_event(Ticks time, std::string_view key, std::initializer_list<double> numbers,
                          bool runs) {
  JsonWriter event = event_at(time);
  event.key(key).begin_array();
  for (const double number : numbers) {
    event.value(number);
  }
  event.end_array();
  if (runs) {
    event.member("run", true);
  }
  return event.end_object().text();
}

std::string take_text(std::span<const std::string> events, uint seed) {
  JsonWriter out(2);
  out.begin_object().member("format", "cantrip.take/1");
  if (seed != 0) {
    out.member("seed", seed);
  }
  out.key("events").begin_array();
  for (const std::string& event : events) {
    out.raw(event);
  }
  return out.end_array().end_object().text() + "\n";
}

}  // namespace cantrip
