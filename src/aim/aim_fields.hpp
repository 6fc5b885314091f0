#pragma once

#include "draw/indicator_styles.shared.h"
#include "schema/field.hpp"

namespace cantrip {

Fields fields(Tag<ArrowStyle>);
Fields fields(Tag<ZoneStyle>);
Fields fields(Tag<GateStyle>);
Fields fields(Tag<RingStyle>);
Fields fields(Tag<ScribeStyle>);
Fields fields(Tag<StrokeStyle>);
Fields fields(Tag<ReachStyle>);

}  // namespace cantrip
