// The part of a Sandbox that sends each event to the interface, the aim, the camera or the editor.
#include <utility>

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

bool ends_a_stroke(const input::Event& event) {
  return std::holds_alternative<input::FocusLoss>(event) ||
         std::holds_alternative<input::Drop>(event) || std::holds_alternative<input::Quit>(event) ||
         std::holds_alternative<input::PadPlug>(event);
}

bool is_text_action(KeyAction action) {
  return action == KeyAction::undo || action == KeyAction::redo || action == KeyAction::copy ||
         action == KeyAction::paste;
}

}  // namespace

// Those that come many to a frame, and that the interface has no need to be laid out for.
bool Sandbox::handle_at_once(const input::Event& event) {
  if (const auto* move = std::get_if<input::PointerMove>(&event)) {
    if (!has_mouse_) {
      aims_by_pad_ = false;
      context_->feed(event);
      move_pointer(move->position);
    }
  } else if (const auto* turn = std::get_if<input::MouseTurn>(&event)) {
    roam_.turn(has_mouse_ ? turn->distance : vec2(0.0F));
  } else if (const auto* sticks = std::get_if<input::PadSticks>(&event)) {
    walk_.lean(sticks->left);
    roam_.set_sticks(*sticks);
    aims_by_pad_ = aims_by_pad_ || sticks->right != vec2(0.0F);
  } else {
    return false;
  }
  return true;
}

void Sandbox::handle(const input::Event& event) {
  quiet_seconds_.reset();
  if (handle_at_once(event)) {
    return;
  }

  if (ends_a_stroke(event)) {
    tools_.release();
  }

  // One layout catches up with the pointer, and the next takes the event.
  lay_out(0.0);
  const bool had_keyboard = context_->has_keyboard();
  const auto* button = std::get_if<input::ButtonChange>(&event);
  if (button != nullptr && button->button == input::Button::left) {
    left_down_ = button->down;
  }
  if (button == nullptr || !has_mouse_) {
    context_->feed(event);
  }
  lay_out(0.0);

  if (const auto* key = std::get_if<input::KeyChange>(&event)) {
    change_key(*key, had_keyboard);
  } else if (button != nullptr) {
    change_button(*button);
  } else if (const auto* wheel = std::get_if<input::Wheel>(&event)) {
    turn_wheel(wheel->notches);
  } else if (const auto* pad = std::get_if<input::PadChange>(&event)) {
    change_pad(*pad);
  } else if (const auto* plug = std::get_if<input::PadPlug>(&event)) {
    gamepads_ += plug->is_in ? 1 : -1;
    handle_at_once(input::PadSticks{});
    roam_.set_pad_hurry(false);
    studio_.tell(plug->name + (plug->is_in ? " is plugged in" : " is unplugged"));
  } else if (std::holds_alternative<input::FocusLoss>(event)) {
    capture_mouse(false);
  } else if (const auto* drop = std::get_if<input::Drop>(&event)) {
    studio_.conclude([this, path = drop->path](Studio& studio) {
      if (!drops_.take(path)) {
        open_file(studio, path);
      }
    });
  } else if (const auto* quit = std::get_if<input::Quit>(&event)) {
    studio_.conclude(quit->can_be_refused ? ask_to_quit : quit_and_keep_aside);
  }
  catch_up();
}

const KeyBinding* Sandbox::binding_for(const input::KeyChange& press) const {
  const Keymap& keys = keys_.keys();
  const KeyBinding* in_play = keys.find(press, {session_.mode(), false});
  if (!studio_.is_editing) {
    return in_play;
  }
  // While the mouse looks, the keys that rise and jump do so in the editor too. And where there is
  // nothing to rename, the key that opened the editor closes it.
  const KeyBinding* in_editor = keys.find(press, {session_.mode(), true});
  const bool opens_editor = in_play != nullptr && in_play->action == KeyAction::editor;
  const bool is_idle =
      in_editor == nullptr || (in_editor->action == KeyAction::rename && !editor_.can_rename());
  const bool flies = in_play != nullptr &&
                     (in_play->action == KeyAction::rise || in_play->action == KeyAction::jump);
  return (opens_editor && is_idle) || (flies && look_drag_) ? in_play : in_editor;
}

void Sandbox::change_key(const input::KeyChange& change, bool is_typing) {
  if (!change.down) {
    boosts_.release(change.key);
    walk_.release(change.key);
    roam_.release(change.key);
  }
  input::KeyChange press = change;
  press.repeat = false;
  const std::optional<Chord> chord = chord_pressed(press);
  if (!chord || studio_.dialog || (is_typing && !chord->control)) {
    return;
  }
  if (keys_.listener() != nullptr) {
    if (!change.repeat) {
      keys_.press(*chord);
    }
    return;
  }
  if (const std::optional<HandheldKey> key = handheld_key_for(chord->key);
      key && handheld_.is_out() && !chord->control) {
    if (!change.repeat || *key < HandheldKey::enter) {
      handheld_.navigate(*key);
    }
    return;
  }
  // Whatever the keys have been changed to.
  if (chord->key == Key::escape && (has_mouse_ || handheld_.is_out())) {
    cancel();
    return;
  }
  const KeyBinding* binding = binding_for(press);
  if (binding == nullptr && *chord == Chord{character_key('Y'), true}) {
    binding = &keys_.keys().binding_of(KeyAction::redo);
  }
  // A text box has its own undo, copy and paste.
  if (binding != nullptr && (!change.repeat || repeats_when_held(binding->action)) &&
      !(is_typing && is_text_action(binding->action))) {
    act(*binding);
  }
}

void Sandbox::cancel() {
  // A tool may have been taken from the handheld, or looked up in the help.
  if (!handheld_.is_out() && !help_open_) {
    tools_.put_away();
  }
  tools_.release();
  aim_.cancel();
  show_help(false);
  handheld_.show(false);
  capture_mouse(false);
}

void Sandbox::toggle_handheld() {
  show_help(false);
  aim_.cancel();
  tools_.release();
  const bool was_out = handheld_.is_out();
  handheld_.show(!was_out);
  if (was_out) {
    capture_mouse(std::exchange(had_mouse_before_handheld_, false));
  } else {
    had_mouse_before_handheld_ = has_mouse_;
  }
}

void Sandbox::capture_mouse(bool is_captured) {
  if (has_mouse_ == is_captured) {
    return;
  }
  try {
    if (window_ != nullptr) {
      window_->capture_mouse(is_captured);
    }
  } catch (const Error& error) {
    studio_.complain(error.diagnostics());
    return;
  }
  tools_.release();
  has_mouse_ = is_captured;
  look_drag_.reset();
  // The interface is to see neither a pointer nor the press that captured it.
  const vec2 position = is_captured ? vec2(-1.0F) : pointer_.value_or(vec2(-1.0F));
  context_->feed(input::ButtonChange{input::Button::left, false, position});
}

void Sandbox::act(const KeyBinding& binding) {
  // These may move the playhead, undo, or ask a question.
  if (is_editor_action(binding.action) || binding.action == KeyAction::quit) {
    tools_.release();
  }
  switch (binding.action) {
    case KeyAction::walk_forward:
    case KeyAction::walk_left:
    case KeyAction::walk_back:
    case KeyAction::walk_right:
      return walk_.press(binding.action, binding.chord.key);
    case KeyAction::rise:
    case KeyAction::sink:
    case KeyAction::hurry:
    case KeyAction::jump:
    case KeyAction::use:
      return roam_.press(binding.action, binding.chord.key);
    case KeyAction::fly_mode:
      return session_.set_mode(CameraMode::fly);
    case KeyAction::walk_mode:
      return session_.set_mode(CameraMode::walk);
    case KeyAction::cast_mode:
      return session_.set_mode(CameraMode::cast);
    case KeyAction::handheld:
      return studio_.is_editing && &binding == &keys_.keys().editor_closer()
                 ? editor_.act(KeyAction::editor)
                 : toggle_handheld();
    case KeyAction::cancel:
      return cancel();
    case KeyAction::clear:
      return session_.clear();
    case KeyAction::pause:
      return session_.set_paused(!session_.is_paused());
    case KeyAction::panel:
      panel_open_ = !panel_open_;
      return capture_mouse(false);
    case KeyAction::search:
      panel_open_ = true;
      panel_.focus_search();
      return capture_mouse(false);
    case KeyAction::help:
      return show_help(!help_open_);
    case KeyAction::quit:
      return studio_.later(ask_to_quit);
    case KeyAction::ability:
      return use(binding.ability, binding.chord.key);
    case KeyAction::offer:
      return tools_.choose(hud_.offers()[binding.offer]);
    default:
      return editor_.act(binding.action);
  }
}

void Sandbox::use_by_middle(bool is_down) {
  if (is_down && tools_.in_hand()) {
    tools_.press(tool_ray());
  } else if (std::exchange(is_using_by_middle_, is_down) != is_down) {
    session_.use(is_down);
  } else {
    tools_.release(tool_ray());
  }
}

void Sandbox::change_pad(const input::PadChange& change) {
  using input::PadButton;
  const bool roams = session_.mode() != CameraMode::cast;
  if (change.button == PadButton::left_stick || change.button == PadButton::left_shoulder) {
    roam_.set_pad_hurry(change.down);
  } else if (change.button == PadButton::west && roams) {
    aims_by_pad_ = true;
    use_by_middle(change.down);
  }
  if (!change.down || studio_.dialog) {
    return;
  }
  if (const auto key = handheld_key_for(change.button); key && handheld_.is_out()) {
    handheld_.navigate(*key);
  } else if (change.button == PadButton::south && roams) {
    roam_.press(KeyAction::jump, Key::none);
  } else if (change.button == PadButton::east) {
    cancel();
  } else if (change.button == PadButton::north) {
    toggle_handheld();
  } else if (change.button == PadButton::start) {
    session_.set_paused(!session_.is_paused());
  } else if (change.button == PadButton::select) {
    const std::size_t next = static_cast<std::size_t>(session_.mode()) + 1;
    session_.set_mode(static_cast<CameraMode>(next % camera_mode_names.size()));
  }
}

void Sandbox::turn_wheel(float notches) {
  if (context_->has_pointer()) {
    return;
  }
  if (handheld_.has_pointer()) {
    handheld_.turn_wheel(notches);
  } else if (session_.mode() == CameraMode::cast) {
    orbit_.zoom(notches);
  } else if (session_.mode() == CameraMode::fly) {
    constexpr double seconds_shown = 1.2;
    const float speed = roam_.change_speed(notches);
    hud_.toast.show(fmt::format("Flying at {:.{}f} m/s", speed, speed < 10.0F ? 1 : 0),
                    Toast::Tone::remark, seconds_shown);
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
  if (!look_drag_) {
    const ui::Box box = panes().viewport;
    const PicturePoint point{box.fraction(position), box.width() / box.height()};
    const bool is_on_picture = left_down_ || (box.contains(position) && !context_->has_pointer());
    handheld_.move_pointer(is_on_picture ? std::optional(point) : std::nullopt);
    return;
  }
  const vec2 distance = position - look_drag_->last;
  if (look_drag_->has_moved || glm::length(distance) > click_slack * scale_) {
    const vec2 heights = distance / static_cast<float>(size_.y);
    session_.mode() == CameraMode::cast ? orbit_.drag(heights) : roam_.drag(heights);
    look_drag_ = {look_drag_->button, position, true};
  }
}

void Sandbox::press_left_on_scene(vec2 position) {
  const CameraMode mode = session_.mode();
  keys_.listen_for(nullptr);
  if (handheld_.has_pointer()) {
    handheld_.press();
  } else if (tools_.in_hand()) {
    aims_by_pad_ = false;
    tools_.press(tool_ray());
  } else if (studio_.is_editing && !studio_.is_on_scenario() && !aim_.armed()) {
    editor_.press_on_scene({frame_.settings.camera, panes().viewport}, position, scale_);
  } else if (mode == CameraMode::cast) {
    aim_.follow(ground_under_pointer());
    tell(aim_.press());
  } else if (mode == CameraMode::walk && !studio_.is_editing && !handheld_.is_out()) {
    show_help(false);
    capture_mouse(true);
  } else {
    look_drag_ = {input::Button::left, position};
  }
}

void Sandbox::change_button(const input::ButtonChange& change) {
  const bool is_left = change.button == input::Button::left;
  if (is_left && (change.down ? has_mouse_ : is_using_by_click_)) {
    is_using_by_click_ = change.down;
    use_by_middle(change.down);
  }
  if (has_mouse_) {
    return;
  }
  move_pointer(change.position);
  const bool pressed_on_scene = change.down && !context_->has_pointer();
  if (look_drag_ && look_drag_->button == change.button) {
    if (!look_drag_->has_moved) {
      aim_.cancel();
    }
    look_drag_.reset();
  }
  if (is_left && pressed_on_scene) {
    press_left_on_scene(change.position);
  } else if (is_left && !change.down) {
    tools_.release(tool_ray());
    handheld_.release();
    editor_.release();
    tell(aim_.release());
  } else if (change.button == input::Button::right && pressed_on_scene) {
    look_drag_ = {change.button, change.position};
  }
}

}  // namespace cantrip
