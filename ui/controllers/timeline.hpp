#pragma once

#include <set>
#include <span>

#include "alphametic/techniques/step.hpp"

namespace alphametic::ui {

/// A list of steps as rows to look through: cases fold open, and one row may be selected.
class Timeline {
 public:
  /// A step's place: among the top steps, then among those of its case, and so on.
  using Path = std::vector<std::size_t>;
  struct Row {
    Path path;
    const Step* step = nullptr;
    bool isOpen = false;

    std::string number() const;
  };

  /// The steps must stay where they are until the next call. Rows that are still there keep their state.
  void show(std::span<const Step> steps);
  void reset();

  const std::vector<Row>& rows() const { return rows_; }
  std::optional<std::size_t> selection() const;
  const Row* selectedRow() const;
  void select(std::optional<std::size_t> row);
  void setOpen(std::size_t row, bool open);

  /// The board that a row's step was made on, if the steps follow one another from `start`.
  Board boardBefore(Board start, const Path& path) const;
  /// What the cases around a row assume, outermost first. A what-if step counts its own.
  std::vector<const CaseStory*> casesAround(const Path& path) const;

 private:
  void addRows(std::span<const Step> steps, Path& path);

  std::span<const Step> steps_;
  std::vector<Row> rows_;
  std::set<Path> open_;
  Path selected_;
};

}  // namespace alphametic::ui
