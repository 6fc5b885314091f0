// Files from real exporters. The expected counts are those that the files themselves state.

#include "anim/rig.hpp"
#include "assets/checks.hpp"
#include "core/limits.hpp"

namespace cantrip::test {
namespace {

constexpr const char* knight_fbx = "characters/quaternius-knight/KnightCharacter.fbx";
constexpr const char* knight_glb = "characters/quaternius-knight/KnightCharacter.glb";

struct SampleFacts {
  const char* file;
  std::size_t triangles;
  std::size_t clips;
  std::size_t images;
  float first_duration;
};

const std::vector<SampleFacts> sample_facts{
    {"characters/kaykit-mage/Mage.glb", 5683, 76, 1, 1.07F},
    {"characters/kaykit-split/manny_med_mod.gltf", 6756, 0, 1, 0.0F},
    {"characters/kaykit-split/Med_General.glb", 0, 15, 0, 0.83F},
    {"characters/kenney-split/idle.fbx", 0, 2, 0, 0.03F},
    {knight_fbx, 956, 12, 0, 1.42F},
    {knight_glb, 956, 12, 0, 1.42F},
    {"gltf/Fox/glTF/Fox.gltf", 576, 3, 1, 3.42F},
    {"gltf/CesiumMan/glTF-Binary/CesiumMan.glb", 4672, 1, 1, 2.0F},
    {"gltf/BoxAnimated/glTF-Binary/BoxAnimated.glb", 254, 1, 0, 3.71F},
    {"gltf/BoxInterleaved/glTF-Binary/BoxInterleaved.glb", 12, 0, 0, 0.0F},
    {"gltf/BoxTextured_meshopt/BoxTextured_meshopt.glb", 12, 0, 1, 0.0F},
    {"gltf/InterpolationTest/glTF-Binary/InterpolationTest.glb", 110, 9, 1, 1.67F},
    {"gltf/NegativeScaleTest/glTF-Binary/NegativeScaleTest.glb", 3884, 0, 2, 0.0F},
    {"gltf/SimpleSparseAccessor/glTF/SimpleSparseAccessor.gltf", 12, 0, 0, 0.0F},
    {"gltf/Unicode❤♻Test/glTF/Unicode❤♻Test.gltf", 2, 0, 1, 0.0F},
    {"gltf/kenney-palm/tree_palmDetailedTall.obj", 336, 0, 0, 0.0F},
    {"gltf/tree-low-poly/scene.gltf", 778, 0, 2, 0.0F}};

TEST(Samples, HoldWhatTheirFilesState) {
  SKIP_WITHOUT_TEST_DATA();
  for (const SampleFacts& facts : sample_facts) {
    SCOPED_TRACE(facts.file);
    const Model model = load_sample(facts.file);
    std::size_t indices = 0;
    for (const Mesh& mesh : model.meshes) {
      indices += mesh.indices.size();
    }
    EXPECT_EQ(indices, 3 * facts.triangles);
    EXPECT_EQ(model.images.size(), facts.images);
    EXPECT_EQ(model.clips.size(), facts.clips);
    EXPECT_NEAR(model.clips.empty() ? 0.0F : model.clips[0].duration, facts.first_duration, 0.006F);
  }
}

TEST(Samples, TwoEncodingsOfOneModelPoseAlike) {
  SKIP_WITHOUT_TEST_DATA();
  const std::vector<std::pair<Path, Path>> twins{
      {"Fox/glTF/Fox.gltf", "Fox/glTF-Binary/Fox.glb"},
      {"RiggedSimple/glTF-Draco/RiggedSimple.gltf", "RiggedSimple/glTF-Binary/RiggedSimple.glb"},
      {"SimpleSkin/glTF/SimpleSkin.gltf", "SimpleSkin/glTF-Embedded/SimpleSkin.gltf"},
      {"AnimatedMorphCube/glTF-Quantized/AnimatedMorphCube.gltf",
       "AnimatedMorphCube/glTF-Binary/AnimatedMorphCube.glb"},
      {"BoxTextured_meshopt/BoxTextured_meshopt.glb",
       "BoxInterleaved/glTF-Binary/BoxInterleaved.glb"}};
  for (const auto& [first, second] : twins) {
    const Model left = load_sample("gltf" / first);
    const Model right = load_sample("gltf" / second);
    const ClipTime moment{left.clips.empty() ? no_index : 0, 1.3};
    const std::vector<vec3> corners = corners_of(right, moment);
    for (const vec3 corner : corners_of(left, moment)) {
      ASSERT_THAT(corners, ::testing::Contains(is_near(corner, 0.02F))) << first;
    }
  }
}

TEST(Samples, TheKnightsTwoFilesAgreeToACentimetre) {
  SKIP_WITHOUT_TEST_DATA();
  const Model fbx = load_sample(knight_fbx);
  const Model glb = load_sample(knight_glb);
  ASSERT_EQ(joint_nodes(fbx).size(), joint_nodes(glb).size());
  float worst = 0.0F;
  const auto compare = [&](ClipTime in_fbx, ClipTime in_glb) {
    for (const int joint : joint_nodes(glb)) {
      const std::string& name = glb.nodes[joint].name;
      worst =
          std::max(worst, glm::distance(place_of(fbx, name, in_fbx), place_of(glb, name, in_glb)));
    }
  };
  compare({}, {});
  for (int clip = 0; clip < std::ssize(glb.clips); ++clip) {
    constexpr int samples = 37;
    for (int sample = 0; sample <= samples; ++sample) {
      const double seconds = glb.clips[clip].duration * static_cast<double>(sample) / samples;
      compare({find_clip(fbx, glb.clips[clip].name), seconds}, {clip, seconds});
    }
  }
  RecordProperty("worst_metres", std::to_string(worst));
  EXPECT_LT(worst, 0.01F);
  EXPECT_THAT(bounds_of(fbx).max, is_near(bounds_of(glb).max, 0.01F));
}

TEST(Samples, AreRefusedWhereverTheyAreCut) {
  SKIP_WITHOUT_TEST_DATA();
  const ScratchFolder folder;
  for (const Path file :
       {"characters/kenney-split/characterMedium.fbx", "gltf/Fox/glTF-Binary/Fox.glb",
        "gltf/BoxTextured_meshopt/BoxTextured_meshopt.glb",
        "gltf/SimpleSkin/glTF-Embedded/SimpleSkin.gltf"}) {
    const std::string bytes = read_file(data_folder() / file, limits::model_bytes);
    constexpr std::size_t cuts = 150;
    for (std::size_t cut = 0; cut < cuts; ++cut) {
      const Path path = folder.write(file.filename(), bytes.substr(0, bytes.size() * cut / cuts));
      const Diagnostic refusal = model_refusal(path);
      EXPECT_EQ(refusal.id, "model.damaged") << file << " cut " << cut;
      EXPECT_EQ(refusal.file, path.string());
    }
  }
}

TEST(Samples, DamagedDracoDataIsRefused) {
  SKIP_WITHOUT_TEST_DATA();
  const ScratchFolder folder;
  const Path source = data_folder() / "gltf/RiggedSimple/glTF-Draco";
  std::string bytes = read_file(source / "RiggedSimple0.bin", limits::model_bytes);
  bytes.replace(bytes.find("DRACO"), 5, "?????");
  folder.write("RiggedSimple0.bin", bytes);
  std::filesystem::copy(source / "RiggedSimple.gltf", folder.path());
  EXPECT_THAT(model_refusal(folder.path() / "RiggedSimple.gltf").cause,
              ::testing::HasSubstr("Draco"));
}

}  // namespace
}  // namespace cantrip::test
