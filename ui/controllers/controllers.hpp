#pragma once

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/controllers/browser.hpp"
#include "ui/controllers/file_jobs.hpp"
#include "ui/controllers/notices.hpp"
#include "ui/controllers/play.hpp"
#include "ui/controllers/workshop.hpp"

namespace alphametic::ui {

enum class Page : std::uint8_t { play, assistant, library, maker };
constexpr std::array<const char*, 4> pageNames{"Play", "Assistant", "Library", "Maker"};

/// What the window opens on. With nothing set, it goes on where it was closed.
struct Opening {
  std::string puzzle;
  std::filesystem::path file;
  Options options;
  FirstGame game;
};

/// All that stands behind one window.
struct Controllers {
  Controllers(const Folders& folders, const Post& post, const Opening& opening);

  bool isBusy() const {
    return profile.errands.isBusy() || play.isBusy() || assistant.isBusy() || browser.isBusy() || workshop.isBusy() ||
           workshop.isReading() || files.isBusy();
  }
  /// Stores what has not been stored yet, and waits for the disk until the deadline.
  void saveBy(std::chrono::steady_clock::time_point deadline, Page lastPage);

  Notices notices;  // First, as opening the profile can give some.
  Profile profile;
  Play play;
  Assistant assistant;
  Browser browser;
  Workshop workshop;
  FileJobs files;
  Page firstPage = Page::assistant;

 private:
  framework::Subscription subscription_;
};

}  // namespace alphametic::ui
