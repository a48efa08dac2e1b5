#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "alphametic/study/column_ways.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/assistant/guessing.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// The one or two selected columns, and the ways to fill them on the board that is on show. It changes the work only
/// when a row is supposed.
class ColumnInspector {
 public:
  ColumnInspector(Workspace& work, Guessing& guessing, const Post& post);

  /// Selects the rightmost column that has something open, unless one is selected.
  void open();
  void close() { select({}); }
  /// A click on a place that belongs to these columns. Further clicks go through them, and then let go.
  void pick(const std::vector<std::size_t>& under, bool asSecond);
  /// Moves the selection, or the second one, by a column: 1 is to the left.
  void move(int by, bool second);
  void preview(std::optional<std::size_t> row);
  void suppose(std::size_t row);

  /// None during a walkthrough, which hides the inspector.
  std::span<const std::size_t> columns() const;
  bool isOpen() const { return !columns_.empty(); }
  /// While new ones are worked out, those from before.
  const std::shared_ptr<const ColumnWays>& ways() const { return ways_; }
  std::optional<std::size_t> previewedRow() const { return row_; }
  std::vector<Values> previewed() const { return row_ ? ways_->table.rows[*row_].tried : std::vector<Values>{}; }
  /// What to draw for a variable: its value in the previewed row, or else its candidates.
  const Candidates& candidatesOf(Variable variable) const;
  bool canSuppose() const;
  /// "D = 2, E = 3, Y = 5, α = 0".
  Text rowText(std::size_t row) const;
  /// What the user can do next.
  Text advice() const;
  bool isBusy() const { return task_.isRunning(); }

 private:
  void select(std::vector<std::size_t> columns);
  void follow();
  bool hasRow(std::size_t row) const { return !isBusy() && ways_ && row < ways_->table.rows.size(); }

  Workspace& work_;
  Guessing& guessing_;
  std::vector<std::size_t> columns_;
  std::pair<std::vector<std::size_t>, Board> asked_;
  std::shared_ptr<const ColumnWays> ways_;
  std::optional<std::size_t> row_;
  bool owesReading_ = false;  ///< A new selection is read out; a table that only follows a move is not.
  Task task_;
  std::array<framework::Subscription, 2> subscriptions_;
};

}  // namespace alphametic::ui
