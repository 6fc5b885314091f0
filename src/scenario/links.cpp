#include "scenario/links.hpp"

#include <fmt/core.h>

#include "core/dice.hpp"

namespace cantrip {
namespace {

struct LinkPlan {
  Phrase to;
  Phrase value;
};

void read_link(const EntityNode& node, LinkPlan& link) {
  link.to = node.phrase(node["to"]).value_or(Phrase{});
  link.value = node.formula(node["value"]).value_or(Phrase{});
}

/// A number is brought into range. Throws bad input if the datum is of no use.
Setting setting_from(const Datum& datum, const Parameter& parameter) {
  const Field& field = *parameter.field;
  const double number = std::clamp(number_of(datum), field.min, field.max);
  if (std::holds_alternative<std::string>(datum) || std::isnan(number)) {
    return parameter.parse(text_of(datum));
  }
  switch (field.type) {
    case FieldType::number:
      return {static_cast<float>(number)};
    case FieldType::integer:
      return {static_cast<int>(std::lround(number))};
    case FieldType::boolean:
      return {is_true(datum)};
    default:
      return parameter.parse(text_of(datum));
  }
}

/// Whether a cast is accepted is decided once, and must not hang on what was last sought.
bool decides_events(const Parameter& parameter) {
  constexpr std::array<std::string_view, 3> cast_rules{"range", "minRange", "cooldown"};
  const bool is_cast_rule = std::ranges::count(cast_rules, parameter.field->name) > 0 &&
                            std::ranges::count(parameter.path, '.') == 1;
  return parameter.field->is_forward || is_cast_rule;
}

uint seed_of_link(uint seed, const Parameter& parameter) {
  return hash(seed, hash_name(parameter.path));
}

/// From one link of a cycle, round to itself. `next` gives a link that each one waits for.
std::vector<std::size_t> cycle_from(std::size_t start,
                                    const std::function<std::size_t(std::size_t)>& next) {
  std::vector<std::size_t> way{start};
  for (std::size_t at = next(start);; at = next(at)) {
    if (const auto again = std::ranges::find(way, at); again != way.end()) {
      return {again, way.end()};
    }
    way.push_back(at);
  }
}

}  // namespace

EntityType link_type() {
  return entity_type<LinkPlan>(
      {.name = "link",
       .help = "Sets a parameter from an expression, at every moment",
       .example =
           R"json({"type": "link", "to": "post.vignette", "value": "0.4 + 0.1 * sin(time)"})json",
       .keys = {{"to", "The parameter's path, such as WORLD.light", R"({"type": "string"})"},
                {"value", "The expression", R"({"type": ["string", "number", "boolean"]})"}},
       .required = {"to", "value"}},
      read_link);
}

Links::Links(const Scenario& scenario, const SceneScope& scope, std::span<Parameter> table,
             Report& report) {
  std::unordered_map<const Parameter*, std::size_t> places;
  for (const Entity& entity : scenario.entities) {
    const auto* plan = entity.as<LinkPlan>();
    if (plan == nullptr) {
      continue;
    }
    Bound link{.source = entity.source};
    link.query = scope.query(plan->value, report, {.reads = &link.reads});
    const Parameter* target = scope.parameter(plan->to, report);
    if (target == nullptr) {
      continue;
    }
    if (decides_events(*target)) {
      report.error(plan->to.source.blame(
          {.id = "link.forward",
           .cause = fmt::format("{} decides what happens, and cannot be linked", target->path),
           .remedy = "set it in a take"}));
      continue;
    }
    link.parameter = &table[target - table.data()];
    link.unlinked = *target;
    link.unlinked.initial = target->setting();
    const auto [place, is_new] = places.try_emplace(target, links_.size());
    if (is_new) {
      links_.push_back(std::move(link));
      continue;
    }
    if (links_[place->second].source.file == link.source.file) {
      report.error(link.source.blame({.id = "link.repeated",
                                      .cause = "is the second link to " + target->path,
                                      .remedy = "join them in one expression"}));
    }
    links_[place->second] = std::move(link);
  }
  put_in_order(scope, report);

  for (const Bound& link : links_) {
    link.parameter->access.applies = [] { return false; };
    link.parameter->access.check = [path = link.parameter->path, from = link.source](Report& out) {
      out.error({.id = "link.sets-it",
                 .place = path,
                 .cause = fmt::format("is set by the link at {} of {}", from.place, from.file),
                 .remedy = "change the link, or remove it"});
    };
  }
}

// Kahn's algorithm. Whatever it leaves is on a cycle, or waits for one.
void Links::put_in_order(const SceneScope& scope, Report& report) {
  std::unordered_map<std::string_view, std::size_t> setters;
  for (std::size_t index = 0; index < links_.size(); ++index) {
    setters[links_[index].parameter->path] = index;
  }
  std::vector<std::vector<std::size_t>> sources(links_.size());
  std::vector<std::vector<std::size_t>> readers(links_.size());
  std::vector<std::size_t> waits(links_.size());
  std::vector<std::size_t> order;
  for (std::size_t index = 0; index < links_.size(); ++index) {
    std::vector<std::string> paths = links_[index].reads;
    for (const std::string& name : links_[index].reads) {
      if (const Stat* stat = scope.find_stat(name)) {
        paths.insert(paths.end(), stat->follows.begin(), stat->follows.end());
      }
    }
    for (const std::string& path : paths) {
      if (const auto setter = setters.find(path); setter != setters.end()) {
        sources[index].push_back(setter->second);
        readers[setter->second].push_back(index);
      }
    }
    waits[index] = sources[index].size();
    if (waits[index] == 0) {
      order.push_back(index);
    }
  }
  for (std::size_t next = 0; next < order.size(); ++next) {
    std::ranges::copy_if(readers[order[next]], std::back_inserter(order),
                         [&](std::size_t reader) { return --waits[reader] == 0; });
  }

  const auto is_stuck = [&](std::size_t index) { return waits[index] > 0; };
  if (order.size() < links_.size()) {
    const auto first = std::ranges::find_if(waits, [](std::size_t count) { return count > 0; });
    const std::vector<std::size_t> cycle = cycle_from(first - waits.begin(), [&](std::size_t at) {
      return *std::ranges::find_if(sources[at], is_stuck);
    });
    std::string words;
    for (const std::size_t index : cycle) {
      words += links_[index].parameter->path + " follows ";
    }
    const Bound& blamed = links_[cycle.front()];
    report.error(
        blamed.source.blame({.id = "link.cycle",
                             .cause = "the links go round: " + words + blamed.parameter->path,
                             .remedy = "remove one of them"}));
  }
  std::vector<Bound> ordered(order.size());
  std::ranges::transform(order, ordered.begin(),
                         [&](std::size_t index) { return std::move(links_[index]); });
  links_ = std::move(ordered);
}

void Links::apply(uint seed, const std::function<void()>& changed) {
  for (Bound& link : links_) {
    Datum datum = link.query.evaluate(seed_of_link(seed, link.unlinked));
    if (link.applied == datum) {
      continue;
    }
    const Parameter& parameter = link.unlinked;
    try {
      parameter.set(is_null(datum) ? parameter.initial : setting_from(datum, parameter));
    } catch (const Error&) {
      parameter.restore(parameter.initial);
    }
    // So nothing takes it for an edit that is to be saved.
    link.parameter->initial = parameter.setting();
    link.applied = std::move(datum);
    changed();
  }
}

void Links::check(uint seed, Report& report) const {
  for (const Bound& link : links_) {
    const std::vector<std::string> literals = link.query.literal_results();
    std::vector<Datum> data(literals.begin(), literals.end());
    data.push_back(link.query.evaluate(seed_of_link(seed, link.unlinked)));
    const Setting present = link.unlinked.setting();
    try {
      for (const Datum& datum : data) {
        if (std::holds_alternative<std::string>(datum) || !std::isnan(number_or_nan(datum))) {
          link.unlinked.set(setting_from(datum, link.unlinked));
        }
      }
    } catch (const Error& error) {
      const Diagnostic& fault = error.diagnostics().front();
      report.error(link.source.blame(
          {.id = "link.bad-value",
           .cause = fmt::format("gives {} what it cannot be: {}", link.unlinked.path, fault.cause),
           .remedy = fault.remedy}));
    }
    link.unlinked.restore(present);
  }
}

void Links::release() {
  for (Bound& link : links_) {
    link.unlinked.restore(link.unlinked.initial);
    link.parameter->initial = link.unlinked.initial;
    link.applied.reset();
  }
}

bool Links::sets(const Parameter& parameter) const {
  return std::ranges::count(links_, &parameter, &Bound::parameter) > 0;
}

}  // namespace cantrip
