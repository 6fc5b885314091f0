#pragma once

#include "draw/frame.hpp"
#include "schema/field.hpp"

namespace cantrip {

Fields fields(Tag<Lighting>);
Fields fields(Tag<Daylight>);
Fields fields(Tag<Flagstones>);
Fields fields(Tag<Post>);

}  // namespace cantrip
