#include "evidence/page.hpp"

#include "assets/sha256.hpp"
#include "evidence/own_files.hpp"
#include "evidence/page_parts.hpp"

namespace cantrip {
namespace {

/// What lets one inline style or script, and no other, through a Content-Security-Policy.
std::string policy_source_of(const EmbeddedFile& file) {
  const std::string digits = sha256_of(file.bytes);
  std::string digest;
  for (std::size_t first = 0; first < digits.size(); first += 2) {
    digest += static_cast<char>(std::stoi(digits.substr(first, 2), nullptr, 16));
  }
  return "'sha256-" + base64_of(digest) + "'";
}

Html verdict_banner(std::span<const EvidenceCheck> checks) {
  const auto failures = std::ranges::count(checks, CheckOutcome::fail, &EvidenceCheck::outcome);
  const auto warnings = std::ranges::count(checks, CheckOutcome::warning, &EvidenceCheck::outcome);
  if (failures > 0) {
    return html(R"(<div class="verdict fail"><strong>{} of {} checks {}</strong>)"
                "<span>It cannot ship as it is. Passing checks is not an approval."
                "</span></div>",
                failures, checks.size(), failures == 1 ? "fails" : "fail");
  }
  const Html weigh =
      warnings > 0 ? html(", with {} warning{}", warnings, warnings == 1 ? "" : "s") : Html();
  return html(R"(<div class="verdict {}"><strong>No check fails{}</strong>)"
              "<span>Passing checks is not an approval. Only a reviewer gives one.</span></div>",
              warnings > 0 ? "warning" : "pass", weigh);
}

Html check_list(std::vector<EvidenceCheck> checks) {
  std::ranges::stable_sort(checks, std::greater<>(), &EvidenceCheck::outcome);
  Html items;
  for (const EvidenceCheck& check : checks) {
    items += html("<li>{}<b>{}</b><span>{}</span></li>", outcome_badge(check.outcome), check.name,
                  check.summary);
  }
  return html(R"(<ul class="checks">{}</ul>)", items);
}

Html resource_table(std::span<const PageFacts::Resource> resources) {
  Html rows;
  for (const PageFacts::Resource& resource : resources) {
    rows += html(R"(<tr><th>{}<code class="hash">{}</code></th><td>{}</td><td>{}</td><td>{}</td>)"
                 R"(<td class="number">{}</td></tr>)",
                 resource.path, resource.sha256, resource.holder, resource.license, resource.origin,
                 resource.bytes);
  }
  return page_table({"File and SHA-256", "Holder", "Licence", "From", "Bytes"}, rows);
}

Html history_list(std::span<const PageFacts::Past> history) {
  Html items;
  for (const PageFacts::Past& past : history) {
    items += html(R"(<li class="{}"><time>{}</time><span>{}</span></li>)",
                  past.is_failure ? "failure" : "", past.time, past.text);
  }
  return items.empty() ? Html() : html(R"(<ol class="history">{}</ol>)", items);
}

Html command_list(const PageFacts& facts) {
  Html items;
  for (const auto& [role, command] : facts.review_commands) {
    items +=
        html(R"(<div class="command"><b>{0}</b><code>{1}</code>)"
             R"(<button class="copy" aria-label="Copy the command for {0}">Copy</button></div>)",
             role, command);
  }
  return items;
}

std::vector<PageSection> sections_of_page(const PageFacts& facts, const Evidence& evidence) {
  std::vector<PageSection> all{
      {"checks", "Checks", "", check_list(evidence.checks)},
      {"brief", "Brief", "",
       html(
           R"(<p class="intent">{}</p>)"
           R"(<details open><summary>The whole file</summary><pre tabindex="0">{}</pre></details>)",
           facts.intent, facts.brief)},
      player_section(evidence)};
  std::ranges::move(evidence_sections(evidence), std::back_inserter(all));
  all.push_back({"resources", "Resources", "The rights are as their creator declared them.",
                 resource_table(facts.resources)});
  all.push_back({"history", "History", "", history_list(facts.history)});
  all.push_back(
      {"capture", "Capture", "",
       html("<dl><dt>Packet</dt><dd><code>{}</code></dd>"
            "<dt>Candidate</dt><dd><code>{}</code></dd><dt>Program</dt><dd>{}</dd>{}</dl>",
            facts.packet, facts.candidate, facts.program, capture_terms(evidence))});
  all.push_back({"review", "Your review",
                 "A verdict holds for this packet alone. Names are declared, not authenticated.",
                 command_list(facts)});
  std::erase_if(all, [](const PageSection& section) { return section.body.empty(); });
  return all;
}

}  // namespace

std::string review_page(const PageFacts& facts, const Evidence& evidence) {
  Html links;
  Html sections;
  for (const PageSection& section : sections_of_page(facts, evidence)) {
    links += html(R"(<a href="#{}">{}</a>)", section.id, section.title);
    sections +=
        html("<section id=\"{}\"><h2>{}</h2>{}{}</section>\n", section.id, section.title,
             section.about.empty() ? Html() : html(R"(<p class="about">{}</p>)", section.about),
             section.body);
  }
  const EmbeddedFile& style = evidence_file("page.css");
  const EmbeddedFile& script = evidence_file("page.js");
  const std::string policy = fmt::format(
      "default-src 'none'; img-src data:; style-src {}; script-src {}; base-uri 'none'; "
      "form-action 'none'",
      policy_source_of(style), policy_source_of(script));
  const Html header = html(
      "<header><div><h1>{}</h1><ul><li>version {}</li><li>phase <b>{}</b></li><li>by <b>{}</b></li>"
      "<li>{} of {} attempts spent</li><li>{}</li></ul></div>{}</header>",
      facts.asset, facts.version, facts.phase, facts.creator, facts.attempts_spent,
      facts.attempts_allowed, facts.time, verdict_banner(evidence.checks));
  return html(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}: review of version {}</title>
<style>{}</style>
</head>
<body>
{}
<nav aria-label="Sections">{}</nav>
<main>
{}</main>
<dialog id="viewer"></dialog>
<script>{}</script>
</body>
</html>
)",
              policy, facts.asset, facts.version, Html(style), header, links, sections,
              Html(script))
      .markup();
}

}  // namespace cantrip
