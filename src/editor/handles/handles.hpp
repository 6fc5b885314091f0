#pragma once

#include "editor/handles/projection.hpp"
#include "editor/studio.hpp"

namespace cantrip {

/// The handles of the selected layer, which edit its `offset`, its `rotation` or its `scale`. One
/// that has a far end has a second set there, for its `toOffset`. An expression or keys in one of
/// those are kept, and moved as a whole.
class Handles {
 public:
  static constexpr float tools_height = 42.0F;  ///< In points, with the gap under them.

  /// Draws them on the current surface, and follows a drag.
  void draw(Studio& studio, const Projection& view);

  /// The buttons that choose what they do, at the top left of the viewport.
  static void draw_tools(Studio& studio, const ui::Box& viewport);

  /// Returns true if it took hold of one, as they were last drawn.
  bool press(Studio& studio, vec2 pointer);
  void release() { drag_.reset(); }

 private:
  using Mode = ViewChoices::Handles;

  /// The three axes are 0 to 2.
  static constexpr int middle = 3;

  /// Where they are.
  struct Rig {
    Projection view;
    Mode mode = Mode::move;
    std::string_view field;
    Placement place;
    float reach = 1.0F;  ///< The metres that it moves for each of its field's.
    vec2 centre{0.0F};
    float metres = 1.0F;  ///< The length of an arm.
    float scale = 1.0F;   ///< Pixels a point.
    std::array<vec3, 3> axes{};
    std::array<bool, 4> has_part{};

    dvec3 tip(int axis) const { return place.position + dvec3(axes.at(axis) * metres); }
  };

  struct Drag {
    Rig rig;
    int part = 0;
    std::string path;
    JsonValue original;
    vec3 sample{0.0F};  ///< Its value, for snapping.
    vec2 press{0.0F};
    vec2 last{0.0F};
    float turned = 0.0F;  ///< In degrees, however many times round.
    std::string readout;
  };

  struct Grab {
    const Rig* rig = nullptr;
    int part = 0;
  };

  static std::optional<Rig> rig_at(const Projection& view, const Placement& place, float points);
  void place_rigs(Studio& studio, const Projection& view);
  std::optional<Grab> part_under(vec2 pointer);

  /// In pixels. It is empty if the rig has no such part, and valid until the next call.
  std::span<const vec2> outline_of(const Rig& rig, int part);
  void draw_rig(const Rig& rig, std::optional<int> lit);

  void follow(Studio& studio, vec2 pointer, bool snaps);
  JsonValue moved(vec2 pointer, bool snaps);
  JsonValue turned(vec2 pointer, bool snaps);
  JsonValue sized(vec2 pointer, bool snaps);

  std::optional<Rig> rig_;
  std::optional<Rig> far_rig_;
  std::optional<Drag> drag_;
  std::vector<vec2> outline_;
};

// Lines that can be seen over any picture. Their points are in pixels.
void draw_outlined(std::span<const vec2> line, ui::Ink color, float thickness);
void draw_tether(vec2 from, vec2 to);

/// From moving to turning to sizing, and round again.
void next_handles(Studio& studio);

}  // namespace cantrip
