#include "ui/controllers/assistant/reading_cards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/controllers/assistant/assistant.hpp"
#include "ui/controllers/recent_work.hpp"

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
  if (entry.verdict == Passage::Verdict::noBearing)
    return {"–", text, entry.isByUser ? "You said that it has no bearing" : "Of no bearing"};
  if (entry.meanings.empty()) return {"✓", text, "Understood", Tone::good};
  return {"✓", text,
          say(entry.isByUser ? "You restated it as {meanings}" : "Read as {meanings}",
              {{"meanings", clauseList(entry.meanings)}}),
          Tone::good};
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

}  // namespace

Text gapText(const Account& account) {
  constexpr std::size_t longest = 200;
  const auto gap = account.firstGap();
  if (!gap) return {};
  const std::size_t others = account.gapCount() - 1;
  return say(
      others == 0
          ? "“{passage}” was not understood. Restate it, or say that it has no bearing on the puzzle."
          : "“{passage}” and {others} were not understood. Restate each, or say that it has no bearing on the puzzle.",
      {{"passage", printable(shortened(account.entries[*gap].text, longest))},
       {"others", counted(others, "other passage")}});
}

Text worksheetRefusal(const Account& account) {
  const auto gap = account.firstGap();
  if (!gap) return {};
  return say(
      "“{passage}” was not understood, so the answer key could be wrong. Restate it, or mark it as of no bearing.",
      {{"passage", printable(shortened(account.entries[*gap].text, 60))}});
}

Card earlierWorkCard(const SavedWork& earlier, Assistant& assistant, std::function<void()> startAfresh) {
  return {Tone::notice,
          "You have worked on this before",
          say("So far: {progress}. If you start afresh, that work stays under File, Recent work.",
              {{"progress", progressText(earlier)}}),
          {{"Go on with it", [&assistant, earlier] { assistant.load(earlier); }},
           {"Start afresh", std::move(startAfresh)}}};
}

Card puzzleListCard(const Text& file, const std::vector<std::string>& texts, const ReadingRules& rules,
                    Assistant& assistant) {
  constexpr std::size_t mostOffered = 200;
  Action choice{"Choose one"};
  for (const std::string& text : std::span(texts).first(std::min(mostOffered, texts.size()))) {
    choice.choices.push_back({shortened(typeset(printable(text.substr(0, text.find('#')))), 70),
                              [&assistant, text, rules] { assistant.load(text, rules); }});
  }
  Card card{Tone::notice,
            say("{file} has {puzzles}", {{"file", file}, {"puzzles", counted(texts.size(), "puzzle")}}),
            say(texts.size() > mostOffered ? "Choose one of the first {count} to work on." : "Choose one to work on.",
                {{"count", mostOffered}}),
            {std::move(choice), wayOut("Close", [&assistant] { assistant.backToNow(); })}};
  card.takesFocus = true;
  return card;
}

Card accountCard(const Document& document, Assistant& assistant, const Text& news) {
  constexpr std::size_t mostQuoted = 200;
  const Account& account = document.account();
  const auto close = [&assistant] { assistant.backToNow(); };
  Card card{Tone::notice, "How your text was read", news, {{"Go on", close}}};
  if (document.hasGap()) {
    card.tone = Tone::warning;
    card.text.then(gapText(account));
    card.actions = {{"Restate it…", [&assistant] { assistant.restatementWanted.notify(); }},
                    {"No bearing", [&assistant] { assistant.problem.setGapAside(); }}};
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

Card refusalCard(const Text& name, const Opened& opened, const ReadingRules& rules, Assistant& assistant) {
  constexpr int lastCommonBase = 16;
  const InputError error = opened.error.value_or(InputError({}));
  Card card =
      troubleCard(say("{name} cannot be read", {{"name", name}}), error.what(), assistant.hasPuzzle(), assistant);
  card.excerpt = excerptAt(opened.text, error.place());
  if (!opened.baseThatFits) return card;

  const auto reading = [&](std::string label, int base, bool repeatDigits) {
    ReadingRules other = rules;
    other.options.base = base;
    other.demands.repeatDigits = repeatDigits;
    return Action{std::move(label), [&assistant, text = opened.text, other] { assistant.load(text, other); }};
  };
  const auto inBase = [&](int base) { return reading(fmt::format("Use base {}", base), base, false); };
  Action others{"Other", {}, {reading("Let letters share a digit", rules.options.base, true)}};
  for (int base = *opened.baseThatFits + 1; base <= lastCommonBase; ++base) others.choices.push_back(inBase(base));
  card.actions.insert(card.actions.begin(), {inBase(*opened.baseThatFits), std::move(others)});
  return card;
}

}  // namespace alphametic::ui
