#include "review/history.hpp"

#include <fmt/core.h>

namespace cantrip {
namespace {

std::string with_words(std::string line, std::string_view words) {
  return words.empty() ? line : fmt::format("{}: {}", line, words);
}

/// Tells records in order.
class Chronicler {
 public:
  PageFacts::Past operator()(const recorded::Init& init) const {
    return {.text = fmt::format("{} began version 1", init.creator)};
  }

  PageFacts::Past operator()(const recorded::Revise& revise) {
    ++version_;
    return {.text = with_words(fmt::format("{} began version {} from version {}", revise.creator,
                                           version_, version_ - 1),
                               revise.reason)};
  }

  PageFacts::Past operator()(const recorded::Prepare& prepare) const {
    return {.text = fmt::format("The atlas {} was prepared", prepare.name)};
  }

  PageFacts::Past operator()(const recorded::Stage& stage) const {
    return {.text = fmt::format("The candidate {} was staged for the phase '{}'",
                                short_hash(stage.candidate), stage.phase_name)};
  }

  PageFacts::Past operator()(const recorded::Capture& capture) const {
    const bool failed = !capture.failed_checks.empty();
    return {
        .text = with_words(fmt::format("The packet {} was captured{}", short_hash(capture.packet),
                                       failed ? ", and failed" : ""),
                           capture.failed_checks),
        .is_failure = failed};
  }

  PageFacts::Past operator()(const recorded::Review& review) const {
    const bool is_of_report = !review.report.empty();
    return {.text = with_words(fmt::format("{} {} the {} {} for {}", review.reviewer,
                                           review.accepts ? "accepted" : "rejected",
                                           is_of_report ? "report" : "packet",
                                           short_hash(is_of_report ? review.report : review.packet),
                                           name_of(review.role)),
                               review.note),
            .is_failure = !review.accepts};
  }

  PageFacts::Past operator()(const recorded::Attach& attach) const {
    return {.text = fmt::format("{} attached the {} report {} as {}", attach.author,
                                report_kind_names[static_cast<std::size_t>(attach.kind)],
                                attach.name, short_hash(attach.report))};
  }

  PageFacts::Past operator()(const recorded::Promote& promote) const {
    return {.text = fmt::format("Version {} was promoted with the seal {}", version_,
                                short_hash(promote.seal))};
  }

 private:
  int version_ = 1;
};

}  // namespace

std::vector<PageFacts::Past> history_of(const Ledger& ledger) {
  Chronicler chronicler;
  std::vector<PageFacts::Past> history;
  for (const AssetRecord& record : ledger.records) {
    history.push_back(std::visit(chronicler, record.event));
    history.back().time = record.time;
  }
  return history;
}

}  // namespace cantrip
