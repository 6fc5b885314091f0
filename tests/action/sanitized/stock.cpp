#include "action/sanitized/stock.hpp"

namespace cantrip::test {

Stock::Stock() {
  std::map<std::string, std::shared_ptr<const Effect>> by_id{{"reloaded", reloaded}};
  effects.push_back(reloaded);
  for (const auto& [id, text] : prop_effects()) {
    if (id != "flash") {
      effects.push_back(by_id[id] = prop(id));
    }
  }
  const auto add = [&](const std::shared_ptr<const Model>& model, const std::string& members) {
    ActionSources sources = prop_sources(model);
    sources.effect = [&](const std::string& id, const std::optional<Path>&, Report&) {
      return by_id.at(id);
    };
    actions.push_back(action_from(members, sources));
  };
  add(arm, R"("range": 30,
    "steps": [{"id": "s", "clip": "Swing", "to": 0.6, "rate": 2, "repeat": 2, "blendIn": 0.1},
              {"id": "t", "clip": "Lift", "rate": 3, "blendIn": 0.2}],
    "cues": [
      {"id": "charge", "effect": "drip", "anchor": "hand", "end": {"step": "t"},
       "params": {"rate": 10}, "tail": {"mode": "captured", "seconds": 0.4}},
      {"id": "bolt", "effect": "glow", "anchor": "hand", "placement": "projectile",
       "start": {"marker": "b"}},
      {"id": "hit", "effect": "crackle", "placement": "target", "impact": true, "window": 0.1,
       "start": {"cue": "bolt"}},
      {"id": "smoke", "effect": "reloaded", "placement": "target", "start": {"cue": "hit"}}])");
  add(arm, R"("range": 12, "markers": {"Stride": {"off": 0, "on": 1}},
    "steps": [{"id": "s", "clip": "Stride", "rootMotion": "keep", "repeat": 2}],
    "cues": [
      {"id": "ray", "effect": "ray", "anchor": "hand", "placement": "beam", "maxAge": 0.5,
       "maxRate": 20},
      {"id": "late", "effect": "ray", "placement": "beam", "start": 0.4, "continue": true,
       "tail": {"mode": "captured"}},
      {"id": "hit", "effect": "pop", "placement": "target", "impact": true, "start": 0.2,
       "continue": true},
      {"id": "charge", "effect": "pulse", "anchor": "shoulder", "continue": true}])");
  add(arm, R"("steps": [{"id": "s", "hold": 0.2, "blendIn": 0.2}], "cues": [
      {"id": "bolt", "effect": "spell", "anchor": "hand"},
      {"id": "charge", "effect": "reloaded", "anchor": "hand", "placement": "world"}])");
  add(crate, R"("steps": [{"id": "s", "clip": "Hop", "rate": 2}],
    "cues": [{"id": "charge", "effect": "lamp", "anchor": "crate"}])");
}

std::vector<long> Stock::owners() const {
  std::vector<long> counts{arm.use_count(), crate.use_count()};
  for (const auto& effect : effects) {
    counts.push_back(effect.use_count());
  }
  for (const auto& action : actions) {
    counts.push_back(action.use_count());
    counts.push_back(action->motion.use_count());
  }
  return counts;
}

double Chance::number(double least, double most) {
  const std::array odd{0.0, -1.0, 1e-30, 1e14, 1e30, std::nan(""), static_cast<double>(infinity)};
  return one_in(40) ? among(odd) : between(least, most);
}

Ticks Chance::ticks(double least, double most) {
  using Limits = std::numeric_limits<Ticks>;
  const std::array<Ticks, 7> odd{
      0, 1, -1, to_ticks(1e6), to_ticks(-1e6), Limits::min(), Limits::max()};
  // Round times make boundaries fall together, and on the ends of steps.
  const Ticks grain = one_in(2) ? ticks_per_second / 20 : 1;
  return one_in(20) ? among(odd) : to_ticks(between(least, most)) / grain * grain;
}

dvec3 Chance::point() {
  return {number(-6, 6), between(0, 2), between(-6, 6)};
}

vec3 Chance::normal() {
  const std::array units{up_axis, -up_axis, vec3(0.6F, 0.0F, 0.8F)};
  return among(units) * static_cast<float>(number(1, 1));
}

Placement Chance::place() {
  return {point(),
          yaw_rotation(static_cast<float>(between(0, 6))) * static_cast<float>(number(1, 1))};
}

}  // namespace cantrip::test
