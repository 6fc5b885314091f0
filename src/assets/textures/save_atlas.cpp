#include <deque>

#include "assets/image_file.hpp"
#include "assets/textures/make_atlas.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

Error output_refusal(std::string id, const Path& path, std::string cause) {
  return bad_input({.id = std::move(id),
                    .file = path.string(),
                    .cause = std::move(cause),
                    .remedy = "give -o another name"});
}

/// A name is recorded in JSON, where a backslash would be read as a slash.
bool has_backslash(const Path& path) {
  return path.filename().string().find('\\') != std::string::npos;
}

void write_atlas_image(const Path& path, const AtlasImageFile& image) {
  if (const auto* const* bitmap = std::get_if<const Bitmap*>(&image.pixels)) {
    write_png(path, **bitmap,
              {.is_compact = true, .gamma = image.is_linear ? std::optional(1.0) : std::nullopt});
  } else {
    write_exr(path, *std::get<const HdrImage*>(image.pixels));
  }
}

}  // namespace

void check_atlas_output(std::span<const Path> sources, const Path& output) {
  if (extension_of(output) != ".png" || has_backslash(output)) {
    throw output_refusal("atlas.output", output, "is not the name of a .png file");
  }
  check_atlas_files(sources, {&output, 1});
}

void check_atlas_files(std::span<const Path> sources, std::span<const Path> images) {
  if (has_backslash(images.front())) {
    throw output_refusal("atlas.output", images.front(), "has a backslash in its name");
  }
  std::error_code ignored;
  const Path json = atlas_file_of(images.front());
  std::vector<Path> targets(images.begin(), images.end());
  targets.push_back(json);
  for (const Path& target : targets) {
    // Folders that are missing will be made, and a path may lead back out of them.
    const Path real = std::filesystem::weakly_canonical(target, ignored);
    for (const Path& source : sources) {
      if (std::filesystem::equivalent(source, real, ignored)) {
        throw output_refusal("atlas.overwrites-source", target, "is one of the sources");
      }
    }
    if (std::filesystem::is_directory(real, ignored)) {
      throw output_refusal("atlas.output", target, "is a folder");
    }
    if (target == json && std::filesystem::exists(real, ignored) &&
        !is_meant_as_atlas(read_file(real, limits::json_bytes))) {
      throw output_refusal("atlas.overwrites-other", json, "would be replaced, and is no atlas");
    }
  }
}

void save_atlas(const MadeAtlas& made, const Path& output) {
  const AtlasImageFile image{output, &made.image, made.atlas.encoding.is_linear};
  save_atlas(made.atlas, {&image, 1});
}

void save_atlas(const Atlas& atlas, std::span<const AtlasImageFile> images) {
  const Path& output = images.front().path;
  std::deque<PendingFile> files;
  for (const AtlasImageFile& image : images) {
    files.emplace_back(image.path);
  }
  files.emplace_back(atlas_file_of(output));
  try {
    for (std::size_t index = 0; index < images.size(); ++index) {
      write_atlas_image(files[index].path(), images[index]);
    }
    write_file(files.back().path(), atlas_text(atlas));
  } catch (const Error& error) {
    Diagnostic fault = error.diagnostics().front();
    fault.file = output.string();
    throw Error(error.kind(), std::move(fault));
  }
  for (PendingFile& file : files) {
    file.commit();
  }
}

}  // namespace cantrip
