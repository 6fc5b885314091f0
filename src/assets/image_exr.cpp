#include <array>
#include <cstdlib>
#include <memory>

#include <tinyexr.h>

#include "assets/image_codecs.hpp"
#include "assets/image_file.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

/// Takes over a message that tinyexr allocated, if it did.
std::string take_exr_message(const char* message) {
  if (message == nullptr) {
    return "its data cannot be read";
  }
  std::string text = lower_case(message);
  FreeEXRErrorMessage(message);
  text.erase(text.find_last_not_of(".\n ") + 1);
  return text;
}

}  // namespace

uvec2 checked_exr_size(std::string_view bytes, const std::string& file) {
  EXRVersion version{};
  if (ParseEXRVersionFromMemory(&version, unsigned_bytes(bytes), bytes.size()) != TINYEXR_SUCCESS) {
    throw damaged_image(file, "OpenEXR", "its header cannot be read");
  }
  EXRHeader header{};
  const char* message = nullptr;
  const int status =
      ParseEXRHeaderFromMemory(&header, &version, unsigned_bytes(bytes), bytes.size(), &message);
  const EXRBox2i window = header.data_window;
  FreeEXRHeader(&header);
  if (status == TINYEXR_ERROR_UNSUPPORTED_FORMAT || version.multipart || version.non_image) {
    throw bad_input({.id = "image.unsupported",
                     .file = file,
                     .cause = "is a kind of OpenEXR image that cannot be read",
                     .remedy = "save it as one flat part, with ZIP or PIZ compression"});
  }
  if (status != TINYEXR_SUCCESS) {
    throw damaged_image(file, "OpenEXR", take_exr_message(message));
  }
  return checked_image_size(std::int64_t{window.max_x} - window.min_x + 1,
                            std::int64_t{window.max_y} - window.min_y + 1, file);
}

HdrImage decode_exr(std::string_view bytes, const std::string& file) {
  const uvec2 size = checked_exr_size(bytes, file);
  float* samples = nullptr;
  int width = 0;
  int height = 0;
  const char* message = nullptr;
  if (LoadEXRFromMemory(&samples, &width, &height, unsigned_bytes(bytes), bytes.size(), &message) !=
      TINYEXR_SUCCESS) {
    throw damaged_image(file, "OpenEXR", take_exr_message(message));
  }
  const std::unique_ptr<float, decltype(&std::free)> owner(samples, std::free);
  return image_from_samples<vec4>(size, samples);
}

void write_exr(const Path& path, const HdrImage& image) {
  // The format stores channels as planes, in the order of their names.
  constexpr std::string_view names = "ABGR";
  constexpr int count = names.size();
  std::array<std::vector<float>, count> planes;
  std::array<unsigned char*, count> plane_bytes{};
  std::array<EXRChannelInfo, count> channels{};
  std::array<int, count> types{};
  for (int channel = 0; channel < count; ++channel) {
    planes[channel].reserve(image.pixels.size());
    for (const vec4& pixel : image.pixels) {
      planes[channel].push_back(pixel[count - 1 - channel]);
    }
    plane_bytes[channel] = reinterpret_cast<unsigned char*>(planes[channel].data());
    channels[channel].name[0] = names[channel];
    types[channel] = TINYEXR_PIXELTYPE_FLOAT;
  }

  EXRHeader header{};
  header.num_channels = count;
  header.channels = channels.data();
  header.pixel_types = types.data();
  header.requested_pixel_types = types.data();
  header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
  EXRImage picture{};
  picture.num_channels = count;
  picture.images = plane_bytes.data();
  picture.width = static_cast<int>(image.size.x);
  picture.height = static_cast<int>(image.size.y);

  unsigned char* encoded = nullptr;
  const char* message = nullptr;
  const std::size_t length = SaveEXRImageToMemory(&picture, &header, &encoded, &message);
  const std::unique_ptr<unsigned char, decltype(&std::free)> owner(encoded, std::free);
  if (length == 0) {
    throw Error(ErrorKind::failed,
                Diagnostic{.id = "image.unwritable",
                           .file = path.string(),
                           .cause = "cannot be encoded: " + take_exr_message(message)});
  }
  write_file(path, {reinterpret_cast<const char*>(encoded), length});
}

}  // namespace cantrip
