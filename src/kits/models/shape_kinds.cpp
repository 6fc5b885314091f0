#include "kits/models/shape_kinds.hpp"

#include <fmt/core.h>

namespace cantrip::models {
namespace {

constexpr std::size_t most_profile_points = 256;

constexpr EntityKey size_key{"size", "Metres along X, Y and Z, or one number for all",
                             loose_vector_schema};

constexpr std::array<EntityKey, 4> wall_keys{{
    {"front",
     "Its bays: w a window, s a small one, d a door, g a gate, . none. A / starts the next storey",
     text_schema},
    {"right", "The same of its wall at +X. A last storey may be the gable's", text_schema},
    {"back", "The same of its wall at -Z", text_schema},
    {"left", "The same of its wall at -X", text_schema},
}};

template <typename Shape>
void read_shape_keys(const PartNode& /*node*/, Shape& /*shape*/) {}

void read_shape_keys(const PartNode& node, LatheShape& lathe) {
  const JsonNode profile = node.json.require("profile");
  const std::size_t errors = profile.error_count();
  const std::vector<JsonNode> points = profile.items();
  if (points.size() > most_profile_points) {
    profile.error("model.profile", fmt::format("has {} points", points.size()),
                  fmt::format("give {} at most", most_profile_points));
    return;
  }
  for (const JsonNode& point : points) {
    const std::vector<double> pair = point.numbers(2, longest_part).value_or(std::vector{0.0, 0.0});
    lathe.profile.emplace_back(pair[0], pair[1]);
    if (pair[0] < 0.0) {
      point.error("model.profile", "has a negative radius",
                  "write [radius, height], with a radius of 0 or more");
    }
  }
  const auto has_width = [](vec2 point) { return point.x >= 1e-4F; };
  const auto is_apart = [&](vec2 point) {
    return glm::distance(point, lathe.profile.front()) >= 1e-4F;
  };
  if (profile && profile.error_count() == errors &&
      (std::ranges::none_of(lathe.profile, has_width) ||
       std::ranges::none_of(lathe.profile, is_apart))) {
    profile.error("model.profile", "sweeps no surface",
                  "give two or more points as [radius, height], with one off the axis");
  }
}

void read_shape_keys(const PartNode& node, InnerModel& inner) {
  const JsonNode id = node.json.require("model");
  inner = {id.string().value_or(""), {id.file(), id.path()}};
}

/// Nothing after reporting an error.
std::optional<WallPlan> read_wall_plan(const JsonNode& node, std::size_t most_storeys) {
  const auto fail = [&](std::string cause, std::string remedy) {
    node.error("model.wall", std::move(cause), std::move(remedy));
    return std::nullopt;
  };
  WallPlan plan(1);
  for (const char letter : node.string().value_or("")) {
    if (letter == '/') {
      plan.emplace_back();
    } else if (bay_letters.find(letter) != std::string_view::npos) {
      plan.back().push_back(static_cast<Bay>(letter));
    } else if (letter != ' ') {
      return fail("has a letter that is no bay",
                  "write w, s, d, g or . for each bay, and / between storeys");
    }
    if (plan.size() > most_storeys) {
      return fail(fmt::format("has more storeys than the wall's {}", most_storeys),
                  R"(remove one, or raise "storeys")");
    }
    if (plan.back().size() > most_bays) {
      return fail(fmt::format("has more than {} bays in a storey", most_bays), "remove some");
    }
  }
  for (std::vector<Bay>& storey : plan) {
    storey.resize(std::max<std::size_t>(storey.size(), 1), Bay::blank);
  }
  return plan;
}

void read_shape_keys(const PartNode& node, HouseShape& house) {
  for (std::size_t side = 0; side < wall_keys.size(); ++side) {
    const bool has_gable = side % 2 == 1 && house.roof == RoofStyle::gable;
    if (const JsonNode wall = node.json[wall_keys.at(side).name]) {
      house.walls.at(side) = read_wall_plan(wall, house.storeys + (has_gable ? 1 : 0));
    }
  }
}

template <typename Shape, typename... Others>
constexpr bool is_one_of = (std::is_same_v<Shape, Others> || ...);

template <typename Shape>
ShapeKind shape_kind(std::string_view name, std::string_view help, std::vector<EntityKey> keys = {},
                     std::vector<Trade> trades = {}) {
  constexpr bool has_fields = !std::is_same_v<Shape, InnerModel>;
  ShapeKind kind{name, help, std::move(keys), std::move(trades)};
  if constexpr (has_fields) {
    kind.schema = &schema_of<Shape>();
  }
  kind.has_ends = is_one_of<Shape, BoxShape, CylinderShape, ConeShape>;
  kind.is_centred = kind.has_ends || is_one_of<Shape, SphereShape, TorusShape, KnotShape>;
  kind.read = [](const PartNode& node) {
    Shape shape;
    if constexpr (has_fields) {
      read_part_fields(node.json, schema_of<Shape>(), &shape);
    }
    read_shape_keys(node, shape);
    return PartShape(std::move(shape));
  };
  return kind;
}

}  // namespace

Fields fields(Tag<FileShape>) {
  return {field(&FileShape::height, "height",
                "Scales it to this, and stands its foot on its place. 0 leaves it")
              .metres(0, longest_part)
              .slider(0, 40)};
}

void read_shape_keys(const PartNode& node, FileShape& shape) {
  const JsonNode name = node.json.require("file");
  const std::optional<Path> path = node.entity.file(name);
  if (!path) {
    return;
  }
  const auto cause_of = [](Diagnostic fault) {
    fault.remedy.clear();
    return fault.text();
  };
  try {
    shape.file = open_model_file(*path);
  } catch (const Error& error) {
    for (const Diagnostic& fault : error.diagnostics()) {
      name.error(fault.id, cause_of(fault), fault.remedy);
    }
    return;
  }
  node.content += shape.file->digest;
  for (const Path& file : shape.file->files) {
    if (file != *path) {
      node.entity.watch(file);
    }
  }
  for (const Diagnostic& warning : shape.file->warnings) {
    name.warn(warning.id, cause_of(warning), warning.remedy);
  }
}

void read_part_fields(const JsonNode& node, const Schema& schema, void* object) {
  for (const Field& field : schema.fields()) {
    const JsonNode member = node[field.name];
    const bool is_short = member.is_number() && field.type == FieldType::vector3 &&
                          (field.name == "size" || field.name == "scale" || field.name == "rot");
    Field written = field;
    written.type = is_short ? FieldType::number : field.type;
    if (const std::optional<Value> value = read_value(member, written)) {
      const vec3 axes = field.name == "rot" ? up_axis : vec3(1.0F);
      set_field(object, field, is_short ? Value(std::get<float>(*value) * axes) : *value);
    }
  }
  warn_of_idle_fields(node, schema, object);
}

const std::vector<ShapeKind>& shape_kinds() {
  static const std::vector<ShapeKind> kinds{
      shape_kind<BoxShape>("box", "A box with bevelled edges", {size_key}),
      shape_kind<CylinderShape>("cylinder", "An upright cylinder, which may taper", {},
                                {Trade::ends}),
      shape_kind<ConeShape>("cone", "An upright cone"),
      shape_kind<SphereShape>("sphere", "A ball"),
      shape_kind<TorusShape>("torus", "A ring that lies flat"),
      shape_kind<KnotShape>("knot", "A torus knot that lies flat"),
      shape_kind<LatheShape>(
          "lathe", "A profile that is turned about Y",
          {{"profile",
            "Points as [radius, height]. Its ends are closed, unless the last is the first",
            R"({"type": "array", "minItems": 2, "maxItems": 256, "items":
                {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}})"}}),
      shape_kind<RoofShape>("roof", "A pitched roof, whose origin is at the top of its walls",
                            {size_key}, {Trade::gables, Trade::trim}),
      shape_kind<HouseShape>("house", "Walls with doors and windows, on a footing and under a roof",
                             {size_key, wall_keys[0], wall_keys[1], wall_keys[2], wall_keys[3]},
                             {Trade::walls, Trade::gables, Trade::roof, Trade::trim, Trade::footing,
                              Trade::dressings, Trade::door, Trade::shutters, Trade::sashes,
                              Trade::glass, Trade::lit_glass, Trade::iron, Trade::pots}),
      shape_kind<RockShape>("rock", "A broken and weathered stone", {size_key}),
      shape_kind<TreePlan>("tree", "A plant, which stands on its origin"),
      shape_kind<FoliagePlan>("foliage", "A clump of leafy twigs", {size_key}),
      shape_kind<FileShape>("file", "The meshes of a file, at rest", {file_key}),
      shape_kind<InnerModel>("model", "Another model", {{"model", "Its id", text_schema}}),
  };
  return kinds;
}

const ShapeKind* read_shape_kind(const JsonNode& part) {
  std::vector<std::string_view> names(shape_kinds().size());
  std::ranges::transform(shape_kinds(), names.begin(), &ShapeKind::name);
  if (!part["shape"] && !part["type"]) {
    for (const std::string_view implied : {"file", "model"}) {
      if (part[implied]) {
        return &*std::ranges::find(shape_kinds(), implied, &ShapeKind::name);
      }
    }
  }
  const JsonNode name = part["type"] && !part["shape"] ? part["type"] : part.require("shape");
  const std::optional<std::size_t> index = name.choice(names);
  return index ? &shape_kinds()[*index] : nullptr;
}

}  // namespace cantrip::models
