#include "draw/mark.shared.h"
#include "render/frame/studio.hpp"

namespace cantrip {
namespace {

class Surfaces : public test::Studio {
 public:
  Surfaces() { cube.materials[0].emissive = vec3(1.0F); }

  Mark mark_of(uint style, float radius) const {
    return {.centre = frame.list.local(dvec3(0.0)),
            .radius = radius,
            .heading = {0.0F, 1.0F},
            .reach = 2.0F,
            .style = style,
            .glow = {vec4(0.0F), vec4(1.0F), vec4(1.0F), vec4(1.0F)},
            .width = 0.34F,
            .detail = 1.0F,
            .spread = 1.0F,
            .heat = 1.0F,
            .opacity = 1.0F,
            .bias = 0.5F};
  }
};

TEST_F(Surfaces, SkinsAndMorphsMoveVerticesWhereTheFormulaPutsThem) {
  Mesh& mesh = cube.meshes[0];
  for (Vertex& vertex : mesh.vertices) {
    vertex.joints = {0, 1, 0, 0};
    vertex.weights = {0.25F, 0.75F, 0.0F, 0.0F};
  }
  const std::vector<vec3> still(mesh.vertices.size(), vec3(0.0F));
  mesh.morph_targets = {{still, still}, {std::vector(still.size(), vec3(0.0F, 0.0F, 4.0F)), still}};
  cube.nodes = {{.morph_count = 2}, {.rest = {.translation = {4.0F, 0.0F, 0.0F}}}};
  cube.skins = {{.joints = {0, 1}, .joint_from_mesh = {mat4(1.0F), mat4(1.0F)}}};
  cube.parts[0].skin = 0;
  add_model(cube);
  frame.list.morph_weights = {0.0F, 0.5F};

  const HdrImage picture = linear();
  EXPECT_NEAR(seen_at(picture, {3.0, 1.0, 2.0}).r, 1.0F, 1e-3F);
  EXPECT_EQ(seen_at(picture, {3.0, 1.0, 0.0}).r, 0.0F);
  EXPECT_EQ(seen_at(picture, {0.0, 1.0, 2.0}).r, 0.0F);
}

TEST_F(Surfaces, AMirroredModelIsLitLikeThePlainOne) {
  cube.materials[0].emissive = vec3(0.0F);
  frame.settings.lighting.sun_intensity = 1.0F;
  frame.settings.lighting.sun_elevation = 90.0F;
  add_model(cube, {.scale = {-1.0F, 1.0F, 1.0F}});
  EXPECT_NEAR(seen_at(linear(), {0.0, 1.0, 0.0}).r, 1.0F, 0.03F);
}

TEST_F(Surfaces, ANormalMapTiltsTowardTheImagesRightAndTop) {
  for (Vertex& vertex : cube.meshes[0].vertices) {
    vertex.uv = {vertex.position.x, vertex.position.z};
  }
  cube.materials[0] = {.roughness = 1.0F, .normal_texture = 0};
  // (0.5, 0.5, 0.707). The image's right is +X here, and its top is -Z.
  cube.images = {{.size = {1, 1}, .pixels = {Rgba8(191, 191, 218, 255)}}};
  frame.settings.lighting.sun_intensity = 1.0F;
  frame.settings.lighting.sun_azimuth = 135.0F;
  frame.settings.lighting.sun_elevation = 45.0F;
  add_model(cube, {.scale = vec3(2.0F)});
  EXPECT_NEAR(seen_at(linear(), {0.0, 2.0, 0.0}).r, 1.0F, 0.04F);
}

TEST_F(Surfaces, EveryMarkGlowsOnTheGroundWithinItsBoundsAndNeverOnAFigure) {
  cube.materials[0].emissive = vec3(0.0F);
  for (uint style = 0; style < mark_style_count; ++style) {
    look_from({0.0, 9.0, -5.0});
    add_model(cube);
    frame.list.add(mark_of(style, 3.0F));
    const HdrImage picture = linear();
    EXPECT_GT(std::ranges::count_if(picture.pixels, [](vec4 pixel) { return pixel.r > 0.02F; }), 3)
        << style;
    EXPECT_EQ(seen_at(picture, {0.0, 1.0, 0.0}).r, 0.0F) << style;
    EXPECT_EQ(seen_at(picture, {4.0, 0.0, 0.0}).r, 0.0F) << style;
  }
}

TEST_F(Surfaces, AMarkDrapesOntoGroundWithinItsReach) {
  const auto glows_with_floor_at = [&](double height) {
    frame.settings.floor_height = height;
    return std::ranges::any_of(linear().pixels, [](vec4 pixel) { return pixel.r > 0.02F; });
  };
  frame.list.add(mark_of(mark_shock_ring, 2.0F));
  EXPECT_TRUE(glows_with_floor_at(1.0));
  EXPECT_TRUE(glows_with_floor_at(-1.0));
  EXPECT_FALSE(glows_with_floor_at(-2.5));
}

}  // namespace
}  // namespace cantrip
