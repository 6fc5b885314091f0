#include "kits/imposter/settings.hpp"

#include <bit>

#include <fmt/core.h>

#include "schema/part_fields.hpp"

namespace cantrip::imposter {

double AtlasPlan::mebibytes_each() const {
  constexpr double bytes_a_texel = 4.0 * double{baker::map_count} * 4.0 / 3.0;
  const double side = static_cast<double>(grid) * cell;
  return side * side * bytes_a_texel / (1024.0 * 1024.0);
}

Fields fields(Tag<WindPlan>) {
  return {
      field(&WindPlan::strength, "wind", "Sways trees and grass. 1 is a fresh breeze")
          .range(0, 3)
          .group("Wind"),
      field(&WindPlan::direction, "windDir", "Where it blows to, from +Z toward +X")
          .degrees(-360, 360)
          .slider(-180, 180),
  };
}

Fields fields(Tag<EnvironmentPlan>) {
  return joined({{field(&EnvironmentPlan::light, "light", "The lighting preset to start with")},
                 part_fields(&EnvironmentPlan::wind)});
}

Fields fields(Tag<LodPlan>) {
  return {
      guise_field(&LodPlan::mode, "mode").group("Level of detail"),
      field(&LodPlan::distance, "distance", "At which a mesh gives way to its imposter")
          .metres(1, 1e5)
          .slider(10, 600),
      field(&LodPlan::fade, "fade", "The share of that distance over which it does").range(0.01, 1),
      field(&LodPlan::mesh_error, "meshError", "How far a coarser mesh may stray from the finest")
          .range(0, 64)
          .slider(0, 8)
          .unit("px"),
      field(&LodPlan::shows_levels, "colors", "Paints each level of detail in a colour of its own"),
      field(&LodPlan::culls, "culling", "Skips what cannot be seen. The picture is the same"),
  };
}

Fields fields(Tag<ShadowControls>) {
  using C = ShadowControls;
  return {
      field(&C::is_on, "enabled", "Whether trees and props cast the sun's shadows")
          .group("Shadows"),
      field(&C::cascades, "cascades", "How many maps share the distance").range(1, 4),
      field(&C::distance, "distance", "How far from the camera there are shadows")
          .metres(20, 2e4)
          .slider(100, 4000),
  };
}

Fields fields(Tag<ShadowPlan>) {
  return joined(
      {part_fields(&ShadowPlan::controls),
       {field(&ShadowPlan::size, "size", "Texels along each map at high quality: a power of two")
            .range(256, 4096)}});
}

Fields fields(Tag<AtlasPlan>) {
  return {
      field(&AtlasPlan::grid, "grid", "Views along each side of an atlas").range(2, 32),
      field(&AtlasPlan::cell, "cell", "Texels along each side of a view: a power of two")
          .range(16, 512),
      field(&AtlasPlan::coverage, "coverage", "Where the views are from, unless a model says")
          .choices({"hemisphere", "sphere"}),
      field(&AtlasPlan::memory, "memory", "The most that all the world's atlases may take")
          .range(1, 65536)
          .slider(64, 4096)
          .unit("MiB"),
  };
}

Fields fields(Tag<DropPlan>) {
  return {
      field(&DropPlan::count, "count", "How many are scattered").range(0, 1e6).slider(0, 5000),
      field(&DropPlan::height, "height", "That the model is given. At 0 it keeps its own")
          .metres(0, 1000)
          .slider(0, 40),
      field(&DropPlan::radius, "radius", "How far round the camera they are scattered")
          .metres(1, 1e5)
          .slider(10, 1000),
      field(&DropPlan::scale, "scale", "Each is scaled by a number between these")
          .range(0.01, 100)
          .slider(0.2, 3),
      field(&DropPlan::compares, "compare", "Stands its mesh and its imposter before the camera"),
  };
}

namespace {

constexpr uint widest_atlas = 8192;

void insist_on_power_of_two(const JsonNode& node, uint value) {
  if (!std::has_single_bit(value)) {
    node.error("woods.power-of-two", fmt::format("{} is no power of two", value),
               fmt::format("use {} or {}", std::bit_floor(value), std::bit_ceil(value)));
  }
}

void check_shadow_plan(const EntityNode& node, ShadowPlan& plan) {
  insist_on_power_of_two(node["size"], plan.size);
}

void check_atlas_plan(const EntityNode& node, AtlasPlan& plan) {
  insist_on_power_of_two(node["cell"], plan.cell);
  if (plan.grid * plan.cell > widest_atlas) {
    node.json().error("woods.atlas-side",
                      fmt::format("an atlas would be {} texels wide", plan.grid * plan.cell),
                      fmt::format("keep grid times cell within {}", widest_atlas));
  }
}

template <typename Plan>
EntityType settings_block(std::string_view name, std::string_view help, std::string_view example,
                          void (*check)(const EntityNode&, Plan&) = nullptr) {
  return entity_type<Plan>({name, help, example, EntityCount::one_for_each_world}, check);
}

}  // namespace

std::vector<EntityType> settings_types() {
  return {
      settings_block<EnvironmentPlan>("environment", "The light to start with, and the wind",
                                      R"({"type": "environment", "wind": 0.8})"),
      settings_block<LodPlan>("lod", "Where meshes give way to imposters",
                              R"({"type": "lod", "distance": 150})"),
      settings_block<AtlasPlan>("imposterAtlas", "The views that imposters are baked from",
                                R"({"type": "imposterAtlas", "grid": 12, "cell": 128})",
                                check_atlas_plan),
      settings_block<DropPlan>("drop", "What becomes of a model that is dropped on the window",
                               R"({"type": "drop", "count": 200, "height": 10})"),
  };
}

EntityType shadows_type() {
  return settings_block<ShadowPlan>("shadows", "The sun's shadows of trees and props",
                                    R"({"type": "shadows", "distance": 1500})", check_shadow_plan);
}

}  // namespace cantrip::imposter
