#include "bench/peak.hpp"

#include "aim/stroke.hpp"
#include "bench/subject.hpp"
#include "bench/timing.hpp"
#include "scene/survey.hpp"

namespace cantrip {
namespace {

constexpr double peak_spacing = 3.0;  ///< In metres, as is the next.

/// Kept in view round each caster and target. It is the same for every subject, so that one that
/// has grown covers more of the picture.
constexpr dvec3 peak_margin{2.0, 4.0, 2.0};

constexpr dvec3 peak_sight_line{0.4, -0.5, 0.8};

/// The members' ages differ by up to this share of a life, so that they share no pose.
constexpr Ticks stagger_share = 100;

template <typename Type>
Type value_in(const Scene& scene, std::string_view path) {
  return std::get<Type>(find_parameter(scene.parameters(), path).get());
}

SceneLimits limits_in(const Scene& scene) {
  return {.max_particles = value_in<int>(scene, "global.maxParticles"),
          .max_lights = value_in<int>(scene, "global.maxLights"),
          .thin_distance = value_in<float>(scene, "global.thinDistance")};
}

/// The nearest camera that faces the middle of some points, and sees them all.
Camera camera_seeing(std::span<const dvec3> points, float aspect) {
  dvec3 low = points.front();
  dvec3 high = low;
  for (const dvec3 point : points) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  const dvec3 middle = 0.5 * (low + high);
  Camera camera{.placement = look_at(middle, middle + peak_sight_line)};
  const float slope = std::tan(0.5F * camera.vertical_fov);
  float distance = 0.0F;
  for (const dvec3 point : points) {
    const vec3 seen = glm::inverse(camera.placement.rotation) * vec3(point - middle);
    const float reach = std::max(std::abs(seen.x) / aspect, std::abs(seen.y));
    distance = std::max(distance, seen.z + reach / slope);
  }
  camera.placement.position -= glm::normalize(peak_sight_line) * static_cast<double>(distance);
  return camera;
}

}  // namespace

Peak::Peak(Scene& scene, uint count, float aspect)
    : scene_(scene),
      busiest_(busiest_moment_of(scene)),
      stagger_(Survey(scene).world_at(life_of(scene)) / stagger_share),
      limits_(limits_in(scene)),
      scheduler_({.ground = &scene.ground()}) {
  find_parts();
  add_members(count);
  camera_ = camera_seeing(landmarks(), aspect);
}

void Peak::find_parts() {
  scene_.seek(busiest_);
  const Survey survey(scene_);
  for (const uint number : survey.living_casts()) {
    if (Survey::cue_of(number)) {
      continue;
    }
    const Cast& cast = survey.casts()[number];
    Part& part = parts_.emplace_back(Part{cast.effect, cast.start});
    if (cast.effect->cast() != nullptr && !is_boost(*cast.effect)) {
      part.target = on_level(cast.to - cast.from);
    }
  }

  // Figures would outweigh an effect that is not worn by one.
  const auto is_worn = [](const Part& part) { return is_boost(*part.effect); };
  shows_figures_ = !scene_.subject() || std::ranges::any_of(parts_, is_worn);
}

void Peak::add_members(uint count) {
  const Character* character = scene_.character();
  const auto model = character != nullptr ? lent(character->model()) : nullptr;
  const auto columns = static_cast<uint>(std::ceil(std::sqrt(count)));
  for (uint number = 0; number < count; ++number) {
    const uint row = number / columns;
    const dvec2 cell(number % columns - 0.5 * (columns - 1), row);
    const dvec3 place = scene_.ground().under(on_level(peak_spacing * cell)).position;
    members_.push_back({place, scheduler_.add_actor({.place = {place}, .model = model}).handle});
  }
}

std::vector<dvec3> Peak::landmarks() const {
  std::vector<dvec3> offsets{dvec3(0.0)};
  for (const Part& part : parts_) {
    offsets.push_back(part.target.value_or(dvec3(0.0)));
  }
  if (const Action* action = scene_.action()) {
    offsets.emplace_back(action->settings.target);
  }
  std::vector<dvec3> points;
  for (const Member& member : members_) {
    for (const dvec3 offset : offsets) {
      for (uint corner = 0; corner < 8; ++corner) {
        const dvec3 side((corner & 1U) != 0 ? 1 : -1, corner / 4, (corner & 2U) != 0 ? 1 : -1);
        points.push_back(member.place + offset + side * peak_margin);
      }
    }
  }
  return points;
}

void Peak::start(const Member& member, Ticks elapsed, uint seed) {
  if (const Action* action = scene_.action()) {
    scheduler_.start(member.actor, lent(*action), {.elapsed = elapsed, .seed = seed});
  }
  for (const Part& part : parts_) {
    SpawnOptions options{.actor = member.actor, .elapsed = elapsed - part.start, .seed = seed};
    std::optional<Route> route;
    if (part.target) {
      options.target = scene_.ground().under(member.place + *part.target).position;
      if (has_shape(*part.effect, CastShape::stroke)) {
        const dvec2 from = from_above(member.place);
        options.route = &route.emplace(from, gentle_curve(from, from_above(*options.target)));
      }
    }
    scheduler_.spawn(lent(*part.effect), options);
  }
}

void Peak::gather() {
  scene_.seek(busiest_);
  scheduler_.reset();
  const Ticks age = Survey(scene_).world_at(busiest_) - bench_frame_ticks;
  for (uint number = 0; number < members_.size(); ++number) {
    const Ticks lead = stagger_ * number / std::ssize(members_) - stagger_ / 2;
    start(members_[number], age + lead, hash(scene_.seed(), number));
  }
}

void Peak::advance() {
  scheduler_.advance(bench_frame_ticks);
}

void Peak::draw(Frame& frame) {
  Survey(scene_).draw_setting(busiest_, camera_, frame);
  frame.list.models.clear();  // The scene's own figure is none of them.
  draw_members(frame.list);
}

void Peak::draw_members(DrawList& out) {
  if (shows_figures_) {
    for (const Member& member : members_) {
      scheduler_.draw_model(member.actor, out);
    }
  }
  scheduler_.draw(out, limits_);
}

}  // namespace cantrip
