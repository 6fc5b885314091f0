#include "review/asset_state.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace cantrip {

bool is_same_person(std::string_view one, std::string_view other) {
  const auto letters_of = [](std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](unsigned char letter) { return letter <= ' '; });
    return letters;
  };
  return letters_of(one) == letters_of(other);
}

void Verdicts::add(TimedVerdict verdict) {
  std::erase_if(all, [&](const TimedVerdict& earlier) {
    return earlier.role == verdict.role && is_same_person(earlier.reviewer, verdict.reviewer);
  });
  all.push_back(std::move(verdict));
}

Decision Verdicts::of(Role role) const {
  Decision decision = Decision::pending;
  for (const TimedVerdict& verdict : all) {
    if (verdict.role == role) {
      decision = std::max(decision, verdict.accepts ? Decision::accepted : Decision::rejected);
    }
  }
  return decision;
}

bool Verdicts::has_rejection() const {
  return !std::ranges::all_of(all, &TimedVerdict::accepts);
}

std::vector<Role> ReviewRound::roles_awaited() const {
  std::vector<Role> roles;
  std::ranges::copy_if(all_roles, std::back_inserter(roles), [this](Role role) {
    return staged.needs(role) && verdicts.of(role) == Decision::pending;
  });
  return roles;
}

AssetState::AssetState(std::span<const AssetRecord> records) {
  for (const AssetRecord& record : records) {
    std::visit([&](const auto& event) { apply(event, record.time); }, record.event);
  }
}

bool AssetState::is_a_creator(std::string_view name) const {
  return std::ranges::any_of(
      creators, [name](const std::string& creator) { return is_same_person(creator, name); });
}

int AssetState::open_phase() const {
  const bool moves_on = round && round->is_accepted() && !round->staged.is_last;
  return static_cast<int>(earlier_phases.size()) + (moves_on ? 1 : 0);
}

std::vector<GameReport> AssetState::current_reports() const {
  std::vector<GameReport> current;
  std::ranges::copy_if(reports, std::back_inserter(current), [this](const GameReport& report) {
    return round && report.candidate == round->staged.candidate;
  });
  return current;
}

void AssetState::close_round() {
  if (open_phase() > std::ssize(earlier_phases)) {
    earlier_phases.push_back(*round);
  }
  round.reset();
}

void AssetState::apply(const recorded::Init& init, const std::string& /*time*/) {
  limits = init;
  creators = {init.creator};
  brief = init.brief;
  rights = init.rights;
}

void AssetState::apply(const recorded::Revise& revise, const std::string& /*time*/) {
  close_round();
  reports.clear();
  ++version;
  limits.max_candidates = std::min(limits.max_candidates, revise.max_candidates);
  creators.push_back(revise.creator);
  const auto leans_on_a_creator = [this](const ReviewRound& phase) {
    return std::ranges::any_of(phase.verdicts.all, [this](const TimedVerdict& verdict) {
      return is_a_creator(verdict.reviewer);
    });
  };
  const bool keeps_inputs = revise.brief == brief && revise.rights == rights;
  earlier_phases.erase(keeps_inputs ? std::ranges::find_if(earlier_phases, leans_on_a_creator)
                                    : earlier_phases.begin(),
                       earlier_phases.end());
  brief = revise.brief;
  rights = revise.rights;
}

void AssetState::apply(const recorded::Prepare& prepare, const std::string& /*time*/) {
  atlases.push_back(prepare);
}

void AssetState::apply(const recorded::Stage& stage, const std::string& /*time*/) {
  close_round();
  earlier_phases.resize(std::min<std::size_t>(stage.phase, earlier_phases.size()));
  round = ReviewRound{stage};
  if (std::ranges::count(candidates, stage.candidate) == 0) {
    candidates.push_back(stage.candidate);
  }
}

void AssetState::apply(const recorded::Capture& capture, const std::string& /*time*/) {
  round = ReviewRound{round.value().staged, capture};
  packets.push_back(capture.packet);
}

void AssetState::apply(const recorded::Review& review, const std::string& time) {
  if (review.report.empty()) {
    round.value().verdicts.add({review, time});
  }
  for (GameReport& report : reports) {
    if (report.attached.report == review.report &&
        report.candidate == round.value().staged.candidate) {
      report.verdicts.add({review, time});
    }
  }
}

void AssetState::apply(const recorded::Attach& attach, const std::string& /*time*/) {
  reports.push_back({attach, round.value().staged.candidate, is_promoted()});
}

void AssetState::apply(const recorded::Promote& promote, const std::string& /*time*/) {
  promotions.push_back({promote, version, round.value().staged.candidate});
}

}  // namespace cantrip
