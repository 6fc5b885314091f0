// The clock. Each actor finds its own next boundary in closed form, and an agenda puts the actors
// in order. Nothing is queued ahead, so whatever a listener changes holds from that same instant.
#include <exception>
#include <tuple>

#include "action/scheduler/state.hpp"

namespace cantrip {
namespace {

class Dispatcher {
 public:
  explicit Dispatcher(SchedulerState& state) : state_(state) {}

  /// Returns the first exception that the listener threw.
  std::exception_ptr run() {
    for (tell_notices(); !state_.agenda.empty(); tell_notices()) {
      std::ranges::pop_heap(state_.agenda, std::greater());
      const SchedulerState::Appointment next = state_.agenda.back();
      state_.agenda.pop_back();
      LiveActor* actor = state_.actors.find(next.actor);
      if (actor != nullptr && actor->due == next.time) {
        state_.now = next.time;
        attend_to(*actor);
      }
    }
    return thrown_;
  }

 private:
  /// Passes the actor's next boundary if it is due, or else makes its next appointment.
  void attend_to(LiveActor& actor) {
    DueBoundary due;
    bool has_beats = false;
    for (const EffectHandle handle : actor.effects) {
      due.offer(state_.next_boundary(state_.effects[handle], actor));
      has_beats = has_beats || state_.effects[handle].has_beats;
    }
    for (const ActionHandle handle : actor.actions) {
      due.offer(state_.next_boundary(state_.actions[handle], actor));
    }
    if (due.time > state_.now) {
      // Beats are known only as far as the interval goes.
      actor.due = has_beats ? std::min(due.time, state_.goal + 1) : due.time;
      if (actor.due <= state_.goal) {
        state_.agenda.push_back({actor.due, actor.serial, actor.self});
        std::ranges::push_heap(state_.agenda, std::greater());
      } else {
        state_.sample_anchors(actor);
      }
      return;
    }
    actor.due = never;
    state_.wake(actor);
    ActionEvent event;
    if (due.action != nullptr) {
      state_.pass_boundary(due, *due.action, event);
    } else {
      state_.pass_boundary(due, *due.effect, event);
    }
    if (due.is_told) {
      tell(event);
    }
  }

  void tell_notices() {
    while (!state_.notices.empty()) {
      const ActionEvent notice = std::move(state_.notices.front());
      state_.notices.pop_front();
      tell(notice);
    }
  }

  void tell(const ActionEvent& event) {
    // A copy, since the listener may put another in its own place.
    const std::shared_ptr<const ActionListener> listener = state_.listener;
    if (listener == nullptr) {
      return;
    }
    try {
      (*listener)(event);
    } catch (...) {
      thrown_ = thrown_ ? thrown_ : std::current_exception();
    }
  }

  SchedulerState& state_;
  std::exception_ptr thrown_;
};

/// Asks the processor for memory that will soon be used. It is only a hint, and never faults.
template <typename Thing>
void prefetch([[maybe_unused]] const Thing* thing,
              [[maybe_unused]] std::size_t bytes = sizeof(Thing)) {
#ifdef __GNUC__
  constexpr std::size_t cache_line = 64;
  const auto* first = reinterpret_cast<const std::byte*>(thing);
  for (std::size_t offset = 0; offset < bytes; offset += cache_line) {
    __builtin_prefetch(first + offset);
  }
  __builtin_prefetch(first + bytes - 1);
  // To the compiler a function that only prefetches does nothing, and it would drop the call.
  asm volatile("");
#endif
}

/// An actor's parts are scattered, and a crowd's do not fit the cache. So each is asked for a few
/// actors ahead, once what points to it has arrived.
void prefetch_after(SchedulerState& state, std::uint32_t index) {
  if (const LiveActor* actor = state.actors.in_place(index + 6)) {
    prefetch(actor);
  }
  if (const LiveActor* actor = state.actors.in_place(index + 4); actor && !actor->effects.empty()) {
    prefetch(actor->effects.data());
  }
  if (const LiveActor* actor = state.actors.in_place(index + 2)) {
    for (const EffectHandle handle : actor->effects) {
      const LiveEffect& effect = state.effects[handle];
      prefetch(&effect, effect.bytes_for_each_frame());
    }
  }
}

}  // namespace

void DueBoundary::offer(const DueBoundary& other) {
  if (other.time != never && std::tie(other.time, other.kind, other.cue_id, other.serial) <
                                 std::tie(time, kind, cue_id, serial)) {
    *this = other;
  }
}

void SchedulerState::wake(LiveActor& actor) {
  if (actor.due > now) {
    actor.due = now;
    if (is_advancing) {
      agenda.push_back({now, actor.serial, actor.self});
      std::ranges::push_heap(agenda, std::greater());
    }
  }
}

void SchedulerState::give_notice(ActionEvent event) {
  if (listener != nullptr) {
    notices.push_back(std::move(event));
  }
}

Status SchedulerState::room_to_start(std::size_t count) {
  if (is_disposed) {
    return Status::disposed;
  }
  // Without this limit, a listener that answers each start with another would never return.
  const bool is_runaway = is_advancing && ++starts_in_callbacks > options.max_effects;
  return is_runaway || count >= options.max_effects ? Status::full : Status::ok;
}

void SchedulerState::advance_to(Ticks time) {
  // The interval ends even if a host's own ground or memory fails in it.
  const auto end_interval = [](SchedulerState* state) {
    state->is_advancing = false;
    state->now = state->goal;
  };
  const std::unique_ptr<SchedulerState, decltype(end_interval)> ending(this, end_interval);
  goal = time;
  agenda.clear();
  actors.for_each([this](LiveActor& actor) {
    prefetch_after(*this, actor.self.index);
    begin_interval(actor);
    sample_anchors(actor);
    if (actor.due <= goal) {
      actor.due = std::max(actor.due, now);  // It is overdue if the last interval failed.
      agenda.push_back({actor.due, actor.serial, actor.self});
    }
  });
  std::ranges::make_heap(agenda, std::greater());

  is_advancing = true;
  starts_in_callbacks = 0;
  if (const std::exception_ptr thrown = Dispatcher(*this).run()) {
    std::rethrow_exception(thrown);
  }
}

Status Scheduler::advance(Ticks step) {
  const std::shared_ptr<SchedulerState> state = state_;
  if (state->is_disposed || state->is_advancing) {
    return state->is_disposed ? Status::disposed : Status::in_callback;
  }
  const SchedulerOptions& options = state->options;
  if (step > options.longest_step && options.long_step == LongStep::refuse) {
    return Status::step_too_long;
  }
  if (options.long_step == LongStep::clamp) {
    step = std::min(step, options.longest_step);
  }
  if (step < 0 || step > last_scheduled_time - state->now) {
    return Status::bad_value;
  }
  state->advance_to(state->now + step);
  return Status::ok;
}

Status Scheduler::rewind(Ticks time) {
  SchedulerState& state = *state_;
  if (state.is_disposed || state.is_advancing) {
    return state.is_disposed ? Status::disposed : Status::in_callback;
  }
  if (time > state.now || time < -last_scheduled_time) {
    return Status::bad_value;
  }
  state.now = state.goal = time;
  state.notices.clear();
  state.actions.for_each([&](LiveAction& action) { state.drop_action(action, Status::ok); });
  state.actors.for_each([&](LiveActor& actor) {
    actor.due = time;
    state.disturb(actor);
  });
  state.effects.for_each([&](LiveEffect& effect) {
    effect.told_from = effect.own_time(state.now_of(state.actors[effect.actor])) + 1;
    effect.has_started = effect.has_landed = effect.has_ended = effect.has_retired = false;
    effect.captured.reset();
    state.keep_up_with_edits(effect);
    state.tell_layers_from(effect, effect.told_from);
    state.tell_beats_from(effect, effect.told_from);
  });
  return Status::ok;
}

void Scheduler::listen(ActionListener listener, Interest interest) {
  SchedulerState& state = *state_;
  if (state.is_disposed) {
    return;
  }
  const Interest before = state.interest;
  state.interest = listener ? interest : Interest{false, false};
  state.listener = listener ? std::make_shared<const ActionListener>(std::move(listener)) : nullptr;
  if (state.interest.layers == before.layers && state.interest.beats == before.beats) {
    return;
  }
  state.effects.for_each([&](LiveEffect& effect) {
    state.keep_up_with_edits(effect);
    if (state.interest.layers != before.layers) {
      state.tell_layers_from(effect, state.first_untold(effect));
    }
    if (state.interest.beats != before.beats) {
      state.tell_beats_from(effect, state.first_untold(effect));
    }
    state.wake(state.actors[effect.actor]);
  });
}

}  // namespace cantrip
