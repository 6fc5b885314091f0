// Packs one particle at a time, by the code that the kernels run. It is the vector path's oracle,
// and does what that leaves out.
#include "draw/falloff.shared.h"
#include "layers/particles/mesh_pose.shared.h"
#include "layers/particles/packing.hpp"

namespace cantrip {
namespace {

/// The mean of the two sides that render/effects/gather_light.glsl gives.
vec3 mean_light_on(const ParticleLighting& lighting, vec3 position, float radius) {
  vec3 total = lighting.sun;
  for (const PointLight& light : lighting.lights) {
    const vec3 offset = light.position - position;
    const float distance_squared = dot(offset, offset) + radius * radius + 1e-6F;
    total += light.intensity * light_falloff(light, distance_squared);
  }
  return lighting.ambient + total * (0.5F + 0.5F * translucency);
}

vec4 packed_color(const PackingJob& job, const ParticleTint& tint, vec3 position, float radius) {
  const ParticleBatch& batch = job.dress.batch;
  vec3 color(tint.color);
  if (batch.is_lit && batch.form != ParticleForm::mesh) {
    color = color * mean_light_on(job.lighting, position, radius) + tint.glow;
  }
  return vec4(color, job.dress.cover) * tint.color.a;
}

float frame_in_sheet(const Dress& dress, float own_frame) {
  const float frame = dress.frame + own_frame;
  return frame - dress.frame_count * floor(frame / dress.frame_count);
}

float erosion_under(const Dress& dress, float own_erosion) {
  return mix(dress.dissolve, 1.0F, own_erosion);
}

void set_rotation(const mat3& rotation, PackedParticle& record) {
  const quat turn = glm::quat_cast(rotation);
  const vec3 hinge(turn.x, turn.y, turn.z);
  const float half_sine = length(hinge);
  record.axis = half_sine > 1e-9F ? hinge / half_sine : up_axis;
  record.angle = 2.0F * std::atan2(half_sine, turn.w);
}

/// As gpu/particles.comp.
PackedParticle packed_shape(const PackingJob& job, const Particle& particle, float t) {
  const ParticleEmitter& emitter = job.listed.emitter;
  const Appearance& appearance = emitter.appearance;
  const float spread = swelling(appearance, t);
  const float size = max(particle.size * curve_at(emitter.size_curve, t) * spread, 0.0F);

  vec4 color = gradient_at(emitter.gradient, t);
  if (appearance.lit == 0U) {
    const vec3 edge(gradient_at(emitter.gradient, t + appearance.edge_lag));
    color = vec4(mix(edge, vec3(color) * appearance.core, core_share), color.a);
  }
  color.a /= spread * spread;

  PackedParticle record{.position = particle.position,
                        .width = size,
                        .color = packed_color(job, tint_of(particle, emitter, color, t),
                                              particle.position, 0.5F * size),
                        .axis = particle.velocity,
                        .height = size,
                        .frame = static_cast<float>((particle.key >> 8U) % shape_variants),
                        .erosion = curve_at(emitter.erosion, t)};
  if (appearance.shape == shape_streak) {
    record.width *= streak_slimness;
    record.stretch = 2.0F * half_stretch_time(particle, appearance);
  } else if (appearance.shape == shape_flame) {
    record.axis = flame_heading(particle, appearance);
    record.position += record.axis * (0.5F * size * appearance.aspect * flame_lift);
    record.stretch = size * (appearance.aspect - 1.0F);
  } else {
    record.width *= tumbled_width(particle, appearance);
    record.angle = angle_now(particle, appearance);
  }
  return record;
}

/// As gpu/particle_sprites.comp.
void place_sprite(const PackingJob& job, const ParticleBirth& birth, const Particle& particle,
                  PackedParticle& record) {
  const Appearance& appearance = job.listed.emitter.appearance;
  const EmitterSource& source = birth.source;
  record.height = record.width * job.listed.extras.picture.height;
  switch (job.dress.batch.form) {
    case ParticleForm::stretched:
      record.stretch = 2.0F * half_stretch_time(particle, appearance);
      break;
    case ParticleForm::upright:
      record.axis = source.axis;
      break;
    case ParticleForm::card: {
      const vec3 right = normalize(cross(source.forward, source.axis));
      const vec3 top = normalize(source.forward);
      const mat3 spin = turn_about(vec3(0.0F, 0.0F, 1.0F), angle_now(particle, appearance));
      set_rotation(mat3(right, top, cross(right, top)) * spin, record);
      break;
    }
    default:
      record.angle = angle_now(particle, appearance);
  }
}

/// As gpu/particle_meshes.comp.
void place_mesh(const ListedEmitter& listed, const ParticleBirth& birth, const Particle& particle,
                float growth, PackedParticle& record) {
  const ParticleEmitter& emitter = listed.emitter;
  const ParticleMesh& mesh = listed.extras.mesh;
  const Particle other =
      emitter.forces.bounces != 0U ? listed.at(birth, telling_age(particle, mesh)) : particle;
  const mat3 rotation = mesh_rotation(particle, other, birth, emitter, mesh);
  record.width *= mesh.unit_size;
  record.height = record.width;
  record.position =
      mesh_centre(particle, birth, emitter.forces, growth) - rotation * mesh.centre * record.width;
  set_rotation(rotation, record);
}

PackedParticle packed_coated(const PackingJob& job, const ParticleBirth& birth,
                             const Particle& particle, float t) {
  const ParticleEmitter& emitter = job.listed.emitter;
  const float growth = curve_at(emitter.size_curve, t);
  const float frame = frame_shown(job.listed.extras.picture, particle);
  PackedParticle record{.position = particle.position,
                        .width = max(particle.size * growth, 0.0F),
                        .axis = particle.velocity,
                        .frame = frame_in_sheet(job.dress, max(frame, 0.0F)),
                        .erosion = erosion_under(job.dress, curve_at(emitter.erosion, t))};
  if (job.dress.batch.form == ParticleForm::mesh) {
    place_mesh(job.listed, birth, particle, growth, record);
  } else {
    place_sprite(job, birth, particle, record);
  }
  if (frame >= 0.0F) {
    const ParticleTint tint = tint_of(particle, emitter, gradient_at(emitter.gradient, t), t);
    record.color =
        packed_color(job, tint, particle.position, 0.5F * max(record.width, record.height));
  }
  return record;
}

/// As gpu/particle_trails.comp.
PackedParticle packed_trail_point(const PackingJob& job, const ParticleBirth& birth, float age) {
  const ParticleEmitter& emitter = job.listed.emitter;
  const ParticleTrail& trail = job.listed.extras.trail;
  const Particle particle = job.listed.at(birth, age);
  const float t = saturate(age / particle.life);
  const float share = saturate((birth.particle.age - age) / trail.seconds);

  const vec4 inherited = trail.is_tinted != 0U ? gradient_at(emitter.gradient, t) : vec4(1.0F);
  const ParticleTint tint =
      tint_of(particle, emitter, inherited * gradient_at(trail.gradient, share), t);
  const float width = mix(trail.width.x, trail.width.y, size_roll(birth.source, particle.key)) *
                      curve_at(trail.width_curve, share);
  return {.position = particle.position,
          .width = max(width, 0.0F),
          .color = packed_color(job, tint, particle.position, 0.0F),
          .axis = particle.velocity,
          .height = share,
          .frame = frame_in_sheet(job.dress, 0.0F),
          .erosion = erosion_under(job.dress, curve_at(trail.erosion, share))};
}

std::size_t pack_living(const PackingJob& job, PackedParticle* out) {
  std::size_t count = 0;
  job.listed.visit_births([&](const ParticleBirth& birth) {
    if (birth.particle.alive) {
      const Particle particle = job.listed.at(birth, birth.particle.age);
      const float t = saturate(particle.age / particle.life);
      out[count++] = job.dress.is_coated ? packed_coated(job, birth, particle, t)
                                         : packed_shape(job, particle, t);
    }
  });
  return count;
}

std::size_t pack_trails(const PackingJob& job, PackedParticle* out) {
  const ParticleTrail& trail = job.listed.extras.trail;
  std::size_t count = 0;
  job.listed.visit_births([&](const ParticleBirth& birth) {
    if (!job.listed.shows_trail(birth.particle)) {
      return;
    }
    for (uint point = 0; point <= trail.pieces; ++point) {
      const float age = age_on_trail(trail.seconds, trail.pieces, birth.particle, point);
      out[count++] = packed_trail_point(job, birth, age);
    }
  });
  return count;
}

}  // namespace

std::size_t pack_scalar(const PackingJob& job, PackedParticle* out) {
  return job.dress.batch.form == ParticleForm::ribbon ? pack_trails(job, out)
                                                      : pack_living(job, out);
}

}  // namespace cantrip
