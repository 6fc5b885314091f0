#pragma once

#include <imgui.h>

#include "editor/ui/atlas.hpp"
#include "platform/window.hpp"

namespace cantrip::ui {

class Pictures;

inline constexpr std::size_t max_typed_bytes = 8192;

/// What painting and widgets share. It hangs from ImGui's context, and so is current with it.
struct FrameState {
  float scale = 1.0F;  ///< Pixels a point.
  Atlas atlas;
  Pictures* pictures = nullptr;
  Box viewport;  ///< Where the scene is.
  Cursor cursor = Cursor::arrow;

  bool is_typing = false;

  /// The number or name being edited, and what it holds so far.
  ImGuiID edited = 0;
  std::array<char, max_typed_bytes> typed{};

  /// What the pointer has rested on, and since when.
  ImGuiID rested_on = 0;
  double rested_since = 0.0;
};

inline FrameState& frame_state() {
  return *static_cast<FrameState*>(ImGui::GetIO().UserData);
}

/// Points to whole pixels.
inline float px(float points) {
  return std::round(points * frame_state().scale);
}

inline vec2 px(float x, float y) {
  return {px(x), px(y)};
}

/// The ImTextureID of the blurred scene. The atlas's is null.
inline ImTextureID frost_texture() {
  return &frame_state().viewport;
}

inline ImVec2 to_imgui(vec2 value) {
  return {value.x, value.y};
}

inline vec2 from_imgui(ImVec2 value) {
  return {value.x, value.y};
}

inline Box whole_window() {
  return {vec2(0.0F), from_imgui(ImGui::GetIO().DisplaySize)};
}

inline vec2 pointer_position() {
  return from_imgui(ImGui::GetMousePos());
}

/// In this layout only.
inline bool was_pressed(Key key) {
  return ImGui::IsKeyPressed(static_cast<int>(key), /*repeat=*/false);
}

}  // namespace cantrip::ui
