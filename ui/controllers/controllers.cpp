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
  assistant.useOptions(opening.options);
  if (!opening.file.empty()) {
    assistant.openFile(opening.file);
  } else if (!opening.puzzle.empty()) {
    assistant.load(opening.puzzle);
  } else if (opening.game.level || !opening.game.code.empty() || !profile.settings->assistantWasOpen) {
    firstPage = Page::play;
  }
}

void Controllers::saveBy(std::chrono::steady_clock::time_point deadline, Page lastPage) {
  assistant.keep();
  if (const bool onAssistant = lastPage == Page::assistant; onAssistant != profile.settings->assistantWasOpen)
    profile.settings.change([=](Settings& all) { all.assistantWasOpen = onAssistant; });
  profile.errands.finishBy(deadline);
  files.finishBy(deadline);
}

}  // namespace alphametic::ui
