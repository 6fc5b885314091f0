#include "action/sanitized/random_game.hpp"

#include <gtest/gtest.h>

#include "draw/light.shared.h"

namespace cantrip::test {
namespace {

struct ListenerFailure : std::exception {};

constexpr std::array<std::string_view, 5> anchor_names{"", "hand", "hand", "crate", "tail"};
constexpr std::array<std::string_view, 7> cue_names{"", "", "", "", "ray", "hit", "bolt"};

}  // namespace

RandomGame::RandomGame(uint seed, Stock& stock, Tally& tally)
    : chance_(seed),
      stock_(stock),
      tally_(tally),
      ending_(static_cast<Ending>(seed / 3 % 5)),
      is_an_editor_(seed % 3 == 0) {
  ground_.slope = 0.1;
  const bool is_cramped = chance_.one_in(4);
  scheduler_ = std::make_unique<Scheduler>(
      SchedulerOptions{.ground = chance_.one_in(2) ? &ground_ : nullptr,
                       .seed = seed,
                       .longest_step = ticks_per_second,
                       .long_step = static_cast<LongStep>(chance_.below(3)),
                       .max_actors = is_cramped ? 6U : 24U,
                       .max_effects = is_cramped ? 6U : 48U});
  listen({});
}

void RandomGame::play(int calls) {
  const int last = tally_.calls + calls;
  while (tally_.calls < last && !testing::Test::HasFailure()) {
    call();
  }
  is_ending_ = true;
  if (ending_ == Ending::drain) {
    drain();
  } else if (ending_ == Ending::destroy) {
    scheduler_.reset();
  } else {
    if (ending_ == Ending::dispose) {
      scheduler_->dispose();
    }
    for (int count = 0; count < 100 && scheduler_ != nullptr; ++count) {
      call();
    }
  }
  if (scheduler_ != nullptr) {
    scheduler_->dispose();
  }
}

void RandomGame::drain() {
  scheduler_->reset();
  for (const ActorHandle actor : actors_) {
    scheduler_->remove(actor);
  }
  scheduler_->advance(0);
  ledger_.check_that_all_retired();
  const SchedulerCounts left = scheduler_->counts();
  EXPECT_EQ(left.actors + left.actions + left.effects, 0U);
}

void RandomGame::listen(Interest interest) {
  scheduler_->listen([this](const ActionEvent& event) { hear(event); }, interest);
}

void RandomGame::hear(const ActionEvent& event) {
  ledger_.record(event, *scheduler_);
  ++tally_.events;
  tally_.boundaries.insert(event.kind);
  ++tally_.statuses[event.reason];
  if (event.kind == Boundary::cue_start) {
    effects_.push_back(event.effect);
  }
  if (is_ending_) {
    if (ending_ == Ending::dispose_in_callback) {
      scheduler_->dispose();
      ++tally_.disposals_in_callbacks;
    } else if (ending_ == Ending::destroy_in_callback) {
      scheduler_.reset();
      ++tally_.destructions_in_callbacks;
    }
    return;
  }
  // What the event is about is the likeliest to be called on.
  if (chance_.one_in(3)) {
    actors_.push_back(event.actor);
    actions_.push_back(event.action);
    effects_.push_back(event.effect);
    is_in_callback_ = true;
    for (std::size_t count = 1 + chance_.below(3); count > 0; --count) {
      call();
    }
    is_in_callback_ = false;
  }
  if (chance_.one_in(200)) {
    throw ListenerFailure();
  }
}

template <typename AnyHandle>
AnyHandle RandomGame::pick(const std::vector<AnyHandle>& known) {
  if (known.empty() || chance_.one_in(50)) {
    return {static_cast<uint>(chance_.below(100)), static_cast<uint>(chance_.below(2))};
  }
  if (is_in_callback_ && chance_.one_in(2)) {
    return known.back();
  }
  AnyHandle handle;
  for (int attempt = 0; attempt < 8 && !scheduler_->holds(handle); ++attempt) {
    handle = known[known.size() - 1 - chance_.below(std::min<std::size_t>(known.size(), 24))];
  }
  return handle;
}

void RandomGame::note(bool was_held, Status status) {
  EXPECT_EQ(status == Status::stale_handle || status == Status::disposed, !was_held)
      << name_of(status);
  ++tally_.statuses[status];
}

Ticks RandomGame::stamp() {
  if (chance_.one_in(30)) {
    return chance_.ticks(0, 1);
  }
  return scheduler_->now() - (chance_.one_in(4) ? to_ticks(chance_.between(-0.2, 0.6)) : 0);
}

EffectInstance RandomGame::instance() {
  return {.caster = {chance_.point()},
          .target = chance_.point(),
          .start = stamp(),
          .held = chance_.one_in(4),
          .dismissal = chance_.one_in(3) ? std::optional(stamp()) : std::nullopt};
}

void RandomGame::call() {
  using Call = void (RandomGame::*)();
  constexpr auto weighted = std::to_array<std::pair<std::size_t, Call>>({
      {40, &RandomGame::advance},
      {6, &RandomGame::add_actor},
      {34, &RandomGame::call_on_actor},
      {5, &RandomGame::lend_pose},
      {22, &RandomGame::start_action},
      {36, &RandomGame::call_on_action},
      {14, &RandomGame::spawn_effect},
      {22, &RandomGame::call_on_effect},
      {2, &RandomGame::call_on_all},
      {2, &RandomGame::edit},
      {14, &RandomGame::ask},
      {3, &RandomGame::draw},
  });
  std::size_t roll = chance_.below(200);
  for (const auto& [weight, make] : weighted) {
    if (roll < weight) {
      ++tally_.calls;
      tally_.calls_from_callbacks += is_in_callback_ ? 1 : 0;
      (this->*make)();
      return;
    }
    roll -= weight;
  }
}

void RandomGame::advance() {
  const Ticks step = chance_.ticks(0, chance_.one_in(10) ? 1.5 : 0.15);
  const Ticks before = scheduler_->now();
  const bool is_nested = is_in_callback_;
  Status status = Status::ok;
  try {
    status = scheduler_->advance(step);
  } catch (const ListenerFailure&) {
    EXPECT_FALSE(is_nested);
  }
  ++tally_.statuses[status];
  EXPECT_EQ(status == Status::in_callback, is_nested);
  if (scheduler_ != nullptr) {
    const Ticks taken = scheduler_->now() - before;
    EXPECT_TRUE(status == Status::ok ? taken == step || taken == ticks_per_second : taken == 0);
  }
}

void RandomGame::add_actor() {
  const Made<ActorHandle> made = scheduler_->add_actor(
      {.place = chance_.place(),
       .scale = static_cast<float>(chance_.number(0.5, 2)),
       .model =
           chance_.among(std::array<std::shared_ptr<const Model>, 4>{stock_.arm, stock_.crate}),
       .host = chance_.one_in(6) ? static_cast<const EffectHost*>(this) : nullptr});
  ++tally_.statuses[made.status];
  if (made) {
    actors_.push_back(made.handle);
  }
}

void RandomGame::call_on_actor() {
  Scheduler& scheduler = *scheduler_;
  const ActorHandle actor = pick(actors_);
  const bool is_held = scheduler.holds(actor);
  const auto rate = static_cast<float>(chance_.one_in(4) ? 0.0 : chance_.number(0.1, 3));
  if (const std::size_t roll = chance_.below(16); roll < 5) {
    note(is_held, scheduler.move(actor, chance_.place()));
  } else if (roll < 7) {
    note(is_held, scheduler.teleport(actor, chance_.place()));
  } else if (roll < 10) {
    note(is_held, scheduler.pause(actor, chance_.one_in(3)));
  } else if (roll < 11) {
    note(is_held, scheduler.set_rate(actor, chance_.one_in(2) ? 1.0F : rate));
  } else if (roll < 13) {
    note(is_held, scheduler.slow(actor, rate, chance_.ticks(0, 0.3)));
  } else if (roll < 14) {
    note(is_held, scheduler.take_back_rig(actor));
  } else {
    note(is_held, scheduler.remove(actor));
  }
}

void RandomGame::lend_pose() {
  const ActorHandle actor = pick(actors_);
  GameRig rig;
  rig.parents[0] = chance_.one_in(6) ? static_cast<int>(chance_.below(4)) : -1;
  note(scheduler_->holds(actor), scheduler_->lend_pose(actor, rig.with_hand_at(chance_.point())));
}

void RandomGame::start_action() {
  StartOptions options{.outcomes = chance_.one_in(4) ? Outcomes::rehearsal : Outcomes::host,
                       .target = chance_.one_in(2) ? std::optional(chance_.point()) : std::nullopt,
                       .target_normal = chance_.normal(),
                       .elapsed = chance_.one_in(4) ? chance_.ticks(-0.5, 1.5) : 0,
                       .is_kept = chance_.one_in(20)};
  options.tag = (options.is_kept ? kept_bit : 0UL) | (options.elapsed > 0 ? part_way_bit : 0UL);
  const auto action = chance_.one_in(50) ? nullptr : chance_.among(stock_.actions);
  const ActorHandle actor = pick(actors_);
  const Made<ActionHandle> made = chance_.one_in(3) ? scheduler_->replace(actor, action, options)
                                                    : scheduler_->start(actor, action, options);
  note(scheduler_->holds(actor), made.status);
  if (made) {
    EXPECT_EQ(scheduler_->driver_of(actor), made.handle);
    actions_.push_back(made.handle);
    ledger_.expect(made.handle, options.tag);
  }
}

void RandomGame::call_on_action() {
  Scheduler& scheduler = *scheduler_;
  const ActionHandle action = pick(actions_);
  const bool is_held = scheduler.holds(action);
  const std::string_view cue = chance_.among(cue_names);
  if (const std::size_t roll = chance_.below(16); roll < 8) {
    const auto from = chance_.one_in(4) ? std::optional(chance_.point()) : std::nullopt;
    note(is_held, scheduler.supply_beam(action, {chance_.point(), stamp(), from, cue}));
  } else if (roll < 13) {
    note(is_held,
         scheduler.request_impact(action, {chance_.point(), chance_.normal(), stamp(), cue}));
  } else {
    note(is_held, roll < 15 ? scheduler.stop(action) : scheduler.cancel(action));
  }
}

void RandomGame::spawn_effect() {
  const auto effect = chance_.one_in(50) ? nullptr : chance_.among(stock_.effects);
  Tuning tuning;
  if (effect != nullptr) {
    tuning.set(*effect, "rate", static_cast<float>(chance_.number(0, 800)));
  }
  const std::array stroke{dvec2(0, 1), dvec2(2, 3)};
  const Route route({0, 0}, stroke);
  const bool is_on_an_actor = chance_.one_in(2);
  SpawnOptions options{.place = chance_.place(),
                       .scale = static_cast<float>(chance_.number(0.5, 2)),
                       .actor = is_on_an_actor ? pick(actors_) : ActorHandle{},
                       .anchor = is_on_an_actor ? chance_.among(anchor_names) : "",
                       .target = chance_.one_in(2) ? std::optional(chance_.point()) : std::nullopt,
                       .route = chance_.one_in(10) ? &route : nullptr,
                       .tuning = chance_.one_in(2) ? &tuning : nullptr,
                       .elapsed = chance_.one_in(4) ? chance_.ticks(-0.5, 1.5) : 0,
                       .is_held = chance_.one_in(8),
                       .continues = chance_.one_in(3),
                       .tail = static_cast<TailMode>(chance_.below(2))};
  const bool is_played = chance_.one_in(5);
  options.tag = is_played ? kept_bit : options.elapsed > 0 ? part_way_bit : 0UL;
  const Made<EffectHandle> made =
      is_played ? scheduler_->play(pick(actors_), effect, instance(), kept_bit)
                : scheduler_->spawn(effect, options);
  ++tally_.statuses[made.status];
  if (made) {
    effects_.push_back(made.handle);
    ledger_.expect(made.handle, options.tag);
  }
}

void RandomGame::call_on_effect() {
  constexpr std::array<std::string_view, 4> params{"rate", "length", "reach", "none"};

  Scheduler& scheduler = *scheduler_;
  const EffectHandle effect = pick(effects_);
  const bool is_held = scheduler.holds(effect);
  if (const std::size_t roll = chance_.below(12); roll < 2) {
    note(is_held, scheduler.move(effect, chance_.place()));
  } else if (roll < 3) {
    note(is_held, scheduler.teleport(effect, chance_.place()));
  } else if (roll < 7) {
    const auto value = static_cast<float>(chance_.number(0, chance_.one_in(4) ? 900 : 2));
    note(is_held, scheduler.set_param(effect, chance_.among(params), value));
  } else if (roll < 8) {
    note(is_held, scheduler.revise(effect, instance()));
  } else {
    note(is_held, roll < 11 ? scheduler.stop(effect) : scheduler.cancel(effect));
  }
}

void RandomGame::call_on_all() {
  if (chance_.one_in(4)) {
    scheduler_->reset();
    EXPECT_EQ(scheduler_->counts().actions + scheduler_->counts().effects, 0U);
  } else {
    ++tally_.statuses[scheduler_->shift_origin(chance_.point())];
  }
}

void RandomGame::edit() {
  const std::size_t roll = chance_.below(4);
  if (!is_an_editor_) {
    listen({});
  } else if (roll == 0) {
    if (scheduler_->rewind(stamp()) == Status::ok) {
      ledger_.start_afresh(scheduler_->now());
    }
  } else if (roll == 1 && !is_in_callback_) {
    scheduler_->listen({});
    scheduler_->advance(ticks_per_second / 10);
    ledger_.start_afresh(scheduler_->now());
    listen({});
  } else {
    ledger_.excuse_layers();
    std::swap(*stock_.reloaded, stock_.spare);
    listen({.layers = !chance_.one_in(4), .beats = !chance_.one_in(4)});
  }
}

void RandomGame::ask() {
  Scheduler& scheduler = *scheduler_;
  const ActorHandle actor = pick(actors_);
  const ActionHandle action = pick(actions_);
  const EffectHandle effect = pick(effects_);
  const bool is_held = scheduler.holds(effect);
  EXPECT_EQ(scheduler.time_in(action).has_value(), scheduler.holds(action));
  EXPECT_EQ(scheduler.times_of(effect).has_value(), is_held);
  EXPECT_EQ(scheduler.holds(scheduler.actor_of(effect)), is_held);
  const EffectHandle cue = scheduler.effect_of(action, chance_.among(cue_names));
  EXPECT_EQ(scheduler.holds(cue), static_cast<bool>(cue));
  for (const std::optional<Placement>& place :
       {scheduler.place_of(effect), scheduler.place_of(actor, chance_.among(anchor_names))}) {
    EXPECT_TRUE(!place ||
                std::isfinite(glm::length(place->position) + glm::length(place->rotation)));
  }
  for (const mat4& node : scheduler.pose_of(actor)) {
    EXPECT_TRUE(std::isfinite(node[3].x));
  }
  const auto draw_it = [&](const Effect& played, const EffectInstance& instance, Ticks now,
                           const EffectHost& host) {
    list_.clear(dvec3(0.0));
    played.draw_layer(0, instance, now, host, list_);
  };
  note(is_held, scheduler.visit(effect, draw_it));
}

void RandomGame::draw() {
  const SceneLimits limits =
      chance_.one_in(4) ? SceneLimits{static_cast<int>(chance_.below(50)), 2} : SceneLimits{};
  list_.clear(dvec3(0.0));
  scheduler_->draw(list_, limits);
  EXPECT_LE(list_.counts.particles, static_cast<std::uint64_t>(limits.max_particles));
  EXPECT_LE(std::ssize(list_.all<PointLight>()), limits.max_lights);
  for (const PointLight& light : list_.all<PointLight>()) {
    EXPECT_TRUE(std::isfinite(light.position.x + light.position.y + light.position.z));
  }
  tally_.particles += list_.counts.particles;
  const ActorHandle actor = pick(actors_);
  note(scheduler_->holds(actor), scheduler_->draw_model(actor, list_));
}

}  // namespace cantrip::test
