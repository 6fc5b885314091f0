#pragma once

#include <optional>
#include <string_view>

#include "capture/frame_times.hpp"
#include "core/error.hpp"
#include "core/math.hpp"
#include "core/time.hpp"
#include "draw/frame.hpp"
#include "render/quality.hpp"
#include "scene/scene_setup.hpp"

/// The values of options, from their text. Each throws bad input that names `option`.
namespace cantrip {

/// "option: 'text' is not `wanted`; write it like `example`".
Error bad_option(std::string_view option, std::string_view text, std::string_view wanted,
                 std::string_view example);

uint parse_whole_number(std::string_view option, std::string_view text);

/// Seconds, from 0.
Ticks parse_time(std::string_view option, std::string_view text);

/// A number, or a ratio such as 30000/1001.
double parse_frame_rate(std::string_view option, std::string_view text);

/// N, N/D or a decimal, exactly and in its lowest terms, of which neither is above `largest`.
uvec2 parse_ratio(std::string_view option, std::string_view text, uint largest);

/// A-B, A- with no end, or A alone.
std::pair<uint, std::optional<uint>> parse_span(std::string_view option, std::string_view text);

/// WxH or CxR, each from 1 to limits::image_side.
uvec2 parse_size(std::string_view option, std::string_view text);

/// I/N.
Shard parse_shard(std::string_view option, std::string_view text);

Quality parse_quality(std::string_view option, std::string_view text);

Variant parse_variant(std::string_view option, std::string_view text);

DebugView parse_debug_view(std::string_view option, std::string_view text);

/// ID@T or ID@T:X,Z.
CastRequest parse_cast(std::string_view option, std::string_view text);

/// PATH=VALUE.
Assignment parse_assignment(std::string_view option, std::string_view text);

/// X,Y,Z:X,Y,Z.
Shot parse_shot(std::string_view option, std::string_view text);

/// A number from `least` to `most`.
double parse_number(std::string_view option, std::string_view text, double least, double most);

/// Linear light: black, white, #rrggbb, one number for a grey, or R,G,B.
vec3 parse_light(std::string_view option, std::string_view text);

/// Pixels, which leave some of a picture of this size between them.
uint parse_gutter(std::string_view option, std::string_view text, uvec2 size);

/// Yaw and pitch in degrees: three-quarter, front, side, top or YAW,PITCH.
dvec2 parse_direction(std::string_view option, std::string_view text);

/// Whether the text is the second of two names.
bool parse_either(std::string_view option, std::string_view text,
                  std::span<const std::string_view, 2> names);

/// For printing: to a nanosecond, which still tells any two ticks apart, or to a nanometre.
double to_nine_places(double value);

}  // namespace cantrip
