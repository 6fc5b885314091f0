#include "editor/ui/surfaces.hpp"

#include <imgui_internal.h>

namespace cantrip::ui {
namespace {

constexpr ImGuiWindowFlags bare_window =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
    ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings;

constexpr const char* modal_name = "dialog";

void place_next_window(const Box& box) {
  ImGui::SetNextWindowPos(to_imgui(box.min));
  ImGui::SetNextWindowSize(to_imgui(box.size()));
}

/// Under the anchor, or over it if there is no room.
Box sheet_beside(const Box& anchor, vec2 size, Align edge) {
  const Box screen = whole_window().inset(px(metric::gap));
  const float share = edge == Align::left ? 0.0F : edge == Align::centre ? 0.5F : 1.0F;
  const float gap = px(4.0F);
  vec2 corner{anchor.min.x + share * (anchor.width() - size.x), anchor.max.y + gap};
  if (corner.y + size.y > screen.max.y) {
    corner.y = anchor.min.y - gap - size.y;
  }
  return Box::at(glm::max(glm::min(corner, screen.max - size), screen.min), size);
}

void draw_sheet(const Box& box) {
  constexpr float radius = 10.0F;
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  glow(box.moved(px(0.0F, 6.0F)), faded(ink::black, 0.8F), 22.0F);
  fill(box, ink::popup, radius);
  outline(box, ink::hairline, radius);
  ImGui::GetWindowDrawList()->PopClipRect();
}

}  // namespace

Surface::Surface(const char* name, const Box& box, Pointer pointer) {
  place_next_window(box);
  const ImGuiWindowFlags input = pointer == Pointer::stops ? 0 : ImGuiWindowFlags_NoInputs;
  ImGui::Begin(name, nullptr, bare_window | input | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
}

Surface::~Surface() {
  ImGui::GetWindowDrawList()->PopClipRect();
  ImGui::End();
}

void Surface::bring_to_front() {
  if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  }
}

ScrollArea::ScrollArea(const char* name, const Box& box, float content_height, bool rewind)
    : box_(box) {
  ImGui::SetCursorScreenPos(to_imgui(box.min));
  ImGui::SetNextWindowContentSize({0.0F, content_height});
  ImGui::BeginChild(name, to_imgui(glm::max(box.size(), 1.0F)));
  if (rewind) {
    ImGui::SetScrollY(0.0F);
  }
  if (ImGui::GetScrollY() > 0.0F) {
    fill(Box(box).cut_top(1.0F), ink::track);
  }
  content_ = Box::at(from_imgui(ImGui::GetCursorScreenPos()),
                     {box.width() - px(metric::padding), content_height});
}

void ScrollArea::reveal(const Box& part) const {
  const float hidden =
      std::min(part.min.y - box_.min.y, 0.0F) + std::max(part.max.y - box_.max.y, 0.0F);
  ImGui::SetScrollY(ImGui::GetScrollY() + hidden);
}

ScrollArea::~ScrollArea() {
  ImGui::EndChild();
}

Popup::Popup(const char* name, const Box& anchor, vec2 size, Align edge)
    : box_(sheet_beside(anchor, size, edge)) {
  place_next_window(box_);
  is_open_ = ImGui::BeginPopup(name, bare_window);
  if (!is_open_) {
    return;
  }
  draw_sheet(box_);
  if (ImGui::IsKeyPressed(static_cast<int>(Key::escape)) && !ImGui::IsAnyItemActive()) {
    ImGui::CloseCurrentPopup();
  }
}

Popup::~Popup() {
  if (is_open_) {
    ImGui::EndPopup();
  }
}

Modal::Modal(const Box& box, bool dims_the_rest) : box_(box) {
  if (!ImGui::IsPopupOpen(modal_name)) {
    ImGui::OpenPopup(modal_name);
  }
  place_next_window(box_);
  is_open_ = ImGui::BeginPopupModal(modal_name, nullptr, bare_window);
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  fill(whole_window(), faded(ink::black, dims_the_rest ? 0.5F : 0.0F));
  ImGui::GetWindowDrawList()->PopClipRect();
  draw_sheet(box_);
}

Modal::~Modal() {
  if (is_open_) {
    ImGui::EndPopup();
  }
}

void Modal::close() {
  if (ImGui::BeginPopupModal(modal_name, nullptr, bare_window)) {
    ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
}

Tooltip::Tooltip(const Box& anchor, vec2 size, Align edge)
    : box_(sheet_beside(anchor, size, edge)) {
  place_next_window(box_);
  ImGui::BeginTooltip();
  draw_sheet(box_);
}

Tooltip::~Tooltip() {
  ImGui::EndTooltip();
}

}  // namespace cantrip::ui
