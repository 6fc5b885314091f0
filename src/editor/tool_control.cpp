#include "editor/tool_control.hpp"

#include <utility>

#include "core/level.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

/// A drag is laid as places that are this share of the tool's radius apart, where time allows.
constexpr double place_spacing = 0.35;
constexpr Ticks least_time_at_a_place = 10 * Playhead::step;

/// A move of less than this share of the radius is not worth an event.
constexpr double least_tool_move = 0.02;

dvec2 in_millimetres(dvec2 place) {
  return glm::round(place * 1000.0) / 1000.0;
}

bool is_tool_entry(const Recording::Entry& entry) {
  return entry.kind == "tool";
}

}  // namespace

// An undo or a seek leaves it behind.
bool ToolControl::is_queued() const {
  const auto is_its_last = [this](const Recording::Entry& entry) {
    return entry.time == queue_->until && is_tool_entry(entry);
  };
  return queue_ && queue_->from <= session_.time() && session_.time() <= queue_->until &&
         std::ranges::any_of(session_.recording().entries(), is_its_last);
}

std::optional<ToolChoice> ToolControl::in_hand() const {
  const Worlds& worlds = session_.scene().worlds();
  if (session_.mode() == CameraMode::cast) {
    return std::nullopt;
  }
  if (!is_queued() || queue_->until == session_.time()) {
    return tool_in_hand(worlds);
  }
  const ToolEvent& last = queue_->last;
  return last.tool ? find_tool(worlds, *last.tool, worlds.find(last.world)) : std::nullopt;
}

ToolEvent ToolControl::event_for(const ToolChoice& choice) const {
  const bool is_first = find_tool(session_.scene().worlds(), choice.tool().id, nullptr) == choice;
  return {.tool = choice.tool().id, .world = is_first ? "" : choice.world->plan->id};
}

std::optional<dvec3> ToolControl::ground_hit(const PointerRay& ray) const {
  // A ray that misses is given the ground far below its end.
  constexpr double least_alignment = 0.99999;
  const dvec3 point = session_.scene().ground_along(ray.origin, ray.direction);
  const double alignment =
      glm::dot(glm::normalize(point - ray.origin), glm::normalize(dvec3(ray.direction)));
  return alignment > least_alignment ? std::optional(point) : std::nullopt;
}

void ToolControl::write(Ticks time, const ToolEvent& event) {
  const Ticks from = is_queued() ? queue_->from : session_.time();
  try {
    session_.act(event.at ? "Use a tool" : "Change tools", tool_event(time, event));
    queue_ = {from, time, event};
  } catch (const Error& error) {
    // The scenario has been read again, and no longer has the tool.
    toast_.show(error.diagnostics().front().text());
    stroke_.reset();
  }
}

void ToolControl::hold(const std::optional<ToolChoice>& choice) {
  release();
  write(is_queued() ? queue_->until : session_.time(), choice ? event_for(*choice) : ToolEvent{});
}

void ToolControl::put_away() {
  if (in_hand()) {
    hold(std::nullopt);
  }
}

void ToolControl::choose(const WorldOffer& offer) {
  try {
    if (offer.kind == WorldOffer::Kind::tool) {
      const std::optional<ToolChoice> held = in_hand();
      const bool is_held = held && equal_ignoring_case(held->tool().id, offer.id);
      hold(is_held ? std::nullopt : find_tool(session_.scene().worlds(), offer.id, nullptr));
    } else if (offer.kind == WorldOffer::Kind::reset) {
      session_.act("Reset", simple_event(session_.time(), "reset", true));
    } else {
      const Setting next = next_setting(*offer.parameters.front(), session_.scene().scope());
      for (const Parameter* parameter : offer.parameters) {
        session_.turn(*parameter, next);
      }
    }
  } catch (const Error& error) {
    toast_.show(error.diagnostics().front().text());
  }
}

// There is one hand, so an older stroke cannot go on beside the new one.
void ToolControl::drop_tool_use_after(Ticks time) {
  const auto is_later = [time](const Recording::Entry& entry) {
    return entry.time > time && is_tool_entry(entry);
  };
  if (std::ranges::any_of(session_.recording().entries(), is_later)) {
    workspace_.edit_take("Use a tool", [&](Recording& take) { take.remove_if(is_later); });
  }
}

void ToolControl::press(const PointerRay& ray) {
  const std::optional<ToolChoice> held = in_hand();
  const std::optional<dvec3> point = held && !stroke_ ? ground_hit(ray) : std::nullopt;
  if (!point) {
    return;
  }
  const Worlds& worlds = session_.scene().worlds();
  const ToolChoice choice = find_tool(worlds, held->tool().id, worlds.focus_at(*point)).value();
  const Ticks start = is_queued() ? queue_->until + Playhead::step : session_.time();
  Stroke stroke{event_for(choice),        ray, choice.tool().radius, start, start,
                session_.scenarios_left()};
  stroke.last.at = in_millimetres(from_above(*point));
  drop_tool_use_after(start);
  stroke_ = stroke;
  write(start, stroke.last);
  if (session_.is_paused()) {
    toast_.show("The tool acts once the scene plays", Toast::Tone::remark);
  }
}

// The ground that a tool moves would meet the same ray somewhere else, so only a new ray moves it.
// Its way there is spread over the time since it was last laid, or a slow frame would leave gaps.
void ToolControl::lay_stroke(const PointerRay& ray, Ticks until) {
  const Ticks since = stroke_->laid_until;
  if (until - since < least_time_at_a_place) {
    return;
  }
  stroke_->laid_until = until;
  const dvec2 from = *stroke_->last.at;
  const auto point = std::exchange(stroke_->ray, ray) != ray ? ground_hit(ray) : std::nullopt;
  const double radii = point ? glm::distance(from, from_above(*point)) / stroke_->radius : 0.0;
  if (radii < least_tool_move) {
    return;
  }
  const Ticks places = std::min<Ticks>(std::llround(std::ceil(radii / place_spacing)),
                                       (until - since) / least_time_at_a_place);
  for (Ticks place = 1; stroke_ && place <= places; ++place) {
    const double share = static_cast<double>(place) / static_cast<double>(places);
    stroke_->last.at = in_millimetres(glm::mix(from, from_above(*point), share));
    const Ticks steps = (until - since) / Playhead::step * place / (places + 1);
    write(since + steps * Playhead::step, ToolEvent(stroke_->last));
  }
}

void ToolControl::follow(const PointerRay& ray) {
  if (!stroke_) {
    return;
  }
  const bool has_looped = session_.time() < stroke_->laid_until && !is_queued();
  if (has_looped || session_.mode() == CameraMode::cast ||
      stroke_->scenario != session_.scenarios_left()) {
    release();
  } else {
    lay_stroke(ray, session_.time());
  }
}

void ToolControl::release(const std::optional<PointerRay>& ray) {
  if (stroke_ && stroke_->scenario != session_.scenarios_left()) {
    stroke_.reset();
  }
  if (!stroke_) {
    return;
  }
  const Ticks end =
      std::max({session_.time(), stroke_->laid_until, stroke_->pressed + shortest_stroke});
  if (ray) {
    lay_stroke(*ray, end);
  }
  if (std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt)) {
    stroke->last.at.reset();
    write(end, stroke->last);
  }
}

void ToolControl::draw(const std::optional<PointerRay>& ray, Frame& frame) {
  const Scene& scene = session_.scene();
  const std::optional<ToolChoice> held = in_hand();
  // A click that waits for the scene to play must not keep the ring from the pointer.
  const bool shows_work = held && draw_acting_tool(scene, frame.list) && !session_.is_paused();
  const std::optional<dvec3> point = held && ray && !shows_work ? ground_hit(*ray) : std::nullopt;
  if (point) {
    draw_tool_ring(held->tool(), *point, false, scene.ground(), frame.list);
  }
  revision_ += std::exchange(ring_, point) != point ? 1 : 0;
}

}  // namespace cantrip
