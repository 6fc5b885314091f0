#include "author/merge.hpp"

#include <algorithm>
#include <optional>

namespace cantrip {
namespace {

/// What a part is known by in all three files: its key, or else its id.
std::string_view label_of(const JsonValue& part) {
  return part.key.empty() ? part.text_of("id") : part.key;
}

const JsonValue* part_called(const JsonValue& whole, std::string_view label) {
  const auto found = std::ranges::find(whole.children, label, label_of);
  return found != whole.children.end() ? &*found : nullptr;
}

bool has_labelled_parts(const JsonValue& value) {
  return (value.is_object() || value.is_array()) &&
         std::ranges::none_of(value.children, &std::string_view::empty, label_of);
}

bool is_same_part(const JsonValue* left, const JsonValue* right) {
  return left == nullptr || right == nullptr ? left == right : *left == *right;
}

/// The labels of the parts that `other` has too, in order.
std::vector<std::string_view> shared_order(const JsonValue& whole, const JsonValue& other) {
  std::vector<std::string_view> order;
  for (const JsonValue& part : whole.children) {
    if (part_called(other, label_of(part)) != nullptr) {
      order.push_back(label_of(part));
    }
  }
  return order;
}

/// The labels of both, in the order of whichever moved its parts. Each new one follows its own.
std::vector<std::string_view> merged_order(const JsonValue& base, const JsonValue& ours,
                                           const JsonValue& theirs) {
  const bool they_moved = shared_order(theirs, base) != shared_order(base, theirs);
  const JsonValue& leading = they_moved ? theirs : ours;
  std::vector<std::string_view> order = shared_order(leading, leading);
  auto place = order.begin();
  for (const JsonValue& part : (they_moved ? ours : theirs).children) {
    const auto known = std::ranges::find(order, label_of(part));
    place = (known != order.end() ? known : order.insert(place, label_of(part))) + 1;
  }
  return order;
}

std::optional<JsonValue> merged_part(const JsonValue* base, const JsonValue* ours,
                                     const JsonValue* theirs) {
  const bool takes_ours = is_same_part(base, theirs);
  if (!takes_ours && ours != nullptr && theirs != nullptr) {
    return merged(base != nullptr ? *base : JsonValue{.kind = ours->kind}, *ours, *theirs);
  }
  const JsonValue* kept = takes_ours ? ours : theirs;
  return kept != nullptr ? std::optional(*kept) : std::nullopt;
}

}  // namespace

JsonValue merged(const JsonValue& base, const JsonValue& ours, const JsonValue& theirs) {
  if (base == theirs) {
    return ours;
  }
  if (ours.kind != theirs.kind || !has_labelled_parts(base) || !has_labelled_parts(ours) ||
      !has_labelled_parts(theirs)) {
    return theirs;
  }
  JsonValue result{.kind = theirs.kind, .key = theirs.key, .notes = theirs.notes};
  for (const std::string_view label : merged_order(base, ours, theirs)) {
    if (std::optional<JsonValue> part = merged_part(
            part_called(base, label), part_called(ours, label), part_called(theirs, label))) {
      result.children.push_back(std::move(*part));
    }
  }
  return result;
}

}  // namespace cantrip
