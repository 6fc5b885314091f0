// Writing and reading the JSON of Evidence::facts.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <type_traits>

#include "core/math.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

inline JsonValue fact_of(JsonValue value) {
  return value;
}

inline JsonValue fact_of(std::string_view text) {
  return JsonValue::of_text(text);
}

template <typename Number>
  requires std::is_arithmetic_v<Number>
JsonValue fact_of(Number number) {
  return {std::is_same_v<Number, bool> ? JsonKind::boolean : JsonKind::number,
          static_cast<double>(number)};
}

template <glm::length_t Size, typename Number>
JsonValue fact_of(glm::vec<Size, Number> vector) {
  JsonValue list = JsonValue::array();
  for (glm::length_t index = 0; index < Size; ++index) {
    list.children.push_back(fact_of(vector[index]));
  }
  return list;
}

template <typename Any>
JsonValue fact_of(const std::optional<Any>& any) {
  return any ? fact_of(*any) : JsonValue();
}

/// To five places, which keeps a long series short.
inline JsonValue series_fact(std::span<const double> numbers) {
  JsonValue list = JsonValue::array();
  for (const double number : numbers) {
    list.children.push_back(fact_of(std::round(number * 1e5) / 1e5));
  }
  return list;
}

struct FactMember {
  template <typename Any>
  FactMember(std::string_view key, const Any& any) : name(key), value(fact_of(any)) {}

  std::string_view name;
  JsonValue value;
};

inline JsonValue facts_with(std::initializer_list<FactMember> members) {
  JsonValue object = JsonValue::object();
  for (const FactMember& member : members) {
    object.set(member.name, member.value);
  }
  return object;
}

/// A place in the facts. What is not there reads as empty, or as zero.
class Fact {
 public:
  explicit Fact(const JsonValue* value) : value_(value) {}

  explicit operator bool() const { return value_ != nullptr && value_->kind != JsonKind::null; }

  Fact operator[](std::string_view key) const { return Fact(*this ? value_->find(key) : nullptr); }

  Fact item(std::size_t index) const {
    return Fact(*this && index < value_->children.size() ? &value_->children[index] : nullptr);
  }

  std::vector<Fact> items() const {
    std::vector<Fact> all;
    for (std::size_t index = 0; *this && index < value_->children.size(); ++index) {
      all.push_back(item(index));
    }
    return all;
  }

  std::string_view text() const { return *this ? value_->text : std::string_view(); }
  double number() const { return *this ? value_->number : 0.0; }
  bool is_true() const { return number() != 0.0; }

 private:
  const JsonValue* value_;
};

}  // namespace cantrip
