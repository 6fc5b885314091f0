#pragma once

#include <string>
#include <vector>

#include "gui/icons.hpp"
#include "scene/scene.hpp"
#include "scene/world_work.hpp"

namespace cantrip {

/// Something that the worlds let the viewer do, which gets a key and a slot of the tool bar. What
/// several worlds offer under one name is one offer.
struct WorldOffer {
  enum class Kind : std::uint8_t { tool, parameter, reset };

  Kind kind = Kind::tool;
  std::string id;  ///< A tool's, or the name of a parameter without its world's.
  std::string title;
  std::string help;
  char key = 0;
  const gui::Icon* icon = nullptr;

  /// Of each world that offers it. A new edition of the scene makes them invalid.
  std::vector<const Parameter*> parameters;

  /// What a key file calls it.
  std::string name() const { return kind == Kind::tool ? "tool." + id : id; }
};

/// The tools, then the parameters, and last the reset.
std::vector<WorldOffer> offers_of(const Scene& scene);

const gui::Icon& tool_icon(const WorldTool& tool);

/// The setting that its key gives a switch, a choice, or a text whose choices a stat lists.
Setting next_setting(const Parameter& parameter, const SceneScope& scope);

/// Adds the ring of a tool's reach, round a point on the ground.
void draw_tool_ring(const WorldTool& tool, dvec3 centre, bool is_acting, const Ground& ground,
                    DrawList& list);

/// The same where a tool is acting, at the time that the scene was last brought to. Returns false
/// if none is.
bool draw_acting_tool(const Scene& scene, DrawList& list);

}  // namespace cantrip
