#include "ui/views/play/level_tracks.hpp"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <memory>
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
  const bool isSuggested = isOnTrack(level) && level == suggestedLevel(trackOf(level), play.statistics());
  wxButton* button = makeButton(parent, info.name, std::move(choose));
  setMarkup(button, fmt::format("<b>{}</b>{}\n<small>{} · {}</small>", info.name, isSuggested ? "  ◀ next" : "",
                                info.summary, progress));
  button->SetName(toWx(info.name));
  setStyle(button, "current", level == play.run().state().deal.level);
  return button;
}

wxSizer* makeWidths(wxWindow* parent, Play& play) {
  const auto toggles = std::make_shared<std::map<int, wxToggleButton*>>();
  const auto show = [&play, toggles] {
    for (const auto& [width, toggle] : *toggles) toggle->SetValue(width == play.settings().missingWidth);
  };
  std::vector<Slot> slots;
  for (int width = MissingDigits::narrowest; width <= MissingDigits::widest; ++width) {
    const auto choose = [&play, show, width](bool) {
      play.changeSettings([width](Settings& all) { all.missingWidth = width; });
      show();
    };
    slots.emplace_back((*toggles)[width] = makeToggle(parent, fmt::format("{} digits", width), choose, "chip"), 1,
                       wxALIGN_CENTER_VERTICAL);
  }
  show();
  return makeRow(slots, 0);
}

/// Null until a hint has been taken.
wxButton* makeLessonButton(wxWindow* parent, Controllers& controllers) {
  controllers.learn.load();
  const auto lesson = mostHintedLesson(controllers.play.statistics(), controllers.learn.lessons());
  if (!lesson) return nullptr;
  const Text label = say("The idea that needed the most hints has a lesson: {title} ›",
                         {{"title", controllers.learn.lessons()[*lesson].title}});
  wxButton* button = makeButton(
      parent, label.plain(),
      [&controllers, index = *lesson] {
        controllers.play.setPaused(false);
        controllers.learn.openLesson(index);
        controllers.show(Page::learn);
      },
      "link");
  button->SetName("Lesson for you");
  return button;
}

}  // namespace

wxWindow* addLevelTracks(wxWindow* parent, wxSizer& column, Controllers& controllers, std::function<void()> showDaily) {
  constexpr int rows = oneAnswerLevels.size();
  Play& play = controllers.play;
  std::map<Level, wxWindow*> buttons;
  std::map<Level, wxSizer*> grids;  // By the first level of each track.
  auto* tracks = new wxGridSizer(3, 0, spacing);
  for (const Track& track : {missingDigitsTrack, oneAnswerTrack, anyTrueSumTrack}) {
    wxSizer* grid = grids[track.levels.front()] = new wxGridSizer(rows, 1, 4, 0);
    tracks->Add(makeColumn({{makeLabel(parent, track.name, "strong"), 0, wxALIGN_CENTER}, {grid, 1}}, 4), 1, wxEXPAND);
    for (const Level level : track.levels) {
      buttons[level] = makeLevelButton(parent, play, level, progressText(play.statistics()[level]),
                                       [&play, level] { play.newGame(level); });
      grid->Add(buttons[level], 0, wxEXPAND);
    }
    if (hasMissingDigits(track.levels.front())) grid->Add(makeWidths(parent, play), 0, wxEXPAND);
  }
  const bool isDone = play.book().dailies().results.contains(play.book().today());
  grids[Level::easy]->Add(makeLabel(parent, "Once a day", "strong"), 0, wxALIGN_CENTER_HORIZONTAL | wxALIGN_BOTTOM);
  buttons[Level::daily] =
      makeLevelButton(parent, play, Level::daily, isDone ? "✓ done" : "to do", std::move(showDaily));
  grids[Level::easy]->Add(buttons[Level::daily], 0, wxEXPAND);
  column.Add(tracks, 1, wxEXPAND);
  if (wxButton* lesson = makeLessonButton(parent, controllers)) column.Add(lesson, 0, wxALIGN_CENTER | wxTOP, 4);
  const Level present = play.run().state().deal.level;
  return buttons[buttons.contains(present) ? present : suggestedLevel(oneAnswerTrack, play.statistics())];
}

}  // namespace alphametic::ui
