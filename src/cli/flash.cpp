#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "assets/seal.hpp"
#include "capture/offscreen.hpp"
#include "capture/progress_bar.hpp"
#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"
#include "core/text.hpp"
#include "flash/footage.hpp"
#include "flash/plot.hpp"
#include "flash/report_json.hpp"
#include "scene/survey.hpp"

namespace cantrip {
namespace {

constexpr double default_flash_fps = 30.0;
constexpr uvec2 default_flash_size{1024, 576};
constexpr Ticks endless_watch = 6 * ticks_per_second;

constexpr const char* flash_notes =
    R"(CLIP is a video or a GIF (these need ffmpeg), numbered PNG or JPEG pictures (f%04d.png),
or an effect, action or scenario, which is drawn in memory.
It exits with 1 if the clip fails. This is a screening aid, not a certificate.

Examples:
  cantrip flash trailer.mp4 --standard bt1702 --plot flashes.png
  cantrip flash frames/f%04d.png --fps 60 --json
  cantrip flash my.effect.json --variant reducedFlash)";

Error bad_flash_usage(std::string cause, std::string remedy) {
  return bad_input({.id = "cli.usage", .cause = std::move(cause), .remedy = std::move(remedy)});
}

FlashStandard parse_standard(std::string_view text) {
  const auto* found = std::ranges::find(flash_standard_names, lower_case(text));
  if (found == flash_standard_names.end()) {
    throw bad_option("--standard", text, "a standard that it knows", "wcag or bt1702");
  }
  return static_cast<FlashStandard>(found - flash_standard_names.begin());
}

bool is_given(const Option& option) {
  const auto has_value = []<typename Value>(const Value* value) { return *value != Value{}; };
  return std::visit(has_value, option.target);
}

/// When the last cast or cue is spent. One that never ends is watched for a while.
Ticks end_of_play(Scene& scene, Ticks from) {
  const Survey survey(scene);
  Ticks end = 0;
  for (uint cast = 0; cast < survey.casts().size(); ++cast) {
    const CastTimes times = survey.times_of(cast);
    const bool is_endless = times.spent == never;
    end = std::max(end, is_endless ? std::max(times.start, from) + endless_watch : times.spent);
  }
  if (scene.action() != nullptr) {
    const Ticks last = plan_of(*scene.action()).end;
    end = std::max(end, last != never ? survey.viewed(last) : from + endless_watch);
  }
  return end > 0 ? end : from + endless_watch;
}

void print_verdict(const FlashReport& report) {
  fmt::print("{} {}: {} frames of {}x{} at {:.5g} a second, {:.2f} s\n",
             report.passed() ? "PASS" : "FAIL", title_of(report.standard), report.samples.size(),
             report.size.x, report.size.y, report.fps, report.seconds());
  const uvec2 field = flash_field(report.standard, report.size);
  const auto extent = [&](double flashes, double area) {
    return fmt::format("{:g} a second over {:.1f}% of {}", flashes, area * 100.0,
                       report.standard == FlashStandard::wcag
                           ? fmt::format("a {}x{} field", field.x, field.y)
                           : "the screen");
  };
  for (const FlashFailure& failure : report.failures) {
    const FlashRegion& region = failure.region;
    fmt::print("  {:<8} {:.2f} to {:.2f} s: {}, in {}x{} at {},{}\n",
               flash_kind_names[static_cast<std::size_t>(failure.kind)], failure.from, failure.to,
               extent(failure.flashes, failure.area), region.size.x, region.size.y, region.corner.x,
               region.corner.y);
  }
  for (std::size_t kind = 0; kind < report.worst.size(); ++kind) {
    const FlashRisk& worst = report.worst[kind];
    if (worst.risk == 0.0F) {
      fmt::print("  {:<8} none\n", flash_kind_names[kind]);
    } else if (worst.risk <= 1.0F) {
      fmt::print("  {:<8} {:.0f}% of the limit at {:.2f} s: {}\n", flash_kind_names[kind],
                 worst.risk * 100.0F, worst.time, extent(worst.flashes, worst.area));
    }
  }
  fmt::print(
      "A clip fails with more than 3 flashes in a second over more than 25%. This is a "
      "screening aid, not a certificate.\n");
}

/// A standard that ignores small steps may pass a smooth strobe. Nobody should miss that.
class ClipScreening {
 public:
  ClipScreening(FlashStandard standard, uvec2 size, double fps) : analyser_(standard, size, fps) {
    if (small_steps_under(standard, fps) == SmallSteps::are_ignored) {
      stricter_.emplace(standard, size, fps, SmallSteps::add_up);
    }
  }

  void add(const Bitmap& frame, double time) {
    analyser_.add(frame, time);
    if (stricter_) {
      stricter_->add(frame, time);
    }
  }

  FlashReport finish() const {
    FlashReport report = analyser_.report();
    if (const FlashReport strict = stricter_ ? stricter_->report() : FlashReport();
        report.passed() && !strict.passed()) {
      const Diagnostic warning{
          .id = "flash.small-steps",
          .cause = fmt::format("from {:.2f} s it flashes in steps that are each under the limit, "
                               "and it would fail if they were added up",
                               strict.failures.front().from),
          .remedy = "treat it as unsafe; --standard wcag adds them up"};
      print_warnings({&warning, 1});
    }
    return report;
  }

 private:
  FlashAnalyser analyser_;
  std::optional<FlashAnalyser> stricter_;
};

class FlashCommand final : public Command {
 public:
  Usage usage() override {
    Option clip = scene_.what(true);
    clip.names = "CLIP";
    clip.help = "A video, numbered pictures, a shipped id, or a scenario, effect or action file";
    Usage usage{
        .name = "flash",
        .summary = "Screen a clip or an effect for flashes that can bring on a seizure",
        .options = {clip,
                    {"--standard", "NAME", &standard_, "wcag or bt1702 (wcag)"},
                    {"--fps", "N", &fps_, "Frames a second (a video's own, or 30)"},
                    {"--loop", "", &loop_, "Play on through the seam, as a clip that repeats does"},
                    {"-o,--plot", "FILE", &plot_, "Write a plot, as a .png"},
                    {"--json", "", &json_, "Print the result as JSON"}},
        .notes = flash_notes};
    usage.add(drawing_options());
    return usage;
  }

  int run() override {
    const FlashStandard standard = parse_standard(standard_.value_or("wcag"));
    if (plot_ && extension_of(*plot_) != ".png") {
      throw bad_option("--plot", *plot_, "the name of a PNG file", "flashes.png");
    }
    const FlashReport report = analyse(standard);
    if (plot_) {
      write_png(*plot_, plot_flashes(report));
    }
    if (json_) {
      JsonWriter out(2);
      write_flash_report(out, report);
      fmt::print("{}\n", out.text());
    } else {
      print_verdict(report);
    }
    return report.passed() ? 0 : 1;
  }

 private:
  /// Those that mean nothing for footage.
  std::vector<Option> drawing_options() {
    std::vector<Option> options{
        {"--from", "A", &from_, "The first moment, in seconds (0)"},
        {"--to", "B", &to_, "The last (when all is spent, or after 6 s if it never is)"},
        {"--size", "WxH", &size_, "Of each frame (1024x576)"},
    };
    for (Option& option : options) {
      option.group = "Scene options";
    }
    std::ranges::move(scene_.options(), std::back_inserter(options));
    return options;
  }

  std::optional<double> given_fps() const {
    return fps_ ? std::optional(parse_frame_rate("--fps", *fps_)) : std::nullopt;
  }

  FlashReport analyse(FlashStandard standard) {
    const Path path = scene_.setup().what;
    std::error_code unreadable;
    const bool is_file = std::filesystem::is_regular_file(path, unreadable);
    const std::optional<NamePattern> pattern = is_file ? std::nullopt : NamePattern::parse(path);
    const bool is_id = !is_file && !path.empty() && path == path.stem();
    const bool is_bundle = FileStamp::of(path / seal_file_name).size.has_value();
    if (!pattern && (is_id || is_bundle || extension_of(path) == ".json")) {
      return analyse_scene(standard);
    }
    if (!pattern && !is_file) {
      throw bad_input({.id = "flash.no-clip",
                       .file = path.string(),
                       .cause = "there is no such file",
                       .remedy = "name a video on this machine, or pictures as in DIR/f%04d.png"});
    }
    for (const Option& option : drawing_options()) {
      if (is_given(option)) {
        throw bad_flash_usage(fmt::format("{} is for a scene, and this is footage", option.names),
                              "leave it out");
      }
    }
    return analyse_footage(standard, path, pattern);
  }

  FlashReport analyse_footage(FlashStandard standard, const Path& path,
                              const std::optional<NamePattern>& pattern) const {
    const std::optional<double> fps = given_fps();
    if (pattern && !fps) {
      print_note("Pictures have no frame rate, so 30 is assumed. Give theirs with --fps.");
    }
    if (extension_of(path) == ".gif" && !loop_) {
      print_note("This plays the GIF once. If it repeats, add --loop.");
    }
    std::optional<ClipScreening> analyser;
    double start = 0.0;
    double end = 0.0;
    std::size_t frame_count = 0;
    const auto add = [&](const FootageFrame& frame) {
      if (!analyser) {
        analyser.emplace(standard, frame.picture.size, frame.fps);
      }
      analyser->add(frame.picture, start + frame.time);
      end = start + frame.time + 1.0 / frame.fps;
      ++frame_count;
    };
    const auto play = [&] {
      Report report;
      if (pattern) {
        read_pictures(path, *pattern, fps.value_or(default_flash_fps), add, report);
      } else {
        read_video(path, fps, add, report);
      }
      start = end;
      return report;
    };
    print_warnings(play().warnings);
    if (frame_count < 2) {
      throw bad_input({.id = "flash.one-frame",
                       .file = path.string(),
                       .cause = "is a single picture, so there is nothing to screen",
                       .remedy = "name a video, or all of the pictures as in DIR/f%04d.png"});
    }

    // Every second that begins in the first round must be seen whole.
    const double enough = loop_ ? end + 1.0 : end;
    while (end < enough) {
      play();
    }
    return analyser.value().finish();
  }

  FlashReport analyse_scene(FlashStandard standard) {
    if (loop_) {
      throw bad_flash_usage("--loop is for footage, and this is a scene",
                            "give a --to that takes in two rounds");
    }
    const double fps = given_fps().value_or(default_flash_fps);
    const uvec2 size = size_ ? parse_size("--size", *size_) : default_flash_size;
    ClipScreening analyser(standard, size, fps);
    const Ticks from = parse_time("--from", from_.value_or("0"));
    const std::unique_ptr<Scene> scene = scene_.load_scene();
    const Ticks to = to_ ? parse_time("--to", *to_) : end_of_play(*scene, from);
    if (to <= from) {
      throw bad_flash_usage("the range is empty", "give a --to that is later than --from");
    }
    const std::vector<TimedFrame> frames = frames_at_rate(from, to, fps);
    const RendererOptions options = scene_.renderer_options();

    gpu::Device& device = scene_.device();
    Offscreen offscreen(device, options);
    ProgressBar bar(frames.size());
    Frame frame;
    for (const TimedFrame timed : frames) {
      scene->evaluate(timed.time, frame);
      analyser.add(offscreen.display(frame, size), to_seconds(timed.time));
      bar.advance();
    }
    return analyser.finish();
  }

  SceneOptions scene_;
  std::optional<std::string> standard_;
  std::optional<std::string> fps_;
  std::optional<std::string> plot_;
  std::optional<std::string> from_;
  std::optional<std::string> to_;
  std::optional<std::string> size_;
  bool loop_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> flash_command() {
  return std::make_unique<FlashCommand>();
}

}  // namespace cantrip
