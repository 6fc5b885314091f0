#include <fmt/core.h>

#include "kits/models/plan.hpp"

namespace cantrip::models {

Fields fields(Tag<FileShape>) {
  return {field(&FileShape::height, "height",
                "Scales it to this, and stands its foot on its place. 0 leaves it")
              .metres(0, longest_part)
              .slider(0, 40)};
}

Fields fields(Tag<PartRepeat>) {
  using R = PartRepeat;
  const auto is_ring = [](const R& repeat) { return repeat.around != R::Axis::none; };
  return {
      field(&R::count, "count", "How many there are, with the first").range(1, most_parts),
      field(&R::step, "step", "From each to the next").metres(-longest_part, longest_part),
      field(&R::around, "around", "The model's axis that a ring goes round")
          .choices({"none", "x", "y", "z"}),
      field(&R::radius, "radius", "Moves each out from that axis")
          .metres(0, longest_part)
          .only_if(is_ring),
      field(&R::arc, "arc", "That the ring's copies share").degrees(-3600, 3600).only_if(is_ring),
      field(&R::jitter, "jitter", "The most that each strays from its place")
          .metres(0, longest_part),
      field(&R::wobble, "wobble", "The most that each is turned at random").degrees(0, 180),
      field(&R::vary, "vary", "The share by which each may be larger or smaller").range(0, 0.9),
      field(&R::shade, "shade", "The share by which each may be darker").range(0, 1),
  };
}

namespace {

constexpr std::size_t most_profile_points = 256;
constexpr std::size_t most_repeats = 4;

/// The fields that all parts have.
struct PartStance {
  vec3 pos{0.0F};
  vec3 base{0.0F};
  vec3 rot{0.0F};
  vec3 scale{1.0F};
};

Fields fields(Tag<PartStance>) {
  return {
      field(&PartStance::pos, "pos", "Of its origin, which is a plain solid's centre")
          .metres(-longest_part, longest_part),
      field(&PartStance::base, "base",
            "Of its underside, in place of pos. With neither it stands on the model's origin")
          .metres(-longest_part, longest_part),
      field(&PartStance::rot, "rot", "About X, Y and Z").degrees(-3600, 3600),
      field(&PartStance::scale, "scale", "Along X, Y and Z").range(-longest_part, longest_part),
  };
}

/// The fields of a part that may run between two points.
struct PartEnds {
  vec3 from{0.0F};
  vec3 to = up_axis;
};

Fields fields(Tag<PartEnds>) {
  return {field(&PartEnds::from, "from", "Where its foot is, in place of pos and its height")
              .metres(-longest_part, longest_part),
          field(&PartEnds::to, "to", "Where its top is").metres(-longest_part, longest_part)};
}

struct PartTint {
  Color color;
};

Fields fields(Tag<PartTint>) {
  return {field(&PartTint::color, "color", "Its colour, or what multiplies its material's")};
}

constexpr std::string_view text_schema = R"({"type": "string"})";
constexpr std::string_view loose_vector_schema =
    R"({"type": ["number", "array"], "items": {"type": "number"}, "minItems": 3, "maxItems": 3})";
constexpr EntityKey rot_key{"rot",
                            "Degrees about Z, then X, then Y, as [X, Y, Z]. One number is about Y",
                            loose_vector_schema};
constexpr EntityKey scale_key{
    "scale", "One number, or one for each axis. A negative one mirrors it", loose_vector_schema};
constexpr EntityKey size_key{"size", "Metres along X, Y and Z, or one number for all",
                             loose_vector_schema};
constexpr EntityKey file_key{"file", "A glTF, FBX or OBJ file, from this file's folder",
                             text_schema};

/// As `read_fields`, but one number will do for a `size`, a `scale` or a `rot`.
template <typename Struct>
void read_part_fields(const JsonNode& node, Struct& object) {
  const Schema& schema = schema_of<Struct>();
  for (Field field : schema.fields()) {
    const JsonNode member = node[field.name];
    const bool is_short = member.is_number() && field.type == FieldType::vector3 &&
                          (field.name == "size" || field.name == "scale" || field.name == "rot");
    field.type = is_short ? FieldType::number : field.type;
    std::optional<Value> value = read_value(member, field);
    if (value && is_short) {
      value = std::get<float>(*value) * (field.name == "rot" ? up_axis : vec3(1.0F));
      field.type = FieldType::vector3;
    }
    if (value) {
      set_field(&object, field, *value);
    }
  }
  warn_of_idle_fields(node, schema, &object);
}

/// A part in its file.
struct PartNode {
  const EntityNode& entity;
  JsonNode json;
  std::string& content;  ///< Its model's.
};

template <typename Shape>
void read_shape_keys(const PartNode& /*node*/, Shape& /*shape*/, PartPlan& /*part*/) {}

void read_shape_keys(const PartNode& node, LatheShape& lathe, PartPlan& /*part*/) {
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

void read_shape_keys(const PartNode& node, FileShape& shape, PartPlan& /*part*/) {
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

void read_shape_keys(const PartNode& node, InnerModel& inner, PartPlan& /*part*/) {
  const JsonNode id = node.json.require("model");
  inner = {id.string().value_or(""), {id.file(), id.path()}};
}

struct ShapeKind {
  std::string_view name;
  std::string_view help;
  std::vector<EntityKey> keys;
  const Schema* schema = nullptr;
  bool is_centred = false;
  bool has_ends = false;
  void (*read)(const PartNode&, PartPlan&) = nullptr;

  bool takes_tint() const { return schema == nullptr || schema->find("color") == nullptr; }
};

template <typename Shape, typename... Others>
constexpr bool is_one_of = (std::is_same_v<Shape, Others> || ...);

template <typename Shape>
ShapeKind shape_kind(std::string_view name, std::string_view help,
                     std::vector<EntityKey> keys = {}) {
  constexpr bool has_fields = !std::is_same_v<Shape, InnerModel>;
  ShapeKind kind{name, help, std::move(keys)};
  if constexpr (has_fields) {
    kind.schema = &schema_of<Shape>();
  }
  kind.has_ends = is_one_of<Shape, BoxShape, CylinderShape, ConeShape>;
  kind.is_centred = kind.has_ends || is_one_of<Shape, SphereShape, TorusShape, KnotShape>;
  kind.read = [](const PartNode& node, PartPlan& part) {
    Shape& shape = part.shape.emplace<Shape>();
    if constexpr (has_fields) {
      read_part_fields(node.json, shape);
    }
    read_shape_keys(node, shape, part);
  };
  return kind;
}

const std::vector<ShapeKind>& shape_kinds() {
  static const std::vector<ShapeKind> kinds{
      shape_kind<BoxShape>("box", "A box with bevelled edges", {size_key}),
      shape_kind<CylinderShape>("cylinder", "An upright cylinder, which may taper"),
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
      shape_kind<FileShape>("file", "The meshes of a file, at rest", {file_key}),
      shape_kind<InnerModel>("model", "Another model", {{"model", "Its id", text_schema}}),
  };
  return kinds;
}

/// Null after reporting an error.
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

/// Gives a shape the length between its ends, and the frame that puts it there.
mat4 read_part_ends(const JsonNode& node, PartShape& shape) {
  PartEnds ends;
  const std::size_t errors = node.error_count();
  node.require("from");
  node.require("to");
  read_fields(node, ends);
  const float length = glm::distance(ends.from, ends.to);
  if (length < 1e-4F && node.error_count() == errors) {
    node["to"].error("model.no-length", "is where the part starts", "move one of its ends");
  }
  if (auto* box = std::get_if<BoxShape>(&shape)) {
    box->size.y = length;
  } else if (auto* cylinder = std::get_if<CylinderShape>(&shape)) {
    cylinder->height = length;
  } else {
    std::get<ConeShape>(shape).height = length;
  }
  return frame_between(ends.from, ends.to);
}

void read_part_stance(const JsonNode& node, const ShapeKind& kind, PartPlan& part) {
  PartStance stance;
  read_part_fields(node, stance);
  if (const vec3 size = glm::abs(stance.scale); std::min({size.x, size.y, size.z}) < 1e-6F) {
    node["scale"].error("model.flat-scale", "leaves the part with no size",
                        "give a scale other than 0");
  }
  const bool has_ends = kind.has_ends && (node["from"] || node["to"]);
  if (node["base"] ? node["pos"] || has_ends : node["pos"] && has_ends) {
    node[node["base"] ? "base" : "pos"].error("model.two-places", "is a second place for the part",
                                              R"(give only one of "pos", "base" and "from")");
  }
  const vec3 angles = glm::radians(stance.rot);
  const quat turn = yaw_rotation(angles.y) * glm::angleAxis(angles.x, vec3(1, 0, 0)) *
                    glm::angleAxis(angles.z, vec3(0, 0, 1));
  part.model_from_part = Transform{stance.pos + stance.base, turn, stance.scale}.matrix();
  part.stands = node["base"] || (kind.is_centred && !node["pos"] && !has_ends);
  if (has_ends) {
    part.model_from_part = read_part_ends(node, part.shape) * part.model_from_part;
  }
}

std::vector<PartRepeat> read_part_repeats(const JsonNode& node) {
  if (!node) {
    return {};
  }
  std::vector<PartRepeat> repeats;
  for (const JsonNode& item : node.is_array() ? node.items() : std::vector{node}) {
    if (!item.is_object()) {
      item.expected(R"(an object such as {"count": 4, "step": [1, 0, 0]})");
      continue;
    }
    const bool implies_ring = item["radius"] || item["arc"];
    PartRepeat repeat{.around = implies_ring ? PartRepeat::Axis::y : PartRepeat::Axis::none};
    item.require("count");
    read_fields(item, repeat);
    if (!implies_ring && !item["step"] && !item["around"] && !item["jitter"] && !item["wobble"]) {
      item.error("model.repeat", "puts every copy in one place",
                 R"(give a "step" for a row, or "around" or a "radius" for a ring)");
    }
    repeats.push_back(repeat);
  }
  if (repeats.size() > most_repeats) {
    node.error("model.repeat", fmt::format("lists {} repeats", repeats.size()),
               fmt::format("give {} at most", most_repeats));
  }
  return repeats;
}

PartPlan read_model_part(const PartNode& node, const ShapeKind& kind) {
  PartPlan part;
  kind.read(node, part);
  read_part_stance(node.json, kind, part);
  if (kind.takes_tint() && node.json["color"]) {
    PartTint tint;
    read_fields(node.json, tint);
    part.color = tint.color;
  }
  part.repeats = read_part_repeats(node.json["repeat"]);
  part.material = read_material_choice(node.entity, node.json["material"]);
  return part;
}

void read_model_parts(const EntityNode& entity, const JsonNode& list, ModelPlan& model) {
  const std::vector<JsonNode> items = list.is_object() ? std::vector{list} : list.items();
  if (list.is_array() && (items.empty() || items.size() > most_parts)) {
    list.error("model.part-count", fmt::format("has {} parts", items.size()),
               fmt::format("give from 1 to {}", most_parts));
    return;
  }
  for (const JsonNode& item : items) {
    if (!item.is_object()) {
      item.expected(R"(a part, such as {"shape": "box"})");
    } else if (const ShapeKind* kind = read_shape_kind(item)) {
      model.parts.push_back(read_model_part({entity, item, model.content}, *kind));
    } else {
      item.ignore_other_keys();
    }
  }
}

void read_model_entity(const EntityNode& entity, ModelEntity& read) {
  constexpr std::array<std::string_view, 4> imposters{"hemisphere", "sphere", "none", "usual"};
  auto model = std::make_shared<ModelPlan>();
  read.plan = model;
  if (const JsonNode imposter = entity["imposter"]; imposter.is_boolean()) {
    model->imposter = *imposter.boolean() ? ImposterChoice::usual : ImposterChoice::none;
  } else if (const std::optional<std::size_t> choice = imposter.choice(imposters)) {
    model->imposter = static_cast<ImposterChoice>(*choice);
  }
  const JsonNode parts = entity["value"] && !entity["parts"] ? entity["value"] : entity["parts"];
  for (const JsonNode& key : {parts, entity["height"]}) {
    model->content += (key ? key.dump() : "") + ";";
  }

  FileShape whole;
  read_fields(entity.json(), whole);
  model->material = read_material_choice(entity, entity["material"]);
  if (static_cast<bool>(parts) == static_cast<bool>(entity["file"])) {
    entity.json().error("model.no-parts",
                        parts ? "has both parts and a file" : "has no parts and no file",
                        parts ? R"(list the file among its parts, as {"file": ...})"
                              : R"(give "parts", such as [{"shape": "box"}], or a "file")");
    return;
  }
  if (parts) {
    model->height = whole.height;
    read_model_parts(entity, parts, *model);
  } else {
    read_shape_keys({entity, entity.json(), model->content}, whole, model->parts.emplace_back());
    model->parts.back().shape = whole;
  }
}

std::vector<EntityForm> part_forms() {
  std::vector<EntityForm> forms{
      {"part.repeat", "Copies in a row or a ring", {&schema_of<PartRepeat>()}}};
  for (const ShapeKind& kind : shape_kinds()) {
    EntityForm form{
        fmt::format("part.{}", kind.name), kind.help, {&schema_of<PartStance>()}, kind.keys};
    for (const Schema* schema : {kind.schema, kind.has_ends ? &schema_of<PartEnds>() : nullptr,
                                 kind.takes_tint() ? &schema_of<PartTint>() : nullptr}) {
      if (schema != nullptr) {
        form.schemas.push_back(schema);
      }
    }
    form.keys.insert(
        form.keys.end(),
        {{"shape", "What it is", text_schema},
         {"type", "The same as shape", text_schema},
         rot_key,
         scale_key,
         {"material", "An id, a colour, or a material in place", material_choice_schema},
         {"repeat", "Copies it. Each of a list copies all that came before",
          R"({"anyOf": [{"$ref": "#/definitions/part.repeat"}, {"type": "array", "maxItems": 4,
                           "items": {"$ref": "#/definitions/part.repeat"}}]})"}});
    forms.push_back(std::move(form));
  }
  return forms;
}

/// Each part must meet the form that its shape names.
std::string part_list_schema() {
  std::string names;
  std::string cases;
  for (const ShapeKind& kind : shape_kinds()) {
    const char* comma = names.empty() ? "" : ",";
    names += fmt::format(R"({}"{}")", comma, kind.name);
    cases += fmt::format(
        R"({0}{{"if": {{"required": ["shape"], "properties": {{"shape": {{"enum": ["{1}"]}}}}}},
                                "then": {{"$ref": "#/definitions/part.{1}"}}}})",
        comma, kind.name);
  }
  return fmt::format(R"({{"type": ["array", "object"], "minItems": 1, "maxItems": {}, "items":
                         {{"type": "object", "properties": {{"shape": {{"enum": [{}]}}}}, "allOf": [{}]}}}})",
                     most_parts, names, cases);
}

}  // namespace

EntityType model_type() {
  static const std::string parts = part_list_schema();
  return entity_type<ModelEntity>(
      {.name = "model",
       .help = "A thing that can be stood in a world, made of parts or from a file",
       .example =
           R"({"type": "model", "id": "crate", "parts": [{"shape": "box", "material": {"pattern": "planks"}}]})",
       .count = EntityCount::one_for_each_id,
       .keys =
           {{"parts", "What it is made of", parts},
            file_key,
            {"height", "Scales it to this many metres. A file is stood on its origin too",
             R"({"type": "number", "minimum": 0, "maximum": 10000})"},
            {"material", "For its file, or for the parts that have none", material_choice_schema},
            {"imposter", "The views that are baked of it. Its world's setting is the usual",
             R"({"anyOf": [{"enum": ["hemisphere", "sphere", "none", "usual"]}, {"type": "boolean"}]})"},
            {"value", "Its parts, as a native layout gives them", R"({"type": "array"})"}},
       .forms = part_forms()},
      read_model_entity);
}

}  // namespace cantrip::models
