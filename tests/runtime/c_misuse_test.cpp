// Random calls of the whole C API, many of them wrong, and some from within its callbacks.
#include <cmath>
#include <list>
#include <map>
#include <random>
#include <set>
#include <span>

#include "runtime/c_game.hpp"

namespace cantrip::test {
namespace {

/// Makes arguments. Each is usually sound, and it notes when one is sure to be refused.
class CarelessArguments {
 public:
  explicit CarelessArguments(unsigned seed) : random_(seed) {}

  bool one_in(std::size_t count) { return random_() % count == 0; }

  template <typename Items>
  auto any_of(const Items& items) {
    return items[random_() % std::size(items)];
  }

  /// Whether this argument is to be wrong.
  bool slips() {
    const bool is_wrong = one_in(25);
    is_doomed = is_doomed || is_wrong;
    return is_wrong;
  }

  /// For an argument that is checked, whatever the others are.
  float number(float least, float most) {
    constexpr std::array wrong{NAN, INFINITY, -INFINITY, -3e38F};
    return slips() ? any_of(wrong) : std::uniform_real_distribution(least, most)(random_);
  }

  cantrip_ticks ticks(float least, float most) { return cantrip_to_ticks(number(least, most)); }
  cantrip_point point() { return {number(-9, 9), number(0, 3), number(-9, 9)}; }
  cantrip_place place() { return {point(), {0, slips() ? 3.0F : 0.6F, 0, 0.8F}}; }

  /// It is kept until this is destroyed.
  template <typename Thing>
  Thing* pointer(Thing thing = {}) {
    const auto kept = std::make_shared<Thing>(thing);
    kept_.push_back(kept);
    return kept.get();
  }

  template <typename Thing>
  Thing* needed(Thing thing = {}) {
    return slips() ? nullptr : pointer(thing);
  }

  const char* text(const char* sound) {
    constexpr std::array<const char*, 4> wrong{nullptr, "nothing", "../\xff%s{}", "\n"};
    return slips() ? any_of(wrong) : sound;
  }

  template <typename Enum>
  Enum choice(Enum last) {
    return static_cast<Enum>(slips() ? last + 1 : random_() % (last + 1));
  }

  /// One of the latest, which may well be stale by now.
  template <typename CHandle>
  CHandle handle(const std::vector<CHandle>& made) {
    CHandle chosen = any_of(std::span(made).last(std::min<std::size_t>(made.size(), 3)));
    if (slips()) {
      chosen.id = one_in(2) ? 0 : ~std::uint64_t{0} - random_();
    }
    return chosen;
  }

  bool is_doomed = false;

 private:
  std::mt19937 random_;
  std::list<std::shared_ptr<void>> kept_;
};

class CarelessGame : public CGame {
 public:
  explicit CarelessGame(unsigned seed) : any_(seed) {
    put("pack/stream.effect.json", stream_text(20, R"(, "bounce": true)"));
    add_catalogue_calls();
    add_scheduler_calls();
    add_actor_calls();
    add_action_calls();
    add_effect_calls();
    add_aim_calls();
    const auto meddle = [this](std::size_t rarity) {
      if (depth_ < 2 && any_.one_in(rarity)) {
        make_a_call();
      }
    };
    on_event = [meddle](const cantrip_event& /*event*/) { meddle(2); };
    on_ground = [meddle](cantrip_point /*point*/, cantrip_surface& /*out*/) { meddle(50); };
  }

  ~CarelessGame() {
    for (const cantrip_aim aim : aims_) {
      cantrip_aim_destroy(aim);
    }
  }

  void make_a_call() {
    const auto [name, call] = any_.any_of(calls_);
    const bool was_doomed = std::exchange(any_.is_doomed, false);
    ++depth_;
    const cantrip_status status = call();
    --depth_;
    if (status != CANTRIP_OK) {
      EXPECT_THAT(cantrip_last_error(), testing::StartsWith("cantrip_" + name + ": "));
      EXPECT_TRUE(status != CANTRIP_FAILED && status != CANTRIP_OUT_OF_MEMORY)
          << cantrip_last_error();
    } else {
      EXPECT_FALSE(any_.is_doomed) << name << " took a wrong argument";
    }
    outcomes[name].insert(status == CANTRIP_OK);
    any_.is_doomed = was_doomed;
  }

  /// For each function, whether it has worked and whether it has been refused.
  std::map<std::string, std::set<bool>> outcomes;

 private:
  using Call = std::function<cantrip_status()>;

  void add(const std::string& name, const Call& call, int weight = 3) {
    calls_.insert(calls_.end(), weight, {name, call});
  }

  /// Gives the status, and keeps the handle, which is zero exactly if that is a failure.
  template <typename CHandle, typename Make>
  static cantrip_status keep(std::vector<CHandle>& made, Make make) {
    CHandle handle{};
    handle.id = 1;
    const cantrip_status status = make(&handle);
    EXPECT_EQ(handle.id != 0, status == CANTRIP_OK);
    if (status == CANTRIP_OK) {
      made.push_back(handle);
    }
    return status;
  }

  cantrip_catalogue files() { return any_.handle(std::vector{catalogue}); }
  cantrip_scheduler world() { return any_.handle(std::vector{scheduler}); }
  cantrip_actor actor() { return any_.handle(actors_); }
  cantrip_action action() { return any_.handle(actions_); }
  cantrip_effect effect() { return any_.handle(effects_); }
  cantrip_aim aim() { return any_.handle(aims_); }
  cantrip_param param() { return {.name = any_.text("rate"), .value = {any_.number(0, 40)}}; }

  cantrip_ticks stamp() {
    cantrip_scheduler_state found;
    cantrip_scheduler_query(scheduler, &found);
    return any_.slips() ? any_.any_of(std::array{INT64_MIN, INT64_MAX}) : found.now;
  }

  void add_catalogue_calls() {
    add("catalogue_put_file", [this] {
      const std::string text = stream_text(any_.any_of(std::array{5, 30}), R"(, "bounce": true)");
      return cantrip_catalogue_put_file(files(), "pack/stream.effect.json",
                                        any_.slips() ? nullptr : text.data(), text.size());
    });
    add("catalogue_reload", [this] { return cantrip_catalogue_reload(files(), nullptr); }, 1);
    add("catalogue_trim", [this] { return cantrip_catalogue_trim(files()); });
    add("catalogue_unload_effect",
        [this] { return cantrip_catalogue_unload_effect(files(), any_.text("lash")); });
    add("catalogue_load_action", [this] {
      return cantrip_catalogue_load_action(files(), any_.text("pack/wave.action.json"), nullptr);
    });
    add("catalogue_take_warnings",
        [this] { return cantrip_catalogue_take_warnings(files(), any_.needed<const char*>()); });
    add("catalogue_cast_rules", [this] {
      return cantrip_catalogue_cast_rules(files(), any_.text("lash"),
                                          any_.needed<cantrip_cast_rules>());
    });
  }

  cantrip_status draw_and_read() {
    const cantrip_light lamp{.radius = any_.number(0, 5), .intensity = {any_.number(0, 5), 1, 1}};
    const cantrip_lighting lighting{.lights = any_.needed(lamp), .light_count = 1};
    const cantrip_draw_desc desc{any_.point(), &lighting, any_.one_in(4) ? 10U : 0U};
    cantrip_frame frame;
    const cantrip_status status = cantrip_scheduler_draw(world(), &desc, &frame);
    std::size_t next = 0;
    for (const cantrip_batch& batch : std::span(frame.batches, frame.batch_count)) {
      EXPECT_EQ(batch.first, std::exchange(next, next + batch.count));
      EXPECT_EQ(batch.sheet.pixels[3], 0) << "a soft dot's corner is clear";
    }
    EXPECT_EQ(next, frame.particle_count);
    for (const cantrip_particle& particle : std::span(frame.particles, frame.particle_count)) {
      EXPECT_TRUE(std::isfinite(particle.position.y + particle.width + particle.color[0]));
    }
    return status;
  }

  void add_scheduler_calls() {
    const auto advance_a_little = [this] {
      return cantrip_scheduler_advance(world(), any_.ticks(0, 0.2F));
    };
    add("scheduler_advance", advance_a_little, 20);
    add("scheduler_draw", [this] { return draw_and_read(); }, 6);
    add("scheduler_shift_origin",
        [this] { return cantrip_scheduler_shift_origin(world(), any_.point()); });
    add("scheduler_reset", [this] { return cantrip_scheduler_reset(world()); }, 1);
    const auto reopen = [this] {
      return open({.listener = {.wants_layers = any_.one_in(2), .wants_beats = any_.one_in(2)},
                   .long_step = any_.choice(CANTRIP_LONG_STEP_REFUSE),
                   .max_effects = 12});
    };
    add("scheduler_create", reopen, 1);
  }

  void add_actor_calls() {
    add(
        "actor_add",
        [this] {
          const cantrip_actor_desc desc{any_.place(), any_.number(0.5F, 2)};
          return keep(actors_, [&](auto* out) { return cantrip_actor_add(world(), &desc, out); });
        },
        8);
    add("actor_remove", [this] { return cantrip_actor_remove(actor()); }, 1);
    add("actor_move", [this] { return cantrip_actor_move(actor(), any_.needed(any_.place())); });
    add("actor_teleport",
        [this] { return cantrip_actor_teleport(actor(), any_.needed(any_.place())); });
    add("actor_pause", [this] { return cantrip_actor_pause(actor(), any_.one_in(4)); });
    add("actor_set_rate", [this] { return cantrip_actor_set_rate(actor(), any_.number(0, 3)); });
    add("actor_slow",
        [this] { return cantrip_actor_slow(actor(), any_.number(0, 1), any_.ticks(0, 0.3F)); });
    add("actor_take_back_rig", [this] { return cantrip_actor_take_back_rig(actor()); });
    add("actor_place",
        [this] { return cantrip_actor_place(actor(), nullptr, any_.needed<cantrip_place>()); });
    add("actor_lend_pose", [this] {
      const GripPose grip(any_.slips() ? NAN : 1.0F);
      const cantrip_pose pose{
          any_.slips() ? SIZE_MAX : 1, any_.needed(any_.slips() ? nullptr : grip.name),
          any_.needed(any_.slips() ? 5 : -1), any_.slips() ? nullptr : grip.matrix.data()};
      return cantrip_actor_lend_pose(actor(), any_.needed(pose));
    });
  }

  void add_action_calls() {
    add(
        "action_start",
        [this] {
          const cantrip_start_desc desc{.target = any_.pointer(any_.point()),
                                        .elapsed = any_.ticks(-0.2F, 0.7F),
                                        .host_outcomes = !any_.one_in(4),
                                        .replaces = any_.one_in(2)};
          return keep(actions_, [&](auto* out) {
            return cantrip_action_start(actor(), any_.text("wave"), &desc, out);
          });
        },
        12);
    add("action_stop", [this] { return cantrip_action_stop(action()); });
    add("action_cancel", [this] { return cantrip_action_cancel(action()); }, 1);
    add("action_time",
        [this] { return cantrip_action_time(action(), any_.needed<cantrip_ticks>()); });
    add("action_effect",
        [this] { return cantrip_action_effect(action(), "held", any_.needed<cantrip_effect>()); });
    add("action_request_impact", [this] {
      const cantrip_impact impact{any_.point(), {0, any_.slips() ? 2.0F : 1.0F, 0}, stamp()};
      return cantrip_action_request_impact(action(), any_.needed(impact));
    });
    add("action_supply_beam", [this] {
      const cantrip_beam beam{any_.point(), any_.pointer(any_.point()), stamp()};
      return cantrip_action_supply_beam(action(), any_.needed(beam));
    });
  }

  cantrip_status spawn_anything() {
    cantrip_spawn_desc desc{.place = any_.place(),
                            .scale = any_.number(0.5F, 2),
                            .elapsed = any_.ticks(-0.2F, 0.5F),
                            .continues = any_.one_in(2),
                            .captures_tail = any_.one_in(2)};
    const bool is_stroke = any_.one_in(3);
    if (is_stroke) {
      desc.target = any_.needed(any_.point());
      desc.path = any_.needed(cantrip_point2{any_.number(-5, 5), 1});
      desc.path_count = any_.slips() ? SIZE_MAX : 1;
    } else {
      desc.actor = any_.one_in(3) ? actors_.back() : cantrip_actor{};
      desc.params = any_.needed(param());
      desc.param_count = any_.slips() ? SIZE_MAX : 1;
    }
    return keep(effects_, [&](auto* out) {
      return cantrip_effect_spawn(world(), any_.text(is_stroke ? "lash" : "stream"), &desc, out);
    });
  }

  void add_effect_calls() {
    add("effect_spawn", [this] { return spawn_anything(); }, 12);
    add("effect_move", [this] { return cantrip_effect_move(effect(), any_.needed(any_.place())); });
    add("effect_teleport",
        [this] { return cantrip_effect_teleport(effect(), any_.needed(any_.place())); });
    add("effect_set_param",
        [this] { return cantrip_effect_set_param(effect(), any_.needed(param())); });
    add("effect_stop", [this] { return cantrip_effect_stop(effect()); });
    add("effect_cancel", [this] { return cantrip_effect_cancel(effect()); }, 1);
    add("effect_place",
        [this] { return cantrip_effect_place(effect(), any_.needed<cantrip_place>()); });
  }

  void add_aim_calls() {
    add(
        "aim_create",
        [this] {
          const cantrip_ground own = ground();
          return any_.slips()
                     ? cantrip_aim_create(&own, nullptr)
                     : keep(aims_, [&](auto* out) { return cantrip_aim_create(&own, out); });
        },
        2);
    add("aim_destroy", [this] { return cantrip_aim_destroy(aim()); }, 1);
    add("aim_set_caster", [this] { return cantrip_aim_set_caster(aim(), any_.point()); });
    add("aim_follow", [this] { return cantrip_aim_follow(aim(), any_.point()); });
    add("aim_follow_ray", [this] {
      return cantrip_aim_follow_ray(aim(), any_.point(), {any_.number(-1, 1), -0.2F, 1});
    });
    add("aim_shift_origin", [this] { return cantrip_aim_shift_origin(aim(), any_.point()); });
    add("aim_arm", [this] {
      const cantrip_cast_rules rules{any_.choice(CANTRIP_SHAPE_SELF), any_.number(3, 9),
                                     any_.number(0, 3)};
      return cantrip_aim_arm(aim(), &rules);
    });
    add("aim_disarm", [this] { return cantrip_aim_disarm(aim()); }, 1);
    for (const auto& [name, choose] : {std::pair("aim_preview", &cantrip_aim_preview),
                                       std::pair("aim_press", &cantrip_aim_press),
                                       std::pair("aim_release", &cantrip_aim_release)}) {
      add(name, [this, ask = choose] { return ask(aim(), any_.needed<cantrip_aim_choice>()); });
    }
  }

  CarelessArguments any_;
  std::vector<std::pair<std::string, Call>> calls_;
  int depth_ = 0;
  std::vector<cantrip_actor> actors_{{}};
  std::vector<cantrip_action> actions_{{}};
  std::vector<cantrip_effect> effects_{{}};
  std::vector<cantrip_aim> aims_{{}};
};

TEST(CMisuse, EveryWrongCallIsRefusedWithItsNameAndTheRestGoOn) {
  for (const unsigned seed : {1U, 2U}) {
    SCOPED_TRACE(seed);
    CarelessGame game(seed);
    for (int count = 0; count < 20'000 && !HasFailure(); ++count) {
      game.make_a_call();
    }
    for (const auto& [name, outcomes] : game.outcomes) {
      EXPECT_THAT(outcomes, testing::ElementsAre(false, true)) << name;
    }
  }
}

}  // namespace
}  // namespace cantrip::test
