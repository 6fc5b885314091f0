// The kit's GPU half. docs/water.md describes its passes.

#include "kits/terrain/gpu/shown_land.hpp"
#include "kits/water/gpu/shaders.hpp"
#include "kits/water/records.hpp"
#include "render/gbuffer.hpp"
#include "render/on_demand.hpp"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace water {
namespace {

class WaterFeature final : public RenderFeature {
 public:
  WaterFeature(gpu::Device& device, const QualitySettings& quality)
      : soak_(device.compute(shaders::water_soak_comp)),
        mirror_(device.compute(shaders::water_mirror_comp, {24 + 16 * quality.detail})) {}

  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer) override {
    context.graph.pass("water");
    for (const WaterRecord& record : context.frame.list.all<WaterRecord>()) {
      const terrain::ShownLand& land = context.notes->all<terrain::ShownLand>()[record.land];
      context.graph.dispatch(soak_, gbuffer.depth.size,
                             {context.view_buffer,
                              gbuffer.color,
                              gbuffer.shape,
                              gbuffer.emission,
                              gpu::nearest(gbuffer.depth),
                              constants_of(context, land, record),
                              {},
                              land.levels});
    }
    context.graph.pass("materials");
  }

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    context.graph.pass("water");
    for (const WaterRecord& record : context.frame.list.all<WaterRecord>()) {
      const terrain::ShownLand& land = context.notes->all<terrain::ShownLand>()[record.land];
      veils.draw(context, mirror_, {vec2(0.0F), vec2(1.0F)}, 1,
                 {constants_of(context, land, record), land.heights, land.levels});
    }
    context.graph.pass("veils");
  }

 private:
  static gpu::Buffer constants_of(const PassContext& context, const terrain::ShownLand& land,
                                  const WaterRecord& record) {
    terrain::LandView view = land.view;
    view.ripples = record.look.ripples;
    view.clarity = record.look.clarity;
    return context.graph.upload_value(view);
  }

  gpu::Pipeline soak_;
  gpu::Pipeline mirror_;
};

}  // namespace
}  // namespace water

std::unique_ptr<RenderFeature> water_feature(gpu::Device& device, const QualitySettings& quality) {
  return on_demand<water::WaterFeature, water::WaterRecord>(device, quality);
}

}  // namespace cantrip
