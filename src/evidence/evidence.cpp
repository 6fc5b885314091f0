#include "evidence/evidence.hpp"

#include <fmt/core.h>

#include "evidence/checks.hpp"
#include "evidence/fact.hpp"
#include "evidence/pixels.hpp"
#include "evidence/stills.hpp"
#include "flash/plot.hpp"
#include "flash/report_json.hpp"

namespace cantrip {
namespace {

/// In the sandbox, the camera is 12 m from the caster and 18 m from where a cast lands.
constexpr double usual_view_distance = 15.0;

JsonValue subject_facts(const Subject& subject) {
  const bool is_endless = subject.end() == never;
  return facts_with(
      {{"kind", subject.action() != nullptr ? "action" : "effect"},
       {"id", subject.id()},
       {"seconds", is_endless ? std::nullopt : std::optional(to_seconds(subject.end()))}});
}

JsonValue device_facts(const gpu::DeviceInfo& device) {
  return facts_with({{"name", device.name},
                     {"driver", device.driver},
                     {"vulkan", device.api_version},
                     {"class", class_of_device(device)}});
}

JsonValue settings_facts(const CaptureSettings& settings, const Scene& scene) {
  const auto film = [](uvec2 size, uint fps, Ticks length) {
    return facts_with({{"size", size}, {"fps", fps}, {"seconds", to_seconds(length)}});
  };
  JsonValue sets = JsonValue::object();
  for (const Assignment& set : scene.setup().sets) {
    sets.set(set.path, fact_of(set.value));
  }
  return facts_with(
      {{"quality", capture_quality_names.at(static_cast<std::size_t>(settings.quality))},
       {"size", settings.size},
       {"playback", film(settings.playback_size, settings.playback_fps, settings.playback_length)},
       {"screening",
        film(settings.screening_size, settings.screening_fps, settings.screening_length)},
       {"scenario", scene.name()},
       {"seed", scene.seed()},
       {"set", sets},
       {"ticksPerSecond", ticks_per_second}});
}

JsonValue cost_facts(const SubjectCost& cost, const Budget& brief) {
  JsonValue lines = JsonValue::array();
  for (std::size_t index = 0; index < budget_lines.size(); ++index) {
    const BudgetLine& line = budget_lines.at(index);
    const auto in_units = [&](std::optional<std::uint64_t> held) {
      return held ? std::optional(line.in_units(*held)) : std::nullopt;
    };
    lines.children.push_back(facts_with({{"name", line.key},
                                         {"unit", line.unit},
                                         {"plain", in_units(cost.plain.*line.amount)},
                                         {"worst", in_units(cost.worst.*line.amount)},
                                         {"file", in_units(cost.own.at(index))},
                                         {"brief", in_units(brief.at(index))}}));
  }
  return lines;
}

JsonValue flash_facts(std::span<const ScreenedLook> looks, Album& album) {
  constexpr int plot_quality = 92;
  JsonValue all = JsonValue::array();
  for (const ScreenedLook& look : looks) {
    for (const FlashReport& report : look.flashes) {
      const auto standard = flash_standard_names.at(static_cast<std::size_t>(report.standard));
      std::vector<double> risks;
      std::ranges::transform(report.samples, std::back_inserter(risks),
                             [](const FlashSample& one) { return std::ranges::max(one.risk); });
      JsonWriter out;
      write_flash_report(out, report);
      JsonValue& facts =
          all.children.emplace_back(facts_with({{"look", name_of_look(look.look)},
                                                {"standard", standard},
                                                {"passed", report.passed()},
                                                {"peakRisk", std::ranges::max(risks)},
                                                {"risk", series_fact(risks)}}));
      facts.set("report", JsonValue::parse(out.text()));
      if (!report.passed()) {
        const std::string name = fmt::format("flash-{}-{}.jpg", name_of_look(look.look), standard);
        facts.set("plot",
                  fact_of(album.add_file(name, jpeg_of(plot_flashes(report), plot_quality))));
      }
    }
  }
  return all;
}

JsonValue coverage_facts(std::span<const ScreenedLook> looks, const Demands& demands) {
  JsonValue series = JsonValue::array();
  for (const ScreenedLook& look : looks) {
    series.children.push_back(facts_with({{"look", name_of_look(look.look)},
                                          {"peak", look.screen.peak},
                                          {"time", to_seconds(look.screen.peak_time)},
                                          {"shares", series_fact(look.screen.shares)}}));
  }
  JsonValue regions = JsonValue::array();
  for (const ClearRegion& region : demands.keep_clear) {
    const std::size_t index = regions.children.size();
    const ScreenedLook& worst = most_covering(looks, index);
    regions.children.push_back(facts_with({{"name", region.name},
                                           {"rect", glm::dvec4(region.corner, region.size)},
                                           {"limit", region.max_coverage},
                                           {"look", name_of_look(worst.look)},
                                           {"peak", worst.regions[index].peak},
                                           {"time", to_seconds(worst.regions[index].peak_time)}}));
  }
  return facts_with({{"limit", demands.max_coverage}, {"looks", series}, {"regions", regions}});
}

JsonValue contrast_facts(std::span<const ContrastReading> readings) {
  JsonValue all = JsonValue::array();
  for (const ContrastReading& reading : readings) {
    all.children.push_back(facts_with({{"indicator", reading.indicator},
                                       {"stage", reading.stage},
                                       {"look", name_of_look(reading.look)},
                                       {"ratio", reading.ratio}}));
  }
  return all;
}

JsonValue speed_facts(SpeedReport speed, const TimeBudgets& budgets) {
  // The report names its files by their paths.
  speed.candidate = "the candidate";
  speed.baseline = speed.baseline ? std::optional("the baseline") : std::nullopt;
  JsonWriter out;
  write_speed_report(out, speed);
  JsonValue facts = JsonValue::parse(out.text());
  for (std::size_t index = 0; index < speed.lines.size(); ++index) {
    facts.find("results")->children.at(index).set("budget",
                                                  fact_of(budget_for(speed.lines[index], budgets)));
  }
  facts.set("loadingBudget", fact_of(budgets.loading));
  return facts;
}

SpeedReport time_subject(gpu::Device& device, const EvidenceRequest& request,
                         const CaptureSettings& settings) {
  SpeedOptions options{.picture = {settings.size, settings.quality}};
  options.concurrency = request.demands.concurrency.value_or(options.concurrency);
  const std::optional<SceneSetup> baseline =
      request.baseline ? std::optional(setup_for_evidence(*request.baseline)) : std::nullopt;
  return measure_speed(device, baseline, setup_for_evidence(request.subject), options);
}

/// All that comes of drawing.
struct DrawnEvidence {
  Framing view;  ///< The player's, through which all is measured.
  std::vector<ScreenedLook> looks;
  std::vector<ContrastReading> contrast;
  Ticks peak = 0;
  JsonValue reels = JsonValue::array();
};

DrawnEvidence draw_evidence(Darkroom& darkroom, const Demands& demands, Album& album,
                            const std::function<void(std::string_view)>& on_step) {
  Subject& subject = darkroom.subject();
  on_step("framing");
  const Framing wide = darkroom.frame(subject.whole(), subject.casts(), subject.figure());
  const Framing effects = darkroom.frame(subject.whole(), subject.casts(), {});
  const Framing& close = subject.action() != nullptr ? wide : effects;
  DrawnEvidence drawn{.view =
                          demands.view_distance
                              ? Framing{effects.target, *demands.view_distance}
                              : Framing{wide.target, std::max(wide.distance, usual_view_distance)}};
  drawn.looks = screen_looks(darkroom, drawn.view, demands, album, on_step);
  std::ranges::transform(drawn.looks, std::back_inserter(drawn.reels.children),
                         &ScreenedLook::reel);
  if (subject.action() != nullptr) {
    drawn.reels.children.push_back(bare_reel(darkroom, drawn.view, album));
  }

  drawn.peak = fullest_moment(drawn.looks.front().screen, darkroom.settings());
  show_source_motion(darkroom, album);
  show_boundaries(darkroom, wide, album);
  show_parts(darkroom, wide, close, album);
  show_tails(darkroom, close, album);
  show_two_actors(darkroom, wide, drawn.peak, album);
  show_interruption(darkroom, wide, album);
  show_variants(darkroom, close, drawn.peak, album);
  show_color_vision(darkroom, close, drawn.peak, album);
  drawn.contrast = measure_contrast(darkroom, drawn.view, album);
  show_coverage(darkroom, drawn.view, demands, drawn.looks, album);
  return drawn;
}

}  // namespace

Evidence gather_evidence(const EvidenceRequest& request) {
  const Demands& demands = request.demands;
  const auto on_step = request.on_step ? request.on_step : [](std::string_view) {};
  Subject subject(request.subject);
  const SubjectCost cost = cost_in_every_variant(subject);
  gpu::Device device(request.device);
  const CaptureSettings settings =
      settle_capture(demands.capture, device.info().is_software(), subject);

  Album album(on_step);
  const DrawnEvidence drawn = [&] {
    Darkroom darkroom(device, subject, settings);
    return draw_evidence(darkroom, demands, album, on_step);
  }();
  on_step("speed");
  const SpeedReport speed = time_subject(device, request, settings);

  Evidence evidence;
  evidence.checks = {check_cost(cost, demands),
                     check_flashes(drawn.looks, settings, subject.end(), demands),
                     check_speed(speed, demands),
                     check_device_class(device.info(), demands),
                     check_view(drawn.looks, drawn.view, demands),
                     check_coverage(drawn.looks, demands)};
  if (!demands.keep_clear.empty()) {
    evidence.checks.push_back(check_keep_clear(drawn.looks, demands));
  }
  if (!drawn.contrast.empty() || demands.min_contrast) {
    evidence.checks.push_back(check_contrast(drawn.contrast, demands));
  }
  evidence.checks.push_back(check_defined_variants(subject, demands));

  evidence.facts = facts_with({{"subject", subject_facts(subject)},
                               {"device", device_facts(device.info())},
                               {"settings", settings_facts(settings, subject.scene())},
                               {"camera", drawn.view.facts()},
                               {"fullestTime", to_seconds(drawn.peak)},
                               {"playback", drawn.reels},
                               {"sections", album.sections()},
                               {"cost", cost_facts(cost, demands.budget)},
                               {"flash", flash_facts(drawn.looks, album)},
                               {"coverage", coverage_facts(drawn.looks, demands)},
                               {"contrast", contrast_facts(drawn.contrast)},
                               {"speed", speed_facts(speed, demands.time_budgets)}});
  evidence.files = album.take_files();
  return evidence;
}

}  // namespace cantrip
