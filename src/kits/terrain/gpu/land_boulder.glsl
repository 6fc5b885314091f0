// A boulder's surface. Its faces are worked out for each pixel, so they are crisp on any mesh.
#ifndef CANTRIP_KITS_TERRAIN_GPU_LAND_BOULDER_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_LAND_BOULDER_GLSL

#include "kits/terrain/gpu/land_boulder_rows.glsl"
#include "kits/terrain/gpu/land_rock.glsl"
#include "render/surface/material.glsl"

vec3 facet_normal(uint seed, vec3 point) {
  vec3 sum = 1e-9 * point;
  for (int face = 0; face < boulder_faces; ++face) {
    const vec3 plane = boulder_face(seed, face);
    sum += plane * pow(max(dot(plane, point), 1e-3), 40.0);
  }
  return sum;
}

Surface shade_material(MaterialPoint point) {
  const ListedBoulder boulder = listed_boulder(point.instance);
  const vec3 own =
      turned_by(vec4(-boulder.turn.xyz, boulder.turn.w), point.position - boulder.centre);
  const vec3 unit = own / boulder.radii;
  const vec4 rolls = corner_rolls(boulder.seed);
  const vec3 chipped = unit + 0.035 * rock_grain(2.6 * unit, boulder.seed).yzw;
  const vec3 facet = normalize(facet_normal(boulder.seed, chipped) / boulder.radii);
  const RockFace rock = rock_face(own + 50.0 * rolls.xyz, facet, 1.1, point.footprint);
  const vec3 normal = turned_by(boulder.turn, rock.normal);

  // Moss climbs from its foot, and snow sits on its top.
  const float blotch = rock_grain(3.5 * own, 91U).x + 0.5 * rock_grain(13.0 * own, 92U).x;
  const float moss = smoothstep(0.0, 0.18, 0.3 * blotch - 0.7 * unit.y + 0.35 * rolls.x - 0.18);
  vec3 albedo = mix(rock.albedo * (0.7 + 0.45 * rolls.w), vec3(0.05, 0.055, 0.024), 0.75 * moss);
  albedo = mix(albedo, vec3(0.8, 0.82, 0.86),
               smoothstep(0.0, 0.1, normal.y + 0.1 * blotch - 1.2 + 0.6 * boulder.snow));
  return Surface(albedo, 0.0, normal, 0.85, vec3(0.0), 0.0, true);
}

#endif
