#include "author/preset_shelf.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "schema/json.hpp"
#include "schema/json_value.hpp"

namespace cantrip {
namespace {

constexpr std::string_view preset_suffix = ".preset.json";
constexpr std::size_t longest_preset_stem = 200;

std::string escaped_name(std::string_view name) {
  constexpr std::string_view unsafe = R"(/\:*?"<>|%)";
  std::string stem;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool would_hide = stem.empty() && letter == '.';
    const bool is_safe = byte >= ' ' && !would_hide && unsafe.find(letter) == std::string::npos;
    stem += is_safe ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return stem;
}

std::string unescaped_name(std::string_view stem) {
  std::string name;
  while (!stem.empty()) {
    unsigned byte = 0;
    const bool is_escape =
        stem.size() >= 3 && stem.front() == '%' &&
        std::from_chars(stem.data() + 1, stem.data() + 3, byte, 16).ptr == stem.data() + 3;
    name += is_escape ? static_cast<char>(byte) : stem.front();
    stem.remove_prefix(is_escape ? 3 : 1);
  }
  return name;
}

/// Nothing if the file is not a preset's.
std::string preset_name_of(const Path& file) {
  const std::string name = file.filename().string();
  const bool is_preset = lower_case(name).ends_with(preset_suffix) && !name.starts_with('.');
  return is_preset ? unescaped_name(name.substr(0, name.size() - preset_suffix.size())) : "";
}

void require_done(std::error_code code, const Path& file) {
  if (code) {
    throw Error(ErrorKind::failed,
                Diagnostic{.id = "file.unwritable",
                           .file = file.string(),
                           .cause = "cannot be changed: " + lower_case(code.message()),
                           .remedy = "check the folder and its permissions"});
  }
}

}  // namespace

std::string preset_text(const Values& values) {
  JsonValue preset = JsonValue::object();
  preset.set("format", JsonValue::of_text("cantrip.preset/1"));
  for (const auto& [path, json] : values) {
    JsonValue* group = &preset;
    std::string_view rest = path;
    for (std::size_t dot = rest.find('.'); dot != std::string_view::npos; dot = rest.find('.')) {
      // A param and a layer may have one name. The layer's fields then keep it in their keys.
      if (values.contains(path.substr(0, path.size() - rest.size() + dot))) {
        break;
      }
      group = &group->object_at(rest.substr(0, dot));
      rest.remove_prefix(dot + 1);
    }
    group->set(rest, JsonValue::parse(json));
  }
  return preset.file_text();
}

std::vector<std::string> PresetShelf::names() const {
  std::vector<std::string> found;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, no_folder)) {
    if (std::string name = preset_name_of(entry.path()); !name.empty()) {
      found.push_back(std::move(name));
    }
  }
  std::ranges::sort(found, {}, lower_case);
  return found;
}

bool PresetShelf::has(std::string_view name) const {
  std::error_code unreachable;
  return std::filesystem::exists(path_of(name), unreachable);
}

Path PresetShelf::path_of(std::string_view name) const {
  // A file that was put there by hand may be spelt in another way than ours.
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, no_folder)) {
    if (!name.empty() && preset_name_of(entry.path()) == name) {
      return entry.path();
    }
  }
  const std::string stem = escaped_name(name);
  if (stem.find_first_not_of(' ') == std::string::npos || stem.size() > longest_preset_stem) {
    throw bad_input({.id = "preset.name",
                     .cause = stem.size() > longest_preset_stem ? "the name is too long"
                                                                : "a preset needs a name",
                     .remedy = "type a few words"});
  }
  return folder_ / (stem + std::string(preset_suffix));
}

void PresetShelf::save(std::string_view name, std::string_view text) const {
  write_file(path_of(name), text);
}

void PresetShelf::rename(std::string_view name, std::string_view new_name) const {
  const Path from = path_of(name);
  const Path to = path_of(new_name);
  std::error_code code;
  if (has(new_name) && !std::filesystem::equivalent(from, to, code)) {
    throw bad_input({.id = "preset.taken",
                     .cause = fmt::format("another preset is called '{}'", new_name),
                     .remedy = "choose another name"});
  }
  std::filesystem::rename(from, to, code);
  require_done(code, from);
}

void PresetShelf::remove(std::string_view name) const {
  std::error_code code;
  std::filesystem::remove(path_of(name), code);
  require_done(code, path_of(name));
}

std::string PresetShelf::add(std::string_view wanted, std::string_view text) const {
  std::string name(wanted);
  for (int number = 2; has(name); ++number) {
    name = fmt::format("{} {}", wanted, number);
  }
  save(name, text);
  return name;
}

std::string PresetShelf::duplicate(std::string_view name) const {
  return add(name, read_file(path_of(name), limits::json_bytes));
}

std::string PresetShelf::import_file(const Path& file) const {
  const std::string text = read_file(file, limits::json_bytes);
  Report report;
  JsonDocument(text, file.string(), report).root().expect_format("preset");
  report.throw_errors();
  const std::string name = preset_name_of(file);
  return add(name.empty() ? file.stem().string() : name, text);
}

void PresetShelf::export_file(std::string_view name, const Path& file) const {
  write_file(file, read_file(path_of(name), limits::json_bytes));
}

}  // namespace cantrip
