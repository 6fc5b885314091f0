#include "assets/gltf/markers.hpp"

#include <tuple>

#include <fmt/core.h>

#include "core/text.hpp"
#include "schema/json.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

/// A marker this many seconds outside its clip is on its edge: 0.667 ends a clip of 2/3 s.
constexpr double marker_slack = 1e-3;

/// Of one clip. The rest are only counted.
constexpr std::size_t most_marker_warnings = 8;

constexpr const char* markers_form = R"(write them like {"release": 0.35, "step": [0.1, 0.6]})";

/// Custom properties are typed by hand, so a key matches in any letter case.
JsonNode loose_member(const JsonNode& object, std::string_view key) {
  for (const JsonNode& member : object.members()) {
    if (equal_ignoring_case(member.key(), key)) {
      return member;
    }
  }
  return object[key];
}

class MarkerReader {
 public:
  MarkerReader(std::size_t animation, ModelBuilder& builder)
      : builder_(builder),
        clip_(builder.model.clips[animation]),
        place_(fmt::format("animations[{}].extras", animation)) {}

  void read(std::string_view extras) {
    with_json(extras, &MarkerReader::read_extras_or_text);
    put_in_order();
    if (faults_ > most_marker_warnings) {
      tell("marker.more-faults",
           fmt::format("{} more faults in its markers are not shown",
                       faults_ - most_marker_warnings),
           "put right those above, and load it again");
    }
  }

 private:
  void tell(std::string id, const std::string& cause, std::string remedy) {
    builder_.warn(std::move(id), place_,
                  fmt::format("in the clip {}, {}", quote_briefly(clip_.name), cause),
                  std::move(remedy));
  }

  void fault(std::string id, const std::string& cause, std::string remedy) {
    if (++faults_ <= most_marker_warnings) {
      tell(std::move(id), cause, std::move(remedy));
    }
  }

  void with_json(std::string_view text, void (MarkerReader::*read_root)(const JsonNode&)) {
    try {
      Report harmless;  // It gets only repeated keys, and both of those are read.
      const JsonDocument document(text, {}, harmless);
      (this->*read_root)(document.root());
    } catch (const Error& error) {
      const Diagnostic& syntax = error.diagnostics().front();
      fault("marker.malformed",
            fmt::format("the markers are left out, as their text is not JSON ({}: {})",
                        syntax.place, syntax.cause),
            markers_form);
    }
  }

  /// Exporters of custom properties write JSON inside a string: all the extras, or one member.
  void read_extras_or_text(const JsonNode& extras) {
    if (extras.is_string() && extras.string()->find('{') != std::string::npos) {
      with_json(*extras.string(), &MarkerReader::read_extras);
    } else {
      read_extras(extras);
    }
  }

  void read_extras(const JsonNode& extras) {
    if (!extras.is_object()) {
      return;
    }
    const JsonNode markers = loose_member(extras, "markers");
    if (!markers.is_string()) {
      read_markers(markers);
    } else if (!markers.string()->empty()) {
      with_json(*markers.string(), &MarkerReader::read_markers);
    }
  }

  void read_markers(const JsonNode& markers) {
    if (markers.is_object()) {
      for (const JsonNode& member : markers.members()) {
        read_times(std::string(member.key()), member);
      }
    } else if (markers.is_array()) {
      for (const JsonNode& entry : markers.items()) {
        read_entry(entry);
      }
    } else if (markers && !markers.is_null()) {
      fault("marker.malformed", "the markers are left out, as they are " + markers.describe(),
            markers_form);
    }
  }

  void read_entry(const JsonNode& entry) {
    if (entry.is_object() && loose_member(entry, "name").is_string()) {
      read_times(*loose_member(entry, "name").string(), loose_member(entry, "time"));
    } else {
      fault("marker.malformed",
            fmt::format("a marker is left out, as it is {} with no name", entry.describe()),
            R"(write it like {"name": "release", "time": 0.35})");
    }
  }

  void read_times(const std::string& name, const JsonNode& times) {
    const auto is_control = [](unsigned char letter) { return letter < ' '; };
    if (name.empty() || name.size() > longest_marker_name ||
        std::ranges::any_of(name, is_control)) {
      fault("marker.bad-name",
            fmt::format("the marker {} is left out, as its name is empty, too long or holds a "
                        "control character",
                        quote_briefly(name)),
            fmt::format("name it with 1 to {} bytes of plain text", longest_marker_name));
      return;
    }
    for (const JsonNode& time : times.is_array() ? times.items() : std::vector{times}) {
      read_time(name, time);
    }
  }

  void read_time(const std::string& name, const JsonNode& time) {
    // JSON has no number that is not finite. Exporters write null or a text for one.
    const std::optional<double> seconds = time.is_number() ? time.number() : std::nullopt;
    const double end = clip_.duration;
    if (!seconds) {
      fault("marker.malformed",
            fmt::format("the marker {} is left out, as its time is {}", quote_briefly(name),
                        time.describe()),
            "give it a finite number of seconds, with no quotes");
    } else if (*seconds < -marker_slack || *seconds > end + marker_slack) {
      fault("marker.outside-clip",
            fmt::format("the marker {} is left out, as {:g} s is not between 0 and {:g} s",
                        quote_briefly(name), *seconds, end),
            "give its time in seconds, not frames, within the clip");
    } else {
      clip_.markers.push_back({name, std::max(0.0, std::min(*seconds, end))});
    }
  }

  /// Ties go by name, so that every form of the same markers gives the same list.
  void put_in_order() {
    std::vector<ClipMarker>& markers = clip_.markers;
    const auto order = [](const ClipMarker& marker) { return std::tie(marker.time, marker.name); };
    std::ranges::sort(markers, {}, order);
    markers.erase(std::ranges::unique(markers, {}, order).begin(), markers.end());
    if (markers.size() > most_clip_markers) {
      tell("marker.too-many",
           fmt::format("only the earliest {} of {} markers are kept", most_clip_markers,
                       markers.size()),
           "remove some, or split the clip");
      markers.resize(most_clip_markers);
      markers.shrink_to_fit();
    }
  }

  ModelBuilder& builder_;
  Clip& clip_;
  std::string place_;
  std::size_t faults_ = 0;
};

}  // namespace

void read_gltf_markers(std::string_view extras, std::size_t animation, ModelBuilder& builder) {
  // Extras that are about something else are none of our business, whatever they hold.
  if (lower_case(extras).find("markers") != std::string::npos) {
    MarkerReader(animation, builder).read(extras);
  }
}

}  // namespace cantrip
