#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "alphametic/profile/profile.hpp"
#include "ui/controllers/notices.hpp"

namespace alphametic::ui {

/// Writes the files that the user asks for, in the background, and says how that went.
class FileJobs {
 public:
  FileJobs(Profile& profile, const Post& post, Notices& notices);

  /// `offers` come with the news that it has been saved.
  void save(const std::filesystem::path& path, std::string bytes, std::vector<Action> offers = {});

  void listCollections(std::function<void(const std::vector<std::string>&)> receive);
  void collect(std::string name, std::vector<LibraryEntry> entries, std::vector<Action> offers);
  void removeFromCollections(std::vector<LibraryEntry> entries);
  /// `done` is called only if that worked.
  void renameCollection(std::string name, std::string newName, std::function<void()> done);
  void deleteCollection(std::string name);

  bool isBusy() const { return fileQueue_.isBusy(); }
  void finishBy(std::chrono::steady_clock::time_point deadline) { fileQueue_.finishBy(deadline); }

  framework::Signal<> collectionsChanged;

 private:
  void putBack(std::vector<LibraryEntry> entries);
  FileQueue::Completion collectionNews(Text text, std::vector<Action> offers = {});

  Profile& profile_;
  Notices& notices_;
  FileQueue fileQueue_;  ///< Not the profile's: a slow memory stick must not hold up the saving of the game.
};

}  // namespace alphametic::ui
