// Makes an atlas from an artist's sheets or sequence.
#pragma once

#include <optional>
#include <variant>

#include "assets/textures/atlas.hpp"

namespace cantrip {

/// Both ends are included, and the first frame of all is 0.
struct FrameSpan {
  uint first = 0;
  std::optional<uint> last;
};

struct AtlasRecipe {
  std::vector<Path> sources;  ///< In the order of their frames.
  uvec2 grid{1};              ///< Each source is cut into these cells.
  FrameSpan span;
  FrameRate rate;
  bool loops = false;
  std::optional<uint> padding;  ///< Or else about a twelfth of a frame.
  bool is_premultiplied = false;
  std::optional<bool> is_linear;  ///< Or else whether every source says that it is.
  bool is_mask = false;
  bool heeds_gamma = true;
  bool bleeds = true;
};

struct MadeAtlas {
  Atlas atlas;
  Bitmap image;
  std::vector<std::string> notes;  ///< What was done to the samples without being asked for.
};

/// Orders names as a person would: "f2" is before "f10", and letter case breaks only ties.
bool is_numbered_before(const Path& left, const Path& right);

/// `output` is the PNG that it is to be saved as. Every limit is checked from the sources' headers.
MadeAtlas make_atlas(const AtlasRecipe& recipe, const Path& output);

/// Throws if saving would destroy a source, or a JSON file that is no atlas.
void check_atlas_output(std::span<const Path> sources, const Path& output);

/// The same for several images of any kind. The JSON file is named after the first.
void check_atlas_files(std::span<const Path> sources, std::span<const Path> images);

/// Writes both files, or neither.
void save_atlas(const MadeAtlas& made, const Path& output);

/// One of an atlas's images, to be saved as a PNG or as an EXR.
struct AtlasImageFile {
  Path path;
  std::variant<const Bitmap*, const HdrImage*> pixels;
  bool is_linear = false;  ///< A PNG then says so.
};

/// Writes all of the images and the JSON file of the first, or none.
void save_atlas(const Atlas& atlas, std::span<const AtlasImageFile> images);

}  // namespace cantrip
