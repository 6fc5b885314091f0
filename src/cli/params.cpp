#include <ranges>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"

namespace cantrip {
namespace {

constexpr const char* params_notes =
    R"(Any path here can be given to --set, a preset, a take or 'cantrip probe'.

Examples:
  cantrip params | grep '^post'
  cantrip params my.effect.json --json)";

void print_parameter_row(const Parameter& parameter) {
  JsonWriter value;
  write_setting(value, parameter.setting(), *parameter.field);
  const std::string shown = fmt::format("{} {}", value.text(), parameter.field->unit_name);
  fmt::print("{:<34} {:<16} {}\n", parameter.path, shown, parameter.field->help);
}

class ParamsCommand final : public Command {
 public:
  Usage usage() override {
    Usage usage{
        .name = "params",
        .summary = "List the parameters of a scene, with their values",
        .options = {scene_.what(false),
                    {"--json", "", &json_, "Print {path, type, value, min, max, unit, help}"},
                    {"--time", "T", &time_, "The moment whose values are shown (0)"}},
        .notes = params_notes};
    usage.add(scene_.options());
    return usage;
  }

  int run() override {
    // Nothing is drawn, but a mistake in the options for drawing is still a mistake.
    scene_.device_options();
    scene_.renderer_options();
    const std::unique_ptr<Scene> scene = scene_.load_scene();
    scene->seek(parse_time("--time", time_));
    auto listed = scene->parameters() | std::views::filter(&Parameter::applies);
    if (!json_) {
      std::ranges::for_each(listed, print_parameter_row);
      return 0;
    }
    JsonWriter out(1);
    out.begin_array();
    for (const Parameter& parameter : listed) {
      write_parameter(out, parameter);
    }
    fmt::print("{}\n", out.end_array().text());
    return 0;
  }

 private:
  SceneOptions scene_;
  bool json_ = false;
  std::string time_ = "0";
};

}  // namespace

std::unique_ptr<Command> params_command() {
  return std::make_unique<ParamsCommand>();
}

}  // namespace cantrip
