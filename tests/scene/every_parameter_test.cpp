// Changes each parameter of the default scenario in turn, with none left out.

#include <map>

#include "assets/image_file.hpp"
#include "fx/inspect.hpp"
#include "fx/package/package_asset.hpp"
#include "fx/unseen.hpp"
#include "other_values.hpp"
#include "playground.hpp"
#include "schema/value_json.hpp"
#include "support/voices.hpp"

namespace cantrip::test {
namespace {

/// The parameters are dealt into this many tests, which can run side by side.
constexpr uint parameter_shards = 4;

/// Each ability has the stage to itself for this long.
constexpr double turn_seconds = 30.0;
constexpr double cast_seconds = 1.0;
constexpr double dismissal_seconds = 9.0;

/// Dense while an ability is aimed and cast, where its timing is fine, and sparse as it dies.
std::vector<double> moments_of_a_turn(double start) {
  std::vector<double> moments;
  for (double age = 0.013; age < 24.0;) {
    moments.push_back(start + age);
    age += age < 3.5 ? 0.04 : 0.13;
  }
  return moments;
}

/// A boost is worn on a walk. Any other ability is aimed at the caster's feet and then afar, and is
/// cast askew at its full range, where whatever travels takes longest.
std::string events_of_a_turn(const Effect& ability, double start) {
  const CastRules& rules = *ability.cast();
  const auto event = [&](double age, const std::string& members) {
    return fmt::format(R"({{"t": {}, {}}},)", start + age, members);
  };
  const auto act = [&](double age, std::string_view verb, const std::string& more = "") {
    return event(age, fmt::format(R"("{}": "{}"{})", verb, ability.id(), more));
  };

  std::string events = event(0.0, R"("clear": true)");
  if (rules.shape == CastShape::self) {
    return events + act(cast_seconds, "cast") + event(3.0, R"("walk": [1, 0])") +
           event(4.0, R"("walk": [-1, 0])") + event(5.0, R"("walk": [0, 0])");
  }
  const dvec2 far = dvec2(0.6, 0.8) * 0.9 * static_cast<double>(rules.range);
  const std::string aim =
      rules.shape == CastShape::stroke
          ? fmt::format(R"(, "path": [[0, 3], [-3, 6], [{}, {}]])", far.x, far.y)
          : fmt::format(R"(, "at": [{}, {}])", far.x, far.y);
  events += act(0.0, "arm", R"(, "at": [0, 0.5])") + act(0.6, "arm", aim);
  return events + act(cast_seconds, "cast", aim) + act(dismissal_seconds, "dismiss");
}

std::string_view owner_of(const Parameter& parameter) {
  return std::string_view(parameter.path).substr(0, parameter.path.find('.'));
}

/// These decide what happens next, and leave what has happened alone.
bool applies_only_forward(const Parameter& parameter) {
  constexpr std::array names{"cooldown", "carries", "maxCasts", "timeScale", "walkSpeed"};
  const bool is_of_a_layer = std::ranges::count(parameter.path, '.') > 1;
  return !is_of_a_layer && std::ranges::count(names, parameter.field->name) > 0;
}

/// These show only in a crowd, from afar or in a long take. The tests in packages/ give them those.
bool needs_another_scene(const Parameter& parameter) {
  constexpr std::array names{"priority", "thinDistance", "loop"};
  const bool is_of_a_layer = std::ranges::count(parameter.path, '.') > 1;
  return !is_of_a_layer && std::ranges::count(names, parameter.field->name) > 0;
}

/// These change what is heard, and no frame.
bool is_of_sound(const Scene& scene, const Parameter& parameter) {
  const std::string_view owner = owner_of(parameter);
  const std::string_view rest = std::string_view(parameter.path).substr(owner.size() + 1);
  const Effect* effect = scene.find_effect(owner);
  if (effect == nullptr || rest.find('.') == std::string_view::npos) {
    return parameter.field->owner == &defaults_of<Loudness>();
  }
  return is_unseen(effect->data().layers[*find_layer(*effect, rest.substr(0, rest.find('.')))]);
}

class EveryParameter : public Playground, public ::testing::WithParamInterface<uint> {
 protected:
  /// The beacon's minRange, hand anchor and short life give the shared parameters work to do.
  void SetUp() override {
    write_png(folder.path() / "skin.png", {.size = {1, 1}, .pixels = {Rgba8(255)}});
    const auto empty = load();
    std::vector<const Effect*> abilities(empty->abilities().begin(), empty->abilities().end());
    // A ride moves the caster for good, so it comes last.
    std::ranges::stable_partition(abilities,
                                  [](auto* ability) { return !ability->cast()->carries; });

    std::string events = R"({"t": 0, "cast": "beacon"}, {"t": 0.5, "cast": "pyre"},)";
    all_moments_ = {1.0, 2.0};
    double start = turn_seconds;
    for (const Effect* ability : abilities) {
      events += events_of_a_turn(*ability, start);
      const std::vector<double>& own = turns_[ability->id()] = moments_of_a_turn(start);
      all_moments_.insert(all_moments_.end(), own.begin(), own.end());
      start += turn_seconds;
    }
    events.pop_back();
    use_take(events);
    unchanged_ = load();
  }

  /// The legal values, other than its own, that are tried for a parameter.
  std::vector<Value> other_values(const Parameter& parameter) const {
    const Value now = parameter.get();
    std::vector<Value> values = std::visit(OtherValues{*parameter.field}, now);
    if (parameter.field->asset != AssetKind::none) {
      values.emplace_back(built_in_assets(parameter.field->asset).front());
    } else if (parameter.field->type == FieldType::text) {
      for (const char* name : {"Walk", "Cast_Sweep", "Cast_Raise", "hand.l", "root"}) {
        values.emplace_back(name);
      }
      values.emplace_back((folder.path() / "skin.png").string());
    }
    for (Value& value : values) {
      make_legal(value, *parameter.field);
    }
    std::erase(values, now);
    return values;
  }

  /// False if the scene refuses the value, as it does one over a budget.
  static bool try_set(Scene& scene, const Parameter& parameter, const Value& value) {
    try {
      scene.set(0, parameter, {value, {}});
      return true;
    } catch (const Error&) {
      return false;
    }
  }

  bool sounds_different_at(Scene& scene, double moment) {
    auto known = sounds_.find(moment);
    if (known == sounds_.end()) {
      known = sounds_.emplace(moment, heard_at(*unchanged_, moment)).first;
    }
    return heard_at(scene, moment) != known->second;
  }

  /// In the frame, or in what the ability bar is given.
  bool looks_different_at(Scene& scene, double moment) {
    auto known = looks_.find(moment);
    if (known == looks_.end()) {
      known = looks_.emplace(moment, look_of(*unchanged_, moment)).first;
    }
    const auto slot_color = [](const Effect* ability) { return ability->cast()->color; };
    return look_of(scene, moment) != known->second ||
           !std::ranges::equal(scene.abilities(), unchanged_->abilities(), {}, slot_color,
                               slot_color);
  }

  /// A moment at which the scene has changed. Neighbours in the table tend to show together, so
  /// the last such moment is tried first.
  std::optional<double> moment_of_change(Scene& scene, const Parameter& parameter) {
    const auto differs_at = [&, is_heard = is_of_sound(scene, parameter)](double moment) {
      return is_heard ? sounds_different_at(scene, moment) : looks_different_at(scene, moment);
    };
    if (differs_at(last_change_)) {
      return last_change_;
    }
    const auto turn = turns_.find(owner_of(parameter));
    for (const double moment : turn != turns_.end() ? turn->second : all_moments_) {
      if (differs_at(moment)) {
        return last_change_ = moment;
      }
    }
    return std::nullopt;
  }

  /// Whether a scene that starts with the value plays the take differently.
  bool changes_what_happens(const Parameter& parameter, const Value& value) {
    JsonWriter text;
    write_value(text, value, *parameter.field);
    setup.sets = {{parameter.path, text.text()}};
    const auto scene = load();
    for (uint ability = 0; ability < scene->abilities().size(); ++ability) {
      const Ticks time = to_ticks(turns_[scene->abilities()[ability]->id()][0] + cast_seconds);
      if (scene->cooldown(time, ability).seconds_left !=
          unchanged_->cooldown(time, ability).seconds_left) {
        return true;
      }
    }
    return moment_of_change(*scene, parameter).has_value();
  }

  const Scene& unchanged() const { return *unchanged_; }

 private:
  std::unique_ptr<Scene> unchanged_;
  std::map<std::string, std::vector<double>, std::less<>> turns_;
  std::vector<double> all_moments_;
  std::map<double, Look> looks_;
  std::map<double, Heard> sounds_;
  double last_change_ = 1.0;
};

TEST_P(EveryParameter, ChangesAFrameEvenWhilePausedOrTheSoundOrTheRulesOfCasting) {
  const auto started = load();
  const auto paused = load();
  const auto changes_a_frame = [&](std::size_t index, const Value& value) {
    const Parameter& parameter = started->parameters()[index];
    const auto moment =
        try_set(*started, parameter, value) ? moment_of_change(*started, parameter) : std::nullopt;
    // Nothing is heard while paused.
    if (moment && !is_of_sound(*started, parameter)) {
      const Parameter& live = paused->parameters()[index];
      paused->set(to_ticks(*moment), live, {value, {}});
      EXPECT_EQ(look_of(*paused, *moment), look_of(*started, *moment)) << live.path;
      paused->set(to_ticks(*moment), live, live.initial);
    }
    started->set(0, parameter, parameter.initial);
    return moment.has_value();
  };

  std::size_t listed = 0;
  for (std::size_t index = 0; index < started->parameters().size(); ++index) {
    const Parameter& parameter = unchanged().parameters()[index];
    listed += parameter.applies() ? 1 : 0;
    if (!parameter.applies() || needs_another_scene(parameter) ||
        hash_name(owner_of(parameter)) % parameter_shards != GetParam()) {
      continue;
    }
    const auto matters = [&](const Value& value) {
      return applies_only_forward(parameter) ? changes_what_happens(parameter, value)
                                             : changes_a_frame(index, value);
    };
    EXPECT_TRUE(std::ranges::any_of(other_values(parameter), matters)) << parameter.path;
  }
  EXPECT_GT(listed, 1700U);
  EXPECT_FALSE(moment_of_change(*started, started->parameters().back()));
}

INSTANTIATE_TEST_SUITE_P(Sandbox, EveryParameter, ::testing::Range(0U, parameter_shards));

}  // namespace
}  // namespace cantrip::test
