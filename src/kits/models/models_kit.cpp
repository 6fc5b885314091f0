#include "scenario/kit.hpp"

namespace cantrip {

Kit models_kit() {
  return {};
}

}  // namespace cantrip
