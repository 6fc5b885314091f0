#include <utility>

#include <fmt/core.h>

#include "fx/effect.hpp"
#include "fx/include.hpp"
#include "fx/play.hpp"

namespace cantrip {
namespace {

void note_change(EffectData& effect) {
  if (effect.is_restoring) {
    effect.awaits_refresh = true;
  } else {
    effect.refresh();
  }
}

/// Completes a parameter that can load and store.
Parameter guarded(Parameter parameter, const EffectData& effect) {
  parameter.access.check = [&effect](Report& report) {
    check_effect(effect, Places::parameter_paths, report);
  };
  parameter.initial = parameter.setting();
  return parameter;
}

Parameter knob_parameter(EffectData& effect, Knob& knob) {
  Parameter parameter{fmt::format("{}.{}", effect.id, knob.name), &knob.field};
  parameter.access.load = [&knob] { return Setting{get_field(&knob.held, knob.field), {}}; };
  parameter.access.store = [&effect, &knob](const Setting& setting) {
    set_field(&knob.held, knob.field, setting.value);
    note_change(effect);
  };
  return guarded(std::move(parameter), effect);
}

Parameter bound_parameter(EffectData& effect, BoundStruct& part, const Field& field,
                          const std::string& path) {
  Parameter parameter{path, &field};
  parameter.access.load = [&part, &field] { return part.setting_of(field); };
  parameter.access.store = [&effect, &part, &field, path](const Setting& setting) {
    if (setting.formula.empty()) {
      part.assign({&field, setting.value});
    } else {
      part.assign(field, setting.formula, effect.names, path);
    }
    note_change(effect);
  };
  parameter.access.read = [&effect, &part, &field](const JsonNode& node) -> std::optional<Setting> {
    const auto binding = read_binding(node, field, part.scope(field, effect.names));
    if (!binding) {
      return std::nullopt;
    }
    return Setting{binding->at(effect.slots), binding->formula};
  };
  return guarded(std::move(parameter), effect);
}

/// How many particles have beats shows in nothing until a layer plays on them.
bool counts_unheard_beats(const EffectData& effect, const EffectLayer& layer, const Field& field) {
  return field.name == "beats" && !layer.included &&
         get_field(layer.bound_values.object(), field) == Value(0) &&
         std::ranges::count(effect.layers, &layer, &EffectLayer::leader) == 0;
}

void add_layer_parameters(std::vector<Parameter>& table, EffectData& effect, EffectLayer& layer) {
  for (BoundStruct* part : {&layer.bound_basics, &layer.bound_values}) {
    for (const Field& field : part->schema().fields()) {
      const std::string path =
          fmt::format("{}.{}.{}", effect.id, layer.id, layer_parameter_name(layer, field));
      Parameter& parameter = table.emplace_back(bound_parameter(effect, *part, field, path));
      parameter.access.applies = [&effect, &layer, part, &field] {
        const bool is_led = layer.leader == nullptr || layer.leader->basics.enabled;
        const bool is_switch = part == &layer.bound_basics && field.name == "enabled";
        const bool plays = is_led && (is_switch || layer.basics.enabled);
        return plays && field.applies(part->object()) &&
               !counts_unheard_beats(effect, layer, field);
      };
    }
  }
}

/// A boost has no front, so its windup does only what its formulas make of it.
bool windup_matters(const EffectData& effect) {
  const auto reads_it = [](const BoundStruct& part) {
    return std::ranges::any_of(part.bindings(), [](const Binding& binding) {
      return binding.reads(slot::release) || binding.reads(slot::impact);
    });
  };
  return effect.cast.shape != CastShape::self || reads_it(effect.bound_basics) ||
         std::ranges::any_of(effect.layers, [&](const EffectLayer& layer) {
           return reads_it(layer.bound_basics) || reads_it(layer.bound_values);
         });
}

}  // namespace

void Effect::begin_restoring() {
  data_->is_restoring = true;
}

void Effect::end_restoring() {
  data_->is_restoring = false;
  if (std::exchange(data_->awaits_refresh, false)) {
    data_->refresh();
  }
}

void Effect::add_parameters(std::vector<Parameter>& table) {
  EffectData& effect = *data_;
  const std::string prefix = effect.id + ".";
  for (Knob& knob : effect.knobs) {
    table.push_back(knob_parameter(effect, knob));
  }
  for (const Field& field : effect.bound_basics.schema().fields()) {
    // A param may be called "loop" or "priority", and then has that path to itself.
    if (std::ranges::count(effect.knobs, field.name, &Knob::name) == 0) {
      const std::string path = prefix + std::string(field.name);
      table.push_back(bound_parameter(effect, effect.bound_basics, field, path));
    }
  }
  if (effect.is_ability) {
    for (const Field& field : effect.bound_cast.schema().fields()) {
      if (field.applies(&effect.cast)) {
        const std::string path = prefix + std::string(cast_parameter_name(field));
        table.push_back(bound_parameter(effect, effect.bound_cast, field, path));
        if (field.name == "windup") {
          table.back().access.applies = [&effect] { return windup_matters(effect); };
        }
      }
    }
  }
  for (EffectLayer& layer : effect.layers) {
    add_layer_parameters(table, effect, layer);
  }
}

}  // namespace cantrip
