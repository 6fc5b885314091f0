#include "review/record.hpp"

#include <ctime>

#include <fmt/chrono.h>

#include "review/fields_text.hpp"

namespace cantrip::recorded {

static Fields fields(Tag<Init> /*tag*/) {
  return Fields{
      field(&Init::creator, "creator", "Who makes it"),
      field(&Init::brief, "brief", "The hash of the brief"),
      field(&Init::rights, "rights", "The hash of the rights"),
      field(&Init::max_candidates, "maxCandidates", "Over all versions").range(1, most_attempts),
      field(&Init::max_revisions, "maxRevisions", "After the first").range(0, most_attempts),
  };
}

static Fields fields(Tag<Revise> /*tag*/) {
  return Fields{
      field(&Revise::creator, "creator", "Who makes the new version"),
      field(&Revise::brief, "brief", "The hash of its brief"),
      field(&Revise::rights, "rights", "The hash of its rights"),
      field(&Revise::reason, "reason", "Why there is one"),
      field(&Revise::max_candidates, "maxCandidates", "It may only fall").range(1, most_attempts),
  };
}

static Fields fields(Tag<Prepare> /*tag*/) {
  return Fields{
      field(&Prepare::name, "name", "The atlas's PNG"),
      field(&Prepare::order, "order", "The hash of its options and its sources"),
      field(&Prepare::atlas, "atlas", "The seal of what was made"),
  };
}

static Fields fields(Tag<Stage> /*tag*/) {
  return Fields{
      field(&Stage::candidate, "candidate", "Its seal"),
      field(&Stage::resources, "resources", "The hash of the list of its files and their rights"),
      field(&Stage::source, "source", "The file that was staged"),
      field(&Stage::libraries, "libraries", "The folders of its libraries, each on a line"),
      field(&Stage::originals, "originals", "The hash of the list of what was copied from"),
      field(&Stage::phase, "phase", "Its place among the brief's").range(0, most_attempts),
      field(&Stage::phase_name, "phaseName", "The name of that"),
      field(&Stage::roles, "roles", "A bit for each role that must accept").range(0, 15),
      field(&Stage::is_last, "isLast", "Whether that phase ships"),
  };
}

static Fields fields(Tag<Capture> /*tag*/) {
  return Fields{
      field(&Capture::packet, "packet", "Its seal"),
      field(&Capture::page, "page", "The hash of the page that shows it"),
      field(&Capture::failed_checks, "failedChecks", "Their names"),
  };
}

static Fields fields(Tag<Review> /*tag*/) {
  return Fields{
      field(&Review::packet, "packet", "The packet that was reviewed"),
      field(&Review::report, "report", "The game's report, if the verdict is on one"),
      field(&Review::reviewer, "reviewer", "Who decided"),
      field(&Review::role, "role", "In what role")
          .choices({role_names[0], role_names[1], role_names[2], role_names[3]}),
      field(&Review::accepts, "accepts", "The verdict"),
      field(&Review::note, "note", "What the reviewer had to say"),
  };
}

static Fields fields(Tag<Attach> /*tag*/) {
  return Fields{
      field(&Attach::report, "report", "Its hash"),
      field(&Attach::kind, "kind", "What it reports")
          .choices({report_kind_names[0], report_kind_names[1], report_kind_names[2]}),
      field(&Attach::name, "name", "The name of its file"),
      field(&Attach::author, "author", "Who attached it"),
  };
}

static Fields fields(Tag<Promote> /*tag*/) {
  return Fields{
      field(&Promote::seal, "seal", "The bundle's"),
      field(&Promote::folder, "folder", "Where it was published"),
  };
}

}  // namespace cantrip::recorded

namespace cantrip {
namespace {

/// In the order of AssetEvent.
constexpr std::array<std::string_view, std::variant_size_v<AssetEvent>> asset_event_names{
    "init", "revise", "prepare", "stage", "capture", "review", "attach", "promote"};

template <std::size_t... Index>
AssetEvent blank_event(std::size_t index, std::index_sequence<Index...> /*all*/) {
  return std::array{AssetEvent(std::in_place_index<Index>)...}[index];
}

}  // namespace

std::string record_text(const AssetRecord& record) {
  JsonWriter out(1);
  out.begin_object().member("format", "cantrip.record/1");
  out.member("previous", record.previous).member("time", record.time);
  out.member("event", asset_event_names[record.event.index()]);
  std::visit([&out](const auto& held) { write_fields(out, held); }, record.event);
  return out.end_object().text() + "\n";
}

AssetRecord read_record(const JsonDocument& document) {
  const JsonNode root = document.root();
  root.expect_format("record");
  const std::size_t kind = root.require("event").choice(asset_event_names).value_or(0);
  AssetRecord record{root.require("previous").string().value_or(""),
                     root.require("time").string().value_or(""),
                     blank_event(kind, std::make_index_sequence<asset_event_names.size()>())};
  std::visit([&root](auto& held) { read_fields(root, held); }, record.event);
  document.finish();
  return record;
}

std::string time_now() {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
}

}  // namespace cantrip
