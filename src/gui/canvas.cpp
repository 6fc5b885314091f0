#include "gui/canvas.hpp"

namespace cantrip::gui {
namespace {

constexpr std::string_view ellipsis = "…";

/// A text that was measured for its box still fits after rounding.
constexpr float fitting_slack = 0.01F;

vec4 encoded(Color color) {
  const vec3 light = glm::clamp(color.rgb(), 0.0F, 1.0F);
  return {srgb_from_linear(light.r), srgb_from_linear(light.g), srgb_from_linear(light.b),
          color.rgba.a};
}

vec4 as_ink(Color color, float opacity) {
  const vec4 straight = encoded(color);
  return vec4(vec3(straight), 1.0F) * straight.a * opacity;
}

}  // namespace

Color mixed(Color from, Color to, float share) {
  const vec4 mix = glm::mix(encoded(from), encoded(to), share);
  return {{linear_from_srgb(mix.r), linear_from_srgb(mix.g), linear_from_srgb(mix.b), mix.a}};
}

Canvas::Canvas(DrawList& list, const Screen& screen) : list_(list), screen_(screen) {
  screen_.first_shape = static_cast<uint>(list.all<ScreenShape>().size());
  // The screen's own edge is smoothed once, and not again for each shape that reaches it.
  state.clip = area().grown(screen.size);
}

void Canvas::finish() {
  screen_.shape_count = static_cast<uint>(list_.all<ScreenShape>().size()) - screen_.first_shape;
  list_.add(screen_);
}

void Canvas::clip(const Box& box, float radius) {
  state.clip = state.clip.within(box.moved(state.offset));
  state.clip_radius = radius;
}

bool Canvas::is_clipped_away(const Box& box) const {
  return state.opacity <= 0.0F || box.moved(state.offset).within(state.clip).within(area()).empty();
}

ScreenShape Canvas::painted(const Brush& brush) const {
  const vec4 first = as_ink(brush.first, state.opacity);
  return {.axis = {1.0F, 0.0F},
          .first_color = first,
          .last_color = brush.last == brush.first ? first : as_ink(brush.last, state.opacity),
          .gradient_start = brush.start + state.offset,
          .gradient_reach = brush.end - brush.start,
          .clip_centre = state.clip.centre(),
          .clip_half_size = state.clip.size() * 0.5F,
          .clip_radius = state.clip_radius,
          .is_radial = brush.is_radial ? 1.0F : 0.0F};
}

void Canvas::add_box(ScreenShape shape, const Box& box, float radius) {
  shape.centre = box.centre() + state.offset;
  shape.half_size = box.size() * 0.5F;
  shape.radius = std::min({radius, shape.half_size.x, shape.half_size.y});
  if (!box.empty() && !is_clipped_away(Box::around(box.centre(), reach_of(shape)))) {
    list_.add(shape);
  }
}

void Canvas::fill(const Box& box, const Brush& brush, float radius) {
  add_box(painted(brush), box, radius);
}

void Canvas::stroke(const Box& box, const Brush& brush, float radius, float width) {
  ScreenShape shape = painted(brush);
  shape.border = width;
  if (width > 0.0F) {
    add_box(shape, box, radius);
  }
}

void Canvas::glow(const Box& box, const Brush& brush, float radius, float blur) {
  ScreenShape shape = painted(brush);
  shape.blur = blur;
  add_box(shape, box, radius);
}

void Canvas::disc(vec2 centre, float radius, const Brush& brush) {
  fill(Box::around(centre, vec2(radius)), brush, radius);
}

void Canvas::ring(vec2 centre, float radius, float width, const Brush& brush) {
  const float outer = radius + 0.5F * width;
  stroke(Box::around(centre, vec2(outer)), brush, outer, width);
}

void Canvas::line(vec2 from, vec2 to, float width, const Brush& brush) {
  ScreenShape shape = painted(brush);
  const float length = glm::distance(from, to);
  shape.axis = length > 0.0F ? (to - from) / length : shape.axis;
  add_box(shape, Box::around((from + to) * 0.5F, vec2(length + width, width) * 0.5F), width);
}

void Canvas::add_outline(ScreenShape shape, const Outline& outline, vec2 origin, float scale) {
  const Box box{origin + outline.bounds.min * scale, origin + outline.bounds.max * scale};
  if (is_clipped_away(box)) {
    return;
  }
  SharedSteps& shared = shared_[outline.identity.value() % shared_.size()];
  if (shared.outline != outline.identity.value()) {
    shared = {outline.identity.value(), static_cast<uint>(list_.all<OutlineStep>().size())};
    std::ranges::copy(outline.steps, list_.append<OutlineStep>(outline.steps.size()).begin());
  }
  shape.density = outline.density;
  shape.first_step = static_cast<float>(shared.first);
  shape.step_count = static_cast<float>(outline.steps.size());
  shape.scale = scale;
  add_box(shape, box, 0.0F);
}

void Canvas::outline(const Outline& outline, vec2 origin, float scale, const Brush& brush) {
  add_outline(painted(brush), outline, origin, scale);
}

void Canvas::add_line(std::string_view text, bool is_cut, const Box& box, const TextStyle& style,
                      const Brush& brush) {
  const float ending = is_cut ? text_width(ellipsis, style) : 0.0F;
  if (is_cut) {
    text = fitting_start(text, style, box.size().x - ending);
    text = text.substr(0, text.find_last_not_of(' ') + 1);
  }
  const float width = text_width(text, style);
  const float lead = style.align == Align::left ? 0.0F : style.align == Align::right ? 1.0F : 0.5F;
  const vec2 start(box.min.x + (box.size().x - width - ending) * lead,
                   box.centre().y + 0.5F * cap_height * style.size);
  const ScreenShape shape = painted(brush);
  const auto set = [&](std::string_view letters, float from) {
    for (Typesetter setter(letters, style); setter.next();) {
      add_outline(shape, setter.outline(), start + vec2(from + setter.left(), 0.0F), style.size);
    }
  };
  set(text, 0.0F);
  if (is_cut && ending <= box.size().x) {
    set(ellipsis, width);
  }
}

void Canvas::text(std::string_view text, const Box& box, const TextStyle& style,
                  const Brush& brush) {
  const bool fits = fitting_start(text, style, box.size().x + fitting_slack).size() == text.size();
  add_line(text, !fits, box, style, brush);
}

void Canvas::paragraph(std::string_view text, const Box& box, const TextStyle& style,
                       const Brush& brush) {
  const float pitch = style.size * line_pitch;
  Box row = Box::at(box.min, {box.size().x, pitch});
  for (bool is_last = false; !is_last && !text.empty(); row = row.moved({0.0F, pitch})) {
    const std::string_view line = take_line(text, style, box.size().x);
    is_last = row.max.y + pitch > box.max.y + fitting_slack;
    add_line(line, is_last && !text.empty(), row, style, brush);
  }
}

}  // namespace cantrip::gui
