// Two seconds of a game in C, told in text. A fighter walks by a torch, and strikes the floor.
#include <cantrip/cantrip.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { frames_per_second = 60 };

static const double floor_height = 2.0;

static void check(cantrip_status status) {
  if (status != CANTRIP_OK) {
    fprintf(stderr, "%s\n", cantrip_last_error());
    exit(EXIT_FAILURE);
  }
}

static double seconds(cantrip_ticks time) {
  return (double)time / CANTRIP_TICKS_PER_SECOND;
}

static void floor_under(void* user, const cantrip_point* point, cantrip_surface* out) {
  (void)user;
  (void)point;
  out->height = floor_height;
}

/// At the marker, the game decides that the blow lands, and where.
static void on_event(void* user, const cantrip_event* event) {
  int* hits = user;
  const char* subject = event->kind == CANTRIP_EVENT_MARKER ? event->name : event->cue;
  printf("%.3f s  %s %s\n", seconds(event->time), cantrip_event_name(event->kind),
         *subject != '\0' ? subject : event->step);
  if (event->kind != CANTRIP_EVENT_MARKER || strcmp(event->name, "contact") != 0) {
    return;
  }
  cantrip_place hand;
  check(cantrip_actor_place(event->actor, "hand.r", &hand));
  const cantrip_impact impact = {.position = {hand.position.x, floor_height, hand.position.z},
                                 .time = event->time};
  check(cantrip_action_request_impact(event->action, &impact));
  check(cantrip_actor_slow(event->actor, 0.0F, cantrip_to_ticks(0.1)));  // A hit-stop.
  ++*hits;
}

/// The game's own animation: a hand that comes down as the strike goes on.
static void pose_fighter(cantrip_actor fighter, double strike_time) {
  static const char* const names[] = {"hips", "hand.r"};
  static const int parents[] = {-1, 0};
  const float hand_height = strike_time < 0.4 ? (float)(1.8 - 4.0 * strike_time) : 0.2F;
  const float matrices[] = {
      1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.0F,  1.0F,        0.0F, 1,
      1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.3F, hand_height, 0.6F, 1,
  };
  const cantrip_pose pose = {
      .joint_count = 2, .names = names, .parents = parents, .matrices = matrices};
  check(cantrip_actor_lend_pose(fighter, &pose));
}

/// A game would copy the particles to its GPU, and make one draw for each batch.
static void draw(cantrip_scheduler scheduler, cantrip_ticks now) {
  cantrip_frame frame;
  check(cantrip_scheduler_draw(scheduler, &(cantrip_draw_desc){.origin = {0, 4, -6}}, &frame));
  printf("%.3f s  drew %zu particles in %zu batches, with %zu lights\n", seconds(now),
         frame.particle_count, frame.batch_count, frame.light_count);
}

int main(void) {
  cantrip_catalogue catalogue;
  check(cantrip_catalogue_create(&catalogue));
  check(cantrip_catalogue_add_folder(catalogue, CONTENT_DIR));
  check(cantrip_catalogue_load_action(catalogue, CONTENT_DIR "/strike.action.json", NULL));

  int hits = 0;
  cantrip_scheduler scheduler;
  const cantrip_scheduler_desc scheduler_desc = {.ground = {.under = floor_under},
                                                 .listener = {.on_event = on_event, .user = &hits}};
  check(cantrip_scheduler_create(catalogue, &scheduler_desc, &scheduler));

  // The torch has been burning for a while, at a rate of its own.
  cantrip_effect torch;
  const cantrip_spawn_desc torch_desc = {.place = {.position = {2, floor_height + 1.5, 0}},
                                         .params = &(cantrip_param){.name = "rate", .value = {40}},
                                         .param_count = 1,
                                         .elapsed = cantrip_to_ticks(10)};
  check(cantrip_effect_spawn(scheduler, "sparks", &torch_desc, &torch));

  cantrip_actor fighter;
  cantrip_action strike;
  cantrip_place stance = {.position = {0, floor_height, 0}};
  check(cantrip_actor_add(scheduler, &(cantrip_actor_desc){.place = stance}, &fighter));
  pose_fighter(fighter, 0.0);
  check(cantrip_action_start(fighter, "strike", &(cantrip_start_desc){.host_outcomes = true},
                             &strike));

  const cantrip_ticks step = CANTRIP_TICKS_PER_SECOND / frames_per_second;
  for (int frame = 1; frame <= 2 * frames_per_second; ++frame) {
    cantrip_ticks strike_time;
    if (cantrip_action_time(strike, &strike_time) == CANTRIP_OK) {
      pose_fighter(fighter, seconds(strike_time + step));
    }
    stance.position.z += 1.2 * seconds(step);
    check(cantrip_actor_move(fighter, &stance));
    check(cantrip_scheduler_advance(scheduler, step));

    if (frame == frames_per_second) {
      check(cantrip_effect_stop(torch));  // Its last sparks still fall.
    }
    if (frame % (frames_per_second / 4) == 0) {
      draw(scheduler, frame * step);
    }
  }

  cantrip_scheduler_state state;
  check(cantrip_scheduler_query(scheduler, &state));
  printf("Hits: %d. Effects left: %zu. Stopping the torch again: %s.\n", hits, state.effects,
         cantrip_status_name(cantrip_effect_stop(torch)));

  check(cantrip_scheduler_destroy(scheduler));
  check(cantrip_catalogue_destroy(catalogue));
  return EXIT_SUCCESS;
}
