#pragma once

#include <list>
#include <memory>
#include <optional>

#include "assets/image.hpp"
#include "gpu/device.hpp"

namespace cantrip::ui {

/// The small pictures that the interface shows. Each goes to the GPU once, and leaves it when its
/// owner has let go of it.
class Pictures {
 public:
  /// Returns its ImTextureID.
  void* use(const std::shared_ptr<const Bitmap>& bitmap);

  /// Call it before a layout. It leaves what the last one used until then.
  void drop_unowned();

  /// Call it before a layout is drawn.
  void import_all(gpu::Device& device, gpu::FrameGraph& graph);

  /// Null if the id is not a picture's.
  const gpu::Image* find(const void* id) const;

 private:
  struct Held {
    std::shared_ptr<const Bitmap> bitmap;
    std::optional<gpu::Texture> texture;
    gpu::Image image;
    bool is_used = false;  ///< By the last layout.
  };

  std::list<Held> held_;
};

}  // namespace cantrip::ui
