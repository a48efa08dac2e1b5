#include "ui/controllers/assistant/document.hpp"

#include <system_error>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/profile/replay.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "ui/common/log.hpp"

namespace alphametic::ui {
namespace {

Source contentOf(const std::filesystem::path& path) try {
  const std::optional<std::string> bytes = readBytes(path);
  if (!bytes) throw InputError("there is no such file");
  if (path.extension() != workExtension && !looksLikeWork(*bytes)) return decodeText(*bytes, limits::puzzleBytes);
  SavedWork work;
  decode(*bytes, work);
  return work;
} catch (const std::system_error& error) {
  throw InputError(error.code().message());
}

Session sessionWith(const PuzzleWithChoices& start) {
  Session session(start.puzzle);
  for (const Given choice : start.choices) {
    const Variable letter = session.structure().letters[choice.letter];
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
  const Puzzle roomy = readProblem(text, {limits::highestBase, rules.options.zeros}, rules.demands).puzzle;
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
          narrateInTurn(session_.structure(), model()->rules().start(), engine().stepsWithUndone()))) {
  history_->showFirst(engine().steps().size());
}

void Document::play(std::vector<WordedStep> steps, bool startsMove) {
  if (steps.empty()) return;
  drafts_.later.clear();
  if (!drafts_.earlier.empty() && drafts_.earlier.back().leftAt > engine().movesDone()) drafts_.earlier.clear();
  std::vector<Step> words;
  for (WordedStep& worded : steps) {
    auto [deduction, step] = std::move(worded);
    log::detail(fmt::format("{}: {}", step.id(), step.text));
    words.push_back(std::move(step));
    std::exchange(startsMove, false) ? engine().play(std::move(deduction)) : engine().follow(std::move(deduction));
  }
  history_->append(std::move(words));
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
    history_->append(narrateInTurn(session_.structure(), engine().board(), move));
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
  account_.entries[*gap].verdict = Passage::Verdict::noBearing;
  account_.entries[*gap].isByUser = true;
  unsaved_ = true;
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

void Document::keepIn(Profile& profile) {
  if (std::exchange(unsaved_, false)) profile.work.replace(saved());
}

Opened openDocument(Source source, const ReadingRules& rules, const std::stop_token& stop) {
  Opened opened;
  try {
    if (const auto* path = std::get_if<std::filesystem::path>(&source)) source = contentOf(*path);
    if (const auto* text = std::get_if<std::string>(&source)) {
      opened.text = decodeText(*text, limits::puzzleBytes);
      Reading reading = readProblem(opened.text, rules.options, rules.demands);
      Session session(reading.puzzle);
      opened.document = std::make_shared<Document>(std::move(session), accountOf(opened.text, std::move(reading)));
    } else if (const auto* work = std::get_if<SavedWork>(&source)) {
      if (const int base = rules.demands.base.value_or(work->options.base); base != work->options.base)
        throw InputError(fmt::format("this work is in base {}, but base {} was asked for", work->options.base, base));
      opened.document = std::make_shared<Document>(restore(*work, stop), work->account, work->drafts);
      opened.document->setHintsUsed(work->hintsUsed);
    } else {
      opened.document = std::make_shared<Document>(sessionWith(std::get<PuzzleWithChoices>(source)));
    }
  } catch (const InputError& error) {
    opened.error = error;
    if (!opened.text.empty() && !rules.demands.base) opened.baseThatFits = baseThatFits(opened.text, rules);
  }
  return opened;
}

}  // namespace alphametic::ui
