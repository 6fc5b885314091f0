#include "kits/models/shapes/house.hpp"

#include <set>

#include "kits/models/shapes/joiner.hpp"

namespace cantrip::models {
namespace {

/// The width, the height and the sill's height that a bay has, if there is room.
vec3 usual_opening(Bay bay) {
  // clang-format off
  switch (bay) {
    case Bay::window:       return {0.9F, 1.15F, 0.85F};
    case Bay::small_window: return {0.6F, 0.6F, 1.25F};
    case Bay::door:         return {1.0F, 2.0F, 0.0F};
    case Bay::gate:         return {3.0F, 3.0F, 0.0F};
    case Bay::blank:        break;
  }
  // clang-format on
  return vec3(0.0F);
}

/// A stretch of one storey of a wall, and what is in it.
struct BaySpan {
  vec2 low;
  vec2 high;
  Opening opening;
};

/// A gate takes the room of two other bays.
void lay_bays(std::span<const Bay> bays, vec2 low, vec2 high, std::vector<BaySpan>& out) {
  const auto shares = static_cast<float>(std::ssize(bays) + std::ranges::count(bays, Bay::gate));
  const float unit = (high.x - low.x) / shares;
  for (const Bay bay : bays) {
    const vec2 room{bay == Bay::gate ? 2.0F * unit : unit, high.y - low.y};
    const vec3 usual = usual_opening(bay);
    const float squeeze = std::min(1.0F, 0.86F * room.y / std::max(usual.y + usual.z, 0.1F));
    const vec2 size{std::min(usual.x, 0.72F * room.x), usual.y * squeeze};
    const vec2 corner = low + vec2(0.5F * (room.x - size.x), usual.z * squeeze);
    out.push_back({low, low + room, {bay, corner, corner + size}});
    low.x += room.x;
  }
}

class HouseWright {
 public:
  explicit HouseWright(const HouseShape& house)
      : house_(house),
        joiner_(house),
        eaves_(house.plinth + house.size.y),
        rise_(0.5F * house.size.z * std::tan(glm::radians(house.pitch))) {}

  Patches build() {
    add_floor();
    for (uint side = 0; side < 4; ++side) {
      add_wall(side);
    }
    joiner_.face(mat4(1.0F));
    add_roof();
    return joiner_.take();
  }

 private:
  bool has_gable(uint side) const { return side % 2 == 1 && house_.roof == RoofStyle::gable; }
  bool is_thatched() const { return house_.thickness > 0.2F; }

  void add_floor() {
    const float margin = house_.build == WallBuild::logs ? 0.3F : 0.13F;
    const float height = house_.plinth + house_.footing;
    if (height > 0.0F) {
      joiner_.add_block(Trade::footing, up_axis * (house_.plinth - 0.5F * height),
                        {house_.size.x + margin, height, house_.size.z + margin}, 0.04F);
    } else {
      joiner_.add_block(Trade::trim, vec3(0.0F),
                        {house_.size.x - 0.01F, 0.04F, house_.size.z - 0.01F}, 0.0F);
    }
  }

  WallPlan plan_of(uint side, float length) const {
    if (const std::optional<WallPlan>& given = house_.walls.at(side)) {
      return *given;
    }
    const auto bays =
        std::clamp<std::size_t>(static_cast<std::size_t>(length / 2.5F), 1, most_bays);
    WallPlan plan(house_.storeys, std::vector(bays, Bay::window));
    if (side == 0) {
      plan.front()[bays / 2] = Bay::door;
    }
    if (has_gable(side) && rise_ > 1.8F) {
      plan.push_back({Bay::small_window});
    }
    return plan;
  }

  void add_wall(uint side) {
    const float half = 0.5F * (side % 2 == 0 ? house_.size.x : house_.size.z);
    const float out = 0.5F * (side % 2 == 0 ? house_.size.z : house_.size.x);
    const quat turn = yaw_rotation(0.5F * pi * static_cast<float>(side));
    joiner_.face(Transform{turn * vec3(0, 0, out), turn}.matrix());

    const WallPlan plan = plan_of(side, 2.0F * half);
    const auto storeys = static_cast<std::size_t>(house_.storeys);
    const float height = house_.size.y / static_cast<float>(storeys);
    std::vector<BaySpan> bays;
    for (std::size_t storey = 0; storey < storeys; ++storey) {
      const float floor = house_.plinth + height * static_cast<float>(storey);
      lay_bays(storey < plan.size() ? plan[storey] : std::vector{Bay::blank}, {-half, floor},
               {half, floor + height}, bays);
    }
    std::vector<Opening> openings;
    for (const BaySpan& bay : bays) {
      if (bay.opening.bay != Bay::blank) {
        openings.push_back(bay.opening);
      }
    }
    add_face(half, openings);
    add_structure(side, half, bays, openings);
    if (has_gable(side)) {
      add_gable(half, plan.size() > storeys ? plan[storeys] : std::vector{Bay::blank});
    }
    if (side % 2 == 0 && house_.roof != RoofStyle::none && !is_thatched() &&
        house_.overhang > 0.15F) {
      add_rafters(house_.roof == RoofStyle::hip ? half - 0.3F : half - 0.06F);
    }
  }

  /// A grid with the openings left out, and then their reveals and all that fills them.
  void add_face(float half, std::span<const Opening> openings) {
    std::set<float> columns{-half, half};
    std::set<float, std::greater<>> rows{house_.plinth, eaves_};
    for (const Opening& opening : openings) {
      columns.insert({opening.low.x, opening.high.x});
      rows.insert({opening.low.y, opening.high.y});
    }
    Patch face{.trade = Trade::walls};
    for (const float y : rows) {
      for (const float x : columns) {
        face.corners.push_back({{x, y, 0.0F}, {0, 0, 1}, {x + half, -y}});
      }
    }
    face.stitch(static_cast<uint>(columns.size()), static_cast<uint>(rows.size()));
    std::erase_if(face.triangles, [&](uvec3 triangle) {
      const vec2 middle = (face.corners[triangle.x].position + face.corners[triangle.y].position +
                           face.corners[triangle.z].position) /
                          3.0F;
      return std::ranges::any_of(openings, [&](const Opening& opening) {
        return glm::all(glm::lessThan(glm::abs(middle - opening.centre()), 0.5F * opening.size()));
      });
    });
    const bool is_thick = house_.build == WallBuild::plain || house_.build == WallBuild::quoined;
    const float recess = is_thick ? 0.16F : 0.06F;
    for (const Opening& opening : openings) {
      const std::array<vec2, 4> rim{opening.low,
                                    {opening.high.x, opening.low.y},
                                    opening.high,
                                    {opening.low.x, opening.high.y}};
      for (std::size_t edge = 0; edge < rim.size(); ++edge) {
        const vec2 next = rim.at((edge + 1) % rim.size());
        face.add_polygon(
            {{rim.at(edge), 0.0F}, {next, 0.0F}, {next, -recess}, {rim.at(edge), -recess}});
      }
      joiner_.fit(opening, recess);
    }
    joiner_.add({face});
  }

  void add_structure(uint side, float half, std::span<const BaySpan> bays,
                     std::span<const Opening> openings) {
    const float middle = 0.5F * (house_.plinth + eaves_);
    if (house_.build == WallBuild::quoined) {
      add_quoins(half);
    } else if (house_.build == WallBuild::logs) {
      add_logs(half, side % 2 == 0 ? 0.5F : 0.0F, openings);
    } else if (house_.build != WallBuild::plain) {
      joiner_.add_block(Trade::trim, {half - 0.05F, middle, -0.05F}, {0.2F, house_.size.y, 0.2F},
                        0.02F);
      for (const float y : {house_.plinth + 0.02F, eaves_ - 0.08F}) {
        joiner_.add_beam(Trade::trim, {-half, y, 0.0F}, {half, y, 0.0F}, {0.19F, 0.08F});
      }
    }
    if (house_.build == WallBuild::framed) {
      for (const BaySpan& bay : bays) {
        add_framing(bay, half);
      }
    }
  }

  /// Dressed stones up the right corner, long and short by turns.
  void add_quoins(float half) {
    const float count = std::clamp(std::round(house_.size.y / 0.34F), 1.0F, 40.0F);
    const float height = house_.size.y / count;
    for (int stone = 0; stone < static_cast<int>(count); ++stone) {
      const vec2 plan = vec2(stone % 2 == 0 ? 0.52F : 0.3F, stone % 2 == 0 ? 0.3F : 0.52F) +
                        0.05F * joiner_.stray();
      const vec2 inset = 0.5F * plan - 0.025F + 0.008F * joiner_.stray();
      joiner_.add_block(
          Trade::dressings,
          {half - inset.x, house_.plinth + height * (static_cast<float>(stone) + 0.5F), -inset.y},
          {plan.x, height - 0.012F, plan.y}, 0.022F);
    }
  }

  /// Courses that cross at the corners, and stop at each opening.
  void add_logs(float half, float first, std::span<const Opening> openings) {
    const float count = std::clamp(std::round(house_.size.y / 0.27F), 1.0F, 40.0F);
    const float pitch = house_.size.y / count;
    for (int course = 0; course < static_cast<int>(count); ++course) {
      const float y = house_.plinth + pitch * (static_cast<float>(course) + first);
      std::multiset<float> ends{-half - 0.36F + 0.08F * joiner_.stray(),
                                half + 0.36F + 0.08F * joiner_.stray()};
      for (const Opening& opening : openings) {
        if (y > opening.low.y - 0.3F * pitch && y < opening.high.y + 0.3F * pitch) {
          ends.insert({opening.low.x - 0.03F, opening.high.x + 0.03F});
        }
      }
      for (auto end = ends.begin(); end != ends.end(); std::advance(end, 2)) {
        const vec3 from{*end, y, 0.0F};
        const vec3 to{*std::next(end), y, 0.0F};
        const CylinderShape log{pitch * (0.47F + 0.03F * joiner_.stray()),
                                std::max(to.x - from.x, 0.01F), 1.0F + 0.08F * joiner_.stray(),
                                0.02F, 10};
        joiner_.add_piece(Trade::trim, patches_of(log), frame_between(from, to));
      }
    }
  }

  void add_framing(const BaySpan& bay, float half) {
    const auto add_timber = [&](vec2 from, vec2 to, float width, float depth) {
      joiner_.add_beam(Trade::trim, {from + 0.012F * joiner_.stray(), 0.0F}, {to, 0.0F},
                       {width, depth});
    };
    const Opening& opening = bay.opening;
    if (bay.high.x < half - 0.01F) {
      add_timber({bay.high.x, bay.low.y}, bay.high, 0.16F, 0.068F);
    }
    if (bay.high.y < eaves_ - 0.01F) {
      add_timber({bay.low.x, bay.high.y}, bay.high, 0.2F, 0.08F);
    }
    const float rail =
        opening.bay == Bay::blank ? glm::mix(bay.low.y, bay.high.y, 0.33F) : opening.low.y - 0.1F;
    if (!opening.is_doorway()) {
      add_timber({bay.low.x, rail}, {bay.high.x, rail}, 0.13F, 0.056F);
    }
    const float middle = opening.centre().x;
    if (opening.bay == Bay::blank) {
      const float lean = std::copysign(0.36F * std::min(bay.high.x - bay.low.x, 2.2F), middle);
      add_timber({middle + lean, bay.low.y}, {middle - lean, bay.high.y - 0.08F}, 0.13F, 0.044F);
    } else if (!opening.is_doorway()) {
      add_timber({bay.low.x + 0.1F, bay.low.y}, {middle, rail}, 0.11F, 0.044F);
      add_timber({bay.high.x - 0.1F, bay.low.y}, {middle, rail}, 0.11F, 0.036F);
    }
  }

  /// What is on a gable. The roof makes the wall itself, so its openings lie on its face.
  void add_gable(float half, std::span<const Bay> plan) {
    std::vector<BaySpan> bays;
    lay_bays(plan, {-0.38F * half, eaves_ + 0.1F}, {0.38F * half, eaves_ + 0.62F * rise_}, bays);
    for (const BaySpan& bay : bays) {
      if (bay.opening.bay != Bay::blank) {
        joiner_.fit(bay.opening, -0.012F);
      }
    }
    if (house_.build == WallBuild::framed) {
      const float collar = eaves_ + 0.64F * rise_;
      joiner_.add_beam(Trade::trim, {-0.36F * half, collar, 0}, {0.36F * half, collar, 0},
                       {0.15F, 0.06F});
      joiner_.add_beam(Trade::trim, {0, collar, 0}, {0, eaves_ + rise_ - 0.08F, 0}, {0.14F, 0.05F});
    }
    for (const float side : {-1.0F, 1.0F}) {
      const vec3 peak{0.0F, eaves_ + rise_ - 0.04F, 0.0F};
      const vec3 down{side * half, -rise_, 0.0F};
      if (house_.build == WallBuild::framed) {
        joiner_.add_beam(Trade::trim, peak, peak + down, {0.2F, 0.07F + 0.008F * side});
        joiner_.add_beam(Trade::trim, {0.42F * down.x, eaves_, 0}, peak + 0.42F * down,
                         {0.13F, 0.046F});
      }
      if (!is_thatched()) {  // Bargeboards, and the purlins that carry them.
        const vec3 out{0.0F, 0.0F, house_.overhang};
        joiner_.add_beam(Trade::trim, peak + out,
                         peak + out + down * (1.0F + house_.overhang / half),
                         {0.2F, 0.05F + 0.008F * side});
        for (const float share : {0.45F, 0.95F}) {
          const vec3 root = peak + share * down - vec3(0.0F, 0.1F, 0.01F);
          joiner_.add_beam(Trade::trim, root, root + out, {0.13F, 0.16F});
        }
      }
    }
  }

  void add_rafters(float half) {
    const vec3 down = vec3(0.0F, -rise_ / (0.5F * house_.size.z), 1.0F);
    const float gaps = std::clamp(std::round(half / 0.35F), 1.0F, 60.0F);
    for (int rafter = 0; rafter <= static_cast<int>(gaps); ++rafter) {
      const vec3 root{half * (2.0F * static_cast<float>(rafter) / gaps - 1.0F), eaves_ - 0.07F,
                      0.0F};
      joiner_.add_beam(Trade::trim, root - 0.1F * down, root + (house_.overhang - 0.04F) * down,
                       {0.08F, 0.12F});
    }
  }

  void add_roof() {
    if (house_.roof == RoofStyle::none) {
      joiner_.add_block(Trade::trim, up_axis * eaves_,
                        {house_.size.x - 0.02F, 0.06F, house_.size.z - 0.02F}, 0.0F);
      return;
    }
    Patches roof =
        patches_of(RoofShape{.size = {house_.size.x, rise_, house_.size.z},
                             .style = house_.roof,
                             .overhang = house_.overhang,
                             .thickness = house_.thickness,
                             .sag = 0.008F * house_.size.x + (is_thatched() ? 0.1F : 0.0F),
                             .ridge = 0.05F + 0.6F * house_.thickness});
    for (Patch& patch : roof) {
      for (Corner& corner : patch.corners) {
        corner.position.y += eaves_;
        if (patch.trade == Trade::gables) {  // Its pattern goes on from the wall's.
          corner.uv += vec2(0.5F * house_.size.z, -eaves_);
        }
      }
    }
    joiner_.add(std::move(roof));
    const float reach =
        0.5F * (house_.size.x - (house_.roof == RoofStyle::hip ? house_.size.z : 1.5F));
    for (int chimney = 0; chimney < house_.chimneys; ++chimney) {
      add_chimney(std::max(reach, 0.45F) * (chimney == 0 ? 1.0F : -1.0F));
    }
  }

  void add_chimney(float x) {
    const float ridge = eaves_ + rise_ + 1.4F * house_.thickness;
    const float top = ridge + 0.85F;
    const float foot = std::max(ridge - 1.6F, eaves_);
    joiner_.add_block(Trade::footing, {x, 0.5F * (top + foot), 0.0F}, {0.66F, top - foot, 0.9F},
                      0.035F);
    joiner_.add_block(Trade::dressings, {x, top, 0.0F}, {0.82F, 0.11F, 1.06F}, 0.025F);
    for (const float z : {-0.2F, 0.2F}) {
      const float height = 0.42F + 0.08F * joiner_.stray();
      const LatheShape pot{.segments = 10,
                           .profile = {{0.14F, 0},
                                       {0.1F, height - 0.06F},
                                       {0.13F, height - 0.05F},
                                       {0.13F, height},
                                       {0.08F, height},
                                       {0.08F, 0.1F}}};
      joiner_.add_piece(Trade::pots, patches_of(pot), Transform{{x, top, z}}.matrix());
    }
  }

  const HouseShape& house_;
  Joiner joiner_;
  float eaves_;  ///< The height of the walls' top.
  float rise_;   ///< From there to the ridge.
};

}  // namespace

Fields fields(Tag<HouseShape>) {
  using H = HouseShape;
  const auto is_roofed = [](const H& house) { return house.roof != RoofStyle::none; };
  return {
      field(&H::size, "size", "Its walls' length, height and depth").metres(1, 100),
      field(&H::storeys, "storeys", "Which share the walls' height").range(1, 8),
      field(&H::build, "build", "How its walls are made")
          .choices({"plain", "quoined", "framed", "boarded", "logs"}),
      field(&H::plinth, "plinth", "The height of its floor").metres(0, 3),
      field(&H::footing, "footing", "How far its foundation goes under its origin").metres(0, 20),
      field(&H::roof, "roof", "With none, another storey can stand on it")
          .choices({"gable", "hip", "none"}),
      field(&H::pitch, "pitch", "Of its roof").degrees(10, 65).only_if(is_roofed),
      field(&H::overhang, "overhang", "Of its roof").metres(0, 3).only_if(is_roofed),
      field(&H::thickness, "thickness", "Of its roof. Over 0.2 is trimmed as thatch")
          .metres(0.01, 1)
          .only_if(is_roofed),
      field(&H::chimneys, "chimneys", "On its ridge").range(0, 2).only_if(is_roofed),
      field(&H::has_shutters, "shutters", "Beside its larger windows"),
      field(&H::has_hoods, "hoods", "A small roof over each door"),
      field(&H::lit, "lit", "The share of its windows that glow").range(0, 1),
      field(&H::seed, "seed", "Picks its unevenness, and which windows glow").range(0, 1e6),
  };
}

Patches patches_of(const HouseShape& house) {
  return HouseWright(house).build();
}

}  // namespace cantrip::models
