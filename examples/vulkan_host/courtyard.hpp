#pragma once

#include "engine.hpp"

/// The game's own scene: a floor and some blocks, drawn with a plain raster pipeline.
class Courtyard {
 public:
  explicit Courtyard(Engine& engine);

  /// Its camera, its depth and its light, as the effects need to be told them.
  static cantrip::HostView view();

  void draw(VkCommandBuffer commands, const cantrip::HostTarget& target) const;

 private:
  VkPipelineLayout layout_ = VK_NULL_HANDLE;
  VkPipeline pipeline_ = VK_NULL_HANDLE;
};
