#include "editor/handles/cue_marks.hpp"

#include "editor/handles/handles.hpp"
#include "editor/ui/paint.hpp"

namespace cantrip {
namespace {

using namespace ui;

// In points.
constexpr float anchor_ring_radius = 6.0F;
constexpr float anchor_arm_length = 26.0F;

/// `way` leads from the place to the tag's nearest corner, in points.
void draw_place_tag(const Projection& view, vec2 pixel, vec2 way, std::string_view words) {
  const vec2 size{std::min(text_width(Font::small, words), px(200.0F)) + px(16.0F), px(20.0F)};
  const vec2 margin = px(4.0F, 4.0F);
  const vec2 nearest = glm::step(way, vec2(0.0F));
  const vec2 corner =
      glm::min(pixel + px(way.x, way.y) - nearest * size, view.viewport.max - size - margin);
  const Box tag = Box::at(glm::max(corner, view.viewport.min + margin), size);
  const vec2 foot = tag.inset(px(3.0F)).point(nearest);
  if (glm::distance(foot, pixel) > px(2.0F * anchor_ring_radius)) {
    stroke(std::array{pixel + glm::normalize(foot - pixel) * px(anchor_ring_radius), foot},
           faded(ink::text, 0.6F), 1.0F);
  }
  fill(tag, ink::popup, metric::control_radius);
  outline(tag, ink::hairline, metric::control_radius);
  text(tag.inset(px(8.0F), 0.0F), Font::small, ink::text, words);
}

void draw_place_ring(vec2 pixel) {
  ring(pixel, anchor_ring_radius, faded(ink::black, 0.55F), 4.0F);
  ring(pixel, anchor_ring_radius, ink::text, 1.5F);
}

void draw_anchor_axes(const Projection& view, const Placement& place, vec2 pixel) {
  constexpr std::array inks{ink::axis_x, ink::axis_y, ink::axis_z};
  const float metres = px(anchor_arm_length) / view.pixels_a_metre(view.depth_of(place.position));
  for (int axis = 0; axis < 3; ++axis) {
    vec3 arm(0.0F);
    arm[axis] = metres;
    const vec2 tip = view.pixel_of(place.to_world(arm)).value_or(pixel);
    if (glm::distance(tip, pixel) > px(anchor_ring_radius + 2.0F)) {
      const vec2 root = pixel + glm::normalize(tip - pixel) * px(anchor_ring_radius);
      draw_outlined(std::array{root, tip}, inks.at(axis), 1.5F);
    }
  }
}

std::optional<vec2> pixel_in_view(const Projection& view, dvec3 point) {
  const std::optional<vec2> pixel = view.pixel_of(point);
  return pixel && view.viewport.contains(*pixel) ? pixel : std::nullopt;
}

}  // namespace

void draw_cue_marks(Studio& studio, const Projection& view) {
  const std::optional<int> index = studio.cue();
  const Survey survey = studio.session.survey();
  const std::optional<Placement> actor = index ? survey.place_of_anchor("") : std::nullopt;
  if (!actor) {
    return;
  }
  const Action& action = *studio.scene().action();
  const ActionCue& cue = action.cues[*index];
  const CuePlacement placement = cue.settings.placement;
  const Clipped clipped(view.viewport);

  const bool has_target = placement == CuePlacement::target || placement == CuePlacement::beam ||
                          placement == CuePlacement::projectile ||
                          is_cast_at_target(*cue.effect, placement);
  const dvec3 foot =
      studio.scene().ground().under(actor->to_world(action.settings.target)).position;
  const auto target = pixel_in_view(view, foot + dvec3(0.0, action.settings.target.y, 0.0));
  Placement anchor = survey.place_of_anchor(cue.anchor).value_or(*actor);
  anchor.rotation = cue.settings.axes == CueAxes::actor ? actor->rotation : anchor.rotation;
  const std::optional<vec2> pixel = pixel_in_view(view, anchor.position);

  // The tags stand clear of the way between the two, which is where the effects are.
  const float onward = target && pixel && target->x < pixel->x ? -1.0F : 1.0F;
  if (has_target && target) {
    draw_place_ring(*target);
    disc(*target, 1.8F, ink::text);
    draw_place_tag(view, *target, {40.0F * onward, 22.0F}, "Target");
  }

  if (placement == CuePlacement::target || !pixel) {
    return;
  }
  if (const auto place = view.pixel_of(anchor.to_world(cue.settings.offset));
      place && glm::distance(*place, *pixel) > px(anchor_ring_radius)) {
    draw_tether(*pixel, *place);
    diamond(*place, 5.5F, faded(ink::black, 0.55F));
    diamond(*place, 4.0F, ink::accent);
  }
  draw_anchor_axes(view, anchor, *pixel);
  draw_place_ring(*pixel);
  draw_place_tag(view, *pixel, {-44.0F * onward, -30.0F},
                 cue.anchor.empty() ? "The actor" : std::string_view(cue.anchor));
}

}  // namespace cantrip
