// The C API's plain values, to and from the library's own.
#pragma once

#include <optional>
#include <span>

#include "action/handles.hpp"
#include "core/math.hpp"
#include "runtime/c/calls.hpp"

namespace cantrip::c {

inline vec3 from_c(cantrip_vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

inline dvec3 from_c(cantrip_point point) {
  return {point.x, point.y, point.z};
}

inline Placement from_c(const cantrip_place& place) {
  const auto [x, y, z, w] = place.rotation;
  const bool is_left_out = vec4(x, y, z, w) == vec4(0.0F);
  return {from_c(place.position), is_left_out ? no_rotation : quat(w, x, y, z)};
}

inline std::optional<dvec3> optional_point(const cantrip_point* point) {
  return point != nullptr ? std::optional(from_c(*point)) : std::nullopt;
}

inline std::optional<vec3> optional_normal(cantrip_vec3 normal) {
  return from_c(normal) != vec3(0.0F) ? std::optional(from_c(normal)) : std::nullopt;
}

inline std::optional<uint> optional_seed(uint seed) {
  return seed != 0 ? std::optional(seed) : std::nullopt;
}

inline cantrip_vec3 to_c(vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

inline cantrip_point to_c(dvec3 point) {
  return {point.x, point.y, point.z};
}

inline cantrip_place to_c(const Placement& place) {
  const quat& turn = place.rotation;
  return {to_c(place.position), {turn.x, turn.y, turn.z, turn.w}};
}

/// An array may be null only if it is empty.
template <typename Item>
std::span<const Item> span_of(const Item* items, std::size_t count, std::string_view name) {
  if (count > 0) {
    require(items, name);
  }
  return {items, count};
}

/// The library's records as the C struct of the same layout, with no copy.
template <typename Twin, typename Record>
const Twin* as_twins(const Record* records) {
  static_assert(sizeof(Twin) == sizeof(Record) && alignof(Twin) == alignof(Record));
  return reinterpret_cast<const Twin*>(records);
}

/// A null handle has the id 0.
template <typename Thing>
std::uint64_t id_of(Handle<Thing> handle) {
  return handle ? std::uint64_t{handle.generation} << 32U | handle.index : 0;
}

template <typename Thing>
Handle<Thing> handle_with_id(std::uint64_t id) {
  return {static_cast<std::uint32_t>(id), static_cast<std::uint32_t>(id >> 32U)};
}

inline ActorHandle from_c(cantrip_actor actor) {
  return handle_with_id<LiveActor>(actor.id);
}

inline ActionHandle from_c(cantrip_action action) {
  return handle_with_id<LiveAction>(action.id);
}

inline EffectHandle from_c(cantrip_effect effect) {
  return handle_with_id<LiveEffect>(effect.id);
}

/// The C handle of one thing of a scheduler.
template <typename CHandle, typename Thing>
CHandle handle_in(cantrip_scheduler scheduler, Handle<Thing> handle) {
  return handle ? CHandle{scheduler, id_of(handle)} : CHandle{};
}

}  // namespace cantrip::c
