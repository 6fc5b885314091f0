#include <bit>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/drawing.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "kits/baker/description.hpp"
#include "kits/baker/imposter_files.hpp"
#include "kits/imposter/settings.hpp"
#include "kits/models/from_file.hpp"
#include "kits/models/shelf.hpp"
#include "scenario/native/embedded_json.hpp"
#include "scenario/worlds.hpp"
#include "scene/content.hpp"
#include "scene/scenario.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

constexpr const char* imposter_notes =
    R"(It writes NAME.imposter.json, and beside it four atlases that hold no light: color (with the
coverage as its alpha), normal, surface (occlusion, roughness, metalness) and depth. A model that
glows has a fifth, emissive. Their mips, which keep the coverage, go in the folder
NAME.imposter.mips. NAME is the model's.

A scenario's model is baked as that scenario would bake it, unless an option says otherwise.

Examples:
  cantrip imposter tree.glb -o out
  cantrip imposter boulder.obj --coverage sphere --grid 16 --cell 64 -o out
  cantrip imposter parts/trees --model oak -o out)";

struct BakeSubject {
  std::string name;
  std::shared_ptr<const models::Scenery> scenery;
  baker::BakeSettings settings;
};

ScenarioFile scenario_with_models(const std::string& what) {
  std::optional<ScenarioFile> shipped = shipped_scenario_file(what);
  if (shipped) {
    return std::move(*shipped);
  }
  if (std::error_code code; !Path(what).has_extension() && !std::filesystem::exists(what, code)) {
    std::vector<std::string> ids;
    std::ranges::transform(shipped_files("scenarios"), std::back_inserter(ids), &ContentFile::id);
    for (const ContentFile& part : shipped_files("scenarios/parts")) {
      ids.push_back("parts/" + part.id());
    }
    throw bad_input({.id = "imposter.unknown-subject",
                     .cause = fmt::format("there is no scenario or file '{}'", what),
                     .remedy = suggest_name(what, ids)});
  }
  return {what, read_file(what, limits::json_bytes), true};
}

BakeSubject subject_on(const PartSetup& world, const models::ModelShelf& shelf, std::size_t model) {
  using enum models::ImposterChoice;
  const auto& atlas = world.block<imposter::AtlasPlan>();
  BakeSubject subject{shelf.ids()[model], shelf.scenery(model), {atlas.grid, atlas.cell}};
  const models::ImposterChoice choice = shelf.imposter_of(model);
  if (choice == sphere || (choice != hemisphere && atlas.coverage == baker::Coverage::sphere)) {
    subject.settings.coverage = baker::Coverage::sphere;
  }
  return subject;
}

Error no_such_model(const std::string& what, const std::optional<std::string>& id,
                    std::span<const std::string> ids) {
  if (ids.empty()) {
    return bad_input({.id = "imposter.no-models",
                      .file = what,
                      .cause = "has no models",
                      .remedy = R"(add a "model" entity, or name a .gltf, .glb, .fbx or .obj)"});
  }
  return bad_input(
      {.id = "imposter.unknown-model",
       .file = what,
       .place = "--model",
       .cause = id ? fmt::format("there is no model '{}'", *id) : "must say which model to bake",
       .remedy = id ? suggest_name(*id, ids) : fmt::format("use one of {}", fmt::join(ids, ", "))});
}

/// `id` is "ID" or "WORLD:ID". No world is built.
BakeSubject subject_in_scenario(const std::string& what, const std::optional<std::string>& id,
                                Report& report) {
  const std::shared_ptr<const Scenario> scenario =
      read_scenario(scenario_with_models(what), report);
  std::ranges::copy(scenario->faults, std::back_inserter(report.errors));
  Worlds worlds;
  worlds.load(*scenario, {}, report);
  report.throw_errors();

  std::vector<std::string> ids;
  for (World& world : worlds.all()) {
    const PartSetup setup(world, report);
    if (const auto* shelf = setup.part<models::ModelShelf>()) {
      const std::string prefix = setup.world_id() + ":";
      const std::string own =
          id && id->starts_with(prefix) ? id->substr(prefix.size()) : id.value_or("");
      if (const std::optional<std::size_t> model = shelf->find(own)) {
        return subject_on(setup, *shelf, *model);
      }
      std::ranges::copy(shelf->ids(), std::back_inserter(ids));
    }
  }
  throw no_such_model(what, id, ids);
}

/// An id may hold what no file's name can.
std::string file_name_for(std::string id) {
  constexpr std::string_view reserved = R"(/\:*?"<>|)";
  std::ranges::replace_if(
      id, [&](char letter) { return reserved.find(letter) != reserved.npos; }, '_');
  return id;
}

class ImposterCommand final : public Command {
 public:
  Usage usage() override {
    return {.name = "imposter",
            .summary = "Bake a model into octahedral atlases for any engine, with no GPU",
            .options = {{"MODEL", "", &what_,
                         "A .gltf, .glb, .fbx or .obj, or with --model a scenario", true},
                        {"-o,--output", "DIR", &output_, "The folder to write in", true},
                        {"--model", "[WORLD:]ID", &model_, "Which of a scenario's models"},
                        {"--grid", "N", &grid_, "Views along each side of an atlas (12)"},
                        {"--cell", "PX", &cell_, "Texels across a view: a power of two (128)"},
                        {"--coverage", "KIND", &coverage_,
                         "Views over a hemisphere, or a whole sphere (hemisphere)"},
                        {"--json", "", &json_, "Print {description, files, coverage, grid, cell}"}},
            .notes = imposter_notes};
  }

  int run() override {
    check_output();
    const BakeSubject subject = load_subject();
    const baker::Imposter imposter =
        baker::imposter_of(*subject.scenery, with_options(subject.settings));
    // From here an interruption waits for the files, so that none is left half made.
    watch_for_interruption();
    print_written(imposter.settings,
                  baker::write_imposter(imposter, output_, file_name_for(subject.name), true));
    return 0;
  }

 private:
  void check_output() const {
    std::error_code code;
    if (output_.empty() ||
        (std::filesystem::exists(output_, code) && !std::filesystem::is_directory(output_, code))) {
      throw bad_option("--output", output_, "a folder", "out");
    }
  }

  BakeSubject load_subject() const {
    Report report;
    BakeSubject subject;
    const std::string extension = extension_of(what_);
    if (extension.empty() || extension == ".json" || is_page_or_script(what_)) {
      subject = subject_in_scenario(what_, model_, report);
    } else {
      refuse_usage_if(model_.has_value(), "--model picks one of a scenario's models",
                      "leave it out for a model's own file");
      subject = {Path(what_).stem().string(),
                 std::make_shared<models::Scenery>(models::scenery_from_file(what_, report))};
    }
    settle(report);
    return subject;
  }

  baker::BakeSettings with_options(baker::BakeSettings settings) const {
    using namespace baker;
    settings.grid = grid_ ? parse_whole_number("--grid", *grid_) : settings.grid;
    if (settings.grid < least_grid || settings.grid > most_grid) {
      throw bad_option("--grid", grid_.value_or(""),
                       fmt::format("from {} to {}", least_grid, most_grid), "12");
    }
    settings.cell = cell_ ? parse_whole_number("--cell", *cell_) : settings.cell;
    if (settings.cell < least_cell || settings.cell > most_cell ||
        !std::has_single_bit(settings.cell)) {
      throw bad_option("--cell", cell_.value_or(""),
                       fmt::format("a power of two from {} to {}", least_cell, most_cell), "128");
    }
    if (settings.side() > most_atlas_side) {
      throw bad_input(
          {.id = "imposter.atlas-side",
           .cause = fmt::format("an atlas would be {} texels wide", settings.side()),
           .remedy = fmt::format("keep --grid times --cell within {}", most_atlas_side)});
    }
    if (coverage_) {
      const bool is_whole = parse_either("--coverage", *coverage_, coverage_names);
      settings.coverage = is_whole ? baker::Coverage::sphere : baker::Coverage::hemisphere;
    }
    return settings;
  }

  /// The description is the last of the files.
  void print_written(const baker::BakeSettings& settings, std::span<const Path> files) const {
    const std::string_view coverage =
        baker::coverage_names.at(static_cast<std::size_t>(settings.coverage));
    if (!json_) {
      fmt::print("Wrote {0} and {1} images: {2}x{2} views of {3} px over a {4}, with {5} mips\n",
                 files.back().string(), files.size() - 1, settings.grid, settings.cell, coverage,
                 settings.mips());
      return;
    }
    JsonWriter out(2);
    out.begin_object().member("description", files.back().string()).key("files").begin_array();
    for (const Path& file : files) {
      out.value(file.string());
    }
    out.end_array().member("coverage", coverage);
    out.member("grid", settings.grid).member("cell", settings.cell);
    fmt::print("{}\n", out.end_object().text());
  }

  std::string what_;
  std::string output_;
  std::optional<std::string> model_;
  std::optional<std::string> grid_;
  std::optional<std::string> cell_;
  std::optional<std::string> coverage_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> imposter_command() {
  return std::make_unique<ImposterCommand>();
}

}  // namespace cantrip
