#include <fmt/core.h>

#include "author/shell_word.hpp"
#include "capture/progress_bar.hpp"
#include "cli/commands.hpp"
#include "cli/drawing.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"
#include "flipbook/bake.hpp"

namespace cantrip {
namespace {

constexpr double least_smooth_rate = 10.0;

constexpr const char* flipbook_notes =
    R"(It writes the sheet and NAME.json, which is an atlas. --size is one cell, as it is one frame in
'render', so the sheet is C*W by R*H. A .png is tone-mapped sRGB, and an .exr is linear light. Both
are premultiplied: blend with One, OneMinusSrcAlpha. The effect is framed tightly over its visible
life, unless --camera or --view, and --from and --to, say otherwise. 'render --backdrop' draws any
cell directly, from the camera and the times in NAME.json.

Examples:
  cantrip flipbook my.effect.json --grid 8x8 -o boom.png
  cantrip flipbook my.effect.json --grid 8x4 --size 128x256 --direction front --loop -o fire.png
  cantrip flipbook my.effect.json --grid 8x8 --motion --normals -o smoke.exr
  cantrip flipbook my.effect.json --grid 4x4 --direction top --marks -o circle.png)";

void print_baked(const BakedFlipbook& baked, const FlipbookRecipe& recipe) {
  const Atlas& atlas = baked.atlas;
  const AtlasBake bake = atlas.bake.value_or(AtlasBake{});
  const Path json = atlas_file_of(recipe.output);
  std::string names;
  for (const BakedSheet& sheet : baked.sheets) {
    names += (names.empty() ? "" : ", ") + sheet.path.string();
  }
  constexpr std::array<std::string_view, seam_names.size()> loops{
      "", ", an exact loop", ", a cross-faded loop", ", a burst that plays again"};
  fmt::print("Wrote {} and {}: {}x{} cells of {}x{} pixels and {:.3g} by {:.3g} m, ", names,
             json.string(), recipe.grid.x, recipe.grid.y, recipe.cell.x, recipe.cell.y,
             bake.cell_size.x, bake.cell_size.y);
  fmt::print("from {:.4g} s for {:.4g} s at {:.4g} a second{}.\n", bake.times.front(),
             atlas.duration(), atlas.rate.per_second(), loops[static_cast<std::size_t>(bake.seam)]);
  if (!recipe.is_exr()) {
    fmt::print("Next:\n  cantrip run {}\n", shell_word(json));
  }
}

/// A PNG and an EXR of one name have one JSON between them.
void warn_of_orphaned_twin(const FlipbookRecipe& recipe) {
  const Path twin = Path(recipe.output).replace_extension(recipe.is_exr() ? ".png" : ".exr");
  const Path json = atlas_file_of(recipe.output);
  if (FileStamp::of(twin).size && FileStamp::of(json).size) {
    const Diagnostic warning{
        .id = "flipbook.shared-json",
        .file = json.string(),
        .cause = fmt::format("will describe this sheet, and not {}", twin.string()),
        .remedy = "give the two sheets different names to keep both"};
    print_warnings({&warning, 1});
  }
}

class FlipbookCommand final : public Command {
 public:
  Usage usage() override {
    Option effect = scene_.what(true);
    effect.names = "EFFECT";
    effect.help = "A shipped effect's id (see 'cantrip list'), or an effect file";
    Usage usage{
        .name = "flipbook",
        .summary = "Bake an effect to a sheet for other engines",
        .options = {effect,
                    {"-o,--output", "NAME.png", &output_, "The sheet to write: .png or .exr", true},
                    {"--grid", "CxR", &grid_, "Columns and rows of frames", true},
                    {"--size", "WxH", &size_, "Of one cell, and not of the sheet (256x256)"},
                    {"--from", "A", &from_, "The moment of the first frame (when it first shows)"},
                    {"--to", "B", &to_, "The end, which is not drawn (when it has gone)"},
                    {"--fps", "N[/D]", &fps_, "Frames a second, in place of --to"},
                    {"--loop", "", &loops_, "Make the last frame lead into the first"},
                    {"--direction", "NAME", &direction_,
                     "three-quarter, front, side, top or YAW,PITCH (three-quarter)"},
                    {"--trim", "PERCENT", &trim_,
                     "How much of what shows may be left out, in stray sparks and faint ends (2)"},
                    {"--gutter", "PX", &gutter_,
                     "The border inside each cell that fades out (a 32nd)"},
                    {"--marks", "", &shows_marks_, "Keep the marks on the ground"},
                    {"--alpha", "KIND", &alpha_,
                     "premultiplied, or for a .png straight (premultiplied)"},
                    {"--motion", "", &has_motion_, "Also write motion vectors, as NAME.motion.*"},
                    {"--normals", "", &has_normals_, "Also write normals, as NAME.normal.*"}},
        .notes = flipbook_notes};
    usage.add(scene_.options());
    return usage;
  }

  int run() override {
    const FlipbookRecipe recipe = parse_recipe();
    const std::unique_ptr<Scene> scene = scene_.load_scene();
    check_flipbook(recipe, *scene);
    warn_of_orphaned_twin(recipe);
    const RendererOptions options = scene_.renderer_options();
    watch_for_interruption();

    gpu::Device& device = scene_.device();
    Offscreen offscreen(device, options);
    std::uint64_t most_dropped = 0;
    std::optional<ProgressBar> bar;
    const auto after_drawing = [&] {
      most_dropped = std::max(most_dropped, offscreen.renderer().dropped_primitives());
      stop_if_interrupted();
    };
    const BakeProgress progress{after_drawing, [&] { bar.emplace(recipe.frame_count()); },
                                [&] { bar.value().advance(); }};
    const BakedFlipbook baked = bake_flipbook(recipe, *scene, offscreen, progress);
    bar.reset();
    save_flipbook(baked);
    warn_of_dropped(most_dropped, device.info());
    if (!to_ && !fps_ && baked.atlas.rate.per_second() < least_smooth_rate) {
      print_note(
          "So few frames a second will look jerky. Use a larger --grid, a shorter span "
          "(--from and --to, or --loop), or blend the frames along --motion.");
    }
    print_baked(baked, recipe);
    return 0;
  }

 private:
  FlipbookRecipe parse_recipe() const {
    FlipbookRecipe recipe{
        .output = output_,
        .grid = parse_size("--grid", grid_),
        .cell = size_ ? parse_size("--size", *size_) : default_flipbook_cell,
        .direction = parse_direction("--direction", direction_.value_or("three-quarter")),
        .trim = trim_ ? parse_number("--trim", *trim_, 0.0, 50.0) / 100.0 : default_flipbook_trim,
        .loops = loops_,
        .shows_marks = shows_marks_,
        .is_straight = alpha_ && !parse_either("--alpha", *alpha_, alpha_names),
        .has_motion = has_motion_,
        .has_normals = has_normals_};
    if (gutter_) {
      recipe.gutter = parse_gutter("--gutter", *gutter_, recipe.cell);
    }
    if (from_) {
      recipe.from = parse_time("--from", *from_);
    }
    if (to_) {
      recipe.to = parse_time("--to", *to_);
    }
    if (fps_) {
      const uvec2 terms = parse_ratio("--fps", *fps_, largest_rate_term);
      recipe.rate = {terms.x, terms.y};
    }
    const SceneSetup setup = scene_.setup();
    refuse_usage_if(direction_ && (setup.camera || setup.view),
                    "--direction finds a camera, and --camera or --view gives one",
                    "leave out one of them");
    refuse_usage_if(fps_ && to_, "the grid has a fixed number of frames, so --fps sets the end",
                    "leave out --fps or --to");
    refuse_usage_if(recipe.is_straight && recipe.is_exr(), "an .exr is always premultiplied",
                    "leave out --alpha, or write a .png");
    return recipe;
  }

  SceneOptions scene_;
  std::string output_;
  std::string grid_;
  std::optional<std::string> size_;
  std::optional<std::string> from_;
  std::optional<std::string> to_;
  std::optional<std::string> fps_;
  std::optional<std::string> direction_;
  std::optional<std::string> trim_;
  std::optional<std::string> gutter_;
  std::optional<std::string> alpha_;
  bool loops_ = false;
  bool shows_marks_ = false;
  bool has_motion_ = false;
  bool has_normals_ = false;
};

}  // namespace

std::unique_ptr<Command> flipbook_command() {
  return std::make_unique<FlipbookCommand>();
}

}  // namespace cantrip
