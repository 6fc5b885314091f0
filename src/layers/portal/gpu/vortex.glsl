// The pattern of a portal, as one number that indexes its gradient.
//
// All of it is drawn in log-polar coordinates, where a logarithmic spiral is a straight line and a
// steady scroll is a fall toward the centre that never ends. Its sheets lie at different depths
// behind the opening, so they slide over each other as the camera moves.
#ifndef CANTRIP_LAYERS_PORTAL_VORTEX_GLSL
#define CANTRIP_LAYERS_PORTAL_VORTEX_GLSL

#include "layers/portal/gpu/crossing.glsl"
#include "render/cells.glsl"

layout(constant_id = 0) const uint detail = 2U;

/// A pixel's way down the funnel, in radii of the opening.
struct Descent {
  vec2 entry;
  vec2 drift;  ///< From there to where it meets the deepest sheet.
  float blur;
};

struct Spiral {
  float radius;
  float log_radius;
  float bearing;  ///< It turns with the vortex.
  float angle;    ///< It is constant along an arm.
  float blur;     ///< The angle that a pixel covers.
};

/// `depth` runs from 0 at the opening to 1 at the end of the funnel. `laps` is how often the sheet
/// turns for each turn of the vortex: a whole number, so that the angle can wrap.
Spiral spiral_at(Vortex vortex, Descent descent, float depth, float laps) {
  const vec2 point = descent.entry + descent.drift * depth;
  const float radius = max(length(point), 1e-3);
  const float log_radius = log(radius);
  const float bearing = atan(point.x, point.y + 1e-12) - vortex.turned * laps;
  return Spiral(radius, log_radius, bearing, bearing + vortex.twist * log_radius,
                descent.blur / radius * length(vec2(1.0, vortex.twist)));
}

/// Noise on a cylinder, so that it has no seam. It has about `around` features to a radian.
float wrapped_noise(float angle, float around, float along) {
  return value_noise(vec3(vec2(cos(angle), sin(angle)) * around, along));
}

/// Eddies that are carried inward, from -1 to 1.
float eddies(Vortex vortex, Spiral spiral, float salt) {
  const float angle = mix(spiral.bearing, spiral.angle, 0.55);
  const float along = spiral.log_radius * 2.2 + vortex.flowed + salt;
  float sum = wrapped_noise(angle, 1.5, along) - 0.5;
  sum += 0.45 * (wrapped_noise(angle + sum, 4.1, along * 2.3) - 0.5);
  if (detail > 0U) {
    sum += 0.17 * (wrapped_noise(angle + sum, 10.3, along * 5.1) - 0.5);
  }
  return 1.4 * sum;
}

/// Streaks along the arms, about 0.5. Those too fine for the pixel fade to that.
float fibres_at(Spiral spiral, float angle, float along) {
  const float coarse = wrapped_noise(angle, 6.0, along) - 0.5;
  float sum = coarse * saturate(1.3 - spiral.blur * 6.0);
  if (detail > 0U) {
    const float fine = wrapped_noise(angle + 0.08 * coarse, 19.0, along * 2.1) - 0.5;
    sum += 0.6 * fine * saturate(1.3 - spiral.blur * 19.0);
  }
  return 0.5 + sum;
}

/// Lays a bank of spiral waves over the light behind it. Each wave climbs to a bright, frayed crest
/// and breaks there, and shades what lies just beyond. Inside `hole` the bank thins to nothing.
float lay_waves(float behind, Vortex vortex, Spiral spiral, float hole, float height, float salt) {
  const float eddy = eddies(vortex, spiral, salt);
  const float angle = spiral.angle + 0.3 * vortex.churn * eddy + salt;
  const float fibres =
      fibres_at(spiral, angle, spiral.log_radius * 2.4 + vortex.flowed * 2.2 + salt);

  const float wave = 1.0 - fract((angle + 0.1 * vortex.churn * fibres) * vortex.arms / tau);
  const float unbroken = saturate((1.0 - wave) / (2.8 * spiral.blur * vortex.arms / tau));
  const float reach = smoothstep(hole * 0.6, hole * 1.2, spiral.radius * (1.0 + 0.6 * eddy));
  const float swell = reach * (0.8 + 0.7 * eddy);

  const float cover =
      smoothstep(0.15, 0.8, wave + 0.7 * (fibres - 0.5)) * saturate(5.0 * wave) * unbroken * reach;
  const float crest = pow(wave, 16.0);
  const float light =
      vortex.level + height * swell * (wave * wave * (0.05 + 0.85 * fibres) + 0.6 * crest);
  const float shade = 0.8 * reach * pow(1.0 - wave * unbroken, 4.0);
  return mix(mix(behind, 0.6 * vortex.level, shade), light, cover);
}

/// Threads with bright heads that race inward, one in each of `lanes` lanes.
float threads(Vortex vortex, Spiral spiral, float lanes, float half_width) {
  const float sway = 0.1 * vortex.churn * sin(spiral.log_radius * 4.0 + 2.0 * spiral.bearing);
  const float across = (spiral.angle + sway) / tau * lanes;
  const float lane = mod(floor(across), lanes);
  const vec4 rolls = cell_rolls(vec2(lane, lanes));
  const float along = spiral.log_radius * 0.8 + vortex.flowed * (0.5 + 0.6 * rolls.x) + rolls.y;
  const vec4 own = cell_rolls(vec2(lane + lanes, floor(along)));

  const float from_head = fract(along) / (0.15 + 0.55 * own.x);
  const float body = smoothstep(0.0, 0.06, from_head) * saturate(1.0 - from_head);
  const float lanes_a_radian = lanes / tau;
  const float line = on_line(fract(across) - 0.3 - 0.4 * own.y, half_width * body * (0.4 + own.z),
                             spiral.blur * lanes_a_radian);
  return line * sqrt(body) * step(own.w, 0.7) * smoothstep(0.12, 0.4, spiral.radius);
}

/// The net of light under rippled water, wrung by the vortex.
float caustic_net(Vortex vortex, Spiral spiral) {
  const float angle = mix(spiral.bearing, spiral.angle, 0.4);
  const vec2 point = vec2(sin(angle), cos(angle)) * sqrt(spiral.radius) * 5.5;
  const vec2 ripple = vec2(value_noise(vec3(point * 1.3, vortex.flowed * 1.5)),
                           value_noise(vec3(point * 1.3 + 31.0, vortex.flowed * 1.5)));
  const float edge = cell_at(point + 0.9 * ripple).edge;
  return exp(-edge / (0.02 + 0.09 * ripple.x * ripple.x + spiral.blur)) *
         smoothstep(0.2, 0.8, ripple.y);
}

/// All that lies behind the opening.
float funnel_light(Vortex vortex, Descent descent) {
  const Spiral end = spiral_at(vortex, descent, 1.0, 3.0);
  const float core = vortex.core * (0.7 * exp(-end.radius * 3.0) + 0.5 * exp(-end.radius * 14.0));
  float light = vortex.level + core;
  light = lay_waves(light, vortex, end, 0.07, 0.45, 0.0) + 0.6 * core;
  if (detail > 0U) {
    const Spiral middle = spiral_at(vortex, descent, 0.55, 2.0);
    light = lay_waves(light, vortex, middle, 0.34, 0.6, 2.3);
    light += 0.4 * vortex.filaments * threads(vortex, middle, 23.0, 0.07);
  }
  const Spiral mouth = spiral_at(vortex, descent, 0.15, 1.0);
  light = lay_waves(light, vortex, mouth, 0.7, 0.72, 4.9);
  if (vortex.caustics > 0.0) {
    light +=
        0.4 * vortex.caustics * caustic_net(vortex, mouth) * smoothstep(0.3, 0.9, mouth.radius);
  }
  return light + 0.6 * vortex.filaments * threads(vortex, mouth, 17.0, 0.04);
}

/// Tongues that lick inward from the edge, which is `inward` metres away.
float rim_light(Vortex vortex, Spiral spiral, float inward) {
  const float along = inward / vortex.rim_width * 0.5 - vortex.flowed * 2.0;
  const float coarse = wrapped_noise(spiral.angle, 4.0, along);
  const float tongues =
      0.6 * coarse + 0.4 * wrapped_noise(spiral.angle + 0.1 * coarse, 15.0, along * 1.5);
  const float width = vortex.rim_width * (1.0 + vortex.flare);
  const float lick = exp(-inward / (width * (0.1 + 2.2 * tongues * tongues)));
  return (vortex.rim + vortex.flare) * (0.48 * lick + 0.3 * exp(-inward / (0.15 * width)));
}

/// Light from 0 to 1 covers the gradient. Hotter is also brighter, and goes on growing past 1.
vec4 vortex_color(Vortex vortex, float light) {
  // A shoulder keeps the pattern in a flare, which would otherwise burn out to one colour.
  const float knee = 0.7;
  light = light < knee ? light : knee + 0.45 * (1.0 - exp((knee - light) / 0.45));
  const float place = light * float(portal_color_count - 1U);
  vec4 color = vortex.colors[0];
  for (uint stop = 1U; stop < portal_color_count; ++stop) {
    color = mix(color, vortex.colors[stop], saturate(place - float(stop - 1U)));
  }
  return vec4(color.rgb * (0.55 + 0.9 * light * light), color.a);
}

#endif
