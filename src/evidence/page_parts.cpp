#include "evidence/page_parts.hpp"

#include "evidence/chart.hpp"
#include "evidence/fact.hpp"

namespace cantrip {
namespace {

Html image_of(const Evidence& evidence, std::string_view name, std::string_view caption) {
  const auto file = std::ranges::find(evidence.files, name, &EvidenceFile::name);
  return file == evidence.files.end() ? Html()
                                      : html(R"(<img alt="{}" src="data:image/jpeg;base64,{}">)",
                                             caption, base64_of(file->bytes));
}

Html number_cell(Fact number, std::string_view unit = {}) {
  if (!number) {
    return html(R"(<td class="number none">–</td>)");
  }
  const double value = number.number();
  const int places = value == std::floor(value) || value >= 100.0 ? 0 : 2;
  return html(R"(<td class="number">{:.{}f}{}{}</td>)", value, places, unit.empty() ? "" : " ",
              unit);
}

Html verdict_cell(bool passes) {
  return html("<td>{}</td>", outcome_badge(passes ? CheckOutcome::pass : CheckOutcome::fail));
}

Html size_text(Fact size) {
  return html("{:g}×{:g}", size.item(0).number(), size.item(1).number());
}

Html point_text(Fact point) {
  return html("{:.2f}, {:.2f}, {:.2f}", point.item(0).number(), point.item(1).number(),
              point.item(2).number());
}

ChartLine chart_line_of(Fact name, Fact series, double scale) {
  ChartLine line{name.text()};
  for (const Fact value : series.items()) {
    line.values.push_back(scale * value.number());
  }
  return line;
}

Html gallery_of(const Evidence& evidence, Fact section) {
  Html figures;
  for (const Fact picture : section["pictures"].items()) {
    const std::string_view caption = picture["caption"].text();
    figures += html(R"(<figure><button class="zoom">{}</button>)"
                    R"(<figcaption><b title="tick {:.0f}">{:.3f} s</b> {}</figcaption></figure>)",
                    image_of(evidence, picture["file"].text(), caption), picture["ticks"].number(),
                    picture["time"].number(), caption);
  }
  Html gallery = html(R"(<div class="gallery">{}</div>)", figures);
  if (section["leftOut"]) {
    gallery += html(R"(<p class="left-out">{}</p>)", section["leftOut"].text());
  }
  return gallery;
}

Html coverage_figures(Fact facts) {
  const Fact coverage = facts["coverage"];
  TimeChart chart{"Share of the screen that is covered", "%",
                  facts["settings"]["screening"]["fps"].number()};
  for (const Fact look : coverage["looks"].items()) {
    chart.lines.push_back(chart_line_of(look["look"], look["shares"], 100.0));
  }
  if (coverage["limit"]) {
    chart.limit = 100.0 * coverage["limit"].number();
  }
  Html rows;
  for (const Fact region : coverage["regions"].items()) {
    rows += html(R"(<tr><th>{}</th><td class="number">{:.1f}%</td><td class="number">{:g}%</td>)"
                 R"(<td class="number">{:.2f} s</td>{}</tr>)",
                 region["name"].text(), 100.0 * region["peak"].number(),
                 100.0 * region["limit"].number(), region["time"].number(),
                 verdict_cell(region["peak"].number() <= region["limit"].number()));
  }
  return html("{}{}", chart_figure(chart),
              page_table({"Keep clear", "Most covered", "Limit", "At", "Result"}, rows));
}

Html flash_figures(const Evidence& evidence) {
  const Fact facts(&evidence.facts);
  std::vector<std::pair<std::string_view, TimeChart>> charts;
  Html rows;
  Html plots;
  for (const Fact one : facts["flash"].items()) {
    const std::string_view standard = one["standard"].text();
    auto chart = std::ranges::find_if(charts, [&](const auto& it) { return it.first == standard; });
    if (chart == charts.end()) {
      chart = charts.insert(chart, {standard, {.limit = 1.0}});
    }
    chart->second.lines.push_back(chart_line_of(one["look"], one["risk"], 1.0));
    rows += html("<tr><th>{}</th><td>{}</td>{}{}</tr>", one["look"].text(), standard,
                 number_cell(one["peakRisk"]), verdict_cell(one["passed"].is_true()));
    if (one["plot"]) {
      plots += html(R"(<figure><button class="zoom">{}</button>)"
                    "<figcaption>When and where {} fails {}</figcaption></figure>",
                    image_of(evidence, one["plot"].text(), "A plot of the flashes"),
                    one["look"].text(), standard);
    }
  }
  Html body;
  for (auto& [standard, chart] : charts) {
    const std::string title = fmt::format("How near each second comes to failing {}", standard);
    chart.title = title;
    chart.fps = facts["settings"]["screening"]["fps"].number();
    body += chart_figure(chart);
  }
  body += page_table({"Look", "Standard", "Highest risk", "Result"}, rows);
  return plots.empty() ? body : html(R"({}<div class="gallery">{}</div>)", body, plots);
}

Html cost_table(Fact cost) {
  Html rows;
  for (const Fact line : cost.items()) {
    const std::string_view unit = line["unit"].text();
    const auto is_over = [&](Fact limit) {
      return limit && line["worst"].number() > limit.number();
    };
    rows += html("<tr><th>{}</th>{}{}{}{}{}</tr>", line["name"].text(),
                 number_cell(line["plain"], unit), number_cell(line["worst"], unit),
                 number_cell(line["file"], unit), number_cell(line["brief"], unit),
                 line["file"] || line["brief"]
                     ? verdict_cell(!is_over(line["file"]) && !is_over(line["brief"]))
                     : html(R"(<td class="none">no limit</td>)"));
  }
  return page_table({"Cost", "Plain", "Worst variant", "Its file's", "The brief's", "Result"},
                    rows);
}

Html speed_row(Fact line) {
  const Fact median = line["candidate"]["median_ms"];
  Html result = html(R"(<td class="none">no limit</td>)");
  if (line["budget"] && median.number() > line["budget"].number()) {
    result = verdict_cell(false);
  } else if (line["flagged"].is_true()) {
    result = html("<td>{}</td>", outcome_badge(CheckOutcome::warning));
  } else if (line["budget"] || line["baseline"]) {
    result = verdict_cell(true);
  }
  const Html change =
      line["change"] ? html(R"(<td class="number">{:+.1f}%</td>)", 100.0 * line["change"].number())
                     : number_cell(line["change"]);
  return html("<tr><th>{}</th>{}{}{}{}{}</tr>", line["stage"].text(), number_cell(median, "ms"),
              number_cell(line["baseline"]["median_ms"], "ms"), change,
              number_cell(line["budget"], "ms"), result);
}

Html speed_tables(Fact speed) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> scopes{
      {{"cpu", "CPU"}, {"software", "Software rendering"}, {"gpu", "GPU"}}};
  if (!speed) {
    return {};
  }
  Html tables;
  for (const auto& [scope, title] : scopes) {
    Html rows;
    for (const Fact line : speed["results"].items()) {
      rows += line["scope"].text() == scope ? speed_row(line) : Html();
    }
    tables += page_table({title, "Median", "Baseline", "Change", "Budget", "Result"}, rows);
  }
  tables += html(R"(<p class="about">Medians of {:g} runs at {:g}×{:g}, with {:g} at once in the )"
                 "peak. Steady and peak times are of one frame.</p>",
                 speed["runs"].number(), speed["width"].number(), speed["height"].number(),
                 speed["concurrency"].number());
  return tables;
}

Html region_outlines(Fact regions) {
  Html outlines;
  for (const Fact region : regions.items()) {
    const auto percent = [&](std::size_t index) {
      return 100 * region["rect"].item(index).number();
    };
    outlines += html(R"(<svg x="{:g}%" y="{:g}%" width="{:g}%" height="{:g}%">)"
                     R"(<rect width="100%" height="100%"/><text x="8" y="18">{}</text></svg>)",
                     percent(0), percent(1), percent(2), percent(3), region["name"].text());
  }
  return outlines;
}

}  // namespace

Html page_table(std::initializer_list<std::string_view> headings, const Html& rows) {
  if (rows.empty()) {
    return {};
  }
  Html head;
  for (const std::string_view heading : headings) {
    head += html("<th>{}</th>", heading);
  }
  return html(R"(<div class="table" tabindex="0"><table><thead><tr>{}</tr></thead>)"
              "<tbody>{}</tbody></table></div>",
              head, rows);
}

Html outcome_badge(CheckOutcome outcome) {
  return html(R"(<span class="badge {0}">{0}</span>)",
              check_outcome_names.at(static_cast<std::size_t>(outcome)));
}

PageSection player_section(const Evidence& evidence) {
  const Fact facts(&evidence.facts);
  Html choices;
  Html reels;
  for (const Fact reel : facts["playback"].items()) {
    const bool flashes = reel["failsFlash"].is_true();
    choices += html(R"(<label><input type="radio" name="reel" {}><span>{}{}</span></label>)",
                    choices.empty() ? "checked" : "", reel["name"].text(),
                    flashes ? html(" <em>flashes</em>") : Html());
    Html sheets;
    for (const Fact sheet : reel["sheets"].items()) {
      sheets += image_of(evidence, sheet.text(), "");
    }
    reels += html(R"(<div class="reel" data-fps="{:g}" data-frames="{:g}" data-columns="{:g}" )"
                  R"(data-cells="{:g}" data-flashes="{}">{}</div>)",
                  reel["fps"].number(), reel["frames"].number(), reel["columns"].number(),
                  reel["framesPerSheet"].number(), flashes, sheets);
  }
  if (reels.empty()) {
    return {};
  }
  const Fact size = facts["playback"].item(0)["size"];
  return {"player", "Playback", "",
          html(R"(
<div class="screen">
  <canvas id="frame" width="{:g}" height="{:g}" data-poster="{:g}" role="img"
          aria-label="The playback"></canvas>
  <svg class="regions" aria-hidden="true">{}</svg>
  <div id="flash-warning" role="alert" hidden>
    <strong>This fails the flash check.</strong>
    <p>Playing it, or scrubbing quickly, may bring on a seizure.</p>
    <div><button id="stay">Do not play</button> <button id="play-anyway">Play anyway</button></div>
  </div>
</div>
<div class="transport">
  <button id="play" class="accent">Play</button>
  <input id="scrubber" type="range" min="0" value="0" aria-label="Frame" autocomplete="off">
  <output id="clock" aria-live="off"></output>
</div>
<div class="choices" role="radiogroup" aria-label="What plays">{}</div>
<noscript><p class="about">The player needs JavaScript.</p></noscript>
<div hidden>{}</div>)",
               size.item(0).number(), size.item(1).number(), facts["fullestTime"].number(),
               region_outlines(facts["coverage"]["regions"]), choices, reels)};
}

std::vector<PageSection> evidence_sections(const Evidence& evidence) {
  const Fact facts(&evidence.facts);
  std::vector<PageSection> all;
  for (const Fact section : facts["sections"].items()) {
    Html body = gallery_of(evidence, section);
    if (section["id"].text() == "coverage") {
      body = html("{}{}", coverage_figures(facts), body);
    }
    all.push_back({section["id"].text(), section["title"].text(), section["about"].text(), body});
  }
  all.push_back({"flash", "Flashes",
                 "A screening aid, and no certificate. It is of one cast, from this camera.",
                 flash_figures(evidence)});
  all.push_back({"budget", "Budget", "The most that one cast can have alive, whatever its dice.",
                 cost_table(facts["cost"])});
  all.push_back({"speed", "Speed", "Software rendering says nothing of how fast a GPU will be.",
                 speed_tables(facts["speed"])});
  return all;
}

Html capture_terms(const Evidence& evidence) {
  const Fact facts(&evidence.facts);
  const Fact device = facts["device"];
  const Fact camera = facts["camera"];
  const Fact settings = facts["settings"];
  if (!device) {
    return {};
  }
  const auto film = [](Fact one) {
    return html("{:.2f} s at {:g} fps, {}", one["seconds"].number(), one["fps"].number(),
                size_text(one["size"]));
  };
  return html(
      "<dt>Device</dt><dd>{} ({})</dd><dt>Driver</dt><dd>{}, Vulkan {}</dd>"
      "<dt>Stills</dt><dd>{} at {} quality</dd><dt>Playback</dt><dd>{}</dd>"
      "<dt>Screened</dt><dd>{}</dd>"
      "<dt>Camera</dt><dd>{:.1f} m away and {:g}° high, at ({}), facing ({})</dd>",
      device["name"].text(), device["class"].text(), device["driver"].text(),
      device["vulkan"].text(), size_text(settings["size"]), settings["quality"].text(),
      film(settings["playback"]), film(settings["screening"]), camera["distance"].number(),
      camera["fov"].number(), point_text(camera["eye"]), point_text(camera["target"]));
}

}  // namespace cantrip
