#include "evidence/darkroom.hpp"

#include <numeric>

#include "draw/light.shared.h"
#include "evidence/fact.hpp"
#include "evidence/pixels.hpp"
#include "kits/features.hpp"

#include "fx/unseen.hpp"

namespace cantrip {
namespace {

struct CaptureDefaults {
  Quality quality;
  uvec2 size;
  uint playback_side;
  uint screening_side;
  uint screening_fps;
  double playback_frames;  ///< Over all looks. The rate is lowered to come near it.
  uint playback_fps;
};

constexpr CaptureDefaults software_capture{Quality::low, {640, 360}, 480, 192, 30, 400, 15};
constexpr CaptureDefaults gpu_capture{Quality::high, {960, 540}, 640, 480, 60, 500, 30};
constexpr uint probe_side = 112;
constexpr double usual_playback_seconds = 15.0;
constexpr double usual_endless_seconds = 6.0;

uvec2 no_larger_than(uvec2 size, uint side) {
  const double scale = std::min(1.0, 1.0 * side / std::max(size.x, size.y));
  return glm::max(uvec2(glm::round(dvec2(size) * scale)), 1U);
}

/// Of an endless effect: long enough to land, and to go round a loop and into the next.
Ticks endless_watch(const CastTimes& times) {
  return std::max(times.impact + to_ticks(usual_endless_seconds), times.round + ticks_per_second);
}

/// Without all that changes the picture far from where it is.
Staging without_spill(const Staging& staging) {
  return [staging](Ticks time, const Camera& camera, Frame& frame) {
    staging(time, camera, frame);
    frame.list.retain<PointLight>([](std::size_t, const PointLight&) { return false; });
    frame.list.flash = frame.list.shake_offset = frame.list.shake_angles = vec3(0.0F);
    frame.settings.post.bloom = 0.0F;
    frame.settings.post.haze = 0.0F;
  };
}

/// Counts the changed pixels of each column and each row.
class ChangeProfile {
 public:
  explicit ChangeProfile(uvec2 size) : columns_(size.x), rows_(size.y) {}

  void add(const Bitmap& picture, const Bitmap& backdrop) {
    for (uint y = 0; y < picture.size.y; ++y) {
      for (uint x = 0; x < picture.size.x; ++x) {
        if (change_between(picture.at(x, y), backdrop.at(x, y)) >= visible_change) {
          ++columns_[x];
          ++rows_[y];
        }
      }
    }
  }

  /// Round all but the stragglers. The picture is from -1 to 1, with +Y up.
  Bounds box() const {
    Bounds box;
    if (std::ranges::max(rows_) > 0) {
      const vec2 across = span_of(columns_);
      const vec2 down = span_of(rows_);
      box.include({across.x, -down.x, 0.0F});
      box.include({across.y, -down.y, 0.0F});
    }
    return box;
  }

 private:
  static vec2 span_of(std::vector<uint> counts) {
    constexpr uint one_straggler_in = 200;
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    const uint stragglers = counts.back() / one_straggler_in;
    const auto first = std::ranges::upper_bound(counts, stragglers) - counts.begin();
    const auto last = std::ranges::lower_bound(counts, counts.back() - stragglers) - counts.begin();
    return vec2(first, last + 1) * 2.0F / static_cast<float>(counts.size()) - 1.0F;
  }

  std::vector<uint> columns_;
  std::vector<uint> rows_;
};

}  // namespace

CaptureSettings settle_capture(const CaptureWishes& wishes, bool is_software,
                               const Subject& subject) {
  const CaptureDefaults& usual = is_software ? software_capture : gpu_capture;
  CaptureSettings made{wishes.quality.value_or(usual.quality), wishes.size.value_or(usual.size)};
  made.playback_size = no_larger_than(made.size, usual.playback_side);
  made.screening_size = no_larger_than(made.size, usual.screening_side);

  Ticks life = subject.end();
  if (life == never) {
    const CastTimes& times = subject.casts().front().times;
    life = std::max(to_ticks(wishes.seconds.value_or(0.0)), endless_watch(times));
  }
  made.screening_length = std::min(life, to_ticks(longest_capture));
  made.playback_length = std::min({made.screening_length, subject.spent(),
                                   to_ticks(wishes.seconds.value_or(usual_playback_seconds))});

  const double seconds =
      to_seconds(made.playback_length) * static_cast<double>(subject.looks().size());
  uint fps = usual.playback_fps;
  for (const uint lower : {20U, 15U, 10U}) {
    fps = seconds * fps > usual.playback_frames ? std::min(fps, lower) : fps;
  }
  made.playback_fps = wishes.fps.value_or(fps);
  made.screening_fps = divide_up(usual.screening_fps, made.playback_fps) * made.playback_fps;
  return made;
}

Camera Framing::camera() const {
  constexpr float yaw = glm::radians(58.0F);
  constexpr float pitch = glm::radians(18.0F);
  const vec3 forward = yaw_rotation(yaw) * vec3(0.0F, -std::sin(pitch), std::cos(pitch));
  dvec3 eye = target - dvec3(forward) * distance;
  eye.y = std::max(eye.y, eye_clearance);
  return {.placement = look_at(eye, target)};
}

JsonValue Framing::facts() const {
  const Camera made = camera();
  return facts_with({{"eye", made.placement.position},
                     {"target", target},
                     {"fov", std::round(glm::degrees(made.vertical_fov))},
                     {"distance", distance}});
}

std::vector<Ticks> moments_within(Ticks from, Ticks to, std::size_t count) {
  constexpr double earliness = 1.5;
  std::vector<Ticks> times;
  for (std::size_t index = 0; index < count; ++index) {
    const double share = (static_cast<double>(index) + 0.5) / static_cast<double>(count);
    times.push_back(from + to_ticks(to_seconds(to - from) * std::pow(share, earliness)));
  }
  return times;
}

Darkroom::Darkroom(gpu::Device& device, Subject& subject, const CaptureSettings& settings)
    : subject_(subject),
      settings_(settings),
      probe_size_(no_larger_than(settings.size, probe_side)),
      offscreen_(device, {.quality = settings.quality, .features = scene_features()}) {}

Bitmap Darkroom::draw(const Staging& staging, Ticks time, const Framing& framing, uvec2 size) {
  staging(time, framing.camera(), frame_);

  // The stage's fog is made for its own camera, and would hide what is seen from further off.
  float& fog = frame_.settings.lighting.fog_distance;
  fog = std::max(fog, static_cast<float>(3.0 * framing.distance));
  return offscreen_.display(frame_, size);
}

std::vector<Ticks> Darkroom::lively_moments(std::span<const SubjectCast> casts) const {
  constexpr std::size_t usual = 6;
  constexpr std::size_t most_casts = 8;
  const std::size_t count = std::min(casts.size(), most_casts);
  std::vector<Ticks> all;
  for (std::size_t index = 0; index < count; ++index) {
    const CastTimes& times = casts[index * casts.size() / count].times;
    const Ticks to = std::min(times.spent, times.start + settings_.screening_length);
    const Ticks from = times.impact < to ? times.impact : times.start;
    std::ranges::copy(moments_within(from, to, std::max<std::size_t>(usual / count, 2)),
                      std::back_inserter(all));
  }
  std::ranges::sort(all);
  return all;
}

Framing Darkroom::frame(const Staging& staging, const Staging& backdrop,
                        std::span<const Ticks> times, std::span<const dvec3> points,
                        Framing start) {
  constexpr int most_rounds = 5;
  constexpr float wanted_fill = 0.84F;
  constexpr float edge = 0.99F;
  const float aspect = static_cast<float>(probe_size_.x) / static_cast<float>(probe_size_.y);
  Framing framing = start;
  for (int round = 0; round < most_rounds; ++round) {
    ChangeProfile profile(probe_size_);
    for (const Ticks time : times) {
      profile.add(draw(without_spill(staging), time, framing, probe_size_),
                  draw(without_spill(backdrop), time, framing, probe_size_));
    }
    Bounds box = profile.box();
    if (box.empty() && !times.empty()) {
      break;
    }
    const bool is_cut_off = std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) > edge;
    const Camera camera = framing.camera();
    const vec2 half_plane = vec2(aspect, 1.0F) * std::tan(0.5F * camera.vertical_fov);
    for (const dvec3 point : points) {
      const vec3 seen =
          glm::inverse(camera.placement.rotation) * vec3(point - camera.placement.position);
      const vec2 place = vec2(seen) / std::max(-seen.z, camera.near_distance) / half_plane;
      box.include({glm::clamp(place, -2.0F, 2.0F), 0.0F});
    }
    const float fill = 0.5F * std::max(box.size().x, box.size().y);
    const float scale = std::clamp(fill / wanted_fill, is_cut_off ? 1.35F : 0.45F, 2.0F);
    const vec3 aside(vec2(box.centre()) * half_plane, 0.0F);
    framing.target += dvec3(camera.placement.rotation * aside) * framing.distance;
    framing.distance = std::max(framing.distance * scale, 2.0);
    if (std::abs(scale - 1.0F) < 0.08F) {
      break;
    }
  }
  return framing;
}

Framing Darkroom::frame(const Staging& staging, std::span<const SubjectCast> casts,
                        std::span<const dvec3> points) {
  const std::vector<Ticks> times = lively_moments(casts);
  Bounds places;
  for (const dvec3 point : points) {
    places.include(point);
  }
  for (const Ticks time : times) {
    subject_.scene().seek(time);
    for (const SubjectCast& cast : casts) {
      for (std::size_t layer = 0; layer < cast.effect->data().layers.size(); ++layer) {
        const auto pose = subject_.survey().pose_of(cast.number, layer);
        if (pose && !is_unseen(cast.effect->data().layers[layer])) {
          places.include(pose->place.position);
        }
      }
    }
  }
  Framing start;
  if (!places.empty()) {
    start = {places.centre(), 10.0 + glm::length(places.size())};
  }
  return frame(staging, subject_.bare(), times, points, start);
}

std::optional<Ticks> Darkroom::most_visible(const Staging& staging, std::span<const Ticks> times,
                                            const Framing& framing) {
  std::optional<Ticks> best;
  double most = 0.0;
  for (const Ticks time : times) {
    const Bitmap picture = draw(staging, time, framing, probe_size_);
    const Bitmap backdrop = draw(subject_.bare(), time, framing, probe_size_);
    const double change = mean_change(picture, backdrop);
    if (change > most && changed_share(picture, backdrop, visible_change) > 0.0) {
      most = change;
      best = time;
    }
  }
  return best;
}

}  // namespace cantrip
