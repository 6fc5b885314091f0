#pragma once

#include <string>
#include <vector>

#include "fx/binding.hpp"

namespace cantrip {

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

  /// Replaces a field's value and its formula.
  void assign(Binding binding);

  /// The same from JSON text. Throws bad input that names `place`, and then changes nothing.
  void assign(const Field& field, std::string_view json, std::span<const std::string> names,
              const std::string& place);

  /// Takes a fresh sample of every formula.
  void sample(std::span<const double> slots);

  /// The time in the field at an offset, without the rounding of a float.
  double seconds(std::size_t offset, std::span<const double> slots) const;

 private:
  const Schema* schema_;
  void* object_;
  Readable readable_;
  std::vector<Binding> bindings_;
  std::vector<Binding> replaced_;  ///< The last few, so that a seek need not compile them again.
};

}  // namespace cantrip
