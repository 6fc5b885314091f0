#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <utility>

#include "action/props.hpp"
#include "draw/light.shared.h"
#include "layers/particles/records.hpp"

namespace cantrip::test {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

inline testing::Matcher<dvec3> is_at(dvec3 wanted, double tolerance = 1e-4) {
  const auto number = [tolerance](double part) { return testing::DoubleNear(part, tolerance); };
  const auto parts = [](dvec3 point) { return std::array{point.x, point.y, point.z}; };
  return testing::ResultOf(parts,
                           ElementsAre(number(wanted.x), number(wanted.y), number(wanted.z)));
}

/// "0.25 marker a", "1 stepExit s#2", "1 layerStop cue.layer" or "2 retirement cue finished".
inline std::string line_of(const ActionEvent& event) {
  std::string subject = event.cue.empty() && event.effect ? "effect" : event.cue;
  if (!event.layer.empty()) {
    subject += "." + event.layer;
  } else if (event.kind == Boundary::marker) {
    subject = event.name;
  } else if (!event.step.empty()) {
    subject = fmt::format("{}#{}", event.step, event.pass);
  }
  std::string line = fmt::format("{:g} {}", to_seconds(event.time), name_of(event.kind));
  line += subject.empty() ? "" : " " + subject;
  return event.reason == Status::ok ? line : fmt::format("{} {}", line, name_of(event.reason));
}

/// A scheduler with one actor, and a record of what it tells.
class Playground : public Scheduler {
 public:
  explicit Playground(const SchedulerOptions& options = {}, const ActorOptions& first = {})
      : Scheduler(options), hero(add_actor(first).handle) {
    hear({.layers = false, .beats = false});
  }

  void hear(Interest interest) {
    const auto record = [this](const ActionEvent& event) {
      events.push_back(event);
      if (on_event) {
        on_event(event);
      }
    };
    listen(record, interest);
  }

  ActionHandle perform(std::shared_ptr<const Action> action, const StartOptions& options = {}) {
    const Made<ActionHandle> made = start(hero, std::move(action), options);
    EXPECT_EQ(name_of(made.status), "ok");
    return made.handle;
  }

  /// In one step.
  void go_to(double seconds) { EXPECT_EQ(advance(to_ticks(seconds) - now()), Status::ok); }

  void play_to(double seconds, int fps) {
    while (now() < to_ticks(seconds)) {
      advance(std::min(ticks_per_second / fps, to_ticks(seconds) - now()));
    }
  }

  /// Since it was last asked. With any `kinds`, only those.
  std::vector<std::string> told(std::initializer_list<Boundary> kinds = {}) {
    std::vector<std::string> lines;
    for (const ActionEvent& event : std::exchange(events, {})) {
      if (kinds.size() == 0 || std::ranges::count(kinds, event.kind) > 0) {
        lines.push_back(line_of(event));
      }
    }
    return lines;
  }

  const DrawList& drawn(dvec3 camera = dvec3(0.0)) {
    list.clear(camera);
    draw(list, {.thin_distance = 0.0F});
    return list;
  }

  std::vector<dvec3> lights() {
    std::vector<dvec3> places;
    for (const PointLight& light : drawn().all<PointLight>()) {
      places.emplace_back(light.position);
    }
    return places;
  }

  std::vector<Particle> particles(dvec3 camera = dvec3(0.0)) {
    std::vector<Particle> all;
    evaluate_particles(drawn(camera), all);
    return all;
  }

  std::vector<dvec3> particle_places(dvec3 camera = dvec3(0.0)) {
    std::vector<dvec3> places;
    for (const Particle& particle : particles(camera)) {
      places.emplace_back(particle.position);
    }
    return places;
  }

  dvec3 hand() { return place_of(hero, "hand").value().position; }

  ActorHandle hero;
  std::vector<ActionEvent> events;
  ActionListener on_event;
  DrawList list;
};

}  // namespace cantrip::test

namespace cantrip {

inline std::ostream& operator<<(std::ostream& out, Status status) {
  return out << name_of(status);
}

}  // namespace cantrip
