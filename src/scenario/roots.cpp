#include "scenario/roots.hpp"

#include <array>
#include <ranges>
#include <set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "expr/expression.hpp"
#include "scenario/shot.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

constexpr std::array<std::string_view, 18> host_ids{
    "aim",      "camera", "character", "false", "focus",  "format",   "fps",   "fx",   "global",
    "handheld", "null",   "pi",        "post",  "render", "scenario", "sound", "time", "true"};

void read_layer_block(const EntityNode& root, WorldPlan& plan) {
  const JsonNode layer = root["layer"];
  plan.shows_sky = layer["sky"].boolean().value_or(plan.shows_sky);
  plan.has_focus = layer["focus"].boolean().value_or(plan.has_focus);
  const JsonNode given = layer["transform"];
  WorldTransform& transform = plan.transform;
  transform.offset = read_point(given["offset"]).value_or(transform.offset);
  transform.yaw = static_cast<float>(given["yaw"].number(-360, 360).value_or(transform.yaw));
  if (std::optional<Phrase> anchor = root.phrase(given["anchor"])) {
    transform.anchor = std::move(anchor);
  }
}

void read_feature_switches(const JsonNode& node, const KitIndex& kits, RootReading& root) {
  const WorldType& type = *root.plan.type;
  const std::span<const WorldFeature* const> offered = kits.features_of(type);
  for (const JsonNode& member : node.members()) {
    const auto found = std::ranges::find_if(offered, [&](const WorldFeature* feature) {
      return equal_ignoring_case(feature->name, member.key());
    });
    const std::optional<bool> is_on = member.boolean();
    if (found == offered.end()) {
      std::vector<std::string> known(offered.size());
      std::ranges::transform(offered, known.begin(), &WorldFeature::name);
      member.error("scenario.unknown-feature", fmt::format("a {} has no such feature", type.name),
                   suggest_name(member.key(), known));
    } else if (is_on == false && std::ranges::count(type.features, (*found)->name) > 0) {
      member.error("scenario.core-feature", fmt::format("is part of every {}", type.name),
                   "remove this switch");
    } else if (is_on) {
      root.switches[*found] = *is_on;
    }
  }
}

void check_world_id(const WorldPlan& plan, std::span<const RootReading> earlier, Report& report) {
  const auto clashes = [&](const RootReading& other) {
    return other.plan.id == plan.id || (plan.type->is_single && other.plan.type == plan.type);
  };
  if (!is_identifier(plan.id) || is_host_id(plan.id)) {
    report.error(plan.source.blame(
        {.id = "scenario.world-id",
         .cause = quote_briefly(plan.id) +
                  (is_host_id(plan.id) ? " names a part of the scene" : " cannot start a name"),
         .remedy = "choose another id, of letters, digits and _"}));
  } else if (std::ranges::any_of(earlier, clashes)) {
    report.error(plan.source.blame(
        {.id = "scenario.repeated-entity",
         .cause = plan.type->is_single ? "is the second entity of a type that comes once"
                                       : fmt::format("is the second world named '{}'", plan.id),
         .remedy =
             plan.type->is_single ? "remove it" : R"(give it an "id", or its include an "as")"}));
  }
}

}  // namespace

bool is_host_id(std::string_view id) {
  return std::ranges::count(host_ids, id) > 0;
}

std::vector<RootReading> read_roots(Splice& splice, const KitIndex& kits, Report& report) {
  std::vector<RootReading> readings;
  readings.reserve(splice.roots.size());
  for (const SplicedRoot& spliced : splice.roots) {
    RootReading root{{.type = spliced.type, .id = spliced.id, .source = spliced.source}};
    std::string& label = root.plan.label;
    for (const auto& [json, from] : spliced.nodes) {
      const EntityNode node(json, *from->file, from->renames, splice.other_files);
      label = spliced.type->is_titled ? node["name"].string().value_or(label) : label;
      label = node["label"].string().value_or(label);
      read_layer_block(node, root.plan);
      read_feature_switches(node["features"], kits, root);
    }
    label = label.empty() ? spliced.id : label;
    check_world_id(root.plan, readings, report);
    readings.push_back(std::move(root));
  }
  return readings;
}

void choose_features(RootReading& root, std::span<const KitIndex::Home> present,
                     const KitIndex& kits, Report& report) {
  const WorldType& type = *root.plan.type;
  const auto is_asked_for = [&](const WorldFeature& feature) {
    return std::ranges::count(type.features, feature.name) > 0 ||
           std::ranges::count(feature.when, type.name) > 0 ||
           std::ranges::any_of(present, [&](const KitIndex::Home& home) {
             return home.feature == &feature ||
                    std::ranges::count(feature.when, home.type->name) > 0;
           });
  };

  // What needs a feature that is switched off goes with it.
  std::set<std::string_view> barred;
  for (const WorldFeature* feature : kits.features_of(type)) {
    const auto chosen = root.switches.find(feature);
    const auto lack = std::ranges::find_if(
        feature->needs, [&](std::string_view need) { return barred.contains(need); });
    if (lack != feature->needs.end() || (chosen != root.switches.end() && !chosen->second)) {
      barred.insert(feature->name);
    }
    if (lack != feature->needs.end() && chosen != root.switches.end() && chosen->second) {
      report.error(root.plan.source.blame(
          {.id = "scenario.feature-needs",
           .cause = fmt::format("the feature '{}' needs '{}', which is off", feature->name, *lack),
           .remedy = "turn both on, or both off"}));
    }
  }

  std::set<std::string_view> needed;
  for (const WorldFeature* feature : std::views::reverse(kits.features_of(type))) {
    const bool is_wanted =
        root.switches.contains(feature) || needed.contains(feature->name) || is_asked_for(*feature);
    if (is_wanted && !barred.contains(feature->name)) {
      barred.insert(feature->replaces.begin(), feature->replaces.end());
      needed.insert(feature->needs.begin(), feature->needs.end());
      root.plan.features.insert(root.plan.features.begin(), feature);
    }
  }
}

}  // namespace cantrip
