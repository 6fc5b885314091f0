// How stamps are written in a scenario.

#include "kits/terrain/stamps/stamps.hpp"

namespace cantrip::terrain {
namespace {

/// No stamp is placed further off than this, or is wider, in metres.
constexpr double widest = 1e6;
constexpr double narrowest = 1e-3;

/// Nor is it higher or deeper.
constexpr double tallest = 2e4;

constexpr std::size_t most_path_points = 4096;

template <typename Shape>
Field centre_field() {
  return field(&Shape::centre, "pos", "Its centre, as x and z").metres(-widest, widest);
}

template <typename Shape>
Field width_field(float Shape::* member, std::string_view name, std::string_view help,
                  double least = narrowest) {
  return field(member, name, help).metres(least, widest).slider(least, 3000);
}

template <typename Shape>
Field height_field(float Shape::* member, std::string_view name, std::string_view help,
                   double least = -tallest) {
  return field(member, name, help).metres(least, tallest).slider(std::max(least, -200.0), 1500);
}

}  // namespace

Fields fields(Tag<Tilt>) {
  return {height_field(&Tilt::drop, "drop", "How far the ground falls across the map's size")};
}

Fields fields(Tag<Hills>) {
  return {
      height_field(&Hills::amplitude, "amplitude", "How far they rise and fall", 0),
      width_field(&Hills::scale, "scale", "The width of the largest", 0.1),
      field(&Hills::octaves, "octaves", "How many sizes, each half of the last").range(1, 12),
      field(&Hills::seed, "seed", "Gives other hills").slider(0, 100),
      field(&Hills::is_ridged, "ridged", "Sharp crests in place of round tops"),
  };
}

Fields fields(Tag<Mountain>) {
  return {
      centre_field<Mountain>(),
      width_field(&Mountain::radius, "radius", "From its summit to its foot"),
      height_field(&Mountain::height, "height", "Above the ground that it stands on"),
      field(&Mountain::roughness, "roughness", "0 is a smooth cone, and 1 is all spurs and corries")
          .range(0, 2),
  };
}

Fields fields(Tag<MountainRange>) {
  using R = MountainRange;
  return {
      width_field(&R::width, "width", "From one foot to the other"),
      height_field(&R::height, "height", "Of its peaks, above the ground that it stands on"),
      field(&R::roughness, "roughness", "0 is an even ridge, and 1 is all peaks and spurs")
          .range(0, 2),
  };
}

Fields fields(Tag<Valley>) {
  return {
      width_field(&Valley::width, "width", "Of its floor", 0),
      width_field(&Valley::channel, "channel", "The width of a stream's bed along the floor", 0),
      width_field(&Valley::bank, "bank", "The width of each side"),
      width_field(&Valley::wiggle, "wiggle", "How far it winds from its path", 0),
  };
}

Fields fields(Tag<Basin>) {
  return {
      centre_field<Basin>(),
      width_field(&Basin::radius, "radius", "To the top of its rim"),
      height_field(&Basin::rim, "rim", "How far the rim is raised", 0),
      width_field(&Basin::rim_width, "rimWidth", "From the rim to its foot"),
  };
}

Fields fields(Tag<Coast>) {
  return {
      field(&Coast::at, "at", "How far along dir the land starts to fall").metres(-widest, widest),
      width_field(&Coast::width, "width", "How far it takes to reach the floor"),
      height_field(&Coast::floor, "floor", "The height of the sea's bed"),
      height_field(&Coast::level, "level", "The height of the sea"),
  };
}

Fields fields(Tag<River>) {
  return {
      width_field(&River::width, "width", "Of the water"),
      height_field(&River::depth, "depth", "Of the water, in the middle", narrowest),
      width_field(&River::bank, "bank", "The width of each bank"),
      width_field(&River::wiggle, "wiggle", "How far it winds from its path", 0),
      width_field(&River::pools, "pools", "From one pool to the next, with a rapid between", 0),
      width_field(&River::bars, "bars", "The width of the widest bars of gravel beside it", 0),
  };
}

Fields fields(Tag<Delta>) {
  return {
      field(&Delta::centre, "pos", "Where its river first divides, as x and z")
          .metres(-widest, widest),
      width_field(&Delta::radius, "radius", "From there to its mouths"),
      field(&Delta::spread, "spread", "The angle that they fan out over").range(10, 180).unit("°"),
      height_field(&Delta::level, "level", "The height of the water that it runs into"),
      height_field(&Delta::rise, "rise", "How much higher its own water is at pos", 0),
      field(&Delta::mouths, "mouths", "How many channels it ends in").range(1, 32),
      width_field(&Delta::width, "width", "Of the channel at pos"),
      height_field(&Delta::depth, "depth", "Of its channels", narrowest),
  };
}

Fields fields(Tag<Lake>) {
  return {
      centre_field<Lake>(),
      width_field(&Lake::radius, "radius", "The furthest that its water reaches"),
      height_field(&Lake::depth, "depth", "Of the hollow that is dug if there is none", narrowest),
      height_field(&Lake::surcharge, "surcharge",
                   "How far its water stands above level, as it does over a spillway's sill", 0),
  };
}

Fields fields(Tag<Spillway>) {
  return {width_field(&Spillway::width, "width", "Along the crest", 0),
          height_field(&Spillway::depth, "depth", "Below the crest", 0),
          height_field(&Spillway::chute, "chute", "How far it is sunk into the faces", 0)};
}

Fields fields(Tag<DamGap>) {
  return {field(&DamGap::at, "at", "Its middle, from 0 at from to 1 at to").range(0, 1),
          width_field(&DamGap::width, "width", "Along the crest", 0)};
}

Fields fields(Tag<Dam>) {
  return {
      field(&Dam::from, "from", "One end, as x and z").metres(-widest, widest),
      field(&Dam::to, "to", "The other end").metres(-widest, widest),
      height_field(&Dam::crest, "crest", "The height of its top"),
      width_field(&Dam::top, "top", "The width of its top", 0),
      field(&Dam::side, "side", "Metres that a face runs out for each that it falls")
          .range(0.01, 100),
      field(&Dam::breach_time, "breachTime", "How long its gap takes to open").seconds(0.01, 1e6),
      field(&Dam::breached, "breached", "How long ago it gave way. At 0 it is whole")
          .seconds(0, 1e6),
      field(&Dam::towers, "towers", "The height above the crest of two that flank the spillway")
          .metres(0, 100),
  };
}

Fields fields(Tag<Clearing>) {
  return {
      centre_field<Clearing>(),
      width_field(&Clearing::radius, "radius", "Of the open ground"),
      field(&Clearing::flatten, "flatten", "1 makes it level, and 0 keeps its slope").range(0, 1),
  };
}

Fields fields(Tag<Town>) {
  return {centre_field<Town>(), width_field(&Town::radius, "radius", "Of its fields")};
}

Fields fields(Tag<Forest>) {
  return {
      centre_field<Forest>(),
      width_field(&Forest::radius, "radius", "To its ragged edge"),
      field(&Forest::density, "density", "The share of it that is under trees").range(0, 1),
  };
}

Fields fields(Tag<Heightmap>) {
  return {
      field(&Heightmap::scale, "scale", "Metres for each unit. A PNG's white is 1 unit")
          .range(-tallest, tallest),
      height_field(&Heightmap::offset, "offset", "Is added to every height"),
      field(&Heightmap::roughness, "roughness", "How much fine relief is added between its cells")
          .range(0, 1),
  };
}

namespace {

constexpr EntityKey path_key{"path",
                             "Two or more points, each x and z, that a curve is drawn through",
                             R"({"type": "array", "minItems": 2, "maxItems": 4096, "items":
        {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}})"};

constexpr EntityKey direction_key{
    "dir", "Which way the ground falls: x and z, or degrees from +Z toward +X",
    R"({"type": ["array", "number"], "items": {"type": "number"}, "minItems": 2, "maxItems": 2})"};

constexpr std::string_view number_json = R"({"type": "number"})";

template <typename Shape>
void read_path(const EntityNode& node, Shape& shape) {
  const std::vector<JsonNode> points = node["path"].items();
  if (node["path"].is_array() && (points.size() < 2 || points.size() > most_path_points)) {
    node["path"].error("terrain.path-length", "has " + std::to_string(points.size()) + " points",
                       "give it from 2 to " + std::to_string(most_path_points));
    return;
  }
  for (const JsonNode& point : points) {
    if (const auto pair = point.numbers(2, widest)) {
      shape.path.emplace_back((*pair)[0], (*pair)[1]);
    }
  }
}

template <typename Shape>
void read_direction(const EntityNode& node, Shape& shape) {
  const JsonNode direction = node["dir"];
  if (direction.is_number()) {
    const double angle = glm::radians(direction.number(-360.0, 360.0).value_or(0.0));
    shape.direction = {std::sin(angle), std::cos(angle)};
  } else if (const auto pair = direction.numbers(2)) {
    const dvec2 toward{(*pair)[0], (*pair)[1]};
    if (glm::length(toward) == 0.0) {
      direction.error("terrain.no-direction", "points nowhere", "write one such as [0, 1]");
      return;
    }
    shape.direction = glm::normalize(toward);
  }
}

void read_valley(const EntityNode& node, Valley& valley) {
  read_path(node, valley);
  const std::vector<JsonNode> levels = node["levels"].items();
  valley.levels.reserve(levels.size());
  for (const JsonNode& level : levels) {
    valley.levels.push_back(static_cast<float>(level.number(-tallest, tallest).value_or(0.0)));
  }
}

void read_river(const EntityNode& node, River& river) {
  read_path(node, river);
  river.freeboard = node["freeboard"].number(0.0, tallest);
}

void read_basin(const EntityNode& node, Basin& basin) {
  basin.floor = node["floor"].number(-tallest, tallest);
}

void read_lake(const EntityNode& node, Lake& lake) {
  lake.level = node["level"].number(-tallest, tallest);
}

void read_dam(const EntityNode& node, Dam& dam) {
  if (node["spillway"]) {
    read_fields(node["spillway"], dam.spillway);
  }
  if (node["gap"]) {
    read_fields(node["gap"], dam.gap);
  }
  if (node["from"] && node["to"] && glm::distance(dam.from, dam.to) == 0.0F) {
    node["to"].error("terrain.no-length", "is where the dam starts", "move one of its ends");
  }
}

void read_heightmap(const EntityNode& node, Heightmap& heightmap) {
  const std::optional<Path> file = node.file(node["file"]);
  std::error_code ignored;
  if (file && !std::filesystem::is_regular_file(*file, ignored)) {
    node["file"].error("terrain.no-heightmap", "there is no file " + file->string(),
                       "give its path from the scenario's folder");
  }
  heightmap.file = file.value_or(Path());
}

template <typename Shape>
EntityType stamp_type(EntityType description,
                      void (*read_keys)(const EntityNode&, Shape&) = nullptr) {
  EntityType type = entity_type<Shape>(std::move(description), read_keys);
  type.read = [read_shape = std::move(type.read)](const EntityNode& node) {
    return std::any(Stamp{std::any_cast<Shape>(read_shape(node)),
                          std::hash<std::string>{}(node.json().dump())});
  };
  return type;
}

std::vector<EntityType> landform_types() {
  return {
      stamp_type<Tilt>({.name = "tilt",
                        .help = "Tips the whole map",
                        .example = R"({"type": "tilt", "dir": [0, 1], "drop": 60})",
                        .keys = {direction_key}},
                       read_direction),
      stamp_type<Hills>({.name = "hills",
                         .help = "Rolling ground, everywhere",
                         .example = R"({"type": "hills", "amplitude": 30, "scale": 500})"}),
      stamp_type<Mountain>(
          {.name = "mountain",
           .help = "A peak with spurs",
           .example = R"({"type": "mountain", "pos": [0, 700], "radius": 500, "height": 250})"}),
      stamp_type<MountainRange>(
          {.name = "range",
           .help = "A line of peaks",
           .example = R"({"type": "range", "path": [[-800, 700], [800, 800]], "height": 250})",
           .keys = {path_key},
           .required = {"path"}},
          read_path),
      stamp_type<Valley>(
          {.name = "valley",
           .help = "A trough with a flat floor",
           .example =
               R"({"type": "valley", "path": [[300, -800], [400, 800]], "levels": [-10, -30]})",
           .keys = {path_key,
                    {"levels", "Heights of its floor, from the path's start to its end",
                     R"({"type": "array", "items": {"type": "number"}})"}},
           .required = {"path"}},
          read_valley),
      stamp_type<Basin>(
          {.name = "basin",
           .help = "A bowl with a rim",
           .example = R"({"type": "basin", "pos": [0, 400], "radius": 200, "rim": 10})",
           .keys = {{"floor", "The height of its bottom, in metres", number_json}}},
          read_basin),
      stamp_type<Heightmap>(
          {.name = "heightmap",
           .help = "Heights from a file, stretched over the map",
           .example = R"({"type": "heightmap", "file": "heights.png", "scale": 300})",
           .keys = {{"file", "A 16-bit PNG, an EXR or a .r32", R"({"type": "string"})"}},
           .required = {"file"}},
          read_heightmap),
  };
}

std::vector<EntityType> waterwork_types() {
  return {
      stamp_type<Coast>({.name = "coast",
                         .help = "Drops one side of the land into the sea",
                         .example = R"({"type": "coast", "dir": [0, 1], "at": 600, "level": -2})",
                         .keys = {direction_key}},
                        read_direction),
      stamp_type<River>(
          {.name = "river",
           .help = "A channel of water that never runs uphill",
           .example = R"({"type": "river", "path": [[100, -800], [200, 800]]})",
           .keys = {path_key,
                    {"freeboard", "The height of its banks above its water, in metres",
                     number_json}},
           .required = {"path"}},
          read_river),
      stamp_type<Delta>(
          {.name = "delta",
           .help = "A low fan of forking channels and bars",
           .example = R"({"type": "delta", "pos": [0, 500], "radius": 300, "level": -2})",
           .keys = {direction_key}},
          read_direction),
      stamp_type<Lake>({.name = "lake",
                        .help = "Fills a hollow with water, or digs one",
                        .example = R"({"type": "lake", "pos": [0, 300], "radius": 150})",
                        .keys = {{"level", "The height of its water, in metres", number_json}}},
                       read_lake),
      stamp_type<Dam>(
          {.name = "dam",
           .help = "A straight embankment",
           .example = R"({"type": "dam", "from": [-100, 200], "to": [100, 200], "crest": 15})",
           .keys = {{"spillway", "A notch in the middle of the crest",
                     R"({"type": "object", "additionalProperties": false, "properties":
                         {"width": {"type": "number"}, "depth": {"type": "number"},
                          "chute": {"type": "number"}}})"},
                    {"gap", "The part that gives way",
                     R"({"type": "object", "additionalProperties": false, "properties":
                         {"at": {"type": "number"}, "width": {"type": "number"}}})"}},
           .required = {"from", "to", "crest"}},
          read_dam),
  };
}

}  // namespace

std::vector<EntityType> stamp_types() {
  std::vector<EntityType> types = landform_types();
  std::ranges::move(waterwork_types(), std::back_inserter(types));
  types.push_back(
      stamp_type<Clearing>({.name = "clearing",
                            .help = "Open ground, with short grass and no trees or boulders",
                            .example = R"({"type": "clearing", "pos": [0, 0], "radius": 40})"}));
  types.push_back(
      stamp_type<Town>({.name = "town",
                        .help = "Gentle ground, laid out in fields, walls and tracks",
                        .example = R"({"type": "town", "pos": [-300, 200], "radius": 250})"}));
  types.push_back(
      stamp_type<Forest>({.name = "forest",
                          .help = "A canopy of trees",
                          .example = R"({"type": "forest", "pos": [400, 300], "radius": 250})"}));
  return types;
}

}  // namespace cantrip::terrain
