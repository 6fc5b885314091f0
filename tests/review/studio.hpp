// A folder with one small effect, and an asset for it. Its evidence is a few bytes and needs no
// GPU.
#pragma once

#include <gmock/gmock.h>

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "core/limits.hpp"
#include "review/lifecycle.hpp"
#include "review/status.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip::test {

inline std::string glint_text(int count, std::string_view texture = "art/dot.png") {
  return fmt::format(R"({{"format": "cantrip.effect/1", "id": "glint", "duration": 0.1, "layers": [
    {{"id": "bits", "type": "particles", "count": {}, "rate": 0, "life": 0.2, "size": 0.5,
      "offset": [0, 1, 0], "texture": "{}"}}]}})",
                     count, texture);
}

inline std::string brief_text(std::string_view more = "") {
  return fmt::format(R"({{"format": "cantrip.brief/1", "intent": "A glint",
    "capture": {{"size": [64, 36], "quality": "low"}} {}}})",
                     more);
}

inline std::string rights_text(std::string_view holder, std::string_view files = "*") {
  return fmt::format(R"({{"format": "cantrip.rights/1",
    "resources": [{{"files": "{}", "holder": "{}", "license": "Owned"}}]}})",
                     files, holder);
}

/// The ids of what an action throws.
inline std::vector<std::string> refusals_of(const std::function<void()>& action) {
  std::vector<std::string> ids;
  std::ranges::transform(faults_of(action), std::back_inserter(ids), &Diagnostic::id);
  return ids;
}

#define EXPECT_REFUSED(statement, ...) \
  EXPECT_THAT(::cantrip::test::refusals_of([&] { statement; }), ::testing::ElementsAre(__VA_ARGS__))

/// Every file under a folder, by its path from there.
inline FileBytes files_under(const Path& folder) {
  FileBytes files;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, no_folder)) {
    if (entry.is_regular_file()) {
      files[entry.path().lexically_relative(folder).generic_string()] =
          read_file(entry.path(), limits::json_bytes);
    }
  }
  return files;
}

class Studio : public ::testing::Test {
 protected:
  Studio() {
    folder.write("brief.json", brief_text());
    folder.write("rights.json", rights_text("the studio"));
    folder.write("spell/glint.effect.json", glint_text(4));
    paint("spell/art/dot.png", 255);
  }

  Path at(const Path& name) const { return folder.path() / name; }

  void paint(const Path& name, std::uint8_t grey) const {
    write_png(at(name), Bitmap{{8, 8}, std::vector(64, Rgba8(grey, grey, grey, 255))});
  }

  void init(std::optional<int> max_candidates = {}, std::optional<int> max_revisions = {}) const {
    init_asset(access,
               {"Artist", at("brief.json"), at("rights.json"), max_candidates, max_revisions});
  }

  StageOutcome stage(const Path& file = "spell/glint.effect.json", std::vector<Path> libraries = {},
                     std::optional<std::string> phase = {}) const {
    Report report;
    return stage_asset(access, {at(file), std::move(libraries), std::move(phase)}, report);
  }

  StageOutcome stage_with_count(int count, std::optional<std::string> phase = {}) const {
    folder.write("spell/glint.effect.json", glint_text(count));
    return stage("spell/glint.effect.json", {}, std::move(phase));
  }

  /// Gives the packet.
  std::string capture(CheckOutcome flash = CheckOutcome::pass, bool again = false) {
    const auto gather = [&](const EvidenceRequest& request) {
      asked = request;
      return Evidence{
          JsonValue::object(), {{"flash", flash, "as told"}}, {{"stills/0.png", "pixels"}}};
    };
    capture_asset(access, {.voids_verdicts = again, .gather = gather});
    return packet();
  }

  void review(const std::string& hash, Role role, bool accepts = true,
              const std::string& reviewer = "lead") const {
    review_asset(access, {.packet = hash, .reviewer = reviewer, .role = role, .accepts = accepts});
  }

  void accept_all() const {
    for (const Role role : all_roles) {
      review(packet(), role);
    }
  }

  recorded::Promote promote() const { return promote_asset(access, at("game")); }

  /// From a staged candidate.
  recorded::Promote ship() {
    capture();
    accept_all();
    return promote();
  }

  AssetStatus status() const { return status_of(access.asset); }
  std::string packet() const { return status().state.round.value().captured.value().packet; }
  SealedFiles candidate() const {
    return access.asset.read(candidate_shelf, status().state.round.value().staged.candidate);
  }

  ScratchFolder folder;
  AssetAccess access{.asset = {folder.path() / "assets", "glint"}, .patience = {}};
  EvidenceRequest asked;
};

}  // namespace cantrip::test
