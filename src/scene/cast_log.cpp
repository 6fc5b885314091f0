#include "scene/cast_log.hpp"

#include "scene/stroke.hpp"

namespace cantrip {
namespace {

/// A cast that would last longer than this has no end of its own.
constexpr double endless_seconds = max_seconds / 2.0;

/// With more routes than this, those of casts that have left the roster are let go.
constexpr std::size_t most_kept_routes = 24;

}  // namespace

Ticks Cast::ready() const {
  return start + to_ticks(as_written(cooldown));
}

bool Playing::is_spent(Ticks world) const {
  if (world < ending || world >= end) {
    return world >= end;
  }
  if (!spent) {
    spent = effect->spent_at(instance);
  }
  return world >= *spent;
}

float Playing::lasts() const {
  const Ticks last = is_dismissed() ? std::min(end, *instance.dismissal) : end;
  return static_cast<float>(to_seconds(last - instance.start));
}

std::span<const Cast> begun_by(std::span<const Cast> casts, Ticks world) {
  return {casts.begin(), std::ranges::upper_bound(casts, world, {}, &Cast::start)};
}

std::span<const Cast> begun_within(std::span<const Cast> casts, Ticks world, double seconds) {
  const std::size_t older = begun_by(casts, world - to_ticks(seconds) - 1).size();
  return begun_by(casts, world).subspan(older);
}

CastLog::CastLog(uint seed, const WorldClock& clock, const EffectHost& host, const Ground& ground,
                 Scheduler& scheduler)
    : seed_(seed),
      clock_(clock),
      ground_(ground),
      scheduler_(scheduler),
      caster_(scheduler.add_actor({.host = &host}).handle) {}

void CastLog::seek(Moment now) {
  made_ = now.time < now_.time ? 0 : made_;
  now_ = now;
  const auto is_absent = [&](const Playing& entry) {
    return now.time < casts_[entry.number].time || now.time >= casts_[entry.number].gone;
  };
  for (const Playing& entry : roster_) {
    if (is_absent(entry)) {
      scheduler_.cancel(entry.handle);
    }
  }
  if (std::erase_if(roster_, is_absent) > 0) {
    forget_spare_routes();
  }
  for (; made_ < casts_.size() && casts_[made_].time <= now.time; ++made_) {
    const auto number = static_cast<uint>(made_);
    if (now.time < casts_[number].gone && playing(number) == nullptr) {
      roster_.insert(
          std::ranges::lower_bound(roster_, number, {}, &Playing::number),
          {.number = number, .effect = casts_[number].effect, .instance = instance_of(number)});
    }
  }
  for (Playing& entry : roster_) {
    update(entry);
  }
}

void CastLog::update(Playing& playing) {
  const Cast& cast = casts_[playing.number];
  const bool is_held = cast.held <= now_.time;
  const Dismissal cause = cast.dismissed <= now_.time ? cast.cause : Dismissal::none;
  if (!playing.is_stale && is_held == playing.instance.held && cause == playing.cause) {
    return;
  }
  const Effect& effect = *cast.effect;
  EffectInstance instance = instance_of(playing.number);
  playing.is_endless = cast.age(effect.ending_of(instance)) > endless_seconds;
  instance.held = is_held;
  if (cause != Dismissal::none) {
    instance.dismissal = clock_.at(cast.dismissed).world;
  }
  playing.instance = instance;
  playing.cause = cause;
  if (playing.handle) {
    scheduler_.revise(playing.handle, instance);
  } else {
    playing.handle = scheduler_.play(caster_, lent(effect), instance, playing.number).handle;
  }
  const EffectTimes times = scheduler_.times_of(playing.handle).value_or(EffectTimes{});
  playing.impact = times.impact;
  playing.ending = times.ending;
  playing.end = times.end;
  playing.spent.reset();
  playing.is_stale = false;
}

const Playing* CastLog::playing(uint number) const {
  const auto found = std::ranges::lower_bound(roster_, number, {}, &Playing::number);
  return found != roster_.end() && found->number == number ? &*found : nullptr;
}

const Cast* CastLog::cooling(const Effect& effect, Moment moment) const {
  // A second more than enough, for the rounding of the longest.
  const std::span<const Cast> recent = begun_within(casts_, moment.world, longest_cooldown_ + 1.0);
  const auto last = std::find_if(recent.rbegin(), recent.rend(), [&](const Cast& cast) {
    return cast.effect == &effect && cast.time <= moment.time;
  });
  return last != recent.rend() && moment.world < last->ready() ? &*last : nullptr;
}

CastGeometry CastLog::geometry(uint number) const {
  return casts_[number].effect->geometry(instance_of(number));
}

EffectInstance CastLog::whole_instance(uint number) const {
  const Cast& cast = casts_[number];
  EffectInstance instance = instance_of(number);
  instance.held = cast.held != never;
  if (cast.dismissed != never) {
    instance.dismissal = clock_.at(cast.dismissed).world;
  }
  return instance;
}

Act CastLog::act_of(uint number) const {
  const Cast& cast = casts_[number];
  Act act{.effect = cast.effect, .at = cast.to, .is_accepted = cast.is_accepted};
  for (const vec2 point : std::span(points_).subspan(cast.first_point, cast.point_count)) {
    act.path.push_back(cast.to + dvec2(point));
  }
  return act;
}

EffectInstance CastLog::instance_of(uint number) const {
  const Cast& cast = casts_[number];
  return {.seed = hash(seed_, number),
          .caster = {ground_.under(on_level(cast.from)).position, yaw_rotation(cast.heading)},
          .target = ground_.under(on_level(cast.to)).position,
          .start = cast.start,
          .route = route_of(number)};
}

const Route* CastLog::route_of(uint number) const {
  const Cast& cast = casts_[number];
  if (!has_shape(*cast.effect, CastShape::stroke)) {
    return nullptr;
  }
  auto known = routes_.find(number);
  if (known == routes_.end()) {
    const std::vector<dvec2> stroke =
        cast.point_count > 0 ? act_of(number).path : gentle_curve(cast.from, cast.to);
    known = routes_.try_emplace(number, cast.from, stroke).first;
  }
  return &known->second;
}

void CastLog::forget_spare_routes() {
  if (routes_.size() > most_kept_routes) {
    std::erase_if(routes_, [&](const auto& entry) { return playing(entry.first) == nullptr; });
    ++edition_;
  }
}

void CastLog::mark_edited(const Effect& effect) {
  ++edition_;
  for (Playing& entry : roster_) {
    entry.is_stale = entry.is_stale || entry.effect == &effect;
  }
}

void CastLog::add(Cast cast, std::span<const dvec2> stroke) {
  cast.time = now_.time;
  cast.start = now_.world;
  cast.first_point = static_cast<uint>(points_.size());
  cast.point_count = static_cast<std::uint16_t>(stroke.size());
  for (const dvec2 point : stroke) {
    points_.emplace_back(point - cast.to);
  }
  longest_cooldown_ = std::max(longest_cooldown_, cast.cooldown);
  casts_.push_back(cast);
  seek(now_);
}

void CastLog::hold(uint number) {
  casts_[number].held = std::min(casts_[number].held, now_.time);
  seek(now_);
}

void CastLog::dismiss(uint number, Dismissal cause) {
  casts_[number].dismissed = now_.time;
  casts_[number].cause = cause;
  seek(now_);
}

void CastLog::remove(uint number) {
  casts_[number].lasted = std::min(playing(number)->lasts(), casts_[number].age(now_.world));
  casts_[number].was_endless = playing(number)->is_endless;
  casts_[number].gone = now_.time;
  seek(now_);
}

void CastLog::restart(uint seed) {
  forget_after(-1);
  seed_ = seed;
  now_ = {};
}

void CastLog::forget_after(Ticks time) {
  const auto first_later = std::ranges::upper_bound(casts_, time, {}, &Cast::time);
  if (first_later != casts_.end()) {
    points_.resize(first_later->first_point);
    casts_.erase(first_later, casts_.end());
  }
  for (Cast& cast : casts_) {
    for (Ticks* decision : {&cast.held, &cast.dismissed, &cast.gone}) {
      *decision = *decision > time ? never : *decision;
    }
  }
  for (const Playing& entry : roster_) {
    scheduler_.cancel(entry.handle);
  }
  roster_.clear();
  routes_.clear();
  made_ = 0;
  ++edition_;
}

}  // namespace cantrip
