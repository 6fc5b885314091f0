#pragma once

#include <cstddef>
#include <functional>

namespace cantrip {

/// Whether `decode` comes to an end, by returning or throwing, when tried in a child process.
/// Nothing that it does there is kept. It is given time in proportion to `input_bytes`.
///
/// This is for libraries that abort, overflow the stack or spin on some damaged files. Where the
/// system cannot fork there is no trial, and the answer is yes.
bool survives_trial(const std::function<void()>& decode, std::size_t input_bytes);

}  // namespace cantrip
