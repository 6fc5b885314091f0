#include <fmt/core.h>

#include "capture/offscreen.hpp"
#include "cli/commands.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"
#include "draw/light.shared.h"
#include "expr/expression.hpp"

namespace cantrip {
namespace {

constexpr const char* probe_notes =
    R"(An expression reads any numeric parameter by its path, and these:
  time              the seconds of --time
  fx.particles      particles alive, not counting the stage's dust
  fx.casts          effects alive, less those that the limit has retired
  fx.standing       those that never end by themselves, until they are dismissed
  fx.dropped        particles left out for distance, the scene's limit or the device's
  render.lights     point lights in the frame
  render.draws      draw calls, measured by drawing the frame
  render.triangles  their triangles
A path on its own gives a parameter of any type.

Example:
  cantrip probe my.effect.json --time 1 fx.particles 'fx.casts > 0' post.grain)";

/// The names that expressions read, and their values in the same order.
struct ProbeScope {
  std::vector<std::string> names;
  std::vector<double> values;

  /// Returns the name's slot.
  std::size_t add(std::string name, double value) {
    names.push_back(std::move(name));
    values.push_back(value);
    return values.size() - 1;
  }
};

void add_numeric_parameters(std::span<const Parameter> parameters, ProbeScope& scope) {
  for (const Parameter& parameter : parameters) {
    const Value value = parameter.get();
    if (const float* number = std::get_if<float>(&value)) {
      scope.add(parameter.path, as_written(*number));
    } else if (const int* whole = std::get_if<int>(&value)) {
      scope.add(parameter.path, *whole);
    } else if (const bool* flag = std::get_if<bool>(&value)) {
      scope.add(parameter.path, *flag ? 1.0 : 0.0);
    }
  }
}

ProbeScope scope_of(Scene& scene, Ticks time, const Frame& frame) {
  const CastCounts casts = scene.cast_counts(time);
  ProbeScope scope;
  scope.add("time", to_seconds(time));
  scope.add("fx.particles", static_cast<double>(frame.list.counts.particles));
  scope.add("fx.casts", casts.alive);
  scope.add("fx.standing", casts.standing);
  scope.add("render.lights", static_cast<double>(frame.list.all<PointLight>().size()));
  add_numeric_parameters(scene.parameters(), scope);
  return scope;
}

/// One argument: a parameter to be shown as it is, or else an expression.
struct Question {
  const Parameter* parameter = nullptr;
  Expression expression;
  std::string_view text;
};

double answer_to(const Question& question, const ProbeScope& scope) {
  const double value = question.expression.evaluate(scope.values);
  if (!std::isfinite(value)) {
    throw bad_input({.id = "probe.not-finite",
                     .file = fmt::format("'{}'", question.text),
                     .cause = "does not come to a finite number",
                     .remedy = "look for a division by zero, or the root or log of a negative"});
  }
  return value;
}

std::vector<Question> questions_of(std::span<const std::string> texts,
                                   std::span<const Parameter> parameters, const ProbeScope& scope) {
  Report report;
  std::vector<Question> questions;
  for (const std::string& text : texts) {
    const auto parameter = std::ranges::find(parameters, text, &Parameter::path);
    try {
      questions.push_back(parameter != parameters.end()
                              ? Question{&*parameter, Expression()}
                              : Question{nullptr, Expression::compile(text, scope.names), text});
    } catch (const Error& error) {
      for (Diagnostic fault : error.diagnostics()) {
        fault.file = fmt::format("'{}'", text);
        report.error(fault);
      }
    }
  }
  report.throw_errors();
  return questions;
}

class ProbeCommand final : public Command {
 public:
  Usage usage() override {
    Usage usage{.name = "probe",
                .summary = "Print values of a scene at one moment, as a JSON array",
                .options = {scene_.what(true),
                            {"EXPR", "", &texts_, "An expression or a parameter's path", true},
                            {"--time", "T", &time_, "The moment, in seconds (0)"}},
                .notes = probe_notes};
    usage.add(scene_.options());
    return usage;
  }

  int run() override {
    const Ticks time = parse_time("--time", time_);
    const gpu::DeviceOptions device_options = scene_.device_options();
    const RendererOptions renderer_options = scene_.renderer_options();
    const std::unique_ptr<Scene> scene = scene_.load_scene(texts_);
    Frame frame;
    scene->evaluate(time, frame);

    ProbeScope scope = scope_of(*scene, time, frame);
    const std::size_t dropped = scope.add("fx.dropped", 0.0);
    const std::size_t draws = scope.add("render.draws", 0.0);
    const std::size_t triangles = scope.add("render.triangles", 0.0);
    const std::vector<Question> questions = questions_of(texts_, scene->parameters(), scope);
    const auto is_asked = [&](std::size_t slot) {
      return std::ranges::any_of(
          questions, [&](const Question& question) { return question.expression.reads(slot); });
    };
    const bool needs_drawing = is_asked(draws) || is_asked(triangles);
    if (needs_drawing || is_asked(dropped)) {
      gpu::Device device(device_options);
      announce_device(device);
      Renderer renderer(device, renderer_options);
      gpu::FrameGraph graph;
      graph.read_back(renderer.draw(graph, frame, default_picture_size).display);
      scope.values[dropped] =
          static_cast<double>(frame.list.counts.dropped + renderer.dropped_primitives());
      if (needs_drawing) {
        device.submit(graph);
        device.finish();
        scope.values[draws] = device.stats().draws;
        scope.values[triangles] = static_cast<double>(device.stats().triangles);
      }
    }

    JsonWriter out;
    out.begin_array();
    for (const Question& question : questions) {
      if (question.parameter != nullptr) {
        write_value(out, question.parameter->get(), *question.parameter->field);
      } else {
        out.value(answer_to(question, scope));
      }
    }
    fmt::print("{}\n", out.end_array().text());
    return 0;
  }

 private:
  SceneOptions scene_;
  std::vector<std::string> texts_;
  std::string time_ = "0";
};

}  // namespace

std::unique_ptr<Command> probe_command() {
  return std::make_unique<ProbeCommand>();
}

}  // namespace cantrip
