#include <algorithm>

#include <fmt/core.h>

#include "author/action_dependencies.hpp"
#include "author/new_action.hpp"
#include "author/new_effect.hpp"
#include "author/package_files.hpp"
#include "author/shell_word.hpp"
#include "cli/commands.hpp"
#include "cli/file_kinds.hpp"
#include "cli/messages.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "fx/effect_data.hpp"
#include "fx/read_parts.hpp"
#include "scene/atlas_effect.hpp"
#include "scene/content.hpp"
#include "scene/library.hpp"

namespace cantrip {
namespace {

constexpr const char* usual_effect_template = "blast";
constexpr const char* usual_action_template = "throw";
constexpr const char* usual_scenario_template = "stage";

constexpr const char* new_notes =
    R"(The id and the name come from the file's name. A file that exists is never overwritten.
The templates of effects are blank, blast (a zone), bolt (a line), aura (a boost), lash (a
stroke) and ambient (no cast). A copy takes along the files that it names. With --atlas it is an
explosion, or a standing light if the atlas loops. An atlas from outside its folder is copied in.
An action is a spell thrown by the built-in figure, or by the likeliest clip and hand of --model.
A copy of an action names the original's files.

Examples:
  cantrip new effect frost-nova.effect.json
  cantrip new effect spark.effect.json --template bolt
  cantrip new effect bonfire.effect.json --from pyre --name "Great Bonfire"
  cantrip new effect boom.effect.json --atlas boom.json
  cantrip new action hurl.action.json
  cantrip new action hurl.action.json --model mage.glb
  cantrip new scenario arena.scenario.json
  cantrip new brief brief.json)";

JsonValue template_named(std::string_view folder, std::string_view name) {
  std::vector<std::string> ids;
  for (const ContentFile& file : shipped_files(folder)) {
    if (equal_ignoring_case(file.id(), name)) {
      JsonValue value = JsonValue::parse(file.text, file.file);
      // That is the template's help, and not the new file's.
      std::erase_if(value.children, [](const JsonValue& one) { return one.key == "$comment"; });
      return value;
    }
    ids.push_back(file.id());
  }
  throw bad_input({.id = "new.unknown-template",
                   .place = "--template",
                   .cause = fmt::format("there is no template '{}'", name),
                   .remedy = suggest_name(name, ids)});
}

/// The file that `--from` names, which must be sound and of this kind.
JsonValue original_of(const std::string& what, std::string_view kind, const Library& library) {
  if (what.empty() || library.subject.has_value() != (kind == "effect") ||
      library.action.has_value() != (kind == "action")) {
    throw bad_input({.id = "new.wrong-kind",
                     .place = "--from",
                     .cause = fmt::format("'{}' is no {}", what, kind),
                     .remedy = "see 'cantrip list', or name a file of that kind"});
  }
  if (library.action) {
    return JsonValue::parse(library.action->source.text, library.action->source.file);
  }
  if (library.subject) {
    const auto source = std::find_if(library.sources.rbegin(), library.sources.rend(),
                                     [&](const auto& one) { return one.id == library.subject; });
    return JsonValue::parse(source->text, source->file);
  }
  for (const ContentFile& file : shipped_files("scenarios")) {
    if (file.id() == what) {
      return JsonValue::parse(file.text, file.file);
    }
  }
  return JsonValue::parse(read_file(what, limits::json_bytes), what);
}

class NewCommand final : public Command {
 public:
  Usage usage() override {
    return {.name = "new",
            .summary = "Write an effect, an action, a scenario, a brief or rights to start from",
            .options = {{"KIND", "", &kind_, "effect, action, scenario, brief or rights", true},
                        {"PATH", "", &path_, "The file to write", true},
                        {"--template", "NAME", &template_,
                         fmt::format("What it starts as ({})", usual_effect_template)},
                        {"--from", "ID|FILE", &from_, "Copy a shipped one, or a file, instead"},
                        {"--atlas", "FILE", &atlas_, "Build an effect round an atlas, instead"},
                        {"--model", "FILE", &model_, "The model that a new action plays"},
                        {"--clips", "FILE", &clips_, "Its clips from another file (repeatable)"},
                        {"--id", "ID", &id_, "The id of an effect or an action"},
                        {"--name", "TEXT", &name_, "Its title"}},
            .notes = new_notes};
  }

  int run() override {
    const std::string kind =
        parse_file_kind(kind_, {"effect", "scenario", "action", "brief", "rights"});
    check_usage(kind);
    if (kind == "brief" || kind == "rights") {
      return write_review_input(kind);
    }
    if (atlas_) {
      start_from_atlas();
    }
    if (Report told_later; from_) {
      originals_ = load_library({.what = *from_}, told_later);
    }
    JsonValue made = new_file(kind);
    if (const Effect* original = original_effect()) {
      for (const Path& copy : carry_files(made, *original, Path(path_).parent_path())) {
        fmt::print("Copied {}\n", copy.string());
      }
    }
    write_file(path_, made.file_text());

    const std::string file = shell_word(path_);
    fmt::print("Wrote {}. Next:\n  cantrip run {}\n", path_, file);
    fmt::print("  cantrip render {} {}\n", file,
               kind != "scenario" ? "--to 3 --sheet 3x2 -o sheet.png" : "-o still.png");
    return 0;
  }

 private:
  int write_review_input(std::string_view kind) const {
    if (template_ || from_ || id_ || name_) {
      throw bad_input({.id = "cli.usage",
                       .cause = fmt::format("'new {}' takes no options", kind),
                       .remedy = "give only its path"});
    }
    for (const ContentFile& file : shipped_files("templates/review")) {
      if (file.id() == kind) {
        write_file(path_, file.text);
      }
    }
    fmt::print("Wrote {}. Fill it in, and give it to 'cantrip asset init' as --{}\n", path_, kind);
    return 0;
  }

  void check_usage(std::string_view kind) const {
    if (template_ && from_) {
      throw bad_input({.id = "cli.usage",
                       .cause = "--template and --from both say what it starts as",
                       .remedy = "give one of them"});
    }
    if (atlas_ && (template_ || from_ || kind != "effect")) {
      throw bad_input({.id = "cli.usage",
                       .place = "--atlas",
                       .cause = "makes an effect from a template of its own",
                       .remedy = "use it with 'new effect', and with no --template or --from"});
    }
    if (model_ ? from_ || kind != "action" : !clips_.empty()) {
      throw bad_input({.id = "cli.usage",
                       .place = model_ ? "--model" : "--clips",
                       .cause = "is for an action that starts from a template",
                       .remedy = "use 'new action PATH --model FILE', with no --from"});
    }
    if (id_ && kind == "scenario") {
      throw bad_input({.id = "cli.usage",
                       .place = "--id",
                       .cause = "a scenario has no id but its file's name",
                       .remedy = "leave it out"});
    }
    std::error_code ignored;
    if (std::filesystem::exists(std::filesystem::symlink_status(path_, ignored))) {
      throw bad_input({.id = "new.exists",
                       .file = path_,
                       .cause = "exists already",
                       .remedy = "name a new file"});
    }
    if (!Path(path_).has_filename()) {
      throw bad_input({.id = "cli.usage",
                       .place = "PATH",
                       .cause = fmt::format("'{}' has no file's name", path_),
                       .remedy = fmt::format("end it with one, such as my.{}.json", kind)});
    }
  }

  /// The file's name up to its first dot.
  std::string stem() const { return ContentFile{.name = path_}.id(); }

  /// An atlas in the new file's folder is named where it lies. Any other is copied in, as the files
  /// of any original are.
  void start_from_atlas() {
    const Path file = atlas_file_named(*atlas_);
    Report report;
    const Atlas atlas = checked_atlas(JsonDocument::load(file, report));
    const PackageFolder home = PackageFolder::around(path_);
    const Path real = PackageFolder::around(file).root() / file.filename();
    if (home.holds(real)) {
      round_atlas_ =
          effect_round_atlas(atlas, real.lexically_relative(home.root()).generic_string());
      return;
    }
    if (const Path name = Path(path_).filename();
        name == file.filename() || name == atlas.image.file) {
      throw bad_input({.id = "new.exists",
                       .file = path_,
                       .cause = "is a name that the atlas's copy needs",
                       .remedy = "name the effect NAME.effect.json"});
    }
    from_ = file.string();
  }

  JsonValue first_draft() const {
    if (from_) {
      return original_of(*from_, "effect", originals_);
    }
    return round_atlas_ ? *round_atlas_
                        : template_named("templates", template_.value_or(usual_effect_template));
  }

  /// Null unless `--from` names an effect.
  const Effect* original_effect() const {
    return originals_.find_effect(originals_.subject.value_or(""));
  }

  JsonValue new_effect() const {
    JsonValue effect = first_draft();
    const std::string id = id_.value_or(id_from_name(stem()));
    const bool replaces = from_ && effect.text_of("id") == id;
    if (!replaces || name_) {
      effect = effect_named(std::move(effect), id, name_.value_or(name_from_id(id)));
    }
    check_new_effect(effect, replaces);

    // The original keeps its key, and no two abilities can share one.
    if (JsonValue* cast = effect.find("cast"); cast != nullptr && !replaces) {
      cast->erase("key");
    }
    return effect;
  }

  void check_new_effect(const JsonValue& effect, bool replaces) const {
    const std::string_view id = effect.text_of("id");
    const auto refusal = [&](std::string fault, std::string cause, std::string remedy) {
      return bad_input({std::move(fault), path_, "id", std::move(cause), std::move(remedy)});
    };
    Report report;
    try {
      read_scene_effect(
          JsonDocument(effect.dump(), path_, report),
          from_ ? original_effect()->data().package.folder() : PackageFolder::around(path_));
    } catch (const Error& error) {
      const Diagnostic& fault = error.diagnostics().front();
      if (fault.id == "effect.reserved-id" && !id_) {
        throw refusal(fault.id, fault.cause, "rename the file, or give --id");
      }
      throw;
    }
    print_warnings(report.warnings);
    if (!replaces && load_library({}, report).find_effect(id) != nullptr) {
      throw refusal(
          "new.shipped-id", fmt::format("'{}' is a shipped effect, which this would hide", id),
          fmt::format("choose another file name or --id, or start from it with --from {}", id));
    }
  }

  JsonValue new_action() const {
    JsonValue action =
        from_ ? original_of(*from_, "action", originals_)
              : template_named("templates/actions", template_.value_or(usual_action_template));
    if (from_ && originals_.action->source.is_on_disk) {
      rebase_action_files(action, Path(originals_.action->source.file).parent_path(),
                          Path(path_).parent_path());
    }
    const std::string id = id_.value_or(id_from_name(stem()));
    Report report;
    const JsonDocument own_id(JsonValue::of_text(id).dump(), "--id", report);
    read_id(own_id.root());
    own_id.finish();
    action = effect_named(std::move(action), id, name_.value_or(name_from_id(id)));
    if (model_) {
      give_model(action);
    }
    return action;
  }

  void give_model(JsonValue& action) const {
    Report report;
    const ModelFiles files{*model_, {clips_.begin(), clips_.end()}};
    const std::shared_ptr<const Model> model = load_action_model(files, report);
    settle(report);

    JsonValue named = JsonValue::object();
    named.set("model", JsonValue::of_text(*model_));
    if (!clips_.empty()) {
      std::ranges::transform(clips_,
                             std::back_inserter(named.set("clips", JsonValue::array()).children),
                             JsonValue::of_text);
    }
    named.set("scale", JsonValue::of_number(1.0));
    rebase_action_files(named, {}, Path(path_).parent_path());
    const auto after_name = std::ranges::find(action.children, "name", &JsonValue::key) + 1;
    action.children.insert(after_name, named.children.begin(), named.children.end());
    fit_action_to_model(action, *model);
  }

  JsonValue new_scenario() const {
    JsonValue scenario =
        from_ ? original_of(*from_, "scenario", originals_)
              : template_named("templates/scenarios", template_.value_or(usual_scenario_template));
    scenario.set("name", JsonValue::of_text(name_.value_or(name_from_id(id_from_name(stem())))));
    return scenario;
  }

  JsonValue new_file(std::string_view kind) const {
    if (kind == "action") {
      return new_action();
    }
    return kind == "effect" ? new_effect() : new_scenario();
  }

  std::string kind_;
  std::string path_;
  std::optional<std::string> template_;
  std::optional<std::string> from_;
  std::optional<std::string> atlas_;
  std::optional<std::string> model_;
  std::vector<std::string> clips_;
  std::optional<std::string> id_;
  std::optional<std::string> name_;
  std::optional<JsonValue> round_atlas_;
  Library originals_;  ///< What `--from` loaded.
};

}  // namespace

std::unique_ptr<Command> new_command() {
  return std::make_unique<NewCommand>();
}

}  // namespace cantrip
