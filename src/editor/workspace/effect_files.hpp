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

  /// Says which file an effect that is in the work belongs in, if any, and does not load that.
  void adopt(const std::string& id, const std::optional<Path>& path);

  /// Where saving puts it. Nothing for one that is new or shipped, until it is saved somewhere.
  std::optional<Path> path_of(std::string_view id) const;

  void save(const std::string& id, const Path& path);

  /// Whether its file has been changed outside into something that does not load.
  bool is_broken(const std::string& id) const { return watch_.is_broken(role_of(id)); }

  /// As its file has it. Null if it has none.
  EffectText saved_text(std::string_view id) const;
  bool is_unsaved(std::string_view id) const;

  /// Whether it differs from its file by more than its parameters.
  bool is_restructured(std::string_view id);

  /// What a parameter is in its effect's file, or for any other its default. Null if the file has
  /// no such layer or param. It is valid until the next save, reload or edit.
  const Setting* saved_setting(const Parameter& parameter);

  /// An effect's parameters that differ from its file, apart from any edit in the take.
  Values changed_values(std::string_view id);

  /// Goes up when a file is read or written.
  std::uint64_t revision() const { return revision_; }

 private:
  using Settings = std::map<std::string, Setting, std::less<>>;

  struct File {
    std::optional<Path> path;
    bool is_shipped = false;
    EffectText saved;
    std::optional<Settings> settings;  ///< Of `saved`, once they have been needed.
  };

  static std::string role_of(const std::string& id) { return "effect " + id; }
  static const Settings& settings_of(File& file);

  void note_file(const std::string& id, File file);
  bool reload(const std::string& id);

  Workspace& workspace_;
  FileWatch& watch_;
  std::map<std::string, File, std::less<>> files_;
  std::uint64_t revision_ = 0;
};

}  // namespace cantrip
