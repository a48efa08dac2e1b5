#include "ui/controllers/workshop.hpp"

#include <algorithm>

#include "alphametic/input_error.hpp"
#include "alphametic/notation/spelling.hpp"
#include "alphametic/notation/text.hpp"
#include "alphametic/search/in_order.hpp"
#include "alphametic/wording/phrases.hpp"

namespace alphametic::ui {

Order Workshop::orderFor(const Form& form, Method method) const {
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
  if (method == Method::borrowWords) order.borrowFrom(loadThemes(folders_), 1);
  std::tie(order.find.fewestAddends, order.find.mostAddends) = std::minmax(form.fewestAddends, form.mostAddends);
  std::tie(order.easiest, order.hardest) = std::minmax(form.easiest, form.hardest);
  order.find.threads = coreCount();
  order.rated = true;
  order.addGivens = method == Method::addGivens;
  order.limit = method == Method::plain || method == Method::numberWords ? 20'000 : 300;
  return order;
}

void Workshop::find(const Form& form, Method method) {
  shelf_.replace({});
  progress_ = 0;
  offersHelp_ = false;
  remarks_.clear();
  status_ = {"Searching…"};
  searching_.start([this, form, method](const std::stop_token& stop) -> Task::Completion {
    try {
      Order order = orderFor(form, method);
      Task::report(post_, stop, [this, remarks = order.words.unusableText()] {
        remarks_ = remarks;
        changed.notify();
      });
      order.find.stop = stop;
      std::uint64_t found = stream(order, stop);
      // A few words may need more company than one borrowed word.
      while (found == 0 && method == Method::borrowWords && order.find.borrowedPerSum < order.find.fewestAddends) {
        ++order.find.borrowedPerSum;
        found = stream(order, stop);
      }
      return [this, method, reachedLimit = found == order.limit] { finish(method, reachedLimit); };
    } catch (const InputError& error) {
      return [this, error] {
        status_ = {capitalised(error.cause()) + ".", Tone::bad};
        changed.notify();
      };
    }
  });
  changed.notify();
}

std::uint64_t Workshop::stream(const Order& order, const std::stop_token& stop) {
  std::vector<Shelf::Item> waiting;
  std::chrono::steady_clock::time_point lastSent;
  const auto send = [&](double progress) {
    Task::report(post_, stop, [this, items = std::exchange(waiting, {}), progress] { receive(items, progress); });
    lastSent = std::chrono::steady_clock::now();
  };
  const std::uint64_t found = make(order, [&](const Made& made) {
    const bool isNews = !made.puzzles.empty();
    for (const MadePuzzle& puzzle : made.puzzles) {
      const Rating rating = puzzle.rating.value_or(Rating{});
      waiting.push_back({{spell(puzzle.puzzle), rating.grade, rating.techniques}});
    }
    if (std::chrono::steady_clock::now() - lastSent > std::chrono::milliseconds(isNews ? 30 : 100)) send(made.progress);
  });
  send(1);
  return found;
}

void Workshop::receive(const std::vector<Shelf::Item>& items, double progress) {
  if (!items.empty()) shelf_.append(items);
  progress_ = progress;
  status_ = {"Searching… " + counted(shelf_.items().size(), "puzzle") + " so far"};
  changed.notify();
}

void Workshop::finish(Method method, bool reachedLimit) {
  constexpr std::size_t plenty = 6;
  const std::size_t found = shelf_.items().size();
  offersHelp_ = method != Method::numberWords && (found < plenty || method != Method::plain);
  if (found == 0) {
    status_ = {method == Method::plain ? "These words make no sum with exactly one solution. That is common with few "
                                         "words, and there are two ways on:"
                                       : "Nothing this way. Try the other, more addends, or more grades.",
               Tone::warning};
  } else {
    status_ = {(reachedLimit ? "The first " : "") + counted(found, "puzzle") + (found == 1 ? ", with" : ", each with") +
                   " exactly one solution." + (offersHelp_ && method == Method::plain ? " For more:" : ""),
               Tone::good};
  }
  shelf_.sortAgain();
  changed.notify();
}

void Workshop::cancel() {
  if (!isBusy()) return;
  searching_.cancel();
  status_ = {"Cancelled after " + counted(shelf_.items().size(), "puzzle") + "; the list is partial.", Tone::warning};
  shelf_.sortAgain();
  changed.notify();
}

}  // namespace alphametic::ui
