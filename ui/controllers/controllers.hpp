#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/controllers/file_jobs.hpp"
#include "ui/controllers/learn/learn.hpp"
#include "ui/controllers/library_controller.hpp"
#include "ui/controllers/maker.hpp"
#include "ui/controllers/notices.hpp"
#include "ui/controllers/play/play.hpp"
#include "ui/controllers/recent_work.hpp"

namespace alphametic::ui {

enum class Page : std::uint8_t { play, assistant, library, maker, learn };
inline constexpr std::array pageNames{"Play", "Assistant", "Library", "Maker", "Learn"};

/// What the window opens on. With nothing set, it goes on where it was closed.
struct Opening {
  std::string puzzle;
  std::filesystem::path file;
  ReadingRules rules;  ///< For that puzzle or file alone.
  FirstGame game;
};

/// All that stands behind one window, and the ways from one screen to another.
struct Controllers {
  Controllers(const Folders& folders, const Post& post, const Opening& opening);

  bool isBusy() const {
    return profile.fileQueue.isBusy() || play.isBusy() || assistant.isBusy() || library.isBusy() || maker.isBusy() ||
           maker.isReading() || files.isBusy() || recent.isBusy();
  }
  Page page() const { return page_; }
  void show(Page page);
  /// A word list in the Maker; anywhere else, a puzzle or saved work.
  void openFile(const std::filesystem::path& path);
  /// In the Assistant, if Play cannot deal it.
  void playPuzzle(const Puzzle& puzzle);
  /// In Play, or in the Assistant if it holds a problem that Play cannot deal.
  void openCode(const std::string& code);
  void studyPuzzle(const Puzzle& puzzle, const std::vector<Given>& choices = {});
  void studyGame();
  void showRecentWork();
  void goOnWith(const RecentWork::Item& item);
  /// For a game with one answer that is won.
  void showNeatSolution();
  void openLessonOn(Technique technique);
  /// The lesson on the step or hint that is on show, or else the list of lessons.
  void openLessonOnShown();
  /// For someone who has neither won a game nor begun the course.
  std::optional<Card> courseOffer();
  void setTheme(ThemeChoice theme);
  /// Stores the work and the game as they are now.
  void keep();
  /// Stores what has not been stored yet, and waits for the disk until the deadline.
  void saveBy(std::chrono::steady_clock::time_point deadline);

  Notices notices;  // First, as opening the profile can give some.
  Profile profile;
  Play play;
  Assistant assistant;
  RecentWork recent;
  LibraryController library;
  Maker maker;
  Learn learn;
  FileJobs files;
  framework::Signal<> pageChanged;
  framework::Signal<> themeChanged;

 private:
  bool studiesCode(const std::string& code);

  Page page_ = Page::assistant;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
