#include "editor/commands/time_commands.hpp"

#include "editor/commands/action_commands.hpp"
#include "editor/commands/layer_commands.hpp"
#include "editor/dialogs/dialog.hpp"

namespace cantrip {
namespace {

constexpr Ticks longest_watch = 12 * ticks_per_second;
constexpr Ticks endless_watch = 6 * ticks_per_second;
constexpr Ticks rest_between_casts = ticks_per_second / 4;
constexpr Ticks usual_loop = 3 * ticks_per_second;
constexpr Ticks shortest_loop = ticks_per_second / Playhead::frames_a_second;

/// The first whole second at which all that has been cast is over.
Ticks first_quiet_time(Studio& studio) {
  const Survey survey = studio.session.survey();
  Ticks quiet = studio.session.recording().end();
  if (studio.scene().action() != nullptr) {
    quiet = std::max(quiet, life_of_action(studio).to);
  }
  for (uint cast = 0; cast < survey.casts().size(); ++cast) {
    if (survey.casts()[cast].gone == never) {
      const CastTimes times = survey.times_of(cast);
      quiet = std::max(quiet, times.end == never ? life_of_cast(times).to : times.end);
    }
  }
  return (quiet + ticks_per_second - 1) / ticks_per_second * ticks_per_second;
}

/// Where the command line would cast it, if the caster stood where it then stands.
dvec2 usual_target(const Effect& effect, dvec3 caster) {
  const CastRules* rules = effect.cast();
  const double ahead =
      rules != nullptr ? std::clamp<double>(default_cast_point.y, rules->min_range, rules->range)
                       : 0.0;
  return {caster.x, caster.z + ahead};
}

void cast_selected_effect(Studio& studio) {
  // So that in a take of nothing else, whatever is being worked on starts at 0.
  studio.session.drop_lone_added_cast();
  studio.workspace.finish_step();
  const Ticks time = first_quiet_time(studio);
  studio.session.seek(time);
  const dvec2 target = usual_target(*studio.effect(), studio.scene().standing_place());
  studio.session.add_cast(studio.selection.effect, target, studio.session.cast_counts().alive > 0);
  studio.workspace.finish_step();
}

/// Whether it is the action that is being watched, perhaps for the effect of one of its cues.
bool watches_action(Studio& studio) {
  return studio.is_on_action() || studio.cue();
}

/// Of the action or the cast that is being worked on.
std::optional<TimeSpan> watched_life(Studio& studio) {
  if (watches_action(studio)) {
    return life_of_action(studio);
  }
  const std::optional<uint> cast = studio.cast();
  return cast ? std::optional(life_of_cast(studio.session.survey().times_of(*cast))) : std::nullopt;
}

/// The events that made a cast, held it and dismissed it.
std::vector<std::uint64_t> events_of_cast(Studio& studio, uint number) {
  const Cast& cast = studio.session.survey().casts()[number];
  std::vector<std::uint64_t> events;
  const auto add = [&](std::string_view kind, Ticks time) {
    for (const Recording::Entry& entry : studio.session.recording().entries()) {
      if (entry.kind == kind && entry.time == time && entry.name == cast.effect->id()) {
        events.push_back(entry.order);
        return;
      }
    }
  };
  add("cast", cast.time);
  add("hold", cast.held);
  if (!events.empty() && cast.cause == Dismissal::release) {
    add("dismiss", cast.dismissed);
  }
  return events;
}

}  // namespace

void toggle_play(Studio& studio) {
  studio.session.set_paused(!studio.session.is_paused());
}

void step_frames(Studio& studio, int frames) {
  studio.session.set_paused(true);
  studio.session.seek(studio.session.playhead().frame_after(frames));
}

void rewind_playhead(Studio& studio) {
  const Ticks start = span_of_interest(studio).from;
  studio.session.seek(start < studio.session.time() || studio.session.playhead().loop ? start : 0);
}

TimeSpan life_of_cast(const CastTimes& times) {
  if (times.round > 0 && times.spent == never) {
    // Whole rounds, and at least two, so that the join between them can be seen.
    const Ticks rounds = std::max<Ticks>(endless_watch / times.round, 2);
    return {times.start, times.start + std::min(rounds * times.round, longest_watch)};
  }
  const Ticks length = times.spent == never ? endless_watch : times.spent - times.start;
  return {times.start, times.start + std::min(length, longest_watch) + rest_between_casts};
}

TimeSpan life_of_action(Studio& studio) {
  const Survey survey = studio.session.survey();
  const Action& action = *studio.scene().action();
  const Ticks motion_end = survey.viewed(action.motion->duration());
  if (motion_end == never) {
    return {0, endless_watch};
  }
  Ticks end = motion_end;
  for (std::size_t cue = 0; cue < action.cues.size(); ++cue) {
    const Ticks spent = survey.times_of(Survey::number_of_cue(cue)).spent;
    end = std::max(end, std::min(spent, motion_end + longest_watch));
  }
  return {0, end + rest_between_casts};
}

TimeSpan span_of_interest(Studio& studio) {
  if (const std::optional<TimeSpan>& loop = studio.session.playhead().loop) {
    return *loop;
  }
  const Ticks now = studio.session.time();
  return watched_life(studio).value_or(TimeSpan{now, now + usual_loop});
}

void start_recasting(Studio& studio) {
  if (studio.effect() == nullptr) {
    return;
  }
  if (!studio.cast() && !watches_action(studio)) {
    cast_selected_effect(studio);
  }
  studio.selection.cast = studio.cast();
  studio.view.is_recasting = true;
  fit_loop_to_cast(studio);
  studio.session.seek(span_of_interest(studio).from);
  studio.session.set_paused(false);
}

void toggle_recasting(Studio& studio) {
  if (studio.view.is_recasting) {
    toggle_loop(studio);
  } else {
    start_recasting(studio);
  }
}

void fit_loop_to_cast(Studio& studio) {
  if (!studio.view.is_recasting) {
    return;
  }
  if (const std::optional<TimeSpan> life = watched_life(studio)) {
    studio.session.set_loop(life);
  } else {
    toggle_loop(studio);
  }
}

void select_newest_cast(Studio& studio) {
  const std::span<const Cast> casts = studio.session.survey().casts();
  const auto after = std::ranges::upper_bound(casts, studio.session.time(), {}, &Cast::time);
  if (after == casts.begin()) {
    return;
  }
  if (studio.view.is_recasting) {
    toggle_loop(studio);
  }
  const std::string& id = std::prev(after)->effect->id();
  studio.select(id, id == studio.selection.effect ? studio.selection.layer : "");
  studio.selection.cast = static_cast<uint>(after - casts.begin() - 1);
}

void toggle_loop(Studio& studio) {
  const bool was_looping = studio.session.playhead().loop || studio.view.is_recasting;
  studio.view.is_recasting = false;
  studio.session.set_loop(was_looping ? std::nullopt : std::optional(span_of_interest(studio)));
}

void set_own_loop(Studio& studio, TimeSpan span) {
  span.from = std::max<Ticks>(span.from, 0);
  span.to = std::max(span.to, span.from + shortest_loop);
  studio.view.is_recasting = false;
  studio.session.set_loop(span);
}

void loop_from_playhead(Studio& studio) {
  const Ticks now = studio.session.time();
  const Ticks end = span_of_interest(studio).to;
  set_own_loop(studio, {now, end > now ? end : now + usual_loop});
}

void loop_to_playhead(Studio& studio) {
  const Ticks now = studio.session.time();
  const Ticks start = span_of_interest(studio).from;
  set_own_loop(studio, {start < now ? start : now - usual_loop, now});
}

void toggle_performance(Studio& studio) {
  studio.session.set_performance(!studio.session.is_performance());
  studio.unsaved.note_take_edited();
}

void reroll_scene(Studio& studio) {
  studio.workspace.edit("Reroll", [](Work& work) { work.seed = fresh_seed(work.seed); });
  studio.tell(fmt::format("The seed is now {}", studio.workspace.work().seed));
}

void clear_take(Studio& studio) {
  studio.workspace.edit_take("Clear the take", [](Recording& take) {
    take.remove_if([](const Recording::Entry& /*entry*/) { return true; });
  });
  studio.session.seek(0);
}

void ask_for_marker(Studio& studio) {
  if (studio.is_on_action()) {
    ask_for_clip_marker(studio, studio.session.time());
    return;
  }
  const TextAnswer accept = [time = studio.session.time()](Studio& own, const std::string& name) {
    own.workspace.edit_take("Add a marker", [&](Recording& take) { take.mark(time, name); });
    own.unsaved.note_take_edited();
  };
  prompt(studio, "Add a marker", "It is saved with the take. Drag it to move it.", "Marker",
         accept);
}

void move_event(Studio& studio, std::uint64_t event, Ticks time) {
  studio.workspace.edit_take("Move an event", [&](Recording& take) {
    take.rewrite(
        [&](Recording::Entry& entry) { entry.time = entry.order == event ? time : entry.time; });
  });
}

void delete_event(Studio& studio, std::uint64_t event) {
  studio.workspace.edit_take("Delete an event", [&](Recording& take) {
    take.remove_if([&](const Recording::Entry& entry) { return entry.order == event; });
  });
}

bool is_in_take(Studio& studio, uint cast) {
  return !Survey::cue_of(cast) && !events_of_cast(studio, cast).empty();
}

void move_cast(Studio& studio, uint cast, Ticks time) {
  const std::vector<std::uint64_t> events = events_of_cast(studio, cast);
  const Ticks shift = time - studio.session.survey().casts()[cast].time;
  const std::string id = studio.session.survey().casts()[cast].effect->id();
  if (events.empty() || shift == 0) {
    return;
  }
  studio.workspace.edit_take("Move the cast", [&](Recording& take) {
    take.rewrite([&](Recording::Entry& entry) {
      entry.time += std::ranges::count(events, entry.order) > 0 ? shift : 0;
    });
  });
  // It may have passed other casts, and so have another number.
  const std::span<const Cast> casts = studio.session.survey().casts();
  const auto moved = std::ranges::find_if(
      casts, [&](const Cast& other) { return other.time == time && other.effect->id() == id; });
  if (moved != casts.end()) {
    studio.selection.cast = static_cast<uint>(moved - casts.begin());
  }
}

void delete_cast(Studio& studio, uint cast) {
  const std::vector<std::uint64_t> events = events_of_cast(studio, cast);
  studio.workspace.edit_take("Delete the cast", [&](Recording& take) {
    take.remove_if(
        [&](const Recording::Entry& entry) { return std::ranges::count(events, entry.order) > 0; });
  });
  studio.selection.cast.reset();
}

}  // namespace cantrip
