#include <fmt/core.h>

#include "core/text.hpp"
#include "fx/binding.hpp"
#include "fx/file_limits.hpp"

namespace cantrip {
namespace {

/// A lone "Impact" or "Endless" reads as a keyword, and those match in any letter case.
std::string with_keyword_lowered(const std::string& text, const Scope& scope) {
  const std::string lowered = lower_case(text);
  const bool is_keyword = std::ranges::count(built_in_names, lowered) > 0;
  return is_keyword && std::ranges::count(scope.names, text) == 0 ? lowered : text;
}

Expression read_expression(const JsonNode& node, const Scope& scope) {
  if (node.is_number()) {
    return Expression(*node.number());
  }
  if (!node.is_string()) {
    node.expected("a number, or an expression in quotes");
    return Expression();
  }
  try {
    const std::string text = with_keyword_lowered(*node.string(), scope);
    Expression expression = Expression::compile(text, scope.names);
    for (std::size_t index = 0; index < scope.first_readable; ++index) {
      if (expression.reads(index)) {
        node.error("effect.unreadable-name",
                   fmt::format("this cannot depend on \"{}\"", scope.names[index]),
                   "take that name out of the expression");
      }
    }
    return expression;
  } catch (const Error& error) {
    const Diagnostic& fault = error.diagnostics().front();
    node.error(fault.id, fmt::format("{}, at {} of {}", fault.cause, fault.place, node.describe()),
               fault.remedy);
    return Expression();
  }
}

/// `{"keys": [[time, value], ...], "ease": NAME}`, with the values not yet read.
struct KeyList {
  std::vector<Expression> times;
  std::vector<JsonNode> values;
  Ease ease = Ease::linear;
};

KeyList read_key_list(const JsonNode& node, const Scope& scope) {
  KeyList list;
  list.ease = static_cast<Ease>(node["ease"].choice(ease_names).value_or(0));
  const JsonNode keys = node.require("keys");
  const std::vector<JsonNode> pairs = keys.items();
  if (scope.first_readable != slot::age) {
    node.error("effect.steady", "this cannot change with age", "write a number or an expression");
    return list;
  }
  if (keys.is_array() && (pairs.empty() || pairs.size() > most_keys)) {
    keys.error("effect.key-count", fmt::format("there are {} keys", pairs.size()),
               fmt::format("give from 1 to {}", most_keys));
    return list;
  }
  for (const JsonNode& pair : pairs) {
    if (pair.is_array() && pair.items().size() == 2) {
      list.times.push_back(read_expression(pair.items()[0], {scope.names, slot::span}));
      list.values.push_back(pair.items()[1]);
    } else {
      pair.expected("[time, value]");
    }
  }
  return list;
}

/// Gathers a track for each formula that it is handed.
class TrackReader final : public FormulaReader {
 public:
  TrackReader(const Scope& scope, bool allows_keys) : scope_(scope), allows_keys_(allows_keys) {}

  std::vector<NumberTrack> tracks;

  void read_number(const JsonNode& node, std::size_t component) override {
    if (!node.is_object() || !allows_keys_) {
      add(component, read_expression(node, scope_));
      return;
    }
    const KeyList list = read_key_list(node, scope_);
    NumberTrack track{component, {}, list.ease};
    for (std::size_t index = 0; index < list.times.size(); ++index) {
      track.keys.push_back({list.times[index], read_expression(list.values[index], scope_)});
    }
    tracks.push_back(std::move(track));
  }

  /// A colour parameter NAME is the variables NAME.r, NAME.g, NAME.b and NAME.a.
  void read_color(const JsonNode& node, std::size_t component) override {
    const std::string name = *node.string();
    const auto red = std::ranges::find(scope_.names, name + ".r");
    if (red == scope_.names.end()) {
      report_unknown_color(node, name);
      return;
    }
    for (int channel = 0; channel < 4; ++channel) {
      add(component + channel, Expression::compile(red[channel], scope_.names));
    }
  }

 private:
  void add(std::size_t component, Expression expression) {
    tracks.push_back({component, {Keyframe{Expression(), std::move(expression)}}});
  }

  void report_unknown_color(const JsonNode& node, const std::string& name) const {
    std::vector<std::string> colors;
    for (const std::string& known : scope_.names) {
      if (known.ends_with(".r")) {
        colors.push_back(known.substr(0, known.size() - 2));
      }
    }
    node.error("field.color", node.describe() + " is not a colour, or a colour parameter",
               colors.empty() ? R"(write "#rrggbb" or "#rrggbbaa")" : suggest_name(name, colors));
  }

  Scope scope_;
  bool allows_keys_;
};

bool has_several_numbers(FieldType type) {
  return type == FieldType::vector2 || type == FieldType::vector3 || type == FieldType::range ||
         type == FieldType::color;
}

/// Keys whose values are whole vectors or colours become a track for each component.
void read_whole_keys(const JsonNode& node, const Scope& scope, Binding& binding) {
  const KeyList list = read_key_list(node, scope);
  for (std::size_t index = 0; index < components(binding.base).size(); ++index) {
    binding.tracks.push_back({index, {}, list.ease});
  }
  for (std::size_t index = 0; index < list.times.size(); ++index) {
    TrackReader formulas(scope, /*allows_keys=*/false);
    const std::optional<Value> value = read_value(list.values[index], *binding.field, &formulas);
    if (!value) {
      continue;
    }
    for (NumberTrack& track : binding.tracks) {
      track.keys.push_back({list.times[index], Expression(components(*value)[track.component])});
    }
    for (const NumberTrack& formula : formulas.tracks) {
      binding.tracks[formula.component].keys.back().value = formula.keys.front().value;
    }
  }
}

void note_dependencies(Binding& binding) {
  for (const NumberTrack& track : binding.tracks) {
    for (const Keyframe& key : track.keys) {
      binding.varies = binding.varies || track.keys.size() > 1 || key.value.reads(slot::age);
      binding.follows_cast = binding.follows_cast || binding.varies || reads_cast(key.value);
    }
  }
}

}  // namespace

std::optional<Binding> read_binding(const JsonNode& node, const Field& field, const Scope& scope) {
  const std::size_t errors = node.error_count();
  Binding binding{&field, get_field(field.owner, field)};
  if (node.is_object() && has_several_numbers(field.type)) {
    read_whole_keys(node, scope, binding);
  } else {
    TrackReader formulas(scope, /*allows_keys=*/true);
    binding.base = read_value(node, field, &formulas).value_or(binding.base);
    binding.tracks = std::move(formulas.tracks);
  }
  if (!node || node.error_count() != errors) {
    return std::nullopt;
  }
  binding.formula = binding.tracks.empty() ? "" : node.dump();
  note_dependencies(binding);
  return binding;
}

}  // namespace cantrip
