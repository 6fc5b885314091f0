#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "scenario/native/adopt.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

constexpr const char* import_scenario_notes =
    R"(A native file is JSON with a world's own keys beside "entities", alone or in an HTML page or a
script. Its world is the one whose keys it shares most. The result is checked by converting it back.
Each key that is not used is listed, and kept in a "$comment".

Example:
  cantrip import scenario index.html -o valley.scenario.json)";

const NativeLayout& layout_named(const std::string& world) {
  std::vector<std::string> known;
  for (const NativeLayout* layout : native_layouts(scene_kits())) {
    if (equal_ignoring_case(layout->world, world)) {
      return *layout;
    }
    known.emplace_back(layout->world);
  }
  throw bad_input({.id = "cli.usage",
                   .place = "--world",
                   .cause = fmt::format("no native layout is of the world '{}'", world),
                   .remedy = suggest_name(world, known)});
}

/// Says what would still stop the result from loading, but for the types that no kit has.
void warn_of_faults(const Path& output, const std::string& text) {
  Report report;
  std::vector<Diagnostic> faults = read_scenario({output.string(), text, true}, report)->faults;
  std::erase_if(faults, [](const Diagnostic& fault) {
    return fault.id == "json.unknown-name" && fault.place.ends_with("].type");
  });
  print_warnings(faults);
}

class ImportScenarioVerb final : public Command {
 public:
  Usage usage() override {
    return {.name = "scenario",
            .summary = "Convert a scenario in a native layout to a list of entities",
            .options = {{"FILE", "", &input_, "A .json, .html or .js file", true},
                        {"-o,--output", "OUT", &output_, "The scenario to write", true},
                        {"--world", "TYPE", &world_,
                         "Its world, in place of the one that its keys suggest"}},
            .notes = import_scenario_notes};
  }

  int run() override {
    if (std::error_code ignored; std::filesystem::equivalent(input_, output_, ignored)) {
      throw bad_input({.id = "cli.usage",
                       .place = "-o",
                       .cause = "names the file that is being imported",
                       .remedy = "name another, so that the original is kept"});
    }
    const KitIndex& kits = scene_kits();
    const ScenarioFile file{input_, read_file(input_, limits::json_bytes), true};
    const JsonValue native = data_of(file);
    const NativeLayout& layout = world_ ? layout_named(*world_) : layout_of(native, kits);
    Report report;
    const EntityList list = adopt_native(native, layout, kits, file, report);
    const std::string text = list.scenario.file_text();
    write_file(output_, text);
    print_warnings(report.warnings);
    if (kits.find(layout.world) != nullptr) {
      warn_of_faults(output_, text);
    }
    fmt::print("{}: {} entities of the {} world, which convert back to the same data\n", output_,
               list.origins.size(), layout.world);
    return 0;
  }

 private:
  /// With --world, JSON that has none of the layout's keys will do.
  JsonValue data_of(const ScenarioFile& file) const {
    if (std::optional<JsonValue> native = native_data(file, scene_kits())) {
      return std::move(*native);
    }
    JsonValue data = JsonValue::parse(file.text, file.file);
    if (!world_ || !data.is_object() || data.find("format") != nullptr) {
      throw bad_input({.id = "native.not-native",
                       .file = file.file,
                       .cause = data.find("format") != nullptr
                                    ? "is in one of Cantrip's own formats"
                                    : "has no key of a native layout",
                       .remedy = "a list of entities runs as it is"});
    }
    return data;
  }

  std::string input_;
  std::string output_;
  std::optional<std::string> world_;
};

class ImportCommand final : public Command {
 public:
  ImportCommand() { verbs.push_back(std::make_unique<ImportScenarioVerb>()); }

  Usage usage() override {
    return {.name = "import", .summary = "Convert a file from elsewhere to one of our formats"};
  }

  int run() override { throw bad_input({.id = "cli.usage", .cause = "no command was given"}); }
};

}  // namespace

std::unique_ptr<Command> import_command() {
  return std::make_unique<ImportCommand>();
}

}  // namespace cantrip
