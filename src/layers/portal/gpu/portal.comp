#version 460
// Portals: the surface in each opening, the halo that it spills on its frame, and its runes.

#include "layers/portal/gpu/runes.glsl"
#include "layers/portal/gpu/vortex.glsl"
#include "render/veils/veil.glsl"

layout(binding = 7) uniform Portals {
  Portal portals[portals_per_dispatch];
};

/// The centre of the vortex in xy, and its radii in zw.
vec4 vortex_frame(Opening opening) {
  const float half_height = 0.5 * (opening.jamb_height + opening.radius);
  return opening.outline == portal_arch
             ? vec4(0.0, 1.06 * half_height, 1.08 * vec2(opening.radius, half_height))
             : vec4(0.0, 0.0, vec2(opening.radius));
}

/// The signed distance to the edge of a surface that is still opening. An arch floods from its
/// threshold, and a ring opens from its middle. Either edge has the teeth of an iris.
float iris_distance(Opening opening, Vortex vortex, vec2 point, float angle) {
  const float full = opening.jamb_height + opening.radius * (1.0 + abs(opening.lobe_depth));
  const float teeth = 0.6 * wrapped_noise(angle, 2.2, vortex.flowed * 3.0) +
                      0.25 * wrapped_noise(angle, 7.0, vortex.flowed * 5.0);
  const float reach = (full + 2.0 * opening.tuck) * vortex.opened;
  return length(point) - reach * (1.0 - teeth * (1.0 - vortex.opened));
}

/// Tears the surface open over its eye. Its lip frays into wisps, which wind on down into the dark.
vec4 open_eye(Vortex vortex, Descent descent, float light, float rim) {
  const Spiral spiral = spiral_at(vortex, descent, 0.4, 3.0);
  const float along = spiral.log_radius * 2.0 + vortex.flowed * 3.0;
  const float wisps = fibres_at(spiral, spiral.angle, along);
  const float ripple = wrapped_noise(spiral.angle, 1.7, along * 0.5);
  const float radius = max(vortex.eye * vortex.opened, 1e-4);
  const float beyond = spiral.radius - radius * (1.06 - 0.12 * ripple);
  const float present = smoothstep(0.0, 0.05, radius);
  const float sunk = saturate(-beyond / radius);

  const float sinking = present * (1.0 - smoothstep(0.0, 0.25, beyond));
  const float lip = (0.1 + 1.1 * ripple * wisps) * exp(-abs(beyond) / 0.04) +
                    0.35 * ripple * on_line(beyond, 0.004, descent.blur);
  const vec4 surface = vortex_color(vortex, light * (1.0 - 0.5 * sinking) + rim + present * lip);
  const float kept = smoothstep(0.0, 0.35, wisps - 2.6 * sunk) * (1.0 - smoothstep(0.2, 0.4, sunk));
  const float hole = present * inside(beyond, descent.blur) * (1.0 - kept);
  const float shade = mix(1.0, vortex.eye_shade, smoothstep(0.0, 0.45, sunk));
  return mix(surface, vec4(vortex.colors[0].rgb * 0.3, 1.0) * shade, hole);
}

vec4 surface_color(Opening opening, Vortex vortex, Crossing crossing, float outline) {
  const vec4 frame = vortex_frame(opening);
  const vec2 entry = (crossing.point - frame.xy) / frame.zw;
  // Toward a grazing view the funnel stops sliding, or its end would leave the opening.
  const vec2 drift = crossing.slope / (1.0 + 1.2 * length(crossing.slope)) * vortex.depth;
  const float blur = footprint(crossing, 0.7 * unit_or_zero(crossing.slope));
  const Descent descent = Descent(entry, drift / frame.zw, blur / min(frame.z, frame.w));

  const Spiral spiral = spiral_at(vortex, descent, 0.0, 1.0);
  const float iris = iris_distance(opening, vortex, crossing.point, spiral.angle);
  const float sill = opening.outline == portal_arch ? crossing.point.y + 0.08 : 1e9;
  const float rim = rim_light(vortex, spiral, abs(min(-max(outline, iris), sill)));
  const float cover = inside(max(outline - opening.tuck, iris), blur);
  return open_eye(vortex, descent, funnel_light(vortex, descent), rim) * cover;
}

/// How much of the surface's light reaches a point of the portal's frame of reference.
float halo_at(Opening opening, Vortex vortex, vec3 point) {
  const float iris =
      length(point.xy) - (opening.jamb_height + 2.0 * opening.radius) * vortex.opened;
  const float aside = max(max(outline_distance(opening, point.xy), iris), 0.0);
  const float widths = length(vec2(aside, point.z)) / vortex.halo_width;
  return exp(-widths) * saturate(1.0 - widths / halo_reach) * (1.0 + vortex.flare) * vortex.opened;
}

/// Brightens what stands near the opening in proportion to its own shade, so that it keeps its
/// grain.
void draw_halo(Opening opening, Vortex vortex, VeilPixel pixel, vec3 eye, vec3 ray) {
  const float depth = min(pixel.scene_depth, 1e6);
  const float spill = halo_at(opening, vortex, eye + ray * depth);
  if (spill > 0.0) {
    const float shade = min(luminance(texelFetch(scene_colors, pixel.place, 0).rgb), 0.15);
    add_veil(pixel, vec4(vortex.halo * spill * (0.08 + 5.0 * shade), 0.0), depth);
  }
}

void draw_surface(Opening opening, Vortex vortex, VeilPixel pixel, Crossing crossing) {
  const float outline = outline_distance(opening, crossing.point);
  const bool is_in_sight = crossing.depth > 0.0 && crossing.depth < pixel.scene_depth;
  const bool is_over_sill = opening.outline != portal_arch || crossing.point.y > -opening.radius;
  if (is_in_sight && is_over_sill && outline < opening.tuck + crossing.pixel) {
    add_veil(pixel, surface_color(opening, vortex, crossing, outline), crossing.depth);
  }
}

void draw_runes(Opening opening, RuneBand band, VeilPixel pixel, Crossing crossing) {
  const float across = outline_distance(opening, crossing.point) - band.inset;
  // Letters sink a little into an uneven face before it hides them.
  const float sunk = (crossing.depth - pixel.scene_depth) / length(vec3(crossing.slope, 1.0));
  const float seen =
      crossing.depth > 0.0 ? 1.0 - smoothstep(0.02, 0.06, sunk - opening.wading) : 0.0;
  if (abs(across) < band.size && seen > 0.0) {
    add_veil(pixel, vec4(band.light * seen * rune_light(opening, band, crossing), 0.0),
             opening.wading > 0.0 ? min(crossing.depth, pixel.scene_depth) : crossing.depth);
  }
}

void draw_veils(VeilPixel pixel) {
  for (uint index = 0U; index < veil_count; ++index) {
    const Opening opening = portals[index].opening;
    const mat3 portal_from_local =
        transpose(mat3(opening.right, opening.up, cross(opening.right, opening.up)));
    const vec3 eye = portal_from_local * (view.eye - opening.origin);
    const vec3 ray = portal_from_local * pixel.ray;

    if (portals[index].vortex.opened > 0.0) {
      const Vortex vortex = portals[index].vortex;
      draw_halo(opening, vortex, pixel, eye, ray);
      draw_surface(opening, vortex, pixel, cross_plane(eye, ray, 0.0, pixel.spread));
    }
    const RuneBand band = portals[index].runes;
    if (band.count > 0.0 && band.written > 0.0) {
      const float face = eye.z < 0.0 ? -opening.face : opening.face;
      draw_runes(opening, band, pixel, cross_plane(eye, ray, face, pixel.spread));
    }
  }
}
