// The kernels that cull and draw a wood.

#include "core/dice.hpp"
#include "stand.hpp"

namespace cantrip::test {
namespace {

using imposter::Guise;

/// A ball of 1 m radius that rests on its origin, in `rings` bands, and then in half as many.
std::shared_ptr<models::Scenery> ball_of(uint rings) {
  auto ball = std::make_shared<models::Scenery>();
  ball->finishes.push_back({.color = vec3(0.5F)});
  const uint spokes = 2 * rings + 1;
  for (uint index = 0; index < (rings + 1) * spokes; ++index) {
    const vec2 angles =
        vec2(uvec2(index % spokes, index / spokes)) * pi / static_cast<float>(rings);
    const vec3 way{std::sin(angles.y) * std::sin(angles.x), std::cos(angles.y),
                   std::sin(angles.y) * std::cos(angles.x)};
    ball->corners.push_back({.position = way + up_axis, .normal = way});
  }
  for (const uint step : {1U, 2U}) {
    models::DetailLevel& level = ball->levels.emplace_back();
    level.error = 0.02F * static_cast<float>(step - 1);
    for (uint ring = 0; ring < rings; ring += step) {
      for (uint first = ring * spokes; first + 1 < (ring + 1) * spokes; first += step) {
        const uint below = first + step * spokes;
        level.facets.push_back({{first, below, below + step}});
        level.facets.push_back({{first, below + step, first + step}});
      }
    }
  }
  return ball;
}

/// A square of 2 m that stands on its origin and faces +Z. Its left half is cut away.
std::shared_ptr<models::Scenery> half_sheet() {
  Bitmap image{.size = uvec2(64), .pixels = std::vector<Rgba8>(64 * 64, Rgba8(255))};
  for (uint index = 0; index < image.pixels.size(); ++index) {
    image.pixels[index].a = index % 64 < 32 ? 0 : 255;
  }
  auto sheet = std::make_shared<models::Scenery>();
  sheet->finishes.push_back(
      {.is_cut_out = true, .color_map = make_swatch(image, models::SwatchKind::cut_out)});
  for (const vec2 uv : {vec2(0, 0), vec2(0, 1), vec2(1, 1), vec2(1, 0)}) {
    sheet->corners.push_back({{2.0F * uv.x - 1.0F, 2.0F - 2.0F * uv.y, 0.0F}, {0, 0, 1}, uv});
  }
  sheet->levels.push_back({{{{0, 1, 2}}, {{0, 2, 3}}}});
  return sheet;
}

class WoodDrawing : public testing::Test, protected Stand {
 protected:
  static constexpr uvec2 size{96, 64};

  WoodDrawing() {
    static const std::vector<imposter::Species> species{{ball_of(24), baker::Coverage::sphere},
                                                        {half_sheet(), std::nullopt}};
    wood.species = species;
    wood.atlas = {.grid = 12, .cell = 64};
    shadows.side = 1024;
  }

  /// How far each pixel's point is from the surface of a ball, where its ray surely meets it.
  float worst_miss(dvec3 eye, vec3 centre, float radius) {
    const Sight sight = seen(eye, centre, size);
    const Camera camera{look_at(eye, centre)};
    const vec3 forward = glm::normalize(centre - vec3(eye));
    float worst = 0.0F;
    for (uint index = 0; index < sight.depths.size(); ++index) {
      const vec2 point = (vec2(uvec2(index % size.x, index / size.x)) + 0.5F) / vec2(size);
      const vec3 ray = ray_through(camera, point, 1.5F);
      const float aside = glm::length(glm::cross(ray, centre - vec3(eye))) / radius;
      if (aside < 0.95F) {
        const vec3 met = vec3(eye) + ray * sight.depths[index] / glm::dot(ray, forward);
        worst = std::max(worst, std::abs(glm::distance(met, centre) - radius));
      } else if (aside > 1.05F) {
        EXPECT_FALSE(sight.shows_something(index)) << index;
      }
    }
    return worst;
  }

  /// Balls and sheets, turned every way, above and under a floor.
  void strew() {
    settings.has_floor = true;
    record.wind = {1.5F, 0.5F};
    record.switch_range = 15.0F;
    for (uint index = 0; index < 200; ++index) {
      const Dice dice{index};
      const vec3 way{dice.signed_roll(0), dice.signed_roll(1), dice.signed_roll(2)};
      wood.plantings.push_back({.position = way * vec3(40.0F, 6.0F, 40.0F),
                                .scale = dice.between(3, 0.2F, 2.0F),
                                .rotation = glm::angleAxis(tau * dice.roll(4), glm::normalize(way)),
                                .species = static_cast<std::uint8_t>(index % 2)});
    }
  }

  static float share_shown(const Sight& sight) {
    const auto shown =
        std::ranges::count_if(sight.depths, [](float depth) { return depth < 1e19F; });
    return static_cast<float>(shown) / static_cast<float>(sight.depths.size());
  }

  static float middle_light(const Sight& sight) {
    return luminance(vec3(sight.light.at(size.x / 2, size.y / 2)));
  }

  imposter::WoodCounts counts() const {
    return static_cast<imposter::WoodGauge&>(imposter_solver(WoodRig::shared().device))
        .counts(wood)
        .value();
  }
};

TEST_F(WoodDrawing, AMeshAndItsImposterBothHaveTheDepthOfTheTrueSurface) {
  wood.plantings = {{.position = {3, 1, -2}, .scale = 2.0F, .rotation = yaw_rotation(0.7F)}};
  for (const dvec3 eye : {dvec3(3, 3, 6), dvec3(-3, 9, 1), dvec3(6, -4, -4)}) {
    record.guise = Guise::mesh;
    EXPECT_LT(worst_miss(eye, {3, 3, -2}, 2.0F), 0.04F);
    record.guise = Guise::imposter;
    EXPECT_LT(worst_miss(eye, {3, 3, -2}, 2.0F), 0.12F);
  }
}

TEST_F(WoodDrawing, FacetsThatPassBehindTheEyeLeaveNoCrack) {
  wood.plantings = {{.position = {0, -2000, 0}, .scale = 1000.0F}};
  EXPECT_EQ(share_shown(seen({5, 2, 3}, {6, -2, 5}, size)), 1.0F);
}

TEST_F(WoodDrawing, ACutOutIsMissingWhereItsAlphaIsAndHasNoBack) {
  wood.plantings = {{.species = 1}};
  const Sight sight = seen({0, 1, 4}, {0, 1, 0}, size);
  const float seen_height = 8.0F * std::tan(0.5F * settings.camera.vertical_fov);
  EXPECT_NEAR(share_shown(sight), 2.0F / (1.5F * seen_height * seen_height), 0.008F);
  EXPECT_FLOAT_EQ(std::round(sight.depths[32 * size.x + 56] * 1000.0F), 4000.0F);
  EXPECT_FALSE(sight.shows_something(32 * size.x + 40));
  EXPECT_EQ(share_shown(seen({0, 1, -4}, {0, 1, 0}, size)), 0.0F);
}

TEST_F(WoodDrawing, ASpinTurnsAModelByTheWorldsTimeHoweverLate) {
  wood.spins = {{.turns_per_second = 0.25}};
  wood.plantings = {{.spin = 1, .species = 1}};
  record.seconds = 4e7 + 1.0;
  const Sight turned = seen({4, 1, 0}, {0, 1, 0}, size);
  record.seconds = 0.0;
  EXPECT_NEAR(share_shown(turned), share_shown(seen({0, 1, 4}, {0, 1, 0}, size)), 1e-3F);
  EXPECT_GT(share_shown(turned), 0.1F);
}

TEST_F(WoodDrawing, ACrossFadeLeavesNoHoleAndCountsWhatItMostlyIs) {
  wood.plantings = {{}};
  record.switch_range = 4.1F;
  EXPECT_LT(worst_miss({0, 1, 4}, {0, 1, 0}, 1.0F), 0.06F);
  EXPECT_EQ(counts().meshes, 1U);
  record.switch_range = 3.9F;
  EXPECT_LT(worst_miss({0, 1, 4}, {0, 1, 0}, 1.0F), 0.06F);
  EXPECT_EQ(counts().imposters, 1U);
}

TEST_F(WoodDrawing, ALevelIsDrawnOnceItsErrorIsUnderAPixel) {
  wood.plantings = {{}};
  seen({0, 1, 2}, {0, 1, 0}, size);
  EXPECT_EQ(counts().triangles, 2U * 24 * 48);
  seen({0, 1, 8}, {0, 1, 0}, size);
  EXPECT_EQ(counts().triangles, 2U * 12 * 24);
}

TEST_F(WoodDrawing, MeshesAndImpostersShadeTheFloorAndEachOtherInEveryCascade) {
  settings.has_floor = true;
  settings.lighting.sun_elevation = 90.0F;
  settings.lighting.ambient = settings.lighting.rim_intensity = 0.0F;
  settings.camera.vertical_fov = 0.05F;
  wood.plantings = {{.position = {0, 12, 0}, .scale = 12.0F},
                    {.position = {0, -5, 5}, .scale = 3.0F}};
  for (const Guise guise : {Guise::mesh, Guise::imposter}) {
    record.guise = guise;
    for (const double range : {8.0, 35.0, 120.0, 400.0}) {
      for (const dvec3 spot : {dvec3(0, 0, -3), dvec3(0, 0.9, 5)}) {
        const dvec3 eye = spot + range * dvec3(0.95, 0.3, 0.0);
        record.casts_shadows = false;
        const float lit = middle_light(seen(eye, spot, size));
        record.casts_shadows = true;
        EXPECT_LT(middle_light(seen(eye, spot, size)), 0.02F * lit) << range;
      }
    }
  }
}

TEST_F(WoodDrawing, CullingChangesNoPixel) {
  strew();
  for (uint view = 0; view < 3; ++view) {
    const Dice dice = Dice{view}.of(1);
    const dvec3 eye{30.0F * dice.signed_roll(0), dice.between(1, 1, 9),
                    30.0F * dice.signed_roll(2)};
    record.culls = false;
    shadows.are_whole = 1;
    const Sight whole = seen(eye, {0, 0, 0}, size);
    const imposter::WoodCounts all = counts();
    record.culls = true;
    shadows.are_whole = 0;
    const Sight culled = seen(eye, {0, 0, 0}, size);
    EXPECT_TRUE(whole.depths == culled.depths && whole.light.pixels == culled.light.pixels) << view;
    EXPECT_LT(counts().meshes + counts().imposters, (all.meshes + all.imposters) / 2);
    EXPECT_EQ(all.overflow, 0U);
  }
}

TEST_F(WoodDrawing, StripsThatAGroupSharesCoverWhatEachThreadWouldAlone) {
  strew();
  wood.plantings.push_back({.position = {2, 0, 0}, .scale = 9.0F, .species = 1});
  Renderer sharing(
      WoodRig::shared().device,
      {.quality = Quality::low, .features = {imposter_feature}, .defer_materials = true});
  const Sight alone = seen({1, 3, 12}, {0, 2, 0}, size);
  const Sight shared = seen({1, 3, 12}, {0, 2, 0}, size, &sharing);
  uint astray = 0;
  for (std::size_t pixel = 0; pixel < alone.depths.size(); ++pixel) {
    const float light = luminance(vec3(alone.light.pixels[pixel] - shared.light.pixels[pixel]));
    astray += std::abs(alone.depths[pixel] / shared.depths[pixel] - 1.0F) > 1e-4F ||
              std::abs(light) > 0.01F;
  }
  EXPECT_LE(astray, 2U);
}

}  // namespace
}  // namespace cantrip::test
