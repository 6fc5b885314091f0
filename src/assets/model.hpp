#pragma once

#include <string>
#include <vector>

#include "assets/image.hpp"
#include "core/identity.hpp"
#include "core/math.hpp"

namespace cantrip {

/// An index that refers to nothing.
inline constexpr int no_index = -1;

struct Vertex {
  vec3 position{0.0F};
  vec3 normal = up_axis;
  vec2 uv{0.0F};                         ///< From the top left of the image.
  vec4 color{1.0F};                      ///< Linear. Multiplies the material's base colour.
  glm::vec<4, std::uint16_t> joints{0};  ///< Indices into the part's Skin::joints.
  vec4 weights{1.0F, 0.0F, 0.0F, 0.0F};  ///< They sum to one.
};

/// One offset for each vertex of the mesh.
struct MorphTarget {
  std::vector<vec3> positions;
  std::vector<vec3> normals;
};

/// Triangles of one material, counter-clockwise from the front.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<uint> indices;
  std::vector<MorphTarget> morph_targets;
  int material = 0;
};

/// The metallic-roughness model of glTF 2.0. Textures are indices into Model::images.
struct Material {
  std::string name;
  vec4 base_color{1.0F};
  vec3 emissive{0.0F};
  float metallic = 0.0F;
  float roughness = 0.7F;
  float sheen = 0.0F;         ///< The soft edge light of cloth, from 0 to 1.
  float alpha_cutoff = 0.0F;  ///< Pixels with less alpha are cut out.
  bool double_sided = false;
  int base_color_texture = no_index;  ///< sRGB.
  int emissive_texture = no_index;    ///< sRGB.
  int normal_texture = no_index;      ///< Tangent space, with +Y toward the top of the image.
  int surface_texture = no_index;     ///< Roughness in green, and metalness in blue.
};

struct Node {
  std::string name;
  int parent = no_index;  ///< Always earlier in Model::nodes.
  Transform rest;         ///< In the parent's frame.
  uint first_morph = 0;   ///< Its meshes' weights in Model::morph_weights.
  uint morph_count = 0;
  bool has_made_up_name = false;  ///< It says nothing of which node of another file is the same.
};

/// A vertex moves by the sum of weight * model_from_node[joints[j]] * joint_from_mesh[j].
struct Skin {
  std::vector<int> joints;
  std::vector<mat4> joint_from_mesh;
};

/// A mesh in its place. Without a skin it moves rigidly with its node.
struct Part {
  int node = 0;
  int mesh = 0;
  int skin = no_index;
};

enum class Interpolation { step, linear, cubic };
enum class Channel { translation, rotation, scale, morph_weights };

/// The keys of one channel of one node, laid out as in glTF: a rotation is x, y, z, w, and a cubic
/// key is an in-tangent, a value and an out-tangent.
struct Track {
  int node = 0;
  Channel channel = Channel::translation;
  Interpolation interpolation = Interpolation::linear;
  std::vector<float> times;
  std::vector<float> values;
};

/// A named moment of a clip.
struct ClipMarker {
  std::string name;
  double time = 0.0;  ///< In seconds, from 0 to the clip's duration.
};

struct Clip {
  std::string name;
  float duration = 0.0F;
  std::vector<Track> tracks;
  std::string file_stem;  ///< Of the file that it came from, if any.
  std::vector<ClipMarker> markers;
};

/// A model in metres, with +Y up and facing +Z, whatever its file used.
struct Model {
  std::string name;
  std::vector<Node> nodes;
  std::vector<Part> parts;
  std::vector<Mesh> meshes;
  std::vector<Skin> skins;
  std::vector<Material> materials;
  std::vector<Bitmap> images;
  std::vector<float> morph_weights;  ///< At rest.
  std::vector<Clip> clips;
  Identity identity;
};

}  // namespace cantrip
