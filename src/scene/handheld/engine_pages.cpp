// The options that every scenario has.
#include "scene/handheld/parameter_entries.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

using OfferedChoices = std::vector<HandheldOffer::Choice>;

const std::string camera_section = "Camera";
const std::string engine_section = "Engine";

/// A switch that `turn` moves, and that is there only while `applies` holds.
MenuEntry engine_switch(
    std::string title, std::string icon, const std::function<bool()>& is_on,
    std::function<void(Ticks, bool)> turn, std::function<bool()> applies = [] { return true; }) {
  return {{.kind = gui::RowKind::toggle, .title = std::move(title), .icon = std::move(icon)},
          {.refresh =
               [is_on, applies = std::move(applies)](gui::Row& row) {
                 row.level = is_on() ? 1.0F : 0.0F;
                 row.is_hidden = !applies();
               },
           .tap = [is_on, turn = std::move(turn)](Ticks time) { turn(time, !is_on()); }}};
}

/// Only its first letter changes, so a take can still tap it by the view's own name.
std::string view_title(const ViewSet& views, std::size_t view) {
  const std::string& name = views.name_of(view);
  return name.empty() ? name : title_from_name(name.substr(0, 1)) + name.substr(1);
}

void stock_views(MenuPage& page, SceneState& scene) {
  const ViewSet& views = scene.camera.views();
  const bool has_many_worlds = scene.worlds.all().size() > 1;
  for (std::size_t view = 0; view < views.size(); ++view) {
    const World* world = views.world_of(view);
    if (view == 0 || (has_many_worlds && world != views.world_of(view - 1))) {
      page.add_header(has_many_worlds && world != nullptr ? world_title(*world) : "");
    }
    page.add({{.kind = gui::RowKind::choice, .title = view_title(views, view)},
              {.refresh =
                   [&scene, view](gui::Row& row) {
                     row.level = scene.camera.view() == view ? 1.0F : 0.0F;
                     row.sub = scene.camera.views().detail_of(view);
                   },
               .tap = [&scene, view](Ticks time) { scene.camera.go_to_view(time, view); }}});
  }
  if (views.size() == 0) {
    page.add_footer("This scenario has no views. A view entity adds one.");
  }
}

MenuEntry view_entry(Menu& menu) {
  SceneState& scene = menu.context().scene;
  const std::size_t page = menu.add_page("view", "View");
  menu[page].restock = [&scene](MenuPage& own) {
    if (own.rows.empty()) {
      stock_views(own, scene);
    }
  };
  MenuEntry entry = nav_entry("View", "view", page);
  entry.role.refresh = [&camera = scene.camera](gui::Row& row) {
    const std::optional<std::size_t> view = camera.view();
    row.value = view ? view_title(camera.views(), *view) : std::string();
  };
  return entry;
}

void add_camera_switches(Menu& menu) {
  HandheldContext& context = menu.context();
  SceneState& scene = context.scene;
  const auto turn_mode = [&scene](CameraMode mode) {
    return
        [&scene, mode](Ticks time, bool on) { scene.set_mode(time, on ? mode : CameraMode::fly); };
  };
  const auto is_walking = [&scene] { return scene.camera.mode() == CameraMode::walk; };
  menu.list_on_root(camera_section,
                    engine_switch("Walk", "walk", is_walking, turn_mode(CameraMode::walk)));

  const auto has_caster = [&scene] { return scene.caster != nullptr; };
  const auto turn_caster = [&scene](Ticks time, bool on) {
    if (on) {
      scene.summon_caster(time);
    } else {
      scene.dismiss_caster(time);
    }
  };
  menu.list_on_root(camera_section, engine_switch("Caster", "spark", has_caster, turn_caster,
                                                  [&scene] { return scene.figure != nullptr; }));

  const auto is_following = [&context, &camera = scene.camera] {
    return camera.mode() == CameraMode::cast && !camera.is_held(context.now());
  };
  menu.list_on_root(camera_section, engine_switch("Follow caster", "aim", is_following,
                                                  turn_mode(CameraMode::cast), has_caster));

  const bool has_labels = std::ranges::any_of(scene.worlds.all(), [](const World& world) {
    return std::ranges::any_of(world.landmarks,
                               [](const Landmark& one) { return !one.label.empty(); });
  });
  if (has_labels) {
    const auto are_shown = [&context] { return context.shows_labels(); };
    const auto turn = [&context](Ticks time, bool on) { context.labels.put(time, on); };
    menu.list_on_root(camera_section, engine_switch("Labels", "pin", are_shown, turn));
  }
}

void stock_offered(MenuPage& page, const OfferedChoices& choices, HandheldRequest::Kind kind,
                   const std::string& header) {
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const HandheldOffer::Choice& choice = choices[index];
    if (index == 0 || choice.group != choices[index - 1].group) {
      page.add_header(choice.group.empty() ? header : choice.group);
    }
    page.add({{.kind = gui::RowKind::choice,
               .title = choice.title,
               .level = choice.is_current ? 1.0F : 0.0F},
              {.request = HandheldRequest{kind, choice.id}}});
  }
}

/// A row to a page that `stock` fills again whenever the window offers something else. It shows the
/// current one of `shown`.
MenuEntry offered_entry(Menu& menu, std::string id, const std::string& title, std::string icon,
                        const OfferedChoices& shown,
                        void (*stock)(MenuPage&, const HandheldOffer&)) {
  const std::size_t page = menu.add_page(std::move(id), title);
  menu[page].is_offered = true;
  menu[page].restock = [&offer = menu.context().offer, stock,
                        stocked = std::optional<HandheldOffer>()](MenuPage& own) mutable {
    if (stocked != offer) {
      stocked = offer;
      own.clear();
      stock(own, offer);
    }
  };
  MenuEntry entry = nav_entry(title, std::move(icon), page);
  entry.role.refresh = [&shown](gui::Row& row) {
    const auto current = std::ranges::find(shown, true, &HandheldOffer::Choice::is_current);
    row.value = current != shown.end() ? std::string_view(current->title) : std::string_view();
  };
  return entry;
}

void stock_scenarios(MenuPage& page, const HandheldOffer& offer) {
  stock_offered(page, offer.scenarios, HandheldRequest::Kind::scenario, "");
  page.add_footer(offer.scenarios.empty() ? "Outside the window, the command names the scenario."
                                          : "Or drop a scenario's file on the window.");
}

void stock_gpus(MenuPage& page, const HandheldOffer& offer) {
  stock_offered(page, offer.gpus, HandheldRequest::Kind::gpu, "Device");
  stock_offered(page, offer.qualities, HandheldRequest::Kind::quality, "Quality");
  if (page.rows.empty()) {
    page.add_footer("Outside the window, --gpu and --quality choose these.");
  }
}

MenuEntry sound_entry(Menu& menu) {
  const HandheldContext& context = menu.context();
  const std::size_t index = menu.add_page("sound", "Sound");
  MenuPage& page = menu[index];
  page.add_header("");
  const Parameter* muted = context.scene.scope.find_parameter("global.muted");
  const Parameter* volume = context.scene.scope.find_parameter("global.volume");
  for (const Parameter* parameter : {muted, volume}) {
    if (parameter != nullptr) {
      page.add(parameter_entry(menu, *parameter));
    }
  }
  page.add_footer("This machine has no sound device.");
  page.roles.back().refresh = [&context](gui::Row& row) {
    row.is_hidden = context.offer.has_sound_device;
  };

  MenuEntry entry = nav_entry("Sound", "sound", index);
  entry.role.refresh = [&context, muted, volume](gui::Row& row) {
    if (!context.offer.has_sound_device) {
      row.value = "No device";
    } else if (muted != nullptr && is_true(datum_of(*muted))) {
      row.value = "Muted";
    } else if (volume != nullptr) {
      row.value = percent_text(number_of(datum_of(*volume)));
    }
  };
  return entry;
}

}  // namespace

void add_engine_pages(Menu& menu) {
  const HandheldOffer& offer = menu.context().offer;
  menu.list_on_root(camera_section, view_entry(menu));
  add_camera_switches(menu);

  menu.list_on_root(engine_section, offered_entry(menu, "scenario", "Scenario", "layers",
                                                  offer.scenarios, stock_scenarios));
  menu.list_on_root(engine_section, sound_entry(menu));
  menu.list_on_root(engine_section,
                    offered_entry(menu, "gpu", "GPU", "chip", offer.qualities, stock_gpus));
  menu.list_on_root(engine_section,
                    {{.kind = gui::RowKind::action, .title = "Editor", .icon = "pencil"},
                     {.request = HandheldRequest{HandheldRequest::Kind::editor}}});
}

}  // namespace cantrip
