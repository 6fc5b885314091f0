#include "kits/flow/gpu/whitewater.hpp"

namespace cantrip::flow {
namespace {

constexpr float widest_patch = 64.0F;

/// How far off the widest patches are seen, in metres, and then each that is half as wide.
constexpr std::array patch_reaches{2400.0F, 800.0F, 170.0F, 50.0F, 26.0F, 13.0F};

/// With more than this in view, all reaches are shortened.
constexpr std::size_t most_patches = 768;

/// How far above the bed, and how far downstream, spray may be from its patch, in metres.
constexpr float spray_stray = 12.0F;

}  // namespace

struct Whitewater::Search {
  const Grid& grid;
  const terrain::Heightfield& land;
  vec3 eye;
  mat3 view_from_own;
  vec2 half_view;  ///< As tangents.
  float reach_scale = 1.0F;

  bool sees(vec3 centre, float radius) const {
    const vec3 offset = view_from_own * (centre - eye);
    const vec2 room = (offset.z + radius) * half_view + radius;
    return std::abs(offset.x) < room.x && std::abs(offset.y) < room.y;
  }
};

void Whitewater::count_churning_tiles(std::span<const float> churn, int across) {
  stride_ = across + 1;
  sums_.assign(static_cast<std::size_t>(stride_) * stride_, 0);
  for (int z = 0; z < across; ++z) {
    uint in_row = 0;
    for (int x = 0; x < across; ++x) {
      in_row += churn[z * across + x] > least_spray_churn ? 1 : 0;
      sums_[(z + 1) * stride_ + x + 1] = sums_[z * stride_ + x + 1] + in_row;
    }
  }
}

bool Whitewater::churns_in(const Grid& grid, vec2 corner, float width) const {
  if (!grid.covers(glm::clamp(vec2(0.0F), corner, corner + width))) {
    return false;
  }
  // With a cell to spare, since the tiles were sounded up to a step ago.
  const ivec2 first = grid.cell_at(dvec2(corner) - grid.cell) / tile_side;
  const ivec2 end = grid.cell_at(dvec2(corner + width) + grid.cell) / tile_side + 1;
  const auto sum_to = [&](int x, int z) { return sums_[z * stride_ + x]; };
  return sum_to(end.x, end.y) + sum_to(first.x, first.y) >
         sum_to(first.x, end.y) + sum_to(end.x, first.y);
}

void Whitewater::search_square(const Search& search, vec2 corner, float width) {
  const auto tier = static_cast<std::size_t>(std::max(std::ilogb(widest_patch / width), 0));
  if (tier >= patch_reaches.size() || patches_.size() > most_patches ||
      !churns_in(search.grid, corner, width)) {
    return;
  }
  const float reach = patch_reaches.at(tier) * search.reach_scale;
  const vec2 eye = terrain::ground_place(search.eye);
  const float range = glm::distance(eye, glm::clamp(eye, corner, corner + width));
  const vec2 middle = corner + 0.5F * width;
  const vec3 centre(middle.x, search.land.coarse_height(middle), middle.y);
  const float radius = width + spray_stray;
  if (range > reach || glm::distance(centre, search.eye) > reach + radius ||
      !search.sees(centre, radius)) {
    return;
  }
  if (width <= widest_patch) {
    patches_.push_back({corner, width / spray_side, reach});
  }
  for (const vec2 quarter : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)}) {
    search_square(search, corner + 0.5F * width * quarter, 0.5F * width);
  }
}

std::span<const SprayPatch> Whitewater::patches_of(const ShownRun& run,
                                                   std::span<const float> churn, const View& view) {
  const Grid& grid = run.course.start->grid;
  count_churning_tiles(churn, static_cast<int>(divide_up(grid.side, tile_side)));
  const mat3 own_from_view =
      mat3(run.land.view.own_from_local) * mat3(view.right, view.up, view.forward);
  Search search{grid, *run.land.record->land, run.land.view.eye, glm::transpose(own_from_view),
                vec2(view.tan_half_width, view.tan_half_height)};

  // The squares are powers of two wide, so that each patch keeps its place as the camera moves.
  const float half_width =
      std::max(std::exp2(std::ceil(std::log2(0.5F * grid.size()))), widest_patch);
  patches_.reserve(most_patches + 1);
  do {
    patches_.clear();
    search_square(search, vec2(-half_width), 2.0F * half_width);
    search.reach_scale *= 0.85F;
  } while (patches_.size() > most_patches);
  return patches_;
}

}  // namespace cantrip::flow
