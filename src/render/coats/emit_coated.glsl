// How a compute shader writes primitives that wear an effect material. Each takes one place in the
// list, and is lit, fogged and culled here.
//
// This adds to render/effects/emit.glsl. Define COATS_BINDING and LIGHTS_BINDING first.
#ifndef CANTRIP_RENDER_COATS_EMIT_COATED_GLSL
#define CANTRIP_RENDER_COATS_EMIT_COATED_GLSL

#include "render/coats/coated_rows.glsl"
#include "render/effects/emit.glsl"
#include "render/effects/gather_light.glsl"
#include "render/math.glsl"

/// What is the same all over one primitive.
struct CoatLook {
  uint coat;
  float frame;  ///< Added to the coat's own. It wraps, and a fraction blends toward the next.
  float seed;   ///< From 0 to 1.
  vec3 glow;    ///< Added to its colour once that is lit.
};

struct CoatCorner {
  vec3 position;
  vec3 normal;
  vec2 uv;
  vec4 color;  ///< Straight. Its alpha scales all that is drawn.
  float dissolve;
};

/// The same on both sides, if the coat is not lit.
TwoSidedLight light_on(CoatHead coat, vec3 position, float radius) {
  if (has(coat, coat_is_lit)) {
    return gather_light(position, radius, view.light_count);
  }
  return TwoSidedLight(vec3(0.0), vec3(1.0), vec3(1.0));
}

Coated coated_at(vec3 position, CoatLook look, bool is_triangle) {
  Coated it;
  it.coat = look.coat;
  it.is_triangle = is_triangle;
  it.frame = look.frame;
  it.seed = look.seed;
  it.clear = fog_transmittance(distance(position, view.eye));
  return it;
}

void store_coated(uint index, mat3 corners, float softness, Coated it) {
  const CoatedRows rows = pack_coated(it);
  outline_rows[4U * index] = floatBitsToUint(vec4(corners[0], softness));
  outline_rows[4U * index + 1U] = uvec4(floatBitsToUint(corners[1]), rows.words.x);
  outline_rows[4U * index + 2U] = uvec4(floatBitsToUint(corners[2]), rows.words.y);
  outline_rows[4U * index + 3U] = rows.uvs;
  surface_rows[3U * index] = rows.surface[0];
  surface_rows[3U * index + 1U] = rows.surface[1];
  surface_rows[3U * index + 2U] = rows.surface[2];
}

/// The top of the image is toward the sprite's `along`.
void emit_coated_sprite(uint index, Sprite sprite, CoatLook look, vec4 color, float dissolve) {
  const PlacedSprite placed = placed_sprite(sprite);
  const bool is_seen = color.a > 0.0 && dissolve < 1.0 && is_finite(dot(color, vec4(1.0)));
  if (!store_key(index, placed.is_in_view && is_seen, placed.origin.z)) {
    return;
  }
  const CoatHead coat = read_coat(look.coat);
  const float radius = max(length(sprite.across), length(sprite.along));
  const TwoSidedLight light = light_on(coat, sprite.centre, radius);
  const float opacity = color.a * placed.opacity;

  Coated it = coated_at(sprite.centre, look, false);
  it.uvs = vec2[3](vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(0.0));
  it.colors = vec4[3](vec4(color.rgb * light.near_side + look.glow, opacity),
                      vec4(color.rgb * light.far_side + look.glow, opacity), vec4(0.0));
  it.normals = vec3[3](direction_on(sprite, light.direction), vec3(0.0), vec3(0.0));
  it.dissolves = vec3(dissolve);
  store_coated(index, mat3(placed.origin, placed.u_corner, placed.v_corner),
               min(numbers_of(coat, row_last_mips).w, radius), it);
}

/// With x to the right of the picture, y up it, and z along the line to the eye.
vec3 normal_as_seen(vec3 normal, vec3 to_eye) {
  const vec3 right = unit_or_zero(cross(view.up, to_eye));
  return normal * mat3(right, cross(to_eye, right), to_eye);
}

bool is_in_view(mat3 corners) {
  const mat3 axes = transpose(corners);
  const vec3 half_width = 0.5 * primitive_list.picture_size.x * axes[2];
  const vec3 half_height = 0.5 * primitive_list.picture_size.y * axes[2];
  return any(greaterThan(axes[2], vec3(view.near_distance))) &&
         any(lessThan(axes[0], half_width)) && any(greaterThan(axes[0], -half_width)) &&
         any(lessThan(axes[1], half_height)) && any(greaterThan(axes[1], -half_height)) &&
         is_finite(dot(corners * vec3(1.0), vec3(1.0)));
}

/// Seen from both sides, and sorted and fogged as if it were at `centre`. Triangles that are given
/// the very same numbers for two corners meet along that edge with no gap and no overlap.
void emit_coated_triangle(uint index, CoatCorner corners[3], CoatLook look, vec3 centre) {
  const mat3 outline =
      mat3(outline_corner(corners[0].position), outline_corner(corners[1].position),
           outline_corner(corners[2].position));
  const vec4 sum = corners[0].color + corners[1].color + corners[2].color;
  const bool is_seen = sum.a > 0.0 && is_finite(dot(sum, vec4(1.0))) && is_in_view(outline);
  if (!store_key(index, is_seen, max(depth_of(centre), view.near_distance))) {
    return;
  }
  const CoatHead coat = read_coat(look.coat);
  const bool is_solid = has(coat, coat_is_solid);
  const vec3 mean_normal = corners[0].normal + corners[1].normal + corners[2].normal;
  const float side = is_solid && dot(mean_normal, view.eye - centre) < 0.0 ? -1.0 : 1.0;

  Coated it = coated_at(centre, look, true);
  for (int corner = 0; corner < 3; ++corner) {
    const CoatCorner own = corners[corner];
    const vec3 to_eye = unit_or_zero(view.eye - own.position);
    const TwoSidedLight light = light_on(coat, own.position, 0.0);
    const vec3 facing = is_solid ? side * own.normal : unit_or_zero(own.normal + to_eye);
    const float tone = 0.5 + 0.5 * dot(facing, light.direction);
    const vec3 arriving = mix(light.far_side, light.near_side, tone * tone);
    it.uvs[corner] = own.uv;
    it.colors[corner] = vec4(own.color.rgb * arriving + look.glow, own.color.a);
    it.normals[corner] = normal_as_seen(side * own.normal, to_eye);
    it.dissolves[corner] = own.dissolve;
  }
  store_coated(index, outline, numbers_of(coat, row_last_mips).w, it);
}

void emit_coated_triangle(uint index, CoatCorner corners[3], CoatLook look) {
  const vec3 sum = corners[0].position + corners[1].position + corners[2].position;
  emit_coated_triangle(index, corners, look, sum / 3.0);
}

/// The corner of a ribbon, `reach` away from its spine. Like a sprite, a thin ribbon is widened,
/// and dimmed to match.
CoatCorner reached(CoatCorner spine, vec3 reach) {
  const float depth = max(depth_of(spine.position), view.near_distance);
  const float least = least_sprite_pixels * depth / pixels_per_metre_at_unit_depth();
  const float wanted = length(reach);
  const float widening = wanted > 0.0 ? max(least / wanted, 1.0) : 1.0;
  precise const vec3 position = spine.position + reach * widening;
  spine.position = position;
  spine.color.a /= widening;
  return spine;
}

/// Writes places `index` and `index + 1`, which sort as one.
void emit_coated_quad(uint index, CoatCorner top_left, CoatCorner top_right, CoatCorner bottom_left,
                      CoatCorner bottom_right, CoatLook look, vec3 centre) {
  emit_coated_triangle(index, CoatCorner[3](top_left, top_right, bottom_left), look, centre);
  emit_coated_triangle(index + 1U, CoatCorner[3](bottom_right, bottom_left, top_right), look,
                       centre);
}

void emit_coated_quad(uint index, CoatCorner top_left, CoatCorner top_right, CoatCorner bottom_left,
                      CoatCorner bottom_right, CoatLook look) {
  const vec3 sum =
      top_left.position + top_right.position + bottom_left.position + bottom_right.position;
  emit_coated_quad(index, top_left, top_right, bottom_left, bottom_right, look, 0.25 * sum);
}

#endif
