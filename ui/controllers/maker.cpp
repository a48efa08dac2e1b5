#include "ui/controllers/maker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/in_order.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/maker/assortment.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {

namespace {

using Method = Maker::Method;

bool isHelped(Method method) { return method == Method::addGivens || method == Method::borrowWords; }

Order orderFor(const MakerForm& form, Method method, const Folders& folders) {
  Order order;
  order.find.repeats = form.repeats;
  if (method == Method::numberWords) {
    order.useNumberWords();
  } else {
    order.words.add(form.words);
  }
  if (order.words.words().empty())
    throw InputError("there are no usable words yet: type or paste some, or choose a theme");
  if (!trimmed(form.result).empty() && method != Method::numberWords)
    order.find.result = order.words.placeOf(form.result);
  if (method == Method::borrowWords) order.borrowFrom(loadThemes(folders), 1);
  std::tie(order.find.fewestAddends, order.find.mostAddends) = std::minmax(form.fewestAddends, form.mostAddends);
  std::tie(order.easiest, order.hardest) = std::minmax(form.easiest, form.hardest);
  order.find.threads = coreCount();
  order.rated = true;
  order.addGivens = method == Method::addGivens;
  order.limit = isHelped(method) ? 100 : 20'000;
  return order;
}

}  // namespace

Maker::Maker(Profile& profile, Post post)
    : profile_(profile),
      post_(std::move(post)),
      searching_(post_, failureHandler()),
      reading_(post_, failureHandler()) {}

Notify Maker::failureHandler() {
  return [this](const std::string& cause) {
    status_ = {say("{Cause}.", {{"cause", printable(cause)}}).plain(), Tone::bad};
    changed.notify();
  };
}

void Maker::readThemes(std::function<void(const std::vector<Theme>&)> receive) {
  reading_.start(
      [folders = profile_.folders, receive = std::move(receive)](const std::stop_token&) -> Task::Completion {
        return [receive, themes = loadThemes(folders)] { receive(themes); };
      });
}

void Maker::readList(const std::filesystem::path& path) {
  reading_.start([this, path](const std::stop_token&) -> Task::Completion {
    return [this, text = readText(LineReader::open(path), WordList::mostBytes)] { listRead.notify(text); };
  });
}

void Maker::keep(const MakerForm& form) {
  if (form != *profile_.maker) profile_.maker.replace(form);
}

void Maker::find(const MakerForm& form, Method method) {
  keep(form);
  method_ = method;
  puzzles_.replace({});
  progress_ = 0;
  offersHelp_ = false;
  remarks_.clear();
  status_ = {"Searching…"};
  searching_.start([this, form, method, folders = profile_.folders](const std::stop_token& stop) -> Task::Completion {
    Order order = orderFor(form, method, folders);
    Task::report(post_, stop, [this, remarks = order.words.unusableText(), heading = order.words.heading()] {
      puzzles_.title = heading;
      remarks_ = remarks;
      changed.notify();
    });
    order.find.stop = stop;
    std::vector<std::string> ownWords;
    for (const WordList::Entry& word : order.words.words()) {
      if (isHelped(method) && ownWords.size() < order.find.firstBorrowed) ownWords.push_back(word.text);
    }
    return [this, ownWords, reachedLimit = stream(order, method, stop)] { finish(ownWords, reachedLimit); };
  });
  changed.notify();
}

void Maker::findAgain(const MakerForm& form) {
  if (method_) find(form, *method_);
}

Text Maker::counting(std::string_view pattern) const {
  return say(pattern, {{"puzzles", counted(puzzles_.items().size(), "puzzle")}});
}

bool Maker::stream(const Order& order, Method method, const std::stop_token& stop) {
  std::vector<PuzzleList::Item> waiting;
  std::chrono::steady_clock::time_point lastSent;
  const auto send = [&](double progress) {
    Task::report(post_, stop, [this, items = std::exchange(waiting, {}), progress] {
      if (!items.empty()) puzzles_.append(items);
      progress_ = progress;
      status_ = {counting("Searching… {puzzles} so far").plain()};
      changed.notify();
    });
    lastSent = std::chrono::steady_clock::now();
  };
  const std::uint64_t found = (isHelped(method) ? makeAssortment : make)(order, [&](const Made& made) {
    const bool isNews = !made.puzzles.empty();
    for (const MadePuzzle& puzzle : made.puzzles) {
      const Rating rating = puzzle.rating.value_or(Rating{});
      waiting.push_back({{spell(puzzle.puzzle), rating.grade, rating.techniques}});
    }
    if (std::chrono::steady_clock::now() - lastSent > std::chrono::milliseconds(isNews ? 30 : 100)) send(made.progress);
  });
  send(1);
  return found == order.limit;
}

const char* Maker::emptyHandedText() const {
  const bool isNarrowed = form().easiest != easiestGrade || form().hardest != hardestGrade;
  if (method_ == Method::plain) {
    return isNarrowed ? "These words make no sum of that difficulty with exactly one solution. There are two ways on:"
                      : "These words make no sum with exactly one solution. That is common with few words, and there "
                        "are two ways on:";
  }
  if (!offersHelp_)
    return isNarrowed ? "Nothing was found this way. Try a wider range of difficulty."
                      : "Nothing was found this way. Try adding up more words.";
  return isNarrowed ? "Nothing was found this way. Try the other button, or a wider range of difficulty."
                    : "Nothing was found this way. Try the other button, or adding up more words.";
}

void Maker::finish(const std::vector<std::string>& ownWords, bool reachedLimit) {
  constexpr std::size_t plenty = 6;
  const std::size_t found = puzzles_.items().size();
  const Method method = method_.value_or(Method::plain);
  offersHelp_ = isHelped(method) || (method == Method::plain && found < plenty);
  if (found == 0) {
    status_ = {emptyHandedText(), Tone::warning};
  } else {
    const bool isCut = reachedLimit && !isHelped(method);
    Text news =
        counting(found == 1 ? "{puzzles}, with exactly one solution." : "{puzzles}, each with exactly one solution.");
    if (isCut) news = counting("The first {puzzles}, each with exactly one solution.");
    if (offersHelp_) news.then(isHelped(method) ? "The easiest come first." : "For more:");
    status_ = {news.plain(), Tone::good};
    std::vector<std::string> unused = ownWords;
    for (const PuzzleList::Item& item : puzzles_.items()) {
      if (unused.empty()) break;
      for (const std::string_view word : wordsOf(item.entry.spelling)) std::erase(unused, word);
    }
    if (!unused.empty()) remarks_ = fmt::format("Not in any of these puzzles: {}. {}", listOf(unused), remarks_);
  }
  puzzles_.sortAgain();
  changed.notify();
}

void Maker::cancel() {
  if (!isBusy()) return;
  searching_.cancel();
  status_ = {counting("Cancelled after {puzzles}; the list is partial.").plain(), Tone::warning};
  puzzles_.sortAgain();
  changed.notify();
}

}  // namespace alphametic::ui
