#include "scene/starter_library.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "scene/content.hpp"
#include "schema/json_value.hpp"

namespace cantrip {
namespace {

std::string first_part_of(std::string_view path) {
  return std::string(path.substr(0, path.find('.')));
}

/// The first parts of the paths that an expression reads.
void add_owners_read_by(std::string_view expression, std::vector<std::string>& owners) {
  const auto is_in_path = [](unsigned char letter) {
    return letter > 0x7F || std::isalnum(letter) != 0 || letter == '_' || letter == '.';
  };
  for (auto start = expression.begin(); start != expression.end();) {
    const auto end = std::find_if_not(start, expression.end(), is_in_path);
    const std::string_view word(start, end);
    if (word.find('.') != std::string_view::npos && word.find_first_of(".0123456789") != 0) {
      owners.push_back(first_part_of(word));
    }
    start = std::find_if(end, expression.end(), is_in_path);
  }
}

std::vector<std::string> owners_in_file(const std::optional<Path>& file) {
  try {
    return file ? owners_named_in(read_file(*file, limits::json_bytes))
                : std::vector<std::string>();
  } catch (const Error&) {
    return {};
  }
}

/// All that is an error unless there is such an effect.
std::vector<std::string> required_owners(const SceneSetup& setup) {
  std::vector<std::string> owners = owners_in_file(setup.take);
  for (const CastRequest& cast : setup.casts) {
    owners.push_back(cast.id);
  }
  for (const Assignment& set : setup.sets) {
    owners.push_back(first_part_of(set.path));
  }
  for (const std::string& expression : setup.questions) {
    add_owners_read_by(expression, owners);
  }
  std::erase_if(owners, is_reserved_id);
  return owners;
}

}  // namespace

std::vector<EffectSource> starter_sources() {
  std::vector<EffectSource> sources;
  for (const ContentFile& file : shipped_files("library")) {
    if (lower_case(file.name).ends_with(".effect.json")) {
      sources.push_back(source_of(file));
    }
  }
  return sources;
}

std::vector<std::string> starter_ids() {
  std::vector<std::string> ids;
  std::ranges::transform(starter_sources(), std::back_inserter(ids), &EffectSource::id);
  return ids;
}

void check_starter_id(const EffectSource& starter, std::string_view id) {
  if (id != starter.id) {
    throw bad_input({.id = "content.misnamed",
                     .file = starter.file,
                     .place = "id",
                     .cause = "a starter is found by its file's name, and its id is another",
                     .remedy = fmt::format("make the id '{}', or rename the file", starter.id)});
  }
}

std::vector<std::string> owners_named_in(std::string_view take_or_preset) {
  JsonValue root;
  try {
    root = JsonValue::parse(take_or_preset);
  } catch (const Error&) {
    return {};
  }
  std::vector<std::string> owners;
  const auto add = [&](std::string_view path) {
    if (!path.empty() && std::ranges::count(owners, first_part_of(path)) == 0) {
      owners.push_back(first_part_of(path));
    }
  };
  if (const JsonValue* events = root.find("events"); events != nullptr && events->is_array()) {
    for (const JsonValue& event : events->children) {
      for (const std::string_view key : {"cast", "hold", "dismiss", "arm", "set"}) {
        add(event.text_of(key));
      }
    }
  } else {
    std::ranges::for_each(root.children, add, &JsonValue::key);
  }
  return owners;
}

std::vector<EffectSource> starters_for(const SceneSetup& setup,
                                       std::span<const std::string> loaded) {
  std::vector<std::string> wanted = owners_in_file(setup.preset);
  const std::vector<std::string> required = required_owners(setup);
  if (wanted.empty() && required.empty()) {
    return {};
  }

  // A misspelt id brings in the nearest, so that the error can suggest one of its parameters.
  std::vector<EffectSource> starters = starter_sources();
  std::vector<std::string> known(loaded.begin(), loaded.end());
  std::ranges::transform(starters, std::back_inserter(known), &EffectSource::id);
  for (const std::string& id : required) {
    wanted.push_back(std::ranges::count(known, id) > 0 ? id : nearest_name(id, known));
  }
  std::erase_if(starters, [&](const EffectSource& starter) {
    return std::ranges::count(wanted, starter.id) == 0 ||
           std::ranges::count(loaded, starter.id) > 0;
  });
  return starters;
}

}  // namespace cantrip
