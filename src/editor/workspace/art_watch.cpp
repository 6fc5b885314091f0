#include "editor/workspace/art_watch.hpp"

#include <utility>

namespace cantrip {
namespace {

std::string art_role(const std::string& effect) {
  return "art " + effect;
}

}  // namespace

ArtWatch::ArtWatch(Workspace& workspace, FileWatch& watch) : workspace_(workspace), watch_(watch) {
  follow_work();
}

void ArtWatch::follow_work() {
  const Work& work = workspace_.work();
  std::erase_if(followed_, [&](const auto& entry) {
    const bool is_gone = !work.effects.contains(entry.first);
    if (is_gone) {
      watch_.forget(art_role(entry.first));
    }
    return is_gone;
  });
  for (const auto& [id, draft] : work.effects) {
    Followed& followed = followed_[id];
    const std::set<Path>& files = draft->art.files_asked_for();
    if (followed.draft == draft && followed.file_count == files.size()) {
      continue;
    }
    const bool has_same_art = followed.draft && followed.draft->art == draft->art;
    followed = {draft, files.size(), has_same_art ? followed.edition : draft->art.edition()};
    if (files.empty()) {
      watch_.forget(art_role(id));
    } else {
      watch_.keep_watching(art_role(id), files, [this, own_id = id] { return reload(own_id); });
    }
  }
}

FileWatch::Outcome ArtWatch::reload(const std::string& id) {
  Followed& followed = followed_.at(id);
  const auto draft = workspace_.work().effects.find(id);
  // Its own file may have been reloaded in this same look. The next will see to that.
  if (draft == workspace_.work().effects.end() || draft->second->art != followed.draft->art) {
    return FileWatch::Outcome::nothing_new;
  }
  const ArtFolder& art = draft->second->art;
  art.read_from_disk(draft->second->text);
  if (std::exchange(followed.edition, art.edition()) == art.edition()) {
    return FileWatch::Outcome::nothing_new;
  }
  workspace_.read_art_again(id);
  return FileWatch::Outcome::reloaded;
}

}  // namespace cantrip
