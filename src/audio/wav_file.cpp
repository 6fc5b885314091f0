#include "audio/wav_file.hpp"

#include "core/error.hpp"

namespace cantrip::audio {
namespace {

constexpr uint bytes_per_sample = 4;
constexpr std::int64_t most_wav_samples = std::int64_t{6} * 3600 * sample_rate;

void append_little_endian(std::string& bytes, uint value, uint size) {
  for (uint index = 0; index < size; ++index) {
    bytes.push_back(static_cast<char>(value >> (8U * index)));
  }
}

std::string wav_header(uint sample_count) {
  constexpr uint format_bytes = 16;
  constexpr uint header_bytes_after_size = 36;
  constexpr uint pcm = 1;
  constexpr uint channels = 2;
  constexpr uint bits = 16;

  std::string bytes = "RIFF";
  append_little_endian(bytes, header_bytes_after_size + sample_count * bytes_per_sample, 4);
  bytes += "WAVEfmt ";
  append_little_endian(bytes, format_bytes, 4);
  append_little_endian(bytes, pcm, 2);
  append_little_endian(bytes, channels, 2);
  append_little_endian(bytes, sample_rate, 4);
  append_little_endian(bytes, sample_rate * bytes_per_sample, 4);
  append_little_endian(bytes, bytes_per_sample, 2);
  append_little_endian(bytes, bits, 2);
  bytes += "data";
  append_little_endian(bytes, sample_count * bytes_per_sample, 4);
  return bytes;
}

}  // namespace

WavWriter::WavWriter(const Path& path, std::int64_t sample_count) : path_(path), file_(path) {
  if (sample_count > most_wav_samples) {
    throw bad_input({.id = "sound.too-long",
                     .cause = "the range is over the 6 hours of sound that one file can hold",
                     .remedy = "shorten it"});
  }
  stream_.open(file_.path(), std::ios::binary);
  stream_ << wav_header(static_cast<uint>(sample_count));
  require_written();
}

void WavWriter::require_written() const {
  if (!stream_) {
    throw Error(ErrorKind::failed, Diagnostic{.id = "file.unwritable",
                                              .file = path_.string(),
                                              .cause = "cannot be written",
                                              .remedy = "check the folder and the free space"});
  }
}

void WavWriter::add(std::span<const Stereo> samples) {
  constexpr float full_scale = 32767.0F;
  bytes_.clear();
  for (const Stereo sample : samples) {
    const ivec2 whole(glm::round(glm::clamp(sample, -1.0F, 1.0F) * full_scale));
    append_little_endian(bytes_, static_cast<uint>(whole.x), 2);
    append_little_endian(bytes_, static_cast<uint>(whole.y), 2);
  }
  stream_ << bytes_;
  require_written();
}

void WavWriter::finish() {
  stream_.close();
  require_written();
  file_.commit();
}

}  // namespace cantrip::audio
