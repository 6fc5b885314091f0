#include "fx/include.hpp"

#include <cctype>

#include <fmt/core.h>

#include "core/limits.hpp"

namespace cantrip {
namespace {

Error include_error(std::string id, std::string cause, std::string remedy) {
  return bad_input({.id = std::move(id), .cause = std::move(cause), .remedy = std::move(remedy)});
}

std::string chain_text(std::span<const Path> chain, const Path& next) {
  std::string text;
  for (const Path& file : chain) {
    text += file.empty() ? "" : file.filename().string() + " > ";
  }
  return text + next.filename().string();
}

void require_short_chain(std::span<const Path> chain, const Path& next, bool is_on_disk) {
  const auto is_next = [&](const Path& file) {
    std::error_code ignored;
    return is_on_disk ? std::filesystem::equivalent(file, next, ignored) : file == next;
  };
  if (std::ranges::any_of(chain, is_next)) {
    throw include_error("effect.include-cycle",
                        "an effect includes itself: " + chain_text(chain, next),
                        R"(take out one of those includes; to repeat an effect, use "loop")");
  }
  if (chain.size() > deepest_include) {
    throw include_error("effect.include-depth",
                        fmt::format("includes are nested more than {} deep: {}", deepest_include,
                                    chain_text(chain, next)),
                        "include the inner ones from nearer the top");
  }
}

/// Lays an effect's params out as the fields of one struct.
void make_include_type(Included& included) {
  Fields fields;
  std::size_t size = 0;
  for (const Knob& knob : included.effect->knobs) {
    Field& field = fields.emplace_back(knob.field).steady().group("Params");
    field.owner = included.defaults.data();
    field.offset = size;
    size += std::max(field.size, sizeof(float));
    if (size > max_layer_bytes) {
      throw include_error("effect.too-many", "it has too many colour params to be included",
                          "write some of them as constants");
    }
    set_field(included.defaults.data(), field, get_field(&knob.held, knob.field));
  }
  included.schema.emplace(std::move(fields), included.defaults.data(), size);
  included.type = {include_type_name, &*included.schema};
  included.type.freedom = [](const void* /*values*/) {
    return Freedom{.turning = Turning::free, .is_scalable = true};
  };
}

std::shared_ptr<Included> load_included(const std::string& name, const PackageFolder& folder,
                                        EffectReading& reading, Report& report) {
  const Path path = folder.path_of(name);
  require_short_chain(reading.chain, path, folder.is_on_disk());
  const std::string text = folder.read(path, limits::json_bytes);
  reading.included_bytes += text.size();
  if (reading.included_bytes > limits::json_bytes) {
    throw include_error(
        "effect.too-many",
        fmt::format("the included files come to more than {} MiB", limits::json_bytes >> 20U),
        "include fewer");
  }
  reading.chain.push_back(path);
  const auto included = std::make_shared<Included>();
  included->effect =
      read_effect_data(JsonDocument(text, path.string(), report), folder.folder_of(path), reading);
  included->file = {.name = name, .files = {path}};
  make_include_type(*included);
  return included;
}

}  // namespace

std::shared_ptr<Included> read_included(const JsonNode& name, const std::string& layer_id,
                                        const EffectData& outer, EffectReading& reading) {
  const std::optional<std::string> file = name.string();
  // Once a limit has been passed and told, nothing more is read.
  if (!file || reading.layer_count > most_layers || reading.included_bytes > limits::json_bytes) {
    return nullptr;
  }
  const std::size_t depth = reading.chain.size();
  const std::size_t prefix_length = reading.id_prefix.size();
  reading.id_prefix += layer_id + ".";
  std::shared_ptr<Included> included;
  Report report;
  try {
    included = load_included(*file, outer.package.folder(), reading, report);
  } catch (const Error& error) {
    for (const Diagnostic& fault : error.diagnostics()) {
      name.error(fault.id, told_at("", fault).cause, fault.remedy);
    }
  }
  for (const Diagnostic& fault : report.warnings) {
    name.warn(fault.id, told_at("", fault).cause, fault.remedy);
  }
  reading.chain.resize(depth);
  reading.id_prefix.resize(prefix_length);
  return included;
}

void read_included_params(const JsonNode& params, const EffectData& outer, EffectLayer& layer) {
  layer.bound_values.read(params, outer.names);
  if (layer.type.schema->fields().empty()) {
    for (const JsonNode& param : params.members()) {
      param.error("json.unknown-key", "the included effect has no params", "take this one out");
    }
  }
}

void refresh_included(EffectData& outer, EffectLayer& layer, std::span<double> slots) {
  slots[slot::beat] = 1.0;
  layer.bound_values.sample(slots);
  EffectData& inner = *layer.included->effect;
  auto knob = inner.knobs.begin();
  for (const Field& field : layer.type.schema->fields()) {
    set_field(&knob->held, knob->field, get_field(layer.values.data(), field));
    ++knob;
  }
  inner.has_live_params = std::ranges::any_of(
      layer.bound_values.bindings(),
      [&](const Binding& binding) { return binding.follows_cast || outer.has_live_params; });
  inner.refresh();

  outer.package.adopt(&layer.included->file);
  for (const PackageAsset* asset : inner.package.assets()) {
    outer.package.adopt(asset);
  }
}

std::string layer_parameter_name(const EffectLayer& layer, const Field& field) {
  std::string name(field.name);
  const Field* shared = layer.bound_basics.schema().find(name);
  if (shared != nullptr && shared != &field) {
    name.front() = static_cast<char>(std::toupper(name.front()));
    name.insert(0, "param");
  }
  return name;
}

}  // namespace cantrip
