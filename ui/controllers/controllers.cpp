#include "ui/controllers/controllers.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "alphametic/game/puzzle_code.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic::ui {

Controllers::Controllers(const Folders& folders, const Post& post, const Opening& opening)
    : profile(folders, post, notices.warner()),
      play(profile, post, opening.game),
      assistant(profile, post),
      recent(profile, post, notices.warner()),
      library(profile, recent, post, notices.warner()),
      maker(profile, post),
      learn(profile, notices.warner()),
      files(profile, post, notices) {
  subscriptions_.push_back(files.collectionsChanged.subscribe([this] { library.refresh(); }));
  subscriptions_.push_back(recent.gameDropped.subscribe([this](const RunState& game) { play.forget(game); }));
  if (!opening.file.empty()) {
    assistant.opener.openFile(opening.file, opening.rules);
  } else if (!opening.puzzle.empty()) {
    assistant.opener.load(opening.puzzle, opening.rules);
  } else if (studiesCode(opening.game.code)) {
    play.tell({});  // Play has been given the code too, and has refused it.
  } else if (opening.game.level || !opening.game.code.empty() || !profile.settings->assistantWasOpen) {
    page_ = Page::play;
  }
}

void Controllers::show(Page page) {
  if (std::exchange(page_, page) == page) return;
  pageChanged.notify();
  notices.dropGoodNews();
}

void Controllers::openFile(const std::filesystem::path& path) {
  if (page_ == Page::maker && path.extension() != workExtension) return maker.readList(path);
  assistant.opener.openFile(path);
  show(Page::assistant);
}

void Controllers::playPuzzle(const Puzzle& puzzle) {
  if (const auto reason = whyNotPlayable(puzzle)) {
    studyPuzzle(puzzle);
    return notices.add(*reason + ", so this puzzle is in the Assistant.", Tone::notice);
  }
  play.playPuzzle(puzzle);
  show(Page::play);
}

bool Controllers::studiesCode(const std::string& code) try {
  const auto puzzle = puzzleOfCode(code);
  if (!puzzle || (isPlayable(*puzzle) && firstSolution(*puzzle))) return false;
  play.setPaused(false);
  studyPuzzle(*puzzle);
  notices.add(whyNotPlayable(*puzzle).value_or("It has no solution") + ", so this puzzle is in the Assistant.",
              Tone::notice);
  return true;
} catch (const InputError&) {
  return false;  // Play names the mistake.
}

void Controllers::openCode(const std::string& code) {
  if (!studiesCode(code)) play.playCode(code);
}

void Controllers::studyPuzzle(const Puzzle& puzzle, const std::vector<Given>& choices) {
  assistant.opener.load(puzzle, choices);
  show(Page::assistant);
}

void Controllers::studyGame() {
  play.study([this](const std::vector<Given>& digits) {
    studyPuzzle(play.run().puzzle(), digits);
    notices.readOut.notify("Press Step to see how to go on from here. Your game is waiting in the Play tab.");
  });
}

void Controllers::showRecentWork() {
  library.setFilter({.isRecent = true});
  show(Page::library);
}

void Controllers::goOnWith(const RecentWork::Item& item) {
  if (const auto* work = std::get_if<SavedWork>(&item.content)) {
    assistant.opener.load(*work);
    show(Page::assistant);
  } else {
    play.goOnWith(std::get<RunState>(item.content));
    show(Page::play);
  }
}

void Controllers::showNeatSolution() {
  if (!play.run().isWon()) return;  // A button outlives its card for a moment.
  assistant.loadWorked(play.run().puzzle());
  show(Page::assistant);
}

void Controllers::openLessonOn(Technique technique) {
  learn.openLessonOn(technique);
  show(Page::learn);
}

void Controllers::openLessonOnShown() {
  std::optional<Technique> idea;
  if (page_ == Page::play && play.coach().shown() != nullptr) idea = play.coach().shown()->idea;
  if (page_ == Page::learn && learn.hasPuzzle() && learn.line() != nullptr) idea = learn.line()->idea();
  if (page_ == Page::assistant && assistant.hasPuzzle() && assistant.highlight().step != nullptr)
    idea = assistant.highlight().step->idea();
  if (idea) return openLessonOn(*idea);
  learn.showContents();
  show(Page::learn);
}

std::optional<Card> Controllers::courseOffer() {
  if (profile.settings->courseDeclined || profile.statistics->hasAnyWin() || !profile.course->done.empty())
    return std::nullopt;
  const auto decline = [this] {
    profile.settings.change([](Settings& all) { all.courseDeclined = true; });
    notices.changed.notify();
  };
  const auto start = [this] {
    learn.openLesson(0);
    show(Page::learn);
  };
  return Card{Tone::notice,
              {},
              "New to these puzzles? The course starts from nothing, one short lesson at a time.",
              {{"Start the course", start}, {"No thanks", decline}}};
}

void Controllers::setTheme(ThemeChoice theme) {
  profile.settings.change([theme](Settings& all) { all.theme = theme; });
  themeChanged.notify();
}

void Controllers::keep() {
  assistant.work.keep();
  play.save();
}

void Controllers::saveBy(std::chrono::steady_clock::time_point deadline) {
  keep();
  profile.retry();
  if (const bool onAssistant = page_ == Page::assistant; onAssistant != profile.settings->assistantWasOpen)
    profile.settings.change([=](Settings& all) { all.assistantWasOpen = onAssistant; });
  profile.fileQueue.finishBy(deadline);
  files.finishBy(deadline);
}

}  // namespace alphametic::ui
