#include "flash/canvas.hpp"

#include "capture/lettering.hpp"

namespace cantrip {
namespace {

Rgba8 opaque_pixel(uint color) {
  return {color >> 16U, (color >> 8U) & 0xffU, color & 0xffU, 0xffU};
}

template <typename Visitor>
void for_each_pixel_of(PlotBox box, const Visitor& visit) {
  const ivec2 from(glm::floor(box.corner));
  const ivec2 to(glm::ceil(box.end()));
  for (int y = from.y; y < to.y; ++y) {
    for (int x = from.x; x < to.x; ++x) {
      visit(ivec2(x, y));
    }
  }
}

}  // namespace

PlotCanvas::PlotCanvas(uvec2 size, uint paper) {
  picture_.size = size;
  picture_.pixels.assign(std::size_t{size.x} * size.y, opaque_pixel(paper));
}

void PlotCanvas::blend(ivec2 pixel, uint color, float opacity) {
  // A pixel off the top or the left wraps round, and fails the same test.
  const uvec2 place(pixel);
  if (place.x < picture_.size.x && place.y < picture_.size.y) {
    Rgba8& under = picture_.at(place.x, place.y);
    under = glm::mix(vec4(under), vec4(opaque_pixel(color)), opacity) + 0.5F;
  }
}

void PlotCanvas::fill(PlotBox box, uint color, float opacity) {
  for_each_pixel_of(box, [&](ivec2 pixel) {
    const vec2 covered =
        glm::min(vec2(pixel) + 1.0F, box.end()) - glm::max(vec2(pixel), box.corner);
    blend(pixel, color, opacity * covered.x * covered.y);
  });
}

void PlotCanvas::fill_rounded(PlotBox box, float radius, uint color, float opacity) {
  const vec2 half = box.size / 2.0F;
  for_each_pixel_of(box, [&](ivec2 pixel) {
    const vec2 beyond = glm::abs(vec2(pixel) + 0.5F - box.corner - half) - half + radius;
    const float outside = glm::length(glm::max(beyond, 0.0F)) - radius;
    blend(pixel, color, opacity * glm::clamp(0.5F - outside, 0.0F, 1.0F));
  });
}

void PlotCanvas::outline(PlotBox box, float width, uint color, float opacity) {
  const vec2 side(width, box.size.y - 2.0F * width);
  fill({box.corner, {box.size.x, width}}, color, opacity);
  fill({{box.corner.x, box.end().y - width}, {box.size.x, width}}, color, opacity);
  if (side.y > 0.0F) {
    fill({{box.corner.x, box.corner.y + width}, side}, color, opacity);
    fill({{box.end().x - width, box.corner.y + width}, side}, color, opacity);
  }
}

float PlotCanvas::write(std::string_view text, vec2 at, uint size, uint color, float anchor) {
  const Coverage line = letter(text, size);
  const ivec2 corner(glm::round(at - vec2(line.size) * vec2(anchor, 0.5F)));
  for_each_pixel_of({.size = line.size}, [&](ivec2 pixel) {
    blend(corner + pixel, color, static_cast<float>(line.at(pixel.x, pixel.y)) / 255.0F);
  });
  return static_cast<float>(line.size.x);
}

}  // namespace cantrip
