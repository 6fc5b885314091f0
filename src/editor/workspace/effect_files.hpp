#pragma once

#include "author/package_files.hpp"
#include "editor/workspace/action_file.hpp"
#include "editor/workspace/art_watch.hpp"
#include "editor/workspace/draft_folder.hpp"

namespace cantrip {

/// The files behind the effects: opening, saving, reloading, and what has changed since.
class EffectFiles {
 public:
  EffectFiles(Workspace& workspace, FileWatch& watch);

  /// Adds a file's effect, in place of one with its id. Returns that id.
  std::string open(const Path& path);

  /// The same for one that has been found and read already.
  void open(const EffectSource& source);

  /// Adds those of these ids that are starters of the library, and are not there yet.
  void open_starters(std::span<const std::string> ids);

  /// Adds an effect that has no file yet. It reads from `art` until it is saved.
  void add(const JsonValue& effect, const ArtFolder& art = ArtFolder());

  /// Makes a texture or a model of any folder one that an effect can name, and gives that name.
  /// It is copied beside the effect's file, or for one that has none, into the drafts. It throws,
  /// and copies nothing, if it does not load. The files that it writes are added to `written`.
  std::string adopt(const std::string& id, const PackageFolder& from, AssetKind kind,
                    std::string_view name, std::vector<Path>& written);

  /// A draft that reads from another folder, into which all that it names has been copied.
  static EffectText carried_to(const EffectText& draft, const PackageFolder& to,
                               std::vector<Path>& written);

  DraftFolder& drafts() { return drafts_; }

  /// The file of the action that plays these effects. Null if the scene has none.
  ActionFile* action() { return action_ ? &*action_ : nullptr; }
  const ActionFile* action() const { return action_ ? &*action_ : nullptr; }

  /// Call it before the files are polled.
  void watch_art();

  /// Adds an effect, or replaces one, with text that is not saved. `path` is where it belongs, and
  /// `base` is what that file held. Returns false if what has changed there since cannot be merged.
  bool restore(const EffectText& text, const std::optional<Path>& path,
               const std::optional<std::string>& base);

  /// Where saving puts it. Nothing for one that is new or shipped, until it is saved somewhere.
  std::optional<Path> path_of(std::string_view id) const;

  /// The effect that has this file, if one has.
  std::optional<std::string> id_in(const Path& path) const;

  /// Whether it has been saved, and reads from the folder that it was saved in.
  bool is_at_home(std::string_view id) const;

  /// The files that it names go with it. Returns those that had to be copied.
  std::vector<Path> save(const std::string& id, const Path& path);

  /// Whether its file has been changed outside into something that does not load.
  bool is_broken(std::string_view id) const { return watch_.is_broken(role_of(origin_of(id))); }

  /// As its file has it. Null if it has none.
  EffectText saved_text(std::string_view id) const;
  bool is_unsaved(std::string_view id) const;

  /// Whether it differs from its file by more than a take could set.
  bool is_restructured(std::string_view id);

  /// What a parameter is in its effect's file, or for one of the scene's its default. If the file
  /// has no such layer or param, it is what that was when it was added.
  const Setting& saved_setting(const Parameter& parameter);

  /// An effect's parameters that differ from its file, apart from any edit in the take.
  Values changed_values(std::string_view id);

  /// Goes up when a file is read or written.
  std::uint64_t revision() const { return revision_ + (action_ ? action_->revision() : 0); }

 private:
  using Settings = std::map<std::string, Setting, std::less<>>;

  struct File {
    std::string id;  ///< Of the effect that is in it.
    std::optional<Path> path;
    bool is_shipped = false;
    EffectText saved;
    std::optional<Settings> settings;  ///< Of `saved`, once they have been needed.
    Settings newcomers;                ///< Of the parameters that `saved` lacks.
  };

  static std::string role_of(std::size_t origin) { return "effect " + std::to_string(origin); }
  static File file_behind(const EffectSource& source, const EffectText& saved);
  static const Settings& settings_of(File& file);

  std::size_t origin_of(std::string_view id) const;
  void put(const std::string& label, const std::string& id, const EffectText& text, File file);
  void note_file(std::size_t origin, File file);
  void forget_gone_newcomers();
  void carry_recorded_files(const std::string& id, const PackageFolder& to,
                            std::vector<Path>& written);

  /// Whether it names files that are not where its saved file would look for them.
  bool has_unsaved_files(std::string_view id) const;

  FileWatch::Outcome reload(std::size_t origin);

  Workspace& workspace_;
  FileWatch& watch_;
  ArtWatch art_watch_;
  DraftFolder drafts_;
  std::deque<File> files_;  ///< By their origins. Undoing can bring any of them back into use.
  std::optional<ActionFile> action_;
  std::uint64_t revision_ = 0;
  std::uint64_t edition_ = 0;  ///< Of the scene, when the newcomers were last looked over.
};

}  // namespace cantrip
