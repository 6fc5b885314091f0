#include "editor/hud/hud.hpp"

#include "editor/ability_order.hpp"
#include "editor/hud/announcer.hpp"
#include "editor/ui/surfaces.hpp"
#include "scene/camera/camera_rig.hpp"
#include "scene/handheld/handheld.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float room_for_badge = 102.0F;
constexpr float room_for_help_and_bar = 560.0F;
constexpr vec2 room_for_handheld_chip{150.0F, 32.0F};

/// Whether its casts stay until they are ended, so that it matters whether one is there.
bool stays_on(const Effect& ability) {
  return ability.cast()->shape == CastShape::self ||
         to_seconds(ability.ending_of({})) > max_seconds / 2.0;
}

/// In a small picture the bar shrinks more slowly than the rest, so that it can still be read.
float scale_for_picture(uvec2 size) {
  constexpr float natural_side = 720.0F;
  constexpr Range scales{0.5F, 8.0F};
  const float fit = static_cast<float>(std::min(size.x, size.y)) / natural_side;
  return std::clamp(std::max(fit, std::sqrt(fit)), scales.min, scales.max);
}

/// In the bottom right corner, or above the bar where that is in the way.
bool draw_handheld_chip(const Keymap& keys, Box area, const std::optional<Box>& bar) {
  const vec2 room = px(room_for_handheld_chip.x, room_for_handheld_chip.y);
  if (bar && bar->max.x + room.x > area.max.x) {
    area.max.y = bar->min.y - px(metric::gap);
  }
  Box strip = area.cut_bottom(room.y);
  return draw_corner_button("Handheld", Icon::phone, keys.label_of(KeyAction::handheld), strip);
}

}  // namespace

Hud::Hud(const Scene& scene) : scene_(scene) {
  list_slots();
}

void Hud::list_slots() {
  tools_.list_offers(scene_);
  slots_.clear();
  for (const uint ability : listing_order(scene_.abilities())) {
    slots_.push_back({.index = ability, .name = scene_.abilities()[ability]->name()});
  }
}

HelpCard::Clicks Hud::draw_editor_help(const KeyEditor& editor, const Box& area) {
  return help_.draw_editor_keys(editor, area);
}

std::span<const BarSlot> Hud::slots_for(const Keymap& keys, const State& state) {
  if (state.mode != CameraMode::cast) {
    return tools_.slots(keys, state.tool);
  }
  for (BarSlot& slot : slots_) {
    const Effect& ability = *scene_.abilities()[slot.index];
    slot.group = title_of(group_of(*ability.cast()));
    slot.key = keys.binding_of_ability(slot.index).label;
    slot.emblem = emblem_of(*ability.cast());
    slot.cooldown = scene_.cooldown(state.time, slot.index);
    slot.armed = state.armed == slot.index;
    slot.lit = scene_.is_running(state.time, slot.index) && stays_on(ability);
  }
  return slots_;
}

SlotBar Hud::draw_bar(const Keymap& keys, const State& state) {
  return draw_slot_bar(slots_for(keys, state), state.viewport);
}

void Hud::draw_hints(const Keymap& keys, const State& state, const Box& area) const {
  const KeyHint orbit{"Right drag", "Orbit"};
  const KeyHint pause{keys.label_of(KeyAction::pause), state.paused ? "Play" : "Pause"};
  const ShortText moves = moving_keys(keys);
  const KeyHint fly{keys.label_of(KeyAction::fly_mode), "Fly"};
  const KeyHint walk{keys.label_of(KeyAction::walk_mode), "Walk"};
  const KeyHint cast_spells{keys.label_of(KeyAction::cast_mode), "Cast"};
  if (state.handheld_out) {
    draw_key_hints(std::array{KeyHint{"Arrows", "Choose"}, KeyHint{"Esc", "Put away"}}, area);
    return;
  }
  if (state.tool) {
    const KeyHint look{state.has_mouse ? "Mouse" : "Right drag", "Look"};
    const KeyHint put_away{keys.label_of(KeyAction::cancel), "Put away"};
    draw_key_hints(std::array{KeyHint{"Click", state.tool->tool().label}, look, put_away}, area);
    return;
  }
  if (state.mode == CameraMode::fly) {
    draw_key_hints(std::array{KeyHint{moves, "Fly"}, KeyHint{"Drag", "Look"}, walk, cast_spells},
                   area);
    return;
  }
  if (state.mode == CameraMode::walk) {
    const KeyHint mouse = state.has_mouse ? KeyHint{"Esc", "Pointer"} : KeyHint{"Click", "Look"};
    draw_key_hints(std::array{KeyHint{moves, "Walk"}, mouse, fly, cast_spells}, area);
    return;
  }
  if (state.armed) {
    const bool is_stroke = scene_.abilities()[*state.armed]->cast()->shape == CastShape::stroke;
    const KeyHint cast = is_stroke ? KeyHint{"Drag", "Draw"} : KeyHint{"Click", "Cast"};
    const KeyHint cancel{keys.label_of(KeyAction::cancel), "Cancel"};
    draw_key_hints(std::array{cast, cancel, orbit}, area);
    return;
  }
  if (scene_.action() != nullptr) {
    draw_key_hints(std::array{orbit, pause}, area);
    return;
  }
  draw_key_hints(std::array{KeyHint{moves, "Walk"}, orbit, pause, fly}, area);
}

Hud::Clicks Hud::draw(const KeyEditor& editor, const State& state) {
  const Keymap& keys = editor.keys();
  const Surface surface("hud", state.viewport, Surface::Pointer::passes_through);
  const Box area = state.viewport.inset(px(metric::margin));
  const float gap = px(metric::gap);

  // Nothing is to lie over the handheld.
  const bool has_buttons = !state.handheld_out;
  const auto slots = has_buttons ? slots_for(keys, state) : std::span<const BarSlot>();
  const bool has_bar = !slots.empty();
  const HelpCard::Subject subject{state.mode, slots, state.has_gamepad};

  // Where there is not room for both, the help card takes the place of the bar and the top row.
  const bool is_crowded = state.help_open && area.height() < px(room_for_help_and_bar);
  if (is_crowded) {
    return {.in_help = help_.draw(subject, editor, area), .room_for_notices = area};
  }
  if (state.mode == CameraMode::walk && !state.handheld_out) {
    draw_crosshair(state.viewport.centre());
  }
  const SlotBar bar = draw_slot_bar(slots, state.viewport);
  Clicks clicks;
  (state.mode == CameraMode::cast ? clicks.ability : clicks.offer) = bar.clicked;
  clicks.handheld = has_buttons && !state.help_open &&
                    draw_handheld_chip(keys, area, has_bar ? std::optional(bar.box) : std::nullopt);
  // In a narrow viewport the badge comes first, and then whatever else fits.
  Box top = area;
  top.cut_right(state.paused ? px(room_for_badge) : 0.0F);
  const Box counters = draw_counters(state.counters, top);
  top = {{counters.max.x + gap, area.min.y}, area.max};
  if (state.paused) {
    top.min.x = draw_paused_badge(top, area.centre().x).max.x + gap;
  }
  if (has_buttons && !state.panel_open) {
    clicks.panel =
        draw_corner_button("Parameters", Icon::sliders, keys.label_of(KeyAction::panel), top);
  }
  clicks.editor = has_buttons &&
                  draw_corner_button("Editor", Icon::layers, keys.label_of(KeyAction::editor), top);
  clicks.help = has_buttons &&
                draw_corner_button("Help", Icon::keyboard, keys.label_of(KeyAction::help), top);

  Box below = area;
  below.min.y = counters.max.y + gap;
  Box corner = below;
  corner.max.x = has_bar ? bar.box.min.x - gap : area.max.x;
  draw_hints(keys, state, corner);
  clicks.room_for_notices = below;
  if (state.help_open) {
    below.max.y = has_bar ? bar.box.min.y - gap : area.max.y;
    clicks.in_help = help_.draw(subject, editor, below);
  }
  return clicks;
}

void PictureHud::add_labels(Scene& scene, Frame& frame, uvec2 size) {
  scene.handheld().draw_labels(frame, size);
  draw_acting_tool(scene, frame.list);
}

void PictureHud::draw(gpu::FrameGraph& graph, const Scene& scene, Ticks time, gpu::Image display) {
  const Box whole{vec2(0.0F), display.size};
  context_.begin(
      {.size = display.size, .viewport = whole, .scale = scale_for_picture(display.size)});
  const bool is_handheld_out = is_true(scene.scope().find_stat("handheld.shown")->read());
  Hud hud(scene);
  const bool has_tools = scene.camera().mode() != CameraMode::cast && !hud.offers().empty();
  const bool has_caster = scene.character() != nullptr || scene.action() != nullptr;
  if ((has_tools || has_caster) && !is_handheld_out) {
    Report clashes;  // They matter only where keys are pressed.
    hud.draw_bar(keymap_for(scene, {}, clashes),
                 {.viewport = whole,
                  .time = time,
                  .tool = tool_in_hand(scene.worlds()),
                  .mode = has_tools ? CameraMode::fly : CameraMode::cast});
  }
  if (const ToastPlan* plan = toast_at(*scene.scenario(), time)) {
    const Surface surface("toast", whole, Surface::Pointer::passes_through);
    Toast toast;
    toast.show(plan->text, Toast::Tone::remark, to_seconds(plan->end() - time));
    toast.draw(whole.inset(px(metric::margin)));
  }
  context_.end();
  context_.draw(graph, display, display);
}

}  // namespace cantrip
