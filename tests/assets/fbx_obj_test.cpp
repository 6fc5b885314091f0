#include "assets/checks.hpp"
#include "assets/fbx_text.hpp"
#include "assets/image_file.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;

class Fbx : public ::testing::Test {
 protected:
  Model load() { return load_model(folder.write("model.FBX", fbx.text()), report); }

  ScratchFolder folder;
  FbxText fbx;
  Report report;
};

TEST_F(Fbx, CentimetresAndZUpBecomeMetresAndYUp) {
  fbx.settings = FbxText::number("UnitScaleFactor", 1) + FbxText::whole("UpAxis", 2) +
                 FbxText::whole("FrontAxis", 1) + FbxText::whole("FrontAxisSign", -1);
  fbx.triangle(fbx.node("Nose", FbxText::root, FbxText::vector("Lcl Translation", {10, -20, 170})));
  EXPECT_THAT(place_of(load(), "Nose"), is_near({0.1F, 1.7F, 0.2F}));
}

TEST_F(Fbx, APreRotationIsAppliedOnceAndLeavesNoHelperNodes) {
  const int arm = fbx.node(
      "mixamorig:Arm", FbxText::root,
      FbxText::vector("Lcl Translation", {0, 2, 0}) + FbxText::vector("PreRotation", {0, 0, 90}));
  fbx.node("mixamorig:Hand", arm, FbxText::vector("Lcl Translation", {1, 0, 0}));
  fbx.animate(arm, "Lcl Rotation", "Y", 0, 90);
  const Model model = load();
  EXPECT_THAT(node_names(model), ElementsAre("mixamorig:Arm", "mixamorig:Hand"));
  EXPECT_THAT(place_of(model, "Hand"), is_near({0, 3, 0}));
  EXPECT_THAT(place_of(model, "Hand", {0, 0.0}), is_near({0, 3, 0}));
  EXPECT_THAT(place_of(model, "Hand", {0, 1.0}), is_near({0, 2, -1}));
}

TEST_F(Fbx, ANodeTurnsAboutItsPivot) {
  const int door = fbx.node(
      "Door", FbxText::root,
      FbxText::vector("Lcl Translation", {0, 0, 5}) + FbxText::vector("RotationPivot", {1, 0, 0}));
  fbx.animate(door, "Lcl Rotation", "Z", 0, 90);
  const Model model = load();
  EXPECT_THAT(place_of(model, "Door", {0, 0.0}), is_near({0, 0, 5}));
  EXPECT_THAT(place_of(model, "Door", {0, 1.0}), is_near({1, -1, 5}));
  const float leg = std::sqrt(0.5F);
  EXPECT_THAT(place_of(model, "Door", {0, 0.5}), is_near({1 - leg, -leg, 5}, 0.01F));
}

TEST_F(Fbx, AGeometricTransformMovesTheMeshAndNotTheChildren) {
  const int body =
      fbx.node("Body", FbxText::root, FbxText::vector("GeometricTranslation", {0, 0, 3}));
  fbx.triangle(body);
  fbx.node("Child", body, FbxText::vector("Lcl Translation", {1, 0, 0}));
  const Model model = load();
  EXPECT_THAT(corners_of(model)[0], is_near({0, 0, 3}));
  EXPECT_THAT(place_of(model, "Body"), is_near({0, 0, 0}));
  EXPECT_THAT(place_of(model, "Child"), is_near({1, 0, 0}));
}

TEST_F(Fbx, AClipLastsAsLongInEveryTimeMode) {
  fbx.animate(fbx.node("Lift", FbxText::root), "Lcl Translation", "Y", 0, 4);
  const std::string unit = fbx.settings;
  constexpr int last_time_mode = 18;
  for (int mode = 0; mode <= last_time_mode; ++mode) {
    fbx.settings = unit + FbxText::whole("TimeMode", mode);
    const Model model = load();
    EXPECT_NEAR(model.clips.at(0).duration, 1.0F, 1e-4F) << mode;
    EXPECT_THAT(place_of(model, "Lift", {0, 0.25}), is_near({0, 1, 0})) << mode;
  }
}

TEST_F(Fbx, ASkinnedMeshDeepInGroupsRestsInPlaceAndFollowsItsBone) {
  const std::string step = FbxText::vector("Lcl Translation", {0, 0, 1});
  const int body =
      fbx.node("Body", fbx.node("Inner", fbx.node("Outer", FbxText::root, step), step), step);
  const int bone = fbx.node("Bone", FbxText::root, FbxText::vector("Lcl Translation", {0, 1, 0}));
  fbx.skin(fbx.triangle(body), bone, 2, {0, 0, 3}, {0, 1, 0});
  fbx.animate(bone, "Lcl Translation", "X", 0, 5);
  const Model model = load();
  EXPECT_THAT(corners_of(model),
              ElementsAre(is_near({0, 0, 3}), is_near({1, 0, 3}), is_near({0, 1, 3})));
  // The last corner is bound to nothing.
  EXPECT_THAT(corners_of(model, {0, 1.0}),
              ElementsAre(is_near({5, 0, 3}), is_near({6, 0, 3}), is_near({0, 1, 3})));
}

TEST_F(Fbx, AMorphTargetRestsAtZeroAndFollowsItsCurve) {
  const int channel = fbx.shape(fbx.triangle(fbx.node("Face", FbxText::root)), {0, 2, 0});
  fbx.animate(channel, "DeformPercent", "DeformPercent", 0, 100);
  const Model model = load();
  EXPECT_THAT(corners_of(model)[2], is_near({0, 1, 0}));
  EXPECT_THAT(corners_of(model, {0, 0.5})[2], is_near({0, 2, 0}));
}

TEST_F(Fbx, TexturesAreFoundInsideTheFileOrBesideIt) {
  write_png(folder.path() / "skin.png", {.size = {1, 1}, .pixels = {{0, 0, 255, 255}}});
  const int inside = fbx.node("Inside", FbxText::root);
  const int beside = fbx.node("Beside", FbxText::root);
  fbx.triangle(inside);
  fbx.triangle(beside);
  fbx.texture(inside, "gone.png", red_png_base64);
  fbx.texture(beside, R"(C:\art\skin.png)");
  const Model model = load();
  const auto texel_of = [&](int part) {
    const Material& material = model.materials[model.meshes[model.parts.at(part).mesh].material];
    return model.images.at(material.base_color_texture).at(0, 0);
  };
  EXPECT_EQ(texel_of(0), Rgba8(255, 0, 0, 255));
  EXPECT_EQ(texel_of(1), Rgba8(0, 0, 255, 255));
  EXPECT_TRUE(report.warnings.empty());
}

TEST_F(Fbx, ACycleOfNodesIsRefused) {
  const int first = fbx.node("First", FbxText::root);
  const int second = fbx.node("Second", first);
  fbx.triangle(second);
  fbx.connect(first, second);
  EXPECT_EQ(refusal_of([&] { load(); }).id, "model.damaged");
}

TEST_F(Fbx, EveryTruncationOfTheTextIsRefused) {
  fbx.triangle(fbx.node("Body", FbxText::root));
  const std::string text = fbx.text();
  for (std::size_t length = 0; length < text.rfind('}'); ++length) {
    EXPECT_NE(model_refusal(folder.write("cut.fbx", text.substr(0, length))).id, "") << length;
  }
}

constexpr std::string_view obj_square =
    "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
    "usemtl paint\nf 1/1 2/2 3/3 4/4\n";

TEST(Obj, ASquareGetsTrianglesNormalsAndCoordinatesFromTheTop) {
  const ScratchFolder folder;
  const Model model = load_ignoring_warnings(folder.write("square.obj", obj_square));
  const Mesh& mesh = model.meshes.at(0);
  EXPECT_EQ(mesh.indices.size(), 6U);
  EXPECT_EQ(mesh.vertices.size(), 4U);
  for (const Vertex& vertex : mesh.vertices) {
    EXPECT_THAT(vertex.normal, is_near({0, 0, 1}));
    EXPECT_EQ(vertex.uv, vec2(vertex.position.x, 1.0F - vertex.position.y));
  }
}

TEST(Obj, MaterialsLoadWithAByteOrderMarkWindowsLinesAndAnyName) {
  const ScratchFolder folder;
  folder.write("é 100%/my paint.mtl", "\xEF\xBB\xBFnewmtl paint\r\nKd 0.25 0.5 1\r\n");
  const std::string text = "\xEF\xBB\xBFmtllib my paint.mtl\r\n" + std::string(obj_square);
  const Model model = load_ignoring_warnings(folder.write("é 100%/square.OBJ", text));
  EXPECT_EQ(model.materials.at(model.meshes.at(0).material).base_color, vec4(0.25F, 0.5F, 1, 1));
}

TEST(Obj, AMissingMaterialFileOrTextureIsAWarning) {
  const ScratchFolder folder;
  const Path path = folder.write("square.obj", "mtllib paint.mtl\n" + std::string(obj_square));
  Report report;
  load_model(path, report);
  folder.write("paint.mtl", "newmtl paint\nmap_Kd gone.png\n");
  load_model(path, report);
  ASSERT_EQ(report.warnings.size(), 2U);
  EXPECT_EQ(report.warnings[0].id, "model.missing-materials");
  EXPECT_EQ(report.warnings[1].id, "model.missing-texture");
  EXPECT_EQ(report.warnings[1].place, "gone.png");
}

TEST(Obj, BadIndicesAndNumbersAreRefused) {
  const ScratchFolder folder;
  const auto refusal = [&](std::string_view text) {
    return model_refusal(folder.write("bad.obj", text)).id;
  };
  EXPECT_EQ(refusal("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"), "model.damaged");
  EXPECT_EQ(refusal("v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3\n"), "model.damaged");
  EXPECT_EQ(refusal("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 3 2"), "model.damaged");
  EXPECT_EQ(refusal("v 0 0 0\nv 1 0 0\nv 0 1 0\n"), "model.empty");
}

}  // namespace
}  // namespace cantrip::test
