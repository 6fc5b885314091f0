#pragma once

#include <optional>

#include "core/files.hpp"
#include "core/math.hpp"
#include "core/time.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// A file that was dropped on the window. Its places are in the frame of the world that takes it.
struct DroppedFile {
  std::string path;  ///< As the scenario is to name it.
  dvec3 eye{0.0};
  dvec3 target{0.0};  ///< The ground in the middle of the picture, which may be very far off.
};

/// What a part makes of dropped files: entities, which the editor adds as it does any others.
///
/// First, on another thread, it builds the worlds of the scenario as that is going to be, and has
/// their taker `prepare`. So the window goes on drawing, and what was built there is shared.
class DropTaker {
 public:
  enum class Stage { idle, loading, preparing };

  struct Welcome {
    std::string id;  ///< Of what the file becomes. Nothing else has it.
    std::vector<JsonValue> entities;
  };

  struct Arrival {
    std::string id;
    Ticks time = 0;  ///< The viewer's.
  };

  virtual ~DropTaker() = default;

  /// By its name alone.
  virtual bool takes(const Path& file) const = 0;

  virtual Welcome welcome(const DroppedFile& file) const = 0;

  /// Does the slow work that drawing a welcome's entities would otherwise start. Throws bad input.
  virtual void prepare(std::string_view id) const = 0;

  /// What the user is told meanwhile, before the file's name.
  virtual std::string_view preparation() const = 0;

  // The window sets these, for the part's stats and events. Like `fps`, they are in no take.
  Stage stage = Stage::idle;
  std::optional<Arrival> arrival;
};

}  // namespace cantrip
