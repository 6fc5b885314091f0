// The C API of cantrip::fx. docs/c-api.md has the rules, and docs/scheduler.md the timing.
//
// - A zero in a descriptor is the default, and so is a null descriptor.
// - A call that fails gives a status, zeroes its results and sets cantrip_last_error.
// - Handles are values. One that is zero, or whose thing is gone, is refused.
// - What is passed by pointer is read only during the call. Texts are UTF-8.
// - Space is right-handed, in metres, with +Y up. An actor faces +Z.
#ifndef CANTRIP_CANTRIP_H
#define CANTRIP_CANTRIP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

// Statuses.

typedef enum cantrip_status {
  CANTRIP_OK,

  // Why something retired.
  CANTRIP_FINISHED,
  CANTRIP_CANCELLED,
  CANTRIP_REPLACED,
  CANTRIP_REMOVED,
  CANTRIP_RESET,

  CANTRIP_STALE_HANDLE,
  CANTRIP_DISPOSED,
  CANTRIP_IN_CALLBACK,
  CANTRIP_FULL,
  CANTRIP_STEP_TOO_LONG,
  CANTRIP_BAD_VALUE,
  CANTRIP_NOT_FINITE,
  CANTRIP_NOT_UNIT,
  CANTRIP_RIG_BUSY,
  CANTRIP_RIG_CHANGED,
  CANTRIP_UNKNOWN_ANCHOR,
  CANTRIP_UNKNOWN_CUE,
  CANTRIP_UNKNOWN_PARAM,
  CANTRIP_OVER_BUDGET,

  // Of a game's impacts and beams.
  CANTRIP_REHEARSAL,
  CANTRIP_ALREADY_ASKED,
  CANTRIP_TOO_LATE,
  CANTRIP_STALE,
  CANTRIP_FUTURE,
  CANTRIP_BACKWARD,
  CANTRIP_TOO_FREQUENT,
  CANTRIP_TOO_DISTANT,
  CANTRIP_NO_INPUT,

  CANTRIP_NULL_ARGUMENT = 100,
  CANTRIP_NOT_LOADED,  ///< A file is missing or wrong, or nothing has that id.
  CANTRIP_OUT_OF_MEMORY,
  CANTRIP_FAILED,  ///< Anything else, such as an exception from a callback.

  CANTRIP_STATUS_32_BITS = 0x7FFFFFFF
} cantrip_status;

/// "staleHandle" and so on.
const char* cantrip_status_name(cantrip_status status);

/// Why this thread's last failed call failed, with a line for each fault. It is never null, and
/// lasts until the next failure.
const char* cantrip_last_error(void);

// Values.

/// Every common frame rate divides a second of them exactly.
typedef int64_t cantrip_ticks;
#define CANTRIP_TICKS_PER_SECOND INT64_C(705600000)

/// The nearest. What is not finite or does not fit gives a time that every call refuses.
cantrip_ticks cantrip_to_ticks(double seconds);

typedef struct cantrip_vec3 {
  float x, y, z;
} cantrip_vec3;

/// In the world.
typedef struct cantrip_point {
  double x, y, z;
} cantrip_point;

/// The same, seen from above.
typedef struct cantrip_point2 {
  double x, z;
} cantrip_point2;

/// Of unit length. All zeros is no rotation.
typedef struct cantrip_quat {
  float x, y, z, w;
} cantrip_quat;

typedef struct cantrip_place {
  cantrip_point position;
  cantrip_quat rotation;
} cantrip_place;

// Handles. An id of 0 names nothing.

typedef struct cantrip_catalogue {
  uint64_t id;
} cantrip_catalogue;

typedef struct cantrip_scheduler {
  uint64_t id;
} cantrip_scheduler;

typedef struct cantrip_aim {
  uint64_t id;
} cantrip_aim;

typedef struct cantrip_actor {
  cantrip_scheduler scheduler;
  uint64_t id;
} cantrip_actor;

/// One playing of an action.
typedef struct cantrip_action {
  cantrip_scheduler scheduler;
  uint64_t id;
} cantrip_action;

/// One playing of an effect.
typedef struct cantrip_effect {
  cantrip_scheduler scheduler;
  uint64_t id;
} cantrip_effect;

// The catalogue: a game's effects and actions, which it knows by the ids in their files.

cantrip_status cantrip_catalogue_create(cantrip_catalogue* out);

/// Schedulers that were made with it can go on.
cantrip_status cantrip_catalogue_destroy(cantrip_catalogue catalogue);

/// Keeps a copy of a file in memory, where it takes the place of any on disk.
cantrip_status cantrip_catalogue_put_file(cantrip_catalogue catalogue, const char* path,
                                          const void* bytes, size_t size);

/// An id that is not loaded is looked for here, as ID.effect.json or ID.action.json.
cantrip_status cantrip_catalogue_add_folder(cantrip_catalogue catalogue, const char* path);

/// `out_id` may be null. The id lasts until the catalogue is destroyed.
cantrip_status cantrip_catalogue_load_effect(cantrip_catalogue catalogue, const char* path,
                                             const char** out_id);
cantrip_status cantrip_catalogue_load_action(cantrip_catalogue catalogue, const char* path,
                                             const char** out_id);

/// A folder that `cantrip asset promote` published, verified whole before any of it is used. Unless
/// `seal` is null, no bundle with another is taken. `out_id` may be null.
cantrip_status cantrip_catalogue_load_bundle(cantrip_catalogue catalogue, const char* path,
                                             const char* seal, const char** out_id);

/// From now on, only bundles load. It fails if anything else is loaded already.
cantrip_status cantrip_catalogue_require_seals(cantrip_catalogue catalogue);

enum {
  CANTRIP_REDUCED_FLASH = 1,
  CANTRIP_REDUCED_MOTION = 2,
  CANTRIP_HIGH_CONTRAST = 4,
  CANTRIP_COLOR_INDEPENDENT = 8
};

/// Any sum of those four, for all of its effects. What is playing is reshaped at once.
cantrip_status cantrip_catalogue_choose_variants(cantrip_catalogue catalogue, uint32_t variants);

/// A line for each since the last call. The text lasts until this thread calls this again.
cantrip_status cantrip_catalogue_take_warnings(cantrip_catalogue catalogue, const char** out);

/// Reads again whatever has changed. Playing effects are reshaped, and an action changes from its
/// next start. What is broken stays as it was, and gives CANTRIP_NOT_LOADED once. Even then,
/// `out_count` is how many others were read. It may be null.
cantrip_status cantrip_catalogue_reload(cantrip_catalogue catalogue, size_t* out_count);

/// Whatever is playing it goes on.
cantrip_status cantrip_catalogue_unload_effect(cantrip_catalogue catalogue, const char* id);
cantrip_status cantrip_catalogue_unload_action(cantrip_catalogue catalogue, const char* id);

/// Frees what was replaced or unloaded. The sheets and meshes of earlier frames may go with it.
cantrip_status cantrip_catalogue_trim(cantrip_catalogue catalogue);

// The game's ground.

typedef struct cantrip_surface {
  double height;
  cantrip_vec3 normal;
} cantrip_surface;

typedef struct cantrip_ground {
  /// Says what is under a point. `out` starts as level ground at 0, which is also what a null
  /// `under` means. It may destroy anything. Other calls give CANTRIP_IN_CALLBACK.
  void (*under)(void* user, const cantrip_point* point, cantrip_surface* out);
  void* user;
} cantrip_ground;

// Events.

typedef enum cantrip_event_kind {
  CANTRIP_EVENT_RETIREMENT,  ///< Nothing is left of an effect, or of an action if there is no cue.
  CANTRIP_EVENT_LAYER_STOP,
  CANTRIP_EVENT_CUE_END,
  CANTRIP_EVENT_STEP_EXIT,
  CANTRIP_EVENT_MARKER,
  CANTRIP_EVENT_CUE_START,
  CANTRIP_EVENT_LAYER_START,
  CANTRIP_EVENT_IMPACT,
  CANTRIP_EVENT_BEAT,
  CANTRIP_EVENT_STEP_ENTER,
  CANTRIP_EVENT_MOTION_END,
  CANTRIP_EVENT_32_BITS = 0x7FFFFFFF
} cantrip_event_kind;

/// "cueStart" and so on.
const char* cantrip_event_name(cantrip_event_kind kind);

/// It lasts for the callback. What does not apply to its kind is zero, or an empty text.
typedef struct cantrip_event {
  cantrip_ticks time;  ///< Exact, on the scheduler's clock.
  cantrip_event_kind kind;
  cantrip_status reason;  ///< Of a retirement.
  cantrip_actor actor;
  cantrip_action action;
  cantrip_effect effect;
  uint64_t tag;      ///< From the descriptor that started it.
  const char* name;  ///< A marker's or a beat's.
  const char* step;
  const char* cue;
  const char* layer;
  const cantrip_point* position;  ///< Of a cue's start or end, an impact or a beat.
  int pass;                       ///< Which of the step's repeats, from 1.
  float strength;                 ///< Of a beat.
} cantrip_event;

typedef struct cantrip_listener {
  /// Called within cantrip_scheduler_advance. It may make any call but that one.
  void (*on_event)(void* user, const cantrip_event* event);
  void* user;
  bool wants_layers;  ///< These two take work to find.
  bool wants_beats;
} cantrip_listener;

// The scheduler.

typedef enum cantrip_long_step {
  CANTRIP_LONG_STEP_CATCH_UP,
  CANTRIP_LONG_STEP_CLAMP,
  CANTRIP_LONG_STEP_REFUSE,
  CANTRIP_LONG_STEP_32_BITS = 0x7FFFFFFF
} cantrip_long_step;

typedef struct cantrip_scheduler_desc {
  cantrip_ground ground;
  cantrip_listener listener;
  cantrip_ticks longest_step;   ///< 2 s.
  cantrip_long_step long_step;  ///< What is done with a longer one.
  uint32_t seed;
  size_t max_actors;   ///< 65,536.
  size_t max_effects;  ///< 65,536.
} cantrip_scheduler_desc;

typedef struct cantrip_scheduler_state {
  cantrip_ticks now;  ///< Within a callback, the time of its event.
  size_t actors;      ///< An effect that was spawned with none has one of its own.
  size_t actions;
  size_t effects;
} cantrip_scheduler_state;

cantrip_status cantrip_scheduler_create(cantrip_catalogue catalogue,
                                        const cantrip_scheduler_desc* desc, cantrip_scheduler* out);

/// With all that plays in it. Its callbacks are never called again, even if this is within one.
cantrip_status cantrip_scheduler_destroy(cantrip_scheduler scheduler);

/// Once a frame, after the game has moved things and supplied its inputs.
cantrip_status cantrip_scheduler_advance(cantrip_scheduler scheduler, cantrip_ticks step);

cantrip_status cantrip_scheduler_query(cantrip_scheduler scheduler, cantrip_scheduler_state* out);

/// Adds to every place that it holds, as when a game moves its origin.
cantrip_status cantrip_scheduler_shift_origin(cantrip_scheduler scheduler, cantrip_point by);

/// Cancels every action and effect. The actors and the clock stay.
cantrip_status cantrip_scheduler_reset(cantrip_scheduler scheduler);

// Actors.

typedef struct cantrip_actor_desc {
  cantrip_place place;
  float scale;         ///< 1.
  const char* rig_of;  ///< An action whose model it has at once. Or else its first gives it one.
} cantrip_actor_desc;

/// A pose from the game's own animation. Each array has an entry for each joint.
typedef struct cantrip_pose {
  size_t joint_count;
  const char* const* names;
  const int* parents;     ///< -1 for none.
  const float* matrices;  ///< 16 for each, column by column: from the joint's frame to the actor's.
  float limb_radius;      ///< 0.08 m. Of the body that effects wrap round its bones.
} cantrip_pose;

cantrip_status cantrip_actor_add(cantrip_scheduler scheduler, const cantrip_actor_desc* desc,
                                 cantrip_actor* out);

/// With all that plays on it.
cantrip_status cantrip_actor_remove(cantrip_actor actor);

/// Where it will be at the end of the next advance. It goes there evenly.
cantrip_status cantrip_actor_move(cantrip_actor actor, const cantrip_place* place);

/// It is there now, and nothing is laid along the way.
cantrip_status cantrip_actor_teleport(cantrip_actor actor, const cantrip_place* place);

cantrip_status cantrip_actor_pause(cantrip_actor actor, bool is_paused);

/// How fast its clock runs, from 0 to 100.
cantrip_status cantrip_actor_set_rate(cantrip_actor actor, float rate);

/// A hit-stop: its clock runs at `rate` for exactly `length` of the scheduler's.
cantrip_status cantrip_actor_slow(cantrip_actor actor, float rate, cantrip_ticks length);

/// Its pose at the end of the next advance, or the first time now. Its joints may not change.
cantrip_status cantrip_actor_lend_pose(cantrip_actor actor, const cantrip_pose* pose);

/// Forgets its rig, so that one of another shape can be lent.
cantrip_status cantrip_actor_take_back_rig(cantrip_actor actor);

/// Where one of its joints is now. With a null `anchor`, where it is itself.
cantrip_status cantrip_actor_place(cantrip_actor actor, const char* anchor, cantrip_place* out);

// Actions.

typedef struct cantrip_start_desc {
  const cantrip_point* target;  ///< The file's own.
  cantrip_vec3 target_normal;   ///< The file's own.
  uint32_t seed;                ///< A new one each time.
  cantrip_ticks elapsed;        ///< How far in it starts. Below 0, it waits.
  uint64_t tag;                 ///< The game's own, for its events.
  bool host_outcomes;           ///< Impacts and beams wait for the game. Or else it is a rehearsal.
  bool replaces;                ///< Cancels the action that drives the rig, which would refuse it.
} cantrip_start_desc;

typedef struct cantrip_impact {
  cantrip_point position;
  cantrip_vec3 normal;  ///< Of unit length. Up.
  cantrip_ticks time;   ///< When the game found the hit, on the scheduler's clock.
  const char* cue;      ///< Every impact cue.
} cantrip_impact;

typedef struct cantrip_beam {
  cantrip_point to;
  const cantrip_point* from;  ///< Its anchor.
  cantrip_ticks time;         ///< When the game found its ends, on the scheduler's clock.
  const char* cue;            ///< Every live beam.
} cantrip_beam;

/// `id` is that of an action of the scheduler's catalogue. `out` may be null.
cantrip_status cantrip_action_start(cantrip_actor actor, const char* id,
                                    const cantrip_start_desc* desc, cantrip_action* out);

/// Ends its motion and its cues, and lets them drain. What has been thrown still lands.
cantrip_status cantrip_action_stop(cantrip_action action);

/// It and its cues vanish.
cantrip_status cantrip_action_cancel(cantrip_action action);

cantrip_status cantrip_action_request_impact(cantrip_action action, const cantrip_impact* impact);

/// Ends that are refused retire the beam.
cantrip_status cantrip_action_supply_beam(cantrip_action action, const cantrip_beam* beam);

/// How far into it its actor's clock is, for a game that animates in step with it.
cantrip_status cantrip_action_time(cantrip_action action, cantrip_ticks* out);

/// The effect that a cue is playing. Its id is 0 if there is none now.
cantrip_status cantrip_action_effect(cantrip_action action, const char* cue, cantrip_effect* out);

// Effects, whether they are spawned or are cues.

typedef enum cantrip_param_type {
  CANTRIP_PARAM_NUMBER,
  CANTRIP_PARAM_FLAG,   ///< It is true unless it is 0.
  CANTRIP_PARAM_COLOR,  ///< Linear red, green and blue, and straight alpha.
  CANTRIP_PARAM_32_BITS = 0x7FFFFFFF
} cantrip_param_type;

/// A value for one of an effect's `params`.
typedef struct cantrip_param {
  const char* name;
  cantrip_param_type type;
  float value[4];  ///< Only a colour has more than the first.
} cantrip_param;

typedef struct cantrip_spawn_desc {
  cantrip_place place;  ///< In the world, or if it has an actor from the anchor.
  cantrip_actor actor;  ///< That it follows, and whose clock it keeps.
  const char* anchor;   ///< A joint of that actor.
  float scale;          ///< 1.
  uint32_t seed;        ///< A new one each time.

  const cantrip_point* target;  ///< An ability is cast to here. With none, it plays on the spot.
  const cantrip_point2* path;   ///< The stroke that it follows there, of at most 1,024 points.
  size_t path_count;

  const cantrip_param* params;  ///< For it alone.
  size_t param_count;

  cantrip_ticks elapsed;  ///< How far in it starts. Below 0, it waits.
  uint64_t tag;           ///< The game's own, for its events.
  bool is_held;           ///< It emits until it is stopped, whatever its duration.
  bool continues;         ///< It runs on while its actor is paused or slowed.
  bool captures_tail;     ///< Once it stops, it no longer follows.
} cantrip_spawn_desc;

/// `id` is that of an effect of the scheduler's catalogue. `out` may be null.
cantrip_status cantrip_effect_spawn(cantrip_scheduler scheduler, const char* id,
                                    const cantrip_spawn_desc* desc, cantrip_effect* out);

/// As for an actor. Only an effect that was spawned without one can be moved.
cantrip_status cantrip_effect_move(cantrip_effect effect, const cantrip_place* place);
cantrip_status cantrip_effect_teleport(cantrip_effect effect, const cantrip_place* place);

/// For it alone. That reshapes all of it, as an edit does.
cantrip_status cantrip_effect_set_param(cantrip_effect effect, const cantrip_param* param);

/// Ends its emission, and lets it drain.
cantrip_status cantrip_effect_stop(cantrip_effect effect);
cantrip_status cantrip_effect_cancel(cantrip_effect effect);

cantrip_status cantrip_effect_place(cantrip_effect effect, cantrip_place* out);

// Drawing. docs/cpu-drawing.md says how. Positions here are floats, from the frame's origin.

typedef struct cantrip_light {
  cantrip_vec3 position;
  float radius;            ///< It reaches exactly this far.
  cantrip_vec3 intensity;  ///< What a white surface shows that faces it from 1 m away.
  float source_radius;
} cantrip_light;

/// What lit particles take, besides the effects' own lights.
typedef struct cantrip_lighting {
  cantrip_vec3 sun;  ///< What a white surface shows under each.
  cantrip_vec3 ambient;
  const cantrip_light* lights;
  size_t light_count;
} cantrip_lighting;

/// One particle, or one point of a trail. Its batch's form says how to read it.
typedef struct cantrip_particle {
  cantrip_vec3 position;
  float width;
  float color[4];  ///< Linear and premultiplied.
  cantrip_vec3 axis;
  float angle;
  float height;
  float stretch;
  float frame;
  float erosion;
} cantrip_particle;

typedef enum cantrip_form {
  CANTRIP_FORM_BILLBOARD,
  CANTRIP_FORM_STRETCHED,
  CANTRIP_FORM_UPRIGHT,
  CANTRIP_FORM_CARD,
  CANTRIP_FORM_MESH,
  CANTRIP_FORM_RIBBON,
  CANTRIP_FORM_32_BITS = 0x7FFFFFFF
} cantrip_form;

typedef enum cantrip_blend {
  CANTRIP_BLEND_ADD,     ///< Every alpha is 0, so the order does not matter.
  CANTRIP_BLEND_OVER,    ///< One, and one minus alpha. Draw from back to front.
  CANTRIP_BLEND_OPAQUE,  ///< A mesh that writes depth.
  CANTRIP_BLEND_32_BITS = 0x7FFFFFFF
} cantrip_blend;

/// A texture of equal frames. Where there is none, all of this is zero.
typedef struct cantrip_sheet {
  uint64_t id;            ///< No other pixels ever have it, so a game can upload them once.
  const uint8_t* pixels;  ///< RGBA from the top left: sRGB, premultiplied in linear light.
  uint32_t width, height;
  uint32_t frame_width, frame_height;
  uint32_t cell_width, cell_height;  ///< Of a frame with its padding.
  uint32_t padding;
  uint32_t columns;
  uint32_t frame_count;
  uint32_t mips;  ///< With more than this many, frames would bleed into each other.
} cantrip_sheet;

typedef struct cantrip_vertex {
  cantrip_vec3 position;
  cantrip_vec3 normal;
  float uv[2];
  float color[4];
  uint32_t unused[6];
} cantrip_vertex;

/// Triangles of one material, anticlockwise from the front.
typedef struct cantrip_mesh_part {
  const cantrip_vertex* vertices;
  size_t vertex_count;
  const uint32_t* indices;
  size_t index_count;
  float color[4];       ///< Its material's.
  cantrip_sheet sheet;  ///< Its own texture, for a batch that has none.
} cantrip_mesh_part;

typedef struct cantrip_mesh {
  uint64_t id;  ///< As a sheet's.
  const cantrip_mesh_part* parts;
  size_t part_count;
} cantrip_mesh;

/// A run of particles that are drawn alike.
typedef struct cantrip_batch {
  uint32_t first;
  uint32_t count;
  cantrip_form form;
  cantrip_blend blend;
  uint32_t ribbon_points;  ///< Each ribbon is this many, from its head to its tail.
  bool is_lit;
  float softness;   ///< It should fade over this many metres in front of an opaque surface.
  float shift[2];   ///< Of a quad's middle, in half-widths and half-heights.
  float uv_map[4];  ///< A uv is multiplied by the first two, the others are added, and it wraps.
  cantrip_sheet sheet;
  cantrip_mesh mesh;
} cantrip_batch;

typedef struct cantrip_draw_desc {
  cantrip_point origin;              ///< Where the camera is.
  const cantrip_lighting* lighting;  ///< A sun of 0.8 and an ambient of 0.2.
  uint32_t max_particles;            ///< 16,777,216.
  uint32_t max_lights;               ///< 4,096.
  float thin_distance;               ///< 120 m. Beyond it, effects have fewer particles.
} cantrip_draw_desc;

/// What it points to lasts until its scheduler draws again or is destroyed.
typedef struct cantrip_frame {
  const cantrip_particle* particles;
  size_t particle_count;  ///< With the points of trails.
  const cantrip_batch* batches;
  size_t batch_count;
  const cantrip_light* lights;  ///< The effects' own, for the game to light its world with.
  size_t light_count;
  uint64_t dropped;           ///< Particles that a limit left out.
  cantrip_vec3 flash;         ///< Light to add to the whole picture.
  cantrip_vec3 shake_offset;  ///< Moves the camera, in metres along its own axes.
  cantrip_vec3 shake_angles;  ///< Pitch, yaw and roll, in radians.
} cantrip_frame;

/// A camera. Its axes are unit vectors.
typedef struct cantrip_viewer {
  cantrip_vec3 eye;
  cantrip_vec3 right;
  cantrip_vec3 up;
} cantrip_viewer;

cantrip_status cantrip_scheduler_draw(cantrip_scheduler scheduler, const cantrip_draw_desc* desc,
                                      cantrip_frame* out);

/// The top left, top right, bottom left and bottom right of a particle's quad.
cantrip_status cantrip_particle_corners(const cantrip_particle* particle,
                                        const cantrip_batch* batch, const cantrip_viewer* viewer,
                                        cantrip_vec3 out[4]);

/// The left, top, right and bottom of a frame, as shares of its sheet. Frames wrap round.
cantrip_status cantrip_sheet_frame(const cantrip_sheet* sheet, uint32_t frame, float out[4]);

// Aiming. It casts nothing: the game acts on a choice, and then disarms it.

typedef enum cantrip_shape {
  CANTRIP_SHAPE_ZONE,
  CANTRIP_SHAPE_LINE,
  CANTRIP_SHAPE_GATE,
  CANTRIP_SHAPE_RING,
  CANTRIP_SHAPE_SCRIBE,
  CANTRIP_SHAPE_STROKE,
  CANTRIP_SHAPE_SELF,
  CANTRIP_SHAPE_32_BITS = 0x7FFFFFFF
} cantrip_shape;

typedef struct cantrip_cast_rules {
  cantrip_shape shape;
  float range;  ///< 15 m.
  float min_range;

  // These two are for the game's own use.
  float radius;
  float cooldown;  ///< In seconds.
} cantrip_cast_rules;

/// Where an ability would land. Its path lasts until the next call of its controller.
typedef struct cantrip_aim_choice {
  bool is_made;     ///< If not, the rest is zero.
  bool is_refused;  ///< It is out of range, and nothing should be cast.
  cantrip_point target;
  const cantrip_point2* path;  ///< Of a stroke, for cantrip_spawn_desc.
  size_t path_count;
} cantrip_aim_choice;

/// Of an effect that has a `cast`.
cantrip_status cantrip_catalogue_cast_rules(cantrip_catalogue catalogue, const char* id,
                                            cantrip_cast_rules* out);

/// `ground` may be null.
cantrip_status cantrip_aim_create(const cantrip_ground* ground, cantrip_aim* out);
cantrip_status cantrip_aim_destroy(cantrip_aim aim);

/// Where the caster's feet are. Ranges count from there.
cantrip_status cantrip_aim_set_caster(cantrip_aim aim, cantrip_point feet);

/// Moves the cursor to a point, or to where a ray meets the ground.
cantrip_status cantrip_aim_follow(cantrip_aim aim, cantrip_point point);
cantrip_status cantrip_aim_follow_ray(cantrip_aim aim, cantrip_point origin,
                                      cantrip_vec3 direction);

cantrip_status cantrip_aim_shift_origin(cantrip_aim aim, cantrip_point by);
cantrip_status cantrip_aim_arm(cantrip_aim aim, const cantrip_cast_rules* rules);

/// Once a choice is cast, or the player thinks better of it.
cantrip_status cantrip_aim_disarm(cantrip_aim aim);

/// For the game's own indicator. It is made whenever an ability is armed.
cantrip_status cantrip_aim_preview(cantrip_aim aim, cantrip_aim_choice* out);

/// A stroke is drawn from the press, and chosen at the release. Any other is chosen at the press.
cantrip_status cantrip_aim_press(cantrip_aim aim, cantrip_aim_choice* out);
cantrip_status cantrip_aim_release(cantrip_aim aim, cantrip_aim_choice* out);

// NOLINTEND(modernize-use-using, readability-identifier-naming)

#ifdef __cplusplus
}
#endif

#endif
