#include "scenario/scope.hpp"

#include <fmt/core.h>

#include "scenario/limits.hpp"

namespace cantrip {
namespace {

/// Runs `compile`, and blames what it throws on the phrase.
template <typename Compiled>
Compiled compile_phrase(const Phrase& phrase, const Vocabulary& vocabulary, Report& report) {
  if (report.errors.size() > limits::scenario_errors) {
    return Compiled();
  }
  try {
    return Compiled::compile(phrase.text, vocabulary);
  } catch (const Error& error) {
    Diagnostic fault = error.diagnostics().front();
    const Source& source = phrase.source;
    const char* between = source.place.empty() || fault.place.empty() ? "" : ", ";
    fault.file = source.file;
    fault.place = source.place + between + fault.place;
    report.error(std::move(fault));
    return Compiled();
  }
}

}  // namespace

Datum datum_of(const Parameter& parameter) {
  const Value value = parameter.get();
  const Field& field = *parameter.field;
  switch (field.type) {
    case FieldType::number:
      return as_written(std::get<float>(value));
    case FieldType::integer:
      return static_cast<double>(std::get<int>(value));
    case FieldType::boolean:
      return std::get<bool>(value);
    case FieldType::choice:
      return std::string(field.choice_names()[std::get<int>(value)]);
    case FieldType::text:
      return std::get<std::string>(value);
    default:
      break;
  }
  JsonWriter out;
  write_value(out, value, field);
  std::string json = out.text();
  std::erase(json, '"');
  return json;
}

void write_datum(JsonWriter& out, const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum)) {
    out.value(*text);
  } else if (const bool* flag = std::get_if<bool>(&datum)) {
    out.value(*flag);
  } else {
    out.value(number_or_nan(datum));
  }
}

void SceneScope::add(Stat stat) {
  const Stat& kept = stats_.emplace_back(std::move(stat));
  stats_by_name_[kept.name] = &kept;
}

const Stat* SceneScope::find_stat(std::string_view name) const {
  const auto found = stats_by_name_.find(name);
  return found != stats_by_name_.end() ? found->second : nullptr;
}

const Parameter* SceneScope::find_parameter(std::string_view path) const {
  if (by_path_.empty()) {
    for (const Parameter& listed : table_) {
      by_path_.emplace(listed.path, &listed);
    }
  }
  const auto found = by_path_.find(path);
  return found != by_path_.end() ? found->second : nullptr;
}

bool SceneScope::has_owner_of(std::string_view name) const {
  const std::string start = std::string(name.substr(0, name.find('.'))) + '.';
  return std::ranges::any_of(stats_,
                             [&](const Stat& stat) { return stat.name.starts_with(start); }) ||
         std::ranges::any_of(table_,
                             [&](const Parameter& one) { return one.path.starts_with(start); });
}

Gauge SceneScope::gauge_of(const std::string& name, bool is_optional, const Asking& asking) const {
  const Stat* stat = find_stat(name);
  const Parameter* named = stat == nullptr ? find_parameter(name) : nullptr;
  if (stat == nullptr && named == nullptr) {
    // A world may be absent, but what is there may not be misspelt.
    const bool is_absent =
        is_optional && name.find('.') != std::string::npos && !has_owner_of(name);
    return is_absent ? Gauge([] { return Datum(); }) : Gauge();
  }
  if (stat != nullptr && stat->is_measured && !asking.may_measure) {
    throw bad_input({.id = "expr.measured",
                     .cause = fmt::format("{} is measured from a frame that has been drawn", name),
                     .remedy = "read it only on the handheld, or with 'cantrip probe'"});
  }
  if (asking.reads != nullptr) {
    asking.reads->push_back(name);
  }
  return stat != nullptr ? stat->read : [named] { return datum_of(*named); };
}

Vocabulary SceneScope::vocabulary(const Phrase& phrase, const Asking& asking) const {
  const auto find = [&, this](std::string_view name, bool is_optional) {
    Gauge own = asking.own_names != nullptr ? asking.own_names->find(name, is_optional) : Gauge();
    return own ? own : gauge_of(phrase.renamed(name), is_optional, asking);
  };
  const auto list = [&, this] {
    std::vector<std::string> names;
    if (asking.own_names != nullptr) {
      names = asking.own_names->list();
    }
    std::ranges::transform(stats_, std::back_inserter(names), &Stat::name);
    std::ranges::transform(table_, std::back_inserter(names), &Parameter::path);
    return names;
  };
  return {find, list};
}

Query SceneScope::query(const Phrase& phrase, Report& report, const Asking& asking) const {
  return compile_phrase<Query>(phrase, vocabulary(phrase, asking), report);
}

Caption SceneScope::caption(const Phrase& phrase, Report& report, const Asking& asking) const {
  return compile_phrase<Caption>(phrase, vocabulary(phrase, asking), report);
}

const Parameter* SceneScope::parameter(const Phrase& path, Report& report) const {
  const std::string name = path.path();
  const Parameter* found = find_parameter(name);
  if (found != nullptr || report.errors.size() > limits::scenario_errors) {
    return found;
  }
  try {
    return &cantrip::find_parameter(table_, name);
  } catch (const Error& error) {
    report.error(path.source.blame(error.diagnostics().front()));
    return nullptr;
  }
}

}  // namespace cantrip
