#include "alphametic/study/gist.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "alphametic/study/tidying.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

bool settles(const Scene& before, const Values& gone) {
  return before.structure.isUnknown(gone.variable) && (before.board[gone.variable] - gone.values).solved();
}

/// The most telling of a step's removals: those that settle a digit, or else narrow a letter, a number or a carry.
std::vector<Values> newsOf(const Scene& before, const Step& step) {
  const Structure& structure = before.structure;
  std::vector<Values> news;
  const auto take = [&](const std::vector<Values>& from, auto isNews) {
    if (news.empty()) std::ranges::copy_if(from, std::back_inserter(news), isNews);
  };
  take(step.removed, [&](const Values& gone) { return settles(before, gone); });
  take(step.removed, [&](const Values& gone) { return structure.isUnknown(gone.variable); });
  take(step.removed, [](const Values&) { return true; });
  return news;
}

Text boldPartOf(const Text& text) {
  Text part;
  for (std::size_t at = text.spans.size(); at-- > 0;) {
    if (text.spans[at].role == Span::Role::conclusion) {
      part.spans.insert(part.spans.begin(), text.spans[at]);
    } else if (!part.empty()) {
      break;
    }
  }
  return part;
}

}  // namespace

Text gistOf(const Scene& before, const Step& step) {
  constexpr std::size_t mostTold = 4;
  if (step.contradiction) return "A dead end";
  if (!step.supposes.empty()) return say("Suppose {facts}", {{"facts", step.supposes}});
  const std::vector<Values> news = newsOf(before, step);
  const bool settlesAny = !news.empty() && settles(before, news.front());
  Text gist = step.numbers.empty() ? Text() : boldPartOf(step.text);
  if (!step.relation.empty() && !settlesAny) gist = step.relation;
  if (gist.empty() && news.size() > mostTold)
    gist = say(settlesAny ? "{count} digits found" : "fewer candidates for {count} digits",
               {{"count", numberWord(news.size())}});
  if (gist.empty() && !news.empty()) gist = factsText({before.structure, before.board, {}, true, true}, news);
  if (gist.empty()) gist = boldPartOf(step.text);
  return say("{Gist}", {{"gist", gist.empty() ? Text(step.title()) : gist}});
}

Text groundsOf(const Structure& structure, const Step& step) {
  if (!step.technique) return step.supposes.empty() ? "your move" : "";
  if (step.columns.size() == 1 && step.numbers.empty() && step.cases.empty())
    return placeName(structure, step.columns.front());
  return step.title();
}

bool isMereTidying(const Scene& before, const Step& step) {
  const auto settlesIt = [&](const Values& gone) { return settles(before, gone); };
  if (!step.technique || step.contradiction || !step.cases.empty() || std::ranges::any_of(step.removed, settlesIt))
    return false;
  return infoOf(*step.technique).role == Role::tidying ||
         isPlainCarry(before.structure, before.board, step.columns, step.removed);
}

}  // namespace alphametic
