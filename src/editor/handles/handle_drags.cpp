// What dragging each of the handles does to the layer.
#include "author/field_site.hpp"
#include "author/formula_edits.hpp"
#include "editor/commands/parameter_commands.hpp"
#include "editor/handles/handles.hpp"

namespace cantrip {
namespace {

/// The change that brings `from + change` to a whole number of steps.
double snapped_change(double from, double change, double step) {
  return std::round((from + change) / step) * step - from;
}

/// How far along a line, from `origin`, it comes nearest to the ray through a pixel.
float along_line(const Projection& view, vec2 pixel, dvec3 origin, vec3 axis) {
  const vec3 ray = view.ray_at(pixel);
  const vec3 to_eye = view.camera.placement.position - origin;
  const float cosine = glm::dot(axis, ray);
  return (glm::dot(to_eye, axis) - cosine * glm::dot(to_eye, ray)) /
         std::max(1.0F - cosine * cosine, 1e-4F);
}

/// Where the ray through a pixel meets a plane, from `origin`. Nothing if it only grazes it.
std::optional<vec3> on_plane(const Projection& view, vec2 pixel, dvec3 origin, vec3 normal) {
  constexpr float least_steepness = 0.03F;
  const vec3 ray = view.ray_at(pixel);
  const vec3 to_eye = view.camera.placement.position - origin;
  const float steepness = glm::dot(ray, normal);
  const float distance = -glm::dot(to_eye, normal) / steepness;
  return std::abs(steepness) > least_steepness && distance > 0.0F
             ? std::optional(to_eye + ray * distance)
             : std::nullopt;
}

}  // namespace

bool Handles::press(Studio& studio, vec2 pointer) {
  const std::optional<Grab> grab = studio.layer() != nullptr ? part_under(pointer) : std::nullopt;
  if (!grab) {
    return false;
  }
  const std::string path =
      fmt::format("{}.{}.{}", studio.selection.effect, studio.selection.layer, grab->rig->field);
  const Parameter& parameter = find_parameter(studio.scene().parameters(), path);
  const Setting setting = studio.variants.in_force(parameter);
  const vec3* vector = std::get_if<vec3>(&setting.value);
  drag_ = {.rig = *grab->rig,
           .part = grab->part,
           .path = path,
           .original = json_of(setting, *parameter.field),
           .sample = vector != nullptr ? *vector : vec3(std::get<float>(setting.value)),
           .press = pointer,
           .last = pointer};
  return true;
}

void Handles::follow(Studio& studio, vec2 pointer, bool snaps) {
  const Mode mode = drag_->rig.mode;
  const JsonValue value = mode == Mode::move   ? moved(pointer, snaps)
                          : mode == Mode::turn ? turned(pointer, snaps)
                                               : sized(pointer, snaps);
  drag_->last = pointer;
  if (value.kind != JsonKind::null) {
    studio.later(
        [path = drag_->path, json = value.dump()](Studio& own) { set_parameter(own, path, json); });
  }
}

JsonValue Handles::moved(vec2 pointer, bool snaps) {
  const Rig& rig = drag_->rig;
  vec3 change(0.0F);
  if (drag_->part == middle) {
    const auto from = on_plane(rig.view, drag_->press, rig.place.position, rig.axes[1]);
    const auto to = on_plane(rig.view, pointer, rig.place.position, rig.axes[1]);
    if (!from || !to) {
      return {};
    }
    change = {glm::dot(*to - *from, rig.axes[0]), 0.0F, glm::dot(*to - *from, rig.axes[2])};
  } else {
    const vec3 axis = rig.axes.at(drag_->part);
    change[drag_->part] = along_line(rig.view, pointer, rig.place.position, axis) -
                          along_line(rig.view, drag_->press, rig.place.position, axis);
  }
  change /= rig.reach;
  JsonValue offset = drag_->original;
  for (int axis = 0; axis < 3; ++axis) {
    if (change[axis] != 0.0F) {
      const double step =
          snapped_change(as_written(drag_->sample[axis]), change[axis], snaps ? 0.25 : 0.01);
      offset = shifted_part(offset, axis, step);
      change[axis] = static_cast<float>(step);
    }
  }
  const vec3 now = drag_->sample + change;
  drag_->readout = fmt::format("{:.2f}, {:.2f}, {:.2f} m", now.x, now.y, now.z);
  return offset;
}

JsonValue Handles::turned(vec2 pointer, bool snaps) {
  const Rig& rig = drag_->rig;
  const vec3 axis = rig.axes.at(drag_->part);
  const auto from = on_plane(rig.view, drag_->last, rig.place.position, axis);
  const auto to = on_plane(rig.view, pointer, rig.place.position, axis);
  if (from && to) {
    drag_->turned +=
        glm::degrees(std::atan2(glm::dot(glm::cross(*from, *to), axis), glm::dot(*from, *to)));
  } else {
    // The ring is seen on edge, so its near side rolls under the pointer.
    const vec3 near_side =
        glm::normalize(vec3(rig.view.camera.placement.position - rig.place.position));
    const vec3 rolling = glm::cross(axis, near_side);
    drag_->turned += glm::degrees((along_line(rig.view, pointer, rig.place.position, rolling) -
                                   along_line(rig.view, drag_->last, rig.place.position, rolling)) /
                                  rig.metres);
  }
  const double before = as_written(drag_->sample[drag_->part]);
  const double change = snapped_change(before, drag_->turned, snaps ? 15.0 : 1.0);
  drag_->readout = fmt::format("{:.0f}°", before + change);
  return shifted_part(drag_->original, drag_->part, change);
}

JsonValue Handles::sized(vec2 pointer, bool snaps) {
  const vec2 centre = drag_->rig.centre;
  const double before = as_written(drag_->sample.x);
  const double ratio =
      glm::distance(pointer, centre) / std::max(glm::distance(drag_->press, centre), 1.0F);
  const double step = snaps ? 0.25 : 0.01;
  const double after =
      std::max(before + snapped_change(before, before * (ratio - 1.0), step), step);
  drag_->readout = fmt::format("{:.2f}×", after);
  return multiplied(drag_->original, after / before);
}

}  // namespace cantrip
