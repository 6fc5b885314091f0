#include <gmock/gmock.h>

#include <cantrip/fx.hpp>
#include <future>

#include "runtime/small_content.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

auto has_id(const char* id) {
  return Field(&Diagnostic::id, id);
}

class Catalogues : public testing::Test {
 protected:
  /// Each write is a second later than the last, whatever the clock of the file system.
  Path save(const Path& name, std::string_view text) {
    const Path path = folder.write(name, text);
    std::filesystem::last_write_time(path, saved_at += std::chrono::seconds(1));
    return path;
  }

  /// One colour all over.
  std::string png_of(Rgba8 color) const {
    write_png(folder.path() / "scratch.png", {.size = uvec2(8), .pixels = std::vector(64, color)});
    return read_file(folder.path() / "scratch.png", max_image_file_bytes);
  }

  void save_wave(double hold) {
    save("prop.obj", prop_text);
    save("stream.effect.json", stream_text(100));
    save("pop.effect.json", pop_text);
    save("wave.action.json", wave_text(hold));
    catalogue.add_folder(folder.path());
  }

  std::size_t drawn() {
    list.clear({});
    scheduler.draw(list);
    packed.pack(list);
    return packed.particle_count();
  }

  static Rgba8 texel_of(const ParticleBatch& batch) {
    const uvec2 corner = batch.sheet->layout.corner_of(0);
    return batch.sheet->texels.at(corner.x, corner.y);
  }

  ScratchFolder folder;
  std::filesystem::file_time_type saved_at = std::filesystem::file_time_type::clock::now();
  Catalogue catalogue;
  Scheduler scheduler;
  DrawList list;
  PackedParticles packed;
};

const Rgba8 red(255, 0, 0, 255);
const Rgba8 green(0, 255, 0, 255);

TEST_F(Catalogues, AFileIsReadOnceHoweverItIsNamed) {
  const Path file = save("a folder é/stream.effect.json", stream_text(10));
  std::filesystem::create_directory_symlink(file.parent_path(), folder.path() / "link");
  const auto effect = catalogue.load_effect(file);
  EXPECT_EQ(catalogue.load_effect(file.parent_path() / "../link/./stream.effect.json"), effect);
  EXPECT_EQ(catalogue.effect("stream"), effect);
}

TEST_F(Catalogues, CuesShareAnEffectByItsFileOrItsId) {
  save_wave(1.0);
  const auto by_id = catalogue.action("wave");
  EXPECT_EQ(by_id->cues[0].effect, catalogue.effect("stream"));

  ASSERT_TRUE(catalogue.unload_action("wave"));
  const auto by_file = catalogue.load_action(save("b.json", wave_text(1, "stream.effect.json")));
  EXPECT_NE(by_file, by_id);
  EXPECT_EQ(by_file->cues[0].effect, by_id->cues[0].effect);
  EXPECT_EQ(by_file->motion->model(), by_id->motion->model());
}

TEST_F(Catalogues, ShippedAbilitiesAndActionsLoadFromTheirFiles) {
  const Path content = CANTRIP_CONTENT_DIR;
  catalogue.add_folder(content / "effects");
  catalogue.add_folder(content / "library");
  for (const auto& entry : std::filesystem::directory_iterator(content / "effects")) {
    const std::string id = entry.path().stem().stem().string();
    EXPECT_EQ(catalogue.effect(id)->id(), id);
  }
  catalogue.add_folder(content / "actions");
  ASSERT_TRUE(scheduler.start(scheduler.add_actor().handle, catalogue.action("stormBolt")));
  scheduler.advance(ticks_per_second);
  EXPECT_GT(drawn(), 0U);
  EXPECT_THAT(catalogue.take_warnings(), IsEmpty());
}

TEST_F(Catalogues, EachFaultIsNamed) {
  const auto load_faults = [&](const Path& file) {
    return faults_of([&] { catalogue.load_effect(file); });
  };
  catalogue.add_folder(folder.path());
  catalogue.load_effect(save("one.json", stream_text(10)));
  save("other.effect.json", pop_text);

  EXPECT_THAT(load_faults(save("two.json", stream_text(20))),
              ElementsAre(has_id("catalogue.repeated-id")));
  EXPECT_THAT(load_faults(folder.path() / "none.json"), ElementsAre(has_id("file.unreadable")));
  EXPECT_THAT(load_faults(folder.path()), ElementsAre(has_id("file.unreadable")));
  EXPECT_THAT(load_faults(""), ElementsAre(has_id("file.unreadable")));
  EXPECT_THAT(faults_of([&] { catalogue.effect("other"); }),
              ElementsAre(has_id("catalogue.other-id")));
  EXPECT_THAT(faults_of([&] { catalogue.effect("./other"); }),
              ElementsAre(has_id("catalogue.unknown-effect")));
  EXPECT_THAT(faults_of([&] { catalogue.effect("straem"); }),
              ElementsAre(Field(&Diagnostic::remedy, HasSubstr("stream"))));
  EXPECT_THAT(faults_of([&] { catalogue.action("stream"); }),
              ElementsAre(has_id("catalogue.unknown-action")));
}

TEST_F(Catalogues, AWarningIsTakenOnce) {
  catalogue.load_effect(save("idle.json", stream_text(10, R"(, "stiffness": 3)")));
  EXPECT_THAT(catalogue.take_warnings(), ElementsAre(has_id("field.no-effect")));
  EXPECT_THAT(catalogue.take_warnings(), IsEmpty());
}

TEST_F(Catalogues, AReloadReshapesWhatIsPlayingAndKeepsItsOwnParams) {
  const auto effect = catalogue.load_effect(save("stream.json", stream_text(100)));
  scheduler.spawn(effect);
  ASSERT_EQ(scheduler.set_param(scheduler.spawn(effect).handle, "rate", 7.0F), Status::ok);
  scheduler.advance(2 * ticks_per_second);
  EXPECT_EQ(drawn(), 107U);
  EXPECT_THAT(catalogue.reload().effects, IsEmpty());

  // A new param in front moves the others' slots.
  std::string edited = stream_text(300);
  edited.insert(edited.find(R"("rate")"), R"("first": "#102030", )");
  save("stream.json", edited);
  EXPECT_THAT(catalogue.reload().effects, ElementsAre("stream"));
  EXPECT_EQ(catalogue.effect("stream"), effect);
  EXPECT_EQ(drawn(), 307U);
}

TEST_F(Catalogues, AFailedReloadKeepsTheOldAndIsToldOnce) {
  const Path file = save("stream.json", stream_text(100));
  scheduler.spawn(catalogue.load_effect(file), {.elapsed = 2 * ticks_per_second});
  const auto expect_kept = [&](const char* error) {
    EXPECT_THAT(catalogue.reload().errors, ElementsAre(has_id(error)));
    EXPECT_THAT(catalogue.reload().errors, IsEmpty());
    EXPECT_EQ(drawn(), 100U);
  };
  save("stream.json", stream_text(200).substr(0, 60));
  expect_kept("json.truncated");
  save("stream.json", stream_text(200, "", "renamed"));
  expect_kept("catalogue.other-id");
  std::filesystem::remove(file);
  expect_kept("file.unreadable");
  save("stream.json", stream_text(200, R"(, "texture": "late.png")"));
  expect_kept("file.unreadable");

  save("late.png", png_of(red));
  EXPECT_THAT(catalogue.reload().effects, ElementsAre("stream"));
  EXPECT_EQ(drawn(), 200U);
}

TEST_F(Catalogues, ANewTextureReloadsAllThatUseItAndTheOldLastsUntilATrim) {
  save("dot.png", png_of(red));
  catalogue.load_effect(save("a.json", stream_text(1, R"(, "texture": "dot.png")", "a")));
  catalogue.load_effect(save("b.json", stream_text(1, R"(, "texture": "dot.png")", "b")));
  catalogue.load_effect(save("c.json", stream_text(1, "", "c")));
  scheduler.spawn(catalogue.effect("b"), {.elapsed = ticks_per_second / 2});
  ASSERT_EQ(drawn(), 1U);

  save("dot.png", png_of(green));
  EXPECT_THAT(catalogue.reload().effects, ElementsAre("a", "b"));
  packed.pack(list);
  EXPECT_EQ(texel_of(packed.batches()[0]), red);

  catalogue.trim();
  ASSERT_EQ(drawn(), 1U);
  EXPECT_EQ(texel_of(packed.batches()[0]), green);
}

TEST_F(Catalogues, AnEditToAnIncludeReloadsWhatIncludesIt) {
  save("parts/inner.json", stream_text(10));
  const auto outer = catalogue.load_effect(save("outer.json", R"({"format": "cantrip.effect/1",
    "id": "outer", "layers": [{"id": "in", "type": "include", "effect": "parts/inner.json"}]})"));
  scheduler.spawn(outer, {.elapsed = 2 * ticks_per_second});
  save("parts/inner.json", stream_text(30));
  EXPECT_THAT(catalogue.reload().effects, ElementsAre("outer"));
  EXPECT_EQ(drawn(), 30U);
}

TEST_F(Catalogues, AReloadedActionChangesFromItsNextStart) {
  save_wave(1.0);
  std::vector<double> ends;
  scheduler.listen([&](const ActionEvent& event) {
    if (event.kind == Boundary::motion_end) {
      ends.push_back(to_seconds(event.time));
    }
  });
  const ActorHandle actor = scheduler.add_actor().handle;
  ASSERT_TRUE(scheduler.start(actor, catalogue.action("wave")));
  scheduler.advance(to_ticks(0.25));

  save("wave.action.json", wave_text(1.5));
  EXPECT_THAT(catalogue.reload().actions, ElementsAre("wave"));
  catalogue.trim();
  scheduler.advance(to_ticks(1.0));
  ASSERT_TRUE(scheduler.start(actor, catalogue.action("wave")));
  scheduler.advance(to_ticks(2.0));
  EXPECT_THAT(ends, ElementsAre(1.0, 2.75));
}

TEST_F(Catalogues, AnActionIsCheckedAgainstEditsToItsEffectsAndItsModel) {
  save_wave(1.0);
  const auto first = catalogue.action("wave");

  save("stream.effect.json", R"({"format": "cantrip.effect/1", "id": "stream", "layers": []})");
  EXPECT_THAT(catalogue.reload().errors, ElementsAre(has_id("parameter.unknown")));
  EXPECT_THAT(catalogue.reload().errors, IsEmpty());
  EXPECT_EQ(catalogue.action("wave"), first);
  save("stream.effect.json", stream_text(50));
  EXPECT_THAT(catalogue.reload().actions, ElementsAre("wave"));

  save("prop.obj", "o blade\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  EXPECT_THAT(catalogue.reload().errors, ElementsAre(has_id("action.unknown-anchor")));
}

TEST_F(Catalogues, AnActionThatNamesAMissingEffectLoadsOnceThatIsThere) {
  save_wave(1.0);
  catalogue.action("wave");
  save("wave.action.json", wave_text(1.0, "later"));
  EXPECT_THAT(catalogue.reload().errors, ElementsAre(has_id("catalogue.unknown-effect")));
  save("later.effect.json", stream_text(5, "", "later"));
  EXPECT_THAT(catalogue.reload().actions, ElementsAre("wave"));
  EXPECT_EQ(catalogue.action("wave")->cues[0].effect->id(), "later");
}

TEST_F(Catalogues, EveryKindOfFileCanBeInMemory) {
  const Path pack = folder.path() / "no such folder";
  const auto fill = [&](Catalogue& filled, Rgba8 color) {
    filled.put_file(pack / "art/dot.png", png_of(color));
    filled.put_file(pack / "prop.obj", std::string(prop_text));
    filled.put_file(pack / "pop.effect.json", std::string(pop_text));
    filled.put_file(pack / "stream.effect.json", stream_text(9, R"(, "texture": "art/dot.png")"));
    filled.put_file(pack / "wave.action.json", wave_text(1.0));
    filled.add_folder(pack);
  };
  const auto color_in = [&](Catalogue& filled) {
    scheduler.reset();
    scheduler.start(scheduler.add_actor().handle, filled.action("wave"));
    scheduler.advance(to_ticks(0.25));
    return drawn() == 5 ? texel_of(packed.batches()[0]) : Rgba8(0);
  };
  Catalogue other;
  fill(catalogue, red);
  fill(other, green);
  EXPECT_EQ(color_in(catalogue), red);
  EXPECT_EQ(color_in(other), green);

  fill(catalogue, red);
  EXPECT_THAT(catalogue.reload().effects, IsEmpty());
  fill(catalogue, green);
  EXPECT_THAT(catalogue.reload().effects, ElementsAre("stream"));
  EXPECT_EQ(color_in(catalogue), green);
  EXPECT_FALSE(std::filesystem::exists(pack));
}

TEST_F(Catalogues, WhatIsUnloadedIsFreedByTheFirstTrimAfterItHasPlayed) {
  const std::weak_ptr<const Effect> effect = catalogue.load_effect(save("pop.json", pop_text));
  const EffectHandle playing = scheduler.spawn(effect.lock(), {.elapsed = 1000}).handle;
  EXPECT_TRUE(catalogue.unload_effect("pop"));
  EXPECT_FALSE(catalogue.unload_effect("pop"));
  catalogue.trim();
  EXPECT_EQ(drawn(), 12U);

  scheduler.cancel(playing);
  EXPECT_FALSE(effect.expired());
  catalogue.trim();
  EXPECT_TRUE(effect.expired());
}

TEST_F(Catalogues, SchedulersOnSeveralThreadsShareOneAndDrawTheSame) {
  save_wave(1.0);
  const auto play = [&] {
    Scheduler own;
    DrawList frames;
    own.start(own.add_actor().handle, catalogue.action("wave"));
    for (int frame = 0; frame < 60; ++frame) {
      own.advance(ticks_per_second / 60);
      own.draw(frames);
    }
    return std::pair(frames.counts.particles, frames.fingerprint());
  };
  auto one = std::async(std::launch::async, play);
  auto other = std::async(std::launch::async, play);
  const auto drawn_there = std::array{one.get(), other.get()};
  EXPECT_GT(drawn_there[0].first, 0U);
  EXPECT_THAT(drawn_there, testing::Each(play()));
}

}  // namespace
}  // namespace cantrip::test
