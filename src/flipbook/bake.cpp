#include "flipbook/bake.hpp"

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "assets/textures/make_atlas.hpp"
#include "core/limits.hpp"
#include "flipbook/cells.hpp"
#include "flipbook/display.hpp"
#include "flipbook/filters.hpp"
#include "flipbook/flow.hpp"
#include "flipbook/normals.hpp"
#include "fx/effect_data.hpp"

namespace cantrip {
namespace {

/// NAME.motion.png, for NAME.png.
Path companion_path(const Path& output, std::string_view kind) {
  return Path(output).replace_extension(fmt::format(".{}{}", kind, output.extension().string()));
}

/// Every file on disk that the scene's effects were read from.
std::vector<Path> files_read_by(const Scene& scene) {
  std::vector<Path> files;
  for (const EffectSource& source : scene.sources()) {
    if (source.is_on_disk) {
      files.emplace_back(source.file);
    }
  }
  for (const Effect& effect : scene.effects()) {
    if (const Package& package = effect.data().package; package.folder().is_on_disk()) {
      for (const PackageAsset* asset : package.assets()) {
        files.insert(files.end(), asset->files.begin(), asset->files.end());
      }
    }
  }
  return files;
}

uvec2 corner_of_cell(const FlipbookRecipe& recipe, uint cell) {
  return recipe.cell * uvec2(cell % recipe.grid.x, cell / recipe.grid.x);
}

template <typename Pixel>
void paste_cell(const FlipbookRecipe& recipe, uint cell, const ImageOf<Pixel>& image,
                ImageOf<Pixel>& sheet) {
  sheet.size = recipe.grid * recipe.cell;
  sheet.pixels.resize(std::size_t{sheet.size.x} * sheet.size.y);
  const uvec2 corner = corner_of_cell(recipe, cell);
  for (uint y = 0; y < image.size.y; ++y) {
    std::copy_n(&image.at(0, y), image.size.x, &sheet.at(corner.x, corner.y + y));
  }
}

Bitmap color_bytes(const FlipbookRecipe& recipe, const HdrImage& shown) {
  if (!recipe.is_straight) {
    return each_pixel(shown, [](vec4 pixel) { return to_bytes(srgb_encoded(pixel)); });
  }
  Bitmap bytes = each_pixel(shown, straight_bytes);
  bleed_colors(bytes);
  return bytes;
}

/// A sheet of vectors, each of whose parts `to_unit` brings within -1 to 1.
template <typename Vector, typename ToUnit>
BakedSheet vector_sheet(const FlipbookRecipe& recipe, std::string_view kind,
                        const ImageOf<Vector>& vectors, ToUnit to_unit) {
  const auto sample_of = [&](Vector vector) { return vec4(0.5F + 0.5F * to_unit(vector), 1.0F); };
  const Path path = companion_path(recipe.output, kind);
  if (recipe.is_exr()) {
    return {path, each_pixel(vectors, sample_of)};
  }
  return {path, each_pixel(vectors, [&](Vector vector) { return to_bytes(sample_of(vector)); })};
}

float motion_scale_of(const ImageOf<vec2>& motion) {
  float farthest = 1.0F;
  for (const vec2 step : motion.pixels) {
    farthest = std::max({farthest, std::abs(step.x), std::abs(step.y)});
  }
  return std::ceil(farthest);
}

ImageRecord record_of(const BakedSheet& sheet) {
  const std::string file = sheet.path.filename().string();
  if (const auto* bitmap = std::get_if<Bitmap>(&sheet.pixels)) {
    return {.file = file, .size = bitmap->size, .pixels_sha256 = sha256_of(*bitmap)};
  }
  const auto& image = std::get<HdrImage>(sheet.pixels);
  return {.file = file, .size = image.size, .pixels_sha256 = sha256_of_floats(image)};
}

/// Draws every sheet, and notes each in the atlas.
void draw_sheets(const FlipbookRecipe& recipe, const CellDrawer& cells, Ticks step,
                 const BakeProgress& progress, BakedFlipbook& baked) {
  HdrImage light;
  Bitmap bytes;
  ImageOf<vec2> motion;
  ImageOf<vec3> normals;
  std::optional<Matte> next;
  for (uint index = 0; index < recipe.frame_count(); ++index) {
    const Matte cell = next ? std::move(*next) : cells.draw(index);
    if (recipe.is_exr()) {
      paste_cell(recipe, index, cell.color, light);
    } else {
      paste_cell(recipe, index, color_bytes(recipe, cell.color), bytes);
    }
    if (recipe.has_motion) {
      next = cells.draw(index + 1);
      const HdrImage soon = cells.encoded(cells.draw(index, step / flow_substeps));
      paste_cell(recipe, index, optical_flow(cells.encoded(cell), soon, cells.encoded(*next)),
                 motion);
    }
    if (recipe.has_normals) {
      paste_cell(recipe, index, sheet_normals(cells.encoded(cell), cell.normals), normals);
    }
    progress.after_cell();
  }

  const auto add = [&](BakedSheet sheet) {
    return record_of(baked.sheets.emplace_back(std::move(sheet)));
  };
  baked.atlas.image = add(recipe.is_exr() ? BakedSheet{recipe.output, std::move(light)}
                                          : BakedSheet{recipe.output, std::move(bytes)});
  if (recipe.has_motion) {
    const float scale = motion_scale_of(motion);
    baked.atlas.motion_scale = scale;
    baked.atlas.motion = add(
        vector_sheet(recipe, "motion", motion, [&](vec2 way) { return vec3(way / scale, 0.0F); }));
  }
  if (recipe.has_normals) {
    baked.atlas.normals = add(vector_sheet(recipe, "normal", normals, std::identity()));
  }
}

/// The double that is written with the fewest digits, of those that round to this float.
double as_typed(float number) {
  return std::stod(fmt::format("{}", number));
}

/// Notes where the pivot lies in a cell, and how large a cell is there.
void place_pivot(const Camera& camera, dvec3 pivot, uvec2 cell, AtlasBake& bake) {
  const auto seen_from_eye = [&](dvec3 point) {
    return dvec3(glm::inverse(camera.placement.rotation) * vec3(point - camera.placement.position));
  };
  // A camera of the user's may face away from the cast.
  const bool is_ahead = -seen_from_eye(pivot).z > camera.near_distance;
  const dvec3 offset = seen_from_eye(is_ahead ? pivot : bake.target);
  const double height = -2.0 * offset.z * std::tan(0.5 * camera.vertical_fov);
  const dvec2 size(height * cell.x / cell.y, height);
  const auto to_five_places = [](dvec2 numbers) { return glm::round(numbers * 1e5) / 1e5 + 0.0; };
  bake.cell_size = to_five_places(size);
  bake.pivot = to_five_places(0.5 + dvec2(offset.x, -offset.y) / size);
}

Atlas atlas_of(const FlipbookRecipe& recipe, const BakePlan& plan, AtlasBake bake) {
  Atlas atlas{.rate = recipe.rate.value_or(rate_of(recipe.frame_count(), plan.span.length())),
              .loops = recipe.loops,
              .encoding = {.is_premultiplied = !recipe.is_straight, .is_linear = recipe.is_exr()},
              .multiplies_light = !recipe.is_straight && !recipe.is_exr(),
              .grid = recipe.grid,
              .bake = std::move(bake)};
  for (uint cell = 0; cell < recipe.frame_count(); ++cell) {
    atlas.frames.push_back({corner_of_cell(recipe, cell), recipe.cell});
  }
  return atlas;
}

}  // namespace

void check_flipbook(const FlipbookRecipe& recipe, Scene& scene) {
  if (!recipe.is_exr() && extension_of(recipe.output) != ".png") {
    throw bad_input({.id = "atlas.output",
                     .file = recipe.output.string(),
                     .cause = "is not the name of a .png or an .exr file",
                     .remedy = "give -o another name"});
  }
  const uvec2 size = recipe.grid * recipe.cell;
  if (recipe.frame_count() > most_atlas_frames || std::max(size.x, size.y) > limits::sheet_side) {
    throw bad_input(
        {.id = "flipbook.too-large",
         .cause = fmt::format("{} cells would take {} by {} pixels, and a sheet may have {} cells "
                              "and {} pixels a side",
                              recipe.frame_count(), size.x, size.y, most_atlas_frames,
                              limits::sheet_side),
         .remedy = "use a smaller --grid, or a smaller --size, which is that of one cell"});
  }
  if (recipe.to) {
    check_span(recipe, *recipe.to - recipe.from.value_or(0));
  } else if (recipe.rate) {
    check_span(recipe, span_rules_of(recipe).length.value_or(0));
  }
  subject_of(scene);

  std::vector<Path> images{recipe.output};
  if (recipe.has_motion) {
    images.push_back(companion_path(recipe.output, "motion"));
  }
  if (recipe.has_normals) {
    images.push_back(companion_path(recipe.output, "normal"));
  }
  check_atlas_files(files_read_by(scene), images);
}

BakedFlipbook bake_flipbook(const FlipbookRecipe& recipe, Scene& scene, Offscreen& offscreen,
                            const BakeProgress& progress) {
  const BakedCast cast = subject_of(scene);
  BakeStudio studio(scene, offscreen, recipe.shows_marks, progress.after_drawing);
  const BakePlan plan = plan_bake(recipe, scene, cast, studio);
  const CellDrawer cells(recipe, plan, studio);
  progress.after_planning();

  AtlasBake bake{.effect = cast.effect,
                 .seed = scene.seed(),
                 .eye = plan.shot.eye,
                 .target = plan.shot.target,
                 .fov = as_typed(plan.shot.fov.value_or(0.0F)),
                 .gutter = plan.gutter,
                 .shows_marks = recipe.shows_marks,
                 .seam = cells.seam(),
                 .faded_frames = cells.faded_frames()};
  place_pivot(camera_for(plan.shot, scene.orbit(), scene.ground()), cast.pivot, recipe.cell, bake);
  for (const TimedFrame frame : cells.frames()) {
    bake.times.push_back(to_seconds(frame.time));
  }
  BakedFlipbook baked{.atlas = atlas_of(recipe, plan, std::move(bake))};
  draw_sheets(recipe, cells, plan.span.length() / recipe.frame_count(), progress, baked);
  return baked;
}

void save_flipbook(const BakedFlipbook& baked) {
  std::vector<AtlasImageFile> files;
  for (const BakedSheet& sheet : baked.sheets) {
    const bool is_data = !files.empty();
    std::visit([&](const auto& image) { files.push_back({sheet.path, &image, is_data}); },
               sheet.pixels);
  }
  save_atlas(baked.atlas, files);
}

}  // namespace cantrip
