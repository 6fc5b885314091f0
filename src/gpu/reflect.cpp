// Reads bindings and group sizes from SPIR-V. The numbers are from the SPIR-V 1.5 specification.

#include <unordered_map>

#include "gpu/pipeline.hpp"

namespace cantrip::gpu {
namespace {

constexpr std::size_t header_words = 5;

namespace op {
constexpr uint execution_mode = 16;
constexpr uint type_image = 25;
constexpr uint type_sampled_image = 27;
constexpr uint type_pointer = 32;
constexpr uint constant = 43;
constexpr uint spec_constant = 50;
constexpr uint spec_constant_composite = 51;
constexpr uint variable = 59;
constexpr uint decorate = 71;
constexpr uint member_decorate = 72;
}  // namespace op

namespace decoration {
constexpr uint spec_id = 1;
constexpr uint built_in = 11;
constexpr uint non_writable = 24;
constexpr uint non_readable = 25;
constexpr uint binding = 33;
}  // namespace decoration

constexpr uint mode_local_size = 17;
constexpr uint built_in_workgroup_size = 25;
constexpr uint dim_buffer = 5;
constexpr uint image_is_sampled = 1;
constexpr uint class_uniform = 2;
constexpr uint class_storage_buffer = 12;

/// What is known of one result id. SPIR-V declares a thing's decorations before the thing, and
/// types before their uses, so one pass is enough.
struct Facts {
  Slot slot{.writes = true};
  uint binding = ~0U;
  uint spec_id = ~0U;
  uint value = 0;
  bool is_group_size = false;
};

class Reflector {
 public:
  Reflector(std::span<const uint> constants, ShaderInterface& layout)
      : constants_(constants), layout_(layout) {}

  void read(uint opcode, std::span<const uint> operands) {
    switch (opcode) {
      case op::execution_mode:
        if (operands[1] == mode_local_size) {
          layout_.group_size = {operands[2], operands[3], operands[4]};
        }
        break;
      case op::decorate:
        decorate(ids_[operands[0]], operands.subspan(1));
        break;
      case op::member_decorate:
        decorate(ids_[operands[0]], operands.subspan(2));
        break;
      case op::type_image:
        ids_[operands[0]].slot.kind = image_kind(operands[2], operands[6]);
        break;
      case op::type_sampled_image:
      case op::type_pointer:
        ids_[operands[0]].slot = ids_[operands.back()].slot;
        break;
      case op::constant:
      case op::spec_constant:
        define(ids_[operands[1]], operands[2]);
        break;
      case op::spec_constant_composite:
        if (ids_[operands[1]].is_group_size) {
          layout_.group_size = {value(operands[2]), value(operands[3]), value(operands[4])};
        }
        break;
      case op::variable:
        declare(ids_[operands[1]], ids_[operands[0]].slot, operands[2]);
        break;
      default:
        break;
    }
  }

 private:
  static SlotKind image_kind(uint dim, uint sampled) {
    if (dim == dim_buffer) {
      return SlotKind::texel_buffer;
    }
    return sampled == image_is_sampled ? SlotKind::sampled_image : SlotKind::storage_image;
  }

  void decorate(Facts& target, std::span<const uint> words) {
    target.slot.writes &= words[0] != decoration::non_writable;
    target.slot.reads &= words[0] != decoration::non_readable;
    if (words[0] == decoration::binding) {
      target.binding = words[1];
    } else if (words[0] == decoration::spec_id) {
      target.spec_id = words[1];
      layout_.has_probe |= target.spec_id == probe_constant_id;
    } else if (words[0] == decoration::built_in) {
      target.is_group_size = words[1] == built_in_workgroup_size;
    }
  }

  uint value(uint id) { return ids_[id].value; }

  void define(Facts& constant, uint literal) const {
    constant.value = constant.spec_id < constants_.size() ? constants_[constant.spec_id] : literal;
  }

  void declare(const Facts& variable, Slot slot, uint storage_class) {
    if (variable.binding == ~0U) {
      return;
    }
    if (storage_class == class_uniform) {
      slot.kind = SlotKind::uniform_buffer;
    } else if (storage_class == class_storage_buffer) {
      slot.kind = SlotKind::storage_buffer;
    }
    const bool storage =
        slot.kind == SlotKind::storage_buffer || slot.kind == SlotKind::storage_image;
    slot.reads &= variable.slot.reads;
    slot.writes &= variable.slot.writes && storage;
    layout_.slots.resize(std::max<std::size_t>(layout_.slots.size(), variable.binding + 1));
    layout_.slots[variable.binding] = slot;
  }

  std::span<const uint> constants_;
  ShaderInterface& layout_;
  std::unordered_map<uint, Facts> ids_;
};

}  // namespace

void reflect(const ShaderCode& code, std::span<const uint> constants, ShaderInterface& layout) {
  Reflector reflector(constants, layout);
  std::span<const uint> words = std::span(code.words, code.word_count).subspan(header_words);
  while (!words.empty()) {
    const uint length = words[0] >> 16U;
    reflector.read(words[0] & 0xFFFFU, words.subspan(1, length - 1));
    words = words.subspan(length);
  }
}

}  // namespace cantrip::gpu
