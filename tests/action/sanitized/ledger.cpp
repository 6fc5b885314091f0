#include "action/sanitized/ledger.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace cantrip::test {
namespace {

/// All of an event but its time.
std::string identity_of(const ActionEvent& event) {
  return fmt::format("{} action {}.{} effect {}.{} cue '{}' step '{}' {} layer '{}' name '{}'",
                     name_of(event.kind), event.action.index, event.action.generation,
                     event.effect.index, event.effect.generation, event.cue, event.step, event.pass,
                     event.layer, event.name);
}

void require(bool holds, std::string_view rule, const ActionEvent& event) {
  if (!holds) {
    ADD_FAILURE() << rule << ": " << identity_of(event) << " at " << event.time;
  }
}

}  // namespace

void Ledger::record(const ActionEvent& event, const Scheduler& scheduler) {
  require(event.time >= latest_, "time goes forward", event);
  require(event.time == scheduler.now(), "the clock shows the event's time", event);
  require(!event.position || std::isfinite(glm::length(*event.position)), "places are finite",
          event);
  latest_ = event.time;
  check_uniqueness(event);

  const bool is_kept = (event.tag & kept_bit) != 0;
  if (event.action && !is_kept) {
    require(!actions_[event.action].has_retired, "nothing follows an action's retirement", event);
  }
  if (!event.effect && !event.cue.empty()) {
    require(event.kind == Boundary::retirement, "a cue that never played only retires", event);
    return;
  }
  Life& life = event.effect ? effects_[event.effect] : actions_[event.action];
  if (!is_kept) {
    require(!life.has_retired, "nothing follows a retirement", event);
    const bool is_held =
        event.effect ? scheduler.holds(event.effect) : scheduler.holds(event.action);
    require(is_held == (event.kind != Boundary::retirement), "a handle lives until then", event);
    check_causes(event, life);
  }
  life.has_retired = life.has_retired || event.kind == Boundary::retirement;
}

void Ledger::check_uniqueness(const ActionEvent& event) {
  // Only beats, the rounds of a loop and the layers of a reloaded effect may come at several times.
  const bool recurs = event.kind == Boundary::beat || event.layer == "round" ||
                      (!event.layer.empty() && !pairs_layers_);
  const std::string key = identity_of(event) + (recurs ? std::to_string(event.time) : "");
  require(seen_.insert(key).second, "no event is repeated", event);
}

void Ledger::check_causes(const ActionEvent& event, Life& life) const {
  const bool may_lack_a_start = !has_heard_all_ || (event.tag & part_way_bit) != 0;
  const std::string part = event.effect ? event.layer : event.step + std::to_string(event.pass);
  const bool is_paired = has_heard_all_ && (pairs_layers_ || !event.effect);
  switch (event.kind) {
    case Boundary::cue_start:
      life.has_started = life.is_expected = true;
      break;
    case Boundary::cue_end:
    case Boundary::motion_end:
      life.has_ended = true;
      break;
    case Boundary::step_enter:
      require(life.open.empty() || !is_paired, "a pass is left before the next is entered", event);
      [[fallthrough]];
    case Boundary::layer_start:
      require(life.open.insert(part).second || !is_paired, "it stops before it starts again",
              event);
      break;
    case Boundary::step_exit:
    case Boundary::layer_stop:
      require(life.open.erase(part) > 0 || !is_paired || may_lack_a_start,
              "nothing stops before it has started", event);
      break;
    case Boundary::retirement:
      if (event.reason == Status::finished) {
        require(life.has_ended || may_lack_a_start, "it ends before it retires", event);
        require(life.open.empty() || !is_paired, "all stops before it retires", event);
      }
      return;
    default:
      break;
  }
  if (event.effect) {
    require(life.has_started || may_lack_a_start, "an effect's start comes first", event);
  } else {
    require(!life.has_ended || event.kind == Boundary::motion_end, "a motion's end is last", event);
  }
}

void Ledger::expect(ActionHandle action, std::uint64_t tag) {
  EXPECT_TRUE(actions_.try_emplace(action, Life{(tag & kept_bit) == 0}).second)
      << "a handle recurs";
}

void Ledger::expect(EffectHandle effect, std::uint64_t tag) {
  EXPECT_TRUE(effects_.try_emplace(effect, Life{(tag & kept_bit) == 0}).second)
      << "a handle recurs";
}

void Ledger::start_afresh(Ticks now) {
  latest_ = now;
  has_heard_all_ = pairs_layers_ = false;
  seen_.clear();
}

void Ledger::check_that_all_retired() const {
  const auto is_lost = [](const auto& entry) {
    return entry.second.is_expected && !entry.second.has_retired;
  };
  if (has_heard_all_) {
    EXPECT_EQ(std::ranges::count_if(actions_, is_lost), 0);
    EXPECT_EQ(std::ranges::count_if(effects_, is_lost), 0);
  }
}

}  // namespace cantrip::test
