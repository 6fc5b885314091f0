#include <fmt/core.h>

#include "core/color.hpp"
#include "support/atlases.hpp"

namespace cantrip::test {
namespace {

Bitmap every_sample() {
  return painted({256, 1}, [](uvec2 at) { return Rgba8(at.x); });
}

TEST(PngGamma, ColourIsConvertedToTheSameLightAndAlphaIsNot) {
  const AtlasFolder folder;
  for (const double gamma : {0.35, 1.0 / 1.8, 1.0, 2.5}) {
    const Path file = folder.add("a.png", every_sample(), {.gamma = gamma});
    EXPECT_EQ(read_bitmap(file).pixels, every_sample().pixels);
    const Bitmap image = read_bitmap(file, read_file, FileGamma::to_srgb);
    for (int sample = 0; sample < 256; ++sample) {
      const Rgba8 pixel = image.pixels[sample];
      EXPECT_NEAR(linear_from_srgb(static_cast<float>(pixel.g) / 255.0F),
                  std::pow(sample / 255.0, 1.0 / gamma), 0.005);
      EXPECT_EQ(pixel.a, sample);
    }
  }
}

TEST(PngGamma, AFileThatMeansSrgbComesThroughByteForByte) {
  const AtlasFolder folder;
  for (const std::optional<double> gamma : {std::optional<double>(), {0.45455}, {0.45}}) {
    const Path file = folder.add("a.png", every_sample(), {.gamma = gamma});
    EXPECT_EQ(read_bitmap(file, read_file, FileGamma::to_srgb).pixels, every_sample().pixels);
  }
  // An sRGB chunk, with its checksum, overrides the gamma that follows it.
  std::string bytes = read_file(folder.add("a.png", every_sample(), {.gamma = 1.0}), 1U << 20U);
  bytes.insert(bytes.find("gAMA") - 4, std::string("\0\0\0\1sRGB\0\xAE\xCE\x1C\xE9", 13));
  EXPECT_EQ(decode_bitmap(bytes, "a.png", FileGamma::to_srgb).pixels, every_sample().pixels);
}

// In each of these files a flat bar stands beside stripes that give off half of the light.
TEST(PngGamma, EveryGammaOfPngSuiteShowsHalfLightAsHalfLight) {
  SKIP_WITHOUT_TEST_DATA();
  for (const char* gamma : {"03", "04", "05", "07", "10", "25"}) {
    for (const char* type : {"0g16", "2c08", "3p04"}) {
      const Path file = data_folder() / fmt::format("sprites/pngsuite/g{}n{}.png", gamma, type);
      const float green = read_bitmap(file, read_file, FileGamma::to_srgb).at(20, 6).g;
      EXPECT_NEAR(linear_from_srgb(green / 255.0F), 0.5F, 0.015F) << file;
    }
  }
}

}  // namespace
}  // namespace cantrip::test
