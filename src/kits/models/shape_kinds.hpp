// The shapes that a part may have, and how each is read.
#pragma once

#include "kits/models/plan.hpp"

namespace cantrip::models {

inline constexpr std::string_view text_schema = R"({"type": "string"})";
inline constexpr std::string_view loose_vector_schema =
    R"({"type": ["number", "array"], "items": {"type": "number"}, "minItems": 3, "maxItems": 3})";
inline constexpr EntityKey file_key{"file", "A glTF, FBX or OBJ file, from this file's folder",
                                    text_schema};

/// A part in its file.
struct PartNode {
  const EntityNode& entity;
  JsonNode json;
  std::string& content;  ///< Its model's.
};

struct ShapeKind {
  std::string_view name;
  std::string_view help;
  std::vector<EntityKey> keys;
  std::vector<Trade> trades;  ///< What its `materials` may name.
  const Schema* schema = nullptr;
  bool is_centred = false;
  bool has_ends = false;  ///< It may run `from` one point `to` another.
  PartShape (*read)(const PartNode&) = nullptr;
};

const std::vector<ShapeKind>& shape_kinds();

/// Null after reporting an error.
const ShapeKind* read_shape_kind(const JsonNode& part);

/// As `read_fields`, but one number will do for a `size`, a `scale` or a `rot`.
void read_part_fields(const JsonNode& node, const Schema& schema, void* object);

Fields fields(Tag<FileShape>);

/// Opens the file that it names.
void read_shape_keys(const PartNode& node, FileShape& shape);

}  // namespace cantrip::models
