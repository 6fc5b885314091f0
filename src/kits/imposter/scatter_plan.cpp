#include "kits/imposter/scatter_plan.hpp"

#include <fmt/core.h>

#include "kits/imposter/settings.hpp"
#include "schema/part_fields.hpp"

namespace cantrip::imposter {
namespace {

constexpr double widest_scatter = 1e6;
constexpr double highest_scatter = 1e5;

Fields extent_fields() {
  using S = ScatterPlan;
  return {
      field(&S::count, "count", "How many there are").range(0, most_plantings).slider(0, 20000),
      field(&S::seed, "seed", "Gives other places").range(0, 1e9).slider(0, 100),
      field(&S::centre, "pos", "Their centre, as x and z")
          .metres(-widest_scatter, widest_scatter)
          .group("Extent"),
      field(&S::inner, "inner", "None is nearer to pos").metres(0, widest_scatter).slider(0, 500),
      field(&S::fringe, "fringe", "The share of outer over which they thin out raggedly")
          .range(0, 1),
      field(&S::is_undergrowth, "undergrowth", "Keeps no spacing from other scatters"),
  };
}

Fields habitat_fields() {
  using S = ScatterPlan;
  return {
      field(&S::haunt, "within",
            "Untended ground, the forest stamps, bare beds and beaches, or any dry ground")
          .choices({"wild", "forests", "beds", "anywhere"})
          .group("Habitat"),
      field(&S::min_slope, "minSlope", "None is on gentler ground").degrees(0, 90),
      field(&S::max_slope, "maxSlope", "None is on steeper ground").degrees(0, 90),
      field(&S::damp, "damp", "From a liking for dry ground at -1, to one for wet at 1")
          .range(-1, 1),
      field(&S::clumping, "clumping", "Gathers them into stands. Under 0 they take the glades")
          .range(-1, 1),
      field(&S::stand_size, "standSize", "About how wide stands and glades are")
          .metres(0.1, 1e5)
          .slider(5, 1000),
      field(&S::stand_seed, "standSeed", "Scatters with the same seed and size share their stands")
          .range(0, 1e9)
          .slider(0, 100),
      field(&S::patches, "patches", "How far the models of a mix keep to their own kind")
          .range(0, 1),
  };
}

Fields bearing_fields() {
  using S = ScatterPlan;
  return {
      field(&S::scale, "scale", "Each is scaled between these, and those at an edge are smaller")
          .range(1e-3, 1000)
          .slider(0.2, 3)
          .group("Look"),
      field(&S::tint, "tint", "Multiplies the colour of leaves, and its green the rest"),
      field(&S::variety, "variety", "How much their colours differ").range(0, 2),
      field(&S::lean, "lean", "The most that one leans by chance").degrees(0, 180).slider(0, 45),
      field(&S::align, "align", "From upright at 0, to square to the ground at 1").range(0, 1),
      field(&S::sink, "sink", "The share of its height that each is buried by").range(0, 1),
      guise_field(&S::guise, "lod"),
  };
}

void read_mix(const JsonNode& node, std::vector<ModelName>& mix) {
  if (node.is_object()) {
    for (const JsonNode& member : node.members()) {
      const auto weight = static_cast<float>(member.number(0.0, 1e6).value_or(1.0));
      mix.push_back({std::string(member.key()), member.path(), weight});
    }
  } else {
    for (const JsonNode& item : node.is_array() ? node.items() : std::vector{node}) {
      if (const std::optional<std::string> id = item.string()) {
        mix.push_back({*id, item.path()});
      }
    }
  }
  const auto has_weight = [](const ModelName& name) { return name.weight > 0.0F; };
  if ((node.is_object() || node.is_array()) && std::ranges::none_of(mix, has_weight)) {
    node.error("scatter.empty-mix", "has no model with a weight",
               R"(write one such as {"pine": 3, "birch": 1})");
  }
}

void read_scatter(const EntityNode& node, ScatterPlan& plan) {
  read_mix(node["model"], plan.mix);
  plan.outer = node["outer"].number(1e-3, widest_scatter);
  plan.spacing = node["spacing"].number(0.0, widest_scatter);
  plan.min_height = node["minHeight"].number(-highest_scatter, highest_scatter);
  plan.max_height = node["maxHeight"].number(-highest_scatter, highest_scatter);
  plan.joins_canopy = node["canopy"].boolean();
  plan.digest = std::hash<std::string>{}(node.json().dump());

  const auto insist_on_order = [&](const char* low_key, float low, const char* key, float high) {
    node[low_key].error("scatter.empty-range",
                        fmt::format("is {}, which leaves no room under {} of {}", low, key, high),
                        fmt::format("lower it, or raise {}", key));
  };
  if (plan.outer && plan.inner >= *plan.outer) {
    insist_on_order("inner", plan.inner, "outer", *plan.outer);
  }
  if (plan.min_slope > plan.max_slope) {
    insist_on_order("minSlope", plan.min_slope, "maxSlope", plan.max_slope);
  }
  if (plan.min_height && plan.max_height && *plan.min_height > *plan.max_height) {
    insist_on_order("minHeight", *plan.min_height, "maxHeight", *plan.max_height);
  }
}

}  // namespace

Fields fields(Tag<ScatterPlan>) {
  return joined({extent_fields(), habitat_fields(), bearing_fields()});
}

EntityType scatter_type() {
  constexpr std::string_view number = R"({"type": "number"})";
  constexpr std::string_view length = R"({"type": "number", "minimum": 0})";
  return entity_type<ScatterPlan>(
      {.name = "scatter",
       .help = "Many of a model, or of a mix, wherever the ground suits them",
       .example = R"({"type": "scatter", "model": "pine", "count": 500, "outer": 200})",
       .keys = {{"model", "A model's id, a list of ids, or ids with their weights",
                 R"({"type": ["string", "array", "object"], "items": {"type": "string"},
                     "additionalProperties": {"type": "number", "minimum": 0}})"},
                {"outer", "None is further from pos. Without it they cover the map", length},
                {"spacing", "The least distance between two, and to earlier scatters", length},
                {"minHeight", "None is on lower ground", number},
                {"maxHeight", "The tree line. Without it, that is the snow line", number},
                {"canopy", "Whether the canopy takes their place far off, as it does for trees",
                 R"({"type": "boolean"})"}},
       .required = {"model"}},
      read_scatter);
}

}  // namespace cantrip::imposter
