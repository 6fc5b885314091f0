// Walks a model's parts, their repeats and their inner models.
#include <utility>

#include <fmt/core.h>
#include <glm/gtc/matrix_transform.hpp>

#include "kits/models/levels.hpp"
#include "kits/models/plan.hpp"
#include "kits/models/trades.hpp"
#include "kits/models/workbench.hpp"

namespace cantrip::models {
namespace {

/// With its plants' levels and its oversized files. A model that has this many gets no further
/// part.
constexpr std::size_t most_raw_facets = 4'000'000;

mat4 shifted_by(vec3 offset) {
  return glm::translate(mat4(1.0F), offset);
}

/// One copy of a repeat, in the frame of its model.
Fitting repeated(const Fitting& first, const PartRepeat& repeat, uint index) {
  Fitting copy = first;
  copy.dice = first.dice.of(index);
  const auto random_vector = [&](uint roll) {
    return vec3(copy.dice.signed_roll(roll), copy.dice.signed_roll(roll + 1),
                copy.dice.signed_roll(roll + 2));
  };
  const vec3 place = first.model_from_part[3];
  const Transform astray{place + repeat.jitter * random_vector(0),
                         quat(glm::radians(repeat.wobble) * random_vector(3)),
                         vec3(1.0F + repeat.vary * copy.dice.signed_roll(6))};
  mat4 ring{1.0F};
  if (repeat.around != PartRepeat::Axis::none) {
    const int axis = static_cast<int>(repeat.around) - 1;
    const float angle =
        glm::radians(repeat.arc) * static_cast<float>(index) / static_cast<float>(repeat.count);
    ring = glm::rotate(ring, angle, mat3(1.0F)[axis]) *
           shifted_by(repeat.radius * mat3(1.0F)[axis == 1 ? 2 : 1]);
  }
  copy.model_from_part = shifted_by(repeat.step * static_cast<float>(index)) * ring *
                         astray.matrix() * shifted_by(-place) * first.model_from_part;
  copy.tint *= 1.0F - repeat.shade * copy.dice.roll(7);
  return copy;
}

/// Scales corners to a height, and puts the middle of their lowest part on the origin.
mat4 stood_at_height(std::span<const Corner> corners, float height) {
  const Bounds whole = bounds_of(corners);
  Bounds foot;
  for (const Corner& corner : corners) {
    if (corner.position.y <= whole.min.y + 0.05F * whole.size().y) {
      foot.include(corner.position);
    }
  }
  const float tallness = whole.size().y > 1e-4F * glm::length(whole.size())
                             ? whole.size().y
                             : glm::length(whole.size());
  return glm::scale(mat4(1.0F), vec3(height / tallness)) *
         shifted_by(-vec3(foot.centre().x, whole.min.y, foot.centre().z));
}

class Assembly {
 public:
  Assembly(const Catalogue& catalogue, const Catalogue::Entry& model)
      : catalogue_(catalogue), model_(model) {}

  Scenery build() {
    Workbench bench;
    add_model(bench, *model_.plan, {});
    const Bounds bounds = bench.bounds();
    const float extent = glm::length(bounds.size());
    if (bench.facet_count() == 0 || !(extent > 1e-5F && extent < 10.0F * longest_part)) {
      throw refusal("model.size", "has no size, or is over 100 km across",
                    "check its sizes and scales");
    }
    Scenery scenery = bench.finish();
    if (scenery.levels.front().facets.size() > most_facets) {
      throw too_many_triangles(most_facets);
    }
    scenery.name = model_.id;
    return scenery;
  }

 private:
  /// A part's shape, made once for all of its copies.
  struct Blank {
    Patches patches;
    const Scenery* meshes = nullptr;
    std::optional<Scenery> plant;
    const ModelPlan* inner = nullptr;
    mat4 part_from_blank{1.0F};
  };

  Error refusal(std::string id, std::string cause, std::string remedy) const {
    return bad_input(model_.source.blame(
        {.id = std::move(id), .cause = std::move(cause), .remedy = std::move(remedy)}));
  }

  Error too_many_triangles(std::size_t limit) const {
    return refusal("model.too-many-triangles",
                   fmt::format("comes to more than {} triangles", limit),
                   "give it fewer parts or segments, or scatter a smaller model");
  }

  /// Of a model's parts as they are written, before its `height` scales them.
  const Bounds& bounds_of_parts(const ModelPlan& model) {
    if (!bounds_.contains(&model)) {
      Workbench trial;
      add_parts(trial, model, {});
      bounds_[&model] = trial.bounds();
    }
    return bounds_[&model];
  }

  float scale_of(const ModelPlan& model) {
    if (model.height == 0.0F) {
      return 1.0F;
    }
    const Bounds& bounds = bounds_of_parts(model);
    return model.height / std::max(bounds.max.y > 0.0F ? bounds.max.y : bounds.size().y, 1e-6F);
  }

  void shape_blank(const FileShape& shape, Blank& blank) {
    blank.meshes = &shape.file->scenery;
    if (shape.height > 0.0F) {
      blank.part_from_blank = stood_at_height(blank.meshes->corners, shape.height);
    }
  }

  void shape_blank(const InnerModel& inner, Blank& blank) {
    blank.inner = catalogue_.models[catalogue_.model_places.at(inner.id)].plan.get();
  }

  template <typename Shape>
  void shape_blank(const Shape& shape, Blank& blank) {
    if constexpr (requires { patches_of(shape); }) {
      blank.patches = patches_of(shape);
    } else {
      blank.plant = grow(shape);
    }
  }

  float underside_of(const Blank& blank) {
    if (blank.inner != nullptr) {
      return bounds_of_parts(*blank.inner).min.y * scale_of(*blank.inner);
    }
    if (blank.meshes != nullptr) {
      return (blank.part_from_blank * vec4(bounds_of(blank.meshes->corners).min, 1.0F)).y;
    }
    float lowest = blank.plant ? 0.0F : infinity;
    for (const Patch& patch : blank.patches) {
      lowest = std::min(lowest, bounds_of(patch.corners).min.y);
    }
    return lowest;
  }

  const Blank& blank_of(const PartPlan& part) {
    const auto [place, is_new] = blanks_.try_emplace(&part);
    Blank& blank = place->second;
    if (is_new) {
      std::visit([&](const auto& shape) { shape_blank(shape, blank); }, part.shape);
      if (part.stands) {
        blank.part_from_blank = shifted_by(-underside_of(blank) * up_axis) * blank.part_from_blank;
      }
    }
    return blank;
  }

  const MaterialPlan* material_or(const MaterialChoice& choice,
                                  const MaterialPlan* otherwise) const {
    return choice ? catalogue_.material_of(choice) : otherwise;
  }

  /// `whole` is the part's one material, if it has one. Of a house, that is only for its walls.
  const MaterialPlan* material_of_trade(const PartPlan& part, Trade trade,
                                        const MaterialPlan* whole) {
    static const MaterialPlan white{.color = {}, .given = {"color"}};
    const bool is_house = std::holds_alternative<HouseShape>(part.shape);
    if (const auto named = part.trades.find(trade); named != part.trades.end()) {
      return catalogue_.material_of(named->second);
    }
    if (is_house && trade != Trade::walls) {
      return trade == Trade::gables ? material_of_trade(part, Trade::walls, whole)
                                    : usual_material(trade);
    }
    if (whole == nullptr) {
      return usual_material(trade) == nullptr && part.color ? &white : usual_material(trade);
    }
    if (trade == Trade::rock && !whole->is_mapped() && !whole->gives("pattern")) {
      MaterialPlan& stony = stony_.try_emplace(whole, *whole).first->second;
      stony.pattern = Pattern::rock;
      return &stony;
    }
    return whole;
  }

  void add_copy(Workbench& bench, const PartPlan& part, const Fitting& fitting) {
    if (bench.facet_count() > most_raw_facets) {
      throw too_many_triangles(most_raw_facets);
    }
    const Blank& blank = blank_of(part);
    if (blank.inner != nullptr) {
      add_model(bench, *blank.inner, fitting);
    } else if (blank.meshes != nullptr) {
      bench.add_meshes(*blank.meshes, fitting);
    } else if (blank.plant) {
      bench.add_plant(*blank.plant, fitting);
    }
    for (const Patch& patch : blank.patches) {
      Fitting own = fitting;
      own.material = material_of_trade(part, patch.trade, fitting.material);
      bench.add_patch(patch, own);
    }
    if (bench.exact_facet_count() > most_finest_facets) {
      throw too_many_triangles(most_finest_facets);
    }
  }

  void add_parts(Workbench& bench, const ModelPlan& model, const Fitting& outer) {
    for (uint index = 0; index < model.parts.size(); ++index) {
      const PartPlan& part = model.parts[index];
      const MaterialPlan* usual =
          outer.material != nullptr ? outer.material : catalogue_.material_of(model.material);
      if (blank_of(part).plant && model.parts.size() > 1) {
        usual = nullptr;  // It is meant for the pot, and not for what grows in it.
      }
      std::vector<Fitting> copies{{part.model_from_part,
                                   outer.tint * part.color.value_or(Color{}).rgb(),
                                   outer.dice.of(index), material_or(part.material, usual)}};
      for (const PartRepeat& repeat : part.repeats) {
        for (const Fitting& first : std::exchange(copies, {})) {
          for (int copy = 0; copy < repeat.count; ++copy) {
            copies.push_back(repeated(first, repeat, copy));
          }
        }
      }
      for (Fitting& copy : copies) {
        copy.model_from_part =
            outer.model_from_part * copy.model_from_part * blank_of(part).part_from_blank;
        add_copy(bench, part, copy);
      }
    }
  }

  void add_model(Workbench& bench, const ModelPlan& model, Fitting fitting) {
    fitting.model_from_part = glm::scale(fitting.model_from_part, vec3(scale_of(model)));
    add_parts(bench, model, fitting);
  }

  const Catalogue& catalogue_;
  const Catalogue::Entry& model_;
  std::map<const PartPlan*, Blank> blanks_;
  std::map<const ModelPlan*, Bounds> bounds_;
  std::map<const MaterialPlan*, MaterialPlan> stony_;  ///< Plain materials, as rocks wear them.
};

}  // namespace

Scenery assemble(const Catalogue& catalogue, const Catalogue::Entry& model) {
  return Assembly(catalogue, model).build();
}

}  // namespace cantrip::models
