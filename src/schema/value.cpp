#include "schema/value.hpp"

#include <charconv>
#include <cstring>

#include <fmt/core.h>

namespace cantrip {
namespace {

/// The brightest that a channel of a colour may be.
constexpr float brightest_channel = 1e4F;

template <typename Member>
Value member_as(const std::byte* address) {
  return *reinterpret_cast<const Member*>(address);
}

int whole_number_at(const std::byte* address, std::size_t size) {
  if (size == 1) {
    return std::to_integer<int>(*address);
  }
  int number = 0;
  std::memcpy(&number, address, sizeof(number));
  return number;
}

std::string text_at(const std::byte* address, const Field& field) {
  return field.asset == AssetKind::none
             ? *reinterpret_cast<const std::string*>(address)
             : std::string(reinterpret_cast<const AssetName*>(address)->text());
}

std::span<float> floats_in(void* first, std::size_t bytes) {
  return {static_cast<float*>(first), bytes / sizeof(float)};
}

/// What one component of a value may be.
struct Limits {
  float min = 0.0F;
  float max = 1.0F;
};

Limits channel_limits(std::size_t channel) {
  return {0.0F, channel == 3 ? 1.0F : brightest_channel};
}

Limits component_limits(const Field& field, std::size_t component) {
  constexpr std::size_t gradient_stride = sizeof(Gradient::Stop) / sizeof(float);
  if (field.type == FieldType::color) {
    return channel_limits(component);
  }
  if (field.type == FieldType::gradient) {
    const std::size_t part = component % gradient_stride;
    return part == 0 ? Limits{} : channel_limits(part - 1);
  }
  if (field.type == FieldType::curve && component % 2 == 0) {
    return {};
  }
  return {static_cast<float>(field.min), static_cast<float>(field.max)};
}

Diagnostic value_fault(std::string id, std::string cause, std::string remedy) {
  return {std::move(id), "", "", std::move(cause), std::move(remedy)};
}

template <typename Number>
Diagnostic range_fault(Number number, Number min, Number max, std::string_view unit) {
  const char* too_low = number < 0 && min >= 0 ? "negative" : "too low";
  const char* verdict = number < min ? too_low : "too high";
  return value_fault(
      "field.out-of-range", fmt::format("{} is {}", number, verdict),
      fmt::format("use a value from {} to {}{}{}", min, max, unit.empty() ? "" : " ", unit));
}

/// Moves a stop that is out of order up to the one before it. Returns whether any was.
template <typename Stopped>
bool order_stops(Stopped* ramp) {
  bool moved = false;
  for (uint index = 1; ramp != nullptr && index < ramp->count; ++index) {
    moved = moved || ramp->storage[index].at < ramp->storage[index - 1].at;
    ramp->storage[index].at = std::max(ramp->storage[index].at, ramp->storage[index - 1].at);
  }
  return moved;
}

bool order_stops(Value& value) {
  return order_stops(std::get_if<Gradient>(&value)) || order_stops(std::get_if<Curve>(&value));
}

template <typename Stopped>
bool has_legal_count(const Stopped* ramp) {
  return ramp == nullptr || (ramp->count >= 1 && ramp->count <= Stopped::max_stops);
}

}  // namespace

Value get_field(const void* object, const Field& field) {
  const std::byte* address = static_cast<const std::byte*>(object) + field.offset;
  // clang-format off
  switch (field.type) {
    case FieldType::number:   return member_as<float>(address);
    case FieldType::integer:
    case FieldType::choice:   return whole_number_at(address, field.size);
    case FieldType::boolean:  return member_as<bool>(address);
    case FieldType::color:    return member_as<Color>(address);
    case FieldType::vector2:  return member_as<vec2>(address);
    case FieldType::vector3:  return member_as<vec3>(address);
    case FieldType::range:    return member_as<Range>(address);
    case FieldType::gradient: return member_as<Gradient>(address);
    case FieldType::curve:    return member_as<Curve>(address);
    case FieldType::text:     return text_at(address, field);
  }
  // clang-format on
  return {};
}

void set_field(void* object, const Field& field, const Value& value) {
  std::byte* address = static_cast<std::byte*>(object) + field.offset;
  if (field.asset != AssetKind::none) {
    *reinterpret_cast<AssetName*>(address) = AssetName(std::get<std::string>(value));
    return;
  }
  const auto store = [&]<typename Held>(const Held& held) {
    if constexpr (std::is_same_v<Held, int>) {
      if (field.size == 1) {
        *address = static_cast<std::byte>(held);
      } else {
        std::memcpy(address, &held, sizeof(held));
      }
    } else if constexpr (std::is_same_v<Held, Range>) {
      *reinterpret_cast<Range*>(address) = {std::min(held.min, held.max),
                                            std::max(held.min, held.max)};
    } else {
      *reinterpret_cast<Held*>(address) = held;
    }
  };
  std::visit(store, value);
}

std::span<float> components(Value& value) {
  const auto floats_of = []<typename Held>(Held& held) -> std::span<float> {
    if constexpr (requires { held.stops(); }) {
      return floats_in(held.storage.data(), held.stops().size_bytes());
    } else if constexpr (std::is_integral_v<Held> || std::is_same_v<Held, std::string>) {
      return {};
    } else {
      return floats_in(&held, sizeof(Held));
    }
  };
  return std::visit(floats_of, value);
}

std::span<const float> components(const Value& value) {
  return components(const_cast<Value&>(value));
}

std::optional<Diagnostic> fault_in(const Value& value, const Field& field) {
  if (value.index() != get_field(field.owner, field).index()) {
    return value_fault("field.wrong-type", "the value is of another type",
                       fmt::format("give a {}", type_name(field.type)));
  }
  if (!has_legal_count(std::get_if<Gradient>(&value)) ||
      !has_legal_count(std::get_if<Curve>(&value))) {
    return value_fault("field.stops", "there are too few or too many stops",
                       fmt::format("give from 1 to {}", Curve::max_stops));
  }
  if (const int* whole = std::get_if<int>(&value);
      whole && (*whole < field.min || *whole > field.max)) {
    return range_fault<double>(*whole, field.min, field.max, field.unit_name);
  }
  const std::span<const float> numbers = components(value);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Limits limits = component_limits(field, index);
    if (!std::isfinite(numbers[index])) {
      return value_fault("field.not-finite", "the value is not finite", "give an ordinary number");
    }
    if (numbers[index] < limits.min || numbers[index] > limits.max) {
      return range_fault(numbers[index], limits.min, limits.max, field.unit_name);
    }
  }
  if (Value copy = value; order_stops(copy)) {
    return value_fault("field.stops", "the stops are out of order", "list them from 0 to 1");
  }
  return std::nullopt;
}

void make_legal(Value& value, const Field& field) {
  if (int* whole = std::get_if<int>(&value)) {
    *whole = static_cast<int>(std::clamp<double>(*whole, field.min, field.max));
  }
  const std::span<float> numbers = components(value);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Limits limits = component_limits(field, index);
    const float number = std::isnan(numbers[index]) ? 0.0F : numbers[index];
    numbers[index] = std::clamp(number, limits.min, limits.max);
  }
  order_stops(value);
}

double as_written(float number) {
  // No two decimals of six digits give the same float, so one that fits is the answer.
  const double thousandths = std::rint(number * 1e3);
  if (std::abs(thousandths) < 1e6 && static_cast<float>(thousandths / 1e3) == number) {
    return thousandths / 1e3;
  }
  std::array<char, 32> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  double widened = number;
  std::from_chars(digits.data(), end, widened);
  return widened;
}

}  // namespace cantrip
