#pragma once

#include "schema/parameter.hpp"

namespace cantrip::test {

/// Values that a parameter might be given in place of the one that it has.
struct OtherValues {
  const Field& field;

  /// A nudge each way, and then the ends of the slider.
  std::vector<float> numbers(float now, float least_step) const {
    const float step = std::max(std::abs(now) * 0.3F, least_step);
    return {now - step, now + step, static_cast<float>(field.slider_min),
            static_cast<float>(field.slider_max)};
  }

  template <typename Make>
  std::vector<Value> from_numbers(float now, float least_step, Make make) const {
    std::vector<Value> values;
    for (const float number : numbers(now, least_step)) {
      values.emplace_back(make(number));
    }
    return values;
  }

  static Color other(Color color) {
    return {glm::fract(color.rgba + vec4(0.37F, 0.21F, 0.53F, 0.6F))};
  }

  std::vector<Value> operator()(float now) const {
    return from_numbers(now, 0.1F, [](float number) { return number; });
  }
  std::vector<Value> operator()(int now) const {
    if (field.type == FieldType::choice) {
      std::vector<Value> choices;
      choices.reserve(field.choice_names().size());
      for (int choice = 0; choice < std::ssize(field.choice_names()); ++choice) {
        choices.emplace_back(choice);
      }
      return choices;
    }
    return from_numbers(static_cast<float>(now), 1.0F, [](float n) { return static_cast<int>(n); });
  }
  std::vector<Value> operator()(bool now) const { return {!now}; }
  std::vector<Value> operator()(Color now) const { return {other(now)}; }
  std::vector<Value> operator()(vec2 now) const { return {now + vec2(0.3F, 0.2F), now * 0.5F}; }
  std::vector<Value> operator()(vec3 now) const {
    return {now + vec3(0.3F, 0.1F, 0.2F), now * 0.5F};
  }
  std::vector<Value> operator()(Range now) const {
    return from_numbers(now.max, 0.1F,
                        [&](float end) { return Range{std::min(now.min, end), end}; });
  }
  std::vector<Value> operator()(const Gradient& now) const {
    return {Gradient::even({other(now.at(0.0F)), other(now.at(1.0F))})};
  }
  std::vector<Value> operator()(const Curve& now) const {
    return from_numbers(now.at(0.5F), 0.1F, [](float level) { return Curve::even({level}); });
  }
  std::vector<Value> operator()(const std::string& /*now*/) const { return {}; }
};

}  // namespace cantrip::test
