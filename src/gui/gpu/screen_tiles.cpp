#include "gui/gpu/screen_tiles.hpp"

#include <array>
#include <utility>

namespace cantrip::gui {
namespace {

constexpr uvec2 screen_tile_size{screen_tile_width, screen_tile_height};

/// What is nearer than this is not drawn, in metres.
constexpr float nearest_screen = 1e-3F;

/// From a pixel and a 1 to the ray that advances one metre, in the screen's space.
mat3 ray_from_pixel(const Screen& screen, const View& view, vec2 size) {
  const float aspect = size.x / size.y;
  const mat3 rays = screen.mount >= Mount::overlay
                        ? screen.lens.ray_from_picture(aspect)
                        : mat3(view.right, view.up, -view.forward) *
                              Lens{view.tan_half_height}.ray_from_picture(aspect);
  return {rays[0] / size.x, rays[1] / size.y, rays[2]};
}

}  // namespace

ProjectedScreen::ProjectedScreen(const Screen& screen, const View& view, uvec2 picture_size)
    : screen_(&screen) {
  const bool is_in_scene = screen.mount < Mount::overlay;
  const vec3 corner = screen.corner - (is_in_scene ? view.eye : vec3(0.0F));
  if (glm::dot(glm::cross(screen.down, screen.right), corner) >= 0.0F) {
    return;
  }
  const glm::dmat3 projection =
      glm::inverse(glm::dmat3(ray_from_pixel(screen, view, picture_size))) *
      glm::dmat3(mat3(screen.right, screen.down, corner));
  pixel_from_screen_ = projection;
  pixels_ = {.max = picture_size};
  pixels_ = pixels_of({.max = screen.size});

  const mat3 back = glm::inverse(projection);
  const bool is_under_glass = screen.mount == Mount::solid || screen.mount == Mount::held;
  constants_ = {.across = back[0],
                .radius = screen.radius,
                .down = back[1],
                .sheen = screen.sheen,
                .origin = back[2],
                .tiles_per_row = divide_up(static_cast<uint>(std::max(pixels_.size().x, 0.0F)),
                                           screen_tile_width),
                .first_pixel = pixels_.min,
                .pixel_count = pixels_.size(),
                .size = screen.size,
                .is_in_scene = is_in_scene ? 1U : 0U,
                .is_under_glass = is_under_glass ? 1U : 0U};
}

float ProjectedScreen::depth() const {
  return (pixel_from_screen_ * vec3(screen_->size * 0.5F, 1.0F)).z;
}

Box ProjectedScreen::pixels_of(const Box& part) const {
  const std::array<vec3, 4> corners{pixel_from_screen_ * vec3(part.min, 1.0F),
                                    pixel_from_screen_ * vec3(part.max.x, part.min.y, 1.0F),
                                    pixel_from_screen_ * vec3(part.max, 1.0F),
                                    pixel_from_screen_ * vec3(part.min.x, part.max.y, 1.0F)};
  Box hull{vec2(infinity), vec2(-infinity)};
  const auto include = [&](vec3 point) {
    hull = {glm::min(hull.min, vec2(point) / point.z), glm::max(hull.max, vec2(point) / point.z)};
  };
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const vec3 from = corners[index];
    const vec3 to = corners[(index + 1) % corners.size()];
    if (from.z >= nearest_screen) {
      include(from);
    }
    if ((from.z >= nearest_screen) != (to.z >= nearest_screen)) {
      include(glm::mix(from, to, (nearest_screen - from.z) / (to.z - from.z)));
    }
  }
  return Box{glm::floor(hull.min - 0.5F), glm::ceil(hull.max + 0.5F)}.within(pixels_);
}

std::span<const uint> ScreenTiles::list(const ProjectedScreen& projected,
                                        std::span<const ScreenShape> shapes) {
  const Screen& screen = projected.screen();
  const ScreenConstants& constants = projected.constants();
  const uint row = constants.tiles_per_row;
  const uint tile_count = row * divide_up(constants.pixel_count.y, screen_tile_height);

  spans_.clear();
  for (uint index = screen.first_shape; index < screen.first_shape + screen.shape_count; ++index) {
    const ScreenShape& shape = shapes[index];
    const Box part = Box::around(shape.centre, reach_of(shape))
                         .within(Box::around(shape.clip_centre, shape.clip_half_size));
    const Box pixels = projected.pixels_of(part).moved(-vec2(constants.first_pixel));
    if (!pixels.empty()) {
      spans_.push_back({index, uvec2(pixels.min) / screen_tile_size,
                        (uvec2(pixels.max) - 1U) / screen_tile_size});
    }
  }
  const auto visit_tiles = [row](const Span& span, const auto& visit) {
    for (uint y = span.first.y; y <= span.last.y; ++y) {
      for (uint x = span.first.x; x <= span.last.x; ++x) {
        visit(y * row + x);
      }
    }
  };

  // A counting sort. Entry T + 1 is first a count, then a start, and once it is filled an end.
  entries_.assign(tile_count + 1, 0);
  for (const Span& span : spans_) {
    visit_tiles(span, [this](uint tile) { ++entries_[tile + 1]; });
  }
  uint next = tile_count + 1;
  for (uint& entry : entries_) {
    const uint count = std::exchange(entry, next);
    next += count;
  }
  entries_.resize(next);
  for (const Span& span : spans_) {
    visit_tiles(span, [&](uint tile) { entries_[entries_[tile + 1]++] = span.shape; });
  }
  return entries_;
}

}  // namespace cantrip::gui
