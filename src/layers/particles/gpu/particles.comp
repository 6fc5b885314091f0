#version 460
// Evaluates particles of the built-in shapes, and writes each as a sprite.

#include "layers/particles/gpu/particle_records.glsl"
#include "render/effects/emit.glsl"
#include "render/effects/gather_light.glsl"

Sprite streak_of(Particle particle, Appearance appearance, float radius) {
  const float half_time = half_stretch_time(particle, appearance);
  Sprite sprite = stretched_sprite(particle.position, radius, particle.velocity * half_time);
  // It is slimmer than its size, except where that would only make it dimmer.
  const float pixels = radius * pixels_per_metre_at_unit_depth() / depth_of(particle.position);
  sprite.across *= clamp(least_sprite_pixels / pixels, streak_slimness, 1.0);
  return sprite;
}

Sprite sprite_of(Particle particle, Appearance appearance, float radius) {
  if (appearance.shape == shape_streak) {
    return streak_of(particle, appearance, radius);
  }
  if (appearance.shape == shape_flame) {
    const vec3 rising = flame_heading(particle, appearance) * radius;
    return stretched_sprite(particle.position + rising * (appearance.aspect * flame_lift), radius,
                            rising * (appearance.aspect - 1.0));
  }
  Sprite sprite = turned_sprite(particle.position, radius, angle_now(particle, appearance));
  sprite.across *= tumbled_width(particle, appearance);
  return sprite;
}

PrimitiveLook look_of(Particle particle, ParticleEmitter emitter, float t, float radius) {
  const Appearance appearance = emitter.appearance;
  const vec4 rolls = four_rolls(particle.key, look_rolls);
  const vec4 color = gradient_at(emitter.gradient, t);
  const float brightness = appearance.intensity * (1.0 - appearance.variation * rolls.x);
  const float flicker = flicker_of(particle, appearance, rolls);

  PrimitiveLook look = plain_look(appearance.shape, vec3(0.0), 0.0);
  if (appearance.lit != 0U) {
    const TwoSidedLight light = gather_light(particle.position, radius, view.light_count);
    const vec4 emissive = gradient_at(emitter.emissive, t);
    const vec3 glow = emissive.rgb * (emissive.a * appearance.emissive_intensity);
    look.color = (color.rgb * brightness * light.near_side + glow) * flicker;
    look.second_color = (color.rgb * brightness * light.far_side + glow) * flicker;
    look.light_direction = light.direction;
  } else {
    const vec3 edge = gradient_at(emitter.gradient, t + appearance.edge_lag).rgb;
    look.color = color.rgb * (brightness * flicker * appearance.core);
    look.second_color = edge * (brightness * flicker);
  }

  // The same smoke over more area is thinner.
  const float spread = swelling(appearance, t);
  const float opacity = color.a * fade_of(particle, appearance) / (spread * spread);

  // Fog dims all of the light, but adds its own colour only where the particle hides something.
  const float clear = fog_transmittance(distance(particle.position, view.eye));
  const vec3 fog = view.fog_color * ((1.0 - clear) * appearance.cover);
  look.color = (look.color * clear + fog) * opacity;
  look.second_color = (look.second_color * clear + fog) * opacity;
  look.alpha = opacity * appearance.cover;

  look.variant = particle.key >> 8U;
  look.erosion = curve_at(emitter.erosion, t);
  look.softness = min(appearance.softness, radius);
  look.turbulence = appearance.churn;
  look.phase = rolls.w + appearance.churn_speed * particle.age;
  return look;
}

void main() {
  const uint place = gl_GlobalInvocationID.x;
  if (place >= thread_count) {
    return;
  }
  const uint index = find_emitter(place);
  const ParticleEmitter emitter = emitters[index];
  const ParticleBirth birth = load_birth(index, place - emitter.first_thread);
  const Particle particle = particle_of(index, birth, birth.particle.age);

  const float t = saturate(particle.age / particle.life);
  const float radius =
      0.5 * particle.size * curve_at(emitter.size_curve, t) * swelling(emitter.appearance, t);
  if (particle.alive && radius > 0.0) {
    emit_sprite(first_place + place, sprite_of(particle, emitter.appearance, radius),
                look_of(particle, emitter, t, radius));
  } else {
    emit_nothing(first_place + place);
  }
}
