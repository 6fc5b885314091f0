#pragma once

#include "scenario/scenario.hpp"
#include "scenario/scope.hpp"

namespace cantrip {

EntityType link_type();

/// A scenario's `link`s, each after those that it depends on. They have no cycle, so what they give
/// is a function of the moment, whatever was sought before it.
class Links {
 public:
  Links() = default;

  /// From then on nothing else may set a linked parameter of `table`, which is the scope's own.
  Links(const Scenario& scenario, const SceneScope& scope, std::span<Parameter> table,
        Report& report);

  /// Sets each parameter, and calls `changed` after each that was not so already. Where a link
  /// comes to null, or to what its parameter cannot be, that has its own value.
  void apply(uint seed, const std::function<void()>& changed);

  /// Reports each link that now comes to what its parameter cannot be, or has such a text to come
  /// to.
  void check(uint seed, Report& report) const;

  /// Gives each parameter its own value back.
  void release();

  bool sets(const Parameter& parameter) const;
  bool empty() const { return links_.empty(); }

 private:
  struct Bound {
    Parameter* parameter = nullptr;
    Parameter unlinked;  ///< As it was, with its own value in `initial`.
    Query query;
    std::vector<std::string> reads;
    Source source;
    std::optional<Datum> applied;
  };

  void put_in_order(const SceneScope& scope, Report& report);

  std::vector<Bound> links_;
};

}  // namespace cantrip
