#include "editor/panel/key_strip.hpp"

#include "author/formula_edits.hpp"
#include "editor/ui/widgets.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float key_plot_height = 60.0F;
constexpr float key_foot_height = 28.0F;
constexpr float key_reach = 8.0F;
constexpr int key_plot_samples = 64;
constexpr std::array<std::string_view, 3> key_eases{"linear", "smooth", "step"};
constexpr std::array axis_inks{ink::axis_x, ink::axis_y, ink::axis_z};

/// What stays fixed while a key is dragged. There is one pointer, so there is one of these.
struct KeyDrag {
  std::size_t key = 0;
  double length = 1.0;
  Range heights;
  vec2 grip{0.0F};  ///< From the key to the pointer.
  bool has_moved = false;
};

KeyDrag& key_drag() {
  static KeyDrag drag;
  return drag;
}

/// The numbers of a value that are plotted.
std::vector<float> numbers_in(const Value& value) {
  if (const int* whole = std::get_if<int>(&value)) {
    return {static_cast<float>(*whole)};
  }
  return {components(value).begin(), components(value).end()};
}

class KeyStrip {
 public:
  KeyStrip(Studio& studio, const Parameter& parameter, const FieldSite& site)
      : studio_(studio),
        parameter_(parameter),
        field_(*parameter.field),
        cast_(studio.cast_of(site.effect)),
        layer_(*find_layer(*site.effect, site.layer->id)),
        track_(*site.effect, *site.layer, field_,
               cast_ ? studio.session.survey().geometry_of(*cast_)
                     : site.effect->data().typical_cast()),
        ages_(track_.key_ages()) {
    const auto pose = cast_ ? studio.session.survey().pose_of(*cast_, layer_) : std::nullopt;
    age_ = pose ? std::max(pose->age, 0.0) : 0.0;
    const bool has_end = track_.span() < max_seconds / 2.0;
    length_ = std::max({has_end ? track_.span() : 1.25 * ages_.back(), ages_.back(), 0.1});
  }

  void draw(const ControlLook& look, Box strip) {
    if (const auto wanted = draw_control(parameter_, track_.at(age_), look)) {
      set_key_now(*wanted);
    }
    strip = strip.inset(px(4.0F), 0.0F);
    const Box well = strip.cut_top(px(key_plot_height));
    plot_ = well.inset(px(9.0F));
    const Touch state = touch("keys", well, Cursor::crosshair);
    fit_heights();
    if (state.held && !state.pressed) {
      length_ = key_drag().length;
      heights_ = key_drag().heights;
    }
    fill(well, ink::well, metric::control_radius);
    draw_values();
    draw_keys(state);
    follow_pointer(state);
    draw_foot(strip.band(px(20.0F)));
  }

 private:
  bool is_one_number() const {
    return field_.type == FieldType::number || field_.type == FieldType::integer;
  }

  double age_of_sample(int index) const { return length_ * index / (key_plot_samples - 1); }

  void fit_heights() {
    heights_ = {0.0F, 0.0F};
    for (const double age : ages_) {
      for (const float number : numbers_in(track_.at(age))) {
        heights_ = {std::min(heights_.min, number), std::max(heights_.max, number)};
      }
    }
    heights_.max = heights_.max > heights_.min ? heights_.max * 1.25F : 1.0F;
  }

  vec2 point_at(double age, float number) const {
    const float height = (number - heights_.min) / (heights_.max - heights_.min);
    return plot_.point({static_cast<float>(age / length_), 1.0F - saturate(height)});
  }

  vec2 key_point(std::size_t key) {
    const float number =
        field_.type == FieldType::color ? 0.0F : numbers_in(track_.at(ages_[key])).back();
    const vec2 point = point_at(std::min(ages_[key], length_), number);
    return field_.type == FieldType::color || field_.type == FieldType::vector3
               ? vec2(point.x, plot_.max.y)
               : point;
  }

  void draw_values() {
    if (field_.type == FieldType::color) {
      for (int index = 0; index + 1 < key_plot_samples; ++index) {
        const Box band{
            glm::round(point_at(age_of_sample(index), heights_.max)),
            glm::round(point_at(age_of_sample(index + 1), heights_.min) - px(0.0F, 8.0F))};
        fill_across(band, ink_of(std::get<Color>(track_.at(age_of_sample(index)))),
                    ink_of(std::get<Color>(track_.at(age_of_sample(index + 1)))));
      }
    } else {
      std::vector<std::array<vec2, key_plot_samples>> lines(numbers_in(track_.at(0.0)).size());
      for (int index = 0; index < key_plot_samples; ++index) {
        const std::vector<float> numbers = numbers_in(track_.at(age_of_sample(index)));
        for (std::size_t part = 0; part < lines.size(); ++part) {
          lines[part].at(index) = point_at(age_of_sample(index), numbers[part]);
        }
      }
      for (std::size_t part = 0; part < lines.size(); ++part) {
        stroke(lines[part], lines.size() == 3 ? axis_inks.at(part) : ink::accent, 1.5F);
      }
    }
    const float now = point_at(std::min(age_, length_), 0.0F).x;
    fill(Box::at({now, plot_.min.y - px(6.0F)}, {px(1.0F), plot_.height() + px(12.0F)}),
         ink::muted);
  }

  std::optional<std::size_t> key_under(vec2 pointer) {
    for (std::size_t key = ages_.size(); key-- > 0;) {
      if (glm::distance(key_point(key), pointer) <= px(key_reach)) {
        return key;
      }
    }
    return std::nullopt;
  }

  void draw_keys(const Touch& state) {
    const std::size_t none = ages_.size();
    const std::size_t pointed = state.hovered ? key_under(state.pointer).value_or(none) : none;
    const std::size_t lit = state.held ? key_drag().key : pointed;
    for (std::size_t key = 0; key < ages_.size(); ++key) {
      diamond(key_point(key), key == lit ? 7.0F : 6.0F, ink::pane);
      diamond(key_point(key), key == lit ? 5.5F : 4.5F, key == lit ? ink::accent : ink::text);
    }
  }

  template <typename Change>
  void edit_keys(Change change) {
    JsonValue keyed = JsonValue::parse(parameter_.setting().formula);
    change(keyed);
    studio_.later([path = parameter_.path, json = keyed.dump()](Studio& own) {
      set_parameter(own, path, json);
    });
  }

  void set_key_now(const SettingRequest& wanted) {
    try {
      const auto* typed = std::get_if<std::string>(&wanted);
      const JsonValue value =
          json_of(typed ? parameter_.parse(*typed) : std::get<Setting>(wanted), field_);
      edit_keys([&](JsonValue& keyed) { put_key(keyed, ages_, age_, value); });
      // Otherwise a drag would leave a key in every frame.
      studio_.session.set_paused(true);
    } catch (const Error& error) {
      studio_.complain(error.diagnostics());
    }
  }

  double age_under(vec2 pointer) const {
    return std::round(saturate(plot_.fraction(pointer).x) * length_ * 100.0) / 100.0;
  }

  float number_under(vec2 pointer) const {
    const SliderScale scale{.min = heights_.min,
                            .max = heights_.max + (heights_.max - heights_.min),
                            .whole = field_.type == FieldType::integer};
    const float number = scale.value_at(0.5F * (1.0F - plot_.fraction(pointer).y));
    return static_cast<float>(std::clamp<double>(number, field_.min, field_.max));
  }

  void press(vec2 pointer) {
    const std::optional<std::size_t> key = key_under(pointer);
    key_drag() = {key.value_or(0), length_, heights_, key ? pointer - key_point(*key) : vec2(0.0F)};
    if (key) {
      return;
    }
    const double age = age_under(pointer);
    const JsonValue value = is_one_number() ? short_number(number_under(pointer))
                                            : json_of({track_.at(age), {}}, field_);
    edit_keys([&](JsonValue& keyed) { key_drag().key = put_key(keyed, ages_, age, value); });
  }

  void drag(vec2 pointer) {
    const std::size_t key = key_drag().key;
    const vec2 wanted = pointer - key_drag().grip;
    if (key >= ages_.size() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3.0F))) {
      return;
    }
    key_drag().has_moved = true;
    const double rise =
        is_one_number() ? number_under(wanted) - numbers_in(track_.at(ages_[key]))[0] : 0.0;
    // A key at the layer's end stays tied to it until it is clearly pulled away.
    const bool stays = std::abs(wanted.x - key_point(key).x) < px(2.0F);
    if (stays && std::abs(rise) < 1e-4) {
      return;
    }
    edit_keys([&](JsonValue& keyed) {
      move_key(keyed, ages_, key, stays ? ages_[key] : age_under(wanted));
      JsonValue& value = keyed.find("keys")->children[key].children[1];
      value = is_one_number() ? shifted(value, rise) : value;
    });
  }

  /// So that the control edits that key.
  void go_to_key(std::size_t key) {
    const std::vector<LayerRun> runs =
        cast_ ? studio_.session.survey().runs_of(*cast_, layer_, studio_.session.time())
              : std::vector<LayerRun>();
    if (!runs.empty()) {
      studio_.later(
          [time = runs.back().start + to_ticks(ages_[key]) + Playhead::step / 2](Studio& own) {
            own.session.set_paused(true);
            own.session.seek(time);
          });
    }
  }

  void follow_pointer(const Touch& state) {
    const std::optional<std::size_t> key = key_under(state.pointer);
    if (state.pressed) {
      press(state.pointer);
    } else if (state.held) {
      drag(state.pointer);
    } else if (state.clicked && key && !key_drag().has_moved) {
      go_to_key(*key);
    } else if (state.right_clicked && key) {
      edit_keys([&](JsonValue& keyed) { remove_key(keyed, *key); });
    }
  }

  void draw_foot(Box box) {
    int ease = static_cast<int>(track_.ease());
    if (dropdown("ease", box.cut_right(px(84.0F)), ease, key_eases)) {
      edit_keys(
          [&](JsonValue& keyed) { keyed.set("ease", JsonValue::of_text(key_eases.at(ease))); });
    }
    text(box, Font::small, ink::muted,
         ShortText("{} {} over {:.3g} s", ages_.size(), ages_.size() == 1 ? "key" : "keys",
                   length_));
  }

  Studio& studio_;
  const Parameter& parameter_;
  const Field& field_;
  std::optional<uint> cast_;
  std::size_t layer_;
  FieldTrack track_;
  std::vector<double> ages_;
  double age_ = 0.0;  ///< Of the layer, at the playhead.
  double length_ = 1.0;
  Range heights_;
  Box plot_;
};

}  // namespace

float key_strip_height() {
  return px(key_plot_height) + px(key_foot_height);
}

void draw_keyed_field(Studio& studio, const Parameter& parameter, const FieldSite& site,
                      const ControlLook& look, Box strip) {
  KeyStrip(studio, parameter, site).draw(look, strip);
}

}  // namespace cantrip
