#include <fmt/core.h>

#include "fx/play.hpp"

namespace cantrip {
namespace {

/// What one layer costs, and from when until when.
struct Load {
  Ticks start = 0;
  Ticks end = 0;
  Cost cost;
};

Cost higher_of(Cost left, Cost right) {
  return {std::max(left.particles, right.particles), std::max(left.lights, right.lights)};
}

/// Adds a load for each beat that a layer plays on, in one roll of the dice.
void add_beat_loads(const EffectData& effect, const CastGeometry& cast, const EffectLayer& layer,
                    std::vector<Load>& loads) {
  constexpr Ticks longest_look = 20 * ticks_per_second;

  const EffectInstance instance{.target = cast.target};
  const BareHost host;
  Anchors anchors(instance, cast, host);
  Play leading(effect, cast);
  Play play(effect, cast);
  const Ticks end = leading.end(*layer.leader);
  const LayerTiming lead = leading.enter(*layer.leader);
  visit_beats(
      {instance, host, leading, anchors, *layer.leader, lead}, 0,
      std::min(end, lead.start + longest_look), [&](const Beat& beat, Ticks time) {
        const LayerTiming timing = play.enter(layer, beat.strength);
        if (beat.kind == layer.beat_kind && timing.plays) {
          const Ticks start = time + timing.start;
          loads.push_back({start, start + timing.duration + play.tail(layer), play.cost(layer)});
        }
      });
}

/// Layers that are never alive together do not add up. The sum rises only when one starts.
Cost cost_of_cast(const EffectData& effect, const CastGeometry& cast) {
  Play play(effect, cast);
  std::vector<Load> loads;
  for (const EffectLayer& layer : effect.layers) {
    if (layer.leader != nullptr) {
      add_beat_loads(effect, cast, layer, loads);
    } else if (const LayerTiming timing = play.enter(layer); timing.plays) {
      const Ticks end = timing.start + timing.duration + play.tail(layer);
      loads.push_back({timing.start, end, play.cost(layer)});
    }
  }

  std::erase_if(loads, [](const Load& load) { return load.end <= load.start; });
  std::ranges::sort(loads, {}, &Load::start);
  std::vector<Load> by_end = loads;
  std::ranges::sort(by_end, {}, &Load::end);
  auto ended = by_end.begin();
  Cost sum;
  Cost worst;
  for (const Load& load : loads) {
    for (; ended->end <= load.start; ++ended) {
      sum.particles -= ended->cost.particles;
      sum.lights -= ended->cost.lights;
    }
    sum.particles += load.cost.particles;
    sum.lights += load.cost.lights;
    worst = higher_of(worst, sum);
  }
  return worst;
}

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
    const Cost cost = worst_cost(effect_);
    check_budget("particles", cost.particles, effect_.particle_budget);
    check_particle_limit(cost.particles);
    check_budget("lights", cost.lights, effect_.light_budget);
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
    check_formulas(layer.bound_values, prefix);

    Report found;
    check_assets(layer, found);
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
        const std::string cause = Diagnostic{"", fault.file, fault.place, fault.cause, ""}.text();
        return Diagnostic{fault.id, "", std::string(field->name), cause, fault.remedy};
      };
      std::ranges::transform(asset->report.errors, std::back_inserter(found.errors), at_field);
      std::ranges::transform(asset->report.warnings, std::back_inserter(found.warnings), at_field);
    }
  }

  /// A varying rate is thinned from its peak, so one that grows without bound could not be played.
  void check_particle_limit(std::uint64_t cost) {
    if (cost > most_particles && cost <= effect_.particle_budget.value_or(cost)) {
      const std::string cause = fmt::format(
          "up to {} particles can be alive at once, and the limit is {}", cost, most_particles);
      report_.error(placed({"effect.too-many-particles", "", "", cause,
                            "use fewer, and cap with min() any rate or life that grows with age"},
                           "layers"));
    }
  }

  void check_budget(std::string_view what, std::uint64_t cost,
                    std::optional<std::uint64_t> budget) {
    if (budget && cost > *budget) {
      const std::string cause = fmt::format(
          "up to {} {} can be alive at once, over the budget of {}", cost, what, *budget);
      const std::string remedy =
          fmt::format("use fewer, or raise the budget of \"{}\"", effect_.id);
      report_.error(
          placed({"effect.over-budget", "", "", cause, remedy}, fmt::format("budget.{}", what)));
    }
  }

  const EffectData& effect_;
  bool in_file_;
  Report& report_;
};

}  // namespace

Cost worst_cost(const EffectData& effect) {
  Cost worst = cost_of_cast(effect, effect.typical_cast());
  if (effect.is_ability) {
    for (const float distance : {effect.cast.min_range, effect.cast.range}) {
      worst = higher_of(worst, cost_of_cast(effect, effect.cast_over(distance)));
    }
  }
  return worst;
}

void check_effect(const EffectData& effect, Places places, Report& report) {
  EffectChecker(effect, places, report).check();
}

}  // namespace cantrip
