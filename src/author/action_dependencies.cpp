#include "author/action_dependencies.hpp"

#include <algorithm>

#include "assets/model_file.hpp"
#include "author/package_files.hpp"
#include "fx/effect_data.hpp"

namespace cantrip {
namespace {

/// With its links followed, so that one file has one name.
Path real_path_of(const Path& path) {
  std::error_code ignored;
  const Path absolute = std::filesystem::absolute(path.empty() ? "." : path, ignored);
  const Path real = std::filesystem::weakly_canonical(absolute, ignored);
  return real.empty() ? absolute : real;
}

std::string dependency_name(const EffectSource& source) {
  return source.is_on_disk ? real_path_of(source.file).string() : source.file;
}

class DependencyList {
 public:
  explicit DependencyList(const EffectSource& action) : action_(dependency_name(action)) {}

  void add_model(std::string_view kind, const Path& path) {
    const std::string model = real_path_of(path).string();
    add({kind, model, action_});
    Report told_already;
    load_model(path, told_already, [&](const Path& file, std::size_t max_bytes) {
      std::string bytes = read_file(file, max_bytes);
      add({"resource", real_path_of(file).string(), model});
      return bytes;
    });
  }

  void add_effect(const Effect& effect, const EffectSource& source) {
    const std::string own = dependency_name(source);
    add({"effect", own, action_});
    const PackageFolder& folder = effect.data().package.folder();
    for (const NamedFiles& named : files_named_by(effect)) {
      // They include what was only looked for, such as an atlas beside a picture.
      for (const Path& file : named.files) {
        if (folder.holds(file)) {
          const Path name = folder_name(folder) / file.lexically_relative(folder.root());
          add({"resource", (folder.is_on_disk() ? real_path_of(name) : name).string(), own});
        }
      }
    }
  }

  std::vector<ActionDependency> take() { return std::move(all_); }

 private:
  void add(ActionDependency dependency) {
    if (std::ranges::count(all_, dependency.file, &ActionDependency::file) == 0) {
      all_.push_back(std::move(dependency));
    }
  }

  std::string action_;
  std::vector<ActionDependency> all_;
};

void rebase_file_name(JsonValue& name, const Path& from, const Path& to) {
  std::string text = name.text;
  std::ranges::replace(text, '\\', '/');
  if (!name.is_string() || Path(text).is_absolute()) {
    return;
  }
  // The file itself may be a link, whose folder is still its package.
  const Path file = from / text;
  const Path moved = real_path_of(file.parent_path()) / file.filename();
  name.text = moved.lexically_proximate(real_path_of(to)).generic_string();
}

}  // namespace

std::vector<ActionDependency> dependencies_of_action(const Library& library,
                                                     const SceneSetup& setup) {
  const StagedAction& action = *library.action;
  const ModelFiles& files = action.recipe.model_files;
  DependencyList list(action.source);
  if (const std::optional<Path>& model = setup.character ? setup.character : files.model) {
    list.add_model("model", *model);
  }
  for (const std::vector<Path>* clip_files : {&files.clips, &setup.clips}) {
    for (const Path& clips : *clip_files) {
      list.add_model("clips", clips);
    }
  }
  for (const std::string& id : action.effect_ids) {
    const auto source = std::find_if(library.sources.rbegin(), library.sources.rend(),
                                     [&](const EffectSource& one) { return one.id == id; });
    list.add_effect(*library.find_effect(id), *source);
  }
  return list.take();
}

void rebase_action_files(JsonValue& action, const Path& from, const Path& to) {
  for (const std::string_view key : {"model", "clips"}) {
    if (JsonValue* names = action.find(key)) {
      rebase_file_name(*names, from, to);
      for (JsonValue& name : names->children) {
        rebase_file_name(name, from, to);
      }
    }
  }
  if (JsonValue* cues = action.find("cues")) {
    for (JsonValue& cue : cues->children) {
      const bool is_a_file = cue.text_of("effect").find_first_of("./\\") != std::string_view::npos;
      if (is_a_file) {
        rebase_file_name(*cue.find("effect"), from, to);
      }
    }
  }
}

}  // namespace cantrip
