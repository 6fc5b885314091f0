#include "fx/effect_data.hpp"

#include <cstring>

#include "fx/gains.hpp"
#include "fx/include.hpp"
#include "fx/play.hpp"

namespace cantrip {
namespace {

constexpr double typical_distance = 8.0;

std::size_t readable_by_layer_field(const Field& field) {
  return field.is_steady ? slot::span : slot::age;
}

std::size_t readable_by_layer_basics(const Field& field) {
  if (field.offset == offsetof(LayerBasics, offset) ||
      field.offset == offsetof(LayerBasics, rotation) ||
      field.offset == offsetof(LayerBasics, scale)) {
    return slot::age;
  }
  return field.offset == offsetof(LayerBasics, duration) ? slot::remaining : slot::beat;
}

std::size_t readable_by_included_param(const Field& /*field*/) {
  return slot::beat;
}

std::size_t readable_by_effect_basics(const Field& field) {
  return field.offset == offsetof(EffectBasics, duration) ? slot::impact : slot::endless;
}

std::size_t readable_by_cast(const Field& /*field*/) {
  return slot::endless;
}

template <CastShape... Shapes>
bool has_shape(const CastRules& rules) {
  return ((rules.shape == Shapes) || ...);
}

bool is_aimed(const CastRules& rules) {
  return rules.shape != CastShape::self;
}

/// Works out what a frame would otherwise have to ask of every layer.
void settle_transform(EffectLayer& layer) {
  LayerBasics& basics = layer.basics;
  const auto has_formula = [&](std::size_t offset) {
    return layer.bound_basics.binding_at(offset) != nullptr;
  };
  if (layer.type.freedom != nullptr) {
    basics.freedom = layer.type.freedom(layer.values.data());
  }
  layer.is_turned = basics.freedom.turning != Turning::none &&
                    (basics.rotation != vec3(0.0F) || has_formula(offsetof(LayerBasics, rotation)));
  layer.is_scaled = basics.freedom.is_scalable &&
                    (basics.scale != 1.0F || has_formula(offsetof(LayerBasics, scale)));
}

/// Whether a layer is off until a variant turns it on.
bool awaits_a_variant(const EffectLayer& layer) {
  constexpr std::size_t switch_offset = offsetof(LayerBasics, enabled);
  const auto is_switch = [](const VariantOverride& one) {
    return one.binding.field->offset == switch_offset;
  };
  return !layer.basics.enabled && layer.bound_basics.binding_at(switch_offset) == nullptr &&
         std::ranges::any_of(layer.bound_basics.overrides(), is_switch);
}

/// A texture that only a variant wears would otherwise cost every player its place on the GPU.
void list_expected_assets(EffectData& effect) {
  const auto is_worn = [&effect](const PackageAsset* asset) {
    return std::ranges::any_of(effect.layers, [&](const EffectLayer& layer) {
      const auto names_it = [&](const Field* field) {
        const auto* name = reinterpret_cast<const AssetName*>(&layer.values.bytes[field->offset]);
        return name->loaded == asset->loaded.get();
      };
      const bool wears_it = layer.included
                                ? std::ranges::count(layer.included->effect->expected, asset) > 0
                                : std::ranges::any_of(layer.asset_fields, names_it);
      return wears_it && !awaits_a_variant(layer);
    });
  };
  effect.expected.clear();
  std::ranges::copy_if(effect.package.assets(), std::back_inserter(effect.expected), is_worn);
}

}  // namespace

Fields fields(Tag<LayerBasics> /*tag*/) {
  using T = LayerBasics;
  return Fields{
      field(&T::enabled, "enabled", "Whether the layer plays").group("Layer"),
      field(&T::start, "start", "Time from the effect's start to the layer's")
          .seconds(0, max_seconds)
          .slider(0, 10),
      field(&T::duration, "duration", "How long the layer emits, before its tail")
          .seconds(0, max_seconds)
          .slider(0, 10),
      field(&T::anchor, "anchor", "What the layer is attached to")
          .choices({"target", "caster", "hand", "front", "body", "beat", "footing"}),
      field(&T::offset, "offset", "Distance from the anchor, with +Z along the cast")
          .metres(-1e6, 1e6)
          .slider(-10, 10),
      field(&T::rotation, "rotation", "Pitch, yaw and roll about the layer's own place")
          .degrees(-1e6, 1e6)
          .slider(-180, 180)
          .only_if([](const T& basics) { return basics.freedom.turning != Turning::none; }),
      field(&T::scale, "scale", "Multiplies its size about that place, and keeps its timing")
          .range(0.001, 1000)
          .slider(0.1, 4)
          .only_if([](const T& basics) { return basics.freedom.is_scalable; }),
  };
}

Fields fields(Tag<EffectBasics> /*tag*/) {
  return Fields{
      field(&EffectBasics::duration, "duration", "Time from the cast until all emission ends")
          .seconds(0, max_seconds)
          .slider(0, 20),
      field(&EffectBasics::loop, "loop", "Plays again after each duration, until it is dismissed"),
      field(&EffectBasics::priority, "priority", "A scene over its limits thins the lowest first")
          .range(-100, 100)
          .slider(-5, 5),
  };
}

Fields fields(Tag<CastRules> /*tag*/) {
  using T = CastRules;
  using enum CastShape;
  return Fields{
      field(&T::range, "range", "Farthest that it can be cast")
          .metres(0, 1e4)
          .slider(0, 50)
          .group("Cast")
          .only_if(is_aimed),
      field(&T::min_range, "minRange", "Nearest that it can be cast")
          .metres(0, 1e4)
          .slider(0, 10)
          .only_if(is_aimed),
      field(&T::speed, "speed", "Speed of the front from the hand to the target")
          .range(0.01, 1e6)
          .slider(1, 100)
          .unit("m/s")
          .only_if(is_aimed),
      field(&T::cooldown, "cooldown", "Wait before it can be cast again")
          .seconds(0, 1e6)
          .slider(0, 10),
      field(&T::windup, "windup", "Time from the cast until the front leaves the hand")
          .seconds(0, 60)
          .slider(0, 2),
      field(&T::clip, "clip", "The caster's clip, or empty to let the character choose"),
      field(&T::radius, "radius", "Radius of the circle that aiming shows")
          .metres(0, 1e4)
          .slider(0, 20)
          .only_if(has_shape<zone, ring, scribe>),
      field(&T::color, "color", "Colour of the indicator and the slot"),
      field(&T::width, "width", "Width of the opening that aiming shows")
          .metres(0, 1e4)
          .slider(0, 12)
          .only_if(has_shape<gate>),
      field(&T::height, "height", "Height of the jambs that aiming shows")
          .metres(0, 1e4)
          .slider(0, 10)
          .only_if(has_shape<gate>),
      field(&T::hover, "hover", "Gap under the circle that aiming shows")
          .metres(0, 1e4)
          .slider(0, 3)
          .only_if(has_shape<ring, scribe>),
      field(&T::lobes, "lobes", "Swellings round the ring that aiming shows")
          .range(0, 32)
          .only_if(has_shape<ring>),
      field(&T::lobe_depth, "lobeDepth", "Share of the radius by which they swell")
          .range(0, 0.5)
          .only_if(has_shape<ring>),
      field(&T::segments, "segments", "Ticks round the ring's sigil")
          .range(0, 256)
          .slider(0, 64)
          .only_if(has_shape<ring>),
      field(&T::courses, "courses", "Spokes of the ring's sigil")
          .range(0, 16)
          .only_if(has_shape<ring>),
      field(&T::carries, "carries", "Whether the caster rides the front to the target")
          .only_if(has_shape<stroke>),
  };
}

std::size_t write_slots(const Value& value, std::span<double> slots) {
  if (const bool* flag = std::get_if<bool>(&value)) {
    slots.front() = *flag ? 1.0 : 0.0;
    return 1;
  }
  std::ranges::transform(components(value), slots.begin(), as_written);
  return components(value).size();
}

std::string_view cast_parameter_name(const Field& field) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> renamed{{
      {"radius", "castRadius"},
      {"color", "castColor"},
      {"width", "castWidth"},
      {"height", "castHeight"},
      {"hover", "castHover"},
      {"lobes", "castLobes"},
      {"lobeDepth", "castLobeDepth"},
      {"segments", "castSegments"},
      {"courses", "castCourses"},
  }};
  for (const auto& [key, parameter] : renamed) {
    if (field.name == key) {
      return parameter;
    }
  }
  return field.name;
}

EffectLayer::EffectLayer(std::string layer_id, std::string layer_place, const LayerType& layer_type,
                         std::shared_ptr<Included> inner)
    : included(std::move(inner)),
      id(std::move(layer_id)),
      full_id(id),
      place(std::move(layer_place)),
      seed(hash_name(id)),
      type(layer_type),
      values{},
      bound_basics(schema_of<LayerBasics>(), &basics, readable_by_layer_basics),
      bound_values(*type.schema, values.data(),
                   included ? readable_by_included_param : readable_by_layer_field) {
  std::memcpy(values.data(), type.schema->defaults(), type.schema->size());
  for (const Field& field : type.schema->fields()) {
    if (field.asset != AssetKind::none) {
      asset_fields.push_back(&field);
    }
  }
}

EffectData::EffectData()
    : names(built_in_names.begin(), built_in_names.end()),
      bound_basics(schema_of<EffectBasics>(), &basics, readable_by_effect_basics),
      bound_cast(schema_of<CastRules>(), &cast, readable_by_cast) {}

CastGeometry EffectData::cast_over(double distance) const {
  const double reach = is_aimed(cast) ? distance : 0.0;
  return cast_geometry({.target = {0.0, 0.0, reach}}, rules());
}

CastGeometry EffectData::typical_cast() const {
  return cast_over(
      std::min<double>(std::max<double>(typical_distance, cast.min_range), cast.range));
}

void EffectData::choose(Variants variants) {
  chosen_variants = variants;
  chosen_gains = {};
  for (const Variant variant : all_variants) {
    if (variants.has(variant)) {
      chosen_gains = chosen_gains * variant_gains[static_cast<std::size_t>(variant)];
    }
  }
  for (EffectLayer& layer : layers) {
    layer.bound_basics.choose(variants);
    layer.bound_values.choose(variants);
    if (layer.included) {
      layer.included->effect->choose(variants);
    }
  }
}

Variants EffectData::variants_within() const {
  Variants found = defined_variants;
  for (const EffectLayer& layer : layers) {
    const Variants inner = layer.included ? layer.included->effect->variants_within() : Variants();
    for (const Variant variant : all_variants) {
      found = inner.has(variant) ? found.with(variant) : found;
    }
  }
  return found;
}

void EffectData::refresh() {
  revision = Identity();
  slots.assign(names.size(), 0.0);
  slots[slot::endless] = max_seconds;
  std::size_t next = slot::first_param;
  for (const Knob& knob : knobs) {
    next += write_slots(get_field(&knob.held, knob.field), std::span(slots).subspan(next));
  }
  bound_cast.sample(slots);

  package.forget_names();
  for (EffectLayer& layer : layers) {
    for (const Field* field : layer.asset_fields) {
      package.resolve(layer.values.data(), *field);
    }
  }

  Play play(*this, typical_cast());
  bound_basics.sample(play.slots());
  for (EffectLayer& layer : layers) {
    if (layer.included) {
      refresh_included(*this, layer, play.slots());
    }
    play.enter(layer);
    layer.bound_basics.sample(play.slots());
    layer.bound_values.sample(play.slots());
    settle_transform(layer);
  }
  list_expected_assets(*this);
}

}  // namespace cantrip
