#include "scene/effect_source.hpp"

#include "core/limits.hpp"

namespace cantrip {

EffectSource source_of(const ContentFile& shipped) {
  return {.id = shipped.id(),
          .file = shipped.file,
          .text = shipped.text,
          .is_shipped = true,
          .is_on_disk = shipped.is_on_disk,
          .folder = shipped.folder};
}

EffectSource source_at(const Path& path) {
  return {.file = path.string(),
          .text = read_file(path, limits::json_bytes),
          .is_on_disk = true,
          .folder = PackageFolder::around(path)};
}

}  // namespace cantrip
