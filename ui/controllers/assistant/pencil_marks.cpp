#include "ui/controllers/assistant/pencil_marks.hpp"

#include <algorithm>
#include <any>
#include <memory>
#include <span>
#include <stop_token>
#include <utility>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/study/noted_relations.hpp"
#include "alphametic/text/conditions.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {
namespace {

/// What came back. `digit` is the one that was asked for, unless a note was taken back.
Text returnText(const Redrafted& result, const std::optional<Values>& digit) {
  const Session& session = result.carried.session;
  std::vector<Text> others;
  for (Values back : result.returned) {
    if (digit && digit->variable == back.variable) back.values = back.values - digit->values;
    if (!back.values.empty())
      others.push_back(say("{name} can be {values}", {{"name", nameText(session.structure(), back.variable)},
                                                      {"values", valuesText(back.values)}}));
  }
  Text text;
  if (digit) {
    const bool isBack = session.engine.board()[digit->variable].includes(digit->values);
    text = say(isBack ? "*{name} can be {value} again.*"
                      : "Your strike is gone, but a later step also shows that {name} is not {value}.",
               {{"name", nameText(session.structure(), digit->variable)}, {"value", digit->values.min()}});
  }
  if (others.empty()) return text.then("Nothing else depended on it.");
  constexpr std::size_t mostNamed = 12;
  if (others.size() > mostNamed) {
    others[mostNamed - 1] = say("and candidates in {count} more rows", {{"count", others.size() - mostNamed + 1}});
    others.resize(mostNamed);
  }
  return text.then(
      say("What depended on it is back: {others}. Your other moves stay.", {{"others", joined(others, "; ")}}));
}

}  // namespace

bool PencilMarks::canBringBack(Variable variable, int value) const {
  if (work_.highlight().isOnEarlierBoard) return false;
  bool isStruck = false;
  for (const Deduction& step : work_.engine().steps()) {
    // A choice of other values would strike it again.
    for (const Values& kept : supposedBy(step)) {
      if (kept.variable == variable && !kept.values.contains(value)) return false;
    }
    const auto gone = std::ranges::find(step.removals, variable, &Values::variable);
    if (step.source != nullptr || gone == step.removals.end()) continue;

    if (gone->values.contains(value))
      isStruck = !step.reason.has_value() || std::any_cast<DigitSort>(&step.reason) != nullptr;
  }
  return isStruck;
}

void PencilMarks::toggle(Variable variable, int value) {
  if (!work_.hasPuzzle()) return;
  if (!canBringBack(variable, value)) return moves_.press({UserMove::Kind::discard, variable, value});
  takeBack({work_.structure().storedNameOf(variable), value}, "Brought back", Values{variable, {value}});
}

bool PencilMarks::mayStrikeSeveral() {
  if (work_.highlight().isOnEarlierBoard) {
    work_.said.notify("That was another board. This is your present one.");
    work_.backToNow();
    return false;
  }
  if (work_.isPractising) {
    work_.answer({Tone::warning, "One digit at a time",
                  "In Practice each strike needs its reason. Right-click one digit, or turn Practice off."});
    return false;
  }
  return !work_.engine().board().emptyVariable();
}

void PencilMarks::strike(std::vector<Values> run) {
  if (!work_.hasPuzzle()) return;
  for (Values& gone : run) gone.values = gone.values & work_.board()[gone.variable];
  std::erase_if(run, [](const Values& gone) { return gone.values.empty(); });
  if (run.empty()) return work_.said.notify("Those have gone already.");
  if (run.size() == 1 && run.front().values.solved())
    return moves_.press({UserMove::Kind::discard, run.front().variable, run.front().values.min()});
  if (mayStrikeSeveral()) work_.playOwn(std::vector{Deduction{nullptr, std::move(run), false, {}, {}}});
}

bool PencilMarks::canKeep(Variable variable, DigitSort sort) const {
  if (!work_.hasPuzzle() || !work_.structure().isUnknown(variable)) return false;
  const Candidates& standing = work_.board()[variable];
  const Candidates kept = standing & digitsOfSort(sort, work_.structure().base());
  return !kept.empty() && kept != standing;
}

void PencilMarks::keep(Variable variable, DigitSort sort) {
  if (!canKeep(variable, sort)) return;
  const Deduction move = keeping(work_.structure(), work_.board(), variable, sort);
  if (work_.isPractising) return strike(move.removals);
  if (mayStrikeSeveral()) work_.playOwn(std::vector{move});
}

std::vector<Condition> PencilMarks::notes() const {
  std::vector<Condition> relations;
  for (const Note& note : work_.structure().notes) {
    if (note.isOn(work_.engine().board())) relations.push_back(note.relation);
  }
  return relations;
}

std::optional<Text> PencilMarks::note(const std::string& sentence) try {
  if (!work_.hasPuzzle()) return "There is no puzzle yet.";
  if (work_.isPractising)
    return "In Practice each move needs its reason, and a note has none. Turn Practice off first.";
  if (trimmed(sentence).empty()) return "Type how some letters are related.";
  if (const auto empty = work_.engine().board().emptyVariable())
    return narrateEmpty(work_.structure(), *empty).text.then("Take that back first.");
  std::vector<Condition> relations = readNotes(work_.model().puzzle(), sentence);
  std::erase_if(relations, [known = notes()](const Condition& one) { return std::ranges::count(known, one) > 0; });
  if (relations.empty()) return "You have noted that already.";

  // A rulebook never changes, so the work moves to one that has rules for the new notes.
  const auto makeRoom = [relations](const SavedWork& work, const std::stop_token& stop) {
    return Revised{std::make_shared<Document>(restore(work, stop, relations), work.account, work.drafts), {}, true};
  };
  opener_.rework(makeRoom, [this, count = relations.size()](const SavedWork&, const Text&) {
    std::vector<Deduction> moves(count);
    std::ranges::transform(std::span(work_.structure().notes).first(count), moves.begin(), noting);
    work_.playOwn(moves);
  });
  return std::nullopt;
} catch (const InputError& error) {
  return say("{Cause}.", {{"cause", error.cause()}});
}

void PencilMarks::takeBack(const Condition& note) {
  if (!work_.hasPuzzle() || std::ranges::count(notes(), note) == 0) return;  // A menu may outlive its puzzle.
  takeBack({{}, 0, spellNote(work_.model().puzzle(), note)},
           say("No longer noted: {note}", {{"note", conditionText(work_.structure(), note)}}), std::nullopt);
}

void PencilMarks::takeBack(const PencilMark& mark, const Text& title, const std::optional<Values>& digit) {
  const auto redraft = [mark, digit](const SavedWork& work, const std::stop_token& stop) {
    Redrafted result = withoutMark(work, mark, stop);
    Text news = returnText(result, digit);
    return Revised{
        std::make_shared<Document>(std::move(result.carried.session), work.account, std::move(result.drafts)),
        std::move(news), true};
  };
  opener_.rework(redraft, [this, title](const SavedWork&, const Text& news) {
    work_.answer({Tone::notice, title, news, {{"Go on", [this] { work_.backToNow(); }}, {"Undo that", [this] {
                                                                                           moves_.undo();
                                                                                         }}}});
  });
}

}  // namespace alphametic::ui
