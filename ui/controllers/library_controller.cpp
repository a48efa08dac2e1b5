#include "ui/controllers/library_controller.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/library/library_search.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic::ui {

namespace {

/// The user's own come first, and the themes last.
auto shelfOrderOf(const LibraryEntry& entry) {
  constexpr std::array<std::string_view, 10> front{"Phrases",        "Classics",         "Little sums", "Subtraction",
                                                   "Short products", "Multiplication",   "Place value", "Skeletons",
                                                   "Long division",  "Contest questions"};
  return std::make_tuple(!entry.isOwn, std::ranges::find(front, entry.collection) - front.begin(),
                         std::cref(entry.collection), entry.isOwn ? 0 : entry.grade);
}

}  // namespace

LibraryController::LibraryController(Profile& profile, RecentWork& recent, const Post& post, const Notify& notify)
    : profile_(profile),
      recent_(recent),
      post_(post),
      notify_(notify),
      loading_(post,
               [this](const std::string& cause) {
                 notify_(say("The Library could not be read: {cause}.", {{"cause", cause}}).plain());
                 changed.notify();
               }),
      subscriptions_{profile.statistics.reloaded.subscribe([this] { adopt(library_); }),
                     recent.changed.subscribe([this] {
                       fillList();
                       changed.notify();
                     })} {}

void LibraryController::refresh() {
  profile_.statistics.reload();
  recent_.refresh();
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
  std::ranges::stable_sort(
      library.entries, [](const LibraryEntry& a, const LibraryEntry& b) { return shelfOrderOf(a) < shelfOrderOf(b); });
  const bool isSame = library.entries == library_.entries && solved_ == profile_.statistics->solved;
  library_ = std::move(library);
  solved_ = profile_.statistics->solved;
  if (!isSame) fillList();
  changed.notify();
}

void LibraryController::setFilter(Filter filter) {
  filter_ = std::move(filter);
  fillList();
  changed.notify();
}

bool LibraryController::showsOneShelf() const {
  return filter_.isRecent || std::ranges::count(library_.entries, filter_.collection, &LibraryEntry::collection) > 0;
}

void LibraryController::fillList() {
  const bool isOneShelf = showsOneShelf();
  puzzles_.title = isOneShelf ? filter_.collection.value_or("") : "";
  const LibrarySearch search(filter_.search);
  std::vector<PuzzleList::Item> items;
  for (const RecentWork::Item& work : recent_.items()) {
    const LibraryEntry entry{.spelling = work.spelling, .collection = "Recent work"};
    if (!filter_.grade && (!isOneShelf || filter_.isRecent) && search.fits(entry, false))
      items.push_back({entry, false, std::make_shared<const RecentWork::Item>(work)});
  }
  for (const LibraryEntry& entry : library_.entries) {
    const bool solved = solved_.contains(entry.spelling);
    if (filter_.grade.value_or(entry.grade) == entry.grade && (!isOneShelf || filter_.collection == entry.collection) &&
        search.fits(entry, solved))
      items.push_back({entry, solved});
  }
  puzzles_.replace(std::move(items), !isOneShelf && trimmed(filter_.search).empty());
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
  if (items.empty() && filter_.isRecent) return "No recent work. A puzzle is kept here from its first move.";
  if (items.empty()) return library_.entries.empty() ? "" : "No puzzle fits this search";
  if (filter_.isRecent) return "Each is kept until you win it in Play or remove it";
  const auto solved = std::ranges::count_if(items, &PuzzleList::Item::solved);
  const auto listed = std::ranges::count_if(items, [](const PuzzleList::Item& item) { return !item.work; });
  return fmt::format("{}, {} solved", counted(static_cast<std::uint64_t>(listed), "puzzle"), solved);
}

}  // namespace alphametic::ui
