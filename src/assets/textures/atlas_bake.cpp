#include "assets/textures/atlas_bake.hpp"

#include "assets/textures/atlas.hpp"
#include "core/limits.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

template <int Count>
void write_coordinates(JsonWriter& out, std::string_view key, glm::vec<Count, double> numbers) {
  out.key(key).begin_array();
  for (int index = 0; index < Count; ++index) {
    out.value(numbers[index]);
  }
  out.end_array();
}

template <int Count>
glm::vec<Count, double> coordinates_at(const JsonNode& node) {
  glm::vec<Count, double> numbers(0.0);
  if (const auto read = node.numbers(Count, std::numeric_limits<double>::max())) {
    for (int index = 0; index < Count; ++index) {
      numbers[index] = (*read)[index];
    }
  }
  return numbers;
}

uint count_at(const JsonNode& node, std::int64_t most) {
  return static_cast<uint>(node.integer(0, most).value_or(0));
}

}  // namespace

void write_bake(JsonWriter& out, const AtlasBake& bake) {
  out.begin_object().member("effect", bake.effect).member("seed", bake.seed);
  out.key("camera").begin_object();
  write_coordinates(out, "eye", bake.eye);
  write_coordinates(out, "target", bake.target);
  out.member("fov", bake.fov).end_object();
  write_coordinates(out, "cellSize", bake.cell_size);
  write_coordinates(out, "pivot", bake.pivot);
  out.member("gutter", bake.gutter).member("marks", bake.shows_marks);
  out.member("seam", seam_names[static_cast<std::size_t>(bake.seam)]);
  out.member("fadedFrames", bake.faded_frames).key("times").begin_array();
  for (const double time : bake.times) {
    out.value(time);
  }
  out.end_array().end_object();
}

AtlasBake read_bake(const JsonNode& node) {
  const JsonNode camera = node["camera"];
  AtlasBake bake{.effect = node["effect"].string().value_or(""),
                 .seed = count_at(node["seed"], std::numeric_limits<uint>::max()),
                 .eye = coordinates_at<3>(camera["eye"]),
                 .target = coordinates_at<3>(camera["target"]),
                 .fov = camera["fov"].number(0.0, 180.0).value_or(0.0),
                 .cell_size = coordinates_at<2>(node["cellSize"]),
                 .pivot = coordinates_at<2>(node["pivot"]),
                 .gutter = count_at(node["gutter"], limits::image_side),
                 .shows_marks = node["marks"].boolean().value_or(false),
                 .seam = static_cast<LoopSeam>(node["seam"].choice(seam_names).value_or(0)),
                 .faded_frames = count_at(node["fadedFrames"], most_atlas_frames)};
  for (const JsonNode& time : node["times"].items()) {
    bake.times.push_back(time.number(0.0).value_or(0.0));
  }
  return bake;
}

}  // namespace cantrip
