#include "review/asset_writer.hpp"

#include <set>
#include <thread>

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"
#include "review/fields_text.hpp"

namespace cantrip {
namespace {

constexpr std::string_view writer_note_name = "writer.json";
constexpr std::string_view interrupted_folder = "interrupted";
constexpr std::chrono::milliseconds lock_poll{10};

Path work_folder(const AssetFolder& asset) {
  return asset.path() / "work";
}

Path lock_file(const AssetFolder& asset) {
  return asset.path() / "lock";
}

WriterNote note_in(const Path& folder) {
  WriterNote note;
  try {
    Report report;
    read_fields(JsonDocument::load(folder / writer_note_name, report).root(), note);
  } catch (const Error&) {
    return {};  // Its writer had not written it yet, or had just finished.
  }
  return note;
}

bool is_from_elsewhere(const WriterNote& note) {
  return !note.host.empty() && note.host != host_name();
}

Path numbered_folder(const Path& parent, int number) {
  return parent / fmt::format("{:04}", number);
}

Path first_free_folder(const Path& parent) {
  int number = 1;
  while (std::filesystem::exists(numbered_folder(parent, number))) {
    ++number;
  }
  return numbered_folder(parent, number);
}

void write_read_only(const Path& file, std::string_view bytes) {
  using std::filesystem::perms;
  write_file(file, bytes);
  std::error_code has_no_permissions;
  std::filesystem::permissions(file, perms::owner_write | perms::group_write | perms::others_write,
                               std::filesystem::perm_options::remove, has_no_permissions);
}

}  // namespace

Fields fields(Tag<WriterNote> /*tag*/) {
  return Fields{
      field(&WriterNote::command, "command", "What it was doing"),
      field(&WriterNote::host, "host", "The machine that it ran on"),
      field(&WriterNote::process, "process", "Its id there"),
      field(&WriterNote::time, "time", "When it began"),
  };
}

std::string WriterNote::text() const {
  return command.empty()
             ? "a command"
             : fmt::format("'{}' (process {} on {}, begun {})", command, process, host, time);
}

std::vector<Interruption> interruptions_of(const AssetFolder& asset) {
  std::set<Path> folders;
  std::error_code no_folder;
  for (const auto& entry :
       std::filesystem::directory_iterator(asset.path() / interrupted_folder, no_folder)) {
    if (entry.is_directory()) {
      folders.insert(entry.path());
    }
  }
  std::vector<Interruption> all;
  all.reserve(folders.size());
  for (const Path& folder : folders) {
    all.push_back({folder, note_in(folder)});
  }
  return all;
}

std::optional<WriterSighting> writer_of(const AssetFolder& asset) {
  if (!std::filesystem::exists(work_folder(asset))) {
    return std::nullopt;
  }
  const FileLock probe(lock_file(asset));
  const WriterNote note = note_in(work_folder(asset));
  if (!probe.is_held()) {
    return WriterSighting{note, WriterLife::working};
  }
  if (!std::filesystem::exists(work_folder(asset))) {
    return std::nullopt;  // It has just finished.
  }
  return WriterSighting{note, is_from_elsewhere(note) ? WriterLife::unknown : WriterLife::dead};
}

void write_sealed(const Path& folder, const SealedFiles& sealed) {
  std::set<Path> folders{folder};
  for (const auto& [name, bytes] : sealed.files) {
    write_read_only(folder / name, bytes);
    for (Path above = Path(name).parent_path(); !above.empty(); above = above.parent_path()) {
      folders.insert(folder / above);
    }
  }
  write_read_only(folder / seal_file_name, sealed.seal);
  std::ranges::for_each(folders, flush_folder);
}

void move_durably(const Path& from, const Path& to) {
  std::error_code code;
  std::filesystem::create_directories(to.parent_path(), code);
  std::filesystem::rename(from, to, code);
  if (code) {
    throw Error(ErrorKind::failed,
                Diagnostic{.id = "file.unwritable",
                           .file = to.string(),
                           .cause = "cannot be written: " + lower_case(code.message()),
                           .remedy = "check the folder and the free space"});
  }
  flush_folder(to.parent_path());
  flush_folder(to.parent_path() / "..");
}

AssetWriter::AssetWriter(const AssetFolder& asset, std::string command,
                         std::chrono::milliseconds patience)
    : asset_(asset) {
  take_lock(patience);
  take_over();
  ledger_ = read_ledger(asset_);
  const WriterNote note{std::move(command), host_name(), process_id(), time_now()};
  write_file(work_folder(asset_) / writer_note_name, text_of_fields(note));
  if (taken_over_ || !FileStamp::of(head_file(asset_)).size) {
    move_head();
  }
}

AssetWriter::~AssetWriter() {
  std::error_code ignored;
  std::filesystem::remove_all(work_folder(asset_), ignored);
}

void AssetWriter::take_lock(std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!(lock_ = std::make_unique<FileLock>(lock_file(asset_)))->is_held()) {
    if (!lock_->is_open()) {
      throw Error(ErrorKind::failed, Diagnostic{.id = "file.unwritable",
                                                .file = asset_.path().string(),
                                                .cause = "cannot be written",
                                                .remedy = "check --root and its permissions"});
    }
    if (std::chrono::steady_clock::now() >= deadline) {
      throw refusal_of(asset_, "asset.busy",
                       note_in(work_folder(asset_)).text() + " is alive, and is writing it",
                       "wait for that to end");
    }
    std::this_thread::sleep_for(lock_poll);
  }
}

void AssetWriter::take_over() {
  const Path work = work_folder(asset_);
  if (!std::filesystem::exists(work)) {
    return;
  }
  const WriterNote note = note_in(work);
  if (is_from_elsewhere(note)) {
    throw refusal_of(
        asset_, "asset.writer-elsewhere",
        note.text() + " has not finished, and this machine cannot prove that it is dead",
        fmt::format("run 'recover' there; if that machine is gone, delete {}",
                    (work / writer_note_name).string()));
  }
  taken_over_ = {first_free_folder(asset_.path() / interrupted_folder), note};
  move_durably(work, taken_over_->folder);
}

Path AssetWriter::scratch() {
  return numbered_folder(work_folder(asset_), ++scratch_count_);
}

void AssetWriter::put_file(const Path& target, std::string_view bytes) {
  const Path made = scratch();
  write_read_only(made, bytes);
  move_durably(made, target);
}

void AssetWriter::set_aside(const Path& stored) {
  if (std::filesystem::exists(std::filesystem::symlink_status(stored))) {
    move_durably(stored, first_free_folder(asset_.path() / "changed") / stored.filename());
  }
}

std::string AssetWriter::store(const FileShelf& shelf, std::string_view bytes) {
  std::string hash = sha256_of(bytes);
  if (!asset_.is_intact(shelf, hash)) {
    set_aside(asset_.path_of(shelf, hash));
    put_file(asset_.path_of(shelf, hash), bytes);
  }
  return hash;
}

void AssetWriter::store(const SealedShelf& shelf, const SealedFiles& sealed) {
  if (asset_.is_intact(shelf, sealed.digest)) {
    return;
  }
  const Path made = scratch();
  write_sealed(made, sealed);
  read_sealed(made, shelf.kind);  // Two names may be one file, where letter case is ignored.
  set_aside(asset_.path_of(shelf, sealed.digest));
  move_durably(made, asset_.path_of(shelf, sealed.digest));
}

void AssetWriter::append(AssetEvent event) {
  if (ledger_.records.empty()) {
    put_file(asset_.path() / git_attributes_name, git_attributes);
    put_file(asset_.path() / ".gitignore", "/lock\n/work/\n");
  }
  AssetRecord record{ledger_.hashes.empty() ? "" : ledger_.hashes.back(), time_now(),
                     std::move(event)};
  const std::string text = record_text(record);

  // Nothing is written that could not be read back.
  Report report;
  read_record(JsonDocument(text, "", report));

  const std::string hash = sha256_of(text);
  put_file(record_file(asset_, ledger_.records.size(), hash), text);
  ledger_.records.push_back(std::move(record));
  ledger_.hashes.push_back(hash);
  move_head();
}

void AssetWriter::move_head() {
  if (!ledger_.hashes.empty()) {
    put_file(head_file(asset_), ledger_.hashes.back() + "\n");
  }
}

}  // namespace cantrip
