#pragma once

#include <gmock/gmock.h>

#include <fmt/core.h>

#include "draw/light.shared.h"
#include "layers/registry.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {

inline std::string effect_text(std::string_view members, std::string_view id = "e") {
  return fmt::format(R"({{"format": "cantrip.effect/1", "id": "{}", {}}})", id, members);
}

/// A cast of an effect that lies in a folder with others.
class PlayedPackage : public PlayedEffect {
 public:
  PlayedPackage(const ScratchFolder& folder, std::string_view members)
      : PlayedEffect(R"("layers": [])", layer_types()) {
    const Path file = folder.write("e.json", effect_text(members));
    effect = read_effect(JsonDocument::load(file, report), layer_types());
    table.clear();
    effect.add_parameters(table);
  }

  std::vector<PointLight> lights(double seconds) {
    const std::span<const PointLight> all = at(seconds).all<PointLight>();
    return {all.begin(), all.end()};
  }

  void dismiss_at(double seconds) { instance.dismissal = instance.start + to_ticks(seconds); }
  double end() const { return to_seconds(effect.end_of(instance) - instance.start); }
};

class Packages : public ::testing::Test {
 protected:
  void add(const Path& name, std::string_view members) const {
    std::filesystem::create_directories((folder.path() / name).parent_path());
    folder.write(name, effect_text(members, "inner"));
  }

  std::vector<Diagnostic> faults(std::string_view members) const {
    return faults_of([&] { const PlayedPackage played(folder, members); });
  }

  ScratchFolder folder;
};

}  // namespace cantrip::test
