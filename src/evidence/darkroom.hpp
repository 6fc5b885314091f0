#pragma once

#include "capture/offscreen.hpp"
#include "evidence/demands.hpp"
#include "evidence/subject.hpp"

namespace cantrip {

/// What a capture draws, with all that the brief left open decided.
struct CaptureSettings {
  Quality quality = Quality::low;
  uvec2 size{0};  ///< Of the stills.

  uvec2 playback_size{0};
  uint playback_fps = 0;
  Ticks playback_length = 0;

  // Of the frames in which flashes and coverage are measured.
  uvec2 screening_size{0};
  uint screening_fps = 0;  ///< A multiple of the playback's.
  Ticks screening_length = 0;
};

CaptureSettings settle_capture(const CaptureWishes& wishes, bool is_software,
                               const Subject& subject);

/// A camera that stays put. All face the same way: down a little, from behind the figure's right.
struct Framing {
  dvec3 target{0.0};
  double distance = 16.0;

  Camera camera() const;
  JsonValue facts() const;
};

/// `count` times within a span, closer together early on, where most happens.
std::vector<Ticks> moments_within(Ticks from, Ticks to, std::size_t count);

/// Draws a subject.
class Darkroom {
 public:
  Darkroom(gpu::Device& device, Subject& subject, const CaptureSettings& settings);

  Subject& subject() const { return subject_; }
  const CaptureSettings& settings() const { return settings_; }

  Bitmap draw(const Staging& staging, Ticks time, const Framing& framing, uvec2 size);

  Bitmap still(const Staging& staging, Ticks time, const Framing& framing) {
    return draw(staging, time, framing, settings_.size);
  }

  /// What was drawn last.
  const DrawList& list() const { return frame_.list; }

  /// Times at which some casts have something to show: a few in all.
  std::vector<Ticks> lively_moments(std::span<const SubjectCast> casts) const;

  /// Starts from a framing, and moves until the picture is well filled by some points and by what
  /// `staging` adds to `backdrop` at those times. It goes by small pictures, since only a layer's
  /// shader knows how far it reaches. Light that is cast does not count.
  Framing frame(const Staging& staging, const Staging& backdrop, std::span<const Ticks> times,
                std::span<const dvec3> points, Framing start);

  /// The same for casts of the subject, from the middle of their layers.
  Framing frame(const Staging& staging, std::span<const SubjectCast> casts,
                std::span<const dvec3> points);

  /// Of some times, that at which `staging` differs most from the bare stage. Nothing if it never
  /// does.
  std::optional<Ticks> most_visible(const Staging& staging, std::span<const Ticks> times,
                                    const Framing& framing);

 private:
  Subject& subject_;
  CaptureSettings settings_;
  uvec2 probe_size_;
  Offscreen offscreen_;
  Frame frame_;
};

}  // namespace cantrip
