#include <gmock/gmock.h>

#include <cantrip/cantrip.h>
#include <cantrip/fx.hpp>

#include "assets/seal.hpp"
#include "runtime/small_content.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip::test {
namespace {

/// A hundred particles, or ten with reduced motion.
std::string calm_stream_text(std::string_view id = "stream") {
  return stream_text(100, R"(, "variants": {"reducedMotion": {"rate": "rate / 10"}})", id);
}

std::string first_fault_id(const std::function<void()>& action) {
  const std::vector<Diagnostic> faults = faults_of(action);
  return faults.empty() ? "" : faults.front().id;
}

std::size_t particles_of(Scheduler& scheduler) {
  DrawList list;
  PackedParticles packed;
  scheduler.draw(list);
  packed.pack(list, {});
  return packed.records().size();
}

class Bundles : public ::testing::Test {
 protected:
  /// Gives its seal.
  std::string publish(const Path& name, const std::string& entry, FileBytes files,
                      std::string_view kind = bundle_kind) const {
    const SealedFiles sealed = seal_files(kind, entry, std::move(files));
    for (const auto& [path, bytes] : sealed.files) {
      folder.write(name / path, bytes);
    }
    folder.write(name / seal_file_name, sealed.seal);
    return sealed.digest;
  }

  std::string publish_stream() const {
    return publish("stream", "s.effect.json", {{"s.effect.json", calm_stream_text()}});
  }

  void publish_action(const std::string& id) const {
    publish(
        id, "a.json",
        {{"a.json", fmt::format(R"({{"format": "cantrip.action/1", "id": "{}", "model": "prop.obj",
               "steps": [{{"id": "stand", "hold": 5}}], "cues": [{{"id": "c", "effect": "fx/s.json"}}]}})",
                                id)},
         {"prop.obj", std::string(prop_text)},
         {"fx/s.json", calm_stream_text()}});
  }

  ScratchFolder folder;
  Path stream = folder.path() / "stream";
  Catalogue catalogue;
};

TEST_F(Bundles, TheLayoutOfASealIsFixed) {
  EXPECT_EQ(seal_files(bundle_kind, "a", {{"a", "abc"}, {"é/\"b", ""}}).seal, R"({
  "format": "cantrip.bundle/1",
  "entry": "a",
  "files": [
    {"path": "a", "sha256": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", "bytes": 3},
    {"path": "é/\"b", "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855", "bytes": 0}
  ]
}
)");
}

TEST_F(Bundles, EveryChangedByteIsRefused) {
  publish_stream();
  for (const char* name : {"seal.json", "s.effect.json"}) {
    const std::string bytes = read_file(stream / name, 10'000);
    for (std::size_t place = 0; place < bytes.size(); ++place) {
      std::string changed = bytes;
      changed[place] = static_cast<char>(changed[place] ^ 1);
      catalogue.put_file(stream / name, changed);
      EXPECT_THAT(first_fault_id([&] { catalogue.load_bundle(stream); }),
                  ::testing::StartsWith("seal."))
          << name << " at " << place;
    }
    catalogue.put_file(stream / name, bytes);
  }
  EXPECT_EQ(catalogue.load_bundle(stream).effect->id(), "stream");
}

TEST_F(Bundles, AFileThatIsAddedOrGoneOrConvertedIsNamed) {
  publish_stream();
  const auto cause = [&] { return faults_of([&] { catalogue.load_bundle(stream); }).at(0).cause; };
  folder.write("stream/more.json", "{}");
  EXPECT_EQ(cause(), "was not there when the folder was sealed");
  std::filesystem::rename(stream / "more.json", stream / ".DS_Store");
  std::filesystem::remove(stream / "s.effect.json");
  EXPECT_EQ(cause(), "was sealed, and is gone");
  std::string text = calm_stream_text();
  text.insert(text.find('\n'), "\r");
  folder.write("stream/s.effect.json", text);
  EXPECT_THAT(cause(), ::testing::HasSubstr("line endings"));
  publish_stream();
  EXPECT_NE(catalogue.load_bundle(stream).effect, nullptr);
}

TEST_F(Bundles, WithSealsRequiredNothingElseLoads) {
  const std::string seal = publish_stream();
  const Path loose = folder.write("pop.effect.json", pop_text);
  folder.write("stream.effect.json", stream_text(1));
  publish("draft", "p.json", {{"p.json", std::string(pop_text)}}, "candidate");
  catalogue.require_seals();
  catalogue.add_folder(folder.path());
  EXPECT_EQ(first_fault_id([&] { catalogue.load_effect(loose); }), "catalogue.unsealed");
  EXPECT_EQ(first_fault_id([&] { catalogue.effect("pop"); }), "catalogue.unsealed");
  EXPECT_EQ(first_fault_id([&] { catalogue.load_bundle(folder.path()); }), "seal.missing");
  EXPECT_EQ(first_fault_id([&] { catalogue.load_bundle(folder.path() / "draft"); }), "seal.broken");
  EXPECT_EQ(first_fault_id([&] { catalogue.load_bundle(stream, std::string(64, '0')); }),
            "seal.other");
  EXPECT_EQ(catalogue.effect("stream"), catalogue.load_bundle(stream, seal).effect);

  folder.write("stream/s.effect.json", stream_text(2));
  EXPECT_THAT(catalogue.reload().effects, ::testing::IsEmpty());

  Catalogue late;
  late.load_effect(loose);
  EXPECT_EQ(first_fault_id([&] { late.require_seals(); }), "catalogue.unsealed");
}

TEST_F(Bundles, ASealedFileCannotReachOneThatIsNot) {
  folder.write("prop.obj", prop_text);
  publish("wave", "a.json", {{"a.json", R"({"format": "cantrip.action/1", "id": "wave",
    "model": "../prop.obj", "steps": [{"id": "stand", "hold": 1}]})"}});
  EXPECT_EQ(first_fault_id([&] { catalogue.load_bundle(folder.path() / "wave"); }),
            "file.unreadable");
}

TEST_F(Bundles, TwoActionsKeepTheirOwnCopiesOfOneEffectAndBothTakeVariants) {
  publish_action("left");
  publish_action("right");
  publish_stream();
  catalogue.add_folder(folder.path());
  Scheduler scheduler;
  scheduler.start(scheduler.add_actor().handle, catalogue.action("left"));
  scheduler.spawn(catalogue.effect("stream"), {});
  scheduler.advance(to_ticks(0.2));
  scheduler.advance(to_ticks(0.205));
  const std::size_t plain = particles_of(scheduler);
  EXPECT_EQ(plain, 2U * 41U);

  catalogue.choose_variants({.reduced_motion = true});
  scheduler.advance(0);
  EXPECT_EQ(particles_of(scheduler), 2U * 5U);
  EXPECT_TRUE(catalogue.action("right")->cues.at(0).effect->chosen_variants().reduced_motion);

  catalogue.choose_variants({});
  scheduler.advance(0);
  EXPECT_EQ(particles_of(scheduler), plain);
}

TEST_F(Bundles, AReloadedEffectKeepsTheChoiceOfVariants) {
  catalogue.put_file("s.effect.json", stream_text(100));
  const std::shared_ptr<const Effect> effect = catalogue.load_effect("s.effect.json");
  catalogue.choose_variants({.reduced_motion = true});
  catalogue.put_file("s.effect.json", calm_stream_text());
  catalogue.reload();
  EXPECT_EQ(effect->cost().particles, 10U);
  catalogue.choose_variants({});
  EXPECT_EQ(effect->cost().particles, 100U);
}

TEST_F(Bundles, TheCApiHasTheSameGuards) {
  const std::string seal = publish_stream();
  const Path loose = folder.write("pop.effect.json", pop_text);
  cantrip_catalogue handle{};
  ASSERT_EQ(cantrip_catalogue_create(&handle), CANTRIP_OK);
  EXPECT_EQ(cantrip_catalogue_require_seals(handle), CANTRIP_OK);
  EXPECT_EQ(cantrip_catalogue_load_effect(handle, loose.c_str(), nullptr), CANTRIP_NOT_LOADED);
  EXPECT_EQ(cantrip_catalogue_load_bundle(handle, stream.c_str(), "00", nullptr),
            CANTRIP_NOT_LOADED);
  EXPECT_EQ(cantrip_catalogue_load_bundle(handle, stream.c_str(), "", nullptr), CANTRIP_BAD_VALUE);
  const char* id = nullptr;
  EXPECT_EQ(cantrip_catalogue_load_bundle(handle, stream.c_str(), seal.c_str(), &id), CANTRIP_OK);
  EXPECT_STREQ(id, "stream");
  EXPECT_EQ(cantrip_catalogue_choose_variants(handle, CANTRIP_REDUCED_MOTION), CANTRIP_OK);
  EXPECT_EQ(cantrip_catalogue_choose_variants(handle, 16), CANTRIP_BAD_VALUE);
  cantrip_catalogue_destroy(handle);
}

}  // namespace
}  // namespace cantrip::test
