#include "ui/views/play/level_tracks.hpp"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <string>
#include <utility>

#include "ui/controllers/play/play_cards.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {
namespace {

wxButton* makeLevelButton(wxWindow* parent, const Play& play, Level level, const std::string& progress,
                          std::function<void()> choose) {
  const LevelInfo& info = infoOf(level);
  const bool isSuggested = level == suggestedLevel(trackOf(level), play.statistics());
  wxButton* button = makeButton(parent, info.name, std::move(choose));
  setMarkup(button, fmt::format("<b>{}</b>{}\n<small>{} · {}</small>", info.name, isSuggested ? "  ◀ next step" : "",
                                info.summary, progress));
  button->SetName(toWx(info.name));
  setStyle(button, "current", level == play.run().state().deal.level);
  return button;
}

}  // namespace

wxWindow* addLevelTracks(wxWindow* parent, wxSizer& column, Play& play, std::function<void()> showDaily) {
  constexpr int rows = oneAnswerLevels.size();
  auto* headings = new wxGridSizer(2, 0, 2 * spacing);
  auto* grid = new wxGridSizer(rows, 2, 4, 2 * spacing);
  std::map<Level, wxWindow*> buttons;
  for (const Track& track : {oneAnswerTrack, anyTrueSumTrack}) {
    headings->Add(makeLabel(parent, track.name, "strong"), 0, wxALIGN_CENTER);
    for (const Level level : track.levels)
      buttons[level] = makeLevelButton(parent, play, level, progressText(play.statistics()[level]),
                                       [&play, level] { play.newGame(level); });
  }
  const bool isDone = play.book().dailies().results.contains(play.book().today());
  buttons[Level::daily] =
      makeLevelButton(parent, play, Level::daily, isDone ? "✓ done" : "to do", std::move(showDaily));
  for (std::size_t row = 0; row < oneAnswerLevels.size(); ++row) {
    grid->Add(buttons[oneAnswerLevels[row]], 0, wxEXPAND);
    if (row < anyTrueSumLevels.size()) {
      grid->Add(buttons[anyTrueSumLevels[row]], 0, wxEXPAND);
    } else if (row + 1 == oneAnswerLevels.size()) {
      grid->Add(buttons[Level::daily], 0, wxEXPAND);
    } else {
      grid->Add(makeLabel(parent, "Once a day", "strong"), 0, wxALIGN_CENTER_HORIZONTAL | wxALIGN_BOTTOM);
    }
  }
  column.Add(headings, 0, wxEXPAND | wxBOTTOM, 4);
  column.Add(grid, 1, wxEXPAND);
  const Level present = play.run().state().deal.level;
  return buttons[buttons.contains(present) ? present : suggestedLevel(oneAnswerTrack, play.statistics())];
}

}  // namespace alphametic::ui
