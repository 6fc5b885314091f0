#pragma once

#include "editor/hud/overlays.hpp"
#include "editor/workspace/workspace.hpp"
#include "editor/world_offers.hpp"

namespace cantrip {

/// The line from the eye through the pointer.
struct PointerRay {
  dvec3 origin{0.0};
  vec3 direction{0.0F};

  bool operator==(const PointerRay&) const = default;
};

/// Turns keys and the pointer into a take's `tool` and `reset` events, and into settings of the
/// parameters that the worlds give keys to.
///
/// A stroke that is let go too soon is given its end ahead of the playhead. Whatever is done with a
/// tool before the playhead gets there waits its turn, so no click is lost to a slow frame or to a
/// pause.
class ToolControl {
 public:
  static constexpr Ticks shortest_stroke = 150 * Playhead::step;

  ToolControl(Workspace& workspace, Toast& toast)
      : workspace_(workspace), session_(workspace.session()), toast_(toast) {}

  /// Nothing while casting, when the pointer is for spells.
  std::optional<ToolChoice> in_hand() const;
  bool is_acting() const { return stroke_.has_value(); }

  /// Takes a tool up or puts it away, turns a parameter, or resets.
  void choose(const WorldOffer& offer);
  void put_away();

  /// Begins a stroke, if the ray meets the ground.
  void press(const PointerRay& ray);

  /// Call it each frame once the playhead has moved, and before anything is solved.
  void follow(const PointerRay& ray);

  /// With a ray, the stroke first goes there.
  void release(const std::optional<PointerRay>& ray = std::nullopt);

  /// Adds the ring. There is no ray while the pointer is on something else than the scene.
  void draw(const std::optional<PointerRay>& ray, Frame& frame);

  /// Goes up each time that the ring comes, goes or moves.
  std::uint64_t revision() const { return revision_; }

 private:
  struct Stroke {
    ToolEvent last;
    PointerRay ray;  ///< That gave its place.
    float radius = 0.0F;
    Ticks pressed = 0;
    Ticks laid_until = 0;
    uint scenario = 0;
  };

  /// The last event that was written, and where the playhead was when the queue began.
  struct Queue {
    Ticks from = 0;
    Ticks until = 0;
    ToolEvent last;
  };

  bool is_queued() const;
  void hold(const std::optional<ToolChoice>& choice);
  void write(Ticks time, const ToolEvent& event);
  void lay_stroke(const PointerRay& ray, Ticks until);
  void drop_tool_use_after(Ticks time);
  ToolEvent event_for(const ToolChoice& choice) const;
  std::optional<dvec3> ground_hit(const PointerRay& ray) const;

  Workspace& workspace_;
  Session& session_;
  Toast& toast_;
  std::optional<Stroke> stroke_;
  std::optional<Queue> queue_;
  std::optional<dvec3> ring_;
  std::uint64_t revision_ = 0;
};

}  // namespace cantrip
