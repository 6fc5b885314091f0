#include "editor/recording.hpp"

#include "core/text.hpp"

namespace cantrip {
namespace {

JsonWriter event_at(Ticks time) {
  JsonWriter event;
  event.begin_object().member("t", to_seconds(time));
  return event;
}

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

std::optional<Shot> fixed_shot(const SceneSetup& setup, const Scene& scene) {
  for (const NamedView& view : scene.views()) {
    if (!setup.camera && setup.view && equal_ignoring_case(view.name, *setup.view)) {
      return view.shot;
    }
  }
  return setup.camera;
}

}  // namespace

Recording::Recording(const SceneSetup& setup, Scene& scene) {
  scene.seek(0);
  for (const Parameter& parameter : scene.parameters()) {
    if (parameter.setting() != parameter.initial) {
      set(0, parameter);
    }
  }
  const std::optional<Shot> shot = fixed_shot(setup, scene);
  if (setup.take) {
    Report already_checked;
    const JsonDocument take = JsonDocument::load(*setup.take, already_checked);
    for (const JsonNode& event : take.root()["events"].items()) {
      if (!shot || !event["camera"]) {
        entries_.push_back({to_ticks(event["t"].number().value_or(0.0)), {}, event.dump()});
      }
    }
  }
  for (const CastRequest& request : setup.casts) {
    cast(request.time, request.id, request.at);
  }
  if (shot) {
    hold_camera(*shot);
  }
}

void Recording::add(Ticks time, std::string_view subject, JsonWriter& event) {
  const bool repeats = !subject.empty() && !entries_.empty() && entries_.back().time == time &&
                       entries_.back().subject == subject;
  if (repeats) {
    entries_.pop_back();
  }
  entries_.push_back({time, std::string(subject), event.end_object().text()});
}

void Recording::cast(Ticks time, std::string_view id, dvec2 at) {
  JsonWriter event = event_at(time);
  write_point(event.member("cast", id), "at", at);
  add(time, {}, event);
}

void Recording::cast(Ticks time, std::string_view id, std::span<const dvec2> path) {
  JsonWriter event = event_at(time);
  write_path(event.member("cast", id), path);
  add(time, {}, event);
}

void Recording::hold(Ticks time, std::string_view id) {
  add(time, {}, event_at(time).member("hold", id));
}

void Recording::dismiss(Ticks time, std::string_view id) {
  add(time, {}, event_at(time).member("dismiss", id));
}

void Recording::clear(Ticks time) {
  add(time, {}, event_at(time).member("clear", true));
}

void Recording::walk(Ticks time, dvec2 direction) {
  JsonWriter event = event_at(time);
  write_point(event, "walk", direction);
  add(time, {}, event);
}

void Recording::arm(Ticks time, std::string_view id, std::span<const dvec2> path) {
  JsonWriter event = event_at(time);
  write_path(event.member("arm", id), path);
  add(time, "arm", event);
}

void Recording::arm(Ticks time, std::string_view id, dvec2 at) {
  JsonWriter event = event_at(time);
  write_point(event.member("arm", id), "at", at);
  add(time, "arm", event);
}

void Recording::disarm(Ticks time) {
  add(time, {}, event_at(time).member("disarm", true));
}

void Recording::release_camera(Ticks time) {
  add(time, {}, event_at(time).member("camera", "orbit"));
}

void Recording::hold_camera(const Shot& shot) {
  JsonWriter event = event_at(0);
  event.key("camera").begin_object();
  write_point(event, "pos", shot.eye);
  write_point(event, "look", shot.target);
  if (shot.fov) {
    event.member("fov", *shot.fov);
  }
  add(0, {}, event.end_object());
}

void Recording::set(Ticks time, const Parameter& parameter) {
  JsonWriter event = event_at(time);
  event.member("set", parameter.path).key("value");
  write_setting(event, parameter.setting(), *parameter.field);
  add(time, parameter.path, event);
}

std::string Recording::text() const {
  std::vector<Entry> ordered = entries_;
  std::ranges::stable_sort(ordered, {}, &Entry::time);
  JsonWriter out(2);
  out.begin_object().member("format", "cantrip.take/1").key("events").begin_array();
  for (const Entry& entry : ordered) {
    out.raw(entry.json);
  }
  return out.end_array().end_object().text() + "\n";
}

}  // namespace cantrip
