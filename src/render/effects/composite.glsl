#ifndef CANTRIP_RENDER_EFFECTS_COMPOSITE_GLSL
#define CANTRIP_RENDER_EFFECTS_COMPOSITE_GLSL

const float largest_half = 65504.0;

/// The effects' light over a pixel of the scene, of which `transmittance` comes through.
vec4 composite(vec3 light, float transmittance, vec4 scene) {
  return vec4(min(light + transmittance * scene.rgb, largest_half),
              mix(1.0, scene.a, transmittance));
}

#endif
