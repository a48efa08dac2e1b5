#include "ui/controllers/assistant/opener.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "ui/common/log.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"
#include "ui/controllers/recent_work.hpp"

namespace alphametic::ui {

namespace {

std::optional<SavedWork> unfinishedWorkOn(const SavedWork& problem, const WorkShelf::Reader& shelf) {
  for (WorkShelf::Piece& piece : shelf.like(problem).pieces) {
    const auto [found, all] = progressOf(piece.work);
    if (found < all && !piece.work.moves.empty()) return std::move(piece.work);
  }
  return std::nullopt;
}

/// The part of a line around a place, with a pointer under it.
std::string excerptAt(std::string_view text, Place place) {
  const auto lines = split(text, "\n");
  if (place.line < 1 || place.line > std::ssize(lines)) return {};
  constexpr int context = 14;
  std::string_view line = lines[place.line - 1];
  int column = place.column;
  for (; column > context && !line.empty(); --column) {
    do {
      line.remove_prefix(1);
    } while (!line.empty() && countCodePoints(line.substr(0, 1)) == 0);
  }
  return printable(shortened(line, std::size_t{2} * context)) + "\n" +
         std::string(static_cast<std::size_t>(column - 1), ' ') + "▲";
}

Card earlierWorkCard(const SavedWork& earlier, Opener& opener, std::function<void()> startAfresh) {
  return {Tone::notice,
          "You have worked on this before",
          say("So far: {progress}. If you start afresh, that work stays in the Library, under Recent work.",
              {{"progress", progressText(earlier)}}),
          {{"Go on with it", [&opener, earlier] { opener.load(earlier); }}, {"Start afresh", std::move(startAfresh)}}};
}

Card puzzleListCard(const Text& file, const std::vector<std::string>& texts, const ReadingRules& rules, Opener& opener,
                    Workspace& work) {
  constexpr std::size_t mostOffered = 200;
  Action choice{"Choose one"};
  for (const std::string& text : std::span(texts).first(std::min(mostOffered, texts.size()))) {
    choice.choices.push_back({shortened(typeset(printable(text.substr(0, text.find('#')))), 70),
                              [&opener, text, rules] { opener.load(text, rules); }});
  }
  Card card{Tone::notice,
            say("{file} has {puzzles}", {{"file", file}, {"puzzles", counted(texts.size(), "puzzle")}}),
            say(texts.size() > mostOffered ? "Choose one of the first {count} to work on." : "Choose one to work on.",
                {{"count", mostOffered}}),
            {std::move(choice), wayOut("Close", [&work] { work.backToNow(); })}};
  card.takesFocus = true;
  return card;
}

/// It offers rules under which a text with too many letters can be read.
Card refusalCard(const Text& name, const Opened& opened, const ReadingRules& rules, Opener& opener, Workspace& work) {
  constexpr int lastCommonBase = 16;
  const InputError error = opened.error.value_or(InputError({}));
  Card card = work.troubleCard(say("{name} cannot be read", {{"name", name}}), error.what());
  card.excerpt = excerptAt(opened.text, error.place());
  if (!opened.baseThatFits) return card;

  const auto reading = [&](std::string label, int base, bool repeatDigits) {
    ReadingRules other = rules;
    other.options.base = base;
    other.imposed.repeatDigits = repeatDigits;
    return Action{std::move(label), [&opener, text = opened.text, other] { opener.load(text, other); }};
  };
  const auto inBase = [&](int base) { return reading(fmt::format("Use base {}", base), base, false); };
  Action others{"Other", {}, {reading("Let letters share a digit", rules.options.base, true)}};
  for (int base = *opened.baseThatFits + 1; base <= lastCommonBase; ++base) others.choices.push_back(inBase(base));
  card.actions.insert(card.actions.begin(), {inBase(*opened.baseThatFits), std::move(others)});
  return card;
}

}  // namespace

void Opener::open(Source source, Text name, const ReadingRules& rules, std::function<void()> done) {
  work_.keep();
  work_.loading.start([this, source = std::move(source), name = std::move(name), rules, done = std::move(done),
                       shelf = work_.profile.work.reader()](const std::stop_token& stop) {
    const Opened opened = openDocument(source, rules, stop);
    const auto earlier = opened.isFresh && !done ? unfinishedWorkOn(opened.document->saved(), shelf) : std::nullopt;
    return [=, this] { receive(opened, earlier, name, rules, done); };
  });
  work_.changed.notify();
}

void Opener::receive(const Opened& opened, const std::optional<SavedWork>& earlier, const Text& name,
                     const ReadingRules& rules, const std::function<void()>& done) {
  if (!opened.choices.empty()) return work_.answer(puzzleListCard(name, opened.choices, rules, *this, work_));
  if (opened.error) {
    log::warning(opened.error->what());
    work_.answer(refusalCard(name, opened, rules, *this, work_));
    return textRejected.notify(*opened.error);
  }
  work_.install(opened.document);
  const Account& account = work_.document().account();
  const bool isNews = !opened.text.empty() && !(account.entries.empty() && account.notes.empty());
  const auto start = [this, showsAccount = isNews || work_.document().hasGap()] {
    showsAccount ? showAccount(work_) : work_.backToNow();
  };
  earlier ? work_.answer(earlierWorkCard(*earlier, *this, start)) : start();
  if (done) done();
}

void Opener::rework(const Rework& make, const std::function<void(const SavedWork&, const Text&)>& done) {
  work_.pause();
  const SavedWork before = work_.document().saved();
  const auto receive = [this, make, done, before](const Revised& revised) {
    if (work_.document().saved().moves != before.moves || work_.engine().movesDone() != before.movesDone)
      return rework(make, done);  // A move was made meanwhile.
    revised.document->setHintsUsed(work_.document().hintsUsed());
    work_.keep();
    revised.document->lastKept = work_.document().lastKept;
    work_.install(revised.document, revised.isSameProblem, work_.hasOwnMove() && revised.document->engine().canUndo());
    done(before, revised.news);
  };
  work_.loading.start([receive, make, before](const std::stop_token& stop) {
    return [receive, revised = make(before, stop)] { receive(revised); };
  });
  work_.changed.notify();
}

void Opener::openFile(const std::filesystem::path& path, const ReadingRules& rules) {
  open(path, printable(path.filename().string()), rules);
}

void Opener::resume() {
  if (work_.hasPuzzle() || work_.loading.isRunning()) return;
  work_.loading.start([this, shelf = work_.profile.work.reader()](const std::stop_token&) {
    return [this, found = shelf.latest()] {
      std::ranges::for_each(found.news, work_.profile.notify);
      found.pieces.empty() ? load("SEND + MORE = MONEY") : open(found.pieces.front().work, "Your last work");
    };
  });
  work_.changed.notify();
}

}  // namespace alphametic::ui
