// What only some emitters need. It is a record of its own, so that the rest do not pay for it.
#ifndef CANTRIP_LAYERS_PARTICLES_EXTRAS_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_EXTRAS_SHARED_H

#include "layers/particles/emitter.shared.h"

CANTRIP_SHARED_BEGIN

// The values of Attraction, ParticleFacing, ParticleOrientation and FramePlay.
const uint attraction_none = 0U;
const uint attraction_spring = 1U;
const uint attraction_arrive = 2U;
const uint facing_camera = 0U;
const uint facing_velocity = 1U;
const uint facing_axis = 2U;
const uint facing_flat = 3U;
const uint orientation_tumble = 0U;
const uint orientation_velocity = 1U;
const uint frames_once = 1U;
const uint frames_hold = 2U;
const uint frames_loop = 3U;
const uint frames_stretch = 4U;

/// The rarer ways to be born and to move.
struct ParticleGuide {
  vec3 goal;  ///< Now, in local space.
  uint attraction;
  float stiffness;
  float arrive_delay;
  float arrive_power;
  uint is_dated;        ///< 1 if births are uneven, so that a particle has its age from its source.
  uint first_seat;      ///< Among the list's SurfaceSeats.
  uint seat_count;      ///< 0 unless the figure is a surface.
  uint is_posed;        ///< 1 if each brood has that many seats of its own.
  float resting_share;  ///< At rest, its middle is this share of its size above the ground.
};

CANTRIP_SHARED_FUNCTION ParticleGuide unguided() {
  ParticleGuide guide;
  guide.goal = vec3(0.0F);
  guide.attraction = attraction_none;
  guide.stiffness = 1.0F;
  guide.arrive_delay = 0.0F;
  guide.arrive_power = 1.0F;
  guide.is_dated = 0U;
  guide.first_seat = 0U;
  guide.seat_count = 0U;
  guide.is_posed = 0U;
  guide.resting_share = resting_share;
  return guide;
}

/// How a particle wears the material.
struct ParticlePicture {
  uint coat;
  uint facing;
  vec2 shift;    ///< Of its middle from the particle, in its own half-widths and half-heights.
  float height;  ///< Over its width.
  uint play;
  float frame_count;
  float frames_per_second;
  float first_frames;  ///< It starts on any one of this many.
  float frame_blend;   ///< 1 if each frame fades into the next, or else 0.
  vec2 padding;
};

/// The frame that a particle shows, which may be past the last and then wraps. A fraction blends
/// toward the next. It is negative once frames that play once are over.
CANTRIP_SHARED_FUNCTION float frame_shown(ParticlePicture picture, Particle particle) {
  const float count = picture.frame_count;
  const float rate =
      picture.play == frames_stretch ? count / particle.life : picture.frames_per_second;
  const float gone = particle.age * rate;
  const float place = picture.play == frames_loop ? max(gone - count * floor(gone / count), 0.0F)
                                                  : min(gone, count - 1.0F);
  const float whole = floor(place);
  const float first = floor(picture.first_frames * four_rolls(particle.key, picture_rolls).x);
  const float frame = first + whole + picture.frame_blend * min(place - whole, 0.999F);
  return picture.play == frames_once && gone >= count ? -1.0F : frame;
}

/// What places a mesh. The picture's `coat` is then an index among the list's ParticleMeshLooks.
struct ParticleMesh {
  vec3 centre;
  float unit_size;  ///< 1 over its longest side.
  vec3 thinnest;    ///< That axis of its own, which points up when it has come to rest.
  uint orientation;
};

/// The ribbon behind each particle. Its ramps run from the head to the tail.
struct ParticleTrail {
  float seconds;
  uint pieces;  ///< One fewer than its points, or 0 if there is no trail.
  vec2 width;
  uint coat;
  uint is_tinted;
  vec2 padding;
  PackedCurve width_curve;
  PackedCurve erosion;
  PackedGradient gradient;
};

/// The age that a particle had at one point of its trail. Between the two ends, points lie on a
/// grid of age, so that none slides along the path. After a death the head stays, and the tail
/// runs into it. Points that are not needed fall together.
CANTRIP_SHARED_FUNCTION float age_on_trail(float seconds, uint pieces, Particle particle,
                                           uint point) {
  const float head = min(particle.age, particle.life);
  const float end = clamp(particle.age - seconds, 0.0F, head);
  const float gap = seconds / float(pieces - 1U);
  const float on_grid = (floor(head / gap) + 1.0F - float(point)) * gap;
  return point == pieces ? end : clamp(on_grid, end, head);
}

struct ParticleExtras {
  ParticleGuide guide;
  ParticlePicture picture;
  ParticleMesh mesh;
  ParticleTrail trail;
};

CANTRIP_SHARED_END

#endif
