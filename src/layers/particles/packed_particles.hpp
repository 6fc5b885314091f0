// The particles of a draw list, evaluated on the CPU for a host that draws for itself.
// docs/cpu-drawing.md says how to draw them, and what is left out.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "draw/light.shared.h"
#include "draw/mesh.hpp"

namespace cantrip {

/// One particle, or one point of a trail: sixteen floats, in four rows. Its batch's `form` says how
/// to read it. Positions are in the list's local space.
struct PackedParticle {
  vec3 position;
  float width;  ///< In metres. Of a mesh, the factor by which it is scaled.
  vec4 color;   ///< Linear and premultiplied. Its alpha is how much it hides of what is behind.
  vec3 axis;
  float angle;    ///< In radians.
  float height;   ///< In metres. Of a point of a ribbon, its u: 0 at the head and 1 at the tail.
  float stretch;  ///< Only of the form `stretched`.
  float frame;    ///< Of the batch's sheet. A fraction blends toward the next, which wraps round.
  float erosion;  ///< The share of it that has dissolved.
};

/// How a record is placed. `corners_of` does it for all that are quads.
enum class ParticleForm : uint {
  billboard,  ///< Faces the camera, turned anticlockwise by `angle`. `axis` is its velocity.
  stretched,  ///< Faces the camera, with its top along `axis` as that is seen, and is longer by as
              ///< much of `axis * stretch` as is seen.
  upright,    ///< Has its top along the unit `axis`, and turns about that to the camera.
  card,       ///< Has its right along +X and its top along +Y, turned by `angle` about `axis`.
  mesh,       ///< Is scaled, turned by `angle` about the unit `axis`, and moved to `position`.
  ribbon,     ///< A point of a strip that faces the camera, and runs along `axis` there.
};

enum class BatchBlend : uint {
  add,     ///< Every alpha is 0, so the order does not matter.
  over,    ///< One, and one minus alpha. Draw from back to front.
  opaque,  ///< A mesh that writes depth. An alpha below 1 is meant to dissolve it.
};

/// A run of records that are drawn alike: the particles of one emitter, or their trails. Its
/// pointers last as long as the effect that was drawn into the list.
struct ParticleBatch {
  uint first = 0;
  uint count = 0;
  ParticleForm form = ParticleForm::billboard;
  BatchBlend blend = BatchBlend::add;
  uint shape = 0;          ///< A ParticleShape. Trails are sprites.
  uint ribbon_points = 0;  ///< Each ribbon is this many records, from its head to its tail.

  /// The colour of a quad or a ribbon then has the light in it. That of a mesh is its surface's,
  /// for the host to light.
  bool is_lit = false;

  float softness = 0.0F;  ///< It should fade over this many metres in front of an opaque surface.
  vec2 shift{0.0F};       ///< Of a quad's middle from `position`, in half-widths and half-heights.

  /// What the colour multiplies: the layer's texture, or the picture of a built-in shape. It is
  /// null only for a mesh that has no texture but its own.
  const Sheet* sheet = nullptr;
  vec4 uv_map{1.0F, 1.0F, 0.0F, 0.0F};  ///< A uv is multiplied by xy, zw is added, and it wraps.

  const EffectMesh* mesh = nullptr;
};

/// What lit particles take, besides the list's own PointLights. The sun and the ambient are what a
/// white surface shows under each. A particle has one colour, the mean of its two sides, so the
/// sun's direction does not matter.
struct ParticleLighting {
  vec3 sun{0.8F};
  vec3 ambient{0.2F};
  std::span<const PointLight> lights;  ///< The host's own, in the list's local space.
};

enum class ParticleEvaluator {
  vector,    ///< The widest instructions that the processor has.
  portable,  ///< Four lanes, as on a processor with no AVX2.
  scalar,    ///< One particle at a time, by the code that the GPU runs.
};

/// What ParticleEvaluator::vector runs on this processor, such as "avx2".
std::string_view vector_instructions();

/// It keeps its memory, so packing again allocates nothing unless there is more. Any number of
/// threads may pack at once, from one list or from several, if each has one of these.
class PackedParticles {
 public:
  /// Replaces what it held. Each emitter's particles are in order of birth, and its trails follow.
  void pack(const DrawList& list, const ParticleLighting& lighting = {},
            ParticleEvaluator evaluator = ParticleEvaluator::vector);

  std::span<const PackedParticle> records() const { return {room_.data(), record_count_}; }

  /// None is empty.
  std::span<const ParticleBatch> batches() const { return batches_; }

  /// The records that are not points of trails: one for each live particle.
  std::size_t particle_count() const { return particle_count_; }

 private:
  /// Room for so many more records.
  PackedParticle* room_for(std::size_t count);
  void add(ParticleBatch batch, std::size_t count);

  std::vector<PackedParticle> room_;
  std::vector<ParticleBatch> batches_;
  std::vector<PointLight> lights_;
  std::size_t record_count_ = 0;
  std::size_t particle_count_ = 0;
};

/// A host's camera, in the list's local space. Its axes are unit vectors.
struct ParticleViewer {
  vec3 eye{0.0F};
  vec3 right{1.0F, 0.0F, 0.0F};
  vec3 up{0.0F, 1.0F, 0.0F};
};

/// The top left, top right, bottom left and bottom right of a quad, whose uvs are (0, 0), (1, 0),
/// (0, 1) and (1, 1). For a point of a ribbon the top two are its edge at v = 0, and the others its
/// edge at v = 1. A mesh has no corners: all four are its position.
std::array<vec3, 4> corners_of(const PackedParticle& particle, const ParticleBatch& batch,
                               const ParticleViewer& viewer);

/// The top left (xy) and bottom right (zw) of a frame, as shares of its sheet. Frames wrap round.
vec4 frame_bounds(const Sheet& sheet, uint frame);

}  // namespace cantrip
