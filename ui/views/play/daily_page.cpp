#include "ui/views/play/daily_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>

#include "ui/controllers/play/play_cards.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {
namespace {

std::chrono::year_month monthOf(Day day) {
  const std::chrono::year_month_day date(day);
  return date.year() / date.month();
}

}  // namespace

void copyDailyResult(Controllers& controllers, const DailyTag& daily) {
  const GameRecords& book = controllers.play.book();
  if (!book.dailies().results.contains(daily.day)) return;
  copyToClipboard(book.dailies().shareText(daily, book.today()));
  controllers.notices.add("Copied your result. It gives nothing of the puzzle away.", Tone::good);
}

DailyPage::DailyPage(wxWindow* parent, Controllers& controllers, std::function<void()> close)
    : wxPanel(parent), play_(controllers.play) {
  SetThemeEnabled(false);
  const DailyTag today = play_.book().todaysTag();
  const bool isDone = play_.book().dailies().results.contains(today.day);
  wxStaticText* date = makeLabel(this, dayHeading(today), "strong");
  wxStaticText* standing = makeLabel(this, dailyStanding(play_.book()), isDone ? "good" : "muted");
  standing->SetName("Standing");
  wxSizer* month = makeMonth();
  mainButton_ = isDone ? makePrimaryButton(this, "Copy today's result",
                                           [&controllers, today] { copyDailyResult(controllers, today); })
                       : makePrimaryButton(this, "Play today's puzzle", [this] { play_.newGame(Level::daily); });
  SetSizer(makeColumn({{date, 0, wxALIGN_CENTER},
                       {standing, 0, wxALIGN_CENTER},
                       {month, 1},
                       makeRow({Slot(1), {mainButton_, 2}, {makeButton(this, "Close", std::move(close)), 1}, Slot(1)})},
                      spacing - 2));
  turnTo(monthOf(play_.run().state().deal.daily.value_or(today).day));
}

wxSizer* DailyPage::makeMonth() {
  constexpr int squares = 6 * 7;
  wxButton* earlier = makeButton(this, "‹", [this] { turnTo(month_ - std::chrono::months(1)); });
  monthName_ = makeNote(this, 1, wxALIGN_CENTER_HORIZONTAL);
  later_ = makeButton(this, "›", [this] { turnTo(month_ + std::chrono::months(1)); });
  setAccessibleName(earlier, "Earlier month");
  setAccessibleName(later_, "Later month");
  auto* grid = new wxGridSizer(7, 3, 3);
  for (const char* name : {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"})
    grid->Add(makeLabel(this, name, "muted"), 0, wxALIGN_CENTER);
  for (int square = 0; square < squares; ++square) {
    days_.push_back(makeButton(
        this, "00 ✓", [this, square] { play_.playDay(firstShown() + std::chrono::days(square)); }, "day"));
    days_.back()->SetMinSize(days_.back()->GetBestSize());
    grid->Add(days_.back(), 0, wxEXPAND | wxRESERVE_SPACE_EVEN_IF_HIDDEN);
  }
  return makeColumn({makeRow({earlier, {monthName_, 1, wxALIGN_CENTER_VERTICAL}, later_}), {grid, 1}}, 0);
}

Day DailyPage::firstShown() const {
  const Day first = month_ / 1;
  return first - (std::chrono::weekday(first) - std::chrono::Monday);
}

void DailyPage::turnTo(std::chrono::year_month month) {
  const Day today = play_.book().today();
  const Dailies& dailies = play_.book().dailies();
  month_ = std::clamp(month, std::chrono::year(1970) / 1, monthOf(today));
  setText(monthName_, dateText(month_ / 1, "%B %Y"));
  if (month_ == monthOf(today) && later_->HasFocus()) mainButton_->SetFocus();
  later_->Enable(month_ < monthOf(today));
  Day day = firstShown();
  for (wxButton* button : days_) {
    const bool isSolved = dailies.results.contains(day);
    const bool isBegun = !isSolved && play_.book().isBegun(day);
    setText(button, dateText(day, "%e") + (isSolved ? " ✓" : (isBegun ? " …" : "")));
    setAccessibleName(button, dateText(day, "%e %B") + (isSolved ? ", solved" : (isBegun ? ", begun" : "")));
    button->SetToolTip(isSolved ? "Solved" : (isBegun ? "Begun, and not yet solved" : ""));
    button->SetName(toWx(dateText(day)));
    setStyle(button, "solved", isSolved);
    setStyle(button, "today", day == today);
    button->Show(monthOf(day) == month_);
    button->Enable(day <= today);
    day += std::chrono::days(1);
  }
  Layout();
}

}  // namespace alphametic::ui
