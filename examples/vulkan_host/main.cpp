// Plays an effect in a scene of its own, on a Vulkan device of its own, and saves the picture.

#include <cantrip/fx.hpp>
#include <cantrip/render.hpp>

#include <cstdlib>
#include <iostream>

#include <glm/gtc/packing.hpp>

#include "courtyard.hpp"

namespace {

/// The game's post-processing: Narkowicz's fit to ACES, and four pixels averaged into one.
cantrip::Bitmap develop(std::span<const std::uint64_t> light, VkExtent2D size) {
  const auto shown = [&](uint32_t x, uint32_t y) {
    const glm::vec3 c =
        glm::vec3(glm::unpackHalf4x16(light[std::size_t{y} * size.width + x])) * 0.65F;
    return glm::clamp(c * (2.51F * c + 0.03F) / (c * (2.43F * c + 0.59F) + 0.14F), 0.0F, 1.0F);
  };
  cantrip::Bitmap picture{.size = {size.width / 2, size.height / 2}};
  for (uint32_t y = 0; y < size.height; y += 2) {
    for (uint32_t x = 0; x < size.width; x += 2) {
      const glm::vec3 sum = shown(x, y) + shown(x + 1, y) + shown(x, y + 1) + shown(x + 1, y + 1);
      const glm::vec3 encoded = glm::pow(sum / 4.0F, glm::vec3(1.0F / 2.2F));
      picture.pixels.emplace_back(encoded * 255.0F + 0.5F, 255);
    }
  }
  return picture;
}

void run(const char* effect_file, const char* picture_file, double seconds, uint32_t height) {
  cantrip::Catalogue catalogue;
  const std::shared_ptr<const cantrip::Effect> effect = catalogue.load_effect(effect_file);

  Engine engine({2 * (height * 16 / 9), 2 * height});
  const Courtyard courtyard(engine);
  cantrip::HostRenderer renderer(engine.gpu, {.color_format = Engine::color_format,
                                              .depth_format = Engine::depth_format,
                                              .frames_in_flight = 1});

  // An ability is cast from the origin at the middle of the courtyard. Anything else plays there.
  const glm::dvec3 middle(0.0, 0.0, 8.0);
  cantrip::Scheduler scheduler;
  const cantrip::SpawnOptions where = effect->cast() != nullptr
                                          ? cantrip::SpawnOptions{.target = middle}
                                          : cantrip::SpawnOptions{.place = {middle}};
  if (const auto made = scheduler.spawn(effect, where); !made) {
    throw std::runtime_error("it cannot be played: " + std::string(name_of(made.status)));
  }
  scheduler.advance(cantrip::to_ticks(seconds));

  const cantrip::HostView view = Courtyard::view();
  cantrip::DrawList list;
  list.clear(view.camera.placement.position);
  scheduler.draw(list);

  VkCommandBuffer commands = engine.begin_frame();
  courtyard.draw(commands, engine.target);
  const cantrip::HostDrawStats stats = renderer.draw(commands, engine.target, view, list);
  cantrip::write_png(picture_file, develop(engine.end_frame(), engine.target.size));

  std::cout << picture_file << ": " << list.counts.particles << " particles, " << stats.lights
            << " lights, " << stats.draws << " draws and " << stats.dispatches << " dispatches on "
            << engine.gpu_name << '\n';
}

}  // namespace

int main(int count, char** arguments) {
  const double seconds = count > 3 ? std::strtod(arguments[3], nullptr) : 2.0;
  const long height = count > 4 ? std::strtol(arguments[4], nullptr, 10) : 720;
  if (count < 3 || count > 5 || !(seconds > 0.0 && seconds <= 3600.0) || height < 1 ||
      height > 2160) {
    std::cerr << "usage: vulkan_host EFFECT.json PICTURE.png [SECONDS [HEIGHT]]\n"
                 "SECONDS is above 0 and at most 3600 (2), and HEIGHT from 1 to 2160 (720).\n";
    return 2;
  }
  try {
    run(arguments[1], arguments[2], seconds, static_cast<uint32_t>(height));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
