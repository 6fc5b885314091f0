#include "kits/flow/tools.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace cantrip::flow {

Fields fields(Tag<Tool>) {
  return {
      field(&Tool::kind, "tool", "What it does")
          .choices({"pour", "splash", "raise", "dig", "drain"}),
      field(&Tool::rate, "rate",
            "m³/s to pour or drain, and m/s to splash, raise or dig. 0 suits the map")
          .range(0, 1e7)
          .slider(0, 1000),
      field(&Tool::radius, "radius", "Of what it works on. 0 suits the map")
          .metres(0, 1e6)
          .slider(0, 100),
  };
}

namespace {

constexpr std::array<std::string_view, 5> tool_helps{"Pours water on", "Drives the water outward",
                                                     "Heaps the ground up", "Digs the ground out",
                                                     "Draws water off"};

/// Anything but a pour or a drain moves something at this many metres a second at most.
constexpr float fastest_tool = 1000.0F;

bool moves_water_volume(ToolKind kind) {
  return kind == ToolKind::pour || kind == ToolKind::drain;
}

std::span<const std::string_view> kind_names() {
  return schema_of<Tool>().find("tool")->choice_names();
}

void read_tool_keys(const EntityNode& node, Tool& tool) {
  if (const JsonNode key = node["key"]) {
    const std::string digit = key.is_string() ? *key.string() : key.dump();
    if (digit.size() == 1 && digit >= "1" && digit <= "9") {
      tool.key = digit.front();
    } else {
      key.expected("a digit from 1 to 9");
    }
  }
  if (!moves_water_volume(tool.kind) && tool.rate > fastest_tool) {
    node["rate"].expected(fmt::format("a speed of up to {} m/s", fastest_tool));
  }
}

/// Speeds go with the root of the radius, so that a tool looks the same on a map of any size.
float usual_rate(ToolKind kind, float radius) {
  const float scale = std::sqrt(radius);
  if (moves_water_volume(kind)) {
    return (kind == ToolKind::pour ? 0.05F : 0.12F) * scale * pi * radius * radius;
  }
  return (kind == ToolKind::splash ? 1.3F : 0.8F) * scale;
}

void complete(Tool& tool, const Grid& grid) {
  const float usual_radius = std::max(0.01F * grid.size(), 2.5F * static_cast<float>(grid.cell));
  tool.radius = tool.radius > 0.0F ? tool.radius : usual_radius;
  tool.rate = tool.rate > 0.0F ? tool.rate : usual_rate(tool.kind, tool.radius);
  tool.label = tool.label.empty() ? title_from_name(tool.id) : tool.label;
}

/// It takes the place of the tool that has its id, and takes its key from any other.
void add_tool(Tool tool, std::vector<Tool>& tools) {
  const auto same = std::ranges::find_if(
      tools, [&](const Tool& other) { return equal_ignoring_case(other.id, tool.id); });
  if (tool.key == 0 && same != tools.end()) {
    tool.key = same->key;
  }
  for (Tool& other : tools) {
    other.key = other.key == tool.key ? '\0' : other.key;
  }
  (same != tools.end() ? *same : tools.emplace_back()) = std::move(tool);
}

}  // namespace

double blows_struck(double seconds) {
  constexpr double blow_seconds = 0.1;
  const double whole = std::floor(seconds / splash_period);
  return whole + std::min((seconds - whole * splash_period) / blow_seconds, 1.0);
}

EntityType tool_type() {
  return entity_type<Tool>(
      {.name = "tool",
       .help = "Changes one of the five tools, or with an id of its own adds another",
       .example = R"({"type": "tool", "tool": "pour", "key": "1", "rate": 40})",
       .keys = {{"key", "The digit that takes it up",
                 R"({"anyOf": [{"type": "string", "pattern": "^[1-9]$"},
                               {"type": "integer", "minimum": 1, "maximum": 9}]})"}},
       .required = {"tool"}},
      read_tool_keys);
}

std::vector<Tool> gather_tools(const PartSetup& setup, const Grid& grid) {
  std::vector<Tool> tools(kind_names().size());
  for (std::size_t kind = 0; kind < tools.size(); ++kind) {
    tools[kind] = {.kind = static_cast<ToolKind>(kind),
                   .key = static_cast<char>('1' + kind),
                   .id = std::string(kind_names()[kind])};
  }
  for (const Entity* entity : setup.entities()) {
    if (const auto* given = entity->as<Tool>()) {
      Tool tool = *given;
      tool.id = entity->id.empty() ? kind_names()[static_cast<int>(tool.kind)] : entity->id;
      tool.label = entity->label;
      add_tool(std::move(tool), tools);
    }
  }
  for (Tool& tool : tools) {
    complete(tool, grid);
  }
  return tools;
}

WorldTool offer_of(const Tool& tool) {
  return {.id = tool.id,
          .label = tool.label,
          .help = std::string(tool_helps.at(static_cast<int>(tool.kind))),
          .key = tool.key,
          .radius = tool.radius,
          .icon = std::string(kind_names()[static_cast<int>(tool.kind)])};
}

}  // namespace cantrip::flow
