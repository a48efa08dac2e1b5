#include "ui/controllers/assistant/document.hpp"

#include <algorithm>
#include <any>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/profile/replay.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/clauses.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/common/log.hpp"
#include "ui/controllers/assistant/puzzle_file.hpp"

namespace alphametic::ui {
namespace {

Session sessionWith(const PuzzleWithChoices& start) {
  Session session(start.puzzle);
  for (const Given choice : start.choices) {
    const Variable letter = session.structure().unknowns[choice.letter];
    if (!session.engine.board()[letter].solved())
      session.engine.play(framework::selection(session.engine.board(), letter, choice.digit));
  }
  return session;
}

Account accountOf(std::string text, Reading reading) {
  Account account{std::move(text), {}, std::move(reading.notes)};
  account.entries.reserve(reading.account.size());
  for (Passage& passage : reading.account)
    account.entries.push_back({std::move(passage.text), passage.verdict, std::move(passage.meanings)});

  // The reader gives a figure no meaning, but how rows were read is worth seeing.
  const auto isFigure = [](const Account::Entry& entry) {
    return entry.verdict == Passage::Verdict::understood && entry.meanings.empty();
  };

  if (std::ranges::count_if(account.entries, isFigure) == 1 && reading.puzzle.figures.size() == 1) {
    const Puzzle& whole = reading.puzzle;
    std::ranges::find_if(account.entries, isFigure)->meanings = {
        spell(Puzzle{whole.options, {}, whole.letters, whole.blankCount, whole.figures})};
  }
  return account;
}

std::optional<int> baseThatFits(const std::string& text, const ReadingRules& rules) try {
  const Puzzle roomy = readProblem(text, {limits::highestBase, rules.options.zeros}, rules.imposed).puzzle;
  const bool wasShortOfDigits = roomy.options.base == limits::highestBase && roomy.distinctCount() > rules.options.base;
  return wasShortOfDigits && roomy.distinctCount() <= limits::highestBase ? std::optional(roomy.distinctCount())
                                                                          : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

Document::Document(Session session, Account account, SavedWork::Drafts drafts)
    : session_(std::move(session)),
      account_(std::move(account)),
      drafts_(std::move(drafts)),
      paper_(layOut(session_.structure())),
      history_(std::make_shared<StepList>(
          session_.structure(), model()->rules().start(),
          narrateInTurn(session_.structure(), model()->rules().start(), engine().stepsWithUndone()))) {
  history_->showFirst(engine().steps().size());
}

std::vector<WordedStep> worded(const Structure& structure, const Board& board, const std::vector<Deduction>& steps) {
  std::vector<WordedStep> told;
  told.reserve(steps.size());
  for (Step& words : narrateInTurn(structure, board, steps)) told.push_back({steps[told.size()], std::move(words)});
  return told;
}

Options Document::options() const {
  const Puzzle& puzzle = model()->puzzle();
  return {puzzle.options.base, puzzle.digitRules.zeroMayLead ? ZeroRule::leading : puzzle.options.zeros};
}

std::string Document::spelling() const { return spellWithOptions(model()->puzzle()); }

std::vector<std::size_t> Document::suppositions() const {
  std::vector<std::size_t> places;
  const std::span<const Step> steps = isSolved() ? std::span<const Step>() : history_->steps();
  for (std::size_t place = 0; place < steps.size(); ++place) {
    if (!steps[place].supposes.empty()) places.push_back(place);
  }
  return places;
}

Text Document::latestSpoken() const {
  const std::span<const Step> steps = history_->steps();
  const std::vector<std::size_t> places = suppositions();
  Text text = steps.back().text;
  if (places.empty()) return text;
  if (places.back() + 1 == steps.size()) return text.then("That is only a supposition.");
  return text.then(say("That is supposing {fact}.", {{"fact", steps[places.back()].supposes}}));
}

void Document::play(std::vector<WordedStep> steps, bool startsMove) {
  if (steps.empty()) return;
  drafts_.later.clear();
  if (!drafts_.earlier.empty() && drafts_.earlier.back().leftAt > engine().movesDone()) drafts_.earlier.clear();
  const Board before = engine().board();
  std::vector<Step> words;
  for (WordedStep& one : steps) {
    auto [deduction, step] = std::move(one);
    log::detail(fmt::format("{}: {}", step.id(), step.text));
    words.push_back(std::move(step));
    std::exchange(startsMove, false) ? engine().play(std::move(deduction)) : engine().follow(std::move(deduction));
  }
  history_->append(before, std::move(words));
  undoneRefutations_.clear();
  unsaved_ = true;
}

void Document::goToMove(std::size_t count) {
  while (engine().movesDone() > count) engine().undo();
  while (engine().movesDone() < count && engine().canRedo()) engine().redo();
  history_->showFirst(engine().steps().size());
  unsaved_ = true;
}

void Document::takeBackFor(Deduction& refutation, std::size_t step) {
  splitMoveAt(step);
  const auto starts = engine().moveStarts();
  const auto first = static_cast<std::size_t>(std::ranges::lower_bound(starts, step) - starts.begin());
  refutation.reason =
      Refuted{std::make_shared<const std::vector<framework::Move>>(engine().moves(first, engine().movesDone()))};
  goToMove(first);
}

void Document::switchTo(const Branch& branch) {
  goToMove(branch.after);
  for (const framework::Move& move : branch.moves) {
    history_->append(engine().board(), narrateInTurn(session_.structure(), engine().board(), move));
    engine().play(move.front());
    for (auto step = move.begin() + 1; step != move.end(); ++step) engine().follow(*step);
  }
}

void Document::undo() {
  if (!engine().canUndo()) return;
  const std::size_t last = engine().movesDone() - 1;
  const auto* refuted = std::any_cast<Refuted>(&engine().steps()[engine().moveStarts()[last]].reason);
  if (refuted == nullptr || !refuted->abandoned) return goToMove(last);
  undoneRefutations_.push_back({last, engine().moves(last, engine().moveStarts().size())});
  switchTo({last, *refuted->abandoned});
}

void Document::redo() {
  if (engine().canRedo() || undoneRefutations_.empty()) return goToMove(engine().movesDone() + 1);
  switchTo(undoneRefutations_.back());
  goToMove(undoneRefutations_.back().after + 1);
  undoneRefutations_.pop_back();
}

void Document::splitMoveAt(std::size_t step) {
  const std::size_t before = engine().movesDone();
  engine().splitMoveAt(step);
  if (engine().movesDone() != before) undoneRefutations_.clear();
}

void Document::setGapAside() {
  const auto gap = account_.firstGap();
  if (!gap) return;
  account_.entries[*gap].verdict = Passage::Verdict::irrelevant;
  account_.entries[*gap].isByUser = true;
  unsaved_ = true;
}

Text Document::assumptions() const {
  std::vector<Text> assumed;
  Board board = model()->rules().start();
  for (std::size_t at = 0; at < history_->steps().size(); ++at) {
    const Step& step = history_->steps()[at];
    const bool isRefuted = std::any_cast<Refuted>(&engine().steps()[at].reason) != nullptr;
    if (isRefuted || (!step.technique && step.relation.empty()))
      assumed.push_back(step.supposes.empty() ? factsText({session_.structure(), board}, step.removed) : step.supposes);
    board.remove(step.removed);
  }
  if (assumed.empty()) return {};
  return say("This solution assumes your own moves, and does not prove them: {moves}.", {{"moves", listOf(assumed)}});
}

void Document::setHintsUsed(int count) {
  hintsUsed_ = count;
  unsaved_ = true;
}

SavedWork Document::saved() const {
  SavedWork work = capture(session_);
  work.account = account_;
  work.drafts = drafts_;
  work.hintsUsed = hintsUsed_;
  return work;
}

void Document::keepIn(WorkShelf& shelf) {
  if (!std::exchange(unsaved_, false)) return;
  SavedWork before = std::exchange(lastKept, saved());
  shelf.keep(std::move(before), lastKept);
}

Opened openDocument(Source source, const ReadingRules& rules, const std::stop_token& stop) {
  Opened opened;
  try {
    if (const auto* path = std::get_if<std::filesystem::path>(&source)) {
      FileContent content = contentOf(*path);
      auto* texts = std::get_if<std::vector<std::string>>(&content);
      if (texts != nullptr && texts->size() > 1) return {.choices = std::move(*texts)};
      source = texts != nullptr ? Source(std::move(texts->front())) : std::get<SavedWork>(std::move(content));
    }
    if (const auto* text = std::get_if<std::string>(&source)) {
      opened.text = decodeText(*text, limits::puzzleBytes);
      Reading reading = readProblem(opened.text, rules.options, rules.imposed);
      Session session(reading.puzzle);
      opened.document = std::make_shared<Document>(std::move(session), accountOf(opened.text, std::move(reading)));
    } else if (const auto* work = std::get_if<SavedWork>(&source)) {
      if (const int base = rules.imposed.base.value_or(work->options.base); base != work->options.base)
        throw InputError(fmt::format("this work is in base {}, but base {} was asked for", work->options.base, base));
      opened.document = std::make_shared<Document>(restore(*work, stop), work->account, work->drafts);
      opened.document->setHintsUsed(work->hintsUsed);
    } else {
      const auto& start = std::get<PuzzleWithChoices>(source);
      const Account account = start.isCopied ? Account{.added = {spell(start.puzzle)}} : Account{};
      opened.document = std::make_shared<Document>(sessionWith(start), account);
    }
    const auto* work = std::get_if<SavedWork>(&source);
    opened.document->lastKept = work != nullptr ? *work : opened.document->saved();
    if (work == nullptr) opened.document->lastKept.account.added.clear();
    opened.isFresh = work == nullptr || !work->hasOwnWork();
  } catch (const InputError& error) {
    opened.error = error;
    if (!opened.text.empty() && !rules.imposed.base) opened.baseThatFits = baseThatFits(opened.text, rules);
  }
  return opened;
}

}  // namespace alphametic::ui
