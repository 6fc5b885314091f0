#include "capture/offscreen.hpp"
#include "capture/output.hpp"
#include "capture/progress_bar.hpp"
#include "cli/commands.hpp"
#include "cli/drawing.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"
#include "draw/backdrop.hpp"
#include "editor/hud/hud.hpp"
#include "scene/measures.hpp"
#include "scene/sound/hearing.hpp"
#include "scene/survey.hpp"

namespace cantrip {
namespace {

constexpr uvec2 default_cell_size{640, 360};

constexpr const char* render_notes =
    R"(OUT is one picture (.png, or .exr for linear light), numbered pictures (f%04d.png),
a video (.mp4, with sound, or .gif, which need ffmpeg), or the sound alone (.wav, which needs
no GPU). A shard of a .wav is the Ith of N equal parts of the range.

Examples:
  cantrip render SCENARIO --cast ID@0.2 --time 1.5 -o still.png
  cantrip render SCENARIO --cast ID@0.2 --from 0 --to 6 --fps 30 -o cast.mp4
  cantrip render SCENARIO --cast ID@0.2 --to 6 -o cast.wav
  cantrip render my.effect.json --to 4 --sheet 4x3 --size 480x270 -o sheet.png
  cantrip render my.effect.json --time 0.5 --backdrop white -o alone.exr
  cantrip render my.action.json --to 4 --fps 30 -o action.mp4
  cantrip render SCENARIO --take duel.take.json --to 8 --shard 0/2 -o frames/f%04d.png)";

class RenderCommand final : public Command {
 public:
  Usage usage() override {
    Usage usage{
        .name = "render",
        .summary = "Draw a picture, a sequence, a video or a contact sheet, or write the sound",
        .options = {scene_.what(true), {"-o,--output", "OUT", &output_, "What to write", true}},
        .notes = render_notes};
    std::vector<Option> picture{
        {"--time", "T", &time_, "The moment of one picture, in seconds (0)"},
        {"--from", "A", &from_, "The first moment of a range (0)"},
        {"--to", "B", &to_, "The end of a range, which is not drawn"},
        {"--fps", "N", &fps_, "Frames a second (30)"},
        {"--size", "WxH", &size_, "Of each frame (1280x720, or 640x360 in a sheet)"},
        {"--sheet", "CxR", &sheet_, "Lay the range out in a grid, labelled with times"},
        {"--show", "VIEW", &show_, "A debug view: overdraw, depth, normals or wireframe (lit)"},
        {"--hud", "", &hud_, "Draw the ability bar, labels and toasts"},
        {"--shard", "I/N", &shard_, "Draw only every Nth frame, starting with frame I"},
        {"--backdrop", "COLOR", &backdrop_,
         "Draw the effects alone, over black, white, #rrggbb or linear R,G,B"},
        {"--marks", "", &shows_marks_, "Keep the marks on the ground, over a backdrop"},
        {"--gutter", "PX", &gutter_, "Fade to the backdrop over so many pixels at each edge (0)"},
    };
    for (Option& option : picture) {
      option.group = "Picture options";
    }
    usage.add(picture);
    usage.add(scene_.options());
    return usage;
  }

  int run() override {
    if (extension_of(output_) == ".wav") {
      render_sound();
    } else {
      render_pictures();
    }
    return 0;
  }

 private:
  std::unique_ptr<Scene> load_scene() {
    std::unique_ptr<Scene> scene = scene_.load_scene();
    if (fps_) {
      scene->measures().fps = parse_frame_rate("--fps", *fps_);
    }
    return scene;
  }

  void render_sound() {
    refuse_usage_if(!to_ || time_, "a .wav needs a range of time", "give --from A --to B");
    refuse_usage_if(size_ || sheet_ || show_ || hud_ || backdrop_ || shows_marks_ || gutter_,
                    "a .wav has no picture",
                    "leave out --size, --sheet, --show, --hud, --backdrop, --marks and --gutter");
    const auto [from, to] = range();
    const Shard shard = shard_ ? parse_shard("--shard", *shard_) : Shard{};
    const std::int64_t count = sample_at(to) - sample_at(from);
    const auto start_of = [&, start = sample_at(from)](uint part) {
      return start + count / shard.count * part + count % shard.count * part / shard.count;
    };
    // Nothing is drawn, but a mistake in the options for drawing is still a mistake.
    scene_.device_options();
    scene_.renderer_options();
    const std::unique_ptr<Scene> scene = load_scene();
    watch_for_interruption();
    write_wav(*scene, start_of(shard.index), start_of(shard.index + 1), output_,
              stop_if_interrupted);
  }

  void render_pictures() {
    OutputRequest request = output_request();
    const std::vector<TimedFrame> frames = frames_of(request);
    const DebugView view = show_ ? parse_debug_view("--show", *show_) : DebugView::none;
    const std::optional<PlainBackdrop> backdrop = asked_backdrop(request.size, view);
    const std::unique_ptr<Scene> scene = load_scene();
    const RendererOptions options = scene_.renderer_options();
    watch_for_interruption();
    request.write_sound = [&](const Path& path) {
      const Ticks from = frames.front().time;
      const Ticks to = from + to_ticks(static_cast<double>(frames.size()) / request.fps);
      write_wav(*scene, sample_at(from), sample_at(to), path, stop_if_interrupted);
    };
    Output output(request);
    refuse_usage_if(hud_ && output.is_linear(), "an .exr holds the scene's light, and no interface",
                    "leave out --hud, or write a .png");
    refuse_usage_if(view != DebugView::none && output.is_linear(),
                    "an .exr holds the scene's light, and no debug view",
                    "leave out --show, or write a .png");

    gpu::Device& device = scene_.device();
    Offscreen offscreen(device, options);
    ProgressBar bar(frames.size());
    const auto hud = hud_ ? std::make_unique<PictureHud>(device) : nullptr;
    Frame frame;
    std::uint64_t most_dropped = 0;
    for (const TimedFrame timed : frames) {
      scene->evaluate(timed.time, frame);
      if (backdrop) {
        const Camera camera = frame.settings.camera;
        Survey(*scene).draw_alone(timed.time, camera, *backdrop, frame);
      }
      frame.settings.debug_view = view;
      if (output.is_linear()) {
        output.add(timed, offscreen.linear(frame, request.size));
      } else {
        if (hud && !backdrop) {
          PictureHud::add_labels(*scene, frame, request.size);
        }
        const auto draw_hud = [&](gpu::FrameGraph& graph, gpu::Image display) {
          if (hud) {
            hud->draw(graph, *scene, timed.time, display);
          }
        };
        output.add(timed, offscreen.display(frame, request.size, draw_hud));
      }
      most_dropped = std::max(most_dropped, offscreen.renderer().dropped_primitives());
      stop_if_interrupted();
      bar.advance();
    }
    output.finish();
    warn_of_dropped(most_dropped, device.info());
  }

  std::optional<PlainBackdrop> asked_backdrop(uvec2 size, DebugView view) const {
    refuse_usage_if(!backdrop_ && (gutter_ || shows_marks_),
                    "--gutter and --marks are for an effect that is drawn alone",
                    "add --backdrop COLOR");
    if (!backdrop_) {
      return std::nullopt;
    }
    refuse_usage_if(view != DebugView::none, "a debug view has no backdrop",
                    "leave out --show or --backdrop");
    return PlainBackdrop{.color = parse_light("--backdrop", *backdrop_),
                         .gutter = parse_gutter("--gutter", gutter_.value_or("0"), size),
                         .shows_marks = shows_marks_ ? 1U : 0U};
  }

  OutputRequest output_request() const {
    refuse_usage_if(time_ && (from_ || to_), "--time names one moment, and --from and --to a range",
                    "give one or the other");
    refuse_usage_if(!to_ && (from_ || fps_ || sheet_ || shard_),
                    "--from, --fps, --sheet and --shard need the end of a range", "add --to B");
    OutputRequest request{.path = output_,
                          .size = sheet_ ? default_cell_size : default_picture_size,
                          .is_sequence = to_.has_value(),
                          .is_shard = shard_.has_value()};
    if (size_) {
      request.size = parse_size("--size", *size_);
    }
    if (fps_) {
      request.fps = parse_frame_rate("--fps", *fps_);
    }
    if (sheet_) {
      request.sheet = parse_size("--sheet", *sheet_);
    }
    return request;
  }

  std::pair<Ticks, Ticks> range() const {
    const Ticks from = parse_time("--from", from_.value_or("0"));
    const Ticks to = parse_time("--to", *to_);
    refuse_usage_if(to <= from, "the range is empty", "make --to later than --from");
    return {from, to};
  }

  std::vector<TimedFrame> frames_of(const OutputRequest& request) const {
    if (!to_) {
      return {{0, parse_time("--time", time_.value_or("0"))}};
    }
    const auto [from, to] = range();
    if (request.sheet) {
      const uint cells = request.sheet->x * request.sheet->y;
      refuse_usage_if(cells > max_frames, "the sheet has too many cells", "use a smaller grid");
      return fps_ ? thin_frames(frames_at_rate(from, to, request.fps), cells)
                  : frames_across(from, to, cells);
    }
    const Shard shard = shard_ ? parse_shard("--shard", *shard_) : Shard{};
    return frames_of_shard(frames_at_rate(from, to, request.fps), shard);
  }

  SceneOptions scene_;
  std::string output_;
  std::optional<std::string> time_;
  std::optional<std::string> from_;
  std::optional<std::string> to_;
  std::optional<std::string> fps_;
  std::optional<std::string> size_;
  std::optional<std::string> sheet_;
  std::optional<std::string> shard_;
  std::optional<std::string> show_;
  std::optional<std::string> backdrop_;
  std::optional<std::string> gutter_;
  bool shows_marks_ = false;
  bool hud_ = false;
};

}  // namespace

std::unique_ptr<Command> render_command() {
  return std::make_unique<RenderCommand>();
}

}  // namespace cantrip
