// The measures of space: how much of a field flashes, and which patterns are too fine to count.
#pragma once

#include "flash/analyser.hpp"
#include "flash/bit_plane.hpp"

namespace cantrip {

/// The most pixels that a field holds, of all the places that it can lie in.
std::size_t fullest_field(const BitPlane& pixels, uvec2 field);

/// Clears the pixels outside the box round all the fields that hold more than `limit`, of which
/// there must be one. Returns the box round those that are left.
FlashRegion keep_overfull(BitPlane& pixels, uvec2 field, std::size_t limit);

/// Clears each pixel that lies in a band at most `width` across, along its row or its column,
/// between two that went the other way.
void drop_fine_patterns(BitPlane& pixels, const BitPlane& rose, uint width);

/// See FlashReport::map.
ImageOf<std::uint8_t> small_map_of(const BitPlane& pixels);

}  // namespace cantrip
