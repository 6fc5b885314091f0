#include "platform/sound_device.hpp"

#include <SDL.h>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#endif

namespace cantrip {
namespace {

/// About 11 ms.
constexpr Uint16 samples_per_request = 512;

#if __has_include(<unistd.h>)
/// On a machine with no sound, ALSA writes a dozen lines on standard error before it gives up.
class HushedErrors {
 public:
  HushedErrors() : kept_(dup(STDERR_FILENO)) {
    if (const int sink = kept_ >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1; sink >= 0) {
      dup2(sink, STDERR_FILENO);
      close(sink);
    }
  }
  ~HushedErrors() {
    if (kept_ >= 0) {
      dup2(kept_, STDERR_FILENO);
      close(kept_);
    }
  }
  HushedErrors(const HushedErrors&) = delete;
  HushedErrors& operator=(const HushedErrors&) = delete;

 private:
  int kept_;
};
#else
class HushedErrors {};
#endif

}  // namespace

SoundDevice::SoundDevice(int sample_rate, Feed feed) : feed_(std::move(feed)) {
  SDL_AudioSpec wanted{};
  wanted.freq = sample_rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  wanted.samples = samples_per_request;
  wanted.userdata = &feed_;
  wanted.callback = [](void* own, Uint8* bytes, int size) {
    (*static_cast<Feed*>(own))({reinterpret_cast<vec2*>(bytes), size / sizeof(vec2)});
  };

  [[maybe_unused]] const HushedErrors hush;
  SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Cantrip");
  has_subsystem_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  id_ = has_subsystem_ ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
  if (is_open()) {
    SDL_PauseAudioDevice(id_, 0);
  } else {
    fault_ = SDL_GetError();
  }
}

SoundDevice::~SoundDevice() {
  if (is_open()) {
    SDL_CloseAudioDevice(id_);
  }
  if (has_subsystem_) {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
}

}  // namespace cantrip
