#include <deque>

#include "layers/mesh/played_mesh.hpp"
#include "render/frame/studio.hpp"

namespace cantrip::test {
namespace {

constexpr vec3 pure_red{1.0F, 0.0F, 0.0F};
constexpr vec3 pure_green{0.0F, 1.0F, 0.0F};
constexpr vec3 pure_blue{0.0F, 0.0F, 1.0F};

// Points of the tiles, where their file has them.
constexpr dvec3 on_red{2.0, 1.0, 0.0};
constexpr dvec3 on_green{-2.0, 1.0, -0.5};
constexpr dvec3 on_blue{-2.0, 1.0, 0.5};

class MeshPicture : public Studio {
 public:
  MeshPicture() { write_tiles(root); }

  /// The tiles at their own size, about the world's origin.
  HdrImage tiles(const std::string& members, double seconds = 1.0) {
    return picture_of(
        R"("model": "tiles.obj", "anchor": "caster", "ownSize": true, "pivot": "origin", )" +
            members,
        seconds);
  }

  HdrImage picture_of(const std::string& members, double seconds = 1.0) {
    PlayedMesh& played = kept.emplace_back(members, root.path());
    frame.list = played.at(seconds, frame.list.origin);
    played.effect.announce(frame.list);
    return linear();
  }

  void shine_from_above() {
    frame.settings.lighting.sun_intensity = 1.0F;
    frame.settings.lighting.sun_elevation = 90.0F;
  }

  static int count_of(const HdrImage& picture, bool (*test)(vec4)) {
    return static_cast<int>(std::ranges::count_if(picture.pixels, test));
  }

  ScratchFolder root;
  std::deque<PlayedMesh> kept;
};

TEST_F(MeshPicture, EachPartIsWhereItsFilePutsItInItsOwnMaterial) {
  for (const std::string opaque : {"true", "false"}) {
    SCOPED_TRACE(opaque);
    const HdrImage picture = tiles(R"("lit": false, "offset": [0, 0, 1], "opaque": )" + opaque);
    const auto shown = [&](dvec3 point) { return seen_at(picture, point + dvec3(0.0, 0.0, 1.0)); };
    EXPECT_THAT(shown(on_red), is_within(0.02F, pure_red));
    EXPECT_THAT(shown(on_green), is_within(0.02F, pure_green));
    EXPECT_THAT(shown(on_blue), is_within(0.02F, pure_blue));
    EXPECT_THAT(shown({2.8, 1.0, 0.8}), is_within(0.02F, pure_red));
    for (const dvec3 beside : {dvec3(3.2, 1.0, 0.8), dvec3(2.8, 1.0, 1.2), dvec3(0.8, 1.0, 0.0)}) {
      EXPECT_THAT(shown(beside), is_within(1e-3F, vec3(0.0F)));
    }
  }
}

TEST_F(MeshPicture, ALayersTextureTakesThePlaceOfTheModelsOwn) {
  write_png(root.path() / "cyan.png", {.size = {1, 1}, .pixels = {Rgba8(0, 255, 255, 255)}});
  for (const std::string opaque : {"true", "false"}) {
    const HdrImage picture =
        tiles(R"("lit": false, "intensity": 2, "texture": "cyan.png", "opaque": )" + opaque);
    EXPECT_THAT(seen_at(picture, on_red), is_within(0.02F, vec3(0.0F, 2.0F, 2.0F))) << opaque;
    EXPECT_THAT(seen_at(picture, on_blue), is_within(0.02F, vec3(0.0F, 2.0F, 2.0F))) << opaque;
  }
}

TEST_F(MeshPicture, WhenOpaqueItIsLitAsTheSameModelIsOutsideAnEffect) {
  shine_from_above();
  frame.settings.lighting.sun_elevation = 50.0F;
  const HdrImage in_effect = picture_of(
      R"("model": "rock", "anchor": "caster", "ownSize": true, "pivot": "origin", "scale": 4)");

  Model rock = frame.list.all<MeshBatch>()[0].look.mesh->model;
  rock.nodes = {Node{}};
  rock.parts = {Part{}};
  frame.list.clear(frame.list.origin);
  add_model(rock, {.scale = vec3(4.0F)});
  const HdrImage alone = linear();
  frame.list.clear(frame.list.origin);
  const HdrImage empty = linear();

  float error = 0.0F;
  float signal = 0.0F;
  for (std::size_t pixel = 0; pixel < alone.pixels.size(); ++pixel) {
    error += glm::distance(in_effect.pixels[pixel], alone.pixels[pixel]);
    signal += glm::distance(empty.pixels[pixel], alone.pixels[pixel]);
  }
  EXPECT_LT(error, 0.01F * signal);
}

TEST_F(MeshPicture, ItCastsAShadowThatDissolvesWithIt) {
  shine_from_above();
  look_from({0.0, 2.5, -9.0});
  // The tiles are far above the picture, so that all of their shadow shows.
  const auto shaded = [&](const std::string& members) {
    const HdrImage picture = tiles(R"("offset": [0, 7, 0], "scale": 1.5, )" + members);
    return count_of(picture, [](vec4 pixel) { return pixel.r < 0.5F * floor_albedo; });
  };
  const int sky = shaded(R"("shadow": false)");
  const int whole = shaded(R"("dissolve": 0)") - sky;
  EXPECT_GT(whole, 100);
  EXPECT_NEAR(shaded(R"("dissolve": 0.55)") - sky, 0.5 * whole, 0.3 * whole);
  EXPECT_EQ(shaded(R"("dissolve": 1)"), sky);
  EXPECT_EQ(shaded(R"("opaque": false)"), sky);
}

TEST_F(MeshPicture, WhenOpaqueItFadesByDissolvingLittleByLittle) {
  const auto area_at = [&](double seconds) {
    return count_of(tiles(R"("lit": false, "fadeOut": 1)", seconds),
                    [](vec4 pixel) { return pixel.r + pixel.g + pixel.b > 0.5F; });
  };
  const int whole = area_at(10.0);
  ASSERT_GT(whole, 500);
  int before = whole;
  for (int step = 1; step <= 20; ++step) {
    const int area = area_at(10.0 + step / 20.0);
    EXPECT_LE(area, before) << step;
    EXPECT_LT(before - area, whole / 4) << step;
    before = area;
  }
  EXPECT_EQ(before, 0);
}

TEST_F(MeshPicture, OnlyADissolveHasAGlowingEdge) {
  const auto glowing = [&](const std::string& dissolve) {
    return count_of(tiles(R"("edgeWidth": 0.2, "dissolve": )" + dissolve),
                    [](vec4 pixel) { return pixel.r > 0.5F; });
  };
  EXPECT_EQ(glowing("0"), 0);
  EXPECT_GT(glowing("0.5"), 50);
  EXPECT_EQ(glowing("1"), 0);
}

TEST_F(MeshPicture, ASphereAddsOneLayerOfLightForEachSideThatShows) {
  for (const bool both : {false, true}) {
    const HdrImage picture = picture_of(
        R"("model": "sphere", "anchor": "caster", "offset": [0, 2, 0], "size": 3, "opaque": false,
           "blend": "add", "lit": false, "bothSides": )" +
        std::string(both ? "true" : "false"));
    for (const double x : {-0.9, -0.3, 0.0, 0.5, 1.0}) {
      EXPECT_NEAR(seen_at(picture, {x, 2.0, 0.0}).g, both ? 2.0F : 1.0F, 0.02F) << x;
    }
  }
}

TEST_F(MeshPicture, ABatchDrawsItsOwnLivingInstancesAndNoOthers) {
  for (const std::string opaque : {"true", "false"}) {
    tiles(R"("lit": false, "opaque": )" + opaque);
    const MeshLook look = frame.list.all<MeshBatch>()[0].look;
    MeshInstance instance = frame.list.all<MeshInstance>()[0];
    const vec3 origin = instance.origin;
    for (const vec2 place_and_alpha : {vec2(2.5F, 1.0F), vec2(-2.5F, 0.0F), vec2(-2.5F, 1.0F)}) {
      instance.origin = origin + vec3(0.0F, 0.0F, place_and_alpha.x);
      instance.color = {vec3(3.0F), place_and_alpha.y};
      frame.list.add(instance);
    }
    frame.list.add(MeshBatch{.look = look, .first = 1, .count = 2});
    const HdrImage picture = linear();
    EXPECT_NEAR(seen_at(picture, on_red + dvec3(0.0, 0.0, 2.5)).r, 3.0F, 0.02F) << opaque;
    EXPECT_EQ(seen_at(picture, on_red - dvec3(0.0, 0.0, 2.2)).r, 0.0F) << opaque;
  }
}

}  // namespace
}  // namespace cantrip::test
