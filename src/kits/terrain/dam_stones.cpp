#include "kits/terrain/dam_stones.hpp"

#include "draw/stone.hpp"

namespace cantrip::terrain {
namespace {

/// No run of stones has more than this, however long the dam is.
constexpr float longest_run = 256.0F;

constexpr int rubble_blocks = 420;

/// Works in the dam's own frame: x runs along it from its middle, y is up from its crest, and z is
/// downstream. Lengths there are metres of a dam whose top is 10 m wide.
class DamMason {
 public:
  DamMason(const Dam& dam, const Heightfield& land)
      : dam_(dam),
        land_(land),
        scale_(std::min(dam.top / 10.0F, 1.3F)),
        half_length_(0.5F * glm::distance(dam.from, dam.to) / scale_),
        half_top_(0.5F * dam.top / scale_),
        half_spillway_(std::min(0.5F * dam.spillway.width / scale_, half_length_)),
        turn_(facing_downstream(dam, land)) {
    work_.scale = scale_;
  }

  Stonework build() && {
    const float clear = half_spillway_ > 0.0F ? half_spillway_ + 2.0F : 0.0F;
    for (const float hand : {-1.0F, 1.0F}) {
      for_each_bay(half_spillway_, half_length_, 4.0F,
                   [&](float from, float to) { lay_parapets(hand * from, hand * to); });
      for_each_bay(clear, half_length_, 16.0F,
                   [&](float /*from*/, float to) { lay_buttress(hand * to); });
      if (half_spillway_ > 0.0F) {
        lay_wall(hand * (half_spillway_ + 0.4F));
      }
      if (dam_.towers > 0.0F) {
        lay_tower({hand * (half_spillway_ + 3.0F), half_top_ + 3.0F});
      }
    }
    for_each_bay(-half_spillway_, half_spillway_, 6.5F,
                 [&](float from, float to) { lay_span(from, to); });
    bury_rubble();
    std::erase_if(work_.members, [](const auto& member) { return member.stones.empty(); });
    return std::move(work_);
  }

 private:
  /// Toward the side with less water, or else with the lower ground.
  static quat facing_downstream(const Dam& dam, const Heightfield& land) {
    const vec2 along = dam.to - dam.from;
    const vec2 aside = glm::normalize(vec2(-along.y, along.x));
    const auto surface = [&](float hand) {
      const vec2 place = dam.from + 0.5F * along + aside * (hand * 0.25F * glm::length(along));
      return std::max(land.water_at(place), land.coarse_height(place));
    };
    const vec2 down = surface(1.0F) <= surface(-1.0F) ? aside : -aside;
    return yaw_rotation(yaw_of({down.x, 0.0F, down.y}));
  }

  template <typename Lay>
  static void for_each_bay(float from, float to, float length, Lay lay) {
    const float bays = std::min(std::ceil((to - from) / length), longest_run);
    for (int bay = 0; bay < static_cast<int>(bays); ++bay) {
      const auto first = static_cast<float>(bay);
      lay(mix(from, to, first / bays), mix(from, to, (first + 1.0F) / bays));
    }
  }

  vec3 in_world(vec3 point) const {
    const vec2 middle = 0.5F * (dam_.from + dam_.to);
    return vec3(middle.x, dam_.crest, middle.y) + turn_ * point * scale_;
  }

  float ground_at(vec2 place) const {
    const vec3 point = in_world({place.x, 0.0F, place.y});
    return (land_.coarse_height({point.x, point.z}) - dam_.crest) / scale_;
  }

  float face_at(float across) const { return -std::max(across - half_top_, 0.0F) / dam_.side; }

  /// Of a dam that was stamped with its gap open.
  bool is_torn_at(vec3 point) const {
    const vec2 offset = vec2(point.x, point.z) - mix(dam_.from, dam_.to, dam_.gap.at);
    const float aside = std::abs(glm::dot(offset, glm::normalize(dam_.to - dam_.from)));
    return dam_.breached > 0.0F && aside < 0.5F * dam_.gap.width + land_.sheets[0].shape.cell;
  }

  /// The stones that follow belong to it.
  void begin_member(vec2 place, float spread) {
    const vec3 foot = in_world({place.x, ground_at(place), place.y});
    work_.members.push_back({foot, spread * scale_, {}});
  }

  Stone cut(vec3 centre, vec3 half_size, quat turn = no_rotation) {
    Stone stone = make_stone(stone_block, dressed_stone, Dice{hash(++cut_count_)}, in_world(centre),
                             turn_ * turn, half_size * scale_);
    stone.chip = std::min(0.3F, 0.16F / std::min({half_size.x, half_size.y, half_size.z}));
    stone.tone = mix(1.0F, stone.tone, 0.7F);
    return stone;
  }

  Stone cut_box(vec3 corner, vec3 opposite) {
    return cut(0.5F * (corner + opposite), 0.5F * glm::abs(opposite - corner));
  }

  void lay(Stone stone) {
    Stonework::Member& member = work_.members.back();
    stone.centre -= member.foot;
    if (!is_torn_at(member.foot)) {
      member.stones.push_back(stone);
    }
  }

  void lay_box(vec3 corner, vec3 opposite) { lay(cut_box(corner, opposite)); }

  /// A wall on a projecting cornice, with a coping, and a post at its start.
  void lay_parapet(float from, float to, float hand, float bottom) {
    const float z = hand * (half_top_ - 0.3F);
    lay_box({from, bottom, z - 0.4F * hand}, {to, -0.05F, z + 0.6F * hand});
    lay_box({from, -0.05F, z - 0.25F}, {to, 0.9F, z + 0.25F});
    lay_box({from, 0.9F, z - 0.35F}, {to, 1.12F, z + 0.35F});
    lay_box({from - 0.38F, -0.3F, z - 0.45F}, {from + 0.38F, 1.45F, z + 0.45F});
  }

  void lay_parapets(float from, float to) {
    for (const float hand : {-1.0F, 1.0F}) {
      const vec2 place{0.5F * (from + to), hand * half_top_};
      if (const float ground = ground_at(place); ground < 0.4F) {
        begin_member(place, 2.0F);
        lay_parapet(from, to, hand, std::min(ground, 0.0F) - 1.3F);
      }
    }
  }

  /// A rib down the downstream face, as far as the ground.
  void lay_buttress(float x) {
    const float slope = std::atan(1.0F / dam_.side);
    const float run = 2.4F * std::cos(slope);
    for (int piece = 0; piece < static_cast<int>(longest_run); ++piece) {
      const float z = half_top_ + run * (static_cast<float>(piece) + 0.5F);
      if (std::abs(ground_at({x, z}) - face_at(z)) > 1.6F) {
        break;
      }
      begin_member({x, z}, 1.2F);
      lay(cut({x, face_at(z) - 0.2F, z}, {1.0F, 1.3F, 1.2F},
              glm::angleAxis(slope, vec3(1.0F, 0.0F, 0.0F))));
    }
  }

  /// A wall beside the spillway, which steps down the face and runs on a little at its foot.
  void lay_wall(float x) {
    constexpr float run = 2.2F;
    constexpr float half_width = 1.3F;
    constexpr int steps_at_foot = 4;
    const float inside = x - std::copysign(3.0F, x);
    int on_ground = 0;
    for (int step = 0; step < static_cast<int>(longest_run) && on_ground < steps_at_foot; ++step) {
      const float z = half_top_ + run * static_cast<float>(step);
      const float ground = ground_at({x, z});
      on_ground += static_cast<int>(face_at(z) < ground - 1.2F);
      const float top = std::max(face_at(z) + 0.5F, ground + 1.3F);
      const float bottom = std::min(ground_at({inside, z + run}), ground) - 1.0F;
      begin_member({x, z + 0.5F * run}, half_width);
      for_each_bay(bottom, top, 1.7F, [&](float low, float high) {
        lay_box({x - half_width, low, z}, {x + half_width, high, z + run});
      });
      lay_box({x - half_width - 0.15F, top, z},
              {x + half_width + 0.15F, top + 0.3F, z + run + 0.2F});
    }
  }

  /// One arch of the bridge over the spillway, with half of each pier.
  void lay_span(float from, float to) {
    constexpr int voussoirs = 7;
    constexpr float half_pier = 0.55F;
    constexpr float ring = 0.55F;
    constexpr float soffit = -0.85F;
    const float middle = 0.5F * (from + to);
    const float sill = ground_at({middle, 0.0F});
    const float half_span = 0.5F * (to - from) - half_pier;
    const float rise = std::min(0.5F * (soffit - sill), 0.6F * half_span);
    begin_member({middle, 0.0F}, half_span);
    for (const float x : {from, to}) {
      const float bottom = std::min(ground_at({x, half_top_ + 1.0F}), sill) - 1.0F;
      const float inner = x + std::copysign(half_pier, middle - x);
      lay_box({x, bottom, -half_top_ - 0.9F}, {inner, -0.4F, half_top_ + 0.9F});
    }
    Stone deck = cut_box({from, -0.4F, 0.5F - half_top_}, {to, 0.05F, half_top_ - 0.5F});
    deck.chip = 0.05F;
    deck.tone = 0.55F;
    lay(deck);
    lay_parapet(from, to, -1.0F, -0.45F);
    lay_parapet(from, to, 1.0F, -0.45F);
    if (rise < 0.1F) {
      return;
    }
    const float radius = 0.5F * (half_span * half_span + rise * rise) / rise;
    const float sweep = std::asin(half_span / radius);
    for_each_bay(-sweep, sweep, 2.01F * sweep / voussoirs, [&](float first, float last) {
      const float angle = 0.5F * (first + last);
      const vec2 centre = vec2(middle, soffit - radius) +
                          vec2(std::sin(angle), std::cos(angle)) * (radius + 0.5F * ring);
      const float half_width = 0.5F * (last - first) * (radius + ring);
      lay(cut({centre, 0.0F}, {half_width, 0.5F * ring, half_top_ + 0.15F},
              glm::angleAxis(-angle, vec3(0.0F, 0.0F, 1.0F))));
      if (centre.y < -0.7F) {
        lay_box({centre.x - half_width, centre.y, -half_top_},
                {centre.x + half_width, -0.4F, half_top_});
      }
    });
  }

  /// Eight stones round a square, whose joints break those of the course below.
  void lay_course(vec2 centre, float half, float low, float high, float hand) {
    const std::array joints{-half * hand, -0.5F * half * hand, 0.2F * half * hand, half * hand};
    for (std::size_t index = 0; index < 9; ++index) {
      const std::size_t x = index % 3;
      const std::size_t z = index / 3;
      if (x != 1 || z != 1) {
        lay_box({centre.x + joints.at(x), low, centre.y + joints.at(z)},
                {centre.x + joints.at(x + 1), high, centre.y + joints.at(z + 1)});
      }
    }
  }

  /// One in each wall, with a sill and a lintel.
  void lay_windows(vec2 centre, float half, float y) {
    for (const quat turn : {no_rotation, yaw_rotation(0.5F * pi)}) {
      Stone pane = cut({centre.x, y, centre.y}, {0.45F, 1.0F, half + 0.03F}, turn);
      pane.look = dark_slate;
      pane.tone = 0.15F;
      pane.chip = 0.0F;
      lay(pane);
      lay(cut({centre.x, y + 1.2F, centre.y}, {0.8F, 0.22F, half + 0.14F}, turn));
      lay(cut({centre.x, y - 1.1F, centre.y}, {0.7F, 0.12F, half + 0.22F}, turn));
    }
  }

  void lay_tower(vec2 centre) {
    constexpr float half = 3.3F;
    const float eaves = dam_.towers / scale_;
    const auto lay_band = [&](float y, float thickness, float out) {
      lay(cut({centre.x, y, centre.y}, {half + out, 0.5F * thickness, half + out}));
    };
    begin_member(centre, half);
    const float bottom =
        std::min(ground_at(centre + vec2(half, half)), ground_at(centre + vec2(-half, half)));
    float hand = 1.0F;
    for_each_bay(bottom - 1.0F, eaves, 1.15F,
                 [&](float low, float high) { lay_course(centre, half, low, high, hand = -hand); });
    lay_band(-0.2F, 0.5F, 0.25F);
    lay_band(eaves - 0.3F, 0.4F, 0.25F);
    lay_band(eaves + 0.1F, 0.4F, 0.55F);
    for_each_bay(0.5F, eaves - 0.5F, 5.5F, [&](float low, float high) {
      if (high - low > 2.8F) {
        lay_windows(centre, half, 0.5F * (low + high));
      }
    });
    Stone roof = cut({centre.x, eaves + 2.5F, centre.y}, {0.58F * half, 2.2F, 0.58F * half});
    roof.look = dark_slate;
    roof.taper = vec2(-0.98F);
    roof.chip = 0.02F;
    lay(roof);
  }

  /// Where the gap will open.
  void bury_rubble() {
    const vec2 middle = mix(dam_.from, dam_.to, dam_.gap.at);
    const float height =
        dam_.crest - land_.coarse_height(middle + flat({0.0F, 0.0F, 5.0F * dam_.top}));
    const vec2 half_size{0.75F * dam_.gap.width, 0.5F * dam_.top + dam_.side * std::abs(height)};
    work_.rubble.reserve(rubble_blocks);
    for (uint index = 0; index < rubble_blocks; ++index) {
      const Dice dice{hash(index, 0xDA3U)};
      const vec2 offset = half_size * vec2(dice.signed_roll(0), dice.signed_roll(1));
      const float size = scale_ * (0.55F + 2.4F * dice.roll(2) * dice.roll(3) * dice.roll(4));
      const vec3 sides{1.3F, dice.between(5, 0.5F, 0.8F), dice.between(6, 0.7F, 1.0F)};
      const quat turn = yaw_rotation(tau * dice.roll(7)) *
                        glm::angleAxis(dice.signed_roll(8), vec3(0.0F, 0.0F, 1.0F));
      const float carried = 4.0F * std::max(dice.signed_roll(9), 0.0F) * dice.roll(10);
      work_.rubble.push_back({middle + flat({offset.x, 0.0F, offset.y}),
                              flat({-0.005F * offset.x, 0.0F, 1.0F}) * carried,
                              make_stone(index % 3 == 0 ? stone_block : stone_boulder,
                                         dressed_stone, dice, vec3(0.0F), turn, sides * size)});
    }
  }

  /// A level offset along the dam's own axes, as the world's x and z.
  vec2 flat(vec3 offset) const {
    const vec3 turned = turn_ * offset;
    return {turned.x, turned.z};
  }

  const Dam& dam_;
  const Heightfield& land_;
  float scale_;
  float half_length_;
  float half_top_;
  float half_spillway_;
  quat turn_;
  uint cut_count_ = 0;
  Stonework work_;
};

}  // namespace

Stonework stonework_of(const Dam& dam, const Heightfield& land) {
  const float cell = land.sheet_at(0.5F * (dam.from + dam.to)).shape.cell;
  return dam.top >= cell ? DamMason(dam, land).build() : Stonework{};
}

}  // namespace cantrip::terrain
