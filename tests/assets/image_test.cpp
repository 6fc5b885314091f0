#include <rapidcheck.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include "assets/checks.hpp"
#include "assets/image_file.hpp"
#include "core/limits.hpp"

namespace cantrip::test {
namespace {

std::string bytes_of(const Path& path) {
  return read_file(path, limits::model_bytes);
}

void append_to_string(void* text, void* data, int size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
}

HdrImage ramp_image(uvec2 size) {
  HdrImage image{.size = size};
  for (uint index = 0; index < size.x * size.y; ++index) {
    image.pixels.emplace_back(static_cast<float>(index), 64.0F, 0.0F, 1.0F);
  }
  return image;
}

TEST(Png, WhatIsWrittenIsReadBackAndAlwaysHasTheSameBytes) {
  const ScratchFolder folder;
  EXPECT_TRUE(rc::check([&](bool opaque) {
    Bitmap image{.size = {*rc::gen::inRange(1, 9), *rc::gen::inRange(1, 9)}};
    for (uint index = 0; index < image.size.x * image.size.y; ++index) {
      const uint bits = *rc::gen::resize(100, rc::gen::arbitrary<uint>());
      image.pixels.emplace_back(bits, bits >> 8U, bits >> 16U, opaque ? 255 : bits >> 24U);
    }
    write_png(folder.path() / "a.png", image);
    write_png(folder.path() / "b.png", image);
    const Bitmap read = read_bitmap(folder.path() / "a.png");
    RC_ASSERT(read.size == image.size && read.pixels == image.pixels);
    RC_ASSERT(bytes_of(folder.path() / "a.png") == bytes_of(folder.path() / "b.png"));
  }));
}

TEST(Png, EveryColourTypeAndDepthAgreesWithASecondDecoder) {
  SKIP_WITHOUT_TEST_DATA();
  int count = 0;
  for (const Path& path : std::filesystem::directory_iterator(data_folder() / "sprites/pngsuite")) {
    ivec2 size{0};
    const std::unique_ptr<stbi_us, decltype(&stbi_image_free)> expected(
        stbi_load_16(path.c_str(), &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (expected) {
      const Bitmap image = read_bitmap(path);
      ASSERT_EQ(image.size, uvec2(size)) << path;
      for (int sample = 0; sample < 4 * size.x * size.y; ++sample) {
        ASSERT_EQ(image.pixels[sample / 4][sample % 4], std::lround(expected.get()[sample] / 257.0))
            << path;
      }
      ++count;
    }
  }
  EXPECT_EQ(count, 55);
}

TEST(Images, ASideOverTheLimitIsRefused) {
  const ScratchFolder folder;
  const uvec2 size(limits::image_side + 1, 1);
  write_png(folder.path() / "wide.png", {.size = size, .pixels = std::vector(size.x, Rgba8(0))});
  write_exr(folder.path() / "wide.exr", ramp_image(size));
  folder.write("wide.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 99999 +X 99999\n");
  EXPECT_EQ(refusal_of([&] { read_bitmap(folder.path() / "wide.png"); }).id, "image.size");
  EXPECT_EQ(refusal_of([&] { read_hdr_image(folder.path() / "wide.exr"); }).id, "image.size");
  EXPECT_EQ(refusal_of([&] { read_hdr_image(folder.path() / "wide.hdr"); }).id, "image.size");
}

TEST(Jpeg, IsReadWholeAndRefusedAtEveryTruncation) {
  const std::vector<Rgba8> orange(std::size_t{16} * 16, Rgba8(240, 120, 20, 255));
  std::string bytes;
  stbi_write_jpg_to_func(append_to_string, &bytes, 16, 16, 4, orange.data(), 95);
  EXPECT_THAT(vec3(decode_bitmap(bytes, "").at(9, 9)), is_near({240, 120, 20}, 3.0F));
  for (std::size_t length = 0; length < bytes.size(); ++length) {
    EXPECT_NE(refusal_of([&] { decode_bitmap(bytes.substr(0, length), ""); }).id, "") << length;
  }
}

TEST(Png, IsRefusedWhereverItsPixelsAreCutShort) {
  const ScratchFolder folder;
  write_png(folder.path() / "a.png", {.size = {2, 1}, .pixels = {{1, 2, 3, 4}, {5, 6, 7, 8}}});
  const std::string bytes = bytes_of(folder.path() / "a.png");
  const std::size_t pixels_end = bytes.find("IEND") - 8;
  for (std::size_t length = 0; length < pixels_end; ++length) {
    EXPECT_NE(refusal_of([&] { decode_bitmap(bytes.substr(0, length), ""); }).id, "") << length;
  }
}

void expect_whole_file_only(const std::string& bytes, const HdrImage& expected) {
  const ScratchFolder folder;
  const HdrImage image = read_hdr_image(folder.write("sky", bytes));
  EXPECT_EQ(image.size, expected.size);
  EXPECT_EQ(image.pixels, expected.pixels);
  for (std::size_t length = 0; length < bytes.size(); ++length) {
    const Path cut = folder.write("cut", bytes.substr(0, length));
    EXPECT_NE(refusal_of([&] { read_hdr_image(cut); }).id, "") << length;
  }
}

TEST(Radiance, IsReadWholeAndRefusedAtEveryTruncation) {
  // Rows narrower than 8 pixels are stored flat, and the others in runs.
  for (const int width : {4, 16}) {
    const HdrImage image = ramp_image({width, 3});
    std::string bytes;
    stbi_write_hdr_to_func(append_to_string, &bytes, width, 3, 4, &image.pixels[0].x);
    expect_whole_file_only(bytes, image);
  }
}

TEST(Exr, IsReadBackExactlyAndRefusedAtEveryTruncation) {
  const ScratchFolder folder;
  HdrImage image = ramp_image({5, 20});
  image.at(1, 2) = {1e-9F, 123456.789F, -0.1F, 0.5F};
  write_exr(folder.path() / "a.exr", image);
  expect_whole_file_only(bytes_of(folder.path() / "a.exr"), image);
}

TEST(Exr, APixelThatIsNotFiniteIsNamed) {
  const ScratchFolder folder;
  for (const float bad : {infinity, std::numeric_limits<float>::quiet_NaN()}) {
    HdrImage image = ramp_image({4, 4});
    image.at(3, 1).g = bad;
    write_exr(folder.path() / "a.exr", image);
    EXPECT_EQ(refusal_of([&] { read_hdr_image(folder.path() / "a.exr"); }).place, "pixel 3, 1");
  }
}

TEST(Skies, HaveTheirSunAboveTheHorizonAndAreRefusedIfCutShort) {
  SKIP_WITHOUT_TEST_DATA();
  const ScratchFolder folder;
  for (const char* name : {"venice_sunset_1k.hdr", "kloofendal_48d_partly_cloudy_1k.exr"}) {
    const HdrImage sky = read_hdr_image(data_folder() / "hdr" / name);
    ASSERT_EQ(sky.size, uvec2(1024, 512));
    const auto sun = std::ranges::max_element(sky.pixels, {}, [](vec4 pixel) { return pixel.g; });
    EXPECT_LT(sun - sky.pixels.begin(), std::ssize(sky.pixels) / 2);
    EXPECT_GT(sun->g, 100.0F);
    const std::string bytes = bytes_of(data_folder() / "hdr" / name);
    for (const std::size_t length : {bytes.size() / 50, bytes.size() / 2, bytes.size() - 1}) {
      const Path cut = folder.write(name, bytes.substr(0, length));
      EXPECT_EQ(refusal_of([&] { read_hdr_image(cut); }).id, "image.damaged") << name << length;
    }
  }
}

}  // namespace
}  // namespace cantrip::test
