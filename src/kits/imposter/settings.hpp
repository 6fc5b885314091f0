// The blocks that say how a world's woods are drawn.
#pragma once

#include "kits/imposter/wood.hpp"
#include "scenario/entity.hpp"

namespace cantrip::imposter {

/// Under this wind, grass bends by just its own `breeze`.
inline constexpr float usual_wind = 0.5F;

struct WindPlan {
  float strength = usual_wind;
  float direction = 56.5F;  ///< The way that grass bends where there are no woods.

  /// Along x and z.
  vec2 way() const {
    return {std::sin(glm::radians(direction)), std::cos(glm::radians(direction))};
  }
};

/// The `environment` block.
struct EnvironmentPlan {
  std::string light;
  WindPlan wind;
};

/// The `lod` block.
struct LodPlan {
  Guise mode = Guise::by_range;
  float distance = 150.0F;
  float fade = 0.2F;
  float mesh_error = 1.0F;
  bool shows_levels = false;
  bool culls = true;
};

struct ShadowControls {
  bool is_on = true;
  uint cascades = 4;
  float distance = 1500.0F;
};

/// The `shadows` block.
struct ShadowPlan {
  ShadowControls controls;
  uint size = 2048;
};

/// The `imposterAtlas` block.
struct AtlasPlan {
  uint grid = baker::BakeSettings{}.grid;
  uint cell = baker::BakeSettings{}.cell;
  baker::Coverage coverage = baker::Coverage::hemisphere;
  float memory = 2048.0F;

  /// Of one imposter on a device, with its mips.
  double mebibytes_each() const;
};

/// The `drop` block.
struct DropPlan {
  uint count = 200;
  float height = 10.0F;
  float radius = 120.0F;
  Range scale{0.75F, 1.25F};
  bool compares = true;
};

Fields fields(Tag<WindPlan>);
Fields fields(Tag<LodPlan>);
Fields fields(Tag<ShadowControls>);

/// All but `shadows`, which is a feature of its own.
std::vector<EntityType> settings_types();
EntityType shadows_type();

/// The key `lod` of whatever is planted.
template <typename Plan>
Field guise_field(Guise Plan::* member, std::string_view name) {
  return field(member, name, "Meshes nearby and imposters further off, or only one of the two")
      .choices({"auto", "mesh", "imposter"});
}

}  // namespace cantrip::imposter
