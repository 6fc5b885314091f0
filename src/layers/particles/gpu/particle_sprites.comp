#version 460
// Evaluates particles that wear the material, and writes each as a sprite or as a card in space.

#include "layers/particles/gpu/particle_records.glsl"
#include "render/coats/emit_coated.glsl"

/// Cards stand on the emitter's axis or lie across it, and take two places each.
layout(constant_id = 2) const bool are_cards = false;

/// A piece of the material, ready to be placed.
struct Worn {
  vec2 half_size;
  vec4 color;
  float dissolve;
  CoatLook look;
};

Sprite sprite_of(Particle particle, Appearance appearance, ParticlePicture picture,
                 vec2 half_size) {
  Sprite sprite = turned_sprite(particle.position, 1.0, angle_now(particle, appearance));
  if (picture.facing == facing_velocity) {
    const float half_time = half_stretch_time(particle, appearance);
    const vec2 seen = stretched_sprite(particle.position, 1.0, particle.velocity).along;
    const vec2 up = normalize(seen);
    sprite.across = vec2(up.y, -up.x);
    sprite.along = up;
    half_size.y += half_time * (length(seen) - 1.0);
  }
  sprite.across *= half_size.x;
  sprite.along *= half_size.y;
  const vec2 shift = sprite.across * picture.shift.x + sprite.along * picture.shift.y;
  sprite.centre += view.right * shift.x + view.up * shift.y;
  return sprite;
}

/// Toward the right of a card's picture, and toward its top.
mat2x3 card_axes(Particle particle, EmitterSource source, Appearance appearance, uint facing) {
  if (facing == facing_axis) {
    return mat2x3(unit_or_zero(cross(particle.position - view.eye, source.axis)), source.axis);
  }
  return mat2x3(cross(source.forward, source.axis), source.forward) *
         rotation_by(angle_now(particle, appearance));
}

/// `place` is from -1 to 1 along the axes. Its normals are a dome's.
CoatCorner card_corner(vec3 centre, mat2x3 axes, Worn worn, vec2 place) {
  const CoatCorner spine = CoatCorner(centre + axes[1] * (worn.half_size.y * place.y), axes * place,
                                      0.5 + vec2(0.5, -0.5) * place, worn.color, worn.dissolve);
  return reached(spine, axes[0] * (worn.half_size.x * place.x));
}

void emit_card(uint place, vec3 centre, mat2x3 axes, Worn worn) {
  emit_coated_quad(place, card_corner(centre, axes, worn, vec2(-1.0, 1.0)),
                   card_corner(centre, axes, worn, vec2(1.0, 1.0)),
                   card_corner(centre, axes, worn, vec2(-1.0, -1.0)),
                   card_corner(centre, axes, worn, vec2(1.0, -1.0)), worn.look);
}

void main() {
  const uint thread = gl_GlobalInvocationID.x;
  if (thread >= thread_count) {
    return;
  }
  const uint index = find_emitter(thread);
  const ParticleEmitter emitter = emitters[index];
  const ParticlePicture picture = extras[index].picture;
  const ParticleBirth birth = load_birth(index, thread - emitter.first_thread);
  const Particle particle = particle_of(index, birth, birth.particle.age);

  const float t = saturate(particle.age / particle.life);
  const float radius = 0.5 * particle.size * curve_at(emitter.size_curve, t);
  const float frame = frame_shown(picture, particle);
  const ParticleTint tint = tint_of(particle, emitter, gradient_at(emitter.gradient, t), t);
  const bool shows = particle.alive && radius > 0.0 && frame >= 0.0;
  const float seed = four_rolls(particle.key, picture_rolls).y;
  const Worn worn =
      Worn(radius * vec2(1.0, picture.height), shows ? tint.color : vec4(0.0),
           curve_at(emitter.erosion, t), CoatLook(picture.coat, frame, seed, tint.glow));

  if (are_cards) {
    const mat2x3 axes = card_axes(particle, birth.source, emitter.appearance, picture.facing);
    emit_card(first_place + thread * primitives_per_panel,
              particle.position + axes * (worn.half_size * picture.shift), axes, worn);
  } else {
    emit_coated_sprite(first_place + thread,
                       sprite_of(particle, emitter.appearance, picture, worn.half_size), worn.look,
                       worn.color, worn.dissolve);
  }
}
