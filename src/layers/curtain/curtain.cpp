#include "layers/curtain/curtain.hpp"

#include "core/phase.hpp"
#include "draw/incline.hpp"
#include "layers/curtain/curtain.shared.h"

namespace cantrip {
namespace {

constexpr float panels_per_repeat = 6.0F;
constexpr float fewest_panels = 24.0F;
constexpr float most_panels = 52.0F;

/// A line that follows a route has panels this wide, to round its bends, and so may have more.
constexpr float route_panel_width = 0.3F;
constexpr float most_route_panels = 160.0F;

/// The hottest sheet is this much of the height of the coolest.
constexpr float hot_sheet_height = 0.5F;

/// A sheet dims toward this opacity as its normal turns beyond this cosine from the camera.
constexpr float edge_on_opacity = 0.45F;
constexpr float edge_on_cosine = 0.3F;

/// The core of a tongue is this many times as bright as the gradient says.
constexpr float core_gain = 1.7F;

/// A line tapers to nothing over this many metres at each end.
constexpr float line_taper = 0.6F;

/// Where a post stands on the wall's path.
struct Station {
  dvec3 position;
  vec3 outward;
  double lit_at = 0.0;  ///< The layer's age when the wall starts to rise here.
  float taper = 1.0F;
};

/// Smooth noise in [-1, 1] with `cells` features from 0 to 1. It is the same at both ends.
class LoopingNoise {
 public:
  LoopingNoise() = default;

  LoopingNoise(Dice dice, uint cells) : cells_(cells) {
    for (uint cell = 0; cell < cells; ++cell) {
      values_[cell] = dice.signed_roll(cell);
    }
    values_[cells] = values_[0];
  }

  float at(float along) const {
    const float x = along * static_cast<float>(cells_);
    const uint cell = std::min(static_cast<uint>(x), cells_ - 1);
    return glm::mix(values_[cell], values_[cell + 1], ease_smooth(x - static_cast<float>(cell)));
  }

 private:
  std::array<float, static_cast<std::size_t>(most_route_panels) / 2 + 1> values_{};
  uint cells_ = 1;
};

/// One of a curtain's nested sheets. Places on it are given by `along`, from 0 to 1.
class Sheet {
 public:
  Sheet(const Curtain& curtain, const LayerFrame& frame, quat hillside, int index)
      : curtain_(curtain), frame_(frame), hillside_(hillside), dice_(frame.dice(index)) {
    const auto last = static_cast<float>(curtain.sheets - 1);
    heat_ = curtain.sheets > 1 ? static_cast<float>(index) / last : 0.5F;
    stature_ = curtain.sheets > 1 ? glm::mix(1.0F, hot_sheet_height, heat_) : 1.0F;
    // The tallest stands in the middle, and the rest to either side of it by turns.
    const int rank = (index + 1) / 2;
    const int ranks = std::max(curtain.sheets / 2, 1);
    side_ = (index % 2 == 0 ? -1.0F : 1.0F) * static_cast<float>(rank) / static_cast<float>(ranks);
    standing_ =
        1.0F - progress(static_cast<float>(frame.age - frame.duration), 0.0F, curtain.fade_time);

    // A whole number of repeats closes a ring. It comes from the peak radius, so it never jumps.
    const float length = is_ring() ? tau * frame.peak(&Curtain::radius) : line_length();
    repeats_ = std::max(std::round(length / (curtain.noise_size * stature_)), 1.0F);
    panels_ = std::clamp(repeats_ * panels_per_repeat, fewest_panels, most_panels);
    if (!is_ring() && frame.cast.route != nullptr) {
      panels_ = std::clamp(std::ceil(length / route_panel_width), panels_, most_route_panels);
    }

    beat_ = noise(0, 1.0F);
    swells_ = noise(1, 1.3F);
    ripples_ = noise(2, 2.7F);
    gaps_ = noise(8, 3.3F);
    stray_ = noise(3, 3.0F);
    tilt_ = noise(4, 1.5F);
    squeeze_ = noise(6, 1.1F);
  }

  void draw(DrawList& out) const {
    const CurtainLook sheet_look = look();
    const CurtainPost first = post(0.0F, out);
    CurtainPost start = first;
    const auto count = static_cast<int>(panels_);
    for (int index = 1; index <= count; ++index) {
      CurtainPost end = post(static_cast<float>(index) / panels_, out);
      if (is_ring() && index == count) {
        end = {first.foot, end.u, first.top, first.opacity};
      }
      if (start.opacity + end.opacity > 0.0F) {
        out.add(CurtainPanel{start, end, sheet_look});
      }
      start = end;
    }
  }

 private:
  bool is_ring() const { return curtain_.path == CurtainPath::ring; }
  float line_length() const { return static_cast<float>(frame_.cast.distance); }

  /// It starts on the caster's side.
  Station ring_station(float along) const {
    const vec3 outward = frame_.turned(frame_.cast.facing *
                                       vec3(std::sin(tau * along), 0.0F, -std::cos(tau * along)));
    const float way_round = 1.0F - std::abs(1.0F - 2.0F * along);
    return {frame_.anchor.position + dvec3(outward * curtain_.radius), outward,
            curtain_.sweep * way_round};
  }

  Station line_station(float along) const {
    const CastGeometry& cast = frame_.cast;
    const float come = along * line_length();
    const float from_end = std::min(come - curtain_.gap, line_length() - come);
    return {frame_.anchor.position + (cast.point_at(come) - cast.target),
            glm::cross(up_axis, cast.heading_at(come)),
            std::max(cast.time_at(come) - frame_.start, 0.0),
            ease_smooth(progress(from_end, 0.0F, line_taper))};
  }

  /// From 0 to 1: how much of its height the wall has here.
  float growth(const Station& station) const {
    const auto burning = static_cast<float>(frame_.age - station.lit_at);
    const float risen = ease_out(progress(burning, 0.0F, curtain_.rise_time));
    const float spent =
        is_ring() ? 0.0F : progress(burning, curtain_.rise_time, curtain_.burn_time);
    return risen * (1.0F - ease_smooth(spent)) * ease_smooth(standing_) * station.taper;
  }

  /// Noise along the wall, with this many features in a repeat of the pattern.
  LoopingNoise noise(uint channel, float features) const {
    const float cells = std::clamp(repeats_ * features, 2.0F, panels_ / 2.0F);
    return {dice_.of(channel), static_cast<uint>(cells)};
  }

  /// Tall and low stretches, which swell and sink out of step with each other.
  float swell(float along) const {
    const double cycles = 0.4 * frame_.age * curtain_.scroll;
    const float turn = angle_of(cycles);
    const float moving = std::sin(turn + tau * beat_.at(along));
    const float bump = 0.6F * swells_.at(along) + 0.4F * ripples_.at(along) + 0.25F * moving;
    return std::exp2(1.5F * curtain_.unevenness * bump);
  }

  /// Each sheet thins out in places of its own, so that the wall has gaps and depth.
  float density(float along) const {
    const float thin = progress(gaps_.at(along), -0.3F, 1.0F);
    return 1.0F - saturate(1.8F * curtain_.unevenness) * ease_smooth(thin);
  }

  /// A sheet seen edge on would be a bright, crisp sliver.
  float face_on(const Station& station, dvec3 foot, vec3 upward) const {
    const vec3 normal = glm::cross(glm::cross(up_axis, station.outward), upward);
    const vec3 to_camera = frame_.camera - foot;
    const float facing = std::abs(glm::dot(normal, to_camera)) / (glm::length(to_camera) + 1e-6F);
    return glm::mix(edge_on_opacity, 1.0F, ease_smooth(progress(facing, 0.0F, edge_on_cosine)));
  }

  CurtainPost post(float along, const DrawList& list) const {
    const Station station = is_ring() ? ring_station(along) : line_station(along);
    const float grown = growth(station);

    const float band = curtain_.sheets > 1 ? 0.5F * curtain_.thickness : 0.0F;
    const float aside = band * glm::mix(side_, stray_.at(along), 0.5F);
    const dvec3 foot =
        frame_.ground.under(station.position + dvec3(station.outward * aside)).position;

    const float lean_share = is_ring() ? 1.0F + 0.5F * side_ : side_;
    const float lean = glm::radians(curtain_.lean) * (lean_share + 0.5F * tilt_.at(along));
    const vec3 upward = hillside_ * (up_axis * std::cos(lean) + station.outward * std::sin(lean));
    const float height = curtain_.height * stature_ * swell(along) * grown;

    // Squeezing and stretching the pattern makes no two repeats alike.
    const float u = along * repeats_ + dice_.roll(5) + 0.2F * squeeze_.at(along);
    const float opacity = ease_out(grown, 2.0F) * density(along) * face_on(station, foot, upward);
    return {list.local(foot), u, list.local(foot) + upward * height, opacity};
  }

  CurtainLook look() const {
    const Color core = curtain_.gradient.at(glm::mix(0.68F, 0.9F, heat_));
    const Color edge = curtain_.gradient.at(glm::mix(0.15F, 0.45F, heat_));
    // Low sheets have a smaller pattern, which must loop sooner to climb as fast.
    const double cycles = frame_.age * curtain_.scroll / std::sqrt(stature_) + dice_.roll(7);
    const float intact =
        (1.0F - curtain_.erosion) * glm::mix(0.92F, 0.75F, heat_) * glm::mix(0.5F, 1.0F, standing_);
    return {
        .core_color = vec3(core.premultiplied()) * (curtain_.intensity * core_gain),
        .alpha = curtain_.opacity * 0.5F * (core.rgba.a + edge.rgba.a),
        .edge_color = vec3(edge.premultiplied()) * curtain_.intensity,
        .erosion = 1.0F - intact,
        .phase = phase_of(cycles),
        .churn = curtain_.churn,
        .softness = curtain_.softness,
        .variant = dice_.key,
        .is_spray = curtain_.style == CurtainStyle::spray ? 1U : 0U,
    };
  }

  const Curtain& curtain_;
  const LayerFrame& frame_;
  quat hillside_;  ///< Leans it part of the way with the ground.
  Dice dice_;
  float heat_;      ///< From 0 for the coolest sheet to 1 for the hottest.
  float stature_;   ///< Its share of the height.
  float side_;      ///< From -1 to 1 across the band.
  float standing_;  ///< Falls from 1 to 0 after the duration.
  float repeats_;
  float panels_;
  LoopingNoise beat_;
  LoopingNoise swells_;
  LoopingNoise ripples_;
  LoopingNoise gaps_;
  LoopingNoise stray_;
  LoopingNoise tilt_;
  LoopingNoise squeeze_;
};

}  // namespace

Freedom freedom(const Curtain& curtain) {
  return curtain.path == CurtainPath::ring ? Freedom{.turning = Turning::yaw, .is_scalable = true}
                                           : Freedom{};
}

double tail(const Curtain& peaks) {
  return peaks.fade_time;
}

Cost cost(const Curtain& peaks, double /*duration*/) {
  const float panels = peaks.path == CurtainPath::ring ? most_panels : most_route_panels;
  return {.vertices = 4 * static_cast<std::uint64_t>(panels) * peaks.sheets};
}

void draw(const Curtain& curtain, const LayerFrame& frame, DrawList& out) {
  constexpr float leaning_share = 0.3F;
  const Incline incline = curtain.path == CurtainPath::ring
                              ? incline_round(frame.ground, frame.anchor.position, curtain.radius)
                              : Incline{};
  const quat hillside = (incline * leaning_share).tipped(no_rotation);
  for (int index = 0; index < curtain.sheets; ++index) {
    Sheet(curtain, frame, hillside, index).draw(out);
  }
}

}  // namespace cantrip
