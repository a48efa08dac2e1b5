#pragma once

#include <chrono>
#include <string>
#include <variant>
#include <vector>

#include "alphametic/profile/profile.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// The list of all that can be gone on with: work in the Assistant, and games.
class RecentWork {
 public:
  struct Item {
    std::variant<SavedWork, RunState> content;
    std::string spelling;
    Options options;
    std::string place;  ///< "Assistant", or the game's level.
    std::string progress;
    std::chrono::sys_time<std::chrono::nanoseconds> changed;
  };

  RecentWork(Profile& profile, const Post& post, const Notify& notify);

  /// Reads the list in the background, with what other windows have kept.
  void refresh();
  void drop(const Item& item);
  /// The latest first.
  const std::vector<Item>& items() const { return items_; }
  bool isBusy() const { return reading_.isRunning(); }

  framework::Signal<> changed;
  framework::Signal<const RunState&> gameDropped;

 private:
  void read();

  Profile& profile_;
  Notify notify_;
  std::vector<Item> items_;
  Task reading_;
  framework::Subscription subscription_;
};

/// "3 of 8 digits found, 5 moves".
std::string progressText(const SavedWork& work);

}  // namespace alphametic::ui
