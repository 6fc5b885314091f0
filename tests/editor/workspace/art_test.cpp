// Effects that have files of their own.

#include <random>

#include "assets/image_file.hpp"
#include "author/new_effect.hpp"
#include "core/limits.hpp"
#include "draw/coat.hpp"
#include "editor/workspace/desk.hpp"
#include "support/content.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr std::string_view banner_effect = R"({
  "format": "cantrip.effect/1", "id": "banner",
  "layers": [
    { "id": "flag", "type": "sprite", "texture": "art/flag.png" },
    { "id": "pole", "type": "include", "effect": "parts/pole.effect.json" }
  ]
})";

constexpr std::string_view pole_effect = R"({
  "format": "cantrip.effect/1", "id": "pole", "params": { "tall": 2 },
  "layers": [{ "id": "wood", "type": "sprite", "texture": "wood.png", "size": "tall" }]
})";

class Art : public AtADesk {
 protected:
  Art() {
    paint("home/art/flag.png", 8);
    paint("home/parts/wood.png", 4);
    folder.write("home/parts/pole.effect.json", pole_effect);
    setup.effects = {banner};
    desk = open();
  }

  /// A picture is told by its width. Each one is written at a later time than the last.
  Path paint(const Path& name, uint width) {
    const Path path = folder.path() / name;
    write_png(path,
              {.size = {width, 2}, .pixels = std::vector(2 * std::size_t{width}, Rgba8(200))});
    std::filesystem::last_write_time(path, clock += std::chrono::seconds(2));
    return path;
  }

  /// Of all the pictures that an effect has in a scene.
  static std::vector<uint> widths_in(const Scene& scene, std::string_view id = "banner") {
    std::vector<uint> widths;
    for (const PackageAsset* asset : scene.find_effect(id)->data().package.assets()) {
      if (!asset->files.empty() && !asset->sheets.empty()) {
        widths.push_back(asset->sheets.front()->layout.frame_size.x);
      }
    }
    return widths;
  }

  std::vector<uint> widths(std::string_view id = "banner") const {
    return widths_in(desk->scene, id);
  }

  /// As the command line reads a file.
  std::vector<uint> widths_on_disk(const Path& file, std::string_view id = "banner") const {
    Report report;
    return widths_in(Scene({.effects = {file}}, report), id);
  }

  void use_picture(const std::string& id, const Path& file) const {
    std::vector<Path> copies;
    desk->set(id + ".flag.texture",
              desk->effects.adopt(id, PackageFolder::around(file), AssetKind::texture,
                                  file.filename().string(), copies));
  }

  void copy_banner(const std::string& id) const {
    desk->effects.add(effect_named(JsonValue::parse(banner_effect), id, id),
                      desk->workspace.work().effects.at("banner")->art);
    desk->workspace.finish_step();
  }

  std::filesystem::file_time_type clock = std::filesystem::file_time_type::clock::now();
  Path banner = folder.write("home/banner.effect.json", banner_effect);
  std::unique_ptr<Desk> desk;
};

TEST_F(Art, EditsUndoingAndMergingKeepItsFiles) {
  desk->set("banner.flag.size", "3");
  desk->set("banner.pole.tall", "5");
  write_outside(banner, with(banner_effect, R"("id": "flag",)", R"("id": "flag", "spin": 9,)"));
  EXPECT_THAT(desk->poll().displacing, IsEmpty());
  EXPECT_THAT(desk->text("banner"), ::testing::AllOf(HasSubstr("spin"), HasSubstr(R"("tall": 5)")));
  desk->workspace.undo();
  desk->workspace.undo();
  EXPECT_EQ(desk->value("banner.pole.tall"), Value(2.0F));
  EXPECT_THAT(widths(), ElementsAre(8, 4));
}

TEST_F(Art, AChangedFileReloadsAndIsNoStepToUndo) {
  EXPECT_FALSE(desk->poll().any_changed);
  const Path wood = paint("home/parts/wood.png", 6);
  EXPECT_THAT(desk->poll().reloaded, ElementsAre(std::filesystem::canonical(wood)));
  EXPECT_THAT(widths(), ElementsAre(8, 6));
  write_outside(folder.path() / "home/parts/pole.effect.json", with(pole_effect, ": 2", ": 7"));
  desk->poll();
  EXPECT_EQ(desk->value("banner.pole.tall"), Value(7.0F));
  EXPECT_EQ(desk->workspace.undo_label(), "");
  EXPECT_FALSE(desk->effects.is_unsaved("banner"));
}

TEST_F(Art, WhileFilesAreBrokenOrGoneTheLastGoodOnesPlayAndEditsGoOn) {
  desk->poll();
  folder.write("home/art/flag.png", "half a picture");
  std::filesystem::remove_all(folder.path() / "home/parts");
  EXPECT_THAT(desk->poll().faults, Contains(says("flag.png")));
  desk->set("banner.flag.size", "3");
  desk->workspace.undo();
  desk->workspace.redo();
  EXPECT_THAT(desk->poll().faults, IsEmpty()) << "it is told once";
  EXPECT_THAT(widths(), ElementsAre(8, 4));

  paint("home/art/flag.png", 10);
  desk->poll();
  EXPECT_THAT(desk->watch.faults(), ElementsAre(says("pole.effect.json")));
  folder.write("home/parts/pole.effect.json", pole_effect);
  paint("home/parts/wood.png", 5);
  desk->poll();
  EXPECT_THAT(desk->watch.faults(), IsEmpty());
  EXPECT_THAT(widths(), ElementsAre(10, 5));
  EXPECT_EQ(desk->value("banner.flag.size"), Value(3.0F));
}

TEST_F(Art, TheNoticeGoesWhenTheBrokenFileIsNoLongerNamedAndComesBackWithUndo) {
  desk->poll();
  std::filesystem::remove(folder.path() / "home/art/flag.png");
  desk->poll();
  desk->set("banner.flag.texture", "flare");
  desk->poll();
  EXPECT_THAT(desk->watch.faults(), IsEmpty());
  desk->workspace.undo();
  desk->poll();
  EXPECT_THAT(desk->watch.faults(), ElementsAre(says("flag.png")));
  EXPECT_THAT(widths(), ElementsAre(8, 4));
}

TEST_F(Art, AFileThatNamesAPictureYetToBeMadeLoadsOnceItIs) {
  write_outside(banner, with(banner_effect, "flag.png", "next.png"));
  EXPECT_THAT(desk->poll().faults, Contains(says("next.png")));
  paint("home/art/next.png", 12);
  desk->poll();
  EXPECT_THAT(desk->watch.faults(), IsEmpty());
  EXPECT_THAT(widths(), ElementsAre(12, 4));
}

TEST_F(Art, SavingElsewhereCarriesTheFilesAndOverwritesNone) {
  paint("away/art/flag.png", 30);
  paint("away/parts/wood.png", 31);
  const Path away = folder.path() / "away/banner.effect.json";
  EXPECT_EQ(desk->effects.save("banner", away).size(), 3);
  std::filesystem::remove_all(folder.path() / "home");
  EXPECT_THAT(widths_on_disk(away), ElementsAre(8, 4));
  EXPECT_EQ(read_bitmap(folder.path() / "away/art/flag.png").size.x, 30);
  EXPECT_EQ(read_bitmap(folder.path() / "away/parts/wood.png").size.x, 31);
  EXPECT_FALSE(desk->effects.is_unsaved("banner"));
  EXPECT_THAT(desk->poll().faults, IsEmpty());
}

TEST_F(Art, UndoingAfterSavingElsewhereFollowsTheNewFolder) {
  desk->set("banner.flag.size", "3");
  desk->effects.save("banner", folder.path() / "away/banner.effect.json");
  desk->workspace.undo();
  EXPECT_EQ(desk->value("banner.flag.size"), Value(1.0F));
  desk->poll();
  paint("away/art/flag.png", 9);
  desk->poll();
  EXPECT_THAT(widths(), ElementsAre(9, 4));
}

TEST_F(Art, ItIsNotSavedOverAnEffectThatItIncludes) {
  const Path twin = folder.write("home/twin.effect.json", with(pole_effect, "wood.png", "glow"));
  desk->workspace.edit_effect("Edit", "banner", [](JsonValue& file, const Effect&) {
    file.find("layers")->children[1].set("effect", JsonValue::of_text("twin.effect.json"));
  });
  EXPECT_THAT(faults_of([&] { desk->effects.save("banner", twin); }),
              ElementsAre(has_id("effect.include-cycle")));
  EXPECT_THAT(read_file(twin, limits::json_bytes), HasSubstr("wood"));
}

TEST_F(Art, AFileFromOutsideIsCopiedBesideTheEffectUnlessItDoesNotLoad) {
  use_picture("banner", paint("downloads/crest.png", 16));
  EXPECT_THAT(widths(), ElementsAre(16, 4));
  EXPECT_TRUE(std::filesystem::exists(folder.path() / "home/crest.png"));
  EXPECT_THAT(faults_of([&] { use_picture("banner", folder.write("downloads/bad.png", "no")); }),
              ElementsAre(says("bad.png")));
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "home/bad.png"));
}

TEST_F(Art, AnUnsavedEffectKeepsItsNewFilesAsideThroughACrashUntilItIsSaved) {
  copy_banner("pennant");
  use_picture("pennant", paint("downloads/crest.png", 16));
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "home/crest.png"));
  desk->unsaved.save_aside();
  desk.reset();
  std::filesystem::remove_all(folder.path() / "downloads");

  desk = open();
  desk->unsaved.restore_leftover(desk->report);
  EXPECT_THAT(desk->poll().faults, IsEmpty());
  EXPECT_THAT(widths("pennant"), ElementsAre(16, 4));
  const Path saved = folder.path() / "away/pennant.effect.json";
  desk->effects.save("pennant", saved);
  desk->unsaved.save_aside();
  desk.reset();
  EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "recovery"));
  EXPECT_THAT(widths_on_disk(saved, "pennant"), ElementsAre(16, 4));
}

TEST_F(Art, ATakeReplaysThePicturesThatItRecordedAfterSavingElsewhere) {
  paint("home/art/other.png", 20);
  paint("away/art/other.png", 33);
  desk->session.set_performance(true);
  desk->session.seek(to_ticks(2.0));
  desk->set("banner.flag.texture", "art/other.png");
  desk->session.seek(0);
  const Path away = folder.path() / "away/banner.effect.json";
  desk->effects.save("banner", away);

  Report report;
  Scene again({.effects = {away}, .take = folder.write("t.take.json", desk->files.take_text())},
              report);
  EXPECT_THAT(widths_in(again), ElementsAre(8, 4));
  again.seek(to_ticks(3.0));
  EXPECT_THAT(widths_in(again), ElementsAre(20, 4));
}

TEST_F(Art, TheComparisonHasTheFilesAsTheyNowAre) {
  Comparison comparison(desk->workspace, desk->effects);
  const auto earlier_widths = [&] {
    Frame present;
    Frame earlier;
    desk->session.evaluate(present);
    comparison.evaluate(present, earlier);
    std::vector<uint> found;
    for (const ExpectedSheet& expected : earlier.list.all<ExpectedSheet>()) {
      found.push_back(expected.sheet->layout.frame_size.x);
    }
    return found;
  };
  desk->poll();
  EXPECT_THAT(earlier_widths(), Contains(8));
  paint("home/art/flag.png", 3);
  desk->poll();
  desk->set("banner.flag.texture", "flare");
  EXPECT_THAT(earlier_widths(), ::testing::AllOf(Contains(3), Not(Contains(8))));
}

TEST_F(Art, AStarterIsLoadedWhenATakeNamesItAndItsFolderIsNeverWrittenTo) {
  paint("content/library/art/flag.png", 7);
  folder.write("content/library/relic.effect.json", R"({"format": "cantrip.effect/1", "id": "relic",
      "layers": [{"id": "flag", "type": "sprite", "texture": "art/flag.png"}]})");
  const OwnContent content(folder.path() / "content");
  desk->files.load_take(folder.write("t.take.json", R"({"format": "cantrip.take/1",
      "events": [{"t": 0, "cast": "relic"}]})"));
  EXPECT_THAT(widths("relic"), ElementsAre(7));
  EXPECT_FALSE(desk->effects.is_unsaved("relic"));

  use_picture("relic", paint("downloads/crest.png", 16));
  EXPECT_THAT(widths("relic"), ElementsAre(16));
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "content/library/crest.png"));
  // No take could find that picture, so the user is told to save the effect too.
  EXPECT_THAT(desk->files.take_text(), Not(HasSubstr("crest.png")));
  EXPECT_TRUE(desk->effects.is_restructured("relic"));
}

TEST_F(Art, AfterAnyWorkTheSavedFileHasThePicturesThatWereShown) {
  std::mt19937 dice(5);
  const auto any_folder = [&] { return Path(fmt::format("place{}", dice() % 3)); };
  for (int round = 0; round < 12; ++round) {
    for (int step = 0; step < 3; ++step) {
      const auto choice = dice() % 4;
      if (choice == 0) {
        desk->workspace.undo();
      } else if (choice == 1) {
        desk->workspace.redo();
      } else {
        use_picture("banner", paint(fmt::format("downloads/{}.png", dice() % 2), 10 + dice() % 5));
      }
      EXPECT_THAT(desk->poll().faults, IsEmpty());
    }
    const std::vector<uint> shown = widths();
    const Path file = folder.path() / any_folder() / "banner.effect.json";
    desk->effects.save("banner", file);
    ASSERT_EQ(widths_on_disk(file), shown) << round;
    ASSERT_EQ(widths(), shown) << round;
  }
}

}  // namespace
}  // namespace cantrip::test
