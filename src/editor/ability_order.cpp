#include "editor/ability_order.hpp"

#include <numeric>
#include <tuple>

#include "core/text.hpp"

namespace cantrip {

AbilityGroup group_of(const CastRules& rules) {
  if (rules.shape == CastShape::self) {
    return AbilityGroup::boosts;
  }
  return rules.shape == CastShape::stroke ? AbilityGroup::strokes : AbilityGroup::aimed;
}

std::string_view title_of(AbilityGroup group) {
  constexpr std::array titles{"Abilities", "Boosts", "Strokes"};
  return titles.at(static_cast<std::size_t>(group));
}

std::vector<uint> listing_order(std::span<const Effect* const> abilities) {
  constexpr std::string_view keyboard_columns = "1qaz2wsx3edc4rfv5tgb6yhn7ujm8ik9ol0p";
  std::vector<uint> order(abilities.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::sort(order, {}, [&](uint index) {
    const CastRules& rules = *abilities[index]->cast();
    const std::size_t column = rules.key.size() == 1 ? keyboard_columns.find(lower_case(rules.key))
                                                     : std::string_view::npos;
    return std::tuple(group_of(rules), rules.shape, column, index);
  });
  return order;
}

}  // namespace cantrip
