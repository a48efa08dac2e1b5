#pragma once

#include "alphametic/storage/folders.hpp"
#include "alphametic/storage/game_files.hpp"
#include "alphametic/storage/maker_form.hpp"
#include "alphametic/storage/settings.hpp"
#include "alphametic/storage/stored.hpp"
#include "alphametic/storage/work.hpp"

namespace alphametic {

inline std::filesystem::path statisticsPath(const Folders& folders) { return folders.data / "statistics.json"; }

/// All that the window keeps for one user between visits.
struct Profile {
  Profile(const Folders& where, const Notify& notify)
      : folders(where),
        settings(where.config / "settings.json", notify),
        statistics(statisticsPath(where), notify),
        run(where.data / "run.json", notify),
        maker(where.data / "maker.json", notify),
        work(workPath(), notify),
        previousWork(where.data / "previous.alphametic", notify) {}

  std::filesystem::path workPath() const { return folders.data / "current.alphametic"; }

  Folders folders;
  Stored<Settings> settings;
  Stored<Statistics> statistics;
  Stored<SavedRun> run;
  Stored<MakerForm> maker;
  Stored<SavedWork> work;
  Stored<SavedWork> previousWork;  ///< What the last new puzzle replaced.
};

}  // namespace alphametic
