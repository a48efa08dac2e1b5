#pragma once

#include "alphametic/profile/profile.hpp"
#include "ui/controllers/notices.hpp"
#include "ui/controllers/task.hpp"
#include "ui/print/worksheet.hpp"

namespace alphametic::ui {

/// Writes the files that the user asks for, in the background, and says how that went.
class FileJobs {
 public:
  FileJobs(Profile& profile, const Post& post, Notices& notices);

  /// `offers` come with the news that it has been saved.
  void save(const std::filesystem::path& path, std::string bytes, std::vector<Action> offers = {});
  void saveWorksheet(const std::filesystem::path& path, std::vector<Puzzle> puzzles, WorksheetOptions options,
                     std::vector<Action> offers);

  void listCollections(std::function<void(const std::vector<std::string>&)> receive);
  void collect(std::string name, std::vector<LibraryEntry> entries, std::vector<Action> offers);
  void removeFromCollections(std::vector<LibraryEntry> entries);

  bool isBusy() const { return errands_.isBusy() || printing_.isRunning(); }
  void finishBy(std::chrono::steady_clock::time_point deadline) { errands_.finishBy(deadline); }

  framework::Signal<> collectionsChanged;

 private:
  void putBack(std::vector<LibraryEntry> entries);
  Errands::Completion collectionNews(Text text, std::vector<Action> offers = {});
  Notify reporter(std::string_view pattern);

  Profile& profile_;
  Notices& notices_;
  Errands errands_;  ///< Not the profile's: a slow memory stick must not hold up the saving of the game.
  Task printing_;
};

}  // namespace alphametic::ui
