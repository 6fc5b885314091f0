#include "direct_air.hpp"
#include "kits/sky/exposed_sky.hpp"
#include "render/renderer.hpp"
#include "render/sky/sky_pass.hpp"
#include "render/view.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {
namespace {

/// Lets through these shares of the sun and of the sky.
vec2 let_through(1.0F);

class Awning final : public RenderFeature {
 public:
  gpu::Image dim_daylight(const PassContext& context, const GBuffer& /*gbuffer*/,
                          gpu::Image /*open*/) override {
    const gpu::Image dimmed = context.graph.image(uvec2(2), gpu::Format::rgba8_unorm);
    context.graph.fill(dimmed, vec4(let_through, 1.0F, 1.0F));
    return dimmed;
  }
};

std::unique_ptr<RenderFeature> make_awning(gpu::Device& /*device*/,
                                           const QualitySettings& /*quality*/) {
  return std::make_unique<Awning>();
}

struct SharedRig {
  gpu::Device device{validated_options()};
  Renderer renderer{device, {.quality = Quality::low, .features = {make_awning}}};
};

/// A clear sky, over an even floor if a test lays one.
class UnderTheSky : public ::testing::Test {
 protected:
  static void SetUpTestSuite() { rig = std::make_unique<SharedRig>(); }
  static void TearDownTestSuite() { rig.reset(); }

  UnderTheSky() { let_through = vec2(1.0F); }

  void lay_floor(float albedo) {
    frame.settings.has_floor = true;
    frame.settings.floor = {.color = {vec4(albedo)},
                            .stone_size = 100.0F,
                            .joint_width = 0.0F,
                            .variation = 0.0F,
                            .relief = 0.0F,
                            .roughness = 1.0F};
  }

  /// Its middle pixel looks straight ahead. The angles are in degrees.
  HdrImage look(double height, float azimuth, float elevation, float fov = 46.0F) {
    const dvec3 eye(0.0, height, 0.0);
    frame.settings.camera = {look_at(eye, eye + dvec3(compass_direction(azimuth, elevation))),
                             glm::radians(fov)};
    frame.list.clear(eye);
    sky = exposed_sky(earth_atmosphere(), preset, {.eye = eye});
    add_open_sky(sky, frame);
    return draw(frame);
  }

  HdrImage draw(const Frame& drawn) const {
    gpu::FrameGraph graph;
    return read_linear(rig->device, graph, rig->renderer.draw(graph, drawn, size).linear);
  }

  static vec3 middle_of(const HdrImage& picture) {
    return picture.at(picture.size.x / 2, picture.size.y / 2);
  }

  static inline std::unique_ptr<SharedRig> rig;
  uvec2 size{33, 33};
  LightPreset preset{.haze = 1.0F, .cirrus = 0.0F};
  Frame frame;
  OpenSky sky{};
};

TEST_F(UnderTheSky, TheTransmittanceTableIsWithinOnePercentOfDirectIntegration) {
  gpu::FrameGraph graph;
  const SkyPass pass(rig->device, settings_for(Quality::low));
  const SkyTables tables =
      pass.make_tables(graph, graph.upload_value(View{}), {.air = earth_atmosphere()});
  const HdrImage table = read_linear(rig->device, graph, tables.transmittance);
  ASSERT_EQ(table.size, uvec2(256, 64));

  // Half floats have fewer digits below 6e-5, which only the deepest blue at the horizon is.
  constexpr double finest_half = 1.2e-7;
  const double top_horizon = std::sqrt(earth_top * earth_top - earth_ground * earth_ground);
  for (uint row = 0; row < 63; row += 3) {
    for (uint column = 0; column < 256; column += 15) {
      const double horizon = top_horizon * row / 63.0;
      const double radius = std::hypot(horizon, earth_ground);
      const double range = std::lerp(earth_top - radius, horizon + top_horizon, column / 255.0);
      const double cosine =
          (earth_top * earth_top - radius * radius - range * range) / (2.0 * radius * range);
      const dvec3 expected = direct_transmittance(radius, cosine, range);
      for (int band = 0; band < 3; ++band) {
        ASSERT_NEAR(table.at(column, row)[band], expected[band],
                    0.01 * expected[band] + finest_half)
            << "at " << column << ", " << row;
      }
    }
  }
}

TEST_F(UnderTheSky, FarGroundIsDimmedAsDirectIntegrationSaysWithinTheTableAndBeyondIt) {
  // With the sun overhead and no ambient light, all of the floor is lit alike.
  preset.sun.elevation = 90.0F;
  preset.ambient = 0.0F;
  const auto difference = [&](double height, float elevation) {
    lay_floor(1.0F);
    const vec3 white = middle_of(look(height, 0.0F, elevation, 2.0F));
    lay_floor(0.25F);
    return (white - middle_of(look(height, 0.0F, elevation, 2.0F))) / sky.sun.on_surfaces;
  };
  const vec3 near = difference(2.0, -20.0F);
  for (const double height : {3.0, 20.0}) {
    const double sine = std::sin(glm::radians(20.0));
    const dvec3 expected = direct_transmittance(earth_ground + height, -sine, height / sine);
    EXPECT_NEAR(difference(1000.0 * height, -20.0F).r / near.r, expected.r, 0.02) << height;
    EXPECT_NEAR(difference(1000.0 * height, -20.0F).b / near.b, expected.b, 0.02) << height;
  }
}

TEST_F(UnderTheSky, TheAirThickensWithNoStepFromTheFootOfAPictureToTheDistance) {
  size = {3, 200};
  preset.sun.intensity = 0.0F;
  preset.ambient = 0.0F;
  lay_floor(0.0F);
  // The floor is seen from 12 km to 90 km away, across the end of the aerial table.
  const HdrImage picture = look(3000.0, 0.0F, -7.9F, 12.0F);
  for (uint row = 100; row + 1 < size.y; ++row) {
    EXPECT_GT(picture.at(1, row).g, picture.at(1, row + 1).g) << row;
  }
  for (uint row = 1; row + 1 < size.y; ++row) {
    const float mean = 0.5F * (picture.at(1, row - 1).g + picture.at(1, row + 1).g);
    EXPECT_NEAR(picture.at(1, row).g, mean, 0.003F * mean) << row;
  }
}

TEST_F(UnderTheSky, AFeatureDimsTheSunAndTheSkyApart) {
  lay_floor(1.0F);
  const auto floor_under = [&](vec2 shares) {
    let_through = shares;
    return middle_of(look(2.0, 0.0F, -80.0F));
  };
  const vec3 both = floor_under({1.0F, 1.0F});
  const vec3 sun = floor_under({1.0F, 0.0F});
  const vec3 shade = floor_under({0.0F, 1.0F});
  const float direct = frame.settings.lighting.sun_color.rgba.g * sky.sun.direction.y;
  EXPECT_NEAR(sun.g, direct, 0.03F * direct);
  EXPECT_NEAR(both.g, sun.g + shade.g, 0.01F);
  EXPECT_GT(shade.b, 1.5F * shade.r);
  EXPECT_GT(shade.g, 0.05F * sun.g);
}

TEST_F(UnderTheSky, MistHidesTheGroundByBeersLaw) {
  preset.fog = 0.004F;
  preset.fog_depth = 50.0F;
  const auto contrast = [&] {
    lay_floor(1.0F);
    const float white = middle_of(look(200.0, 0.0F, -89.9F)).g;
    lay_floor(0.25F);
    return white - middle_of(look(200.0, 0.0F, -89.9F)).g;
  };
  const float once = contrast();
  preset.fog *= 2.0F;
  const float twice = contrast();
  preset.fog = 0.0F;
  const float clear = contrast();
  EXPECT_LT(once, 0.96F * clear);
  EXPECT_NEAR(twice / once, once / clear, 0.01F);
}

TEST_F(UnderTheSky, FromOrbitTheAirIsAThinRimAtTheDipOfTheHorizon) {
  preset.sun.elevation = 80.0F;
  const auto grazing = [&](double height) {
    const double dip = std::acos((earth_ground + height) / (earth_ground + 400.0));
    return middle_of(look(400e3, 0.0F, static_cast<float>(-glm::degrees(dip)), 1.0F));
  };
  EXPECT_LT(grazing(110.0).b, 1e-3F);
  EXPECT_GT(grazing(30.0).b, 0.1F);
  EXPECT_GT(grazing(30.0).b, 2.0F * grazing(30.0).r);
  EXPECT_GT(grazing(-500.0).g, 0.1F);
}

TEST_F(UnderTheSky, StarsKeepTheirLightAsTheyCrossPixelsAndAreGoneByDay) {
  size = {96, 96};
  const auto starlight = [&](float azimuth) {
    preset.stars = 0.0F;
    const HdrImage without = look(2.0, azimuth, 45.0F, 10.0F);
    preset.stars = 1.0F;
    const HdrImage with = look(2.0, azimuth, 45.0F, 10.0F);
    float sum = 0.0F;
    for (uint index = 0; index < with.pixels.size(); ++index) {
      const vec2 place = vec2(uvec2(index % size.x, index / size.x)) / vec2(size);
      const float window = std::sin(pi * place.x) * std::sin(pi * place.y);
      sum += window * std::max(with.pixels[index].g - without.pixels[index].g, 0.0F);
    }
    return sum;
  };
  EXPECT_EQ(starlight(220.0F), 0.0F);
  preset.sun.elevation = -30.0F;
  const float still = starlight(220.0F);
  EXPECT_GT(still, 0.2F);
  EXPECT_NEAR(starlight(220.07F), still, 0.03F * still);
}

TEST_F(UnderTheSky, AHalfMoonIsLitOnTheSideOfTheSun) {
  preset.sun = {.azimuth = 270.0F, .elevation = -20.0F};
  preset.moon = {.azimuth = 180.0F, .elevation = 20.0F, .phase = 0.5F};
  const HdrImage picture = look(2.0, 180.0F, 20.0F, 2.0F);
  // To one who faces south, west is on the right.
  EXPECT_GT(picture.at(24, 16).g, 4.0F * picture.at(8, 16).g);
}

}  // namespace
}  // namespace cantrip::test
