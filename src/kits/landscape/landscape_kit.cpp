#include "scenario/kit.hpp"

namespace cantrip {

Kit landscape_kit() {
  using enum NativeSlot::Shape;
  const NativeLayout layout{"landscape",
                            {{"terrain", "terrain", block},
                             {"lighting", "lighting", block},
                             {"lighting.presets", "light", map},
                             {"views", "view", list}}};
  return {.worlds = {{.name = "landscape",
                      .help = "Terrain under an open sky",
                      .features = {"terrain", "sky"}}},
          .layouts = {layout}};
}

}  // namespace cantrip
