#include "kits/imposter/canopy/canopy_part.hpp"
#include "kits/imposter/shadow_part.hpp"
#include "kits/imposter/wood_part.hpp"

namespace cantrip {

Kit imposter_kit() {
  using enum NativeSlot::Shape;
  const NativeLayout layout{"imposter",
                            {{"camera", "camera", block},
                             {"environment", "environment", block},
                             {"lod", "lod", block},
                             {"shadows", "shadows", block},
                             {"imposter", "imposterAtlas", block},
                             {"drop", "drop", block},
                             {"lighting", "light", map},
                             {"materials", "material", map},
                             {"models", "model", map},
                             {"views", "view", list}}};
  std::vector<EntityType> types = imposter::settings_types();
  types.insert(types.begin(),
               {imposter::scatter_type(), imposter::prop_type(), imposter::compare_type()});
  return {.worlds = {{.name = "imposter",
                      .help = "Terrain with forests and props, under an open sky",
                      .features = {"terrain", "sky", "models", "woods"}}},
          .features = {{.name = "woods",
                        .help = "Trees and props, as meshes nearby and as imposters further off",
                        .types = std::move(types),
                        .needs = {"models"},
                        .make = make_part<imposter::WoodPart>},
                       imposter::shadows_feature(),
                       imposter::canopy_feature()},
          .layouts = {layout}};
}

}  // namespace cantrip
