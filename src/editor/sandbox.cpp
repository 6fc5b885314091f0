#include "editor/sandbox.hpp"

#include <utility>

#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/panes/notices.hpp"
#include "editor/speaker.hpp"
#include "scene/measures.hpp"

namespace cantrip {
namespace {

/// After a longer stall the scene carries on from where it was, so that nothing is missed.
constexpr double longest_step_seconds = 0.5;

/// Long enough for a tooltip to appear.
constexpr double linger_seconds = 0.6;

/// Where an ability is aimed until the pointer has been seen.
constexpr vec2 unpointed_aim{0.5F, 0.45F};

bool integrates(const Scene& scene) {
  return std::ranges::any_of(scene.worlds().all(),
                             [](const World& world) { return !world.followed.empty(); });
}

Studio::Options with_window(Studio::Options options, Window* window) {
  options.window = window;
  return options;
}

}  // namespace

Sandbox::Sandbox(Session& session, gpu::Device& device, const Options& options, Report& report)
    : session_(session),
      device_(&device),
      window_(options.window),
      speaker_(options.speaker),
      viewport_(device, options.renderer),
      context_(std::in_place, device, options.window),
      keys_(session.scene(), options.keys, report),
      aim_(session),
      boosts_(session),
      walk_(session),
      orbit_(session),
      roam_(session),
      hud_(session.scene()),
      studio_(session, viewport_, hud_.toast, keys_, with_window(options.studio, options.window)),
      handheld_(studio_, options.speaker != nullptr),
      editor_(studio_),
      panel_(studio_, options.plays_take),
      counters_{.software_device = device.info().is_software()} {
  tell_of_keys(report);
  hud_.list_slots();
  edition_ = session.scene().edition();
  camera_mode_ = session.mode();
  handheld_.advance(0.0);
  session_.evaluate(frame_);
}

std::optional<uint> Sandbox::leave_device() {
  viewport_.leave_device();
  context_.reset();
  device_ = nullptr;
  return handheld_.take_wanted_gpu();
}

void Sandbox::use_device(gpu::Device& device) {
  device_ = &device;
  viewport_.use_device(device);
  context_.emplace(device, window_);
  counters_.software_device = device.info().is_software();
  quiet_seconds_.reset();
}

void Sandbox::tell_of_keys(const Report& report) {
  // A choice for an ability that is not loaded this time is not worth a toast.
  for (const Diagnostic& warning : report.warnings) {
    if (warning.id == "keys.clash" || warning.id == "keys.unknown") {
      hud_.toast.show(warning.text());
    }
  }
}

void Sandbox::rehearse() {
  // A software device takes many seconds over it, which someone who only flies need not wait for.
  owes_rehearsal_ = counters_.software_device && session_.mode() != CameraMode::cast;
  if (!owes_rehearsal_) {
    session_.rehearse(frame_);
    viewport_.rehearse(frame_);
  }
  // A click may come before the first frame, and is aimed through this one's camera.
  session_.evaluate(frame_);
}

void Sandbox::resize(uvec2 size, float scale) {
  size_ = size;
  scale_ = scale;
  studio_.window_size = size;
}

PointerRay Sandbox::ray_at(vec2 point) const {
  const ui::Box box = panes().viewport;
  const Camera& camera = frame_.settings.camera;
  return {camera.placement.position,
          ray_through(camera, glm::clamp(point, 0.0F, 1.0F), box.width() / box.height())};
}

dvec3 Sandbox::ground_under_pointer() const {
  const PointerRay ray = ray_at(pointer_ ? panes().viewport.fraction(*pointer_) : unpointed_aim);
  return session_.scene().ground_along(ray.origin, ray.direction);
}

PointerRay Sandbox::tool_ray() const {
  const bool has_pointer = pointer_ && !has_mouse_ && !aims_by_pad_;
  return ray_at(has_pointer ? panes().viewport.fraction(*pointer_) : vec2(0.5F));
}

bool Sandbox::points_at_scene() const {
  return has_mouse_ || aims_by_pad_ || !(context_->has_pointer() || handheld_.has_pointer());
}

void Sandbox::follow_mode() {
  if (std::exchange(was_editing_, studio_.is_editing) == studio_.is_editing) {
    return;
  }
  show_help(false);
  if (studio_.is_editing) {
    had_panel_in_play_ = std::exchange(panel_open_, true);
    if (session_.mode() != CameraMode::cast && !studio_.is_on_action() &&
        studio_.selection.cast == std::nullopt) {
      studio_.select(studio_.selection.entity.value_or(EntityPick{}));
    }
    // With a longer take, or a moment held, the user has something else in mind.
    if (!studio_.is_on_scenario() && session_.survey().casts().size() <= 1 &&
        !session_.is_paused() && !session_.is_performance() && !session_.playhead().loop) {
      start_recasting(studio_);
    }
  } else {
    // With no timeline to show them, these would be a puzzle.
    panel_open_ = had_panel_in_play_;
    studio_.view.is_recasting = false;
    session_.set_loop(std::nullopt);
    session_.set_speed(1.0);
    // An action has no key to play it again.
    if (studio_.is_on_action() || studio_.cue()) {
      studio_.view.is_recasting = true;
      fit_loop_to_cast(studio_);
    }
  }
}

void Sandbox::follow_scenario() {
  if (std::exchange(scenarios_left_, session_.scenarios_left()) != session_.scenarios_left()) {
    announcer_.start_again();
    studio_.view.is_recasting = false;
    studio_.selection.cast.reset();
    if (window_ != nullptr) {
      window_->set_title(studio_.scenario_files.title() + " - Cantrip");
    }
  }
}

void Sandbox::follow_camera_mode() {
  const CameraMode mode = session_.mode();
  if (std::exchange(camera_mode_, mode) != mode) {
    tools_.release();
    if (mode != CameraMode::cast) {
      aim_.cancel();
      session_.walk(dvec2(0.0));
    } else if (owes_rehearsal_) {
      rehearse();
      session_.evaluate(frame_);
    }
  }
  if (mode != CameraMode::walk || studio_.is_editing || studio_.dialog || help_open_ ||
      handheld_.is_out()) {
    capture_mouse(false);
  }
}

void Sandbox::catch_up() {
  studio_.catch_up(left_down_ || tools_.is_acting());
  follow_scenario();
  follow_mode();
  if (std::exchange(edition_, session_.scene().edition()) != session_.scene().edition()) {
    Report report;
    keys_.list_abilities(session_.scene(), report);
    tell_of_keys(report);
    hud_.list_slots();
    aim_.forget();
    boosts_.forget();
  }
  follow_camera_mode();
  if (std::exchange(casts_made_, session_.casts_made()) != session_.casts_made()) {
    select_newest_cast(studio_);
  }
  const bool loops_a_cast = studio_.view.is_recasting && !studio_.is_on_action();
  const std::optional<uint> looped = loops_a_cast ? studio_.cast() : std::nullopt;
  if (!left_down_ && (loop_revision_ != session_.revision() || looped_cast_ != looped)) {
    loop_revision_ = session_.revision();
    looped_cast_ = looped;
    fit_loop_to_cast(studio_);
  }
  if (sky_ != studio_.workspace.work().sky) {
    sky_ = studio_.workspace.work().sky;
    viewport_.set_sky(sky_ ? &sky_->image : nullptr);
  }
}

void Sandbox::tend_files() {
  if (!tools_.is_acting() && studio_.tend_files()) {
    quiet_seconds_.reset();
    catch_up();
  }
}

void Sandbox::lay_out_over_scene(const PaneLayout& boxes) {
  Hud::Clicks clicks{.room_for_notices = boxes.viewport.inset(ui::px(ui::metric::padding))};
  if (!studio_.is_editing) {
    clicks = hud_.draw(keys_, {.viewport = boxes.viewport,
                               .time = session_.time(),
                               .armed = aim_.armed(),
                               .tool = tools_.in_hand(),
                               .paused = session_.is_paused(),
                               .panel_open = panel_open_,
                               .help_open = help_open_,
                               .mode = session_.mode(),
                               .handheld_out = handheld_.is_out(),
                               .has_mouse = has_mouse_,
                               .has_gamepad = gamepads_ > 0,
                               .counters = counters_});
  } else if (const std::optional<ToolChoice> tool = tools_.in_hand(); tool && !handheld_.is_out()) {
    const ui::Surface surface("hud", boxes.viewport, ui::Surface::Pointer::passes_through);
    clicks.offer =
        hud_.draw_bar(keys_.keys(),
                      {.viewport = boxes.viewport, .tool = tool, .mode = session_.mode()})
            .clicked;
  }
  const ui::Surface surface("notices", boxes.viewport, ui::Surface::Pointer::passes_through);
  if (studio_.is_editing) {
    const TopBar::Clicks on_bar = editor_.draw(boxes, frame_.settings.camera);
    clicks.help = on_bar.help;
    clicks.panel = on_bar.inspector;
    const bool has_tools = studio_.layer() != nullptr || studio_.variants.edited();
    clicks.room_for_notices.cut_top(has_tools ? ui::px(Handles::tools_height) : 0.0F);
    draw_view_legend(studio_.view.debug_view, boxes.viewport);
  }
  draw_comparison(studio_, boxes.viewport);
  draw_file_faults(studio_, clicks.room_for_notices);
  draw_variant_faults(studio_, clicks.room_for_notices);
  draw_leftover_offer(studio_, clicks.room_for_notices);
  hud_.toast.draw(clicks.room_for_notices);
  if (studio_.is_editing && help_open_) {
    clicks.in_help =
        hud_.draw_editor_help(keys_, ui::whole_window().inset(ui::px(ui::metric::margin)));
  }

  panel_open_ = panel_open_ != clicks.panel;
  studio_.is_editing |= clicks.editor;
  if (clicks.handheld) {
    toggle_handheld();
  }
  if (clicks.ability) {
    use(*clicks.ability, Key::none);
  }
  if (clicks.offer) {
    tools_.choose(hud_.offers()[*clicks.offer]);
  }
  if (clicks.help || clicks.in_help.close) {
    show_help(!help_open_);
  } else if (clicks.in_help.reset) {
    keys_.reset();
  } else if (const KeyBinding* row = clicks.in_help.binding) {
    keys_.listen_for(row != keys_.listener() ? row : nullptr);
  }
}

void Sandbox::lay_out(double seconds) {
  const PaneLayout boxes = panes();
  context_->begin({.size = size_, .viewport = boxes.viewport, .scale = scale_, .seconds = seconds});
  if ((aim_.armed() || tools_.in_hand()) && points_at_scene()) {
    ui::frame_state().cursor = Cursor::crosshair;
  }
  if (panel_open_ && panel_.draw(boxes.panel, counters_)) {
    panel_open_ = false;
  }
  lay_out_over_scene(boxes);
  if (studio_.dialog) {
    studio_.dialog->draw(studio_);
  } else {
    ui::Modal::close();
  }
  context_->end();
  catch_up();
}

bool Sandbox::is_moving() const {
  return !session_.is_paused() || aim_.is_shown() || handheld_.is_animating();
}

gpu::Image Sandbox::draw_scene(gpu::FrameGraph& graph) {
  using Compare = ViewChoices::Compare;
  const ViewChoices& view = studio_.view;
  const uvec2 viewport_size = panes().viewport.size();
  session_.evaluate(frame_);
  frame_.settings.debug_view = studio_.is_editing ? view.debug_view : DebugView::none;
  widen_lens(frame_.settings.camera, viewport_size, size_);
  aim_.follow(ground_under_pointer());
  aim_.draw(frame_);
  tools_.draw(points_at_scene() ? std::optional(tool_ray()) : std::nullopt, frame_);
  session_.handheld().draw_labels(frame_, viewport_size);
  if (view.compare != Compare::off) {
    studio_.comparison.evaluate(frame_, earlier_frame_);
  }
  const Viewport::Moment moment{
      .time = session_.time(),
      .revision = session_.revision(),
      .size = viewport_size,
      .debug_view = frame_.settings.debug_view,
      .earlier_revision = view.compare != Compare::off ? studio_.comparison.revision() : 0,
      .split = view.compare == Compare::split ? view.split : 0.0F,
      .handheld_revision = handheld_.revision(),
      .tool_revision = tools_.revision()};
  return viewport_.draw(graph, view.compare == Compare::earlier ? earlier_frame_ : frame_,
                        {.moment = moment,
                         .is_moving = is_moving(),
                         .is_held = left_down_ || look_drag_,
                         .is_sharp = handheld_.is_out(),
                         .left_frame = view.compare == Compare::split ? &earlier_frame_ : nullptr});
}

void Sandbox::steer(double seconds) {
  roam_.advance(walk_.way(), seconds);
  if (session_.mode() == CameraMode::cast) {
    // In heights of the viewport, as a drag would go.
    constexpr vec2 orbit_a_second{0.7F, -0.5F};
    constexpr float notches_a_second = 8.0F;
    orbit_.drag(roam_.sticks().right * orbit_a_second * static_cast<float>(seconds));
    orbit_.zoom(roam_.sticks().lift * notches_a_second * static_cast<float>(seconds));
  }
}

// A solver is quick only while it goes forward. So the stroke is laid and the sound is made, both
// of which go through the time since the last frame, before anything asks about the end of it.
void Sandbox::play_on(double seconds) {
  const bool is_paced = integrates(session_.scene());
  if (!is_paced) {
    pacer_ = {};
  }
  // The last frame before play resumes may have been a slow one at full size.
  const bool stood = std::exchange(was_paused_, session_.is_paused()) || session_.is_paused();
  costs_ = {.elapsed = is_paced ? elapsed_seconds_ : seconds,
            .played = stood ? 0.0 : pacer_.allowed(seconds)};
  session_.advance(costs_.played);
  tools_.follow(tool_ray());
  if (speaker_ != nullptr) {
    session_.sound_through(*speaker_, pacer_.pace());
    tell(speaker_->take_notice());
  }
}

gpu::Image Sandbox::draw(gpu::FrameGraph& graph, double elapsed_seconds) {
  const double step = std::min(elapsed_seconds, longest_step_seconds);
  elapsed_seconds_ = elapsed_seconds;
  steer(step);
  play_on(step);
  aim_.advance(step);
  boosts_.advance(step);
  // An action's model has no walk to play.
  const bool stands =
      session_.scene().action() != nullptr || (studio_.is_editing && session_.is_paused());
  if (session_.mode() == CameraMode::cast && (!stands || session_.is_walking())) {
    walk_.steer(frame_.settings.camera);
  }
  orbit_.advance(step);
  handheld_.advance(step);
  hud_.toast.advance(step);
  if (studio_.dialog && studio_.dialog->is_busy()) {
    studio_.dialog->work(studio_);
  }
  drops_.advance();
  catch_up();
  announcer_.follow(session_.scene(), session_.time(), keys_.keys(),
                    {session_.mode(), studio_.is_editing});
  if (studio_.is_editing) {
    studio_.flash.work(panes().viewport.size(), size_);
  }

  // If a layout edits anything, it shows what was, so there is another.
  const auto state = [&] {
    return std::tuple(session_.revision(), session_.time(), panes().viewport.size());
  };
  const auto before = state();
  lay_out(elapsed_seconds);
  if (state() != before) {
    lay_out(0.0);
  }

  const gpu::Image picture = draw_scene(graph);
  const ui::Box viewport = panes().viewport;
  graph.pass("upscale");
  const gpu::Image canvas = graph.image(size_, gpu::Format::rgba8_unorm);
  graph.blit(picture, canvas, {ivec2(viewport.min), uvec2(viewport.size())});
  context_->draw(graph, picture, canvas);
  return canvas;
}

void Sandbox::finish_frame(double frame_seconds, double draw_seconds) {
  costs_.solving = integrates(session_.scene()) ? draw_seconds : 0.0;
  costs_.drawing = frame_seconds - costs_.solving;
  pacer_.add_frame(costs_);
  counters_.pace = session_.is_paused() ? 1.0 : pacer_.pace();
  // A smaller picture would not speed the solving.
  viewport_.finish_frame(costs_.drawing, elapsed_seconds_);
  panel_.cost().add_frame(device_->stats(), frame_seconds);
  if (viewport_.has_rendered()) {
    meter_.add(frame_seconds);
    counters_.frame_milliseconds = meter_.milliseconds();
    counters_.casts = session_.cast_counts().alive;
    counters_.particles = frame_.list.counts.particles;
    counters_.draws = device_->stats().draws;
    counters_.render_scale = viewport_.scale();
    Measures& measures = session_.measures();
    measures.fps = meter_.milliseconds() > 0.0 ? 1000.0 / meter_.milliseconds() : measures.fps;
    measures.draws = device_->stats().draws;
    measures.triangles = static_cast<double>(device_->stats().triangles);
  }
  if (viewport_.has_rendered() || hud_.toast.is_shown()) {
    quiet_seconds_.reset();
  } else {
    quiet_seconds_ = quiet_seconds_ ? *quiet_seconds_ + elapsed_seconds_ : 0.0;
  }
}

Sandbox::Activity Sandbox::activity() const {
  const bool is_busy = (studio_.dialog && studio_.dialog->is_busy()) ||
                       (studio_.is_editing && studio_.flash.is_running());
  if (is_busy || is_moving() || orbit_.is_moving() || roam_.is_busy() || boosts_.is_waiting() ||
      viewport_.has_rendered()) {
    return Activity::playing;
  }
  const bool is_quiet =
      quiet_seconds_ >= linger_seconds && viewport_.is_settled() && !drops_.is_busy();
  return is_quiet ? Activity::idle : Activity::lingering;
}

}  // namespace cantrip
