// The inside of an Effect. Its parts point at each other, so none of them moves once it is made.
#pragma once

#include <deque>
#include <optional>

#include "core/identity.hpp"
#include "fx/bound_struct.hpp"
#include "fx/budget.hpp"
#include "fx/cast.hpp"
#include "fx/layer_type.hpp"
#include "fx/package/package.hpp"

namespace cantrip {

inline constexpr std::size_t most_params = 256;
inline constexpr std::size_t most_layers = 1024;  ///< With those of all that is included.

struct Pinned {
  Pinned() = default;
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
};

/// One of an effect's `params`. Its field is one of the members of `Held`.
struct Knob : Pinned {
  struct Held {
    float number = 0.0F;
    bool flag = false;
    Color color;
  };

  std::string name;
  std::string unit;
  std::string help;
  Field field;
  Held held;
};

/// The keys that every layer has.
struct LayerBasics {
  bool enabled = true;
  float start = 0.0F;
  float duration = 0.0F;
  Anchor anchor = Anchor::caster;
  vec3 offset{0.0F};
  vec3 rotation{0.0F};
  float scale = 1.0F;

  Freedom freedom;  ///< Not a key: what its type makes of those two, with its other fields.
};

Fields fields(Tag<LayerBasics>);

struct EffectBasics {
  float duration = 5.0F;
  bool loop = false;
  int priority = 0;
};

Fields fields(Tag<EffectBasics>);
Fields fields(Tag<CastRules>);

/// Room for the struct of any layer type.
struct LayerBytes {
  alignas(std::max_align_t) std::array<std::byte, max_layer_bytes> bytes;

  void* data() { return bytes.data(); }
};

/// The effect that an `include` layer plays (fx/include.hpp).
struct Included;

struct EffectLayer : Pinned {
  EffectLayer(std::string layer_id, std::string layer_place, const LayerType& layer_type,
              std::shared_ptr<Included> inner = nullptr);

  std::shared_ptr<Included> included;  ///< If there is one, its params are this layer's fields.
  std::string id;
  std::string full_id;  ///< After the ids of the includes that it is in, as in "hit.flash".
  std::string place;    ///< Its JSON path.
  uint seed;            ///< Of its dice: the hash of its id, unless the file gives another.
  LayerType type;
  LayerBasics basics;
  LayerBytes values;
  BoundStruct bound_basics;
  BoundStruct bound_values;
  std::vector<const Field*> asset_fields;
  const EffectLayer* leader = nullptr;  ///< The layer on whose beats this one plays, if any.
  uint beat_kind = 0;
  bool is_muted = false;
  bool is_turned = false;  ///< Whether it takes a rotation, and has one at some age.
  bool is_scaled = false;
};

struct EffectData : Pinned {
  EffectData();

  Identity identity;
  Identity revision;  ///< A new one for each change.
  std::string file;
  Package package;
  std::vector<const PackageAsset*> expected;  ///< Its assets, less those that await a variant.
  std::string id;
  std::string name;
  std::deque<Knob> knobs;
  std::vector<std::string> names;  ///< Of the slots.
  std::vector<double> slots;       ///< Only those from `endless` on are filled.
  EffectBasics basics;
  BoundStruct bound_basics;
  bool is_ability = false;
  CastRules cast;
  BoundStruct bound_cast;
  Budget budget;
  std::deque<EffectLayer> layers;
  Gains gains;
  std::array<Gains, all_variants.size()> variant_gains;
  Variants defined_variants;  ///< Those that the file or one of its layers names.
  Variants chosen_variants;
  Gains chosen_gains;            ///< The product of those of the chosen variants.
  bool has_live_params = false;  ///< Its include gives it params that follow the cast.
  bool is_restoring = false;     ///< See Effect::begin_restoring.
  bool awaits_refresh = false;

  const CastRules* rules() const { return is_ability ? &cast : nullptr; }

  /// The cast that samples are taken of.
  CastGeometry typical_cast() const;
  CastGeometry cast_over(double distance) const;

  /// Lays variants over it, and over all that it includes. A `refresh` must follow.
  void choose(Variants variants);

  /// Those that it or anything that it includes defines.
  Variants variants_within() const;

  /// Brings the slots and every sample up to date, after any change.
  void refresh();
};

/// Writes what formulas read of a param's value, and returns how many slots that takes.
std::size_t write_slots(const Value& value, std::span<double> slots);

/// The name that a field of the cast has as a parameter. A file's own params are too often called
/// "radius" or "color" for the cast to take those.
std::string_view cast_parameter_name(const Field& field);

/// In the order of CastShape.
inline constexpr std::array<std::string_view, 7> cast_shape_names{
    "zone", "line", "gate", "ring", "scribe", "stroke", "self"};

/// The param that a field of the cast follows unless the file says otherwise. Empty if there is
/// none.
std::string_view usual_cast_param(const EffectData& effect, const Field& field);

/// What a layer is attached to unless the file says otherwise.
Anchor usual_anchor(const EffectData& effect, const EffectLayer& layer);

/// How a diagnostic names its place.
enum class Places { json_paths, parameter_paths };

/// Reports what shows only once formulas are evaluated: ranges, each type's rules, and the budget.
void check_effect(const EffectData& effect, Places places, Report& report);

/// A fault of another file, as told at the place that names that file.
Diagnostic told_at(std::string place, const Diagnostic& fault);

}  // namespace cantrip
