// What every function of the C API does: it checks its arguments, and lets no exception out.
#pragma once

#include <cantrip/cantrip.h>

#include <stdexcept>
#include <string_view>

#include "action/status.hpp"

namespace cantrip::c {

/// A failure with a text of its own.
class Refusal : public std::runtime_error {
 public:
  Refusal(cantrip_status status, const std::string& text)
      : std::runtime_error(text), status_(status) {}

  cantrip_status status() const { return status_; }

 private:
  cantrip_status status_;
};

constexpr cantrip_status to_c(Status status) {
  return static_cast<cantrip_status>(status);
}

/// Both set the last error, and give the status.
cantrip_status fail(const char* function, Status status) noexcept;
cantrip_status fail_with_exception(const char* function) noexcept;

/// Whether this thread is within a game's ground query, and so halfway through something.
bool& is_asking_ground();

/// Runs the body of a function that is safe at any moment. The body returns a Status, or throws.
template <typename Body>
cantrip_status call_anywhere(const char* function, Body body) noexcept {
  try {
    const Status status = body();
    return status == Status::ok ? CANTRIP_OK : fail(function, status);
  } catch (...) {
    return fail_with_exception(function);
  }
}

/// The same for any other.
template <typename Body>
cantrip_status call(const char* function, Body body) noexcept {
  return call_anywhere(function, [&] { return is_asking_ground() ? Status::in_callback : body(); });
}

[[noreturn]] void refuse_null(std::string_view name);

/// Throws if it is null.
template <typename Thing>
void require(Thing* pointer, std::string_view name) {
  if (pointer == nullptr) {
    refuse_null(name);
  }
}

template <typename Thing>
Thing& required(Thing* pointer, std::string_view name) {
  require(pointer, name);
  return *pointer;
}

inline std::string_view required_text(const char* text, std::string_view name) {
  require(text, name);
  return text;
}

inline std::string_view optional_text(const char* text) {
  return text != nullptr ? text : "";
}

/// Throws unless it is one of its enum's values, from 0 to `last`.
void require_choice(int value, int last, std::string_view name);

/// Throws unless it is `ok`.
void require_ok(Status status, std::string_view name);

/// Gives a result if the caller wants it.
template <typename Thing>
void give(Thing* out, const Thing& value) {
  if (out != nullptr) {
    *out = value;
  }
}

/// A null descriptor is one of zeros.
template <typename Desc>
Desc or_zeros(const Desc* desc) {
  return desc != nullptr ? *desc : Desc{};
}

template <typename Number>
Number or_default(Number given, Number otherwise) {
  return given != 0 ? given : otherwise;
}

}  // namespace cantrip::c
