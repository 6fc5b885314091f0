#pragma once

#include <functional>

#include "assets/image_file.hpp"
#include "assets/textures/make_atlas.hpp"
#include "support/files.hpp"

namespace cantrip::test {

inline const Rgba8 red_pixel(255, 0, 0, 255);
inline const Rgba8 green_pixel(0, 255, 0, 255);

inline Bitmap painted(uvec2 size, const std::function<Rgba8(uvec2 place)>& paint) {
  Bitmap image{.size = size};
  for (uint index = 0; index < size.x * size.y; ++index) {
    image.pixels.push_back(paint({index % size.x, index / size.x}));
  }
  return image;
}

inline Bitmap plain_image(uvec2 size, Rgba8 color) {
  return painted(size, [=](uvec2 /*place*/) { return color; });
}

/// The even cells are red and the odd ones green. A pixel that lies in two cells is yellow.
inline Bitmap red_and_green(uvec2 size, uvec2 grid) {
  return painted(size, [=](uvec2 place) {
    const uvec2 cell = place * grid / size;
    if (cell != ((place + 1U) * grid - 1U) / size) {
      return Rgba8(255, 255, 0, 255);
    }
    return (cell.y * grid.x + cell.x) % 2 == 0 ? red_pixel : green_pixel;
  });
}

/// A folder in which atlases are made.
class AtlasFolder : public ScratchFolder {
 public:
  Path add(const Path& name, const Bitmap& image, const PngOptions& options = {}) const {
    write_png(path() / name, image, options);
    return path() / name;
  }

  /// Saves atlas.png and atlas.json.
  MadeAtlas make(const AtlasRecipe& recipe) const {
    MadeAtlas made = make_atlas(recipe, image());
    save_atlas(made, image());
    return made;
  }

  Path image() const { return path() / "atlas.png"; }
  Path json() const { return path() / "atlas.json"; }

  Flipbook load() const {
    Report report;
    return atlas_flipbook(read_atlas(JsonDocument::load(json(), report)), json(),
                          PackageFolder(path()));
  }
};

}  // namespace cantrip::test
