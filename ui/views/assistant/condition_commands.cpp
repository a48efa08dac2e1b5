#include "ui/views/assistant/condition_commands.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "ui/views/kit/form.hpp"

namespace alphametic::ui {
namespace {

/// In the puzzle's own letters.
std::string exampleSentences(const Puzzle& puzzle) {
  const std::string first = puzzle.letters.empty() ? "A" : puzzle.letters.front();
  const std::string last = puzzle.letters.size() < 2 ? "B" : puzzle.letters.back();
  return say("Such as:  {a} < {b}  ·  {a} is even  ·  only digits 1 to 9  ·  find {a} + {b}",
             {{"a", first}, {"b", last}})
      .plain();
}

void askForSentence(wxWindow* parent, Assistant& assistant, std::string_view title, std::string_view prompt,
                    const std::string& typed, std::optional<Text> (ProblemEditor::*use)(const std::string&)) {
  Form form(parent, title);
  form.add(makeLabel(&form, prompt));
  wxTextCtrl* entry = form.add(makeEntry(&form, "Condition", "", [&] { form.accept(); }));
  entry->ChangeValue(toWx(typed));
  form.add(makeLabel(&form, exampleSentences(assistant.model().puzzle()), "muted"));
  wxStaticText* trouble = form.add(makeNote(&form, 3));
  trouble->SetName("Trouble");
  form.ask("Add", entry, [&] {
    const std::optional<Text> refusal = (assistant.problem.*use)(entry->GetValue().utf8_string());
    if (!refusal) return true;
    setMessage(trouble, {refusal->plain(), Tone::bad});
    announce(&form, refusal->plain());
    if (!entry->HasFocus()) entry->SetFocus();
    return false;
  });
}

}  // namespace

void askForCondition(wxWindow* parent, Assistant& assistant) {
  if (!assistant.hasPuzzle()) return;
  askForSentence(parent, assistant, "Add to the problem", "A condition, a rule for digits, or a question:", {},
                 &ProblemEditor::addSentence);
}

void askForRestatement(wxWindow* parent, Assistant& assistant) {
  constexpr std::size_t longest = 1000;
  const Account& account = assistant.document().account();
  const auto gap = account.firstGap();
  if (!gap) return;
  askForSentence(parent, assistant, "Restate a passage", "Say this again, in signs or in plainer words:",
                 printable(shortened(account.entries[*gap].text, longest)), &ProblemEditor::restateGap);
}

MenuItems removalMenu(Assistant& assistant) {
  constexpr std::size_t longest = 60;
  MenuItems items;
  for (const Clause& clause : clausesOf(assistant.model().puzzle())) {
    items.push_back({"Remove “" + inReadingOrder(shortened(clause.words, longest)) + "”", {}, [&assistant, clause] {
                       assistant.problem.remove(clause);
                     }});
  }
  if (items.empty()) items.push_back({"There is nothing to remove", {}, [] {}, [] { return false; }});
  return items;
}

}  // namespace alphametic::ui
