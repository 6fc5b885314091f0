#include "editor/workspace/effect_files.hpp"

#include <fmt/core.h>

#include "author/field_site.hpp"
#include "author/merge.hpp"
#include "author/tidy.hpp"
#include "core/limits.hpp"
#include "scene/starter_library.hpp"

namespace cantrip {
namespace {

struct ReadEffect {
  std::string id;
  EffectText text;
};

ArtFolder art_around(const Path& file) {
  return ArtFolder(PackageFolder::around(file));
}

ReadEffect read_effect_file(const Path& path, const ArtFolder& art) {
  const std::string text = read_file(path, limits::json_bytes);
  const Effect effect = art.read(text, path.string());
  return {effect.id(), draft_of(JsonValue::parse(text), effect, art)};
}

/// The changes of both. Null if those do not go together.
EffectText merged_text(const std::string& base, const EffectText& ours, const EffectText& theirs) {
  try {
    return tidy_text(merged(JsonValue::parse(base), JsonValue::parse(ours->text),
                            JsonValue::parse(theirs->text)),
                     ours->art);
  } catch (const Error&) {
    return nullptr;
  }
}

/// Null if it is gone or broken.
EffectText text_if_sound(const Path& path) {
  try {
    return read_effect_file(path, art_around(path)).text;
  } catch (const Error&) {
    return nullptr;
  }
}

bool is_same_file(const std::optional<Path>& left, const std::optional<Path>& right) {
  std::error_code differs;
  return left && right && std::filesystem::equivalent(*left, *right, differs);
}

Error id_is_taken(std::string_view id) {
  return bad_input({.id = "content.repeated-id",
                    .cause = fmt::format("another effect is called '{}'", id),
                    .remedy = "choose another name"});
}

}  // namespace

EffectFiles::EffectFiles(Workspace& workspace, FileWatch& watch)
    : workspace_(workspace),
      watch_(watch),
      art_watch_(workspace, watch),
      files_(workspace.scene().sources().size()) {
  for (const auto& [id, origin] : workspace.work().origins) {
    note_file(origin, file_behind(workspace.scene().sources()[origin],
                                  workspace.work_as_loaded().effects.at(id)));
  }
  if (workspace.work().action) {
    action_.emplace(workspace, *this, watch);
  }
}

void EffectFiles::watch_art() {
  art_watch_.follow_work();
  if (action_) {
    action_->watch_model();
  }
}

EffectFiles::File EffectFiles::file_behind(const EffectSource& source, const EffectText& saved) {
  return {.id = source.id,
          .path = source.is_on_disk ? std::optional<Path>(source.file) : std::nullopt,
          .is_shipped = source.is_shipped,
          .saved = saved};
}

std::size_t EffectFiles::origin_of(std::string_view id) const {
  return workspace_.work().origins.find(id)->second;
}

void EffectFiles::note_file(std::size_t origin, File file) {
  if (file.path) {
    watch_.watch(role_of(origin), *file.path, [this, origin] { return reload(origin); });
  } else {
    watch_.forget(role_of(origin));
  }
  files_[origin] = std::move(file);
  ++revision_;
}

void EffectFiles::put(const std::string& label, const std::string& id, const EffectText& text,
                      File file) {
  const bool is_reopened =
      workspace_.work().effects.contains(id) && is_same_file(files_[origin_of(id)].path, file.path);
  const std::size_t origin = is_reopened ? origin_of(id) : files_.size();
  workspace_.edit(label, [&](Work& work) {
    work.effects[id] = text;
    work.origins[id] = origin;
  });
  files_.resize(std::max(files_.size(), origin + 1));
  note_file(origin, std::move(file));
}

std::string EffectFiles::open(const Path& path) {
  const ReadEffect read = read_effect_file(path, art_around(path));
  put("Open " + path.filename().string(), read.id, read.text,
      {.id = read.id, .path = path, .saved = read.text});
  return read.id;
}

void EffectFiles::open(const EffectSource& source) {
  const EffectText text =
      tidy_text(JsonValue::parse(source.text, source.file), ArtFolder(source.folder), source.file);
  check_starter_id(source, effect_from(text).id());
  put("Open " + source.id, source.id, text, file_behind(source, text));
}

void EffectFiles::open_starters(std::span<const std::string> ids) {
  for (const EffectSource& starter : starter_sources()) {
    if (std::ranges::count(ids, starter.id) > 0 &&
        !workspace_.work().effects.contains(starter.id)) {
      open(starter);
    }
  }
}

void EffectFiles::add(const JsonValue& effect, const ArtFolder& art) {
  const std::string id(effect.text_of("id"));
  if (workspace_.work().effects.contains(id)) {
    throw id_is_taken(id);
  }
  put("New effect", id, tidy_text(effect, art), {id});
}

bool EffectFiles::restore(const EffectText& text, const std::optional<Path>& path,
                          const std::optional<std::string>& base) {
  const std::string id = effect_from(text).id();
  if (!path && base) {
    open_starters({&id, 1});
  }
  if (!path && workspace_.work().effects.contains(id) && !path_of(id)) {
    workspace_.edit("Restore", [&](Work& work) { work.effects[id] = text; });
    return true;
  }
  const EffectText saved = path ? text_if_sound(*path) : nullptr;
  const EffectText both = saved && base ? merged_text(*base, text, saved) : text;
  const bool can_merge = both && effect_from(both).id() == id;
  put("Restore", id, can_merge ? both : text, {.id = id, .path = path, .saved = saved});
  return can_merge;
}

FileWatch::Outcome EffectFiles::reload(std::size_t origin) {
  const File file = files_[origin];
  const Work& present = workspace_.work();
  const auto user =
      std::ranges::find(present.origins, origin, [](const auto& entry) { return entry.second; });
  if (user == present.origins.end()) {
    note_file(origin, {file.id, file.path, file.is_shipped, text_if_sound(*file.path)});
    return FileWatch::Outcome::nothing_new;
  }
  const std::string id = user->first;
  const EffectText ours = present.effects.at(id);
  const ArtFolder art = file.saved ? file.saved->art : art_around(*file.path);
  ReadEffect read;
  try {
    read = read_effect_file(*file.path, art);
  } catch (const Error&) {
    // It may name a texture that is yet to be made.
    watch_.add_files(role_of(origin), art.files_asked_for());
    throw;
  }
  if (is_same_text(read.text, file.saved)) {
    return FileWatch::Outcome::nothing_new;
  }
  if (read.id != id && present.effects.contains(read.id)) {
    throw id_is_taken(read.id);
  }
  const EffectText both = merged_text((file.saved ? file.saved : ours)->text, ours, read.text);
  const bool can_merge = both && effect_from(both).id() == read.id;
  workspace_.edit("Reload " + file.path->filename().string(), [&](Work& work) {
    work.effects.erase(id);
    work.origins.erase(id);
    work.effects[read.id] = can_merge ? both : read.text;
    work.origins[read.id] = origin;
  });
  if (read.id != id) {
    workspace_.follow_rename(id + ".", read.id + ".");
  }
  note_file(origin, {read.id, file.path, file.is_shipped, read.text});
  if (read.id != id && action_) {
    // Its cues know their effects by id.
    action_->edit({}, [](JsonValue& /*file*/, const Action& /*action*/) {});
  }
  return can_merge ? FileWatch::Outcome::reloaded : FileWatch::Outcome::displaced_edits;
}

std::optional<Path> EffectFiles::path_of(std::string_view id) const {
  const File& file = files_[origin_of(id)];
  return file.is_shipped ? std::nullopt : file.path;
}

std::optional<std::string> EffectFiles::id_in(const Path& path) const {
  // Its file may have gone missing, which stops no edit.
  std::error_code ignored;
  const auto whole = [&](const Path& file) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file), ignored);
  };
  const bool is_missing = !std::filesystem::exists(path, ignored);
  for (const auto& [id, origin] : workspace_.work().origins) {
    const std::optional<Path>& own = files_[origin].path;
    if (own && (is_missing ? whole(*own) == whole(path) : is_same_file(own, path))) {
      return id;
    }
  }
  return std::nullopt;
}

std::vector<Path> EffectFiles::save(const std::string& id, const Path& path) {
  workspace_.keep_performed_values(id);
  workspace_.finish_step();
  const PackageFolder home = PackageFolder::around(path);
  const bool moves = path_of(id) != path && !is_same_file(path_of(id), path);
  std::vector<Path> copied;
  const EffectText text = carried_to(workspace_.work().effects.at(id), home, copied);
  // Only under its own name can it be seen to include the file that it would replace.
  text->art.read(text->text, path.string());
  write_file(path, text->text);
  if (text != workspace_.work().effects.at(id)) {
    carry_recorded_files(id, home, copied);
    workspace_.rehome(id, text);
  }
  // Another effect that had this file has none now, and must not take this one for its own.
  for (std::size_t other = 0; other < files_.size(); ++other) {
    if (is_same_file(files_[other].path, path)) {
      note_file(other, {});
    }
  }
  note_file(origin_of(id), {.id = id, .path = path, .saved = text});
  if (moves && action_) {
    action_->follow_effect(id);
    workspace_.finish_step();
  }
  return copied;
}

EffectText EffectFiles::saved_text(std::string_view id) const {
  const File& file = files_[origin_of(id)];
  return file.id == id ? file.saved : nullptr;
}

bool EffectFiles::is_unsaved(std::string_view id) const {
  return !is_same_text(workspace_.work().effects.find(id)->second, saved_text(id));
}

const EffectFiles::Settings& EffectFiles::settings_of(File& file) {
  if (!file.settings) {
    Effect saved = effect_from(file.saved);
    std::vector<Parameter> table;
    saved.add_parameters(table);
    file.settings.emplace();
    for (Parameter& parameter : table) {
      file.settings->emplace(std::move(parameter.path), std::move(parameter.initial));
    }
  }
  return *file.settings;
}

void EffectFiles::forget_gone_newcomers() {
  if (std::exchange(edition_, workspace_.scene().edition()) == workspace_.scene().edition()) {
    return;
  }
  for (File& file : files_) {
    Settings old = std::exchange(file.newcomers, {});
    for (const Parameter& parameter :
         old.empty() ? std::span<const Parameter>() : workspace_.scene().parameters()) {
      file.newcomers.insert(old.extract(parameter.path));
    }
  }
}

const Setting& EffectFiles::saved_setting(const Parameter& parameter) {
  const std::string_view id = owner_of(parameter.path);
  const auto origin = workspace_.work().origins.find(id);
  if (origin == workspace_.work().origins.end() ||
      files_[origin->second].saved == workspace_.text_behind(id)) {
    return parameter.initial;
  }
  forget_gone_newcomers();
  File& file = files_[origin->second];
  // A layer may have given its name to one of another type.
  const auto fits = [&](const Setting& setting) {
    return setting.value.index() == parameter.initial.value.index();
  };
  if (file.saved) {
    const Settings& settings = settings_of(file);
    if (const auto found = settings.find(parameter.path);
        found != settings.end() && fits(found->second)) {
      return found->second;
    }
  }
  Setting& first = file.newcomers.try_emplace(parameter.path, parameter.initial).first->second;
  if (!fits(first)) {
    first = parameter.initial;
  }
  return first;
}

Values EffectFiles::changed_values(std::string_view id) {
  Values values;
  if (!is_unsaved(id) || !saved_text(id)) {
    return values;
  }
  const Settings& saved = settings_of(files_[origin_of(id)]);
  Effect edited = effect_from(workspace_.work().effects.find(id)->second);
  std::vector<Parameter> table;
  edited.add_parameters(table);
  for (const Parameter& parameter : table) {
    const auto old = saved.find(parameter.path);
    const bool can_replay = parameter.field->asset == AssetKind::none || !has_unsaved_files(id);
    if (can_replay && old != saved.end() && old->second != parameter.initial &&
        old->second.value.index() == parameter.initial.value.index()) {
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
  Effect old = effect_from(saved);
  std::vector<Parameter> table;
  old.add_parameters(table);
  JsonValue file = JsonValue::parse(saved->text);
  for (const auto& [path, json] : changed_values(id)) {
    write_at(file, *site_of(find_parameter(table, path), {&old, 1}), JsonValue::parse(json));
  }
  return tidied(file, old).file_text() != workspace_.work().effects.find(id)->second->text;
}

}  // namespace cantrip
