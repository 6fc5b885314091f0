#include "editor/panel/key_strip.hpp"

#include "author/formula_edits.hpp"
#include "editor/ui/widgets.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float key_plot_height = 84.0F;
constexpr float key_foot_height = 28.0F;
constexpr float key_reach = 8.0F;
constexpr int key_plot_samples = 64;
constexpr std::array<std::string_view, 3> key_eases{"linear", "smooth", "step"};
constexpr std::array axis_inks{ink::axis_x, ink::axis_y, ink::axis_z};

/// One number of one key.
struct KeyDot {
  std::size_t key = 0;
  std::size_t part = 0;

  bool operator==(const KeyDot&) const = default;
};

/// What stays fixed while a key is dragged. There is one pointer, so there is one of these.
struct KeyDrag {
  KeyDot dot;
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

/// A value from between two keys, as short as one that was typed.
JsonValue short_json_of(Value value, const Field& field) {
  Color* color = std::get_if<Color>(&value);
  if (color != nullptr && std::max({color->rgba.r, color->rgba.g, color->rgba.b}) <= 1.0F) {
    *color = parse_hex_color(hex_color(*color)).value();
  } else {
    for (float& number : components(value)) {
      number = static_cast<float>(short_number(number).number);
    }
  }
  return json_of({value, {}}, field);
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

  /// A colour's key has one dot, under the band.
  std::size_t dots_a_key() {
    return field_.type == FieldType::color ? 1 : numbers_in(track_.at(0.0)).size();
  }

  float number_of(KeyDot dot) { return numbers_in(track_.at(ages_[dot.key])).at(dot.part); }

  vec2 dot_point(KeyDot dot) {
    return point_at(std::min(ages_[dot.key], length_),
                    field_.type == FieldType::color ? heights_.min : number_of(dot));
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
      const Box corner = Box(plot_).moved(px(8.0F, -7.0F)).cut_top(px(14.0F));
      text(corner, Font::small, ink::faint, ShortText("{:.3g} {}", heights_.max, field_.unit_name));
      fill(Box::at({plot_.min.x, point_at(0.0, 0.0F).y}, {plot_.width(), 1.0F}), ink::hairline);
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

  /// Of dots that lie on each other, a vector's height is the likeliest to be wanted.
  std::optional<KeyDot> dot_under(vec2 pointer) {
    std::optional<KeyDot> nearest;
    float least = px(key_reach);
    for (std::size_t key = 0; key < ages_.size(); ++key) {
      for (std::size_t part = 0; part < dots_a_key(); ++part) {
        const float distance =
            glm::distance(dot_point({key, part}), pointer) - (part == 1 ? 0.5F : 0.0F);
        nearest = distance < least ? KeyDot{key, part} : nearest;
        least = std::min(least, distance);
      }
    }
    return nearest;
  }

  void draw_keys(const Touch& state) {
    const KeyDot none{ages_.size()};
    const KeyDot pointed = state.hovered ? dot_under(state.pointer).value_or(none) : none;
    const KeyDot lit = state.held ? key_drag().dot : pointed;
    for (std::size_t key = 0; key < ages_.size(); ++key) {
      for (std::size_t part = 0; part < dots_a_key(); ++part) {
        const bool is_lit = lit == KeyDot{key, part};
        diamond(dot_point({key, part}), is_lit ? 7.0F : 6.0F, ink::pane);
        diamond(dot_point({key, part}), is_lit ? 5.5F : 4.5F, is_lit ? ink::accent : ink::text);
      }
    }
  }

  template <typename Change>
  void edit_keys(Change change) {
    JsonValue keyed = JsonValue::parse(studio_.variants.in_force(parameter_).formula);
    change(keyed);
    studio_.later([path = parameter_.path, json = keyed.dump()](Studio& own) {
      set_parameter(own, path, json);
    });
  }

  void set_key_now(const SettingRequest& wanted) {
    try {
      const auto* typed = std::get_if<std::string>(&wanted);
      const JsonValue value = typed != nullptr
                                  ? json_of(parameter_.parse(*typed), field_)
                                  : short_json_of(std::get<Setting>(wanted).value, field_);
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
    const std::optional<KeyDot> dot = dot_under(pointer);
    key_drag() = {dot.value_or(KeyDot{}), length_, heights_,
                  dot ? pointer - dot_point(*dot) : vec2(0.0F)};
    if (dot) {
      return;
    }
    const double age = age_under(pointer);
    const JsonValue value = is_one_number() ? short_number(number_under(pointer))
                                            : short_json_of(track_.at(age), field_);
    edit_keys([&](JsonValue& keyed) { key_drag().dot.key = put_key(keyed, ages_, age, value); });
  }

  /// How far a dot's number goes up to be at the pointer. The ends of a range stay in order.
  double rise_to(KeyDot dot, vec2 pointer) {
    float number = number_under(pointer);
    if (field_.type == FieldType::range) {
      const float other = number_of({dot.key, 1 - dot.part});
      number = dot.part == 0 ? std::min(number, other) : std::max(number, other);
    }
    return field_.type == FieldType::color ? 0.0 : as_written(number) - as_written(number_of(dot));
  }

  void drag(vec2 pointer) {
    const KeyDot dot = key_drag().dot;
    const vec2 wanted = pointer - key_drag().grip;
    if (dot.key >= ages_.size() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3.0F))) {
      return;
    }
    key_drag().has_moved = true;
    const double rise = rise_to(dot, wanted);
    // A key at the layer's end stays tied to it until it is clearly pulled away.
    const bool stays = std::abs(wanted.x - dot_point(dot).x) < px(4.0F);
    if (stays && std::abs(rise) < 1e-4) {
      return;
    }
    edit_keys([&](JsonValue& keyed) {
      move_key(keyed, ages_, dot.key, stays ? ages_[dot.key] : age_under(wanted));
      JsonValue& value = keyed.find("keys")->children[dot.key].children[1];
      if (is_one_number()) {
        value = shifted(value, rise);
      } else if (field_.type != FieldType::color) {
        value = shifted_part(value.is_array() ? value : JsonValue::array({value, value}), dot.part,
                             rise);
      }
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
    const std::optional<KeyDot> dot = dot_under(state.pointer);
    if (state.pressed) {
      press(state.pointer);
    } else if (state.held) {
      drag(state.pointer);
    } else if (state.clicked && dot && !key_drag().has_moved) {
      go_to_key(dot->key);
    } else if (state.right_clicked && dot) {
      edit_keys([&](JsonValue& keyed) { remove_key(keyed, dot->key); });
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
