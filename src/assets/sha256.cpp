#include "assets/sha256.hpp"

#include <array>

#include <fmt/format.h>
#include <openssl/evp.h>

#include "core/error.hpp"

namespace cantrip {

std::string sha256_of(std::string_view bytes) {
  std::array<unsigned char, 32> digest{};
  if (EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_sha256(), nullptr) != 1) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "hash.unavailable",
                           .cause = "OpenSSL offers no SHA-256",
                           .remedy = "enable its default provider"});
  }
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string sha256_of(const Bitmap& image) {
  return sha256_of(std::string_view(reinterpret_cast<const char*>(image.pixels.data()),
                                    image.pixels.size() * sizeof(Rgba8)));
}

}  // namespace cantrip
