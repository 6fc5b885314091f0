// Changes each parameter of the default scenario in turn, with none left out.

#include "assets/image_file.hpp"
#include "playground.hpp"

namespace cantrip::test {
namespace {

/// Each ability has the stage to itself for this long.
constexpr double turn_seconds = 20.0;
constexpr double cast_seconds = 1.0;

/// Dense while an ability is aimed and cast, where its timing is fine, and sparse as it dies.
std::vector<double> moments_of_a_turn() {
  std::vector<double> moments{0.013};
  while (moments.back() < 14.0) {
    moments.push_back(moments.back() + (moments.back() < 2.4 ? 0.04 : 0.15));
  }
  return moments;
}

/// Values that a parameter might be given in place of the one that it has.
struct OtherValues {
  const Field& field;

  /// A nudge each way, and then the ends of the slider.
  std::vector<float> numbers(float now, float least_step) const {
    const float step = std::max(std::abs(now) * 0.3F, least_step);
    return {now - step, now + step, static_cast<float>(field.slider_min),
            static_cast<float>(field.slider_max)};
  }

  template <typename Make>
  std::vector<Value> from_numbers(float now, float least_step, Make make) const {
    std::vector<Value> values;
    for (const float number : numbers(now, least_step)) {
      values.emplace_back(make(number));
    }
    return values;
  }

  static Color other(Color color) {
    return {glm::fract(color.rgba + vec4(0.37F, 0.21F, 0.53F, 0.6F))};
  }

  std::vector<Value> operator()(float now) const {
    return from_numbers(now, 0.1F, [](float number) { return number; });
  }
  std::vector<Value> operator()(int now) const {
    if (field.type == FieldType::choice) {
      return {(now + 1) % static_cast<int>(field.choice_names().size())};
    }
    return from_numbers(static_cast<float>(now), 1.0F, [](float n) { return static_cast<int>(n); });
  }
  std::vector<Value> operator()(bool now) const { return {!now}; }
  std::vector<Value> operator()(Color now) const { return {other(now)}; }
  std::vector<Value> operator()(vec2 now) const { return {now + vec2(0.3F, 0.2F), now * 0.5F}; }
  std::vector<Value> operator()(vec3 now) const {
    return {now + vec3(0.3F, 0.1F, 0.2F), now * 0.5F};
  }
  std::vector<Value> operator()(Range now) const {
    return from_numbers(now.max, 0.1F,
                        [&](float end) { return Range{std::min(now.min, end), end}; });
  }
  std::vector<Value> operator()(const Gradient& now) const {
    return {Gradient::even({other(now.at(0.0F)), other(now.at(1.0F))})};
  }
  std::vector<Value> operator()(const Curve& now) const {
    return from_numbers(now.at(0.5F), 0.1F, [](float level) { return Curve::even({level}); });
  }
  std::vector<Value> operator()(const std::string& /*now*/) const { return {}; }
};

class EveryParameter : public Playground {
 protected:
  /// In its turn, each ability is aimed at the caster's feet and then afar, and is cast askew
  /// at its full range, where whatever travels takes longest.
  /// The beacon's minRange, hand anchor and short life give the shared parameters work to do.
  void SetUp() override {
    write_png(folder.path() / "skin.png", {.size = {1, 1}, .pixels = {Rgba8(255)}});
    const auto empty = load();
    std::string events;
    double start = 0.0;
    for (const Effect* ability : empty->abilities()) {
      const double reach = ability->cast()->range;
      events += fmt::format(R"({0}{{"t": {2}, "arm": "{1}", "at": [0, 0.5]}},
                               {{"t": {3}, "arm": "{1}", "at": [3, 7]}},
                               {{"t": {4}, "cast": "{1}", "at": [{5}, {6}]}})",
                            events.empty() ? "" : ",", ability->id(), start, start + 0.6,
                            start + cast_seconds, 0.6 * reach, 0.8 * reach);
      for (const double moment : moments_of_a_turn()) {
        moments_.push_back(start + moment);
      }
      start += turn_seconds;
    }
    use_take(events);
    end_ = to_ticks(start);
  }

  /// The legal values, other than its own, that are tried for a parameter.
  std::vector<Value> other_values(const Parameter& parameter) const {
    const Value now = parameter.get();
    std::vector<Value> values = std::visit(OtherValues{*parameter.field}, now);
    if (parameter.field->type == FieldType::text) {
      for (const char* name : {"Walk", "Cast_Sweep", "hand.l", "root"}) {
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
  static bool try_set(Scene& scene, Ticks time, const Parameter& parameter, const Value& value) {
    try {
      scene.set(time, parameter, {value, {}});
      return true;
    } catch (const Error&) {
      return false;
    }
  }

  /// After the take, casts each ability and sees how long it must wait to cast again.
  std::vector<double> waits_after_casting(Scene& scene) {
    end_ += to_ticks(1e5);
    std::vector<double> waits;
    for (uint ability = 0; ability < scene.abilities().size(); ++ability) {
      const bool refused = scene.cast(end_, ability, {0, 0, 8}).has_value();
      waits.push_back(refused ? -1.0 : scene.cooldown(end_, ability).seconds_left);
    }
    return waits;
  }

  std::vector<Look> looks_of(Scene& scene) const {
    std::vector<Look> looks;
    looks.reserve(moments_.size());
    for (const double moment : moments_) {
      looks.push_back(look_of(scene, moment));
    }
    return looks;
  }

  /// The first moment at which the scene does not look as expected.
  std::optional<double> first_change(Scene& scene, const std::vector<Look>& expected) const {
    for (std::size_t index = 0; index < moments_.size(); ++index) {
      if (look_of(scene, moments_[index]) != expected[index]) {
        return moments_[index];
      }
    }
    return std::nullopt;
  }

 private:
  std::vector<double> moments_;
  Ticks end_ = 0;
};

TEST_F(EveryParameter, ChangesAFrameOrTheRulesOfCasting) {
  const auto scene = load();
  const std::vector<Look> looks = looks_of(*scene);
  const std::vector<double> waits = waits_after_casting(*scene);
  for (const Parameter& parameter : scene->parameters()) {
    if (!parameter.applies()) {
      continue;  // It is not listed.
    }
    const auto matters = [&](const Value& value) {
      return try_set(*scene, 0, parameter, value) &&
             (first_change(*scene, looks) || waits_after_casting(*scene) != waits);
    };
    EXPECT_TRUE(std::ranges::any_of(other_values(parameter), matters)) << parameter.path;
    scene->set(0, parameter, parameter.initial);
  }
  EXPECT_FALSE(first_change(*scene, looks));
}

TEST_F(EveryParameter, SetWhilePausedGivesTheFrameThatStartingWithItDoes) {
  const auto paused = load();
  const auto started = load();
  const std::vector<Look> looks = looks_of(*paused);
  for (std::size_t index = 0; index < paused->parameters().size(); ++index) {
    const Parameter& live = paused->parameters()[index];
    const Parameter& from_start = started->parameters()[index];
    for (const Value& value : live.applies() ? other_values(live) : std::vector<Value>()) {
      // The pause is where the value is known to show, so that the comparison can fail.
      const auto moment =
          try_set(*started, 0, from_start, value) ? first_change(*started, looks) : std::nullopt;
      if (moment) {
        look_of(*paused, *moment);
        paused->set(to_ticks(*moment), live, {value, {}});
        EXPECT_EQ(look_of(*paused, *moment), look_of(*started, *moment)) << live.path;
        paused->set(to_ticks(*moment), live, live.initial);
        break;
      }
    }
    started->set(0, from_start, from_start.initial);
  }
}

}  // namespace
}  // namespace cantrip::test
