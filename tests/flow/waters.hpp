#pragma once

#include <fmt/format.h>

#include "kits/flow/flow_part.hpp"
#include "kits/flow/gpu/device_solver.hpp"
#include "scenario/in_scenario.hpp"
#include "scenario/worlds.hpp"
#include "support/diagnostics.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {

/// A `sim` with walls, in which nothing is lost and nothing has happened before time 0.
inline std::string closed_sim(double friction = 0.0, std::string_view more = "") {
  return fmt::format(R"({{"type": "sim", "edges": "wall", "friction": {}, "absorption": 0,
                          "evaporation": 0, "warmup": 0{}{}}})",
                     friction, more.empty() ? "" : ",", more);
}

inline std::string flat_map(double size, int resolution, double base = 0.0) {
  return fmt::format(R"({{"type": "terrain", "size": {}, "resolution": {}, "base": {}}})", size,
                     resolution, base);
}

/// Makes water worlds, which are solved on one device that all tests share.
class Waters : public InScenario {
 protected:
  static void SetUpTestSuite() { device = std::make_unique<gpu::Device>(validated_options()); }
  static void TearDownTestSuite() { device.reset(); }

  static flow::DeviceSolver& solver() { return device->kept<flow::DeviceSolver>(); }

  /// In place of the last, so that nothing of that is gone on from.
  void pour(std::initializer_list<std::string> entities, std::string_view events = "") {
    scene.reset();
    scene = load_with(fmt::format(R"({{"type": "water"}}, {})", fmt::join(entities, ",")), events);
    scene->lend([](std::string_view /*kit*/) { return &solver(); });
  }

  /// A `heightmap` of `height(x, z)`, for a map of that size and resolution.
  std::string ground_of(double size, int resolution,
                        const std::function<double(double, double)>& height) {
    const flow::Grid grid{resolution, size / resolution};
    std::vector<float> heights(grid.count());
    for (std::size_t index = 0; index < heights.size(); ++index) {
      const dvec2 place = grid.place_of(grid.cell_of(index));
      heights[index] = static_cast<float>(height(place.x, place.y));
    }
    folder.write("ground.r32",
                 {reinterpret_cast<const char*>(heights.data()), heights.size() * sizeof(float)});
    return R"({"type": "heightmap", "file": "ground.r32"})";
  }

  const flow::FlowPart& part() const {
    for (const auto& one : scene->worlds().all().front().parts) {
      if (const auto* found = dynamic_cast<const flow::FlowPart*>(one.get())) {
        return *found;
      }
    }
    throw std::logic_error("the first world has no running water");
  }

  flow::Course course_at(double seconds) {
    scene->seek(to_ticks(seconds));
    return part().course();
  }

  std::vector<flow::Cell> cells_at(double seconds) {
    const std::span<const flow::Cell> cells = solver().cells(course_at(seconds));
    return {cells.begin(), cells.end()};
  }

  /// The bytes of those.
  std::string state_at(double seconds) {
    const std::vector<flow::Cell> cells = cells_at(seconds);
    return {reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(flow::Cell)};
  }

  /// A stat of the water.
  double stat(double seconds, const std::string& name) {
    return ask_number(*scene, seconds, "water." + name);
  }

  dvec2 place_of(std::size_t index) const {
    return part().grid().place_of(part().grid().cell_of(index));
  }
  std::size_t index_at(double x, double z) const {
    return part().grid().index_of(part().grid().cell_at({x, z}));
  }

  static inline std::unique_ptr<gpu::Device> device;
  std::unique_ptr<Scene> scene;
};

}  // namespace cantrip::test
