#include <cantrip/fx.hpp>
#include <cstring>
#include <future>

#include "runtime/c_game.hpp"

namespace cantrip::test {
namespace {

class CApi : public testing::Test, public CGame {};

auto is_at(double x, double y, double z) {
  using testing::DoubleNear;
  return testing::FieldsAre(DoubleNear(x, 1e-4), DoubleNear(y, 1e-4), DoubleNear(z, 1e-4));
}

cantrip_point widened(cantrip_vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

cantrip_point position_of(cantrip_effect effect) {
  cantrip_place place;
  EXPECT_OK(cantrip_effect_place(effect, &place));
  return place.position;
}

cantrip_effect cue_of(cantrip_action action, const char* cue) {
  cantrip_effect effect;
  EXPECT_OK(cantrip_action_effect(action, cue, &effect));
  return effect;
}

TEST(CNames, EachValueHasTheNameOfTheLibrarysOwn) {
  std::string names;
  for (const cantrip_status status :
       {CANTRIP_OK, CANTRIP_RESET, CANTRIP_STALE_HANDLE, CANTRIP_IN_CALLBACK, CANTRIP_BAD_VALUE,
        CANTRIP_RIG_CHANGED, CANTRIP_OVER_BUDGET, CANTRIP_TOO_LATE, CANTRIP_NO_INPUT,
        CANTRIP_NULL_ARGUMENT, CANTRIP_FAILED, CANTRIP_STATUS_32_BITS}) {
    names += fmt::format("{} ", cantrip_status_name(status));
  }
  for (const cantrip_event_kind kind :
       {CANTRIP_EVENT_CUE_END, CANTRIP_EVENT_MARKER, CANTRIP_EVENT_BEAT, CANTRIP_EVENT_32_BITS}) {
    names += fmt::format("{} ", cantrip_event_name(kind));
  }
  EXPECT_EQ(names,
            "ok reset staleHandle inCallback badValue rigChanged overBudget tooLate noInput "
            "nullArgument failed unknown cueEnd marker beat unknown ");
}

TEST_F(CApi, ItsFrameIsByteForByteThatOfTheCppApi) {
  const std::string text = stream_text(50, R"(, "radius": 1, "lit": true, "blend": "alpha",
    "shape": "smoke", "trail": 0.2, "gravity": [0, 2, 0], "pivot": [0.2, 0.9], "texture": "glow")");
  put("pack/stream.effect.json", text);
  const quat turn = yaw_rotation(1.0F);
  const cantrip_light lamp{{0, 1, -4}, 5, {3, 2, 1}, 0.2F};
  const cantrip_lighting lighting{{0.1F, 0.2F, 0.3F}, {0.01F, 0.02F, 0.03F}, &lamp, 1};
  spawn("stream",
        {.place = {{1e7, 2, 3}, {turn.x, turn.y, turn.z, turn.w}}, .scale = 2, .seed = 9});
  advance(0.7);
  const cantrip_frame frame = draw({.origin = {1e7, 2, 7}, .lighting = &lighting});

  Catalogue files;
  files.put_file("stream.json", text);
  Scheduler twin;
  twin.spawn(files.load_effect("stream.json"),
             {.place = {{1e7, 2, 3}, turn}, .scale = 2, .seed = 9});
  twin.advance(to_ticks(0.7));
  DrawList list;
  list.clear({1e7, 2, 7});
  twin.draw(list);
  const PointLight light{{0, 1, -4}, 5, {3, 2, 1}, 0.2F};
  PackedParticles packed;
  packed.pack(list, {{0.1F, 0.2F, 0.3F}, {0.01F, 0.02F, 0.03F}, {&light, 1}});

  ASSERT_EQ(packed.particle_count(), 35U);
  ASSERT_EQ(frame.particle_count, packed.records().size());
  EXPECT_TRUE(std::ranges::equal(std::as_bytes(std::span(frame.particles, frame.particle_count)),
                                 std::as_bytes(packed.records())));
  ASSERT_EQ(frame.batch_count, 2U);
  EXPECT_EQ(frame.batches[1].form, CANTRIP_FORM_RIBBON);
  EXPECT_EQ(frame.batches[1].ribbon_points, packed.batches()[1].ribbon_points);

  const ParticleBatch& batch = packed.batches()[0];
  const cantrip_sheet& sheet = frame.batches[0].sheet;
  EXPECT_EQ(frame.batches[0].blend, CANTRIP_BLEND_OVER);
  ASSERT_EQ(uvec2(sheet.width, sheet.height), batch.sheet->texels.size);
  EXPECT_EQ(std::memcmp(sheet.pixels, batch.sheet->texels.pixels.data(),
                        std::size_t{4} * sheet.width * sheet.height),
            0);
  vec4 bounds;
  EXPECT_OK(cantrip_sheet_frame(&sheet, 3, &bounds.x));
  EXPECT_EQ(bounds, frame_bounds(*batch.sheet, 3));

  const cantrip_viewer viewer{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
  std::array<cantrip_vec3, 4> corners{};
  EXPECT_OK(cantrip_particle_corners(frame.particles, frame.batches, &viewer, corners.data()));
  const vec3 last = corners_of(packed.records()[0], batch, {})[3];
  EXPECT_THAT(widened(corners[3]), is_at(last.x, last.y, last.z));
}

TEST_F(CApi, AMeshBatchHasItsTriangles) {
  put("pack/stream.effect.json", stream_text(3, R"(, "model": "prop.obj")"));
  spawn("stream", {.elapsed = cantrip_to_ticks(2)});
  const cantrip_frame frame = draw();
  ASSERT_EQ(frame.batch_count, 1U);
  EXPECT_EQ(frame.batches[0].form, CANTRIP_FORM_MESH);
  ASSERT_EQ(frame.batches[0].mesh.part_count, 1U);
  const cantrip_mesh_part& part = frame.batches[0].mesh.parts[0];
  ASSERT_EQ(part.index_count, 3U);
  EXPECT_THAT(widened(part.vertices[part.indices[1]].position), is_at(1, 0, 0));
  EXPECT_THAT(widened(part.vertices[part.indices[2]].normal), is_at(0, 0, 1));
}

TEST_F(CApi, LightsComeOutFromTheOriginAndLimitsHold) {
  spawn("pop", {.place = {{5, 0, 0}}});
  spawn("pop", {.place = {{50, 0, 0}}});
  spawn("stream", {.elapsed = cantrip_to_ticks(2)});
  advance(0.2);
  EXPECT_EQ(draw().light_count, 2U);
  const cantrip_frame frame = draw({.origin = {4, 0, 0}, .max_particles = 60, .max_lights = 1});
  ASSERT_EQ(frame.light_count, 1U);
  EXPECT_THAT(widened(frame.lights[0].position), is_at(1, 1, 0));
  EXPECT_LE(frame.particle_count, 60U);
  EXPECT_EQ(frame.particle_count + frame.dropped, 124U);
}

TEST_F(CApi, AnEffectIsMovedTunedAndStoppedSoftly) {
  const std::array<cantrip_param, 2> params{
      {{.name = "rate", .value = {40}}, {"tint", CANTRIP_PARAM_COLOR, {0, 1, 0, 1}}}};
  const cantrip_effect effect = spawn("stream", {.params = params.data(), .param_count = 2});
  const cantrip_place there{{3, 0, 0}};
  EXPECT_OK(cantrip_effect_move(effect, &there));
  advance(1.5);
  EXPECT_THAT(position_of(effect), is_at(3, 0, 0));
  const cantrip_frame frame = draw();
  ASSERT_EQ(frame.particle_count, 40U);
  EXPECT_EQ(frame.particles[20].color[0], 0.0F);
  EXPECT_GT(frame.particles[20].color[1], 0.0F);

  cantrip_param param{"shown", CANTRIP_PARAM_FLAG, {0}};
  EXPECT_OK(cantrip_effect_set_param(effect, &param));
  EXPECT_EQ(draw().particle_count, 0U);
  param.value[0] = 1;
  EXPECT_OK(cantrip_effect_set_param(effect, &param));
  param = {.name = "rate", .value = {900}};
  EXPECT_EQ(cantrip_effect_set_param(effect, &param), CANTRIP_OVER_BUDGET);
  param.name = "rtae";
  EXPECT_EQ(cantrip_effect_set_param(effect, &param), CANTRIP_UNKNOWN_PARAM);
  EXPECT_THAT(cantrip_last_error(), testing::ContainsRegex("set_param: .*'rtae'.*rate"));

  EXPECT_OK(cantrip_scheduler_shift_origin(scheduler, {0, 0, -10}));
  EXPECT_THAT(position_of(effect), is_at(3, 0, -10));
  EXPECT_OK(cantrip_effect_stop(effect));
  advance(0.5);
  EXPECT_EQ(draw().particle_count, 20U);
  advance(1.0);
  EXPECT_EQ(cantrip_effect_stop(effect), CANTRIP_STALE_HANDLE);
}

TEST_F(CApi, AHitStopDelaysOneActorByExactlyItsLength) {
  std::vector<std::pair<std::uint64_t, cantrip_ticks>> ends;
  on_event = [&](const cantrip_event& event) {
    if (event.kind == CANTRIP_EVENT_MOTION_END) {
      ends.emplace_back(event.tag, event.time);
    }
  };
  const cantrip_actor struck = add_actor();
  const cantrip_action held = wave(struck, {.tag = 1});
  wave(add_actor(), {.elapsed = cantrip_to_ticks(0.25), .tag = 2});
  EXPECT_OK(cantrip_actor_slow(struck, 0.0F, cantrip_to_ticks(0.125)));
  advance(0.5);
  cantrip_ticks time = 0;
  EXPECT_OK(cantrip_action_time(held, &time));
  EXPECT_EQ(time, cantrip_to_ticks(0.375));
  advance(1.0);
  EXPECT_THAT(ends, testing::ElementsAre(std::pair(2, cantrip_to_ticks(0.75)),
                                         std::pair(1, cantrip_to_ticks(1.125))));
}

TEST_F(CApi, ACueSitsOnALentJointAndARigMayNotChange) {
  const cantrip_actor actor = add_actor({.place = {{10, 0, 0}}, .scale = 2});
  GripPose grip(1.5F);
  const cantrip_pose pose = grip.pose();
  EXPECT_OK(cantrip_actor_lend_pose(actor, &pose));
  const cantrip_action action = wave(actor);
  grip.matrix[13] = 0.5F;
  EXPECT_OK(cantrip_actor_lend_pose(actor, &pose));
  advance(0.1);
  EXPECT_THAT(position_of(cue_of(action, "held")), is_at(10, 1, 0));

  grip.name = "hand";
  EXPECT_EQ(cantrip_actor_lend_pose(actor, &pose), CANTRIP_RIG_CHANGED);
  EXPECT_EQ(cantrip_actor_take_back_rig(actor), CANTRIP_RIG_BUSY);
  EXPECT_EQ(cantrip_action_start(actor, "wave", nullptr, nullptr), CANTRIP_RIG_BUSY);
  EXPECT_OK(cantrip_action_cancel(wave(actor, {.replaces = true})));
  EXPECT_OK(cantrip_actor_take_back_rig(actor));
  EXPECT_OK(cantrip_actor_lend_pose(actor, &pose));
}

TEST_F(CApi, AnActorMayHaveAnActionsRigBeforeItPlaysOne) {
  const cantrip_spawn_desc bare{.actor = add_actor(), .anchor = "grip"};
  EXPECT_EQ(cantrip_effect_spawn(scheduler, "pop", &bare, nullptr), CANTRIP_UNKNOWN_ANCHOR);
  const cantrip_actor rigged = add_actor({.place = {{0, 4, 0}}, .rig_of = "wave"});
  EXPECT_THAT(position_of(spawn("pop", {.actor = rigged, .anchor = "grip"})), is_at(0, 4, 0));

  const cantrip_spawn_desc misspelt{.actor = rigged, .anchor = "grap"};
  EXPECT_EQ(cantrip_effect_spawn(scheduler, "pop", &misspelt, nullptr), CANTRIP_UNKNOWN_ANCHOR);
  EXPECT_THAT(cantrip_last_error(), testing::ContainsRegex("no joint 'grap'; it has: .*grip"));
}

TEST_F(CApi, WithHostOutcomesTheGameGivesImpactsAndBeams) {
  std::vector<cantrip_status> beam_ends;
  on_event = [&](const cantrip_event& event) {
    if (event.kind == CANTRIP_EVENT_RETIREMENT && std::string_view(event.cue) == "ray") {
      beam_ends.push_back(event.reason);
    }
  };
  const cantrip_action action = wave(add_actor(), {.host_outcomes = true});
  advance(0.7);
  EXPECT_EQ(cue_of(action, "hit").id, 0U);

  cantrip_impact impact{.position = {1, 2, 3}};
  EXPECT_EQ(cantrip_action_request_impact(action, &impact), CANTRIP_STALE);
  impact.time = state().now;
  EXPECT_OK(cantrip_action_request_impact(action, &impact));
  EXPECT_EQ(cantrip_action_request_impact(action, &impact), CANTRIP_ALREADY_ASKED);
  const cantrip_point muzzle{0, 1, 0};
  cantrip_beam beam{.to = {0, 1, 9}, .from = &muzzle, .time = state().now};
  EXPECT_OK(cantrip_action_supply_beam(action, &beam));
  advance(0.1);
  EXPECT_THAT(position_of(cue_of(action, "hit")), is_at(1, 2, 3));
  EXPECT_THAT(position_of(cue_of(action, "ray")), is_at(0, 1, 0));

  beam.time = state().now + 1;
  EXPECT_EQ(cantrip_action_supply_beam(action, &beam), CANTRIP_FUTURE);
  advance(0.0);
  EXPECT_THAT(beam_ends, testing::ElementsAre(CANTRIP_FUTURE));
}

TEST_F(CApi, TheSchedulersOwnOptionsHold) {
  EXPECT_OK(open({.listener = {.wants_layers = true},
                  .longest_step = 100,
                  .long_step = CANTRIP_LONG_STEP_CLAMP,
                  .max_effects = 1}));
  std::vector<std::string> layers;
  on_event = [&](const cantrip_event& event) { layers.emplace_back(event.layer); };
  spawn("stream");
  EXPECT_EQ(cantrip_effect_spawn(scheduler, "stream", nullptr, nullptr), CANTRIP_FULL);
  advance(1.0);
  EXPECT_EQ(state().now, 100);
  EXPECT_THAT(layers, testing::Contains("dots"));
}

TEST_F(CApi, ParticlesComeToRestOnTheGamesGroundWhateverItAnswers) {
  put("pack/stream.effect.json", stream_text(1, R"(, "gravity": [0, -400, 0], "bounce": true)"));
  spawn("stream", {.place = {{0, 8, 0}}});
  advance(0.9);
  on_ground = [](cantrip_point /*point*/, cantrip_surface& out) { out.height = 7.0; };
  EXPECT_NEAR(draw().particles[0].position.y, 7.0, 0.1);
  on_ground = [](cantrip_point /*point*/, cantrip_surface& out) { out = {NAN, {0, 0, INFINITY}}; };
  EXPECT_NEAR(draw().particles[0].position.y, 0.0, 0.1);
}

TEST_F(CApi, AReloadCountsWhatChangedAndSaysWhatIsBroken) {
  const char* id = nullptr;
  EXPECT_OK(cantrip_catalogue_load_effect(catalogue, "pack/stream.effect.json", &id));
  spawn(id, {.elapsed = cantrip_to_ticks(2)});
  EXPECT_OK(cantrip_catalogue_load_effect(catalogue, "pack/pop.effect.json", nullptr));
  put("pack/stream.effect.json", stream_text(30, R"(, "stiffness": 3)"));
  put("pack/pop.effect.json", "{\n\n  oops");

  std::size_t count = 0;
  EXPECT_EQ(cantrip_catalogue_reload(catalogue, &count), CANTRIP_NOT_LOADED);
  EXPECT_THAT(cantrip_last_error(), testing::HasSubstr("pop.effect.json: line 3"));
  EXPECT_EQ(count, 1U);
  EXPECT_OK(cantrip_catalogue_trim(catalogue));
  EXPECT_STREQ(id, "stream");
  EXPECT_EQ(draw().particle_count, 30U);
  const char* warnings = nullptr;
  EXPECT_OK(cantrip_catalogue_take_warnings(catalogue, &warnings));
  EXPECT_THAT(warnings, testing::HasSubstr("layers[0].stiffness"));
}

TEST_F(CApi, AStrokeIsAimedOnTheGamesGroundAndCastAlongItsPath) {
  on_ground = [](cantrip_point /*point*/, cantrip_surface& out) { out.height = 2.0; };
  const cantrip_ground own_ground = ground();
  cantrip_aim aim;
  cantrip_cast_rules rules;
  cantrip_aim_choice choice;
  EXPECT_OK(cantrip_aim_create(&own_ground, &aim));
  EXPECT_EQ(cantrip_catalogue_cast_rules(catalogue, "pop", &rules), CANTRIP_BAD_VALUE);
  EXPECT_OK(cantrip_catalogue_cast_rules(catalogue, "lash", &rules));
  EXPECT_OK(cantrip_aim_arm(aim, &rules));
  EXPECT_OK(cantrip_aim_follow(aim, {0, 0, 1}));
  EXPECT_OK(cantrip_aim_preview(aim, &choice));
  EXPECT_TRUE(choice.is_refused);

  EXPECT_OK(cantrip_aim_follow_ray(aim, {0, 7, 0}, {1, -1, 0}));
  EXPECT_OK(cantrip_aim_press(aim, &choice));
  EXPECT_FALSE(choice.is_made);
  EXPECT_OK(cantrip_aim_follow(aim, {0, 0, 30}));
  EXPECT_OK(cantrip_aim_release(aim, &choice));
  ASSERT_TRUE(choice.is_made && !choice.is_refused);
  EXPECT_THAT(choice.target, is_at(0, 2, 10));

  spawn("lash", {.target = &choice.target, .path = choice.path, .path_count = choice.path_count});
  advance(1.5);
  const cantrip_frame frame = draw();
  float widest = 0.0F;
  for (const cantrip_particle& particle : std::span(frame.particles, frame.particle_count)) {
    widest = std::max(widest, particle.position.x);
  }
  EXPECT_NEAR(widest, 5.0F, 0.7F);

  EXPECT_OK(cantrip_aim_disarm(aim));
  EXPECT_OK(cantrip_aim_preview(aim, &choice));
  EXPECT_FALSE(choice.is_made);
  EXPECT_OK(cantrip_aim_destroy(aim));
  EXPECT_EQ(cantrip_aim_press(aim, &choice), CANTRIP_STALE_HANDLE);
}

TEST_F(CApi, AHandleNeverNamesAnotherThing) {
  const cantrip_actor removed = add_actor();
  EXPECT_OK(cantrip_actor_remove(removed));
  const cantrip_actor orphan = add_actor();
  EXPECT_EQ(cantrip_actor_pause(removed, true), CANTRIP_STALE_HANDLE);

  EXPECT_OK(open({}));
  EXPECT_OK(cantrip_actor_remove(add_actor()));
  ASSERT_EQ(add_actor().id, orphan.id);
  EXPECT_EQ(cantrip_actor_pause(orphan, true), CANTRIP_STALE_HANDLE);
  const cantrip_spawn_desc desc{.actor = orphan};
  EXPECT_EQ(cantrip_effect_spawn(scheduler, "pop", &desc, nullptr), CANTRIP_STALE_HANDLE);
}

TEST_F(CApi, EverythingMayBeDestroyedFromAnEventAndNoMoreAreTold) {
  int told = 0;
  on_event = [&](const cantrip_event& event) {
    ++told;
    EXPECT_EQ(cantrip_scheduler_advance(scheduler, 1), CANTRIP_IN_CALLBACK);
    EXPECT_OK(cantrip_catalogue_destroy(catalogue));
    EXPECT_OK(cantrip_effect_spawn(scheduler, "pop", nullptr, nullptr));
    EXPECT_OK(cantrip_scheduler_destroy(scheduler));
    EXPECT_EQ(cantrip_action_cancel(event.action), CANTRIP_STALE_HANDLE);
  };
  wave(add_actor());
  advance(2.0);
  EXPECT_EQ(told, 1);
}

TEST_F(CApi, AGroundQueryMayOnlyDestroy) {
  put("pack/stream.effect.json", stream_text(1, R"(, "bounce": true)"));
  const cantrip_effect effect = spawn("stream", {.elapsed = 1000});
  spawn("stream", {.elapsed = 1000});
  int asked = 0;
  on_ground = [&](cantrip_point /*point*/, cantrip_surface& /*out*/) {
    ++asked;
    EXPECT_EQ(cantrip_effect_cancel(effect), CANTRIP_IN_CALLBACK);
    EXPECT_EQ(cantrip_catalogue_reload(catalogue, nullptr), CANTRIP_IN_CALLBACK);
    EXPECT_OK(cantrip_scheduler_destroy(scheduler));
  };
  cantrip_frame frame;
  EXPECT_EQ(cantrip_scheduler_draw(scheduler, nullptr, &frame), CANTRIP_STALE_HANDLE);
  EXPECT_EQ(frame.particles, nullptr);
  EXPECT_EQ(asked, 1);
}

TEST_F(CApi, AnExceptionFromACallbackBecomesAStatus) {
  put("pack/stream.effect.json", stream_text(1, R"(, "bounce": true)"));
  spawn("stream");
  on_event = [](const cantrip_event& /*event*/) { throw std::runtime_error("the game's own"); };
  EXPECT_EQ(cantrip_scheduler_advance(scheduler, 1000), CANTRIP_FAILED);
  EXPECT_STREQ(cantrip_last_error(), "cantrip_scheduler_advance: the game's own");
  EXPECT_EQ(state().now, 1000);

  on_ground = [](cantrip_point /*point*/, cantrip_surface& /*out*/) { throw 7; };
  cantrip_frame frame;
  EXPECT_EQ(cantrip_scheduler_draw(scheduler, nullptr, &frame), CANTRIP_FAILED);
  on_ground = [](cantrip_point /*point*/, cantrip_surface& /*out*/) {};
  EXPECT_EQ(draw().particle_count, 1U);
}

TEST_F(CApi, EachThreadHasItsOwnLastError) {
  EXPECT_EQ(cantrip_catalogue_add_folder(catalogue, nullptr), CANTRIP_NULL_ARGUMENT);
  auto elsewhere = std::async(std::launch::async, [] {
    cantrip_aim_destroy({});
    return std::string(cantrip_last_error());
  });
  EXPECT_THAT(elsewhere.get(), testing::StartsWith("cantrip_aim_destroy: aim: "));
  EXPECT_STREQ(cantrip_last_error(), "cantrip_catalogue_add_folder: path is null");
}

}  // namespace
}  // namespace cantrip::test
