#include <fmt/core.h>

#include "fx/cost.hpp"
#include "fx/include.hpp"
#include "fx/strengths.hpp"

namespace cantrip {
namespace {

/// Whether a layer's rotation has a pitch or a roll, at any age.
bool is_tipped(const EffectLayer& layer, std::span<const double> slots) {
  const auto is_not_zero = [slots](const Keyframe& key) {
    return reads_cast(key.value) || key.value.evaluate(slots) != 0.0;
  };
  const auto tips = [&](const NumberTrack& track) {
    return track.component != 1 && std::ranges::any_of(track.keys, is_not_zero);
  };
  const Binding* formula = layer.bound_basics.binding_at(offsetof(LayerBasics, rotation));
  return layer.basics.rotation.x != 0.0F || layer.basics.rotation.z != 0.0F ||
         (formula != nullptr && std::ranges::any_of(formula->tracks, tips));
}

/// Whether a layer lasts no time, and has neither a tail nor anything that it releases at once.
bool has_no_time_to_show(const EffectLayer& layer, Play& play) {
  const LayerTiming timing = play.enter(layer);
  if (!timing.plays || timing.span > 0 ||
      layer.bound_basics.binding_at(offsetof(LayerBasics, duration)) == nullptr) {
    return false;
  }
  const Field* rate =
      layer.type.schema->find("perMetre") != nullptr ? layer.type.schema->find("rate") : nullptr;
  const bool only_streams = rate != nullptr &&
                            get_field(layer.bound_values.object(), *rate) != Value(0.0F) &&
                            play.cost(layer).particles == 0;
  return only_streams || play.tail(layer) == 0;
}

class EffectChecker {
 public:
  EffectChecker(const EffectData& effect, Places places, Report& report)
      : effect_(effect), in_file_(places == Places::json_paths), report_(report) {}

  void check() {
    check_formulas(effect_.bound_basics, in_file_ ? "" : effect_.id + ".");
    if (effect_.is_ability) {
      check_cast();
    }
    Play play(effect_, effect_.typical_cast());
    for (const EffectLayer& layer : effect_.layers) {
      check_layer(layer, play);
    }
    if (check_tries()) {
      const std::vector<CastGeometry> casts = costed_casts(effect_);
      if (check_loop(casts)) {
        check_budget(casts);
      }
    }
  }

 private:
  Diagnostic placed(Diagnostic fault, std::string place) const {
    fault.file = in_file_ ? effect_.file : "";
    fault.place = std::move(place);
    return fault;
  }

  void check_formulas(const BoundStruct& part, const std::string& prefix) {
    for (const Binding& binding : part.bindings()) {
      if (const std::optional<Diagnostic> fault = binding.fault(effect_.slots)) {
        const bool renamed = !in_file_ && &part == &effect_.bound_cast;
        const Field& field = *binding.field;
        const std::string name(renamed ? cast_parameter_name(field) : field.name);
        report_.error(placed(*fault, prefix + name));
      }
    }
  }

  void check_cast() {
    const std::string prefix = in_file_ ? "cast." : effect_.id + ".";
    const CastRules& cast = effect_.cast;
    check_formulas(effect_.bound_cast, prefix);
    if (cast.min_range > cast.range) {
      const std::string cause =
          fmt::format("{} m is beyond the range of {} m", cast.min_range, cast.range);
      report_.error(placed({"effect.cast-range", "", "", cause, "lower it, or raise the range"},
                           prefix + "minRange"));
    }
  }

  void check_layer(const EffectLayer& layer, Play& play) {
    const std::string prefix = (in_file_ ? layer.place : effect_.id + "." + layer.id) + ".";
    check_formulas(layer.bound_basics, prefix);
    check_formulas(layer.bound_values, layer.included && in_file_ ? prefix + "params." : prefix);

    Report found;
    check_assets(layer, found);
    if (layer.included) {
      check_included(layer, found);
    }
    if (layer.type.check != nullptr) {
      layer.type.check(layer.bound_values.object(), found);
    }
    if (layer.basics.anchor == Anchor::beat && layer.leader == nullptr) {
      found.error({"effect.no-beat", "", "anchor", "the layer plays on no beat",
                   R"(name one with "on", or choose another anchor)"});
    }
    if (layer.basics.freedom.turning == Turning::yaw && is_tipped(layer, effect_.slots)) {
      found.warn({"effect.yaw-only", "", "rotation",
                  "the layer stands on the ground, so its pitch and roll do nothing",
                  "write [0, yaw, 0]"});
    }
    if (const EffectLayer* leader = layer.leader; leader && leader->type.schema->find("beats")) {
      play.enter(*leader);
      if (play.most_beats(*leader, layer.beat_kind, ticks_per_second) == 0U) {
        found.warn({"effect.silent-beat", "", "on",
                    fmt::format("no particle of \"{}\" has that beat", leader->id),
                    R"(give that layer "beats", such as 16; on a spring, none lands)"});
      }
    }
    if (layer.leader != nullptr && !layer.included && has_no_time_to_show(layer, play)) {
      found.warn({"effect.no-time", "", "on", "the beat lasts no time, so the layer shows nothing",
                  R"(give it a "duration", or else a "life" or a "count")"});
    }
    if (play.enter(layer).start > play.duration() && !runs_its_own_course(layer)) {
      found.warn({"effect.late-layer", "", "start", "the layer starts after the effect has ended",
                  "start it sooner, or raise the effect's duration"});
    }
    for (const Diagnostic& fault : found.errors) {
      report_.error(placed(fault, prefix + fault.place));
    }
    for (const Diagnostic& fault : found.warnings) {
      report_.warn(placed(fault, prefix + fault.place));
    }
  }

  /// A fault in a file is told at the field that names it.
  void check_assets(const EffectLayer& layer, Report& found) const {
    for (const Field* field : layer.asset_fields) {
      const PackageAsset* asset = effect_.package.find(layer.bound_values.object(), *field);
      if (asset == nullptr) {
        continue;
      }
      const auto at_field = [field](const Diagnostic& fault) {
        return told_at(std::string(field->name), fault);
      };
      std::ranges::transform(asset->report.errors, std::back_inserter(found.errors), at_field);
      std::ranges::transform(asset->report.warnings, std::back_inserter(found.warnings), at_field);
    }
  }

  /// The included effect's own rules and budget hold with the params that it is given.
  static void check_included(const EffectLayer& layer, Report& found) {
    Report inner;
    check_effect(*layer.included->effect, Places::json_paths, inner);
    for (const Diagnostic& fault : inner.errors) {
      found.error(told_at("params", fault));
    }
  }

  /// Returns whether it can be costed in good time.
  bool check_tries() {
    const std::uint64_t tries = count_tries(effect_);
    if (tries <= most_tries) {
      return true;
    }
    const std::string cause = fmt::format(
        "an include that reads beat is costed at {} strengths, with all that is inside it: that "
        "comes to {} plays of layers, and the limit is {}",
        strength_steps + 1, tries, most_tries);
    report_.error(placed({"effect.too-many-strengths", "", "", cause,
                          "read beat in the params of fewer includes, or only in their scale"},
                         "layers"));
    return false;
  }

  void check_budget(std::span<const CastGeometry> casts) {
    std::vector<Cost> costs;
    for (const CastGeometry& cast : casts) {
      costs.push_back(cost_of_cast(effect_, cast));
    }
    Cost held = worst_cost(effect_, costs);
    const auto overruns_of = [this](std::uint64_t Cost::* amount, const Cost& cost) {
      Cost alone;
      alone.*amount = cost.*amount;
      return overruns(effect_.budget, alone, effect_.id);
    };
    // The format holds a file to these two only at its main casts, and some only for one roll.
    const std::size_t mains = std::min(main_casts, costs.size());
    const Cost at_main = worst_cost(effect_, std::span(costs).first(mains));
    for (const auto amount : {&Cost::particles, &Cost::lights}) {
      const bool is_over_at_main = !overruns_of(amount, at_main).empty();
      const Cost binding =
          is_over_at_main && is_held_to_one_roll() ? rolled_cost(casts.first(mains)) : at_main;
      if (!overruns_of(amount, binding).empty()) {
        continue;
      }
      const CastGeometry& worst =
          casts[std::ranges::max_element(costs, {}, amount) - costs.begin()];
      const std::string when = is_over_at_main
                                   ? "with the worst dice or an early dismissal"
                                   : fmt::format("in a cast over {:.4g} m", worst.distance);
      for (Diagnostic& fault : overruns_of(amount, held)) {
        fault.cause = fmt::format("{}, {}", when, fault.cause);
        report_.warn(placed(fault, fault.place));
      }
      held.*amount = binding.*amount;
    }
    for (const Diagnostic& fault : overruns(effect_.budget, held, effect_.id)) {
      report_.error(placed(fault, fault.place));
    }
  }

  /// Such a file may have been stored with a budget that was fitted to one roll, and must open.
  bool is_held_to_one_roll() const {
    const auto needs_proof = [](const EffectLayer& layer) {
      return layer.included || (layer.leader != nullptr && !layer.leader->asset_fields.empty());
    };
    return !effect_.basics.loop && std::ranges::none_of(effect_.layers, needs_proof);
  }

  Cost rolled_cost(std::span<const CastGeometry> casts) const {
    std::vector<Cost> costs;
    for (const CastGeometry& cast : casts) {
      costs.push_back(cost_of_one_roll(effect_, cast));
    }
    return worst_cost(effect_, costs);
  }

  /// Returns whether its rounds can be played, and so costed.
  bool check_loop(std::span<const CastGeometry> casts) {
    const auto is_too_short = [this](const CastGeometry& cast) {
      Play play(effect_, cast);
      return play.duration() < shortest_round ||
             play.round_end() / play.period() >= most_rounds_alive;
    };
    if (!effect_.basics.loop || std::ranges::none_of(casts, is_too_short)) {
      return true;
    }
    const std::string cause =
        fmt::format("a loop's round must last {} s, and its tails under {} rounds",
                    to_seconds(shortest_round), most_rounds_alive);
    report_.error(placed({"effect.short-loop", "", "", cause, "raise the duration"},
                         in_file_ ? "duration" : effect_.id + ".duration"));
    return false;
  }

  const EffectData& effect_;
  bool in_file_;
  Report& report_;
};

}  // namespace

Diagnostic told_at(std::string place, const Diagnostic& fault) {
  const std::string cause = Diagnostic{"", fault.file, fault.place, fault.cause, ""}.text();
  return {fault.id, "", std::move(place), cause, fault.remedy};
}

void check_effect(const EffectData& effect, Places places, Report& report) {
  EffectChecker(effect, places, report).check();
}

}  // namespace cantrip
