#include "assets/gltf/markers.hpp"

#include <random>
#include <set>

#include <nlohmann/json.hpp>

#include "anim/bind_clips.hpp"
#include "assets/checks.hpp"

namespace cantrip::test {
namespace {

using nlohmann::json;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

using TimedNames = std::vector<std::pair<double, std::string>>;

TimedNames timed_names(const Clip& clip) {
  TimedNames found;
  for (const ClipMarker& marker : clip.markers) {
    found.emplace_back(marker.time, marker.name);
  }
  return found;
}

/// A file with one clip, Cast, whose keys are at 0.25 s and 2 s.
class GltfMarkers : public ::testing::Test {
 protected:
  Path write(const json& extras) {
    const std::array<float, 8> keys{0.25F, 2, 0, 0, 0, 1, 0, 0};
    folder.write("keys.bin", std::string(reinterpret_cast<const char*>(keys.data()), sizeof(keys)));
    json root = R"({"asset": {"version": "2.0"}, "nodes": [{"name": "Hand"}],
      "buffers": [{"uri": "keys.bin", "byteLength": 32}],
      "bufferViews": [{"buffer": 0, "byteLength": 32}],
      "accessors": [
        {"bufferView": 0, "componentType": 5126, "type": "SCALAR", "count": 2},
        {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "type": "VEC3", "count": 2}],
      "animations": [{"name": "Cast", "samplers": [{"input": 0, "output": 1}],
        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]})"_json;
    root["animations"][0]["extras"] = extras;
    return folder.write("marked.gltf", root.dump());
  }

  TimedNames from_extras(const json& extras) {
    report = {};
    return timed_names(load_model(write(extras), report).clips.at(0));
  }

  TimedNames from(const json& markers) { return from_extras(json::object({{"markers", markers}})); }

  void expect_warning(std::string_view id, const std::string& words) {
    ASSERT_EQ(report.warnings.size(), 1U) << words;
    EXPECT_EQ(report.warnings[0].id, id);
    EXPECT_THAT(report.warnings[0].text(), AllOf(HasSubstr("\"Cast\""), HasSubstr(words)));
  }

  ScratchFolder folder;
  Report report;
};

TEST_F(GltfMarkers, EveryFormGivesTheSameListInOrderOfTime) {
  const TimedNames expected{{0.1, "step"}, {0.35, "release"}, {1.0, "step"}};
  const json named = R"({"release": 0.35, "step": [1, 0.1]})"_json;
  const json listed =
      R"([{"name": "step", "time": 1}, {"Name": "release", "TIME": 0.35, "frame": 9},
                          {"name": "step", "time": 0.1}, {"name": "step", "time": 1}])"_json;
  const json repeated = R"({"step": 1, "release": 0.35, "step": 0.1})";
  for (const json& markers : {named, listed, json(named.dump()), json(listed.dump()), repeated}) {
    const json extras{{"Markers", markers}, {"author", "me"}};
    for (const json& written : {extras, json(extras.dump())}) {
      EXPECT_EQ(from_extras(written), expected) << written;
      EXPECT_THAT(report.warnings, IsEmpty());
    }
  }
}

TEST_F(GltfMarkers, OtherExtrasAndEmptyMarkersPassInSilence) {
  for (const json& extras : R"([7, "{", "no markers yet", ["markers"], {"note": "markers"},
         {"markers": null}, {"markers": ""}, {"markers": []}, {"markers": {}}])"_json) {
    EXPECT_THAT(from_extras(extras), IsEmpty());
    EXPECT_THAT(report.warnings, IsEmpty()) << extras;
  }
}

TEST_F(GltfMarkers, ARoundingErrorOutsideTheClipIsItsEdge) {
  EXPECT_EQ(from({{"end", 2.0005}, {"start", -1e-7}}), (TimedNames{{0.0, "start"}, {2.0, "end"}}));
  EXPECT_THAT(report.warnings, IsEmpty());
}

TEST_F(GltfMarkers, ABadMarkerIsNamedAndTheOthersAreKept) {
  const std::vector<std::tuple<json, std::string, std::string>> cases{
      {{{"name", "late"}, {"time", 2.01}},
       "marker.outside-clip",
       "2.01 s is not between 0 and 2 s"},
      {{{"name", "early"}, {"time", -0.5}}, "marker.outside-clip", "\"early\""},
      {{{"name", "wraps"}, {"time", 4'294'967'297}}, "marker.outside-clip", "\"wraps\""},
      {{{"name", "nan"}, {"time", nullptr}}, "marker.malformed", "its time is null"},
      {{{"name", "inf"}, {"time", "Infinity"}}, "marker.malformed", "the text \"Infinity\""},
      {{{"name", "framed"}, {"frame", 3}}, "marker.malformed", "its time is nothing"},
      {{{"time", 1}}, "marker.malformed", "no name"},
      {0.5, "marker.malformed", "0.5"},
      {{{"name", ""}, {"time", 1}}, "marker.bad-name", "empty"},
      {{{"name", "a\nb"}, {"time", 1}}, "marker.bad-name", "control"},
      {{{"name", std::string(129, 'x')}, {"time", 1}}, "marker.bad-name", "too long"}};
  const std::string longest(128, 'y');
  for (const auto& [entry, id, words] : cases) {
    const json good{{"name", longest}, {"time", 1}};
    EXPECT_EQ(from(json::array({entry, good})), (TimedNames{{1.0, longest}})) << entry;
    expect_warning(id, words);
  }
}

TEST_F(GltfMarkers, MarkersThatCannotBeReadAreOneWarning) {
  for (const std::string& text :
       {std::string("{'release': 0.35}"), std::string(R"({"release": NaN})"),
        std::string(R"({"release": 1e999})"), std::string(100'000, '[')}) {
    EXPECT_THAT(from(text), IsEmpty());
    expect_warning("marker.malformed", "not JSON");
  }
  EXPECT_THAT(from(true), IsEmpty());
  expect_warning("marker.malformed", "they are true");
}

TEST_F(GltfMarkers, MarkersAndWarningsAreBounded) {
  json times;
  for (int count = 2000; count > 0; --count) {
    times.push_back(count / 1000.0);
  }
  const TimedNames kept = from({{"tick", times}});
  ASSERT_EQ(kept.size(), most_clip_markers);
  EXPECT_EQ(kept.back().first, 1.024);
  expect_warning("marker.too-many", "1024 of 2000");

  from({{"frame", std::vector<int>(100, 30)}});
  ASSERT_EQ(report.warnings.size(), 9U);
  EXPECT_THAT(report.warnings.back().cause, HasSubstr("92 more"));
}

TEST_F(GltfMarkers, AClipBoundFromAnotherFileKeepsThem) {
  const Path file = write(R"({"markers": {"release": 0.35}})"_json);
  const Model model = load_with_clips(file, std::array{file}, report);
  EXPECT_THAT(timed_names(model.clips.at(1)), ElementsAre(std::pair(0.35, "release")));
}

TEST_F(GltfMarkers, AnyMarkersComeBackSortedAndAnyDamageToTheirTextStillLoads) {
  const std::array<std::string, 4> names{"release", "step", "släpp", "a \"b\""};
  const std::string_view damage = "{}[]\",:-e9 \\";
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    json named = json::object();
    json listed = json::array();
    std::set<std::pair<double, std::string>> inside;
    std::size_t outside = 0;
    for (std::size_t left = random() % 8; left > 0; --left) {
      const std::string& name = names[random() % names.size()];
      const double time = static_cast<double>(random() % 25) / 10.0;
      named[name].push_back(time);
      listed.push_back({{"name", name}, {"time", time}});
      if (time <= 2.0) {
        inside.emplace(time, name);
      } else {
        ++outside;
      }
    }
    const json& markers = round % 2 == 0 ? named : listed;
    ASSERT_EQ(from(markers), TimedNames(inside.begin(), inside.end())) << markers;
    ASSERT_EQ(report.warnings.size(), outside);

    std::string text = markers.dump(-1, ' ', /*ensure_ascii=*/true);
    text[random() % text.size()] = damage[random() % damage.size()];
    const TimedNames found = from(text);
    ASSERT_TRUE(std::ranges::is_sorted(found)) << text;
    ASSERT_TRUE(found.empty() || (found.front().first >= 0.0 && found.back().first <= 2.0)) << text;
    ASSERT_THAT(report.errors, IsEmpty());
  }
}

}  // namespace
}  // namespace cantrip::test
