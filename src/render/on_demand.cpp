#include "render/on_demand.hpp"

namespace cantrip {
namespace {

class OnDemand final : public RenderFeature {
 public:
  OnDemand(gpu::Device& device, const QualitySettings& quality, bool (*is_needed)(const DrawList&),
           FeatureFactory make)
      : device_(device), quality_(quality), is_needed_(is_needed), make_(make) {}

  void prepare(const PassContext& context) override {
    const bool is_needed = is_needed_(context.frame.list);
    if (is_needed && !made_) {
      made_ = make_(device_, quality_);
    }
    current_ = is_needed ? made_.get() : &idle_;
    current_->prepare(context);
  }

  void draw_shadows(const PassContext& context) override { current_->draw_shadows(context); }
  void draw_surfaces(const PassContext& context) override { current_->draw_surfaces(context); }

  void cast_shadows(const PassContext& context, gpu::Image atlas) override {
    current_->cast_shadows(context, atlas);
  }

  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer) override {
    current_->shade_surfaces(context, gbuffer);
  }

  void paint_ground(const PassContext& context, const GBuffer& gbuffer) override {
    current_->paint_ground(context, gbuffer);
  }

  gpu::Image dim_daylight(const PassContext& context, const GBuffer& gbuffer,
                          gpu::Image open) override {
    return current_->dim_daylight(context, gbuffer, open);
  }

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    current_->draw_veils(context, veils);
  }

  gpu::Image draw_over_picture(const PassContext& context, gpu::Image display,
                               gpu::Image depth) override {
    return current_->draw_over_picture(context, display, depth);
  }

  uint primitive_count(const PassContext& context) override {
    return current_->primitive_count(context);
  }

  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override {
    current_->emit_primitives(context, list, first);
  }

 private:
  gpu::Device& device_;
  QualitySettings quality_;
  bool (*is_needed_)(const DrawList&);
  FeatureFactory make_;
  std::unique_ptr<RenderFeature> made_;
  RenderFeature idle_;
  RenderFeature* current_ = &idle_;
};

}  // namespace

std::unique_ptr<RenderFeature> on_demand(gpu::Device& device, const QualitySettings& quality,
                                         bool (*is_needed)(const DrawList&), FeatureFactory make) {
  return std::make_unique<OnDemand>(device, quality, is_needed, make);
}

}  // namespace cantrip
