#include "kits/flow/flow_part.hpp"

namespace cantrip {

Kit flow_kit() {
  using enum NativeSlot::Shape;
  const NativeLayout layout{"water",
                            {{"terrain", "terrain", block},
                             {"sim", "sim", block},
                             {"waves", "waves", block},
                             {"water", "waterShading", block},
                             {"lighting", "lighting", block},
                             {"lighting.presets", "light", map},
                             {"tools", "tool", list},
                             {"views", "view", list}}};
  return {.worlds = {{.name = "water",
                      .help = "Terrain with running water, under an open sky",
                      .features = {"terrain", "sky", "waterShading", "flow"}}},
          .features = {{.name = "flow",
                        .help = "Water that runs, by the shallow-water equations",
                        .types = flow::flow_types(),
                        .needs = {"terrain", "waterShading"},
                        .make = make_part<flow::FlowPart>,
                        .replaces = {"stillWater"}},
                       flow::debris_feature()},
          .layouts = {layout}};
}

}  // namespace cantrip
