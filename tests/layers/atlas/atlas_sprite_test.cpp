#include <fmt/core.h>

#include "assets/textures/sheet.hpp"
#include "fx/package/package_asset.hpp"
#include "layers/registry.hpp"
#include "render/frame/studio.hpp"
#include "support/atlases.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {
namespace {

/// Sprites at the origin, over black.
class AtlasSprite : public Studio {
 protected:
  void load_layers(const std::string& layers) {
    const std::string text =
        fmt::format(R"({{"format": "cantrip.effect/1", "id": "e", "layers": [{}]}})", layers);
    host.effect = parse_effect(text, folder.path() / "e.json", layer_types(), host.report);
  }

  HdrImage seen_from(dvec3 eye, double seconds) {
    frame.settings.has_floor = false;
    look_from(eye);
    host.effect.draw({}, to_ticks(seconds), host, frame.list);
    return linear();
  }

  /// The least light of a white disc with a soft edge, in front of a white card.
  float darkest_of_a_disc(bool paints_premultiplied, bool says_premultiplied) {
    const Bitmap disc = painted({24, 24}, [&](uvec2 at) {
      const auto alpha =
          std::lround(255.0F * saturate(3.0F - glm::distance(vec2(at), vec2(12)) / 3));
      const auto color = paints_premultiplied || alpha == 0 ? alpha : 255;
      return Rgba8(color, color, color, alpha);
    });
    folder.add("white.png", plain_image({4, 4}, Rgba8(255)));
    folder.make({.sources = {folder.add("disc.png", disc)},
                 .is_premultiplied = says_premultiplied,
                 .bleeds = false});
    load_layers(R"({"id": "card", "type": "sprite", "texture": "white.png", "size": 200,
                    "offset": [0, 0, 1]},
                   {"id": "disc", "type": "sprite", "texture": "atlas.json"})");
    float darkest = infinity;
    for (const double distance : {1.5, 4.0, 12.0, 30.0}) {
      for (const vec4 pixel : seen_from({0.0, 0.0, -distance}, 1.0).pixels) {
        darkest = std::min(darkest, pixel.g);
      }
    }
    return darkest;
  }

  AtlasFolder folder;
  PlayedEffect host{R"("layers": [])", layer_types()};
};

TEST_F(AtlasSprite, ShowsNothingOfANeighbourAtAnyDistance) {
  const Path source = folder.add("cells.png", red_and_green({200, 130}, {3, 3}));
  for (const uint padding : {0, 1, 3, 8, 32}) {
    folder.make({.sources = {source}, .grid = {3, 3}, .rate = {3, 1}, .padding = padding});
    load_layers(R"({"id": "a", "type": "sprite", "texture": "atlas.json", "angle": 20})");
    for (const double distance : {1.0, 2.7, 6.0, 13.0, 29.0, 70.0}) {
      for (const int cell : {4, 5}) {
        vec4 most(0.0F);
        for (const vec4 pixel : seen_from({0.0, 0.0, -distance}, (cell + 0.5) / 3.0).pixels) {
          most = glm::max(most, pixel);
        }
        SCOPED_TRACE(fmt::format("padding {}, cell {}, {} m", padding, cell, distance));
        EXPECT_GT(most[cell % 2], 0.1F);
        EXPECT_LT(most[1 - cell % 2], 1e-4F);
      }
    }
  }
}

TEST_F(AtlasSprite, ASoftEdgeHasNoDarkFringe) {
  EXPECT_NEAR(darkest_of_a_disc(false, false), 1.0F, 0.015F);
  EXPECT_NEAR(darkest_of_a_disc(true, true), 1.0F, 0.015F);
  // Reading one kind as the other would give one.
  EXPECT_LT(darkest_of_a_disc(true, false), 0.8F);
}

TEST(AtlasName, APngIsAnAtlasWhileItsJsonLiesBesideIt) {
  const AtlasFolder folder;
  const PackageFolder package(folder.path());
  std::vector<std::shared_ptr<const PackageAsset>> kept;
  const auto load = [&](std::string_view name) {
    return kept.emplace_back(load_asset(package, AssetKind::texture, name));
  };
  const auto frames_of = [&](std::string_view name) {
    return load(name)->sheets.at(0)->layout.frame_count;
  };
  Atlas atlas =
      folder
          .make({.sources = {folder.add("a.png", red_and_green({12, 4}, {3, 1}))}, .grid = {3, 1}})
          .atlas;
  std::filesystem::remove(folder.json());
  EXPECT_EQ(frames_of("atlas.png"), 1U);

  folder.write("atlas.json", atlas_text(atlas));
  EXPECT_EQ(frames_of("atlas.png"), 3U);
  EXPECT_EQ(frames_of("atlas.json"), 3U);

  atlas.frames.pop_back();
  folder.write("atlas.json", atlas_text(atlas));
  EXPECT_EQ(frames_of("atlas.png"), 2U);

  folder.write("atlas.json", atlas_text(atlas).substr(0, 80));
  EXPECT_FALSE(load("atlas.png")->report.errors.empty());

  atlas.image.file = "other.png";
  folder.write("atlas.json", atlas_text(atlas));
  EXPECT_EQ(load("atlas.png")->report.errors.at(0).id, "atlas.other-image");

  folder.write("atlas.json", R"({"format": "cantrip.effect/1"})");
  EXPECT_EQ(frames_of("atlas.png"), 1U);
}

TEST(AtlasName, APlainPngsGammaAppliesToColourAndNotToAPattern) {
  const AtlasFolder folder;
  folder.add("a.png", plain_image({4, 4}, {128, 128, 128, 255}), {.gamma = 1.0});
  const auto texel = [&](AssetKind kind) {
    return load_asset(PackageFolder(folder.path()), kind, "a.png")->sheets.at(0)->texels.at(0, 0);
  };
  EXPECT_EQ(texel(AssetKind::texture).r, 188);
  EXPECT_EQ(texel(AssetKind::pattern).a, 128);
}

}  // namespace
}  // namespace cantrip::test
