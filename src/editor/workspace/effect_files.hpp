#pragma once

#include "editor/workspace/file_watch.hpp"
#include "editor/workspace/workspace.hpp"

namespace cantrip {

/// The files behind the effects: opening, saving, reloading, and what has changed since.
class EffectFiles {
 public:
  EffectFiles(Workspace& workspace, FileWatch& watch);

  /// Adds a file's effect, in place of one with its id. Returns that id.
  std::string open(const Path& path);

  /// Adds an effect that has no file yet.
  void add(const JsonValue& effect);

  /// Adds an effect, or replaces one, with text that is not saved. `path` is where it belongs, and
  /// `base` is what that file held. Returns false if what has changed there since cannot be merged.
  bool restore(const EffectText& text, const std::optional<Path>& path, const EffectText& base);

  /// Where saving puts it. Nothing for one that is new or shipped, until it is saved somewhere.
  std::optional<Path> path_of(std::string_view id) const;

  void save(const std::string& id, const Path& path);

  /// Whether its file has been changed outside into something that does not load.
  bool is_broken(std::string_view id) const { return watch_.is_broken(role_of(origin_of(id))); }

  /// As its file has it. Null if it has none.
  EffectText saved_text(std::string_view id) const;
  bool is_unsaved(std::string_view id) const;

  /// Whether it differs from its file by more than its parameters.
  bool is_restructured(std::string_view id);

  /// What a parameter is in its effect's file, or for one of the scene's its default. If the file
  /// has no such layer or param, it is what that was when it was added.
  const Setting& saved_setting(const Parameter& parameter);

  /// An effect's parameters that differ from its file, apart from any edit in the take.
  Values changed_values(std::string_view id);

  /// Goes up when a file is read or written.
  std::uint64_t revision() const { return revision_; }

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
  static const Settings& settings_of(File& file);

  std::size_t origin_of(std::string_view id) const;
  void put(const std::string& label, const std::string& id, const EffectText& text, File file);
  void note_file(std::size_t origin, File file);
  void forget_gone_newcomers();
  FileWatch::Outcome reload(std::size_t origin);

  Workspace& workspace_;
  FileWatch& watch_;
  std::deque<File> files_;  ///< By their origins. Undoing can bring any of them back into use.
  std::uint64_t revision_ = 0;
  std::uint64_t edition_ = 0;  ///< Of the scene, when the newcomers were last looked over.
};

}  // namespace cantrip
