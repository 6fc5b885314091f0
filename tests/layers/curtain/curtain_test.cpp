#include "layers/curtain/curtain.hpp"

#include <gtest/gtest.h>

#include "layers/curtain/curtain.shared.h"
#include "support/played_layers.hpp"

namespace cantrip {
namespace {

test::PlayedLayers curtain_with(const std::string& keys) {
  return {curtain_layer(), R"({"id": "wall", "type": "curtain", )" + keys + "}", 5};
}

std::vector<CurtainPost> posts_at(const test::PlayedLayers& played, double time) {
  const DrawList list = played.at(time);
  std::vector<CurtainPost> posts;
  for (const CurtainPanel& panel : list.all<CurtainPanel>()) {
    posts.push_back(panel.start);
    posts.push_back(panel.end);
  }
  return posts;
}

float height_of(const CurtainPost& post) {
  return glm::distance(post.top, post.foot);
}

float tallest(const std::vector<CurtainPost>& posts) {
  return posts.empty() ? 0.0F : height_of(std::ranges::max(posts, {}, height_of));
}

TEST(Curtain, ARingHasNoSeamEvenWhereItCloses) {
  const DrawList list = curtain_with(R"("radius": 4.3, "sheets": 1)").at(1.0);
  const auto panels = list.all<CurtainPanel>();
  ASSERT_GE(panels.size(), 24U);
  for (std::size_t index = 0; index < panels.size(); ++index) {
    const CurtainPost& end = panels[index].end;
    const CurtainPost& next = panels[(index + 1) % panels.size()].start;
    EXPECT_EQ(end.foot, next.foot);
    EXPECT_EQ(end.top, next.top);
    EXPECT_EQ(end.opacity, next.opacity);
    EXPECT_NEAR(std::remainder(end.u - next.u, 1.0F), 0.0F, 1e-5F);
    EXPECT_GT(end.u, panels[index].start.u);
  }
}

TEST(Curtain, ItStandsOnTheGroundWithinItsBand) {
  auto played = curtain_with(R"("radius": 5, "thickness": 1, "sheets": 4)");
  played.land.side_slope = 0.25;
  const auto posts = posts_at(played, 1.0);
  ASSERT_FALSE(posts.empty());
  for (const CurtainPost& post : posts) {
    EXPECT_NEAR(post.foot.y, played.land.side_slope * post.foot.x, 1e-5);
    EXPECT_NEAR(std::hypot(post.foot.x, post.foot.z), 5.0F, 0.5001F);
  }
}

TEST(Curtain, UnevennessVariesTheHeightAboutItsValue) {
  for (const CurtainPost& post :
       posts_at(curtain_with(R"("height": 3, "sheets": 1, "unevenness": 0)"), 1.0)) {
    EXPECT_NEAR(height_of(post), 3.0F, 1e-4F);
  }
  const auto posts = posts_at(curtain_with(R"("height": 3, "sheets": 1, "unevenness": 1)"), 1.0);
  EXPECT_GT(tallest(posts), 4.0F);
  EXPECT_LT(height_of(std::ranges::min(posts, {}, height_of)), 2.2F);
}

TEST(Curtain, TheSweepRisesFromTheCastersSideRoundBothWays) {
  const auto posts = posts_at(curtain_with(R"("radius": 4, "sheets": 1, "sweep": 1)"), 0.5);
  Bounds risen;
  for (const CurtainPost& post : posts) {
    if (height_of(post) > 0.0F) {
      risen.include(post.foot);
    }
  }
  EXPECT_NEAR(risen.min.z, -4.0F, 1e-3F);
  EXPECT_NEAR(risen.max.z, -0.4F, 0.4F);
  EXPECT_NEAR(risen.min.x, -4.0F, 0.1F);
  EXPECT_NEAR(risen.max.x, 4.0F, 0.1F);
}

TEST(Curtain, ALineRisesBehindTheFrontAndDiesDownBehindThat) {
  const auto played = curtain_with(R"("path": "line", "riseTime": 0.1, "burnTime": 0.4)");
  Bounds burning;
  for (const CurtainPost& post : posts_at(played, 1.5)) {
    if (height_of(post) > 0.0F) {
      burning.include(post.foot);
    }
  }
  // The front is 2 m short of the target, and each place burns for as long as it takes to go 2 m.
  EXPECT_NEAR(burning.max.z, -2.2F, 0.2F);
  EXPECT_NEAR(burning.min.z, -3.8F, 0.2F);
  EXPECT_TRUE(posts_at(played, 2.6).empty());
}

TEST(Curtain, ItGrowsFromNothingAndSinksToNothing) {
  const auto played = curtain_with(R"("height": 2, "fadeTime": 1)");
  EXPECT_LT(tallest(posts_at(played, 0.001)), 0.1F);
  EXPECT_GT(tallest(posts_at(played, 5.0)), 2.0F);
  EXPECT_LT(tallest(posts_at(played, 5.99)), 0.01F);
  EXPECT_TRUE(posts_at(played, 6.0).empty());
}

TEST(Curtain, AWallOfNoLengthOrOfGreatLengthTakesABoundedNumberOfFinitePanels) {
  for (const std::string keys :
       {R"("radius": 0)", R"("radius": 500, "noiseSize": 0.05, "sheets": 8)"}) {
    const auto posts = posts_at(curtain_with(keys), 1.0);
    EXPECT_LE(posts.size(), 2U * 8U * 52U);
    for (const CurtainPost& post : posts) {
      ASSERT_TRUE(std::isfinite(height_of(post) + post.u + post.opacity));
    }
  }
}

}  // namespace
}  // namespace cantrip
