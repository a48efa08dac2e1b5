#pragma once

#include "alphametic/storage/profile.hpp"
#include "ui/controllers/shelf.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// The Library screen's controller.
class Browser {
 public:
  struct Filter {
    std::optional<int> grade;
    std::optional<std::string> collection;
    std::optional<Technique> technique;
    bool unsolvedOnly = false;
    std::string word{};  ///< A part of one, in any case.
  };

  Browser(Profile& profile, const Post& post, Notify notify)
      : profile_(profile), notify_(std::move(notify)), loading_(post) {}

  /// Reads the collections and what has been solved again. The shelf changes only if they have.
  void refresh();
  void setFilter(Filter filter);

  const Filter& filter() const { return filter_; }
  Shelf& shelf() { return shelf_; }
  std::vector<std::string> collections() const { return library_.collections(); }
  std::string summary() const;
  bool isBusy() const { return loading_.isRunning(); }

  framework::Signal<> loaded;

 private:
  void fillShelf();

  Profile& profile_;
  Notify notify_;
  Library library_;
  std::set<std::string> solved_;
  Filter filter_;
  Shelf shelf_;
  Task loading_;
};

}  // namespace alphametic::ui
