#pragma once

#include <functional>
#include <memory>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/assistant/drawer.hpp"
#include "ui/views/assistant/lines_view.hpp"
#include "ui/views/assistant/notes_view.hpp"
#include "ui/views/kit/action_row.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

/// The one place for reasoning and help: the user's notes or a worked solution, above the buttons that go on.
class ReasoningPanel final : public Sheet {
 public:
  /// `board` takes the focus from whatever goes.
  ReasoningPanel(wxWindow* parent, Assistant& assistant, wxWindow* board, std::function<MenuItems()> more);

  /// With no card, the last one stays.
  void update(const std::optional<Card>& card);
  /// Leaves only the present line.
  void setProjecting(bool projecting);
  /// Presses the first button of what was said last.
  void performAction() { actions_->performFirst(); }
  NotesView& notes() const { return *notes_; }
  LinesView& lines() const { return *lines_; }
  Drawer& drawer() const { return *drawer_; }
  bool Layout() override;

 private:
  void makeSolverRow(std::function<MenuItems()> more);
  void makeReadingRow();
  void showWalkthrough(const Walkthrough& walkthrough);
  void showIf(wxWindow* part, bool isShown);

  Assistant& assistant_;
  wxWindow* board_;
  Card card_;
  bool isProjecting_ = false;
  wxStaticText* title_ = nullptr;
  wxButton* link_ = nullptr;
  NotesView* notes_ = nullptr;
  LinesView* lines_ = nullptr;
  std::unique_ptr<ActionRow> actions_;
  Drawer* drawer_ = nullptr;
  wxPanel* solverRow_ = nullptr;
  wxButton* hint_ = nullptr;
  wxButton* run_ = nullptr;
  wxPanel* readingRow_ = nullptr;
  wxButton* previous_ = nullptr;
  wxButton* next_ = nullptr;
  wxButton* all_ = nullptr;
};

}  // namespace alphametic::ui
