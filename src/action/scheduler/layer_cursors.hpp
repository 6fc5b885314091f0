#pragma once

#include <optional>
#include <vector>

#include "fx/effect.hpp"

namespace cantrip {

class Play;
struct EffectLayer;

/// How far the starts and stops of an instance's layers have been told. A layer that plays on a
/// beat has none. Times are on the instance's clock.
class LayerCursors {
 public:
  struct Next {
    Ticks time = 0;
    bool is_stop = false;
    std::size_t layer = 0;
  };

  /// Begins with the round that `from` is in.
  void restart(const Effect& effect, const EffectInstance& instance, Ticks from);
  void clear() { cursors_.clear(); }

  /// After an edit that has left the same layers.
  void retime(const Effect& effect, const EffectInstance& instance);

  /// Nothing starts after `end`, and all stop by then.
  std::optional<Next> next(const Effect& effect, Ticks end) const;

  /// Goes past a layer's next boundary, and past any whole rounds before `skip_to`.
  void pass(const Effect& effect, const EffectInstance& instance, std::size_t layer, Ticks skip_to);

 private:
  struct Cursor {
    std::int64_t first_untold = 0;
    std::int64_t round = 0;  ///< The first from that one on in which it plays.
    bool is_emitting = false;
    std::optional<Ticks> next;
  };

  static void plan(Cursor& cursor, const Play& whole, const EffectLayer& layer, Ticks start);

  std::vector<Cursor> cursors_;
};

}  // namespace cantrip
