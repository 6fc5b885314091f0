#include "editor/commands/parameter_commands.hpp"

#include <fmt/format.h>

#include "author/formula_edits.hpp"
#include "author/param_edits.hpp"
#include "author/variant_edits.hpp"
#include "editor/dialogs/dialog.hpp"

namespace cantrip {
namespace {

const Parameter& parameter_in(const Studio& studio, const std::string& path) {
  return find_parameter(studio.scene().parameters(), path);
}

FieldSite site_in(const Studio& studio, const std::string& path) {
  return studio.variants.site_of(parameter_in(studio, path)).value();
}

std::string param_name_in(const std::string& path) {
  return path.substr(path.find('.') + 1);
}

/// What an expression at a site can name.
std::string names_text(const FieldSite& site) {
  std::vector<std::string_view> names;
  if (site.takes_keys()) {
    names = {"age", "span"};
  }
  if (site.part != FieldSite::Part::cast) {
    names.insert(names.end(), {"impact", "distance"});
  }
  constexpr std::size_t most_names = 10;
  for (const Knob& knob : site.effect->data().knobs) {
    if (names.size() < most_names) {
      names.emplace_back(knob.name);
    }
  }
  return fmt::format("It can use + - * / sin() min() mix(), and names such as {}.",
                     fmt::join(names, ", "));
}

void prompt_for_expression(Studio& studio, const std::string& path, std::string_view text) {
  prompt(studio, "Expression for " + param_name_in(path), names_text(site_in(studio, path)), text,
         [path](Studio& own, const std::string& typed) { set_parameter(own, path, typed); });
}

void describe_own_param(Studio& studio, const std::string& path, std::string_view key,
                        JsonValue value) {
  studio.workspace.edit_effect("Describe " + path, owner_of(path),
                               [&](JsonValue& file, const Effect&) {
                                 describe_param(file, param_name_in(path), key, value);
                               });
}

/// With no setting, it removes the override.
void set_override(Studio& studio, const std::string& path, const std::optional<Setting>& setting) {
  const FieldSite site = site_in(studio, path);
  studio.workspace.edit_effect(
      fmt::format("{} {} in {}", setting ? "Set" : "Reset", path, name_of(*site.variant)),
      owner_of(path), [&](JsonValue& file, const Effect&) {
        if (setting) {
          write_at(file, site, json_of(*setting, *site.field));
        } else {
          remove_override(file, site);
        }
      });
}

bool goes_into_variant(const Studio& studio, const Parameter& parameter) {
  const std::optional<FieldSite> site = studio.variants.site_of(parameter);
  return site && site->variant;
}

/// A layer's files are the same in every variant, so resetting its group in one leaves them.
bool is_spared_by_group_reset(const Studio& studio, const std::string& path) {
  return studio.variants.edited() && parameter_in(studio, path).field->asset != AssetKind::none;
}

void reset_override(Studio& studio, const std::string& path, ResetTo target) {
  const FieldSite site = site_in(studio, path);
  const std::optional<Setting> wanted =
      target == ResetTo::saved ? studio.variants.saved_override(site) : std::nullopt;
  if (wanted != override_at(site, Variants::only(*site.variant))) {
    set_override(studio, path, wanted);
  }
}

}  // namespace

void set_parameter(Studio& studio, const std::string& path, const SettingRequest& request) {
  const Parameter& parameter = parameter_in(studio, path);
  try {
    const auto* typed = std::get_if<std::string>(&request);
    const Setting setting = typed ? parameter.parse(*typed) : std::get<Setting>(request);
    if (goes_into_variant(studio, parameter)) {
      set_override(studio, path, setting);
    } else {
      studio.workspace.set(parameter, setting);
    }
  } catch (const Error& error) {
    Diagnostic fault = error.diagnostics().front();
    fault.file.clear();
    fault.place = path;
    throw bad_input(std::move(fault));
  }
}

std::optional<Setting> setting_to_reset_to(Studio& studio, const Parameter& parameter,
                                           ResetTo target) {
  if (target == ResetTo::saved) {
    return studio.effect_files.saved_setting(parameter);
  }
  const std::optional<FieldSite> site = site_of(parameter, studio.scene().effects());
  return site ? site->usual() : parameter.initial;
}

void reset_parameters(Studio& studio, const std::vector<std::string>& paths, ResetTo target) {
  // Overrides go first, since each has the effect read again, with new parameters.
  std::vector<std::string> plain_paths;
  for (const std::string& path : paths) {
    if (goes_into_variant(studio, parameter_in(studio, path))) {
      reset_override(studio, path, target);
    } else if (!is_spared_by_group_reset(studio, path) || paths.size() == 1) {
      plain_paths.push_back(path);
    }
  }
  std::vector<Edit> edits;
  for (const std::string& path : plain_paths) {
    const Parameter& parameter = parameter_in(studio, path);
    const std::optional<Setting> setting = setting_to_reset_to(studio, parameter, target);
    if (setting && *setting != parameter.setting()) {
      edits.push_back({&parameter, *setting});
    }
  }
  if (edits.size() == 1 || studio.session.is_performance()) {
    for (const Edit& edit : edits) {
      studio.workspace.set(*edit.parameter, edit.setting);
    }
  } else {
    studio.workspace.set_all("Reset", edits);
  }
}

void ask_for_expression(Studio& studio, const std::string& path) {
  const Parameter& parameter = parameter_in(studio, path);
  prompt_for_expression(
      studio, path,
      formula_as_typed(json_of(studio.variants.in_force(parameter), *parameter.field)));
}

void set_from_field(Studio& studio, const std::string& path, const SettingRequest& request) {
  try {
    set_parameter(studio, path, request);
  } catch (const Error& error) {
    if (!error.diagnostics().front().id.starts_with("expr")) {
      throw;
    }
    prompt_for_expression(studio, path, std::get<std::string>(request));
    studio.dialog->fault = faults_text(error.diagnostics());
  }
}

void ask_to_make_param(Studio& studio, const std::string& path) {
  const TextAnswer accept = [path](Studio& own, const std::string& name) {
    const FieldSite site = site_in(own, path);
    const Setting setting = own.variants.in_force(parameter_in(own, path));
    own.workspace.edit_effect("Make " + name, owner_of(path), [&](JsonValue& file, const Effect&) {
      make_param(file, site, setting, name);
    });
    own.tell(fmt::format("{} is now a control of the effect, and any expression can use it", name));
  };
  prompt(studio, "Make a parameter",
         "The field will follow it, and it will stand with the effect's own controls.",
         param_name_for(site_in(studio, path)), accept);
}

void animate_parameter(Studio& studio, const std::string& path) {
  const Parameter& parameter = parameter_in(studio, path);
  const FieldSite site = site_in(studio, path);
  const FieldTrack track(*site.effect, *site.layer, *site.field,
                         site.effect->data().typical_cast());
  // Keys cannot hold keys, so a value that has some starts from what it is now.
  Setting setting = studio.variants.in_force(parameter);
  if (setting.formula.find('{') != std::string::npos) {
    setting.formula.clear();
  }
  set_parameter(studio, path, keys_holding(json_of(setting, *site.field), track.span()).dump());
}

void ask_to_rename_param(Studio& studio, const std::string& path) {
  const TextAnswer accept = [path](Studio& own, const std::string& name) {
    own.workspace.edit_effect("Rename " + path, owner_of(path),
                              [&](JsonValue& file, const Effect& effect) {
                                rename_param(file, effect, param_name_in(path), name);
                              });
    own.workspace.follow_rename(path, fmt::format("{}.{}", owner_of(path), name));
  };
  prompt(studio, "Rename the parameter", "Every expression that uses it will follow.",
         param_name_in(path), accept);
}

void ask_for_param_range(Studio& studio, const std::string& path) {
  const TextAnswer accept = [path](Studio& own, const std::string& typed) {
    const JsonValue ends = JsonValue::parse(json_from_typed(typed, Field{}));
    if (ends.children.size() != 2 || !std::ranges::all_of(ends.children, &JsonValue::is_number)) {
      throw bad_input({.id = "edit.range",
                       .cause = "that is not a range",
                       .remedy = "type two numbers, such as 0, 10"});
    }
    own.workspace.edit_effect("Describe " + path, owner_of(path),
                              [&](JsonValue& file, const Effect&) {
                                describe_param(file, param_name_in(path), "min", ends.children[0]);
                                describe_param(file, param_name_in(path), "max", ends.children[1]);
                              });
  };
  const Field& field = *parameter_in(studio, path).field;
  prompt(studio, "Range of " + param_name_in(path),
         "Its least and its greatest value, with a comma between.",
         fmt::format("{}, {}", field.slider_min, field.slider_max), accept);
}

void ask_for_param_help(Studio& studio, const std::string& path) {
  prompt(studio, "Help for " + param_name_in(path), "One line, for its tooltip.",
         parameter_in(studio, path).field->help, [path](Studio& own, const std::string& help) {
           describe_own_param(own, path, "help",
                              help.empty() ? JsonValue() : JsonValue::of_text(help));
         });
}

void delete_param(Studio& studio, const std::string& path) {
  studio.workspace.edit_effect("Delete " + path, owner_of(path),
                               [&](JsonValue& file, const Effect& effect) {
                                 remove_param(file, effect, param_name_in(path));
                               });
}

}  // namespace cantrip
