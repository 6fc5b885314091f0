#pragma once

#include "schema/field.hpp"

namespace cantrip {

/// The fields of a struct that is a member of another, as fields of the outer one. The part's own
/// declarations must have no `only_if`, which would be asked about the wrong struct.
template <typename Whole, typename Part>
Fields part_fields(Part Whole::* member) {
  const Whole& whole = defaults_of<Whole>();
  const auto offset =
      reinterpret_cast<const char*>(&(whole.*member)) - reinterpret_cast<const char*>(&whole);
  Fields all = fields(Tag<Part>{});
  for (Field& each : all) {
    each.owner = &whole;
    each.offset += static_cast<std::size_t>(offset);
  }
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
