// What a user can do to a parameter, which is named by its path.
#pragma once

#include <variant>

#include "editor/studio.hpp"

namespace cantrip {

/// A setting, or text for `Parameter::parse`.
using SettingRequest = std::variant<Setting, std::string>;

/// While a variant is chosen, a layer's field is set in that variant alone.
void set_parameter(Studio& studio, const std::string& path, const SettingRequest& request);

/// The same, but an expression with a mistake in it is handed back to be corrected.
void set_from_field(Studio& studio, const std::string& path, const SettingRequest& request);

enum class ResetTo { saved, usual };

/// What a reset would give. Nothing if there is no such setting.
std::optional<Setting> setting_to_reset_to(Studio& studio, const Parameter& parameter,
                                           ResetTo target);

/// While a variant is chosen, it is a layer's overrides that are reset, and the usual is to have
/// none.
void reset_parameters(Studio& studio, const std::vector<std::string>& paths, ResetTo target);

void ask_for_expression(Studio& studio, const std::string& path);
void ask_to_make_param(Studio& studio, const std::string& path);
void animate_parameter(Studio& studio, const std::string& path);

// These take the path of one of an effect's own params.
void ask_to_rename_param(Studio& studio, const std::string& path);
void ask_for_param_range(Studio& studio, const std::string& path);
void ask_for_param_help(Studio& studio, const std::string& path);
void delete_param(Studio& studio, const std::string& path);

}  // namespace cantrip
