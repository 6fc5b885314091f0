#include <fmt/core.h>

#include "schema/value_json.hpp"

namespace cantrip {
namespace {

/// Reads the parts of one value. A part that fails is reported, and left as a legal placeholder.
class ValueReader {
 public:
  ValueReader(const Field& field, FormulaReader* formulas) : field_(field), formulas_(formulas) {}

  Value read(const JsonNode& node) const {
    // clang-format off
    switch (field_.type) {
      case FieldType::number:   return number(node, 0);
      case FieldType::integer:  return integer(node);
      case FieldType::boolean:  return !defer(node, 0) && node.boolean().value_or(false);
      case FieldType::choice:   return choice(node);
      case FieldType::color:    return color(node, 0);
      case FieldType::vector2:  return vec2(vector(node, 2));
      case FieldType::vector3:  return vector(node, 3);
      case FieldType::range:    return range(node);
      case FieldType::gradient: return ramp<Color>(node, &ValueReader::color);
      case FieldType::curve:    return ramp<float>(node, &ValueReader::number);
      case FieldType::text:     return node.string().value_or("");
    }
    // clang-format on
    return {};
  }

 private:
  /// Hands a node to the formula reader, if it is a formula.
  bool defer(const JsonNode& node, std::size_t component) const {
    const bool is_formula = formulas_ != nullptr && (node.is_string() || node.is_object());
    if (is_formula) {
      formulas_->read_number(node, component);
    }
    return is_formula;
  }

  float placeholder() const { return static_cast<float>(std::clamp(0.0, field_.min, field_.max)); }

  float number_or(const JsonNode& node, std::size_t component, float otherwise) const {
    if (defer(node, component)) {
      return otherwise;
    }
    constexpr double largest = std::numeric_limits<float>::max();
    return static_cast<float>(node.number(-largest, largest).value_or(otherwise));
  }

  float number(const JsonNode& node, std::size_t component) const {
    return number_or(node, component, placeholder());
  }

  int integer(const JsonNode& node) const {
    const auto otherwise = static_cast<int>(placeholder());
    if (defer(node, 0)) {
      return otherwise;
    }
    using Int = std::numeric_limits<int>;
    const bool fits = node.is_number() && std::abs(*node.number()) <= Int::max();
    const auto whole = fits ? node.integer(Int::min(), Int::max())
                            : node.integer(std::llround(field_.min), std::llround(field_.max));
    return static_cast<int>(whole.value_or(otherwise));
  }

  int choice(const JsonNode& node) const {
    return static_cast<int>(node.choice(field_.choice_names()).value_or(0));
  }

  static std::vector<JsonNode> items_if_list(const JsonNode& node) {
    return node.is_array() ? node.items() : std::vector<JsonNode>();
  }

  vec3 vector(const JsonNode& node, std::size_t size) const {
    const std::vector<JsonNode> items = items_if_list(node);
    vec3 result(placeholder());
    if (items.size() != size) {
      node.expected(fmt::format("a list of {} numbers", size));
      return result;
    }
    for (std::size_t axis = 0; axis < size; ++axis) {
      result[static_cast<int>(axis)] = number(items[axis], axis);
    }
    return result;
  }

  Range range(const JsonNode& node) const {
    if (node.is_array()) {
      const vec3 ends = vector(node, 2);
      return {ends.x, ends.y};
    }
    const std::size_t errors = node.error_count();
    const float low = number(node, 0);
    return {low, node.error_count() == errors ? number(node, 1) : low};
  }

  Color color(const JsonNode& node, std::size_t component) const {
    Color result;
    const std::vector<JsonNode> channels = items_if_list(node);
    const std::string text = node.is_string() ? *node.string() : "";
    if (const std::optional<Color> parsed = parse_hex_color(text)) {
      result = *parsed;
    } else if (channels.size() == 3 || channels.size() == 4) {
      for (std::size_t index = 0; index < channels.size(); ++index) {
        result.rgba[static_cast<int>(index)] = number_or(channels[index], component + index, 1.0F);
      }
    } else if (formulas_ != nullptr && !text.empty() && !text.starts_with('#')) {
      formulas_->read_color(node, component);
    } else {
      node.error("field.color", node.describe() + " is not a colour",
                 R"(write "#rrggbb", "#rrggbbaa", or a list of 3 or 4 linear numbers)");
    }
    return result;
  }

  /// A lone value, a list of values that are evenly spaced, or a list of [position, value].
  template <typename Stop>
  Ramp<Stop> ramp(const JsonNode& node,
                  Stop (ValueReader::*read_stop)(const JsonNode&, std::size_t) const) const {
    constexpr std::size_t stride = sizeof(typename Ramp<Stop>::Stop) / sizeof(float);
    const auto is_placed = [](const JsonNode& stop) { return items_if_list(stop).size() == 2; };
    const std::vector<JsonNode> stops = node.is_array() ? node.items() : std::vector{node};
    Ramp<Stop> result;
    if (stops.empty() || stops.size() > result.max_stops) {
      node.error("field.stops", fmt::format("there are {} stops", stops.size()),
                 fmt::format("give from 1 to {}", result.max_stops));
      return result;
    }
    result.count = static_cast<uint>(stops.size());
    for (std::size_t index = 0; index < stops.size(); ++index) {
      auto& [at, value] = result.storage[index];
      if (is_placed(stops[index]) != is_placed(stops.front())) {
        stops[index].error("field.stops", "only some of the stops have positions",
                           "write all of them as [position, value], or none");
      } else if (is_placed(stops[index])) {
        const std::vector<JsonNode> pair = stops[index].items();
        at = number_or(pair[0], index * stride, index > 0 ? result.storage[index - 1].at : 0.0F);
        value = (this->*read_stop)(pair[1], index * stride + 1);
      } else {
        at = static_cast<float>(index) / static_cast<float>(std::max(result.count - 1, 1U));
        value = (this->*read_stop)(stops[index], index * stride + 1);
      }
    }
    return result;
  }

  const Field& field_;
  FormulaReader* formulas_;
};

}  // namespace

std::optional<Value> read_value(const JsonNode& node, const Field& field, FormulaReader* formulas) {
  if (!node) {
    return std::nullopt;
  }
  const std::size_t errors = node.error_count();
  Value value = ValueReader(field, formulas).read(node);
  if (node.error_count() != errors) {
    return std::nullopt;
  }
  if (const std::optional<Diagnostic> fault = fault_in(value, field)) {
    node.error(fault->id, fault->cause, fault->remedy);
    return std::nullopt;
  }
  return value;
}

void read_fields(const JsonNode& node, const Schema& schema, void* object) {
  for (const Field& field : schema.fields()) {
    if (const std::optional<Value> value = read_value(node[field.name], field)) {
      set_field(object, field, *value);
    }
  }
  warn_of_idle_fields(node, schema, object);
}

void warn_of_idle_fields(const JsonNode& node, const Schema& schema, const void* object) {
  for (const Field& field : schema.fields()) {
    if (const JsonNode member = node[field.name]; member && !field.applies(object)) {
      member.warn("field.no-effect", "this does nothing with the other settings here",
                  "remove it, or change the setting that it depends on");
    }
  }
}

}  // namespace cantrip
