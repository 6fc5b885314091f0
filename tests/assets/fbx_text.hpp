#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "core/math.hpp"

namespace cantrip::test {

/// Writes a text FBX file with one clip, named "Take", of one second.
class FbxText {
 public:
  static constexpr int root = 0;

  /// Lines of GlobalSettings. The unit is a metre unless they are replaced.
  std::string settings = number("UnitScaleFactor", 100);

  static std::string number(std::string_view name, double value) {
    return fmt::format("P: \"{}\", \"double\", \"Number\", \"\",{}\n", name, value);
  }

  static std::string whole(std::string_view name, int value) {
    return fmt::format("P: \"{}\", \"int\", \"Integer\", \"\",{}\n", name, value);
  }

  static std::string vector(std::string_view name, vec3 value) {
    return fmt::format("P: \"{}\", \"Vector3D\", \"Vector\", \"\",{},{},{}\n", name, value.x,
                       value.y, value.z);
  }

  int node(std::string_view name, int parent, std::string_view properties = "") {
    return object("Model", fmt::format("Model::{}", name), "Null",
                  fmt::format("Version: 232\nProperties70: {{\n{}}}\n", properties), parent);
  }

  /// The corners are the origin, +X and +Y, and each has its x and y as its texture coordinates.
  int triangle(int node) {
    return object("Geometry", "Geometry::", "Mesh",
                  array("Vertices", {0, 0, 0, 1, 0, 0, 0, 1, 0}) +
                      array("PolygonVertexIndex", {0, 1, -3}) +
                      layer("UV", "ByPolygonVertex", array("UV", {0, 0, 1, 0, 0, 1})) +
                      layer("Material", "AllSame", array("Materials", {0})) +
                      "Layer: 0 {\nLayerElement: {\nType: \"LayerElementUV\"\nTypedIndex: 0\n}\n"
                      "LayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n",
                  node);
  }

  /// Binds the first `corners` of a triangle to `bone`, where each was in the world at the time.
  void skin(int triangle, int bone, int corners, vec3 mesh_place, vec3 bone_place) {
    const std::vector<double> all{0, 1, 2};
    const int skin = object("Deformer", "Deformer::", "Skin", "Version: 101\n", triangle);
    const int cluster = object("Deformer", "SubDeformer::", "Cluster",
                               array("Indexes", {all.begin(), all.begin() + corners}) +
                                   array("Weights", std::vector<double>(corners, 1.0)) +
                                   matrix("Transform", mesh_place - bone_place) +
                                   matrix("TransformLink", bone_place),
                               skin);
    connect(bone, cluster);
  }

  /// A morph target that moves a triangle's last corner. Gives its channel.
  int shape(int triangle, vec3 offset) {
    const int shapes = object("Deformer", "Deformer::", "BlendShape", "Version: 100\n", triangle);
    const int channel = object("Deformer", "SubDeformer::Shape", "BlendShapeChannel",
                               "DeformPercent: 0\n" + array("FullWeights", {100}), shapes);
    object("Geometry", "Geometry::Shape", "Shape",
           array("Indexes", {2}) + array("Vertices", {offset.x, offset.y, offset.z}) +
               array("Normals", {0, 0, 0}),
           channel);
    return channel;
  }

  /// With `base64` the image is inside the file.
  void texture(int node, std::string_view file, std::string_view base64 = "") {
    const std::string names = fmt::format("FileName: \"{0}\"\nRelativeFilename: \"{0}\"\n", file);
    const int material =
        object("Material", "Material::Paint", "", "ShadingModel: \"phong\"\n", node);
    const int texture = object("Texture", "Texture::", "", names, material, "DiffuseColor");
    if (!base64.empty()) {
      object("Video", "Video::", "Clip", names + fmt::format("Content: ,\"{}\"\n", base64),
             texture);
    }
  }

  /// Takes one component of a property, such as "X" of "Lcl Rotation", from `from` to `to`.
  void animate(int target, std::string_view property, std::string_view component, double from,
               double to) {
    const int curves = object("AnimationCurveNode", "AnimCurveNode::", "", "", target, property);
    connect(curves, layer_id);
    object("AnimationCurve", "AnimCurve::", "",
           fmt::format("KeyTime: *2 {{\na: 0,{}\n}}\n", one_second) +
               array("KeyValueFloat", {from, to}),
           curves, fmt::format("d|{}", component));
  }

  std::string text() const {
    return fmt::format(
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {{\nFBXVersion: 7400\n}}\n"
        "GlobalSettings: {{\nProperties70: {{\n{0}}}\n}}\nObjects: {{\n"
        "AnimationStack: {1}, \"AnimStack::Take\", \"\" {{\nProperties70: {{\n"
        "P: \"LocalStop\", \"KTime\", \"Time\", \"\",{3}\n}}\n}}\n"
        "AnimationLayer: {2}, \"AnimLayer::\", \"\" {{\n}}\n"
        "{4}}}\nConnections: {{\nC: \"OO\",{2},{1}\n{5}}}\n",
        settings, stack_id, layer_id, one_second, objects_, connections_);
  }

  void connect(int child, int parent, std::string_view property = "") {
    connections_ += property.empty()
                        ? fmt::format("C: \"OO\",{},{}\n", child, parent)
                        : fmt::format("C: \"OP\",{},{}, \"{}\"\n", child, parent, property);
  }

 private:
  static constexpr int stack_id = 1;
  static constexpr int layer_id = 2;
  static constexpr std::int64_t one_second = 46'186'158'000;

  static std::string array(std::string_view name, const std::vector<double>& values) {
    return fmt::format("{}: *{} {{\na: {}\n}}\n", name, values.size(), fmt::join(values, ","));
  }

  static std::string matrix(std::string_view name, vec3 move) {
    return array(name, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, move.x, move.y, move.z, 1});
  }

  static std::string layer(std::string_view kind, std::string_view mapping, std::string_view data) {
    return fmt::format(
        "LayerElement{}: 0 {{\nMappingInformationType: \"{}\"\n"
        "ReferenceInformationType: \"Direct\"\n{}}}\n",
        kind, mapping, data);
  }

  int object(std::string_view type, std::string_view name, std::string_view kind,
             std::string_view body, int parent, std::string_view property = "") {
    const int id = ++last_id_;
    objects_ += fmt::format("{}: {}, \"{}\", \"{}\" {{\n{}}}\n", type, id, name, kind, body);
    connect(id, parent, property);
    return id;
  }

  int last_id_ = layer_id;
  std::string objects_;
  std::string connections_;
};

}  // namespace cantrip::test
