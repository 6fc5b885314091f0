#include "editor/workspace/unsaved_work.hpp"

#include <random>
#include <utility>

#include <fmt/format.h>

#include "author/shell_word.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

constexpr std::string_view recovery_suffix = ".recovery.json";
constexpr std::string_view drafts_extension = ".files";

Path lock_of(Path copy) {
  return copy.replace_extension(".lock");
}

/// Where the files are that its effects were given before they had a folder.
Path drafts_of(Path copy) {
  return copy.replace_extension(drafts_extension);
}

void remove_copy(const Path& copy) {
  std::error_code already_gone;
  std::filesystem::remove(copy, already_gone);
  std::filesystem::remove(lock_of(copy), already_gone);
}

/// Looking round, or at another stage, is not work.
Values worth_keeping(Values values) {
  std::erase_if(values, [](const auto& value) {
    return is_variant_path(value.first) || is_orbit_path(value.first) ||
           value.first == "stage.kind";
  });
  return values;
}

void warn_of_no_merge(const JsonNode& file, Report& warnings) {
  warnings.warn({"recovery.not-merged", file.string().value_or(""), "",
                 "has changed since, in a way that does not go with what was restored",
                 "save under another name to keep both"});
}

/// What the command line would call it, from any folder.
std::string name_of_action(const ActionFile& action) {
  const std::optional<Path> path = action.path();
  return path ? std::filesystem::weakly_canonical(std::filesystem::absolute(*path)).string()
              : action.saved()->staged.recipe.id;
}

}  // namespace

UnsavedWork::UnsavedWork(Workspace& workspace, EffectFiles& effects, SceneFiles& files,
                         std::optional<Path> folder)
    : workspace_(workspace),
      effects_(effects),
      files_(files),
      folder_(std::move(folder)),
      settled_(workspace.work()) {
  // Undoing a saved edit brings back the first text, which by then no file has.
  std::erase_if(settled_.effects,
                [&](const auto& effect) { return !effects.is_unsaved(effect.first); });
  if (files.take_path()) {
    note_take_saved();
  }
  if (folder_) {
    copy_ = *folder_ / fmt::format("{:08x}{}", std::random_device{}(), recovery_suffix);
    effects.drafts().place_at(drafts_of(copy_));
    find_leftover();
  }
}

UnsavedWork::Losses UnsavedWork::losses() const {
  const Work& work = workspace_.work();
  Losses lost{.values = worth_keeping(work.values) != worth_keeping(settled_.values),
              .take = is_take_precious_ &&
                      workspace_.session().recording().revision() != saved_take_revision_,
              .action = effects_.action() != nullptr && effects_.action()->is_unsaved(),
              .scenario = files_.scenario.is_unsaved()};
  for (const auto& [id, text] : work.effects) {
    const auto settled = settled_.effects.find(id);
    const bool is_settled =
        settled != settled_.effects.end() && is_same_text(text, settled->second);
    if (effects_.is_unsaved(id) && !is_settled) {
      lost.effects.push_back(id);
    }
  }
  return lost;
}

void UnsavedWork::note_values_saved() {
  settled_.values = workspace_.work().values;
  for (const auto& [id, text] : workspace_.work().effects) {
    if (effects_.is_unsaved(id) && !effects_.is_restructured(id)) {
      settled_.effects[id] = text;
    }
  }
  copied_revisions_ = {};
}

void UnsavedWork::note_take_saved() {
  is_take_precious_ = true;
  saved_take_revision_ = workspace_.session().recording().revision();
  copied_revisions_ = {};
}

void UnsavedWork::note_fresh_start() {
  is_take_precious_ = false;
  std::erase_if(settled_.values,
                [&](const auto& value) { return !workspace_.work().values.contains(value.first); });
}

std::string UnsavedWork::describe(const Losses& lost) const {
  std::vector<std::string_view> names;
  names.reserve(lost.effects.size() + 1);
  const std::string scenario = "the scenario " + files_.scenario.title();
  if (lost.scenario) {
    names.emplace_back(scenario);
  }
  if (lost.action) {
    names.emplace_back(workspace_.scene().action()->name);
  }
  for (const std::string& id : lost.effects) {
    names.emplace_back(workspace_.scene().find_effect(id)->name());
  }
  if (lost.values) {
    names.emplace_back("the scene's values");
  }
  if (lost.take) {
    names.emplace_back("the take");
  }
  const std::span<const std::string_view> first = std::span(names).first(names.size() - 1);
  return fmt::format("{}{}{}", fmt::join(first, ", "), first.empty() ? "" : " and ", names.back());
}

std::string UnsavedWork::copy_text(const Losses& lost) {
  JsonWriter out(2);
  out.begin_object().member("format", "cantrip.recovery/1").key("effects").begin_array();
  for (const std::string& id : lost.effects) {
    const EffectDraft& draft = *workspace_.work().effects.at(id);
    out.begin_object().member("text", draft.text).member("folder", folder_name(draft.art.folder()));
    if (const std::optional<Path> path = effects_.path_of(id)) {
      out.member("file", std::filesystem::absolute(*path).string());
    }
    if (const EffectText saved = effects_.saved_text(id)) {
      out.member("base", saved->text);
    }
    out.end_object();
  }
  out.end_array().key("values").begin_object();
  for (const auto& [path, json] : workspace_.work().values) {
    out.key(path).raw(json);
  }
  out.end_object();
  if (const ActionFile* action = lost.action ? effects_.action() : nullptr) {
    out.key("action").begin_object().member("what", name_of_action(*action));
    out.member("text", action->draft().text).member("base", action->saved()->text).end_object();
  }
  if (lost.scenario) {
    const ScenarioHome& home = files_.scenario.home();
    out.key("scenario").begin_object();
    out.member("file", home.shipped_id.empty() ? std::filesystem::absolute(home.place.file).string()
                                               : home.shipped_id);
    out.member("text", files_.scenario.sheet().text());
    out.member("base", files_.scenario.fingerprint()).end_object();
  }
  if (lost.take) {
    // It may cast effects that are safe in their files, but are not loaded at the next start.
    out.member("take", files_.bare_take_text()).key("opened").begin_array();
    for (const auto& [id, text] : workspace_.work().effects) {
      const std::optional<Path> path = effects_.path_of(id);
      if (path && std::ranges::count(lost.effects, id) == 0) {
        out.value(std::filesystem::absolute(*path).string());
      }
    }
    out.end_array();
  }
  out.member("contents", describe(lost));
  return out.end_object().text() + "\n";
}

void UnsavedWork::save_aside() {
  const std::array revisions{workspace_.revision(),
                             effects_.revision() + files_.scenario.revision(),
                             is_take_precious_ ? workspace_.session().recording().revision() : 0};
  if (!folder_ || std::exchange(copied_revisions_, revisions) == revisions) {
    return;
  }
  const Losses lost = losses();
  if (!lost.any()) {
    give_up();
    return;
  }
  if (!copy_lock_) {
    copy_lock_.emplace(lock_of(copy_));
  }
  write_file(copy_, copy_text(lost));
  effects_.drafts().keep(true);
}

void UnsavedWork::give_up() {
  if (copy_lock_) {
    remove_copy(copy_);
    copy_lock_.reset();
    effects_.drafts().keep(false);
  }
}

void UnsavedWork::find_leftover() {
  leftover_.reset();
  std::vector<std::pair<std::filesystem::file_time_type, Path>> copies;
  std::vector<Path> unneeded_drafts;
  std::error_code none;
  for (const auto& entry : std::filesystem::directory_iterator(*folder_, none)) {
    if (entry.path().string().ends_with(recovery_suffix) && entry.path() != copy_) {
      copies.emplace_back(entry.last_write_time(none), entry.path());
    } else if (entry.path().extension() == drafts_extension &&
               !std::filesystem::exists(Path(entry.path()).replace_extension(".json"), none)) {
      unneeded_drafts.push_back(entry.path());
    }
  }
  std::ranges::for_each(unneeded_drafts, DraftFolder::remove_left);
  std::ranges::sort(copies, std::greater());
  for (const auto& [time, file] : copies) {
    if (leftover_lock_.emplace(lock_of(file)).is_held()) {
      leftover_ = {file, file.filename().string()};
      try {
        leftover_->contents =
            JsonValue::parse(read_file(file, limits::json_bytes)).text_of("contents");
      } catch (const Error&) {
        // Restoring it will say what is wrong.
        leftover_->contents += ", which is damaged";
      }
      return;
    }
  }
  leftover_lock_.reset();
}

void UnsavedWork::discard_leftover() {
  remove_copy(leftover_.value().file);
  find_leftover();
}

void UnsavedWork::check_leftover_action(const JsonNode& action) const {
  const std::string what = action["what"].string().value_or("");
  if (action && (effects_.action() == nullptr || name_of_action(*effects_.action()) != what)) {
    throw bad_input({.id = "recovery.other-action",
                     .cause = "it has changes to an action that this window does not play",
                     .remedy = "restore it in: cantrip run " + shell_word(what)});
  }
}

std::string UnsavedWork::restore_leftover(Report& warnings) {
  Report report;
  const Path file = leftover_.value().file;
  const JsonDocument document = JsonDocument::load(file, report);
  const JsonNode root = document.root();
  root.expect_format("recovery");
  const JsonNode action = root["action"];
  check_leftover_action(action);

  workspace_.begin_step("Restore");
  std::string id;
  for (const JsonNode& entry : root["effects"].items()) {
    const JsonValue effect = JsonValue::parse(entry.require("text").string().value_or("{}"));
    id = effect.text_of("id");
    const PackageFolder folder = folder_named(entry["folder"].string().value_or(""));
    EffectText draft = tidy_text(effect, ArtFolder(folder), file.string());
    if (folder.root().parent_path() == PackageFolder(drafts_of(file)).root()) {
      std::vector<Path> copied;
      draft =
          EffectFiles::carried_to(draft, PackageFolder(effects_.drafts().folder_for(id)), copied);
    }
    if (!effects_.restore(draft, entry["file"].string(), entry["base"].string())) {
      warn_of_no_merge(entry["file"], warnings);
    }
  }
  if (action && !effects_.action()->restore(action["text"].string().value_or(""),
                                            action["base"].string().value_or(""))) {
    warn_of_no_merge(action["what"], warnings);
  }
  for (const JsonNode& opened : root["opened"].items()) {
    effects_.open(opened.string().value_or(""));
  }
  if (const JsonNode scenario = root["scenario"];
      scenario && !files_.scenario.restore(scenario["file"].string().value_or(""),
                                           scenario["text"].string().value_or(""),
                                           scenario["base"].string().value_or(""))) {
    warn_of_no_merge(scenario["file"], warnings);
  }
  workspace_.edit("Restore", [&](Work& work) {
    for (const JsonNode& value : root["values"].members()) {
      work.values[std::string(value.key())] = value.dump();
    }
  });
  if (const std::optional<std::string> text = root["take"].string()) {
    files_.replace_take(*text, file);
    note_take_edited();
  }
  workspace_.finish_step();
  save_aside();
  discard_leftover();
  return id;
}

}  // namespace cantrip
