#include "scenario/phrase.hpp"

#include <algorithm>

namespace cantrip {

Diagnostic Source::blame(Diagnostic diagnostic) const {
  if (diagnostic.file.empty()) {
    diagnostic.file = file;
    diagnostic.place = place;
  }
  return diagnostic;
}

std::string Renames::apply(std::string_view path) const {
  const std::size_t end = std::min(path.find_first_of(".:"), path.size());
  std::string_view id = path.substr(0, end);
  for (const Renames* level = this; level != nullptr; level = level->outer.get()) {
    if (const auto found = level->ids.find(id); found != level->ids.end()) {
      id = found->second;
    }
  }
  return std::string(id) + std::string(path.substr(end));
}

}  // namespace cantrip
