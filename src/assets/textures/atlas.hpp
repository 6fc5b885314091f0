// An atlas is an image of frames, and a JSON file that says where they are and how they play.
#pragma once

#include <array>
#include <string>

#include "assets/textures/atlas_bake.hpp"
#include "assets/textures/frames.hpp"
#include "core/package_folder.hpp"
#include "schema/json.hpp"

namespace cantrip {

inline constexpr uint most_atlas_frames = 4096;
inline constexpr uint widest_atlas_padding = 1024;
inline constexpr uint largest_rate_term = 1'000'000;
inline constexpr double longest_atlas_seconds = 3600.0;

/// The names of Encoding::is_premultiplied and Encoding::is_linear, when false and when true.
inline constexpr std::array<std::string_view, 2> alpha_names{"straight", "premultiplied"};
inline constexpr std::array<std::string_view, 2> color_names{"srgb", "linear"};

/// Likewise, of Atlas::multiplies_light.
inline constexpr std::array<std::string_view, 2> multiplied_names{"samples", "light"};

/// An image as it was when an atlas was made. A hand-written file may lack any hash.
struct ImageRecord {
  std::string file;
  uvec2 size{0};
  std::string sha256;
  std::string pixels_sha256;  ///< Of its samples as stored: eight bits, or an EXR's floats.

  bool operator==(const ImageRecord&) const = default;
};

/// What the JSON file holds.
struct Atlas {
  ImageRecord image;  ///< Named from the folder of the JSON file.
  std::vector<PixelRectangle> frames;
  FrameRate rate;
  bool loops = false;
  uint padding = 0;
  Encoding encoding;

  /// Its colours were premultiplied as light and then encoded, which is how a GPU filters sRGB.
  bool multiplies_light = false;

  /// Sheets of the same layout, for other engines.
  std::optional<ImageRecord> motion;
  double motion_scale = 0.0;  ///< The pixels to the next frame that a sample of 1 stands for.
  std::optional<ImageRecord> normals;

  /// Where the frames came from. Nothing here changes how they play.
  std::vector<ImageRecord> sources;
  uvec2 grid{1};
  uint first_frame = 0;
  std::optional<AtlasBake> bake;

  double duration() const { return static_cast<double>(frames.size()) / rate.per_second(); }
  bool operator==(const Atlas&) const = default;
};

/// The same name with the extension .json.
Path atlas_file_of(const Path& image);

/// The JSON file of an atlas on disk, which a user may name by either of its files.
Path atlas_file_named(const Path& named);

/// Whether a text is an atlas's, or was before an edit broke it.
bool is_meant_as_atlas(std::string_view text);

std::string atlas_text(const Atlas& atlas);

/// Throws all that is wrong with the document. It does not look at the image.
Atlas read_atlas(const JsonDocument& document);

/// Cuts the frames from the image that `file`, which lies in `folder`, describes as `atlas`. Throws
/// "atlas.stale" if it is no longer that image.
Flipbook atlas_flipbook(const Atlas& atlas, const Path& file, const PackageFolder& folder,
                        const FileReader& read = read_file);

/// The `pixels_sha256` of an EXR.
std::string sha256_of_floats(const HdrImage& image);

/// Reads an atlas on disk, and proves that each image is the one described, and that a PNG plays.
Atlas checked_atlas(const JsonDocument& document);

}  // namespace cantrip
