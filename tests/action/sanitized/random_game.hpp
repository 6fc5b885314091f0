#pragma once

#include "action/sanitized/ledger.hpp"
#include "action/sanitized/stock.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {

/// What has happened over all games, to show that the calls reach every rule.
struct Tally {
  int calls = 0;
  int calls_from_callbacks = 0;
  int events = 0;
  int disposals_in_callbacks = 0;
  int destructions_in_callbacks = 0;
  std::uint64_t particles = 0;
  std::map<Status, int> statuses;
  std::set<Boundary> boundaries;
};

/// Makes random calls of one scheduler, and more of them from its listener.
class RandomGame final : private EffectHost {
 public:
  RandomGame(uint seed, Stock& stock, Tally& tally);

  /// Then it drains the scheduler, or disposes of it or destroys it, in a callback or outside one.
  void play(int calls);

 private:
  enum class Ending { drain, dispose, destroy, dispose_in_callback, destroy_in_callback };

  const Ground& ground() const override { return ground_; }
  dvec3 hand_at(const EffectInstance& /*instance*/, Ticks time) const override {
    return {std::sin(to_seconds(time)), 1.0, 0.0};
  }

  void listen(Interest interest);
  void hear(const ActionEvent& event);
  void drain();

  // Each makes one call.
  void call();
  void advance();
  void add_actor();
  void call_on_actor();
  void lend_pose();
  void start_action();
  void call_on_action();
  void spawn_effect();
  void call_on_effect();
  void call_on_all();
  void edit();
  void ask();
  void draw();

  /// Mostly a recent one, and sometimes one that is long gone, null or made up.
  template <typename AnyHandle>
  AnyHandle pick(const std::vector<AnyHandle>& known);

  /// A call is refused as stale exactly if its handle was not held.
  void note(bool was_held, Status status);

  Ticks stamp();
  EffectInstance instance();

  Chance chance_;
  Stock& stock_;
  Tally& tally_;
  Ledger ledger_;
  SlopedGround ground_;
  DrawList list_;
  Ending ending_;
  bool is_an_editor_;  ///< It rewinds, reloads and changes its listener too.
  bool is_ending_ = false;
  bool is_in_callback_ = false;
  std::vector<ActorHandle> actors_;
  std::vector<ActionHandle> actions_;
  std::vector<EffectHandle> effects_;
  std::unique_ptr<Scheduler> scheduler_;
};

}  // namespace cantrip::test
