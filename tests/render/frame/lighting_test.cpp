#include "core/dice.hpp"
#include "draw/light.shared.h"
#include "render/frame/studio.hpp"
#include "render/lighting/light_grid.shared.h"
#include "render/lighting/sun_cascades.hpp"

namespace cantrip {
namespace {

using Light = test::Studio;

HdrImage sky_of(vec4 (*light)(vec2 uv)) {
  HdrImage sky{.size = {64, 32}};
  for (uint index = 0; index < 64 * 32; ++index) {
    sky.pixels.push_back(light((vec2(index % 64, index / 64) + 0.5F) / vec2(sky.size)));
  }
  return sky;
}

TEST_F(Light, TheSunFollowsLambertsLawAndCastsAShadowAtEveryQuality) {
  frame.settings.lighting.sun_intensity = 2.0F;
  frame.settings.lighting.sun_azimuth = 90.0F;
  frame.settings.lighting.sun_elevation = 30.0F;
  add_model(cube, {.scale = vec3(1.5F)});
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high, Quality::ultra}) {
    options.quality = quality;
    renderer.reset();
    const HdrImage picture = linear();
    const float expected = 2.0F * std::sin(glm::radians(30.0F));
    EXPECT_NEAR(seen_at(picture, {0.0, 1.5, 0.0}).g, expected, 0.04F);
    EXPECT_NEAR(seen_at(picture, {2.5, 0.0, 0.0}).g, floor_albedo * expected, 0.04F);
    EXPECT_LT(seen_at(picture, {-2.2, 0.0, 0.0}).g, 0.01F);
    // The shadow ends 1.5 / tan(30) = 2.6 m past the cube's side.
    EXPECT_NEAR(seen_at(picture, {-4.0, 0.0, 0.0}).g, floor_albedo * expected, 0.04F);
  }
}

TEST_F(Light, APointLightFallsWithTheSquareOfDistance) {
  frame.list.add(PointLight{frame.list.local({-1.0, 2.0, -1.0}), 1000.0F, vec3(8.0F), 0.0F});
  const HdrImage picture = linear();
  for (const double x : {-1.0, -3.0, -4.5}) {
    const double range = std::hypot(x + 1.0, 2.0);
    const double expected = floor_albedo * 8.0 * (2.0 / range) / (range * range);
    EXPECT_NEAR(seen_at(picture, {x, 0.0, -1.0}).r, expected, 0.1 * expected) << x;
  }
}

TEST_F(Light, CullingChangesNothingWithAllLightsAtOnce) {
  const auto place_of = [](uint index) {
    return dvec3(index % 16 * 0.4 - 3.0, 0.15, index / 16 % 16 * 0.4 - 3.0);
  };
  for (uint index = 0; index < max_lights; ++index) {
    const float radius = Dice{index}.between(0, 0.3F, 0.6F);
    frame.list.add(PointLight{frame.list.local(place_of(index)), radius, vec3(0.05F), 0.05F});
  }
  const HdrImage culled = linear();
  EXPECT_EQ(renderer->light_count(), max_lights);
  for (uint index = 0; index < max_lights; ++index) {
    EXPECT_GT(seen_at(culled, place_of(index) * dvec3(1, 0, 1)).r, 0.3F) << index;
  }
  options.cull_lights = false;
  renderer.reset();
  EXPECT_EQ(linear().pixels, culled.pixels);
}

TEST_F(Light, EachLightCountsOnceWhereNeighbouringPixelsSeeDifferentNumbers) {
  // Small green lights make neighbours leave the loop at different turns. A pixel that went on with
  // an empty mask would add the last light of the word before, so those are red and reach all over.
  std::vector<PointLight> lights;
  for (uint index = 0; index < 3 * lights_per_word; ++index) {
    const Dice dice{index};
    const vec3 place =
        frame.list.local({dice.between(0, -3.0F, 3.0F), 0.5, dice.between(1, -3.0F, 3.0F)});
    const bool is_last = (index + 1) % lights_per_word == 0;
    lights.push_back(is_last ? PointLight{place + 4.0F * up_axis, 100.0F, {10.0F, 0.0F, 0.0F}, 0.0F}
                             : PointLight{place, 0.9F, {0.0F, 0.2F, 0.0F}, 0.0F});
    frame.list.add(lights.back());
  }
  const HdrImage culled = linear();

  const View view = make_view(frame, size);
  const float floor_height = frame.list.local(dvec3(0.0)).y;
  float worst_error = 0.0F;
  for (uint index = 0; index < size.x * size.y; ++index) {
    const vec2 aside = 2.0F * (vec2(index % size.x, index / size.x) + 0.5F) / vec2(size) - 1.0F;
    const vec3 ray = view.forward + view.right * aside.x * view.tan_half_width -
                     view.up * aside.y * view.tan_half_height;
    const vec3 point = view.eye + ray * (floor_height - view.eye.y) / ray.y;
    vec3 expected(0.0F);
    for (const PointLight& light : lights) {
      const vec3 offset = light.position - point;
      const float range = glm::length(offset);
      const float window = saturate(1.0F - std::pow(range / light.radius, 4.0F));
      expected +=
          floor_albedo * light.intensity * window * window * offset.y / std::pow(range, 3.0F);
    }
    const vec3 error = glm::abs(vec3(culled.pixels[index]) - expected) / (expected + 0.01F);
    worst_error = std::max({worst_error, error.r, error.g});
  }
  // The floor is not quite Lambertian. A red light counted twice would add about a third.
  EXPECT_LT(worst_error, 0.1F);

  options.cull_lights = false;
  renderer.reset();
  EXPECT_EQ(linear().pixels, culled.pixels);
}

TEST_F(Light, OfTooManyLightsTheStrongestAreKept) {
  for (uint index = 0; index < max_lights + 40; ++index) {
    frame.list.add(PointLight{frame.list.local({3.0, 1.0, 0.0}), 2.0F, vec3(1e-4F), 0.1F});
  }
  frame.list.add(PointLight{frame.list.local({-3.0, 1.0, 0.0}), 2.0F, vec3(1.0F), 0.1F});
  EXPECT_GT(seen_at(linear(), {-3.0, 0.0, 0.0}).r, 0.3F);
  EXPECT_EQ(renderer->light_count(), max_lights);
}

TEST_F(Light, AWhiteThingVanishesUnderAnEvenSky) {
  const HdrImage sky = sky_of([](vec2) { return vec4(1.0F); });
  options.sky = &sky;
  frame.settings.lighting.ambient = 1.0F;
  add_model(cube);
  const HdrImage picture = linear();
  EXPECT_NEAR(seen_at(picture, {0.0, 1.0, 0.0}).g, 1.0F, 0.02F);
  EXPECT_NEAR(seen_at(picture, {0.0, 0.5, -0.5}).g, 1.0F, 0.02F);
}

TEST_F(Light, MattAndMirrorSurfacesAgreeOnWhereTheSkyIsBrightAsItTurns) {
  // The left half of the panorama is +X.
  const HdrImage sky = sky_of([](vec2 uv) { return vec4(uv.x < 0.5F ? 1.0F : 0.0F); });
  options.sky = &sky;
  frame.settings.lighting.ambient = 1.0F;
  for (const float metallic : {0.0F, 1.0F}) {
    cube.materials[0] = {.metallic = metallic, .roughness = 1.0F - metallic};
    look_from({0.0, 1.0, -5.0});
    add_model(cube);
    frame.settings.lighting.sky_rotation = 90.0F;
    EXPECT_NEAR(seen_at(linear(), {0.0, 0.5, -0.5}).g, 1.0F, 0.1F) << metallic;
    frame.settings.lighting.sky_rotation = -90.0F;
    EXPECT_NEAR(seen_at(linear(), {0.0, 0.5, -0.5}).g, 0.0F, 0.1F) << metallic;
  }
}

TEST_F(Light, OcclusionDarkensTheFootOfAWallAndNothingElse) {
  options.quality = Quality::medium;
  frame.settings.lighting.ambient = 1.0F;
  look_from({0.0, 2.0, -3.0});
  add_model(cube);
  const HdrImage occluded = linear();
  frame.settings.lighting.occlusion = 0.0F;
  const HdrImage open = linear();
  EXPECT_LT(seen_at(occluded, {0.0, 0.0, -0.58}).g, 0.8F * seen_at(open, {0.0, 0.0, -0.58}).g);
  EXPECT_EQ(seen_at(occluded, {1.5, 0.0, -0.5}), seen_at(open, {1.5, 0.0, -0.5}));
}

TEST_F(Light, AContactShadowShowsWhatIsTooSmallForTheCascades) {
  options.quality = Quality::medium;
  frame.settings.lighting.sun_intensity = 1.0F;
  frame.settings.lighting.sun_azimuth = 90.0F;
  look_from({0.0, 0.4, -0.4});
  add_model(cube, {.translation = {0.15F, 0.0F, 0.0F}, .scale = {0.3F, 0.04F, 0.3F}});
  const float with = seen_at(linear(), {-0.02, 0.0, 0.0}).g;
  frame.settings.lighting.contact_shadows = 0.0F;
  EXPECT_LT(with, 0.8F * seen_at(linear(), {-0.02, 0.0, 0.0}).g);
}

TEST(Cascades, AFixedPointStaysAtTheSamePlaceInItsTexelAsTheCameraMoves) {
  const QualitySettings quality = settings_for(Quality::high);
  const dvec3 point(1e6, 0.0, -1e6);
  const auto place_in_texel = [&](dvec3 eye) {
    Frame frame;
    frame.settings.camera.placement = look_at(eye, point);
    frame.list.clear(eye);
    View view = make_view(frame, {1280, 720});
    fit_cascades(view, eye, quality);
    const vec2 inside = view.cascade_from_local[1] * vec4(frame.list.local(point), 1.0F);
    return inside * 0.5F * static_cast<float>(quality.cascade_size);
  };
  const vec2 moved = place_in_texel(point + dvec3(3.21, 5.0, -9.0)) -
                     place_in_texel(point + dvec3(-7.7, 2.3, 4.1));
  EXPECT_LT(glm::length(moved - glm::round(moved)), 0.01F);
}

}  // namespace
}  // namespace cantrip
