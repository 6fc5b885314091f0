#include "layers/particles/agreement.hpp"

namespace cantrip::test {
namespace {

template <typename Test>
std::vector<uint> drawn_slots_where(const ListedEmitter& listed, Test holds) {
  std::vector<uint> slots;
  for (uint brood = 0; brood < listed.broods.size(); ++brood) {
    for (uint slot = listed.broods[brood].cohort.first; slot < listed.end_of(brood); ++slot) {
      if (listed.is_drawn(slot, brood) && holds(listed.birth_at(slot, brood).particle)) {
        slots.push_back(slot);
      }
    }
  }
  return slots;
}

/// The GPU leaves out what has no colour, no size or nothing left.
bool is_faint(const PackedParticle& record) {
  return glm::length(record.color) < 1e-4F || record.erosion > 0.9999F;
}

vec3 middle_of(const std::array<vec3, 4>& corners) {
  return 0.5F * (corners[0] + corners[3]);
}

}  // namespace

void Agreement::compare(const DrawList& list, const std::string& what) {
  const DrawnParticles drawn = reader_.draw(list, lamplight());
  viewer_ = drawn.viewer;
  for (const DrawnEmitter& emitter : drawn.emitters) {
    quads += emitter.quads.size();
    meshes += emitter.meshes.size();
    trails += emitter.trails.size();
  }
  for (const auto& [evaluator, name] : every_evaluator) {
    packed_.pack(list, lamplight(), evaluator);
    batches_read_ = 0;
    for (std::size_t index = 0; index < drawn.emitters.size(); ++index) {
      where_ = std::string(name) + ", emitter " + std::to_string(index) + " of " + what;
      const ListedEmitter listed(list, list.all<ParticleEmitter>()[index]);
      compare_particles(listed, drawn.emitters[index]);
      compare_trails(listed, drawn.emitters[index]);
    }
    EXPECT_EQ(batches_read_, packed_.batches().size()) << what;
  }
}

void Agreement::expect_close() const {
  ::testing::Test::RecordProperty("device", reader_.device_name());
  ::testing::Test::RecordProperty("particles", static_cast<int>(quads + meshes));
  ::testing::Test::RecordProperty("trails", static_cast<int>(trails));
  for (const WorstGap* gap : {&place_, &corner_, &color_, &erosion_, &frame_}) {
    gap->expect_within_limit();
  }
}

/// It throws, which fails the test, if that has not so many records.
std::span<const PackedParticle> Agreement::next_batch(std::size_t count) {
  if (count == 0) {
    return {};
  }
  const auto batches = packed_.batches();
  if (batches_read_ == batches.size() || batches[batches_read_].count != count) {
    throw std::runtime_error("no batch of " + std::to_string(count) + " for " + where_);
  }
  batch_ = batches[batches_read_++];
  return packed_.records().subspan(batch_.first, batch_.count);
}

void Agreement::compare_particles(const ListedEmitter& listed, const DrawnEmitter& drawn) {
  const std::vector<uint> slots =
      drawn_slots_where(listed, [](const Particle& particle) { return particle.alive; });
  const std::span<const PackedParticle> records = next_batch(slots.size());
  std::size_t matched = 0;
  std::size_t missing = 0;
  for (std::size_t index = 0; index < slots.size(); ++index) {
    const PackedParticle& record = records[index];
    if (const auto quad = drawn.quads.find(slots[index]); quad != drawn.quads.end()) {
      compare_quad(record, quad->second);
      ++matched;
    } else if (const auto mesh = drawn.meshes.find(slots[index]); mesh != drawn.meshes.end()) {
      compare_mesh(record, mesh->second);
      ++matched;
    } else if (!is_faint(record) && record.width > 1e-6F) {
      ++missing;
    }
  }
  EXPECT_EQ(matched, drawn.quads.size() + drawn.meshes.size()) << where_;
  EXPECT_EQ(missing, 0U) << where_;
}

void Agreement::compare_trails(const ListedEmitter& listed, const DrawnEmitter& drawn) {
  const std::vector<uint> slots = drawn_slots_where(
      listed, [&](const Particle& particle) { return listed.shows_trail(particle); });
  const std::size_t points = listed.extras.trail.pieces + 1;
  const std::span<const PackedParticle> records = next_batch(slots.size() * points);
  std::size_t matched = 0;
  for (std::size_t index = 0; index < slots.size(); ++index) {
    std::span<const DrawnRung> rungs;
    if (const auto found = drawn.trails.find(slots[index]); found != drawn.trails.end()) {
      rungs = found->second;
      ++matched;
    }
    compare_ribbon(records.subspan(index * points, points), rungs);
  }
  EXPECT_EQ(matched, drawn.trails.size()) << where_;
}

/// Which way a thing lies along its velocity is all rounding once it has stopped.
bool Agreement::has_heading(const PackedParticle& record) const {
  const vec3 ray = glm::normalize(record.position - viewer_.eye);
  return (batch_.form != ParticleForm::stretched && batch_.form != ParticleForm::ribbon) ||
         glm::length(glm::cross(record.axis, ray)) > 0.1F;
}

void Agreement::compare_quad(const PackedParticle& record, const DrawnQuad& quad) {
  const std::array<vec3, 4> corners = corners_of(record, batch_, viewer_);
  if (has_heading(record) || batch_.shift == vec2(0.0F)) {
    place_.note(glm::distance(middle_of(corners), middle_of(quad.corners)), where_);
  }
  for (std::size_t index = 0; has_heading(record) && index < corners.size(); ++index) {
    corner_.note(glm::distance(corners[index], quad.corners[index]), where_);
  }
  compare_look(record, quad.look);
}

void Agreement::compare_mesh(const PackedParticle& record, const DrawnMesh& mesh) {
  place_.note(glm::distance(record.position, mesh.origin), where_);
  const mat3 axes = glm::mat3_cast(glm::angleAxis(record.angle, record.axis)) * record.width;
  for (const vec3 corner : {batch_.mesh->bounds.min, batch_.mesh->bounds.max}) {
    corner_.note(glm::distance(record.position + axes * corner, mesh.origin + mesh.axes * corner),
                 where_);
  }
  compare_look(record, mesh.look);
}

/// Points that are not needed fall together, and rounding decides which those are. So they are
/// paired by their u.
void Agreement::compare_ribbon(std::span<const PackedParticle> points,
                               std::span<const DrawnRung> rungs) {
  constexpr float same_u = 1e-4F;
  for (const DrawnRung& rung : rungs) {
    const PackedParticle& point = *std::ranges::min_element(
        points, {}, [&](const PackedParticle& other) { return std::abs(other.height - rung.u); });
    place_.note(glm::distance(point.position, 0.5F * (rung.top + rung.bottom)), where_);
    if (has_heading(point)) {
      const std::array<vec3, 4> corners = corners_of(point, batch_, viewer_);
      corner_.note(glm::distance(corners[0], rung.top), where_);
      corner_.note(glm::distance(corners[2], rung.bottom), where_);
    }
    // The GPU dims a point that has no width.
    if (point.width > 1e-4F) {
      compare_look(point, rung.look);
    }
  }
  const bool has_length = points.back().height - points.front().height > same_u;
  for (const PackedParticle& point : points) {
    const auto is_here = [&](const DrawnRung& rung) {
      return std::abs(point.height - rung.u) < same_u;
    };
    if (has_length && !is_faint(point) && std::ranges::none_of(rungs, is_here)) {
      ADD_FAILURE() << "the GPU has no point at u = " << point.height << " for " << where_;
    }
  }
}

void Agreement::compare_look(const PackedParticle& record, const DrawnLook& look) {
  // The GPU lights each corner of a card or a ribbon by the way that it faces.
  const bool is_shaded = batch_.is_lit && batch_.form != ParticleForm::billboard &&
                         batch_.form != ParticleForm::stretched &&
                         batch_.form != ParticleForm::mesh;
  color_.note(
      is_shaded ? std::abs(record.color.a - look.color.a) : color_gap(record.color, look.color),
      where_);
  erosion_.note(std::abs(record.erosion - look.erosion), where_);
  frame_.note(frame_gap(record.frame, look.frame, batch_), where_);
}

}  // namespace cantrip::test
