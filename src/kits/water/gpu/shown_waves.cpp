// The spectrum is that of Pierson and Moskowitz, "A Proposed Spectral Form for Fully Developed Wind
// Seas" (1964), scaled to the height that is asked for.

#include "kits/water/gpu/shown_waves.hpp"

#include "kits/water/gpu/shaders.hpp"

namespace cantrip::water {
namespace {

constexpr float earth_gravity = 9.81F;

/// No sea is steeper than one in this, at the peak of its spectrum.
constexpr float steepest_sea = 18.0F;

/// The layers' tiles are turned by these angles, so that their repeats never line up.
constexpr std::array<float, wave_layers> layer_turns{0.23F, 1.31F, 2.57F};

float peak_wavenumber(const WaveLook& look) {
  const float fully_grown = 0.83F * look.wind_speed * look.wind_speed;
  return tau / std::max(fully_grown, steepest_sea * look.height);
}

/// The share of the height's variance that lies under a wavenumber.
float share_below(float wavenumber, float peak) {
  return std::exp(-1.25F * peak * peak / (wavenumber * wavenumber));
}

/// The mean square of the slope between two wavenumbers, for a variance of 1.
float slope_between(float low, float high, float peak) {
  constexpr int steps = 16;
  const float growth = std::pow(high / low, 1.0F / steps);
  float sum = 0.0F;
  for (int step = 0; step < steps; ++step) {
    sum += low * low * growth * (share_below(low * growth, peak) - share_below(low, peak));
    low *= growth;
  }
  return sum;
}

/// A sea is what reaches a corner of the widest sheet.
float sea_level_of(const terrain::Heightfield& land) {
  const terrain::Sheet& widest = land.sheets.back();
  const int last = widest.side - 1;
  float level = terrain::dry_level;
  for (const ivec2 corner : {ivec2(0, 0), ivec2(last, 0), ivec2(0, last), ivec2(last, last)}) {
    level = std::max(level, widest.water[widest.index_of(corner)]);
  }
  return level;
}

WaveView wave_view_of(const WaveLook& look, const terrain::LandRecord& record) {
  const float bearing = glm::radians(look.wind_direction);

  // Breakers come in sets of eight, and whole sets fill the time after which all repeats.
  const float frequency = std::sqrt(earth_gravity * peak_wavenumber(look)) / tau;
  const auto period = static_cast<float>(terrain::motion_period);
  const float breakers = 8.0F * std::ceil(std::min(0.8F * frequency, 1.0F) * period / 8.0F);
  return {.wind = vec2(std::sin(bearing), std::cos(bearing)) * look.wind_speed,
          .height = look.height,
          .sea_level = sea_level_of(*record.land),
          .surf = look.surf * look.height,
          .surf_count = std::fmod(breakers * record.seconds / period, 8.0F),
          .whitecaps = look.whitecaps * glm::smoothstep(2.0F, 16.0F, look.wind_speed),
          .inland = look.inland};
}

}  // namespace

WaveMaker::WaveMaker(gpu::Device& device, const QualitySettings& quality)
    : layer_side_(quality.detail > 1 ? 256 : 128),
      modes_(device.compute(shaders::wave_modes_comp)),
      rows_(device.compute(shaders::wave_rows_comp)),
      layer_(device.compute(shaders::wave_layer_comp)),
      calm_(device.texture({}, std::array<std::byte, 8>{})) {}

gpu::Image WaveMaker::sum_layer(gpu::FrameGraph& graph, const WaveBand& band) const {
  constexpr uint across = 2 * wave_modes + 1;
  const uvec2 size(layer_side_);
  const gpu::Image modes = graph.image(uvec2(across), gpu::Format::rg32_float);
  const gpu::Image rows = graph.image({across, layer_side_}, gpu::Format::rgba32_float);
  const gpu::Image layer = graph.image({.size = size, .mips = gpu::full_mip_count(size)});
  graph.dispatch(modes_, modes.size, {modes}, band);
  graph.dispatch(rows_, rows.size, {gpu::nearest(modes), rows});
  graph.dispatch(layer_, size, {gpu::nearest(rows), layer}, band);
  graph.make_mips(layer);
  return layer;
}

ShownWaves WaveMaker::show(gpu::FrameGraph& graph, uint land, const terrain::LandRecord& record,
                           const WaveLook* look) const {
  ShownWaves shown{.land = land};
  if (look == nullptr || look->height <= 0.0F) {
    std::ranges::fill(shown.view.layers, vec4(1.0F, 0.0F, 1.0F, 0.0F));
    shown.layers.fill(graph.import(calm_));
    shown.constants = graph.upload_value(shown.view);
    return shown;
  }
  graph.pass("waves");
  shown.view = wave_view_of(*look, record);
  const auto [near_side, far_side] = std::minmax(look->near_layer, look->far_layer);
  const std::array<float, wave_layers> sides{far_side, near_side, 0.25F * near_side};
  const float bearing = glm::radians(look->wind_direction);
  const auto period = static_cast<float>(terrain::motion_period);
  const float peak = peak_wavenumber(*look);
  const float variance = look->height * look->height / 16.0F;

  float lowest = 0.5F * tau / far_side;
  for (uint index = 0; index < wave_layers; ++index) {
    const float side = sides.at(index);
    const float turn = layer_turns.at(index);
    const float highest = tau * wave_modes / side;
    const float share = std::max(share_below(highest, peak) - share_below(lowest, peak), 1e-12F);
    const float slope = slope_between(lowest, highest, peak);
    const float mean = std::clamp(std::sqrt(slope / share), lowest, highest);
    const WaveBand band{.wind = {std::sin(bearing + turn), std::cos(bearing + turn)},
                        .side = side,
                        .lowest = lowest,
                        .peak = peak,
                        .variance = variance,
                        .cycle = record.seconds / period,
                        .period = period,
                        .sharpness = 5.0F * look->choppiness * mean,
                        .deviation = std::sqrt(variance * share),
                        .seed = index};
    shown.view.layers[index] = {vec2(std::cos(turn), std::sin(turn)) / side, tau / mean,
                                variance * slope};
    shown.layers.at(index) = {sum_layer(graph, band), gpu::Sampler::mipmapped_repeat};
    lowest = highest;
  }
  graph.pass("upload");
  shown.constants = graph.upload_value(shown.view);
  return shown;
}

}  // namespace cantrip::water
