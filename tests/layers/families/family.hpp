#pragma once

#include <gtest/gtest.h>

#include "assets/image_file.hpp"
#include "draw/coat.hpp"
#include "layers/registry.hpp"
#include "support/files.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {

/// An ability with layers of any type. Its front leaves at 0.5 s, and lands at 2.5 s.
class Family : public PlayedEffect {
 public:
  explicit Family(const std::string& layers, const Path& folder = {},
                  const std::string& duration = "10")
      : PlayedEffect(R"("cast": {"shape": "zone", "speed": 4, "windup": 0.5}, "duration": )" +
                         duration + R"(, "layers": [)" + layers + "]",
                     layer_types(), folder) {
    EXPECT_TRUE(report.warnings.empty()) << report.warnings.front().text();
  }

  template <typename Record>
  std::vector<Record> records(double seconds, dvec3 camera = dvec3(0.0)) {
    const std::span<const Record> all = at(seconds, camera).all<Record>();
    return {all.begin(), all.end()};
  }
};

template <typename Paint>
Bitmap painted(uvec2 size, Paint paint) {
  Bitmap image{.size = size};
  for (uint y = 0; y < size.y; ++y) {
    for (uint x = 0; x < size.x; ++x) {
      image.pixels.push_back(paint(x, y));
    }
  }
  return image;
}

/// Red, green, blue and white, in reading order.
inline Bitmap quarters() {
  return painted({32, 32}, [](uint x, uint y) {
    const std::array colors{Rgba8(255, 0, 0, 255), Rgba8(0, 255, 0, 255), Rgba8(0, 0, 255, 255),
                            Rgba8(255)};
    return colors.at(x / 16 + 2 * (y / 16));
  });
}

/// From black on the left to white on the right.
inline Bitmap grey_ramp() {
  return painted({256, 8}, [](uint x, uint /*y*/) { return Rgba8(x, x, x, 255); });
}

inline ::testing::AssertionResult is_near(dvec3 found, dvec3 expected, double within = 1e-4) {
  if (glm::distance(found, expected) <= within) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure()
         << found.x << ", " << found.y << ", " << found.z << " is not " << expected.x << ", "
         << expected.y << ", " << expected.z;
}

}  // namespace cantrip::test
