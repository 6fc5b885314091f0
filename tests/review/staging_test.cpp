#include <rapidcheck.h>

#include <regex>

#include "review/brief.hpp"
#include "review/read_texts.hpp"
#include "review/studio.hpp"
#include "runtime/catalogue.hpp"

namespace cantrip::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;

constexpr std::string_view wand_text = "o grip\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

std::string swish_text(std::string_view model, std::string_view effect,
                       std::string_view id = "swish") {
  return fmt::format(R"({{"format": "cantrip.action/1", "id": "{}", "model": "{}",
    "steps": [{{"id": "stand", "hold": 0.5}}], "cues": [{{"id": "one", "effect": "{}"}}]}})",
                     id, model, effect);
}

/// Each as "path: holder".
std::vector<std::string> holders_of(const StageOutcome& outcome) {
  std::vector<std::string> lines;
  lines.reserve(outcome.resources.size());
  for (const CandidateResource& resource : outcome.resources) {
    lines.push_back(resource.path + ": " + resource.terms.holder);
  }
  return lines;
}

class Staging : public Studio {};

TEST_F(Staging, CopiesWhatIsNeededAndNothingElse) {
  paint("spell/art/unused.png", 1);
  folder.write("spell/parts/inner.effect.json", glint_text(2, "own.png"));
  paint("spell/parts/own.png", 2);
  folder.write("spell/outer.effect.json",
               R"({"format": "cantrip.effect/1", "id": "outer", "layers": [
    {"id": "part", "type": "include", "effect": "parts/inner.effect.json"}]})");
  init();
  stage("spell/outer.effect.json");
  EXPECT_THAT(candidate().files,
              ElementsAre(Key("content/outer.effect.json"), Key("content/parts/inner.effect.json"),
                          Key("content/parts/own.png")));
}

TEST_F(Staging, APathOrALinkThatLeavesThePackageIsRefused) {
  paint("secret.png", 7);
  std::filesystem::create_symlink(at("secret.png"), at("spell/link.png"));
  std::filesystem::create_directory_symlink(folder.path(), at("spell/up"));
  init();
  for (const std::string& texture : {std::string("../secret.png"), at("secret.png").string(),
                                     std::string("link.png"), std::string("up/secret.png")}) {
    folder.write("spell/glint.effect.json", glint_text(4, texture));
    EXPECT_REFUSED(stage(), "package.outside") << texture;
  }

  folder.write("wand.obj", wand_text);
  folder.write("paint.mtl", "newmtl wood\n");
  folder.write("spell/glint.effect.json", glint_text(4));
  folder.write("spell/painted.obj", "mtllib ../paint.mtl\n" + std::string(wand_text));
  std::filesystem::create_symlink(at("wand.obj"), at("spell/wand.obj"));
  for (const char* model : {"wand.obj", "up/wand.obj", "painted.obj"}) {
    folder.write("spell/swish.action.json", swish_text(model, "glint.effect.json"));
    EXPECT_REFUSED(stage("spell/swish.action.json"), "package.outside") << model;
  }
  std::filesystem::create_symlink(folder.write("far.json", glint_text(4, "")),
                                  at("spell/near.json"));
  EXPECT_REFUSED(stage("spell/near.json"), "package.outside");
  EXPECT_EQ(status().state.candidates.size(), 0U);
}

TEST_F(Staging, ALinkInsideThePackageBecomesACopy) {
  folder.write("spell/v2/inner.effect.json", glint_text(2, "own.png"));
  paint("spell/v2/own.png", 2);
  std::filesystem::create_directory_symlink("v2", at("spell/parts"));
  folder.write("spell/outer.effect.json",
               R"({"format": "cantrip.effect/1", "id": "outer", "layers": [
    {"id": "part", "type": "include", "effect": "parts/inner.effect.json"}]})");
  init();
  stage("spell/outer.effect.json");
  EXPECT_THAT(candidate().files, Contains(Key("content/parts/own.png")));
}

TEST_F(Staging, ALibrarysFilesComeWithItsRightsAndItIsNotWritten) {
  paint("shelf/smoke/puff.png", 3);
  paint("shelf/art/dot.png", 4);
  folder.write("shelf/rights.json", rights_text("a painter"));
  const FileBytes shelf = files_under(at("shelf"));
  init();
  EXPECT_THAT(holders_of(stage("spell/glint.effect.json", {at("shelf")})),
              Contains("content/art/dot.png: the studio"));

  folder.write("spell/glint.effect.json", glint_text(4, "smoke/puff.png"));
  EXPECT_REFUSED(stage(), "file.unreadable");
  EXPECT_REFUSED(stage("spell/glint.effect.json", {at("shelf/art")}), "rights.no-library");
  EXPECT_THAT(
      holders_of(stage("spell/glint.effect.json", {at("shelf")})),
      ElementsAre("content/glint.effect.json: the studio", "content/smoke/puff.png: a painter"));
  capture(CheckOutcome::fail);
  EXPECT_THAT(status().next, ElementsAre(HasSubstr("shelf --root"), HasSubstr("asset capture")));
  EXPECT_EQ(files_under(at("shelf")), shelf);
  EXPECT_FALSE(std::filesystem::exists(at("spell/smoke")));
}

TEST_F(Staging, AnActionTakesAlongWhatItNamesElsewhere) {
  folder.write("shelf/props/wand.obj", wand_text);
  folder.write("shelf/rights.json", rights_text("a sculptor"));
  folder.write("spell/swish.action.json", swish_text("../shelf/props/wand.obj", "castFlash"));
  init();
  const std::vector<std::string> holders = holders_of(stage("spell/swish.action.json"));
  EXPECT_THAT(holders, Contains("outside/1-shelf/props/wand.obj: a sculptor"));
  EXPECT_THAT(holders, Contains("built-in/library/castFlash.effect.json: The Cantrip authors"));
  ship();

  std::filesystem::remove_all(at("shelf"));
  std::filesystem::rename(at("game/glint"), at("moved"));
  Catalogue catalogue;
  catalogue.require_seals();
  EXPECT_EQ(catalogue.load_bundle(at("moved")).action->cues.at(0).effect->id(), "castFlash");
}

TEST_F(Staging, AnActionThatIsWholeKeepsItsBytes) {
  folder.write("spell/wand.obj", wand_text);
  const std::string text = swish_text("./wand.obj", "glint.effect.json");
  folder.write("spell/swish.action.json", text);
  init();
  stage("spell/swish.action.json");
  EXPECT_EQ(candidate().files.at("content/swish.action.json"), text);
}

TEST_F(Staging, ABlanketClaimIsTheCreatorsAndIsDoubtedForAFileFromElsewhere) {
  const char* blanket =
      R"({"format": "cantrip.rights/1", "resources": {"files": "*", "license": "Owned"}})";
  folder.write("rights.json", blanket);
  folder.write("props/wand.obj", wand_text);
  folder.write("spell/swish.action.json", swish_text("../props/wand.obj", "glint.effect.json"));
  init();
  Report report;
  EXPECT_THAT(holders_of(stage_asset(access, {at("spell/swish.action.json")}, report)),
              Contains("outside/1-props/wand.obj: Artist"));
  EXPECT_THAT(summaries(report.warnings), ElementsAre("rights.blanket at "));
  folder.write("props/rights.json", blanket);
  EXPECT_REFUSED(stage("spell/swish.action.json"), "rights.no-holder");
}

TEST_F(Staging, EveryFileNeedsRights) {
  folder.write("rights.json", rights_text("the studio", "*.wav"));
  init();
  EXPECT_REFUSED(stage(), "rights.missing", "rights.missing");
}

TEST_F(Staging, AnAtlasIsPreparedOnceAndResumingSpendsNoSecondAttempt) {
  for (const int frame : {1, 2, 10}) {
    paint(fmt::format("shelf/raw/f{}.png", frame), static_cast<std::uint8_t>(frame));
  }
  folder.write("shelf/rights.json", rights_text("a painter"));
  folder.write("brief.json", brief_text(R"(, "atlases": [
    {"name": "art/puff.png", "sources": "raw/f*.png", "fps": [30000, 1001], "padding": 0}])"));
  init(1);
  const auto stage_it = [&] { return stage("spell/glint.effect.json", {at("shelf")}); };

  folder.write("spell/glint.effect.json", glint_text(4, "art/misspelt.png"));
  EXPECT_REFUSED(stage_it(), "file.unreadable");
  EXPECT_EQ(status().state.atlases.size(), 1U);
  folder.write("spell/glint.effect.json", glint_text(4, "art/puff.png"));
  EXPECT_THAT(holders_of(stage_it()), Contains("content/art/puff.png: a painter"));
  EXPECT_TRUE(stage_it().was_staged_already);
  EXPECT_EQ(status().state.atlases.size(), 1U);
  EXPECT_EQ(status().state.candidates.size(), 1U);

  Report report;
  const Atlas atlas =
      read_atlas(JsonDocument(candidate().files.at("content/art/puff.json"), "", report));
  EXPECT_DOUBLE_EQ(atlas.rate.per_second(), 30000.0 / 1001.0);
  EXPECT_THAT(atlas.sources.at(2).file, HasSubstr("f10.png"));

  paint("shelf/raw/f2.png", 99);
  EXPECT_REFUSED(stage_it(), "asset.attempts-spent");
  EXPECT_EQ(status().state.atlases.size(), 1U);
}

Rights rights_from(std::string_view entries) {
  Report report;
  return read_rights(JsonDocument(
      fmt::format(R"({{"format": "cantrip.rights/1", "resources": [{}]}})", entries), "", report));
}

TEST(RightsFile, TheClosestEntryCountsInAnyOrder) {
  const std::string all = R"({"files": "*", "holder": "all", "license": "x"})";
  const std::string art = R"({"files": ".\\art\\*", "holder": "art", "license": "x"})";
  const std::array both_orders{rights_from(all + "," + art), rights_from(art + "," + all)};
  for (const Rights& rights : both_orders) {
    EXPECT_EQ(rights.terms_for("art/a/b.png", "").holder, "art");
    EXPECT_EQ(rights.terms_for("../b.png", "").holder, "all");
  }
  const std::string pngs = R"({"files": "*.png", "holder": "pngs", "license": "x"})";
  EXPECT_REFUSED(rights_from(art + "," + pngs).terms_for("art/b.png", ""), "rights.ambiguous");
}

TEST(RightsFile, AHashHoldsThemToThoseBytes) {
  const std::string hash(64, 'A');
  const Rights rights = rights_from(
      fmt::format(R"({{"files": "a.png", "sha256": "{}", "holder": "h", "license": "x"}})", hash));
  EXPECT_EQ(rights.terms_for("a.png", std::string(64, 'a')).holder, "h");
  EXPECT_REFUSED(rights.terms_for("a.png", std::string(64, 'b')), "rights.other-bytes");
}

TEST(RightsFile, PatternsAgreeWithRegularExpressions) {
  EXPECT_TRUE(rc::check([] {
    const auto text_of = [](std::string letters) {
      return *rc::gen::resize(
          7, rc::gen::container<std::string>(rc::gen::elementOf(std::move(letters))));
    };
    const std::string path = text_of("ab/");
    const std::string pattern = text_of("ab/**");
    const std::regex same(std::regex_replace(pattern, std::regex(R"(\*)"), ".*"));
    RC_ASSERT(fits_pattern(path, pattern) == std::regex_match(path, same));
  }));
}

TEST(BriefFile, AllFaultsAreToldTogether) {
  Report report;
  const JsonDocument document(R"({"format": "cantrip.brief/1", "intent": " ", "veiwDistance": 3,
    "phases": ["a", "A", {"name": "z", "roles": "art"}],
    "atlases": [{"name": "a.jpg", "sources": [], "grid": [2]}]})",
                              "", report);
  EXPECT_THAT(summaries(faults_of([&] { read_brief(document); })),
              ::testing::UnorderedElementsAre(
                  "json.empty at intent", "json.unknown-key at veiwDistance",
                  "brief.repeated-phase at phases[1]", "brief.last-roles at phases[2].roles",
                  HasSubstr("at atlases[0].name"), "json.empty at atlases[0].sources",
                  HasSubstr("at atlases[0].grid")));
}

TEST(Records, TheFirstFormatIsReadWhole) {
  const auto read_and_write = [](std::string_view members) {
    const std::string text = fmt::format(
        R"({{"format": "cantrip.record/1", "previous": "p", "time": "t", {}}})", members);
    Report report;
    EXPECT_EQ(JsonValue::parse(record_text(read_record(JsonDocument(text, "", report)))).dump(),
              JsonValue::parse(text).dump());
  };
  read_and_write(R"("event": "init", "creator": "c", "brief": "b", "rights": "r",
                    "maxCandidates": 3, "maxRevisions": 0)");
  read_and_write(R"("event": "revise", "creator": "c", "brief": "b", "rights": "r", "reason": "w",
                    "maxCandidates": 2)");
  read_and_write(R"("event": "prepare", "name": "n", "order": "o", "atlas": "a")");
  read_and_write(R"("event": "stage", "candidate": "c", "resources": "r", "source": "s",
                    "libraries": "l", "originals": "o", "phase": 1, "phaseName": "n", "roles": 15,
                    "isLast": true)");
  read_and_write(R"("event": "capture", "packet": "p", "page": "g", "failedChecks": "flash")");
  read_and_write(R"("event": "review", "packet": "p", "report": "r", "reviewer": "v", "role": "art",
                    "accepts": true, "note": "n")");
  read_and_write(
      R"("event": "attach", "report": "r", "kind": "profile", "name": "n", "author": "a")");
  read_and_write(R"("event": "promote", "seal": "s", "folder": "f")");
}

TEST(Records, AnyTextComesBackAsItWasWritten) {
  EXPECT_TRUE(rc::check([](bool accepts) {
    const auto note = *rc::gen::container<std::string>(rc::gen::inRange<char>(0, 127));
    const std::string text = record_text({"before", "now", recorded::Review{.note = note + "é"}});
    Report report;
    AssetRecord record = read_record(JsonDocument(text, "", report));
    RC_ASSERT(std::get<recorded::Review>(record.event).note == note + "é");
    std::get<recorded::Review>(record.event).accepts = accepts;
    RC_ASSERT((record_text(record) == text) != accepts);
  }));
}

}  // namespace
}  // namespace cantrip::test
