#include "editor/hud/hud.hpp"

#include "editor/ui/surfaces.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float room_for_badge = 102.0F;

void draw_hints_for(const Keymap& keys, const Hud::State& state, const Box& area) {
  const KeyHint orbit{"Right drag", "Orbit"};
  const KeyHint zoom{"Wheel", "Zoom"};
  const KeyHint pause{keys.label_of(KeyAction::pause), state.paused ? "Play" : "Pause"};
  const KeyHint cast{"Click", "Cast"};
  const KeyHint cancel{keys.label_of(KeyAction::cancel), "Cancel"};
  const KeyHint arm{keys.label_of(KeyAction::arm), "Aim"};
  if (state.armed) {
    draw_key_hints(std::array{cast, cancel, orbit, pause}, area);
  } else {
    const std::array hints{arm, zoom, orbit, pause};
    draw_key_hints(std::span(hints).subspan(arm.key.empty() ? 1 : 0), area);
  }
}

/// In a small picture the bar shrinks more slowly than the rest, so that it can still be read.
float scale_for_picture(uvec2 size) {
  constexpr float natural_side = 720.0F;
  constexpr Range scales{0.5F, 8.0F};
  const float fit = static_cast<float>(std::min(size.x, size.y)) / natural_side;
  return std::clamp(std::max(fit, std::sqrt(fit)), scales.min, scales.max);
}

}  // namespace

Keymap keymap_for(const Scene& scene, Report& report) {
  Keymap keys;
  for (const Effect* ability : scene.abilities()) {
    keys.bind_ability(ability->id(), ability->cast()->key, report);
  }
  return keys;
}

AbilityBar Hud::draw_bar(const Scene& scene, const Keymap& keys, const State& state) {
  slots_.clear();
  for (const Effect* ability : scene.abilities()) {
    const auto index = static_cast<uint>(slots_.size());
    slots_.push_back({.name = ability->name(),
                      .key = keys.label_of_ability(ability->id()),
                      .rules = ability->cast(),
                      .cooldown = scene.cooldown(state.time, index),
                      .armed = state.armed == index});
  }
  return draw_ability_bar(slots_, state.viewport);
}

Hud::Clicks Hud::draw(const Scene& scene, const Keymap& keys, const State& state) {
  const Surface surface("hud", state.viewport, Surface::Pointer::passes_through);
  const Box area = state.viewport.inset(px(metric::margin));
  const float gap = px(metric::gap);

  const AbilityBar bar = draw_bar(scene, keys, state);
  Clicks clicks{.ability = bar.clicked};
  // In a narrow viewport the badge comes first, and then whatever else fits.
  Box top = area;
  top.cut_right(state.paused ? px(room_for_badge) : 0.0F);
  const Box counters = draw_counters(state.counters, top);
  top = {{counters.max.x + gap, area.min.y}, area.max};
  if (state.paused) {
    top.min.x = draw_paused_badge(top, area.centre().x).max.x + gap;
  }
  if (!state.panel_open) {
    clicks.panel = draw_panel_button(keys.label_of(KeyAction::panel), top);
  }

  Box below = area;
  below.min.y = counters.max.y + gap;
  Box corner = below;
  corner.max.x = scene.abilities().empty() ? area.max.x : bar.box.min.x - gap;
  draw_hints_for(keys, state, corner);
  toast.draw(below);
  return clicks;
}

void PictureHud::draw(gpu::FrameGraph& graph, const Scene& scene, Ticks time, gpu::Image display) {
  const Box whole{vec2(0.0F), display.size};
  context_.begin(
      {.size = display.size, .viewport = whole, .scale = scale_for_picture(display.size)});
  Report clashes;  // They matter only where keys are pressed.
  hud_.draw_bar(scene, keymap_for(scene, clashes), {.viewport = whole, .time = time});
  context_.end();
  context_.draw(graph, display, display);
}

}  // namespace cantrip
