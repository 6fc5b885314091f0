// The effect material at one point of any surface. docs/materials.md gives the maths.
//
// Define POOL_BINDING, where PassContext::coats.pool is bound, and see coat_reader.glsl. It takes
// no derivatives, so it runs in any stage.
#ifndef CANTRIP_RENDER_COATS_COAT_GLSL
#define CANTRIP_RENDER_COATS_COAT_GLSL

#include "render/coats/coat_reader.glsl"
#include "render/math.glsl"

layout(binding = POOL_BINDING) uniform sampler2D texture_pool;

struct CoatPoint {
  vec2 uv;         ///< From the top left of the image, and from 0 to 1 over the whole surface.
  vec2 footprint;  ///< How much of u and of v a pixel spans.
  vec3 normal;     ///< With x to the right of the picture, y up it, and z toward the eye.
  float frame;
  float dissolve;
  float seed;
  float gap;  ///< Metres to the opaque surface behind it.
};

struct CoatShade {
  vec3 color;  ///< Premultiplied by the coverage. It is still to be tinted, and perhaps lit.
  float coverage;
  vec3 glow;  ///< Of the edge and the rim.
  vec2 bend;  ///< What is behind is seen from this many metres away, along the normal's x and y.
};

vec4 pool_tap(vec2 texel, float mip) {
  return textureLod(texture_pool, texel / vec2(textureSize(texture_pool, 0)), mip);
}

/// A shift that dies away at the sides of the unit square, so that no outline is cut off by them.
vec2 held_at_sides(vec2 shift, vec2 uv) {
  return shift * clamp(6.0 * min(uv, 1.0 - uv), 0.0, 1.0);
}

/// In polar coordinates u goes clockwise from the bottom, and v runs from the outside to the
/// middle.
CoatPoint gone_round(CoatPoint point) {
  const vec2 offset = 2.0 * point.uv - 1.0;
  const float radius = max(length(offset), 1e-4);
  const float step = point.footprint.x + point.footprint.y;
  point.uv = vec2(0.5 + atan(offset.x, -offset.y) / tau, 1.0 - radius);
  point.footprint = vec2(step / (tau * radius), step);
  return point;
}

/// Two numbers to warp by, from -1 to 1, and then the noise's own value.
vec3 noise_at(CoatHead coat, CoatPoint point, float last_mip) {
  const vec4 rectangle = numbers_of(coat, row_noise_rectangle);
  const vec4 map = numbers_of(coat, row_noise_map);
  const vec2 shuffle = has(coat, coat_shuffles_noise) ? point.seed * vec2(1.0, 37.0) : vec2(0.0);
  const vec2 place = fract(point.uv * map.xy + map.zw + shuffle);
  const float mip = mip_for(point.footprint * abs(map.xy) * rectangle.zw, last_mip);
  const vec4 texel = pool_tap(rectangle.xy + place * rectangle.zw, mip);
  return vec3(2.0 * texel.rg - 1.0, texel.a);
}

vec4 texture_at(CoatHead coat, CoatPoint point, vec2 warp, float last_mip) {
  const vec4 rectangle = numbers_of(coat, row_texture_rectangle);
  const vec4 map = numbers_of(coat, row_texture_map);
  const bvec2 repeats = bvec2(has(coat, coat_repeats_u), has(coat, coat_repeats_v));
  const vec2 tiled = point.uv * map.xy + map.zw;
  const vec2 place = mix(tiled + held_at_sides(warp, point.uv), fract(tiled + warp), repeats);
  const float mip = mip_for(point.footprint * abs(map.xy) * rectangle.zw, last_mip);

  // Only a lone frame's padding holds its other side.
  const bool is_lone = numbers_of(coat, row_texture_cells).w == 1.0;
  const vec2 inset = mix(inset_at(mip, rectangle.zw), vec2(0.0), is_lone ? repeats : bvec2(false));
  const vec2 texel = clamp(place * rectangle.zw, inset, rectangle.zw - inset);
  const FramePair frames = frames_at(coat, rectangle.xy, point.frame);
  const vec4 color = pool_tap(frames.corner + texel, mip);
  return frames.blend > 0.0 ? mix(color, pool_tap(frames.next_corner + texel, mip), frames.blend)
                            : color;
}

float mask_at(CoatHead coat, CoatPoint point, vec2 warp, float last_mip) {
  const vec4 rectangle = numbers_of(coat, row_mask_rectangle);
  const float mip = mip_for(point.footprint * rectangle.zw, last_mip);
  const vec2 inset = inset_at(mip, rectangle.zw);
  const vec2 texel = (point.uv + held_at_sides(warp, point.uv)) * rectangle.zw;
  return pool_tap(rectangle.xy + clamp(texel, inset, rectangle.zw - inset), mip).a;
}

/// About the grey that was painted, times the alpha.
float brightness_of(vec4 premultiplied) {
  const float light = dot(premultiplied.rgb, vec3(0.2126, 0.7152, 0.0722));
  const float alpha = max(max(premultiplied.a, light), 1e-6);
  return alpha * pow(light / alpha, 1.0 / 2.2);
}

vec4 mapped_color(CoatHead coat, float brightness) {
  const float place = saturate(brightness) * (float(color_map_pieces) - 1e-3);
  const uvec4 ends = coat_row(coat.color_map_row + uint(place));
  return mix(unpack_halves(ends.xy), unpack_halves(ends.zw), fract(place));
}

/// Adds the rim, of which there is `amount` here, and thins the rest by the fresnel.
void turn_to_eye(CoatHead coat, CoatPoint point, float amount, inout CoatShade shade) {
  const vec4 rim = numbers_of(coat, row_rim);
  const vec4 optics = numbers_of(coat, row_optics);
  const float turned = pow(saturate(1.0 - abs(point.normal.z)), rim.w);
  const float contact = saturate(1.0 - point.gap / max(optics.x, 1e-6));
  const float facing = pow(saturate(abs(point.normal.z)), 6.0 / rim.w);
  const float kept = mix(1.0, optics.y > 0.0 ? turned : facing, abs(optics.y));
  shade.color *= kept;
  shade.coverage *= kept;
  shade.glow += rim.rgb * (amount * max(turned, contact * contact * contact));
}

/// What the texture, the noise and the mask hold at a point.
struct CoatTaps {
  vec4 texel;
  float brightness;  ///< Of that.
  vec3 noise;
  float mask;
};

CoatTaps tap_coat(CoatHead coat, CoatPoint point) {
  const vec4 last_mips = numbers_of(coat, row_last_mips);
  const CoatPoint mapped = has(coat, coat_is_polar) ? gone_round(point) : point;
  const vec3 noise =
      has(coat, coat_has_noise) ? noise_at(coat, mapped, last_mips.y) : vec3(0.0, 0.0, 1.0);
  const vec2 warp = noise.xy * (0.5 * numbers_of(coat, row_amounts).y);
  const vec4 texel =
      has(coat, coat_has_texture) ? texture_at(coat, mapped, warp, last_mips.x) : vec4(1.0);
  const float mask = has(coat, coat_has_mask) ? mask_at(coat, point, warp, last_mips.z) : 1.0;
  return CoatTaps(texel, brightness_of(texel), noise, mask);
}

/// The premultiplied colour, before any of it dissolves.
vec4 paint_of(CoatHead coat, CoatTaps taps) {
  const float thinned = mix(1.0, taps.noise.z, numbers_of(coat, row_amounts).x) * taps.mask;
  if (!has(coat, coat_has_color_map)) {
    return taps.texel * thinned;
  }
  const vec4 stop = mapped_color(coat, taps.brightness * thinned);
  const float opacity = has(coat, coat_maps_opacity) ? 1.0 : taps.texel.a * taps.mask;
  return vec4(stop.rgb, 1.0) * stop.a * opacity;
}

struct Dissolved {
  float kept;
  float heat;  ///< From 1 where it is going, to 0 at the far side of the glowing edge.
};

/// What is lowest in `order` goes first. At a dissolve of 0 even that is whole and unlit, and at 1
/// the highest is gone.
Dissolved dissolved(CoatHead coat, float order, float own_dissolve) {
  const vec4 amounts = numbers_of(coat, row_amounts);
  const float width = numbers_of(coat, row_edge).w;
  const float margin = order - mix(-amounts.w - width, 1.0, mix(amounts.z, 1.0, own_dissolve));
  return Dissolved(saturate(margin / amounts.w),
                   saturate(1.0 - (margin - amounts.w) / max(width, 1e-6)));
}

CoatShade shade_coat(CoatHead coat, CoatPoint point) {
  const CoatTaps taps = tap_coat(coat, point);
  const float order = (has(coat, coat_has_noise) ? taps.noise.z : taps.brightness) * taps.mask;
  const Dissolved left = dissolved(coat, order, point.dissolve);
  const vec4 color = paint_of(coat, taps) * left.kept;

  // Black is nothing too, in a texture that was painted on black.
  const float body = min(taps.texel.a, 6.0 * taps.brightness) * taps.mask * left.kept;
  const float skin = has(coat, coat_is_solid) ? taps.mask * left.kept : body;
  const vec3 edge = numbers_of(coat, row_edge).rgb * (left.heat * left.heat * body);
  CoatShade shade = CoatShade(color.rgb, color.a, edge, vec2(0.0));
  if (has(coat, coat_has_rim)) {
    turn_to_eye(coat, point, skin, shade);
  }
  if (has(coat, coat_refracts)) {
    const vec2 ripple = taps.noise.xy * numbers_of(coat, row_amounts).x;
    shade.bend = (ripple - point.normal.xy) * (skin * numbers_of(coat, row_optics).z);
  }
  return shade;
}

#endif
