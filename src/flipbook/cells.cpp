#include "flipbook/cells.hpp"

#include "flipbook/display.hpp"
#include "flipbook/filters.hpp"

namespace cantrip {
namespace {

template <typename Pixel>
ImageOf<Pixel> mixed(const ImageOf<Pixel>& from, const ImageOf<Pixel>& to, float share) {
  return image_of(from.size,
                  [&](uint x, uint y) { return glm::mix(from.at(x, y), to.at(x, y), share); });
}

}  // namespace

CellDrawer::CellDrawer(const FlipbookRecipe& recipe, const BakePlan& plan, BakeStudio& studio)
    : recipe_(recipe),
      plan_(plan),
      studio_(studio),
      frames_(frames_across(plan.span.from, plan.span.to, recipe.frame_count())) {
  if (!recipe.loops) {
    return;
  }
  if (plan.span.is_burst) {
    seam_ = LoopSeam::replay;
  } else if (look_the_same(encoded(draw_at(plan.span.from)), encoded(draw_at(plan.span.to)))) {
    seam_ = LoopSeam::exact;
  } else {
    seam_ = LoopSeam::cross_fade;
    faded_frames_ = static_cast<uint>(std::ceil(faded_share * recipe.frame_count()));
  }
}

Matte CellDrawer::draw(uint cell, Ticks later) const {
  if (cell == frames_.size() && !recipe_.loops) {
    return draw_at(plan_.span.to);
  }
  cell %= frames_.size();
  const Ticks time = frames_[cell].time + later;
  if (cell >= faded_frames_) {
    return draw_at(time);
  }
  // The first cell is what truly follows the last. Premultiplied light mixes with no dip.
  Matte tail = draw_at(time + plan_.span.length());
  if (cell == 0) {
    return tail;
  }
  const Matte head = draw_at(time);
  const float share = ease_smooth(static_cast<float>(cell) / static_cast<float>(faded_frames_));
  return {mixed(tail.color, head.color, share), mixed(tail.normals, head.normals, share)};
}

HdrImage CellDrawer::encoded(const Matte& cell) const {
  const bool is_light = recipe_.is_exr();
  return each_pixel(cell.color, [&](vec4 pixel) {
    return srgb_encoded(is_light ? tone_mapped(pixel, studio_.exposure()) : pixel);
  });
}

Matte CellDrawer::draw_at(Ticks time) const {
  Matte matte = studio_.draw(time, plan_.shot, recipe_.cell, plan_.gutter);
  if (!recipe_.is_exr()) {
    for (vec4& pixel : matte.color.pixels) {
      pixel = tone_mapped(pixel, studio_.exposure());
    }
  }
  return matte;
}

}  // namespace cantrip
