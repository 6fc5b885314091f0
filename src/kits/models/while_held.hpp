#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace cantrip::models {

/// Finds a thing again by its key, for as long as something else holds it. Any thread may ask, and
/// only those that want the same thing wait for each other.
template <typename Key, typename Thing>
class WhileHeld {
 public:
  /// `make` gives a shared pointer. It is called if nothing is held, or if `serves` rejects that.
  template <typename Make, typename Serves>
  std::shared_ptr<const Thing> get(const Key& key, const Make& make, const Serves& serves) {
    const std::shared_ptr<Place> place = place_of(key);
    const std::scoped_lock lock(place->turn);
    std::shared_ptr<const Thing> thing = place->thing.lock();
    if (!thing || !serves(*thing)) {
      thing = make();
      place->thing = thing;
    }
    return thing;
  }

  template <typename Make>
  std::shared_ptr<const Thing> get(const Key& key, const Make& make) {
    return get(key, make, [](const Thing& /*thing*/) { return true; });
  }

 private:
  struct Place {
    std::mutex turn;
    std::weak_ptr<const Thing> thing;
  };

  std::shared_ptr<Place> place_of(const Key& key) {
    const std::scoped_lock lock(turn_);
    if (places_.size() > 2 * size_when_swept_) {
      std::erase_if(places_, [](const auto& entry) {
        const std::shared_ptr<Place>& place = entry.second;
        const std::unique_lock idle(place->turn, std::try_to_lock);
        return idle && place.use_count() == 1 && place->thing.expired();
      });
      size_when_swept_ = places_.size();
    }
    std::shared_ptr<Place>& place = places_[key];
    if (!place) {
      place = std::make_shared<Place>();
    }
    return place;
  }

  std::mutex turn_;
  std::map<Key, std::shared_ptr<Place>> places_;
  std::size_t size_when_swept_ = 0;
};

}  // namespace cantrip::models
