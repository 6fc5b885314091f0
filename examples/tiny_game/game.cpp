#include "game.hpp"

#include <cstdio>
#include <stdexcept>

namespace tiny {
namespace {

constexpr double wisp_radius = 0.55;
constexpr double hit_stop_seconds = 0.1;

/// The scheduler refuses a wrong call, and says why. Here that would be a bug in the game.
void require(Status status) {
  if (status != Status::ok) {
    throw std::logic_error("the scheduler refused a call: " + std::string(name_of(status)));
  }
}

template <typename AnyHandle>
AnyHandle require(const Made<AnyHandle>& made) {
  require(made.status);
  return made.handle;
}

/// A bolt is fast, so the whole of its way since the last frame is tested.
dvec3 nearest_on_way(dvec3 from, dvec3 to, dvec3 point) {
  const dvec3 way = to - from;
  const double share = glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-12);
  return from + way * std::clamp(share, 0.0, 1.0);
}

/// The staff is drawn back until `release`, thrust out, and then lowered.
MagePose pose_in_cast(float time, float release) {
  const float back = ease_smooth(progress(time, 0.0F, 0.8F * release));
  const float out = ease_out(progress(time, 0.8F * release, 0.12F));
  const float rest = ease_smooth(progress(time, release + 0.25F, 0.4F));
  const float reach = (1.0F - rest) * (1.5F * out - 0.5F * back);
  const vec3 hand(-0.36F, 1.1F + 0.2F * std::abs(reach), 0.25F + 0.3F * reach);
  const vec3 staff(0.0F, std::cos(0.75F * reach), std::sin(0.75F * reach));
  return {{-0.2F, 1.36F, 0.0F}, hand, hand + 0.85F * staff};
}

}  // namespace

dvec3 Game::Wisp::position(double time) const {
  const double phase = pace * time + home.y;
  const dvec3 under = Hills::at(home.x + 1.5 * std::sin(phase), home.y + std::cos(0.8 * phase));
  return under + dvec3(0.0, 0.9 + 0.15 * std::sin(2.3 * phase), 0.0);
}

Game::Game(const Path& content) {
  catalogue_.add_folder(content);
  catalogue_.action("cast");  // Loads it and its effects now, and not at the first click.

  mage_ = require(scheduler_.add_actor({.place = stance_}));
  animate_mage(0);
  const SpawnOptions on_staff{.scale = 0.4F, .actor = mage_, .anchor = "handslot.r"};
  const EffectHandle lantern = require(scheduler_.spawn(catalogue_.effect("wisp"), on_staff));
  require(scheduler_.set_param(lantern, "tint", srgb(0xff8428)));

  aim_.set_caster(stance_.position);
  aim_.arm({.shape = CastShape::zone, .range = 16.0F, .min_range = 2.0F, .radius = 0.8F});

  add_wisp({-0.5, 5.5}, 0.9, srgb(0x30d8ff));
  add_wisp({1.5, 7.5}, 1.1, srgb(0x30d8ff));
  add_wisp({6.5, 6.5}, 1.3, srgb(0x38ffb0));
  add_wisp({-0.5, 11.5}, 1.0, srgb(0x6090ff));
  add_wisp({7.0, 11.0}, 1.6, srgb(0x30d8ff));

  // A wisp leaves the game once the last of its glow has drained.
  scheduler_.listen([this](const ActionEvent& event) {
    if (event.kind == Boundary::retirement && event.actor != mage_) {
      require(scheduler_.remove(event.actor));
    }
  });
}

void Game::add_wisp(dvec2 home, double pace, Color color) {
  Wisp& wisp = wisps_.emplace_back(Wisp{home, pace});
  wisp.actor = require(scheduler_.add_actor({.place = {wisp.position(0.0)}}));
  wisp.glow = require(
      scheduler_.spawn(catalogue_.effect("wisp"), {.actor = wisp.actor, .elapsed = to_ticks(2.0)}));
  require(scheduler_.set_param(wisp.glow, "tint", color));
}

std::optional<dvec3> Game::nearest_wisp(double ahead) const {
  const auto nearest =
      std::ranges::min_element(wisps_, {}, [](const Wisp& wisp) { return glm::length(wisp.home); });
  return nearest != wisps_.end() ? std::optional(nearest->position(time() + ahead)) : std::nullopt;
}

void Game::click() {
  const std::optional<AimChoice> choice = aim_.press();
  if (!choice || choice->refusal || scheduler_.driver_of(mage_)) {
    return;
  }
  const StartOptions options{.outcomes = Outcomes::host, .target = choice->target};
  bolts_.push_back({require(scheduler_.start(mage_, catalogue_.action("cast"), options))});
  ++score_.casts;
}

// The pose follows the action's clock, so a hit-stop holds it too.
void Game::animate_mage(Ticks step) {
  const std::shared_ptr<const Action> cast = catalogue_.action("cast");
  const Ticks release = cast->cues[cast->find_cue("bolt")].start;
  const std::optional<Ticks> time = scheduler_.time_in(scheduler_.driver_of(mage_));
  pose_ = pose_in_cast(time ? static_cast<float>(to_seconds(*time + step)) : 0.0F,
                       static_cast<float>(to_seconds(release)));

  static constexpr std::array names{"upper_arm.r", "hand.r", "handslot.r"};
  static constexpr std::array parents{-1, 0, 1};
  const std::array joints{Transform{pose_.shoulder}.matrix(), Transform{pose_.hand}.matrix(),
                          Transform{pose_.staff_head}.matrix()};
  require(scheduler_.lend_pose(mage_, {names, parents, joints}));
}

bool Game::test_bolt(Bolt& bolt) {
  const auto place = scheduler_.place_of(scheduler_.effect_of(bolt.cast, "bolt"));
  if (!place) {
    return false;  // It has not left the staff.
  }
  const dvec3 to = place->position;
  const dvec3 from = bolt.last_seen.value_or(to);
  bolt.last_seen = to;

  for (auto wisp = wisps_.begin(); wisp != wisps_.end(); ++wisp) {
    const dvec3 centre = wisp->position(time());
    if (glm::distance(nearest_on_way(from, to, centre), centre) < wisp_radius) {
      require(scheduler_.request_impact(bolt.cast, {.position = centre, .time = scheduler_.now()}));
      require(scheduler_.slow(mage_, 0.0F, to_ticks(hit_stop_seconds)));
      require(scheduler_.slow(wisp->actor, 0.0F, to_ticks(hit_stop_seconds)));
      require(scheduler_.stop(wisp->glow));
      wisps_.erase(wisp);
      ++score_.hits;
      std::printf("%5.2f s  hit a wisp at (%.1f, %.1f)\n", time(), centre.x, centre.z);
      return true;
    }
  }

  const GroundPoint ground = ground_.under(to);
  if (to.y > ground.position.y + 0.05) {
    return false;
  }
  require(scheduler_.request_impact(bolt.cast, {ground.position, ground.normal, scheduler_.now()}));
  ++score_.misses;
  std::printf("%5.2f s  missed, and hit the ground at (%.1f, %.1f)\n", time(), to.x, to.z);
  return true;
}

void Game::update(Ticks step) {
  // An effect that is saved while the game runs changes at once.
  for (const Diagnostic& error : catalogue_.reload().errors) {
    std::fprintf(stderr, "%s\n", error.text().c_str());
  }

  // First say where everything will be at the end of the step.
  const quat toward_cursor = yaw_rotation(yaw_of(aim_.cursor() - stance_.position));
  const auto turn = static_cast<float>(1.0 - std::exp(-8.0 * to_seconds(step)));
  stance_.rotation = glm::slerp(stance_.rotation, toward_cursor, turn);
  require(scheduler_.move(mage_, stance_));
  animate_mage(step);
  for (const Wisp& wisp : wisps_) {
    require(scheduler_.move(wisp.actor, {wisp.position(time() + to_seconds(step))}));
  }

  require(scheduler_.advance(step));
  aim_.advance(to_seconds(step));

  for (auto bolt = bolts_.begin(); bolt != bolts_.end();) {
    bolt = test_bolt(*bolt) ? bolts_.erase(bolt) : bolt + 1;
  }
}

}  // namespace tiny
