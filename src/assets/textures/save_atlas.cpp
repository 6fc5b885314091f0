#include "assets/image_file.hpp"
#include "assets/textures/make_atlas.hpp"
#include "core/limits.hpp"

namespace cantrip {

void check_atlas_output(std::span<const Path> sources, const Path& output) {
  const auto refusal = [](std::string id, const Path& path, std::string cause) {
    return bad_input({.id = std::move(id),
                      .file = path.string(),
                      .cause = std::move(cause),
                      .remedy = "give -o another name"});
  };
  // It is recorded in JSON, where a backslash would be read as a slash.
  const std::string name = output.filename().string();
  if (extension_of(output) != ".png" || name.find('\\') != std::string::npos) {
    throw refusal("atlas.output", output, "is not the name of a .png file");
  }
  std::error_code ignored;
  const Path json = atlas_file_of(output);
  for (const Path& target : {output, json}) {
    // Folders that are missing will be made, and a path may lead back out of them.
    const Path real = std::filesystem::weakly_canonical(target, ignored);
    for (const Path& source : sources) {
      if (std::filesystem::equivalent(source, real, ignored)) {
        throw refusal("atlas.overwrites-source", target, "is one of the sources");
      }
    }
    if (std::filesystem::is_directory(real, ignored)) {
      throw refusal("atlas.output", target, "is a folder");
    }
    if (target == json && std::filesystem::exists(real, ignored) &&
        !is_meant_as_atlas(read_file(real, limits::json_bytes))) {
      throw refusal("atlas.overwrites-other", json, "would be replaced, and is no atlas");
    }
  }
}

void save_atlas(const MadeAtlas& made, const Path& output) {
  PendingFile image(output);
  PendingFile json(atlas_file_of(output));
  try {
    write_png(image.path(), made.image,
              {.is_compact = true,
               .gamma = made.atlas.encoding.is_linear ? std::optional(1.0) : std::nullopt});
    write_file(json.path(), atlas_text(made.atlas));
  } catch (const Error& error) {
    Diagnostic fault = error.diagnostics().front();
    fault.file = output.string();
    throw Error(error.kind(), std::move(fault));
  }
  image.commit();
  json.commit();
}

}  // namespace cantrip
