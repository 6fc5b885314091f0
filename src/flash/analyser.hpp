// Screens pictures for flashes that can bring on a seizure (docs/flash.md).
#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "assets/image.hpp"

namespace cantrip {

enum class FlashStandard { wcag, bt1702 };
inline constexpr std::array<std::string_view, 2> flash_standard_names{"wcag", "bt1702"};

enum class FlashKind { general, red };

/// A part of the picture, in pixels from its top left.
struct FlashRegion {
  uvec2 corner{0};
  uvec2 size{0};
};

/// A stretch of time in which a rule is broken.
struct FlashFailure {
  FlashKind kind = FlashKind::general;
  double from = 0.0;  ///< In seconds from the first frame.
  double to = 0.0;
  double flashes = 0.0;  ///< The most in any one second.
  double area = 0.0;     ///< The largest share that flashes, of what the standard measures it in.
  FlashRegion region;
};

/// One frame.
struct FlashSample {
  float luminance = 0.0F;  ///< The picture's mean, from 0 to 1.

  /// By FlashKind, how near the second that ends here comes to failing. Above 1, it fails.
  std::array<float, 2> risk{};
};

struct FlashReport {
  FlashStandard standard = FlashStandard::wcag;
  uvec2 size{0};
  double fps = 0.0;
  std::vector<FlashSample> samples;
  std::vector<FlashFailure> failures;

  bool passed() const { return failures.empty(); }
};

/// Takes a clip one frame at a time.
class FlashAnalyser {
 public:
  FlashAnalyser(FlashStandard standard, uvec2 size, double fps);
  FlashAnalyser(FlashAnalyser&&) noexcept;
  FlashAnalyser& operator=(FlashAnalyser&&) noexcept;
  ~FlashAnalyser();

  /// In sRGB, and of the size that was given.
  void add(const Bitmap& frame);

  /// Of the frames so far.
  FlashReport report() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cantrip
