#include "scene/handheld/handheld.hpp"

#include "scene/handheld/handheld_types.hpp"
#include "scene/keys.hpp"

namespace cantrip {

struct Handheld::Parts {
  Keys<bool> shown;
};

std::vector<EntityType> handheld_types() {
  return {};
}

Handheld::Handheld(SceneState& /*scene*/) : parts_(std::make_unique<Parts>()) {}
Handheld::~Handheld() = default;

bool Handheld::is_shown(Ticks time) const {
  const bool* shown = parts_->shown.at(time);
  return shown != nullptr && *shown;
}

Handheld::TakeEvents Handheld::show(Ticks time, bool is_shown) const {
  using Kind = HandheldEvent::Kind;
  return {write_handheld_event(time, {is_shown ? Kind::show : Kind::hide})};
}

void Handheld::play(Ticks time, const HandheldEvent& event) {
  parts_->shown.put(time, event.kind != HandheldEvent::Kind::hide);
}

void Handheld::restart() {
  parts_->shown = {};
}
void Handheld::set_clock(double /*seconds*/) {}
bool Handheld::is_animating() const {
  return false;
}
Handheld::TakeEvents Handheld::move_pointer(Ticks /*time*/, std::optional<PicturePoint> /*point*/) {
  return {};
}
Handheld::TakeEvents Handheld::press(Ticks /*time*/) {
  return {};
}
Handheld::TakeEvents Handheld::release(Ticks /*time*/) {
  return {};
}
void Handheld::turn_wheel(float /*notches*/) {}
Handheld::TakeEvents Handheld::navigate(Ticks /*time*/, HandheldKey /*key*/) {
  return {};
}
bool Handheld::has_pointer() const {
  return false;
}
void Handheld::offer(const HandheldOffer& /*offer*/) {}
std::vector<HandheldRequest> Handheld::take_requests() {
  return {};
}
void Handheld::draw_labels(Frame& /*frame*/, uvec2 /*size*/) {}
void Handheld::declare(SceneScope& /*scope*/) const {}
void Handheld::bind(Report& /*report*/) {}
void Handheld::use(Ticks /*time*/, bool /*is_down*/) {}
void Handheld::tell(Ticks /*after*/, Ticks /*until*/, std::vector<SceneEvent>& /*events*/) const {}
void Handheld::draw(Ticks /*time*/, Frame& /*frame*/) {}

}  // namespace cantrip
