#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/study/agenda.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/assistant/workspace.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// The solver's agenda on the present board. It is worked out in the background, and only while someone watches.
class PendingLooks {
 public:
  using Items = std::shared_ptr<const std::vector<AgendaItem>>;

  PendingLooks(Workspace& work, const Post& post);

  void setWatched(bool watched);
  bool isWatched() const { return isWatched_; }
  void select(std::optional<std::size_t> item);

  /// Null at first. While new ones are worked out, those from before.
  const Items& items() const { return items_; }
  std::optional<std::size_t> selected() const { return selected_; }
  std::span<const std::size_t> litColumns() const;
  Text summary() const;
  bool isBusy() const { return task_.isRunning(); }

 private:
  void follow();
  void receive(Items items);

  Workspace& work_;
  Post post_;
  bool isWatched_ = false;
  std::optional<std::pair<Board, TechniqueSet>> asked_;
  Items items_;
  std::optional<std::size_t> selected_;
  std::string failure_;
  Task task_;
  std::array<framework::Subscription, 2> subscriptions_;
};

}  // namespace alphametic::ui
