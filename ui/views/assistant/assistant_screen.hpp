#pragma once

#include <wx/sizer.h>
#include <wx/timer.h>

#include <string>
#include <vector>

#include "ui/views/assistant/candidate_view.hpp"
#include "ui/views/assistant/problem_sheet.hpp"
#include "ui/views/assistant/side_panel.hpp"
#include "ui/views/assistant/toolbar.hpp"
#include "ui/views/assistant/walkthrough_panel.hpp"
#include "ui/views/kit/card_view.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

/// Load a puzzle and prod the solver.
class AssistantScreen final : public Screen {
 public:
  AssistantScreen(wxWindow* parent, Assistant& assistant);

  void entered() override;
  void left() override;
  bool onKey(const wxKeyEvent& event) override;
  WorksheetSource worksheetSource() const override;
  std::string tip() const override;
  std::string progress() const override;

  Toolbar& toolbar() const { return *toolbar_; }
  CandidateView& candidates() const { return *candidates_; }
  ProblemSheet& problem() const { return *problem_; }
  SidePanel& side() const { return *side_; }
  LinesView& lines() const { return walkthrough_->lines(); }

  /// Presses the card's first button.
  void performCardAction() { card_->actions().performFirst(); }
  /// Leaves a walkthrough or the account of a text, which hide the tabs.
  void showTab(SidePanel::Tab tab);

  /// Leaves only the sum and the card, for a room to read.
  void setProjecting(bool projecting);

 private:
  bool onProjectorKey(int key);

  void update();
  void showWalkthrough();
  void showCard();
  void fitCard();
  void fitToPuzzle();
  void shareBoardColumn();

  Assistant& assistant_;

  Toolbar* toolbar_;
  ProblemSheet* problem_ = nullptr;
  CandidateView* candidates_ = nullptr;
  CardView* card_ = nullptr;
  SidePanel* side_ = nullptr;
  WalkthroughPanel* walkthrough_ = nullptr;
  wxBoxSizer* boardColumn_;
  bool isProjecting_ = false;
  bool wasEntered_ = false;     ///< The last key was Enter.
  bool expectsEnter_ = false;   ///< People press it after a paste, though that has loaded the puzzle already.
  bool cardHasQuotes_ = false;  ///< It then needs the room of the tabs too.
  wxTimer runTimer_;
  wxTimer keepTimer_;
  wxTimer patienceTimer_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
