#include "kits/baker/atlas_images.hpp"

namespace cantrip::baker {
namespace {

/// What is neither metal nor leaf, in `shape_map`.
constexpr int plain_substance = 128;
constexpr int leaf_steps = 255 - plain_substance;

/// From 0..`from` to 0..`to`, rounded. What is negative is 0.
int rescaled(int value, int from, int to) {
  return (std::max(value, 0) * to + from / 2) / from;
}

}  // namespace

AtlasImages images_of(const Imposter& imposter, uint mip) {
  const Bitmap& colors = imposter.maps[color_map][mip];
  AtlasImages images{colors, colors, colors, colors,
                     imposter.glows() ? imposter.glow_map[mip] : Bitmap{}};
  auto& [color, normal, surface, depth, emissive] = images;
  for (std::size_t index = 0; index < colors.pixels.size(); ++index) {
    const Rgba8 facing = imposter.maps[normal_map][mip].pixels[index];
    const Rgba8 shape = imposter.maps[shape_map][mip].pixels[index];
    const int metallic = rescaled(plain_substance - shape.a, plain_substance, 255);
    const int translucency = rescaled(shape.a - plain_substance, leaf_steps, 255);
    color.pixels[index].a = shape.r;
    normal.pixels[index] = Rgba8(facing.r, facing.g, facing.b, 255);
    surface.pixels[index] = Rgba8(colors.pixels[index].a, facing.a, metallic, 255);
    depth.pixels[index] = Rgba8(shape.g, shape.b, translucency, 255);
  }
  return images;
}

void take_images(AtlasImages images, uint mip, Imposter& imposter) {
  auto& [color, normal, surface, depth, emissive] = images;
  for (std::size_t index = 0; index < color.pixels.size(); ++index) {
    const Rgba8 finish = surface.pixels[index];
    const Rgba8 form = depth.pixels[index];
    const int substance = plain_substance + rescaled(form.b, 255, leaf_steps) -
                          rescaled(finish.b, 255, plain_substance);
    depth.pixels[index] = Rgba8(color.pixels[index].a, form.r, form.g, substance);
    color.pixels[index].a = finish.r;
    normal.pixels[index].a = finish.g;
  }
  imposter.maps[color_map][mip] = std::move(color);
  imposter.maps[normal_map][mip] = std::move(normal);
  imposter.maps[shape_map][mip] = std::move(depth);
  if (imposter.glows()) {
    imposter.glow_map[mip] = std::move(emissive);
  }
}

}  // namespace cantrip::baker
