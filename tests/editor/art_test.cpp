// Textures, models and the layers that show them, in the editor's panes.

#include "assets/image_file.hpp"
#include "author/starters.hpp"
#include "editor/art/asset_picker.hpp"
#include "editor/art/thumbnail.hpp"
#include "editor/commands/asset_commands.hpp"
#include "editor/commands/effect_commands.hpp"
#include "editor/commands/layer_commands.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/handles/picking.hpp"
#include "editor/in_editor.hpp"
#include "support/content.hpp"

namespace cantrip {
namespace {

using ::testing::ElementsAre;

constexpr std::string_view wedge_model =
    "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

class ArtInEditor : public InEditor {
 protected:
  static Path paint(const Path& path, Rgba8 color = {255, 0, 0, 255}) {
    write_png(path, {.size = {4, 4}, .pixels = std::vector(16, color)});
    return path;
  }

  void drop(const Path& file) {
    sandbox.handle(input::Drop{file.string()});
    step(0.1);
  }

  void add(std::string_view layer) {
    add_new_layer(studio, JsonValue::parse(layer));
    step(0.1);
  }

  std::string name_at(std::string_view path) { return std::get<std::string>(value_of(path)); }

  test::ScratchFolder elsewhere;
  Path crest = paint(elsewhere.path() / "old crest.png");
};

TEST_F(ArtInEditor, ADroppedPictureAddsASpriteAndTheNextOneReplacesItsTexture) {
  select("lamp");
  drop(crest);
  EXPECT_EQ(name_at("brazier.oldCrest.texture"), "old crest.png");
  EXPECT_TRUE(std::filesystem::exists(folder.path() / "old crest.png"));
  drop(paint(crest, {0, 255, 0, 255}));
  EXPECT_EQ(name_at("brazier.oldCrest.texture"), "old crest-2.png");
  drop(paint(folder.path() / "art/own.png"));
  EXPECT_EQ(name_at("brazier.oldCrest.texture"), "art/own.png");
  for (int drops = 0; drops < 3; ++drops) {
    command('Z');
  }
  EXPECT_THAT(layer_ids(), ElementsAre("ball", "puff", "lamp"));
}

TEST_F(ArtInEditor, ADroppedModelIsAMeshInTheEditorAndAPictureInPlayIsANewEffect) {
  drop(elsewhere.write("wedge.obj", wedge_model));
  EXPECT_EQ(name_at("brazier.wedge.model"), "wedge.obj");
  tap(Key::tab);
  const std::size_t effects = scene.effects().size();
  drop(elsewhere.write("bad.png", "no picture"));
  EXPECT_EQ(scene.effects().size(), effects);
  drop(crest);
  EXPECT_TRUE(studio.is_editing);
  EXPECT_EQ(name_at("oldCrest.oldCrest.texture"), "old crest.png");
}

TEST_F(ArtInEditor, ThePickerTriesATextureOnAndLeavesNoTraceUnlessItIsUsed) {
  paint(folder.path() / "art/own.png");
  add(R"({"id": "flag", "type": "sprite"})");
  const auto search_for = [&](std::string_view words) {
    choose_asset(studio, "brazier.flag.texture");
    shown(0.1);
    step(0.1);
    type(words);
    step(0.1);
  };
  search_for("own");
  EXPECT_EQ(name_at("brazier.flag.texture"), "art/own.png");
  tap(Key::escape);
  EXPECT_EQ(name_at("brazier.flag.texture"), "glow");
  EXPECT_EQ(studio.workspace.undo_label(), "Add flag");
  search_for("hexa\n");
  EXPECT_EQ(name_at("brazier.flag.texture"), "hexagons");
  search_for("nothing.png\n");
  ASSERT_NE(studio.dialog, nullptr);
  EXPECT_THAT(studio.dialog->fault, ::testing::HasSubstr("nothing.png"));
}

TEST_F(ArtInEditor, ATypedPathIsCopiedInAndNothingClearsIt) {
  add(R"({"id": "flag", "type": "sprite"})");
  set_typed_asset(studio, "brazier.flag.mask", fmt::format(" '{}' ", crest.string()));
  EXPECT_EQ(name_at("brazier.flag.mask"), "old crest.png");
  set_typed_asset(studio, "brazier.flag.mask", "");
  EXPECT_EQ(name_at("brazier.flag.mask"), "");
}

TEST_F(ArtInEditor, PastingIntoAnotherFolderBringsTheFilesOfALayerAndOfAnInclude) {
  elsewhere.write("part.effect.json", R"({"format": "cantrip.effect/1", "id": "part",
      "layers": [{"id": "chip", "type": "mesh", "model": "wedge.obj"}]})");
  elsewhere.write("wedge.obj", wedge_model);
  drop(elsewhere.write("far.effect.json", R"({"format": "cantrip.effect/1", "id": "far", "layers": [
      {"id": "flag", "type": "sprite", "texture": "old crest.png", "noise": "clouds"},
      {"id": "bits", "type": "include", "effect": "part.effect.json"}]})"));
  paint(folder.path() / "old crest.png", {0, 0, 255, 255});
  for (const char* layer : {"flag", "bits"}) {
    studio.select("far", layer);
    command('C');
    studio.select("brazier");
    command('V');
  }
  EXPECT_THAT(layer_ids(), ElementsAre("ball", "puff", "lamp", "flag", "bits"));
  EXPECT_EQ(name_at("brazier.flag.texture"), "old crest-2.png");
  EXPECT_TRUE(std::filesystem::exists(folder.path() / "wedge.obj"));
}

TEST_F(ArtInEditor, TheNewDialogCopiesAStarterAndCastsIt) {
  paint(elsewhere.path() / "library/gem.png");
  elsewhere.write("library/aaa.effect.json", R"({"format": "cantrip.effect/1", "id": "aaa",
      "name": "Relic", "layers": [{"id": "gem", "type": "sprite", "texture": "gem.png"}]})");
  const test::OwnContent content(elsewhere.path());
  command('N');
  step(0.1);
  for (std::size_t row = 0; row < effect_templates().size(); ++row) {
    tap(Key::down);
  }
  step(0.1);
  step(0.1);
  tap(Key::enter);
  EXPECT_EQ(name_at("myRelic.gem.texture"), "gem.png");
  EXPECT_TRUE(studio.cast());
  EXPECT_EQ(scene.find_effect("aaa"), nullptr);
  play_starter(studio, "aaa");
  EXPECT_TRUE(studio.cast());
  EXPECT_FALSE(studio.effect_files.is_unsaved("aaa"));
}

TEST_F(ArtInEditor, TheFarHandleMovesTheEndOfABeamToThePointer) {
  add(R"({"id": "ray", "type": "beam", "anchor": "target", "to": "layer", "toOffset": [1, 0.5, 0],
          "scale": 2})");
  left_drag(pixel_of({2.0, 1.0, 8.0}), pixel_of({4.0, 1.0, 6.0}));
  expect_near("brazier.ray.toOffset", {2.0F, 0.5F, -1.0F}, 0.25F);
  expect_near("brazier.ray.offset", vec3(0.0F), 1e-6F);
}

TEST_F(ArtInEditor, EachFamilyIsFoundWhereItIsSeen) {
  folder.write("part.effect.json", R"({"format": "cantrip.effect/1", "id": "part",
      "layers": [{"id": "dot", "type": "sprite", "size": 2}]})");
  const dvec3 place{-4.0, 1.5, 8.0};
  for (const char* fields : {R"("type": "sprite", "size": 2)", R"("type": "mesh", "size": 2)",
                             R"("type": "beam", "width": 2, "toOffset": [-4, 6, 0])",
                             R"("type": "include", "effect": "part.effect.json")"}) {
    add(fmt::format(R"({{"id": "it", "anchor": "target", "offset": [-4, 1.5, 0], {}}})", fields));
    const std::vector<Selection> found = layers_at(studio, projection(), pixel_of(place), 3.0F);
    ASSERT_FALSE(found.empty()) << fields;
    EXPECT_EQ(found.front().layer, "it") << fields;
    command('Z');
  }
}

TEST_F(ArtInEditor, ALoopIsRecastForWholeRoundsAndALayerIsRetimedInAnyOfThem) {
  drop(folder.write("drip.effect.json", R"({"format": "cantrip.effect/1", "id": "drip",
      "duration": 2.5, "loop": true,
      "layers": [{"id": "dot", "type": "sprite", "start": 0.5, "duration": 1}]})"));
  session.set_paused(true);
  step(0.1);
  ASSERT_EQ(session.playhead().loop.value(), (TimeSpan{0, to_ticks(5.0)}));
  left_drag(on_track(1, 4.0), on_track(1, 5.0));
  EXPECT_EQ(formula_of("drip.dot.duration"), R"("remaining")");
  left_drag(on_track(0, 2.5), on_track(0, 2.0));
  EXPECT_NEAR(std::get<float>(value_of("drip.duration")), 2.0F, 0.05F);
}

TEST(Thumbnail, ShowsTheFullestFrameAtItsOwnShape) {
  Flipbook flipbook{.padding = 1};
  for (const Rgba8 color : {Rgba8(0), Rgba8(0, 200, 0, 255), Rgba8(255, 0, 0, 9)}) {
    flipbook.frames.push_back({.size = {8, 4}, .pixels = std::vector(32, color)});
  }
  const Bitmap picture = texture_thumbnail(texture_sheet(flipbook, ""));
  EXPECT_EQ(picture.at(2, thumbnail_side / 2), Rgba8(0, 200, 0, 255));
  EXPECT_LT(picture.at(thumbnail_side / 2, thumbnail_side / 5).g, 40);
}

}  // namespace
}  // namespace cantrip
