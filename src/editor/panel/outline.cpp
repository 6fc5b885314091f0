#include "editor/panel/outline.hpp"

#include <ranges>
#include <sstream>

#include <fmt/format.h>

#include "aim/aim.hpp"
#include "author/formula_edits.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

struct Branch {
  std::string name;
  bool is_heading = false;  ///< A field's group, which may have the name of a layer beside it.
  Outline::Section section;
  std::vector<const Parameter*> parameters;
  std::vector<Branch> branches;

  Branch& branch(std::string_view wanted, bool heading) {
    const auto found = std::ranges::find_if(branches, [&](const Branch& other) {
      return other.name == wanted && other.is_heading == heading;
    });
    return found != branches.end() ? *found
                                   : branches.emplace_back(Branch{std::string(wanted), heading});
  }
};

Branch grow_tree(std::span<const Parameter> parameters, std::span<const Outline::Section> leading) {
  Branch root;
  for (const Outline::Section& section : leading) {
    root.branch(section.name, false).section = section;
  }
  for (const Parameter& parameter : parameters) {
    if (is_alias(parameter)) {
      continue;
    }
    Branch* place = &root;
    std::string_view rest = parameter.path;
    for (std::size_t dot = rest.find('.'); dot != std::string_view::npos; dot = rest.find('.')) {
      place = &place->branch(rest.substr(0, dot), false);
      rest.remove_prefix(dot + 1);
    }
    if (!parameter.field->heading.empty()) {
      place = &place->branch(parameter.field->heading, true);
    }
    place->parameters.push_back(&parameter);
  }
  return root;
}

void read_setting(Outline::Entry& entry, Setting setting) {
  if (setting.formula != entry.setting.formula) {
    entry.has_keys = is_keyed(setting.formula) &&
                     entry.parameter->field->type != FieldType::boolean &&
                     entry.parameter->field->type != FieldType::curve;
    const bool is_typed = !setting.formula.empty() && !entry.has_keys;
    entry.expression = is_typed ? formula_as_typed(JsonValue::parse(setting.formula)) : "";
  }
  entry.setting = std::move(setting);
}

void flatten(const Branch& branch, int depth, const std::string& path,
             const std::string& titles_above, std::vector<Outline::Entry>& out) {
  for (const Parameter* parameter : branch.parameters) {
    const std::string title =
        title_from_name(parameter->path.substr(parameter->path.rfind('.') + 1));
    std::string keywords = parameter->path;
    keywords.append(" ").append(title).append(titles_above);
    out.push_back({.title = title,
                   .depth = depth,
                   .end = out.size() + 1,
                   .parameter = parameter,
                   .keywords = lower_case(keywords)});
  }
  for (const Branch& inner : branch.branches) {
    std::string title = inner.section.title;
    if (title.empty()) {
      title = inner.is_heading ? inner.name : title_from_name(inner.name);
    }
    const std::size_t index = out.size();
    const char* joint = inner.is_heading ? "/" : path.empty() ? "" : ".";
    const std::string inner_path = fmt::format("{}{}{}", path, joint, inner.name);
    out.push_back({.title = title,
                   .depth = depth,
                   .name = inner.name,
                   .path = inner_path,
                   .ability = inner.section.ability});
    flatten(inner, depth + 1, inner_path, std::string(titles_above).append(" ").append(title), out);
    out[index].end = out.size();
  }
}

}  // namespace

Outline::Outline(std::span<const Parameter> parameters, std::span<const Section> leading,
                 IsChanged is_changed, OverrideOf override_of)
    : is_changed_(std::move(is_changed)), override_of_(std::move(override_of)) {
  entries_.reserve(parameters.size() * 3 / 2);
  flatten(grow_tree(parameters, leading), 0, {}, {}, entries_);
  // A second name has no row of its own, and finds the first.
  for (const Parameter& alias : parameters | std::views::filter(is_alias)) {
    const auto entry =
        std::ranges::find(entries_, &by_first_name(alias, parameters), &Entry::parameter);
    entry->keywords.append(" ").append(lower_case(alias.path));
  }
  refresh();
}

void Outline::refresh(std::string_view section) {
  for (std::size_t first = 0; first < entries_.size(); first = entries_[first].end) {
    if (!section.empty() && entries_[first].name != section) {
      continue;
    }
    const std::size_t end = entries_[first].end;
    for (Entry& entry : std::span(entries_).subspan(first, end - first)) {
      if (entry.parameter != nullptr) {
        const auto hiding = override_of_ ? override_of_(*entry.parameter) : std::nullopt;
        read_setting(entry, hiding ? *hiding : entry.parameter->setting());
        entry.applies = entry.parameter->applies();
        entry.overrides = entry.applies && hiding ? 1 : 0;
        const bool is_changed = is_changed_ ? is_changed_(*entry.parameter, entry.setting)
                                            : entry.setting != entry.parameter->initial;
        entry.changes = entry.applies && is_changed ? 1 : 0;
      }
    }
    count_matches(first, end);
  }
  find_rows();
}

void Outline::set_filter(const Filter& filter) {
  words_.clear();
  std::istringstream query(lower_case(filter.query));
  for (std::string word; query >> word;) {
    words_.push_back(word);
  }
  // Several words that are the whole title of a control mean that control.
  const std::string title = title_from_name(fmt::format("{}", fmt::join(words_, " ")));
  const bool is_title =
      words_.size() > 1 && std::ranges::any_of(entries_, [&](const Entry& entry) {
        return entry.applies && entry.parameter != nullptr && entry.title == title;
      });
  wanted_title_ = is_title ? title : "";
  only_changed_ = filter.only_changed;
  scope_ = filter.scope;
  for (Entry& entry : entries_) {
    entry.open_in_search = true;
  }
  count_matches(0, entries_.size());
  find_rows();
}

bool Outline::is_open(std::size_t group) const {
  return is_filtered() ? entries_[group].open_in_search : entries_[group].open;
}

void Outline::toggle(std::size_t group) {
  bool& open = is_filtered() ? entries_[group].open_in_search : entries_[group].open;
  open = !open;
  find_rows();
}

std::set<std::string> Outline::open_groups() const {
  std::set<std::string> paths;
  for (const Entry& entry : entries_) {
    if (entry.open) {
      paths.insert(entry.path);
    }
  }
  return paths;
}

void Outline::open(const std::set<std::string>& paths) {
  for (Entry& entry : entries_) {
    entry.open = entry.open || (entry.parameter == nullptr && paths.contains(entry.path));
  }
  find_rows();
}

int Outline::changes() const {
  int count = 0;
  for (std::size_t index = 0; index < entries_.size(); index = entries_[index].end) {
    count += entries_[index].changes;
  }
  return count;
}

void Outline::count_matches(std::size_t first, std::size_t end) {
  // Backward, so that a group is counted after what it holds.
  for (std::size_t index = end; index-- > first;) {
    Entry& entry = entries_[index];
    if (entry.parameter != nullptr) {
      const auto has_word = [&](const std::string& word) {
        return entry.keywords.find(word) != std::string::npos;
      };
      const bool has_words = wanted_title_.empty() ? std::ranges::all_of(words_, has_word)
                                                   : entry.title == wanted_title_;
      entry.matches = entry.applies && has_words && (!only_changed_ || entry.changes > 0) ? 1 : 0;
      continue;
    }
    entry.matches = 0;
    entry.changes = 0;
    entry.overrides = 0;
    for (std::size_t inner = index + 1; inner < entry.end; inner = entries_[inner].end) {
      entry.matches += entries_[inner].matches;
      entry.changes += entries_[inner].changes;
      entry.overrides += entries_[inner].overrides;
    }
  }
}

void Outline::find_rows() {
  rows_.clear();
  const bool is_scoped = !scope_.empty() && !is_filtered();
  const auto scope = is_scoped ? std::ranges::find(entries_, scope_, &Entry::path) : entries_.end();
  const bool has_scope = scope != entries_.end();
  first_depth_ = has_scope ? scope->depth + 1 : 0;
  std::size_t index = has_scope ? scope - entries_.begin() + 1 : 0;
  for (const std::size_t end = has_scope ? scope->end : entries_.size(); index < end;) {
    const Entry& entry = entries_[index];
    const bool has_own_scope =
        has_scope && entry.parameter == nullptr && entry.path[scope_.size()] == '.';
    const bool is_shown = entry.matches > 0 && !has_own_scope;
    if (is_shown) {
      rows_.push_back(index);
    }
    index = is_shown && is_open(index) ? index + 1 : entry.end;
  }
  if (!scope_.empty() && is_filtered()) {
    const auto own = std::ranges::find(entries_, scope_.substr(0, scope_.find('.')), &Entry::path);
    const std::size_t first = own - entries_.begin();
    std::rotate(rows_.begin(), std::ranges::lower_bound(rows_, first),
                std::ranges::lower_bound(rows_, own != entries_.end() ? own->end : first));
  }
}

}  // namespace cantrip
