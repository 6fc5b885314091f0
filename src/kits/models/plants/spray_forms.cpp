#include "kits/models/plants/spray_forms.hpp"

namespace cantrip::models::plants {
namespace {

constexpr SprayForm oak_spray{
    .width = 0.9F,
    .green = {vec3(0.056F, 0.098F, 0.025F), vec3(0.135F, 0.18F, 0.04F)},
    .turned = {vec3(0.20F, 0.075F, 0.020F), vec3(0.40F, 0.23F, 0.04F)},
    .shoot_gaps = {0.07F, 0.08F},
    .shoot_angle = 0.95F,
    .shoot_share = 0.6F,
    .tip_room = 0.076F,
    .leaf_length = 0.086F,
    .leaf_gap = 0.022F,
    .leaf_stalk = 0.15F,
    .leafy_length = 0.11F,
    .rosette = 5,
    .outline = {0.33F, 0.62F, 1.5F, 4.6F, 0.5F},
};

constexpr SprayForm birch_spray{
    .width = 0.7F,
    .green = {vec3(0.095F, 0.145F, 0.032F), vec3(0.2F, 0.25F, 0.056F)},
    .turned = {vec3(0.34F, 0.19F, 0.022F), vec3(0.52F, 0.39F, 0.05F)},
    .stem_color = {0.045F, 0.025F, 0.02F},
    .shoot_gaps = {0.066F, 0.14F},
    .shoot_angle = 1.15F,
    .straightening = 4.2F,
    .waywardness = 0.7F,
    .shoot_share = 0.3F,
    .leaf_length = 0.051F,
    .leaf_gap = 0.023F,
    .leaf_angle = 0.95F,
    .leaf_stalk = 0.45F,
    .outline = {0.4F, 0.33F, 0.9F, 9.0F, 0.14F},
};

constexpr SprayForm hazel_spray{
    .width = 0.85F,
    .green = {vec3(0.048F, 0.09F, 0.028F), vec3(0.12F, 0.17F, 0.042F)},
    .turned = {vec3(0.30F, 0.06F, 0.02F), vec3(0.48F, 0.28F, 0.04F)},
    .shoot_gaps = {0.085F, 0.15F},
    .shoot_angle = 0.85F,
    .leaf_length = 0.115F,
    .leaf_gap = 0.044F,
    .leaf_stalk = 0.35F,
    .rosette = 2,
    .outline = {0.34F, 0.46F, 1.15F, 8.0F, 0.09F},
};

constexpr SprayForm pine_spray{
    .width = 0.9F,
    .green = {vec3(0.04F, 0.074F, 0.036F), vec3(0.125F, 0.17F, 0.064F)},
    .turned = {vec3(0.16F, 0.07F, 0.03F), vec3(0.30F, 0.16F, 0.05F)},
    .stem_color = {0.13F, 0.07F, 0.035F},
    .shoot_gaps = {0.06F, 0.08F},
    .shoot_angle = 0.9F,
    .straightening = 1.1F,
    .waywardness = 0.6F,
    .shoot_share = 0.8F,
    .tip_room = 0.098F,
    .leaf_length = 0.095F,
    .leaf_gap = 0.0033F,
    .leaf_angle = 0.85F,
    .leafy_length = 0.1F,
    .rosette = 9,
    .needle_radius = 0.0032F,
};

constexpr SprayForm spruce_spray{
    .width = 0.66F,
    .green = {vec3(0.03F, 0.06F, 0.027F), vec3(0.11F, 0.16F, 0.044F)},
    .turned = {vec3(0.13F, 0.06F, 0.03F), vec3(0.26F, 0.14F, 0.05F)},
    .stem_color = {0.08F, 0.05F, 0.025F},
    .shoot_gaps = {0.047F, 0.055F},
    .shoot_angle = 0.72F,
    .straightening = 0.5F,
    .waywardness = 0.3F,
    .shoot_share = 0.25F,
    .tip_room = 0.036F,
    .leaf_length = 0.03F,
    .leaf_gap = 0.0017F,
    .leaf_angle = 0.8F,
    .rosette = 2,
    .taper = 0.5F,
    .needle_radius = 0.002F,
};

}  // namespace

const SprayForm& spray_form(LeafKind kind) {
  static constexpr std::array forms{oak_spray, birch_spray, hazel_spray, pine_spray, spruce_spray};
  return forms.at(static_cast<std::size_t>(kind));
}

}  // namespace cantrip::models::plants
