// What the random calls play, and the good and bad values that they are made with.
#pragma once

#include <random>

#include "action/props.hpp"

namespace cantrip::test {

struct Stock {
  Stock();

  std::shared_ptr<const Model> arm = arm_model();
  std::shared_ptr<const Model> crate = crate_model();
  std::vector<std::shared_ptr<const Effect>> effects;
  std::vector<std::shared_ptr<const Action>> actions;

  /// Among the effects, and a cue of an action. It trades places with `spare` to be reloaded.
  std::shared_ptr<Effect> reloaded = prop("flash");
  Effect spare = std::move(*prop("crackle"));

  /// How many owners each of them has.
  std::vector<long> owners() const;
};

/// Most of what it gives is sound, and some of it is not.
class Chance {
 public:
  explicit Chance(uint seed) : engine_(seed) {}

  std::size_t below(std::size_t count) { return engine_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  double between(double least, double most) {
    return least + (most - least) * static_cast<double>(below(10'000)) / 10'000.0;
  }

  template <typename Items>
  auto among(const Items& items) {
    return items[below(items.size())];
  }

  double number(double least, double most);
  Ticks ticks(double least, double most);
  dvec3 point();
  vec3 normal();
  Placement place();

 private:
  std::mt19937 engine_;
};

}  // namespace cantrip::test
