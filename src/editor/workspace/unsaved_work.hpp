#pragma once

#include "editor/workspace/scene_files.hpp"
#include "platform/file_lock.hpp"

namespace cantrip {

/// Knows what would be lost if the program ended now, and keeps a copy of that in a folder. The
/// copy outlives a crash, and its lock does not, which is how the next start knows to offer it.
class UnsavedWork {
 public:
  /// With no folder, nothing is kept aside.
  UnsavedWork(Workspace& workspace, EffectFiles& effects, SceneFiles& files,
              std::optional<Path> folder);

  struct Losses {
    std::vector<std::string> effects;  ///< Their ids.
    bool values = false;               ///< The scene's own parameters.
    bool take = false;
    bool action = false;
    bool scenario = false;

    bool any() const { return !effects.empty() || values || take || action || scenario; }
  };

  Losses losses() const;

  /// Such as "Frost Nova and the take".
  std::string describe(const Losses& lost) const;

  /// The parameters are in a preset, as they are now.
  void note_values_saved();

  /// A take of casts alone is a try-out. This makes it work, until it is saved.
  void note_take_edited() { is_take_precious_ = true; }
  void note_take_saved();

  /// Another scenario has started, with a take that is only a try-out.
  void note_fresh_start();

  /// Brings the copy up to date, or removes it if there is nothing to lose.
  void save_aside();

  /// The user has chosen to lose it.
  void give_up();

  /// A copy that an earlier run left.
  struct Leftover {
    Path file;
    std::string contents;
  };

  /// The newest, if there is one. No other run is offered it while this one is.
  const std::optional<Leftover>& leftover() const { return leftover_; }
  void discard_leftover();

  /// It can be undone. Returns the id of one of its effects, if it has any.
  std::string restore_leftover(Report& warnings);

 private:
  void find_leftover();
  void check_leftover_action(const JsonNode& action) const;
  std::string copy_text(const Losses& lost);

  Workspace& workspace_;
  EffectFiles& effects_;
  SceneFiles& files_;
  std::optional<Path> folder_;
  Work settled_;  ///< As it was at the start, or when it last went into a preset.
  bool is_take_precious_ = false;
  std::uint64_t saved_take_revision_ = 0;

  Path copy_;
  std::optional<FileLock> copy_lock_;
  std::array<std::uint64_t, 3> copied_revisions_{};
  std::optional<Leftover> leftover_;
  std::optional<FileLock> leftover_lock_;
};

}  // namespace cantrip
