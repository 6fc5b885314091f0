// Footage to analyse, read one frame at a time.
#pragma once

#include <functional>
#include <optional>

#include "assets/image.hpp"
#include "capture/name_pattern.hpp"
#include "core/error.hpp"

namespace cantrip {

struct FootageFrame {
  const Bitmap& picture;  ///< Opaque sRGB: what was transparent lies over black.
  double time = 0.0;      ///< In seconds from the first frame, and later than the last.
  double fps = 0.0;       ///< The nominal rate, which the times need not keep to.
};

using FootageSink = std::function<void(const FootageFrame&)>;

/// Every frame of a local file that ffmpeg decodes, at its own time unless `fps` is given. A file
/// that is damaged is bad input, which may be found after some frames have been passed on.
void read_video(const Path& path, std::optional<double> fps, const FootageSink& sink,
                Report& report);

/// Numbered PNG or JPEG files. A gap in the numbers or a change of size is bad input.
void read_pictures(const Path& name, const NamePattern& pattern, double fps,
                   const FootageSink& sink, Report& report);

/// Lays a picture over black, and warns of the first one in which that makes a difference.
void flatten_footage(Bitmap& picture, const Path& file, Report& report);

}  // namespace cantrip
