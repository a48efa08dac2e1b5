#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "alphametic/techniques/step.hpp"

namespace alphametic::ui {

/// Steps as the lines of someone's notes. Tidying folds into the line before it, and cases fold open.
class StepList {
 public:
  /// A step's place: among the top steps, then among those of its case, and so on.
  using Path = std::vector<std::size_t>;
  /// Alternatives are all made on one board.
  enum class Order : std::uint8_t { inTurn, alternatives };

  struct Row {
    Path path;
    const Step* step = nullptr;
    const Text* gist = nullptr;
    std::span<const Step> tidying{};
    bool isOpen = false;
    std::vector<const CaseStory*> cases{};  ///< Those around it, outermost first. A what-if step counts its own.
    std::size_t depth = 0;                  ///< How many suppositions it stands under, its own included.
    std::size_t number = 0;                 ///< Among the lines that stand under none.

    /// For a screen reader.
    Text spoken() const;
  };

  /// The structure outlives the list. `before` is the board of the first step.
  StepList(const Structure& structure, const Board& before, std::vector<Step> steps, Order order = Order::inTurn)
      : structure_(structure), order_(order) {
    append(before, std::move(steps));
  }
  StepList(const StepList&) = delete;
  StepList& operator=(const StepList&) = delete;
  ~StepList() = default;

  /// Hides the later steps, or brings them back.
  void showFirst(std::size_t count);
  /// The new steps take the place of the hidden ones.
  void append(const Board& before, std::vector<Step> steps);
  void setOpen(std::size_t row, bool open);

  std::span<const Step> steps() const { return std::span(steps_).first(shownCount_); }
  const std::vector<Row>& rows() const { return rows_; }
  /// The tidying before the first line.
  std::span<const Step> opening() const {
    return steps().first(rows_.empty() ? shownCount_ : rows_.front().path.front());
  }
  /// The last line that is in no case.
  std::optional<std::size_t> latestRow() const;
  /// The rows that lead to a row, in order: the earlier steps at each depth, and the steps whose cases it is in.
  std::vector<std::size_t> wayTo(std::size_t row) const;
  /// It differs whenever the rows may, and from that of any other list.
  std::size_t edition() const { return edition_; }

 private:
  struct Jotting {
    Text gist;
    bool isTidying = false;
    std::vector<Jotting> inCase{};
  };

  std::vector<Jotting> jotDown(Board board, std::span<const Step> steps) const;
  void addRows(std::span<const Step> steps, std::span<const Jotting> jottings, const Row& parent);

  const Structure& structure_;
  Order order_;
  std::vector<Step> steps_;
  std::vector<Jotting> jottings_;
  std::size_t shownCount_ = 0;
  std::vector<Row> rows_;
  std::set<Path> open_;
  std::size_t edition_ = 0;
};

}  // namespace alphametic::ui
