#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

#include "alphametic/base/folders.hpp"
#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/stored.hpp"
#include "alphametic/profile/work_shelf.hpp"

namespace alphametic {

inline std::filesystem::path statisticsPath(const Folders& folders) { return folders.data / "statistics.json"; }

/// For a program that only looks.
inline Statistics readStatistics(const Folders& folders, const Notify& notify) {
  Statistics statistics;
  GuardedFile file(statisticsPath(folders));
  file.read([&](std::string_view bytes) { statistics = decoded<Statistics>(bytes); });
  for (const std::string& message : file.takeNews()) notify(message);
  return statistics;
}

/// All that the window keeps for one user between visits.
struct Profile {
  Profile(const Folders& where, const Post& post, const Notify& tell)
      : folders(where),
        notify(tell),
        fileQueue(post, [tell](const std::string& cause) { tell("Could not save: " + cause + "."); }),
        settings(where.config / "settings.json", fileQueue, notify),
        statistics(statisticsPath(where), fileQueue, notify),
        games(where.data / "run.json", fileQueue, notify),
        dailies(where.data / "daily.json", fileQueue, notify),
        course(where.data / "course.json", fileQueue, notify),
        maker(where.data / "maker.json", fileQueue, notify),
        work(where.data, fileQueue, notify) {}

  /// Tries again whatever could not be saved, and tells whether there was any such thing.
  bool retry() {
    const auto retried = [](auto& store) {
      const bool isBehind = store.isBehind();
      if (isBehind) store.retry();
      return isBehind;
    };
    return std::max({retried(statistics), retried(dailies), retried(games), retried(work), retried(maker),
                     retried(course), retried(settings)});
  }

  Folders folders;
  Notify notify;
  FileQueue fileQueue;
  Stored<Settings> settings;
  Stored<Statistics> statistics;
  Stored<Games> games;
  Stored<Dailies> dailies;
  Stored<CourseProgress> course;
  Stored<MakerForm> maker;
  WorkShelf work;
};

}  // namespace alphametic
