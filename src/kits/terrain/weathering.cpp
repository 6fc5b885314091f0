// Gullies are stripes that run down the slope, as in Tricard et al., "Procedural Phasor Noise"
// (2019). Each octave follows the slopes that the last one left, and so they branch. Streams then
// cut by the area that drains through them, routed after Tarboton, "A New Method for the
// Determination of Flow Directions and Upslope Areas in Grid Digital Elevation Models" (1997).

#include "kits/terrain/weathering.hpp"

#include <array>

namespace cantrip::terrain {
namespace {

/// A gully's depth for each metre between two of them, on a slope of one in one.
constexpr float gully_depth = 0.075F;

/// A sheet holds no gullies that are closer together than this, in cells.
constexpr float closest_gullies = 4.0F;

/// About the cosine and the sine of so many turns.
vec2 phasor(float turns) {
  const auto wave = [](float phase) {
    const float centred = phase - static_cast<float>(whole_below(phase + 0.5F));
    return centred * (8.0F - 16.0F * std::abs(centred));
  };
  return {wave(turns + 0.25F), wave(turns)};
}

/// From -1 in a gully to 1 on a spur. `place` is in spacings, and `across` is along the contour.
float gully_stripe(vec2 place, vec2 across, uint seed) {
  constexpr float patch = 1.3F;  // How far stripes keep in step, in spacings.
  const vec2 grid = place / patch;
  const ivec2 cell{whole_below(grid.x), whole_below(grid.y)};
  const vec2 at = grid - vec2(cell);
  const vec2 blend{ease_smooth(at.x), ease_smooth(at.y)};
  const auto corner = [&](ivec2 step) {
    const uvec2 whole = cell + step;
    const float phase =
        unit_float(corner_bits(whole.x * land_step_x + whole.y * land_step_z + seed));
    return phasor(phase + patch * glm::dot(at - vec2(step), across));
  };
  const vec2 sum = mix(mix(corner({0, 0}), corner({1, 0}), blend.x),
                       mix(corner({0, 1}), corner({1, 1}), blend.x), blend.y);
  // Between a triangle wave and a cosine, with its troughs the sharper.
  const float size = std::abs(sum.x) + std::abs(sum.y);
  const float zigzag = sum.x / (size + 1e-6F);
  return (zigzag + 0.2F * (1.0F - zigzag * zigzag) - 0.13F) * std::min(1.5F * size, 1.0F);
}

void cut_gullies(Sheet& sheet, float spacing, float strength, uint seed) {
  const int step = std::max(static_cast<int>(0.2F * spacing / sheet.shape.cell), 1);
  std::vector<float> cut = sheet.heights;
  sheet.for_each_cell([&](std::size_t index, ivec2 cell) {
    const vec2 slope = sheet.slope_of(cell, step);
    const float steepness = glm::length(slope);
    const float depth = sheet.soil[index].ruggedness * std::min(steepness, 0.6F) *
                        smoothstep(0.03F, 0.3F, steepness);
    if (depth > 0.0F) {
      const vec2 place = sheet.place_of(cell) / spacing;
      const float patchiness = saturate(0.65F + 1.1F * swell(0.23F * place, seed).x);
      cut[index] += gully_stripe(place, vec2(-slope.y, slope.x) / steepness, seed) * depth *
                    patchiness * spacing * gully_depth * strength;
    }
  });
  sheet.heights = std::move(cut);
}

/// Wears most of the way down whatever stands steeper than loose rock can lie. The lowest cone that
/// each cell is under comes from one sweep each way, as in a chamfer distance transform.
void slump(Sheet& sheet) {
  constexpr float steepest = 0.72F;
  constexpr float share = 0.7F;
  const std::array<ivec2, 8> behind{
      {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {-2, -1}, {2, -1}, {-1, -2}, {1, -2}}};
  std::array<float, 8> rises{};
  std::ranges::transform(behind, rises.begin(), [&](ivec2 step) {
    return steepest * sheet.shape.cell * glm::length(vec2(step));
  });
  std::vector<float> cones = sheet.heights;
  for (const int way : {1, -1}) {
    for (int z = 2; z < sheet.side - 2; ++z) {
      for (int x = 2; x < sheet.side - 2; ++x) {
        float* cone = &cones[sheet.index_of(way > 0 ? ivec2(x, z) : sheet.side - 1 - ivec2(x, z))];
        float lowest = *cone;
        for (std::size_t step = 0; step < behind.size(); ++step) {
          const int offset = way * (behind[step].y * sheet.side + behind[step].x);
          lowest = std::min(lowest, cone[offset] + rises[step]);
        }
        *cone = lowest;
      }
    }
  }
  for (std::size_t index = 0; index < cones.size(); ++index) {
    sheet.heights[index] +=
        (cones[index] - sheet.heights[index]) * share * sheet.soil[index].ruggedness;
  }
}

/// Where a cell's water goes. A step of 0 is nowhere.
struct Outflow {
  std::array<int, 2> steps{};
  float second_share = 0.0F;
};

Outflow outflow_of(const Sheet& sheet, std::size_t index, ivec2 cell) {
  if (std::min(cell.x, cell.y) == 0 || std::max(cell.x, cell.y) == sheet.side - 1) {
    return {};
  }
  const float* here = &sheet.heights[index];
  const int side = sheet.side;
  const std::array ring{1, side + 1, side, side - 1, -1, -side - 1, -side, 1 - side};
  std::array<float, 8> falls{};
  std::size_t steepest = 0;
  for (std::size_t way = 0; way < ring.size(); ++way) {
    falls[way] = std::max(*here - here[ring[way]], 0.0F) * (way % 2 == 0 ? 1.0F : 0.7071F);
    steepest = falls[way] > falls[steepest] ? way : steepest;
  }
  if (falls[steepest] == 0.0F) {
    return {};
  }
  // The water shares itself with the steeper of the two ways beside that one.
  const std::size_t left = (steepest + 7) % 8;
  const std::size_t right = (steepest + 1) % 8;
  const std::size_t second = falls[left] > falls[right] ? left : right;
  const float lean = std::abs(falls[left] - falls[right]) /
                     (2.0F * falls[steepest] - falls[left] - falls[right] + 1e-9F);
  const float share = 0.5F * saturate(lean) * falls[second] / falls[steepest];
  return {{ring[steepest], share > 0.0F ? ring[second] : 0}, share};
}

/// The square metres that drain through each cell.
std::vector<float> catchments(const Sheet& sheet) {
  std::vector<Outflow> outflows(sheet.heights.size());
  std::vector<std::uint8_t> feeders(sheet.heights.size());
  sheet.for_each_cell([&](std::size_t index, ivec2 cell) {
    outflows[index] = outflow_of(sheet, index, cell);
    for (const int step : outflows[index].steps) {
      feeders[index + step] += step != 0 ? 1 : 0;
    }
  });
  constexpr std::uint8_t drained = 255;
  std::vector<float> areas(sheet.heights.size(), sheet.shape.cell * sheet.shape.cell);
  std::vector<std::size_t> ready;
  for (std::size_t source = 0; source < areas.size(); ++source) {
    ready.assign(feeders[source] == 0 ? 1 : 0, source);
    while (!ready.empty()) {
      const std::size_t index = ready.back();
      ready.pop_back();
      feeders[index] = drained;
      const Outflow& out = outflows[index];
      for (std::size_t way = 0; way < 2 && out.steps[way] != 0; ++way) {
        const std::size_t below = index + out.steps[way];
        areas[below] += areas[index] * (way == 0 ? 1.0F - out.second_share : out.second_share);
        if (--feeders[below] == 0) {
          ready.push_back(below);
        }
      }
    }
  }
  return areas;
}

void cut_streams(Sheet& sheet, float strength) {
  const std::vector<float> areas = catchments(sheet);
  const float cell_width = sheet.shape.cell;
  std::vector<float> depths(areas.size());
  sheet.for_each_cell([&](std::size_t index, ivec2 cell) {
    const float run = std::max(std::sqrt(areas[index]) - 5.0F * cell_width, 0.0F);
    depths[index] = std::min(0.06F * run, 1.6F * cell_width) *
                    std::min(glm::length(sheet.slope_of(cell)), 0.6F);
  });
  // A stream takes some of its banks with it, which hides the steps of the grid.
  sheet.for_each_cell([&](std::size_t index, ivec2 cell) {
    const auto beside = [&](int x, int z) {
      return depths[sheet.index_of(sheet.clamped(cell + ivec2(x, z)))];
    };
    const float sides = beside(1, 0) + beside(-1, 0) + beside(0, 1) + beside(0, -1);
    const float corners = beside(1, 1) + beside(-1, 1) + beside(1, -1) + beside(-1, -1);
    const float depth = 0.25F * depths[index] + 0.125F * sides + 0.0625F * corners;
    sheet.heights[index] -= depth * strength * sheet.soil[index].ruggedness;
  });
}

}  // namespace

void weather(Sheet& sheet, const Weather& weather) {
  constexpr int most_octaves = 6;
  if (weather.relief * weather.strength <= 0.0F) {
    return;
  }
  slump(sheet);
  float spacing = 0.8F * weather.relief;
  for (int octave = 0; octave < most_octaves && spacing > closest_gullies * sheet.shape.cell;
       ++octave) {
    cut_gullies(sheet, spacing, weather.strength, hash(weather.seed, static_cast<uint>(octave)));
    spacing *= 0.47F;
  }
  cut_streams(sheet, weather.strength);
}

void survey(Sheet& sheet) {
  const std::vector<float> areas = catchments(sheet);
  const float cell_width = sheet.shape.cell;
  sheet.for_each_cell([&](std::size_t index, ivec2 cell) {
    const auto rise_over = [&](int step) {
      const float round =
          sheet.height_of(cell + ivec2(step, 0)) + sheet.height_of(cell - ivec2(step, 0)) +
          sheet.height_of(cell + ivec2(0, step)) + sheet.height_of(cell - ivec2(0, step));
      return (sheet.heights[index] - 0.25F * round) / (static_cast<float>(step) * cell_width);
    };
    const float bulge = 2.5F * rise_over(2) + 3.0F * rise_over(7);
    const float steepness = glm::length(sheet.slope_of(cell, 2));
    // Beven and Kirkby's index, from the cells that drain through this one.
    const float soaking = std::log(areas[index] / (cell_width * cell_width * (steepness + 0.15F)));

    Soil& soil = sheet.soil[index];
    soil.bulge = 0.5F + bulge;
    soil.wetness = progress(soaking, 2.5F, 6.0F);
    soil.crags = soil.ruggedness * smoothstep(0.1F, 1.0F, steepness + 0.6F * bulge) *
                 (1.0F - std::max<float>(sheet.use[index].cleared, sheet.use[index].farmed));
  });
}

}  // namespace cantrip::terrain
