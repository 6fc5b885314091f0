#pragma once

#include "assets/model.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace cantrip {

/// Adds the clips of `source` to `model`, matching nodes by their bare names. The two may differ
/// in units, in how their roots are turned, and in the nodes that lie between matched ones.
///
/// Animated nodes that `model` lacks are listed in one warning. A source with no clips, or none
/// that moves `model`, is an error in `report`. `file` is the source's, for these messages. A clip
/// whose name is taken gets the stem of `file` in front, as `run|Take 001`.
void bind_clips(Model& model, const Model& source, const Path& file, Report& report);

/// The model with the clips of other files bound to it.
Model with_clips(Model model, std::span<const Path> clip_files, Report& report);

/// The same for a model that is read from a file.
Model load_with_clips(const Path& file, std::span<const Path> clip_files, Report& report);

}  // namespace cantrip
