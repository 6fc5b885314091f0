#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "assets/textures/sheet.hpp"
#include "support/atlases.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

uint any_from(uint low, uint high) {
  return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

/// Whether a frame is all of one colour in a mip, wherever a bilinear tap within it can reach.
bool is_pure(const Bitmap& image, const PixelRectangle& frame, uint mip, Rgba8 color) {
  const int step = 1 << mip;
  const auto texel_left_of = [&](uvec2 place) {
    return ivec2(glm::floor(vec2(place) / static_cast<float>(step) - 0.5F));
  };
  const ivec2 low = glm::max(texel_left_of(frame.corner) * step, 0);
  const ivec2 high =
      glm::min((texel_left_of(frame.corner + frame.size) + 2) * step, ivec2(image.size));
  const Bitmap reach = cropped(image, {low, high - low});
  return std::ranges::count(reach.pixels, color) == std::ssize(reach.pixels);
}

TEST(Atlas, NoGreenReachesARedCellAtAnyMipThatIsKept) {
  const AtlasFolder folder;
  EXPECT_TRUE(rc::check([&] {
    const uvec2 grid(any_from(2, 3), any_from(1, 3));
    const uvec2 size(any_from(2 * grid.x, 70), any_from(2 * grid.y, 70));
    const Path source = folder.add("cells.png", red_and_green(size, grid));
    const MadeAtlas made =
        folder.make({.sources = {source}, .grid = grid, .padding = any_from(1, 36)});
    const Sheet sheet = texture_sheet(folder.load(), "atlas");
    for (uint index = 0; index < grid.x * grid.y; ++index) {
      const Rgba8 color = index % 2 == 0 ? red_pixel : green_pixel;
      const PixelRectangle on_gpu{sheet.layout.corner_of(index), sheet.layout.frame_size};
      for (uint mip = 0; mip < sheet.layout.mips; ++mip) {
        RC_ASSERT(is_pure(made.image, made.atlas.frames[index], mip, color));
        RC_ASSERT(is_pure(sheet.texels, on_gpu, mip, color));
      }
    }
  }));
}

TEST(Atlas, TheChainOfMipsEndsWhereThePaddingDoes) {
  const AtlasFolder folder;
  const Path source = folder.add("cells.png", red_and_green({96, 64}, {3, 2}));
  for (const auto& [padding, mips] :
       {std::pair(0U, 1U), {1, 1}, {2, 2}, {3, 2}, {4, 3}, {15, 4}, {16, 5}, {64, 7}, {128, 7}}) {
    folder.make({.sources = {source}, .grid = {3, 2}, .padding = padding});
    EXPECT_EQ(texture_sheet(folder.load(), "atlas").layout.mips, mips) << padding;
  }
  // One more would mix the cells.
  const MadeAtlas made = folder.make({.sources = {source}, .grid = {3, 2}, .padding = 4});
  EXPECT_TRUE(is_pure(made.image, made.atlas.frames[0], 2, red_pixel));
  EXPECT_FALSE(is_pure(made.image, made.atlas.frames[0], 3, red_pixel));
}

TEST(Atlas, AStillPictureDoesNotMoveInCellsThatAreNotWhole) {
  const uvec2 size(204, 163);
  const uvec2 grid(5);
  const vec2 cell = vec2(size) / vec2(grid);
  const Bitmap sheet = painted(size, [&](uvec2 place) {
    const vec2 offset = glm::mod(vec2(place) + 0.5F, cell) - 0.5F * cell;
    return Rgba8(255, 128, 0, std::lround(255.0F * std::exp(-glm::dot(offset, offset) / 30.0F)));
  });
  for (uint index = 0; index < 25; ++index) {
    const Bitmap frame = grid_frame(sheet, grid, index, {});
    ASSERT_EQ(frame.size, uvec2(41, 33));
    vec3 moment(0.0F);
    for (uint at = 0; at < frame.pixels.size(); ++at) {
      const Rgba8 pixel = frame.pixels[at];
      moment += vec3(vec2(at % 41, at / 41) + 0.5F, 1.0F) * static_cast<float>(pixel.a);
      EXPECT_TRUE(pixel.a == 0 || Rgba8(255, 128, 0, pixel.a) == pixel);
    }
    EXPECT_LT(glm::distance(vec2(moment) / moment.z, vec2(20.5F, 16.5F)), 0.02F) << index;
  }
}

TEST(Atlas, FramesOfDifferentSizesAreCentredAndUnchanged) {
  const AtlasFolder folder;
  folder.make({.sources = {folder.add("a.png", plain_image({8, 2}, red_pixel)),
                           folder.add("b.png", plain_image({3, 6}, green_pixel))},
               .bleeds = false});
  const std::vector<Bitmap> frames = folder.load().frames;
  const auto wide = [](uvec2 at) { return at.y == 2 || at.y == 3 ? red_pixel : Rgba8(0); };
  const auto tall = [](uvec2 at) { return at.x >= 2 && at.x <= 4 ? green_pixel : Rgba8(0); };
  EXPECT_EQ(frames.at(0).pixels, painted({8, 6}, wide).pixels);
  EXPECT_EQ(frames.at(1).pixels, painted({8, 6}, tall).pixels);
}

TEST(Atlas, ASpanRunsAcrossSheetsAndMayNotPassTheirEnd) {
  const AtlasFolder folder;
  AtlasRecipe recipe{.grid = {2, 2}, .span = {5, 8}};
  for (uint sheet = 0; sheet < 3; ++sheet) {
    const auto numbered = [=](uvec2 at) { return Rgba8(4 * sheet + 2 * at.y + at.x, 0, 0, 255); };
    recipe.sources.push_back(folder.add(fmt::format("{}.png", sheet), painted({2, 2}, numbered)));
  }
  EXPECT_EQ(folder.make(recipe).atlas.sources.size(), 2U);
  std::vector<int> numbers;
  for (const Bitmap& frame : folder.load().frames) {
    numbers.push_back(frame.at(0, 0).r);
  }
  EXPECT_THAT(numbers, ::testing::ElementsAre(5, 6, 7, 8));
  recipe.span.last = 12;
  EXPECT_EQ(faults_of([&] { folder.make(recipe); }).at(0).id, "atlas.span");
}

TEST(Atlas, NamesSortByTheirNumbers) {
  const std::vector<Path> sorted{
      "a2/9.png", "a10/1.png", "f.png",   "f01.png",
      "f1.png",   "F2.png",    "f10.png", "f99999999999999999999999.png"};
  std::vector<Path> names(sorted.rbegin(), sorted.rend());
  std::ranges::sort(names, is_numbered_before);
  EXPECT_EQ(names, sorted);
}

TEST(Atlas, ClearPixelsTakeTheNearestColourUnlessItIsPremultiplied) {
  const AtlasFolder folder;
  const auto two_dots = [](uvec2 at) {
    return at == uvec2(1, 4) ? red_pixel : at == uvec2(18, 4) ? green_pixel : Rgba8(0);
  };
  const Bitmap dots = painted({20, 9}, two_dots);
  folder.make({.sources = {folder.add("dots.png", dots)}});
  const Bitmap bled = folder.load().frames.at(0);
  EXPECT_EQ(bled.at(1, 4), red_pixel);
  EXPECT_EQ(bled.at(0, 0), Rgba8(255, 0, 0, 0));
  EXPECT_EQ(bled.at(14, 8), Rgba8(0, 255, 0, 0));
  folder.make({.sources = {folder.path() / "dots.png"}, .is_premultiplied = true});
  EXPECT_EQ(folder.load().frames.at(0).pixels, dots.pixels);
}

TEST(Atlas, AMaskIsItsBrightnessTimesItsAlphaWhateverItsGamma) {
  const AtlasFolder folder;
  const Path source = folder.add("m.png", plain_image({4, 4}, {200, 200, 200, 51}), {.gamma = 0.7});
  EXPECT_EQ(folder.make({.sources = {source}, .is_mask = true}).image.at(0, 0),
            Rgba8(40, 40, 40, 255));
  EXPECT_EQ(texture_sheet(folder.load(), "atlas").texels.at(0, 0).a, 40);
}

TEST(Atlas, ALinearSourceGivesTheSameLightWhetherItIsKeptOrConverted) {
  const AtlasFolder folder;
  const Path source = folder.add("l.png", plain_image({4, 4}, {128, 0, 255, 255}), {.gamma = 1.0});
  const Rgba8 half_light(188, 0, 255, 255);
  EXPECT_EQ(folder.make({.sources = {source}}).image.at(0, 0).r, 128);
  EXPECT_EQ(texture_sheet(folder.load(), "atlas").texels.at(0, 0), half_light);
  EXPECT_EQ(folder.make({.sources = {source}, .is_linear = false}).image.at(0, 0), half_light);
  EXPECT_EQ(texture_sheet(folder.load(), "atlas").texels.at(0, 0), half_light);
  folder.make({.sources = {source}, .heeds_gamma = false});
  EXPECT_EQ(texture_sheet(folder.load(), "atlas").texels.at(0, 0).r, 128);
}

TEST(Atlas, HashesAreOfTheFileAndOfItsPixels) {
  // The first example of FIPS 180.
  EXPECT_EQ(sha256_of("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  const AtlasFolder folder;
  const Path source = folder.add("a.png", plain_image({2, 1}, {'r', 'g', 'b', 'a'}));
  const ImageRecord record = folder.make({.sources = {source}}).atlas.sources.at(0);
  EXPECT_EQ(record.sha256, sha256_of(read_file(source, max_image_file_bytes)));
  EXPECT_EQ(record.pixels_sha256, sha256_of("rgbargba"));
}

TEST(Atlas, ItsSizeIsRefusedBeforeAnyPixelIsDecoded) {
  const AtlasFolder folder;
  const std::string whole =
      read_file(folder.add("a.png", plain_image({8200, 1}, red_pixel)), max_image_file_bytes);
  const Path source = folder.write("a.png", whole.substr(0, whole.find("IDAT") + 6));
  EXPECT_EQ(faults_of([&] { folder.make({.sources = {source}}); }).at(0).id, "texture.too-large");
}

}  // namespace
}  // namespace cantrip::test
