#include "alphametic/alphametic.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/maker/word_list.hpp"
#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/replay.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

constexpr const char* accentsApart = "ΈΟ + ΕΟ = ΟΥΈ";

/// With > for each left-to-right mark and | for each non-joiner.
std::string withMarksShown(std::string text) {
  for (const auto& [mark, sign] : {std::pair{"\u200E", ">"}, {"\u200C", "|"}}) {
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark)) text.replace(at, 3, sign);
  }
  return text;
}

TEST_CASE("In a Turkish puzzle, i and ı are different letters", "[scripts]") {
  for (const char* text :
       {"altı + altı = oniki", "ALTI + ALTI = ONİKİ", "ALTI + ALTI = ONİKi", "a l t ı\n+ a l t ı\no n i k i"}) {
    CHECK(normalise(text) == "ALTI + ALTI = ONİKİ");
    CHECK(search(readPuzzle(text)).count == 6);
  }
  CHECK(normalise("altı \\times 2 = oniki with i = 4") == "ALTI * 2 = ONİKİ; İ = 4");
  CHECK(normalise("Kolay bir ısınma\nI + bb = ill  # İpucu") == "I + BB = ILL");
  CHECK(spell(readProblem("Solve this: altı + altı = oniki, i = 4. What is the total?", {}).puzzle) ==
        "ALTI + ALTI = ONİKİ; İ = 4; find ONİKİ");
  CHECK(spell(readProblem("Bir ısınma: i + bb = ill. What is the total?", {}).puzzle) == "I + BB = ILL; find ILL");

  const Model turkish(readPuzzle("altı + altı = oniki"));
  CHECK(turkish.structure().nameOf(turkish.structure().findLetter("i").value()) == "İ");
  CHECK(turkish.structure().nameOf(turkish.structure().findLetter("ı").value()) == "I");
  CHECK(Model(readPuzzle("I + BB = ILL")).structure().findLetter("i"));
}

TEST_CASE("Word lists fold their letters as puzzles do", "[scripts]") {
  WordList turkish("iki, altı");
  CHECK(turkish.words()[0].text == "İKİ");
  CHECK(turkish.words()[turkish.placeOf("oniki")].text == "ONİKİ");
  CHECK(WordList("six  # altı").words()[0].text == "SIX");
  CHECK(WordList("ένα, ΕΝΑ").words().size() == 1);
}

TEST_CASE("Greek accents make no new letter, and a conjunct is two letters", "[scripts]") {
  CHECK(normalise("ένα + ἕνᾳ = δΐϋο") == "ΕΝΑ + ΕΝΑ = ΔΙΥΟ");
  CHECK(readPuzzle("É + E = A").letterCount() == 3);
  CHECK(readPuzzle("क्ष + क्ष = षम").letters == std::vector<std::string>{"क्", "ष", "म"});
}

TEST_CASE("Stored spellings keep their letters apart", "[scripts]") {
  SavedWork work;
  decode(contentsOf(sourceFolder() / "tests/formats/work-1-greek.alphametic"), work);
  const Session session = restore(work);
  CHECK(session.engine.board()[session.structure().findVariable("c₂").value()] == Candidates{1});
  CHECK(session.structure().findLetter("έ") != session.structure().findLetter("ε"));
  CHECK(encode(capture(session)) == encode(work));

  const Library library = libraryOf(std::string(accentsApart) + "  # grade: 1; uses: leading-zero");
  CHECK(spell(puzzleOf(library.entries.at(0))) == accentsApart);

  auto stored = nlohmann::json::parse(contentsOf(sourceFolder() / "tests/formats/run-1.json"));
  stored["run"]["puzzle"] = "ΈΓΕ + ΔΞΦ = ΓΦΦ";
  Games run;
  decode(stored.dump(), run);
  CHECK(run.all.at(0).state.deal.puzzle.letterCount() == 6);
}

TEST_CASE("The carries of a Greek puzzle are c₁, c₂, …", "[scripts]") {
  const Model model(readPuzzle("ΤΟ + ΓΟ = ΟΥΤ"));
  const Structure& structure = model.structure();
  CHECK(mentions(carriesText(structure).plain(), "the carries are c₁ and c₂"));
  for (const char* name : {"c₂", "c2", "β"}) CHECK(structure.findVariable(name) == structure.carries[1]);
}

TEST_CASE("Equations in right-to-left letters run from left to right, and prose does not", "[scripts]") {
  CHECK(withMarksShown(inReadingOrder("אב + 1 = ג")) == ">א|>ב|> + 1 = ג|>");
  CHECK(withMarksShown(inReadingOrder("Try ب, ت and ج")) == ">Try ب|>, ت|> and ج|>");
  CHECK(withMarksShown(inReadingOrder("Saved “שלום” in בית גדול 2")) == ">Saved “שלום>” in בית גדול> 2");
  for (const char* text : {"שלום", "1. בית גדול", "α + ก = 漢", "A = \xFF"}) CHECK(inReadingOrder(text) == text);
  const Model model(readPuzzle("א + א = ב"));
  CHECK(withMarksShown(toMarkdown(model, explain(model, reason(model)))).starts_with("# >א|> + א|> = ב|>\n"));
}

}  // namespace
}  // namespace alphametic::test
