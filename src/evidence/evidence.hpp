// What a reviewer is shown of an effect or an action, and the checks that a machine can make.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "evidence/demands.hpp"
#include "gpu/device.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// A failure keeps a candidate from being promoted. A warning is for a reviewer to weigh.
enum class CheckOutcome { pass, warning, fail };
inline constexpr std::array<std::string_view, 3> check_outcome_names{"pass", "warning", "fail"};

struct EvidenceCheck {
  std::string name;  ///< Such as "budget", "flash" or "speed".
  CheckOutcome outcome = CheckOutcome::fail;
  std::string summary;  ///< One line, with what was measured and what it was held to.
};

struct EvidenceFile {
  std::string name;  ///< A relative path of our own making, with none of the user's text in it.
  std::string bytes;
};

struct Evidence {
  /// An object: the device, the driver, the camera, the settings, the time and the caption of each
  /// picture, and every figure. It holds no path of this machine.
  JsonValue facts;
  std::vector<EvidenceCheck> checks;
  std::vector<EvidenceFile> files;
};

struct EvidenceRequest {
  Path subject;                  ///< An effect or an action, with all that it needs round it.
  std::optional<Path> baseline;  ///< What was last promoted, whose speed it is compared with.
  Demands demands;
  gpu::DeviceOptions device;
  std::function<void(std::string_view)> on_step;  ///< Told what is drawn or measured next.
};

/// It writes nothing to disk.
Evidence gather_evidence(const EvidenceRequest& request);

}  // namespace cantrip
