#include "draw/aura.shared.h"
#include "draw/fire.hpp"
#include "played_boost.hpp"
#include "render/frame/studio.hpp"

namespace cantrip {

std::unique_ptr<RenderFeature> ribbons_feature(gpu::Device& device, const QualitySettings& quality);

namespace test {
namespace {

class BoostPicture : public Studio {
 protected:
  static constexpr dvec3 eye{0.0, 0.6, -5.0};

  BoostPicture() { look_from(eye); }

  float red_at(dvec3 point) { return seen_at(linear(), point).r; }

  void add_fireball(dvec3 centre, float clearance = 0.0F) {
    const FireLook look{.ragged = 0.0F, .halo = 0.0F};
    Fire fire = start_fire(look, frame.list.local(dvec3(0.0)), 0.0, 0.0F, frame.list);
    fire.style.clearance = clearance;
    const vec3 place = frame.list.local(centre);
    frame.list.add(FireLick{place, place, vec2(0.3F), vec2(1.0F)});
    finish_fire(fire, frame.list);
  }
};

TEST_F(BoostPicture, AnAuraLightsOnlyTheNearestFigureAndMostAtItsEdges) {
  add_model(cube, {.translation = {1.2F, 0.0F, 0.0F}});
  add_model(cube, {.translation = {-1.2F, 0.0F, 0.0F}});
  frame.list.add(AuraClaim{.feet = frame.list.local({1.2, 0.0, 0.0}),
                           .strength = 1.0F,
                           .rim_light = vec3(1.0F),
                           .rim_power = 1.0F,
                           .height = 1.0F,
                           .vein_frequency = 1.0F,
                           .vein_width = 0.1F,
                           .sweep_width = 0.1F});
  EXPECT_GT(red_at({0.7, 0.5, 0.0}), 0.4F);
  EXPECT_LT(red_at({1.2, 0.5, -0.5}), 0.1F);
  EXPECT_LT(red_at({-0.7, 0.5, 0.0}), 1e-3F);
}

TEST_F(BoostPicture, FireBurnsWithinItsLickAndIsHiddenByWhatStandsInFront) {
  add_fireball({0.0, 0.5, 2.0});
  EXPECT_GT(red_at({0.0, 0.5, 2.0}), 1.0F);
  EXPECT_LT(red_at({0.4, 0.5, 2.0}), 1e-3F);
  add_model(cube);
  EXPECT_LT(red_at({0.0, 0.5, 2.0}), 1e-3F);
}

TEST_F(BoostPicture, ClearanceThinsFireOnlyInFrontOfTheFigure) {
  add_model(cube);
  add_fireball({0.0, 0.6, -0.8}, 1.0F);
  add_fireball({1.5, 0.6, -0.8}, 1.0F);
  EXPECT_LT(red_at({0.0, 0.6, -0.8}), 1e-3F);
  EXPECT_GT(red_at({1.5, 0.6, -0.8}), 1.0F);
}

TEST_F(BoostPicture, RibbonsLightTheirWindingAndNothingBeyondIt) {
  options.features = {ribbons_feature};
  PlayedBoost boost(ribbons_layer(), R"("count": 30, "radius": 1, "length": 1.2, "tilt": 0)");
  frame.list = boost.at(3.0, eye);
  EXPECT_GT(red_at({0.5, 0.6, 0.0}), 0.05F);
  EXPECT_LT(red_at({2.2, 0.6, 0.0}), 1e-3F);
}

}  // namespace
}  // namespace test
}  // namespace cantrip
