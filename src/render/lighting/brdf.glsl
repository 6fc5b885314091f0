// GGX specular with height-correlated Smith visibility over Lambert diffuse (docs/rendering.md).
// Light is scaled so that a white, matt surface shows the colour of a light that it faces.
#ifndef CANTRIP_RENDER_LIGHTING_BRDF_GLSL
#define CANTRIP_RENDER_LIGHTING_BRDF_GLSL

#include "render/gbuffer.glsl"
#include "render/noise.glsl"

/// What every light needs to know of a surface and the eye.
struct Shading {
  vec3 normal;
  vec3 to_eye;
  float facing;  ///< The cosine between the two.
  vec3 diffuse;
  vec3 specular;  ///< Reflectance at normal incidence.
  float polish;   ///< Scales all reflection. Soot, being both rough and black, traps it.
  float alpha;    ///< Roughness squared.
  vec3 fuzz;      ///< The light that fibres catch at a cloth's outline.
  vec3 through;   ///< What a thin leaf lets through, which is yellower than what it reflects.
};

Shading shading_of(Surface surface, vec3 to_eye) {
  const float facing = clamp(dot(surface.normal, to_eye), 0.05, 1.0);
  const float grazing = 1.0 - facing;
  const vec3 fuzz = surface.sheen * grazing * grazing * grazing * sqrt(surface.albedo);
  const float pores = smoothstep(0.7, 0.95, surface.roughness);
  const float polish = mix(1.0, saturate(dot(surface.albedo, vec3(10.0))), pores);
  return Shading(surface.normal, to_eye, facing, surface.albedo * (1.0 - surface.metallic),
                 mix(vec3(0.04), surface.albedo, surface.metallic), polish,
                 max(surface.roughness * surface.roughness, 0.004), fuzz, vec3(0.0));
}

/// The share of one light that reaches the eye. `spread` is the light's angular radius, which
/// widens the highlight as roughness would.
vec3 reflected(Shading shading, vec3 to_light, float spread) {
  const float signed_cosine = dot(shading.normal, to_light);
  const float cosine = saturate(signed_cosine);
  const vec3 halfway = normalize(to_light + shading.to_eye + 1e-6);
  const float alignment = saturate(dot(shading.normal, halfway));

  const float alpha = min(shading.alpha + 0.5 * spread, 1.0);
  const float peak = alignment * alignment * (alpha * alpha - 1.0) + 1.0;
  const float distribution = alpha * alpha / (peak * peak);
  const float visibility =
      0.5 / mix(2.0 * cosine * shading.facing + 1e-5, cosine + shading.facing, alpha);
  const float away = 1.0 - saturate(dot(to_light, halfway));
  const float grazing = away * away * away * away * away;
  const vec3 fresnel =
      mix(shading.specular, max(vec3(1.0 - shading.alpha), shading.specular), grazing);

  return (shading.diffuse + fresnel * distribution * visibility * shading.polish) * cosine +
         shading.fuzz * saturate(signed_cosine * 0.7 + 0.3);
}

/// The same with no highlight, for far less arithmetic. A metal is treated as matt in its colour.
vec3 scattered(Shading shading, vec3 to_light) {
  return (max(shading.diffuse, shading.specular * shading.polish) + shading.fuzz) *
         saturate(dot(shading.normal, to_light));
}

/// The share of one light that comes through a thin leaf. Much of it keeps going the same way.
vec3 transmitted(Shading shading, vec3 to_light) {
  const float behind = 0.5 - 0.5 * dot(shading.normal, to_light);
  const float onward = saturate(-dot(shading.to_eye, to_light));
  return shading.through * (0.75 * behind + 1.1 * onward * onward * onward * onward);
}

/// The share of a prefiltered sky that is mirrored: Karis's fit to the split-sum integral
/// ("Physically Based Shading on Mobile", 2014).
vec3 sky_reflectance(Shading shading, float roughness) {
  const vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
  const float edge = min(fit.x * fit.x, exp2(-9.28 * shading.facing)) * fit.x + fit.y;
  return max(shading.specular * (fit.z - 1.04 * edge) + fit.w + 1.04 * edge, 0.0) * shading.polish;
}

#endif
