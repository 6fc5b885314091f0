#include "assets/model_file.hpp"

#include "assets/assimp/assimp.hpp"
#include "assets/gltf/gltf.hpp"
#include "assets/model_builder.hpp"

namespace cantrip {

Model load_model(const Path& path, Report& report, const FileReader& read) {
  ModelBuilder builder(path, report, read);
  const std::string extension = extension_of(path);
  if (extension == ".gltf" || extension == ".glb") {
    read_gltf(builder);
  } else if (extension == ".fbx" || extension == ".obj") {
    read_with_assimp(builder);
  } else {
    throw bad_input({.id = "model.unknown-format",
                     .file = path.string(),
                     .cause = "is not a .gltf, .glb, .fbx or .obj file",
                     .remedy = "export it in one of those formats"});
  }
  return builder.finish();
}

}  // namespace cantrip
