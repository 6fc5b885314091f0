#version 460
// Traces orbs: mirror spheres that glow at the rim, under the skin and across it.

#include "layers/orb/gpu/orb_skin.glsl"
#include "render/veils/veil.glsl"

layout(binding = 7) uniform Orbs {
  OrbDraw orbs[orbs_per_dispatch];
};

/// A ray at its nearest to an orb's centre, in radii.
struct Approach {
  vec3 direction;
  vec3 nearest;  ///< From the centre.
  float miss;    ///< The length of that.
};

Approach approach_of(OrbDraw orb, vec3 ray) {
  const vec3 direction = normalize(ray);
  const vec3 eye = (view.eye - orb.centre) / orb.radius;
  const vec3 nearest = eye - direction * dot(eye, direction);
  return Approach(direction, nearest, length(nearest));
}

/// Where the ray enters the unit sphere. One that misses gets the nearest point of the outline.
vec3 entry_of(Approach approach) {
  const float half_chord = sqrt(max(1.0 - approach.miss * approach.miss, 0.0));
  return normalize(approach.nearest - approach.direction * half_chord);
}

/// The floor is taken to be level, and its light is read from the picture. Where the picture does
/// not show it, it is plain stone.
vec3 mirrored_floor(OrbDraw orb, vec3 position, vec3 direction) {
  const float stone_albedo = 0.06;
  const float range = max(position.y - orb.ground, 0.0) / max(-direction.y, 1e-3);
  const vec3 spot = position + direction * range;
  const float depth = depth_of(spot);
  const vec2 uv = clamp(uv_of(spot), 0.0, 0.9999);
  const float shown_depth = imageLoad(scene_depths, ivec2(uv * imageSize(scene_depths))).x;
  const vec2 inside = smoothstep(0.0, 0.08, min(uv, 1.0 - uv));
  const float shown = inside.x * inside.y * smoothstep(0.8, 0.95, shown_depth / max(depth, 1e-3));
  const vec3 plain = stone_albedo * (ambient_light(vec3(0.0, 1.0, 0.0)) +
                                     view.sun_light * max(view.sun_direction.y, 0.0));
  const vec4 scene =
      depth > view.near_distance ? shown * textureLod(scene_colors, uv, 0.0) : vec4(0.0);
  const vec3 seen = scene.rgb + (1.0 - scene.a) * plain;
  return mix(view.fog_color, seen, fog_transmittance(range));
}

/// The mirror shrinks the floor's fine lines, so it is sampled several times in a pixel.
vec3 mirrored_world(OrbDraw orb, vec3 normal, mat2x3 steps, vec3 direction) {
  const int taps = 2 << detail;
  // The sky dims toward the horizon, as the fog would dim it.
  const vec3 upward = reflect(direction, normal);
  const vec3 sky = orb.sky * sky_toward(sky_map, upward, orb.roughness) * saturate(upward.y);
  vec3 sum = vec3(0.0);
  vec2 spoke = vec2(0.8, 0.0);
  for (int tap = 0; tap < taps; ++tap) {
    const vec3 point = normalize(normal + steps * spoke * sqrt((float(tap) + 0.5) / float(taps)));
    const vec3 mirrored = reflect(direction, point);
    sum += mix(mirrored_floor(orb, orb.centre + point * orb.radius, mirrored), sky,
               smoothstep(-0.02, 0.1, mirrored.y));
    spoke = golden_turn * spoke;
  }
  return sum / float(taps);
}

/// A source of this angular radius, as the mirror shows it. Blur spreads it and keeps its energy.
float glint_of(vec3 mirrored, vec3 to_light, float size, float blur) {
  const float spread = size * size + blur * blur;
  const vec3 miss = mirrored - to_light;
  const float off = dot(miss, miss) / spread;
  return exp(-off * off) / spread;
}

vec3 mirrored_lights(OrbDraw orb, vec3 normal, vec3 direction, float pixel) {
  const float gain = 0.05;
  const vec3 mirrored = reflect(direction, normal);
  const float blur = 0.6 * orb.roughness + 3.0 * pixel;
  vec3 sum = view.sun_light * glint_of(mirrored, view.sun_direction, view.sun_tan_radius, blur);
  for (int index = 0; index < int(view.light_count); ++index) {
    const PointLight light = fetch_light(light_rows, index);
    const vec3 offset = light.position - (orb.centre + normal * orb.radius);
    const float range = length(offset) + 1e-4;
    const float outside = smoothstep(1.0, 1.5, distance(light.position, orb.centre) / orb.radius);
    sum += outside * light.intensity * light_falloff(light, range * range) *
           glint_of(mirrored, offset / range, 0.3 * light.source_radius / range, blur);
  }
  return gain * orb.glint * sum;
}

mat3 skin_from_local(OrbDraw orb) {
  const vec2 turn = vec2(cos(orb.spin_angle), sin(orb.spin_angle));
  const mat3 local_from_orb = mat3(orb.meridian, orb.pole, cross(orb.meridian, orb.pole));
  return mat3(turn.x, 0.0, -turn.y, 0.0, 1.0, 0.0, turn.y, 0.0, turn.x) * transpose(local_from_orb);
}

/// The light of the orb's surface, for a ray that meets it. `pixel` is a pixel's width in radii.
vec3 shade_orb(OrbDraw orb, Approach approach, float pixel) {
  const vec3 normal = entry_of(approach);
  const vec3 direction = approach.direction;
  const float facing = saturate(-dot(normal, direction));
  const vec3 slide = direction / max(facing, sqrt(pixel));
  const mat2x3 steps = pixel * mat2x3(view.right + slide * dot(normal, view.right),
                                      view.up + slide * dot(normal, view.up));
  const mat3 turn = skin_from_local(orb);

  vec3 glow = orb_net(orb, turn * normal, turn * steps) +
              orb_charge(orb, turn * normal, turn * direction) * (1.0 - 0.7 * facing);
  vec3 polish = normal;
  if (orb.hex_count > 0.0) {
    const Hexagon panel = orb_panel(turn * normal, orb.hex_count);
    const float blur = orb.hex_count * pixel / max(facing, 0.2);
    glow += orb.hex_color * saturate((0.02 - panel.edge) / blur + 0.5) * (1.0 - 0.7 * facing);
    polish = normalize(normal + (cell_rolls(panel.id).xyz - 0.5) * turn * 0.4 * orb.hex_relief);
  }

  // The rim is widened to a pixel, so that its brightest part does not alias.
  const float grazing = 1.0 - sqrt(min(facing * facing + pixel, 1.0));
  const float swell = 0.45 + 1.1 * value_noise(2.0 * normal + 2.0 * orb_flow(orb));
  glow += orb.rim_color * swell * pow(grazing, orb.rim_power);

  const vec3 fresnel = mix(orb.mirror_color, vec3(1.0), pow(grazing, 5.0));
  const vec3 mirrored = mirrored_world(orb, polish, steps, direction) +
                        mirrored_lights(orb, polish, direction, pixel);
  const vec3 lit =
      ambient_light(normal) + view.sun_light * saturate(dot(normal, view.sun_direction));
  return glow + fresnel * mirrored * mix(0.4, 1.0, orb.opacity) +
         orb.shell_color * lit * orb.opacity;
}

/// Streamers of lit air, which start at the outline.
vec3 halo_of(OrbDraw orb, Approach approach) {
  const vec3 outward = approach.nearest / max(approach.miss, 1e-6);
  const float out_share = saturate((approach.miss - 1.0) / orb.halo_width);
  const vec3 flow = 4.0 * orb_flow(orb);
  const float streamers = 0.6 * value_noise(3.0 * outward + flow) +
                          0.4 * value_noise(outward * (11.0 + out_share) - flow);
  return orb.halo_color * pow(1.0 - out_share + 1e-6, mix(8.0, 2.0, streamers)) * (0.3 + streamers);
}

/// The share of the sky that a sphere hides from level ground (Quilez, "Sphere ambient occlusion").
float occlusion_of(OrbDraw orb, vec3 position) {
  const vec3 offset = (orb.centre - position) / orb.radius;
  const float range = max(length(offset), 1.0);
  const float near = 1.0 - smoothstep(0.25, 1.0, length(offset.xz) / orb_occlusion_reach);
  const float ground = orb.ground + dot(orb.incline, position.xz - orb.centre.xz);
  const float on_ground = 1.0 - smoothstep(0.1, 0.5, abs(position.y - ground) / orb.radius);
  return orb.shadow * near * on_ground *
         saturate(2.0 * (offset.y - dot(orb.incline, offset.xz)) / (range * range * range));
}

void draw_orb(VeilPixel pixel, OrbDraw orb) {
  const float darkness = occlusion_of(orb, view.eye + pixel.ray * min(pixel.scene_depth, 1e6));
  if (darkness > 0.0) {
    add_veil(pixel, vec4(0.0, 0.0, 0.0, darkness), pixel.scene_depth);
  }
  const Approach approach = approach_of(orb, pixel.ray);
  const float depth = depth_of(orb.centre + entry_of(approach) * orb.radius);
  if (approach.miss > 1.0 + orb.halo_width || depth < view.near_distance) {
    return;
  }
  const float width = pixel.spread * depth / orb.radius;
  const float room = (pixel.scene_depth - depth) / orb.radius;
  const float inside = saturate((1.0 - approach.miss) / width + 0.5);
  vec4 color = vec4(halo_of(orb, approach) * (1.0 - inside) * saturate(room), 0.0);
  const float coverage = inside * saturate(0.5 * room / width);
  if (coverage > 0.0) {
    color += coverage * vec4(shade_orb(orb, approach, width), orb.opacity);
  }
  add_veil(pixel, color, depth);
}

void draw_veils(VeilPixel pixel) {
  for (uint index = 0U; index < veil_count; ++index) {
    draw_orb(pixel, orbs[index]);
  }
}
