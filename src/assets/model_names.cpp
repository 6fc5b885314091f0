#include "assets/model_names.hpp"

#include <array>

#include "core/text.hpp"

namespace cantrip {
namespace {

template <typename Named>
int find_named(const std::vector<Named>& items, std::string_view name) {
  const auto first_where = [&](const auto& matches) {
    const auto found = std::ranges::find_if(items, matches, &Named::name);
    return found == items.end() ? no_index : static_cast<int>(found - items.begin());
  };
  const std::string bare = bare_name(name);
  if (bare.empty()) {
    return no_index;
  }
  int index = first_where([&](std::string_view other) { return other == name; });
  if (index == no_index) {
    index = first_where([&](std::string_view other) { return equal_ignoring_case(other, name); });
  }
  if (index == no_index) {
    index = first_where([&](std::string_view other) { return bare_name(other) == bare; });
  }
  return index;
}

template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& items) {
  std::vector<std::string> names;
  for (const Named& item : items) {
    if (!item.name.empty()) {
      names.push_back(item.name);
    }
  }
  return names;
}

/// Some exporters drop the colon of `mixamorig1:`, or write an underscore for it.
std::string_view without_mixamo_prefix(std::string_view name) {
  constexpr std::string_view prefix = "mixamorig";
  if (!name.starts_with(prefix)) {
    return name;
  }
  const std::size_t start = name.find_first_not_of("0123456789_", prefix.size());
  return start == std::string_view::npos ? name : name.substr(start);
}

}  // namespace

std::string bare_name(std::string_view name) {
  const std::size_t separator = name.find_last_of("|:");
  if (separator != std::string_view::npos && separator + 1 < name.size()) {
    name.remove_prefix(separator + 1);
  }
  return std::string(without_mixamo_prefix(lower_case(name)));
}

const std::string& telling_name(const Clip& clip) {
  constexpr std::array<std::string_view, 5> made_up{"mixamo.com", "take 001", "unreal take",
                                                    "layer0", "clip0"};
  const bool is_made_up = std::ranges::find(made_up, bare_name(clip.name)) != made_up.end();
  return is_made_up && !clip.file_stem.empty() ? clip.file_stem : clip.name;
}

int find_node(const Model& model, std::string_view name) {
  return find_named(model.nodes, name);
}

int find_clip(const Model& model, std::string_view name) {
  if (const int index = find_named(model.clips, name); index != no_index) {
    return index;
  }
  const auto found = std::ranges::find_if(
      model.clips, [&](const Clip& clip) { return equal_ignoring_case(telling_name(clip), name); });
  return found == model.clips.end() ? no_index : static_cast<int>(found - model.clips.begin());
}

std::vector<std::string> node_names(const Model& model) {
  return names_of(model.nodes);
}

std::vector<std::string> clip_names(const Model& model) {
  return names_of(model.clips);
}

}  // namespace cantrip
