#include "bench/long_take.hpp"

#include <fmt/core.h>

#include "core/dice.hpp"
#include "scene/act.hpp"
#include "scene/globals.hpp"
#include "schema/json.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

// The chance of each of these, between one cast and the next.
constexpr float walk_chance = 0.4F;
constexpr float effect_edit_chance = 0.6F;
constexpr float multiplier_chance = 0.1F;
constexpr float time_scale_chance = 0.05F;
constexpr float orbit_chance = 0.12F;
constexpr float shot_chance = 0.03F;
constexpr float dismissal_chance = 0.15F;  ///< Of the boost that has been held longest.

constexpr uint stroke_points = 40;

template <typename Items>
const auto& pick(const Items& items, float roll) {
  return items[static_cast<std::size_t>(roll * static_cast<float>(items.size()))];
}

dvec2 bearing(float turns) {
  return {std::sin(turns * tau), std::cos(turns * tau)};
}

/// A line that wavers from near the caster to the target, as a hand draws one.
std::vector<dvec2> wavering_stroke(dvec2 from, dvec2 to, Dice dice) {
  const dvec2 way = to - from;
  const dvec2 side(way.y, -way.x);
  std::vector<dvec2> path;
  for (uint point = 1; point <= stroke_points; ++point) {
    const double along = static_cast<double>(point) / stroke_points;
    path.push_back(from + way * along + side * (along * (1.0 - along) * wander(dice, 3.0 * along)));
  }
  return path;
}

std::string point_json(dvec2 point) {
  return fmt::format("[{}, {}]", point.x, point.y);
}

std::string path_json(std::span<const dvec2> path) {
  JsonWriter out;
  out.begin_array();
  for (const dvec2 point : path) {
    out.raw(point_json(point));
  }
  return out.end_array().text();
}

/// A number's first setting, scaled. An expression stays one, and a layer's constant becomes keys.
std::string scaled_json(const Parameter& parameter, bool is_in_layer, float factor) {
  const std::string& formula = parameter.initial.formula;
  if (formula.starts_with('"')) {
    return fmt::format("\"({}) * {:.2f}\"", formula.substr(1, formula.size() - 2), factor);
  }
  const float first = std::get<float>(parameter.initial.value);
  if (is_in_layer && !parameter.field->is_steady) {
    return fmt::format(R"({{"keys": [[0, {}], [1, {:.4g}]]}})", first, first * factor);
  }
  return fmt::format("{:.4g}", first * factor);
}

/// Does things in a scene, and notes each one that the scene accepts.
class Improviser {
 public:
  explicit Improviser(Scene& scene) : scene_(scene) {
    for (const Parameter& parameter : scene.parameters()) {
      const std::string_view path = parameter.path;
      if (scene.find_effect(path.substr(0, path.find('.'))) != nullptr &&
          parameter.field->type == FieldType::number && parameter.applies()) {
        (std::ranges::count(path, '.') > 1 ? layer_fields_ : params_).push_back(&parameter);
      }
    }
  }

  /// One cast, and then whatever else the dice say, spread over `seconds` from `start`.
  void play_turn(double start, double seconds, Dice dice) {
    struct Move {
      void (Improviser::*make)(Dice);
      float chance;
    };
    const std::array moves{Move{&Improviser::cast, 1.0F},
                           Move{&Improviser::walk, walk_chance},
                           Move{&Improviser::edit_effect, effect_edit_chance},
                           Move{&Improviser::edit_multiplier, multiplier_chance},
                           Move{&Improviser::edit_time_scale, time_scale_chance},
                           Move{&Improviser::move_orbit, orbit_chance},
                           Move{&Improviser::switch_camera, is_shot_held_ ? 0.3F : shot_chance},
                           Move{&Improviser::dismiss_boost, dismissal_chance}};
    for (uint index = 0; index < moves.size(); ++index) {
      const Dice own = dice.of(index);
      const double share = (index + double{own.roll(0)}) / static_cast<double>(moves.size());
      now_ = std::round((start + seconds * share) * 1000.0) / 1000.0;
      if (own.roll(1) < moves[index].chance) {
        (this->*moves[index].make)(own.of(2));
      }
    }
  }

  std::vector<std::string> events;

 private:
  Ticks now() const { return to_ticks(now_); }

  dvec2 caster_place() {
    scene_.seek(now());
    return from_above(scene_.standing_place());
  }

  void note(const std::string& members) {
    events.push_back(fmt::format(R"({{"t": {}, {}}})", now_, members));
  }

  void note_ability(std::string_view verb, uint ability, const std::string& more = {}) {
    note(fmt::format(R"("{}": "{}"{})", verb, scene_.abilities()[ability]->id(), more));
  }

  /// Any ability that is not cooling down.
  void cast(Dice dice) {
    const auto count = static_cast<uint>(scene_.abilities().size());
    for (uint tried = 0; tried < count; ++tried) {
      if (try_cast((dice.key % count + tried) % count, dice)) {
        return;
      }
    }
  }

  bool try_cast(uint ability, Dice dice) {
    const Effect& effect = *scene_.abilities()[ability];
    const dvec2 from = caster_place();
    const CastRules& rules = *effect.cast();
    const double reach = glm::mix(rules.min_range, rules.range, dice.between(0, 0.2F, 0.7F));
    const dvec2 to = from + bearing(dice.roll(1)) * reach;
    if (has_shape(effect, CastShape::stroke)) {
      const std::vector<dvec2> path = wavering_stroke(from, to, dice.of(2));
      if (scene_.cast_along(now(), ability, path)) {
        return false;
      }
      note_ability("cast", ability, R"(, "path": )" + path_json(path));
      return true;
    }
    if (scene_.cast(now(), ability, on_level(to))) {
      return false;
    }
    note_ability("cast", ability, R"(, "at": )" + point_json(to));
    if (is_boost(effect) && dice.roll(3) < 0.5F && !scene_.hold(now(), ability)) {
      note_ability("hold", ability);
      held_.push_back(ability);
    }
    return true;
  }

  void dismiss_boost(Dice /*dice*/) {
    if (!held_.empty()) {
      scene_.dismiss(now(), held_.front());
      note_ability("dismiss", held_.front());
      held_.erase(held_.begin());
    }
  }

  void walk(Dice dice) {
    const dvec2 direction = dice.roll(0) < 0.35F ? dvec2(0.0) : bearing(dice.roll(1));
    scene_.walk(now(), direction);
    note(R"("walk": )" + point_json(direction));
  }

  void edit_effect(Dice dice) {
    const bool is_in_layer = dice.roll(0) < 0.5F;
    const auto& numbers = is_in_layer ? layer_fields_ : params_;
    if (!numbers.empty()) {
      const Parameter& parameter = *pick(numbers, dice.roll(1));
      try_set(parameter.path, scaled_json(parameter, is_in_layer, dice.between(2, 0.7F, 1.2F)));
    }
  }

  void edit_multiplier(Dice dice) {
    const Field& gain = pick(schema_of<Gains>().fields(), dice.roll(0));
    set_number(fmt::format("global.{}", gain.name), dice.between(1, 0.6F, 1.4F));
  }

  void edit_time_scale(Dice dice) {
    constexpr std::array rates{0.3F, 0.6F, 1.0F, 1.0F, 1.0F, 1.7F};
    set_number("global.timeScale", pick(rates, dice.roll(0)));
  }

  void move_orbit(Dice dice) {
    set_number("camera.yaw", dice.between(0, -180.0F, 180.0F));
    set_number("camera.pitch", dice.between(1, 10.0F, 40.0F));
    set_number("camera.distance", dice.between(2, 9.0F, 20.0F));
  }

  void switch_camera(Dice dice) {
    is_shot_held_ = !is_shot_held_;
    if (!is_shot_held_) {
      scene_.hold_camera(now(), std::nullopt);
      note(R"("camera": "orbit")");
      return;
    }
    const dvec2 look = caster_place();
    const dvec2 eye = look + bearing(dice.roll(0)) * 14.0;
    scene_.hold_camera(now(), Shot{{eye.x, 6.0, eye.y}, {look.x, 1.0, look.y}});
    note(fmt::format(R"("camera": {{"pos": [{}, 6, {}], "look": [{}, 1, {}]}})", eye.x, eye.y,
                     look.x, look.y));
  }

  void set_number(const std::string& path, float number) {
    try_set(path, fmt::format("{:.4g}", number));
  }

  void try_set(const std::string& path, const std::string& json) {
    const Parameter& parameter = find_parameter(scene_.parameters(), path);
    Report report;
    try {
      const JsonDocument document(json, "", report);
      const std::optional<Setting> setting = parameter.read(document.root());
      document.finish();
      scene_.set(now(), parameter, *setting);
    } catch (const Error&) {
      return;  // It is out of range, or over a budget.
    }
    note(fmt::format(R"("set": "{}", "value": {})", path, json));
  }

  Scene& scene_;
  std::vector<const Parameter*> params_;
  std::vector<const Parameter*> layer_fields_;
  std::vector<uint> held_;
  bool is_shot_held_ = false;
  double now_ = 0.0;
};

}  // namespace

std::vector<std::string> play_long_take(Scene& scene, const TakeRecipe& recipe) {
  Improviser improviser(scene);
  const double seconds = to_seconds(recipe.length) / recipe.casts;
  for (uint turn = 0; turn < recipe.casts; ++turn) {
    improviser.play_turn(turn * seconds, seconds, Dice{recipe.seed}.of(turn));
  }
  return std::move(improviser.events);
}

}  // namespace cantrip
