#include "author/starters.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "layers/registry.hpp"
#include "scene/content.hpp"
#include "schema/json.hpp"

namespace cantrip {

std::vector<LayerStarter> read_palette(const JsonDocument& document) {
  std::vector<LayerStarter> out;
  const JsonNode root = document.root();
  root.expect_format("palette");
  const std::string group = root.require("group").string().value_or("");
  for (const JsonNode& entry : root.require("starters").items()) {
    out.push_back({.group = group,
                   .title = entry.require("title").string().value_or(""),
                   .help = entry.require("help").string().value_or(""),
                   .layer = JsonValue::parse(entry.require("layer").dump())});
  }
  document.finish();
  return out;
}

std::vector<EffectTemplate> effect_templates() {
  std::vector<EffectTemplate> templates;
  for (const ContentFile& file : shipped_files("templates")) {
    JsonValue effect = JsonValue::parse(file.text, file.file);
    EffectTemplate& added = templates.emplace_back();
    added.id = file.id();
    added.title = effect.text_of("name");
    added.help = effect.text_of("$comment");
    effect.erase("$comment");
    added.effect = std::move(effect);
  }
  return templates;
}

EffectTemplate described_starter(const EffectSource& starter) {
  EffectTemplate about{.id = starter.id, .title = starter.id, .effect = JsonValue::object()};
  try {
    about.effect = JsonValue::parse(starter.text, starter.file);
  } catch (const Error& error) {
    about.help = error.diagnostics().front().cause;
    return about;
  }
  if (const std::string_view name = about.effect.text_of("name"); !name.empty()) {
    about.title = name;
  }
  about.help = about.effect.text_of("$comment");
  const JsonValue* layers = about.effect.find("layers");
  if (about.help.empty() && layers != nullptr) {
    std::vector<std::string_view> types;
    for (const JsonValue& layer : layers->children) {
      if (std::ranges::count(types, layer.text_of("type")) == 0) {
        types.push_back(layer.text_of("type"));
      }
    }
    about.help = fmt::format("{}", fmt::join(types, ", "));
  }
  return about;
}

std::vector<LayerStarter> layer_starters() {
  std::vector<LayerStarter> starters;
  for (const ContentFile& file : shipped_files("palette")) {
    Report report;
    std::ranges::move(read_palette(JsonDocument(file.text, file.file, report)),
                      std::back_inserter(starters));
  }
  for (const LayerType& type : layer_types()) {
    const auto is_of_type = [&](const LayerStarter& starter) {
      return starter.layer.text_of("type") == type.name;
    };
    if (std::ranges::none_of(starters, is_of_type)) {
      JsonValue layer = JsonValue::object();
      layer.set("id", JsonValue::of_text(type.name));
      layer.set("type", JsonValue::of_text(type.name));
      starters.push_back({"Other", std::string(type.name), {}, std::move(layer)});
    }
  }
  return starters;
}

}  // namespace cantrip
