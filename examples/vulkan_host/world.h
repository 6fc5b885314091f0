// The game's world. It is both C++ and GLSL, so the effects get the light that the scene has.

const vec3 eye = vec3(-8.5, 4.6, -3.5);
const vec3 looked_at = vec3(0.0, 1.5, 7.5);

const vec3 toward_sun = vec3(-0.80, 0.42, 0.43);
const vec3 sun_light = vec3(0.52, 0.62, 0.85);
const vec3 sky_light = vec3(0.085, 0.125, 0.23);
const vec3 ground_light = vec3(0.035, 0.035, 0.045);
const vec3 fog_color = vec3(0.016, 0.025, 0.05);
const float fog_distance = 34.0;

/// It stands on y = 0.
struct Block {
  float x;
  float z;
  vec3 size;
};

const int block_count = 14;
const Block blocks[block_count] = {
    {0.0, 0.0, vec3(400.0, 0.0, 400.0)},  // The floor.
    {4.5, 11.5, vec3(7.0, 0.25, 7.0)},    // Two steps, for marks to drape over.
    {5.5, 12.5, vec3(6.0, 0.5, 6.0)},
    {6.5, 13.5, vec3(1.0, 6.0, 1.0)},  // Pillars, for the effects to light.
    {7.5, 6.5, vec3(1.0, 5.0, 1.0)},
    {7.5, 0.5, vec3(1.0, 2.5, 1.0)},
    {-0.5, 15.5, vec3(1.0, 5.5, 1.0)},
    {-6.5, 15.5, vec3(1.0, 3.5, 1.0)},
    {14.0, 12.5, vec3(1.0, 3.0, 15.0)},  // Far walls.
    {5.0, 22.0, vec3(13.0, 4.0, 1.0)},
    {-4.5, 5.5, vec3(1.0, 2.0, 1.0)},  // A broken wall, for them to go behind.
    {-4.5, 6.5, vec3(1.0, 1.0, 1.0)},
    {-4.5, 8.0, vec3(1.0, 0.5, 2.0)},
    {1.5, 1.5, vec3(1.0, 0.5, 1.0)},
};
