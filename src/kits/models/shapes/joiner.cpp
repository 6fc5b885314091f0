#include "kits/models/shapes/joiner.hpp"

namespace cantrip::models {

void Joiner::add(Patches patches) {
  for (Patch& patch : patches) {
    move_corners(patch.corners, house_from_wall_);
    patches_.push_back(std::move(patch));
  }
}

void Joiner::add_piece(Trade trade, Patches patches, const mat4& wall_from_piece) {
  const float shade = 0.87F + 0.13F * stray();
  const vec2 shift = 3.0F * vec2{stray(), stray()};
  for (Patch& patch : patches) {
    move_corners(patch.corners, wall_from_piece);
    patch.trade = trade;
    for (Corner& corner : patch.corners) {
      corner.color *= shade;
      corner.uv += shift;
    }
  }
  add(std::move(patches));
}

void Joiner::add_block(Trade trade, vec3 centre, vec3 size, float bevel) {
  add_piece(trade, patches_of(BoxShape{glm::max(size, 0.001F), bevel}), Transform{centre}.matrix());
}

void Joiner::add_beam(Trade trade, vec3 from, vec3 to, vec2 section) {
  const vec3 along = glm::normalize(to - from);
  const bool is_on_wall = std::abs(along.z) < 0.1F;
  const vec3 across = is_on_wall ? glm::normalize(glm::cross(along, vec3(0, 0, 1))) : vec3(1, 0, 0);
  // No two are quite as deep, so those that cross do not share a plane.
  const BoxShape box{{section.x, glm::distance(from, to), section.y * (1.0F + 0.05F * stray())},
                     0.012F};
  add_piece(trade, patches_of(box),
            {vec4(across, 0), vec4(along, 0), vec4(glm::cross(across, along), 0),
             vec4(0.5F * (from + to), 1)});
}

void Joiner::fit(const Opening& opening, float recess) {
  add_surround(opening);
  if (opening.is_doorway()) {
    add_door(opening, -recess);
  } else {
    add_window(opening, -recess);
  }
}

void Joiner::add_surround(const Opening& opening) {
  const vec2 centre = opening.centre();
  const vec2 size = opening.size();
  const float depth = 2.0F * proud() + 0.02F;
  const float lintel = opening.bay == Bay::gate ? 0.26F : 0.16F;
  add_block(Trade::trim, {centre.x, opening.high.y + 0.5F * lintel - 0.01F, 0.0F},
            {size.x + (is_masonry() ? 0.44F : 0.3F), lintel, depth + 0.02F}, 0.018F);
  if (!is_masonry() || opening.is_doorway()) {
    for (const float x : {opening.low.x - 0.045F, opening.high.x + 0.045F}) {
      add_block(Trade::trim, {x, centre.y, 0.0F}, {0.11F, size.y, depth});
    }
  }
  if (!opening.is_doorway()) {
    add_block(is_masonry() ? Trade::dressings : Trade::trim,
              {centre.x, opening.low.y - 0.03F, 0.0F}, {size.x + 0.26F, 0.09F, depth + 0.12F},
              0.016F);
  }
}

void Joiner::add_window(const Opening& opening, float z) {
  const vec2 centre = opening.centre();
  const vec2 size = opening.size();
  const bool is_lit = 0.5F + 0.5F * stray() < house_.lit;
  Patch glass{.trade = is_lit ? Trade::lit_glass : Trade::glass};
  glass.add_polygon({{opening.low, z},
                     {opening.high.x, opening.low.y, z},
                     {opening.high, z},
                     {opening.low.x, opening.high.y, z}});
  // Old glass is never flat, so each corner mirrors another part of the sky.
  for (Corner& corner : glass.corners) {
    corner.normal = glm::normalize(vec3{0.06F * stray(), 0.06F * stray(), 1.0F});
    corner.uv = (vec2(corner.position) - opening.low) * vec2(1.0F, -1.0F);
  }
  add({glass});

  const int rows = opening.bay == Bay::window ? 3 : 2;
  for (int bar = 0; bar <= 2; ++bar) {
    const float x = centre.x + (0.5F * size.x - 0.03F) * static_cast<float>(bar - 1);
    add_block(Trade::sashes, {x, centre.y, z + 0.015F}, {bar == 1 ? 0.06F : 0.075F, size.y, 0.06F},
              0.0F);
  }
  for (int bar = 0; bar <= rows; ++bar) {
    const bool is_rail = bar == 0 || bar == rows;
    const float y = glm::mix(opening.low.y + 0.04F, opening.high.y - 0.04F,
                             static_cast<float>(bar) / static_cast<float>(rows));
    add_block(Trade::sashes, {centre.x, y, z + 0.01F},
              {size.x, is_rail ? 0.085F : 0.028F, is_rail ? 0.055F : 0.035F}, 0.0F);
  }
  if (house_.has_shutters && opening.bay == Bay::window) {
    for (const float side : {-1.0F, 1.0F}) {
      const vec2 middle = centre + vec2(side * (0.75F * size.x + 0.03F), 0.03F);
      const vec2 half{0.24F * size.x, 0.5F * size.y - 0.03F};
      add_leaf(Trade::shutters, middle - half, middle + half, proud() + 0.03F, false);
    }
  }
}

void Joiner::add_leaf(Trade trade, vec2 low, vec2 high, float z, bool is_braced) {
  const vec2 size = high - low;
  const float boards = std::max(std::round(size.x / 0.19F), 2.0F);
  for (int board = 0; board < static_cast<int>(boards); ++board) {
    const float x = low.x + size.x * (static_cast<float>(board) + 0.5F) / boards;
    const float worn = 0.012F * (1.0F + stray());
    add_block(trade, {x, low.y + 0.5F * (size.y + worn), z},
              {size.x / boards - 0.008F, size.y - worn, 0.03F}, 0.0F);
  }
  const float inset = std::min(0.17F * size.y, 0.32F);
  const vec3 first{low.x + 0.02F, low.y + inset, z + 0.022F};
  const vec3 last{high.x - 0.02F, high.y - inset, first.z};
  const bool is_strapped = trade == Trade::door && !is_braced;
  const float width = is_strapped ? 0.045F : 0.05F + 0.035F * size.y;
  for (const float y : {first.y, last.y}) {
    add_block(is_strapped ? Trade::iron : trade, {0.5F * (low.x + high.x), y, first.z},
              {size.x - 0.04F, width, is_strapped ? 0.016F : 0.034F}, 0.0F);
  }
  if (is_braced) {
    add_beam(trade, first + vec3(0.07F, 0, 0), last - vec3(0.07F, 0, 0), {width, 0.026F});
    add_beam(trade, {last.x - 0.07F, first.y, first.z}, {first.x + 0.07F, last.y, first.z},
             {width, 0.018F});
  }
}

void Joiner::add_door(const Opening& opening, float z) {
  const vec2 centre = opening.centre();
  add_block(Trade::iron, {centre, z - 0.008F}, {opening.size(), 0.02F},
            0.0F);  // The dark behind it.
  if (opening.bay == Bay::gate) {
    add_leaf(Trade::door, opening.low, {centre.x - 0.01F, opening.high.y}, z + 0.03F, true);
    add_leaf(Trade::door, {centre.x + 0.01F, opening.low.y}, opening.high, z + 0.03F, true);
    add_block(Trade::iron, {centre, z + 0.08F}, {0.5F, 0.05F, 0.03F}, 0.0F);
  } else {
    add_leaf(Trade::door, opening.low, opening.high, z + 0.03F, false);
    add_piece(Trade::iron, patches_of(TorusShape{0.05F, 0.009F, 12}),
              Transform{{opening.high.x - 0.17F, centre.y, z + 0.06F}, quat(vec3(0.45F * pi, 0, 0))}
                  .matrix());
  }
  if (opening.low.y <= house_.plinth && house_.plinth > 0.0F) {
    add_steps(opening);
    if (house_.has_hoods && opening.bay == Bay::door) {
      add_hood(opening);
    }
  }
}

// They go on under the origin, for a house on a slope.
void Joiner::add_steps(const Opening& opening) {
  constexpr float rise = 0.18F;
  const float lowest = -std::min(house_.footing, 0.6F);
  for (int step = 0; house_.plinth - rise * static_cast<float>(step) > lowest; ++step) {
    const float top = house_.plinth - rise * static_cast<float>(step) + 0.015F;
    const vec2 tread{opening.size().x + 0.45F + 0.1F * stray(),
                     0.5F + 0.3F * static_cast<float>(step)};
    const float bottom = top - rise > lowest ? top - rise - 0.03F : -house_.footing;
    add_block(Trade::dressings,
              {opening.centre().x + 0.04F * stray(), 0.5F * (top + bottom), 0.5F * tread.y - 0.1F},
              {tread.x, top - bottom, tread.y + 0.2F}, 0.035F);
  }
}

void Joiner::add_hood(const Opening& opening) {
  const vec3 size{1.0F, 0.5F, opening.size().x + 0.5F};
  const vec3 place{opening.centre().x, opening.high.y + 0.16F, 0.36F};
  Patches hood =
      patches_of(RoofShape{.size = size, .overhang = 0.14F, .thickness = 0.05F, .ridge = 0.05F});
  for (Patch& patch : hood) {
    move_corners(patch.corners, Transform{place, yaw_rotation(0.5F * pi)}.matrix());
    patch.trade = patch.trade == Trade::gables ? Trade::trim : patch.trade;
  }
  add(std::move(hood));
  for (const float side : {-1.0F, 1.0F}) {
    const vec3 root{place.x + side * (0.5F * size.z - 0.08F), place.y - 0.04F, 0.0F};
    add_beam(Trade::trim, root, root + vec3(0, 0, 0.92F), {0.09F, 0.1F});
    add_beam(Trade::trim, root - vec3(0, 0.7F, 0), root + vec3(0, 0, 0.7F), {0.07F, 0.08F});
  }
}

}  // namespace cantrip::models
