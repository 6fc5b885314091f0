// look.shared.h, and the light that pack_scalar.cpp gathers, in lanes.
#pragma once

#include "layers/particles/lanes/lane_source.hpp"

namespace cantrip::CANTRIP_LANES {

/// A sum of curves or of gradients, as a first value and the stretches over which it changes.
template <typename Value>
struct Rises {
  struct Rise {
    float start;
    float length;
    Value rate;

    Floats covered_at(const Floats& t) const { return min(max(t - start, 0.0F), length); }
  };

  Value first;
  uint count;
  std::array<Rise, 14> rises;  ///< Enough for two ramps of eight stops.
};

/// Adds `share` of a ramp that is read `lead` further on.
template <typename Value>
void add_ramp(const RampTiming& timing, const Value* values, const Value& share, float lead,
              Rises<Value>& out) {
  out.first += values[0] * share;
  for (int stop = 1; stop < 8; ++stop) {
    const float slope = timing.slopes[stop / 4][stop % 4];
    const Value rate = (values[stop] - values[stop - 1]) * share * slope;
    if (rate != Value(0.0F)) {
      out.rises[out.count++] = {timing.starts[stop / 4][stop % 4] - lead, 1.0F / slope, rate};
    }
  }
}

inline void add_ramp(const PackedCurve& curve, Rises<float>& out) {
  add_ramp(curve.timing, std::bit_cast<std::array<float, 8>>(curve.values).data(), 1.0F, 0.0F, out);
}

inline void add_ramp(const PackedGradient& gradient, Rises<vec4>& out) {
  add_ramp(gradient.timing, gradient.values, vec4(1.0F), 0.0F, out);
}

/// The one colour of a built-in shape that is not lit.
inline void add_core_and_edge(const PackedGradient& gradient, const Appearance& appearance,
                              Rises<vec4>& out) {
  const vec4 core(vec3(appearance.core * core_share), 1.0F);
  const vec4 edge(vec3(1.0F - core_share), 0.0F);
  if (appearance.edge_lag == 0.0F) {
    add_ramp(gradient.timing, gradient.values, core + edge, 0.0F, out);
  } else {
    add_ramp(gradient.timing, gradient.values, core, 0.0F, out);
    add_ramp(gradient.timing, gradient.values, edge, appearance.edge_lag, out);
  }
}

/// The same gradient for any t within `bounds`, with only the rises that reach into those.
inline void narrow(const Rises<vec4>& whole, const vec2& bounds, Rises<vec4>& out) {
  out.first = whole.first;
  out.count = 0;
  for (const auto& rise : std::span(whole.rises).first(whole.count)) {
    if (bounds.x - rise.start >= rise.length) {
      out.first += rise.rate * rise.length;
    } else if (bounds.y > rise.start) {
      out.rises[out.count++] = rise;
    }
  }
}

inline Floats curve_at(const Rises<float>& curve, const Floats& t) {
  Floats value = curve.first;
  for (uint index = 0; index < curve.count; ++index) {
    value = value + curve.rises[index].rate * curve.rises[index].covered_at(t);
  }
  return value;
}

/// With straight alpha.
struct Colors {
  Vectors rgb;
  Floats alpha;
};

inline Colors each(const vec4& color) {
  return {{color.r, color.g, color.b}, color.a};
}

inline Colors gradient_at(const Rises<vec4>& gradient, const Floats& t) {
  Colors color = each(gradient.first);
  for (uint index = 0; index < gradient.count; ++index) {
    const Floats covered = gradient.rises[index].covered_at(t);
    const Colors rate = each(gradient.rises[index].rate);
    color.rgb = color.rgb + rate.rgb * covered;
    color.alpha = color.alpha + rate.alpha * covered;
  }
  return color;
}

/// `rates` are 1 over the times to fade in and out. Neither takes more than half of the life, so
/// only the nearer one matters.
inline Floats fade_of(const vec2& rates, const Floats& age, const Floats& life, const Floats& t) {
  const Floats twice = t + t;
  const Floats rising = max(age * rates.x, twice);
  const Floats falling = max((life - age) * rates.y, 2.0F - twice);
  const Floats fade = min(min(rising, falling), 1.0F);
  return fade * fade * (3.0F - 2.0F * fade);
}

inline Floats flicker_of(const Appearance& appearance, const Floats& age, const FourRolls& rolls) {
  const Floats turns = appearance.flicker_speed * (0.6F + 0.8F * rolls.y()) * age + rolls.z();
  const Floats waves = sin_turns(turns) + sin_turns(0.382F * turns + rolls.w());
  return 1.0F + appearance.flicker * 0.5F * waves;
}

inline Floats swelling(const Appearance& appearance, const Floats& t) {
  return 1.0F + appearance.swell * t * (2.0F - t);
}

inline Floats tumbled_width(const Appearance& appearance, const Floats& airtime,
                            const FourRolls& rolls) {
  const Floats turns =
      rolls.y() + appearance.tumble * turns_per_radian * (0.5F + rolls.w()) * airtime;
  const float thickness = appearance.shape == shape_leaf ? leaf_thickness : chip_thickness;
  return thickness + (1.0F - thickness) * abs(cos_turns(turns));
}

/// As in extras.shared.h.
inline Floats frame_shown(const ParticlePicture& picture, const Uints& key, const Floats& age,
                          const Floats& life) {
  const float count = picture.frame_count;
  const Floats rate =
      picture.play == frames_stretch ? count / life : Floats(picture.frames_per_second);
  const Floats gone = age * rate;
  const Floats place = picture.play == frames_loop ? max(gone - count * floor(gone / count), 0.0F)
                                                   : min(gone, count - 1.0F);
  const Floats whole = floor(place);
  const Floats first = floor(picture.first_frames * two_rolls(key, picture_rolls).first());
  const Floats frame = first + whole + picture.frame_blend * min(place - whole, 0.999F);
  return picture.play == frames_once ? select(gone < count, frame, -1.0F) : frame;
}

inline Vectors mean_light_on(const ParticleLighting& lighting, const Vectors& position,
                             const Floats& radius) {
  Vectors total = each(lighting.sun);
  for (const PointLight& light : lighting.lights) {
    const Vectors offset = each(light.position) - position;
    const Floats distance_squared = dot(offset, offset) + (radius * radius + 1e-6F);
    const Floats ratio_squared = distance_squared / (light.radius * light.radius);
    const Floats window = max(1.0F - ratio_squared * ratio_squared, 0.0F);
    const float core = light.source_radius * light.source_radius + 1e-4F;
    total = total + each(light.intensity) * (window * window / (distance_squared + core));
  }
  return each(lighting.ambient) + total * (0.5F + 0.5F * translucency);
}

}  // namespace cantrip::CANTRIP_LANES
