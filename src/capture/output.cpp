#include "capture/output.hpp"

#include <array>

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "core/error.hpp"

namespace cantrip {

Output::Format Output::format_of(const Path& path) {
  constexpr std::array<std::string_view, 4> extensions{".png", ".exr", ".mp4", ".gif"};
  const auto* found = std::ranges::find(extensions, extension_of(path));
  if (found == extensions.end()) {
    throw bad_input({.id = "capture.unknown-format",
                     .file = path.string(),
                     .cause = "is not a kind of file that can be rendered",
                     .remedy = "end its name in .png, .exr, .mp4, .gif or .wav"});
  }
  return static_cast<Format>(found - extensions.begin());
}

Output::Output(OutputRequest request)
    : request_(std::move(request)), format_(format_of(request_.path)) {
  const bool is_video = format_ == Format::mp4 || format_ == Format::gif;
  if (!is_video && !request_.sheet) {
    pattern_ = NamePattern::parse(request_.path);
  }
  check_request();
  if (is_video) {
    const VideoFormat format = format_ == Format::mp4 ? VideoFormat::mp4 : VideoFormat::gif;
    video_.emplace(request_.path, format, request_.size, request_.fps, request_.write_sound);
  }
  if (request_.sheet) {
    sheet_.emplace(*request_.sheet, request_.size);
  }
}

void Output::check_request() const {
  const auto refuse_if = [&](bool is_wrong, const char* cause, const char* remedy) {
    if (is_wrong) {
      throw bad_input({"capture.wrong-output", request_.path.string(), "", cause, remedy});
    }
  };
  const bool is_video = format_ == Format::mp4 || format_ == Format::gif;
  std::error_code ignored;
  refuse_if(std::filesystem::is_directory(request_.path, ignored), "is a folder", "name a file");
  refuse_if(request_.sheet && format_ != Format::png, "a contact sheet is a .png",
            "change the name, or leave out --sheet");
  refuse_if(is_video && !request_.is_sequence, "a video needs a range of time",
            "add --from A --to B");
  refuse_if(request_.is_sequence && !is_video && !request_.sheet && !pattern_,
            "names one picture, and the range has many",
            "use a pattern such as f%04d.png, a .mp4 or a .gif, or add --sheet 4x3");
  refuse_if(request_.is_shard && !pattern_, "only numbered pictures can be made in shards",
            "use a pattern such as f%04d.png");
}

Path Output::name_of(uint number) const {
  return pattern_ ? pattern_->name(number) : request_.path;
}

void Output::add(TimedFrame frame, const Bitmap& picture) {
  if (video_) {
    video_->add(picture);
  } else if (sheet_) {
    sheet_->add(picture, frame.time);
  } else {
    write_png(name_of(frame.number), picture);
  }
}

void Output::add(TimedFrame frame, const HdrImage& picture) {
  write_exr(name_of(frame.number), picture);
}

void Output::finish() {
  if (video_) {
    video_->finish();
  }
  if (sheet_) {
    write_png(request_.path, sheet_->image());
  }
}

}  // namespace cantrip
