#include "kits/baker/imposter_files.hpp"

#include <random>

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "kits/baker/description.hpp"

namespace cantrip::baker {
namespace {

namespace fs = std::filesystem;

void refuse_on(std::error_code code, const Path& path) {
  if (code) {
    throw Error(ErrorKind::failed,
                Diagnostic{.id = "file.unwritable",
                           .file = path.string(),
                           .cause = "cannot be written: " + lower_case(code.message()),
                           .remedy = "check the folder and the free space"});
  }
}

/// A hidden folder, in which files wait until all of them are written.
class WaitingRoom {
 public:
  /// It lies in `target` if that exists, and otherwise beside it.
  explicit WaitingRoom(const Path& target) {
    std::error_code code;
    target_ = fs::weakly_canonical(fs::absolute(target) / "x", code).parent_path();
    refuse_on(code, target);
    path_ = (fs::exists(target_, code) ? target_ : target_.parent_path()) /
            fmt::format(".cantrip-{:08x}", std::random_device{}());
    fs::create_directories(path_, code);
    refuse_on(code, target);
  }
  ~WaitingRoom() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }
  WaitingRoom(const WaitingRoom&) = delete;
  WaitingRoom& operator=(const WaitingRoom&) = delete;

  const Path& path() const { return path_; }

  /// Moves the files into place in this order, or all at once if the target is new.
  void commit(std::span<const std::string> files) const {
    std::error_code code;
    if (path_.parent_path() != target_) {
      fs::rename(path_, target_, code);
      if (!code) {
        return;
      }
    }
    for (const std::string& file : files) {
      fs::create_directories((target_ / file).parent_path(), code);
      refuse_on(code, target_ / file);
      if (fs::is_directory(target_ / file, code)) {
        refuse_on(std::make_error_code(std::errc::is_a_directory), target_ / file);
      }
    }
    for (const std::string& file : files) {
      fs::rename(path_ / file, target_ / file, code);
      refuse_on(code, target_ / file);
    }
  }

 private:
  Path target_;
  Path path_;
};

std::string image_name(std::string_view name, const AtlasKind& kind, uint mip) {
  return mip == 0 ? fmt::format("{}.imposter.{}.png", name, kind.name)
                  : fmt::format("{}.imposter.mips/{}.{}.png", name, kind.name, mip);
}

Bitmap read_mip(const Path& path, uint side) {
  const std::string bytes = read_file(path, max_image_file_bytes);
  const uvec2 size = bitmap_header(bytes, path.string()).size;
  if (size != uvec2(side)) {
    throw bad_input({.id = "imposter.image-size",
                     .file = path.string(),
                     .cause = fmt::format("is {}x{}, and its description makes it {}x{}", size.x,
                                          size.y, side, side),
                     .remedy = "export the imposter again"});
  }
  return decode_bitmap(bytes, path.string());
}

}  // namespace

Path description_path(const Path& folder, std::string_view name) {
  return folder / fmt::format("{}.imposter.json", name);
}

std::vector<Path> write_imposter(const Imposter& imposter, const Path& folder,
                                 std::string_view name, bool is_compact) {
  const WaitingRoom room(folder);
  std::vector<AtlasImages> mips(imposter.settings.mips());
  for_each_in_parallel(mips.size(), [&](std::size_t mip) { mips[mip] = images_of(imposter, mip); });

  const std::size_t kind_count = atlas_count(imposter);
  AtlasFiles files;
  std::vector<std::string> all;
  for (uint index = 0; index < mips.size() * kind_count; ++index) {
    all.push_back(image_name(name, atlas_kinds.at(index % kind_count), index / kind_count));
    files.at(index % kind_count).push_back(all.back());
  }
  for_each_in_parallel(all.size(), [&](std::size_t index) {
    write_png(room.path() / all[index], mips[index / kind_count].at(index % kind_count),
              {.is_compact = is_compact});
  });
  all.push_back(description_path({}, name).string());
  write_file(room.path() / all.back(), description_of(imposter, files));
  room.commit(all);

  std::vector<Path> written(all.size());
  std::ranges::transform(all, written.begin(),
                         [&](const std::string& file) { return folder / file; });
  return written;
}

Imposter read_imposter(const JsonDocument& description) {
  AtlasFiles files;
  Imposter imposter = read_description(description, files);
  const Path folder = Path(description.root().file()).parent_path();

  std::vector<AtlasImages> mips(imposter.settings.mips());
  const std::size_t kind_count = atlas_count(imposter);
  std::vector<std::optional<Diagnostic>> faults(mips.size() * kind_count);
  for_each_in_parallel(faults.size(), [&](std::size_t index) {
    const std::size_t mip = index / kind_count;
    const std::size_t kind = index % kind_count;
    try {
      mips[mip].at(kind) = read_mip(folder / files.at(kind)[mip], imposter.settings.side() >> mip);
    } catch (const Error& error) {
      faults[index] = error.diagnostics().front();
    }
  });
  for (std::optional<Diagnostic>& fault : faults) {
    if (fault) {
      description.report().error(std::move(*fault));
    }
  }
  description.report().throw_errors();

  for (std::vector<Bitmap>& map : imposter.maps) {
    map.resize(mips.size());
  }
  imposter.glow_map.resize(imposter.glows() ? mips.size() : 0);
  for_each_in_parallel(mips.size(),
                       [&](std::size_t mip) { take_images(std::move(mips[mip]), mip, imposter); });
  return imposter;
}

}  // namespace cantrip::baker
