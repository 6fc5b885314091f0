// The files that a layer names.
#include <gmock/gmock.h>

#include "layers/families/family.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class NamedFiles : public ::testing::Test {
 public:
  NamedFiles() {
    write_png(root.path() / "secret.png", quarters());
    write_png(own / "art/Огонь 1.PNG", grey_ramp());
  }

  static std::string sprite_of(const std::string& texture) {
    return R"({"id": "s", "type": "sprite", "size": 4, "texture": ")" + texture + "\"}";
  }

  std::vector<Diagnostic> faults(const std::string& texture) const {
    return faults_of([&] { const Family played(sprite_of(texture), own); });
  }

  ScratchFolder root;
  Path own = root.path() / "own";
};

TEST_F(NamedFiles, AreFoundFromTheEffectsFolderHoweverTheyAreTyped) {
  for (const char* name :
       {"art/Огонь 1.PNG", "./art/Огонь 1.PNG", R"(art\\Огонь 1.PNG)", "art/../art/Огонь 1.PNG"}) {
    Family played(sprite_of(name), own);
    EXPECT_EQ(played.records<CoatSprite>(0.0).at(0).half_size, vec2(2.0F, 2.0F / 32.0F)) << name;
  }
}

TEST_F(NamedFiles, OneOutsideTheFolderIsRefused) {
  std::filesystem::create_symlink(root.path() / "secret.png", own / "link.png");
  std::filesystem::create_directory_symlink(root.path(), own / "up");
  for (const std::string& name :
       std::vector<std::string>{"../secret.png", "art/../../secret.png", R"(..\\secret.png)",
                                "link.png", "up/secret.png", "../missing.png", "C:/art/fire.png",
                                (root.path() / "secret.png").generic_string()}) {
    EXPECT_THAT(summaries(faults(name)), ElementsAre("package.outside at layers[0].texture"))
        << name;
  }
}

TEST_F(NamedFiles, AFaultIsToldAtTheFieldThatNamesTheFile) {
  write_file(own / "torn.png", "\x89PNG and no more");
  EXPECT_THAT(summaries(faults("torn.png")), ElementsAre("image.damaged at layers[0].texture"));
  EXPECT_THAT(faults("gone.png").at(0).cause, HasSubstr("gone.png"));
  EXPECT_THAT(faults("cluods").at(0).remedy, HasSubstr("clouds"));
}

TEST_F(NamedFiles, SettingABadNameKeepsTheOldTexture) {
  Family played(sprite_of("art/Огонь 1.PNG"), own);
  const Sheet* before = played.records<Coat>(0.0).at(0).texture;
  EXPECT_THROW(played.set("e.s.texture", "../secret.png"), Error);
  EXPECT_EQ(played.records<Coat>(0.0).at(0).texture, before);
  played.set("e.s.texture", "Flare");
  EXPECT_EQ(played.records<Coat>(0.0).at(0).texture->layout.frame_size, uvec2(256));
}

TEST_F(NamedFiles, OneFileCostsOnceHoweverItIsSpelt) {
  write_png(own / "a.png", quarters());
  const Family once(sprite_of("a.png"), own);
  const Family twice(
      sprite_of("a.png") + R"(, {"id": "t", "type": "sprite", "texture": "./art/../a.png"})", own);
  EXPECT_GT(once.effect.cost().texture_bytes, 0U);
  EXPECT_EQ(twice.effect.cost().texture_bytes, once.effect.cost().texture_bytes);
}

TEST_F(NamedFiles, AFieldThatDoesNothingLoadsNothing) {
  Family played(R"({"id": "m", "type": "mark"})");
  EXPECT_EQ(played.effect.cost().texture_bytes, 0U);
  played.set("e.m.style", "material");
  EXPECT_NE(played.records<Coat>(1.0).at(0).texture, nullptr);
}

TEST_F(NamedFiles, OneThatIsNamedAgainIsReadAsItIsNow) {
  write_png(own / "a.png", quarters());
  Family played(sprite_of("a.png"), own);
  played.set("e.s.texture", "glow");
  write_png(own / "a.png", grey_ramp());
  played.set("e.s.texture", "a.png");
  EXPECT_EQ(played.records<Coat>(0.0).at(0).texture->layout.frame_size, uvec2(256, 8));
}

TEST_F(NamedFiles, AnAtlasBesideAnImageMayNotLinkOutside) {
  write_png(own / "a.png", quarters());
  std::filesystem::create_symlink(root.write("a.json", "{}"), own / "a.json");
  EXPECT_THAT(summaries(faults("a.png")), ElementsAre("package.outside at layers[0].texture"));
}

TEST_F(NamedFiles, EffectsShareAFileUntilItChanges) {
  write_png(own / "a.png", quarters());
  Family first(sprite_of("a.png"), own);
  Family second(sprite_of("a.png"), own);
  EXPECT_EQ(first.records<Coat>(0.0).at(0).texture, second.records<Coat>(0.0).at(0).texture);
  write_png(own / "a.png", grey_ramp());
  Family third(sprite_of("a.png"), own);
  EXPECT_EQ(third.records<Coat>(0.0).at(0).texture->layout.frame_size, uvec2(256, 8));
}

}  // namespace
}  // namespace cantrip::test
