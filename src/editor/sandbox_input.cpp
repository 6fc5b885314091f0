// The part of a Sandbox that sends each event to the interface, the aim, the camera or the editor.
#include "editor/commands/file_commands.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/sandbox.hpp"
#include "scene/act.hpp"

namespace cantrip {
namespace {

/// How far, in points, the pointer may slip in a click.
constexpr float click_slack = 4.0F;

/// Holding their keys repeats them.
bool repeats_when_held(KeyAction action) {
  return action == KeyAction::step_back || action == KeyAction::step_forward;
}

bool is_text_action(KeyAction action) {
  return action == KeyAction::undo || action == KeyAction::redo || action == KeyAction::copy ||
         action == KeyAction::paste;
}

}  // namespace

void Sandbox::handle(const input::Event& event) {
  quiet_seconds_.reset();
  if (const auto* move = std::get_if<input::PointerMove>(&event)) {
    context_.feed(event);
    move_pointer(move->position);
    return;
  }

  // One layout catches up with the pointer, and the next takes the event.
  lay_out(0.0);
  const bool had_keyboard = context_.has_keyboard();
  const auto* button = std::get_if<input::ButtonChange>(&event);
  if (button != nullptr && button->button == input::Button::left) {
    left_down_ = button->down;
  }
  context_.feed(event);
  lay_out(0.0);

  if (const auto* key = std::get_if<input::KeyChange>(&event)) {
    change_key(*key, had_keyboard);
  } else if (button != nullptr) {
    change_button(*button);
  } else if (const auto* wheel = std::get_if<input::Wheel>(&event)) {
    orbit_.zoom(context_.has_pointer() ? 0.0F : wheel->notches);
  } else if (const auto* drop = std::get_if<input::Drop>(&event)) {
    studio_.conclude([path = drop->path](Studio& studio) { open_file(studio, path); });
  } else if (const auto* quit = std::get_if<input::Quit>(&event)) {
    studio_.conclude(quit->can_be_refused ? ask_to_quit : quit_and_keep_aside);
  }
  catch_up();
}

void Sandbox::change_key(const input::KeyChange& change, bool is_typing) {
  if (!change.down) {
    boosts_.release(change.key);
    walk_.release(change.key);
  }
  input::KeyChange press = change;
  press.repeat = false;
  const std::optional<Chord> chord = chord_pressed(press);
  if (!chord || studio_.dialog || (is_typing && !chord->control)) {
    return;
  }
  const KeyBinding* binding = keys_.keys().find(press);
  if (binding == nullptr && *chord == Chord{character_key('Y'), true}) {
    binding = &keys_.keys().binding_of(KeyAction::redo);
  }
  if (change.repeat && !(binding != nullptr && repeats_when_held(binding->action))) {
    return;
  }
  // A text box has its own undo, copy and paste.
  const bool is_for_text = is_typing && binding != nullptr && is_text_action(binding->action);
  if (keys_.listener() != nullptr) {
    keys_.press(*chord);
  } else if (binding != nullptr && !is_for_text) {
    act(*binding);
  }
}

void Sandbox::act(const KeyBinding& binding) {
  switch (binding.action) {
    case KeyAction::walk_forward:
    case KeyAction::walk_left:
    case KeyAction::walk_back:
    case KeyAction::walk_right:
      walk_.press(binding.action, binding.chord.key);
      break;
    case KeyAction::cancel:
      aim_.cancel();
      show_help(false);
      break;
    case KeyAction::clear:
      session_.clear();
      break;
    case KeyAction::pause:
      session_.set_paused(!session_.is_paused());
      break;
    case KeyAction::panel:
      panel_open_ = !panel_open_;
      break;
    case KeyAction::search:
      panel_open_ = true;
      panel_.focus_search();
      break;
    case KeyAction::help:
      show_help(!help_open_);
      break;
    case KeyAction::quit:
      studio_.later(ask_to_quit);
      break;
    case KeyAction::ability:
      use(binding.ability, binding.chord.key);
      break;
    default:
      editor_.act(binding.action);
      break;
  }
}

void Sandbox::use(uint ability, Key key) {
  show_help(false);
  if (is_boost(*session_.scene().abilities()[ability])) {
    tell(boosts_.press(ability, key));
  } else {
    aim_.arm(ability, ground_under_pointer());
  }
}

void Sandbox::show_help(bool open) {
  help_open_ = open;
  keys_.listen_for(nullptr);
}

void Sandbox::tell(std::optional<std::string> refusal) {
  if (refusal) {
    hud_.toast.show(std::move(*refusal));
  }
}

void Sandbox::move_pointer(vec2 position) {
  pointer_ = position;
  if (aim_.is_drawing()) {
    // Not only once a frame, or a slow one would cut the stroke's corners.
    aim_.follow(ground_under_pointer());
  }
  if (!right_drag_) {
    return;
  }
  const vec2 distance = position - right_drag_->last;
  if (right_drag_->has_moved || glm::length(distance) > click_slack * scale_) {
    orbit_.drag(distance / static_cast<float>(size_.y));
    right_drag_ = {position, true};
  }
}

void Sandbox::change_button(const input::ButtonChange& change) {
  move_pointer(change.position);
  const bool pressed_on_scene = change.down && !context_.has_pointer();
  if (change.button == input::Button::left) {
    if (pressed_on_scene) {
      keys_.listen_for(nullptr);
    }
    if (pressed_on_scene && studio_.is_editing && !aim_.armed()) {
      editor_.press_on_scene({frame_.settings.camera, panes().viewport}, change.position, scale_);
    } else if (pressed_on_scene) {
      aim_.follow(ground_under_pointer());
      tell(aim_.press());
    } else if (!change.down) {
      editor_.release();
      tell(aim_.release());
    }
  } else if (change.button == input::Button::right) {
    if (right_drag_ && !right_drag_->has_moved) {
      aim_.cancel();
    }
    right_drag_ = pressed_on_scene ? std::optional(RightDrag{change.position}) : std::nullopt;
  }
}

}  // namespace cantrip
