// A `model` entity, as it is read.
#pragma once

#include <variant>

#include "kits/models/from_file.hpp"
#include "kits/models/material.hpp"
#include "kits/models/plants/plants.hpp"
#include "kits/models/shapes/house.hpp"
#include "kits/models/shapes/rock.hpp"
#include "kits/models/shelf.hpp"

namespace cantrip::models {

/// In one model, counting each repeat and all that its inner models have.
inline constexpr std::size_t most_parts = 10'000;
inline constexpr std::size_t most_nested_models = 8;

struct FileShape {
  float height = 0.0F;  ///< 0 leaves it as it is.
  std::shared_ptr<const ModelFile> file;
};

struct InnerModel {
  std::string id;
  Source source;
};

using PartShape =
    std::variant<BoxShape, CylinderShape, ConeShape, SphereShape, TorusShape, KnotShape, LatheShape,
                 RoofShape, HouseShape, RockShape, TreePlan, FoliagePlan, FileShape, InnerModel>;

struct PartRepeat {
  enum class Axis { none, x, y, z };

  int count = 2;
  vec3 step{0.0F};
  Axis around = Axis::none;
  float radius = 0.0F;
  float arc = 360.0F;
  float jitter = 0.0F;
  float wobble = 0.0F;
  float vary = 0.0F;
  float shade = 0.0F;
};

struct PartPlan {
  PartShape shape;
  mat4 model_from_part{1.0F};
  bool stands = false;  ///< Its underside is put at its place, and not its origin.
  std::optional<Color> color;
  std::vector<PartRepeat> repeats;  ///< Each repeats all that those before it have made.
  MaterialChoice material;
  std::map<Trade, MaterialChoice> trades;
};

struct ModelPlan {
  std::vector<PartPlan> parts;
  MaterialChoice material;  ///< For the parts that have none.
  float height = 0.0F;      ///< 0 leaves it as it is.
  ImposterChoice imposter = ImposterChoice::usual;
  std::string content;  ///< Its parts' JSON, and their files' digests.
};

/// What an entity holds. Each world that it serves has a copy.
struct ModelEntity {
  std::shared_ptr<const ModelPlan> plan;
};

EntityType model_type();

/// The models and materials of one world.
struct Catalogue {
  struct Entry {
    std::string id;
    Source source;
    std::shared_ptr<const ModelPlan> plan;
    std::string digest;  ///< Of all that it is made from. Empty if it is at fault.
  };

  std::vector<Entry> models;
  std::map<std::string, std::size_t, std::less<>> model_places;
  std::map<std::string, MaterialPlan, std::less<>> materials;

  /// Null if it names none.
  const MaterialPlan* material_of(const MaterialChoice& choice) const;
};

/// Of a model that has a digest. Throws bad input.
Scenery assemble(const Catalogue& catalogue, const Catalogue::Entry& model);

}  // namespace cantrip::models
