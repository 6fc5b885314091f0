#include "gpu/plan.hpp"

#include <gmock/gmock.h>

namespace cantrip::gpu {
namespace {

using ::testing::ElementsAre;

/// Reads one image and writes another. It has no GPU object, and needs none.
const Pipeline filter{
    .layout = {.slots = {{SlotKind::sampled_image}, {SlotKind::storage_image, false, true}}}};

struct Planning : ::testing::Test {
  Image blank() {
    const Image image = graph.image({8, 8}, Format::rgba16_float);
    graph.fill(image, vec4(0.0F));
    return image;
  }

  Image filtered(Image source) {
    const Image target = graph.image(source.size, Format::rgba16_float);
    graph.dispatch(filter, source.size, {source, target});
    return target;
  }

  std::vector<uint> kept_nodes() {
    plan.make(graph);
    std::vector<uint> nodes;
    for (const Plan::Step& step : plan.steps()) {
      nodes.push_back(step.node);
    }
    return nodes;
  }

  FrameGraph graph;
  Plan plan;
};

TEST_F(Planning, WorkThatLeadsNowhereIsDropped) {
  const Image source = blank();
  const Image unused = filtered(filtered(source));
  graph.read_back(filtered(source));
  graph.fill(source, vec4(1.0F));
  EXPECT_THAT(kept_nodes(), ElementsAre(0, 3, 4));
  EXPECT_EQ(plan.allocation_of(unused.id), no_resource);
}

TEST_F(Planning, WritingAnImportedImageIsReasonEnough) {
  const Image source = blank();
  graph.dispatch(filter, source.size, {source, graph.import(Texture{})});
  EXPECT_THAT(kept_nodes(), ElementsAre(0, 1));
}

TEST_F(Planning, AChainOfAnyLengthNeedsTwoImages) {
  Image image = blank();
  for (int pass = 0; pass < 9; ++pass) {
    const Image next = filtered(image);
    image = next;
  }
  graph.read_back(image);
  plan.make(graph);
  EXPECT_EQ(plan.allocations().size(), 2);
}

TEST_F(Planning, AnImageThatIsStillWantedIsNotReused) {
  const Image first = blank();
  const Image last = filtered(filtered(first));
  graph.read_back(last);
  graph.read_back(first);
  plan.make(graph);
  EXPECT_NE(plan.allocation_of(first.id), plan.allocation_of(last.id));
}

TEST_F(Planning, AReadWaitsForTheWriteButNotForAnotherRead) {
  const Image source = blank();
  const Image first = filtered(source);
  const Image second = filtered(source);
  graph.read_back(first);
  graph.read_back(second);
  plan.make(graph);

  const auto waits_on_source = [&](std::size_t step) {
    std::vector<Access> waits;
    for (const Plan::Barrier& barrier : plan.barriers(plan.steps()[step])) {
      if (barrier.allocation == plan.allocation_of(source.id)) {
        waits.push_back(barrier.before);
      }
    }
    return waits;
  };
  EXPECT_THAT(waits_on_source(1), ElementsAre(access::transfer_write));
  EXPECT_THAT(waits_on_source(2), ElementsAre());
}

TEST_F(Planning, AMissingBindingIsCaughtWhenRecorded) {
  EXPECT_THROW(graph.dispatch(filter, 1U, {blank()}), std::logic_error);
}

}  // namespace
}  // namespace cantrip::gpu
