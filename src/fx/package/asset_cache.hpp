#pragma once

namespace cantrip {

/// Makes `load_asset` read or generate everything anew, for timing it. Effects keep what they have.
void forget_loaded_assets();

}  // namespace cantrip
