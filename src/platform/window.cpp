#include "platform/window.hpp"

#include <SDL.h>
#include <SDL_vulkan.h>

#include <bit>
#include <utility>

#include "core/error.hpp"
#include "platform/gamepads.hpp"

namespace cantrip {
namespace {

constexpr vec2 usual_window_size{1280.0F, 720.0F};
constexpr ivec2 smallest_window_size{320, 180};
constexpr float largest_share_of_screen = 0.9F;
constexpr float ordinary_dots_per_inch = 96.0F;

// In the order of Cursor.
constexpr std::array system_cursors{SDL_SYSTEM_CURSOR_ARROW,  SDL_SYSTEM_CURSOR_IBEAM,
                                    SDL_SYSTEM_CURSOR_HAND,   SDL_SYSTEM_CURSOR_CROSSHAIR,
                                    SDL_SYSTEM_CURSOR_SIZEWE, SDL_SYSTEM_CURSOR_SIZENS};

constexpr auto sdl_keys = std::to_array<std::pair<SDL_Keycode, Key>>({
    {SDLK_ESCAPE, Key::escape},
    {SDLK_RETURN, Key::enter},
    {SDLK_KP_ENTER, Key::enter},
    {SDLK_TAB, Key::tab},
    {SDLK_BACKSPACE, Key::backspace},
    {SDLK_INSERT, Key::insert},
    {SDLK_DELETE, Key::del},
    {SDLK_LEFT, Key::left},
    {SDLK_RIGHT, Key::right},
    {SDLK_UP, Key::up},
    {SDLK_DOWN, Key::down},
    {SDLK_HOME, Key::home},
    {SDLK_END, Key::end},
    {SDLK_PAGEUP, Key::page_up},
    {SDLK_PAGEDOWN, Key::page_down},
    {SDLK_LSHIFT, Key::shift},
    {SDLK_RSHIFT, Key::shift},
});

Key key_from(const SDL_Keysym& symbol) {
  for (const auto& [code, key] : sdl_keys) {
    if (code == symbol.sym) {
      return key;
    }
  }
  if (symbol.sym >= SDLK_F1 && symbol.sym <= SDLK_F12) {
    return function_key(symbol.sym - SDLK_F1 + 1);
  }
  if (symbol.sym >= ' ' && symbol.sym <= '~') {
    return character_key(static_cast<char>(symbol.sym));
  }
  // Keyboards for other scripts print the Latin letters too, in their American places.
  if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z) {
    return character_key(static_cast<char>('A' + symbol.scancode - SDL_SCANCODE_A));
  }
  return Key::none;
}

input::KeyChange key_change_from(const SDL_KeyboardEvent& event) {
  const uint held = event.keysym.mod;
  return {.key = key_from(event.keysym),
          .down = event.state == SDL_PRESSED,
          .repeat = event.repeat != 0,
          .modifiers = {.control = (held & (KMOD_CTRL | KMOD_GUI)) != 0,
                        .shift = (held & KMOD_SHIFT) != 0,
                        .alt = (held & KMOD_ALT) != 0}};
}

std::optional<input::Event> button_change_from(const SDL_MouseButtonEvent& event, float scale) {
  const bool down = event.state == SDL_PRESSED;
  const vec2 position = vec2(event.x, event.y) * scale;
  switch (event.button) {
    case SDL_BUTTON_LEFT:
      return input::ButtonChange{input::Button::left, down, position};
    case SDL_BUTTON_RIGHT:
      return input::ButtonChange{input::Button::right, down, position};
    case SDL_BUTTON_MIDDLE:
      return input::ButtonChange{input::Button::middle, down, position};
    default:
      return std::nullopt;
  }
}

/// SDL measures the pointer in points, each of which is `scale` pixels.
std::optional<input::Event> event_from(const SDL_Event& event, float scale) {
  switch (event.type) {
    case SDL_QUIT:
      return input::Quit{};
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_CLOSE) {
        return input::Quit{.can_be_refused = true};
      }
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        return input::FocusLoss{};
      }
      return input::WindowChange{};
    case SDL_DROPFILE: {
      const std::unique_ptr<char, decltype(&SDL_free)> path(event.drop.file, SDL_free);
      return input::Drop{path.get()};
    }
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return key_change_from(event.key);
    case SDL_TEXTINPUT:
      return input::Text{std::to_array(event.text.text)};
    case SDL_MOUSEMOTION:
      if (SDL_GetRelativeMouseMode() == SDL_TRUE) {
        return input::MouseTurn{vec2(event.motion.xrel, event.motion.yrel)};
      }
      return input::PointerMove{vec2(event.motion.x, event.motion.y) * scale};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return button_change_from(event.button, scale);
    case SDL_MOUSEWHEEL:
      return input::Wheel{event.wheel.preciseY};
    default:
      return std::nullopt;
  }
}

/// In quarter steps, rounded down so that an ordinary monitor stays at 1.
float density_of_screen(int display) {
  float dots_per_inch = ordinary_dots_per_inch;
  SDL_GetDisplayDPI(display, nullptr, &dots_per_inch, nullptr);
  const float quarters = std::floor(dots_per_inch / ordinary_dots_per_inch * 4.0F + 0.1F);
  return std::clamp(quarters / 4.0F, 1.0F, 4.0F);
}

uvec2 size_for_screen() {
  vec2 size = usual_window_size * density_of_screen(0);
  SDL_Rect screen{};
  if (SDL_GetDisplayUsableBounds(0, &screen) == 0 && (size.x > screen.w || size.y > screen.h)) {
    size = glm::min(size, vec2(screen.w, screen.h) * largest_share_of_screen);
  }
  return size;
}

Error no_vulkan_window() {
  return {ErrorKind::missing_prerequisite,
          Diagnostic{.id = "window.no-vulkan",
                     .cause = std::string("cannot open a Vulkan window (") + SDL_GetError() + ")",
                     .remedy = "install a Vulkan driver, such as mesa-vulkan-drivers"}};
}

}  // namespace

/// SDL's video system, for as long as this lives.
class SdlVideo {
 public:
  SdlVideo() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    // With no display, SDL starts a driver that shows nothing.
    const std::string_view driver =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "";
    if (driver.empty() || driver == "offscreen" || driver == "dummy") {
      SDL_Quit();
      throw Error(
          ErrorKind::missing_prerequisite,
          Diagnostic{.id = "window.no-display",
                     .cause = "there is no display to open a window on",
                     .remedy = "set DISPLAY or WAYLAND_DISPLAY, or use `cantrip render`, which "
                               "needs none"});
    }
  }
  ~SdlVideo() { SDL_Quit(); }
  SdlVideo(const SdlVideo&) = delete;
  SdlVideo& operator=(const SdlVideo&) = delete;
};

struct Window::State {
  SdlVideo video;
  Gamepads gamepads;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window{nullptr, SDL_DestroyWindow};
  std::array<SDL_Cursor*, system_cursors.size()> cursors{};  // SDL_Quit frees them.
  Cursor cursor = Cursor::arrow;
  float density = 1.0F;
  float pixels_per_point = 1.0F;
  std::string clipboard;

  /// macOS, Windows and Wayland scale a window's points. X11 only states the screen's density.
  void measure() {
    ivec2 points{0};
    ivec2 pixels{0};
    SDL_GetWindowSize(window.get(), &points.x, &points.y);
    SDL_GetWindowSizeInPixels(window.get(), &pixels.x, &pixels.y);
    pixels_per_point = points.x > 0 ? static_cast<float>(pixels.x) / points.x : 1.0F;
    density = pixels_per_point > 1.0F ? pixels_per_point
                                      : density_of_screen(SDL_GetWindowDisplayIndex(window.get()));
  }
};

Window::Window(const WindowOptions& options) : state_(std::make_unique<State>()) {
  const ivec2 size = options.size.value_or(size_for_screen());
  const uint flags = SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  state_->window.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                        SDL_WINDOWPOS_CENTERED, size.x, size.y, flags));
  if (!state_->window) {
    throw no_vulkan_window();
  }
  SDL_SetWindowMinimumSize(state_->window.get(), smallest_window_size.x, smallest_window_size.y);
  std::ranges::transform(system_cursors, state_->cursors.begin(), SDL_CreateSystemCursor);
  state_->measure();
}

Window::~Window() = default;

std::vector<const char*> Window::vulkan_extensions() const {
  uint count = 0;
  SDL_Vulkan_GetInstanceExtensions(state_->window.get(), &count, nullptr);
  std::vector<const char*> names(count);
  if (SDL_Vulkan_GetInstanceExtensions(state_->window.get(), &count, names.data()) == SDL_FALSE) {
    throw no_vulkan_window();
  }
  return names;
}

std::uint64_t Window::create_vulkan_surface(void* instance) const {
  VkSurfaceKHR surface{};
  if (SDL_Vulkan_CreateSurface(state_->window.get(), static_cast<VkInstance>(instance), &surface) ==
      SDL_FALSE) {
    throw no_vulkan_window();
  }
  return std::bit_cast<std::uint64_t>(surface);
}

std::optional<input::Event> Window::next_event() {
  SDL_Event raw;
  while (SDL_PollEvent(&raw) != 0) {
    if (raw.type == SDL_WINDOWEVENT) {
      state_->measure();
    }
    if (std::optional<input::Event> event = state_->gamepads.read(raw)) {
      return event;
    }
    if (std::optional<input::Event> event = event_from(raw, state_->pixels_per_point)) {
      return event;
    }
  }
  return std::nullopt;
}

void Window::wait_for_event(std::chrono::milliseconds limit) {
  SDL_WaitEventTimeout(nullptr, static_cast<int>(limit.count()));
}

uvec2 Window::size() const {
  ivec2 pixels{0};
  SDL_GetWindowSizeInPixels(state_->window.get(), &pixels.x, &pixels.y);
  return glm::max(pixels, 1);
}

float Window::density() const {
  return state_->density;
}

bool Window::is_visible() const {
  const uint flags = SDL_GetWindowFlags(state_->window.get());
  return (flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

void Window::set_cursor(Cursor cursor) {
  if (std::exchange(state_->cursor, cursor) != cursor) {
    SDL_SetCursor(state_->cursors.at(static_cast<std::size_t>(cursor)));
  }
}

void Window::set_title(const std::string& title) {
  SDL_SetWindowTitle(state_->window.get(), title.c_str());
}

void Window::capture_mouse(bool is_captured) {
  if (SDL_SetRelativeMouseMode(is_captured ? SDL_TRUE : SDL_FALSE) != 0 && is_captured) {
    throw Error(
        ErrorKind::missing_prerequisite,
        Diagnostic{.id = "window.no-capture",
                   .cause = std::string("cannot capture the mouse (") + SDL_GetError() + ")",
                   .remedy = "drag with the right button to look"});
  }
}

const std::string& Window::clipboard() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  state_->clipboard = text ? text.get() : "";
  return state_->clipboard;
}

void Window::set_clipboard(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
}

}  // namespace cantrip
