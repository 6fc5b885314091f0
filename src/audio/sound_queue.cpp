#include "audio/sound_queue.hpp"

namespace cantrip::audio {
namespace {

constexpr std::size_t queue_capacity = 2 * std::size_t{sample_rate};
constexpr double least_cushion = 0.03 * sample_rate;

/// The share of the way to each push's length that the pace goes.
constexpr double pace_following = 0.25;

constexpr float fade_in_step = 1.0F / (0.005F * sample_rate);
constexpr float residue_step = 1.0F / (0.003F * sample_rate);
constexpr float least_residue = 1e-7F;

}  // namespace

SoundQueue::SoundQueue() : ring_(queue_capacity) {}

std::size_t SoundQueue::cushion() const {
  return static_cast<std::size_t>(least_cushion + 0.6 * pace_);
}

void SoundQueue::break_off() {
  residue_ = last_;
  gain_ = 0.0F;
}

void SoundQueue::push(std::span<const Stereo> samples) {
  if (samples.empty()) {
    return;
  }
  const std::scoped_lock lock(mutex_);
  pace_ += (static_cast<double>(samples.size()) - pace_) * pace_following;
  const bool was_dry = count_ == 0 && gain_ == 0.0F;
  wait_ = was_dry ? cushion() : wait_;

  const std::size_t usual = std::min(cushion() + static_cast<std::size_t>(pace_), ring_.size() / 2);
  if (wait_ + count_ + samples.size() > 2 * usual) {
    samples = samples.last(std::min(samples.size(), usual));
    const std::size_t kept = std::min(count_, usual - samples.size());
    first_ = (first_ + count_ - kept) % ring_.size();
    count_ = kept;
    wait_ = 0;
    break_off();
  }
  for (const Stereo sample : samples) {
    ring_[(first_ + count_++) % ring_.size()] = sample;
  }
}

void SoundQueue::pull(std::span<Stereo> out) {
  const std::scoped_lock lock(mutex_);
  for (Stereo& sample : out) {
    Stereo fresh(0.0F);
    if (wait_ > 0) {
      --wait_;
    } else if (count_ > 0) {
      fresh = ring_[first_] * gain_;
      first_ = (first_ + 1) % ring_.size();
      --count_;
      gain_ = std::min(gain_ + fade_in_step, 1.0F);
    } else if (gain_ > 0.0F) {
      break_off();
    }
    residue_ *= glm::length(residue_) > least_residue ? 1.0F - residue_step : 0.0F;
    sample = last_ = fresh + residue_;
  }
}

double SoundQueue::lag_seconds() {
  const std::scoped_lock lock(mutex_);
  return static_cast<double>(wait_ + count_) / sample_rate;
}

}  // namespace cantrip::audio
