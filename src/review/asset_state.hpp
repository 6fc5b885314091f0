// Where an asset stands. It is worked out from the records each time, and never stored.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "review/record.hpp"

namespace cantrip {

/// Names are the same whatever their spacing, and the case of their ASCII letters.
bool is_same_person(std::string_view one, std::string_view other);

struct TimedVerdict : recorded::Review {
  std::string time;
};

enum class Decision { pending, accepted, rejected };
inline constexpr std::array<std::string_view, 3> decision_names{"pending", "accepted", "rejected"};

/// Each reviewer's last word in each role, on one packet or report.
struct Verdicts {
  std::vector<TimedVerdict> all;

  void add(TimedVerdict verdict);

  /// A rejection stands until its own reviewer withdraws it, whoever else accepts.
  Decision of(Role role) const;
  bool has_rejection() const;
};

/// One candidate in one phase, and all that was decided about it.
struct ReviewRound {
  recorded::Stage staged;
  std::optional<recorded::Capture> captured;
  Verdicts verdicts;  ///< On that capture's packet.

  std::vector<Role> roles_awaited() const;
  bool is_accepted() const { return roles_awaited().empty() && !verdicts.has_rejection(); }
};

struct GameReport {
  recorded::Attach attached;
  std::string candidate;
  bool came_after_promotion = false;
  Verdicts verdicts;

  Decision decision() const { return verdicts.of(Role::runtime); }
};

struct Promotion {
  recorded::Promote promoted;
  int version = 0;
  std::string candidate;
};

struct AssetState {
  explicit AssetState(std::span<const AssetRecord> records);

  recorded::Init limits;
  int version = 1;
  std::vector<std::string> creators;  ///< Of each version.
  std::string brief;
  std::string rights;

  std::vector<std::string> candidates;  ///< Each spent one attempt, in whatever version.
  std::vector<std::string> packets;
  std::vector<recorded::Prepare> atlases;
  std::vector<ReviewRound> earlier_phases;  ///< As they were accepted.
  std::optional<ReviewRound> round;
  std::vector<GameReport> reports;  ///< Of this version.
  std::vector<Promotion> promotions;

  bool is_a_creator(std::string_view name) const;
  bool has_attempts_left() const { return std::ssize(candidates) < limits.max_candidates; }
  bool is_promoted() const { return !promotions.empty() && promotions.back().version == version; }

  /// The latest phase that may be staged.
  int open_phase() const;

  /// Those on the candidate that is staged.
  std::vector<GameReport> current_reports() const;

 private:
  void apply(const recorded::Init& init, const std::string& time);
  void apply(const recorded::Revise& revise, const std::string& time);
  void apply(const recorded::Prepare& prepare, const std::string& time);
  void apply(const recorded::Stage& stage, const std::string& time);
  void apply(const recorded::Capture& capture, const std::string& time);
  void apply(const recorded::Review& review, const std::string& time);
  void apply(const recorded::Attach& attach, const std::string& time);
  void apply(const recorded::Promote& promote, const std::string& time);

  /// Keeps the round among the earlier phases if it was accepted, and drops it if not.
  void close_round();
};

}  // namespace cantrip
