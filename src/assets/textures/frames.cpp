#include "assets/textures/frames.hpp"

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

/// The Catmull-Rom spline (1974). It moves a picture by exactly `fraction`, and blurs it so much
/// less than a straight line would that frames of different fractions are equally sharp to the eye.
/// It is kept within its samples, so that a hard edge does not ring.
vec4 between_pixels(const std::array<vec4, 4>& samples, float fraction) {
  const auto& [before, from, to, after] = samples;
  const vec4 slope = to - before;
  const vec4 bend = 2.0F * before - 5.0F * from + 4.0F * to - after;
  const vec4 twist = 3.0F * (from - to) + after - before;
  const vec4 value = from + 0.5F * fraction * (slope + fraction * (bend + fraction * twist));
  return glm::clamp(value, glm::min(glm::min(before, from), glm::min(to, after)),
                    glm::max(glm::max(before, from), glm::max(to, after)));
}

/// Where a frame is read from, along one side of the image.
struct CellSide {
  CellSide(uint image, uint cells, uint index, uint frame)
      : first(static_cast<int>(divide_up(index * image, cells))),
        last(static_cast<int>((index + 1) * image / cells) - 1) {
    const double start = (index + 0.5) * image / cells - 0.5 * frame;
    whole = static_cast<int>(std::floor(start));
    fraction = static_cast<float>(start - whole);
  }

  template <typename PixelAt>
  vec4 sample(uint place, PixelAt pixel_at) const {
    const auto tap = [&](int step) {
      return pixel_at(std::clamp(whole + static_cast<int>(place) + step, first, last));
    };
    return between_pixels({tap(-1), tap(0), tap(1), tap(2)}, fraction);
  }

  int first;  ///< Of the pixels that are wholly in the cell.
  int last;
  int whole = 0;  ///< With the fraction, where the frame starts.
  float fraction = 0.0F;
};

/// A pixel as it is filtered, in which what is clear has no colour.
vec4 weighted(Rgba8 pixel, Encoding encoding) {
  const vec4 samples(pixel);
  return encoding.is_premultiplied ? samples : vec4(vec3(samples) * samples.a, samples.a);
}

Rgba8 unweighted(vec4 samples, Encoding encoding) {
  const float weight = encoding.is_premultiplied ? 1.0F : std::max(samples.a, 1e-3F);
  return {glm::round(glm::min(vec4(vec3(samples) / weight, samples.a), 255.0F))};
}

template <typename Visit>
void visit_neighbours(uvec2 size, uint index, Visit visit) {
  const uvec2 place(index % size.x, index / size.x);
  const uvec2 low = glm::max(place, 1U) - 1U;
  const uvec2 high = glm::min(place + 1U, size - 1U);
  for (uint y = low.y; y <= high.y; ++y) {
    for (uint x = low.x; x <= high.x; ++x) {
      visit(y * size.x + x);
    }
  }
}

}  // namespace

Bitmap cropped(const Bitmap& image, const PixelRectangle& rectangle) {
  Bitmap part{.size = rectangle.size};
  part.pixels.resize(std::size_t{part.size.x} * part.size.y);
  for (uint y = 0; y < part.size.y; ++y) {
    std::copy_n(&image.at(rectangle.corner.x, rectangle.corner.y + y), part.size.x, &part.at(0, y));
  }
  return part;
}

Bitmap centred_in(const Bitmap& image, uvec2 size) {
  Bitmap frame{.size = size};
  frame.pixels.assign(std::size_t{size.x} * size.y, Rgba8(0));
  const uvec2 margin = (size - image.size) / 2U;
  for (uint y = 0; y < image.size.y; ++y) {
    std::copy_n(&image.at(0, y), image.size.x, &frame.at(margin.x, margin.y + y));
  }
  return frame;
}

bool grid_fits(uvec2 image, uvec2 grid) {
  const auto fits = [](uint pixels, uint cells) { return pixels == cells || pixels >= 2 * cells; };
  return fits(image.x, grid.x) && fits(image.y, grid.y);
}

uvec2 grid_frame_size(uvec2 image, uvec2 grid) {
  return (image + grid / 2U) / grid;
}

Bitmap grid_frame(const Bitmap& image, uvec2 grid, uint index, Encoding encoding) {
  const uvec2 size = grid_frame_size(image.size, grid);
  const uvec2 cell(index % grid.x, index / grid.x);
  if (size * grid == image.size) {
    return cropped(image, {cell * size, size});
  }
  const CellSide across(image.size.x, grid.x, cell.x, size.x);
  const CellSide down(image.size.y, grid.y, cell.y, size.y);
  Bitmap frame{.size = size};
  frame.pixels.reserve(std::size_t{size.x} * size.y);
  std::vector<vec4> row(image.size.x);
  for (uint y = 0; y < size.y; ++y) {
    for (int x = across.first; x <= across.last; ++x) {
      row[x] = down.sample(y, [&](int line) { return weighted(image.at(x, line), encoding); });
    }
    for (uint x = 0; x < size.x; ++x) {
      const vec4 samples = across.sample(x, [&](int column) { return row[column]; });
      frame.pixels.push_back(unweighted(samples, encoding));
    }
  }
  return frame;
}

void bleed_colors(Bitmap& image) {
  // Colour spreads a ring of pixels at a time, and each takes the mean of the rings before it.
  constexpr std::uint16_t unreached = std::numeric_limits<std::uint16_t>::max();
  std::vector<std::uint16_t> rings(image.pixels.size(), unreached);
  std::vector<uint> queue;
  queue.reserve(rings.size());
  for (uint index = 0; index < rings.size(); ++index) {
    if (image.pixels[index].a > 0) {
      rings[index] = 0;
      queue.push_back(index);
    }
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const uint index = queue[next];
    uvec3 sum(0);
    uint count = 0;
    visit_neighbours(image.size, index, [&](uint neighbour) {
      if (rings[neighbour] == unreached) {
        rings[neighbour] = rings[index] + 1;
        queue.push_back(neighbour);
      } else if (rings[neighbour] < rings[index]) {
        sum += uvec3(image.pixels[neighbour]);
        ++count;
      }
    });
    if (count > 0) {
      image.pixels[index] = Rgba8((sum + count / 2) / count, 0);
    }
  }
}

}  // namespace cantrip
