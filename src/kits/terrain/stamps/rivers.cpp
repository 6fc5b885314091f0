// The stamps of water that runs: rivers and deltas.

#include "core/dice.hpp"
#include "kits/terrain/fractals.hpp"
#include "kits/terrain/stamps/course.hpp"

namespace cantrip::terrain {
namespace {

/// The share of the way from one pool to the next that is a rapid, and of the fall that it takes.
constexpr float rapid_share = 0.36F;
constexpr float rapid_fall = 0.95F;

/// Gives each station of a river the height of its water.
void lay_water(Course& course, float freeboard, const Heightfield& land) {
  float level = infinity;
  for (Course::Station& station : course.stations) {
    const float ground = land.coarse_height(station.place);
    const float water = land.water_at(station.place);
    level = std::min(level, water > ground - freeboard ? water : ground - freeboard);
    station.value = level;
  }
}

/// From 0 at the head of a rapid to 1 at the tail of the pool below it.
float pool_phase(const River& river, float along, uint seed) {
  const float turns = along / river.pools;
  return glm::fract(turns + 0.55F * swell({0.55F * turns, 3.5F}, seed).x);
}

/// Gathers the fall into the rapids, by giving each station the level of one further down.
void step_down(Course& course, const River& river, uint seed) {
  std::vector<Course::Station>& stations = course.stations;
  float level = infinity;
  for (auto station = stations.begin(); station != stations.end(); ++station) {
    const float phase = pool_phase(river, station->along, seed);
    const float ahead = rapid_fall * (std::min(phase / rapid_share, 1.0F) - phase);
    const float along = station->along + ahead * river.pools;
    const auto after =
        std::ranges::lower_bound(station, stations.end() - 1, along, {}, &Course::Station::along);
    const auto before = after == station ? after : after - 1;
    const float share = progress(along, before->along, after->along - before->along + 1e-6F);
    level = std::min(level, mix(before->value, after->value, share));
    station->value = level;
  }
}

/// From 0 in a rapid to 1 in the middle of a pool.
float stillness(const River& river, float along, uint seed) {
  return std::sin(pi * progress(pool_phase(river, along, seed), rapid_share, 1.0F - rapid_share));
}

/// The height of a river's bed or its bank above its water, at a distance from its middle.
float section_height(const River& river, float freeboard, float distance, float half, float bar) {
  const float across = distance / half;
  if (across < 1.0F) {
    return river.depth * (across * across - 1.0F);
  }
  const float up_bank = std::max((distance - bar) / half, 1.0F);
  const float on_bar = bar > 0.0F ? 0.3F * progress(distance, half, bar) : 0.0F;
  return freeboard * std::max(1.0F - std::exp(3.0F * (1.0F - up_bank)), on_bar);
}

float freeboard_of(const River& river) {
  return river.freeboard.value_or(0.5F * river.depth);
}

void cut_river(Sheet& sheet, const River& river, const Course& course, uint seed) {
  const float freeboard = freeboard_of(river);
  const float cell = sheet.shape.cell;
  const float widest = std::max(0.6F * river.width, cell);
  const float wet_reach = widest + shore_cells * cell + 0.5F * river.bars;
  course.for_cells(sheet, wet_reach + river.bank, [&](const Course::Bearing& at) {
    const float swelling = swell(at.place / (2.5F * river.width), seed).x;
    const float half = std::clamp(river.width * (0.5F + 0.2F * swelling), 0.9F * cell, widest);
    const float bar =
        river.bars * saturate(0.25F + 1.6F * swell(at.place / (3.0F * river.width), seed + 1U).x);
    float profile = section_height(river, freeboard, at.distance, half, bar);
    float still = 1.0F;
    if (river.pools > 0.0F) {
      // A pool is deep and smooth, and a rapid is shallow and broken by ledges.
      still = stillness(river, at.along, seed);
      const float ledges = swell(at.place / (0.55F * river.width), seed + 2U).x;
      profile *= profile < 0.0F ? mix(0.9F, 1.9F, still) : 1.0F + 0.5F * ledges;
      profile += 0.9F * river.depth * ledges * (1.0F - still);
    }
    const float share = 1.0F - smoothstep(0.0F, river.bank, at.distance - wet_reach);
    // Where it meets other water it only digs.
    const bool joins = sheet.water[at.index] > sheet.heights[at.index] &&
                       sheet.water[at.index] >= at.value - freeboard;
    const float height = at.value + profile;
    sheet.level_off(at.index, joins ? std::min(height, sheet.heights[at.index]) : height, share,
                    0.85F * share);
    if (at.distance < wet_reach && !joins) {
      sheet.flood(at.index, at.value);
    }
    if (river.bars + river.pools > 0.0F) {
      const float edge = half + 0.6F * bar + (0.4F - 0.9F * still) * cell;
      const float washed = 1.0F - progress(at.distance, edge, cell);
      const float sandy = 0.2F * smoothstep(0.3F, 0.8F, still);
      sheet.sediment[at.index].cover_with(washed * vec4(1.0F - sandy, sandy, 0.0F, 0.0F));
    }
  });
}

/// A channel of a delta, from one fork to the next or to its mouth.
struct Distributary {
  Course course;
  float width = 0.0F;
};

/// The part of a delta that one channel feeds.
struct DeltaLobe {
  vec2 head{0.0F};
  vec2 heading{0.0F};
  vec2 bearings{0.0F};  ///< The first and the last, in radians from the delta's direction.
  int mouths = 1;
  Dice dice;
};

vec2 toward(const Delta& delta, float bearing) {
  const vec2 aside{-delta.direction.y, delta.direction.x};
  return delta.direction * std::cos(bearing) + aside * std::sin(bearing);
}

void branch(const Delta& delta, const DeltaLobe& lobe, std::vector<Distributary>& channels) {
  const Dice dice = lobe.dice;
  const float out = glm::distance(lobe.head, delta.centre) / delta.radius;
  const float further = out == 0.0F ? 0.14F : mix(out, 1.0F, dice.between(0, 0.22F, 0.42F));
  const float reach = delta.radius * (lobe.mouths > 1 ? further : 1.35F);
  const float bearing = mix(lobe.bearings.x, lobe.bearings.y, dice.between(1, 0.35F, 0.65F));
  const vec2 end = delta.centre + toward(delta, bearing) * reach;
  const vec2 straight = 0.35F * (end - lobe.head);
  const vec2 bend = lobe.head + mix(straight, lobe.heading * glm::length(straight), 0.25F);
  const float width =
      delta.width * std::sqrt(static_cast<float>(lobe.mouths) / static_cast<float>(delta.mouths));
  channels.push_back({Course({lobe.head, bend, end}, 0.5F * width, 0.8F * width, dice.key), width});
  if (lobe.mouths == 1) {
    return;
  }
  const int first = (lobe.mouths + static_cast<int>(dice.roll(2) < 0.5F)) / 2;
  const float divide = mix(lobe.bearings.x, lobe.bearings.y,
                           static_cast<float>(first) / static_cast<float>(lobe.mouths));
  const vec2 heading = (end - bend) / std::max(glm::distance(end, bend), 1e-6F);
  branch(delta, {end, heading, {lobe.bearings.x, divide}, first, dice.of(0)}, channels);
  branch(delta, {end, heading, {divide, lobe.bearings.y}, lobe.mouths - first, dice.of(1)},
         channels);
}

/// In radii from its apex.
float out_on(const Delta& delta, vec2 place) {
  return glm::distance(place, delta.centre) / delta.radius;
}

float water_on(const Delta& delta, float out) {
  return delta.level + delta.rise * (1.0F - saturate(out / 0.85F));
}

/// The top of its banks, which stand highest where its river comes in.
float banks_on(const Delta& delta, float out) {
  return water_on(delta, out) + delta.depth * (1.65F - 0.8F * smoothstep(0.1F, 0.65F, out));
}

/// How far a place is part of the fan, from 1 to 0.
float fan_share(const Delta& delta, vec2 place) {
  const float out = out_on(delta, place);
  const float ahead = glm::dot(place - delta.centre, delta.direction) / delta.radius;
  const float bearing = std::acos(std::clamp(ahead / std::max(out, 1e-6F), -1.0F, 1.0F));
  const float beyond = std::clamp(bearing - 0.5F * glm::radians(delta.spread), 0.0F, 0.5F * pi);
  return (1.0F - smoothstep(0.08F, 0.36F, out * std::sin(beyond))) *
         (1.0F - smoothstep(1.15F, 1.6F, out));
}

/// A plain that dips under the sea as a shelf, on which the waves have thrown up bars.
float fan_height(const Delta& delta, vec2 place, uint seed) {
  const vec2 offset = (place - delta.centre) / delta.radius;
  const float out = glm::length(offset);
  const float aside = offset.x * delta.direction.y - offset.y * delta.direction.x;
  const vec2 bent = vec2(7.5F * out, 2.8F * aside) + 0.9F * drift(2.5F * offset, seed);
  const float bars = 1.5F * rolling(bent, 2, seed) * smoothstep(0.55F, 0.95F, out);
  const float creeks = ridged(4.0F * offset + 0.4F * drift(9.0F * offset, seed), 2, seed + 9U);
  const float swales = 0.3F * rolling(9.0F * offset, 3, seed + 5U) -
                       0.9F * smoothstep(0.5F, 0.8F, creeks) * smoothstep(0.25F, 0.6F, out);
  const float shelf = 1.15F * smoothstep(0.55F, 0.95F, out) + 1.6F * smoothstep(1.0F, 1.5F, out);
  return banks_on(delta, out) + delta.depth * (bars + swales - shelf);
}

void raise_levees(Sheet& sheet, const Delta& delta, const Distributary& channel) {
  const float reach = 2.6F * channel.width;
  channel.course.for_cells(sheet, reach, [&](const Course::Bearing& at) {
    const float out = out_on(delta, at.place);
    const float top = banks_on(delta, out) - 1.65F * delta.depth * progress(out, 0.7F, 0.6F);
    const float share = (1.0F - smoothstep(0.35F, 1.0F, at.distance / reach)) *
                        (1.0F - smoothstep(1.1F, 1.3F, out));
    sheet.level_off(at.index, std::max(top, sheet.heights[at.index]), share, share);
  });
}

void cut_channel(Sheet& sheet, const Delta& delta, const Distributary& channel, uint seed) {
  const float half = std::max(0.5F * channel.width, 0.9F * sheet.shape.cell);
  const float reach = 2.0F * half + shore_cells * sheet.shape.cell;
  channel.course.for_cells(sheet, reach, [&](const Course::Bearing& at) {
    const float water = water_on(delta, out_on(delta, at.place));
    const float shoal = swell(at.place / (1.2F * delta.width), seed).x;
    const float across = at.distance / half;
    const float profile =
        across < 1.0F ? across * across - 1.0F : (across - 1.0F) * (0.6F - 0.9F * shoal);
    const float bed = std::min(water + delta.depth * profile, sheet.heights[at.index]);
    sheet.level_off(at.index, bed, 1.0F - smoothstep(0.7F, 1.0F, at.distance / reach), 0.0F);
    if (at.distance < half + shore_cells * sheet.shape.cell) {
      sheet.flood(at.index, water);
    }
  });
}

}  // namespace

void apply(const River& river, const Worksite& site) {
  const uint seed = site.seed_at(river.path.front());
  const float step = river.pools > 0.0F ? std::min(river.width, river.pools / 14.0F) : river.width;
  Course course(river.path, step, river.wiggle, seed);
  lay_water(course, freeboard_of(river), site.land);
  if (river.pools > 0.0F) {
    step_down(course, river, seed);
  }
  for (Sheet& sheet : site.land.sheets) {
    if (river.width >= 0.7F * sheet.shape.cell || &sheet == site.land.sheets.data()) {
      cut_river(sheet, river, course, seed);
    }
  }
}

void apply(const Delta& delta, const Worksite& site) {
  const uint seed = site.seed_at(delta.centre);
  const float reach = 1.6F * delta.radius;
  site.for_cells_near(delta.centre, reach, [&](Sheet& sheet, std::size_t index, vec2 place) {
    if (const float share = fan_share(delta, place); share > 0.0F) {
      sheet.level_off(index, fan_height(delta, place, seed), share, share);
      sheet.flood(index, delta.level);
    }
  });

  std::vector<Distributary> channels;
  const vec2 bearings = glm::radians(delta.spread) * vec2(-0.5F, 0.5F);
  branch(delta, {delta.centre, delta.direction, bearings, delta.mouths, Dice{seed}}, channels);
  for (Sheet& sheet : site.land.sheets) {
    for (const Distributary& channel : channels) {
      raise_levees(sheet, delta, channel);
    }
    for (const Distributary& channel : channels) {
      cut_channel(sheet, delta, channel, seed);
    }
  }

  // Only what stands clear of the water has grown over.
  site.for_cells_near(delta.centre, reach, [&](Sheet& sheet, std::size_t index, vec2 place) {
    const float out = out_on(delta, place);
    const float clear = (sheet.heights[index] - water_on(delta, out)) / delta.depth;
    const float bare = 1.0F - smoothstep(0.3F, 0.65F, clear - 0.6F * progress(out, 0.8F, 0.25F));
    const float share = bare * smoothstep(0.0F, 0.5F, fan_share(delta, place));
    const float stony = 0.75F * (1.0F - progress(out, 0.0F, 0.45F));
    const float muddy = (1.0F - stony) * (1.0F - progress(out, 0.6F, 0.3F)) *
                        saturate(0.4F + 2.0F * swell(4.0F * place / delta.radius, seed + 8U).x);
    sheet.sediment[index].cover_with(share * vec4(stony, 1.0F - stony - muddy, muddy, 0.0F));
  });
}

}  // namespace cantrip::terrain
