// Reads any of our JSON files, and collects all that is wrong with one:
//
//   JsonDocument document = JsonDocument::load(path, report);
//   const JsonNode root = document.root();
//   root.expect_format("take");
//   for (const JsonNode& event : root.require("events").items()) {
//     const double time = event.require("t").number(0.0, max_seconds).value_or(0.0);
//   }
//   document.finish();  // Adds the keys that nobody read, and throws if there are errors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/files.hpp"

namespace cantrip {

struct JsonTree;

/// A place in a document, which must outlive it. A node may be absent. Reading an absent node gives
/// nothing, silently. Reading a node of the wrong kind gives nothing, and reports an error.
class JsonNode {
 public:
  /// Whether it is present.
  explicit operator bool() const;

  bool is_null() const;
  bool is_boolean() const;
  bool is_number() const;
  bool is_string() const;
  bool is_array() const;
  bool is_object() const;

  /// A member that may be left out. Asking for a key makes it a known one.
  JsonNode operator[](std::string_view key) const;

  /// A member whose absence is an error.
  JsonNode require(std::string_view key) const;

  /// The elements of an array.
  std::vector<JsonNode> items() const;

  /// All members of an object whose keys are the user's own, in the order of the file.
  std::vector<JsonNode> members() const;

  /// Excuses the unread keys of an object, once an error has made them meaningless.
  void ignore_other_keys() const;

  std::optional<bool> boolean() const;
  std::optional<double> number(double min = std::numeric_limits<double>::lowest(),
                               double max = std::numeric_limits<double>::max()) const;
  std::optional<std::int64_t> integer(std::int64_t min, std::int64_t max) const;
  std::optional<std::string> string() const;

  /// An array of exactly `count` numbers, none of them larger in size than `largest`.
  std::optional<std::vector<double>> numbers(std::size_t count, double largest = 1e9) const;

  /// The index of a string among `names`, in any letter case.
  std::optional<std::size_t> choice(std::span<const std::string_view> names) const;

  /// Requires `"format": "cantrip.KIND/N"` with N from 1 to `newest`, and returns N. Any other
  /// format throws at once, since the rest of such a file means nothing.
  int expect_format(std::string_view kind, int newest = 1) const;

  /// The KIND of this object's format. Empty if it has none of that form.
  std::string format_kind() const;

  std::string_view key() const;  ///< In the object that holds it.
  std::string path() const;      ///< Such as "layers[2].size".
  const std::string& file() const;
  std::string dump() const;      ///< As JSON on one line.
  std::string describe() const;  ///< For a message: `the text "big"`, `a list`.

  /// Adds to the document's report, with the file and this node's path.
  void error(std::string id, std::string cause, std::string remedy) const;
  void warn(std::string id, std::string cause, std::string remedy) const;

  /// Reports that this node is not what is wanted: "a number".
  void expected(std::string_view wanted) const;

  /// Of the whole document so far, so that a reader can tell whether a part of it failed.
  std::size_t error_count() const;

 private:
  friend class JsonDocument;

  static constexpr std::uint32_t no_key = std::numeric_limits<std::uint32_t>::max();

  JsonNode(JsonTree* tree, std::uint32_t index, std::uint32_t missing_key = no_key)
      : tree_(tree), index_(index), missing_key_(missing_key) {}

  /// Whether `right_kind`, which is reported if it is false of a node that is present.
  bool insist(bool right_kind, std::string_view wanted) const;

  JsonTree* tree_;
  std::uint32_t index_;        ///< Of an absent node, the object that lacks it.
  std::uint32_t missing_key_;  ///< Of an absent node, its name.
};

/// It accepts a byte-order mark, CRLF and comments, and drops `$comment` and `$schema` keys.
class JsonDocument {
 public:
  /// Throws bad input if the text is not JSON. Later faults go to `report`, which must outlive the
  /// document. `root_path` starts every path, for a text that is not a whole file.
  JsonDocument(std::string_view text, std::string file, Report& report, std::string root_path = {});
  static JsonDocument load(const Path& path, Report& report);

  JsonDocument(JsonDocument&&) noexcept;
  JsonDocument& operator=(JsonDocument&&) noexcept;
  ~JsonDocument();

  JsonNode root() const;
  Report& report() const;

  /// Reports each unread key of every object that was looked into, with the nearest known key.
  /// Then throws all of the report's errors, if it has any.
  void finish() const;

 private:
  std::unique_ptr<JsonTree> tree_;
};

}  // namespace cantrip
