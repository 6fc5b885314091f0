#include "review/brief.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "fx/read_parts.hpp"
#include "review/read_texts.hpp"

namespace cantrip {
namespace {

ReviewPhase read_phase(const JsonNode& node, bool is_last) {
  ReviewPhase phase{.name = read_id(node.is_object() ? node.require("name") : node)};
  const std::vector<JsonNode> named =
      node.is_object() ? one_or_more(node["roles"]) : std::vector<JsonNode>();
  std::vector<std::size_t> chosen;
  chosen.reserve(named.size());
  for (const JsonNode& role : named) {
    chosen.push_back(role.choice(role_names).value_or(0));
  }
  for (const Role role : all_roles) {
    const bool is_usual = is_last || role == Role::art;
    if (named.empty() ? is_usual : std::ranges::count(chosen, static_cast<std::size_t>(role)) > 0) {
      phase.roles.push_back(role);
    }
  }
  if (is_last && phase.roles.size() < all_roles.size()) {
    node["roles"].error("brief.last-roles", "the last phase ships, so all four roles review it",
                        "leave this key out");
  }
  return phase;
}

std::vector<ReviewPhase> read_phases(const JsonNode& node) {
  const std::vector<JsonNode> items = node.items();
  if (items.empty() || is_over_limit(node, items.size(), most_phases, "phases")) {
    return {{"final", {all_roles.begin(), all_roles.end()}}};
  }
  std::vector<ReviewPhase> phases;
  for (const JsonNode& item : items) {
    ReviewPhase phase = read_phase(item, &item == &items.back());
    const auto is_twin = [&](const ReviewPhase& other) {
      return equal_ignoring_case(other.name, phase.name);
    };
    if (std::ranges::any_of(phases, is_twin)) {
      item.error("brief.repeated-phase", "an earlier phase has this name", "give each its own");
    }
    phases.push_back(std::move(phase));
  }
  return phases;
}

std::optional<uvec2> read_whole_pair(const JsonNode& node, uint least, uint most) {
  const std::vector<JsonNode> items = node.items();
  if (node.is_array() && items.size() != 2) {
    node.expected("a list of two whole numbers");
  }
  if (items.size() != 2) {
    return std::nullopt;
  }
  return uvec2(items[0].integer(least, most).value_or(least),
               items[1].integer(least, most).value_or(least));
}

AtlasRecipe read_atlas_recipe(const JsonNode& node) {
  AtlasRecipe recipe{
      .grid = read_whole_pair(node["grid"], 1, limits::image_side).value_or(uvec2(1)),
      .loops = node["loop"].boolean().value_or(false),
      .padding = node["padding"].integer(0, widest_atlas_padding),
      .is_premultiplied = node["alpha"].choice(alpha_names) == 1U,
      .is_mask = node["mask"].boolean().value_or(false)};
  if (const std::optional<uvec2> span = read_whole_pair(node["frames"], 0, largest_rate_term)) {
    recipe.span = {span->x, span->y};
  }
  if (const std::optional<std::size_t> color = node["color"].choice(color_names)) {
    recipe.is_linear = *color == 1;
  }
  if (node["fps"].is_array()) {
    const uvec2 terms = read_whole_pair(node["fps"], 1, largest_rate_term).value_or(uvec2(1));
    recipe.rate = {terms.x, terms.y};
  } else if (const std::optional<std::int64_t> whole = node["fps"].integer(1, largest_rate_term)) {
    recipe.rate = {static_cast<uint>(*whole), 1};
  }
  return recipe;
}

std::vector<AtlasOrder> read_atlas_orders(const JsonNode& node) {
  std::vector<AtlasOrder> orders;
  const std::vector<JsonNode> items = node.items();
  if (is_over_limit(node, items.size(), most_atlas_orders, "atlases")) {
    return orders;
  }
  for (const JsonNode& item : items) {
    AtlasOrder order{.name = read_path_text(item.require("name")), .text = item.dump()};
    if (item["name"].is_string() && extension_of(order.name) != ".png") {
      item["name"].expected("the name of a .png file");
    } else if (std::ranges::count(orders, order.name, &AtlasOrder::name) > 0) {
      item.error("brief.repeated-atlas", "an earlier atlas has this name", "give each its own");
    }
    std::ranges::transform(one_or_more(item.require("sources")), std::back_inserter(order.sources),
                           read_path_text);
    order.recipe = read_atlas_recipe(item);
    orders.push_back(std::move(order));
  }
  return orders;
}

}  // namespace

Brief read_brief(const JsonDocument& document) {
  const JsonNode root = document.root();
  root.expect_format("brief");
  Brief brief{.phases = read_phases(root["phases"]),
              .atlases = read_atlas_orders(root["atlases"]),
              .demands = read_demands(root)};
  const JsonNode intent = root.require("intent");
  if (intent.is_array()) {
    for (const JsonNode& line : one_or_more(intent)) {
      brief.intent += (brief.intent.empty() ? "" : "\n") + line.string().value_or("");
    }
  } else {
    brief.intent = read_words(intent);
  }
  document.finish();
  return brief;
}

}  // namespace cantrip
