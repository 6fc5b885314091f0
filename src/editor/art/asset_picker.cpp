#include "editor/art/asset_picker.hpp"

#include "author/field_site.hpp"
#include "core/text.hpp"
#include "editor/art/asset_control.hpp"
#include "editor/commands/asset_commands.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/panel/outline.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr std::size_t picker_columns = 4;
constexpr float picker_heading_height = 26.0F;
constexpr float caption_height = 18.0F;

class AssetPicker final : public Dialog {
 public:
  AssetPicker(const Studio& studio, const Parameter& parameter)
      : Dialog(title_from_name(parameter.field->name), {360.0F, 620.0F}),
        path_(parameter.path),
        kind_(parameter.field->asset),
        folder_(folder_of_effect(studio, owner_of(path_))),
        present_(std::get<std::string>(parameter.get())),
        tried_(present_) {
    for (std::string& name : list_files(folder_, kind_)) {
      tiles_.push_back({.caption = Path(name).stem().string(), .name = std::move(name)});
    }
    tiles_.push_back({.caption = "None", .is_built_in = true});
    for (const std::string& name : built_in_assets(kind_)) {
      tiles_.push_back({name, name, true});
    }
    filter();
  }

  bool tries_things_on() const override { return true; }

  /// A folder of large pictures fills in over several frames, and never holds the window up.
  bool is_busy() const override { return awaited_ != nullptr; }

  void work(Studio& studio) override {
    studio.previews.get(folder_, kind_, std::exchange(awaited_, nullptr)->name);
  }

 private:
  struct Tile {
    std::string caption;
    std::string name;
    bool is_built_in = false;
  };

  /// An atlas is shown as the picture beside it.
  bool is_present(const Tile& tile) const {
    return equal_ignoring_case(tile.name, present_) ||
           (present_.ends_with(".json") && Path(tile.name).replace_extension(".json") == present_);
  }

  void filter() {
    filtered_by_ = query_.words();
    const std::string wanted = lower_case(filtered_by_);
    shown_.clear();
    chosen_.reset();
    for (const Tile& tile : tiles_) {
      if (lower_case(tile.name).find(wanted) == std::string::npos) {
        continue;
      }
      const bool is_meant = wanted.empty() ? is_present(tile) : lower_case(tile.caption) == wanted;
      if (is_meant || (!chosen_ && !wanted.empty())) {
        chosen_ = shown_.size();
      }
      shown_.push_back(&tile);
    }
    reveals_ = true;
  }

  const Preview* preview_of(Studio& studio, const Tile& tile) {
    if (tile.name.empty()) {
      return nullptr;
    }
    if (tile.is_built_in) {
      return &studio.previews.get(folder_, kind_, tile.name);
    }
    const Preview* made = studio.previews.find(folder_, kind_, tile.name);
    awaited_ = made == nullptr && awaited_ == nullptr ? &tile : awaited_;
    return made;
  }

  void try_on_chosen(Studio& studio) {
    const std::string& wanted = chosen_ ? shown_[*chosen_]->name : present_;
    if (wanted != tried_) {
      tried_ = wanted;
      studio.later([path = path_, wanted](Studio& own) { try_on_asset(own, path, wanted); });
    }
  }

  void step_with_keys() {
    const int step = (was_pressed(Key::right) ? 1 : 0) - (was_pressed(Key::left) ? 1 : 0) +
                     static_cast<int>(picker_columns) *
                         ((was_pressed(Key::down) ? 1 : 0) - (was_pressed(Key::up) ? 1 : 0));
    if (step != 0 && !shown_.empty()) {
      const int last = static_cast<int>(shown_.size()) - 1;
      chosen_ = chosen_ ? std::clamp(static_cast<int>(*chosen_) + step, 0, last) : 0;
      reveals_ = true;
    }
  }

  Touch draw_tile(Studio& studio, const Box& cell, const Tile& tile, bool is_chosen) {
    const Touch state = touch("tile", cell);
    if (is_chosen) {
      fill(cell, faded(ink::accent, 0.16F), metric::control_radius + 2.0F);
    }
    Box image = cell.inset(px(4.0F));
    const Box caption = image.cut_bottom(px(caption_height)).moved(px(0.0F, 2.0F));
    draw_preview(image, preview_of(studio, tile));
    outline(image, is_chosen ? ink::accent : ink::hairline, metric::control_radius);
    if (tile.name.empty()) {
      stroke(std::array{vec2(0.3F, 0.7F), vec2(0.7F, 0.3F)}, ink::faint, 1.4F, image);
    }
    if (is_present(tile)) {
      const vec2 corner = image.point({1.0F, 0.0F}) + px(-10.0F, 10.0F);
      disc(corner, 7.5F, ink::accent);
      icon(corner, Icon::check, ink::on_accent);
    }
    text(caption.inset(-px(3.0F), 0.0F), Font::small, is_chosen ? ink::accent : ink::label,
         tile.caption, Align::centre);
    return state;
  }

  /// Calls `place` with each tile's place in `shown_` and its cell, and gives the height of all.
  template <typename Place>
  float lay_out_tiles(Box rest, Place place) const {
    const float top = rest.min.y;
    const float side = std::floor(rest.width() / picker_columns);
    Box row;
    std::size_t column = 0;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
      std::optional<Box> heading;
      if (index == 0 || shown_[index]->is_built_in != shown_[index - 1]->is_built_in) {
        heading = rest.cut_top(px(picker_heading_height));
        column = 0;
      }
      if (column++ % picker_columns == 0) {
        row = rest.cut_top(side + px(caption_height));
      }
      place(index, row.cut_left(side), heading);
    }
    return rest.min.y - top;
  }

  /// Returns true if one was clicked.
  bool draw_tiles(Studio& studio, const Box& box) {
    fill(box, ink::well, metric::control_radius);
    if (shown_.empty()) {
      text(box, Font::body, ink::faint, "Enter takes it as a file's path", Align::centre);
    }
    Box column = box.inset(px(4.0F));
    column.cut_right(px(metric::padding));
    const ScrollArea area("tiles", box.inset(px(4.0F)),
                          lay_out_tiles(column, [](const auto&... /*unused*/) {}), false);
    const bool has_moved = from_imgui(ImGui::GetIO().MouseDelta) != vec2(0.0F);
    const bool reveals = std::exchange(reveals_, false);
    bool clicked = false;
    lay_out_tiles(
        area.content(), [&](std::size_t index, const Box& cell, const std::optional<Box>& heading) {
          if (heading) {
            text(heading->inset(px(5.0F), 0.0F).moved(px(0.0F, 2.0F)), Font::caps, ink::muted,
                 shown_[index]->is_built_in ? "Built in" : "In the effect's folder");
          }
          if (reveals && index == chosen_) {
            area.reveal(heading ? Box{heading->min, cell.max} : cell);
          }
          if (ImGui::IsRectVisible(to_imgui(cell.min), to_imgui(cell.max))) {
            const IdScope scope(index);
            const Touch state = draw_tile(studio, cell, *shown_[index], index == chosen_);
            chosen_ = state.clicked || (state.hovered && has_moved) ? index : chosen_;
            clicked = clicked || state.clicked;
          }
        });
    return clicked;
  }

  void draw_details(Studio& studio, Box box) {
    const Preview* preview = chosen_ ? preview_of(studio, *shown_[*chosen_]) : nullptr;
    if (preview != nullptr) {
      text(box.cut_top(px(20.0F)), Font::body, ink::text, shown_[*chosen_]->name);
      text(box, Font::small, preview->picture ? ink::muted : ink::danger, preview->note);
    }
  }

  void draw_body(Studio& studio, Box body, ButtonRow& foot) override {
    const bool entered = query_.draw(body.cut_top(px(32.0F)), "Search, or type a file's path");
    if (query_.words() != filtered_by_) {
      filter();
    }
    step_with_keys();
    body.cut_top(px(metric::gap));
    const Box details = body.cut_bottom(px(36.0F));
    body.cut_bottom(px(metric::gap));
    const bool clicked = draw_tiles(studio, body);
    draw_details(studio, details);
    try_on_chosen(studio);

    if (foot.add_left("browse", {.title = "Browse…",
                                 .shape = Icon::folder,
                                 .hint = "A file from elsewhere is copied to the effect",
                                 .style = Button::Style::framed})) {
      studio.conclude([path = path_](Studio& own) { ask_for_asset_file(own, path); });
    }
    const bool can_use = chosen_ || !filtered_by_.empty();
    if ((add_answer(foot, "Use", true, can_use) || clicked || entered) && can_use) {
      const std::string& name = chosen_ ? shown_[*chosen_]->name : filtered_by_;
      studio.conclude([path = path_, name](Studio& own) { set_typed_asset(own, path, name); });
    }
  }

  std::string path_;
  AssetKind kind_;
  PackageFolder folder_;
  std::string present_;  ///< What the parameter named when this opened.
  std::string tried_;
  std::vector<Tile> tiles_;
  std::vector<const Tile*> shown_;
  std::optional<std::size_t> chosen_;  ///< Among those.
  const Tile* awaited_ = nullptr;      ///< One that is in sight, and has no preview yet.
  TextBox query_;
  std::string filtered_by_;
  bool reveals_ = false;
};

}  // namespace

void choose_asset(Studio& studio, const std::string& path) {
  studio.workspace.finish_step();
  studio.dialog =
      std::make_unique<AssetPicker>(studio, find_parameter(studio.scene().parameters(), path));
}

}  // namespace cantrip
