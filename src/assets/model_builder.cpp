#include "assets/model_builder.hpp"

#include <fmt/core.h>

#include "assets/model_check.hpp"
#include "core/limits.hpp"

namespace cantrip {

ModelBuilder::ModelBuilder(Path path, Report& report, FileReader read)
    : path_(std::move(path)), report_(report), read_(std::move(read)) {
  model.name = path_.stem().string();
}

Error ModelBuilder::damaged(std::string place, std::string cause) const {
  return bad_input({.id = "model.damaged",
                    .file = path_.string(),
                    .place = std::move(place),
                    .cause = std::move(cause),
                    .remedy = "the file is truncated or damaged, so copy or export it again"});
}

Error ModelBuilder::unsupported(std::string place, std::string cause, std::string remedy) const {
  return bad_input(
      {"model.unsupported", path_.string(), std::move(place), std::move(cause), std::move(remedy)});
}

void ModelBuilder::warn(std::string id, std::string place, std::string cause, std::string remedy) {
  report_.warn(
      {std::move(id), path_.string(), std::move(place), std::move(cause), std::move(remedy)});
}

void ModelBuilder::require_index(std::int64_t index, std::size_t count,
                                 std::string_view list) const {
  if (index < 0 || static_cast<std::size_t>(index) >= count) {
    throw damaged(fmt::format("{}[{}]", list, index),
                  fmt::format("is referred to, but the list holds {}", count));
  }
}

void ModelBuilder::reserve(std::size_t count, std::size_t bytes_each) {
  if (bytes_each != 0 && count > (limits::model_bytes - reserved_bytes_) / bytes_each) {
    throw bad_input(
        {.id = "model.too-large",
         .file = path_.string(),
         .cause = fmt::format("unpacks to more than the limit of {} bytes", limits::model_bytes),
         .remedy = "split it or make it smaller"});
  }
  reserved_bytes_ += count * bytes_each;
}

int ModelBuilder::texture(const std::string& name, const std::function<Bitmap()>& read) {
  const auto [entry, is_new] = textures_.emplace(name, no_index);
  if (!is_new) {
    return entry->second;
  }
  try {
    model.images.push_back(read());
  } catch (const Error& error) {
    const Diagnostic& problem = error.diagnostics().front();
    if (problem.id != "file.unreadable" && problem.id != "image.unknown-format") {
      throw;
    }
    warn("model.missing-texture", name, "the texture is left out, because it " + problem.cause,
         "put it beside the model, as a PNG or a JPEG");
    return no_index;
  }
  reserve(model.images.back().pixels.size(), sizeof(Rgba8));
  entry->second = static_cast<int>(model.images.size()) - 1;
  return entry->second;
}

void ModelBuilder::set_influences(Vertex& vertex, std::span<Influence> influences) {
  constexpr std::size_t slots = 4;
  if (std::ranges::any_of(influences, [](Influence pull) { return !std::isfinite(pull.weight); })) {
    throw damaged("", "a skin weight is infinite or not a number");
  }
  std::ranges::sort(influences, [](Influence left, Influence right) {
    return left.weight != right.weight ? left.weight > right.weight : left.joint < right.joint;
  });
  const std::size_t pulling =
      std::ranges::count_if(influences, [](Influence pull) { return pull.weight > 0.0F; });
  trimmed_vertices_ += pulling > slots ? 1 : 0;

  const std::span<const Influence> kept = influences.first(std::min(pulling, slots));
  double total = 0.0;
  for (const Influence& pull : kept) {
    total += pull.weight;
  }
  for (int slot = 0; slot < std::ssize(kept); ++slot) {
    vertex.joints[slot] = static_cast<std::uint16_t>(kept[slot].joint);
    vertex.weights[slot] = static_cast<float>(kept[slot].weight / total);
  }
}

void ModelBuilder::set_morph_weights(int node, std::span<const float> rest) {
  reserve(rest.size(), sizeof(float));
  model.nodes[node].first_morph = static_cast<uint>(model.morph_weights.size());
  model.nodes[node].morph_count = static_cast<uint>(rest.size());
  model.morph_weights.insert(model.morph_weights.end(), rest.begin(), rest.end());
}

void ModelBuilder::add_clip(Clip clip) {
  clip.file_stem = model.name;
  if (clip.name.empty()) {
    clip.name = fmt::format("clip{}", model.clips.size());
  }
  for (const Track& track : clip.tracks) {
    clip.duration = std::max(clip.duration, track.times.empty() ? 0.0F : track.times.back());
  }
  model.clips.push_back(std::move(clip));
}

Model ModelBuilder::finish() {
  check_model(*this);
  if (trimmed_vertices_ > 0) {
    warn("model.extra-weights", "",
         fmt::format("{} vertices have more than four skin weights, so the largest four are kept "
                     "and renormalised",
                     trimmed_vertices_),
         "export with at most four weights a vertex");
  }
  return std::move(model);
}

}  // namespace cantrip
