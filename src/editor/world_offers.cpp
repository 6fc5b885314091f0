#include "editor/world_offers.hpp"

#include "core/text.hpp"
#include "draw/ground_cue.shared.h"

namespace cantrip {
namespace {

/// Returns the one that there is already, if there is one.
WorldOffer& add_offer(WorldOffer offer, std::vector<WorldOffer>& offers) {
  const auto same = std::ranges::find_if(offers, [&](const WorldOffer& other) {
    return other.kind == offer.kind && equal_ignoring_case(other.id, offer.id);
  });
  return same != offers.end() ? *same : offers.emplace_back(std::move(offer));
}

const gui::Icon* icon_or_options(std::string_view name) {
  const gui::Icon* icon = gui::find_icon(name);
  return icon != nullptr ? icon : gui::find_icon("options");
}

/// Of choices that are joined by commas. After the last comes the first.
std::string choice_after(std::string_view now, std::string_view joined) {
  const auto first_of = [](std::string_view list) { return list.substr(0, list.find(',')); };
  for (std::string_view rest = joined; rest.find(',') != std::string_view::npos;) {
    const bool is_now = equal_ignoring_case(first_of(rest), now);
    rest.remove_prefix(rest.find(',') + 1);
    if (is_now) {
      return std::string(first_of(rest));
    }
  }
  return std::string(first_of(joined));
}

/// The plane through the ground round a rim. Its middle may be a pit or a heap.
GroundPoint plane_of_rim(const Ground& ground, dvec3 centre, double radius) {
  const auto height = [&](double x, double z) {
    return ground.under(centre + radius * dvec3(x, 0.0, z)).position.y;
  };
  const dvec2 ahead{height(1.0, 0.0), height(0.0, 1.0)};
  const dvec2 behind{height(-1.0, 0.0), height(0.0, -1.0)};
  const dvec2 fall = behind - ahead;
  return {{centre.x, 0.25 * (ahead.x + ahead.y + behind.x + behind.y), centre.z},
          glm::normalize(dvec3(fall.x, 2.0 * radius, fall.y))};
}

}  // namespace

std::vector<WorldOffer> offers_of(const Scene& scene) {
  using Kind = WorldOffer::Kind;
  std::vector<WorldOffer> offers;
  for (const World& world : scene.worlds().all()) {
    for (const WorldTool& tool : world.tools) {
      add_offer({Kind::tool, tool.id, tool.label, tool.help, tool.key, &tool_icon(tool)}, offers);
    }
    for (const WorldKey& key : world.keys) {
      const Parameter& parameter =
          find_parameter(scene.parameters(), world.plan->id + '.' + key.parameter);
      add_offer({Kind::parameter, key.parameter, key.title, std::string(parameter.field->help),
                 key.key, icon_or_options(key.icon)},
                offers)
          .parameters.push_back(&parameter);
    }
    if (world.can_reset) {
      add_offer({Kind::reset, "reset", "Reset", "Puts the world back as it was at the start", 'R',
                 gui::find_icon("reset")},
                offers);
    }
  }
  std::ranges::stable_sort(offers, {}, &WorldOffer::kind);
  return offers;
}

const gui::Icon& tool_icon(const WorldTool& tool) {
  return *gui::find_icon(icon_of(tool));
}

Setting next_setting(const Parameter& parameter, const SceneScope& scope) {
  if (parameter.field->type == FieldType::boolean) {
    return {!std::get<bool>(parameter.get())};
  }
  if (const Stat* lister = scope.find_stat(parameter.path + 's');
      lister != nullptr && parameter.field->type == FieldType::text) {
    return {choice_after(std::get<std::string>(parameter.get()), text_of(lister->read()))};
  }
  const auto choices = static_cast<int>(parameter.field->choice_names().size());
  return {(std::get<int>(parameter.get()) + 1) % choices};
}

void draw_tool_ring(const WorldTool& tool, dvec3 centre, bool is_acting, const Ground& ground,
                    DrawList& list) {
  // Paler than its icon, to stand out from water and from grass.
  const vec3 light = glm::mix(tool_icon(tool).tint.rgb(), vec3(1.0F), 0.2F);
  const GroundPoint plane = plane_of_rim(ground, centre, tool.radius);
  list.add(GroundCue{.centre = list.local(plane.position),
                     .shape = cue_circle,
                     .normal = plane.normal,
                     .reach = tool.radius + 2.0F * ground.unevenness(centre, tool.radius),
                     .heading = {0.0F, 1.0F},
                     .size = tool.radius,
                     .light = light * (is_acting ? 2.4F : 1.6F),
                     .opacity = 1.0F,
                     .line_width = 0.035F * tool.radius,
                     .fill = is_acting ? 0.12F : 0.3F,
                     .covered = 0.85F,
                     .marks = is_acting ? 0.0F : 4.0F});
}

bool draw_acting_tool(const Scene& scene, DrawList& list) {
  const std::optional<ToolChoice> held = tool_in_hand(scene.worlds());
  const std::optional<vec2> at = held ? held->world->moment.hold.at : std::nullopt;
  if (at) {
    const dvec3 place = held->world->moment.to_scene({at->x, 0.0, at->y});
    draw_tool_ring(held->tool(), scene.ground().under(place).position, true, scene.ground(), list);
  }
  return at.has_value();
}

}  // namespace cantrip
