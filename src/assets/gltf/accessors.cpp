#include "assets/gltf/accessors.hpp"

#include <cstring>
#include <type_traits>

#include <fmt/core.h>

namespace cantrip {
namespace {

/// Where a run of elements lies, and how they are stored.
struct ElementRun {
  int view = no_index;
  std::size_t offset = 0;
  std::size_t count = 0;
  std::size_t width = 1;
  int component_type = 0;
  bool normalized = false;
};

template <typename Number, typename Stored>
Number number_from(Stored stored, bool normalized) {
  if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Number>) {
    if (normalized) {
      constexpr auto full_scale = static_cast<float>(std::numeric_limits<Stored>::max());
      return std::max(static_cast<float>(stored) / full_scale, -1.0F);
    }
  }
  return static_cast<Number>(stored);
}

template <typename Number, typename Stored>
std::vector<Number> read_stored(const GltfDocument& document, const ElementRun& run,
                                const std::string& place) {
  const std::span<const unsigned char> bytes = document.view_bytes(run.view);
  const std::size_t element_bytes = run.width * sizeof(Stored);
  const std::size_t stride =
      std::max(document.gltf.bufferViews[run.view].byteStride, element_bytes);
  if (run.offset > bytes.size() || run.count > bytes.size() ||
      (run.count > 0 && (run.count - 1) * stride + element_bytes > bytes.size() - run.offset)) {
    throw document.builder.damaged(place, "reaches past the end of its buffer view");
  }
  document.builder.reserve(run.count, run.width * sizeof(Number));
  std::vector<Number> numbers;
  numbers.reserve(run.count * run.width);
  for (std::size_t element = 0; element < run.count; ++element) {
    for (std::size_t component = 0; component < run.width; ++component) {
      Stored stored{};
      std::memcpy(&stored, &bytes[run.offset + element * stride + component * sizeof(Stored)],
                  sizeof(Stored));
      numbers.push_back(number_from<Number>(stored, run.normalized));
    }
  }
  return numbers;
}

template <typename Number>
std::vector<Number> read_run(const GltfDocument& document, const ElementRun& run,
                             const std::string& place) {
  switch (run.component_type) {
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return read_stored<Number, std::uint8_t>(document, run, place);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return read_stored<Number, std::uint16_t>(document, run, place);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return read_stored<Number, std::uint32_t>(document, run, place);
    default:
      break;
  }
  if constexpr (std::is_floating_point_v<Number>) {
    switch (run.component_type) {
      case TINYGLTF_COMPONENT_TYPE_BYTE:
        return read_stored<Number, std::int8_t>(document, run, place);
      case TINYGLTF_COMPONENT_TYPE_SHORT:
        return read_stored<Number, std::int16_t>(document, run, place);
      case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return read_stored<Number, float>(document, run, place);
      default:
        break;
    }
  }
  throw document.builder.damaged(
      place, fmt::format("has component type {}, which does not fit its use", run.component_type));
}

template <typename Number>
void apply_sparse(const GltfDocument& document, const tinygltf::Accessor& accessor,
                  AccessorData<Number>& data, const std::string& place) {
  const auto& sparse = accessor.sparse;
  const auto count = static_cast<std::size_t>(sparse.count);
  const ElementRun index_run{.view = sparse.indices.bufferView,
                             .offset = static_cast<std::size_t>(sparse.indices.byteOffset),
                             .count = count,
                             .component_type = sparse.indices.componentType};
  const ElementRun value_run{.view = sparse.values.bufferView,
                             .offset = static_cast<std::size_t>(sparse.values.byteOffset),
                             .count = count,
                             .width = data.width,
                             .component_type = accessor.componentType,
                             .normalized = accessor.normalized};
  const std::vector<uint> indices = read_run<uint>(document, index_run, place);
  const std::vector<Number> values = read_run<Number>(document, value_run, place);
  for (std::size_t change = 0; change < count; ++change) {
    if (indices[change] >= data.size()) {
      throw document.builder.damaged(place, "has a sparse index past its count");
    }
    std::copy_n(&values[change * data.width], data.width,
                &data.numbers[indices[change] * data.width]);
  }
}

template <typename Number>
AccessorData<Number> read_accessor(const GltfDocument& document, int index) {
  const tinygltf::Accessor& accessor =
      document.builder.at(document.gltf.accessors, index, "accessors");
  const std::string place = fmt::format("accessors[{}]", index);
  AccessorData<Number> data;
  data.width = tinygltf::GetNumComponentsInType(accessor.type);
  if (accessor.bufferView == no_index) {
    document.builder.reserve(accessor.count, data.width * sizeof(Number));
    data.numbers.resize(accessor.count * data.width);
  } else {
    const ElementRun run{.view = accessor.bufferView,
                         .offset = accessor.byteOffset,
                         .count = accessor.count,
                         .width = data.width,
                         .component_type = accessor.componentType,
                         .normalized = accessor.normalized};
    data.numbers = read_run<Number>(document, run, place);
  }
  if (accessor.sparse.isSparse) {
    apply_sparse(document, accessor, data, place);
  }
  return data;
}

}  // namespace

AccessorData<float> read_floats(const GltfDocument& document, int accessor) {
  return read_accessor<float>(document, accessor);
}

AccessorData<uint> read_integers(const GltfDocument& document, int accessor) {
  return read_accessor<uint>(document, accessor);
}

}  // namespace cantrip
