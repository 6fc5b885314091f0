#include "assets/figure/clips.hpp"

#include "assets/figure/drape.hpp"
#include "assets/figure/motions.hpp"

namespace cantrip::figure {
namespace {

/// Keys a second. A cast's strike lasts little more than a tenth of a second.
constexpr float cast_key_rate = 60.0F;
constexpr float loop_key_rate = 30.0F;

Performance perform(const Motion& motion) {
  const float steps = std::round(motion.duration * (motion.loops ? loop_key_rate : cast_key_rate));
  Performance performance{motion.duration, motion.duration / steps, motion.loops};
  const int frames = static_cast<int>(steps) + (motion.loops ? 0 : 1);
  for (int frame = 0; frame < frames; ++frame) {
    const Stance stance = motion.stance_at(static_cast<float>(frame) * performance.frame_time);
    performance.postures.push_back(solve(stance));
    performance.winds.push_back(stance.wind);
  }
  return performance;
}

Track rotation_track(const Performance& performance, int bone, const std::vector<float>& times) {
  const int parent = skeleton().joints[bone].parent;
  Track track{.node = bone, .channel = Channel::rotation, .times = times};
  quat previous = no_rotation;
  for (const Posture& posture : performance.postures) {
    quat local = glm::normalize(glm::inverse(posture.rotations[parent]) * posture.rotations[bone]);
    if (glm::dot(local, previous) < 0.0F) {
      local = -local;
    }
    track.values.insert(track.values.end(), {local.x, local.y, local.z, local.w});
    previous = local;
  }
  return track;
}

Track hips_track(const Performance& performance, const std::vector<float>& times) {
  Track track{.node = bone::hips, .channel = Channel::translation, .times = times};
  for (const Posture& posture : performance.postures) {
    const vec3 hips = posture.positions[bone::hips];
    track.values.insert(track.values.end(), {hips.x, hips.y, hips.z});
  }
  return track;
}

Clip bake_motion(const Motion& motion) {
  Performance performance = perform(motion);
  drape(performance);
  if (performance.loops) {
    performance.postures.push_back(performance.postures.front());
  }

  std::vector<float> times(performance.postures.size());
  for (std::size_t frame = 0; frame < times.size(); ++frame) {
    times[frame] = static_cast<float>(frame) * performance.frame_time;
  }
  times.back() = motion.duration;

  Clip clip{motion.name, motion.duration, {hips_track(performance, times)}};
  clip.markers = motion.markers;
  for (int bone = bone::hips; bone < skeleton().size(); ++bone) {
    clip.tracks.push_back(rotation_track(performance, bone, times));
  }
  return clip;
}

}  // namespace

std::vector<Clip> make_clips() {
  return {bake_motion(idle_motion()),  bake_motion(walk_motion()),  bake_motion(thrust_motion()),
          bake_motion(raise_motion()), bake_motion(sweep_motion()), bake_motion(ride_motion())};
}

}  // namespace cantrip::figure
