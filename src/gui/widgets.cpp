#include "gui/widgets.hpp"

namespace cantrip::gui {
namespace {

Color track_color(const Theme& theme) {
  return mixed(theme.card, theme.text, 0.17F);
}

void draw_knob(Canvas& canvas, vec2 centre, float radius) {
  canvas.glow(Box::around(centre + vec2(0.0F, 1.2F), vec2(radius)), srgb(0x000000, 0.4F), radius,
              2.5F);
  const vec2 up(0.0F, radius);
  canvas.disc(centre, radius, {srgb(0xffffff), srgb(0xe6e9f0), centre - up, centre + up});
}

/// Where the middle of a slider's knob can be.
Box travel_of(const Box& slider) {
  return slider.grown(-0.5F * slider.size().y);
}

}  // namespace

Color touch_wash(Touch touch, const Theme& theme) {
  return faded(theme.text, touch == Touch::press ? 0.15F : touch == Touch::hover ? 0.07F : 0.0F);
}

void draw_button(Canvas& canvas, const Box& box, std::string_view title, Touch touch,
                 const Theme& theme) {
  const float height = box.size().y;
  const bool is_pressed = touch == Touch::press;
  canvas.fill(box, is_pressed ? theme.accent : mixed(theme.card, theme.text, 0.05F),
              height * 0.25F);
  canvas.stroke(box, touch == Touch::none ? faded(theme.text, 0.12F) : theme.accent, height * 0.25F,
                1.5F);
  canvas.text(title, box.grown(vec2(-0.15F * height, 0.0F)),
              {0.42F * height, FontWeight::semibold, Align::centre},
              is_pressed ? theme.background : theme.text);
}

void draw_switch(Canvas& canvas, const Box& box, float on, const Theme& theme) {
  const Box travel = travel_of(box);
  const float radius = 0.5F * box.size().y;
  canvas.fill(box, mixed(track_color(theme), theme.accent, on), radius);
  draw_knob(canvas, glm::mix(travel.min, travel.max, on), 0.82F * radius);
}

void draw_slider(Canvas& canvas, const Box& box, float share, Touch touch, const Theme& theme,
                 float rest) {
  const Box travel = travel_of(box);
  const float radius = 0.5F * box.size().y;
  const vec2 knob = glm::mix(travel.min, travel.max, saturate(share));
  const Box track = box.grown(vec2(0.0F, -0.76F * radius));
  canvas.fill(track, track_color(theme), radius);
  const float from = rest > 0.0F ? glm::mix(travel.min.x, travel.max.x, rest) : track.min.x;
  canvas.fill({{std::min(from, knob.x), track.min.y}, {std::max(from, knob.x), track.max.y}},
              theme.accent, radius);
  if (touch != Touch::none) {
    canvas.disc(knob, radius * (touch == Touch::press ? 1.55F : 1.35F), faded(theme.accent, 0.25F));
  }
  draw_knob(canvas, knob, 0.9F * radius);
}

float slider_share(const Box& box, vec2 point) {
  const Box travel = travel_of(box);
  return progress(point.x, travel.min.x, travel.size().x);
}

void draw_cursor(Canvas& canvas, vec2 point, Touch touch, const Theme& theme) {
  const float radius = touch == Touch::press ? 5.5F : touch == Touch::hover ? 8.0F : 6.5F;
  canvas.ring(point, radius, 4.0F, srgb(0x000000, 0.4F));
  canvas.ring(point, radius, 1.8F, touch == Touch::none ? theme.text : theme.accent);
  canvas.disc(point, 1.6F, theme.text);
}

}  // namespace cantrip::gui
