#include <fmt/core.h>

#include "assets/textures/atlas.hpp"
#include "assets/textures/sheet_rules.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

/// A duration that was typed may be rounded to milliseconds.
constexpr double duration_tolerance = 1e-3;

void write_image_record(JsonWriter& out, const ImageRecord& image) {
  out.begin_object().member("file", image.file);
  out.member("width", image.size.x).member("height", image.size.y);
  if (!image.sha256.empty()) {
    out.member("sha256", image.sha256);
  }
  if (!image.pixels_sha256.empty()) {
    out.member("pixelsSha256", image.pixels_sha256);
  }
  out.end_object();
}

uint whole_at(const JsonNode& node, uint min, std::size_t max, uint usual) {
  return static_cast<uint>(node.integer(min, static_cast<std::int64_t>(max)).value_or(usual));
}

uvec2 pair_at(const JsonNode& object, std::string_view first, std::string_view second, uint min,
              std::size_t max = limits::image_side) {
  return {whole_at(object.require(first), min, max, min),
          whole_at(object.require(second), min, max, min)};
}

std::string hash_at(const JsonNode& node) {
  const std::optional<std::string> text = node.string();
  std::string hash = lower_case(text.value_or(""));
  if (text &&
      (hash.size() != 64 || hash.find_first_not_of("0123456789abcdef") != std::string::npos)) {
    node.expected("a SHA-256 hash of 64 hexadecimal digits");
  }
  return hash;
}

ImageRecord image_record_at(const JsonNode& node) {
  const JsonNode file = node.require("file");
  if (file.is_string() && file.string()->empty()) {
    file.expected("the name of a file");
  }
  return {file.string().value_or(""), pair_at(node, "width", "height", 1), hash_at(node["sha256"]),
          hash_at(node["pixelsSha256"])};
}

/// `image` is nothing if its size could not be read.
std::vector<PixelRectangle> frames_at(const JsonNode& list, std::optional<uvec2> image) {
  const std::vector<JsonNode> items = list.items();
  if (list.is_array() && (items.empty() || items.size() > most_atlas_frames)) {
    list.error(
        "atlas.frame-count",
        fmt::format("has {} frames, and may have from 1 to {}", items.size(), most_atlas_frames),
        "list a rectangle for each frame");
    return {};
  }
  std::vector<PixelRectangle> frames;
  for (const JsonNode& item : items) {
    frames.push_back({pair_at(item, "x", "y", 0), pair_at(item, "width", "height", 1)});
    const uvec2 end = frames.back().corner + frames.back().size;
    if (image && (end.x > image->x || end.y > image->y)) {
      item.error("atlas.frame-outside",
                 fmt::format("reaches to {}, {}, and the image is {} by {} pixels", end.x, end.y,
                             image->x, image->y),
                 "move it into the image");
    }
  }
  return frames;
}

void read_timing(const JsonNode& timing, Atlas& atlas) {
  const std::size_t errors = timing.error_count();
  if (const JsonNode fps = timing["fps"]) {
    const uvec2 terms = pair_at(fps, "numerator", "denominator", 1, largest_rate_term);
    atlas.rate = {terms.x, terms.y};
  }
  atlas.loops = timing["loop"].boolean().value_or(false);
  const std::optional<double> stated = timing["duration"].number();
  if (timing.error_count() > errors || atlas.frames.empty()) {
    return;
  }
  const std::string fact =
      fmt::format("{} frames at {}/{} a second last {:g} s", atlas.frames.size(), atlas.rate.frames,
                  atlas.rate.seconds, atlas.duration());
  if (atlas.duration() > longest_atlas_seconds) {
    timing.error("atlas.too-long",
                 fmt::format("{}, and the limit is {:g}", fact, longest_atlas_seconds),
                 "raise the frame rate");
  } else if (stated && std::abs(*stated - atlas.duration()) > duration_tolerance) {
    timing["duration"].error("atlas.inconsistent", fmt::format("is {:g}, but {}", *stated, fact),
                             "set the speed with \"fps\", and correct or remove this key");
  }
}

void read_padding(const JsonNode& root, Atlas& atlas) {
  const std::size_t errors = root.error_count();
  atlas.padding = whole_at(root["padding"], 0, widest_atlas_padding, 0);
  const uint kept = mips_within(atlas.padding);
  const uint stated = whole_at(root["mips"], 1, most_sheet_mips, kept);
  if (root.error_count() == errors && stated != kept) {
    root["mips"].error(
        "atlas.inconsistent",
        fmt::format("is {}, but a padding of {} keeps {}", stated, atlas.padding, kept),
        "set the mips with \"padding\", and correct or remove this key");
  }
}

void write_baked_parts(JsonWriter& out, const Atlas& atlas) {
  if (atlas.motion) {
    write_image_record(out.key("motion").begin_object().key("image"), *atlas.motion);
    out.member("scale", atlas.motion_scale).end_object();
  }
  if (atlas.normals) {
    write_image_record(out.key("normals").begin_object().key("image"), *atlas.normals);
    out.end_object();
  }
  if (atlas.bake) {
    write_bake(out.key("bake"), *atlas.bake);
  }
}

void read_baked_parts(const JsonNode& root, Atlas& atlas) {
  if (const JsonNode motion = root["motion"]) {
    atlas.motion = image_record_at(motion.require("image"));
    atlas.motion_scale = motion.require("scale").number(0.0, limits::image_side).value_or(0.0);
  }
  if (const JsonNode normals = root["normals"]) {
    atlas.normals = image_record_at(normals.require("image"));
  }
  if (const JsonNode bake = root["bake"]) {
    atlas.bake = read_bake(bake);
  }
}

}  // namespace

bool is_meant_as_atlas(std::string_view text) {
  Report ignored;
  try {
    return JsonDocument(text, {}, ignored).root().format_kind() == "atlas";
  } catch (const Error&) {
    return text.find("cantrip.atlas") != std::string_view::npos;
  }
}

std::string atlas_text(const Atlas& atlas) {
  JsonWriter out(2);
  out.begin_object().member("format", "cantrip.atlas/1").key("image");
  write_image_record(out, atlas.image);

  out.key("timing").begin_object().key("fps").begin_object();
  out.member("numerator", atlas.rate.frames).member("denominator", atlas.rate.seconds).end_object();
  out.member("duration", atlas.duration()).member("loop", atlas.loops).end_object();
  out.member("padding", atlas.padding).member("mips", mips_within(atlas.padding));

  out.key("encoding").begin_object();
  out.member("alpha", alpha_names[atlas.encoding.is_premultiplied ? 1 : 0]);
  out.member("color", color_names[atlas.encoding.is_linear ? 1 : 0]);
  if (atlas.multiplies_light) {
    out.member("multiplied", multiplied_names[1]);
  }
  out.member("mask", atlas.encoding.is_mask).end_object();

  out.key("frames").begin_array();
  for (const PixelRectangle& frame : atlas.frames) {
    out.begin_object().member("x", frame.corner.x).member("y", frame.corner.y);
    out.member("width", frame.size.x).member("height", frame.size.y).end_object();
  }
  out.end_array().key("sources").begin_array();
  for (const ImageRecord& source : atlas.sources) {
    write_image_record(out, source);
  }
  out.end_array().key("cut").begin_object();
  out.member("columns", atlas.grid.x).member("rows", atlas.grid.y);
  out.member("firstFrame", atlas.first_frame).end_object();
  write_baked_parts(out, atlas);
  return out.end_object().text() + "\n";
}

Atlas read_atlas(const JsonDocument& document) {
  const JsonNode root = document.root();
  root.expect_format("atlas");
  const std::size_t errors = root.error_count();
  Atlas atlas{.image = image_record_at(root.require("image"))};
  const bool has_size = root.error_count() == errors;
  atlas.frames =
      frames_at(root.require("frames"), has_size ? std::optional(atlas.image.size) : std::nullopt);
  read_timing(root["timing"], atlas);
  read_padding(root, atlas);

  const JsonNode encoding = root["encoding"];
  atlas.encoding = {.is_premultiplied = encoding["alpha"].choice(alpha_names) == 1U,
                    .is_linear = encoding["color"].choice(color_names) == 1U,
                    .is_mask = encoding["mask"].boolean().value_or(false)};
  atlas.multiplies_light = encoding["multiplied"].choice(multiplied_names) == 1U;

  for (const JsonNode& source : root["sources"].items()) {
    atlas.sources.push_back(image_record_at(source));
  }
  if (const JsonNode cut = root["cut"]) {
    atlas.grid = pair_at(cut, "columns", "rows", 1);
    atlas.first_frame = whole_at(cut["firstFrame"], 0, std::numeric_limits<uint>::max(), 0);
  }
  read_baked_parts(root, atlas);
  document.finish();
  return atlas;
}

}  // namespace cantrip
