#include "ui/controllers/library_controller.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/reading/glyph.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic::ui {

LibraryController::LibraryController(Profile& profile, const Post& post, const Notify& notify)
    : profile_(profile),
      post_(post),
      notify_(notify),
      loading_(post,
               [this](const std::string& cause) {
                 notify_(say("The Library could not be read: {cause}.", {{"cause", cause}}).plain());
                 changed.notify();
               }),
      subscription_(profile.statistics.reloaded.subscribe([this] { adopt(library_); })) {}

void LibraryController::refresh() {
  profile_.statistics.reload();
  Grading grading;
  for (const LibraryEntry& entry : library_.entries) {
    if (entry.isOwn && !entry.isStale) grading.known.emplace(entry.spelling, entry);
  }
  enough_ = {};
  loading_.start([this, folders = profile_.folders, grading,
                  enough = enough_](const std::stop_token& stop) mutable -> Task::Completion {
    const std::stop_callback passOn(stop, [&] { enough.request_stop(); });
    std::stop_source atOnce;
    atOnce.request_stop();
    grading.stop = atOnce.get_token();
    Library library = Library::load(folders, grading);
    if (library.ungraded > 0 || std::ranges::any_of(library.entries, &LibraryEntry::isStale)) {
      Task::report(post_, stop, [this, library] { adopt(library); });
      grading.stop = enough.get_token();
      library = Library::load(folders, grading);
    }
    return [this, library = std::move(library)] { adopt(library); };
  });
  changed.notify();
}

void LibraryController::adopt(Library library) {
  std::erase_if(library.problems, [&](const std::string& problem) { return !problemsTold_.insert(problem).second; });
  if (const std::size_t count = library.problems.size(); count > 0) {
    const Text more = say(count == 2 ? "There is {count} more." : "There are {count} more.", {{"count", count - 1}});
    notify_(Text(library.problems.front()).then(count > 1 ? more : Text()).plain());
  }
  const bool isSame = library.entries == library_.entries && solved_ == profile_.statistics->solved;
  library_ = std::move(library);
  solved_ = profile_.statistics->solved;
  if (!isSame) {
    fillList();
    loaded.notify();
  }
  changed.notify();
}

void LibraryController::setFilter(Filter filter) {
  filter_ = std::move(filter);
  fillList();
  changed.notify();
}

void LibraryController::showCollection(std::string name) {
  setFilter({.collection = std::move(name)});
  loaded.notify();
}

void LibraryController::fillList() {
  const bool isOneCollection = std::ranges::count(collections(), filter_.collection) > 0;
  puzzles_.title = isOneCollection ? filter_.collection.value_or("") : "";
  const std::string word = lettersAndDigitsOf(filter_.word);
  std::vector<PuzzleList::Item> items;
  for (const LibraryEntry& entry : library_.entries) {
    const bool solved = solved_.contains(entry.spelling);
    if (entry.spelling.find(word) != std::string::npos && filter_.grade.value_or(entry.grade) == entry.grade &&
        (!isOneCollection || filter_.collection == entry.collection) &&
        (!filter_.technique || entry.techniques.contains(*filter_.technique)) && !(filter_.unsolvedOnly && solved)) {
      items.push_back({entry, solved});
    }
  }
  puzzles_.replace(std::move(items));
}

std::optional<std::string> LibraryController::ownCollection() const {
  const auto isInIt = [&](const LibraryEntry& entry) { return entry.isOwn && entry.collection == filter_.collection; };
  return std::ranges::any_of(library_.entries, isInIt) ? filter_.collection : std::nullopt;
}

std::string LibraryController::summary() const {
  const auto& items = puzzles_.items();
  if (isGrading()) return fmt::format("Rating {} of your own…", counted(library_.ungraded, "puzzle"));
  if (hasUngraded())
    return fmt::format("Not rated, so not listed: {} of your own", counted(library_.ungraded, "puzzle"));
  if (items.empty()) return library_.entries.empty() ? "" : "No puzzle fits these filters";
  const auto solved = std::ranges::count_if(items, &PuzzleList::Item::solved);
  return fmt::format("{}, {} solved", counted(items.size(), "puzzle"), solved);
}

}  // namespace alphametic::ui
