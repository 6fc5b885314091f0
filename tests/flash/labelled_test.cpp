// The cases of TRACE RERC's pse-test-media.
#include <gtest/gtest.h>

#include <cstring>
#include <map>
#include <set>
#include <sstream>

#include "assets/image_file.hpp"
#include "core/limits.hpp"
#include "flash/clips.hpp"
#include "schema/json.hpp"
#include "support/files.hpp"

namespace cantrip::test {
namespace {

using Row = std::vector<std::string>;

/// Without the heading.
std::vector<Row> read_csv(const Path& path) {
  std::string text = read_file(path, limits::json_bytes);
  std::erase(text, '\r');
  std::istringstream lines(text.substr(text.find('\n') + 1));
  std::vector<Row> rows;
  for (std::string line; std::getline(lines, line) && !line.empty();) {
    std::istringstream cells(line);
    Row& row = rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, ',');) {
      row.push_back(cell);
    }
  }
  return rows;
}

/// The stretches of pixels that a mask shows: each one's first, and its length.
using Runs = std::vector<std::pair<std::size_t, std::size_t>>;

const Runs& runs_of(const Path& mask) {
  static std::map<Path, Runs> known;
  Runs& runs = known[mask.lexically_normal()];
  if (runs.empty()) {
    const Bitmap picture = read_bitmap(mask);
    const Rgba8* pixels = picture.pixels.data();
    for (std::size_t at = 0, count = picture.pixels.size(); at < count; ++at) {
      const std::size_t first = at;
      while (at < count && at - first < picture.size.x && pixels[at].a > 0) {
        ++at;
      }
      if (at > first) {
        runs.emplace_back(first, at-- - first);
      }
    }
  }
  return runs;
}

FlashReport analyse_case(const Path& file, FlashStandard standard) {
  Report problems;
  const JsonDocument document = JsonDocument::load(file, problems);
  const JsonNode root = document.root();
  std::vector<std::pair<const Runs*, std::vector<Row>>> patterns;
  for (const JsonNode& pattern : root["pattern"].items()) {
    patterns.emplace_back(
        &runs_of(file.parent_path() / pattern["spatial"].string().value()),
        read_csv(file.parent_path() / pattern["temporal_color"].string().value()));
  }
  const uvec2 size(1920, 1080);
  Bitmap picture = plain_picture(size, grey(std::stoi(root["bgcolor"].string().value().substr(1))));
  FlashAnalyser analyser(standard, size, root["framerate"].number().value());
  for (std::size_t frame = 0; frame < patterns.front().second.size(); ++frame) {
    for (const auto& [runs, colors] : patterns) {
      const Row& row = colors.at(frame);
      const Rgba8 color(std::stoi(row[1]), std::stoi(row[2]), std::stoi(row[3]), 255);
      const Bitmap line = plain_picture({size.x, 1}, color);
      for (const auto& [first, length] : *runs) {
        std::memcpy(&picture.pixels[first], line.pixels.data(), length * sizeof(Rgba8));
      }
    }
    analyser.add(picture);
  }
  return analyser.report();
}

/// The labels that the rules contradict. docs/flash.md gives the reasons.
const std::set<std::string> under_a_quarter{"f011f014", "f011f005", "f012fr013"};

void expect_label(const Row& label, const FlashReport& report) {
  const std::string& name = label[0];
  if (label.size() == 4) {
    // These columns are headed pass_luminance and pass_red, and are true where that kind fails.
    EXPECT_EQ(fails_as(report, FlashKind::general), label[1] == "TRUE") << name;
    EXPECT_EQ(fails_as(report, FlashKind::red), label[2] == "TRUE") << name;
    return;
  }
  const bool is_contradicted = under_a_quarter.contains(name);
  EXPECT_EQ(report.passed(), (label[1] == "TRUE") != is_contradicted) << name;
  if (under_a_quarter.contains(name)) {
    // The whole mask is seen to flash, and it is too small.
    const double area = std::max(report.worst[0].area, report.worst[1].area) * 341 * 256;
    EXPECT_EQ(std::lround(area), name.starts_with("f011") ? 21'282 : 21'402) << name;
  }
}

TEST(FlashLabels, EveryVerdictIsTheLabelsUnlessTheRulesContradictIt) {
  SKIP_WITHOUT_TEST_DATA();
  int verdicts = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(data_folder() / "flash/video_creation")) {
    const Path& folder = entry.path();
    const std::string set = folder.filename().string();
    for (const Row& label : read_csv(folder / (set + ".csv"))) {
      for (const FlashStandard standard : {FlashStandard::wcag, FlashStandard::bt1702}) {
        if (!set.starts_with(standard == FlashStandard::wcag ? "broadcast" : "wcag")) {
          expect_label(label, analyse_case(folder / (label[0] + ".json"), standard));
          ++verdicts;
        }
      }
    }
  }
  EXPECT_EQ(verdicts, 122 + 16);
}

}  // namespace
}  // namespace cantrip::test
