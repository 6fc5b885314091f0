#include "kits/baker/description.hpp"

#include <bit>

#include <fmt/core.h>

#include "kits/baker/views.shared.h"
#include "schema/json_writer.hpp"

namespace cantrip::baker {
namespace {

/// One view in the terms of someone who draws it.
struct ViewFacts {
  std::array<vec3, 3> axes;  ///< In the order of `axis_names`.
  vec3 half_size;            ///< Along each.
};

constexpr std::array<std::string_view, 3> axis_names{"right", "up", "direction"};

ViewFacts facts_of(const Imposter& imposter, uint view) {
  const mat3 rows = glm::transpose(view_from_drum(imposter.settings.direction_of(view),
                                                  imposter.drum.radius, imposter.drum.half_height));
  const vec3 half_size = 1.0F / vec3(length(rows[0]), length(rows[1]), length(rows[2]));
  return {{rows[0] * half_size.x, -rows[1] * half_size.y, rows[2] * half_size.z}, half_size};
}

void write_vector(JsonWriter& out, std::string_view key, vec3 vector) {
  vector += 0.0F;  // Loses the sign of a zero.
  out.key(key).begin_array().value(vector.x).value(vector.y).value(vector.z).end_array();
}

std::span<const std::string_view> channels_of(const AtlasKind& kind) {
  return {kind.channels.data(), kind.channels.back().empty() ? 3U : 4U};
}

std::string atlas_json(const AtlasKind& kind, std::span<const std::string> files) {
  JsonWriter out;
  out.begin_object().member("file", files.front()).member("colorSpace", kind.color_space);
  out.key("channels").begin_array();
  for (const std::string_view channel : channels_of(kind)) {
    out.value(channel);
  }
  out.end_array().key("mips").begin_array();
  for (const std::string& file : files.subspan(1)) {
    out.value(file);
  }
  return out.end_array().end_object().text();
}

void write_view(JsonWriter& out, const Imposter& imposter, uint view) {
  const ViewFacts facts = facts_of(imposter, view);
  const uint grid = imposter.settings.grid;
  out.begin_object().member("column", view % grid).member("row", view / grid);
  for (const std::size_t axis : {2, 0, 1}) {
    write_vector(out, axis_names.at(axis), facts.axes.at(axis));
  }
  write_vector(out, "halfSize", facts.half_size);
  out.end_object();
}

std::optional<vec3> read_vector(const JsonNode& node) {
  const std::optional<std::vector<double>> numbers = node.numbers(3);
  return numbers ? std::optional(vec3((*numbers)[0], (*numbers)[1], (*numbers)[2])) : std::nullopt;
}

/// The items of a list that must have so many.
std::vector<JsonNode> counted_items(const JsonNode& list, std::size_t count, std::string_view why) {
  std::vector<JsonNode> items = list.items();
  if (list.is_array() && items.size() != count) {
    list.error("imposter.count", fmt::format("has {} entries", items.size()),
               fmt::format("give it {}, {}", count, why));
    items.clear();
  }
  return items;
}

BakeSettings read_settings(const JsonNode& root) {
  BakeSettings settings;
  const JsonNode cell = root.require("cell");
  settings.grid = root.require("grid").integer(least_grid, most_grid).value_or(settings.grid);
  settings.cell = cell.integer(least_cell, most_cell).value_or(settings.cell);
  settings.coverage =
      static_cast<Coverage>(root.require("coverage").choice(coverage_names).value_or(0));
  if (!std::has_single_bit(settings.cell)) {
    cell.error("imposter.cell", fmt::format("{} is not a power of two", settings.cell),
               "use one such as 128");
  }
  return settings;
}

models::Drum read_drum(const JsonNode& bounds) {
  const auto length_at = [&](std::string_view key) {
    return static_cast<float>(bounds.require(key).number(1e-6, 1e9).value_or(1.0));
  };
  return {read_vector(bounds.require("center")).value_or(vec3(0.0F)), length_at("radius"),
          length_at("halfHeight")};
}

/// The file of each mip.
std::vector<std::string> read_atlas_entry(const JsonNode& entry, const AtlasKind& kind,
                                          std::optional<uint> mips) {
  entry.require("colorSpace").choice({&kind.color_space, 1});
  const std::span<const std::string_view> names = channels_of(kind);
  const std::vector<JsonNode> channels =
      counted_items(entry.require("channels"), names.size(), "one for each channel");
  for (std::size_t index = 0; index < channels.size(); ++index) {
    channels[index].choice(names.subspan(index, 1));
  }
  std::vector<std::string> files{entry.require("file").string().value_or("")};
  const JsonNode list = entry.require("mips");
  for (const JsonNode& mip :
       mips ? counted_items(list, *mips - 1, "down to views of 4 texels") : list.items()) {
    files.push_back(mip.string().value_or(""));
  }
  return files;
}

/// A view follows from the grid and the bounds, so it can only agree with them or be wrong.
void check_view(const JsonNode& node, const Imposter& imposter, uint view) {
  const uint grid = imposter.settings.grid;
  node.require("column").integer(view % grid, view % grid);
  node.require("row").integer(view / grid, view / grid);
  const auto check = [&](std::string_view key, vec3 wanted) {
    const JsonNode member = node.require(key);
    if (glm::distance(read_vector(member).value_or(wanted), wanted) > 1e-3F * length(wanted)) {
      member.error("imposter.view", "is not what the grid and the bounds give",
                   fmt::format("write [{:.5g}, {:.5g}, {:.5g}]", wanted.x, wanted.y, wanted.z));
    }
  };
  const ViewFacts facts = facts_of(imposter, view);
  for (std::size_t axis = 0; axis < axis_names.size(); ++axis) {
    check(axis_names.at(axis), facts.axes.at(axis));
  }
  check("halfSize", facts.half_size);
}

}  // namespace

std::string description_of(const Imposter& imposter, const AtlasFiles& files) {
  const BakeSettings& settings = imposter.settings;
  JsonWriter out(2);
  out.begin_object().member("format", "cantrip.imposter/1");
  out.member("coverage", coverage_names.at(static_cast<std::size_t>(settings.coverage)));
  out.member("grid", settings.grid).member("cell", settings.cell);
  out.key("bounds").begin_object();
  write_vector(out, "center", imposter.drum.centre);
  out.member("radius", imposter.drum.radius).member("halfHeight", imposter.drum.half_height);
  out.end_object();
  JsonWriter glow;
  glow.begin_array().value(imposter.glow.r).value(imposter.glow.g).value(imposter.glow.b);
  out.key("emissiveFactor").raw(glow.end_array().text());
  out.key("atlases").begin_object();
  for (std::size_t kind = 0; kind < atlas_count(imposter); ++kind) {
    out.key(atlas_kinds.at(kind).name).raw(atlas_json(atlas_kinds.at(kind), files.at(kind)));
  }
  out.end_object().key("views").begin_array();
  for (uint view = 0; view < settings.views(); ++view) {
    write_view(out, imposter, view);
  }
  return out.end_array().end_object().text() + "\n";
}

Imposter read_description(const JsonDocument& document, AtlasFiles& files) {
  const JsonNode root = document.root();
  root.expect_format("imposter");
  const std::size_t errors_before = root.error_count();
  Imposter imposter{.settings = read_settings(root), .drum = read_drum(root.require("bounds"))};
  const bool is_framed = root.error_count() == errors_before;
  const BakeSettings& settings = imposter.settings;

  imposter.glow = read_vector(root.require("emissiveFactor")).value_or(vec3(0.0F));
  const JsonNode atlases = root.require("atlases");
  for (std::size_t index = 0; index < atlas_count(imposter); ++index) {
    const AtlasKind& kind = atlas_kinds.at(index);
    files.at(index) = read_atlas_entry(atlases.require(kind.name), kind,
                                       is_framed ? std::optional(settings.mips()) : std::nullopt);
  }
  const JsonNode list = root.require("views");
  if (is_framed) {
    const std::vector<JsonNode> views = counted_items(list, settings.views(), "one for each cell");
    for (uint view = 0; view < views.size(); ++view) {
      check_view(views[view], imposter, view);
    }
  }
  document.finish();
  return imposter;
}

}  // namespace cantrip::baker
