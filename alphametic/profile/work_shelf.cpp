#include "alphametic/profile/work_shelf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <iterator>
#include <mutex>
#include <stop_token>
#include <string_view>
#include <system_error>
#include <utility>

#include "alphametic/base/files.hpp"
#include "alphametic/base/random.hpp"
#include "alphametic/profile/stored.hpp"

namespace alphametic {
namespace {

using Path = std::filesystem::path;

/// For a puzzle that was only opened. The next such one replaces it.
constexpr std::string_view untouchedName = "untouched.alphametic";

/// How the names of a problem's files begin, so that they are found without reading the others.
std::string stemOf(const SavedWork& work) {
  return fmt::format("{:016x}", stableHash(fmt::format("{} {} {}", work.puzzle, work.options.base,
                                                       static_cast<int>(work.options.zeros))));
}

std::vector<Path> workFilesIn(const Path& folder, const std::string& stem) {
  std::vector<Path> paths;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == workExtension && entry.path().filename().string().starts_with(stem))
      paths.push_back(entry.path());
  }
  return paths;
}

std::chrono::sys_time<std::chrono::nanoseconds> timeOf(const Path& path) {
  std::error_code ignored;
  const auto time = std::filesystem::last_write_time(path, ignored);
  return ignored ? std::chrono::sys_time<std::chrono::nanoseconds>{} : std::chrono::file_clock::to_sys(time);
}

/// A damaged file is set aside.
std::optional<SavedWork> workIn(const Path& path, std::vector<std::string>& news) {
  std::optional<SavedWork> work;
  GuardedFile file(path);
  file.read([&](std::string_view bytes) { work = decoded<SavedWork>(bytes); });
  std::ranges::move(file.takeNews(), std::back_inserter(news));
  return work;
}

std::optional<Path> fileWith(const SavedWork& work, const Path& folder, std::vector<std::string>& news) {
  for (const Path& path : workFilesIn(folder, stemOf(work))) {
    if (workIn(path, news) == work) return path;
  }
  return std::nullopt;
}

}  // namespace

struct WorkShelf::Contents {
  /// With no work `now`, the piece is dropped.
  struct Change {
    SavedWork before;
    std::optional<SavedWork> now;
  };

  void write(const Change& change, std::vector<std::string>& news) const {
    const auto old = fileWith(change.before, folder, news);
    if (!change.now) return static_cast<void>(old && std::filesystem::remove(*old));
    const auto same = change.now == change.before ? old : fileWith(*change.now, folder, news);
    const bool isNewPiece = change.now != change.before && change.now->hasOwnWork();
    const Path fresh = isNewPiece ? unusedPath(folder / stemOf(*change.now), workExtension) : folder / untouchedName;
    const Path path = same.value_or(old && stemOf(change.before) == stemOf(*change.now) ? *old : fresh);
    if (!same) writeAtomically(path, encode(*change.now));
    if (same && old && old != same) std::filesystem::remove(*old);
    std::error_code ignored;  // The file system's own clock is too coarse to put two quick saves in order.
    std::filesystem::last_write_time(path, std::chrono::file_clock::now(), ignored);
  }

  std::optional<Change> firstUnsaved() {
    const std::scoped_lock lock(mutex);
    return unsaved.empty() ? std::nullopt : std::optional(unsaved.front());
  }

  std::vector<std::string> writeAll(const std::stop_token& hurry) {
    std::vector<std::string> news;
    try {
      while (const auto change = firstUnsaved()) {
        const FolderLock held(folder, hurry);
        write(*change, news);
        const std::scoped_lock lock(mutex);
        // More may have been added to it meanwhile.
        if (change->now && unsaved.front().now != change->now) {
          unsaved.front().before = *change->now;
        } else {
          unsaved.pop_front();
        }
      }
      isBehind = false;
    } catch (const std::system_error& error) {
      if (!isBehind.exchange(true)) news.push_back(notSavedNews(error));
    }
    return news;
  }

  Path folder;
  std::mutex mutex;
  std::deque<Change> unsaved;
  std::atomic<bool> isBehind = false;
};

WorkShelf::WorkShelf(const Path& dataFolder, FileQueue& fileQueue, Notify notify)
    : contents_(std::make_shared<Contents>()), fileQueue_(fileQueue), notify_(std::move(notify)) {
  const Path& folder = contents_->folder = dataFolder / "work";
  std::vector<std::string> news;
  // Version 1.0 had only these two.
  for (const char* name : {"previous.alphametic", "current.alphametic"}) {
    const auto work = workIn(dataFolder / name, news);
    if (!work || work->puzzle.empty()) continue;
    try {
      std::filesystem::rename(dataFolder / name,
                              unusedPath(createPrivateFolder(folder) / stemOf(*work), workExtension));
    } catch (const std::system_error&) {
      keep({}, *work);
    }
  }
  for (const std::string& message : news) notify_(message);
}

void WorkShelf::keep(SavedWork before, SavedWork now) {
  {
    const std::scoped_lock lock(contents_->mutex);
    auto& unsaved = contents_->unsaved;
    if (!unsaved.empty() && unsaved.back().now == before) {
      unsaved.back().now = std::move(now);
    } else {
      unsaved.push_back({std::move(before), std::move(now)});
    }
  }
  retry();
}

void WorkShelf::drop(SavedWork work) {
  {
    const std::scoped_lock lock(contents_->mutex);
    contents_->unsaved.push_back({std::move(work), std::nullopt});
  }
  retry();
}

bool WorkShelf::isBehind() const { return contents_->isBehind; }

void WorkShelf::retry() {
  fileQueue_.add([contents = contents_, notify = notify_](const std::stop_token& hurry) {
    return [notify, news = contents->writeAll(hurry)] { std::ranges::for_each(news, notify); };
  });
}

WorkShelf::Found WorkShelf::Reader::read(const std::string& stem) const {
  std::unique_lock lock(contents_->mutex);
  const std::deque<Contents::Change> unsaved = contents_->unsaved;
  lock.unlock();
  Found found;
  for (const Path& path : workFilesIn(contents_->folder, stem)) {
    if (auto work = path.filename() == untouchedName ? std::nullopt : workIn(path, found.news))
      found.pieces.push_back({std::move(*work), timeOf(path)});
  }
  for (const Contents::Change& change : unsaved) {
    if (change.now == change.before) continue;
    const bool replaces = !change.now || stemOf(*change.now) == stemOf(change.before);
    std::erase_if(found.pieces, [&](const Piece& piece) {
      return (replaces && piece.work == change.before) || piece.work == change.now;
    });
    if (change.now && change.now->hasOwnWork() && stemOf(*change.now).starts_with(stem))
      found.pieces.push_back({*change.now, std::chrono::system_clock::now()});
  }
  std::ranges::stable_sort(found.pieces, std::greater{}, &Piece::changed);
  return found;
}

WorkShelf::Found WorkShelf::Reader::like(const SavedWork& work) const { return read(stemOf(work)); }

WorkShelf::Found WorkShelf::Reader::latest() const {
  if (const std::scoped_lock lock(contents_->mutex); !contents_->unsaved.empty()) {
    if (const auto& now = contents_->unsaved.back().now) return {{{*now, std::chrono::system_clock::now()}}, {}};
  }
  std::vector<std::pair<std::chrono::sys_time<std::chrono::nanoseconds>, Path>> files;
  for (Path& path : workFilesIn(contents_->folder, "")) files.emplace_back(timeOf(path), std::move(path));
  std::ranges::sort(files, std::greater{});
  Found found;
  for (auto file = files.begin(); file != files.end() && found.pieces.empty(); ++file) {
    if (auto work = workIn(file->second, found.news)) found.pieces.push_back({std::move(*work), file->first});
  }
  return found;
}

}  // namespace alphametic
