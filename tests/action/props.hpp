// Models and effects that are simple enough for closed forms.
#pragma once

#include <array>
#include <map>

#include "action/scheduler.hpp"
#include "layers/registry.hpp"

namespace cantrip::test {

inline Track moving_track(int node, vec3 from, vec3 to) {
  return {.node = node, .times = {0, 1}, .values = {from.x, from.y, from.z, to.x, to.y, to.z}};
}

/// A quarter turn about +Y in a second.
inline Track turning_track(int node) {
  const float half = std::sqrt(0.5F);
  return {.node = node,
          .channel = Channel::rotation,
          .times = {0, 1},
          .values = {0, 0, 0, 1, 0, half, 0, half}};
}

inline Mesh one_triangle() {
  return {.vertices = {{.position = {0, 0, 0}}, {.position = {1, 0, 0}}, {.position = {0, 1, 0}}},
          .indices = {0, 1, 2}};
}

/// An articulated model. Its hand is 1 m ahead of a shoulder that is 1 m up. In a second, `Swing`
/// turns the shoulder by a quarter, `Lift` raises it by 1 m, and `Stride` carries it all 2 m ahead.
inline std::shared_ptr<const Model> arm_model() {
  Model model{.nodes = {{"root"},
                        {"base", 0},
                        {"shoulder", 1, {.translation = {0, 1, 0}}},
                        {"hand", 2, {.translation = {0, 0, 1}}}},
              .parts = {{.node = 1}, {.node = 2}},
              .meshes = {one_triangle()}};
  model.clips = {{"Swing", 1.0F, {turning_track(2)}, "", {{"a", 0.25}, {"b", 0.5}, {"c", 0.75}}},
                 {"Lift", 1.0F, {moving_track(2, {0, 1, 0}, {0, 2, 0})}},
                 {"Stride", 1.0F, {moving_track(0, {0, 0, 0}, {0, 0, 2})}}};
  return std::make_shared<const Model>(std::move(model));
}

/// Where that hand is, so many seconds into `Swing`.
inline dvec3 swung_hand(double seconds) {
  const double angle = seconds * std::numbers::pi / 2.0;
  return {std::sin(angle), 1.0, std::cos(angle)};
}

/// A rigid model of one node, which `Hop` raises from 1 m to 3 m and turns by a quarter.
inline std::shared_ptr<const Model> crate_model() {
  return std::make_shared<const Model>(
      Model{.nodes = {{"crate"}},
            .parts = {{}},
            .meshes = {one_triangle()},
            .clips = {{"Hop", 1.0F, {moving_track(0, {0, 1, 0}, {0, 3, 0}), turning_track(0)}}}});
}

/// A game's own rig, with the arm's last two joints.
struct GameRig {
  std::array<const char*, 2> names{"shoulder", "hand"};
  std::array<int, 2> parents{-1, 0};
  std::array<mat4, 2> joints{mat4(1.0F), mat4(1.0F)};

  LentPose with_hand_at(vec3 place) {
    joints[1][3] = vec4(place, 1.0F);
    return {names, parents, joints};
  }
};

/// `members` are those of the file, but for its format and its id.
inline Effect effect_from(const std::string& members, const std::string& id = "e") {
  Report report;
  return parse_effect(R"({"format": "cantrip.effect/1", "id": ")" + id + "\", " + members + "}",
                      id + ".json", layer_types(), report);
}

inline const std::map<std::string, std::string>& prop_effects() {
  static const std::map<std::string, std::string> texts{
      // A light exactly at its place, with no tail.
      {"lamp", R"("duration": "endless",
        "params": {"reach": {"value": 3, "min": 1, "max": 9}, "ahead": 0},
        "layers": [{"id": "light", "type": "light", "radius": "reach", "offset": [0, 0, "ahead"],
                    "sourceRadius": 0, "rise": 0, "fade": 0}])"},
      // The same, with a tail of half a second.
      {"glow", R"("duration": "endless",
        "layers": [{"id": "light", "type": "light", "sourceRadius": 0, "rise": 0, "fade": 0.5}])"},
      {"flash", R"("duration": "length", "params": {"length": {"value": 0.5, "min": 0, "max": 2}},
        "layers": [{"id": "light", "type": "light", "sourceRadius": 0, "rise": 0, "fade": 0.25}])"},
      // Particles that stay where they are born.
      {"drip", R"("duration": "endless", "budget": {"particles": 500},
        "params": {"rate": {"value": 100, "min": 0, "max": 9000}},
        "layers": [{"id": "drops", "type": "particles", "emitter": "point", "rate": "rate",
                    "life": 1, "speed": 0}])"},
      {"pop", R"("duration": 0.1,
        "layers": [{"id": "bits", "type": "particles", "emitter": "sphere", "rate": 0, "count": 20,
                    "life": 1, "speed": [1, 3]}])"},
      // No two of its beats fall together.
      {"crackle", R"("duration": 0.2,
        "layers": [{"id": "bits", "type": "particles", "rate": 0, "count": 4, "beats": 4,
                    "stagger": 0.05, "life": [0.2, 0.6], "size": [0.1, 0.2]}])"},
      {"pulse", R"("duration": 0.4, "loop": true,
        "layers": [{"id": "round", "type": "light", "start": 0.1, "duration": 0.2, "fade": 0}])"},
      {"ray", R"("duration": "endless",
        "layers": [{"id": "beam", "type": "beam", "width": 0.2, "segments": 1, "fadeIn": 0,
                    "fadeOut": 0}])"},
      // All that is laid along a path.
      {"wake", R"("duration": "endless", "layers": [
        {"id": "trail", "type": "trail", "length": 0.5, "points": 16, "breakSpeed": 1e9},
        {"id": "ribbons", "type": "ribbons", "count": 1, "trail": 0.4, "rise": 0},
        {"id": "prints", "type": "particles", "emitter": "point", "rate": 0, "perMetre": 10,
         "topSpeed": 1000, "life": 0.5, "speed": 0},
        {"id": "drops", "type": "particles", "emitter": "point", "rate": 2000, "life": 0.5,
         "speed": 0}])"},
      {"spell", R"("duration": "impact + 0.5", "cast": {"shape": "zone", "speed": 10},
        "layers": [{"id": "light", "type": "light", "anchor": "front", "sourceRadius": 0,
                    "rise": 0, "fade": 0}])"},
      {"shroud", R"("duration": 0.3, "cast": {"shape": "self"}, "layers": [
        {"id": "aura", "type": "aura"},
        {"id": "motes", "type": "particles", "emitter": "body", "rate": 20, "life": 0.1}])"},
  };
  return texts;
}

/// A copy of its own each time.
inline std::shared_ptr<Effect> prop(const std::string& id) {
  return std::make_shared<Effect>(effect_from(prop_effects().at(id), id));
}

/// Effects are the props, by their ids.
inline ActionSources prop_sources(const std::shared_ptr<const Model>& model) {
  const auto known = std::make_shared<std::map<std::string, std::shared_ptr<const Effect>>>();
  const auto effect = [known](const std::string& id, const std::optional<Path>&, Report&) {
    if (!prop_effects().contains(id)) {
      throw bad_input({.id = "test.no-prop", .cause = "there is no such prop", .remedy = "add it"});
    }
    return known->contains(id) ? known->at(id) : (*known)[id] = prop(id);
  };
  return {effect, [model](const ModelFiles&, Report&) { return model; }};
}

inline std::string action_text(const std::string& members) {
  return R"({"format": "cantrip.action/1", "id": "a", )" + members + "}";
}

inline std::shared_ptr<const Action> action_from(const std::string& members,
                                                 const ActionSources& sources) {
  Report report;
  return std::make_shared<const Action>(
      read_action(JsonDocument(action_text(members), "a.json", report), sources));
}

inline std::shared_ptr<const Action> action_from(
    const std::string& members, const std::shared_ptr<const Model>& model = arm_model()) {
  return action_from(members, prop_sources(model));
}

/// The arm's `Swing`, once, as the step "s".
inline std::shared_ptr<const Action> swing_with(const std::string& cues) {
  return action_from(R"("range": 20, "steps": [{"id": "s", "clip": "Swing"}], "cues": [)" + cues +
                     "]");
}

}  // namespace cantrip::test
