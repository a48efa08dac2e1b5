#include "ui/controllers/controllers.hpp"

namespace alphametic::ui {

Controllers::Controllers(const Folders& folders, const Post& post, const Opening& opening)
    : profile(folders, post, notices.warner()),
      play(profile, post, opening.game),
      assistant(profile, post),
      library(profile, post, notices.warner()),
      maker(profile, post),
      files(profile, post, notices),
      subscription_(files.collectionsChanged.subscribe([this] { library.refresh(); })) {
  if (!opening.file.empty()) {
    assistant.openFile(opening.file, opening.rules);
  } else if (!opening.puzzle.empty()) {
    assistant.load(opening.puzzle, opening.rules);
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
  assistant.openFile(path);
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

void Controllers::studyPuzzle(const Puzzle& puzzle, const std::vector<Given>& choices) {
  assistant.load(puzzle, choices);
  show(Page::assistant);
}

void Controllers::studyGame() {
  studyPuzzle(play.run().puzzle(), play.study());
  notices.readOut.notify("Press Step to see how to go on from here. Your game is waiting in the Play tab.");
}

void Controllers::setTheme(ThemeChoice theme) {
  profile.settings.change([theme](Settings& all) { all.theme = theme; });
  themeChanged.notify();
}

void Controllers::saveBy(std::chrono::steady_clock::time_point deadline) {
  assistant.keep();
  if (const bool onAssistant = page_ == Page::assistant; onAssistant != profile.settings->assistantWasOpen)
    profile.settings.change([=](Settings& all) { all.assistantWasOpen = onAssistant; });
  profile.errands.finishBy(deadline);
  files.finishBy(deadline);
}

}  // namespace alphametic::ui
