#include "draw/coat.hpp"

#include "core/phase.hpp"
#include "draw/coat_flags.shared.h"
#include "schema/value.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(Coat) == offsetof(Coat, color_map) + sizeof(Gradient), "it has no padding");

/// The offset is wrapped in doubles, so it is as fine after a day as after a second.
vec4 scrolled_map(vec2 tiling, vec2 scroll, double age, dvec2 shift) {
  const dvec2 speed(as_written(scroll.x), as_written(scroll.y));
  const dvec2 offset = shift * dvec2(tiling) - speed * age;
  return {tiling, phase_of(offset.x), phase_of(offset.y)};
}

uint flag_if(bool condition, uint flag) {
  return condition ? flag : 0U;
}

uint flags_of(const Coat& coat, const EffectMaterial& material, const CoatFit& fit) {
  const bool is_polar = material.mapping == TextureMapping::polar;
  const bool is_mapped = material.color_map != Gradient::even({Color{}});
  const auto repeats = [&](int axis) {
    return std::abs(material.tiling[axis]) > 1.0F || material.tiling[axis] < 0.0F ||
           material.scroll[axis] != 0.0F || fit.shift[axis] != 0.0;
  };
  const uint workings =
      flag_if(coat.noise != nullptr, coat_has_noise) |
      flag_if(coat.mask != nullptr, coat_has_mask) | flag_if(is_mapped, coat_has_color_map) |
      flag_if(is_mapped && material.color_map.at(0.0F).rgba.a == 0.0F, coat_maps_opacity) |
      flag_if(material.rim > 0.0F || material.fresnel != 0.0F, coat_has_rim) |
      flag_if(material.refraction != 0.0F, coat_refracts) | flag_if(is_polar, coat_is_polar) |
      flag_if(fit.repeats_u || is_polar || repeats(0), coat_repeats_u) |
      flag_if(fit.repeats_v || repeats(1), coat_repeats_v);
  const bool is_plain = coat.texture != nullptr && workings == 0 && material.dissolve == 0.0F &&
                        material.tiling == vec2(1.0F);
  return workings | flag_if(coat.texture != nullptr, coat_has_texture) |
         flag_if(fit.is_lit, coat_is_lit) | flag_if(fit.is_solid, coat_is_solid) |
         flag_if(is_plain, coat_is_plain) | flag_if(material.shuffles_noise, coat_shuffles_noise);
}

}  // namespace

uint add_coat(DrawList& list, const EffectMaterial& material, double age, const CoatFit& fit) {
  Coat coat{
      .texture = material.texture ? material.texture.get() : fit.texture,
      .noise = material.noise.get(),
      .mask = material.mask.get(),
      .texture_map = scrolled_map(material.tiling, material.scroll, age, fit.shift),
      .noise_map = scrolled_map(material.noise_tiling, material.noise_scroll, age, fit.shift),
      .edge = {material.edge_color.rgb() * material.edge_intensity, material.edge_width},
      .rim = {material.rim_color.rgb() * material.rim, material.rim_power},
      .noise_amount = material.noise_amount,
      .warp = material.warp,
      .dissolve = material.dissolve,
      .dissolve_softness = material.dissolve_softness,
      .rim_contact = material.rim_contact,
      .fresnel = material.fresnel,
      .refraction = material.refraction,
      .cover = fit.cover,
      .softness = fit.softness,
      .frame = fit.frame,
      .color_map = material.color_map,
  };
  coat.flags = flags_of(coat, material, fit);
  return list.add(coat);
}

void add_coat_grid(DrawList& list, uint coat, uint columns, uint rows, float seed) {
  if (columns < 2 || rows < 2) {
    return;
  }
  const auto start = static_cast<uint>(list.all<CoatVertex>().size()) - columns * rows;
  auto quad = list.append<CoatQuad>(std::size_t{columns - 1} * (rows - 1)).begin();
  for (uint row = 0; row + 1 < rows; ++row) {
    for (uint column = 0; column + 1 < columns; ++column) {
      const uint first = start + row * columns + column;
      *quad++ = {first, first + columns, coat, seed};
    }
  }
}

}  // namespace cantrip
