#pragma once

#include "schema/field.hpp"

namespace cantrip {

/// The fields of a struct that is a member of another, as fields of the outer one.
template <typename Whole, typename Part>
Fields part_fields(Part Whole::* member) {
  const Whole& whole = defaults_of<Whole>();
  const auto offset =
      reinterpret_cast<const char*>(&(whole.*member)) - reinterpret_cast<const char*>(&whole);
  Fields all = fields(Tag<Part>{});
  for (Field& each : all) {
    each.move_into(&whole, static_cast<std::size_t>(offset));
  }
  return all;
}

/// Field::only_if, for each of them.
template <typename Predicate>
Fields only_if(Predicate predicate, Fields all) {
  for (Field& each : all) {
    each.only_if(predicate);
  }
  return all;
}

inline Fields without(std::initializer_list<std::string_view> names, Fields all) {
  std::erase_if(all, [&](const Field& each) { return std::ranges::count(names, each.name) > 0; });
  return all;
}

inline Fields joined(std::initializer_list<Fields> lists) {
  Fields all;
  for (const Fields& list : lists) {
    all.insert(all.end(), list.begin(), list.end());
  }
  return all;
}

}  // namespace cantrip
