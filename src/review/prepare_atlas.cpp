#include "review/prepare_atlas.hpp"

#include <set>

#include <fmt/format.h>

#include "assets/sha256.hpp"
#include "core/limits.hpp"
#include "review/read_texts.hpp"
#include "review/steps.hpp"

namespace cantrip {
namespace {

/// The files of one folder of the package, or of the libraries, whose names fit a pattern.
std::vector<Path> sources_fitting(const std::string& pattern, const SourceFiles& sources) {
  const Path folder = Path(pattern).parent_path();
  std::vector<PackageFolder> homes{sources.package()};
  std::ranges::copy(sources.named_libraries(), std::back_inserter(homes));
  std::set<Path> fitting;
  for (const PackageFolder& home : homes) {
    std::error_code no_folder;
    for (const auto& entry :
         std::filesystem::directory_iterator(home.path_of(folder.string()), no_folder)) {
      const Path name = entry.path().filename();
      if (!name.string().starts_with('.') &&
          fits_pattern((folder / name).generic_string(), pattern)) {
        fitting.insert(folder / name);
      }
    }
  }
  if (fitting.empty()) {
    throw bad_input({.id = "brief.no-sources",
                     .place = "atlases",
                     .cause = fmt::format("no file fits {}", pattern),
                     .remedy = "name them from the folder of the file that is staged"});
  }
  std::vector<Path> names(fitting.begin(), fitting.end());
  std::ranges::sort(names, is_numbered_before);
  return names;
}

std::vector<Path> source_names(const AtlasOrder& order, const SourceFiles& sources) {
  std::vector<Path> names;
  for (const std::string& source : order.sources) {
    if (source.find('*') == std::string::npos) {
      names.emplace_back(source);
    } else {
      std::ranges::move(sources_fitting(source, sources), std::back_inserter(names));
    }
  }
  return names;
}

/// What is made from several files is under the terms of them all.
RightsTerms joined_terms(std::span<const RightsTerms> all) {
  RightsTerms joined;
  for (const auto term :
       {&RightsTerms::holder, &RightsTerms::license, &RightsTerms::source, &RightsTerms::credit}) {
    std::set<std::string> texts;
    for (const RightsTerms& terms : all) {
      texts.insert(terms.*term);
    }
    texts.erase("");
    joined.*term = fmt::format("{}", fmt::join(texts, "; "));
  }
  return joined;
}

struct AtlasSource {
  Path name;
  std::string bytes;
};

/// From copies of the very bytes that were hashed.
SealedFiles made_atlas(const AtlasOrder& order, std::span<const AtlasSource> sources,
                       const Path& scratch) {
  AtlasRecipe recipe = order.recipe;
  for (const AtlasSource& source : sources) {
    write_file(recipe.sources.emplace_back(scratch / "sources" / source.name), source.bytes);
  }
  const Path image = scratch / Path(order.name).filename();
  save_atlas(make_atlas(recipe, image), image);
  FileBytes files;
  for (const Path& file : {image, atlas_file_of(image)}) {
    files[file.filename().string()] = read_file(file, limits::model_bytes);
  }
  return seal_files(atlas_shelf.kind, image.filename().string(), std::move(files));
}

std::optional<SealedFiles> stored_atlas(const AssetWriter& writer, std::string_view order) {
  for (const recorded::Prepare& prepared : writer.state().atlases) {
    if (prepared.order == order && writer.asset().is_intact(atlas_shelf, prepared.atlas)) {
      return writer.asset().read(atlas_shelf, prepared.atlas);
    }
  }
  return std::nullopt;
}

}  // namespace

bool prepare_atlas(const AtlasOrder& order, const std::shared_ptr<SourceFiles>& sources,
                   AssetWriter& writer) {
  const PackageFolder package = sources->package().seen_through(sources);
  package.path_of(order.name);
  std::vector<AtlasSource> originals;
  std::vector<RightsTerms> terms;
  std::string identity = order.text;
  for (const Path& name : source_names(order, *sources)) {
    const Path file = package.path_of(name.string());
    originals.push_back({name, package.read(file, limits::model_bytes)});
    const std::string hash = sha256_of(originals.back().bytes);
    terms.push_back(sources->claim(file, hash).terms);
    identity += "\n" + hash;
  }
  identity = sha256_of(identity);

  std::optional<SealedFiles> atlas = stored_atlas(writer, identity);
  const bool is_new = !atlas;
  if (is_new) {
    const AssetState state = writer.state();
    if (std::ranges::count(state.atlases, identity, &recorded::Prepare::order) == 0) {
      require_room_for_a_candidate(writer.asset(), state);
    }
    atlas = made_atlas(order, originals, writer.scratch());
    writer.store(atlas_shelf, *atlas);
    writer.append(recorded::Prepare{order.name, identity, atlas->digest});
  }
  for (auto& [name, bytes] : atlas->files) {
    sources->add_prepared((Path(order.name).parent_path() / name).generic_string(),
                          std::move(bytes), joined_terms(terms));
  }
  return is_new;
}

}  // namespace cantrip
