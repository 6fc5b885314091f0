#include "kits/baker/bake_cache.hpp"

#include <cstdlib>
#include <map>

#include "assets/sha256.hpp"
#include "kits/baker/imposter_files.hpp"

namespace cantrip::baker {
namespace {

/// Raise it with any change to what a bake gives.
constexpr uint baker_version = 2;

constexpr std::string_view entry_name = "model";
constexpr std::size_t key_length = 64;

/// What an interrupted program left is cleared away once it is this old.
constexpr std::chrono::hours longest_write{1};

/// The bytes that a key is the hash of.
class Ingredients {
 public:
  /// None of them may have padding.
  template <typename... Plain>
  void add(const Plain&... values) {
    (bytes_.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
  }

  void add_swatch(const models::Swatch* swatch) {
    const auto [place, is_new] = digests_.try_emplace(swatch);
    if (is_new && swatch != nullptr) {
      for (const Bitmap& mip : swatch->mips) {
        place->second += sha256_of(mip);
      }
    }
    add(place->second.size());
    bytes_ += place->second;
  }

  std::string key() const { return sha256_of(bytes_); }

 private:
  std::string bytes_;
  std::map<const models::Swatch*, std::string> digests_;
};

struct CacheEntry {
  std::filesystem::file_time_type used;
  Path path;
  std::uintmax_t bytes = 0;
};

std::uintmax_t bytes_under(const Path& folder) {
  std::uintmax_t bytes = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    bytes += file.is_regular_file() ? file.file_size() : 0;
  }
  return bytes;
}

/// It removes nothing that the cache did not make, and never the entry that was used last.
void trim_cache(const BakeCache& cache) {
  const auto now = std::filesystem::file_time_type::clock::now();
  std::vector<CacheEntry> entries;
  for (const auto& item : std::filesystem::directory_iterator(cache.folder)) {
    const std::string name = item.path().filename().string();
    if (name.size() == key_length && name.find_first_not_of("0123456789abcdef") == name.npos) {
      entries.push_back({item.last_write_time(), item.path(), bytes_under(item.path())});
    } else if (name.starts_with(".cantrip-") && now - item.last_write_time() > longest_write) {
      std::filesystem::remove_all(item.path());
    }
  }
  std::ranges::sort(entries, std::greater{}, &CacheEntry::used);
  std::uintmax_t bytes = 0;
  for (const CacheEntry& entry : entries) {
    bytes += entry.bytes;
    if (bytes > cache.most_bytes && &entry != entries.data()) {
      std::filesystem::remove_all(entry.path);
    }
  }
}

void mark_as_used(const Path& entry) {
  std::error_code ignored;
  std::filesystem::last_write_time(entry, std::filesystem::file_time_type::clock::now(), ignored);
}

/// Nothing if it is missing or damaged. The images have checksums, and the description must be
/// that of `blank`.
std::optional<Imposter> read_cache_entry(const Path& entry, const Imposter& blank) {
  try {
    Report report;
    Imposter kept = read_imposter(JsonDocument::load(description_path(entry, entry_name), report));
    if (kept.settings == blank.settings && kept.drum.centre == blank.drum.centre &&
        kept.drum.radius == blank.drum.radius && kept.drum.half_height == blank.drum.half_height &&
        kept.glow == blank.glow) {
      mark_as_used(entry);
      return kept;
    }
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void keep_in(const BakeCache& cache, const Path& entry, const Imposter& imposter) {
  try {
    std::filesystem::remove_all(entry);
    write_imposter(imposter, entry, entry_name, false);
    mark_as_used(entry);
    trim_cache(cache);
  } catch (const std::runtime_error&) {
    return;  // It will be baked again.
  }
}

}  // namespace

std::string key_of(const models::Scenery& scenery, const BakeSettings& settings) {
  const std::vector<models::Facet>& facets = scenery.levels.back().facets;
  Ingredients all;
  all.add(baker_version, settings.grid, settings.cell, settings.coverage);
  all.add(scenery.corners.size(), scenery.finishes.size(), facets.size());
  for (const models::Corner& corner : scenery.corners) {
    all.add(corner.position, corner.normal, corner.uv, corner.color, corner.openness);
  }
  for (const models::Finish& finish : scenery.finishes) {
    all.add(finish.color, finish.emissive, finish.roughness, finish.metallic, finish.translucency);
    all.add(finish.is_cut_out, finish.is_two_sided, finish.keeps_normal);
    all.add_swatch(finish.color_map.get());
    all.add_swatch(finish.relief_map.get());
  }
  for (const models::Facet& facet : facets) {
    all.add(facet.corners, facet.finish);
  }
  return all.key();
}

std::optional<BakeCache> BakeCache::of_user() {
  if (const char* own = std::getenv("CANTRIP_CACHE"); own != nullptr && *own != '\0') {
    return BakeCache{Path(own) / "imposters"};
  }
  constexpr auto places = std::to_array<std::pair<const char*, const char*>>({
      {"XDG_CACHE_HOME", "cantrip"},
      {"LOCALAPPDATA", "cantrip"},
      {"HOME", ".cache/cantrip"},
  });
  for (const auto& [variable, below] : places) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && Path(folder).is_absolute()) {
      return BakeCache{Path(folder) / below / "imposters"};
    }
  }
  return std::nullopt;
}

bool BakeCache::has(const models::Scenery& scenery, const BakeSettings& settings) const {
  std::error_code ignored;
  return std::filesystem::exists(description_path(folder / key_of(scenery, settings), entry_name),
                                 ignored);
}

Imposter BakeCache::fetch(const models::Scenery& scenery, const BakeSettings& settings) const {
  const Path entry = folder / key_of(scenery, settings);
  if (std::optional<Imposter> kept = read_cache_entry(entry, blank_imposter(scenery, settings))) {
    return std::move(*kept);
  }
  Imposter imposter = bake(scenery, settings);
  keep_in(*this, entry, imposter);
  return imposter;
}

bool is_cached(const models::Scenery& scenery, const BakeSettings& settings) {
  const std::optional<BakeCache> cache = BakeCache::of_user();
  return cache && cache->has(scenery, settings);
}

Imposter imposter_of(const models::Scenery& scenery, const BakeSettings& settings) {
  const std::optional<BakeCache> cache = BakeCache::of_user();
  return cache ? cache->fetch(scenery, settings) : bake(scenery, settings);
}

}  // namespace cantrip::baker
