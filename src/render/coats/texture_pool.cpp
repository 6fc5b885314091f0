#include "render/coats/texture_pool.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

constexpr uint pool_step = 1U << (most_sheet_mips - 1);
constexpr auto pool_side = static_cast<uint>(limits::image_side);

/// Two scenes that are drawn by turns, as in a comparison, both stay.
constexpr std::uint64_t frames_of_grace = 4;

uvec2 in_whole_steps(uvec2 size) {
  return (size + pool_step - 1U) / pool_step * pool_step;
}

}  // namespace

TexturePool::TexturePool(gpu::Device& device) : device_(device) {
  upload(uvec2(pool_step));
}

void TexturePool::hold(std::span<const Sheet* const> wanted) {
  ++frame_;
  bool has_grown = false;
  for (const Sheet* sheet : wanted) {
    const Bitmap& texels = sheet->texels;
    const auto tenant = std::ranges::find(tenants_, texels.identity.value(), &Tenant::identity);
    if (tenant != tenants_.end()) {
      tenant->last_frame = frame_;
    } else {
      tenants_.push_back({texels.identity.value(), texels.size, uvec2(0), frame_, texels.pixels});
      has_grown = true;
    }
  }
  if (has_grown) {
    std::erase_if(tenants_, [&](const Tenant& tenant) {
      return frame_ - tenant.last_frame > frames_of_grace;
    });
    upload(arrange());
  }
}

uvec2 TexturePool::corner_of(const Sheet& sheet) const {
  return std::ranges::find(tenants_, sheet.texels.identity.value(), &Tenant::identity)->corner;
}

/// In shelves, from the tallest to the shortest. Returns the size that they take.
uvec2 TexturePool::arrange() {
  std::ranges::stable_sort(tenants_, std::greater{}, [](const Tenant& it) { return it.size.y; });
  double area = 0.0;
  uint widest = 0;
  for (const Tenant& tenant : tenants_) {
    const uvec2 room = in_whole_steps(tenant.size);
    area += static_cast<double>(room.x) * room.y;
    widest = std::max(widest, room.x);
  }
  const uint width = std::clamp(static_cast<uint>(1.2 * std::sqrt(area)), widest, pool_side);

  uvec2 size = shelve(width);
  if (size.y > pool_side) {
    size = shelve(pool_side);
  }
  if (size.y > pool_side) {
    tenants_.clear();
    throw bad_input(
        {.id = "scene.too-many-textures",
         .cause = fmt::format("the effects' textures do not fit in {0} by {0} texels", pool_side),
         .remedy = "load fewer effects, or make their textures smaller"});
  }
  return size;
}

uvec2 TexturePool::shelve(uint width) {
  uvec2 next(0);
  uvec2 size(0);
  for (Tenant& tenant : tenants_) {
    const uvec2 room = in_whole_steps(tenant.size);
    tenant.corner = next.x + room.x <= width ? next : uvec2(0, size.y);
    next = tenant.corner + uvec2(room.x, 0);
    size = glm::max(size, tenant.corner + room);
  }
  return size;
}

void TexturePool::upload(uvec2 size) {
  Bitmap pool{.size = size};
  pool.pixels.assign(std::size_t{size.x} * size.y, Rgba8(0));
  for (const Tenant& tenant : tenants_) {
    for (uint y = 0; y < tenant.size.y; ++y) {
      std::copy_n(&tenant.texels[std::size_t{y} * tenant.size.x], tenant.size.x,
                  &pool.at(tenant.corner.x, tenant.corner.y + y));
    }
  }
  texture_ =
      device_.texture({.size = size, .format = gpu::Format::rgba8_srgb, .mips = most_sheet_mips},
                      std::as_bytes(std::span(pool.pixels)));
}

}  // namespace cantrip
