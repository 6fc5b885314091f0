#include "assets/figure/materials.hpp"

#include "assets/figure/sigil.hpp"
#include "core/color.hpp"
#include "core/dice.hpp"

namespace cantrip::figure {
namespace {

constexpr vec3 brass_color{0.7F, 0.39F, 0.11F};
constexpr vec3 braid_ground{0.07F, 0.03F, 0.02F};

constexpr uint weave_size = 128;
constexpr uint braid_size = 32;

/// The embroidery is wide enough that no garment reaches the sigil's next repeat.
constexpr uint embroidery_size = 4 * weave_size;
constexpr float embroidery_span = 4.0F * weave_span;

Rgba8 encode_texel(vec3 linear) {
  const vec3 encoded{srgb_from_linear(linear.r), srgb_from_linear(linear.g),
                     srgb_from_linear(linear.b)};
  return {glm::round(glm::clamp(encoded, 0.0F, 1.0F) * 255.0F), 255};
}

template <typename Painter>
Bitmap paint_square(uint size, const Painter& texel_at) {
  Bitmap bitmap{.size = uvec2(size), .pixels = std::vector<Rgba8>(std::size_t{size} * size)};
  for (uint y = 0; y < size; ++y) {
    for (uint x = 0; x < size; ++x) {
      bitmap.at(x, y) = texel_at(uvec2(x, y));
    }
  }
  return bitmap;
}

/// Value noise in [0, 1) that repeats with the weave, with `cells` features across and down.
float weave_noise(uvec2 texel, uvec2 cells) {
  const vec2 place = vec2(texel * cells) / static_cast<float>(weave_size);
  const vec2 blend = glm::smoothstep(0.0F, 1.0F, glm::fract(place));
  const auto corner = [&](uint right, uint down) {
    const uvec2 cell = (uvec2(place) + uvec2(right, down)) % cells;
    return Dice{cells.x}.of(cell.x).roll(cell.y);
  };
  return glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x),
                  glm::mix(corner(0, 1), corner(1, 1), blend.x), blend.y);
}

/// The brightness of homespun wool: slubs in the warp and the weft, and uneven dye.
float homespun(uvec2 texel) {
  const float warp = weave_noise(texel, {weave_size, 24});
  const float weft = weave_noise(texel, {32, weave_size});
  const float dye = weave_noise(texel, {9, 5});
  return 1.0F - 0.14F * warp - 0.12F * weft - 0.1F * dye;
}

Bitmap paint_weave() {
  return paint_square(weave_size, [](uvec2 texel) { return encode_texel(vec3(homespun(texel))); });
}

/// Multiplies an image by a colour. The encoding is close enough to a power for that to be done on
/// its bytes.
Bitmap dyed(Bitmap image, vec3 dye) {
  const vec4 factor = vec4(encode_texel(dye)) / 255.0F;
  for (Rgba8& texel : image.pixels) {
    texel = Rgba8(vec4(texel) * factor + 0.5F);
  }
  return image;
}

/// White where the sigil's thread lies, and black elsewhere.
Bitmap paint_stitches() {
  constexpr float texel_span = embroidery_span / embroidery_size;
  return paint_square(embroidery_size, [](uvec2 texel) {
    const vec2 metres = (vec2(texel) + 0.5F) * texel_span - 0.5F * embroidery_span;
    const float cover = saturate(0.5F - sigil_distance({metres.x, -metres.y}) / texel_span);
    return Rgba8(vec3(255.0F * cover), 255);
  });
}

/// The stitches, in brass thread on indigo.
Bitmap paint_embroidery(const Bitmap& weave, const Bitmap& stitches) {
  const Bitmap ground = dyed(weave, finish::indigo.color);
  const Bitmap thread = dyed(weave, brass_color);
  return paint_square(embroidery_size, [&](uvec2 texel) {
    const float cover = static_cast<float>(stitches.at(texel.x, texel.y).r) / 255.0F;
    const uvec2 in_weave = texel % weave_size;
    const Rgba8 bare = ground.at(in_weave.x, in_weave.y);
    return cover > 0.0F ? glm::mix(bare, thread.at(in_weave.x, in_weave.y), cover) : bare;
  });
}

/// One repeat of the trim: a lozenge between two cords.
Bitmap paint_braid() {
  return paint_square(braid_size, [](uvec2 texel) {
    const vec2 from_middle = glm::abs((vec2(texel) + 0.5F) / static_cast<float>(braid_size) - 0.5F);
    const float cords = 0.31F - from_middle.y;
    const float lozenge = std::abs(0.5F * from_middle.x + from_middle.y - 0.17F) - 0.06F;
    const float cover = saturate(0.5F - std::min(cords, lozenge) * braid_size);
    return encode_texel(glm::mix(braid_ground, brass_color, cover));
  });
}

}  // namespace

vec2 sigil_uv(vec2 metres) {
  return 0.5F + metres / embroidery_span;
}

void add_materials(Model& model) {
  const auto add_image = [&](Bitmap image) {
    model.images.push_back(std::move(image));
    return static_cast<int>(model.images.size()) - 1;
  };
  const int weave = add_image(paint_weave());
  const int stitches = add_image(paint_stitches());
  const int embroidery = add_image(paint_embroidery(model.images[weave], model.images[stitches]));
  const int braid = add_image(paint_braid());

  constexpr float wool_roughness = 0.85F;
  constexpr float wool_sheen = 0.7F;
  model.materials = {
      {.name = "Cloth",
       .roughness = wool_roughness,
       .sheen = wool_sheen,
       .double_sided = true,
       .base_color_texture = weave},
      // The thread smoulders, so that the sigil still reads with the fire behind the figure.
      {.name = "Embroidery",
       .emissive = {0.085F, 0.026F, 0.004F},
       .roughness = wool_roughness,
       .sheen = wool_sheen,
       .double_sided = true,
       .base_color_texture = embroidery,
       .emissive_texture = stitches},
      // Bare metal would go black under a dark sky. This is half tarnish, with a trace of glow that
      // draws the figure's hems when it is lit only from the front.
      {.name = "Brass",
       .emissive = {0.03F, 0.025F, 0.018F},
       .metallic = 0.5F,
       .roughness = 0.45F,
       .double_sided = true,
       .base_color_texture = braid,
       .emissive_texture = braid},
      {.name = "Leather", .roughness = 0.62F, .double_sided = true, .base_color_texture = weave},
      {.name = "Ember", .base_color = {0.0F, 0.0F, 0.0F, 1.0F}, .emissive = {3.0F, 0.8F, 0.12F}},
  };
}

}  // namespace cantrip::figure
