// What every indicator is drawn with. A pattern is a distance field in metres, so a line is as wide
// at any size. Whoever includes this has declared `indicator`.
#ifndef CANTRIP_RENDER_AIM_INK_GLSL
#define CANTRIP_RENDER_AIM_INK_GLSL

#include "draw/indicator_styles.shared.h"
#include "render/geometry.glsl"
#include "render/marks/paint.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

/// A pixel's place in a pattern.
struct Place {
  vec2 point;
  mat2 per_pixel;   ///< How the point moves to the next pixel across, and to the next one up.
  float footprint;  ///< The size of a pixel, in no direction in particular.
  float range;      ///< From the origin.
  float turns;      ///< Round the origin from +Y, between -0.5 and 0.5.
  float radial;     ///< The size of a pixel along the radius,
  float around;     ///< and at right angles to it.
};

/// What has been drawn on a pixel so far.
struct Ink {
  vec3 light;
  float cover;  ///< How much of it lines hide completely.
  float shade;  ///< How much of it the underlay darkens.
};

const Ink no_ink = Ink(vec3(0.0), 0.0, 0.0);
Ink ink;

// Places in the indicator's colours.
const float dim = 0.0;
const float body = 1.0 / 3.0;
const float bright = 2.0 / 3.0;
const float hot = 1.0;

/// The dark edge of a line, in metres, which sets it off from a pale floor.
const float casing = 0.035;

/// Defined by each pattern.
void draw_indicator(Place place);

float footprint_along(mat2 per_pixel, vec2 direction) {
  return max(length(direction * per_pixel), 1e-5);
}

Place place_at(vec2 point, mat2 per_pixel) {
  const float range = length(point);
  const vec2 outward = range > 1e-6 ? point / range : vec2(0.0, 1.0);
  return Place(point, per_pixel, max(sqrt(abs(determinant(per_pixel))), 1e-5), range,
               atan(outward.x, outward.y) / tau, footprint_along(per_pixel, outward),
               footprint_along(per_pixel, vec2(outward.y, -outward.x)));
}

/// The same pixel, measured from another point of the pattern.
Place seen_from(Place place, vec2 centre) {
  return place_at(place.point - centre, place.per_pixel);
}

vec3 sheet_normal() {
  return cross(indicator.along, indicator.across);
}

vec2 on_sheet(vec3 offset) {
  return vec2(dot(offset, indicator.across), dot(offset, indicator.along));
}

/// Where a ray is at `depth`. `spread` is a pixel's width for each metre of depth.
Place place_on_sheet(vec3 ray, float depth, float spread) {
  const vec3 normal = sheet_normal() - vec3(indicator.incline.x, 0.0, indicator.incline.y);
  const vec3 slide = ray / plane_approach(ray, normal);
  const mat2 per_pixel = mat2(on_sheet(view.right - slide * dot(view.right, normal)),
                              on_sheet(view.up - slide * dot(view.up, normal)));
  return place_at(on_sheet(view.eye + ray * depth - indicator.origin), per_pixel * depth * spread);
}

bool is_in_pattern(vec2 point) {
  return all(greaterThan(point, indicator.low)) && all(lessThan(point, indicator.high));
}

/// The light that the ink gives, and in alpha how much of the background it hides. On a pale one
/// the underlay is denser, and the light is dimmer so that it keeps its colour.
vec4 ink_over(vec3 background) {
  const float paleness = smoothstep(0.1, 0.6, luminance(background));
  const float alpha = max(ink.cover, indicator.underlay.a * ink.shade) * indicator.opacity;
  return vec4(ink.light * indicator.opacity * mix(1.0, 0.55, paleness),
              1.0 - pow(max(1.0 - alpha, 1e-6), 1.0 + 3.5 * paleness));
}

vec3 tone(float place) {
  return ramp_color(indicator.glow, 3.0 * place);
}

void add_light(float amount, float place) {
  ink.light += tone(place) * amount;
}

void add_shade(float amount) {
  ink.shade = max(ink.shade, saturate(amount));
}

/// Paints over what is there. More than 1 is brighter.
void add_paint(float amount, float place) {
  ink.light = ink.light * (1.0 - saturate(amount)) + tone(place) * amount;
  ink.cover = max(ink.cover, saturate(amount));
}

/// Weakens all that has been drawn so far.
void fade_ink(float kept) {
  ink = Ink(ink.light * kept, ink.cover * kept, ink.shade * kept);
}

float stripe(float from_middle, float width, float footprint) {
  return line_coverage(from_middle, 0.5 * width, footprint);
}

void add_line(float from_middle, float width, float footprint, float strength, float place) {
  const float edge = min(max(casing, footprint), 2.0 * width);
  add_shade(stripe(from_middle, width + 2.0 * edge, footprint) * strength);
  add_paint(stripe(from_middle, width, footprint) * strength, place);
}

void add_shape(float signed_distance, float footprint, float strength, float place) {
  add_shade(inside_of(signed_distance - casing, footprint) * strength);
  add_paint(inside_of(signed_distance, footprint) * strength, place);
}

/// Falls from 1 at an edge to exactly 0 at four times `reach` from it.
float falloff(float from_edge, float reach) {
  const float left = saturate(1.0 - 0.25 * abs(from_edge) / reach);
  return left * left * left * left;
}

/// Light that spills from an edge, over a shadow that takes its place on a pale floor.
void add_halo(float from_edge, float reach, float strength) {
  const float spill = falloff(from_edge, reach);
  add_shade(2.5 * strength * sqrt(spill));
  add_light(strength * spill, 0.15);
}

/// The signed distance to the nearest multiple of `spacing`.
float from_repeat(float value, float spacing) {
  return value - spacing * round(value / spacing);
}

/// The signed distance along the circle to the nearest of `count` spokes, turned by `spin`.
float from_spokes(Place place, float count, float spin) {
  return from_repeat(place.turns - spin, 1.0 / max(count, 1.0)) * tau * place.range;
}

/// How much of a pixel lies between two radii.
float between_radii(Place place, float inner, float outer) {
  return stripe(place.range - 0.5 * (inner + outer), max(outer - inner, 0.0), place.radial);
}

/// 1 at a head that has turned by `spin`, falling to 0 over `tail` turns behind it.
float comet(float turns, float spin, float tail) {
  const float left = saturate(1.0 - fract(spin - turns) / max(tail, 1e-4));
  return left * left;
}

/// Arrowheads that point toward +Y, with a fading wake. `point` is in metres across and along.
float chevrons_at(vec2 point, float skew, float spacing, float width, float footprint) {
  const float phase = point.y + skew * abs(point.x);
  const float wake = fract(phase / spacing);
  return max(stripe(from_repeat(phase, spacing), width, footprint), 0.22 * pow(wake, 4.0));
}

#endif
