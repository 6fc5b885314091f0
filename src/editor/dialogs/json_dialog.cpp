#include "editor/dialogs/json_dialog.hpp"

namespace cantrip {
namespace {

using namespace ui;

class JsonDialog final : public Dialog {
 public:
  JsonDialog(std::string title, std::string json, TextAnswer accept)
      : Dialog(std::move(title), {620.0F, 460.0F}),
        json_(std::move(json)),
        accept_(std::move(accept)) {}

 private:
  static int make_room(ImGuiInputTextCallbackData* request) {
    auto& json = *static_cast<std::string*>(request->UserData);
    json.resize(request->BufTextLen);
    request->Buf = json.data();
    return 0;
  }

  void draw_body(Studio& studio, Box body, ButtonRow& foot) override {
    fill(body, ink::well, metric::control_radius);
    const Box lines = body.inset(px(metric::gap));
    ImGui::SetCursorScreenPos(to_imgui(lines.min));
    if (!has_had_focus_) {
      ImGui::SetKeyboardFocusHere();
    }
    ImGui::PushStyleColor(ImGuiCol_Text, ink::text);
    ImGui::InputTextMultiline("##json", json_.data(), json_.capacity() + 1, to_imgui(lines.size()),
                              ImGuiInputTextFlags_CallbackResize, make_room, &json_);
    ImGui::PopStyleColor();
    const bool is_active = ImGui::IsItemActive();
    has_had_focus_ = has_had_focus_ || is_active;
    frame_state().is_typing |= is_active;
    outline(body, is_active ? ink::accent : ink::hairline, metric::control_radius);

    text(foot.take_left(px(240.0F)), Font::small, ink::muted, "Ctrl+Enter checks and applies it");
    const bool is_entered = ImGui::GetIO().KeyCtrl && was_pressed(Key::enter);
    if (add_answer(foot, "Apply", true) || is_entered) {
      has_had_focus_ = false;
      studio.conclude([accept = accept_, json = json_](Studio& own) { accept(own, json); });
    }
  }

  std::string json_;
  TextAnswer accept_;
  bool has_had_focus_ = false;
};

}  // namespace

void ask_for_json(Studio& studio, std::string title, std::string text, TextAnswer accept) {
  studio.dialog =
      std::make_unique<JsonDialog>(std::move(title), std::move(text), std::move(accept));
}

}  // namespace cantrip
