#include "ui/controllers/maker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/in_order.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/maker/assortment.hpp"
#include "alphametic/maker/variety.hpp"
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
    status_ = {capitalised(printable(cause)) + ".", Tone::bad};
    changed.notify();
  };
}

void Maker::readThemes(std::function<void(const std::vector<Theme>&)> receive) {
  reading_.start(
      [folders = profile_.folders, receive = std::move(receive)](const std::stop_token&) -> Task::Completion {
        return [receive, themes = loadThemes(folders)] { receive(themes); };
      });
}

void Maker::readList(const std::filesystem::path& path, std::function<void(const std::string&)> receive) {
  reading_.start([path, receive = std::move(receive)](const std::stop_token&) -> Task::Completion {
    return [receive, text = readText(LineReader::open(path), WordList::mostBytes)] { receive(text); };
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
      heading_ = heading;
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

bool Maker::stream(const Order& order, Method method, const std::stop_token& stop) {
  std::vector<PuzzleList::Item> waiting;
  std::chrono::steady_clock::time_point lastSent;
  const auto send = [&](double progress) {
    Task::report(post_, stop, [this, items = std::exchange(waiting, {}), progress] { receive(items, progress); });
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

void Maker::receive(const std::vector<PuzzleList::Item>& items, double progress) {
  if (!items.empty()) puzzles_.append(items);
  progress_ = progress;
  status_ = {"Searching… " + counted(puzzles_.items().size(), "puzzle") + " so far"};
  changed.notify();
}

std::string Maker::emptyHandedText() const {
  const bool isNarrowed = form().easiest != easiestGrade || form().hardest != hardestGrade;
  if (method_ == Method::plain) {
    return isNarrowed ? "These words make no sum of that difficulty with exactly one solution. There are two ways on:"
                      : "These words make no sum with exactly one solution. That is common with few words, and there "
                        "are two ways on:";
  }
  return fmt::format("Nothing was found this way. Try {}{}.", offersHelp_ ? "the other button, or " : "",
                     isNarrowed ? "a wider range of difficulty" : "adding up more words");
}

void Maker::finish(const std::vector<std::string>& ownWords, bool reachedLimit) {
  constexpr std::size_t plenty = 6;
  const std::size_t found = puzzles_.items().size();
  const Method method = method_.value_or(Method::plain);
  offersHelp_ = isHelped(method) || (method == Method::plain && found < plenty);
  if (found == 0) {
    status_ = {emptyHandedText(), Tone::warning};
  } else {
    const std::string_view opening = reachedLimit && !isHelped(method) ? "The first " : "";
    const std::string_view ending = isHelped(method) ? " The easiest come first." : (offersHelp_ ? " For more:" : "");
    status_ = {fmt::format("{}{}, {}with exactly one solution.{}", opening, counted(found, "puzzle"),
                           found == 1 ? "" : "each ", ending),
               Tone::good};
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
  status_ = {"Cancelled after " + counted(puzzles_.items().size(), "puzzle") + "; the list is partial.", Tone::warning};
  puzzles_.sortAgain();
  changed.notify();
}

}  // namespace alphametic::ui
