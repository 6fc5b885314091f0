#include <gtest/gtest.h>

#include "layers/particles/gpu/particle_feature.hpp"
#include "layers/particles/particles.hpp"
#include "support/effects_picture.hpp"
#include "support/played_layers.hpp"

namespace cantrip {
namespace {

class ParticleBlending : public ::testing::Test {
 protected:
  HdrImage draw(const std::string& layers) {
    return picture_.draw(test::PlayedLayers(particles_layer(), layers).at(0.5), {0.0F, 0.0F, 20.0F},
                         {32, 18});
  }

  /// Still puffs of one colour, each far wider than the view.
  static std::string puffs(const std::string& id, const std::string& keys) {
    return R"({"id": ")" + id + R"(", "type": "particles", "speed": 0, "size": 2000,
               "blend": "alpha", "variation": 0, )" +
           keys + "}";
  }

 private:
  test::EffectsPicture picture_{particles_feature};
};

TEST_F(ParticleBlending, TheNearerCoversTheFartherInEitherOrderOfLayers) {
  const std::string red =
      puffs("red", R"("count": 1, "offset": [0, 0, 3], "gradient": [[1, 0, 0, 0.75]])");
  const std::string blue = puffs("blue", R"("count": 1, "gradient": [[0, 0, 1, 0.75]])");
  const HdrImage picture = draw(red + "," + blue);
  EXPECT_EQ(picture.pixels, draw(blue + "," + red).pixels);
  for (const vec4& pixel : picture.pixels) {
    ASSERT_NEAR(pixel.r, 0.75F, 0.01F);
    ASSERT_NEAR(pixel.b, 0.75F * 0.25F, 0.01F);
  }
}

TEST_F(ParticleBlending, FiveThousandFaintPuffsThatFillTheViewAllCount) {
  const HdrImage picture = draw(puffs("haze", R"("count": 5000, "emitter": "line", "length": 10,
                                                 "gradient": [[1, 1, 1, 0.0002]])"));
  const double expected = 1.0 - std::pow(1.0 - 0.0002, 5000.0);
  for (const vec4& pixel : picture.pixels) {
    ASSERT_NEAR(pixel.g, expected, 0.005);
  }
}

}  // namespace
}  // namespace cantrip
