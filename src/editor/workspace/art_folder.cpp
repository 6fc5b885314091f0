#include "editor/workspace/art_folder.hpp"

#include <map>

#include "core/limits.hpp"
#include "scene/library.hpp"

namespace cantrip {

struct ArtMemory {
  struct Copy {
    FileStamp stamp;
    std::string bytes;
  };

  std::map<Path, Copy> copies;
  std::set<Path> asked_for;
  std::uint64_t edition = 0;
};

namespace {

/// The disk, for one read of an effect.
class NotingView final : public DiskView {
 public:
  enum class Prefers { disk, copies };

  NotingView(std::shared_ptr<ArtMemory> memory, Prefers prefers)
      : memory_(std::move(memory)), prefers_(prefers) {}

  FileStamp stamp_of(const Path& path) override {
    memory_->asked_for.insert(path);
    const ArtMemory::Copy* copy = copy_of(path);
    return copy != nullptr ? copy->stamp : seen_[path] = FileStamp::of(path);
  }

  std::string read(const Path& path, std::size_t max_bytes) override {
    const bool is_there = stamp_of(path).size.has_value();
    const ArtMemory::Copy* copy = copy_of(path);
    if (copy != nullptr && !is_there) {
      throw bad_input({.id = "file.unreadable",
                       .file = path.string(),
                       .cause = "was not there when the effect last loaded",
                       .remedy = "mend the effect's other files first"});
    }
    return copy != nullptr ? copy->bytes : read_file(path, max_bytes);
  }

  /// Whether the copies would give anything other than what it saw.
  bool saw_a_change() const {
    return std::ranges::any_of(seen_, [this](const auto& file) {
      const auto copy = memory_->copies.find(file.first);
      return copy != memory_->copies.end() && copy->second.stamp != file.second;
    });
  }

  /// Call it once the effect has loaded.
  void keep_what_it_saw() const {
    for (const auto& [path, stamp] : seen_) {
      const auto copy = memory_->copies.find(path);
      if (copy != memory_->copies.end() && copy->second.stamp == stamp) {
        continue;
      }
      std::string bytes = stamp.size ? read_file(path, limits::model_bytes) : "";
      // Another program may be writing it again already.
      if (FileStamp::of(path) == stamp) {
        memory_->edition += copy != memory_->copies.end() ? 1 : 0;
        memory_->copies[path] = {stamp, std::move(bytes)};
      }
    }
  }

 private:
  const ArtMemory::Copy* copy_of(const Path& path) const {
    const auto found = memory_->copies.find(path);
    return prefers_ == Prefers::copies && found != memory_->copies.end() ? &found->second : nullptr;
  }

  std::shared_ptr<ArtMemory> memory_;
  Prefers prefers_;
  std::map<Path, FileStamp> seen_;  ///< Of the files that it took from the disk.
};

Effect read_through(const std::shared_ptr<NotingView>& view, const PackageFolder& folder,
                    std::string_view text, const std::string& file) {
  Report report;
  Effect effect = read_scene_effect(JsonDocument(text, file, report), folder.seen_through(view));
  view->keep_what_it_saw();
  return effect;
}

}  // namespace

ArtFolder::ArtFolder(PackageFolder folder)
    : folder_(std::move(folder)), memory_(std::make_shared<ArtMemory>()) {}

Effect ArtFolder::read_from_disk(std::string_view text, const std::string& file) const {
  return read_through(std::make_shared<NotingView>(memory_, NotingView::Prefers::disk), folder_,
                      text, file);
}

Effect ArtFolder::read(std::string_view text, const std::string& file) const {
  const auto disk = std::make_shared<NotingView>(memory_, NotingView::Prefers::disk);
  try {
    return read_through(disk, folder_, text, file);
  } catch (const Error&) {
    if (!disk->saw_a_change()) {
      throw;
    }
  }
  return read_through(std::make_shared<NotingView>(memory_, NotingView::Prefers::copies), folder_,
                      text, file);
}

std::uint64_t ArtFolder::edition() const {
  return memory_->edition;
}

const std::set<Path>& ArtFolder::files_asked_for() const {
  return memory_->asked_for;
}

}  // namespace cantrip
