#include "ui/views/assistant/condition_commands.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "ui/views/kit/form.hpp"

namespace alphametic::ui {
namespace {

/// In the puzzle's own letters.
std::string exampleSentences(const Puzzle& puzzle, std::string_view pattern) {
  const std::string first = puzzle.letters.empty() ? "A" : puzzle.letters.front();
  const std::string last = puzzle.letters.size() < 2 ? "B" : puzzle.letters.back();
  return say(pattern, {{"a", first}, {"b", last}}).plain();
}

struct SentenceForm {
  std::string_view title;
  std::string_view prompt;
  std::string_view button = "Add";
  std::string_view examples = "Such as:  {a} < {b}  ·  {a} is even  ·  only digits 1 to 9  ·  find {a} + {b}";
};

/// `use` returns why it refuses a sentence.
void askForSentence(wxWindow* parent, Assistant& assistant, const SentenceForm& words, const std::string& typed,
                    const std::function<std::optional<Text>(const std::string&)>& use) {
  Form form(parent, words.title);
  form.add(makeLabel(&form, words.prompt));
  wxTextCtrl* entry = form.add(makeEntry(&form, "Condition", "", [&] { form.accept(); }));
  entry->ChangeValue(toWx(typed));
  form.add(makeLabel(&form, exampleSentences(assistant.model().puzzle(), words.examples), "muted"));
  wxStaticText* trouble = form.add(makeNote(&form, 3));
  trouble->SetName("Trouble");
  form.ask(words.button, entry, [&] {
    const std::optional<Text> refusal = use(entry->GetValue().utf8_string());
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
  askForSentence(parent, assistant, {"Add to the problem", "A condition, a rule for digits, or a question:"}, {},
                 [&](const std::string& sentence) { return assistant.problem.addSentence(sentence); });
}

void askForNote(wxWindow* parent, Assistant& assistant) {
  if (!assistant.hasPuzzle()) return;
  askForSentence(parent, assistant,
                 {"Note a relation", "What have you found? It counts as your move, and the solver uses it.", "Note it",
                  "Such as:  {b} = {a} + 1  ·  {a} < {b}  ·  {b} = {a} + beta, for the carry β"},
                 {}, [&](const std::string& sentence) { return assistant.marks.note(sentence); });
}

void askForRestatement(wxWindow* parent, Assistant& assistant) {
  constexpr std::size_t longest = 1000;
  const Account& account = assistant.document().account();
  const auto gap = account.firstGap();
  if (!gap) return;
  askForSentence(parent, assistant, {"Restate a passage", "Say this again, in signs or in plainer words:"},
                 printable(shortened(account.entries[*gap].text, longest)),
                 [&](const std::string& sentence) { return assistant.problem.restateGap(sentence); });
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
