#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/techniques/step.hpp"

namespace alphametic::ui {

/// Steps as rows to look through, whose cases fold open.
class StepList {
 public:
  /// A step's place: among the top steps, then among those of its case, and so on.
  using Path = std::vector<std::size_t>;
  struct Row {
    Path path;
    const Step* step = nullptr;
    bool isOpen = false;
    std::vector<const CaseStory*> cases;  ///< Those around it, outermost first. A what-if step counts its own.

    bool isSupposed = false;  ///< It is a supposition of the user's, or comes after one.

    std::string_view title() const { return step->supposes.empty() ? step->title() : "Supposition"; }
    std::string number() const;
    /// For a screen reader.
    Text spoken() const;
  };

  explicit StepList(std::vector<Step> steps = {}) { append(std::move(steps)); }
  StepList(const StepList&) = delete;
  StepList& operator=(const StepList&) = delete;
  ~StepList() = default;

  /// Hides the later steps, or brings them back.
  void showFirst(std::size_t count);
  /// The new steps take the place of the hidden ones.
  void append(std::vector<Step> steps);
  void setOpen(std::size_t row, bool open);

  std::span<const Step> steps() const { return std::span(steps_).first(shownCount_); }
  const std::vector<Row>& rows() const { return rows_; }
  std::size_t rowOfStep(std::size_t step) const;
  /// The rows that lead to a row, in order: the earlier steps at each depth, and the steps whose cases it is in.
  std::vector<std::size_t> wayTo(std::size_t row) const;

 private:
  void addRows(std::span<const Step> steps, const Row& parent);

  std::vector<Step> steps_;
  std::size_t shownCount_ = 0;
  std::vector<Row> rows_;
  std::set<Path> open_;
};

}  // namespace alphametic::ui
