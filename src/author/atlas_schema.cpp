#include "assets/textures/atlas.hpp"
#include "assets/textures/sheet_rules.hpp"
#include "author/file_schemas.hpp"
#include "author/schema_parts.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

JsonValue pixels_schema(double min) {
  return number_schema("integer", min, limits::image_side);
}

JsonValue image_record_schema() {
  JsonValue name = schema_of_type("string");
  name.set("minLength", JsonValue::of_number(1));
  JsonValue hash = schema_of_type("string");
  hash.set("pattern", JsonValue::of_text("^[0-9a-fA-F]{64}$"));
  return object_schema({{"file", described("Its name", name)},
                        {"width", described("In pixels", pixels_schema(1))},
                        {"height", described("In pixels", pixels_schema(1))},
                        {"sha256", described("Of the file", hash)},
                        {"pixelsSha256", described("Of its RGBA samples, from the top", hash)}},
                       {"file", "width", "height"});
}

JsonValue atlas_frame_schema() {
  return object_schema({{"x", described("Pixels from the left", pixels_schema(0))},
                        {"y", described("Pixels from the top", pixels_schema(0))},
                        {"width", described("In pixels, with no padding", pixels_schema(1))},
                        {"height", described("In pixels, with no padding", pixels_schema(1))}},
                       {"x", "y", "width", "height"});
}

JsonValue atlas_timing_schema() {
  const JsonValue term = number_schema("integer", 1, largest_rate_term);
  const JsonValue rate = object_schema({{"numerator", described("So many frames", term)},
                                        {"denominator", described("In so many seconds", term)}},
                                       {"numerator", "denominator"});
  return object_schema(
      {{"fps", described("Frames a second. 30 if left out", rate)},
       {"duration", described("Seconds. It follows from the frames and their rate",
                              number_schema("number", 0, longest_atlas_seconds))},
       {"loop", described("The first frame follows the last", schema_of_type("boolean"))}});
}

JsonValue atlas_encoding_schema() {
  return object_schema(
      {{"alpha", described("Whether colours are multiplied by it", choice_schema(alpha_names))},
       {"color", described("How the samples stand for light", choice_schema(color_names))},
       {"multiplied", described("What alpha multiplied: the stored samples, or the light",
                                choice_schema(multiplied_names))},
       {"mask",
        described("It is white, and as opaque as it is bright", schema_of_type("boolean"))}});
}

JsonValue atlas_cut_schema() {
  const JsonValue frame = number_schema("integer", 0, std::numeric_limits<uint>::max());
  return object_schema({{"columns", described("Of each source", pixels_schema(1))},
                        {"rows", described("Of each source", pixels_schema(1))},
                        {"firstFrame", described("The cell of the first source to start", frame)}},
                       {"columns", "rows"});
}

JsonValue coordinates_schema(std::size_t count) {
  return list_schema(schema_of_type("number"), count, count);
}

JsonValue atlas_bake_schema() {
  const JsonValue camera =
      object_schema({{"eye", described("In metres", coordinates_schema(3))},
                     {"target", described("What the eye faces", coordinates_schema(3))},
                     {"fov", described("Vertical, in degrees", number_schema("number", 0, 180))}});
  const JsonValue time = number_schema("number", 0, std::numeric_limits<double>::max());
  const JsonValue seed = number_schema("integer", 0, std::numeric_limits<uint>::max());
  return object_schema(
      {{"effect", described("Its id", schema_of_type("string"))},
       {"seed", described("What it was rolled with", seed)},
       {"camera", described("The same for every frame", camera)},
       {"cellSize", described("Metres across and up, at the pivot", coordinates_schema(2))},
       {"pivot", described("Where the effect lands, as shares of a cell from its top left",
                           coordinates_schema(2))},
       {"gutter", described("Pixels inside each edge of a cell that fade out", pixels_schema(0))},
       {"marks", described("Whether it shows the marks on the ground", schema_of_type("boolean"))},
       {"seam", described("How the last frame leads to the first", choice_schema(seam_names))},
       {"fadedFrames", described("How many frames at the start are cross-faded",
                                 number_schema("integer", 0, most_atlas_frames))},
       {"times", described("Of each frame, in seconds from the cast", list_schema(time))}});
}

JsonValue atlas_motion_schema() {
  return object_schema(
      {{"image", described("Red is to the right and green is down, with 0.5 for no motion",
                           schema_named("image"))},
       {"scale", described("The pixels to the next frame that a sample of 1 stands for",
                           number_schema("number", 0, limits::image_side))}},
      {"image", "scale"});
}

JsonValue atlas_normals_schema() {
  return object_schema({{"image", described("0.5 + 0.5 n: x right, y up and z toward the viewer",
                                            schema_named("image"))}},
                       {"image"});
}

}  // namespace

JsonValue atlas_schema() {
  const JsonValue image = schema_named("image");
  return schema_document(
      "atlas",
      object_schema({format_member("atlas"),
                     {"image", described("The PNG or EXR that holds the frames", image)},
                     {"timing", described("How it plays", atlas_timing_schema())},
                     {"padding", described("Pixels round each frame, which decide the mips",
                                           number_schema("integer", 0, widest_atlas_padding))},
                     {"mips", described("Levels kept. It follows from the padding",
                                        number_schema("integer", 1, most_sheet_mips))},
                     {"encoding", described("What the samples mean", atlas_encoding_schema())},
                     {"frames", described("In the order that they play",
                                          list_schema(atlas_frame_schema(), 1, most_atlas_frames))},
                     {"sources", described("What it was made from", list_schema(image))},
                     {"cut", described("How those were cut", atlas_cut_schema())},
                     {"motion", described("Motion vectors, cell for cell", atlas_motion_schema())},
                     {"normals", described("Normals, cell for cell", atlas_normals_schema())},
                     {"bake", described("How it was baked from an effect", atlas_bake_schema())}},
                    {"format", "image", "frames"}),
      {{"image", image_record_schema()}});
}

}  // namespace cantrip
