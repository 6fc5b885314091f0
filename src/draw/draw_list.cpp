#include "draw/draw_list.hpp"

#include <string_view>

namespace cantrip {
namespace {

template <typename Value>
std::uint64_t hash_values(std::uint64_t seed, std::span<const Value> values) {
  const std::string_view bytes(reinterpret_cast<const char*>(values.data()), values.size_bytes());
  return (seed ^ std::hash<std::string_view>{}(bytes)) * 0x9E3779B97F4A7C15ULL;
}

template <typename Value>
std::uint64_t hash_value(std::uint64_t seed, const Value& value) {
  return hash_values<Value>(seed, {&value, 1});
}

}  // namespace

void DrawList::clear(dvec3 new_origin) {
  origin = new_origin;
  models.clear();
  node_transforms.clear();
  morph_weights.clear();
  flash = vec3(0.0F);
  shake_offset = vec3(0.0F);
  shake_angles = vec3(0.0F);
  counts = {};
  for (RecordChannel& records : channels_) {
    records.bytes.clear();
  }
}

void DrawList::measure(DrawExtent& extent) const {
  extent.record_bytes.clear();
  for (const RecordChannel& records : channels_) {
    extent.record_bytes.push_back(records.bytes.size());
  }
  extent.camera_effects = {flash, shake_offset, shake_angles};
  extent.counts = counts;
}

void DrawList::cut_back(const DrawExtent& extent) {
  for (std::size_t index = 0; index < channels_.size(); ++index) {
    const bool was_there = index < extent.record_bytes.size();
    channels_[index].bytes.resize(was_there ? extent.record_bytes[index] : 0);
  }
  flash = extent.camera_effects[0];
  shake_offset = extent.camera_effects[1];
  shake_angles = extent.camera_effects[2];
  counts = extent.counts;
}

std::uint64_t DrawList::fingerprint() const {
  std::uint64_t sum = hash_value(0, origin);
  for (const ModelDraw& draw : models) {
    sum = hash_values<char>(sum, draw.model->name);
    sum = hash_values<Part>(sum, draw.model->parts);
    sum = hash_value(sum, draw.local_from_model);
    if (draw.fallback_texture != nullptr) {
      sum = hash_values<Rgba8>(sum, draw.fallback_texture->pixels);
    }
  }
  sum = hash_values<mat4>(sum, node_transforms);
  sum = hash_values<float>(sum, morph_weights);
  sum = hash_value(sum, mat3(flash, shake_offset, shake_angles));
  // The order of the channels depends on what earlier frames held, so it must not matter.
  for (const RecordChannel& records : channels_) {
    if (!records.bytes.empty()) {
      sum += hash_values<std::byte>(reinterpret_cast<std::uintptr_t>(records.key), records.bytes);
    }
  }
  return sum;
}

std::vector<std::byte>& DrawList::channel(const void* key) {
  const auto found = std::ranges::find(channels_, key, &RecordChannel::key);
  return found != channels_.end() ? found->bytes : channels_.emplace_back(RecordChannel{key}).bytes;
}

std::span<const std::byte> DrawList::find(const void* key) const {
  const auto found = std::ranges::find(channels_, key, &RecordChannel::key);
  return found != channels_.end() ? std::span(found->bytes) : std::span<const std::byte>();
}

}  // namespace cantrip
