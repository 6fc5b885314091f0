#include "scene/camera/journey.hpp"

namespace cantrip {
namespace {

constexpr Ticks journey_tick = ticks_per_second / history_rate;
constexpr uint work_between_checkpoints = history_rate;

float carrier_yaw(const WorldMoment& carrier) {
  return yaw_of(carrier.placement.rotation * vec3(0.0F, 0.0F, 1.0F));
}

}  // namespace

void place_at(Viewer& viewer, const Shot& shot) {
  const vec3 way = shot.target - shot.eye;
  viewer.eye = shot.eye;
  viewer.yaw = yaw_of(way);
  viewer.pitch = std::atan2(way.y, std::hypot(way.x, way.z));
  viewer.fov = shot.fov;
  viewer.velocity = vec3(0.0F);
}

void Journey::restart(const Viewer& start, const Mobility& mobility, Surroundings surroundings) {
  mobility_ = mobility;
  surroundings_ = std::move(surroundings);
  steering_.clear();
  happenings_.clear();
  cursor_ = {.viewer = in_carrier(start)};
  checkpoints_.assign(1, cursor_);
  sought_ = cursor_.viewer;
}

Viewer Journey::in_scene(Viewer viewer) const {
  if (const WorldMoment* carrier = surroundings_.carrier) {
    viewer.eye = carrier->to_scene(viewer.eye);
    viewer.velocity = carrier->placement.rotation * viewer.velocity;
    viewer.yaw += carrier_yaw(*carrier);
  }
  return viewer;
}

Viewer Journey::in_carrier(Viewer viewer) const {
  if (const WorldMoment* carrier = surroundings_.carrier) {
    viewer.eye = carrier->from_scene(viewer.eye);
    viewer.velocity = glm::conjugate(carrier->placement.rotation) * viewer.velocity;
    viewer.yaw -= carrier_yaw(*carrier);
  }
  return viewer;
}

void Journey::add(Ticks time, const Steering& steering) {
  discard_after(time);
  steering_.insert(std::ranges::upper_bound(steering_, time, {}, &Timed::time), {time, steering});
}

void Journey::forget_after(Ticks time) {
  discard_after(time - 1);
}

void Journey::resume_for(Ticks time) {
  const auto after = std::ranges::upper_bound(checkpoints_, time, {}, &Progress::time);
  const Progress& latest = after == checkpoints_.begin() ? *after : *std::prev(after);
  if (cursor_.time > time || cursor_.work < latest.work) {
    cursor_ = latest;
  }
}

void Journey::discard_after(Ticks time) {
  resume_for(time);
  checkpoints_.resize(cursor_.work / work_between_checkpoints + 1);
  happenings_.resize(cursor_.happenings);
}

// On a way that has been gone before, it is there already.
void Journey::note(const Happening& happening) {
  if (cursor_.happenings++ == happenings_.size()) {
    happenings_.push_back(happening);
  }
}

void Journey::obey(const Steering& steering) {
  surroundings_.bring_ground_to(cursor_.time);
  const Ground& ground = *surroundings_.ground;
  Viewer viewer = in_scene(cursor_.viewer);
  bool must_stand = viewer.is_at_rest();
  switch (steering.kind) {
    case Steering::Kind::mode:
      must_stand = viewer.mode != steering.mode;
      viewer.mode = steering.mode;
      viewer.velocity = must_stand ? vec3(0.0F) : viewer.velocity;
      break;
    case Steering::Kind::move:
      viewer.wish = steering.wish;
      viewer.runs = steering.runs;
      break;
    case Steering::Kind::look:
      viewer.yaw = glm::radians(steering.bearing.x);
      viewer.pitch = glm::radians(steering.bearing.y);
      break;
    case Steering::Kind::speed:
      viewer.fly_speed = steering.speed;
      break;
    case Steering::Kind::place:
      place_at(viewer, steering.shot);
      must_stand = true;
      break;
    case Steering::Kind::jump:
      break;
  }
  if (must_stand && viewer.mode == CameraMode::walk) {
    stand(viewer, mobility_, ground);
  }
  if (steering.kind == Steering::Kind::jump && jump(viewer, mobility_, ground)) {
    note({cursor_.time, "jump", viewer.velocity.y, viewer.runs});
  }
  cursor_.viewer = in_carrier(viewer);
  cursor_.lapses = cursor_.time + longest_move;
}

Footfall Journey::step(Progress& progress, Ticks until) const {
  surroundings_.bring_ground_to(until);
  const auto seconds = static_cast<float>(to_seconds(until - progress.time));
  Viewer viewer = in_scene(progress.viewer);
  Footfall footfall;
  if (viewer.mode == CameraMode::walk) {
    footfall = step_walk(viewer, mobility_, *surroundings_.ground, seconds);
  } else {
    step_flight(viewer, *surroundings_.ground, seconds);
  }
  if (until >= progress.lapses) {
    viewer.wish = vec3(0.0F);
    // Even a slide that would never end.
    viewer.velocity = until >= progress.lapses + longest_move ? vec3(0.0F) : viewer.velocity;
  }
  progress.viewer = in_carrier(viewer);
  progress.time = until;
  return footfall;
}

void Journey::seek(Ticks time) {
  resume_for(time);
  while (true) {
    const bool has_more = cursor_.obeyed < steering_.size();
    const Ticks steered = has_more ? steering_[cursor_.obeyed].time : time + 1;
    const Ticks next = std::min(steered, (cursor_.time / journey_tick + 1) * journey_tick);
    if (steered <= time && (steered == cursor_.time || cursor_.viewer.is_at_rest())) {
      cursor_.time = steered;
      obey(steering_[cursor_.obeyed++].steering);
    } else if (next <= time && !cursor_.viewer.is_at_rest()) {
      if (const Footfall footfall = step(cursor_, next); footfall.kind != Footfall::Kind::none) {
        const bool is_step = footfall.kind == Footfall::Kind::step;
        note({next, is_step ? "step" : "land", footfall.speed, cursor_.viewer.runs});
      }
    } else {
      break;
    }
    if (++cursor_.work == checkpoints_.size() * work_between_checkpoints) {
      checkpoints_.push_back(cursor_);
    }
  }
  Progress scratch = cursor_;
  if (scratch.time < time && !scratch.viewer.is_at_rest()) {
    step(scratch, time);
  }
  sought_ = scratch.viewer;
}

Viewer Journey::viewer() const {
  Viewer viewer = in_scene(sought_);
  if (viewer.mode == CameraMode::walk && viewer.is_at_rest()) {
    stand(viewer, mobility_, *surroundings_.ground);
  }
  return viewer;
}

void Journey::tell(Ticks after, Ticks until, std::vector<SceneEvent>& events) const {
  auto one = std::ranges::upper_bound(happenings_, after, {}, &Happening::time);
  for (; one != happenings_.end() && one->time <= until; ++one) {
    events.push_back({one->time,
                      "camera",
                      std::string(one->name),
                      {{"speed", as_written(one->speed)}, {"running", one->runs}}});
  }
}

std::vector<SceneEventKind> Journey::event_kinds() {
  const std::vector<std::string> fields{"speed", "running"};
  return {{"camera", "step", "A foot falls", fields},
          {"camera", "jump", "The walker leaves the ground, at that speed", fields},
          {"camera", "land", "The walker meets the ground, at that speed", fields}};
}

}  // namespace cantrip
