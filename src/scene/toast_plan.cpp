#include "scene/toast_plan.hpp"

namespace cantrip {

Fields fields(Tag<ToastPlan>) {
  constexpr double an_hour = 3.6e6;
  return {
      field(&ToastPlan::text, "text", "The message"),
      field(&ToastPlan::milliseconds, "ms", "How long it shows")
          .range(1, an_hour)
          .unit("ms")
          .slider(500, 10000),
      field(&ToastPlan::delay_milliseconds, "delay", "From the scenario's start until it shows")
          .range(0, an_hour)
          .unit("ms")
          .slider(0, 10000),
  };
}

EntityType toast_type() {
  return entity_type<ToastPlan>({.name = "hud.toast",
                                 .help = "A message that shows once, as the scenario starts",
                                 .example = R"({"type": "hud.toast", "text": "Welcome"})",
                                 .required = {"text"}});
}

}  // namespace cantrip
