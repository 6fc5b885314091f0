#include "kits/flow/flow_part.hpp"

#include "kits/flow/beds.hpp"

namespace cantrip::flow {

Fields fields(Tag<Viewing>) {
  return {
      field(&Viewing::mode, "mode", "Paints the water as it looks, or by its depth or its speed")
          .choices({"shaded", "depth", "speed"})
          .group("Running water")};
}

namespace {

void add_well_landmarks(const terrain::TerrainPart& terrain, PartSetup& setup) {
  for (const Entity* entity : setup.entities()) {
    if (const auto* well = entity->as<Well>()) {
      const auto place = [&terrain, centre = well->centre] {
        return Placement{terrain.stamped_land().under({centre.x, 0.0, centre.y}).position};
      };
      setup.add_landmark({.id = entity->id,
                          .group = std::string(entity->type->name),
                          .label = entity->label,
                          .radius = 2.0F * well->radius,
                          .place = place});
    }
  }
}

}  // namespace

FlowPart::FlowPart(PartSetup& setup)
    : moment_(setup.moment()),
      entities_(setup.entities()),
      terrain_(*setup.part<terrain::TerrainPart>()),
      grid_(grid_of(terrain_.plan().size, terrain_.plan().resolution)),
      plan_(gather_plan(setup, grid_)),
      controls_(first_controls(plan_)) {
  terrain_.expect_work();
  setup.add_parameters(viewing_);
  setup.follow(setup.add_parameters(controls_));
  for (const Tool& tool : plan_.tools) {
    setup.add_tool(offer_of(tool));
  }
  setup.add_key({"mode", "View", 'V', "view"});
  setup.add_key({"rain", "Rain", 'N', "rain"});
  if (std::ranges::any_of(entities_, [](const Entity* one) { return one->type->name == "dam"; })) {
    setup.add_key({"breach", "Breach", 'B', "breach"});
  }
  setup.allow_reset({"breach"});
  add_readings(*this, setup);
  add_events(setup);
  add_well_landmarks(terrain_, setup);
}

void FlowPart::build() {
  const Diary& diary = diary_.emplace(make_start(plan_, terrain_.stamped_land(), entities_));
  mark_beds(diary.start(), terrain_.worked_land());
  earthworks_.emplace(terrain_.stamped_land(), terrain_.worked_land());
}

void FlowPart::draw(Frame& frame) const {
  earthworks_.value().bound();
  const Course now = course();
  frame.list.add(FlowRecord{.diary = &diary_.value(),
                            .time = moment_.time,
                            .world_time = moment_.world_time,
                            .digest = now.digest_at(now.time),
                            .land = terrain::TerrainPart::last_record(frame.list),
                            .view = viewing_.mode});
}

void FlowPart::tell(Ticks after, std::vector<SceneEvent>& events) const {
  tell_of(diary_.value(), after, moment_.time, events);
}

void FlowPart::forget_from(Ticks time) {
  if (!diary_) {
    return;
  }
  // The ground has to be taken back while the diary still says what was done to it.
  const std::span<const Diary::Entry> entries = diary_->entries();
  const auto lost = std::ranges::lower_bound(entries, time, {}, &Diary::Entry::time);
  if (lost == entries.begin()) {
    earthworks_.value().clear();
  } else if (ground_time_ > time || (lost != entries.end() && lost->time <= ground_time_)) {
    move_ground_to(std::prev(lost)->time, std::prev(lost)->world_time);
  }
  diary_->forget_from(time);
}

bool FlowPart::move_ground() {
  move_ground_to(moment_.time, moment_.world_time);
  return earthworks_.value().take_change();
}

void FlowPart::move_ground_to(Ticks time, Ticks world_time) {
  earthworks_.value().move_to(diary_.value().whole_course_at(time, world_time),
                              diary_.value().resets_by(time));
  ground_time_ = time;
}

}  // namespace cantrip::flow
