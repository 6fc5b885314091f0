#pragma once

#include <map>
#include <set>
#include <string>

#include "action/scheduler.hpp"

namespace cantrip::test {

/// What an action or an effect has in its tag, so that its events say how to judge them.
enum TagBit : std::uint64_t { kept_bit = 1, part_way_bit = 2 };

/// Holds the events of one scheduler to the rules of their order. A breach is a test failure.
class Ledger {
 public:
  void record(const ActionEvent& event, const Scheduler& scheduler);

  /// It is to be told as retired, exactly once.
  void expect(ActionHandle action, std::uint64_t tag);
  void expect(EffectHandle effect, std::uint64_t tag);

  /// After a reload or a change of interest, layers are told from the middle of their play.
  void excuse_layers() { pairs_layers_ = false; }

  /// After a rewind or a time with no listener, events have been missed, or may come again.
  void start_afresh(Ticks now);

  /// When nothing plays any more.
  void check_that_all_retired() const;

 private:
  struct Life {
    bool is_expected = false;
    bool has_started = false;
    bool has_ended = false;
    bool has_retired = false;
    std::set<std::string> open;  ///< Its passes or layers that have started and not stopped.
  };

  void check_uniqueness(const ActionEvent& event);
  void check_causes(const ActionEvent& event, Life& life) const;

  Ticks latest_ = 0;
  bool has_heard_all_ = true;
  bool pairs_layers_ = true;
  std::set<std::string> seen_;
  std::map<ActionHandle, Life> actions_;
  std::map<EffectHandle, Life> effects_;
};

}  // namespace cantrip::test
