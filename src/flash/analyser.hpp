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

/// As people write it: "WCAG 2.3.1".
std::string_view title_of(FlashStandard standard);

enum class FlashKind { general, red };
inline constexpr std::array<std::string_view, 2> flash_kind_names{"general", "red"};

/// What the standard measures the flashing area in, for a picture of this size. A quarter of it
/// may flash. WCAG's field of view may be larger than a narrow picture.
uvec2 flash_field(FlashStandard standard, uvec2 size);

/// Throws bad input if frames of this size are empty, or larger than 8K.
void check_flash_size(uvec2 size);

/// A part of the picture, in pixels from its top left.
struct FlashRegion {
  uvec2 corner{0};
  uvec2 size{0};
};

/// A stretch of time in which a rule is broken.
struct FlashFailure {
  FlashKind kind = FlashKind::general;
  double from = 0.0;  ///< In seconds from the first frame, unless `add` was given times.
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

  double time = 0.0;
};

/// How far a moment goes toward both limits: so many flashes in a second, over so much area.
struct FlashRisk {
  float risk = 0.0F;  ///< The lesser of the two, each as a share of its limit.
  double time = 0.0;
  double flashes = 0.0;
  double area = 0.0;
};

struct FlashReport {
  FlashStandard standard = FlashStandard::wcag;
  uvec2 size{0};
  double fps = 0.0;
  std::vector<FlashSample> samples;
  std::vector<FlashFailure> failures;
  std::array<FlashRisk, 2> worst{};  ///< By FlashKind.

  /// The picture in small. Each cell says how much of it ever flashed too often, out of 255.
  ImageOf<std::uint8_t> map;

  bool passed() const { return failures.empty(); }
  double seconds() const {
    return samples.empty() ? 0.0 : samples.back().time - samples.front().time + 1.0 / fps;
  }
};

/// Whether changes of luminance that are each too small add up, from a valley to a peak.
enum class SmallSteps { add_up, are_ignored };

/// They add up, except under BT.1702 at a broadcast's frame rate, whose test cases take each alone.
SmallSteps small_steps_under(FlashStandard standard, double fps);

/// Takes a clip one frame at a time.
class FlashAnalyser {
 public:
  /// Checks the size. A rate above 1,000 is bad input too.
  FlashAnalyser(FlashStandard standard, uvec2 size, double fps);
  FlashAnalyser(FlashStandard standard, uvec2 size, double fps, SmallSteps small_steps);
  FlashAnalyser(FlashAnalyser&&) noexcept;
  FlashAnalyser& operator=(FlashAnalyser&&) noexcept;
  ~FlashAnalyser();

  /// In sRGB, and of the size that was given. Alpha is not read.
  void add(const Bitmap& frame);

  /// For a clip whose frames are unevenly spaced. Each comes later than the last, and the report
  /// keeps to this clock.
  void add(const Bitmap& frame, double time);

  /// Of the frames so far.
  FlashReport report() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cantrip
