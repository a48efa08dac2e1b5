#include "ui/controllers/assistant/reading_cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {
namespace {

constexpr std::size_t longestPassage = 1000;

/// Keeps its lines.
std::string quotable(std::string_view text) {
  const std::string brief = shortened(text, longestPassage);
  std::vector<std::string> lines;
  for (const std::string_view line : split(brief, "\n")) lines.push_back(printable(line));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string clauseList(const std::vector<std::string>& spellings) {
  return shortened(typeset(printable(fmt::format("{}", fmt::join(spellings, "; ")))), longestPassage);
}

Card::Quote quoteOf(const Account::Entry& entry) {
  const std::string text = quotable(entry.text);
  if (entry.verdict == Passage::Verdict::notUnderstood) {
    return {"?", text,
            entry.meanings.size() < 2
                ? Text("Not understood")
                : say("Could mean {one} or {other}",
                      {{"one", clauseList({entry.meanings[0]})}, {"other", clauseList({entry.meanings[1]})}}),
            Tone::warning};
  }
  if (entry.verdict == Passage::Verdict::irrelevant)
    return {"–", text, entry.isByUser ? "You said that it does not matter" : "Does not matter"};
  if (entry.meanings.empty() || (!entry.isByUser && entry.meanings == std::vector{entry.text}))
    return {"✓", text, "Understood", Tone::good};
  return {"✓", text,
          say(entry.isByUser ? "You restated it as {meanings}" : "Read as {meanings}",
              {{"meanings", clauseList(entry.meanings)}}),
          Tone::good};
}

}  // namespace

Text gapText(const Account& account) {
  constexpr std::size_t longest = 200;
  const auto gap = account.firstGap();
  if (!gap) return {};
  const std::size_t others = account.gapCount() - 1;
  return say(others == 0
                 ? "“{passage}” was not understood. Restate it, or say that it does not matter."
                 : "“{passage}” and {others} were not understood. Restate each, or say that it does not matter.",
             {{"passage", printable(shortened(account.entries[*gap].text, longest))},
              {"others", counted(others, "other passage")}});
}

Text worksheetRefusal(const Account& account) {
  const auto gap = account.firstGap();
  if (!gap) return {};
  return say(
      "“{passage}” was not understood, so the answer key could be wrong. Restate it, or say that it does not matter.",
      {{"passage", printable(shortened(account.entries[*gap].text, 60))}});
}

Card accountCard(Workspace& work, const Text& news) {
  const Document& document = work.document();
  constexpr std::size_t mostQuoted = 200;
  const Account& account = document.account();
  const auto close = [&work] { work.backToNow(); };
  Card card{Tone::notice, "How your text was read", news, {{"Go on", close}}};
  if (document.hasGap()) {
    card.tone = Tone::warning;
    card.text.then(gapText(account));
    card.actions = {{"Restate it…", [&work] { work.restatementWanted.notify(); }},
                    {"It does not matter", [&work] { setGapAside(work); }}};
  }
  for (const std::string& note : account.notes) card.text.then(say("{Note}.", {{"note", printable(note)}}));

  for (const Account::Entry& entry : std::span(account.entries).first(std::min(mostQuoted, account.entries.size())))
    card.quotes.push_back(quoteOf(entry));
  if (account.entries.empty() && !account.text.empty()) {
    const bool isAsRead = account.added.empty() && account.removed.empty();
    card.quotes.push_back(
        quoteOf({account.text, Passage::Verdict::understood,
                 isAsRead ? std::vector{spell(document.model()->puzzle())} : std::vector<std::string>{}}));
  }
  if (account.entries.size() > mostQuoted)
    card.aside = say("These are the first {count} passages.", {{"count", mostQuoted}});
  if (!account.added.empty()) card.aside.then(say("You added: {list}.", {{"list", clauseList(account.added)}}));
  if (!account.removed.empty()) card.aside.then(say("You removed: {list}.", {{"list", clauseList(account.removed)}}));
  return card;
}

void showAccount(Workspace& work) {
  if (work.hasPuzzle() && !work.document().account().empty()) work.answer(accountCard(work));
}

void setGapAside(Workspace& work) {
  if (work.hasPuzzle()) work.document().setGapAside();
  showAccount(work);
}

bool asksAboutGap(Workspace& work) {
  if (work.document().hasGap()) showAccount(work);
  return work.document().hasGap();
}

}  // namespace alphametic::ui
