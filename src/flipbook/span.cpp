#include "flipbook/span.hpp"

#include <utility>

#include "assets/textures/atlas.hpp"
#include "flipbook/display.hpp"

namespace cantrip {
namespace {

constexpr Ticks millisecond = ticks_per_second / 1000;

/// An effect that goes on is taken to be steady this long after it lands.
constexpr Ticks settling_time = 4 * ticks_per_second;

/// One that lasts longer than this is treated as if it had no end.
constexpr Ticks longest_life = 60 * ticks_per_second;

constexpr Ticks usual_loop = 2 * ticks_per_second;
constexpr Ticks shortest_loop = ticks_per_second / 2;
constexpr Ticks longest_period = 4 * ticks_per_second;
constexpr Ticks period_step = ticks_per_second / 30;

/// A steady part shows at least this share of the peak, and lasts this share of the life.
constexpr double steady_level = 0.7;
constexpr double steady_share = 0.3;

Ticks scaled(Ticks time, double factor) {
  return std::llround(static_cast<double>(time) * factor / millisecond) * millisecond;
}

Ticks end_of_sight(const BakedCast& cast, const SpanRules& rules) {
  return rules.shows_marks ? cast.times.end : cast.times.spent;
}

bool goes_on(const BakedCast& cast, const SpanRules& rules) {
  return end_of_sight(cast, rules) > longest_life;
}

/// The times at which an effect can be seen, and how much of it shows.
class SpanSearch {
 public:
  SpanSearch(BakeStudio& studio, const BakedCast& cast, const Shot& shot, uvec2 cell,
             const SpanRules& rules)
      : studio_(studio), cast_(cast), shot_(shot), cell_(cell), rules_(rules) {}

  std::optional<BakeSpan> choose() {
    if (rules_.loops && !rules_.to && (goes_on(cast_, rules_) || cast_.times.round > 0)) {
      const Ticks settled = goes_on(cast_, rules_) ? cast_.times.impact + settling_time : 0;
      return loop_from(rules_.from.value_or(start_of_round(settled)), longest_period, usual_loop);
    }
    times_ = times_to_search(cast_, rules_, 48);
    for (const Ticks time : times_) {
      amounts_.push_back(amount_at(time));
    }
    peak_ = std::ranges::max(amounts_);
    if (peak_ <= 0.0) {
      return std::nullopt;
    }
    BakeSpan life = visible_life();
    if (rules_.loops && !rules_.to) {
      const BakeSpan steady = steady_part();
      if (steady.length() >= std::max(scaled(life.length(), steady_share), shortest_loop)) {
        const Ticks from = rules_.from.value_or(steady.from);
        const Ticks room = scaled(steady.to - from, 1.0 / (1.0 + faded_share));
        return loop_from(from, std::min(room, longest_period), std::min(room, usual_loop));
      }
      life.is_burst = !rules_.length;
    }
    life.to = rules_.length ? life.from + *rules_.length : life.to;
    return life;
  }

 private:
  HdrImage glimpse(Ticks time) const { return studio_.glimpse(time, shot_, cell_); }

  double amount_at(Ticks time) const {
    double sum = 0.0;
    const HdrImage picture = glimpse(time);
    for (const vec4 pixel : picture.pixels) {
      sum += visibility(pixel) >= least_visibility ? visibility(pixel) : 0.0;
    }
    return sum;
  }

  bool shows(double amount) const { return amount > rules_.trim * peak_; }

  /// The time nearest to `hidden` at which it shows.
  Ticks edge_between(Ticks shown, Ticks hidden) const {
    while (std::abs(shown - hidden) >= 2 * millisecond) {
      const Ticks middle = scaled(shown + hidden, 0.5);
      (shows(amount_at(middle)) ? shown : hidden) = middle;
    }
    return shown;
  }

  BakeSpan visible_life() const {
    const auto is_shown = [&](double amount) { return shows(amount); };
    const auto first = std::ranges::find_if(amounts_, is_shown) - amounts_.begin();
    const auto end = amounts_.rend() - std::find_if(amounts_.rbegin(), amounts_.rend(), is_shown);
    BakeSpan life{times_.front(), times_.back()};
    if (!rules_.from && first > 0) {
      life.from = edge_between(times_[first], times_[first - 1]);
    }
    if (!rules_.to && end < std::ssize(times_)) {
      life.to = edge_between(times_[end - 1], times_[end]) + millisecond;
    }
    life.from = std::min(life.from, std::max(life.to - millisecond, times_.front()));
    return life;
  }

  /// The longest stretch in which it stays near its peak.
  BakeSpan steady_part() const {
    BakeSpan longest;
    std::size_t first = 0;
    for (std::size_t index = 0; index < times_.size(); ++index) {
      if (amounts_[index] < steady_level * peak_) {
        first = index + 1;
      } else if (times_[index] - times_[first] > longest.length()) {
        longest = {times_[first], times_[index]};
      }
    }
    // Its first samples are still on the way up.
    longest.from += scaled(longest.length(), 0.15);
    return longest;
  }

  Ticks start_of_round(Ticks time) const {
    const Ticks round = cast_.times.round > 0 ? cast_.times.round : millisecond;
    return (time + round - 1) / round * round;
  }

  /// Of whole rounds, or else of a period that the effect is seen to have, or else of `otherwise`.
  BakeSpan loop_from(Ticks from, Ticks longest, Ticks otherwise) const {
    if (rules_.length || cast_.times.round > 0) {
      return {from, from + rules_.length.value_or(start_of_round(shortest_loop))};
    }
    // A second moment tells a period from a swing that is passing the same way back.
    const Ticks later = from + shortest_loop / 3;
    const HdrImage first = glimpse(from);
    const HdrImage second = glimpse(later);
    for (Ticks period = shortest_loop; period <= longest; period += period_step) {
      if (look_the_same(first, glimpse(from + period)) &&
          look_the_same(second, glimpse(later + period))) {
        return {from, from + period};
      }
    }
    return {from, from + std::max(otherwise, shortest_loop / 2)};
  }

  BakeStudio& studio_;
  const BakedCast& cast_;
  const Shot& shot_;
  uvec2 cell_;
  const SpanRules& rules_;
  std::vector<Ticks> times_;
  std::vector<double> amounts_;
  double peak_ = 0.0;
};

}  // namespace

std::optional<BakeSpan> fixed_span(const SpanRules& rules) {
  if (rules.from && rules.to) {
    return BakeSpan{*rules.from, *rules.to};
  }
  if (rules.from && rules.length) {
    return BakeSpan{*rules.from, *rules.from + *rules.length};
  }
  return std::nullopt;
}

std::vector<Ticks> times_to_search(const BakedCast& cast, const SpanRules& rules, uint count) {
  const Ticks from = rules.from.value_or(0);
  const Ticks landed = std::max(from, std::min(cast.times.impact, longest_life));
  const Ticks end = goes_on(cast, rules) ? landed + settling_time : end_of_sight(cast, rules);
  const Ticks to = rules.to.value_or(std::max(end, from));
  std::vector<Ticks> times;
  for (uint index = 0; index + 1 < count; ++index) {
    const double share = std::pow(static_cast<double>(index) / (count - 1), 1.5);
    times.push_back(std::min(from + scaled(to - from, share), to));
  }
  times.push_back(to);
  return times;
}

std::optional<BakeSpan> choose_span(BakeStudio& studio, const BakedCast& cast, const Shot& shot,
                                    uvec2 cell, const SpanRules& rules) {
  return SpanSearch(studio, cast, shot, cell, rules).choose();
}

bool look_the_same(const HdrImage& first, const HdrImage& second) {
  constexpr double tolerance = 0.004;
  double difference = 0.0;
  double amount = 0.0;
  for (std::size_t index = 0; index < first.pixels.size(); ++index) {
    difference += visibility(glm::abs(first.pixels[index] - second.pixels[index]));
    amount += visibility(first.pixels[index]);
  }
  return difference <= tolerance * amount;
}

// The last convergent of the continued fraction whose terms fit.
FrameRate rate_of(uint frames, Ticks length) {
  using Ratio = glm::vec<2, std::int64_t>;
  Ratio rest(frames * ticks_per_second, length);
  Ratio before(0, 1);
  Ratio best(1, 0);
  while (rest.y != 0 && rest.x / rest.y <= largest_rate_term) {
    const Ratio next = best * (rest.x / rest.y) + before;
    if (std::max(next.x, next.y) > largest_rate_term) {
      break;
    }
    before = std::exchange(best, next);
    rest = {rest.y, rest.x % rest.y};
  }
  if (best.y == 0) {
    return {largest_rate_term, 1};
  }
  return {static_cast<uint>(best.x), static_cast<uint>(best.y)};
}

}  // namespace cantrip
