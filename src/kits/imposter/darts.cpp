#include "kits/imposter/darts.hpp"

#include <numeric>

#include <glm/gtc/bitfield.hpp>

#include "core/parallel.hpp"

namespace cantrip::imposter {
namespace {

constexpr float sprouts_a_tile = 256.0F;
constexpr float most_tiles_across = 256.0F;

/// A tile is given up after a run of misses: its share of these, and at least `least_patience`.
constexpr std::uint64_t spare_misses = 200'000;
constexpr std::uint64_t misses_a_sprout = 2;
constexpr std::uint64_t least_patience = 120;

/// All are given up after so many darts.
constexpr std::uint64_t spare_darts = 20'000'000;
constexpr std::uint64_t darts_a_sprout = 24;

/// A dart that lands outside the niche costs little, and says little of the room inside it.
constexpr float stray_miss = 1.0F / 16.0F;

struct DartTile {
  /// What has landed, in a list for each cell.
  struct Peg {
    vec2 place{0.0F};
    int next = -1;
  };

  std::vector<int> first_pegs;
  std::vector<Peg> pegs;
  std::vector<Keepout> keepouts;

  std::vector<Sprout> sprouts;
  std::vector<float> turns;  ///< How far through the round each of the last round's landed.
  float misses = 0.0F;
  bool is_open = false;
  SnagTally snags{};
};

class Dartboard {
 public:
  Dartboard(const DartRules& rules, const Niche& niche);

  void play();
  Sown harvest();

 private:
  int index_of(ivec2 tile) const { return tile.y * across_ + tile.x; }
  ivec2 tile_numbered(std::size_t index) const {
    return {static_cast<int>(index) % across_, static_cast<int>(index) / across_};
  }
  ivec2 cell_at(vec2 place) const {
    const vec2 cell = (place - corner_) * cells_a_metre_;
    return glm::clamp(cell, 0.0F, static_cast<float>(across_ * cells_ - 1));
  }

  std::size_t open_tiles();
  void mark_obstacles();
  void peg(vec2 place);
  bool is_crowded(vec2 place) const;
  Snag snag_at(ivec2 tile, Sprout& sprout) const;
  void throw_at(std::size_t index, uint first, uint end);
  std::size_t play_round(uint first, uint end);
  void take_back(std::size_t surplus);

  const DartRules& rules_;
  const Niche& niche_;
  float side_ = 0.0F;  ///< Of a tile, in metres.
  int across_ = 0;
  vec2 corner_{0.0F};
  int cells_ = 1;  ///< Along a tile.
  float cells_a_metre_ = 0.0F;
  float patience_ = 0.0F;
  std::vector<DartTile> tiles_;
};

// A side that is a power of two stays the same through most changes of the count.
Dartboard::Dartboard(const DartRules& rules, const Niche& niche) : rules_(rules), niche_(niche) {
  const auto count = static_cast<float>(rules.count);
  const float even = std::sqrt(niche.area() * std::min(sprouts_a_tile / count, 0.25F));
  const float least = std::max(2.0F * rules.spacing, 2.0F * niche.reach() / most_tiles_across);
  side_ = std::exp2(std::ceil(std::log2(std::max(0.7F * even, least))));
  across_ = 2 * static_cast<int>(std::ceil(niche.reach() / side_));
  corner_ = niche.centre() - 0.5F * side_ * static_cast<float>(across_);
  tiles_.resize(static_cast<std::size_t>(across_) * across_);

  const std::size_t open = std::max<std::size_t>(open_tiles(), 1);
  const std::uint64_t misses = spare_misses + misses_a_sprout * rules.count;
  patience_ = static_cast<float>(std::max(misses / open, least_patience));
  const float pegs_a_tile =
      static_cast<float>(rules.count + rules.neighbours.size()) / static_cast<float>(open);
  const float finest = std::min(2.0F * std::sqrt(pegs_a_tile) + 8.0F, 256.0F);
  cells_ =
      static_cast<int>(std::clamp(0.5F * side_ / std::max(rules.spacing, 1e-6F), 1.0F, finest));
  cells_a_metre_ = static_cast<float>(cells_) / side_;
  mark_obstacles();
}

std::size_t Dartboard::open_tiles() {
  for (std::size_t index = 0; index < tiles_.size(); ++index) {
    const vec2 middle = corner_ + (vec2(tile_numbered(index)) + 0.5F) * side_;
    tiles_[index].is_open = niche_.may_cover(middle, 0.5F * side_);
  }
  return std::ranges::count_if(tiles_, &DartTile::is_open);
}

void Dartboard::mark_obstacles() {
  const auto is_near = [this](vec2 place, float margin) {
    const vec2 away = glm::abs(place - niche_.centre());
    return std::max(away.x, away.y) <= niche_.reach() + margin;
  };
  for (const vec2 place : rules_.neighbours) {
    if (is_near(place, rules_.spacing)) {
      peg(place);
    }
  }
  for (Keepout keepout : rules_.keepouts) {
    keepout.radius += rules_.keepout_margin;
    const ivec2 first = cell_at(keepout.centre - keepout.radius) / cells_;
    const ivec2 last = cell_at(keepout.centre + keepout.radius) / cells_;
    for (int z = first.y; z <= last.y && is_near(keepout.centre, keepout.radius); ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        tiles_[index_of({x, z})].keepouts.push_back(keepout);
      }
    }
  }
}

void Dartboard::peg(vec2 place) {
  if (rules_.spacing == 0.0F) {
    return;
  }
  const ivec2 cell = cell_at(place);
  DartTile& tile = tiles_[index_of(cell / cells_)];
  tile.first_pegs.resize(static_cast<std::size_t>(cells_) * cells_, -1);
  int& first = tile.first_pegs[cell.y % cells_ * cells_ + cell.x % cells_];
  tile.pegs.push_back({place, first});
  first = static_cast<int>(tile.pegs.size()) - 1;
}

bool Dartboard::is_crowded(vec2 place) const {
  const ivec2 first = cell_at(place - rules_.spacing);
  const ivec2 last = cell_at(place + rules_.spacing);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const DartTile& tile = tiles_[index_of(ivec2(x, z) / cells_)];
      int next = tile.pegs.empty() ? -1 : tile.first_pegs[z % cells_ * cells_ + x % cells_];
      for (; next >= 0; next = tile.pegs[next].next) {
        const vec2 away = tile.pegs[next].place - place;
        if (glm::dot(away, away) < rules_.spacing * rules_.spacing) {
          return true;
        }
      }
    }
  }
  return false;
}

Snag Dartboard::snag_at(ivec2 tile, Sprout& sprout) const {
  // Rounding may put a dart in the next tile, which another thread may be reading.
  if (!niche_.covers(sprout.place) || cell_at(sprout.place) / cells_ != tile) {
    return Snag::outside;
  }
  if (is_crowded(sprout.place)) {
    return Snag::crowded;
  }
  for (const Keepout& keepout : tiles_[index_of(tile)].keepouts) {
    const vec2 away = keepout.centre - sprout.place;
    if (glm::dot(away, away) < keepout.radius * keepout.radius) {
      return Snag::prop;
    }
  }
  return niche_.judge(sprout, Dice{sprout.key}.roll(2));
}

void Dartboard::throw_at(std::size_t index, uint first, uint end) {
  DartTile& tile = tiles_[index];
  const ivec2 at = tile_numbered(index);
  const ivec2 from_centre = at - across_ / 2;
  const Dice own = rules_.dice.of(from_centre.x).of(from_centre.y);
  for (uint dart = first; dart < end && tile.is_open; ++dart) {
    const Dice dice = own.of(dart);
    const vec2 within{dice.roll(0), dice.roll(1)};
    Sprout sprout{niche_.centre() + (vec2(from_centre) + within) * side_, dice.key};
    const Snag snag = snag_at(at, sprout);
    ++tile.snags[static_cast<std::size_t>(snag)];
    if (snag == Snag::none) {
      peg(sprout.place);
      tile.sprouts.push_back(sprout);
      tile.turns.push_back(static_cast<float>(dart - first) + own.roll(0));
      tile.misses = 0.0F;
    } else {
      tile.misses += snag == Snag::outside ? stray_miss : 1.0F;
      tile.is_open = tile.misses < patience_;
    }
  }
}

/// Returns how many tiles it was played on.
std::size_t Dartboard::play_round(uint first, uint end) {
  std::array<std::vector<std::size_t>, 4> groups;
  for (std::size_t index = 0; index < tiles_.size(); ++index) {
    tiles_[index].turns.clear();
    if (const ivec2 parity = tile_numbered(index) % 2; tiles_[index].is_open) {
      groups.at(2 * parity.y + parity.x).push_back(index);
    }
  }
  std::size_t played = 0;
  for (const std::vector<std::size_t>& group : groups) {
    for_each_in_parallel(group.size(), [&](std::size_t one) { throw_at(group[one], first, end); });
    played += group.size();
  }
  return played;
}

void Dartboard::take_back(std::size_t surplus) {
  std::vector<std::pair<float, std::size_t>> landings;
  for (std::size_t index = 0; index < tiles_.size(); ++index) {
    std::ranges::transform(tiles_[index].turns, std::back_inserter(landings),
                           [index](float turn) { return std::pair(turn, index); });
  }
  std::ranges::nth_element(landings, landings.begin() + static_cast<std::ptrdiff_t>(surplus),
                           std::greater());
  for (const auto& [turn, index] : std::span(landings).first(surplus)) {
    tiles_[index].sprouts.pop_back();
  }
}

// Rounds are short, so that few darts are wasted, and no group of tiles gets ahead at its borders.
void Dartboard::play() {
  const std::uint64_t most_darts = spare_darts + darts_a_sprout * rules_.count;
  std::uint64_t thrown = 0;
  std::size_t landed = 0;
  for (uint first = 0; landed < rules_.count && thrown < most_darts;) {
    const uint end = first + std::max(first / 12, 24U);
    const std::size_t played = play_round(first, end);
    thrown = played > 0 ? thrown + played * (end - first) : most_darts;
    for (const DartTile& tile : tiles_) {
      landed += tile.turns.size();
    }
    first = end;
  }
  if (landed > rules_.count) {
    take_back(landed - rules_.count);
  }
}

Sown Dartboard::harvest() {
  const auto z_order = [](uvec2 at) { return glm::bitfieldInterleave(at.x, at.y); };
  std::vector<std::size_t> order(tiles_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return z_order(tile_numbered(index)); });

  Sown sown;
  sown.tiles.resize(order.size());
  for_each_in_parallel(order.size(), [&](std::size_t place) {
    constexpr float steps = 256.0F;
    const std::vector<Sprout>& sprouts = tiles_[order[place]].sprouts;
    std::vector<std::pair<std::uint64_t, std::size_t>> ranks(sprouts.size());
    for (std::size_t index = 0; index < sprouts.size(); ++index) {
      const vec2 step = glm::max(sprouts[index].place - corner_, 0.0F) * (steps / side_);
      ranks[index] = {z_order(step), index};
    }
    std::ranges::sort(ranks);
    sown.tiles[place].resize(ranks.size());
    std::ranges::transform(ranks, sown.tiles[place].begin(),
                           [&](const auto& rank) { return sprouts[rank.second]; });
  });
  for (const DartTile& tile : tiles_) {
    std::ranges::transform(sown.snags, tile.snags, sown.snags.begin(), std::plus());
  }
  return sown;
}

}  // namespace

Sown throw_darts(const DartRules& rules, const Niche& niche) {
  if (rules.count == 0) {
    return {};
  }
  Dartboard board(rules, niche);
  board.play();
  return board.harvest();
}

}  // namespace cantrip::imposter
