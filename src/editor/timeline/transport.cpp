#include "editor/timeline/transport.hpp"

#include <charconv>

#include "editor/commands/file_commands.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/timeline/flash_lane.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float width_for_titles = 760.0F;
constexpr std::array play_speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
constexpr std::array<std::string_view, play_speeds.size()> play_speed_titles{
    "0.05×", "0.1×", "0.25×", "0.5×", "1×", "2×", "4×"};

void draw_clock(Studio& studio, ButtonRow& row) {
  const ShortText seconds("{:.3f}", to_seconds(studio.session.time()));
  if (const Box box = row.take_left(px(88.0F)).band(px(26.0F)); box.width() > 0.0F) {
    if (const auto typed =
            text_field("##time", box, {.content = seconds, .unit = "s", .framed = true})) {
      studio.later([words = std::string(*typed)](Studio& own) {
        own.session.seek(parse_clock_time(words));
        own.session.set_paused(true);
      });
    }
  }
  if (const Box box = row.take_left(px(72.0F)).band(px(26.0F)); box.width() > 0.0F) {
    int speed = static_cast<int>(std::ranges::find(play_speeds, studio.session.playhead().speed) -
                                 play_speeds.begin());
    if (dropdown("speed", box, speed, play_speed_titles)) {
      studio.session.set_speed(play_speeds.at(speed));
    }
  }
}

}  // namespace

Ticks parse_clock_time(std::string_view typed) {
  std::string rest(typed);
  std::erase(rest, ' ');
  rest.resize(rest.size() - (rest.ends_with('s') ? 1 : 0));
  std::ranges::replace(rest, ',', '.');
  const char* end = rest.data() + rest.size();
  double seconds = 0.0;
  for (const char* next = rest.data();; ++next) {
    double part = 0.0;
    const auto [stop, fault] = std::from_chars(next, end, part);
    seconds = seconds * 60.0 + part;
    if (fault != std::errc() || (stop != end && *stop != ':') ||
        !(part >= 0.0 && seconds <= max_seconds)) {
      throw bad_input(
          {.id = "editor.time",
           .cause = fmt::format("'{}' is not a time", typed),
           .remedy = "type seconds, such as 1.5, or minutes and seconds, such as 2:03"});
    }
    if (stop == end) {
      return to_ticks(seconds);
    }
    next = stop;
  }
}

void draw_transport(Studio& studio, const Box& box, TimeSpan in_view) {
  ButtonRow row(box.inset(px(metric::gap), 0.0F));
  const Playhead& playhead = studio.session.playhead();
  const auto left = [&](const char* name, Button look, void (*command)(Studio&)) {
    look.title = box.width() < px(width_for_titles) ? "" : look.title;
    if (row.add_left(name, look)) {
      studio.later(command);
    }
  };
  const auto right = [&](const char* name, const Button& look, void (*command)(Studio&)) {
    if (row.add_right(name, look)) {
      studio.later(command);
    }
  };
  left("rewind",
       {.shape = Icon::rewind, .hint = "To the start", .key = studio.key(KeyAction::rewind)},
       rewind_playhead);
  left("back",
       {.shape = Icon::step_back, .hint = "A frame back", .key = studio.key(KeyAction::step_back)},
       [](Studio& own) { step_frames(own, -1); });
  left("play",
       {.shape = playhead.is_paused ? Icon::play : Icon::pause,
        .hint = "Play or pause",
        .key = studio.key(KeyAction::play),
        .style = Button::Style::framed},
       toggle_play);
  left("on",
       {.shape = Icon::step_forward,
        .hint = "A frame on",
        .key = studio.key(KeyAction::step_forward)},
       [](Studio& own) { step_frames(own, 1); });
  row.take_left(px(2.0F));
  draw_clock(studio, row);
  row.divide_left();
  left("recast",
       {.title = studio.is_on_action() ? "Replay" : "Recast",
        .shape = Icon::turn,
        .hint = studio.is_on_action() ? "Plays the action over and over while you edit it"
                                      : "Casts the effect over and over while you tune it",
        .key = studio.key(KeyAction::recast),
        .is_on = studio.view.is_recasting},
       toggle_recasting);
  left("loop",
       {.title = "Loop",
        .shape = Icon::loop,
        .hint = "Loops a range. Drag its ends, over the ruler",
        .key = studio.key(KeyAction::loop),
        .is_on = playhead.loop && !studio.view.is_recasting},
       [](Studio& own) {
         own.view.is_recasting ? set_own_loop(own, span_of_interest(own)) : toggle_loop(own);
       });

  right("save", {.title = "Save take", .hint = "Saves all that has happened, to replay exactly"},
        [](Studio& own) { save_take_as(own); });
  right("record",
        {.title = "Record",
         .shape = Icon::record,
         .hint = "While this is on, edits, aiming and camera moves go into the take at their times",
         .is_on = studio.session.is_performance(),
         .on_color = ink::danger},
        toggle_performance);
  row.divide_right();
  right("marker",
        {.shape = Icon::flag, .hint = "Add a marker", .key = studio.key(KeyAction::marker)},
        ask_for_marker);
  right("reroll",
        {.shape = Icon::dice,
         .hint = ShortText("Reroll every cast. The seed is {}", studio.scene().seed())},
        reroll_scene);
  draw_flash_menu(studio, row, in_view);
  if (studio.session.ignores_takes_camera()) {
    right("camera", {.shape = Icon::camera, .hint = "Go back to the take's camera", .is_on = true},
          [](Studio& own) { own.session.follow_takes_camera(); });
  }
}

}  // namespace cantrip
