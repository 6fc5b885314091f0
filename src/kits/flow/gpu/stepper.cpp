#include "kits/flow/gpu/stepper.hpp"

#include <bit>

#include "kits/flow/gpu/shaders.hpp"

namespace cantrip::flow {
namespace {

/// A tile with stamp 0 holds anything.
constexpr uint first_stamp = 1;

/// The threads that share a column of a tile. With fewer there is less to do twice, and with more a
/// GPU has more to hide its waits behind.
uint threads_to_a_column(const gpu::Device& device) {
  return device.info().is_software() ? 1 : 4;
}

/// A device keeps one of these for each kind of edge, so that editing a scenario compiles nothing.
template <bool HasWalls, bool HasEdgeLevels>
struct KeptKernels {
  explicit KeptKernels(gpu::Device& device)
      : kernels{device.compute(shaders::flow_list_comp),
                device.compute(shaders::flow_predict_comp,
                               {HasWalls, threads_to_a_column(device), HasEdgeLevels}),
                device.compute(shaders::flow_correct_comp,
                               {HasWalls, threads_to_a_column(device), HasEdgeLevels}),
                device.compute(shaders::flow_deposit_comp)} {}

  StepKernels kernels;
};

const StepKernels& kernels_for(gpu::Device& device, const Start& start) {
  if (start.has_walls()) {
    return device.kept<KeptKernels<true, false>>().kernels;
  }
  return start.edge_levels.empty() ? device.kept<KeptKernels<false, false>>().kernels
                                   : device.kept<KeptKernels<false, true>>().kernels;
}

gpu::StaticBuffer edge_levels_of(gpu::Device& device, const Start& start) {
  const std::span<const float> levels = start.edge_levels;
  return device.buffer(std::as_bytes(levels.empty() ? std::span(&start.sea_level, 1) : levels));
}

gpu::StaticBuffer notes_of(gpu::Device& device, uint tiles_across, TileNote note) {
  const std::vector<TileNote> notes(std::size_t{tiles_across} * tiles_across, note);
  return device.buffer(std::as_bytes(std::span(notes)));
}

}  // namespace

Stepper::Stepper(gpu::Device& device, const Start& start)
    : device_(device),
      grid_(start.grid),
      tiles_across_(divide_up(grid_.side, tile_side)),
      longest_step_(start.longest_step()),
      terms_{.side = grid_.side,
             .min_depth = start.plan.sim.min_depth,
             .sea_level = start.has_walls() ? no_sea : start.sea_level,
             .stamp = first_stamp,
             .takes_all_tiles = start.plan.sim.skips_dry ? 0U : 1U},
      kernels_(kernels_for(device, start)),
      edge_levels_(edge_levels_of(device, start)),
      guess_(blank_state()),
      deposits_(grid_) {}

WaterState Stepper::blank_state() const {
  const uvec2 size(grid_.side);
  return {device_.texture({size, gpu::Format::rgba32_float}),
          device_.texture({size, gpu::Format::r32_float}),
          notes_of(device_, tiles_across_, {0, 0})};
}

WaterState Stepper::upload(const Start& start) const {
  static_assert(sizeof(Cell) == sizeof(vec4));
  const uvec2 size(grid_.side);
  const std::vector<float> zeros(grid_.count());
  return {device_.texture({size, gpu::Format::rgba32_float}, std::as_bytes(std::span(start.cells))),
          device_.texture({size, gpu::Format::r32_float}, std::as_bytes(std::span(zeros))),
          notes_of(device_, tiles_across_, {first_stamp, ~0U})};
}

StepTerms Stepper::terms_for(const Course& course, Ticks after, Ticks until) {
  const double seconds = to_seconds(until - after);
  const double friction = course.stretch_at(after)->forcing.friction;
  ++terms_.stamp;
  StepTerms terms = terms_;
  terms.span = static_cast<float>(seconds / grid_.cell);
  terms.most_outflow = 0.25F / std::max(terms.span, 1e-12F);
  terms.drag = static_cast<float>(seconds * gravity * friction * friction);
  terms.net_rain = static_cast<float>(net_rain_between(course, after, until));
  terms.takes_all_tiles |= terms.net_rain > 0.0F ? 1U : 0U;
  return terms;
}

Stepper::Step Stepper::record(gpu::FrameGraph& graph, const WaterState& from, const Course& course,
                              Ticks after, Ticks until) {
  const WaterState to = spares_.take([this] { return blank_state(); });
  const std::span<const Deposit> deposits = deposits_.between(course, after, until);
  StepTerms terms = terms_for(course, after, until);
  terms.deposit_count = static_cast<uint>(deposits.size());

  graph.pass("flow");
  const gpu::Binding old_cells = gpu::nearest(graph.import(from.cells));
  const gpu::Image guessed_cells = graph.import(guess_.cells);
  const gpu::Image guessed_gains = graph.import(guess_.remainders);
  const gpu::Image new_cells = graph.import(to.cells);
  const gpu::Image new_remainders = graph.import(to.remainders);
  const gpu::Buffer new_notes = graph.import(to.notes);
  const gpu::Buffer tally = graph.upload_value(StepTally{.groups = {groups_in_a_row, 0, 1}});
  const gpu::Buffer list =
      graph.buffer((tiles_across_ * tiles_across_ + groups_in_a_row) * sizeof(uint));
  const gpu::Binding listed{list, gpu::Format::r32_uint};
  const gpu::Binding edges{graph.import(edge_levels_), gpu::Format::r32_float};

  graph.fill(list, ~0U);
  graph.dispatch(kernels_.list, uvec2(tiles_across_),
                 {{graph.import(from.notes), gpu::Format::rg32_uint},
                  new_notes,
                  graph.import(guess_.notes),
                  list,
                  tally},
                 terms);
  graph.dispatch_indirect(kernels_.predict, tally, 0,
                          {old_cells, listed, edges, guessed_cells, guessed_gains}, terms);
  graph.dispatch_indirect(
      kernels_.correct, tally, 0,
      {gpu::nearest(guessed_cells), listed, edges, gpu::nearest(guessed_gains), old_cells,
       gpu::nearest(graph.import(from.remainders)), new_cells, new_remainders, new_notes, tally},
      terms);
  if (!deposits.empty()) {
    constexpr uint longest_row = 1U << 16U;
    const uvec2 threads{std::min(terms.deposit_count, longest_row),
                        divide_up(terms.deposit_count, longest_row)};
    graph.dispatch(kernels_.deposit, threads,
                   {graph.upload(deposits), new_cells, new_remainders, new_notes, tally}, terms);
  }
  return {to, tally};
}

Ticks Stepper::stable_step(const StepTally& tally) const {
  const double seconds = grid_.cell / std::max(std::bit_cast<float>(tally.urgency), 1e-6F);
  return std::clamp<Ticks>(to_ticks(std::min(seconds, max_seconds)), 1, longest_step_);
}

}  // namespace cantrip::flow
