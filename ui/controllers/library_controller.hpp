#pragma once

#include <array>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "alphametic/profile/profile.hpp"
#include "ui/controllers/puzzle_list.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// The Library screen's controller.
class LibraryController {
 public:
  struct Filter {
    std::optional<int> grade{};
    std::optional<std::string> collection{};  ///< It has no effect while there is no such collection.
    std::string search{};                     ///< Each of its words must fit.
    bool isRecent = false;                    ///< In place of a collection: the recent work.
  };

  LibraryController(Profile& profile, RecentWork& recent, const Post& post, const Notify& notify);

  /// Reads the collections and what has been solved again. The list changes only if they have. Lines without a grade
  /// are rated afterwards, and join it then.
  void refresh();
  /// Keeps the grades that have been found, and leaves the other lines out.
  void stopGrading() { enough_.request_stop(); }
  bool isGrading() const { return isBusy() && library_.ungraded > 0; }
  bool hasUngraded() const { return library_.ungraded > 0; }
  void setFilter(Filter filter);

  /// Clears the other filters.
  void showCollection(std::string name) { setFilter({.collection = std::move(name)}); }
  const Filter& filter() const { return filter_; }
  PuzzleList& puzzles() { return puzzles_; }
  bool showsOneShelf() const;
  /// The one that the list is narrowed to, if that is the user's.
  std::optional<std::string> ownCollection() const;
  std::string summary() const;
  bool isBusy() const { return loading_.isRunning(); }

  framework::Signal<> changed;

 private:
  void adopt(Library library);
  void fillList();

  Profile& profile_;
  RecentWork& recent_;
  Post post_;
  Notify notify_;
  Library library_;
  std::set<std::string> solved_;
  Filter filter_;
  PuzzleList puzzles_;
  std::set<std::string> problemsTold_;
  std::stop_source enough_;
  Task loading_;
  std::array<framework::Subscription, 2> subscriptions_;
};

}  // namespace alphametic::ui
