#include "scenario/kit.hpp"

namespace cantrip {

Kit landscape_kit() {
  return {.worlds = {{.name = "landscape",
                      .help = "Terrain under an open sky",
                      .features = {"terrain", "sky"}}}};
}

}  // namespace cantrip
