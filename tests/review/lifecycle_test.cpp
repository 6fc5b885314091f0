#include "assets/sha256.hpp"
#include "review/standing.hpp"
#include "review/studio.hpp"
#include "scene/scene.hpp"

namespace cantrip::test {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;

class Lifecycle : public Studio {};

TEST_F(Lifecycle, StatusNamesEachNextStepUpToTheBundle) {
  init();
  EXPECT_THAT(status().next, ElementsAre(HasSubstr("asset stage glint")));
  stage();
  EXPECT_THAT(status().next, ElementsAre(HasSubstr("asset capture glint")));
  const std::string hash = capture();
  EXPECT_THAT(status().next, SizeIs(4));
  EXPECT_THAT(status().next, Each(HasSubstr("--packet " + hash.substr(0, 12))));
  accept_all();
  EXPECT_THAT(status().next, ElementsAre(HasSubstr("asset promote glint")));
  const recorded::Promote promoted = promote();
  EXPECT_EQ(status().standing, AssetStanding::promoted);
  EXPECT_THAT(status().next, IsEmpty());

  const FileBytes bundle = files_under(at("game/glint"));
  EXPECT_EQ(promoted.seal, sha256_of(bundle.at("seal.json")));
  EXPECT_EQ(bundle.at("content/glint.effect.json"), glint_text(4));
  EXPECT_THAT(bundle.at("provenance.json"), HasSubstr(hash));
  Report report;
  EXPECT_EQ(Scene({.what = promoted.folder}, report).subject(), "glint");
  EXPECT_THAT(bundle.at("provenance.json"), Not(HasSubstr(folder.path().string())));
}

TEST_F(Lifecycle, APacketBindsEveryInputAndPicture) {
  init();
  stage();
  const SealedFiles sealed = access.asset.read(packet_shelf, capture());
  for (const std::string& hash :
       {sha256_of(brief_text()), sha256_of(rights_text("the studio")), sha256_of(glint_text(4)),
        sha256_of(read_file(at("spell/art/dot.png"), 1000)), sha256_of("pixels"),
        candidate().digest}) {
    EXPECT_THAT(sealed.files.at("packet.json"), HasSubstr(hash));
  }
}

TEST_F(Lifecycle, NobodyReviewsTheirOwnWork) {
  init();
  stage();
  const std::string first = capture();
  for (const char* name : {"Artist", "artist", "  ARTIST ", "Art ist"}) {
    EXPECT_REFUSED(review(first, Role::art, true, name), "asset.own-work") << name;
  }
  revise_asset(access, {.creator = "successor"});
  stage();
  const std::string second = capture();
  EXPECT_REFUSED(review(second, Role::art, true, "artist"), "asset.own-work");
  EXPECT_REFUSED(review(second, Role::art, true, "successor"), "asset.own-work");
  EXPECT_REFUSED(review(second, Role::art, true, " "), "asset.name");
  EXPECT_REFUSED(review(second, Role::art, true, "NAME"), "asset.name");
}

TEST_F(Lifecycle, AnOldPacketCannotBeReviewed) {
  init();
  stage();
  const std::string first = capture();
  const std::string second = capture();
  EXPECT_REFUSED(review(first, Role::art), "asset.old-packet");
  stage_with_count(5);
  EXPECT_REFUSED(review(second, Role::art), "asset.old-packet");
  const std::string third = capture();
  EXPECT_REFUSED(review(std::string(64, 'a'), Role::art), "asset.unknown-packet");
  EXPECT_REFUSED(review(third.substr(0, 7), Role::art), "cli.usage");
  review(third.substr(0, 8), Role::art);
  revise_asset(access, {});
  EXPECT_REFUSED(review(third, Role::runtime), "asset.old-packet");
}

TEST_F(Lifecycle, PassingEveryCheckApprovesNothing) {
  init();
  EXPECT_REFUSED(promote(), "asset.not-staged");
  stage();
  EXPECT_REFUSED(promote(), "asset.not-captured");
  capture();
  EXPECT_THAT(refusals_of([&] { promote(); }), AllOf(SizeIs(4), Each("asset.role-missing")));
}

TEST_F(Lifecycle, EachRoleIsNeeded) {
  init();
  stage();
  for (const Role missing : all_roles) {
    const std::string hash = capture(CheckOutcome::pass, true);
    for (const Role role : all_roles) {
      if (role != missing) {
        review(hash, role);
      }
    }
    const std::vector<Diagnostic> faults = faults_of([&] { promote(); });
    ASSERT_THAT(faults, SizeIs(1));
    EXPECT_EQ(faults[0].cause, fmt::format("the {} review is missing", name_of(missing)));
  }
  EXPECT_FALSE(std::filesystem::exists(at("game")));
}

TEST_F(Lifecycle, AFailedCheckOutweighsEveryApprovalAndAWarningDoesNot) {
  init();
  stage();
  capture(CheckOutcome::fail);
  accept_all();
  EXPECT_REFUSED(promote(), "asset.failed-checks");
  EXPECT_REFUSED(capture(), "asset.reviewed");
  capture(CheckOutcome::warning, true);
  EXPECT_EQ(status().standing, AssetStanding::in_review);
  accept_all();
  promote();
}

TEST_F(Lifecycle, OnlyItsOwnReviewerWithdrawsARejection) {
  init();
  stage();
  const std::string hash = capture();
  review(hash, Role::art, false, "director");
  accept_all();
  EXPECT_REFUSED(promote(), "asset.rejected");
  review(hash, Role::art, true, "Director");
  promote();
}

TEST_F(Lifecycle, OneChangedByteOfAnyStoredFileStopsPromotion) {
  folder.write("profile.txt", "2 ms");
  init();
  stage();
  const std::string hash = capture();
  const std::string report = attach_report(access, at("profile.txt"), ReportKind::profile, "coder");
  review_asset(access, {hash, report, "lead", Role::runtime, true});
  accept_all();

  const FileBytes stored = files_under(access.asset.path());
  ASSERT_GT(stored.size(), 20U);
  for (const auto& [name, bytes] : stored) {
    if (name == "lock" || name.starts_with(".git")) {
      continue;
    }
    for (const std::size_t place : {std::size_t{0}, bytes.size() / 2, bytes.size() - 1}) {
      std::string changed = bytes;
      changed[place] = changed[place] == ' ' ? '\t' : ' ';
      write_file(access.asset.path() / name, changed);
      const bool is_a_record = name.starts_with("log/") || name == "head";
      EXPECT_REFUSED(promote(), is_a_record ? "asset.damaged" : "asset.changed") << name;
    }
    write_file(access.asset.path() / name, bytes);
  }
  EXPECT_FALSE(std::filesystem::exists(at("game")));
  promote();
}

TEST_F(Lifecycle, AChangeVoidsApprovalsUntilTheSameBytesAreBack) {
  init(1);
  stage();
  capture();
  accept_all();
  write_file(access.asset.path_of(candidate_shelf, candidate().digest) / "content/art/dot.png",
             "x");
  EXPECT_EQ(status().standing, AssetStanding::changed);
  EXPECT_THAT(status_text(status()), HasSubstr("void"));
  EXPECT_THAT(status().next, ElementsAre(HasSubstr("asset stage")));
  EXPECT_REFUSED(review(packet(), Role::art), "asset.changed");
  EXPECT_TRUE(stage().was_staged_already);
  EXPECT_EQ(status().standing, AssetStanding::accepted);
}

TEST_F(Lifecycle, AnEditToTheSourceIsToldAndDoesNotShip) {
  init();
  stage();
  paint("spell/art/dot.png", 9);
  EXPECT_THAT(status().edited_sources, ElementsAre("art/dot.png"));
  ship();
  EXPECT_EQ(read_bitmap(at("game/glint/content/art/dot.png")).at(0, 0).r, 255);
}

TEST_F(Lifecycle, NothingResetsTheAttempts) {
  init(2);
  EXPECT_TRUE(stage().spent_an_attempt);
  EXPECT_FALSE(stage().spent_an_attempt);
  folder.write("spell/glint.effect.json", "{");
  EXPECT_THAT(refusals_of([&] { stage(); }), SizeIs(1));
  review(capture(CheckOutcome::fail), Role::art, false);
  EXPECT_TRUE(stage_with_count(5).spent_an_attempt);
  EXPECT_REFUSED(stage_with_count(6), "asset.attempts-spent");

  EXPECT_REFUSED(revise_asset(access, {.max_candidates = 3}), "asset.attempts-reset");
  EXPECT_TRUE(revise_asset(access, {.reason = "again"}));
  EXPECT_REFUSED(stage_with_count(6), "asset.attempts-spent");
  EXPECT_REFUSED(init(9), "asset.exists");
  EXPECT_EQ(status().state.version, 2);
  EXPECT_THAT(status_text(status()), AllOf(HasSubstr("lead rejected"), HasSubstr("failed: flash")));
  EXPECT_FALSE(stage_with_count(4).spent_an_attempt);
}

TEST_F(Lifecycle, DeletingRecordsIsNoticed) {
  init(2);
  stage();
  stage_with_count(5);
  const Ledger ledger = read_ledger(access.asset);
  for (std::size_t index = 0; index < ledger.hashes.size(); ++index) {
    const Path file = record_file(access.asset, index, ledger.hashes[index]);
    std::filesystem::rename(file, at("aside"));
    EXPECT_REFUSED(stage_with_count(6), "asset.damaged") << index;
    std::filesystem::rename(at("aside"), file);
  }
}

TEST_F(Lifecycle, RevisionsHaveALimitToo) {
  init({}, 1);
  EXPECT_TRUE(revise_asset(access, {.reason = "one"}));
  EXPECT_FALSE(revise_asset(access, {.reason = "one"}));
  EXPECT_REFUSED(revise_asset(access, {.reason = "two"}), "asset.revisions-spent");
}

TEST_F(Lifecycle, APhaseIsAcceptedBeforeTheNextIsStaged) {
  folder.write("brief.json", brief_text(R"(, "phases": ["rough", "final"])"));
  init();
  EXPECT_REFUSED(stage_with_count(4, "final"), "asset.phase-order");
  stage();
  review(capture(), Role::art, false);
  EXPECT_REFUSED(stage_with_count(5, "final"), "asset.phase-order");
  stage();
  EXPECT_EQ(status().state.round->staged.phase_name, "rough");
  const std::string rough = capture(CheckOutcome::fail);
  review(rough, Role::art);
  EXPECT_REFUSED(promote(), "asset.phase-order");
  stage_with_count(6);
  EXPECT_EQ(status().state.round->staged.phase_name, "final");
  ship();
  EXPECT_THAT(files_under(at("game/glint")).at("provenance.json"), HasSubstr(rough));

  write_file(access.asset.path_of(packet_shelf, rough) / "stills/0.png", "other");
  EXPECT_REFUSED(promote(), "asset.changed");
}

TEST_F(Lifecycle, AnEarlierPhaseOutlastsARevisionOnlyWithItsBrief) {
  folder.write("brief.json", brief_text(R"(, "phases": ["rough", "final"])"));
  init();
  stage();
  review(capture(), Role::art);
  revise_asset(access, {.reason = "same brief"});
  EXPECT_EQ(status().state.open_phase(), 1);
  folder.write("brief.json", brief_text(R"(,  "phases": ["rough", "final"])"));
  revise_asset(access, {.brief = at("brief.json")});
  EXPECT_EQ(status().state.open_phase(), 0);
}

TEST_F(Lifecycle, AGamesReportIsPendingUntilSomeoneElseReviewsIt) {
  folder.write("soak test.log", "ok");
  init();
  stage();
  const std::string hash = capture();
  accept_all();
  const std::string report = attach_report(access, at("soak test.log"), ReportKind::test, "coder");
  EXPECT_REFUSED(promote(), "asset.report-pending");
  review(hash, Role::runtime);
  EXPECT_REFUSED(promote(), "asset.report-pending");
  EXPECT_REFUSED(review_asset(access, {hash, report, "coder", Role::runtime, true}),
                 "asset.own-work");
  EXPECT_REFUSED(review_asset(access, {hash, report, "lead", Role::art, true}),
                 "asset.report-role");
  review_asset(access, {hash, report, "lead", Role::runtime, false});
  EXPECT_REFUSED(promote(), "asset.rejected");
  review_asset(access, {hash, report, "lead", Role::runtime, true});
  promote();
  EXPECT_THAT(files_under(at("game/glint")).at("provenance.json"), HasSubstr(sha256_of("ok")));
}

TEST_F(Lifecycle, ANewVersionIsComparedWithTheLastAndReplacesIt) {
  init();
  stage();
  const std::string first = ship().seal;
  EXPECT_FALSE(asked.baseline);
  EXPECT_EQ(promote().seal, first);
  EXPECT_REFUSED(stage_with_count(5), "asset.promoted");

  revise_asset(access, {});
  stage();
  EXPECT_NE(ship().seal, first);
  EXPECT_EQ(read_file(asked.baseline.value(), 1000), glint_text(4));
  EXPECT_EQ(read_sealed(at("game/glint"), bundle_kind).files.at("content/glint.effect.json"),
            glint_text(5));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(at("game")), {}), 1);
}

TEST_F(Lifecycle, PromotionDestroysNothingThatItDidNotWrite) {
  init();
  stage();
  capture();
  accept_all();
  folder.write("game/glint/notes.txt", "mine");
  EXPECT_REFUSED(promote(), "asset.occupied");
  std::filesystem::remove(at("game/glint/notes.txt"));
  promote();
  folder.write("game/glint/content/glint.effect.json", "edited in place");
  EXPECT_REFUSED(promote(), "asset.occupied");
  EXPECT_EQ(read_file(at("game/glint/content/glint.effect.json"), 100), "edited in place");
}

TEST_F(Lifecycle, ReplacingABundleTakesNoHiddenFileAndNoLaterVersionWithIt) {
  init();
  stage();
  ship();
  std::filesystem::copy(at("assets"), at("old checkout"), std::filesystem::copy_options::recursive);
  revise_asset(access, {});
  stage_with_count(5);
  folder.write("game/glint/.git/HEAD", "mine");
  folder.write("game/glint/content/Thumbs.db", "litter");
  EXPECT_REFUSED(ship(), "asset.occupied");
  std::filesystem::remove_all(at("game/glint/.git"));
  promote();
  EXPECT_REFUSED(promote_asset({{at("old checkout"), "glint"}}, at("game")), "asset.occupied");
}

TEST_F(Lifecycle, AVersionHasOneSealAndItsReportsStayWithIt) {
  folder.write("soak.log", "ok");
  init();
  stage();
  const std::string seal = ship().seal;
  EXPECT_REFUSED(review(packet(), Role::art, true, "latecomer"), "asset.promoted");
  const std::string report = attach_report(access, at("soak.log"), ReportKind::test, "coder");
  review_asset(access, {packet(), report, "lead", Role::runtime, true});
  EXPECT_EQ(promote_asset(access, at("another game")).seal, seal);

  revise_asset(access, {});
  stage();
  EXPECT_THAT(status().state.current_reports(), IsEmpty());
}

TEST_F(Lifecycle, TheSameBriefMendsALostOneWithNoNewVersion) {
  init({}, 0);
  std::filesystem::remove(access.asset.path_of(input_shelf, sha256_of(brief_text())));
  EXPECT_THAT(status().next, ElementsAre(HasSubstr("asset revise glint --brief")));
  EXPECT_FALSE(revise_asset(access, {.brief = at("brief.json"), .rights = at("rights.json")}));
  EXPECT_EQ(status().standing, AssetStanding::begun);
}

TEST_F(Lifecycle, AnOldVersionThatWasDeletedIsNotComparedWith) {
  init();
  stage();
  ship();
  std::filesystem::remove_all(access.asset.path_of(candidate_shelf, candidate().digest));
  revise_asset(access, {});
  stage_with_count(5);
  capture();
  EXPECT_FALSE(asked.baseline);
}

TEST_F(Lifecycle, AnIdIsNeverAPath) {
  for (const char* id : {"../out", "a/b", ".", "", "-x", "a b"}) {
    EXPECT_THAT(refusals_of([&] { AssetFolder(at("assets"), id); }), Contains("effect.id")) << id;
  }
  EXPECT_REFUSED(stage(), "asset.unknown");
  EXPECT_FALSE(std::filesystem::exists(at("assets")));
  init();
  access.asset = {at("assets"), "GLINT"};
  EXPECT_REFUSED(init(), "asset.exists");
}

}  // namespace
}  // namespace cantrip::test
