// tiny_game [PICTURE.png [WIDTH [SECONDS]]] plays itself with no window, and saves the frame at
// that time.
#include <cstdio>
#include <cstdlib>

#include "canvas.hpp"
#include "game.hpp"
#include "scenery.hpp"
#include "splatter.hpp"

namespace tiny {
namespace {

constexpr Ticks frame_step = ticks_per_second / 60;
constexpr double longest_game = 30.0;

/// Stands in for a player with a mouse, who aims behind a wisp and does not lead it quite enough.
void play(Game& game, dvec3 eye) {
  const std::optional<dvec3> wisp = game.nearest_wisp(1.1);
  if (wisp) {
    const dvec3 behind = *wisp * 1.12;
    game.point_along(eye, glm::normalize(Hills::at(behind.x, behind.z) - eye));
    game.click();
  }
}

void save_picture(Game& game, const Camera& camera, uint width, const Path& file) {
  DrawList list;
  list.clear(camera.placement.position);
  game.draw_effects(list);

  // The effects light the game's world, and the game's moon lights their smoke.
  Canvas canvas(camera, {width, width * 9 / 16});
  paint_scenery(game, list, canvas);
  PackedParticles packed;
  packed.pack(list, {.sun = moonlight, .ambient = skylight});
  splat(packed, canvas);

  write_png(file, canvas.develop());
  std::printf("%5.2f s  saved %s, with %zu particles and %zu lights\n", game.time(),
              file.string().c_str(), packed.particle_count(), list.all<PointLight>().size());
}

void run(const Path& picture, uint width, double picture_time) {
  const Camera camera{.placement = look_at({-5.0, 2.2, -2.7}, {1.2, 1.05, 4.6}),
                      .vertical_fov = glm::radians(40.0F)};
  Game game(CONTENT_DIR);
  bool has_picture = false;
  while (!game.is_over() && game.time() < longest_game) {
    play(game, camera.placement.position);
    game.update(frame_step);
    if (!has_picture && (game.time() >= picture_time || game.is_over())) {
      save_picture(game, camera, width, picture);
      has_picture = true;
    }
  }
  const Score& score = game.score();
  std::printf("%s after %.2f s: %d casts, %d hits, %d misses.\n",
              game.is_over() ? "Won" : "Gave up", game.time(), score.casts, score.hits,
              score.misses);
}

}  // namespace
}  // namespace tiny

int main(int count, char** arguments) {
  const long width = count > 2 ? std::strtol(arguments[2], nullptr, 10) : 1280;
  if (width < 16 || width > 4096) {
    std::fprintf(stderr, "usage: tiny_game [PICTURE.png [WIDTH [SECONDS]]], 16 to 4096 wide\n");
    return EXIT_FAILURE;
  }
  try {
    tiny::run(count > 1 ? arguments[1] : "tiny_game.png", static_cast<cantrip::uint>(width),
              count > 3 ? std::strtod(arguments[3], nullptr) : 2.5);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
  }
}
