// From a file of a package to an EffectMesh.
#include <rapidcheck/gtest.h>

#include "anim/pose.hpp"
#include "assets/model_file.hpp"
#include "fx/package/package_asset.hpp"
#include "layers/mesh/played_mesh.hpp"
#include "render/frame/studio.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

const EffectMesh& mesh_in(const PackageAsset& asset) {
  return *static_cast<const EffectMesh*>(asset.loaded.get());
}

/// The share of its area that is wound as its vertices' normals say.
double wound_share(const EffectMesh& baked) {
  double agreeing = 0.0;
  double total = 0.0;
  for (const Mesh& mesh : baked.model.meshes) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      const auto corner = [&](int step) { return mesh.vertices[mesh.indices[first + step]]; };
      const vec3 front = glm::cross(corner(1).position - corner(0).position,
                                    corner(2).position - corner(0).position);
      const vec3 normal = corner(0).normal + corner(1).normal + corner(2).normal;
      total += glm::length(front);
      agreeing += glm::dot(front, normal) > 0.0F ? glm::length(front) : 0.0F;
    }
  }
  return agreeing / total;
}

class MeshFiles : public ::testing::Test {
 public:
  MeshFiles() {
    write_tiles(root);
    write_tiles(root, "own");
  }

  std::shared_ptr<const PackageAsset> load(const std::string& name) const {
    return load_asset(PackageFolder(own), AssetKind::mesh, name);
  }

  std::vector<std::string> faults(const std::string& name) const {
    return summaries(
        faults_of([&] { const PlayedMesh played(R"("model": ")" + name + "\"", own); }));
  }

  /// One triangle, whose buffer and texture are these.
  void write_gltf(const std::string& buffer, const std::string& image) const {
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    for (const char* name : {"t.bin", "own/t.bin"}) {
      root.write(name, {reinterpret_cast<const char*>(corners.data()), sizeof(corners)});
    }
    root.write("own/t.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
      "nodes": [{"mesh": 0}], "textures": [{"source": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
      "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
      "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": ")" +
                                 buffer + R"("}], "images": [{"uri": ")" + image + "\"}]}");
  }

  ScratchFolder root;
  Path own = std::filesystem::weakly_canonical(root.path() / "own");
  static constexpr const char* outside = "package.outside at layers[0].model";
};

TEST_F(MeshFiles, AllThatWasReadIsListedAndCounted) {
  const auto asset = load("tiles.obj");
  ASSERT_NE(asset->loaded, nullptr);
  EXPECT_THAT(asset->files,
              UnorderedElementsAre(own / "tiles.obj", own / "tiles.mtl", own / "halves.png"));
  EXPECT_EQ(mesh_in(*asset).vertex_count, 8U);
  EXPECT_EQ(mesh_in(*asset).triangle_count, 4U);
  EXPECT_EQ(asset->map_bytes, 4U * (1024 + 256 + 64 + 16 + 4 + 1));
  ASSERT_EQ(asset->sheets.size(), 1U);
  EXPECT_EQ(asset->sheets[0]->layout.frame_size, uvec2(32));
}

TEST_F(MeshFiles, AGltfThatReachesOutsideIsRefused) {
  write_gltf("t.bin", "halves.png");
  EXPECT_THAT(faults("t.gltf"), IsEmpty());
  std::filesystem::create_directory_symlink(root.path(), own / "up");
  for (const std::string& way :
       std::vector<std::string>{"../", "%2E%2E/", "up/", root.path().generic_string() + "/"}) {
    write_gltf(way + "t.bin", "halves.png");
    EXPECT_THAT(faults("t.gltf"), ElementsAre(outside)) << way;
    write_gltf("t.bin", way + "halves.png");
    EXPECT_THAT(faults("t.gltf"), ElementsAre(outside)) << way;
  }
}

TEST_F(MeshFiles, AnObjThatReachesOutsideIsRefused) {
  EXPECT_THAT(faults("../tiles.obj"), ElementsAre(outside));
  root.write("own/far.obj", "mtllib ../tiles.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  EXPECT_THAT(faults("far.obj"), ElementsAre(outside));
  std::filesystem::remove(own / "halves.png");
  root.write("own/tiles.mtl", "newmtl mapped\nmap_Kd ../halves.png\n");
  EXPECT_THAT(faults("tiles.obj"), ElementsAre(outside));
}

TEST_F(MeshFiles, ATextureWithItsArtistsPathIsFoundBesideTheModel) {
  root.write("own/tiles.mtl", "newmtl mapped\nmap_Kd C:\\Users\\ann\\halves.png\n");
  const auto asset = load("tiles.obj");
  EXPECT_EQ(asset->sheets.size(), 1U);
  EXPECT_THAT(asset->files,
              UnorderedElementsAre(own / "tiles.obj", own / "tiles.mtl", own / "halves.png"));
}

TEST_F(MeshFiles, AMissingTextureIsAWarning) {
  std::filesystem::remove(own / "halves.png");
  const PlayedMesh played(R"("model": "tiles.obj")", own);
  EXPECT_THAT(summaries(played.report.warnings),
              ElementsAre("model.missing-texture at layers[0].model"));
}

TEST_F(MeshFiles, AnEmbeddedPackageNeedsNoDisk) {
  const std::string obj = read_file(own / "tiles.obj", 4096);
  const std::string mtl = read_file(own / "tiles.mtl", 4096);
  const std::string png = read_file(own / "halves.png", 4096);
  const std::array<EmbeddedFile, 3> files{{{"kit/art/tiles.obj", obj},
                                           {"kit/art/tiles.mtl", mtl},
                                           {"kit/art/textures/halves.png", png}}};
  const auto asset = load_asset(PackageFolder(files, "kit"), AssetKind::mesh, "art/tiles.obj");
  EXPECT_THAT(summaries(asset->report.errors), IsEmpty());
  EXPECT_EQ(asset->sheets.size(), 1U);
}

TEST_F(MeshFiles, WhatCannotBeDrawnSaysWhy) {
  root.write("own/line.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n");
  EXPECT_THAT(faults("line.obj"), ElementsAre("mesh.no-triangles at layers[0].model"));
  EXPECT_THAT(faults("halves.png"), ElementsAre("model.unknown-format at layers[0].model"));
  EXPECT_THAT(faults("rok"), ElementsAre("package.unknown-name at layers[0].model"));
  EXPECT_THAT(faults(""), ElementsAre("mesh.no-model at layers[0].model"));
  EXPECT_THAT(faults("Rock"), IsEmpty());
}

TEST(BakedMesh, EveryUseOfAMeshCountsTowardTheLimit) {
  Model cubes = make_cube();
  cubes.parts.resize(most_mesh_vertices / 24 + 1);
  EXPECT_THAT(summaries(faults_of([&] { bake_mesh(cubes, "cubes"); })),
              ElementsAre("mesh.too-large at "));
}

TEST(BakedMesh, ALargeTextureIsHalvedInLinearLightForItsSheet) {
  Model cube = make_cube();
  Bitmap& stripes = cube.images.emplace_back(Bitmap{.size = {2 * largest_mesh_sheet, 2}});
  stripes.pixels.assign(stripes.size.x, Rgba8(255, 255, 255, 0));
  stripes.pixels.resize(std::size_t{2} * stripes.size.x, Rgba8(0));
  cube.materials[0].base_color_texture = 0;
  const Sheet sheet = bake_mesh(cube, "cube").sheets.at(0);
  EXPECT_EQ(sheet.layout.frame_size, uvec2(largest_mesh_sheet, 1));
  // Half of the light. The material cuts nothing out, so its alpha is not used.
  EXPECT_EQ(sheet.texels.pixels[0], Rgba8(188, 188, 188, 255));
}

RC_GTEST_PROP(BakedMesh, SamplesFollowAreaAndFacesFaceOutHoweverANodeIsScaled, ()) {
  vec3 scale;
  for (int axis = 0; axis < 3; ++axis) {
    scale[axis] = static_cast<float>(*rc::gen::inRange(1, 9) * *rc::gen::element(-1, 1));
  }
  Model cube = make_cube();
  cube.nodes[0].rest.scale = scale;
  const EffectMesh mesh = bake_mesh(cube, "cube");
  RC_ASSERT(wound_share(mesh) > 0.999);

  const vec3 size = glm::abs(scale);
  const vec3 areas = size.x * size.y * size.z / size;
  vec3 shares(0.0F);
  for (const SurfaceSample& sample : std::span(mesh.samples).subspan(100, 256)) {
    const float height = glm::dot(sample.position - mesh.bounds.centre(), sample.normal);
    RC_ASSERT(std::abs(height - 0.5F * glm::dot(size, glm::abs(sample.normal))) < 1e-4F);
    shares += glm::abs(sample.normal) / 256.0F;
  }
  RC_ASSERT(glm::distance(shares, areas / (areas.x + areas.y + areas.z)) < 0.03F);
}

TEST(BakedMesh, WhatIsBuiltInFacesOutAndHasUvs) {
  for (const std::string& name : built_in_assets(AssetKind::mesh)) {
    const auto asset = load_asset({}, AssetKind::mesh, name);
    ASSERT_NE(asset->loaded, nullptr) << name;
    EXPECT_GT(wound_share(mesh_in(*asset)), 0.999) << name;
    EXPECT_TRUE(mesh_in(*asset).parts.at(0).has_uvs) << name;
    EXPECT_NEAR(mesh_in(*asset).longest_side(), 1.0F, 0.25F) << name;
  }
}

TEST(BakedMesh, RealFilesStandAsTheirRestPoseDoes) {
  SKIP_WITHOUT_TEST_DATA();
  for (const char* name :
       {"gltf/CesiumMan/glTF-Binary/CesiumMan.glb", "gltf/Fox/glTF/Fox.gltf",
        "gltf/NegativeScaleTest/glTF-Binary/NegativeScaleTest.glb",
        "gltf/kenney-palm/tree_palmDetailedTall.obj", "characters/kaykit-mage/Mage.glb",
        "characters/kenney-split/characterMedium.fbx"}) {
    SCOPED_TRACE(name);
    Report report;
    const Model model = load_model(data_folder() / name, report);
    Pose rest;
    sample_pose(model, {}, rest);
    const Bounds expected = posed_bounds(model, rest);
    const EffectMesh mesh = bake_mesh(model, name);
    EXPECT_THAT(mesh.bounds.min, is_within(1e-4F * mesh.longest_side(), expected.min));
    EXPECT_THAT(mesh.bounds.max, is_within(1e-4F * mesh.longest_side(), expected.max));
    EXPECT_GT(wound_share(mesh), 0.99);
  }
}

}  // namespace
}  // namespace cantrip::test
