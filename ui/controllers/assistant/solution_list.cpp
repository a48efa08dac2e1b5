#include "ui/controllers/assistant/solution_list.hpp"

#include <string>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"
#include "ui/controllers/assistant/shown_answer.hpp"

namespace alphametic::ui {

SolutionList::SolutionList(Workspace& work)
    : work_(work), subscription_(work.puzzleChanged.subscribe([this] { isWanted_ = false; })) {}

Card SolutionList::card() {
  constexpr std::size_t longest = 400;
  if (work_.document().hasGap()) return {Tone::warning, "Not counted yet", gapText(work_.document().account())};
  const auto& result = work_.count.result();
  const bool isSecret = isCountSecret(work_.situation());
  const bool hasNothingNew =
      !isSecret && result && result->complete && result->count == (work_.document().isSolved() ? 1U : 0U);
  if (!isWanted_ && !hasNothingNew) {
    const auto reveal = [this] {
      isWanted_ = true;
      work_.countHelp();
      show();
    };
    return {Tone::plain,
            "This gives the answer away",
            isSecret ? "The problem asks how many there are, and the list would tell you."
                     : "The list shows every digit. Your own board stays as it is.",
            {{"Show the solutions", reveal}, wayOut("Close", [this] { work_.backToNow(); })}};
  }

  Card list{Tone::plain, work_.count.summary().text};
  if (!result) return list;
  if (result->solutions.size() < result->count)
    list.text.then(say("These are the first {count}.", {{"count", result->solutions.size()}}));
  list.quotes.reserve(result->solutions.size());
  for (const Assignment& digits : result->solutions) {
    list.quotes.push_back({std::to_string(list.quotes.size() + 1),
                           shortened(typeset(spell(work_.model().puzzle(), digits)), longest),
                           {}});
  }
  return list;
}

}  // namespace alphametic::ui
