#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "flash/footage.hpp"

namespace cantrip {
namespace {

/// Decoding takes longer than the analysis, so several pictures are read ahead.
constexpr uint most_read_ahead = 6;

std::vector<uint> unbroken_numbers(const Path& name, const NamePattern& pattern, Report& report) {
  std::vector<uint> numbers = pattern.numbers_on_disk();
  if (numbers.empty()) {
    throw bad_input(
        {.id = "flash.no-frames",
         .file = name.string(),
         .cause = fmt::format("no file has such a name as {}", pattern.name(0).string()),
         .remedy = "check the folder and the number of digits"});
  }
  const auto gap =
      std::ranges::adjacent_find(numbers, [](uint one, uint next) { return next != one + 1; });
  if (gap != numbers.end()) {
    throw bad_input({.id = "flash.missing-frame",
                     .file = pattern.name(*gap + 1).string(),
                     .cause = fmt::format("is missing, and the frames go on to {}", numbers.back()),
                     .remedy = "supply it, as a flash could hide in the gap"});
  }
  if (numbers.front() > 1) {
    report.warn({.id = "flash.late-start",
                 .file = name.string(),
                 .cause = fmt::format("starts at frame {}, which times count from", numbers[0]),
                 .remedy = "check that no earlier frames are missing"});
  }
  return numbers;
}

}  // namespace

void flatten_footage(Bitmap& picture, const Path& file, Report& report) {
  if (std::ranges::all_of(picture.pixels, [](Rgba8 pixel) { return pixel.a == 255; })) {
    return;
  }
  for (Rgba8& pixel : picture.pixels) {
    pixel = Rgba8((uvec3(pixel) * uint{pixel.a} + 127U) / 255U, 255);
  }
  constexpr const char* id = "flash.transparent";
  if (std::ranges::count(report.warnings, id, &Diagnostic::id) == 0) {
    report.warn({.id = id,
                 .file = file.string(),
                 .cause = "has transparent pixels, and is analysed over black",
                 .remedy = "lay it over its real background first, if that is lighter"});
  }
}

void read_pictures(const Path& name, const NamePattern& pattern, double fps,
                   const FootageSink& sink, Report& report) {
  const std::vector<uint> numbers = unbroken_numbers(name, pattern, report);
  const uint ahead = std::clamp(std::thread::hardware_concurrency(), 1U, most_read_ahead);
  std::deque<std::future<Bitmap>> coming;
  uvec2 size(0);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    while (coming.size() < ahead && index + coming.size() < numbers.size()) {
      const Path file = pattern.name(numbers[index + coming.size()]);
      coming.push_back(std::async(
          std::launch::async, [file] { return read_bitmap(file, read_file, FileGamma::to_srgb); }));
    }
    Bitmap picture = coming.front().get();
    coming.pop_front();
    const Path file = pattern.name(numbers[index]);
    if (index > 0 && picture.size != size) {
      throw bad_input({.id = "flash.size-changed",
                       .file = file.string(),
                       .cause = fmt::format("is {}x{}, and the frames before it are {}x{}",
                                            picture.size.x, picture.size.y, size.x, size.y),
                       .remedy = "give every frame the same size"});
    }
    size = picture.size;
    flatten_footage(picture, file, report);
    sink({picture, static_cast<double>(index) / fps, fps});
  }
}

}  // namespace cantrip
