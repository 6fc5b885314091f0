#pragma once

#include <gmock/gmock.h>

#include "assets/image_file.hpp"
#include "draw/mesh.hpp"
#include "support/files.hpp"
#include "support/played_effect.hpp"

namespace cantrip {

LayerType mesh_layer();
LayerType projectile_layer();

namespace test {

/// An effect of 10 s, whose last layer is a mesh with these members.
class PlayedMesh : public PlayedEffect {
 public:
  explicit PlayedMesh(const std::string& members, const Path& folder = {},
                      const std::string& earlier_layers = "", const std::string& header = "")
      : PlayedEffect(header + R"("duration": 10, "layers": [)" + earlier_layers +
                         R"({"id": "m", "type": "mesh", )" + members + "}]",
                     types(), folder) {}

  /// Where a point of the model is drawn.
  vec3 placed(double seconds, vec3 point) {
    const std::span<const MeshInstance> all = at(seconds).all<MeshInstance>();
    EXPECT_EQ(all.size(), 1U);
    const MeshInstance it = all.empty() ? MeshInstance{} : all.front();
    return it.origin + mat3(it.x_axis, it.y_axis, it.z_axis) * point;
  }

 private:
  static std::span<const LayerType> types() {
    static const std::array all{mesh_layer(), projectile_layer()};
    return all;
  }
};

/// Two level tiles that face up, each 2 m square, at a height of 1 m. The one from x = 1 to 3 is
/// painted red. The one from x = -3 to -1 has a texture: green toward -Z, and blue toward +Z.
inline void write_tiles(const ScratchFolder& root, const Path& folder = "") {
  root.write(folder / "tiles.obj",
             "mtllib tiles.mtl\nv 1 1 -1\nv 1 1 1\nv 3 1 1\nv 3 1 -1\n"
             "v -3 1 -1\nv -3 1 1\nv -1 1 1\nv -1 1 -1\nvt 0 1\nvt 0 0\nvt 1 0\nvt 1 1\n"
             "usemtl red\nf 1/1 2/2 3/3 4/4\nusemtl mapped\nf 5/1 6/2 7/3 8/4\n");
  root.write(folder / "tiles.mtl", "newmtl red\nKd 1 0 0\nnewmtl mapped\nmap_Kd halves.png\n");
  Bitmap halves{.size = {32, 32}};
  halves.pixels.assign(512, Rgba8(0, 255, 0, 255));
  halves.pixels.resize(1024, Rgba8(0, 0, 255, 255));
  write_png(root.path() / folder / "halves.png", halves);
}

MATCHER_P2(is_within, distance, expected, "") {
  const vec3 found(arg);
  *result_listener << found.x << ", " << found.y << ", " << found.z;
  return glm::distance(found, vec3(expected)) <= distance;
}

}  // namespace test
}  // namespace cantrip
