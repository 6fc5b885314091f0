#version 460
// Paints water by its depth or its speed, in bands that change at 1, 2 and 5 times each power of
// ten, and draws the scale at the picture's left.

#include "kits/water/gpu/crossing.glsl"
#include "kits/water/gpu/water.glsl"
#include "render/veils/veil.glsl"

layout(binding = 22) uniform sampler2D crossing_map;
layout(binding = 23) uniform sampler2D facet_map;
layout(binding = 24) uniform PlotBlock {
  WaterPlot plot;
};

/// Three decades, and a band for all that lies beyond each end.
const float band_count = 11.0;

// Both ramps change evenly in lightness. They are in linear light.
const vec3 depth_ramp[5] =
    vec3[](vec3(0.95, 0.9, 0.3), vec3(0.17, 0.6, 0.16), vec3(0.015, 0.29, 0.3),
           vec3(0.035, 0.09, 0.3), vec3(0.06, 0.012, 0.12));
const vec3 speed_ramp[5] =
    vec3[](vec3(0.015, 0.02, 0.12), vec3(0.14, 0.025, 0.3), vec3(0.48, 0.05, 0.18),
           vec3(0.95, 0.22, 0.04), vec3(1.3, 1.1, 0.25));

vec3 band_color(float band) {
  const float along = 4.0 * clamp(floor(band), 0.0, band_count - 1.0) / (band_count - 1.0);
  const int stop = min(int(along), 3);
  const bool is_speed = plot.shows_speed != 0U;
  const vec3 root =
      mix(sqrt(is_speed ? speed_ramp[stop] : depth_ramp[stop]),
          sqrt(is_speed ? speed_ramp[stop + 1] : depth_ramp[stop + 1]), along - float(stop));
  return root * root;
}

/// It passes a whole number at each contour.
float band_of(float value) {
  const float decades = log2(max(value, 1e-9)) / log2(10.0) - plot.top_decade + 3.0;
  const float within = fract(decades);
  const vec3 shares =
      clamp((within - vec3(0.0, 0.301, 0.699)) / vec3(0.301, 0.398, 0.301), 0.0, 1.0);
  return clamp(1.0 + 3.0 * floor(decades) + dot(shares, vec3(1.0)), 0.5, band_count - 0.5);
}

float band_under(vec2 uv) {
  const ivec2 texel = texel_under(crossing_map, uv);
  const float depth = crossing_at(crossing_map, texel).depth;
  if (depth >= sky_depth) {
    return -1.0;
  }
  const vec2 centre = centre_of(texel, textureSize(crossing_map, 0));
  const vec2 place = own_point(view_ray(centre) * depth).xz;
  const Current current = current_at(place);
  const float deep = is_charted(place) ? current.depth : sounding(place, water_level(place));
  return band_of(plot.shows_speed != 0U ? length(current.velocity) : deep);
}

float to_stroke(vec2 point, vec2 from, vec2 to) {
  const vec2 along = to - from;
  return distance(point, from + along * saturate(dot(point - from, along) / dot(along, along)));
}

// The distances to the few letters that the scale needs. Each is about a unit high, with y up.

float to_zero(vec2 point) {
  return abs(to_stroke(point, vec2(0.3, 0.28), vec2(0.3, 0.72)) - 0.28);
}

float to_one(vec2 point) {
  return min(to_stroke(point, vec2(0.36, 0.0), vec2(0.36, 1.0)),
             to_stroke(point, vec2(0.1, 0.8), vec2(0.36, 1.0)));
}

float to_metres(vec2 point) {
  const vec2 arch = vec2(abs(point.x - 0.4) - 0.2, max(point.y - 0.5, 0.0));
  return length(vec2(length(arch) - 0.2, min(point.y, 0.0)));
}

float to_seconds(vec2 point) {
  vec2 bowl = point - vec2(0.75, 0.35);
  bowl *= bowl.y < 0.0 ? -1.0 : 1.0;
  const float upper = bowl.x > 0.0 && bowl.y < 0.26 ? distance(bowl, vec2(0.15, 0.26))
                                                    : abs(distance(bowl, vec2(0.0, 0.175)) - 0.175);
  return min(min(upper, max(length(bowl) - 0.01, 0.0)),
             to_stroke(point, vec2(0.0, -0.1), vec2(0.3, 1.0)));
}

/// To a power of ten in figures, with its unit.
float to_label(vec2 point, int power) {
  const float advance = 0.82;
  const int figures = abs(power) + 1;
  float nearest = power < 0 ? distance(point, vec2(0.86, 0.03)) : 9.0;
  for (int figure = 0; figure < figures; ++figure) {
    nearest = min(nearest, figure == max(-power, 0) ? to_one(point) : to_zero(point));
    point.x -= advance + (figure == 0 && power < 0 ? 0.3 : 0.0);
  }
  point.x -= 0.35;
  nearest = min(nearest, to_metres(point));
  return plot.shows_speed != 0U ? min(nearest, to_seconds(point - vec2(1.05, 0.0))) : nearest;
}

/// `point` is in heights of a band, from the foot of the scale, and `pixel` is a pixel's width.
vec4 legend_at(vec2 point, float pixel) {
  const vec2 beyond = abs(point - vec2(2.1, 0.5 * band_count)) - vec2(2.2, 0.5 * band_count);
  const float card = saturate((0.45 - length(max(beyond, 0.0))) / pixel + 0.5);
  const bool is_on_bar = point.x > 0.0 && point.x < 0.8 && point.y > 0.0 && point.y < band_count;

  const float letter = 0.46;
  const float decade = clamp(round((point.y - 1.0) / 3.0), 0.0, 3.0);
  const vec2 from_tick = point - vec2(0.8, 1.0 + 3.0 * decade);
  const int power = int(plot.top_decade + decade) - 3;
  const float to_ink =
      min(letter * to_label((from_tick - vec2(0.45, 0.0)) / letter + vec2(0.0, 0.5), power),
          to_stroke(from_tick, vec2(0.0), vec2(0.22, 0.0)));
  const float ink = saturate((0.032 - to_ink) / pixel + 0.5);
  return card * vec4(mix(is_on_bar ? band_color(point.y) : vec3(0.015), vec3(0.9), ink), 1.0);
}

void draw_veils(VeilPixel pixel) {
  const vec2 size = vec2(imageSize(veil_colors));
  const float band = band_under(pixel.uv);
  if (band >= 0.0) {
    const vec2 others = vec2(band_under(pixel.uv + vec2(1.0 / size.x, 0.0)),
                             band_under(pixel.uv + vec2(0.0, 1.0 / size.y)));
    const float rate = length((others - band) * step(0.0, others)) + 1e-6;
    // Contours fade where they would crowd out the colours.
    const float line = saturate(1.0 - abs(band - round(band)) / rate) * saturate(1.5 - 5.0 * rate);
    add_clear_veil(vec4(band_color(band) * (1.0 - 0.6 * line), 1.0), pixel.scene_depth);
  }
  const float band_height = 0.03 * size.y;
  const vec2 point = (vec2(pixel.uv.x, 0.665 - pixel.uv.y) * size) / band_height - vec2(1.3, 0.0);
  add_clear_veil(legend_at(point, 1.0 / band_height), 0.0);
}
