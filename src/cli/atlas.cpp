#include <algorithm>

#include <fmt/core.h>

#include "assets/textures/make_atlas.hpp"
#include "assets/textures/sheet_rules.hpp"
#include "author/shell_word.hpp"
#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"

namespace cantrip {
namespace {

constexpr const char* atlas_notes =
    R"(It writes NAME.png and NAME.json, and an effect names either as a "texture". Files are sorted by
their numbers, so 2 is before 10. Frames of different sizes are centred. A grid need not divide its
sheet into whole pixels. Each doubling of the padding keeps one more mip.

Examples:
  cantrip atlas explosion_5x5.png --grid 5x5 -o boom.png
  cantrip atlas frames/*.png --fps 30000/1001 --loop -o fire.png
  cantrip atlas sheet.png --grid 8x8 --frames 0-59 --alpha premultiplied -o smoke.png
  cantrip atlas scorch.png --mask -o scorch-mask.png)";

uint parse_padding(std::string_view text) {
  const uint padding = parse_whole_number("--padding", text);
  if (padding > widest_atlas_padding) {
    throw bad_option("--padding", text, fmt::format("from 0 to {} pixels", widest_atlas_padding),
                     "16");
  }
  return padding;
}

std::string counted(std::size_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

void print_made(const Atlas& atlas, const Path& output) {
  const Path json = atlas_file_of(output);
  const uvec2 frame = atlas.frames.front().size;
  fmt::print("Wrote {} and {}: {} of {}x{} in {}x{}, {}, {:.3g} s{}. Next:\n", output.string(),
             json.string(), counted(atlas.frames.size(), "frame"), frame.x, frame.y,
             atlas.image.size.x, atlas.image.size.y, counted(mips_within(atlas.padding), "mip"),
             atlas.duration(), atlas.loops ? " a loop" : "");
  fmt::print("  cantrip run {}\n", shell_word(json));
  fmt::print("  cantrip new effect {} --atlas {}\n",
             shell_word(Path(output).replace_extension(".effect.json")), shell_word(json));
}

class AtlasCommand final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "atlas",
        .summary = "Pack a sheet, a sequence or a mask into a padded atlas",
        .options =
            {{"PNG", "", &sources_, "A sheet, or the frames of a sequence", true},
             {"-o,--output", "NAME.png", &output_, "The image to write", true},
             {"--grid", "CxR", &grid_, "Cut each file into columns and rows (1x1)"},
             {"--frames", "A-B", &span_, "Keep only these frames, counted from 0"},
             {"--keep-order", "", &keeps_order_, "Take the files as they are given, unsorted"},
             {"--fps", "N[/D]", &fps_, "Frames a second (30)"},
             {"--loop", "", &loops_, "The first frame follows the last"},
             {"--padding", "PX", &padding_, "Pixels round each frame (about a twelfth of it)"},
             {"--alpha", "KIND", &alpha_, "The sources' is straight or premultiplied (straight)"},
             {"--color", "KIND", &color_, "srgb colour, or linear data (as the files say)"},
             {"--mask", "", &is_mask_, "Brightness is opacity, and the effect gives the colour"},
             {"--ignore-gamma", "", &ignores_gamma_, "Do not believe the files' gAMA chunks"},
             {"--no-bleed", "", &keeps_clear_, "Leave the colour of clear pixels as it is"}},
        .notes = atlas_notes};
  }

  int run() override {
    const AtlasRecipe recipe = parse_recipe();
    check_atlas_output(recipe.sources, output_);
    const MadeAtlas made = make_atlas(recipe, output_);
    save_atlas(made, output_);
    for (const std::string& note : made.notes) {
      print_note(note);
    }
    print_made(made.atlas, output_);
    return 0;
  }

 private:
  AtlasRecipe parse_recipe() const {
    AtlasRecipe recipe{.sources = {sources_.begin(), sources_.end()},
                       .grid = parse_size("--grid", grid_.value_or("1x1")),
                       .loops = loops_,
                       .is_premultiplied = alpha_ && parse_either("--alpha", *alpha_, alpha_names),
                       .is_mask = is_mask_,
                       .heeds_gamma = !ignores_gamma_,
                       .bleeds = !keeps_clear_};
    if (!keeps_order_) {
      std::ranges::sort(recipe.sources, is_numbered_before);
    }
    if (span_) {
      std::tie(recipe.span.first, recipe.span.last) = parse_span("--frames", *span_);
    }
    if (fps_) {
      const uvec2 terms = parse_ratio("--fps", *fps_, largest_rate_term);
      recipe.rate = {terms.x, terms.y};
    }
    if (padding_) {
      recipe.padding = parse_padding(*padding_);
    }
    if (color_) {
      recipe.is_linear = parse_either("--color", *color_, color_names);
    }
    if (is_mask_ && recipe.is_linear == false) {
      throw bad_input({.id = "cli.usage",
                       .place = "--color",
                       .cause = "a mask is linear data, and has no colour",
                       .remedy = "leave it out"});
    }
    return recipe;
  }

  std::vector<std::string> sources_;
  std::string output_;
  std::optional<std::string> grid_;
  std::optional<std::string> span_;
  std::optional<std::string> fps_;
  std::optional<std::string> padding_;
  std::optional<std::string> alpha_;
  std::optional<std::string> color_;
  bool keeps_order_ = false;
  bool loops_ = false;
  bool is_mask_ = false;
  bool ignores_gamma_ = false;
  bool keeps_clear_ = false;
};

}  // namespace

std::unique_ptr<Command> atlas_command() {
  return std::make_unique<AtlasCommand>();
}

}  // namespace cantrip
