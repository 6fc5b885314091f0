#include "editor/commands/capture_commands.hpp"

#include "assets/image_file.hpp"
#include "capture/output.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/dialogs/file_dialog.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr double clip_frames_a_second = 30.0;

Bitmap picture_at(Studio& studio, Ticks time, uvec2 size) {
  Frame frame;
  studio.session.evaluate(time, frame);
  frame.settings.debug_view = studio.view.debug_view;
  return studio.viewport.photograph(frame, size);
}

Path unused_capture_name(const Studio& studio, std::string_view extension) {
  const std::string& subject =
      studio.is_on_action() ? studio.scene().action()->id : studio.selection.effect;
  const std::string stem = subject.empty() ? "scene" : subject;
  for (int number = 1;; ++number) {
    Path path = fmt::format("{}-{:03}{}", stem, number, extension);
    if (std::error_code is_free; !std::filesystem::exists(path, is_free)) {
      return path;
    }
  }
}

/// A clip that is slowed or hurried is silent.
OutputRequest clip_request(Studio& studio, const Path& path) {
  OutputRequest request{
      .path = path, .size = studio.window_size, .is_sequence = true, .fps = clip_frames_a_second};
  if (studio.session.playhead().speed == 1.0) {
    request.write_sound = [&session = studio.session, span = span_of_interest(studio)](
                              const Path& wav) { session.write_sound(span, wav); };
  }
  return request;
}

class ClipDialog final : public Dialog {
 public:
  ClipDialog(Studio& studio, const Path& path)
      : Dialog("Recording " + path.filename().string(), {440.0F, 164.0F}),
        path_(path),
        size_(studio.window_size),
        output_(clip_request(studio, path)) {
    const TimeSpan span = span_of_interest(studio);
    frames_ =
        frames_at_rate(span.from, span.to, clip_frames_a_second / studio.session.playhead().speed);
  }

  bool is_busy() const override { return fault.empty(); }

  void work(Studio& studio) override {
    try {
      if (done_ < frames_.size()) {
        output_.add(frames_[done_], picture_at(studio, frames_[done_].time, size_));
        ++done_;
        return;
      }
      output_.finish();
      studio.conclude([path = path_](Studio& own) {
        own.tell("Saved " + std::filesystem::proximate(path).string());
      });
    } catch (const Error& error) {
      fault = faults_text(error.diagnostics());
    }
  }

 private:
  void draw_body(Studio& /*studio*/, Box body, ButtonRow& /*foot*/) override {
    Box bar = body.cut_top(px(6.0F));
    fill(bar, ink::track, pill);
    const float share =
        static_cast<float>(done_) / static_cast<float>(std::max<std::size_t>(frames_.size(), 1));
    fill(bar.cut_left(std::max(bar.width() * share, bar.height())), ink::accent, pill);
    text(body, Font::small, ink::muted,
         ShortText("Frame {} of {}, at {} by {}", done_, frames_.size(), size_.x, size_.y));
  }

  Path path_;
  uvec2 size_;
  Output output_;
  std::vector<TimedFrame> frames_;
  std::size_t done_ = 0;
};

}  // namespace

void take_screenshot(Studio& studio) {
  const Path path = unused_capture_name(studio, ".png");
  write_png(path, picture_at(studio, studio.session.time(), studio.window_size));
  studio.tell("Saved " + std::filesystem::absolute(path).string());
}

void ask_to_record_clip(Studio& studio) {
  choose_file(studio, {.title = "Record a clip, as .mp4 or .gif",
                       .is_for_saving = true,
                       .suggestion = unused_capture_name(studio, ".mp4"),
                       .endings = {".mp4", ".gif"},
                       .accept = [](Studio& own, const Path& path) {
                         own.dialog = std::make_unique<ClipDialog>(own, path);
                         own.session.set_paused(true);
                       }});
}

}  // namespace cantrip
