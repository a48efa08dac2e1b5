#pragma once

#include <wx/splitter.h>
#include <wx/timer.h>

#include <functional>
#include <string>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/assistant/candidate_view.hpp"
#include "ui/views/assistant/puzzle_bar.hpp"
#include "ui/views/assistant/reasoning_panel.hpp"
#include "ui/views/assistant/sum_view.hpp"
#include "ui/views/board/board_panel.hpp"
#include "ui/views/editor/editor_sheet.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

/// One board and one panel of reasoning, in a split that only the user moves. The editor takes the place of both.
class AssistantScreen final : public Screen {
 public:
  /// `more` gives the commands that have no button.
  AssistantScreen(wxWindow* parent, Assistant& assistant, std::function<MenuItems()> more);

  void entered() override;
  void left() override;
  bool onKey(const wxKeyEvent& event) override;
  WorksheetSource worksheetSource() const override;
  std::string tip() const override;
  std::string progress() const override;

  PuzzleBar& bar() const { return *bar_; }
  SumView& sum() const { return *sum_; }
  CandidateView& candidates() const { return *candidates_; }
  ReasoningPanel& panel() const { return *panel_; }
  /// Leaves only the sum and the present line, for a room to read.
  void setProjecting(bool projecting);

 private:
  wxWindow* makeBoard();
  bool onProjectorKey(int key);
  void update();
  void showEditor();

  Assistant& assistant_;
  wxSplitterWindow* split_;
  double boardShare_ = 0.6;
  PuzzleBar* bar_ = nullptr;
  BoardPanel* board_ = nullptr;
  SumView* sum_ = nullptr;
  CandidateView* candidates_ = nullptr;
  ReasoningPanel* panel_ = nullptr;
  EditorSheet* editor_ = nullptr;  ///< Built when it is first wanted.
  bool isProjecting_ = false;
  bool wasEntered_ = false;    ///< The last key was Enter.
  bool expectsEnter_ = false;  ///< People press it after a paste, though that has loaded the puzzle already.
  wxTimer runTimer_;
  wxTimer keepTimer_;
  wxTimer patienceTimer_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
