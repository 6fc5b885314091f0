// A field is declared once, beside its struct, and its default is the struct's own:
//
//   Fields fields(Tag<Crown>) {
//     return Fields{
//         field(&Crown::radius, "radius", "Distance to the blades").metres(0, 500).slider(0, 20),
//         field(&Crown::style, "style", "Outline of a blade").choices({"flame", "shard"}),
//         field(&Crown::lick, "lick", "Sway of the tips").range(0,
//         1).group("Flame").only_if(burns),
//     };
//   }
#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/ramp.hpp"
#include "schema/asset_name.hpp"

namespace cantrip {

enum class FieldType {
  number,   ///< float
  integer,  ///< int or uint
  boolean,
  choice,  ///< An enum whose values count up from 0.
  color,
  vector2,
  vector3,
  range,  ///< Its ends are always stored in order.
  gradient,
  curve,
  text,  ///< std::string, or an AssetRef
};

/// One of "float int bool enum color vec2 vec3 gradient curve string". A Range is a "vec2".
std::string_view type_name(FieldType type);

/// The size of the largest number that a field holds.
inline constexpr double largest_field_value = 1e9;

/// The scene-wide multipliers that a layer's field can answer to.
enum class Gain { none, glow, noise, particles, lights, impact, shake };

/// What is known about one member of a struct. It views its texts, and does not own them.
struct Field {
  static constexpr std::size_t max_choices = 24;

  FieldType type = FieldType::number;
  std::string_view name;
  std::string_view help;
  std::string_view unit_name;
  std::string_view heading;  ///< Of its group in a panel.

  /// What is legal for a number, each part of a vector or Range, and each value of a Curve.
  double min = -largest_field_value;
  double max = largest_field_value;

  /// The part of that which a slider covers.
  double slider_min = -largest_field_value;
  double slider_max = largest_field_value;

  bool is_steady = false;
  bool is_forward = false;
  Gain gain = Gain::none;
  AssetKind asset = AssetKind::none;
  std::size_t offset = 0;       ///< Of the member in its struct, in bytes.
  std::size_t size = 0;         ///< Of the member, in bytes.
  const void* owner = nullptr;  ///< The defaults of its struct.

  /// Anything outside this range is an error, so be generous, and then narrow the slider.
  Field& range(double low, double high);
  Field& metres(double low, double high) { return range(low, high).unit("m"); }
  Field& seconds(double low, double high) { return range(low, high).unit("s"); }
  Field& degrees(double low, double high) { return range(low, high).unit("deg"); }
  Field& slider(double low, double high);
  Field& unit(std::string_view text);

  /// Starts a group, which the fields after this one join.
  Field& group(std::string_view text);

  /// The names of an enum's values, in order.
  Field& choices(std::initializer_list<std::string_view> names);

  /// In a layer, the field may follow parameters but may not change with age.
  Field& steady();

  /// An edit holds only from its moment on, since what came before it was decided with the old one.
  Field& forward() {
    is_forward = true;
    return *this;
  }

  /// In a layer, a number or whole number is multiplied by the `global.` parameter of that name.
  Field& scales_with(Gain multiplier) {
    gain = multiplier;
    return *this;
  }

  /// The field does something only while `bool predicate(const T&)` holds, and any that it was
  /// given before. The predicate is a function, or a lambda with no captures.
  template <typename Predicate>
  Field& only_if(Predicate predicate) {
    return keep_condition(+predicate);
  }

  /// Makes it a field of a struct that holds its own struct, `bytes` from the start.
  void move_into(const void* outer_defaults, std::size_t bytes);

  bool applies(const void* object) const;
  std::span<const std::string_view> choice_names() const { return {names_.data(), name_count_}; }

 private:
  using AnyFunction = void (*)();

  struct Condition {
    AnyFunction predicate = nullptr;
    bool (*test)(AnyFunction, const void*) = nullptr;
    std::size_t offset = 0;  ///< Of the struct that the predicate asks about.
  };

  template <typename Struct>
  Field& keep_condition(bool (*predicate)(const Struct&)) {
    const auto test = [](AnyFunction kept, const void* object) {
      return reinterpret_cast<bool (*)(const Struct&)>(kept)(*static_cast<const Struct*>(object));
    };
    conditions_.at(condition_count_++) = {reinterpret_cast<AnyFunction>(predicate), test};
    return *this;
  }

  std::array<Condition, 4> conditions_{};
  std::size_t condition_count_ = 0;
  std::array<std::string_view, max_choices> names_{};
  std::size_t name_count_ = 0;
};

using Fields = std::vector<Field>;

/// Selects the `fields` function of a struct.
template <typename Struct>
struct Tag {};

template <typename Struct>
const Struct& defaults_of() {
  static const Struct defaults{};
  return defaults;
}

template <typename Member>
constexpr FieldType field_type_of() {
  if constexpr (std::is_same_v<Member, float>) {
    return FieldType::number;
  } else if constexpr (std::is_same_v<Member, int> || std::is_same_v<Member, uint>) {
    return FieldType::integer;
  } else if constexpr (std::is_same_v<Member, bool>) {
    return FieldType::boolean;
  } else if constexpr (std::is_enum_v<Member>) {
    static_assert(sizeof(Member) == 1 || sizeof(Member) == sizeof(int));
    return FieldType::choice;
  } else if constexpr (std::is_same_v<Member, Color>) {
    return FieldType::color;
  } else if constexpr (std::is_same_v<Member, vec2>) {
    return FieldType::vector2;
  } else if constexpr (std::is_same_v<Member, vec3>) {
    return FieldType::vector3;
  } else if constexpr (std::is_same_v<Member, Range>) {
    return FieldType::range;
  } else if constexpr (std::is_same_v<Member, Gradient>) {
    return FieldType::gradient;
  } else if constexpr (std::is_same_v<Member, Curve>) {
    return FieldType::curve;
  } else {
    static_assert(std::is_same_v<Member, std::string> || std::is_base_of_v<AssetName, Member>,
                  "a field cannot have this type");
    return FieldType::text;
  }
}

/// The part of `field` that needs no template.
Field make_field(FieldType type, const void* owner, const void* member, std::size_t size,
                 std::string_view name, std::string_view help);

template <typename Struct, typename Member>
Field field(Member Struct::* member, std::string_view name, std::string_view help) {
  const auto& owner = defaults_of<Struct>();
  Field made =
      make_field(field_type_of<Member>(), &owner, &(owner.*member), sizeof(Member), name, help);
  if constexpr (std::is_base_of_v<AssetName, Member>) {
    made.asset = Member::kind;
  }
  return made;
}

/// The fields of a struct, for code that does not know its type.
class Schema {
 public:
  /// Throws if the declarations are at fault: a repeated name, or a default out of its range.
  Schema(Fields fields, const void* defaults, std::size_t size);

  std::span<const Field> fields() const { return fields_; }
  const Field* find(std::string_view name) const;
  const void* defaults() const { return defaults_; }
  std::size_t size() const { return size_; }

 private:
  Fields fields_;
  const void* defaults_;
  std::size_t size_;
};

/// Needs `Fields fields(Tag<Struct>)` in the namespace of the struct.
template <typename Struct>
const Schema& schema_of() {
  static const Schema schema(fields(Tag<Struct>{}), &defaults_of<Struct>(), sizeof(Struct));
  return schema;
}

}  // namespace cantrip
