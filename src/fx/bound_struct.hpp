#pragma once

#include <string>
#include <vector>

#include "fx/binding.hpp"
#include "fx/variants.hpp"
#include "schema/parameter.hpp"

namespace cantrip {

/// What a variant puts in a field's place.
struct VariantOverride {
  Variant variant;
  Binding binding;
};

/// A struct whose fields may have formulas. A formula's field holds a sample of it, which is the
/// final value unless the formula follows the cast. So only those cost anything in a frame.
class BoundStruct {
 public:
  /// Gives the first variable that a field may read.
  using Readable = std::size_t (*)(const Field&);

  /// The object must stay where it is.
  BoundStruct(const Schema& schema, void* object, Readable readable)
      : schema_(&schema), object_(object), readable_(readable) {}

  const Schema& schema() const { return *schema_; }
  const void* object() const { return object_; }
  std::span<const Binding> bindings() const { return bindings_; }

  /// Null if the field at that offset is a constant.
  const Binding* binding_at(std::size_t offset) const;

  Scope scope(const Field& field, std::span<const std::string> names) const {
    return {names, readable_(field)};
  }

  /// Assigns each field that the object `node` names.
  void read(const JsonNode& node, std::span<const std::string> names);

  /// Keeps each field that `node` names, for when that variant is chosen. Give them in order.
  void read_overrides(Variant variant, const JsonNode& node, std::span<const std::string> names);
  std::span<const VariantOverride> overrides() const { return overrides_; }

  /// Lays the overrides of these variants over the fields, in place of any that were chosen before.
  void choose(Variants variants);

  /// A field's own value and formula, whether or not a variant hides them.
  Setting setting_of(const Field& field) const;

  /// Replaces a field's own value and its formula.
  void assign(Binding binding);

  /// The same from JSON text. Throws bad input that names `place`, and then changes nothing.
  void assign(const Field& field, std::string_view json, std::span<const std::string> names,
              const std::string& place);

  /// Takes a fresh sample of every formula.
  void sample(std::span<const double> slots);

  /// The time in the field at an offset, without the rounding of a float.
  double seconds(std::size_t offset, std::span<const double> slots) const;

 private:
  struct Hidden {
    Binding binding;
    Value sample;
  };

  /// Changes the object itself.
  void show(Binding binding);

  const Schema* schema_;
  void* object_;
  Readable readable_;
  std::vector<Binding> bindings_;
  std::vector<Binding> replaced_;  ///< The last few, so that a seek need not compile them again.
  std::vector<VariantOverride> overrides_;
  std::vector<Hidden> hidden_;  ///< The fields' own, of those that are overridden now.
};

}  // namespace cantrip
