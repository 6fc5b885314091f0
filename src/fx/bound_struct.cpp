#include "fx/bound_struct.hpp"

namespace cantrip {
namespace {

constexpr std::size_t most_replaced_bindings = 16;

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

void BoundStruct::assign(Binding binding) {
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
