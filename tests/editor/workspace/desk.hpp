#pragma once

#include "editor/workspace/comparison.hpp"
#include "editor/workspace/unsaved_work.hpp"
#include "scene/playground.hpp"

namespace cantrip::test {

/// Untidy, and with comments of every kind.
inline constexpr std::string_view torch_effect = R"({
  "$comment": "Lights the way",
  "id": "torch", "format": "cantrip.effect/1", "duration": "impact + 2",
  "params": { "power": { "value": 8, "min": 0, "max": 90 }, "tint": "#ff9030" },
  "cast": { "shape": "zone", "range": 15, "cooldown": 1 },
  "budget": { "particles": 5000 },
  "layers": [
    // First the light.
    { "id": "glow", "type": "light", "start": "impact", "intensity": "power", "color": "tint" },
    { "id": "arms", "type": "tentacles", "start": "impact", "$comment": "They slam" },
    { "id": "chips", "type": "particles", "on": "arms.slam", "count": 12 },
    { "id": "smoke", "type": "particles", "rate": { "keys": [[0, 50], ["span", 5]] }, "life": [1, 2] }
  ]
})";

/// All of the editor that needs no window, as one run of the program has it.
struct Desk {
  Desk(const SceneSetup& setup, const Path& recovery_folder)
      : scene(setup, report), unsaved(workspace, effects, files, recovery_folder) {}

  Report report;
  Scene scene;
  Session session{scene};
  Workspace workspace{session};
  FileWatch watch;
  EffectFiles effects{workspace, watch};
  SceneFiles files{workspace, effects, watch, std::nullopt};
  UnsavedWork unsaved;

  const Parameter& parameter(std::string_view path) const {
    return find_parameter(scene.parameters(), path);
  }
  Value value(std::string_view path) const { return parameter(path).get(); }
  const std::string& text(const std::string& id) const {
    return workspace.work().effects.at(id)->text;
  }

  void set(std::string_view path, std::string_view typed) {
    workspace.set(parameter(path), parameter(path).parse(typed));
    workspace.finish_step();
  }

  void edit(const Workspace::FileChange& change) {
    workspace.edit_effect("Edit", "torch", change);
    workspace.finish_step();
  }

  void cast_at(double seconds, dvec3 point) {
    session.seek(to_ticks(seconds));
    EXPECT_FALSE(session.cast(ability_index(scene, "torch"), point));
    workspace.finish_step();
  }

  FileWatch::News poll() {
    effects.watch_art();
    FileWatch::News news = watch.poll();
    workspace.finish_step();
    return news;
  }
};

inline std::vector<Look> looks_of(Scene& scene) {
  std::vector<Look> looks;
  for (const double seconds : {0.5, 1.4, 2.2, 3.9}) {
    looks.push_back(look_of(scene, seconds));
  }
  return looks;
}

class AtADesk : public ::testing::Test {
 protected:
  std::unique_ptr<Desk> open() const {
    return std::make_unique<Desk>(setup, folder.path() / "recovery");
  }

  /// As another program would, and always to a new time, however coarse the file system's clock is.
  void write_outside(const Path& path, std::string_view text) {
    const auto before = std::filesystem::last_write_time(path);
    write_file(path, text);
    std::filesystem::last_write_time(path, before + std::chrono::seconds(2));
  }

  static std::string with(std::string_view text, std::string_view old,
                          std::string_view replacement) {
    return std::string(text).replace(text.find(old), old.size(), replacement);
  }

  /// What the command line makes of the files and the desk's take.
  std::vector<Look> replayed(Desk& desk) {
    SceneSetup again{.effects = setup.effects,
                     .take = folder.write("saved.take.json", desk.files.take_text())};
    Report report;
    Scene scene(again, report);
    EXPECT_THAT(report.warnings, ::testing::Not(::testing::Contains(says("refused"))));
    return looks_of(scene);
  }

  ScratchFolder folder;
  Path torch = folder.write("torch.effect.json", torch_effect);
  SceneSetup setup{.effects = {torch}};
};

}  // namespace cantrip::test
