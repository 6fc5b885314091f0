// A tiling of hexagons, each one unit across its flats.
#ifndef CANTRIP_RENDER_HEXAGONS_GLSL
#define CANTRIP_RENDER_HEXAGONS_GLSL

struct Hexagon {
  float edge;  ///< The distance to its border: a half at its centre.
  vec2 id;     ///< Two whole numbers.
};

/// The centres are two rectangular lattices, one in the gaps of the other.
Hexagon hexagon_at(vec2 point) {
  const vec2 pitch = vec2(1.0, 1.7320508);
  const vec2 even = round(point / pitch);
  const vec2 odd = floor(point / pitch) + 0.5;
  const bool is_even = distance(point, even * pitch) < distance(point, odd * pitch);
  const vec2 centre = is_even ? even : odd;
  const vec2 offset = abs(point - centre * pitch);
  return Hexagon(0.5 - max(offset.x, dot(offset, 0.5 * pitch)), 2.0 * centre);
}

#endif
