#include <algorithm>

#include "core/dice.hpp"
#include "render/effects/rig.hpp"

namespace cantrip {
namespace {

using test::Backdrop;
using test::Piece;
using test::Rig;
using Pixels = std::vector<vec4>;

constexpr vec3 red{1.0F, 0.0F, 0.0F};
constexpr vec3 green{0.0F, 1.0F, 0.0F};
constexpr vec3 blue{0.0F, 0.0F, 1.0F};
constexpr uvec2 picture_size = Backdrop{}.size;
constexpr std::size_t middle = picture_size.x * (picture_size.y / 2) + picture_size.x / 2;

/// So large that the picture sees only its flat middle.
Piece veil(float depth, vec3 color, float alpha) {
  return {.centre = {0, 0, -depth}, .radius = 500 * depth, .color = color, .alpha = alpha};
}

Piece panel(vec3 start_foot, vec3 end_foot, vec3 start_top, vec3 end_top) {
  return {.corners = {vec4(start_foot, 0), vec4(end_foot, 0), vec4(start_top, 0), vec4(end_top, 0)},
          .is_panel = 1};
}

/// Sprites of every shape and size, turned, stretched, lit, eroded and stirred.
std::vector<Piece> crowd(uint count, float alpha, float strength) {
  std::vector<Piece> pieces;
  for (uint index = 0; index < count; ++index) {
    const Dice dice{index};
    const auto rolls = [&](uint from) {
      return vec3(dice.roll(from), dice.roll(from + 1), dice.roll(from + 2));
    };
    pieces.push_back({.centre = (2.0F * rolls(0) - 1.0F) * vec3(5, 3, 3) - vec3(0, 0, 7),
                      .radius = 0.02F + std::pow(dice.roll(3), 3.0F),
                      .reach = index % 5 == 0 ? rolls(4) - 0.5F : vec3(0),
                      .angle = tau * dice.roll(7),
                      .color = strength * rolls(8),
                      .alpha = alpha,
                      .second_color = strength * rolls(11),
                      .erosion = 0.5F * dice.roll(14),
                      .light_direction = index % 2 == 0 ? up_axis : vec3(0),
                      .softness = dice.roll(15),
                      .turbulence = index % 7 == 0 ? 1.0F : 0.0F,
                      .phase = dice.roll(16),
                      .shape = index % shape_flame_wall,
                      .variant = index});
  }
  return pieces;
}

/// Against the brightest value of `expected`.
double decibels(const Pixels& expected, const Pixels& actual) {
  double peak = 0.0;
  double squared_error = 0.0;
  for (std::size_t index = 0; index < expected.size(); ++index) {
    const vec3 error = expected[index] - actual[index];
    peak = std::max<double>({peak, expected[index].r, expected[index].g, expected[index].b});
    squared_error += glm::dot(error, error) / (3.0 * expected.size());
  }
  return 10.0 * std::log10(peak * peak / squared_error);
}

float total_red(const Pixels& pixels) {
  float sum = 0.0F;
  for (const vec4& pixel : pixels) {
    sum += pixel.r;
  }
  return sum;
}

void expect_color(vec4 pixel, vec3 expected, float tolerance) {
  EXPECT_NEAR(pixel.r, expected.r, tolerance);
  EXPECT_NEAR(pixel.g, expected.g, tolerance);
  EXPECT_NEAR(pixel.b, expected.b, tolerance);
}

class Effects : public testing::Test {
 protected:
  EffectsTuning tuning() const {
    EffectsTuning own = effects_tuning(device.info(), settings_for(Quality::high));
    own.shape_resolution = 64;
    return own;
  }

  gpu::Device device{test::validated_options()};
  Rig rig{device, EffectsPath::tiled, tuning()};
};

TEST_F(Effects, TiledAndRasterPathsAgreeTo40Decibels) {
  Rig raster(device, EffectsPath::raster, tuning());
  const Backdrop backdrop{.size = {125, 70}, .color = vec3(0.02F), .depth = 9.0F};
  for (const float alpha : {0.0F, 0.02F, 0.5F}) {
    const std::vector<Piece> pieces = crowd(6000, alpha, std::max(alpha, 0.02F));
    const Pixels expected = raster.draw(pieces, backdrop);
    EXPECT_GT(total_red(expected), 2 * backdrop.color.r * expected.size());
    EXPECT_GT(decibels(expected, rig.draw(pieces, backdrop)), 40.0) << "alpha " << alpha;
  }
}

TEST_F(Effects, HardwareAndSoftwareTuningsDrawTheSamePicture) {
  const EffectsTuning hardware{.shape_resolution = 64};
  const EffectsTuning software{.shape_resolution = 64, .is_software = true, .tile_threads = {8, 1}};
  const std::vector<Piece> pieces = crowd(1500, 0.3F, 0.3F);
  EXPECT_GT(decibels(Rig(device, EffectsPath::tiled, hardware).draw(pieces),
                     Rig(device, EffectsPath::tiled, software).draw(pieces)),
            50.0);
}

TEST_F(Effects, EveryLayerBeforeTheSceneIsCountedEvenBehindAnOpaqueOne) {
  EffectsTuning thin_slabs = tuning();
  thin_slabs.slab_size = summary_word_primitives;
  std::vector<Piece> pieces(1500, veil(2.0F, red, 1.0F));
  pieces.insert(pieces.end(), 7, veil(6.0F, red, 1.0F));
  for (const EffectsPath path : {EffectsPath::tiled, EffectsPath::raster}) {
    for (const vec4& pixel :
         Rig(device, path, thin_slabs)
             .draw_with(inking_count, pieces, {.size = {9, 5}, .depth = 5.0F})) {
      EXPECT_EQ(pixel.r, 1500.0F);
    }
  }
}

/// The rasteriser snaps corners to a grid, so a pixel that lies right on a side may go either way.
TEST_F(Effects, BothPathsAndBothTuningsCountTheSameLayers) {
  const Backdrop backdrop{.size = {125, 70}, .depth = 9.0F};
  std::vector<Piece> pieces = crowd(300, 0.5F, 0.5F);
  pieces.push_back(panel({1, -1, 2}, {1, -1, -12}, {1, 1, 2}, {1, 1, -12}));
  const Pixels expected =
      Rig(device, EffectsPath::raster, tuning()).draw_with(inking_count, pieces, backdrop);
  const Pixels tiled = rig.draw_with(inking_count, pieces, backdrop);
  float miscounted = 0.0F;
  for (std::size_t index = 0; index < tiled.size(); ++index) {
    miscounted += std::abs(tiled[index].r - expected[index].r);
  }
  EXPECT_GT(total_red(expected), 2.0F * tiled.size());
  EXPECT_LT(miscounted, 0.001F * total_red(expected));
  Rig hardware(device, EffectsPath::tiled, {.shape_resolution = 64});
  EXPECT_TRUE(hardware.draw_with(inking_count, pieces, backdrop) == tiled);
}

TEST_F(Effects, AnOutlineFollowsTheSidesOfAPanelsTriangles) {
  // At this depth a metre is one pixel.
  const float z = -0.5F * picture_size.y / std::tan(0.5F * Camera{}.vertical_fov);
  const Piece square =
      panel({-10.5F, -10.5F, z}, {10.5F, -10.5F, z}, {-10.5F, 10.5F, z}, {10.5F, 10.5F, z});
  const Pixels outline = rig.draw_with(inking_outline, {square});
  for (std::size_t right = 0; right < 14; ++right) {
    EXPECT_EQ(outline[middle + right].a > 0.1F, right == 1 || right == 10) << right;
  }
}

TEST_F(Effects, FiveThousandFaintPuffsMatchTheClosedForm) {
  constexpr int count = 5000;
  constexpr float alpha = 0.0002F;
  std::vector<Piece> puffs;
  puffs.reserve(count);
  for (int index = 0; index < count; ++index) {
    puffs.push_back(veil(2.0F + Dice{1}.roll(index), alpha * red, alpha));
  }
  const float through = std::pow(1.0F - alpha, static_cast<float>(count));
  for (const vec4& pixel : rig.draw(puffs, {.size = {21, 13}, .color = blue})) {
    expect_color(pixel, glm::mix(red, blue, through), 0.004F);
  }
}

TEST_F(Effects, ATileHoldsMorePrimitivesThanLavapipeLetsALoopTurn) {
  constexpr int count = 70'000;
  const std::vector<Piece> puffs(count, veil(2.0F, red / static_cast<float>(count), 0.0F));
  expect_color(rig.draw(puffs, {.size = {3, 3}})[4], red, 0.01F);
}

TEST_F(Effects, NearerPrimitivesCoverFartherOnesInAnyOrderOfSubmission) {
  std::vector pieces{veil(2, 0.5F * red, 0.5F), veil(3, 0.5F * green, 0.5F), veil(4, blue, 1.0F)};
  do {
    expect_color(rig.draw(pieces)[middle], {0.5F, 0.25F, 0.25F}, 0.005F);
  } while (std::ranges::next_permutation(pieces, {}, [](const Piece& piece) {
             return -piece.centre.z;
           }).found);
}

TEST_F(Effects, AtEqualDepthsTheLowerIndexIsInFront) {
  expect_color(rig.draw({veil(2, red, 1), veil(2, green, 1)})[middle], red, 0.01F);
  expect_color(rig.draw({veil(2, green, 1), veil(2, red, 1)})[middle], green, 0.01F);
}

TEST_F(Effects, EveryRunAndEverySlabSizeGivesTheSameBytes) {
  EffectsTuning thin_slabs = tuning();
  thin_slabs.slab_size = summary_word_primitives;
  Rig sliced(device, EffectsPath::tiled, thin_slabs);

  // The left of the picture turns opaque part of the way through.
  std::vector<Piece> pieces = crowd(5000, 0.4F, 0.4F);
  pieces.insert(pieces.end(), 40, {.centre = {-3, 0, -6}, .radius = 4, .color = red, .alpha = 1});
  const Backdrop backdrop{.color = blue};
  const Pixels whole = rig.draw(pieces, backdrop);
  EXPECT_TRUE(rig.draw(pieces, backdrop) == whole);
  EXPECT_TRUE(sliced.draw(pieces, backdrop) == whole);
}

TEST_F(Effects, APrimitiveFadesLinearlyIntoASurfaceAndIsHiddenBehindIt) {
  Piece puff = veil(5.0F, red, 1.0F);
  puff.softness = 2.0F;
  for (const float gap : {-1.0F, 0.5F, 1.0F, 3.0F}) {
    const Pixels pixels = rig.draw({puff}, {.color = blue, .depth = 5.0F + gap});
    expect_color(pixels[middle], glm::mix(blue, red, saturate(gap / puff.softness)), 0.006F);
  }
}

TEST_F(Effects, APrimitiveFadesOutAsItNearsTheCamera) {
  const float depth = Camera{}.near_distance + 0.25F * near_fade_distance;
  expect_color(rig.draw({veil(depth, red, 0.0F)})[middle], 0.25F * red, 0.005F);
}

TEST_F(Effects, ATinySparkKeepsItsEnergyWhereverItLands) {
  constexpr float depth = 5.0F;
  const float pixel = 2.0F * depth * std::tan(0.5F * Camera{}.vertical_fov) / picture_size.y;
  const auto energy = [&](float radius, vec2 place) {
    const Piece spark{.centre = vec3(place * pixel, -depth), .radius = radius * pixel};
    return total_red(rig.draw({spark})) / (radius * radius);
  };
  const float large = energy(12.0F, vec2(0.0F));
  for (const vec2 place : {vec2(0.0F), vec2(0.5F), vec2(0.25F, 0.7F), vec2(3.5F, 2.5F)}) {
    EXPECT_NEAR(energy(0.2F, place) / large, 1.0F, 0.12F) << place.x;
  }
}

TEST_F(Effects, LightFallsOnTheSideOfAPuffThatFacesItHoweverItIsTurned) {
  for (const float angle : {0.0F, 2.0F, 4.0F}) {
    const Pixels pixels = rig.draw({{.centre = {0, 0, -5},
                                     .radius = 2,
                                     .angle = angle,
                                     .color = red,
                                     .second_color = blue,
                                     .light_direction = {1, 0, 0}}});
    EXPECT_GT(pixels[middle + 8].r, 2.0F * pixels[middle - 8].r) << angle;
  }
}

TEST_F(Effects, PanelsThatShareEdgesCoverEachPixelOnce) {
  // Every panel shows one upright line of the shape, so a seam would be the only change in a row.
  // One wall is flat, with edges right on pixel centres. The other runs out behind the camera.
  for (const float slant : {0.0F, 1.0F}) {
    const auto post = [&](int index, float y) {
      const float x = 0.5F * static_cast<float>(index);
      return vec3(x, y, slant * x - 3.0F);
    };
    std::vector<Piece> wall;
    for (int index = -20; index < 20; ++index) {
      wall.push_back(
          panel(post(index, -200), post(index + 1, -200), post(index, 200), post(index + 1, 200)));
      wall.back().u = vec2(0.5F);
    }
    const Pixels pixels = rig.draw(wall);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
      ASSERT_NEAR(pixels[index].r, 1.0F, 0.02F) << "slant " << slant << ", pixel " << index;
    }
  }
}

TEST_F(Effects, APanelThroughTheNearPlaneMatchesTheRasterPathAndMeetsSurfacesPerPixel) {
  Piece road = panel({-1, -0.5F, 2}, {1, -0.5F, 2}, {-1.3F, -0.5F, -12}, {1.7F, -0.5F, -12});
  road.shape = shape_flame_wall;
  road.turbulence = 0.5F;
  const Backdrop backdrop{.depth = 3.0F};
  const Pixels pixels = rig.draw({road}, backdrop);
  EXPECT_GT(decibels(Rig(device, EffectsPath::raster, tuning()).draw({road}, backdrop), pixels),
            40);

  // The road is 3 m away this many rows below the middle.
  const float rows = 0.5F / 3.0F / std::tan(0.5F * Camera{}.vertical_fov) * picture_size.y / 2;
  const auto row = [&](float below) {
    const auto start =
        pixels.begin() + picture_size.x * (picture_size.y / 2 + static_cast<uint>(below));
    return total_red({start, start + picture_size.x});
  };
  EXPECT_EQ(row(std::floor(rows)), 0.0F);
  EXPECT_GT(row(std::ceil(rows)), 1.0F);
}

TEST_F(Effects, WhatCannotBeSeenLeavesThePictureAlone) {
  const float not_a_number = std::numeric_limits<float>::quiet_NaN();
  Piece dissolved = veil(2, red, 1);
  dissolved.erosion = 1.0F;
  const Pixels pixels = rig.draw({dissolved,
                                  {.centre = {0, 0, 3}, .radius = 50},
                                  {.centre = {90, 0, -3}, .radius = 1},
                                  {.centre = {0, 0, -3}, .radius = 0},
                                  {.centre = {not_a_number, 0, -3}, .radius = 1},
                                  veil(2, vec3(not_a_number), 1),
                                  panel(-blue, -blue, -blue, -blue)},
                                 {.color = green});
  EXPECT_TRUE(pixels == Pixels(pixels.size(), vec4(green, 1.0F)));
}

TEST_F(Effects, PrimitivesBeyondTheDevicesCapacityAreDroppedAndCounted) {
  struct Flood : RenderFeature {
    uint primitive_count(const PassContext& /*context*/) override { return ~0U; }
  };
  rig.features.push_back(std::make_unique<Flood>());
  gpu::FrameGraph graph;
  rig.record(graph, {veil(2, red, 1)}, {});

  const uint capacity = primitive_capacity(device.info());
  EXPECT_GE(capacity, 2'000'000U);
  EXPECT_EQ(rig.pass().dropped(), (std::uint64_t{1} << 32U) - capacity);
  for (const gpu::FrameGraph::Resource& resource : graph.resources()) {
    EXPECT_LE(resource.size, device.info().max_buffer_binding);
  }
}

}  // namespace
}  // namespace cantrip
