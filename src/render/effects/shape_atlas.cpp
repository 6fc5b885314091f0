#include "render/effects/shape_atlas.hpp"

#include <array>
#include <future>

#include "draw/shapes.hpp"

namespace cantrip {
namespace {

/// A square of values. Reading past a side wraps round.
template <typename Value>
struct Cell {
  int side = 0;
  std::vector<Value> values;

  explicit Cell(int texels) : side(texels), values(static_cast<std::size_t>(texels) * texels) {}
  Value& at(int x, int y) { return values[y * side + x]; }
  const Value& wrapped(int x, int y) const {
    return values[(y & (side - 1)) * side + (x & (side - 1))];
  }
};

vec2 texel_centre(int x, int y, int side) {
  return (vec2(x, y) + 0.5F) / static_cast<float>(side);
}

Cell<ShapePoint> paint_cell(const ShapePainter& paint, int side) {
  Cell<ShapePoint> cell(side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      cell.at(x, y) = paint(texel_centre(x, y, side));
    }
  }
  return cell;
}

/// Turns each point's endurance into the share of the shape that has less, so that an erosion of
/// one half takes half of any shape.
void rank_endurance(Cell<ShapePoint>& cell) {
  constexpr int bins = 512;
  const auto bin_of = [](const ShapePoint& point) {
    return saturate(point.endurance) * (bins - 0.01F);
  };
  std::array<float, bins + 1> below{};
  for (const ShapePoint& point : cell.values) {
    below[static_cast<int>(bin_of(point)) + 1] += point.coverage;
  }
  for (int bin = 0; bin < bins; ++bin) {
    below[bin + 1] += below[bin];
  }
  for (ShapePoint& point : cell.values) {
    const float place = bin_of(point);
    const int bin = static_cast<int>(place);
    point.endurance = glm::mix(below[bin], below[bin + 1], place - bin) / below[bins];
  }
}

/// Coverage, erosion order and the normal, each from 0 to 1.
Cell<vec4> channels_of(const Cell<ShapePoint>& points) {
  Cell<vec4> cell(points.side);
  for (int y = 0; y < cell.side; ++y) {
    for (int x = 0; x < cell.side; ++x) {
      const vec2 rise(points.wrapped(x + 1, y).height - points.wrapped(x - 1, y).height,
                      points.wrapped(x, y + 1).height - points.wrapped(x, y - 1).height);
      const vec2 slope = rise * (0.5F * static_cast<float>(cell.side));
      const vec2 normal = -slope / std::sqrt(1.0F + glm::dot(slope, slope));
      const ShapePoint& point = points.wrapped(x, y);
      cell.at(x, y) = vec4(saturate(point.coverage), point.endurance, 0.5F + 0.5F * normal);
    }
  }
  return cell;
}

Cell<vec4> paint_turbulence(int side) {
  Cell<vec4> cell(side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      cell.at(x, y) = vec4(turbulence_at(texel_centre(x, y, side)), 0.0F);
    }
  }
  return cell;
}

/// The next level. With `by_coverage`, texels count as much as they cover, so that a far spark is
/// as hot, and lasts as long, as a near one.
Cell<vec4> halve(const Cell<vec4>& fine, bool by_coverage) {
  constexpr float least_weight = 1e-4F;
  Cell<vec4> coarse(fine.side / 2);
  for (int y = 0; y < coarse.side; ++y) {
    for (int x = 0; x < coarse.side; ++x) {
      vec4 sum(0.0F);
      float coverage = 0.0F;
      float weights = 0.0F;
      for (int corner = 0; corner < 4; ++corner) {
        const vec4 texel = fine.wrapped(2 * x + corner % 2, 2 * y + corner / 2);
        const float weight = by_coverage ? texel.r + least_weight : 1.0F;
        sum += weight * texel;
        coverage += texel.r;
        weights += weight;
      }
      coarse.at(x, y) = sum / weights;
      coarse.at(x, y).r = coverage / 4.0F;
    }
  }
  return coarse;
}

/// Where a shape repeats, its border is its far side. Any other border covers nothing.
void store_cell(const Cell<vec4>& cell, uint layer, ivec2 corner, ShapeAtlas& atlas) {
  const glm::bvec2 repeats(is_sheet_layer(layer) || is_strand_layer(layer), is_sheet_layer(layer));
  for (int y = -1; y <= cell.side; ++y) {
    for (int x = -1; x <= cell.side; ++x) {
      const ivec2 place(x, y);
      const ivec2 inside = glm::mix(glm::clamp(place, 0, cell.side - 1), place, repeats);
      vec4 texel = cell.wrapped(inside.x, inside.y);
      texel.r = inside == place ? texel.r : 0.0F;
      atlas.texels[atlas.place_of(layer, corner + place)] = ShapeTexel(texel * 255.0F + 0.5F);
    }
  }
}

Cell<vec4> paint_layer(uint layer, int side) {
  if (layer == turbulence_layer) {
    return paint_turbulence(side);
  }
  Cell<ShapePoint> points =
      paint_cell(shape_painter(layer / shape_variants, layer % shape_variants), side);
  rank_endurance(points);
  return channels_of(points);
}

void bake_layer(uint layer, uint resolution, ShapeAtlas& atlas) {
  Cell<vec4> cell = paint_layer(layer, static_cast<int>(resolution));
  for (uint level = 0; (resolution >> level) >= smallest_cell; ++level) {
    store_cell(cell, layer, shape_cell_corner(resolution, level), atlas);
    cell = halve(cell, layer != turbulence_layer);
  }
}

}  // namespace

ShapeAtlas bake_shapes(uint resolution) {
  ShapeAtlas atlas{.layer_size = shape_layer_size(resolution)};
  atlas.texels.resize(atlas.place_of(shape_layers, uvec2(0)));
  std::array<std::future<void>, shape_layers> bakes;
  for (uint layer = 0; layer < shape_layers; ++layer) {
    bakes[layer] = std::async(std::launch::async, bake_layer, layer, resolution, std::ref(atlas));
  }
  for (std::future<void>& bake : bakes) {
    bake.get();
  }
  return atlas;
}

}  // namespace cantrip
