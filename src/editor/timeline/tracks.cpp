#include "editor/timeline/tracks.hpp"

#include "editor/commands/time_commands.hpp"
#include "editor/hud/ability_bar.hpp"
#include "editor/panes/action_list.hpp"
#include "editor/panes/layer_ink.hpp"
#include "editor/timeline/bars.hpp"
#include "editor/timeline/ruler.hpp"
#include "editor/ui/menu.hpp"

namespace cantrip {
namespace {

using namespace ui;
using Grip = BarDrag::Grip;

constexpr float track_height = 22.0F;
constexpr std::size_t most_strips = 3;

/// Runs that overlap, as those of a volley's trails do, lie in strips above each other.
std::size_t strips_for(std::span<const LayerRun> runs) {
  std::size_t strips = 1;
  for (std::size_t index = 0; index + strips < runs.size() && strips < most_strips;) {
    const bool overlaps = runs[index + strips].start < runs[index].ending;
    ++(overlaps ? strips : index);
  }
  return strips;
}

void draw_run_marks(const TimeAxis& axis, const LayerRun& run, const Box& lane,
                    std::span<const double> key_ages, bool is_outlined) {
  if (is_outlined) {
    outline(bar_between(axis, run.start, run.ending, lane, bar_height).inset(-px(1.0F)), ink::text,
            bar_radius + 1.0F);
  }
  for (const double age : key_ages) {
    const vec2 centre{axis.x_of(run.start + to_ticks(std::clamp(age, 0.0, max_seconds))),
                      lane.centre().y};
    diamond(centre, 4.5F, ink::pane);
    diamond(centre, 3.0F, ink::text);
  }
}

/// A notch where each round of a loop begins, if they are far enough apart to see.
void draw_rounds(const TimeAxis& axis, const CastTimes& times, const Box& lane) {
  if (times.round == 0 || times.round < axis.ticks_in(px(6.0F))) {
    return;
  }
  const Ticks first = std::max<Ticks>((axis.view.from - times.start) / times.round, 1);
  for (Ticks time = times.start + first * times.round; time < std::min(times.ending, axis.view.to);
       time += times.round) {
    fill(Box::around({axis.x_of(time), lane.centre().y}, px(2.0F, bar_height)), ink::pane);
  }
}

}  // namespace

Tracks::Spot Tracks::spot_at(Studio& studio, const TimeAxis& axis, const TrackList::Row& row,
                             float x) {
  Spot spot{.row = row, .is_on_name = x < axis.left};
  if (spot.is_on_name) {
    return spot;
  }
  if (const std::optional<int> cue = row.cue()) {
    const std::optional<CueGrip> grip = CueTracks::grip_of(studio, axis, *cue, x);
    if (grip) {
      spot.grip = grip == CueGrip::body ? Grip::body : Grip::ending;
    }
    return spot;
  }
  if (!row.layer) {
    const CastTimes& times = list_.times_of(studio, row.cast);
    const Ticks ending = times.round > 0 ? times.start + times.round : times.ending;
    spot.grip = grip_at(axis, times.start, ending, times.end, x);
    // The end of a cast that was dismissed or held is not its effect's duration.
    const Cast& cast = studio.session.survey().casts()[row.cast];
    const bool has_own_end =
        times.round > 0 || (cast.cause == Dismissal::none && cast.held == never);
    if (spot.grip == Grip::start || (spot.grip == Grip::ending && !has_own_end)) {
      spot.grip = Grip::body;
    }
    return spot;
  }
  for (const LayerRun& run : list_.runs_of(studio, *row.layer)) {
    if (const std::optional<Grip> grip = grip_at(axis, run.start, run.ending, run.end, x)) {
      spot.grip = grip;
      spot.run = run;
    }
  }
  return spot;
}

void Tracks::draw_cast(Studio& studio, const TimeAxis& axis, uint cast, const Box& row,
                       bool is_lit) {
  const Effect& effect = *studio.session.survey().casts()[cast].effect;
  const bool is_open = cast == list_.open_cast();
  const Ink color = effect.cast() != nullptr ? ink_of_ability(*effect.cast()) : ink::label;
  if (is_open || is_lit) {
    fill(row, ink::raised);
  }
  Box name = name_box(axis, row);
  icon(name.cut_left(px(16.0F)).centre(), is_open ? Icon::chevron_down : Icon::chevron_right,
       ink::muted);
  if (effect.data().basics.loop) {
    icon(name.cut_right(px(16.0F)).centre(), Icon::loop, ink::muted);
  }
  text(name.inset(px(4.0F), 0.0F), is_open ? Font::strong : Font::body,
       is_open ? ink::text : ink::label, effect.name());

  const Box lane = lane_box(axis, row);
  const Clipped clipped(lane);
  const CastTimes& times = list_.times_of(studio, cast);
  draw_bar(axis, {times.start, times.ending, times.end}, lane, color,
           is_open || is_lit ? 1.0F : 0.7F);
  draw_rounds(axis, times, lane);
  if (times.impact > times.start && times.impact < times.ending) {
    fill(bar_between(axis, times.start, times.impact, lane, bar_height), faded(ink::pane, 0.45F));
    diamond({axis.x_of(times.impact), lane.centre().y}, 6.5F, ink::pane);
    diamond({axis.x_of(times.impact), lane.centre().y}, 4.5F, ink::text);
  }
}

void Tracks::draw_layer(Studio& studio, const TimeAxis& axis, std::size_t index, const Box& row,
                        bool is_lit) {
  const EffectLayer& layer = studio.effect()->data().layers[index];
  const bool is_selected = &layer == studio.layer();
  if (is_selected || is_lit) {
    fill(row, is_selected ? faded(ink::accent, 0.1F) : ink::raised);
  }
  const Fade fade(layer.is_muted || !layer.basics.enabled ? 0.35F : 1.0F);
  Box name = name_box(axis, row);
  name.cut_left(px(layer.leader != nullptr ? 30.0F : 20.0F));
  const float id_width = std::min(text_width(Font::body, layer.id), name.width());
  text(name.cut_left(id_width), Font::body, is_selected ? ink::accent : ink::label, layer.id);
  name.cut_left(px(metric::gap));
  if (layer.leader != nullptr && name.width() > px(32.0F)) {
    text(name, Font::small, ink::faint,
         ShortText("{}.{}", layer.leader->id, layer.leader->type.beat_kinds[layer.beat_kind]),
         Align::right);
  }

  const Box lane = lane_box(axis, row);
  const Clipped clipped(lane);
  const Ink color = mixed(ink_of_layer(layer), ink::label, is_selected ? 0.0F : 0.3F);
  const std::span<const LayerRun> runs = list_.runs_of(studio, index);
  const std::size_t strips = strips_for(runs);
  const float pitch = (bar_height + 3.0F) / static_cast<float>(strips);
  for (std::size_t number = 0; number < runs.size(); ++number) {
    const LayerRun& run = runs[number];
    if (run.end < axis.view.from) {
      continue;
    }
    const float drop = pitch * (static_cast<float>(number % strips) - 0.5F * (strips - 1));
    draw_bar(axis, run, lane.moved(px(0.0F, drop)), color,
             is_selected ? 1.0F
             : is_lit    ? 0.85F
                         : 0.7F,
             std::min(pitch - 1.0F, bar_height));
    if (layer.leader == nullptr || runs.size() == 1) {
      draw_run_marks(axis, run, lane, list_.key_ages_of(studio, index),
                     is_selected && layer.leader == nullptr);
    }
  }
  for (const TimedBeat& beat : list_.beats()) {
    if (beat.layer == layer.id) {
      draw_time_line(axis, beat.time, lane.band(px(8.0F)), ink::text);
    }
  }
}

void Tracks::draw_guides(Studio& studio, const TimeAxis& axis, const Box& lanes) {
  const Clipped clipped(lanes);
  if (const std::optional<TimeSpan>& loop = studio.session.playhead().loop) {
    const Ink shade = faded(ink::pane, 0.55F);
    fill({lanes.min, {std::round(axis.x_of(loop->from)), lanes.max.y}}, shade);
    fill({{std::round(axis.x_of(loop->to)), lanes.min.y}, lanes.max}, shade);
  }
  if (const std::optional<uint>& cast = list_.open_cast()) {
    const CastTimes& times = list_.times_of(studio, *cast);
    draw_time_line(axis, times.impact, lanes, ink::hairline);
    draw_time_line(axis, times.ending, lanes, ink::hairline);
  }
  draw_time_line(axis, studio.session.time(), lanes, ink::text);
}

void Tracks::press(Studio& studio, const TimeAxis& axis, const Spot& spot) {
  if (const std::optional<int> cue = spot.row.cue()) {
    cues_.press(studio, axis, *cue, press_.x);
    return;
  }
  const uint cast = spot.row.cast;
  const Effect& effect = *studio.session.survey().effect_of(cast);
  const EffectLayer* layer = spot.row.layer ? &effect.data().layers[*spot.row.layer] : nullptr;
  studio.later([selection = Selection{effect.id(), layer != nullptr ? layer->id : "", cast}](
                   Studio& own) { own.selection = selection; });
  if (spot.grip && layer != nullptr) {
    drag_.emplace(studio, cast, *layer, *spot.run, *spot.grip);
  } else if (spot.grip == Grip::ending || (spot.grip && is_in_take(studio, cast))) {
    drag_.emplace(studio, cast, *spot.grip);
  }
}

void Tracks::follow_pointer(Studio& studio, const TimeAxis& axis, const Touch& state,
                            const std::optional<Spot>& spot) {
  if (state.pressed || state.right_clicked) {
    press_ = state.pointer;
  }
  if (state.pressed) {
    is_scrubbing_ = state.pointer.x >= axis.left && !(spot && spot->grip);
  }
  if (state.pressed && spot && !is_scrubbing_) {
    press(studio, axis, *spot);
  }
  if (!state.held) {
    drag_.reset();
    cues_.release();
  } else if (is_scrubbing_) {
    scrub_to(studio, axis, state.pointer.x);
  } else if (drag_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3.0F))) {
    drag_->move_to(studio, drag_->origin() + axis.ticks_in(state.pointer.x - press_.x),
                   ImGui::GetIO().KeyCtrl ? 0 : axis.ticks_in(px(5.0F)));
  } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3.0F))) {
    cues_.drag(studio, axis, press_.x, state.pointer.x);
  }
  if (state.lit()) {
    const bool is_on_end = spot && spot->grip && spot->grip != Grip::body;
    frame_state().cursor = is_on_end                                  ? Cursor::slide
                           : spot && (spot->grip || spot->is_on_name) ? Cursor::hand
                                                                      : Cursor::arrow;
  }
  // A right drag pans, so only a right click opens the menu.
  if (spot && !spot->row.layer && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
      glm::distance(state.pointer, press_) < px(4.0F)) {
    press(studio, axis, Spot{spot->row});
    ImGui::OpenPopup(spot->row.cue() ? "cue" : "cast");
  }
}

void Tracks::draw_cast_menu(Studio& studio) {
  Menu menu("cast", Box::around(press_, vec2(0.0F)), px(176.0F));
  const std::optional<uint> cast = menu ? studio.cast() : std::nullopt;
  if (!cast) {
    return;
  }
  if (menu.item({"Recast on a loop"})) {
    studio.later(start_recasting);
  }
  if (menu.item({.title = "Delete the cast", .is_enabled = is_in_take(studio, *cast)})) {
    studio.later([cast](Studio& own) { delete_cast(own, *cast); });
  }
}

void Tracks::draw(Studio& studio, const TimeAxis& axis, const Box& box) {
  list_.catch_up(studio, axis.view);
  const std::span<const TrackList::Row> rows = list_.rows();
  const float height = px(track_height);
  const ScrollArea area("tracks", box, std::max(height * rows.size(), box.height()), false);
  const Box shown{box.min, {area.content().max.x, box.max.y}};
  const auto row_box = [&](std::size_t index) {
    return Box(area.content()).moved({0.0F, height * static_cast<float>(index)}).cut_top(height);
  };
  const auto index_at = [&](float y) {
    return static_cast<std::size_t>(std::max((y - area.content().min.y) / height, 0.0F));
  };

  const Touch state = touch("tracks", shown);
  const std::size_t pointed = state.hovered ? index_at(state.pointer.y) : rows.size();
  const auto spot = pointed < rows.size()
                        ? std::optional(spot_at(studio, axis, rows[pointed], state.pointer.x))
                        : std::nullopt;
  if (studio.scene().action() != nullptr) {
    cues_.draw_guides(studio, axis, lane_box(axis, shown));
  }
  for (std::size_t index = index_at(box.min.y);
       index < std::min(rows.size(), index_at(box.max.y) + 1); ++index) {
    const bool is_lit = index == pointed && !state.held;
    if (rows[index].layer) {
      draw_layer(studio, axis, *rows[index].layer, row_box(index), is_lit);
    } else if (const std::optional<int> cue = rows[index].cue()) {
      cues_.draw(studio, axis, *cue, row_box(index), is_lit);
    } else {
      draw_cast(studio, axis, rows[index].cast, row_box(index), is_lit);
    }
  }
  if (rows.empty()) {
    text(lane_box(axis, shown), Font::body, ink::muted,
         studio.is_on_action()
             ? "It has no cues yet. Pause where one should start, and press Add cue"
             : "Nothing is cast here. Press Recast, or an ability's key and then the ground",
         Align::centre);
  }
  draw_guides(studio, axis, lane_box(axis, shown));
  follow_pointer(studio, axis, state, spot);
  draw_cast_menu(studio);
  draw_part_menu(studio, "cue", Box::around(press_, vec2(0.0F)));

  if (revealed_ != studio.selection && !state.held) {
    revealed_ = studio.selection;
    const auto layer =
        studio.effect() != nullptr ? find_layer(*studio.effect(), revealed_.layer) : std::nullopt;
    const auto row = std::ranges::find_if(rows, [&](const TrackList::Row& other) {
      return other.cast == studio.cast() && other.layer == layer;
    });
    if (row != rows.end() && (!studio.is_on_action() || studio.cue())) {
      area.reveal(row_box(row - rows.begin()));
    }
  }
}

}  // namespace cantrip
