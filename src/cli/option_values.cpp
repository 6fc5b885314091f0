#include "cli/option_values.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <optional>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "render/debug/debug_view.hpp"
#include "scene/orbit.hpp"

namespace cantrip {
namespace {

constexpr double min_frame_rate = 0.001;
constexpr double max_frame_rate = 100'000.0;

std::string_view without_spaces_around(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Nothing unless the whole text is one finite number.
template <typename Number>
std::optional<Number> number_in(std::string_view text) {
  text = without_spaces_around(text);
  text.remove_prefix(text.starts_with('+') ? 1 : 0);
  Number number{};
  const auto [end, code] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (code != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) {
    return std::nullopt;
  }
  return number;
}

/// Exactly `Count` numbers, with one of `separators` between each two.
template <typename Number, int Count>
std::optional<glm::vec<Count, Number>> numbers_in(std::string_view text,
                                                  std::string_view separators) {
  glm::vec<Count, Number> numbers{};
  for (int index = 0; index < Count; ++index) {
    const std::size_t end = index + 1 < Count ? text.find_first_of(separators) : text.size();
    const std::optional<Number> number = number_in<Number>(text.substr(0, end));
    if (!number || end == std::string_view::npos) {
      return std::nullopt;
    }
    numbers[index] = *number;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return numbers;
}

/// What comes before the first `separator`, and what comes after it if there is one.
std::pair<std::string_view, std::optional<std::string_view>> split_at(std::string_view text,
                                                                      char separator) {
  const std::size_t at = text.find(separator);
  if (at == std::string_view::npos) {
    return {text, std::nullopt};
  }
  return {text.substr(0, at), text.substr(at + 1)};
}

}  // namespace

Error bad_option(std::string_view option, std::string_view text, std::string_view wanted,
                 std::string_view example) {
  return bad_input({.id = "cli.bad-value",
                    .place = std::string(option),
                    .cause = fmt::format("'{}' is not {}", text, wanted),
                    .remedy = fmt::format("write it like {}", example)});
}

uint parse_whole_number(std::string_view option, std::string_view text) {
  if (const std::optional<uint> number = number_in<uint>(text)) {
    return *number;
  }
  throw bad_option(option, text, "a whole number from 0 to 4294967295", "1");
}

Ticks parse_time(std::string_view option, std::string_view text) {
  const std::optional<double> seconds = number_in<double>(text);
  if (!seconds || *seconds < 0.0 || *seconds > max_seconds) {
    throw bad_option(option, text, fmt::format("a time from 0 to {:.0f} seconds", max_seconds),
                     "1.5");
  }
  return to_ticks(*seconds);
}

double parse_frame_rate(std::string_view option, std::string_view text) {
  const std::optional<dvec2> ratio = numbers_in<double, 2>(text, "/");
  const double rate = ratio ? ratio->x / ratio->y : number_in<double>(text).value_or(0.0);
  if (!(rate >= min_frame_rate && rate <= max_frame_rate)) {
    throw bad_option(option, text,
                     fmt::format("a frame rate from {} to {}", min_frame_rate, max_frame_rate),
                     "30 or 30000/1001");
  }
  return rate;
}

uvec2 parse_ratio(std::string_view option, std::string_view text, uint largest) {
  uvec2 terms = numbers_in<uint, 2>(text, "/").value_or(uvec2(0));
  const auto [whole, decimals] = split_at(without_spaces_around(text), '.');
  const std::string_view places = decimals.value_or("");
  const std::optional<uint> digits = number_in<uint>(std::string(whole).append(places));
  if (digits && places.size() <= std::numeric_limits<uint>::digits10) {
    terms = uvec2(*digits, std::lround(std::pow(10.0, places.size())));
  }
  terms /= std::max(std::gcd(terms.x, terms.y), 1U);
  if (std::min(terms.x, terms.y) == 0 || std::max(terms.x, terms.y) > largest) {
    throw bad_option(option, text, fmt::format("a ratio of whole numbers from 1 to {}", largest),
                     "30, 12.5 or 30000/1001");
  }
  return terms;
}

std::pair<uint, std::optional<uint>> parse_span(std::string_view option, std::string_view text) {
  const auto [from, to] = split_at(text, '-');
  const std::optional<uint> first = number_in<uint>(from);
  const std::optional<uint> last = number_in<uint>(to.value_or(from));
  const bool is_open = to && without_spaces_around(*to).empty();
  if (!first || (!is_open && (!last || *last < *first))) {
    throw bad_option(option, text, "a first number and a last that is no lower", "0-23");
  }
  return {*first, last};
}

uvec2 parse_size(std::string_view option, std::string_view text) {
  const uvec2 size = numbers_in<uint, 2>(text, "xX").value_or(uvec2(0));
  if (std::min(size.x, size.y) == 0 || std::max(size.x, size.y) > limits::image_side) {
    throw bad_option(option, text,
                     fmt::format("two whole numbers from 1 to {}", limits::image_side),
                     option == "--size" ? "1280x720" : "4x3");
  }
  return size;
}

Shard parse_shard(std::string_view option, std::string_view text) {
  const std::optional<uvec2> numbers = numbers_in<uint, 2>(text, "/");
  if (!numbers || numbers->x >= numbers->y) {
    throw bad_option(option, text, "I/N, with I from 0 to N - 1", "0/4");
  }
  return {numbers->x, numbers->y};
}

Quality parse_quality(std::string_view option, std::string_view text) {
  const std::array<std::string, 4> names{"low", "medium", "high", "ultra"};
  const auto* found = std::ranges::find(names, lower_case(text));
  if (found == names.end()) {
    throw bad_input({.id = "cli.bad-value",
                     .place = std::string(option),
                     .cause = fmt::format("there is no quality '{}'", text),
                     .remedy = suggest_name(text, names)});
  }
  return static_cast<Quality>(found - names.begin());
}

Variant parse_variant(std::string_view option, std::string_view text) {
  if (const std::optional<Variant> variant = variant_named(text)) {
    return *variant;
  }
  const std::vector<std::string> names(variant_names.begin(), variant_names.end());
  throw bad_input({.id = "cli.usage",
                   .place = std::string(option),
                   .cause = fmt::format("there is no variant '{}'", text),
                   .remedy = suggest_name(text, names)});
}

DebugView parse_debug_view(std::string_view option, std::string_view text) {
  const std::vector<std::string> names(debug_view_names.begin(), debug_view_names.end());
  const auto found = std::ranges::find(names, lower_case(text));
  if (found == names.end()) {
    throw bad_input({.id = "cli.bad-value",
                     .place = std::string(option),
                     .cause = fmt::format("there is no debug view '{}'", text),
                     .remedy = suggest_name(text, names)});
  }
  return static_cast<DebugView>(found - names.begin());
}

CastRequest parse_cast(std::string_view option, std::string_view text) {
  const auto [id, when_and_where] = split_at(text, '@');
  const auto [when, where] = split_at(when_and_where.value_or(""), ':');
  const std::optional<dvec2> at = where ? numbers_in<double, 2>(*where, ",") : default_cast_point;
  if (id.empty() || when.empty() || !at || glm::length(*at) > max_coordinate) {
    throw bad_option(option, text, "ID@T or ID@T:X,Z", "ID@0.2:0,8");
  }
  return {
      .id = std::string(id), .time = parse_time(option, when), .at = *at, .is_from_caster = !where};
}

Assignment parse_assignment(std::string_view option, std::string_view text) {
  const auto [path, value] = split_at(text, '=');
  if (path.empty() || !value) {
    throw bad_option(option, text, "PATH=VALUE", "post.grain=0");
  }
  return {std::string(without_spaces_around(path)), std::string(without_spaces_around(*value))};
}

Shot parse_shot(std::string_view option, std::string_view text) {
  const auto [eye_text, target_text] = split_at(text, ':');
  const std::optional<dvec3> eye = numbers_in<double, 3>(eye_text, ",");
  const std::optional<dvec3> target = numbers_in<double, 3>(target_text.value_or(""), ",");
  if (!eye || !target) {
    throw bad_option(option, text, "an eye and a target, X,Y,Z:X,Y,Z", "0,7,-9:0,1,6");
  }
  if (*eye == *target || std::max(glm::length(*eye), glm::length(*target)) > max_coordinate) {
    throw bad_option(option, text,
                     fmt::format("two different points within {:g} m", max_coordinate),
                     "0,7,-9:0,1,6");
  }
  return {.eye = *eye, .target = *target};
}

double parse_number(std::string_view option, std::string_view text, double least, double most) {
  const std::optional<double> number = number_in<double>(text);
  if (!number || *number < least || *number > most) {
    throw bad_option(option, text, fmt::format("a number from {:g} to {:g}", least, most),
                     fmt::format("{:g}", least));
  }
  return *number;
}

vec3 parse_light(std::string_view option, std::string_view text) {
  constexpr float brightest = 1000.0F;
  if (equal_ignoring_case(text, "black") || equal_ignoring_case(text, "white")) {
    return vec3(equal_ignoring_case(text, "white") ? 1.0F : 0.0F);
  }
  if (const std::optional<Color> color = parse_hex_color(text); color && color->rgba.a == 1.0F) {
    return color->rgb();
  }
  const vec3 light =
      numbers_in<float, 3>(text, ",").value_or(vec3(number_in<float>(text).value_or(-1.0F)));
  if (light != glm::clamp(light, 0.0F, brightest)) {
    throw bad_option(option, text,
                     fmt::format("an opaque colour, or light from 0 to {}", brightest),
                     "black, white, '#808080', 0.18 or 1,0.5,0");
  }
  return light;
}

uint parse_gutter(std::string_view option, std::string_view text, uvec2 size) {
  const uint gutter = parse_whole_number(option, text);
  if (const uint widest = std::min(size.x, size.y) / 4; gutter > widest) {
    throw bad_option(option, text, fmt::format("from 0 to {} pixels", widest), "0");
  }
  return gutter;
}

dvec2 parse_direction(std::string_view option, std::string_view text) {
  const Orbit sandbox;
  const std::array<std::pair<std::string_view, dvec2>, 4> named{
      {{"three-quarter", {sandbox.yaw, sandbox.pitch}},
       {"front", {0.0, 0.0}},
       {"side", {90.0, 0.0}},
       {"top", {0.0, 90.0}}}};
  for (const auto& [name, angles] : named) {
    if (equal_ignoring_case(text, name)) {
      return angles;
    }
  }
  const std::optional<dvec2> angles = numbers_in<double, 2>(text, ",");
  if (!angles || std::abs(angles->x) > 360.0 || angles->y < 0.0 || angles->y > 90.0) {
    throw bad_option(option, text, "a direction, or a yaw within 360 and a pitch from 0 to 90",
                     "three-quarter, front, side, top or 45,30");
  }
  return *angles;
}

bool parse_either(std::string_view option, std::string_view text,
                  std::span<const std::string_view, 2> names) {
  if (!equal_ignoring_case(text, names[0]) && !equal_ignoring_case(text, names[1])) {
    throw bad_option(option, text, fmt::format("{} or {}", names[0], names[1]), names[0]);
  }
  return equal_ignoring_case(text, names[1]);
}

double to_nine_places(double value) {
  constexpr double billion = 1e9;
  return std::round(value * billion) / billion + 0.0;  // Adding 0 makes -0 into 0.
}

}  // namespace cantrip
