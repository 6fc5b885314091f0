#include "kits/terrain/gpu/shown_land.hpp"

namespace cantrip::terrain {
namespace {

/// The fan's spokes are this many pixels apart, unless it must go most of the way round.
constexpr float spoke_pixels = 1.5F;

constexpr float rings_for_each_line = 1.6F;
constexpr uint fewest_rings = 768;
constexpr uint most_rings = 3072;

/// The first and the last angle, from +X toward +Z, under which anything in view can lie.
vec2 angles_in_view(const View& view, const mat3& own_from_local) {
  const vec3 forward = own_from_local * view.forward;
  const vec3 right = own_from_local * view.right;
  const vec3 up = own_from_local * view.up;
  const float heading = std::atan2(forward.z, forward.x);
  vec2 turns{0.0F};
  for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)}) {
    const vec3 ray =
        forward + right * (corner.x * view.tan_half_width) + up * (corner.y * view.tan_half_height);
    const float turn = std::remainder(std::atan2(ray.z, ray.x) - heading, tau);
    turns = {std::min(turns.x, turn), std::max(turns.y, turn)};
  }
  // Corners that span half a turn have the nadir or the zenith between them.
  return turns.y - turns.x < 0.98F * pi ? heading + turns : vec2(0.0F, tau);
}

void spread_fan(ShownLand& shown, const PassContext& context) {
  constexpr uint spare_spokes = 4;
  const auto wanted_rings =
      static_cast<uint>(rings_for_each_line * static_cast<float>(context.surface_size.y));
  const uint rings =
      divide_up(std::clamp(wanted_rings, fewest_rings, most_rings), run_rings) * run_rings;
  shown.fan_size = {std::max(context.surface_size.x, 256U), rings};

  // Spokes keep to whole steps, so that they hold still as the camera turns.
  Fan& fan = shown.view.fan;
  const vec2 angles = angles_in_view(context.view, mat3(shown.view.own_from_local));
  const float span = angles.y - angles.x;
  fan.angle_step = std::max(std::min(spoke_pixels * shown.view.pixel_spread, 0.01F),
                            span / static_cast<float>(shown.fan_size.x - spare_spokes));
  fan.first_angle = (std::floor(angles.x / fan.angle_step) - 1.0F) * fan.angle_step;
  shown.spokes_in_view =
      std::min(static_cast<uint>(span / fan.angle_step) + spare_spokes, shown.fan_size.x);

  // The last ring is where the highest ground has gone under the horizon.
  const Heightfield& land = *shown.record->land;
  const auto horizon_from = [&](float height) {
    return std::sqrt(2.0F * earth_radius * std::max(height - land.lowest, 2.0F));
  };
  const float farthest = level_range + horizon_from(shown.view.eye.y) + horizon_from(land.highest);
  fan.near_range = std::min(12.0F, 0.1F * land.size()) + std::abs(shown.above_ground);
  fan.growth = std::log1p(farthest / fan.near_range) / static_cast<float>(rings);
}

template <typename Record>
auto look_for(const DrawList& list, uint land) {
  const std::span<const Record> records = list.all<Record>();
  const auto found = std::ranges::find(records, land, &Record::land);
  return found != records.end() ? &found->look : nullptr;
}

LandView land_view_of(const PassContext& context, const ShownLand& shown, const LandAtlas& atlas) {
  const LandRecord& record = *shown.record;
  const Heightfield& land = *record.land;
  const mat3 own_from_local = glm::mat3_cast(glm::conjugate(record.local_from_own));
  const CoverLook cover = shown.cover != nullptr ? *shown.cover : CoverLook{};
  LandView view{.own_from_local = own_from_local,
                .eye = record.origin + dvec3(own_from_local * context.view.eye),
                .sheet_count = static_cast<uint>(land.sheets.size()),
                .texel = 1.0F / vec2(atlas.heights.desc.size),
                .highest = land.highest,
                .cycle = tau * record.seconds / static_cast<float>(motion_period),
                .snow_line = record.climate.snow_line,
                .wetness = record.climate.wetness,
                .autumn = record.climate.autumn,
                .pixel_spread = 2.0F * context.view.tan_half_height /
                                static_cast<float>(context.surface_size.y),
                .grass = cover.grass,
                .wind = cover.wind};
  for (uint sheet = 0; sheet < view.sheet_count; ++sheet) {
    view.sheets[sheet] = land.sheets[sheet].shape;
    view.sheet_corners[sheet] = {atlas.corners.at(sheet), 0.0F, 0.0F};
  }
  return view;
}

}  // namespace

ShownLand show_land(const PassContext& context, uint index, const LandAtlas& atlas) {
  const DrawList& list = context.frame.list;
  ShownLand shown{.record = &list.all<LandRecord>()[index],
                  .cover = look_for<CoverRecord>(list, index)};
  shown.view = land_view_of(context, shown, atlas);
  const LandWind* given = look_for<LandWindRecord>(list, index);
  const LandWind wind = given != nullptr ? *given : LandWind{};
  shown.view.wind *= wind.gain;
  shown.view.wind_way = wind.way;
  const vec3 eye = shown.view.eye;
  shown.above_ground = eye.y - shown.record->land->coarse_height({eye.x, eye.z});
  spread_fan(shown, context);

  gpu::FrameGraph& graph = context.graph;
  shown.constants = graph.upload_value(shown.view);
  shown.heights = {graph.import(atlas.heights), gpu::Sampler::mipmapped_clamp};
  shown.levels = graph.import(atlas.water);
  shown.soil = {graph.import(atlas.soil), gpu::Sampler::mipmapped_clamp};
  shown.use = {graph.import(atlas.use), gpu::Sampler::mipmapped_clamp};
  shown.sediment = {graph.import(atlas.sediment), gpu::Sampler::mipmapped_clamp};
  return shown;
}

}  // namespace cantrip::terrain
