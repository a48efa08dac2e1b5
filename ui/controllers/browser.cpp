#include "ui/controllers/browser.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/notation/glyph.hpp"
#include "alphametic/wording/phrases.hpp"

namespace alphametic::ui {

void Browser::refresh() {
  loading_.start([this, folders = profile_.folders](const std::stop_token&) -> Task::Completion {
    return [this, library = Library::load(folders)] {
      profile_.statistics.reload();
      if (!library.problems.empty() && library.problems != library_.problems) {
        const std::size_t more = library.problems.size() - 1;
        notify_(library.problems.front() +
                (more > 0 ? fmt::format(" There {} {} more.", more == 1 ? "is" : "are", more) : ""));
      }
      const bool isSame = library.entries == library_.entries && solved_ == profile_.statistics->solved;
      library_ = library;
      solved_ = profile_.statistics->solved;
      if (isSame) return;
      fillShelf();
      loaded.notify();
    };
  });
}

void Browser::setFilter(Filter filter) {
  filter_ = std::move(filter);
  fillShelf();
}

void Browser::fillShelf() {
  const std::string word = lettersAndDigitsOf(filter_.word);
  std::vector<Shelf::Item> items;
  for (const LibraryEntry& entry : library_.entries) {
    const bool solved = solved_.contains(entry.spelling);
    if (entry.spelling.find(word) != std::string::npos && filter_.grade.value_or(entry.grade) == entry.grade &&
        filter_.collection.value_or(entry.collection) == entry.collection &&
        (!filter_.technique || entry.techniques.contains(*filter_.technique)) && !(filter_.unsolvedOnly && solved)) {
      items.push_back({entry, solved});
    }
  }
  shelf_.replace(std::move(items));
}

std::string Browser::summary() const {
  const auto& items = shelf_.items();
  if (items.empty()) return library_.entries.empty() ? "" : "No puzzle fits these filters";
  const auto solved = std::count_if(items.begin(), items.end(), [](const Shelf::Item& item) { return item.solved; });
  return fmt::format("{}, {} solved", counted(items.size(), "puzzle"), solved);
}

}  // namespace alphametic::ui
