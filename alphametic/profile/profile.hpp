#pragma once

#include "alphametic/base/folders.hpp"
#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/stored.hpp"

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
  Profile(const Folders& where, const Post& post, const Notify& notify)
      : folders(where),
        errands(post, [notify](const std::string& cause) { notify("Could not save: " + cause + "."); }),
        settings(where.config / "settings.json", errands, notify),
        statistics(statisticsPath(where), errands, notify),
        run(where.data / "run.json", errands, notify),
        dailies(where.data / "daily.json", errands, notify),
        course(where.data / "course.json", errands, notify),
        maker(where.data / "maker.json", errands, notify),
        work(where.data / "current.alphametic", errands, notify),
        previousWork(where.data / "previous.alphametic", errands, notify) {}

  Folders folders;
  Errands errands;
  Stored<Settings> settings;
  Stored<Statistics> statistics;
  Stored<SavedRun> run;
  Stored<Dailies> dailies;
  Stored<CourseProgress> course;
  Stored<MakerForm> maker;
  Stored<SavedWork> work;
  Stored<SavedWork> previousWork;  ///< What the last new puzzle replaced.
};

}  // namespace alphametic
