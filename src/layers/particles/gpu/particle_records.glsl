// Reads the records of emitter.shared.h and extras.shared.h, for each of the particle kernels. They
// come through uniform buffers and texel buffers, which a software device reads many times faster
// than storage buffers.
#ifndef CANTRIP_LAYERS_PARTICLES_GPU_PARTICLE_RECORDS_GLSL
#define CANTRIP_LAYERS_PARTICLES_GPU_PARTICLE_RECORDS_GLSL

#define LIGHTS_BINDING 8
#define RELIEF_BINDING 9
#define COATS_BINDING 12
#define CHART_BINDING 13
#include "draw/ground_chart.shared.h"
#include "render/math.glsl"
#include "render/relief/relief.glsl"

layout(local_size_x = 64) in;

layout(push_constant) uniform Dispatch {
  GroundChart chart;
  uint first_place;
  uint thread_count;
  uint emitter_count;
};

#include "render/relief/ground_chart.glsl"

#include "layers/particles/course.shared.h"
#include "layers/particles/look.shared.h"

layout(constant_id = 0) const uint ground_form = ground_plain;
/// Without extras, all that reads them is compiled away.
layout(constant_id = 1) const bool has_extras = false;

layout(binding = 5) uniform EmitterBlock {
  ParticleEmitter emitters[emitters_per_dispatch];
};
layout(binding = 6) uniform usamplerBuffer brood_rows;
layout(binding = 7) uniform samplerBuffer source_rows;
layout(binding = 10) uniform ExtrasBlock {
  ParticleExtras extras[emitters_per_dispatch];
};
layout(binding = 11) uniform samplerBuffer seat_rows;

const int rows_per_brood = 3;
const int rows_per_source = 9;

/// The last emitter that starts at or before a thread.
uint find_emitter(uint thread) {
  uint count = emitter_count;
  uint found = 0U;
  while (count > 1U) {
    const uint skip = count / 2U;
    found += emitters[found + skip].first_thread <= thread ? skip : 0U;
    count -= skip;
  }
  return found;
}

/// The last brood that starts at or before a slot.
uint find_brood(uint slot, uint first, uint count) {
  uint found = first;
  while (count > 1U) {
    const uint skip = count / 2U;
    found += texelFetch(brood_rows, int(found + skip) * rows_per_brood).x <= slot ? skip : 0U;
    count -= skip;
  }
  return found;
}

Brood load_brood(uint index) {
  const int row = int(index) * rows_per_brood;
  const uvec4 slots = texelFetch(brood_rows, row);
  const uvec4 lives = texelFetch(brood_rows, row + 1);
  const uvec4 sources = texelFetch(brood_rows, row + 2);
  const Cohort cohort = Cohort(slots.x, slots.y, slots.z, slots.w, lives.x, lives.y,
                               uintBitsToFloat(lives.z), uintBitsToFloat(lives.w));
  return Brood(cohort, sources.x, sources.y, uintBitsToFloat(sources.z),
               uintBitsToFloat(sources.w));
}

EmitterSource load_source(uint index) {
  const int row = int(index) * rows_per_source;
  const vec4 origin = texelFetch(source_rows, row);
  const vec4 axis = texelFetch(source_rows, row + 1);
  const vec4 forward = texelFetch(source_rows, row + 2);
  const vec4 direction = texelFetch(source_rows, row + 3);
  const vec4 ground = texelFetch(source_rows, row + 4);
  const vec4 speeds = texelFetch(source_rows, row + 5);
  const vec4 sizes = texelFetch(source_rows, row + 6);
  const vec4 circling = texelFetch(source_rows, row + 7);
  const vec4 moving = has_extras ? texelFetch(source_rows, row + 8) : vec4(0.0);
  return EmitterSource(origin.xyz, origin.w, axis.xyz, axis.w, forward.xyz, forward.w,
                       direction.xyz, direction.w, ground.xyz, ground.w, speeds.xy, speeds.zw,
                       sizes.xy, sizes.z, sizes.w, circling.xy, circling.zw, moving.xyz, moving.w);
}

ParticleGuide guide_of(uint emitter) {
  if (!has_extras) {
    return unguided();
  }
  return extras[emitter].guide;
}

ParticleBirth load_birth(uint index, uint slot) {
  const ParticleEmitter emitter = emitters[index];
  const ParticleGuide guide = guide_of(index);
  const uint brood_index = find_brood(slot, emitter.first_brood, emitter.brood_count);
  const Brood brood = load_brood(brood_index);
  const EmitterSource source =
      source_in(slot, brood, load_source(brood.from_source), load_source(brood.to_source));

  SurfaceSeat surface = SurfaceSeat(vec3(0.0), 0.0, vec3(0.0), 0.0);
  if (guide.seat_count > 0U) {
    const int row = 2 * int(seat_index(emitter, guide, slot, brood_index - emitter.first_brood));
    surface.position = texelFetch(seat_rows, row).xyz;
    surface.normal = texelFetch(seat_rows, row + 1).xyz;
  }
  return birth_in(emitter, guide, slot, brood.cohort, source, surface);
}

/// At any age up to its present one.
Particle particle_of(uint emitter, ParticleBirth birth, float age) {
  const vec3 origin = ground_form == ground_relief ? relief.origin : chart.origin;
  const Terrain terrain = Terrain(birth.source.origin - origin, birth.source.clearance);
  return particle_at(birth, emitters[emitter].forces, guide_of(emitter), terrain, ground_form, age);
}

#endif
