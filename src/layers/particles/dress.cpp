// How each emitter's records are to be drawn.
#include <mutex>

#include "draw/coat_flags.shared.h"
#include "draw/shapes.hpp"
#include "draw/shapes.shared.h"
#include "layers/particles/extras.hpp"
#include "layers/particles/packing.hpp"

namespace cantrip {
namespace {

/// White, and as opaque as the shape covers, with a frame for each variant.
Sheet paint_shape_sheet(uint shape) {
  constexpr uint side = 96;
  constexpr uint padding = 16;
  Flipbook variants{.padding = padding};
  for (uint variant = 0; variant < shape_variants; ++variant) {
    const ShapePainter paint = shape_painter(shape, variant);
    Bitmap& frame = variants.frames.emplace_back();
    frame.size = uvec2(side);
    frame.pixels.resize(std::size_t{side} * side);
    for (uint y = 0; y < side; ++y) {
      for (uint x = 0; x < side; ++x) {
        const vec2 uv = (vec2(x, side - 1 - y) + 0.5F) / static_cast<float>(side);
        frame.at(x, y) = Rgba8(255, 255, 255, 255.0F * saturate(paint(uv).coverage) + 0.5F);
      }
    }
  }
  return texture_sheet(variants, "a built-in shape");
}

/// It is painted when it is first asked for.
const Sheet& shape_sheet(uint shape) {
  struct LazySheet {
    std::once_flag once;
    Sheet sheet;
  };
  static std::array<LazySheet, shape_flame + 1> sheets;
  LazySheet& lazy = sheets.at(shape);
  std::call_once(lazy.once, [&] { lazy.sheet = paint_shape_sheet(shape); });
  return lazy.sheet;
}

BatchBlend blend_for(float cover) {
  return cover > 0.0F ? BatchBlend::over : BatchBlend::add;
}

Dress dress_of_shape(const Appearance& appearance) {
  const bool is_stretched = appearance.shape == shape_streak || appearance.shape == shape_flame;
  return {.batch = {.form = is_stretched ? ParticleForm::stretched : ParticleForm::billboard,
                    .blend = blend_for(appearance.cover),
                    .shape = appearance.shape,
                    .is_lit = appearance.lit != 0U,
                    .softness = appearance.softness,
                    .sheet = &shape_sheet(appearance.shape)},
          .cover = appearance.cover};
}

Dress dress_of_coat(const Coat& coat, ParticleForm form) {
  const bool is_mesh = form == ParticleForm::mesh;
  const Sheet* texture = coat.texture;
  return {
      .batch = {.form = form,
                .blend = blend_for(coat.cover),
                .shape = static_cast<uint>(is_mesh ? ParticleShape::mesh : ParticleShape::sprite),
                .is_lit = (coat.flags & coat_is_lit) != 0U,
                .softness = coat.softness,
                .sheet = texture != nullptr || is_mesh ? texture : &shape_sheet(shape_soft),
                .uv_map = coat.texture_map},
      .is_coated = true,
      .cover = coat.cover,
      .frame = coat.frame,
      .frame_count = texture != nullptr ? static_cast<float>(texture->layout.frame_count) : 1.0F,
      .dissolve = coat.dissolve};
}

Dress dress_of_mesh(const DrawList& list, const MeshLook& look) {
  Dress dress = dress_of_coat(list.all<Coat>()[look.coat], ParticleForm::mesh);
  dress.batch.mesh = look.mesh;
  if (look.has_part_coats) {
    dress.batch.sheet = nullptr;
  }
  if (look.is_opaque) {
    dress.batch.blend = BatchBlend::opaque;
    dress.cover = 1.0F;
  }
  return dress;
}

}  // namespace

Dress dress_of_particles(const DrawList& list, const ListedEmitter& listed) {
  const ParticlePicture& picture = listed.extras.picture;
  const auto shape = static_cast<ParticleShape>(listed.emitter.appearance.shape);
  if (shape == ParticleShape::mesh) {
    return dress_of_mesh(list, list.all<ParticleMeshLook>()[picture.coat].look);
  }
  if (shape != ParticleShape::sprite) {
    return dress_of_shape(listed.emitter.appearance);
  }
  // In the order of ParticleFacing.
  constexpr std::array forms{ParticleForm::billboard, ParticleForm::stretched,
                             ParticleForm::upright, ParticleForm::card};
  Dress dress = dress_of_coat(list.all<Coat>()[picture.coat], forms.at(picture.facing));
  dress.batch.shift = picture.shift;
  return dress;
}

Dress dress_of_trails(const DrawList& list, const ListedEmitter& listed) {
  const ParticleTrail& trail = listed.extras.trail;
  Dress dress = dress_of_coat(list.all<Coat>()[trail.coat], ParticleForm::ribbon);
  dress.batch.ribbon_points = trail.pieces + 1;
  return dress;
}

}  // namespace cantrip
