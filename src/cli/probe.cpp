#include <bit>

#include <fmt/format.h>

#include "capture/offscreen.hpp"
#include "cli/commands.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"
#include "core/dice.hpp"
#include "core/text.hpp"
#include "scenario/worlds.hpp"
#include "scene/measures.hpp"

namespace cantrip {
namespace {

constexpr const char* probe_notes =
    R"(An expression reads any parameter by its path, and the stats that --stats lists, such as:
  time              the seconds of --time
  fx.particles      particles alive, not counting the stage's dust
  fx.casts          effects alive, less those that the limit has retired
  fx.standing       those that never end by themselves, until they are dismissed
  fx.dropped        particles left out for distance, the scene's limit or the device's
  render.lights     point lights in the frame
  render.draws      draw calls, measured by drawing the frame
  render.triangles  their triangles
The frame is drawn for a world's measured stats too.
A name on its own gives a value of its own type. Any other true or false is printed as 1 or 0.
An argument with braces is a template, and gives text.

A field is a square of little-endian floats, one for each cell's centre, with x along a row and
rows from -z to +z. With several worlds that have it, write WORLD.NAME.

Examples:
  cantrip probe my.effect.json --time 1 fx.particles 'fx.casts > 0' post.grain
  cantrip probe SCENARIO --take walk.take.json --time 9 camera.x '{camera.agl|dist}'
  cantrip probe SCENARIO --field terrain.height -o height.r32)";

/// One argument: a parameter to be shown as it is, a template, or else an expression.
struct Question {
  std::string_view text;
  const Parameter* parameter = nullptr;
  std::optional<Caption> caption;
  Query query;
  bool is_name = false;
};

/// A brace that is not inside quotes.
bool is_template(std::string_view text) {
  return text.find('{') < text.find_first_of("'\"");
}

std::vector<Question> questions_of(std::span<const std::string> texts, const SceneScope& scope,
                                   std::vector<std::string>& reads) {
  Report report;
  std::vector<Question> questions;
  const Asking asking{.may_measure = true, .reads = &reads};
  for (const std::string& text : texts) {
    Question& question = questions.emplace_back(Question{text});
    const Phrase phrase{text, {.file = fmt::format("'{}'", text)}};
    question.is_name = scope.find_stat(text) != nullptr;
    question.parameter = question.is_name ? nullptr : scope.find_parameter(text);
    if (is_template(text)) {
      question.caption = scope.caption(phrase, report, asking);
    } else if (question.parameter == nullptr) {
      question.query = scope.query(phrase, report, asking);
    }
  }
  report.throw_errors();
  return questions;
}

void write_answer(JsonWriter& out, const Question& question, uint seed) {
  if (question.parameter != nullptr) {
    write_value(out, question.parameter->get(), *question.parameter->field);
    return;
  }
  Datum answer =
      question.caption ? question.caption->evaluate(seed) : question.query.evaluate(seed);
  if (std::holds_alternative<bool>(answer) && !question.is_name) {
    answer = number_of(answer);
  }
  if (std::holds_alternative<double>(answer) && !std::isfinite(number_of(answer))) {
    throw bad_input({.id = "probe.not-finite",
                     .file = fmt::format("'{}'", question.text),
                     .cause = "does not come to a finite number",
                     .remedy = "look for a division by zero, or the root or log of a negative"});
  }
  write_datum(out, answer);
}

const WorldField& field_named(const std::string& name, const Worlds& worlds) {
  std::vector<std::string> known;
  std::vector<std::string> full_names;
  const WorldField* found = nullptr;
  for (const World& world : worlds.all()) {
    for (const WorldField& field : world.fields) {
      const std::string full_name = world.plan->id + '.' + field.name;
      const std::string own_name = world.plan->id + field.name.substr(field.name.find('.'));
      if (name == field.name || name == full_name || name == own_name) {
        found = &field;
        full_names.push_back(full_name);
      }
      known.push_back(field.name);
    }
  }
  if (full_names.size() != 1) {
    throw bad_input(
        {.id = found == nullptr ? "probe.unknown-field" : "probe.ambiguous-field",
         .place = "--field",
         .cause = fmt::format("{} has the field '{}'",
                              found == nullptr ? "no world" : "more than one world", name),
         .remedy = found == nullptr ? suggest_name(name, known)
                                    : fmt::format("say which, as in {}", full_names[0])});
  }
  return *found;
}

void save_field(const FieldGrid& grid, const Path& path) {
  static_assert(std::endian::native == std::endian::little);
  write_file(path, {reinterpret_cast<const char*>(grid.values.data()),
                    grid.values.size() * sizeof(float)});
}

void print_stats(const SceneScope& scope, const Worlds& worlds) {
  constexpr auto row = "  {:<28} {}\n";
  fmt::print("Stats\n");
  for (const Stat& stat : scope.stats()) {
    fmt::print(row, stat.name, stat.help);
  }
  fmt::print("Events\n");
  for (const SceneEventKind& kind : scope.events()) {
    const std::string fields = fmt::format(" ({})", fmt::join(kind.fields, ", "));
    fmt::print(row, kind.source + '.' + kind.name, kind.help + (kind.fields.empty() ? "" : fields));
  }
  fmt::print("Fields\n");
  for (const World& world : worlds.all()) {
    for (const WorldField& field : world.fields) {
      fmt::print(row, world.plan->id + '.' + field.name, field.help);
    }
  }
}

class ProbeCommand final : public Command {
 public:
  Usage usage() override {
    Usage usage{.name = "probe",
                .summary = "Print values of a scene at one moment, as a JSON array",
                .options = {scene_.what(true),
                            {"EXPR", "", &texts_, "An expression or a parameter's path"},
                            {"--time", "T", &time_, "The moment, in seconds (0)"},
                            {"--field", "NAME", &field_, "Save a world's grid of values"},
                            {"-o,--output", "FILE.r32", &output_, "Where the field goes"},
                            {"--stats", "", &lists_stats_, "List the stats, events and fields"}},
                .notes = probe_notes};
    usage.add(scene_.options());
    return usage;
  }

  int run() override {
    check_usage();
    const Ticks time = parse_time("--time", time_);
    scene_.device_options();  // A mistake in them is one, whether or not a device is needed.
    const RendererOptions renderer_options = scene_.renderer_options();
    const std::unique_ptr<Scene> scene = scene_.load_scene(texts_);
    std::vector<std::string> reads;
    const std::vector<Question> questions = questions_of(texts_, scene->scope(), reads);
    Frame frame;
    scene->evaluate(time, frame);
    if (lists_stats_) {
      print_stats(scene->scope(), scene->worlds());
    }
    if (field_) {
      save_field(field_named(*field_, scene->worlds()).read(), *output_);
    }

    const auto is_asked = [&](std::string_view name) {
      return std::ranges::count(reads, name) > 0;
    };
    const auto is_measured_for = [&](const World& world) {
      return std::ranges::any_of(
          world.stats, [&](const Stat& stat) { return stat.is_measured && is_asked(stat.name); });
    };
    const bool needs_drawing = is_asked("render.draws") || is_asked("render.triangles") ||
                               std::ranges::any_of(scene->worlds().all(), is_measured_for);
    std::optional<Renderer> renderer;  // What it has measured goes with it.
    if (needs_drawing || is_asked("fx.dropped")) {
      gpu::Device& device = scene_.device();
      renderer.emplace(device, renderer_options);
      gpu::FrameGraph graph;
      graph.read_back(renderer->draw(graph, frame, default_picture_size).display);
      Measures& measures = scene->measures();
      measures.dropped += static_cast<double>(renderer->dropped_primitives());
      if (needs_drawing) {
        device.submit(graph);
        device.finish();
        measures.draws = device.stats().draws;
        measures.triangles = static_cast<double>(device.stats().triangles);
      }
    }

    const Dice dice{
        hash(scene->seed(), static_cast<uint>(time / (ticks_per_second / history_rate)))};
    JsonWriter out;
    out.begin_array();
    for (uint index = 0; index < questions.size(); ++index) {
      write_answer(out, questions[index], dice.of(index).key);
    }
    if (!questions.empty()) {
      fmt::print("{}\n", out.end_array().text());
    }
    return 0;
  }

 private:
  void check_usage() const {
    const auto refuse = [](const char* cause, const char* remedy) {
      throw bad_input({.id = "cli.usage", .cause = cause, .remedy = remedy});
    };
    if (field_.has_value() != output_.has_value()) {
      refuse("--field and -o go together", "write --field NAME -o FILE.r32");
    }
    if (output_ && extension_of(*output_) != ".r32") {
      refuse("a field is saved as .r32", "end the name of -o with .r32");
    }
    if (texts_.empty() && !field_ && !lists_stats_) {
      refuse("EXPR is required", "give an expression, --field or --stats");
    }
  }

  SceneOptions scene_;
  std::vector<std::string> texts_;
  std::string time_ = "0";
  std::optional<std::string> field_;
  std::optional<std::string> output_;
  bool lists_stats_ = false;
};

}  // namespace

std::unique_ptr<Command> probe_command() {
  return std::make_unique<ProbeCommand>();
}

}  // namespace cantrip
