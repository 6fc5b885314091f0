#pragma once

#include "gpu/device.hpp"
#include "kits/flow/course.hpp"
#include "kits/flow/gpu/spares.hpp"

namespace cantrip::flow {

/// What rides on the water and does not act on it, at one time. Copies share it.
struct Riders {
  gpu::Texture traces;  ///< See ShownFlow::traces.
  gpu::StaticBuffer logs;

  bool is_held() const { return traces.object.use_count() > 1; }
};

/// Records the moves of the riders of one start.
class Carrier {
 public:
  Carrier(gpu::Device& device, const Start& start);

  Riders upload(const Start& start) const;

  /// Moves them between two times, on the cells that the water has at the later.
  Riders record(gpu::FrameGraph& graph, const Riders& from, gpu::Image cells, const Course& course,
                Ticks after, Ticks until);

 private:
  gpu::Device& device_;
  gpu::ImageDesc traces_desc_;
  const gpu::Pipeline& traces_;
  const gpu::Pipeline& logs_;
  Spares<Riders> spares_;
};

}  // namespace cantrip::flow
