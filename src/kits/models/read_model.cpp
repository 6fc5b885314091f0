#include <fmt/core.h>

#include "kits/models/shape_kinds.hpp"
#include "kits/models/trades.hpp"

namespace cantrip::models {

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

constexpr EntityKey rot_key{"rot",
                            "Degrees about Z, then X, then Y, as [X, Y, Z]. One number is about Y",
                            loose_vector_schema};
constexpr EntityKey scale_key{
    "scale", "One number, or one for each axis. A negative one mirrors it", loose_vector_schema};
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
  read_part_fields(node, schema_of<PartStance>(), &stance);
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
  part.shape = kind.read(node);
  read_part_stance(node.json, kind, part);
  if (node.json["color"]) {
    PartTint tint;
    read_fields(node.json, tint);
    part.color = tint.color;
  }
  part.repeats = read_part_repeats(node.json["repeat"]);
  part.material = read_material_choice(node.entity, node.json["material"]);
  for (const Trade trade : kind.trades) {
    if (MaterialChoice choice =
            read_material_choice(node.entity, node.json["materials"][trade_name(trade)])) {
      part.trades[trade] = std::move(choice);
    }
  }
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
    read_shape_keys({entity, entity.json(), model->content}, whole);
    model->parts.push_back({whole});
  }
}

/// Of the `materials` of a shape.
std::string_view trades_schema(const ShapeKind& kind) {
  static const std::map<std::string_view, std::string> schemas = [] {
    std::map<std::string_view, std::string> all;
    for (const ShapeKind& each : shape_kinds()) {
      std::string members;
      for (const Trade trade : each.trades) {
        members += fmt::format(R"({}"{}": {})", members.empty() ? "" : ",", trade_name(trade),
                               material_choice_schema);
      }
      all[each.name] =
          R"({"type": "object", "additionalProperties": false, "properties": {)" + members + "}}";
    }
    return all;
  }();
  return schemas.at(kind.name);
}

std::vector<EntityForm> part_forms() {
  std::vector<EntityForm> forms{
      {"part.repeat", "Copies in a row or a ring", {&schema_of<PartRepeat>()}}};
  for (const ShapeKind& kind : shape_kinds()) {
    EntityForm form{fmt::format("part.{}", kind.name),
                    kind.help,
                    {&schema_of<PartStance>(), &schema_of<PartTint>()},
                    kind.keys};
    for (const Schema* schema : {kind.schema, kind.has_ends ? &schema_of<PartEnds>() : nullptr}) {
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
    if (!kind.trades.empty()) {
      form.keys.push_back({"materials", "For some of its surfaces", trades_schema(kind)});
    }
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
