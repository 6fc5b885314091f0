#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "schema/parameter.hpp"

namespace cantrip {

struct CastRules;

/// Parameters as a tree: by the parts of their paths, and then by their fields' groups.
class Outline {
 public:
  /// A group or a parameter. A group's contents follow it, loose parameters first.
  struct Entry {
    std::string title;
    int depth = 0;
    std::size_t end = 0;  ///< The first entry after this one that is not inside it.

    // Of a parameter.
    const Parameter* parameter = nullptr;
    Setting setting;         ///< Read once an edit, since reading may allocate.
    std::string expression;  ///< Its formula as it would be typed, unless that is keys.
    bool has_keys = false;
    bool applies = true;
    std::string keywords;

    // Of a group.
    std::string name;
    std::string path;  ///< Such as "pyre.blades", or for a heading "pyre.blades/Shape".
    const CastRules* ability = nullptr;
    bool open = false;
    bool open_in_search = true;

    int matches = 0;    ///< How many parameters here apply and pass the filter.
    int changes = 0;    ///< How many apply and count as changed.
    int overrides = 0;  ///< How many apply and show a variant's setting in place of their own.
  };

  struct Filter {
    std::string query;  ///< Words that must all be in a parameter's path or titles, in any case.
    bool only_changed = false;

    /// A group's path. Until something is searched for, only its own parameters and headings show.
    /// Then the section that it is in comes first.
    std::string scope;
  };

  /// Left empty, it is whether a setting differs from its parameter's initial one.
  using IsChanged = std::function<bool(const Parameter&, const Setting&)>;

  /// What hides a parameter's own setting, if anything does.
  using OverrideOf = std::function<std::optional<Setting>(const Parameter&)>;

  /// What is known of the first part of a path.
  struct Section {
    std::string name;
    std::string title;                   ///< Or nothing, to leave it to `title_from_name`.
    const CastRules* ability = nullptr;  ///< For its glyph.
  };

  /// The parameters must outlive it. `leading` sections come first, in that order.
  explicit Outline(std::span<const Parameter> parameters, std::span<const Section> leading = {},
                   IsChanged is_changed = {}, OverrideOf override_of = {});

  /// Reads again the parameters whose paths start with that part, or with none all of them.
  void refresh(std::string_view section = {});

  void set_filter(const Filter& filter);
  bool is_filtered() const { return !words_.empty() || only_changed_; }

  /// Groups start closed, but a filter opens all that hold a match.
  bool is_open(std::size_t group) const;
  void toggle(std::size_t group);

  /// By their paths, so that they can be opened in another outline.
  std::set<std::string> open_groups() const;
  void open(const std::set<std::string>& paths);

  /// How deep an entry stands among the rows.
  int depth_of(const Entry& entry) const { return entry.depth - first_depth_; }

  std::span<const Entry> entries() const { return entries_; }

  /// The entries to show, in order.
  std::span<const std::size_t> rows() const { return rows_; }

  int changes() const;

 private:
  void count_matches(std::size_t first, std::size_t end);
  void find_rows();

  std::vector<Entry> entries_;
  std::vector<std::size_t> rows_;
  std::string wanted_title_;  ///< If the query is one, it alone matches.
  std::vector<std::string> words_;
  bool only_changed_ = false;
  std::string scope_;
  int first_depth_ = 0;
  IsChanged is_changed_;
  OverrideOf override_of_;
};

}  // namespace cantrip
