#pragma once

#include <deque>
#include <mutex>

#include "kits/models/scenery.hpp"
#include "scenario/world_part.hpp"

namespace cantrip::models {

struct Catalogue;

/// A model's key `imposter`.
enum class ImposterChoice {
  hemisphere,
  sphere,
  none,
  usual,  ///< As its world's settings say.
};

/// The `model`s of one world, which are built only when they are asked for.
class ModelShelf final : public WorldPart {
 public:
  explicit ModelShelf(PartSetup& setup);

  std::optional<std::size_t> find(std::string_view id) const;

  /// In the order of their indices.
  std::vector<std::string> ids() const;

  ImposterChoice imposter_of(std::size_t model) const;

  /// For `build` and later, from any thread. Models of the same content share one Scenery for as
  /// long as anything holds it, across worlds and reloads. Throws bad input.
  std::shared_ptr<const Scenery> scenery(std::size_t model) const;

 private:
  struct Slot {
    std::mutex turn;
    std::shared_ptr<const Scenery> scenery;
  };

  std::shared_ptr<const Catalogue> catalogue_;
  mutable std::deque<Slot> slots_;
};

}  // namespace cantrip::models
