#include "editor/ui/pictures.hpp"

#include <algorithm>

namespace cantrip::ui {

void* Pictures::use(const std::shared_ptr<const Bitmap>& bitmap) {
  const auto found = std::ranges::find(held_, bitmap, &Held::bitmap);
  Held& held = found != held_.end() ? *found : held_.emplace_back(Held{bitmap});
  held.is_used = true;
  return &held;
}

void Pictures::drop_unowned() {
  std::erase_if(held_, [](const Held& held) { return held.bitmap.use_count() == 1; });
  for (Held& held : held_) {
    held.is_used = false;
  }
}

void Pictures::import_all(gpu::Device& device, gpu::FrameGraph& graph) {
  for (Held& held : held_) {
    if (held.is_used && !held.texture) {
      held.texture = device.texture({.size = held.bitmap->size, .format = gpu::Format::rgba8_unorm},
                                    std::as_bytes(std::span(held.bitmap->pixels)));
    }
    if (held.is_used) {
      held.image = graph.import(*held.texture);
    }
  }
}

const gpu::Image* Pictures::find(const void* id) const {
  const auto found = std::ranges::find_if(held_, [id](const Held& held) { return &held == id; });
  return found != held_.end() ? &found->image : nullptr;
}

}  // namespace cantrip::ui
