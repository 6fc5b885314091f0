#include "editor/ui/context.hpp"

#include "editor/ui/frame_state.hpp"
#include "editor/ui/pass.hpp"

namespace cantrip::ui {
namespace {

// ImGui refuses a layout in which no time has passed.
constexpr float shortest_layout_seconds = 1e-6F;

constexpr auto imgui_keys = std::to_array<std::pair<ImGuiKey, Key>>({
    {ImGuiKey_Tab, Key::tab},
    {ImGuiKey_LeftArrow, Key::left},
    {ImGuiKey_RightArrow, Key::right},
    {ImGuiKey_UpArrow, Key::up},
    {ImGuiKey_DownArrow, Key::down},
    {ImGuiKey_PageUp, Key::page_up},
    {ImGuiKey_PageDown, Key::page_down},
    {ImGuiKey_Home, Key::home},
    {ImGuiKey_End, Key::end},
    {ImGuiKey_Insert, Key::insert},
    {ImGuiKey_Delete, Key::del},
    {ImGuiKey_Backspace, Key::backspace},
    {ImGuiKey_Space, Key::space},
    {ImGuiKey_Enter, Key::enter},
    {ImGuiKey_Escape, Key::escape},
    {ImGuiKey_A, character_key('A')},
    {ImGuiKey_C, character_key('C')},
    {ImGuiKey_V, character_key('V')},
    {ImGuiKey_X, character_key('X')},
    {ImGuiKey_Y, character_key('Y')},
    {ImGuiKey_Z, character_key('Z')},
});

void lend_clipboard(ImGuiIO& io, Window& window) {
  io.ClipboardUserData = &window;
  io.GetClipboardTextFn = [](void* owner) {
    return static_cast<Window*>(owner)->clipboard().c_str();
  };
  io.SetClipboardTextFn = [](void* owner, const char* text) {
    static_cast<Window*>(owner)->set_clipboard(text);
  };
}

}  // namespace

struct Context::State {
  gpu::Device& device;
  Window* window = nullptr;
  Pass pass{device};
  std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> imgui{ImGui::CreateContext(),
                                                                        ImGui::DestroyContext};
  Pictures pictures;
  FrameState frame{.scale = 0.0F, .pictures = &pictures};
  gpu::Texture atlas;
  bool has_keyboard = false;

  ImGuiIO& make_current() const {
    ImGui::SetCurrentContext(imgui.get());
    return ImGui::GetIO();
  }

  void set_scale(ImFontAtlas& fonts, float scale) {
    frame.scale = scale;
    frame.atlas = build_atlas(fonts, scale);
    const gpu::ImageDesc desc{.size = {fonts.TexWidth, fonts.TexHeight},
                              .format = gpu::Format::r8_unorm};
    atlas = device.texture(desc, std::as_bytes(std::span(fonts.TexPixelsAlpha8, byte_size(desc))));
    fonts.ClearTexData();
    apply_theme();
  }
};

Context::Context(gpu::Device& device, Window* window) : state_(new State{device, window}) {
  ImGuiIO& io = state_->make_current();
  io.UserData = &state_->frame;
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  // A blinking cursor would keep a still window awake.
  io.ConfigInputTextCursorBlink = false;
  io.ConfigMemoryCompactTimer = -1.0F;
  for (const auto& [slot, key] : imgui_keys) {
    io.KeyMap[slot] = static_cast<int>(key);
  }
  if (window != nullptr) {
    lend_clipboard(io, *window);
  }
}

Context::~Context() = default;

void Context::feed(const input::Event& event) {
  ImGuiIO& io = state_->make_current();
  if (const auto* key = std::get_if<input::KeyChange>(&event)) {
    // Outside a text box, Tab is the window's own key, and is not to move the focus into one.
    const bool is_ours = key->key == Key::tab && !state_->has_keyboard;
    io.KeysDown[static_cast<int>(key->key)] = key->down && !is_ours;
    io.KeyCtrl = key->modifiers.control;
    io.KeyShift = key->modifiers.shift;
    io.KeyAlt = key->modifiers.alt;
  } else if (const auto* text = std::get_if<input::Text>(&event)) {
    io.AddInputCharactersUTF8(text->utf8.data());
  } else if (const auto* move = std::get_if<input::PointerMove>(&event)) {
    io.MousePos = to_imgui(move->position);
  } else if (const auto* button = std::get_if<input::ButtonChange>(&event)) {
    io.MousePos = to_imgui(button->position);
    io.MouseDown[static_cast<int>(button->button)] = button->down;
  } else if (const auto* wheel = std::get_if<input::Wheel>(&event)) {
    io.MouseWheel += wheel->notches;
  }
}

void Context::begin(const Layout& layout) {
  ImGuiIO& io = state_->make_current();
  if (layout.scale != state_->frame.scale) {
    state_->set_scale(*io.Fonts, layout.scale);
  }
  state_->pictures.drop_unowned();
  state_->frame.viewport = layout.viewport;
  state_->frame.cursor = Cursor::arrow;
  state_->frame.is_typing = false;
  io.DisplaySize = to_imgui(layout.size);
  io.DeltaTime = std::max(static_cast<float>(layout.seconds), shortest_layout_seconds);
  ImGui::NewFrame();
}

void Context::end() {
  state_->has_keyboard =
      state_->frame.is_typing || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  if (state_->window != nullptr) {
    const bool over_text = ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput;
    state_->window->set_cursor(over_text ? Cursor::text : state_->frame.cursor);
  }
  ImGui::Render();
}

bool Context::has_pointer() const {
  return state_->make_current().WantCaptureMouse;
}

bool Context::has_keyboard() const {
  return state_->has_keyboard;
}

void Context::draw(gpu::FrameGraph& graph, gpu::Image scene, gpu::Image canvas) {
  state_->make_current();
  state_->pictures.import_all(state_->device, graph);
  state_->pass.draw(graph, *ImGui::GetDrawData(),
                    {.atlas = graph.import(state_->atlas),
                     .scene = scene,
                     .canvas = canvas,
                     .pictures = &state_->pictures});
}

}  // namespace cantrip::ui
