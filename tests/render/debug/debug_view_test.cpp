#include "render/debug/debug_view.hpp"

#include "draw/mark.shared.h"
#include "layers/features.hpp"
#include "layers/registry.hpp"
#include "render/frame/studio.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {
namespace {

vec3 bytes_of(Color color) {
  const vec3 rgb = color.rgb();
  return 255.0F * vec3(srgb_from_linear(rgb.r), srgb_from_linear(rgb.g), srgb_from_linear(rgb.b));
}

/// Reads a colour off a legend as a viewer would: in stops from the first, at the nearest match.
float place_in_legend(DebugView view, Rgba8 pixel) {
  const std::span<const LegendStop> stops = legend_of(view);
  float least_error = infinity;
  float place = 0.0F;
  for (std::size_t stop = 0; stop + 1 < stops.size(); ++stop) {
    const vec3 from = bytes_of(stops[stop].color);
    const vec3 step = bytes_of(stops[stop + 1].color) - from;
    const float share =
        std::clamp(glm::dot(vec3(pixel) - from, step) / glm::dot(step, step), 0.0F, 1.0F);
    const float error = glm::distance(vec3(pixel), from + share * step);
    if (error < least_error) {
      least_error = error;
      place = static_cast<float>(stop) + share;
    }
  }
  return place;
}

/// The studio is dark, so nothing but a view's own colours shows.
class DebugViews : public Studio {
 protected:
  Bitmap show(DebugView view) {
    frame.settings.debug_view = view;
    return display();
  }

  /// Adds an effect's layers as they are 3 s in. They lie round the origin.
  void play(const std::string& layers) {
    options.features = layer_features();
    PlayedEffect played(R"("cast": {"speed": 1e6}, "duration": 10, "layers": [)" + layers + "]",
                        layer_types());
    played.instance.target = {0.0, 0.0, 0.01};
    played.effect.draw(played.instance, played.instance.start + to_ticks(3.0), played, frame.list);
  }

  static std::string black_puffs(int count) {
    return R"({"id": "puffs", "type": "particles", "life": 9, "speed": 0, "size": 2, "blend": "alpha",
               "gradient": ["#000000"], "offset": [0, 1, 0], "count": )" +
           std::to_string(count) + "}";
  }

  void add_scorch(float radius) {
    frame.list.add(Mark{.centre = frame.list.local(dvec3(0.0)),
                        .radius = radius,
                        .heading = {0.0F, 1.0F},
                        .reach = 2.0F,
                        .style = mark_scorch,
                        .stain = {0.0F, 0.0F, 0.0F, 1.0F},
                        .width = 0.3F,
                        .detail = 1.0F,
                        .spread = 1.0F,
                        .opacity = 1.0F});
  }

  int layers_at(const Bitmap& picture, dvec3 point) const {
    const Rgba8 pixel = seen_at(picture, point);
    const bool is_grey = pixel.r == pixel.g && pixel.g == pixel.b;
    return is_grey ? 0
                   : static_cast<int>(
                         std::lround(std::pow(4.0F, place_in_legend(DebugView::overdraw, pixel))));
  }

  /// How much of an edge there is within a pixel of a point, up to 255.
  int edge_near(const Bitmap& picture, dvec3 point) const {
    int most = 0;
    for (const double x : {-0.03, 0.0, 0.03}) {
      for (const double y : {-0.03, 0.0, 0.03}) {
        most = std::max<int>(most, seen_at(picture, point + dvec3(x, y, 0.0)).b);
      }
    }
    return most;
  }
};

TEST_F(DebugViews, StackedSpritesShowTheLegendsColourForTheirNumber) {
  for (const LegendStop& stop : legend_of(DebugView::overdraw)) {
    look_from({0.0, 9.0, -5.0});
    play(black_puffs(std::stoi(std::string(stop.label))));
    const Bitmap picture = show(DebugView::overdraw);
    EXPECT_LT(glm::distance(vec3(seen_at(picture, {0.0, 1.0, 0.0})), bytes_of(stop.color)), 1.5F)
        << stop.label;
    EXPECT_EQ(layers_at(picture, {4.5, 0.0, 0.0}), 0);
  }
}

TEST_F(DebugViews, EachMarkCountsOnceOnTheGroundAndNotOnAFigure) {
  add_scorch(4.0F);
  add_scorch(4.0F);
  add_scorch(4.0F);
  add_model(cube, {.translation = {1.5F, 0.0F, 0.0F}});
  for (const bool in_batches : {false, true}) {
    options.defer_materials = in_batches;
    options.quality = in_batches ? Quality::high : Quality::low;
    renderer.reset();
    const Bitmap picture = show(DebugView::overdraw);
    EXPECT_EQ(layers_at(picture, {-0.5, 0.0, 0.0}), 3);
    EXPECT_EQ(layers_at(picture, {1.5, 1.0, 0.0}), 0);
  }
}

TEST_F(DebugViews, AVeilThatWritesDepthCountsWithTheSpritesBeforeItAndNotThoseBehind) {
  frame.settings.has_floor = false;
  const std::string hole =
      R"({"id": "hole", "type": "aperture", "intensity": 0, "offset": [0, -1.5, 2]},)";
  for (const auto& [eye_z, layers] : {std::pair(-9.0, 6), std::pair(11.0, 1)}) {
    look_from({0.0, 1.0, eye_z});
    play(hole + black_puffs(5));
    EXPECT_EQ(layers_at(show(DebugView::overdraw), {0.0, 1.0, 0.0}), layers) << eye_z;
  }
}

TEST_F(DebugViews, DepthReadsOffTheLegendAndGrowsTowardTheHorizon) {
  const std::span<const LegendStop> stops = legend_of(DebugView::depth);
  const auto metres_of = [](const LegendStop& stop) { return std::stod(std::string(stop.label)); };
  const double stop_ratio = metres_of(stops[1]) / metres_of(stops[0]);
  EXPECT_NEAR(metres_of(stops.back()), metres_of(stops[0]) * std::pow(stop_ratio, stops.size() - 1),
              1e-9);

  // A level camera sees the floor at a depth of its height over the ray's fall.
  const double height = 1.5;
  frame.settings.camera.placement = {.position = {0.0, height, 0.0}};
  frame.list.clear({0.0, height, 0.0});
  const Bitmap picture = show(DebugView::depth);
  float last_place = 0.0F;
  for (const uint row : {94U, 85U, 74U, 70U, 58U, 54U, 51U}) {
    const double fall =
        ((row + 0.5) / size.y * 2.0 - 1.0) * std::tan(frame.settings.camera.vertical_fov / 2.0);
    const float place = place_in_legend(DebugView::depth, picture.at(10, row));
    EXPECT_NEAR(metres_of(stops[0]) * std::pow(stop_ratio, place) / (height / fall), 1.0, 0.03)
        << row;
    EXPECT_GT(place, last_place);
    last_place = place;
  }

  // Row 90 is 3.99 m deep, so it lies on a line.
  EXPECT_LT(picture.at(10, 90).g, 0.8 * picture.at(10, 85).g);
}

TEST_F(DebugViews, NormalsAreInTheWorldsAxes) {
  add_model(cube, {.scale = vec3(2.0F)});
  const auto expect_normal = [&](const Bitmap& picture, dvec3 point, vec3 normal) {
    EXPECT_LT(glm::distance(vec3(seen_at(picture, point)) / 127.5F - 1.0F, normal), 0.02F);
  };
  for (const Quality quality : {Quality::low, Quality::high}) {
    options.quality = quality;
    renderer.reset();
    const Bitmap picture = show(DebugView::normals);
    expect_normal(picture, {3.0, 0.0, 1.0}, up_axis);
    expect_normal(picture, {0.0, 1.0, -1.0}, {0.0F, 0.0F, -1.0F});
  }
}

TEST_F(DebugViews, AWireframeShowsTheSidesAndTheDiagonalOfAFaceAndNothingBehindIt) {
  look_from({0.0, 1.0, 5.0});
  add_model(cube, {.translation = {0.0F, 0.0F, -3.0F}, .scale = vec3(1.5F)});
  const dvec3 far_corner{0.75, 1.5, -2.25};
  EXPECT_GT(edge_near(show(DebugView::wireframe), far_corner), 60);

  // The cube's +Z face is cut from its least x and y to its most.
  add_model(cube, {.translation = {0.0F, -0.5F, -1.0F}, .scale = vec3(2.0F)});
  const Bitmap picture = show(DebugView::wireframe);
  EXPECT_GT(edge_near(picture, {1.0, 0.5, 0.0}), 60);
  EXPECT_GT(edge_near(picture, {0.0, 1.5, 0.0}), 60);
  EXPECT_GT(edge_near(picture, {-0.2, 0.3, 0.0}), 60);
  EXPECT_EQ(edge_near(picture, {-0.7, 1.1, 0.0}), 0);
  EXPECT_EQ(edge_near(picture, far_corner), 0);
}

TEST_F(DebugViews, ADeviceThatCannotDrawEdgesIsRefusedOnlyTheWireframe) {
  const gpu::DeviceInfo plain{.name = "Plain", .draws_edges = false};
  EXPECT_EQ(obstacle_to(DebugView::wireframe, plain).value_or(Diagnostic{}).id,
            "render.no-wireframe");
  EXPECT_FALSE(obstacle_to(DebugView::overdraw, plain));
  EXPECT_FALSE(obstacle_to(DebugView::wireframe, {.draws_edges = true}));
}

}  // namespace
}  // namespace cantrip::test
