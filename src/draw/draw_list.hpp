#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include "assets/model.hpp"
#include "core/math.hpp"

namespace cantrip {

/// A posed model. Its nodes and weights are spans of the list's `node_transforms` and
/// `morph_weights`, in the model's own order.
struct ModelDraw {
  const Model* model = nullptr;
  const Bitmap* fallback_texture = nullptr;  ///< For materials with no base colour texture.
  mat4 local_from_model{1.0F};
  uint first_node = 0;
  uint first_morph = 0;
};

/// What was alive when a list was made.
struct DrawCounts {
  std::uint64_t particles = 0;
  std::uint64_t dropped = 0;  ///< Particles that a limit left out.
};

/// How far a list had been filled.
struct DrawExtent {
  std::vector<std::size_t> record_bytes;
  mat3 camera_effects{0.0F};
  DrawCounts counts;
};

/// Everything that one frame shows, as plain data. Clearing keeps the memory, so filling it again
/// allocates nothing.
///
/// Positions are "local": floats along the world's axes, from `origin`, which is the camera.
class DrawList {
 public:
  dvec3 origin{0.0};
  std::vector<ModelDraw> models;
  std::vector<mat4> node_transforms;  ///< model_from_node.
  std::vector<float> morph_weights;
  vec3 flash{0.0F};         ///< Light added to the whole picture.
  vec3 shake_offset{0.0F};  ///< Moves the camera, in metres along its own axes.
  vec3 shake_angles{0.0F};  ///< Pitch, yaw and roll, in radians.
  DrawCounts counts;

  void clear(dvec3 new_origin);

  /// Notes how far it is filled, so that `cut_back` can take out what effects add after that.
  void measure(DrawExtent& extent) const;
  void cut_back(const DrawExtent& extent);

  vec3 local(dvec3 world) const { return world - origin; }

  /// Adds a record of any plain type with no padding: a light, a mark, or something that a layer
  /// type defines and its GPU half draws. Returns its index among the records of that type.
  template <typename Record>
  uint add(const Record& record) {
    static_assert(std::is_trivially_copyable_v<Record>);
    std::vector<std::byte>& bytes = channel(key_of<Record>());
    const auto* first = reinterpret_cast<const std::byte*>(&record);
    bytes.insert(bytes.end(), first, first + sizeof(Record));
    return static_cast<uint>(bytes.size() / sizeof(Record) - 1);
  }

  /// Adds records of zeros, to be filled in before any more of that type are added.
  template <typename Record>
  std::span<Record> append(std::size_t count) {
    static_assert(std::is_trivially_copyable_v<Record>);
    std::vector<std::byte>& bytes = channel(key_of<Record>());
    const std::size_t first = bytes.size();
    bytes.resize(first + count * sizeof(Record));
    return {reinterpret_cast<Record*>(bytes.data() + first), count};
  }

  /// The records of one type, in the order that they were added.
  template <typename Record>
  std::span<const Record> all() const {
    const std::span<const std::byte> bytes = find(key_of<Record>());
    return {reinterpret_cast<const Record*>(bytes.data()), bytes.size() / sizeof(Record)};
  }

  /// Keeps the records of one type for which `keep(index, record)` holds. It may change them.
  template <typename Record, typename Keep>
  void retain(Keep keep) {
    std::vector<std::byte>& bytes = channel(key_of<Record>());
    auto* records = reinterpret_cast<Record*>(bytes.data());
    std::size_t kept = 0;
    for (std::size_t index = 0; index < bytes.size() / sizeof(Record); ++index) {
      if (keep(index, records[index])) {
        records[kept++] = records[index];
      }
    }
    bytes.resize(kept * sizeof(Record));
  }

  /// A hash of all that would be drawn. It is comparable within one run of the program.
  std::uint64_t fingerprint() const;

 private:
  struct RecordChannel {
    const void* key = nullptr;
    std::vector<std::byte> bytes;
  };

  template <typename Record>
  static const void* key_of() {
    static char key = 0;
    return &key;
  }

  std::vector<std::byte>& channel(const void* key);
  std::span<const std::byte> find(const void* key) const;

  std::vector<RecordChannel> channels_;
};

}  // namespace cantrip
