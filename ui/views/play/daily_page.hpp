#pragma once

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/stattext.h>

#include <chrono>
#include <functional>
#include <vector>

#include "ui/controllers/controllers.hpp"

namespace alphametic::ui {

/// Puts a solved day's result on the clipboard, and says so.
void copyDailyResult(Controllers& controllers, const DailyTag& daily);

/// Today's puzzle and the streak, above a month whose days can be played.
class DailyPage final : public wxPanel {
 public:
  DailyPage(wxWindow* parent, Controllers& controllers, std::function<void()> close);
  wxWindow* mainButton() const { return mainButton_; }

 private:
  wxSizer* makeMonth();
  void turnTo(std::chrono::year_month month);
  /// The day of the calendar's first square, a Monday.
  Day firstShown() const;

  Play& play_;
  std::chrono::year_month month_{};
  wxStaticText* monthName_ = nullptr;
  wxButton* later_ = nullptr;
  std::vector<wxButton*> days_;
  wxButton* mainButton_ = nullptr;
};

}  // namespace alphametic::ui
