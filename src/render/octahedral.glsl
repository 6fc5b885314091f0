// Unit vectors as points of a square from -1 to 1, with +Y at its centre (Cigolle et al., "A Survey
// of Efficient Representations for Independent Unit Vectors", JCGT 2014).
#ifndef CANTRIP_RENDER_OCTAHEDRAL_GLSL
#define CANTRIP_RENDER_OCTAHEDRAL_GLSL

vec2 fold_outward(vec2 point) {
  return (1.0 - abs(point.yx)) * mix(vec2(-1.0), vec2(1.0), greaterThanEqual(point, vec2(0.0)));
}

vec2 to_octahedron(vec3 direction) {
  const vec2 point = direction.xz / dot(abs(direction), vec3(1.0));
  return direction.y >= 0.0 ? point : fold_outward(point);
}

vec3 from_octahedron(vec2 point) {
  const float height = 1.0 - abs(point.x) - abs(point.y);
  const vec2 level = height >= 0.0 ? point : fold_outward(point);
  return normalize(vec3(level.x, height, level.y));
}

#endif
