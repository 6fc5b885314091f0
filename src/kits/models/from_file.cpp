#include "kits/models/from_file.hpp"

#include <fmt/core.h>

#include "assets/meshes/rest_pose.hpp"
#include "assets/model_file.hpp"
#include "assets/sha256.hpp"
#include "core/limits.hpp"
#include "kits/models/levels.hpp"
#include "kits/models/texels.hpp"
#include "kits/models/while_held.hpp"

namespace cantrip::models {
namespace {

/// What is cut out of a file is nearly always a leaf.
constexpr float cut_out_translucency = 0.6F;

/// Makes each of a file's swatches once, however many of its materials use it.
class FileFinishes {
 public:
  explicit FileFinishes(const Model& model) : model_(model) {}

  Finish finish_of(const Material& material) {
    Finish finish{.color = material.base_color,
                  .emissive = material.emissive,
                  .roughness = saturate(material.roughness),
                  .metallic = saturate(material.metallic),
                  .is_two_sided = material.double_sided};
    if (material.emissive_texture != no_index) {
      finish.emissive *= mean_of_image(model_.images[material.emissive_texture]);
    }
    if (material.base_color_texture != no_index) {
      const float cutoff = material.alpha_cutoff / std::max(material.base_color.a, 1e-3F);
      finish.is_cut_out = has_holes(model_.images[material.base_color_texture], cutoff);
      finish.color_map =
          color_swatch(material.base_color_texture, finish.is_cut_out ? cutoff : 0.0F);
      finish.translucency = finish.is_cut_out ? cut_out_translucency : 0.0F;
    }
    if (material.normal_texture != no_index || material.surface_texture != no_index) {
      finish.relief_map = relief_swatch(material.normal_texture, material.surface_texture);
    }
    return finish;
  }

 private:
  static vec3 mean_of_image(const Bitmap& image) {
    dvec3 sum{0.0};
    for (const Rgba8 texel : image.pixels) {
      sum += linear_of(texel);
    }
    return sum / static_cast<double>(image.pixels.size());
  }

  /// A pane that is faint all over has none, and is drawn solid.
  static bool has_holes(const Bitmap& image, float cutoff) {
    const auto is_hole = [&](Rgba8 texel) { return static_cast<float>(texel.a) < 255.0F * cutoff; };
    return std::ranges::any_of(image.pixels, is_hole) &&
           !std::ranges::all_of(image.pixels, is_hole);
  }

  std::shared_ptr<const Swatch> color_swatch(int texture, float cutoff) {
    std::shared_ptr<const Swatch>& swatch = colors_[{texture, cutoff}];
    if (swatch) {
      return swatch;
    }
    Bitmap image = model_.images[texture];
    if (cutoff > 0.0F) {
      for (Rgba8& texel : image.pixels) {  // A swatch is cut at a half.
        const float over = static_cast<float>(texel.a) / 255.0F - cutoff;
        const float range = over < 0.0F ? cutoff : std::max(1.0F - cutoff, 1e-3F);
        texel.a = plain_texel(vec4(0.5F + 0.5F * over / range)).a;
      }
    }
    swatch = make_swatch(std::move(image), cutoff > 0.0F ? SwatchKind::cut_out : SwatchKind::color);
    return swatch;
  }

  std::shared_ptr<const Swatch> relief_swatch(int normal_texture, int surface_texture) {
    std::shared_ptr<const Swatch>& swatch = reliefs_[{normal_texture, surface_texture}];
    if (swatch) {
      return swatch;
    }
    const auto square = [&](int texture, Rgba8 plain) {
      return texture == no_index
                 ? Bitmap{.size = uvec2(1), .pixels = {plain}}
                 : make_swatch(model_.images[texture], SwatchKind::relief)->mips.front();
    };
    const Bitmap normals = square(normal_texture, Rgba8(128));
    const Bitmap surfaces = square(surface_texture, Rgba8(255));
    const uint side = std::max(normals.size.x, surfaces.size.x);
    Bitmap relief = resampled(normals, side);
    const Bitmap factors = resampled(surfaces, side);
    for (std::size_t index = 0; index < relief.pixels.size(); ++index) {
      relief.pixels[index].b = factors.pixels[index].g;
      relief.pixels[index].a = factors.pixels[index].b;
    }
    swatch = make_swatch(std::move(relief), SwatchKind::relief);
    return swatch;
  }

  const Model& model_;
  std::map<std::pair<int, float>, std::shared_ptr<const Swatch>> colors_;
  std::map<std::pair<int, int>, std::shared_ptr<const Swatch>> reliefs_;
};

Scenery resting_scenery(const Model& model) {
  Scenery scenery{.levels = {{}}};
  FileFinishes finishes(model);
  for (const Mesh& mesh : meshes_at_rest(model)) {
    const auto first = static_cast<uint>(scenery.corners.size());
    const auto finish = static_cast<uint>(scenery.finishes.size());
    scenery.finishes.push_back(finishes.finish_of(model.materials[mesh.material]));
    for (const Vertex& vertex : mesh.vertices) {
      scenery.corners.push_back(
          {vertex.position, vertex.normal, vertex.uv, glm::clamp(vec3(vertex.color), 0.0F, 1.0F)});
    }
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
      const uvec3 corners{mesh.indices[index], mesh.indices[index + 1], mesh.indices[index + 2]};
      scenery.levels.front().facets.push_back({first + corners, finish});
    }
  }
  return scenery;
}

std::string digest_of_files(std::span<const Path> files) {
  std::string digests;
  for (const Path& file : files) {
    try {
      digests += sha256_of(read_file(file, limits::model_bytes));
    } catch (const Error&) {
      digests += "missing";
    }
  }
  return sha256_of(digests);
}

ModelFile parsed_model_file(const Path& path) {
  ModelFile file;
  Report report;
  const Model model = load_model(path, report, [&](const Path& named, std::size_t max_bytes) {
    if (std::ranges::count(file.files, named) == 0) {
      file.files.push_back(named);
    }
    return read_file(named, max_bytes);
  });
  file.digest = digest_of_files(file.files);
  file.scenery = resting_scenery(model);
  file.scenery.name = path.stem().string();
  const std::size_t count = file.scenery.levels.front().facets.size();
  const float extent = count > 0 ? glm::length(bounds_of(file.scenery.corners).size()) : 0.0F;
  if (!(extent > 0.0F && extent < infinity)) {
    throw bad_input({.id = "model.no-triangles",
                     .file = path.string(),
                     .cause = "has no triangles that can be seen",
                     .remedy = "export it with its meshes"});
  }
  if (count > most_finest_facets) {
    report.warn({.id = "model.simplified",
                 .file = path.string(),
                 .cause = fmt::format("has {} triangles, and is simplified to {} or fewer", count,
                                      most_finest_facets),
                 .remedy = "export it with fewer, to choose which are kept"});
  }
  file.warnings = std::move(report.warnings);
  return file;
}

}  // namespace

std::shared_ptr<const ModelFile> open_model_file(const Path& path) {
  static WhileHeld<Path, ModelFile> opened;
  return opened.get(
      path, [&] { return std::make_shared<ModelFile>(parsed_model_file(path)); },
      [](const ModelFile& file) { return digest_of_files(file.files) == file.digest; });
}

Scenery scenery_from_file(const Path& path, Report& report) {
  const std::shared_ptr<const ModelFile> file = open_model_file(path);
  std::ranges::copy(file->warnings, std::back_inserter(report.warnings));
  return with_levels(file->scenery);
}

}  // namespace cantrip::models
