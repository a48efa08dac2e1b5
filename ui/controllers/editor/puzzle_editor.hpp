#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/controllers/assistant/opener.hpp"
#include "ui/controllers/assistant/problem_editor.hpp"
#include "ui/controllers/assistant/workspace.hpp"
#include "ui/controllers/editor/draft_check.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// Copying a puzzle from a book, or changing the present one. Each kind of figure has a page of its own, which keeps
/// what was typed there until another puzzle is opened.
class PuzzleEditor {
 public:
  /// The first four are the kinds of FigureDraft.
  static constexpr std::array pageNames{"Sum", "Difference", "Multiplication", "Division", "Other"};

  PuzzleEditor(Workspace& work, Opener& opener, ProblemEditor& problem, const Post& post);

  void open();
  void close();
  /// Hands the puzzle to the Assistant, if it can be read. With the same figure the user's moves stay; another is new
  /// work, and the old is kept.
  void finish();
  void turnTo(std::size_t page);
  void change(const std::function<void(ProblemDraft&)>& edit);
  void changeFigure(const std::function<void(FigureDraft&)>& edit);
  void clear();

  bool isOpen() const { return isOpen_; }
  std::size_t page() const { return page_; }
  const ProblemDraft& draft() const { return pages_[page_]; }
  const DraftCheck& check() const { return check_; }
  /// For the line of the conditions that is being typed.
  std::vector<std::string> completions(std::string_view line) const;
  bool isBusy() const { return checking_.isRunning(); }

  framework::Signal<> changed;

 private:
  void recheck();

  Workspace& work_;
  Opener& opener_;
  ProblemEditor& problem_;
  std::array<ProblemDraft, pageNames.size()> pages_;
  std::size_t page_ = 0;
  bool isOpen_ = false;
  bool isFilled_ = false;
  DraftCheck check_;
  Task checking_;
  framework::Subscription opening_;
};

}  // namespace alphametic::ui
