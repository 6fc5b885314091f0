#pragma once

namespace cantrip::ui {

/// How a place along a slider, from 0 to 1, stands for a value.
struct SliderScale {
  float min = 0.0F;
  float max = 1.0F;
  float power = 1.0F;  ///< Above 1, small values get more of the length.
  bool whole = false;

  /// A scale on which `usual` is not crowded against the left end.
  static SliderScale around(float usual, float min, float max, bool whole = false);

  float place_of(float value) const;

  /// Rounded to a number that a person would type.
  float value_at(float place) const;
};

}  // namespace cantrip::ui
