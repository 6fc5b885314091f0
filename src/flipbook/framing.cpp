#include "flipbook/framing.hpp"

#include <numeric>

#include "flipbook/display.hpp"
#include "flipbook/filters.hpp"

namespace cantrip {
namespace {

constexpr int most_looks = 8;

/// Each look leaves this much room round what the last one found.
constexpr double room_to_look = 1.4;

/// Nothing is trimmed unless keeping it all would make the rest smaller by more than this.
constexpr double worthwhile_trim = 1.2;

/// The body of an effect is never trimmed. It is what shows plainly for a pixel or two round, or
/// faintly in every pixel round, as smoke and halos do and sparks do not.
constexpr float plain_visibility = 0.4F;
constexpr float faint_visibility = 0.025F;

/// The eye stands this many half-widths of the cell away: a long lens, for a sheet is seen flat.
constexpr double lens_length = 3.5;

/// Straight down has no heading.
constexpr double steepest_pitch = 89.9;

/// The pixels from `low` up to, and not including, `high`.
struct PixelBox {
  ivec2 low{std::numeric_limits<int>::max()};
  ivec2 high{0};

  void include(ivec2 pixel) {
    low = glm::min(low, pixel);
    high = glm::max(high, pixel + 1);
  }

  ivec2 size() const { return high - low; }
};

/// The first and the last line that are left when `share` of the weight is taken from each end.
ivec2 lines_kept(const std::vector<double>& weights, double share) {
  const double spare = share * std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto lines_within_spare = [&](auto line) {
    int count = 0;
    for (double taken = *line; taken <= spare; taken += *++line) {
      ++count;
    }
    return count;
  };
  return {lines_within_spare(weights.begin()),
          static_cast<int>(weights.size()) - 1 - lines_within_spare(weights.rbegin())};
}

float least_round(const ImageOf<float>& image, ivec2 pixel) {
  float least = infinity;
  for (int index = 0; index < 9; ++index) {
    least = std::min(least, nearest_pixel(image, pixel.x + index % 3 - 1, pixel.y + index / 3 - 1));
  }
  return least;
}

/// Where in the picture something has shown, over any number of glimpses.
struct Sightings {
  std::vector<double> columns;
  std::vector<double> rows;
  PixelBox all;
  PixelBox body;

  void add(const HdrImage& glimpse) {
    columns.resize(glimpse.size.x);
    rows.resize(glimpse.size.y);
    const ImageOf<float> seen = each_pixel(glimpse, visibility);
    const ImageOf<float> spread = blurred(seen);
    for (uint y = 0; y < seen.size.y; ++y) {
      for (uint x = 0; x < seen.size.x; ++x) {
        if (const float weight = seen.at(x, y); weight >= least_visibility) {
          columns[x] += weight;
          rows[y] += weight;
          all.include({x, y});
        }
        if (spread.at(x, y) >= plain_visibility || least_round(seen, {x, y}) >= faint_visibility) {
          body.include({x, y});
        }
      }
    }
  }

  ivec2 size() const { return {columns.size(), rows.size()}; }

  PixelBox kept(double trim) const {
    const ivec2 across = lines_kept(columns, trim / 4.0);
    const ivec2 down = lines_kept(rows, trim / 4.0);
    PixelBox trimmed = body;
    trimmed.include({across[0], down[0]});
    trimmed.include({across[1], down[1]});
    const auto share_filled = [&](const PixelBox& box) {
      const dvec2 shares = dvec2(box.size()) / dvec2(size());
      return std::max(shares.x, shares.y);
    };
    return share_filled(all) <= worthwhile_trim * share_filled(trimmed) ? all : trimmed;
  }
};

/// So that it is short to type, and reads back the same.
template <typename Numbers>
Numbers to_four_places(Numbers numbers) {
  return glm::round(numbers * 1e4) / 1e4 + 0.0;
}

}  // namespace

Framer::Framer(BakeStudio& studio, const BakedCast& cast, const FramingRules& rules)
    : studio_(studio),
      cast_(cast),
      rules_(rules),
      aspect_(static_cast<double>(rules.cell.x) / rules.cell.y) {
  const double yaw = glm::radians(rules.direction.x);
  const double pitch = glm::radians(std::min(rules.direction.y, steepest_pitch));
  const dvec3 ahead(std::sin(yaw), 0.0, std::cos(yaw));
  forward_ = ahead * std::cos(pitch) - dvec3(up_axis) * std::sin(pitch);
  right_ = glm::cross(ahead, dvec3(up_axis));
  up_ = glm::cross(right_, forward_);
  window_ = {{0.0, 1.0}, (4.0 + cast.length) / std::min(aspect_, 1.0)};
}

std::optional<Shot> Framer::fit(std::span<const Ticks> times) {
  std::optional<Extent> extent = look(times);
  // A small, faint thing is lost in the pixels of a wide view, and a far one lies outside it.
  const double usual = window_.half_height;
  for (const double zoom : {0.2, 5.0}) {
    if (!extent) {
      window_.half_height = usual * zoom;
      extent = look(times);
    }
  }

  std::optional<Shot> shot;
  for (int looks = 1; extent; ++looks) {
    // The eye hardly moves from where it last looked, so perspective changes nothing.
    const double distance = distance_for(window_.half_height);
    Window tight = round(*extent, distance);
    const double share = tight.half_height / window_.half_height;
    const double shift = glm::distance(tight.centre, window_.centre) / window_.half_height;
    const bool is_settled = !extent->is_cut && share > 0.55 && shift < 0.2;
    window_ = round(*extent, distance_for(tight.half_height * room_to_look));
    window_.half_height *= room_to_look;

    const dvec2 inner = dvec2(rules_.cell) - 2.0 * rules_.gutter;
    tight.half_height *= std::max(rules_.cell.x / inner.x, rules_.cell.y / inner.y);
    shot = shot_of(tight, distance);
    extent = is_settled || looks == most_looks ? std::nullopt : look(times);
  }
  return shot;
}

std::optional<Framer::Extent> Framer::look(std::span<const Ticks> times) const {
  const Shot shot = shot_of(window_, distance_for(window_.half_height));
  Sightings sightings;
  for (const Ticks time : times) {
    sightings.add(studio_.glimpse(time, shot, rules_.cell));
  }
  if (sightings.all.high == ivec2(0)) {
    return std::nullopt;
  }
  const ivec2 size = sightings.size();
  const PixelBox seen = sightings.kept(rules_.trim);
  PixelBox box = seen;
  for (int axis = 0; axis < 2; ++axis) {
    box.low[axis] -= seen.low[axis] == 0 ? size[axis] / 4 : 0;
    box.high[axis] += seen.high[axis] == size[axis] ? size[axis] / 4 : 0;
  }
  const double metres = 2.0 * window_.half_height / size.y;
  const auto place_of = [&](int x, int y) {
    return window_.centre + dvec2(x - 0.5 * size.x, 0.5 * size.y - y) * metres;
  };
  return Extent{place_of(box.low.x, box.high.y), place_of(box.high.x, box.low.y),
                box.size() != seen.size()};
}

Framer::Window Framer::round(const Extent& extent, double distance) const {
  dvec2 centre = 0.5 * (extent.low + extent.high);
  const double eye_height = up_.y * centre.y - forward_.y * distance;
  centre.y += std::max(2.0 * eye_clearance - eye_height, 0.0) / up_.y;
  const dvec2 reach = glm::max(extent.high - centre, centre - extent.low);
  const double narrowest = distance * std::tan(glm::radians(0.5 * min_fov));
  return {centre, std::max({reach.x / aspect_, reach.y, narrowest})};
}

double Framer::distance_for(double half_height) const {
  // The way from the caster may run straight at the eye.
  constexpr double nearest = 3.0;
  return std::max(
      {lens_length * half_height * std::max(aspect_, 1.0), 2.5 * cast_.length, nearest});
}

Shot Framer::shot_of(const Window& window, double distance) const {
  const dvec3 target = cast_.pivot + right_ * window.centre.x + up_ * window.centre.y;
  const double fov = glm::degrees(2.0 * std::atan(window.half_height / distance));
  return {to_four_places(target - forward_ * distance), to_four_places(target),
          static_cast<float>(std::clamp(to_four_places(fov), min_fov, max_fov))};
}

}  // namespace cantrip
