#pragma once

#include <array>
#include <string_view>

namespace cantrip {

enum class Role { production, art, accessibility, runtime };

inline constexpr std::array all_roles{Role::production, Role::art, Role::accessibility,
                                      Role::runtime};
inline constexpr std::array<std::string_view, all_roles.size()> role_names{
    "production", "art", "accessibility", "runtime"};

constexpr std::string_view name_of(Role role) {
  return role_names[static_cast<std::size_t>(role)];
}

}  // namespace cantrip
