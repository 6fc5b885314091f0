// look.shared.h, and the light that pack_scalar.cpp gathers, in lanes.
#pragma once

#include "layers/particles/lanes/lane_source.hpp"

namespace cantrip::CANTRIP_LANES {

/// A curve or a gradient as its first value and its rises, with only the stops that it has.
template <typename Value>
struct Rises {
  struct Rise {
    float start;
    float slope;
    Value amount;

    Floats weight_at(Floats t) const { return saturate((t - start) * slope); }
  };

  Value first;
  uint count;
  std::array<Rise, 7> rises;
};

template <typename Value>
void find_rises(const RampTiming& timing, const Value* values, Rises<Value>& out) {
  out.first = values[0];
  out.count = 0;
  for (int stop = 1; stop <= std::ssize(out.rises); ++stop) {
    const float slope = timing.slopes[stop / 4][stop % 4];
    if (slope != 0.0F && values[stop] != values[stop - 1]) {
      out.rises[out.count++] = {timing.starts[stop / 4][stop % 4], slope,
                                values[stop] - values[stop - 1]};
    }
  }
}

inline void find_rises(const PackedCurve& curve, Rises<float>& out) {
  find_rises(curve.timing, std::bit_cast<std::array<float, 8>>(curve.values).data(), out);
}

inline void find_rises(const PackedGradient& gradient, Rises<vec4>& out) {
  find_rises(gradient.timing, gradient.values, out);
}

inline Floats curve_at(const Rises<float>& curve, Floats t) {
  Floats value = each(curve.first);
  for (uint index = 0; index < curve.count; ++index) {
    value += curve.rises[index].amount * curve.rises[index].weight_at(t);
  }
  return value;
}

/// With straight alpha.
struct Colors {
  Vectors rgb;
  Floats alpha;
};

inline Colors each(const vec4& color) {
  return {{each(color.r), each(color.g), each(color.b)}, each(color.a)};
}

inline Colors gradient_at(const Rises<vec4>& gradient, Floats t) {
  Colors color = each(gradient.first);
  for (uint index = 0; index < gradient.count; ++index) {
    const Floats weight = gradient.rises[index].weight_at(t);
    const Colors amount = each(gradient.rises[index].amount);
    color.rgb = color.rgb + amount.rgb * weight;
    color.alpha += amount.alpha * weight;
  }
  return color;
}

/// Rises smoothly over `span` seconds, or over half of the life if that is less.
inline Floats fade_over(float span, Floats life, Floats time) {
  const Floats t = saturate(time / min(0.5F * life, std::max(span, 1e-6F)));
  return t * t * (3.0F - 2.0F * t);
}

inline Floats fade_of(const Appearance& appearance, Floats age, Floats life) {
  return fade_over(appearance.fade_in, life, age) *
         fade_over(appearance.fade_out, life, life - age);
}

inline Floats flicker_of(const Appearance& appearance, Floats age, const FourRolls& rolls) {
  const Floats turns = appearance.flicker_speed * (0.6F + 0.8F * rolls.y()) * age + rolls.z();
  const Floats waves = sin_turns(turns) + sin_turns(0.382F * turns + rolls.w());
  return 1.0F + appearance.flicker * 0.5F * waves;
}

inline Floats swelling(const Appearance& appearance, Floats t) {
  return 1.0F + appearance.swell * t * (2.0F - t);
}

inline Floats between(const vec2& range, Floats roll) {
  return range.x + (range.y - range.x) * roll;
}

inline Floats angle_now(const Appearance& appearance, Floats airtime, const FourRolls& rolls) {
  return between(appearance.angle, rolls.w()) + between(appearance.spin, rolls.z()) * airtime;
}

inline Floats tumbled_width(const Appearance& appearance, Floats airtime, const FourRolls& rolls) {
  const Floats turns =
      rolls.y() + appearance.tumble * turns_per_radian * (0.5F + rolls.w()) * airtime;
  const float thickness = appearance.shape == shape_leaf ? leaf_thickness : chip_thickness;
  return thickness + (1.0F - thickness) * abs(cos_turns(turns));
}

/// As in extras.shared.h.
inline Floats frame_shown(const ParticlePicture& picture, Uints key, Floats age, Floats life) {
  const float count = picture.frame_count;
  const Floats rate =
      picture.play == frames_stretch ? count / life : each(picture.frames_per_second);
  const Floats gone = age * rate;
  const Floats place = picture.play == frames_loop ? max(gone - count * floor(gone / count), 0.0F)
                                                   : min(gone, count - 1.0F);
  const Floats whole = floor(place);
  const Floats first = floor(picture.first_frames * two_rolls(key, picture_rolls).first());
  const Floats frame = first + whole + picture.frame_blend * min(place - whole, 0.999F);
  return picture.play == frames_once ? (gone >= count ? each(-1.0F) : frame) : frame;
}

inline Vectors mean_light_on(const ParticleLighting& lighting, const Vectors& position,
                             Floats radius) {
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
