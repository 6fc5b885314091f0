// The stats and the fields of running water.
#include "kits/flow/deposits.hpp"
#include "kits/flow/flow_part.hpp"

namespace cantrip::flow {
namespace {

/// A stat that is null while the scene has no solver.
Gauge solved(const FlowPart& part, Datum (*read)(const FlowPart&, FlowSolver&)) {
  return [&part, read] {
    FlowSolver* solver = part.solver();
    return solver != nullptr ? read(part, *solver) : Datum();
  };
}

Datum volume_of(const FlowPart& part, FlowSolver& solver) {
  return solver.volume(part.course());
}

/// In cubic metres a second, since the last whole step.
double gain_in(const FlowPart& part, FlowSolver& solver) {
  Course course = part.course();
  const Soundings& last = solver.soundings(course);
  const Ticks since = last.time;
  const double before = last.volume;
  course.time = std::max(course.time, since + course.start->longest_step() / 1024);
  return (solver.volume(course) - before) / to_seconds(course.time - since);
}

Datum gain_of(const FlowPart& part, FlowSolver& solver) {
  return gain_in(part, solver);
}

Datum settling_of(const FlowPart& part, FlowSolver& solver) {
  constexpr double share_of_inflow = 0.25;
  constexpr double share_of_volume = 1e-4;
  const double slack = share_of_inflow * inflow_of(*part.course().start, part.forcing()) +
                       share_of_volume * solver.soundings(part.course()).volume;
  return std::abs(gain_in(part, solver)) > slack;
}

template <auto Member>
Datum sounded(const FlowPart& part, FlowSolver& solver) {
  return static_cast<double>(solver.soundings(part.course()).*Member);
}

/// Beyond the map there is only the sea, if there is one.
Cell cell_below_eye(const FlowPart& part, FlowSolver& solver) {
  const vec2 place = terrain::ground_place(part.moment().eye());
  const Course course = part.course();
  if (part.grid().covers(place)) {
    return solver.cell(course, part.grid().cell_at(place));
  }
  const float bed = part.land().level_at(place).x;
  return {.depth = std::max(part.land().water_at(place) - bed, 0.0F),
          .bed = bed - course.start->datum};
}

Datum depth_of(const FlowPart& part, FlowSolver& solver) {
  return double{cell_below_eye(part, solver).depth};
}

Datum speed_of(const FlowPart& part, FlowSolver& solver) {
  return double{glm::length(cell_below_eye(part, solver).velocity)};
}

Datum underwater_of(const FlowPart& part, FlowSolver& solver) {
  const Cell cell = cell_below_eye(part, solver);
  return cell.depth > 0.0F &&
         part.moment().eye().y < part.course().start->datum + cell.bed + cell.depth;
}

/// Each tile is a source of noise, whose power falls with the square of its distance.
Datum rush_of(const FlowPart& part, FlowSolver& solver) {
  constexpr double loud_amplitude = 8.0;
  const Grid& grid = part.grid();
  const Course course = part.course();
  const std::span<const float> churn = solver.soundings(course).churn;
  const int across = static_cast<int>(divide_up(grid.side, tile_side));
  const double blur = 0.25 * tile_side * tile_side * grid.cell_area();
  const dvec3 eye = part.moment().eye();
  double power = 0.0;
  for (int tile = 0; tile < across * across; ++tile) {
    const ivec2 middle =
        glm::min(ivec2(tile % across, tile / across) * tile_side + tile_side / 2, grid.side - 1);
    const dvec2 place = grid.place_of(middle);
    const double height = course.start->datum + course.start->cells[grid.index_of(middle)].bed;
    const dvec3 offset = dvec3(place.x, height, place.y) - eye;
    power += churn[tile] * grid.cell_area() / (glm::dot(offset, offset) + blur);
  }
  return 1.0 - std::exp(-std::sqrt(power) / loud_amplitude);
}

double breached_share(const FlowPart& part) {
  const Course course = part.course();
  const std::optional<Ticks> since = part.forcing().breached;
  double most = 0.0;
  for (const Gap& gap : course.start->gaps) {
    most = std::max<double>(most, since ? gap.opened(to_seconds(course.time - *since)) : 0.0F);
  }
  return most;
}

void add_measures(const FlowPart& part, PartSetup& setup) {
  const auto add = [&](const char* name, const char* help, auto read, const char* title = "",
                       const char* format = "") {
    setup.add_stat(
        {.name = name, .help = help, .read = solved(part, read), .title = title, .format = format});
  };
  add("volume", "Of the water on the map, in cubic metres", volume_of, "Volume", "num:m³");
  add("gain", "How fast that is growing, in cubic metres a second", gain_of);
  add("settling", "Whether the map is still filling or emptying", settling_of);
  add("wet", "The share of the map that is under water", sounded<&Soundings::wet>, "Under water",
      "pct");
  add("maxSpeed", "Of the fastest water, in metres a second", sounded<&Soundings::fastest>,
      "Fastest (m/s)", "1");
  add("debris", "How many logs are afloat", sounded<&Soundings::afloat>, "Logs afloat", "int");
  add("steps", "Of the solver, since the start or the last reset", sounded<&Soundings::steps>,
      "Steps", "int");
  add("depth", "Of the water under the camera, in metres", depth_of);
  add("speed", "Of that water, in metres a second", speed_of);
  add("underwater", "Whether the camera is in it", underwater_of);
  add("rush", "How loud the running water is at the camera, from 0 to 1", rush_of);
}

void add_doings(const FlowPart& part, PartSetup& setup) {
  setup.add_stat({.name = "inflow",
                  .help = "From springs, rain and pouring, in cubic metres a second",
                  .read = [&part] { return inflow_of(*part.course().start, part.forcing()); },
                  .title = "Inflow",
                  .format = "num:m³/s"});
  setup.add_stat({.name = "breached",
                  .help = "How far the dams have given way, from 0 to 1",
                  .read = [&part] { return breached_share(part); }});
  setup.add_stat({.name = "tool", .help = "The id of the tool in hand, or none", .read = [&part] {
                    const std::optional<std::size_t> tool = part.moment().hold.tool;
                    return tool ? part.course().start->plan.tools[*tool].id : "none";
                  }});
  setup.add_stat({.name = "acting", .help = "Whether it is being used", .read = [&part] {
                    return part.moment().hold.at.has_value();
                  }});
}

WorldField field_of(const FlowPart& part, std::string name, std::string help,
                    float (*value)(const Cell&)) {
  const auto read = [&part, value] {
    FlowSolver* solver = part.solver();
    if (solver == nullptr) {
      throw Error(ErrorKind::missing_prerequisite,
                  Diagnostic{.id = "flow.no-solver",
                             .cause = "running water is solved on a device, and the scene has none",
                             .remedy = "lend it one"});
    }
    FieldGrid grid{static_cast<uint>(part.grid().side), std::vector<float>(part.grid().count())};
    std::ranges::transform(solver->cells(part.course()), grid.values.begin(), value);
    return grid;
  };
  return {std::move(name), std::move(help), read};
}

}  // namespace

void add_readings(const FlowPart& part, PartSetup& setup) {
  add_measures(part, setup);
  add_doings(part, setup);
  setup.add_field(field_of(part, "water.depth", "Of the water in each cell, in metres",
                           [](const Cell& cell) { return cell.depth; }));
  setup.add_field(field_of(part, "water.speed", "Of that water, in metres a second",
                           [](const Cell& cell) { return glm::length(cell.velocity); }));
}

}  // namespace cantrip::flow
