// One thing that happened to an asset. A record is never changed once it is written.
#pragma once

#include <string>
#include <variant>

#include "review/role.hpp"
#include "schema/field.hpp"
#include "schema/json.hpp"

namespace cantrip {

enum class ReportKind { test, capture, profile };
inline constexpr std::array<std::string_view, 3> report_kind_names{"test", "capture", "profile"};

inline constexpr int most_attempts = 1'000'000;

/// Their `fields` say what each member holds.
namespace recorded {

struct Init {
  std::string creator;
  std::string brief;
  std::string rights;
  int max_candidates = 12;
  int max_revisions = 12;
};

struct Revise {
  std::string creator;
  std::string brief;
  std::string rights;
  std::string reason;
  int max_candidates = 1;

  bool operator==(const Revise&) const = default;
};

struct Prepare {
  std::string name;
  std::string order;
  std::string atlas;
};

struct Stage {
  std::string candidate;
  std::string resources;
  std::string source;
  std::string libraries;
  std::string originals;
  int phase = 0;
  std::string phase_name;
  int roles = 0;
  bool is_last = false;

  bool needs(Role role) const { return (roles & 1 << static_cast<int>(role)) != 0; }
};

struct Capture {
  std::string packet;
  std::string page;
  std::string failed_checks;
};

struct Review {
  std::string packet;
  std::string report;
  std::string reviewer;
  Role role = Role::production;
  bool accepts = false;
  std::string note;
};

struct Attach {
  std::string report;
  ReportKind kind = ReportKind::test;
  std::string name;
  std::string author;
};

struct Promote {
  std::string seal;
  std::string folder;
};

}  // namespace recorded

using AssetEvent =
    std::variant<recorded::Init, recorded::Revise, recorded::Prepare, recorded::Stage,
                 recorded::Capture, recorded::Review, recorded::Attach, recorded::Promote>;

struct AssetRecord {
  std::string previous;  ///< The SHA-256 of the record before it.
  std::string time;      ///< In UTC.
  AssetEvent event;
};

std::string record_text(const AssetRecord& record);
AssetRecord read_record(const JsonDocument& document);

/// Such as "2026-01-31T09:30:00Z".
std::string time_now();

}  // namespace cantrip
