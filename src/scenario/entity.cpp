#include "scenario/entity.hpp"

#include <algorithm>

namespace cantrip {

std::optional<Phrase> EntityNode::phrase(const JsonNode& text) const {
  std::optional<std::string> words = text.string();
  if (!words) {
    return std::nullopt;
  }
  return Phrase{std::move(*words), {text.file(), text.path()}, renames_};
}

std::optional<Phrase> EntityNode::formula(const JsonNode& value) const {
  if (value.is_number() || value.is_boolean()) {
    return Phrase{value.dump(), {value.file(), value.path()}};
  }
  if (value && !value.is_string()) {
    value.expected("a number, or an expression in quotes");
    return std::nullopt;
  }
  return phrase(value);
}

std::optional<Path> EntityNode::file(const JsonNode& name) const {
  std::optional<std::string> written = name.string();
  if (!written) {
    return std::nullopt;
  }
  std::ranges::replace(*written, '\\', '/');
  const Path folder = file_.is_on_disk ? Path(file_.file).parent_path() : Path();
  return named_files_.emplace_back((folder / *written).lexically_normal());
}

}  // namespace cantrip
