#include "editor/sandbox.hpp"

#include <utility>

#include "editor/ability_order.hpp"
#include "scene/act.hpp"

namespace cantrip {
namespace {

/// After a longer stall the scene carries on from where it was, so that nothing is missed.
constexpr double longest_step_seconds = 0.5;

/// Long enough for a tooltip to appear.
constexpr double linger_seconds = 0.6;

/// How far, in points, the pointer may slip in a click.
constexpr float click_slack = 4.0F;

/// Where an ability is aimed until the pointer has been seen.
constexpr vec2 unpointed_aim{0.5F, 0.45F};

/// While a take plays, the panel reads its thousands of parameters only this often.
constexpr Ticks panel_reading_gap = ticks_per_second / 4;

std::vector<Outline::Section> leading_sections(const Scene& scene) {
  std::vector<Outline::Section> sections{{"global"}, {"aim"}};
  for (const uint index : listing_order(scene.abilities())) {
    const Effect& ability = *scene.abilities()[index];
    sections.push_back({ability.id(), ability.name(), ability.cast()});
  }
  return sections;
}

/// Keeps nearly all that the whole window would show in a viewport that a panel has narrowed.
void widen_lens(Camera& camera, float viewport_width, float window_width) {
  constexpr float kept_width = 0.88F;
  const float widening = kept_width * window_width / std::max(viewport_width, 1.0F);
  if (widening > 1.0F) {
    camera.vertical_fov = 2.0F * std::atan(std::tan(0.5F * camera.vertical_fov) * widening);
  }
}

}  // namespace

Sandbox::Sandbox(Session& session, gpu::Device& device, const Options& options, Report& report)
    : session_(session),
      device_(device),
      plays_take_(options.plays_take),
      viewport_(device, options.renderer),
      context_(device, options.window),
      keys_(session.scene(), options.keys, report),
      aim_(session),
      boosts_(session),
      walk_(session),
      orbit_(session),
      hud_(session.scene()),
      panel_(session.scene().parameters(), leading_sections(session.scene())),
      counters_{.software_device = device.info().is_software()} {
  // A choice for an ability that is not loaded this time is not worth a toast.
  for (const Diagnostic& warning : report.warnings) {
    if (warning.id == "keys.clash" || warning.id == "keys.unknown") {
      hud_.toast.show(warning.text());
    }
  }
  session_.evaluate(frame_);
}

void Sandbox::rehearse() {
  session_.rehearse(frame_);
  viewport_.rehearse(frame_);
}

void Sandbox::resize(uvec2 size, float scale) {
  size_ = size;
  scale_ = scale;
}

ui::Box Sandbox::viewport_box() const {
  ui::Box box{vec2(0.0F), size_};
  if (panel_open_) {
    box.cut_right(std::min(Panel::width(box.width(), scale_), box.width() - 1.0F));
  }
  return box;
}

dvec3 Sandbox::ground_under_pointer() const {
  const ui::Box box = viewport_box();
  const vec2 point = pointer_ ? glm::clamp(box.fraction(*pointer_), 0.0F, 1.0F) : unpointed_aim;
  const Camera& camera = frame_.settings.camera;
  return session_.scene().ground_along(camera.placement.position,
                                       ray_through(camera, point, box.width() / box.height()));
}

void Sandbox::handle(const input::Event& event) {
  quiet_seconds_.reset();
  wants_to_quit_ |= std::holds_alternative<input::Quit>(event);
  if (const auto* move = std::get_if<input::PointerMove>(&event)) {
    context_.feed(event);
    move_pointer(move->position);
    return;
  }

  // One layout catches up with the pointer, and the next takes the event.
  lay_out(0.0);
  const bool had_keyboard = context_.has_keyboard();
  context_.feed(event);
  lay_out(0.0);

  if (const auto* key = std::get_if<input::KeyChange>(&event)) {
    change_key(*key, had_keyboard);
  } else if (const auto* button = std::get_if<input::ButtonChange>(&event)) {
    change_button(*button);
  } else if (const auto* wheel = std::get_if<input::Wheel>(&event)) {
    orbit_.zoom(context_.has_pointer() ? 0.0F : wheel->notches);
  }
}

void Sandbox::change_key(const input::KeyChange& change, bool is_typing) {
  if (!change.down) {
    boosts_.release(change.key);
    walk_.release(change.key);
  }
  const std::optional<Chord> chord = chord_pressed(change);
  if (!chord || (is_typing && !chord->control)) {
    return;
  }
  if (keys_.listener() != nullptr) {
    keys_.press(*chord);
  } else if (const KeyBinding* binding = keys_.keys().find(*chord)) {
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
      wants_to_quit_ = true;
      break;
    case KeyAction::ability:
      use(binding.ability, binding.chord.key);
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
    left_down_ = change.down;
    if (pressed_on_scene) {
      aim_.follow(ground_under_pointer());
      keys_.listen_for(nullptr);
      tell(aim_.press());
    } else if (!change.down) {
      tell(aim_.release());
    }
  } else if (change.button == input::Button::right) {
    if (right_drag_ && !right_drag_->has_moved) {
      aim_.cancel();
    }
    right_drag_ = pressed_on_scene ? std::optional(RightDrag{change.position}) : std::nullopt;
  }
}

void Sandbox::apply(const ParameterEdit& edit) {
  const Parameter& parameter = *edit.parameter;
  try {
    const auto* typed = std::get_if<std::string>(&edit.request);
    session_.set(parameter, typed ? parameter.parse(*typed) : std::get<Setting>(edit.request));
    panel_.refresh(std::string_view(parameter.path).substr(0, parameter.path.find('.')));
  } catch (const Error& error) {
    Diagnostic fault = error.diagnostics().front();
    fault.file.clear();
    fault.place = parameter.path;
    hud_.toast.show(fault.text());
  }
}

void Sandbox::lay_out_panel() {
  const Ticks unread = session_.time() - panel_time_;
  if (plays_take_ && unread > (session_.is_paused() ? 0 : panel_reading_gap)) {
    panel_time_ = session_.time();
    panel_.refresh();
  }
  // Outside the panel, the camera's are the only parameters that a user can change.
  if (std::exchange(panel_revision_, session_.revision()) != session_.revision()) {
    panel_.refresh("camera");
  }
  const Panel::Result result = panel_.draw({{viewport_box().max.x, 0.0F}, size_}, keys_.keys());
  for (const ParameterEdit& edit : result.edits) {
    apply(edit);
  }
  panel_open_ = !result.closed;
}

void Sandbox::lay_out(double seconds) {
  const ui::Box box = viewport_box();
  context_.begin({.size = size_, .viewport = box, .scale = scale_, .seconds = seconds});
  if (aim_.armed() && !context_.has_pointer()) {
    ui::frame_state().cursor = Cursor::crosshair;
  }
  const Hud::Clicks clicks = hud_.draw(keys_, {.viewport = box,
                                               .time = session_.time(),
                                               .armed = aim_.armed(),
                                               .paused = session_.is_paused(),
                                               .panel_open = panel_open_,
                                               .help_open = help_open_,
                                               .counters = counters_});
  if (panel_open_) {
    lay_out_panel();
  }
  context_.end();

  panel_open_ |= clicks.panel;
  if (clicks.ability) {
    use(*clicks.ability, Key::none);
  }
  if (clicks.help || clicks.in_help.close) {
    show_help(!help_open_);
  } else if (clicks.in_help.reset) {
    keys_.reset();
  } else if (const KeyBinding* row = clicks.in_help.binding) {
    keys_.listen_for(row != keys_.listener() ? row : nullptr);
  }
}

bool Sandbox::is_moving() const {
  return !session_.is_paused() || aim_.is_shown();
}

gpu::Image Sandbox::draw(gpu::FrameGraph& graph, double elapsed_seconds) {
  const double step = std::min(elapsed_seconds, longest_step_seconds);
  elapsed_seconds_ = elapsed_seconds;
  // The last frame before play resumes may have been a slow one at full size.
  session_.advance(std::exchange(was_paused_, session_.is_paused()) ? 0.0 : step);
  aim_.advance(step);
  boosts_.advance(step);
  walk_.steer(frame_.settings.camera);
  orbit_.advance(step);
  hud_.toast.advance(step);
  lay_out(elapsed_seconds);

  session_.evaluate(frame_);
  widen_lens(frame_.settings.camera, viewport_box().width(), size_.x);
  aim_.follow(ground_under_pointer());
  aim_.draw(frame_);

  const uvec2 viewport_size = viewport_box().size();
  const gpu::Image picture =
      viewport_.draw(graph, frame_,
                     {.moment = {session_.time(), session_.revision(), viewport_size},
                      .is_moving = is_moving(),
                      .is_held = left_down_ || right_drag_});
  graph.pass("upscale");
  const gpu::Image canvas = graph.image(size_, gpu::Format::rgba8_unorm);
  graph.blit(picture, canvas, {.size = viewport_size});
  context_.draw(graph, picture, canvas);
  return canvas;
}

void Sandbox::finish_frame(double frame_seconds) {
  viewport_.finish_frame(frame_seconds, elapsed_seconds_);
  if (viewport_.has_rendered()) {
    meter_.add(frame_seconds);
    counters_.frame_milliseconds = meter_.milliseconds();
    counters_.casts = session_.cast_counts().alive;
    counters_.particles = frame_.list.counts.particles;
    counters_.draws = device_.stats().draws;
    counters_.render_scale = viewport_.scale();
  }
  if (viewport_.has_rendered() || hud_.toast.is_shown()) {
    quiet_seconds_.reset();
  } else {
    quiet_seconds_ = quiet_seconds_ ? *quiet_seconds_ + elapsed_seconds_ : 0.0;
  }
}

Sandbox::Activity Sandbox::activity() const {
  if (is_moving() || orbit_.is_moving() || boosts_.is_waiting() || viewport_.has_rendered()) {
    return Activity::playing;
  }
  const bool is_quiet = quiet_seconds_ >= linger_seconds && viewport_.is_settled();
  return is_quiet ? Activity::idle : Activity::lingering;
}

}  // namespace cantrip
