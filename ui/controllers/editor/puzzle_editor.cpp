#include "ui/controllers/editor/puzzle_editor.hpp"

#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/completion.hpp"
#include "alphametic/text/clauses.hpp"

namespace alphametic::ui {
namespace {

constexpr std::size_t otherPage = PuzzleEditor::pageNames.size() - 1;

ProblemDraft emptyPage(std::size_t page) {
  return {page == otherPage ? std::nullopt : std::optional(FigureDraft(static_cast<FigureDraft::Kind>(page)))};
}

ProblemDraft draftOf(const Puzzle& puzzle) {
  ProblemDraft draft{.figure = FigureDraft::of(puzzle), .options = puzzle.options};
  if (!draft.figure) draft.line = spellFigures(puzzle, asWritten(puzzle));
  for (const Clause& clause : clausesOf(puzzle)) {
    draft.clauses += clause.spelling + "\n";
    draft.spelled.push_back(clause.spelling);
  }
  return draft;
}

}  // namespace

PuzzleEditor::PuzzleEditor(Workspace& work, Opener& opener, ProblemEditor& problem, const Post& post)
    : work_(work),
      opener_(opener),
      problem_(problem),
      checking_(post,
                [this](const std::string& cause) {
                  check_ = {{say("Not counted: {cause}.", {{"cause", cause}}).plain(), Tone::bad}};
                  changed.notify();
                }),
      opening_(work.problemOpened.subscribe([this] {
        isFilled_ = false;
        close();
      })) {}

void PuzzleEditor::open() {
  work_.pause();
  if (!std::exchange(isFilled_, true)) {
    for (std::size_t page = 0; page < pages_.size(); ++page) pages_[page] = emptyPage(page);
    const ProblemDraft present = work_.hasPuzzle() ? draftOf(work_.model().puzzle()) : emptyPage(0);
    page_ = present.figure ? static_cast<std::size_t>(present.figure->kind()) : otherPage;
    pages_[page_] = present;
  }
  isOpen_ = true;
  recheck();
}

void PuzzleEditor::close() {
  checking_.cancel();
  if (std::exchange(isOpen_, false)) changed.notify();
}

void PuzzleEditor::finish() try {
  Puzzle puzzle = draft().read();
  close();
  const auto figuresOf = [](const Puzzle& some) { return spellFigures(some, asWritten(some)); };
  if (!work_.hasPuzzle() || puzzle.figures.empty() || figuresOf(puzzle) != figuresOf(work_.model().puzzle()))
    return opener_.open(PuzzleWithChoices{puzzle, {}, true}, "That puzzle");
  puzzle.title = work_.model().puzzle().title;
  if (puzzle != work_.model().puzzle()) problem_.changeTo(puzzle);
} catch (const InputError& error) {
  checking_.cancel();
  check_ = {{say("{Cause}.", {{"cause", error.cause()}}).plain(), Tone::bad}};
  work_.said.notify(check_.message.text);
  changed.notify();
}

void PuzzleEditor::turnTo(std::size_t page) {
  page_ = page;
  recheck();
}

void PuzzleEditor::change(const std::function<void(ProblemDraft&)>& edit) {
  edit(pages_[page_]);
  recheck();
}

void PuzzleEditor::changeFigure(const std::function<void(FigureDraft&)>& edit) {
  std::optional<FigureDraft>& figure = pages_[page_].figure;
  if (!figure) return;
  const FigureDraft before = *figure;
  edit(*figure);
  // Moving the cursor leaves the count and the marks as they are.
  figure->isSameAs(before) ? changed.notify() : recheck();
}

void PuzzleEditor::clear() {
  pages_[page_] = emptyPage(page_);
  recheck();
}

void PuzzleEditor::recheck() {
  check_ = {{"Counting…"}};
  checking_.start([this, draft = draft()](const std::stop_token& stop) {
    return [this, found = checkDraft(draft, stop)] {
      check_ = found;
      changed.notify();
    };
  });
  changed.notify();
}

std::vector<std::string> PuzzleEditor::completions(std::string_view line) const try {
  constexpr std::size_t mostOffered = 4;
  ProblemDraft bare = draft();
  bare.clauses.clear();
  return completionsOf(bare.read(), line, mostOffered);
} catch (const InputError&) {
  return {};
}

}  // namespace alphametic::ui
