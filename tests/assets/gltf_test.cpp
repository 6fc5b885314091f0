#include <rapidcheck.h>

#include <nlohmann/json.hpp>

#include "assets/checks.hpp"
#include "assets/model_edit.hpp"

namespace cantrip::test {
namespace {

using nlohmann::json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Starts as one triangle on one node, for each test to change.
class Gltf : public ::testing::Test {
 protected:
  Gltf() { attribute("POSITION") = floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

  json& primitive() { return root["meshes"][0]["primitives"][0]; }
  json& attribute(const char* name) { return primitive()["attributes"][name]; }

  template <typename Number>
  std::size_t accessor(int component_type, const std::string& type, std::vector<Number> numbers) {
    const std::size_t width = type == "SCALAR" ? 1 : type.back() - '0';
    const std::size_t length = numbers.size() * sizeof(Number);
    root["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", length}});
    bytes.append(reinterpret_cast<const char*>(numbers.data()), length);
    root["buffers"][0]["byteLength"] = bytes.size();
    root["accessors"].push_back({{"bufferView", root["bufferViews"].size() - 1},
                                 {"componentType", component_type},
                                 {"type", type},
                                 {"count", numbers.size() / width}});
    return root["accessors"].size() - 1;
  }

  std::size_t floats(const std::string& type, std::vector<float> numbers) {
    return accessor(5126, type, std::move(numbers));
  }

  std::size_t octets(const std::string& type, std::vector<std::uint8_t> numbers) {
    return accessor(5121, type, std::move(numbers));
  }

  void animate(std::vector<float> times, std::vector<float> places) {
    const json sampler{{"input", floats("SCALAR", std::move(times))},
                       {"output", floats("VEC3", std::move(places))}};
    root["animations"][0]["samplers"][0] = sampler;
    root["animations"][0]["channels"] =
        R"([{"sampler": 0, "target": {"node": 0, "path": "translation"}}])"_json;
  }

  void paint(const std::string& uri) {
    root["images"][0]["uri"] = uri;
    root["textures"][0]["source"] = 0;
    root["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
    primitive()["material"] = 0;
  }

  /// Every corner is pulled by five joints, the last the most.
  void skin_to_five_joints() {
    for (int joint = 0; joint < 5; ++joint) {
      root["nodes"].push_back({{"translation", {0, 0, joint}}});
    }
    root["skins"][0]["joints"] = {1, 2, 3, 4, 5};
    root["nodes"][0]["skin"] = 0;
    attribute("JOINTS_0") = octets("VEC4", {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3});
    attribute("JOINTS_1") = octets("VEC4", {4, 0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0});
    attribute("WEIGHTS_0") = floats("VEC4", {1, 2, 2, 2, 1, 2, 2, 2, 1, 2, 2, 2});
    attribute("WEIGHTS_1") = floats("VEC4", {4, 0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0});
  }

  Model load(const std::string& prefix = "") {
    folder.write("a b+é.bin", bytes);
    return load_model(folder.write("model.gltf", prefix + root.dump()), report);
  }

  /// The refusal of the file with one member changed.
  Diagnostic refusal_with(const std::string& pointer, const json& value) {
    const json intact = root;
    root[json::json_pointer(pointer)] = value;
    Diagnostic refusal = refusal_of([&] { corners_of(load()); });
    root = intact;
    return refusal;
  }

  ScratchFolder folder;
  Report report;
  std::string bytes;
  json root = R"({"asset": {"version": "2.0"}, "nodes": [{"name": "Body", "mesh": 0}],
                  "buffers": [{"uri": "a%20b+%C3%A9.bin"}]})"_json;
};

TEST_F(Gltf, LoadsWithAByteOrderMarkACommentAndAnEscapedUri) {
  EXPECT_THAT(corners_of(load("\xEF\xBB\xBF// By hand.\r\n")),
              ElementsAre(is_near({0, 0, 0}), is_near({1, 0, 0}), is_near({0, 1, 0})));
  EXPECT_TRUE(report.warnings.empty());
}

TEST_F(Gltf, StripsAndFansKeepTheirWindingAndGetFlatNormals) {
  attribute("POSITION") = floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
  const std::map<int, std::vector<std::uint8_t>> modes{{5, {0, 1, 2, 3}}, {6, {0, 1, 3, 2}}};
  for (const auto& [mode, indices] : modes) {
    primitive()["mode"] = mode;
    primitive()["indices"] = octets("SCALAR", indices);
    const Mesh mesh = load().meshes.at(0);
    EXPECT_EQ(mesh.indices.size(), 6U);
    for (const Vertex& vertex : mesh.vertices) {
      EXPECT_THAT(vertex.normal, is_near({0, 0, 1})) << mode;
    }
  }
}

TEST_F(Gltf, NormalisedIntegersFollowTheSpecification) {
  const std::size_t colors = octets("VEC3", {255, 51, 0, 0, 0, 0, 0, 0, 0});
  const std::size_t places = accessor<std::int8_t>(5120, "VEC3", {-128, 127, 0, 0, 0, 0, 0, 0, 0});
  attribute("COLOR_0") = colors;
  attribute("POSITION") = places;
  root["accessors"][colors]["normalized"] = true;
  root["accessors"][places]["normalized"] = true;
  const Vertex vertex = load().meshes.at(0).vertices.at(0);
  EXPECT_EQ(vertex.color, vec4(1.0F, 0.2F, 0.0F, 1.0F));
  EXPECT_EQ(vertex.position, vec3(-1, 1, 0));
}

TEST_F(Gltf, ASparseAccessorWithNoViewStartsFromZeros) {
  const std::size_t index = octets("SCALAR", {2});
  const std::size_t value = floats("VEC3", {7, 8, 9});
  root["accessors"][0].erase("bufferView");
  root["accessors"][0]["sparse"] = {{"count", 1},
                                    {"indices", {{"bufferView", index}, {"componentType", 5121}}},
                                    {"values", {{"bufferView", value}}}};
  EXPECT_THAT(corners_of(load()),
              ElementsAre(is_near({0, 0, 0}), is_near({0, 0, 0}), is_near({7, 8, 9})));
  EXPECT_THAT(refusal_with("/accessors/0/count", 2).cause, HasSubstr("sparse index"));
  EXPECT_EQ(refusal_with("/accessors/0/count", 1'000'000'000'000).id, "model.too-large");
}

TEST_F(Gltf, AMirroringMatrixOnALaterParentIsKept) {
  root["nodes"].push_back(
      R"({"children": [0], "matrix": [0,2,0,0, 3,0,0,0, 0,0,1,0, 0,0,5,1]})"_json);
  EXPECT_THAT(corners_of(load()),
              ElementsAre(is_near({0, 0, 5}), is_near({0, 2, 5}), is_near({3, 0, 5})));
}

TEST_F(Gltf, OnlyTheDefaultSceneIsShown) {
  root["nodes"].push_back(R"({"mesh": 0, "translation": [0, 0, 4]})"_json);
  root["scenes"] = R"([{"nodes": [0]}, {"nodes": [1]}])"_json;
  root["scene"] = 1;
  EXPECT_THAT(bounds_of(load()).min, is_near({0, 0, 4}));
}

TEST_F(Gltf, TheLargestFourWeightsAreKeptWithAWarning) {
  skin_to_five_joints();
  const float depth = (2.0F * 1 + 2.0F * 2 + 2.0F * 3 + 4.0F * 4) / 10.0F;
  EXPECT_THAT(corners_of(load())[0], is_near({0, 0, depth}));
  ASSERT_EQ(report.warnings.size(), 1U);
  EXPECT_EQ(report.warnings[0].id, "model.extra-weights");
}

TEST_F(Gltf, ATextureTransformScalesThenTurnsThenMoves) {
  attribute("TEXCOORD_1") = floats("VEC2", {1, 0, 0, 1, 0, 0});
  paint("data:image/png;base64," + std::string(red_png_base64));
  root["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]
      ["KHR_texture_transform"] = {
          {"offset", {10, 20}}, {"rotation", pi / 2}, {"scale", {2, 3}}, {"texCoord", 1}};
  const Model model = load();
  EXPECT_THAT(vec3(model.meshes[0].vertices[0].uv, 0), is_near({10, 18, 0}));
  EXPECT_THAT(vec3(model.meshes[0].vertices[1].uv, 0), is_near({13, 20, 0}));
  EXPECT_EQ(model.images.at(0).at(0, 0), Rgba8(255, 0, 0, 255));
}

TEST_F(Gltf, AlphaModesBecomeACutoffAndEmissionTakesItsStrength) {
  root["materials"] = R"([
    {"alphaMode": "MASK", "alphaCutoff": 0.25}, {"alphaMode": "BLEND"},
    {"alphaCutoff": 0.75, "emissiveFactor": [1, 0.5, 0],
     "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}}])"_json;
  const Model model = load();
  EXPECT_EQ(model.materials[0].alpha_cutoff, 0.25F);
  EXPECT_EQ(model.materials[1].alpha_cutoff, 0.5F);
  EXPECT_EQ(model.materials[2].alpha_cutoff, 0.0F);
  EXPECT_EQ(model.materials[2].emissive, vec3(4, 2, 0));
}

TEST_F(Gltf, AMissingTextureIsAWarningAndCanBeSupplied) {
  paint("gone.png");
  const Model model = load();
  ASSERT_EQ(report.warnings.size(), 1U);
  EXPECT_EQ(report.warnings[0].id, "model.missing-texture");
  EXPECT_EQ(model.materials[0].base_color_texture, no_index);
  const Model painted = with_texture(model, {.size = {1, 1}, .pixels = {{1, 2, 3, 4}}});
  EXPECT_EQ(painted.images.at(painted.materials[0].base_color_texture).at(0, 0), Rgba8(1, 2, 3, 4));
}

TEST_F(Gltf, AFileOfOneUnnamedClipLoads) {
  root.erase("meshes");
  root["nodes"][0].erase("mesh");
  animate({0, 2}, {0, 0, 0, 4, 0, 0});
  const Model model = load();
  EXPECT_THAT(clip_names(model), ElementsAre("clip0"));
  EXPECT_EQ(model.clips[0].duration, 2.0F);
  EXPECT_THAT(place_of(model, "Body", {0, 0.5}), is_near({1, 0, 0}));
}

TEST_F(Gltf, AnUnnamedNodeIsCalledByItsPlaceUnlessThatNameIsTaken) {
  const std::size_t first = root["nodes"].size();
  const std::string free = "node" + std::to_string(first);
  const std::string taken = "node" + std::to_string(first + 1);
  root["nodes"].push_back({{"translation", {1, 0, 0}}});
  root["nodes"].push_back({{"translation", {2, 0, 0}}});
  root["nodes"].push_back({{"translation", {3, 0, 0}}, {"name", taken}});
  const Model model = load();
  EXPECT_THAT(place_of(model, free, {}), is_near({1, 0, 0}));
  EXPECT_THAT(place_of(model, taken, {}), is_near({3, 0, 0}));
}

TEST_F(Gltf, EachFaultIsNamed) {
  skin_to_five_joints();
  animate({0, 1}, {0, 0, 0, 1, 0, 0});
  const float nan = std::numeric_limits<float>::quiet_NaN();
  const std::vector<std::tuple<std::string, json, std::string>> faults{
      {"/extensionsRequired", {"KHR_texture_basisu"}, "needs KHR_texture_basisu"},
      {"/asset/version", "1.0", "glTF 2.0"},
      {"/buffers/0/uri", "gone.bin", "gone.bin: cannot be read"},
      {"/buffers/0/byteLength", 9999, "should hold 9999 bytes"},
      {"/bufferViews/0/byteOffset", 9999, "bufferViews[0]: reaches past"},
      {"/accessors/0/count", 4, "accessors[0]: reaches past"},
      {"/nodes/0/children", {0}, "cycle"},
      {"/nodes/0/children", {1, 1}, "two parents"},
      {"/nodes/0/mesh", 7, "meshes[7]"},
      {"/nodes/0/mesh", "0", "nodes[0].mesh: is not a whole number"},
      {"/nodes/0/scale", {1, 1}, "nodes[0].scale"},
      {"/nodes/0/translation", {1e60, 0, 0}, "infinite"},
      {"/skins/0/joints", {1, 2}, "uses joint 4"},
      {"/skins/0/joints", std::vector<int>(1025, 1), "limit is 1024"},
      {"/meshes/0/primitives/0/indices", octets("SCALAR", {0, 1, 3}), "uses vertex 3"},
      {"/meshes/0/primitives/0/attributes/NORMAL", floats("VEC3", {0, 0, 1}), "NORMAL holds 1"},
      {"/meshes/0/primitives/0/attributes/POSITION", floats("VEC3", std::vector(9, nan)),
       "not a n"},
      {"/animations/0/samplers/0/input", floats("SCALAR", {1, 0}), "back in time"},
      {"/animations/0/samplers/0/interpolation", "CUBICSPLINE", "does not fit"},
      {"/extras", json::parse(std::string(65, '[') + std::string(65, ']')), "deeper than 64"}};
  for (const auto& [pointer, value, message] : faults) {
    EXPECT_THAT(refusal_with(pointer, value).text(), HasSubstr(message)) << pointer;
  }
}

TEST_F(Gltf, AnyOneChangedValueIsRefusedOrPosesToFinitePlaces) {
  skin_to_five_joints();
  animate({0, 1}, {0, 0, 0, 1, 0, 0});
  paint("data:image/png;base64," + std::string(red_png_base64));
  const json intact = root;
  const json leaves = intact.flatten();
  const json values = R"([-1, 0, 1, 2, 5, 255, 4294967296, 0.5, "", "MAT4", null, [], {}])"_json;
  for (const auto& [pointer, original] : leaves.items()) {
    for (const json& value : values) {
      root = intact;
      root[json::json_pointer(pointer)] = value;
      refusal_of([&] {
        const Model model = load();
        for (const vec3 corner :
             corners_of(model, {static_cast<int>(model.clips.size()) - 1, 0.5})) {
          EXPECT_TRUE(std::isfinite(glm::length(corner))) << root;
        }
      });
    }
  }
}

TEST_F(Gltf, TrianglesComeBackAsTheyWereWritten) {
  EXPECT_TRUE(rc::check([&] {
    const auto count = 9 * *rc::gen::inRange<std::size_t>(1, 6);
    const auto numbers =
        *rc::gen::container<std::vector<std::int16_t>>(count, rc::gen::arbitrary<std::int16_t>());
    attribute("POSITION") = accessor(5122, "VEC3", numbers);
    const std::vector<vec3> corners = corners_of(load());
    RC_ASSERT(corners.size() * 3 == count);
    for (std::size_t index = 0; index < count; ++index) {
      RC_ASSERT(corners[index / 3][static_cast<int>(index % 3)] == numbers[index]);
    }
  }));
}

TEST_F(Gltf, HidingANodeLeavesOutWhatHangsFromIt) {
  root["nodes"].push_back(R"({"name": "Staff", "children": [2]})"_json);
  root["nodes"].push_back(R"({"name": "Gem", "mesh": 0})"_json);
  const std::vector<std::string> names{"staff", "Stafff"};
  const Model model = without_parts(load(), names, report);
  ASSERT_EQ(model.parts.size(), 1U);
  EXPECT_EQ(model.nodes[model.parts[0].node].name, "Body");
  ASSERT_EQ(report.errors.size(), 1U);
  EXPECT_THAT(report.errors[0].remedy, HasSubstr("Staff"));
}

}  // namespace
}  // namespace cantrip::test
