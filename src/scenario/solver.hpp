#pragma once

#include <functional>
#include <string_view>

namespace cantrip {

/// What integrates a kit's parts on a device. The kit's CPU half derives an interface from it, and
/// its GPU half implements that. A scene holds no device, and is lent these by whoever has one.
class Solver {
 public:
  virtual ~Solver() = default;
};

/// Gives a kit's solver, or null if there is none to be had. Ask again each time.
using SolverSource = std::function<Solver*(std::string_view kit)>;

}  // namespace cantrip
