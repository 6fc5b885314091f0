#include "draw/portal.hpp"

#include <gtest/gtest.h>

#include "layers/portal/gpu/portal_feature.hpp"
#include "render/frame/studio.hpp"

namespace cantrip {
namespace {

/// A round portal that lies 1 m over a lit floor, seen from above.
class PortalPicture : public test::Studio {
 public:
  static constexpr float radius = 2.5F;

  PortalPicture() {
    options.features = {portal_feature};
    frame.settings.lighting.sun_intensity = 1.0F;
    look_from({0.0, 9.0, -0.1});
  }

  HdrImage picture_of(const Vortex& vortex, const RuneBand& runes = {}) {
    frame.list.clear(frame.list.origin);
    frame.list.add(Portal{.opening = {.origin = frame.list.local(centre),
                                      .right = {1.0F, 0.0F, 0.0F},
                                      .radius = radius,
                                      .up = {0.0F, 0.0F, 1.0F}},
                          .vortex = vortex,
                          .runes = runes});
    return linear();
  }

  /// The mean colour of an arc of the portal's plane. Angles are from its crown.
  vec3 mean_on(const HdrImage& picture, float range, float from = 0.0F, float to = tau) const {
    constexpr int samples = 90;
    vec3 sum(0.0F);
    for (int index = 0; index < samples; ++index) {
      const float angle = glm::mix(from, to, static_cast<float>(index) / samples);
      const dvec3 way(std::sin(angle), 0.0, std::cos(angle));
      sum += vec3(seen_at(picture, centre + way * static_cast<double>(range)));
    }
    return sum / static_cast<float>(samples);
  }

  const dvec3 centre{0.0, 1.0, 0.0};

  /// It is all green, so any red in the picture is the floor's.
  PortalLook look{.gradient = Gradient::even({srgb(0x004000), srgb(0x00FF00)}), .halo = 0.0F};
};

TEST_F(PortalPicture, TheSurfaceHidesTheSceneWithinItsOutlineAndIsBrightestAtTheRim) {
  const HdrImage picture = picture_of(vortex_of(look, 3.0, 1.0F, 0.0F));
  EXPECT_GT(mean_on(picture, 1.08F * radius).r, 0.05F);
  EXPECT_EQ(mean_on(picture, 0.94F * radius).r, 0.0F);
  EXPECT_GT(mean_on(picture, 0.96F * radius).g, 1.3F * mean_on(picture, 0.55F * radius).g);
}

TEST_F(PortalPicture, TheSceneShowsThroughTheEyeByWhatItsShadeLeaves) {
  look.eye = 0.5F;
  look.eye_shade = 0.25F;
  const float bare = mean_on(picture_of({}), 0.15F * radius).r;
  const HdrImage picture = picture_of(vortex_of(look, 3.0, 1.0F, 0.0F));
  EXPECT_NEAR(mean_on(picture, 0.15F * radius).r, 0.75F * bare, 0.01F * bare);
  EXPECT_EQ(mean_on(picture, 0.7F * radius).r, 0.0F);
}

TEST_F(PortalPicture, AHalfOpenIrisCoversOnlyTheMiddle) {
  const HdrImage picture = picture_of(vortex_of(look, 3.0, 0.5F, 0.0F));
  EXPECT_EQ(mean_on(picture, 0.2F * radius).r, 0.0F);
  EXPECT_EQ(mean_on(picture, 0.6F * radius), mean_on(picture_of({}), 0.6F * radius));
}

TEST_F(PortalPicture, RunesAreWrittenFromTheFoot) {
  frame.settings.lighting.sun_intensity = 0.0F;
  const RuneLook runes{.count = 16, .size = 0.6F};
  const HdrImage picture = picture_of({}, runes_of(runes, {}, 0.0, 0.0F, 0.4F));
  EXPECT_GT(mean_on(picture, radius, 0.6F * pi, 1.4F * pi).b, 0.1F);
  EXPECT_EQ(mean_on(picture, radius, -0.4F * pi, 0.4F * pi).b, 0.0F);
}

}  // namespace
}  // namespace cantrip
