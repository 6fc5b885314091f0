#pragma once

#include "kits/flow/log.shared.h"
#include "scenario/kit.hpp"

namespace cantrip::flow {

struct Debris {
  vec2 centre{0.0F};
  float radius = 50.0F;
  int count = 100;
  float size = 5.0F;
  Color color = srgb(0x6b543c);
  float life = 0.0F;

  bool operator==(const Debris&) const = default;
};

WorldFeature debris_feature();

/// Each with its size and its home. The first ride scatters them over the map.
std::vector<Log> scatter_logs(std::span<const Debris> heaps);

}  // namespace cantrip::flow
