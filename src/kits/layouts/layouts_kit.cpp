// The native layouts of worlds that have no kit. A layout belongs with the kit of its world.
#include "scenario/kit.hpp"

namespace cantrip {
namespace {

NativeSlot block_slot(std::string_view key, std::string_view type = {}) {
  return {key, type.empty() ? key : type, NativeSlot::Shape::block};
}

NativeSlot map_slot(std::string_view key, std::string_view type) {
  return {key, type, NativeSlot::Shape::map};
}

NativeSlot list_slot(std::string_view key, std::string_view type) {
  return {key, type, NativeSlot::Shape::list};
}

NativeLayout with_terrain_types(NativeLayout layout) {
  layout.listed_types.insert(layout.listed_types.end(),
                             {"tilt", "hills", "mountain", "range", "river", "valley", "basin",
                              "coast", "lake", "dam", "clearing", "town", "forest"});
  return layout;
}

NativeLayout cloud_layout() {
  return with_terrain_types(
      {"cloud",
       {block_slot("terrain"), block_slot("render"), block_slot("weather"),
        map_slot("weather.states", "weatherState"), block_slot("lighting"),
        map_slot("lighting.presets", "light"), block_slot("hurricane"), block_slot("streetLights"),
        block_slot("curvature"), map_slot("buildings", "building"), block_slot("plans"),
        list_slot("clouds", "cloudLayer"), list_slot("views", "view")},
       {"village", "busStation", "skyscraper", "structure", "bus", "storm", "supercell", "squall",
        "spawner", "place"}});
}

NativeLayout origin_layout() {
  return {"origin",
          {block_slot("start"), block_slot("camera"), block_slot("origin", "floatingOrigin"),
           block_slot("lighting"), map_slot("materials", "material"), map_slot("models", "model"),
           list_slot("bookmarks", "bookmark")},
          {"body", "prop", "field", "orbiter"}};
}

NativeLayout portal_layout() {
  return {"portal",
          {block_slot("camera"), block_slot("player"), block_slot("minimap"), block_slot("outdoor"),
           block_slot("cctv"), block_slot("media"), block_slot("iptv"),
           map_slot("materials", "material"), map_slot("models", "model"),
           map_slot("buildings", "building"), block_slot("plans"), list_slot("areas", "area"),
           list_slot("portals", "visPortal"), list_slot("occluders", "occluder"),
           list_slot("vehicles", "vehicle"), list_slot("views", "view"),
           list_slot("structures", "structure")},
          {"securityCamera", "prop", "light", "stairs", "hull", "helm", "door", "drone"}};
}

NativeLayout gui_layout() {
  return {"gui",
          {block_slot("player"), block_slot("facility"), block_slot("cctv"), block_slot("media"),
           block_slot("iptv"), block_slot("waves"), block_slot("radar"), block_slot("places"),
           block_slot("phone"), map_slot("materials", "material"), map_slot("models", "model"),
           list_slot("views", "view")},
          {"static", "door", "lamp", "alarmBeacon", "light", "drone", "securityCamera", "avatar",
           "terminal", "easel"}};
}

}  // namespace

Kit layouts_kit() {
  return {.layouts = {cloud_layout(), origin_layout(), portal_layout(), gui_layout()}};
}

}  // namespace cantrip
