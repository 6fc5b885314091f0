#include "editor/dialogs/file_dialog.hpp"

#include <cstdlib>

#include "core/text.hpp"
#include "editor/dialogs/dialog.hpp"

namespace cantrip {
namespace {

using namespace ui;

class FileDialog final : public Dialog {
 public:
  explicit FileDialog(FileRequest request)
      : Dialog(request.title, {600.0F, 470.0F}), request_(std::move(request)) {
    name_.set(request_.suggestion.filename().string());
    enter_folder(std::filesystem::absolute(request_.suggestion.parent_path() / "."));
  }

 private:
  struct Item {
    std::string name;
    bool is_folder = false;
  };

  bool has_ending(const std::string& name) const {
    return std::ranges::any_of(request_.endings, [lowered = lower_case(name)](const auto& ending) {
      return lowered.ends_with(lower_case(ending).substr(ending.rfind('.')));
    });
  }

  void enter_folder(const Path& folder) {
    folder_ = (folder / "").lexically_normal().parent_path();
    folder_text_ = folder_.string();
    items_.clear();
    std::error_code code;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, code)) {
      std::error_code is_not_one;
      const Item item{entry.path().filename().string(), entry.is_directory(is_not_one)};
      if (!item.name.starts_with('.') && (item.is_folder || has_ending(item.name))) {
        items_.push_back(item);
      }
    }
    fault = code ? "This folder cannot be read: " + lower_case(code.message()) : "";
    std::ranges::sort(items_, {}, [](const Item& item) {
      return std::pair(!item.is_folder, lower_case(item.name));
    });
    rewinds_ = true;
  }

  void accept(Studio& studio) {
    Path path = typed_path(name_.words(), folder_);
    std::error_code is_not_there;
    if (std::filesystem::is_directory(path, is_not_there)) {
      enter_folder(path);
      name_.set(request_.suggestion.filename().string());
      return;
    }
    if (request_.is_for_saving && !has_ending(path.string())) {
      path += request_.endings.front();
    }
    const Studio::Command use = [accept = request_.accept, path](Studio& own) {
      accept(own, path);
    };
    if (!request_.is_for_saving || !std::filesystem::exists(path, is_not_there)) {
      studio.conclude(use);
      return;
    }
    studio.conclude([use, name = path.filename().string()](Studio& own) {
      ask(own, "Replace the file?", name + " is there already. What is in it will be lost.",
          {{"Replace", use}});
    });
  }

  /// Returns true if a file was double-clicked.
  bool draw_items(const Box& box) {
    fill(box, ink::well, metric::control_radius);
    const float row_height = px(26.0F);
    const ScrollArea area("files", box.inset(px(4.0F)), row_height * items_.size(),
                          std::exchange(rewinds_, false));
    if (items_.empty()) {
      text(box, Font::body, ink::faint, "Nothing here to choose", Align::centre);
    }
    Box rest = area.content();
    for (const Item& item : items_) {
      const Box row = rest.cut_top(row_height);
      if (!ImGui::IsRectVisible(to_imgui(row.min), to_imgui(row.max))) {
        continue;
      }
      const IdScope scope(item.name);
      const Touch state = draw_list_row(row, item.is_folder ? Icon::folder : Icon::file, item.name,
                                        "", !item.is_folder && item.name == name_.words());
      if (item.is_folder && state.clicked) {
        enter_folder(folder_ / item.name);
        return false;
      }
      if (!item.is_folder && state.pressed) {
        name_.set(item.name);
        if (state.double_clicked) {
          return true;
        }
      }
    }
    return false;
  }

  void draw_body(Studio& studio, Box body, ButtonRow& foot) override {
    Box place = body.cut_top(px(28.0F));
    if (button("up", place.cut_left(px(28.0F)),
               {.shape = Icon::up, .hint = "The folder above", .style = Button::Style::framed})) {
      enter_folder(folder_.parent_path());
    }
    place.cut_left(px(10.0F));
    text(place, Font::body, ink::label, folder_text_);
    body.cut_top(px(metric::gap));

    const Box name = body.cut_bottom(px(32.0F));
    body.cut_bottom(px(metric::gap));
    const bool is_chosen = draw_items(body);
    const bool entered = name_.draw(name, "A file's name, or a whole path");
    const bool has_name = !name_.words().empty();
    const bool clicked = add_answer(foot, request_.is_for_saving ? "Save" : "Open", true, has_name);
    if (has_name && (clicked || entered || is_chosen)) {
      accept(studio);
    }
  }

  FileRequest request_;
  Path folder_;
  std::string folder_text_;
  std::vector<Item> items_;
  TextBox name_;
  bool rewinds_ = false;
};

}  // namespace

void choose_file(Studio& studio, FileRequest request) {
  studio.dialog = std::make_unique<FileDialog>(std::move(request));
}

Path typed_path(std::string_view text, const Path& folder) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  if (text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'')) {
    text = text.substr(1, text.size() - 2);
  }
  const char* home = std::getenv("HOME");
  if (home != nullptr && (text == "~" || text.starts_with("~/"))) {
    return home + std::string(text.substr(1));
  }
  return (folder / text).lexically_normal();
}

}  // namespace cantrip
