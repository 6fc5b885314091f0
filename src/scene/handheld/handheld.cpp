#include "scene/handheld/handheld.hpp"

#include "scene/handheld/handheld_types.hpp"
#include "scene/handheld/labels.hpp"
#include "scene/handheld/page_plan.hpp"
#include "scene/handheld/phone_input.hpp"
#include "scene/handheld/signs.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

Handheld::TakeEvents as_take_events(Ticks time, const PhoneInput::Outcome& outcome) {
  return outcome ? Handheld::TakeEvents{write_handheld_event(time, *outcome)}
                 : Handheld::TakeEvents();
}

/// The names of the events that the scenario's action cells raise.
std::set<std::string> raised_events(const Scenario& scenario) {
  std::set<std::string> names;
  for (const Entity& entity : scenario.entities) {
    if (const auto* page = entity.as<PagePlan>()) {
      for (const SectionPlan& section : page->sections) {
        std::ranges::transform(section.cells, std::inserter(names, names.end()), &CellPlan::event);
      }
    }
  }
  names.erase("");
  return names;
}

}  // namespace

std::vector<EntityType> handheld_types() {
  return {handheld_type(), page_type(), sign_type()};
}

struct Handheld::Parts {
  explicit Parts(SceneState& scene) : context{scene}, input(context) {}

  /// The phone, with the scene brought to a time if the phone is out then.
  Phone& phone_at(Ticks time) {
    if (phone->is_shown(time) && context.now() != time) {
      context.scene.seek(time);
    }
    return *phone;
  }

  HandheldContext context;
  PhoneInput input;
  LandmarkLabels labels;

  // These are made again with each scope.
  std::optional<Menu> menu;
  std::optional<Phone> phone;
  std::optional<Signs> signs;
};

Handheld::Handheld(SceneState& scene) : parts_(std::make_unique<Parts>(scene)) {}
Handheld::~Handheld() = default;

bool Handheld::is_shown(Ticks time) const {
  return parts_->phone->is_shown(time);
}

void Handheld::set_clock(double seconds) {
  parts_->context.clock = seconds;
}

bool Handheld::is_animating() const {
  return parts_->context.clock && !(parts_->input.is_settled() && parts_->signs->is_settled());
}

Handheld::TakeEvents Handheld::show(Ticks time, bool is_shown) const {
  using Kind = HandheldEvent::Kind;
  if (is_shown == parts_->phone->is_shown(time)) {
    return {};
  }
  return as_take_events(time, HandheldEvent{is_shown ? Kind::show : Kind::hide});
}

Handheld::TakeEvents Handheld::move_pointer(Ticks time, std::optional<PicturePoint> point) {
  return as_take_events(time, parts_->input.move_pointer(parts_->phone_at(time), time, point));
}

Handheld::TakeEvents Handheld::press(Ticks time) {
  return as_take_events(time, parts_->input.press(parts_->phone_at(time), time));
}

Handheld::TakeEvents Handheld::release(Ticks time) {
  return as_take_events(time, parts_->input.release(parts_->phone_at(time), time));
}

void Handheld::turn_wheel(float notches) {
  parts_->input.turn_wheel(notches);
}

Handheld::TakeEvents Handheld::navigate(Ticks time, HandheldKey key) {
  return as_take_events(time, parts_->input.navigate(parts_->phone_at(time), time, key));
}

bool Handheld::has_pointer() const {
  return parts_->input.has_pointer();
}

void Handheld::offer(const HandheldOffer& offer) {
  if (parts_->context.offer != offer) {
    parts_->context.offer = offer;
    parts_->input.unsettle();
  }
}

std::vector<HandheldRequest> Handheld::take_requests() {
  return parts_->input.take_requests();
}

void Handheld::draw_labels(Frame& frame, uvec2 size) {
  const HandheldContext& context = parts_->context;
  if (context.shows_labels()) {
    parts_->labels.draw(context.scene.worlds, context.style.screen.theme(), size, frame);
  }
}

void Handheld::declare(SceneScope& scope) const {
  Parts& parts = *parts_;
  const HandheldContext& context = parts.context;
  scope.add(Stat{"handheld.shown", "Whether it is out",
                 [&] { return parts.phone->is_shown(context.now()); }});
  scope.add(Stat{"handheld.page", "The id of its open page", [&] {
                   const Browser& browser = parts.phone->browser();
                   return browser.page_of(browser.at(context.now())).id;
                 }});
  scope.add(Stat{"handheld.labels", "Whether landmarks are labelled, where there is a HUD",
                 [&] { return context.shows_labels(); }});
  scope.add(Stat{"handheld.sign", "The id of the sign that can be used, or else null", [&] {
                   const Entity* sign = parts.signs->pointed_at();
                   return sign != nullptr ? Datum(sign->id.empty() ? "sign" : sign->id) : Datum();
                 }});

  const std::string source(handheld_source);
  scope.add(SceneEventKind{source, "shown", "It is taken out", {"volume"}});
  scope.add(SceneEventKind{source, "hidden", "It is put away", {"volume"}});
  scope.add(SceneEventKind{
      source, "tap", "A row of it or of a sign is tapped", {"title", "page", "volume"}});
  for (const std::string& name : raised_events(*context.scene.library.scenario)) {
    scope.add(SceneEventKind{source, name, "An action cell raises it", {"title", "volume"}});
  }
}

void Handheld::bind(Report& report) {
  Parts& parts = *parts_;
  const std::size_t page_count = parts.menu ? parts.menu->size() : 0;
  parts.signs.reset();
  parts.phone.reset();
  parts.context.style = merged_style(*parts.context.scene.library.scenario);
  Menu& menu = parts.menu.emplace(parts.context, report);
  parts.phone.emplace(menu);
  parts.signs.emplace(menu, report);
  if (menu.size() != page_count) {
    parts.input.forget_pages();
  }
}

void Handheld::restart() {
  Parts& parts = *parts_;
  parts.context.log.clear();
  parts.context.labels = {};
  parts.phone.emplace(*parts.menu);
  parts.signs->restart();
}

void Handheld::play(Ticks time, const HandheldEvent& event) {
  SceneState& scene = parts_->context.scene;
  scene.seek(time);
  parts_->phone->play(time, event);
  parts_->input.unsettle();
  scene.forget_from(time);
}

void Handheld::use(Ticks time, bool is_down) {
  SceneState& scene = parts_->context.scene;
  scene.seek(time);
  parts_->signs->use(time, is_down);
}

void Handheld::tell(Ticks after, Ticks until, std::vector<SceneEvent>& events) const {
  parts_->context.log.tell(after, until, events);
}

void Handheld::draw(Ticks time, Frame& frame) {
  Parts& parts = *parts_;
  Phone& phone = *parts.phone;
  parts.signs->draw(time, frame);
  if (parts.context.clock) {
    parts.input.draw(phone, time, frame.list);
  } else if (const float risen = phone.risen_at(time); risen > 0.0F) {
    const PageVisit& visit = phone.browser().at(time);
    const BrowserMoment moment = Browser::replayed(visit, phone.browser().age_of(visit, time));
    phone.draw(time, risen, moment, gui::Touch::none, frame.list);
  }
}

}  // namespace cantrip
