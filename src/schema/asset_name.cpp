#include "schema/asset_name.hpp"

#include <mutex>
#include <set>

namespace cantrip {

AssetName::AssetName(std::string_view name) {
  static std::mutex guard;
  static std::set<std::string, std::less<>> names;
  if (!name.empty()) {
    const std::scoped_lock lock(guard);
    const auto known = names.find(name);
    shared = &*(known != names.end() ? known : names.emplace(name).first);
  }
}

}  // namespace cantrip
