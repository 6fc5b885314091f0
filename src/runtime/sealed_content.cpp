#include "runtime/sealed_content.hpp"

#include <fmt/core.h>

#include "action/action_budget.hpp"
#include "core/limits.hpp"
#include "layers/registry.hpp"
#include "runtime/watched_files.hpp"

namespace cantrip {
namespace {

class SealedReading {
 public:
  SealedReading(const SealedFiles& sealed, const Path& folder) : root_(one_path_of(folder / ".")) {
    for (const auto& [name, bytes] : sealed.files) {
      files_->put(root_ / name, bytes);
    }
  }

  SealedContent read(std::string_view entry, Report& report) {
    const JsonDocument document = document_at(root_ / entry, report);
    if (document.root().format_kind() != "action") {
      return {.effects = {effect_in(document)}};
    }
    const auto model = [this](const ModelFiles& names, Report& own) {
      return load_action_model(names, own, std::bind_front(&DiskView::read, files_));
    };
    SealedContent content{
        .action = std::make_shared<Action>(
            read_action(document, {std::bind_front(&SealedReading::cue_effect, this), model}))};
    std::vector<Effect*> played;
    for (const auto& [file, effect] : cue_effects_) {
      content.effects.push_back(effect);
      played.push_back(effect.get());
    }
    check_variants(*content.action, played, report);
    report.throw_errors();
    return content;
  }

 private:
  JsonDocument document_at(const Path& file, Report& report) const {
    return {files_->read(file, limits::json_bytes), file.string(), report};
  }

  std::shared_ptr<Effect> effect_in(const JsonDocument& document) const {
    const PackageFolder folder = PackageFolder::around(document.root().file()).seen_through(files_);
    auto effect = std::make_shared<Effect>(read_effect(document, layer_types(), folder));
    effect->check_variants(document.report());
    document.report().throw_errors();
    return effect;
  }

  std::shared_ptr<const Effect> cue_effect(const std::string& name, const std::optional<Path>& path,
                                           Report& report) {
    if (!path) {
      throw bad_input({.id = "seal.unsealed",
                       .cause = fmt::format("the effect '{}' is not among the sealed files", name),
                       .remedy = "make the bundle with 'cantrip asset promote'"});
    }
    const Path file = one_path_of(*path);
    if (!cue_effects_.contains(file)) {
      cue_effects_.emplace(file, effect_in(document_at(file, report)));
    }
    return cue_effects_.at(file);
  }

  Path root_;
  std::shared_ptr<FileOverlay> files_ = std::make_shared<FileOverlay>(FileOverlay::Behind::nothing);
  std::map<Path, std::shared_ptr<Effect>> cue_effects_;
};

}  // namespace

SealedContent read_sealed_content(const SealedFiles& sealed, const Path& folder, Report& report) {
  return SealedReading(sealed, folder).read(sealed.entry, report);
}

}  // namespace cantrip
