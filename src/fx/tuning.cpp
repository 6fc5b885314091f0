#include "fx/tuning.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "fx/cost.hpp"

namespace cantrip {
namespace {

const Knob* knob_named(const Effect& effect, std::string_view name) {
  const std::deque<Knob>& knobs = effect.data().knobs;
  const auto found = std::ranges::find(knobs, name, &Knob::name);
  return found != knobs.end() ? &*found : nullptr;
}

Diagnostic unknown_knob(const Effect& effect, std::string_view name) {
  std::vector<std::string> names;
  for (const Knob& knob : effect.data().knobs) {
    names.push_back(knob.name);
  }
  return {.id = "parameter.unknown",
          .cause = fmt::format("the effect '{}' has no param '{}'", effect.id(), name),
          .remedy = names.empty() ? "give it some under \"params\"" : suggest_name(name, names)};
}

std::optional<Diagnostic> fault_for(const Knob& knob, const Value& value) {
  if (value.index() != get_field(&knob.held, knob.field).index()) {
    return Diagnostic{.id = "parameter.wrong-type",
                      .cause = "the value is of another type than the param",
                      .remedy = fmt::format("give a {}", type_name(knob.field.type))};
  }
  return fault_in(value, knob.field);
}

}  // namespace

std::optional<Diagnostic> Tuning::set(const Effect& effect, std::string_view name,
                                      const Value& value) {
  const Knob* knob = knob_named(effect, name);
  if (knob == nullptr) {
    return unknown_knob(effect, name);
  }
  if (std::optional<Diagnostic> fault = fault_for(*knob, value)) {
    fault->place = name;
    return fault;
  }
  std::erase_if(values_, [name](const auto& entry) { return entry.first == name; });
  values_.emplace_back(name, value);
  refit(effect);
  return std::nullopt;
}

void Tuning::read(const Effect& effect, const JsonNode& params) {
  for (const JsonNode& param : params.members()) {
    const Knob* knob = knob_named(effect, param.key());
    if (knob == nullptr) {
      const Diagnostic fault = unknown_knob(effect, param.key());
      param.error(fault.id, fault.cause, fault.remedy);
      param.ignore_other_keys();
    } else if (const std::optional<Value> value = read_value(param, knob->field)) {
      set(effect, knob->name, *value);
    }
  }
}

void Tuning::refit(const Effect& effect) {
  if (values_.empty()) {
    return;
  }
  slots_ = effect.data().slots;
  std::size_t next = slot::first_param;
  for (const Knob& knob : effect.data().knobs) {
    const auto own = std::ranges::find(values_, knob.name, &std::pair<std::string, Value>::first);
    const bool is_set = own != values_.end() && !fault_for(knob, own->second);
    next += write_slots(is_set ? own->second : get_field(&knob.held, knob.field),
                        std::span(slots_).subspan(next));
  }
}

std::vector<Diagnostic> overruns_of(const Effect& effect, const EffectInstance& instance) {
  Cost cost = cost_of_cast(effect.data(), effect.geometry(instance));
  cost.milliseconds = 0;  // How long it plays is for whoever plays it to say.
  return overruns(effect.data().budget, cost, effect.id());
}

}  // namespace cantrip
