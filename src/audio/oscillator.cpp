#include "audio/oscillator.hpp"

#include <vector>

namespace cantrip::audio {
namespace {

constexpr std::size_t table_size = 4096;
constexpr int table_count = 10;

/// One cycle, and its first sample again.
using WaveTable = std::array<float, table_size + 1>;

struct BellPartial {
  double ratio;
  float gain;
  float damping;  ///< How fast it dies, against the ring.
  float side;
};

/// A free bar's modes, 1, 2.76, 5.40 and 8.93, with a hum below and two that beat against them.
constexpr std::array<BellPartial, 7> bell_partials{{{0.5, 0.1F, 0.0F, 0.0F},
                                                    {1.0, 0.3F, 0.0F, -0.5F},
                                                    {1.006, 0.16F, 0.5F, 0.8F},
                                                    {2.756, 0.2F, 1.5F, 0.6F},
                                                    {2.771, 0.09F, 2.0F, -0.9F},
                                                    {5.404, 0.1F, 3.5F, -0.7F},
                                                    {8.933, 0.05F, 6.0F, 0.9F}}};

/// Of the wave's Fourier series, in sines.
double harmonic_of(Timbre wave, std::size_t number) {
  const auto n = static_cast<double>(number);
  const bool is_odd = number % 2 == 1;
  if (wave == Timbre::sawtooth) {
    return (is_odd ? 1.0 : -1.0) / n;
  }
  if (wave == Timbre::sine || !is_odd) {
    return number == 1 ? 1.0 : 0.0;
  }
  return wave == Timbre::square ? 1.0 / n : (number % 4 == 1 ? 1.0 : -1.0) / (n * n);
}

/// Table i has the first 2^i harmonics. They share one scale, at which the fullest peaks at 1.
std::vector<WaveTable> make_tables(Timbre wave) {
  std::vector<double> sines(table_size);
  for (std::size_t index = 0; index < table_size; ++index) {
    sines[index] = std::sin(2.0 * std::numbers::pi * static_cast<double>(index) / table_size);
  }
  std::vector<WaveTable> tables(wave == Timbre::sine ? 1 : table_count);
  WaveTable sum{};
  std::size_t number = 1;
  for (std::size_t level = 0; level < tables.size(); ++level) {
    for (; number <= std::size_t{1} << level; ++number) {
      const double gain = harmonic_of(wave, number);
      for (std::size_t index = 0; index <= table_size && gain != 0.0; ++index) {
        sum[index] += static_cast<float>(gain * sines[index * number % table_size]);
      }
    }
    tables[level] = sum;
  }
  const float peak = std::ranges::max(sum);
  for (WaveTable& table : tables) {
    std::ranges::transform(table, table.begin(), [peak](float value) { return value / peak; });
  }
  return tables;
}

template <Timbre Wave>
const std::vector<WaveTable>& tables_of() {
  static const std::vector<WaveTable> tables = make_tables(Wave);
  return tables;
}

const WaveTable& table_for(Timbre wave, double frequency) {
  const std::vector<WaveTable>& tables = wave == Timbre::sine       ? tables_of<Timbre::sine>()
                                         : wave == Timbre::triangle ? tables_of<Timbre::triangle>()
                                         : wave == Timbre::square   ? tables_of<Timbre::square>()
                                                                    : tables_of<Timbre::sawtooth>();
  const int level = std::ilogb(0.5 * sample_rate / frequency);
  return tables[std::clamp(level, 0, static_cast<int>(tables.size()) - 1)];
}

/// Equal power, and 1 in each ear at the centre.
Stereo spread_gains(float side) {
  return {std::sqrt(1.0F - side), std::sqrt(1.0F + side)};
}

}  // namespace

void Phase::add_wave(Timbre wave, const Voice& from, const Voice& to, double ratio,
                     std::int64_t number, const std::array<Stereo, 2>& gains, SoundBlock& block) {
  const double steady = ratio * from.aimed_frequency * to.age_before;
  if (!has_begun_) {
    has_begun_ = true;
    cycles_ = steady;
  } else if (number % history_rate == 0) {
    bend_ = std::remainder(steady - cycles_, 1.0);
  }
  cycles_ -= std::floor(cycles_);

  const double first = ratio * from.frequency;
  const double last = ratio * to.frequency;
  const auto audible = [](double frequency) {
    return frequency <= highest_frequency ? 1.0F : 0.0F;
  };
  const WaveTable& table = table_for(wave, std::max(first, last));
  const double step_change = (last - first) / sample_rate / block_samples;
  double step = (first + bend_) / sample_rate;
  Stereo gain = gains[0] * audible(first);
  const Stereo gain_change = (gains[1] * audible(last) - gain) / static_cast<float>(block_samples);
  for (Stereo& sample : block) {
    const double place = cycles_ * table_size;
    const auto index = static_cast<std::int64_t>(place);
    const auto share = static_cast<float>(place - static_cast<double>(index));
    const float* pair = &table[static_cast<std::size_t>(index) % table_size];
    sample += gain * (pair[0] + (pair[1] - pair[0]) * share);
    cycles_ += step;
    step += step_change;
    gain += gain_change;
  }
}

void Oscillator::run(const Voice& from, const Voice& to, std::int64_t number, SoundBlock& block) {
  block.fill(Stereo(0.0F));
  if (to.timbre == Timbre::bell) {
    for (std::size_t index = 0; index < bell_partials.size(); ++index) {
      const BellPartial& partial = bell_partials[index];
      const auto gains_in = [&](const Voice& voice, double age) {
        const auto rung = static_cast<float>(std::max(age, 0.0)) / voice.ring;
        return spread_gains(partial.side * voice.width) *
               (partial.gain * std::exp(-partial.damping * rung));
      };
      phases_[index].add_wave(Timbre::sine, from, to, partial.ratio, number,
                              {gains_in(from, to.age_before), gains_in(to, to.age)}, block);
    }
  } else if (to.detune == 0.0F) {
    phases_[0].add_wave(to.timbre, from, to, 1.0, number, {Stereo(1.0F), Stereo(1.0F)}, block);
  } else {
    for (const int copy : {0, 1}) {
      const float side = copy == 0 ? -1.0F : 1.0F;
      // Equal copies would cancel at each beat.
      const float share = copy == 0 ? 0.64F : 0.36F;
      const std::array gains{share * spread_gains(side * from.width),
                             share * spread_gains(side * to.width)};
      const double ratio = std::exp2(side * to.detune / 2400.0);
      phases_[copy].add_wave(to.timbre, from, to, ratio, number, gains, block);
    }
  }
}

}  // namespace cantrip::audio
