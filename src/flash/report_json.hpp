#pragma once

#include "flash/analyser.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {

/// One object, as docs/flash.md describes it. The samples and the map are for the plot alone.
void write_flash_report(JsonWriter& out, const FlashReport& report);

}  // namespace cantrip
