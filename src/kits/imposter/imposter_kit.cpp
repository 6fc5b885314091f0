#include "scenario/kit.hpp"

namespace cantrip {

Kit imposter_kit() {
  return {};
}

}  // namespace cantrip
