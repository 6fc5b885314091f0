#include "evidence/screening.hpp"

#include <fmt/core.h>

#include "evidence/fact.hpp"
#include "evidence/pixels.hpp"

namespace cantrip {
namespace {

Ticks time_of_frame(std::size_t number, uint fps) {
  return static_cast<Ticks>(number) * ticks_per_second / fps;
}

/// From time 0 to the first frame that is not before the end.
std::size_t frames_through(Ticks length, uint fps) {
  return static_cast<std::size_t>((length * fps + ticks_per_second - 1) / ticks_per_second) + 1;
}

/// Packs a playback into sheets of frames, in reading order, so that it is a few files.
class ReelWriter {
 public:
  ReelWriter(std::string_view name, const CaptureSettings& settings, Ticks length, Album& album)
      : name_(name),
        size_(settings.playback_size),
        fps_(settings.playback_fps),
        frames_(frames_through(length, fps_)),
        album_(album) {}

  std::size_t frames() const { return frames_; }

  void add(const Bitmap& picture) {
    const auto cell = static_cast<uint>(added_ % cells);
    if (cell == 0) {
      const auto left = static_cast<uint>(std::min<std::size_t>(frames_ - added_, cells));
      sheet_.size = size_ * uvec2(columns, divide_up(left, columns));
      sheet_.pixels.assign(std::size_t{sheet_.size.x} * sheet_.size.y, Rgba8(0));
    }
    const uvec2 corner = size_ * uvec2(cell % columns, cell / columns);
    for (uint y = 0; y < size_.y; ++y) {
      std::copy_n(&picture.at(0, y), size_.x, &sheet_.at(corner.x, corner.y + y));
    }
    if (++added_ == frames_ || cell + 1 == cells) {
      const std::string file = fmt::format("playback-{}-{:02}.jpg", name_, sheets_.size());
      sheets_.push_back(fact_of(album_.add_file(file, jpeg_of(sheet_, quality))));
    }
  }

  JsonValue facts() const {
    return facts_with({{"name", name_},
                       {"fps", fps_},
                       {"frames", frames_},
                       {"size", size_},
                       {"columns", columns},
                       {"framesPerSheet", cells},
                       {"sheets", JsonValue::array(sheets_)}});
  }

 private:
  static constexpr uint columns = 4;
  static constexpr uint cells = 16;
  static constexpr int quality = 70;

  std::string_view name_;
  uvec2 size_;
  uint fps_;
  std::size_t frames_;
  Album& album_;
  std::size_t added_ = 0;
  Bitmap sheet_;
  std::vector<JsonValue> sheets_;
};

/// A frame without the effects, which serves every look that shakes the camera alike.
struct Backdrop {
  vec3 shake_offset{0.0F};
  vec3 shake_angles{0.0F};
  Bitmap picture;
};

/// Follows one look, a frame at a time.
class LookScreener {
 public:
  LookScreener(Look look, Darkroom& darkroom, const Framing& framing, const Demands& demands,
               Album& album)
      : darkroom_(darkroom),
        framing_(framing),
        regions_(demands.keep_clear),
        result_{.look = look, .regions = std::vector<CoverageSeries>(regions_.size())},
        reel_(name_of_look(look), darkroom.settings(), darkroom.settings().playback_length, album) {
    const CaptureSettings& settings = darkroom.settings();
    for (const FlashStandard standard : demands.flash_standards) {
      analysers_.emplace_back(standard, settings.screening_size, settings.screening_fps);
    }
  }

  Look look() const { return result_.look; }

  void add(std::size_t number, Backdrop& backdrop) {
    const CaptureSettings& settings = darkroom_.settings();
    const Staging whole = darkroom_.subject().whole();
    const Ticks time = time_of_frame(number, settings.screening_fps);
    const Bitmap picture = darkroom_.draw(whole, time, framing_, settings.screening_size);
    refresh(backdrop, time);
    for (FlashAnalyser& analyser : analysers_) {
      analyser.add(picture);
    }
    measure(picture, backdrop.picture, time);

    const std::size_t stride = settings.screening_fps / settings.playback_fps;
    if (number % stride == 0 && number / stride < reel_.frames()) {
      reel_.add(settings.playback_size == picture.size
                    ? picture
                    : darkroom_.draw(whole, time, framing_, settings.playback_size));
    }
  }

  ScreenedLook finish() {
    for (const FlashAnalyser& analyser : analysers_) {
      result_.flashes.push_back(analyser.report());
    }
    result_.reel = reel_.facts();
    result_.reel.set("failsFlash", fact_of(result_.flashes_too_much()));
    return std::move(result_);
  }

 private:
  void refresh(Backdrop& backdrop, Ticks time) {
    const DrawList& drawn = darkroom_.list();
    if (!backdrop.picture.empty() && backdrop.shake_offset == drawn.shake_offset &&
        backdrop.shake_angles == drawn.shake_angles) {
      return;
    }
    backdrop = {drawn.shake_offset, drawn.shake_angles};
    const auto shaken = [&](Ticks when, const Camera& camera, Frame& frame) {
      darkroom_.subject().bare()(when, camera, frame);
      frame.list.shake_offset = backdrop.shake_offset;
      frame.list.shake_angles = backdrop.shake_angles;
    };
    backdrop.picture = darkroom_.draw(shaken, time, framing_, darkroom_.settings().screening_size);
  }

  void measure(const Bitmap& picture, const Bitmap& backdrop, Ticks time) {
    const auto extend = [&](CoverageSeries& series, const ClearRegion& region) {
      const double share =
          changed_share(picture, backdrop, covering_change, region.corner, region.size);
      series.shares.push_back(share);
      if (share > series.peak) {
        series.peak = share;
        series.peak_time = time;
      }
    };
    extend(result_.screen, {});
    for (std::size_t index = 0; index < regions_.size(); ++index) {
      extend(result_.regions[index], regions_[index]);
    }
    result_.most_seen =
        std::max(result_.most_seen, changed_share(picture, backdrop, visible_change));
  }

  Darkroom& darkroom_;
  Framing framing_;
  std::span<const ClearRegion> regions_;
  ScreenedLook result_;
  ReelWriter reel_;
  std::vector<FlashAnalyser> analysers_;
};

}  // namespace

std::vector<ScreenedLook> screen_looks(Darkroom& darkroom, const Framing& framing,
                                       const Demands& demands, Album& album,
                                       const std::function<void(std::string_view)>& on_step) {
  const CaptureSettings& settings = darkroom.settings();
  std::vector<LookScreener> screeners;
  for (const Look look : darkroom.subject().looks()) {
    screeners.emplace_back(look, darkroom, framing, demands, album);
  }
  const std::size_t stride = settings.screening_fps / settings.playback_fps;
  const std::size_t frames =
      (frames_through(settings.screening_length, settings.playback_fps) - 1) * stride + 1;

  // The looks take turns of two seconds, so that they share backdrops and few are kept.
  const std::size_t turn = 2 * std::size_t{settings.screening_fps};
  for (std::size_t first = 0; first < frames; first += turn) {
    on_step(fmt::format("playback, flashes and coverage, from {} s of {:.1f}",
                        first / settings.screening_fps, to_seconds(settings.screening_length)));
    std::vector<Backdrop> backdrops(std::min(turn, frames - first));
    for (LookScreener& screener : screeners) {
      darkroom.subject().choose(screener.look());
      for (std::size_t index = 0; index < backdrops.size(); ++index) {
        screener.add(first + index, backdrops[index]);
      }
    }
  }
  darkroom.subject().choose(Look());

  std::vector<ScreenedLook> looks;
  std::ranges::transform(screeners, std::back_inserter(looks), &LookScreener::finish);
  return looks;
}

JsonValue bare_reel(Darkroom& darkroom, const Framing& framing, Album& album) {
  const CaptureSettings& settings = darkroom.settings();
  const Ticks motion = darkroom.subject().action()->motion->duration();
  ReelWriter reel("bare", settings, std::min(motion, settings.playback_length), album);
  for (std::size_t number = 0; number < reel.frames(); ++number) {
    reel.add(darkroom.draw(darkroom.subject().bare(), time_of_frame(number, settings.playback_fps),
                           framing, settings.playback_size));
  }
  return reel.facts();
}

Ticks fullest_moment(const CoverageSeries& series, const CaptureSettings& settings) {
  const std::span<const double> shares = series.shares;
  const std::size_t reach = std::min<std::size_t>(settings.screening_fps / 6, shares.size() / 6);
  std::size_t best = shares.size() / 2;
  double most = 0.0;
  for (std::size_t middle = reach; middle + reach < shares.size(); ++middle) {
    const double held = std::ranges::min(shares.subspan(middle - reach, 2 * reach + 1));
    if (held > most) {
      most = held;
      best = middle;
    }
  }
  return time_of_frame(best, settings.screening_fps);
}

const ScreenedLook& most_covering(std::span<const ScreenedLook> looks,
                                  std::optional<std::size_t> region) {
  return *std::ranges::max_element(looks, {}, [region](const ScreenedLook& look) {
    return region ? look.regions[*region].peak : look.screen.peak;
  });
}

void show_coverage(Darkroom& darkroom, const Framing& framing, const Demands& demands,
                   std::span<const ScreenedLook> looks, Album& album) {
  album.begin("coverage", "Screen coverage",
              "The share of pixels that differ plainly from the same frame with no effects. Light "
              "that is cast, and a flash of the screen, count.");
  const auto show = [&](Look look, const CoverageSeries& series, std::string_view place) {
    darkroom.subject().choose(look);
    Bitmap picture = darkroom.still(darkroom.subject().whole(), series.peak_time, framing);
    for (const ClearRegion& region : demands.keep_clear) {
      outline_region(picture, region.corner, region.size);
    }
    album.add(picture, series.peak_time,
              fmt::format("{:.1f}% of {} ({})", 100.0 * series.peak, place, name_of_look(look)),
              framing);
  };
  const ScreenedLook& fullest = most_covering(looks);
  show(fullest.look, fullest.screen, "the screen");
  for (std::size_t index = 0; index < demands.keep_clear.size(); ++index) {
    const ScreenedLook& worst = most_covering(looks, index);
    if (worst.regions[index].peak > 0.0) {
      show(worst.look, worst.regions[index], demands.keep_clear[index].name);
    }
  }
  darkroom.subject().choose(Look());
}

}  // namespace cantrip
