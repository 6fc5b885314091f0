#include "editor/ui/icons.hpp"

#include "editor/ui/paint.hpp"

namespace cantrip::ui {
namespace {

/// Draws in points from an icon's centre.
struct IconPen {
  static constexpr float weight = 1.4F;

  vec2 centre;
  Ink color;
  float across = 1.0F;  ///< With -1, it draws the mirror image.

  vec2 at(vec2 point) const { return centre + point * vec2(across, 1.0F) * frame_state().scale; }

  void line(std::initializer_list<vec2> points) const {
    stroke(points, color, weight, {centre, at({1.0F, 1.0F})});
  }

  /// Its corners go clockwise.
  void solid(vec2 first, vec2 second, vec2 third) const {
    polygon(across > 0.0F ? std::array{at(first), at(second), at(third)}
                          : std::array{at(third), at(second), at(first)},
            color);
  }

  void dot(vec2 point, float radius) const { disc(at(point), radius, color); }
  void circle(vec2 point, float radius) const { ring(at(point), radius, color, weight); }
  void bar(vec2 point, vec2 size) const {
    fill(Box::around(at(point), px(size.x, size.y)), color, 1.0F);
  }

  void frame(vec2 point, vec2 size, float radius) const {
    outline(Box::around(at(point), px(size.x, size.y)), color, radius, weight);
  }

  IconPen mirrored() const { return {centre, color, -across}; }
};

void draw_step(const IconPen& pen) {
  pen.solid({-4, -4.5F}, {2.5F, 0}, {-4, 4.5F});
  pen.bar({4, 0}, {2, 10});
}

void draw_undo(const IconPen& pen) {
  pen.line({{-2.5F, -5}, {-5.5F, -2}, {-2.5F, 1}});
  pen.line({{-5, -2},
            {2, -2},
            {3.8F, -1.5F},
            {5.1F, -0.2F},
            {5.5F, 1.5F},
            {5.1F, 3.2F},
            {3.8F, 4.5F},
            {2, 5},
            {-1, 5}});
}

void draw_eye(const IconPen& pen, bool is_open) {
  pen.line({{-6, 0}, {-4, 2.4F}, {-1.5F, 3.7F}, {1.5F, 3.7F}, {4, 2.4F}, {6, 0}});
  if (is_open) {
    pen.line({{-6, 0}, {-4, -2.4F}, {-1.5F, -3.7F}, {1.5F, -3.7F}, {4, -2.4F}, {6, 0}});
    pen.dot({0, 0}, 1.8F);
  }
}

/// Returns false if the shape is not one of these.
bool draw_transport_icon(const IconPen& pen, Icon shape) {
  if (shape == Icon::play) {
    pen.solid({-3.5F, -5.5F}, {5.5F, 0}, {-3.5F, 5.5F});
  } else if (shape == Icon::pause) {
    pen.bar({-3, 0}, {3, 10});
    pen.bar({3, 0}, {3, 10});
  } else if (shape == Icon::step_forward || shape == Icon::step_back) {
    draw_step(shape == Icon::step_back ? pen.mirrored() : pen);
  } else if (shape == Icon::rewind) {
    pen.mirrored().solid({-6, -4.5F}, {0, 0}, {-6, 4.5F});
    pen.mirrored().solid({-1, -4.5F}, {5, 0}, {-1, 4.5F});
    pen.bar({-6, 0}, {2, 10});
  } else if (shape == Icon::loop) {
    pen.line({{-5.5F, 0.5F}, {-5.5F, -2}, {-4, -3.5F}, {4.5F, -3.5F}});
    pen.solid({3, -6.2F}, {6.5F, -3.5F}, {3, -0.8F});
    pen.line({{5.5F, -0.5F}, {5.5F, 2}, {4, 3.5F}, {-4.5F, 3.5F}});
    pen.mirrored().solid({3, 0.8F}, {6.5F, 3.5F}, {3, 6.2F});
  } else if (shape == Icon::record) {
    pen.dot({0, 0}, 4.2F);
  } else if (shape == Icon::flag) {
    pen.line({{-4, 6}, {-4, -5.5F}, {5, -2.5F}, {-4, 0.5F}});
  } else {
    return false;
  }
  return true;
}

bool draw_object_icon(const IconPen& pen, Icon shape) {
  if (shape == Icon::keyboard) {
    pen.frame({0, 0}, {16, 12}, 2.5F);
    for (const float x : {-4.0F, 0.0F, 4.0F}) {
      pen.dot({x, -1.75F}, 1.0F);
    }
    pen.line({{-3, 2}, {3, 2}});
  } else if (shape == Icon::dice) {
    pen.frame({0, 0}, {14, 14}, 3.5F);
    for (const float along : {-2.8F, 0.0F, 2.8F}) {
      pen.dot({along, along}, 1.15F);
    }
  } else if (shape == Icon::copy) {
    pen.frame({1.5F, 1.5F}, {9, 9}, 2.0F);
    pen.line({{-5.5F, 2}, {-5.5F, -4}, {-4, -5.5F}, {2, -5.5F}});
  } else if (shape == Icon::trash) {
    pen.line({{-5.5F, -3.5F}, {5.5F, -3.5F}});
    pen.line({{-1.5F, -6}, {1.5F, -6}});
    pen.line({{-4, -3.5F}, {-3.2F, 5.5F}, {3.2F, 5.5F}, {4, -3.5F}});
  } else if (shape == Icon::folder) {
    pen.line(
        {{-6, -4.5F}, {-2, -4.5F}, {-0.5F, -2.5F}, {6, -2.5F}, {6, 4.5F}, {-6, 4.5F}, {-6, -4.5F}});
  } else if (shape == Icon::file) {
    pen.line({{-4, -6}, {1, -6}, {4.5F, -2.5F}, {4.5F, 6}, {-4, 6}, {-4, -6}});
  } else if (shape == Icon::camera) {
    pen.line({{-6.5F, -3},
              {-3, -3},
              {-2, -5},
              {2, -5},
              {3, -3},
              {6.5F, -3},
              {6.5F, 5},
              {-6.5F, 5},
              {-6.5F, -3}});
    pen.circle({0, 0.8F}, 2.0F);
  } else if (shape == Icon::layers) {
    pen.line({{0, -5.5F}, {6, -2}, {0, 1.5F}, {-6, -2}, {0, -5.5F}});
    pen.line({{-6, 2}, {0, 5.5F}, {6, 2}});
  } else {
    return false;
  }
  return true;
}

bool draw_handle_icon(const IconPen& pen, Icon shape) {
  if (shape == Icon::move) {
    pen.line({{-4, 0}, {4, 0}});
    pen.line({{0, -4}, {0, 4}});
    pen.solid({4, -2.5F}, {7, 0}, {4, 2.5F});
    pen.mirrored().solid({4, -2.5F}, {7, 0}, {4, 2.5F});
    pen.solid({-2.5F, -4}, {0, -7}, {2.5F, -4});
    pen.solid({2.5F, 4}, {0, 7}, {-2.5F, 4});
  } else if (shape == Icon::turn) {
    arc(pen.centre, 5.2F, 0.3F, 1.12F, pen.color, IconPen::weight);
    pen.solid({6.2F, -6}, {6.2F, -0.8F}, {1, -0.8F});
  } else if (shape == Icon::size) {
    pen.frame({-2.5F, 2.5F}, {7, 7}, 1.5F);
    pen.line({{1, -1}, {5.5F, -5.5F}});
    pen.line({{1.5F, -5.5F}, {5.5F, -5.5F}, {5.5F, -1.5F}});
  } else {
    return false;
  }
  return true;
}

bool draw_layer_icon(const IconPen& pen, Icon shape) {
  if (shape == Icon::specks) {
    pen.dot({-2.5F, 2.5F}, 2.2F);
    pen.dot({3.2F, 1}, 1.6F);
    pen.dot({-0.5F, -3.2F}, 1.3F);
    pen.dot({4, -4}, 0.9F);
  } else if (shape == Icon::lamp) {
    pen.dot({0, 0}, 2.4F);
    for (int ray = 0; ray < 8; ++ray) {
      const float angle = tau * static_cast<float>(ray) / 8.0F;
      pen.dot(5.0F * vec2(std::cos(angle), std::sin(angle)), 0.8F);
    }
  } else if (shape == Icon::stain) {
    pen.line({{-5.5F, 1},
              {-3.5F, -1},
              {0, -1.6F},
              {3.5F, -1},
              {5.5F, 1},
              {3.5F, 3},
              {0, 3.6F},
              {-3.5F, 3},
              {-5.5F, 1}});
  } else if (shape == Icon::solid) {
    pen.solid({-5.5F, 4.5F}, {-1.5F, -5.5F}, {2, 4.5F});
    pen.solid({1, 4.5F}, {4, -1.5F}, {5.5F, 4.5F});
  } else {
    return false;
  }
  return true;
}

void draw_burst(const IconPen& pen) {
  for (int ray = 0; ray < 8; ++ray) {
    const float angle = tau * static_cast<float>(ray) / 8.0F;
    const vec2 out{std::cos(angle), std::sin(angle)};
    pen.line({2.8F * out, (ray % 2 == 0 ? 6.2F : 4.8F) * out});
  }
}

/// Of the layers that wear the effect material, and of those that go with them.
bool draw_family_icon(const IconPen& pen, Icon shape) {
  if (shape == Icon::sprite) {
    pen.frame({0, 0}, {12, 12}, 2.5F);
    pen.solid({-4, 4}, {-1, -1}, {3, 4});
    pen.dot({2.3F, -2.3F}, 1.2F);
  } else if (shape == Icon::burst) {
    draw_burst(pen);
  } else if (shape == Icon::shock) {
    pen.circle({0, 0}, 2.4F);
    arc(pen.centre, 5.6F, 0.08F, 0.42F, pen.color, IconPen::weight);
    arc(pen.centre, 5.6F, 0.58F, 0.92F, pen.color, IconPen::weight);
  } else if (shape == Icon::cube) {
    pen.line({{0, -6}, {5.2F, -3}, {5.2F, 3}, {0, 6}, {-5.2F, 3}, {-5.2F, -3}, {0, -6}});
    pen.line({{-5, -3}, {0, 0}, {5, -3}});
    pen.line({{0, 0}, {0, 6}});
  } else if (shape == Icon::comet) {
    pen.dot({3, -3}, 2.9F);
    pen.line({{-1, 1}, {-5.5F, 5.5F}});
    pen.line({{-2.2F, -2}, {-5, 0.8F}});
    pen.line({{2, 2.2F}, {-0.8F, 5}});
  } else if (shape == Icon::swoosh) {
    pen.line({{-6, 4.5F}, {-3.5F, 4.3F}, {-1.3F, 2.8F}, {0, 0}, {1.3F, -2.6F}, {4, -4}});
    pen.dot({4.4F, -4}, 1.9F);
  } else if (shape == Icon::splash) {
    pen.line({{-6, 5}, {6, 5}});
    pen.line({{0, 2}, {0, -5.5F}});
    pen.line({{-2.5F, 2.3F}, {-5.5F, -2}});
    pen.line({{2.5F, 2.3F}, {5.5F, -2}});
  } else if (shape == Icon::target) {
    pen.circle({0, 0}, 4.0F);
    for (const vec2 out : {vec2(1, 0), vec2(0, 1), vec2(-1, 0), vec2(0, -1)}) {
      pen.line({2.6F * out, 6.2F * out});
    }
  } else if (shape == Icon::beam) {
    pen.dot({-4.3F, 0}, 2.4F);
    pen.bar({1.5F, 0}, {10, 2});
    pen.line({{0, -3.5F}, {5, -3.5F}});
    pen.line({{0, 3.5F}, {5, 3.5F}});
  } else if (shape == Icon::nested) {
    pen.frame({0, 0}, {12, 12}, 3.0F);
    pen.bar({0, 0}, {4, 4});
  } else {
    return false;
  }
  return true;
}

bool draw_action_icon(const IconPen& pen, Icon shape) {
  if (shape == Icon::figure) {
    pen.dot({0, -4.8F}, 1.9F);
    pen.line({{-5, 0.5F}, {0, -1.5F}, {5, -3.5F}});
    pen.line({{0, -1.5F}, {0, 2}, {-3.2F, 6.2F}});
    pen.line({{0, 2}, {3.2F, 6.2F}});
  } else if (shape == Icon::clip) {
    pen.frame({0, 0}, {14, 11}, 2.5F);
    pen.solid({-1.5F, -2.5F}, {2.5F, 0}, {-1.5F, 2.5F});
  } else if (shape == Icon::pin) {
    pen.circle({0, -2.2F}, 3.2F);
    pen.line({{0, 1.2F}, {0, 6}});
  } else {
    return false;
  }
  return true;
}

void draw_brace(const IconPen& pen) {
  pen.line({{2.5F, -5.5F}, {4, -4.5F}, {4, -1.2F}, {5.8F, 0}, {4, 1.2F}, {4, 4.5F}, {2.5F, 5.5F}});
}

bool draw_scenario_icon(const IconPen& pen, Icon shape) {
  if (shape == Icon::phone) {
    pen.frame({0, 0}, {9, 15}, 2.5F);
    pen.dot({0, 4}, 0.9F);
  } else if (shape == Icon::globe) {
    pen.circle({0, 0}, 5.8F);
    pen.line({{-5.5F, 0}, {5.5F, 0}});
    for (const IconPen& side : {pen, pen.mirrored()}) {
      side.line({{0, -5.6F}, {1.9F, -3}, {2.5F, 0}, {1.9F, 3}, {0, 5.6F}});
    }
  } else if (shape == Icon::peak) {
    pen.line({{-6.5F, 4.5F}, {-2, -4.5F}, {1, 1.2F}, {3, -1.5F}, {6.5F, 4.5F}, {-6.5F, 4.5F}});
  } else if (shape == Icon::sound) {
    pen.line({{-6, -2}, {-3.5F, -2}, {0, -5}, {0, 5}, {-3.5F, 2}, {-6, 2}, {-6, -2}});
    arc(pen.centre, 4.8F, 0.13F, 0.37F, pen.color, IconPen::weight);
  } else if (shape == Icon::link) {
    pen.circle({-3.6F, 3.6F}, 2.2F);
    pen.circle({3.6F, -3.6F}, 2.2F);
    pen.line({{-2, 2}, {2, -2}});
  } else if (shape == Icon::braces) {
    draw_brace(pen);
    draw_brace(pen.mirrored());
  } else {
    return false;
  }
  return true;
}

}  // namespace

void icon(vec2 centre, Icon shape, Ink color) {
  const IconPen pen{centre, color};
  if (draw_transport_icon(pen, shape) || draw_object_icon(pen, shape) ||
      draw_handle_icon(pen, shape) || draw_layer_icon(pen, shape) || draw_family_icon(pen, shape) ||
      draw_action_icon(pen, shape) || draw_scenario_icon(pen, shape)) {
    return;
  }
  switch (shape) {
    case Icon::chevron_right:
      return pen.line({{-1.75F, -3.5F}, {1.75F, 0}, {-1.75F, 3.5F}});
    case Icon::chevron_left:
      return pen.line({{1.75F, -3.5F}, {-1.75F, 0}, {1.75F, 3.5F}});
    case Icon::chevron_down:
      return pen.line({{-3.5F, -1.75F}, {0, 1.75F}, {3.5F, -1.75F}});
    case Icon::check:
      return pen.line({{-4, 0}, {-1.5F, 3}, {4, -3}});
    case Icon::cross:
      pen.line({{-3.5F, -3.5F}, {3.5F, 3.5F}});
      return pen.line({{-3.5F, 3.5F}, {3.5F, -3.5F}});
    case Icon::plus:
      pen.line({{-4.5F, 0}, {4.5F, 0}});
      return pen.line({{0, -4.5F}, {0, 4.5F}});
    case Icon::up:
      pen.line({{0, 5}, {0, -5}});
      return pen.line({{-4, -1}, {0, -5}, {4, -1}});
    case Icon::more:
      pen.dot({0, -4}, 1.2F);
      pen.dot({0, 0}, 1.2F);
      return pen.dot({0, 4}, 1.2F);
    case Icon::reset:
      arc(centre, 4.3F, -0.17F, 0.68F, color, IconPen::weight);
      return pen.line({{-4.4F, -5}, {-4.4F, -1.6F}, {-1, -1.6F}});
    case Icon::search:
      pen.circle({-1, -1}, 4.2F);
      return pen.line({{2.3F, 2.3F}, {5.2F, 5.2F}});
    case Icon::sliders:
      pen.line({{-6, -3}, {6, -3}});
      pen.line({{-6, 3}, {6, 3}});
      pen.dot({2.5F, -3}, 2.3F);
      return pen.dot({-2.5F, 3}, 2.3F);
    case Icon::undo:
    case Icon::redo:
      return draw_undo(shape == Icon::redo ? pen.mirrored() : pen);
    case Icon::eye:
    case Icon::eye_shut:
      return draw_eye(pen, shape == Icon::eye);
    case Icon::solo:
      pen.circle({0, 0}, 4.6F);
      return pen.dot({0, 0}, 1.8F);
    default:
      return;
  }
}

}  // namespace cantrip::ui
