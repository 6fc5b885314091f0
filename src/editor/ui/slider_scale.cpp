#include "editor/ui/slider_scale.hpp"

#include "core/math.hpp"

namespace cantrip::ui {
namespace {

constexpr float roomy_place = 0.15F;
constexpr float steepest_power = 4.0F;
constexpr double places_a_slider = 250.0;

}  // namespace

SliderScale SliderScale::around(float usual, float min, float max, bool whole) {
  SliderScale scale{.min = min, .max = max, .whole = whole};
  while (min >= 0.0F && usual > min && scale.place_of(usual) < roomy_place &&
         scale.power < steepest_power) {
    scale.power += 1.0F;
  }
  return scale;
}

float SliderScale::place_of(float value) const {
  return std::pow(progress(value, min, max - min), 1.0F / power);
}

float SliderScale::value_at(float place) const {
  if (place <= 0.0F || max <= min) {
    return min;
  }
  if (place >= 1.0F) {
    return max;
  }
  const auto exact_at = [&](double at) { return min + (double{max} - min) * std::pow(at, power); };
  // The largest power of ten that is finer than a pixel or so of the slider.
  const double finest = exact_at(place + 1.0 / places_a_slider) - exact_at(place);
  const double step = std::max(std::pow(10.0, std::floor(std::log10(finest))), whole ? 1.0 : 1e-6);
  // Adding zero turns -0 into 0.
  return std::clamp(static_cast<float>(std::round(exact_at(place) / step) * step), min, max) + 0.0F;
}

}  // namespace cantrip::ui
