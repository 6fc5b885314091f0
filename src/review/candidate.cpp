#include "review/candidate.hpp"

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "fx/effect_data.hpp"
#include "fx/variant_checks.hpp"
#include "review/asset_folder.hpp"
#include "scene/starter_library.hpp"

namespace cantrip {
namespace {

constexpr std::string_view package_prefix = "content";

/// A folder that nothing read from it may leave, and where its files go in the candidate.
struct CopiedFolder {
  PackageFolder folder;
  Path prefix;

  /// The same folder among the files that are linked into the program, if it is one of those.
  std::optional<PackageFolder> linked;
};

std::vector<EffectSource> shipped_sources() {
  std::vector<EffectSource> sources;
  std::ranges::transform(shipped_files("effects"), std::back_inserter(sources), source_of);
  std::ranges::move(starter_sources(), std::back_inserter(sources));
  return sources;
}

/// A variant may bring a field into use that names a file.
std::vector<Path> files_in_any_variant(Effect& effect) {
  std::vector<Path> files;
  const auto note = [&](Variants choice, Report& /*faults*/) {
    effect.choose_variants(choice);
    for (const PackageAsset* asset : effect.data().package.assets()) {
      std::ranges::copy(asset->files, std::back_inserter(files));
    }
  };
  Report none;
  check_each_choice(effect.data().variants_within(), note, none);
  note({}, none);
  return files;
}

class CandidateGatherer {
 public:
  explicit CandidateGatherer(std::shared_ptr<SourceFiles> sources)
      : sources_(std::move(sources)),
        package_{sources_->package().seen_through(sources_), package_prefix} {}

  Candidate gather(const Path& named, Report& report) {
    const Path file = package_.folder.root() / named.filename();
    const std::string text = sources_->package().read(file, limits::json_bytes);
    const JsonDocument document(text, file.string(), report);
    const std::string entry = keep(package_, file, text);
    if (const std::string kind = kind_of(document.root()); kind == "effect") {
      keep_effect(document, package_, package_.folder);
    } else if (kind == "action") {
      read_action(document, {std::bind_front(&CandidateGatherer::cue_effect, this),
                             std::bind_front(&CandidateGatherer::action_model, this)});
      files_[entry] = naming_the_copies(text);
    } else {
      throw bad_input({.id = "asset.wrong-kind",
                       .file = named.string(),
                       .cause = fmt::format("is of the kind '{}'", kind),
                       .remedy = "stage an effect or an action"});
    }
    copy_through_linked_folders();
    unclaimed_.throw_errors();

    Candidate candidate;
    for (const auto& [path, bytes] : files_) {
      const FileProvenance& from = provenance_.at(path);
      candidate.resources.push_back({path, sha256_of(bytes), from.origin, from.terms});
    }
    candidate.sealed = seal_files(candidate_shelf.kind, entry, std::move(files_));
    return candidate;
  }

 private:
  /// Gives its path in the candidate.
  std::string keep(const CopiedFolder& from, const Path& file, const std::string& bytes) {
    const Path& root = from.folder.root();
    const std::string name = name_within(root, file).value();
    std::string path = (from.prefix / name).generic_string();
    if (!files_.try_emplace(path, bytes).second) {
      return path;
    }
    if (from.linked && from.linked->holds(from.linked->root() / name) &&
        from.linked->read(from.linked->root() / name, limits::model_bytes) == bytes) {
      provenance_[path] = {"Cantrip's own content", {"The Cantrip authors", "MIT"}};
      return path;
    }
    try {
      provenance_[path] = sources_->claim(file, sha256_of(bytes));
    } catch (const Error& error) {
      std::ranges::copy(error.diagnostics(), std::back_inserter(unclaimed_.errors));
    }
    if (const Path real = one_path_of(file.parent_path()); real != file.parent_path()) {
      const Path behind = from.prefix / name_within(root, real).value();
      linked_folders_[Path(path).parent_path()] = (behind / "").lexically_normal().parent_path();
    }
    return path;
  }

  /// A file in a folder that is a link finds its neighbours in the folder behind that link. A
  /// candidate holds no links, so they are wanted under both names.
  void copy_through_linked_folders() {
    const FileBytes files = linked_folders_.empty() ? FileBytes() : files_;
    for (const auto& [link, behind] : linked_folders_) {
      for (const auto& [path, bytes] : files) {
        if (const std::optional<std::string> name = name_within(behind, path)) {
          files_.try_emplace((link / *name).generic_string(), bytes);
          provenance_.try_emplace((link / *name).generic_string(), provenance_[path]);
        }
      }
    }
  }

  std::shared_ptr<const Effect> keep_effect(const JsonDocument& document, const CopiedFolder& from,
                                            const PackageFolder& own) {
    const auto effect = std::make_shared<Effect>(read_scene_effect(document, own));
    effect->check_variants(document.report());
    document.report().throw_errors();
    for (const Path& file : files_in_any_variant(*effect)) {
      // They include what was only looked for, such as an atlas beside a picture.
      if (own.holds(file)) {
        keep(from, file, own.read(file, limits::model_bytes));
      }
    }
    return effect;
  }

  /// Of a file that an action names, which may be anywhere. Gives the file's path in that folder.
  std::pair<CopiedFolder, Path> folder_round(const Path& named) {
    if (const std::optional<std::string> name = sources_->name_in_package(named)) {
      const Path file = package_.folder.path_of(*name);
      return {package_, one_path_of(file.parent_path()) / file.filename()};
    }
    const Path file = one_path_of(named.parent_path()) / named.filename();
    const ArtLibrary* library = sources_->library_of(file);
    const bool is_in_library = library != nullptr && name_within(library->folder.root(), file);
    const PackageFolder folder = is_in_library ? library->folder : PackageFolder::around(file);
    if (!outside_.contains(folder.root())) {
      const Path prefix = Path("outside") / fmt::format("{}-{}", outside_.size() + 1,
                                                        folder.root().filename().string());
      outside_.emplace(folder.root(), CopiedFolder{folder, prefix});
    }
    return {outside_.at(folder.root()), file};
  }

  std::shared_ptr<const Effect> effect_at(const Path& named, const Path& asked_as, Report& report) {
    const auto [from, file] = folder_round(named);
    const std::string text = from.folder.read(file, limits::json_bytes);
    copies_[asked_as] = keep(from, file, text);
    return keep_effect(JsonDocument(text, file.string(), report), from,
                       from.folder.folder_of(file));
  }

  std::shared_ptr<const Effect> effect_with_id(const std::string& id, Report& report) {
    const std::string file_name = id + ".effect.json";
    for (const PackageFolder& library : sources_->named_libraries()) {
      if (library.holds(library.root() / file_name)) {
        return effect_at(library.root() / file_name, id, report);
      }
    }
    std::vector<std::string> ids;
    for (const EffectSource& source : shipped_sources()) {
      if (source.id == id) {
        const Path shelf = source.folder.root().filename();
        const CopiedFolder from{source.folder, "built-in" / shelf,
                                folder_named("built-in " + shelf.string())};
        copies_[id] = keep(from, source.folder.root() / Path(source.file).filename(), source.text);
        return keep_effect(JsonDocument(source.text, source.file, report), from, source.folder);
      }
      ids.push_back(source.id);
    }
    throw bad_input({.id = "scene.unknown-effect",
                     .cause = fmt::format("no library has an effect '{}', and none is shipped", id),
                     .remedy = "name its file, or give --library; " + suggest_name(id, ids)});
  }

  std::shared_ptr<const Effect> cue_effect(const std::string& name, const std::optional<Path>& path,
                                           Report& report) {
    const Path key = path ? path->lexically_normal() : Path(name);
    if (!cue_effects_.contains(key)) {
      cue_effects_.emplace(key, path ? effect_at(key, key, report) : effect_with_id(name, report));
    }
    return cue_effects_.at(key);
  }

  std::shared_ptr<const Model> action_model(ModelFiles files, Report& report) {
    std::map<Path, CopiedFolder> homes;
    const auto place = [&](Path& named) {
      const auto [from, file] = folder_round(named.lexically_normal());
      copies_[named.lexically_normal()] =
          (from.prefix / name_within(from.folder.root(), file).value()).generic_string();
      homes.emplace(file, from);
      named = file;
    };
    if (files.model) {
      place(*files.model);
    }
    std::ranges::for_each(files.clips, place);

    // Each model is read before the files that it names.
    const CopiedFolder* home = nullptr;
    return load_action_model(files, report, [&](const Path& path, std::size_t max_bytes) {
      home = homes.contains(path) ? &homes.at(path) : home;
      const Path file =
          home->folder.path_of(name_within(home->folder.root(), path).value_or(path.string()));
      std::string bytes = home->folder.read(file, max_bytes);
      keep(*home, file, bytes);
      return bytes;
    });
  }

  /// Returns whether the name had to change.
  bool name_the_copy(JsonValue& name, bool may_be_an_id) const {
    if (!name.is_string()) {
      return false;
    }
    std::string written = name.text;
    std::ranges::replace(written, '\\', '/');
    const bool is_an_id = may_be_an_id && written.find_first_of("./") == std::string::npos;
    const Path key =
        is_an_id ? Path(written) : (package_.folder.root() / written).lexically_normal();
    const Path copy = Path(copies_.at(key)).lexically_relative(package_prefix);
    if (!is_an_id && copy == Path(written).lexically_normal()) {
      return false;
    }
    name.text = copy.generic_string();
    return true;
  }

  std::string naming_the_copies(const std::string& text) const {
    JsonValue action = JsonValue::parse(text);
    int changes = 0;
    for (const std::string_view key : {"model", "clips"}) {
      if (JsonValue* names = action.find(key)) {
        for (JsonValue& name :
             names->is_array() ? std::span(names->children) : std::span(names, 1)) {
          changes += name_the_copy(name, false) ? 1 : 0;
        }
      }
    }
    if (JsonValue* cues = action.find("cues")) {
      for (JsonValue& cue : cues->children) {
        changes += name_the_copy(*cue.find("effect"), true) ? 1 : 0;
      }
    }
    return changes > 0 ? action.file_text() : text;
  }

  std::shared_ptr<SourceFiles> sources_;
  CopiedFolder package_;
  std::map<Path, CopiedFolder> outside_;
  FileBytes files_;
  std::map<std::string, FileProvenance> provenance_;
  Report unclaimed_;  ///< So that every file with no rights is told in one go.
  std::map<Path, Path> linked_folders_;
  std::map<Path, std::string> copies_;  ///< By the file or the id that the action names.
  std::map<Path, std::shared_ptr<const Effect>> cue_effects_;
};

}  // namespace

Candidate gather_candidate(const Path& file, const std::shared_ptr<SourceFiles>& sources,
                           Report& report) {
  return CandidateGatherer(sources).gather(file, report);
}

}  // namespace cantrip
