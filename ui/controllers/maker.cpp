#include "ui/controllers/maker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/in_order.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/maker/selection.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {

namespace {

using Method = Maker::Method;

Order orderFor(const MakerForm& form, Method method, bool keepsAccents) {
  Order order{WordList(keepsAccents ? WordList::Accents::kept : WordList::Accents::dropped)};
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

  std::tie(order.find.fewestAddends, order.find.mostAddends) = std::minmax(form.fewestAddends, form.mostAddends);
  std::tie(order.easiest, order.hardest) = std::minmax(form.easiest, form.hardest);
  order.find.threads = coreCount();
  order.rated = true;
  order.limit = 20'000;
  return order;
}

std::string linesOnlyIn(std::string_view text, std::string_view other) {
  const std::vector<std::string_view> lines = split(other, "\n");
  const std::set<std::string_view> known(lines.begin(), lines.end());
  std::string rest;
  for (const std::string_view line : split(text, "\n")) {
    if (!line.empty() && !known.contains(line)) rest.append(line).append("\n");
  }
  return rest;
}

/// Keeps the sums that have as many words as the order asks for, and its result.
WordSums shapedAs(const Order& order, WordSums found) {
  std::erase_if(found.sums, [&](const PossibleSum& sum) {
    const auto addends = std::ranges::count(sum.spelling, '+') + 1;
    return addends < order.find.fewestAddends || addends > order.find.mostAddends ||
           (order.find.result && !sum.spelling.ends_with("= " + order.words.words()[*order.find.result].text));
  });
  return found;
}

}  // namespace

Maker::Maker(Profile& profile, Post post)
    : profile_(profile),
      form_(*profile.maker),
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
  if (form == form_) return;
  profile_.maker.change([before = std::exchange(form_, form).words, form](MakerForm& stored) {
    // Lines that another window has typed meanwhile stay too.
    const std::string others = stored.words == before ? "" : linesOnlyIn(stored.words, before + "\n" + form.words);
    stored = form;
    if (!others.empty()) stored.words += (form.words.ends_with('\n') ? "" : "\n") + others;
  });
}

void Maker::find(const MakerForm& form, Method method) {
  keep(form);
  method_ = method;
  puzzles_.replace({});
  progress_ = 0;
  offersHelp_ = false;
  remarks_.clear();
  status_ = {"Searching…"};
  searching_.start([this, form, method, folders = profile_.folders,
                    accents = keepsAccents()](const std::stop_token& stop) -> Task::Completion {
    Order order = orderFor(form, method, accents);
    Task::report(post_, stop, [this, remarks = order.words.unusableText(), heading = order.words.heading()] {
      puzzles_.title = heading;
      remarks_ = remarks;
      changed.notify();
    });
    order.find.stop = stop;
    if (method == Method::everyWord) return useEveryWord(order, folders, stop);
    return [this, reachedLimit = stream(order, stop)] { finish(reachedLimit); };
  });
  changed.notify();
}

void Maker::findAgain(const MakerForm& form) { method_ ? find(form, *method_) : keep(form); }

Text Maker::counting(std::string_view pattern) const {
  return say(pattern, {{"puzzles", counted(puzzles_.items().size(), "puzzle")}});
}

Task::Completion Maker::useEveryWord(const Order& order, const Folders& folders, const std::stop_token& stop) {
  constexpr std::size_t mostPuzzles = 60;
  Selection selection(
      shapedAs(order, findWordSums(order.words, fillersFor(order.words, Fillers::ifEnglish, folders), stop)),
      {.difficulty = order.hardest});
  std::vector<RatedPuzzle> made;
  std::vector<PuzzleList::Item> items;
  for (RatedPuzzle& one : selection.pick(mostPuzzles, stop)) {
    const Rating& rating = one.rating;
    if (rating.grade < order.easiest) continue;
    items.push_back({entryOf(one.puzzle, rating)});
    made.push_back(std::move(one));
  }
  return [this, items, unused = wordsLeftOut(order.words, made)] {
    puzzles_.replace(items);
    if (!unused.empty()) remarks_ = fmt::format("Not in any of these puzzles: {}. {}", listOf(unused), remarks_);
    finish(false);
  };
}

bool Maker::stream(const Order& order, const std::stop_token& stop) {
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
  const std::uint64_t found = make(order, [&](const Made& made) {
    const bool isNews = !made.puzzles.empty();
    for (const MadePuzzle& puzzle : made.puzzles) {
      waiting.push_back({entryOf(puzzle.puzzle, puzzle.rating.value_or(Rating{}))});
    }
    if (std::chrono::steady_clock::now() - lastSent > std::chrono::milliseconds(isNews ? 30 : 100)) send(made.progress);
  });
  send(1);
  return found == order.limit;
}

const char* Maker::emptyHandedText() const {
  const bool isNarrowed = form().easiest != easiestGrade || form().hardest != hardestGrade;
  if (method_ == Method::plain) {
    return isNarrowed ? "These words alone make no sum of that difficulty with exactly one solution. There is a way on:"
                      : "These words alone make no sum with exactly one solution. That is common with few words, and "
                        "there is a way on:";
  }
  if (method_ == Method::everyWord && !trimmed(form().result).empty())
    return "Nothing was found this way. Try leaving Result empty.";
  if (method_ == Method::everyWord && std::min(form().fewestAddends, form().mostAddends) > fewestAddends)
    return "Nothing was found this way. Try adding up two words.";
  return isNarrowed ? "Nothing was found this way. Try a wider range of difficulty."
                    : "Nothing was found this way. Try more words.";
}

void Maker::finish(bool reachedLimit) {
  constexpr std::size_t plenty = 6;
  const std::size_t found = puzzles_.items().size();
  offersHelp_ = method_ == Method::plain && found < plenty;
  Text news =
      counting(found == 1 ? "{puzzles}, with exactly one solution." : "{puzzles}, each with exactly one solution.");
  if (reachedLimit) news = counting("The first {puzzles}, each with exactly one solution.");
  if (offersHelp_) news.then("For more:");
  status_ = found == 0 ? Message{emptyHandedText(), Tone::warning} : Message{news.plain(), Tone::good};
  changed.notify();
}

void Maker::cancel() {
  if (!isBusy()) return;
  searching_.cancel();
  status_ = {counting("Cancelled after {puzzles}; the list is partial.").plain(), Tone::warning};
  changed.notify();
}

}  // namespace alphametic::ui
