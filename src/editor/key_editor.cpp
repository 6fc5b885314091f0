#include "editor/key_editor.hpp"

#include <fmt/core.h>

namespace cantrip {

KeyEditor::KeyEditor(const Scene& scene, KeyFile file, Report& report)
    : path_(std::move(file.path)), keys_(keymap_for(scene, std::move(file.choices), report)) {}

void KeyEditor::list_abilities(const Scene& scene, Report& report) {
  listen_for(nullptr);
  keys_ = keymap_for(scene, {keys_.choices().begin(), keys_.choices().end()}, report);
}

void KeyEditor::listen_for(const KeyBinding* binding) {
  listener_ = binding;
  refused_.reset();
  notice_ = {binding != nullptr ? fmt::format("Press the new key for {}", binding->title) : ""};
}

void KeyEditor::press(Chord chord) {
  if (listener_ == nullptr) {
    return;
  }
  const KeyBinding& binding = *listener_;
  // Esc backs out, except for the action that it usually belongs to.
  if (chord == binding.chord || (chord == Chord{Key::escape} && chord != binding.usual)) {
    listen_for(nullptr);
    return;
  }
  // For most actions, Shift is only the start of a chord.
  const bool is_held = binding.action >= KeyAction::rise && binding.action <= KeyAction::use;
  if (chord.key == Key::shift && !is_held) {
    return;
  }
  const KeyBinding* owner = keys_.rival_of(binding, chord);
  const bool takes_it = owner != nullptr && owner->yields() && !is_modest_action(binding.action);
  const bool can_exchange = !binding.label.empty();
  if (owner != nullptr && !takes_it && !(can_exchange && refused_ == chord)) {
    refused_ = chord;
    notice_ = {fmt::format("{} cannot have {}, which is taken by {}. {}", binding.title,
                           chord.text(), owner->title,
                           can_exchange ? "Press it again to swap them" : "Press another key"),
               true};
    return;
  }
  keys_.rebind(binding, chord);
  std::string news = fmt::format("{} is now {}", binding.title, binding.label);
  if (owner != nullptr) {
    news += fmt::format(", and {} is {}", owner->title,
                        owner->label.empty() ? "left with no key" : owner->label);
  }
  save(news);
}

void KeyEditor::reset() {
  keys_.reset();
  save("The usual keys are back");
}

void KeyEditor::save(const std::string& news) {
  listen_for(nullptr);
  if (!path_) {
    notice_ = {news + ". It is not saved: start with --keys FILE", true};
    return;
  }
  try {
    write_file(*path_, key_file_text(keys_.choices()));
    notice_ = {fmt::format("{}. Saved in {}", news, path_->string())};
  } catch (const Error& error) {
    notice_ = {fmt::format("{}. It is not saved: {}", news, error.diagnostics().front().text()),
               true};
  }
}

}  // namespace cantrip
