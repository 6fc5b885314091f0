#include "editor/workspace/effect_files.hpp"

#include <fmt/core.h>

#include "author/field_site.hpp"
#include "author/merge.hpp"
#include "author/tidy.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

struct ReadEffect {
  std::string id;
  EffectText text;
};

ReadEffect read_effect_file(const Path& path) {
  const std::string text = read_file(path, limits::json_bytes);
  return {effect_from(text, path.string()).id(), tidy_text(JsonValue::parse(text))};
}

/// The changes of both, or if those do not go together, the file's alone.
EffectText merged_text(const EffectText& base, const EffectText& ours, const EffectText& theirs) {
  try {
    return tidy_text(merged(JsonValue::parse(base ? *base : *ours), JsonValue::parse(*ours),
                            JsonValue::parse(*theirs)));
  } catch (const Error&) {
    return theirs;
  }
}

Error id_is_taken(std::string_view id) {
  return bad_input({.id = "content.repeated-id",
                    .cause = fmt::format("another effect is called '{}'", id),
                    .remedy = "choose another name"});
}

}  // namespace

EffectFiles::EffectFiles(Workspace& workspace, FileWatch& watch)
    : workspace_(workspace), watch_(watch) {
  for (const EffectSource& source : workspace.scene().sources()) {
    note_file(source.id,
              {.path = source.is_on_disk ? std::optional<Path>(source.file) : std::nullopt,
               .is_shipped = source.is_shipped,
               .saved = workspace.work_as_loaded().effects.at(source.id)});
  }
}

void EffectFiles::note_file(const std::string& id, File file) {
  if (file.path) {
    watch_.watch(role_of(id), *file.path, [this, id] { return reload(id); });
  } else {
    watch_.forget(role_of(id));
  }
  files_[id] = std::move(file);
  ++revision_;
}

std::string EffectFiles::open(const Path& path) {
  const ReadEffect read = read_effect_file(path);
  workspace_.edit("Open " + path.filename().string(),
                  [&](Work& work) { work.effects[read.id] = read.text; });
  note_file(read.id, {.path = path, .saved = read.text});
  return read.id;
}

void EffectFiles::add(const JsonValue& effect) {
  const std::string id(effect.text_of("id"));
  if (workspace_.work().effects.contains(id)) {
    throw id_is_taken(id);
  }
  workspace_.edit("New effect", [&](Work& work) { work.effects[id] = tidy_text(effect); });
  note_file(id, {});
}

void EffectFiles::adopt(const std::string& id, const std::optional<Path>& path) {
  if (!path) {
    files_.try_emplace(id);
    return;
  }
  File file{.path = path};
  try {
    file.saved = read_effect_file(*path).text;
  } catch (const Error&) {
    // It is gone or broken, so all of the effect is unsaved.
    file.saved = nullptr;
  }
  note_file(id, std::move(file));
}

bool EffectFiles::reload(const std::string& id) {
  File file = files_.at(id);
  const ReadEffect read = read_effect_file(*file.path);
  if (is_same_text(read.text, file.saved)) {
    return false;
  }
  const auto& effects = workspace_.work().effects;
  if (read.id != id && effects.contains(read.id)) {
    throw id_is_taken(read.id);
  }
  if (effects.contains(id)) {
    const std::string label = "Reload " + file.path->filename().string();
    workspace_.edit(label, [&](Work& work) {
      const EffectText ours = work.effects.extract(id).mapped();
      work.effects[read.id] = merged_text(file.saved, ours, read.text);
    });
    if (read.id != id) {
      workspace_.follow_rename(id + ".", read.id + ".");
    }
  }
  note_file(id, {});
  note_file(read.id, {file.path, file.is_shipped, read.text});
  return true;
}

std::optional<Path> EffectFiles::path_of(std::string_view id) const {
  const auto file = files_.find(id);
  return file == files_.end() || file->second.is_shipped ? std::nullopt : file->second.path;
}

void EffectFiles::save(const std::string& id, const Path& path) {
  workspace_.keep_performed_values(id);
  workspace_.finish_step();
  const EffectText text = workspace_.work().effects.at(id);
  write_file(path, *text);
  // Another effect that had this file has none now, and must not take this one for its own.
  for (auto& [other, file] : files_) {
    std::error_code differs;
    if (other != id && file.path && std::filesystem::equivalent(*file.path, path, differs)) {
      note_file(other, {});
    }
  }
  note_file(id, {.path = path, .saved = text});
}

EffectText EffectFiles::saved_text(std::string_view id) const {
  const auto file = files_.find(id);
  return file != files_.end() ? file->second.saved : nullptr;
}

bool EffectFiles::is_unsaved(std::string_view id) const {
  return !is_same_text(workspace_.work().effects.find(id)->second, saved_text(id));
}

const EffectFiles::Settings& EffectFiles::settings_of(File& file) {
  if (!file.settings) {
    Effect saved = effect_from(*file.saved);
    std::vector<Parameter> table;
    saved.add_parameters(table);
    file.settings.emplace();
    for (Parameter& parameter : table) {
      file.settings->emplace(std::move(parameter.path), std::move(parameter.initial));
    }
  }
  return *file.settings;
}

const Setting* EffectFiles::saved_setting(const Parameter& parameter) {
  const std::string_view id = owner_of(parameter.path);
  const auto file = files_.find(id);
  if (file == files_.end() || file->second.saved == workspace_.text_behind(id)) {
    return &parameter.initial;
  }
  if (!file->second.saved) {
    return nullptr;
  }
  const Settings& settings = settings_of(file->second);
  const auto found = settings.find(parameter.path);
  return found != settings.end() ? &found->second : nullptr;
}

Values EffectFiles::changed_values(std::string_view id) {
  Values values;
  if (!is_unsaved(id) || !saved_text(id)) {
    return values;
  }
  const Settings& saved = settings_of(files_.find(id)->second);
  Effect edited = effect_from(*workspace_.work().effects.find(id)->second);
  std::vector<Parameter> table;
  edited.add_parameters(table);
  for (const Parameter& parameter : table) {
    const auto old = saved.find(parameter.path);
    if (old != saved.end() && old->second != parameter.initial) {
      values[parameter.path] = json_of(parameter.initial, *parameter.field).dump();
    }
  }
  return values;
}

bool EffectFiles::is_restructured(std::string_view id) {
  const EffectText saved = saved_text(id);
  if (!saved || !is_unsaved(id)) {
    return !saved;
  }
  Effect old = effect_from(*saved);
  std::vector<Parameter> table;
  old.add_parameters(table);
  JsonValue file = JsonValue::parse(*saved);
  for (const auto& [path, json] : changed_values(id)) {
    write_at(file, *site_of(find_parameter(table, path), {&old, 1}), JsonValue::parse(json));
  }
  return tidied(file, old).file_text() != *workspace_.work().effects.find(id)->second;
}

}  // namespace cantrip
