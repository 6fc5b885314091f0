#include "editor/handles/handles.hpp"

#include "editor/ui/buttons.hpp"

namespace cantrip {
namespace {

using namespace ui;

// In points.
constexpr float arm_length = 76.0F;
constexpr float far_arm_length = 54.0F;
constexpr float handle_reach = 8.0F;
constexpr float hub_radius = 7.0F;

// In the order of ViewChoices::Handles.
constexpr std::array<std::string_view, 3> handled_fields{"offset", "rotation", "scale"};
constexpr std::string_view far_field = "toOffset";

constexpr int ring_points = 48;
constexpr std::array handle_inks{ink::axis_x, ink::axis_y, ink::axis_z, ink::text};

bool has_handle(const EffectLayer& layer, ViewChoices::Handles mode) {
  if (mode == ViewChoices::Handles::move) {
    return true;
  }
  return mode == ViewChoices::Handles::turn ? turning_of(layer) != Turning::none
                                            : is_scalable(layer);
}

void draw_arrow_head(vec2 from, vec2 tip, Ink color) {
  const vec2 along = glm::normalize(tip - from) * frame_state().scale;
  const vec2 across{-along.y, along.x};
  const auto head = [&](float size) {
    return std::array{tip + along * (4.0F + size), tip - along * size * 0.8F + across * size,
                      tip - along * size * 0.8F - across * size};
  };
  polygon(head(6.5F), faded(ink::black, 0.55F));
  polygon(head(5.0F), color);
}

}  // namespace

void draw_outlined(std::span<const vec2> line, Ink color, float thickness) {
  stroke(line, faded(ink::black, 0.55F), thickness + 2.0F);
  stroke(line, color, thickness);
}

void draw_tether(vec2 from, vec2 to) {
  constexpr int most_dots = 200;
  const int dots = std::min(static_cast<int>(glm::distance(from, to) / px(9.0F)), most_dots);
  for (int dot = 1; dot < dots; ++dot) {
    const vec2 place = glm::mix(from, to, static_cast<float>(dot) / static_cast<float>(dots));
    disc(place, 2.0F, faded(ink::black, 0.4F));
    disc(place, 1.1F, ink::text);
  }
}

void next_handles(Studio& studio) {
  studio.view.handles =
      static_cast<ViewChoices::Handles>((static_cast<int>(studio.view.handles) + 1) % 3);
}

std::optional<Handles::Rig> Handles::rig_at(const Projection& view, const Placement& place,
                                            float points) {
  const std::optional<vec2> centre = view.pixel_of(place.position);
  if (!centre) {
    return std::nullopt;
  }
  const mat3 frame = glm::mat3_cast(place.rotation);
  return Rig{.view = view,
             .place = place,
             .centre = *centre,
             .metres = px(points) / view.pixels_a_metre(view.depth_of(place.position)),
             .scale = frame_state().scale,
             .axes = {frame[0], frame[1], frame[2]},
             .has_part = {true, true, true, true}};
}

void Handles::place_rigs(Studio& studio, const Projection& view) {
  rig_.reset();
  far_rig_.reset();
  const EffectLayer* layer = studio.layer();
  const std::optional<uint> cast = layer != nullptr ? studio.cast() : std::nullopt;
  if (!cast || !has_handle(*layer, studio.view.handles)) {
    return;
  }
  const auto pose =
      studio.session.survey().pose_of(*cast, *find_layer(*studio.effect(), layer->id));
  if (pose && pose->far_end && pose->far_end->metres > 0.0F && studio.view.handles == Mode::move) {
    far_rig_ = rig_at(view, pose->far_end->place, far_arm_length);
  }
  if (far_rig_) {
    far_rig_->field = far_field;
    far_rig_->reach = pose->far_end->metres;
  }
  rig_ = pose ? rig_at(view, pose->place, arm_length) : std::nullopt;
  if (!rig_) {
    return;
  }
  Rig& rig = *rig_;
  rig.mode = studio.view.handles;
  rig.field = handled_fields.at(static_cast<int>(rig.mode));
  const mat3 frame = glm::mat3_cast(rig.place.rotation);
  const bool is_sizing = rig.mode == Mode::size;
  rig.has_part = {!is_sizing, !is_sizing, !is_sizing, rig.mode != Mode::turn};
  if (rig.mode == Mode::turn) {
    // A gimbal, so that each ring changes one of the three angles.
    const vec3 angles = layer->basics.rotation;
    rig.axes[0] = frame * (layer_rotation({0.0F, angles.y, 0.0F}) * vec3(1.0F, 0.0F, 0.0F));
    rig.axes[2] = frame * (layer_rotation(angles) * vec3(0.0F, 0.0F, 1.0F));
    rig.has_part[0] = rig.has_part[2] = turning_of(*layer) == Turning::free;
  }
}

std::span<const vec2> Handles::outline_of(const Rig& rig, int part) {
  std::vector<vec2>& line = outline_;
  line.clear();
  if (!rig.has_part.at(part)) {
    return line;
  }
  if (part == middle) {
    const float radius = (rig.mode == Mode::size ? 0.8F * arm_length : 0.0F) * rig.scale;
    for (int point = 0; point <= ring_points; ++point) {
      const float angle = tau * static_cast<float>(point) / ring_points;
      line.push_back(rig.centre + radius * vec2(std::cos(angle), std::sin(angle)));
    }
  } else if (rig.mode == Mode::move) {
    // An arrow that points at the camera would move the layer wildly.
    const vec2 tip = rig.view.pixel_of(rig.tip(part)).value_or(rig.centre);
    if (glm::distance(tip, rig.centre) > 2.0F * hub_radius * rig.scale) {
      line = {rig.centre + glm::normalize(tip - rig.centre) * (hub_radius + 3.0F) * rig.scale, tip};
    }
  } else {
    const vec3 axis = rig.axes.at(part);
    const vec3 spoke = glm::normalize(
        glm::cross(axis, std::abs(axis.y) < 0.9F ? up_axis : vec3(1.0F, 0.0F, 0.0F)));
    for (int point = 0; point <= ring_points; ++point) {
      const vec3 out = glm::angleAxis(tau * static_cast<float>(point) / ring_points, axis) * spoke;
      line.push_back(
          rig.view.pixel_of(rig.place.position + dvec3(out * rig.metres)).value_or(rig.centre));
    }
  }
  return line;
}

std::optional<Handles::Grab> Handles::part_under(vec2 pointer) {
  std::optional<Grab> nearest;
  float least = infinity;
  // Where the two lie on each other, the far one is taken, since it can then be pulled clear.
  for (const std::optional<Rig>* rig : {&far_rig_, &rig_}) {
    for (int part = middle; *rig && part >= 0 && (*rig)->view.viewport.contains(pointer); --part) {
      const std::span<const vec2> line = outline_of(**rig, part);
      for (std::size_t index = 1; index < line.size(); ++index) {
        const float distance = distance_to_segment(pointer, line[index - 1], line[index]);
        if (distance < std::min(least, handle_reach * (*rig)->scale)) {
          nearest = {&**rig, part};
          least = distance;
        }
      }
    }
  }
  return nearest;
}

void Handles::draw_rig(const Rig& rig, std::optional<int> lit) {
  const Clipped clipped(rig.view.viewport);
  for (int part = 0; part <= middle; ++part) {
    const std::span<const vec2> line = outline_of(rig, part);
    const Ink color = part == lit ? ink::accent : handle_inks.at(part);
    if (line.empty()) {
      continue;
    }
    if (rig.field == far_field && part == middle) {
      diamond(rig.centre, hub_radius + 3.0F, faded(ink::black, 0.55F));
      diamond(rig.centre, hub_radius + 1.0F, color);
      diamond(rig.centre, hub_radius - 1.5F, ink::pane);
      continue;
    }
    if (rig.mode == Mode::move && part == middle) {
      disc(rig.centre, hub_radius + 1.5F, faded(ink::black, 0.55F));
      ring(rig.centre, hub_radius - 1.0F, color, 2.0F);
      continue;
    }
    draw_outlined(line, color, part == lit ? 3.0F : 2.0F);
    if (rig.mode == Mode::move) {
      draw_arrow_head(line.front(), line.back(), color);
    }
    for (int corner = 0; rig.mode == Mode::size && corner < 4; ++corner) {
      const Box knob = Box::around(line[(2 * corner + 1) * ring_points / 8], px(9.0F, 9.0F));
      fill(knob.inset(-px(1.0F)), faded(ink::black, 0.55F), 3.0F);
      fill(knob, color, 2.0F);
    }
  }
  disc(rig.centre, 2.0F, ink::text);
}

void Handles::draw_tools(Studio& studio, const Box& viewport) {
  const EffectLayer* layer = studio.layer();
  if (layer == nullptr) {
    return;
  }
  const Box box = Box::at(viewport.min + px(metric::padding), px(98.0F, 36.0F));
  const Surface surface("handles", box, Surface::Pointer::stops);
  card(box, 10.0F);
  ButtonRow row(box.inset(px(4.0F), 0.0F));
  const auto add = [&](Mode mode, Icon shape, const char* title, const char* refusal) {
    const bool is_there = has_handle(*layer, mode);
    if (row.add_left(title, {.shape = shape,
                             .hint = is_there ? title : refusal,
                             .key = is_there ? studio.key(KeyAction::handles) : "",
                             .is_on = is_there && studio.view.handles == mode,
                             .is_enabled = is_there})) {
      studio.view.handles = mode;
    }
  };
  add(Mode::move, Icon::move, "Move", "");
  add(Mode::turn, Icon::turn, "Turn", "Turning would do nothing to this layer");
  add(Mode::size, Icon::size, "Size", "This layer has no size");
}

void Handles::draw(Studio& studio, const Projection& view) {
  place_rigs(studio, view);
  const vec2 pointer = pointer_position();
  if (drag_ && pointer != drag_->last) {
    follow(studio, pointer, ImGui::GetIO().KeyCtrl);
  }
  if (rig_ && far_rig_) {
    const Clipped clipped(view.viewport);
    draw_tether(rig_->centre, far_rig_->centre);
  }
  Grab lit{};
  if (drag_) {
    lit = {&drag_->rig, drag_->part};
  } else if (!ImGui::GetIO().WantCaptureMouse) {
    lit = part_under(pointer).value_or(lit);
  }
  for (const std::optional<Rig>* rig : {&rig_, &far_rig_}) {
    if (*rig) {
      const bool is_lit = lit.rig != nullptr && lit.rig->field == (*rig)->field;
      draw_rig(**rig, is_lit ? std::optional(lit.part) : std::nullopt);
    }
  }
  if (lit.rig != nullptr) {
    frame_state().cursor = Cursor::hand;
  }
  if (drag_ && !drag_->readout.empty()) {
    const Box tag = Box::at(pointer + px(16.0F, 14.0F),
                            {text_width(Font::body, drag_->readout) + px(16.0F), px(24.0F)});
    fill(tag, ink::popup, metric::control_radius);
    text(tag, Font::body, ink::text, drag_->readout, Align::centre);
  }
}

}  // namespace cantrip
