// The kit's GPU half.

#include "kits/imposter/gpu/device_gauge.hpp"
#include "kits/imposter/gpu/wood_painter.hpp"
#include "render/on_demand.hpp"

namespace cantrip {
namespace imposter {
namespace {

/// A wood on the device.
struct KeptWood {
  std::shared_ptr<const Stock> stock;
  gpu::StaticBuffer plantings;
  std::shared_ptr<Counter> counter;
  std::size_t lasting_meshes = 0;
};

std::size_t lasting_meshes_of(const Wood& wood) {
  return std::ranges::count_if(wood.plantings, [&](const Planting& planting) {
    return planting.guise == Guise::mesh || !wood.species[planting.species].coverage;
  });
}

class WoodFeature final : public RenderFeature {
 public:
  WoodFeature(gpu::Device& device, const QualitySettings& quality)
      : device_(device), painter_(device, quality) {}

  void prepare(const PassContext& context) override {
    const std::span<const WoodRecord> records = context.frame.list.all<WoodRecord>();
    shown_.clear();
    for (const WoodRecord& record : records) {
      if (!record.wood->plantings.empty()) {
        const KeptWood& kept = keep(*record.wood);
        gpu::FrameGraph& graph = context.graph;
        shown_.push_back({&record, kept.stock.get(), graph.import(kept.plantings),
                          upload_spins(graph, record), graph.import(kept.counter->tally),
                          kept.lasting_meshes});
      }
    }
    std::erase_if(woods_, [&](const auto& kept) {
      return std::ranges::none_of(records, [&](const WoodRecord& record) {
        return record.wood->identity.value() == kept.first;
      });
    });
  }

  void cast_shadows(const PassContext& context, gpu::Image atlas) override {
    for (const ShownWood& wood : shown_) {
      if (wood.record->casts_shadows) {
        painter_.cast_shadows(context, wood, atlas);
      }
    }
  }

  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer) override {
    for (const ShownWood& wood : shown_) {
      const WoodView view = painter_.draw(context, wood, gbuffer);
      keep(*wood.record->wood).counter->list_capacity = view.list_capacity;
    }
    context.graph.pass("materials");
  }

 private:
  const KeptWood& keep(const Wood& wood) {
    auto kept = woods_.find(wood.identity.value());
    if (kept == woods_.end()) {
      KeptWood made{stock_for(wood), upload_plantings(device_, wood),
                    device_.kept<DeviceGauge>().counter_for(wood), lasting_meshes_of(wood)};
      kept = woods_.emplace(wood.identity.value(), std::move(made)).first;
    }
    return kept->second;
  }

  std::shared_ptr<const Stock> stock_for(const Wood& wood) {
    for (const auto& [identity, kept] : woods_) {
      if (kept.stock->serves(wood)) {
        return kept.stock;
      }
    }
    return std::make_shared<Stock>(device_, wood);
  }

  gpu::Buffer upload_spins(gpu::FrameGraph& graph, const WoodRecord& record) {
    spins_.assign(1, vec4(0.0F, 0.0F, 0.0F, 1.0F));
    for (const Spin& spin : record.wood->spins) {
      const auto half = pi * static_cast<float>(glm::fract(spin.turns_per_second * record.seconds));
      spins_.emplace_back(spin.axis * std::sin(half), std::cos(half));
    }
    return graph.upload<vec4>(spins_);
  }

  gpu::Device& device_;
  WoodPainter painter_;
  std::map<std::uint64_t, KeptWood> woods_;  ///< By their identities.
  std::vector<ShownWood> shown_;
  std::vector<vec4> spins_;
};

}  // namespace
}  // namespace imposter

std::unique_ptr<RenderFeature> imposter_feature(gpu::Device& device,
                                                const QualitySettings& quality) {
  return on_demand<imposter::WoodFeature, imposter::WoodRecord>(device, quality);
}

}  // namespace cantrip
