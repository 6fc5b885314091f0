// ffmpeg writes raw frames on its standard output, and its showinfo filter logs the size and the
// time of each just before. So no frame is dropped or repeated to fit a constant rate.
#include <charconv>
#include <deque>
#include <fstream>

#include <fmt/core.h>

#include "capture/video.hpp"
#include "core/time.hpp"
#include "flash/analyser.hpp"
#include "flash/footage.hpp"

namespace cantrip {
namespace {

/// For a video that states no rate, or only the resolution of its clock.
constexpr double assumed_fps = 30.0;
constexpr double highest_stated_fps = 1000.0;

std::vector<std::string> decoder_arguments(const Path& path) {
  // The default conversion is several codes out, which is more than a borderline flash can spare.
  const std::string filters = fmt::format(
      "settb=1/{},showinfo=checksum=0,scale=flags=neighbor+accurate_rnd+full_chroma_int",
      ticks_per_second);
  // With its protocol named, no part of the path can be read as an option or another protocol, and
  // the whitelist holds for every file that a playlist names.
  // clang-format off
  return {"-hide_banner", "-nostdin", "-nostats", "-loglevel", "repeat+level+info", "-xerror",
          "-protocol_whitelist", "file", "-err_detect", "crccheck+explode",
          "-i", "file:" + path.string(),
          "-map", "0:V:0", "-vf", filters, "-vsync", "passthrough",
          "-enc_time_base", fmt::format("1/{}", ticks_per_second),
          "-pix_fmt", "rgba", "-f", "rawvideo", "pipe:1"};
  // clang-format on
}

bool mentions(std::string_view line, std::string_view words) {
  return line.find(words) != std::string_view::npos;
}

/// The whole number after `label`. `line` is left at what follows it.
std::optional<std::int64_t> take_number(std::string_view& line, std::string_view label) {
  const std::size_t at = line.find(label);
  if (at == std::string_view::npos) {
    return std::nullopt;
  }
  line.remove_prefix(std::min(line.find_first_not_of(' ', at + label.size()), line.size()));
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), number);
  line.remove_prefix(static_cast<std::size_t>(end - line.data()));
  return error == std::errc{} ? std::optional(number) : std::nullopt;
}

struct LoggedFrame {
  std::optional<Ticks> time;
  glm::vec<2, std::int64_t> size{0};
};

/// What ffmpeg has said so far.
struct DecoderLog {
  std::string unread;
  std::deque<LoggedFrame> frames;
  std::optional<double> fps;
  std::string problem;  ///< The first.
  bool is_hdr = false;

  void catch_up() {
    std::size_t start = 0;
    for (std::size_t end = 0; (end = unread.find('\n', start)) != std::string::npos;) {
      read_line(std::string_view(unread).substr(start, end - start));
      start = end + 1;
    }
    unread.erase(0, start);
  }

  void read_line(std::string_view line) {
    if (mentions(line, "[Parsed_showinfo_")) {
      read_showinfo(line);
    } else if (mentions(line, "[info]")) {
      is_hdr |= mentions(line, "Video: ") && (mentions(line, "2084") || mentions(line, "-b67"));
      if (mentions(line, "Input #0, tty,")) {
        problem = "it is text";
      }
    } else if (problem.empty() && (mentions(line, "[error]") || mentions(line, "[fatal]"))) {
      problem = line.substr(line.rfind("] ") + 2);
    }
  }

  void read_showinfo(std::string_view line) {
    if (mentions(line, "config in")) {
      const auto count = static_cast<double>(take_number(line, "frame_rate:").value_or(0));
      const double rate = count / static_cast<double>(take_number(line, "/").value_or(1));
      if (!fps && rate > 0.0 && rate <= highest_stated_fps) {
        fps = rate;
      }
    } else if (take_number(line, " n:")) {
      LoggedFrame& frame = frames.emplace_back();
      frame.time = take_number(line, " pts:");
      frame.size.x = take_number(line, " s:").value_or(0);
      frame.size.y = take_number(line, "x").value_or(0);
    }
  }
};

Error broken_video(const Path& path, std::string_view why) {
  return bad_input({.id = "flash.broken-video",
                    .file = path.string(),
                    .cause = fmt::format("cannot be read as a whole video ({})", why),
                    .remedy = "copy or export it again"});
}

/// ffmpeg takes an early end of these three formats for the true one.
bool is_cut_short(const Path& path, std::size_t frames) {
  std::ifstream file(path, std::ios::binary);
  const auto bytes_at = [&](std::size_t offset, std::size_t count) {
    std::string bytes(count, ' ');
    file.clear();
    file.seekg(static_cast<std::streamoff>(offset));
    file.read(bytes.data(), static_cast<std::streamsize>(count));
    return bytes;
  };
  const std::size_t size = std::filesystem::file_size(path);
  const std::string head = bytes_at(0, 256);
  if (head.starts_with("GIF8")) {
    return bytes_at(size - 2, 2) != std::string_view("\0;", 2);
  }
  if (head.starts_with("RIFF")) {
    std::uint32_t stated = 0;
    for (const char byte : {head[7], head[6], head[5], head[4]}) {
      stated = stated << 8U | static_cast<unsigned char>(byte);
    }
    const bool was_streamed = stated == ~std::uint32_t{0};
    return !was_streamed && size < std::size_t{stated} + 8;
  }
  if (head.starts_with("YUV4MPEG2")) {
    const std::size_t body = size - head.find('\n') - 1;
    return body % frames != 0 || bytes_at(size - body / frames, 5) != "FRAME";
  }
  return false;
}

/// Seconds from the first frame. A stamp that is missing or goes back counts as one frame on.
class FootageClock {
 public:
  double next(std::optional<Ticks> stamp, double fps) {
    if (!time_) {
      time_ = 0;
    } else {
      const bool is_sound = stamp && stamp_ && *stamp > *stamp_;
      *time_ += is_sound ? *stamp - *stamp_ : to_ticks(1.0 / fps);
    }
    stamp_ = stamp;
    return to_seconds(*time_);
  }

 private:
  std::optional<Ticks> stamp_;
  std::optional<Ticks> time_;
};

}  // namespace

void read_video(const Path& path, std::optional<double> fps, const FootageSink& sink,
                Report& report) {
  Process ffmpeg(find_ffmpeg(path, "give numbered pictures, such as f%04d.png"),
                 decoder_arguments(path), Process::Outputs::captured);
  DecoderLog log;
  const auto read = [&](std::span<Rgba8> pixels) {
    const std::size_t count = ffmpeg.read(std::as_writable_bytes(pixels), log.unread);
    log.catch_up();
    if (!log.problem.empty()) {
      throw broken_video(path, log.problem);
    }
    return count == pixels.size_bytes();
  };

  // Once a frame's first pixel has come, so has its line in the log. ffmpeg scales later frames to
  // the size of the first.
  Bitmap picture{.pixels = {Rgba8(0)}};
  FootageClock clock;
  std::size_t count = 0;
  for (; read(std::span(picture.pixels).first(1)); ++count) {
    if (log.frames.empty()) {
      throw broken_video(path, "a frame has no time");
    }
    const LoggedFrame logged = log.frames.front();
    log.frames.pop_front();
    if (count == 0) {
      picture.size = logged.size;
      check_flash_size(picture.size);
      picture.pixels.resize(std::size_t{picture.size.x} * picture.size.y);
    }
    if (!read(std::span(picture.pixels).subspan(1))) {
      throw broken_video(path, "it ends within a frame");
    }
    flatten_footage(picture, path, report);
    const double rate = fps.value_or(log.fps.value_or(assumed_fps));
    sink({picture, fps ? static_cast<double>(count) / rate : clock.next(logged.time, rate), rate});
  }
  if (!ffmpeg.wait() || count == 0) {
    throw broken_video(path, count == 0 ? "it has no frames" : "ffmpeg stopped early");
  }
  if (is_cut_short(path, count)) {
    throw broken_video(path, "its end is missing");
  }
  if (log.is_hdr) {
    report.warn({.id = "flash.hdr",
                 .file = path.string(),
                 .cause = "is HDR, and is analysed as if it were sRGB, which understates flashes",
                 .remedy = "use a tool that measures HDR"});
  }
}

}  // namespace cantrip
