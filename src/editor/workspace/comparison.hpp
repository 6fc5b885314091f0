#pragma once

#include "editor/workspace/effect_files.hpp"

namespace cantrip {

/// A second scene, which plays the same take with the effects and values of another moment.
class Comparison {
 public:
  Comparison(Workspace& workspace, const EffectFiles& files)
      : workspace_(workspace), files_(files) {}

  /// From now on, compare with the work as it is now.
  void keep_present();

  /// Compare with the files, as they are whenever they are saved. That is how it starts.
  void use_files();

  /// Compare with the work as it is at any time, but with no variant chosen.
  void use_plain();

  enum class Source { files, snapshot, plain };
  Source source() const { return source_; }

  /// The session's moment, through the same camera as `present`.
  void evaluate(const Frame& present, Frame& frame);

  /// Goes up, from 1, whenever that may give another picture of one moment.
  std::uint64_t revision() const { return revision_; }

 private:
  Work wanted() const;

  Workspace& workspace_;
  const EffectFiles& files_;
  Source source_ = Source::files;
  std::optional<Work> kept_;
  std::unique_ptr<Scene> scene_;
  Work shown_;
  std::uint64_t revision_ = 0;
  std::uint64_t art_revision_ = 0;  ///< Of the workspace, when `shown_` was read.
  std::optional<std::array<std::uint64_t, 3>> shown_revisions_;
};

}  // namespace cantrip
