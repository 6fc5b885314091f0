#pragma once

#include <string>

#include "fx/effect.hpp"

namespace cantrip::test {

/// Ground that climbs from the origin along +Z by `slope`, and along +X by `side_slope`.
class SlopedGround final : public Ground {
 public:
  double slope = 0.0;
  double side_slope = 0.0;

  GroundPoint under(dvec3 point) const override {
    return {{point.x, point.z * slope + point.x * side_slope, point.z},
            glm::normalize(vec3(-side_slope, 1.0, -slope))};
  }
};

/// One instance of an effect, cast from the origin at a target 8 m along +Z.
class PlayedEffect : public EffectHost {
 public:
  /// `members` are those of the file, but for its format and its id, which is "e".
  PlayedEffect(const std::string& members, std::span<const LayerType> types,
               const Path& folder = {})
      : effect(parse_effect(R"({"format": "cantrip.effect/1", "id": "e", )" + members + "}",
                            (folder / "e.json").string(), types, report)) {
    effect.add_parameters(table);
  }

  const Ground& ground() const override { return land; }

  /// The hand climbs at 1 m/s, so its place tells when it was asked for.
  dvec3 hand_at(const EffectInstance& cast, Ticks time) const override {
    return {0.3, 1.0 + to_seconds(time - cast.start), 0.5};
  }

  const DrawList& at(double seconds, dvec3 camera = dvec3(0.0)) {
    list.clear(camera);
    effect.draw(instance, instance.start + to_ticks(seconds), *this, list);
    return list;
  }

  const Parameter& parameter(std::string_view path) const { return find_parameter(table, path); }

  void set(std::string_view path, std::string_view text) const {
    parameter(path).set(parameter(path).parse(text));
  }

  static constexpr dvec3 target{0.0, 0.0, 8.0};

  Report report;
  Effect effect;
  std::vector<Parameter> table;
  EffectInstance instance{.seed = 7, .target = target, .start = 100 * ticks_per_second};
  SlopedGround land;
  DrawList list;
};

}  // namespace cantrip::test
