// The one process that may change an asset. All that it stores is made in work/ and renamed into
// place, and a record comes after what it names. So a kill at any moment loses only unfinished
// work.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "platform/file_lock.hpp"
#include "review/asset_state.hpp"
#include "review/ledger.hpp"

namespace cantrip {

/// What a writer says of itself, for as long as it works.
struct WriterNote {
  std::string command;
  std::string host;
  int process = 0;
  std::string time;

  /// Such as "'capture' (process 812 on build-2, since 2026-01-31T09:30:00Z)".
  std::string text() const;
};

Fields fields(Tag<WriterNote>);

/// What a dead writer left.
struct Interruption {
  Path folder;
  WriterNote writer;  ///< Blank if it died before it wrote one.
};

/// Oldest first.
std::vector<Interruption> interruptions_of(const AssetFolder& asset);

enum class WriterLife { working, dead, unknown };

struct WriterSighting {
  WriterNote note;
  WriterLife life = WriterLife::unknown;  ///< That is not known of one on another machine.
};

/// Of a command that has begun and not finished, if there is one.
std::optional<WriterSighting> writer_of(const AssetFolder& asset);

class AssetWriter {
 public:
  /// Waits for another writer for as long as `patience`, and then throws "asset.busy".
  ///
  /// The system frees a lock only when its holder has ended, which is the proof that a writer on
  /// this machine is dead. What such a one left is then moved to interrupted/.
  AssetWriter(const AssetFolder& asset, std::string command, std::chrono::milliseconds patience);
  ~AssetWriter();
  AssetWriter(const AssetWriter&) = delete;
  AssetWriter& operator=(const AssetWriter&) = delete;

  const AssetFolder& asset() const { return asset_; }
  const Ledger& ledger() const { return ledger_; }
  AssetState state() const { return AssetState(ledger_.records); }
  const std::optional<Interruption>& taken_over() const { return taken_over_; }

  /// A new name in work/, which is emptied at the end.
  Path scratch();

  /// Storing what is there already changes nothing, but mends it if it was changed. The first gives
  /// the hash.
  std::string store(const FileShelf& shelf, std::string_view bytes);
  void store(const SealedShelf& shelf, const SealedFiles& sealed);

  void append(AssetEvent event);

 private:
  void take_lock(std::chrono::milliseconds patience);
  void take_over();
  void put_file(const Path& target, std::string_view bytes);
  void move_head();

  /// Keeps what was changed, in changed/, so that its place can be filled again.
  void set_aside(const Path& stored);

  AssetFolder asset_;
  std::unique_ptr<FileLock> lock_;
  std::optional<Interruption> taken_over_;
  Ledger ledger_;
  int scratch_count_ = 0;
};

/// Writes a sealed folder whose files are read-only.
void write_sealed(const Path& folder, const SealedFiles& sealed);

/// Renames, and waits until that would outlast a power cut. Missing folders are made.
void move_durably(const Path& from, const Path& to);

}  // namespace cantrip
