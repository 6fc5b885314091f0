#include "fx/bound_struct.hpp"

#include <utility>

namespace cantrip {
namespace {

constexpr std::size_t most_replaced_bindings = 16;

constexpr auto bound_field = [](const auto& holder) { return holder.binding.field; };

}  // namespace

const Binding* BoundStruct::binding_at(std::size_t offset) const {
  const auto found = std::ranges::find_if(
      bindings_, [offset](const Binding& binding) { return binding.field->offset == offset; });
  return found != bindings_.end() ? &*found : nullptr;
}

void BoundStruct::read(const JsonNode& node, std::span<const std::string> names) {
  for (const Field& field : schema_->fields()) {
    if (std::optional<Binding> binding =
            read_binding(node[field.name], field, scope(field, names))) {
      assign(std::move(*binding));
    }
  }
}

void BoundStruct::read_overrides(Variant variant, const JsonNode& node,
                                 std::span<const std::string> names) {
  for (const Field& field : schema_->fields()) {
    const JsonNode value = node[field.name];
    if (value && field.asset != AssetKind::none) {
      value.error("variant.file", "a variant cannot name another file, since it loads nothing",
                  "add a second layer with that file, and enable one or the other");
    } else if (std::optional<Binding> binding = read_binding(value, field, scope(field, names))) {
      overrides_.push_back({variant, std::move(*binding)});
    }
  }
}

void BoundStruct::choose(Variants variants) {
  for (Hidden& own : std::exchange(hidden_, {})) {
    show(std::move(own.binding));
  }
  for (const auto& [variant, binding] : overrides_) {
    if (!variants.has(variant)) {
      continue;
    }
    if (std::ranges::count(hidden_, binding.field, bound_field) == 0) {
      const Binding* formula = binding_at(binding.field->offset);
      const Value value = get_field(object_, *binding.field);
      hidden_.push_back({formula != nullptr ? *formula : Binding{binding.field, value}, value});
    }
    show(binding);
  }
}

Setting BoundStruct::setting_of(const Field& field) const {
  if (const auto own = std::ranges::find(hidden_, &field, bound_field); own != hidden_.end()) {
    return {own->sample, own->binding.tracks.empty() ? "" : own->binding.formula};
  }
  const Binding* binding = binding_at(field.offset);
  return {get_field(object_, field), binding != nullptr ? binding->formula : ""};
}

void BoundStruct::assign(Binding binding) {
  const auto own = std::ranges::find(hidden_, binding.field, bound_field);
  if (own == hidden_.end()) {
    show(std::move(binding));
    return;
  }
  own->sample = binding.base;
  own->binding = std::move(binding);
}

void BoundStruct::show(Binding binding) {
  if (const auto old = std::ranges::find(bindings_, binding.field, &Binding::field);
      old != bindings_.end()) {
    if (replaced_.size() == most_replaced_bindings) {
      replaced_.erase(replaced_.begin());
    }
    replaced_.push_back(std::move(*old));
    bindings_.erase(old);
  }
  set_field(object_, *binding.field, binding.base);
  if (!binding.tracks.empty()) {
    bindings_.push_back(std::move(binding));
  }
}

void BoundStruct::assign(const Field& field, std::string_view json,
                         std::span<const std::string> names, const std::string& place) {
  const auto known = std::ranges::find_if(
      replaced_, [&](const Binding& old) { return old.field == &field && old.formula == json; });
  if (known != replaced_.end()) {
    Binding again = std::move(*known);
    replaced_.erase(known);
    assign(std::move(again));
    return;
  }
  Report report;
  const JsonDocument document(json, "", report, place);
  std::optional<Binding> binding = read_binding(document.root(), field, scope(field, names));
  document.finish();
  assign(std::move(*binding));
}

void BoundStruct::sample(std::span<const double> slots) {
  for (const Binding& binding : bindings_) {
    set_field(object_, *binding.field, binding.at(slots));
  }
  for (Hidden& own : hidden_) {
    own.sample = own.binding.at(slots);
  }
}

double BoundStruct::seconds(std::size_t offset, std::span<const double> slots) const {
  const Binding* binding = binding_at(offset);
  if (binding == nullptr) {
    return as_written(*reinterpret_cast<const float*>(static_cast<const char*>(object_) + offset));
  }
  const double time = binding->tracks.front().at(slots);
  return std::clamp(std::isnan(time) ? 0.0 : time, binding->field->min, binding->field->max);
}

}  // namespace cantrip
