#include "editor/dialogs/preset_dialog.hpp"

#include "editor/dialogs/dialog.hpp"
#include "editor/dialogs/file_dialog.hpp"

namespace cantrip {
namespace {

using namespace ui;

PresetShelf shelf_of(const Studio& studio) {
  return PresetShelf(studio.config_folder() / "presets");
}

void load_named_preset(Studio& studio, const std::string& name) {
  Report report;
  studio.scene_files.load_preset(shelf_of(studio).path_of(name), report);
  studio.tell("Loaded " + name);
  studio.complain(report.warnings);
}

void duplicate_preset(Studio& studio, const std::string& name) {
  show_presets(studio, shelf_of(studio).duplicate(name));
}

void rename_preset(Studio& studio, const std::string& name) {
  prompt(studio, "Rename the preset", "", name, [name](Studio& own, const std::string& new_name) {
    shelf_of(own).rename(name, new_name);
    own.scene_files.forget_preset();
    show_presets(own, new_name);
  });
}

void delete_preset(Studio& studio, const std::string& name) {
  const Studio::Command remove = [name](Studio& own) {
    shelf_of(own).remove(name);
    own.scene_files.forget_preset();
    show_presets(own);
  };
  ask(studio, "Delete the preset?", name + " will be gone for good.", {{"Delete", remove}});
}

void export_preset(Studio& studio, const std::string& name) {
  choose_file(studio, {.title = "Export the preset",
                       .is_for_saving = true,
                       .suggestion = shelf_of(studio).path_of(name).filename(),
                       .endings = {".preset.json"},
                       .accept = [name](Studio& own, const Path& path) {
                         shelf_of(own).export_file(name, path);
                         own.tell("Exported " + path.string());
                       }});
}

void import_preset(Studio& studio) {
  choose_file(studio, {.title = "Import a preset",
                       .endings = {".preset.json"},
                       .accept = [](Studio& own, const Path& path) {
                         show_presets(own, shelf_of(own).import_file(path));
                       }});
}

class PresetDialog final : public Dialog {
 public:
  PresetDialog(const Studio& studio, std::string_view chosen)
      : Dialog("Presets", {540.0F, 420.0F}), names_(shelf_of(studio).names()) {
    const bool is_there = std::ranges::find(names_, chosen) != names_.end();
    chosen_ = is_there || names_.empty() ? chosen : names_.front();
  }

 private:
  using PresetCommand = void (*)(Studio&, const std::string&);

  void run_on_chosen(Studio& studio, PresetCommand command) const {
    studio.conclude([command, name = chosen_](Studio& own) { command(own, name); });
  }

  void draw_names(Studio& studio, const Box& box) {
    fill(box, ink::well, metric::control_radius);
    if (names_.empty()) {
      paragraph(box.inset(px(24.0F)), Font::body, ink::muted,
                "A preset holds every parameter that differs from its file or its default. "
                "Change some, and save them here.");
    }
    const ScrollArea area("presets", box.inset(px(4.0F)), px(28.0F) * names_.size(), false);
    Box rest = area.content();
    for (const std::string& name : names_) {
      const IdScope scope(name);
      const Touch state =
          draw_list_row(rest.cut_top(px(28.0F)), Icon::sliders, name, "", name == chosen_);
      chosen_ = state.pressed ? name : chosen_;
      if (state.double_clicked) {
        run_on_chosen(studio, load_named_preset);
      }
    }
  }

  void draw_actions(Studio& studio, Box column) const {
    const auto action = [&](const char* title, bool is_enabled) {
      const Box box = column.cut_top(px(28.0F));
      column.cut_top(px(6.0F));
      return button(title, box,
                    {.title = title, .style = Button::Style::framed, .is_enabled = is_enabled});
    };
    if (action("Save as…", true)) {
      studio.conclude([name = chosen_](Studio& own) {
        save_preset_as(own, name, [](Studio& saved) { show_presets(saved); });
      });
    }
    if (action("Import…", true)) {
      studio.conclude(import_preset);
    }
    column.cut_top(px(metric::padding));
    const std::array<std::pair<const char*, PresetCommand>, 4> on_chosen{
        {{"Duplicate", duplicate_preset},
         {"Rename…", rename_preset},
         {"Export…", export_preset},
         {"Delete…", delete_preset}}};
    for (const auto& [title, command] : on_chosen) {
      if (action(title, !names_.empty())) {
        run_on_chosen(studio, command);
      }
    }
  }

  void draw_body(Studio& studio, Box body, ButtonRow& foot) override {
    draw_actions(studio, body.cut_right(px(112.0F)));
    body.cut_right(px(metric::padding));
    draw_names(studio, body);
    if (add_answer(foot, "Load", true, !names_.empty())) {
      run_on_chosen(studio, load_named_preset);
    }
    if (foot.add_left("reset",
                      {.title = "Reset all values",
                       .shape = Icon::reset,
                       .hint = "Puts every parameter back to its file's value, or its default",
                       .style = Button::Style::framed})) {
      studio.conclude([](Studio& own) { own.scene_files.reset_values(); });
    }
  }

  std::vector<std::string> names_;
  std::string chosen_;
};

}  // namespace

void show_presets(Studio& studio, std::string_view chosen) {
  studio.dialog = std::make_unique<PresetDialog>(studio, chosen);
}

void save_preset_as(Studio& studio, std::string_view suggestion, Studio::Command then) {
  const TextAnswer accept = [then = std::move(then)](Studio& asked, const std::string& name) {
    const Studio::Command save = [then, name](Studio& own) {
      shelf_of(own).save(name, own.scene_files.preset_text());
      own.scene_files.forget_preset();
      own.unsaved.note_values_saved();
      own.tell("Saved the preset " + name);
      then(own);
    };
    if (shelf_of(asked).has(name)) {
      ask(asked, "Replace the preset?", name + " is there already.", {{"Replace", save}});
    } else {
      save(asked);
    }
  };
  prompt(studio, "Save a preset",
         "It holds every parameter that differs from its file or its default.", suggestion, accept);
}

}  // namespace cantrip
