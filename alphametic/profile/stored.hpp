#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "alphametic/base/file_queue.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/profile/formats.hpp"
#include "framework/signal.hpp"

namespace alphametic {

std::string notSavedNews(const std::system_error& error);

/// The care that every file of the program's own needs, whatever it holds.
class GuardedFile {
 public:
  using Decode = std::function<void(std::string_view bytes)>;
  enum class Outcome : std::uint8_t { written, leftAlone, failed };

  explicit GuardedFile(std::filesystem::path path) : path_(std::move(path)) {}

  /// Passes the file to `decode` if it has changed. If that throws InputError, the file is set aside. It never waits
  /// for another window.
  void read(const Decode& decode);
  /// With other windows kept out: reads as above, then writes what `encode` returns.
  /// A file that is from a newer version, or that could not be read, is never written.
  Outcome rewrite(const Decode& decode, const std::function<std::string()>& encode, const std::stop_token& hurry);
  /// What the user has yet to hear about the file.
  std::vector<std::string> takeNews() { return std::exchange(news_, {}); }

 private:
  bool readOrSetAside(const Decode& decode);
  void reject(const std::string& cause);
  void tell(const std::string& message);

  std::filesystem::path path_;
  std::optional<std::string> knownBytes_;
  std::vector<std::string> news_;
  std::string lastMessage_;
};

/// A value that lives in a file, and that two windows may change without losing each other's changes. A change holds
/// at once, and is saved by a job. `Value` has the overloads `encode(const Value&)` and
/// `decode(std::string_view, Value&)`.
template <class Value>
class Stored {
 public:
  /// It runs on both threads, so it must own what it reads.
  using Change = std::function<void(Value&)>;

  Stored(std::filesystem::path path, FileQueue& fileQueue, Notify notify)
      : disk_(std::make_shared<OnDisk>(std::move(path))), fileQueue_(fileQueue), notify_(std::move(notify)) {
    disk_->file.read(disk_->adopter());
    learn(*disk_, 0)();
  }

  const Value& operator*() const { return value_; }
  const Value* operator->() const { return &value_; }

  /// Picks up what other windows have saved, and then notifies `reloaded`.
  void reload() {
    fileQueue_.add([this, disk = disk_, ticket = disk_->changesAsked.load()](const std::stop_token&) {
      disk->file.read(disk->adopter());
      return [this, adopt = learn(*disk, ticket)] {
        adopt();
        reloaded.notify();
      };
    });
  }

  /// A change that cannot be saved holds all the same, and is saved by retry() or with the next.
  void change(Change change) {
    change(value_);
    save(std::move(change));
  }
  bool isBehind() const { return disk_->isBehind; }
  void retry() { save(nullptr); }

  framework::Signal<> reloaded;

 private:
  /// The queue's side. Only the atomics are shared.
  struct OnDisk {
    explicit OnDisk(std::filesystem::path path) : file(std::move(path)) {}

    GuardedFile::Decode adopter() {
      return [this](std::string_view bytes) {
        value = decoded<Value>(bytes);
        for (const Change& change : unsaved) change(value);
      };
    }

    GuardedFile file;
    Value value{};
    std::vector<Change> unsaved;
    std::atomic<std::uint64_t> changesAsked = 0;
    std::atomic<bool> isBehind = false;
  };

  void save(Change change) {
    fileQueue_.add(
        [this, disk = disk_, change = std::move(change), ticket = ++disk_->changesAsked](const std::stop_token& hurry) {
          if (change) disk->unsaved.emplace_back(change)(disk->value);
          // On a slow disk, the job of a later change saves this one too.
          if (ticket != disk->changesAsked) return FileQueue::Completion{};
          const auto outcome = disk->file.rewrite(
              disk->adopter(), [&] { return encode(disk->value); }, hurry);
          disk->isBehind = outcome == GuardedFile::Outcome::failed;
          if (outcome == GuardedFile::Outcome::written) disk->unsaved.clear();
          return learn(*disk, ticket);
        });
  }

  /// Brings the file's value and news to the window's thread. The value counts only if no change has come since.
  FileQueue::Completion learn(OnDisk& disk, std::uint64_t ticket) {
    return [this, ticket, value = disk.value, news = disk.file.takeNews()] {
      if (ticket == disk_->changesAsked) value_ = value;
      for (const std::string& message : news) notify_(message);
    };
  }

  std::shared_ptr<OnDisk> disk_;
  FileQueue& fileQueue_;
  Notify notify_;
  Value value_{};
};

}  // namespace alphametic
