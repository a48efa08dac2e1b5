// Files as spreadsheets and editors save them.

#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("A spreadsheet's rows give the same counts however it is laid out") {
  const Scratch scratch;
  for (const char* sheet : {
           "1,TWO + TWO = FOUR\n2,TO + GO = OUT,,\n",
           "1;TWO + TWO = FOUR\n2;\"TO + GO = OUT\"\n",
           "1\tTWO + TWO = FOUR\n2\tTO + GO = OUT\n",
           "Week 3 puzzles\nTWO + TWO = FOUR\nTO + GO = OUT\n",
           "Week 3 puzzles,\n,\nid,puzzle\n1,TWO + TWO = FOUR\n2,TO + GO = OUT\n",
           "Puzzles,\nCLASS 4 B,\nPuzzle,Base\nTWO + TWO = FOUR,10.0\nTO + GO = OUT,\"10,00\"\n",
           "Number base,Sum\n10,TWO + TWO = FOUR\n7,TO + GO = OUT\n",
           "puzzle,conditions\nTWO + TWO = FOUR,\nTWO + TWO = FOUR,\"T = 7, O is even\"\n",
       }) {
    INFO(sheet);
    const Outcome outcome = shell(scratch, "alphametic solve --count --batch -", sheet);
    CHECK((outcome.status == 0 && outcome.out == "7\n1\n"));
  }
  CHECK(shell(scratch, "alphametic solve --count --batch -", "puzzle,Number base\nSEND+MORE=MONEY,16\n").out == "28\n");
  CHECK(shell(scratch, "alphametic solve --count --batch -", "ABC + DEF = 1,000\n").out ==
        shell(scratch, "alphametic solve --count ABC+DEF=1000").out);
}

TEST_CASE("A spreadsheet's row that can be meant in two ways is refused, with the cause") {
  const Scratch scratch;
  for (const auto& [sheet, cause] : {std::pair{"1,2AB + C = DEFG\n", "may number the row"},
                                     {"TO + GO = OUT,8\n", "add a header row"},
                                     {"2026-03-01,TWO + TWO = FOUR\n", "add a header row"},
                                     {"puzzle,base\nTO + GO = OUT,10.5\n", "“10.5”"},
                                     {"puzzle,Base score\nTO + GO = OUT,8\n", "“Base score”"}}) {
    const Outcome outcome = shell(scratch, "alphametic solve --count --batch -", sheet);
    INFO(sheet << outcome.err);
    CHECK((outcome.status == 2 && mentions(outcome.err, cause)));
  }
}

TEST_CASE("regrade renews a collection's grades once, and names a file that it cannot read") {
  const Scratch scratch;
  writeFile(scratch / "mine.txt", "TO + GO = OUT  # grade: 5; by: A pupil\n");
  CHECK(shell(scratch, "alphametic regrade --json mine.txt").json()["changed"] == true);
  CHECK(contentsOf(scratch / "mine.txt").starts_with("TO + GO = OUT  # grade: 1; scale: 2"));
  CHECK(shell(scratch, "alphametic regrade mine.txt").out == "mine.txt is as it was.\n");
  const Outcome missing = shell(scratch, "alphametic regrade gone.txt");
  CHECK((missing.status == 2 && mentions(missing.err, "gone.txt")));
}

TEST_CASE("A word list in a Windows encoding gives the same puzzles as in UTF-8, or says how to save it") {
  const Scratch scratch;
  const std::string find = "alphametic find --repeats --givens --addends 2-3 --words -";
  for (const auto& [encoding, words] : {std::pair{"CP1251", "удар\r\nдрака\r\n"},
                                        {"CP1254", "kırk\niki\nüç\nbeş\naltı\n"},
                                        {"CP1250", "dvě\ntři\npět\n"},
                                        {"UTF-16", "удар\r\nдрака"}}) {
    const std::string clean = shell(scratch, find, words).out;
    CHECK((!clean.empty() &&
           shell(scratch, std::string("iconv -f UTF-8 -t ") + encoding + " | " + find, words).out == clean));
  }
  for (const auto& [encoding, text] :
       {std::pair{"CP1252", "DON’T – GO = STOP\n"}, {"CP1252", "ME² = YOU"}, {"UTF-16LE", "A+A=B"}}) {
    const Outcome outcome =
        shell(scratch, std::string("iconv -f UTF-8 -t ") + encoding + " | alphametic solve -", text);
    CHECK((outcome.status == 2 && mentions(outcome.err, "save the file as UTF-8")));
  }
}

TEST_CASE("A worksheet refuses a puzzle with no solution, and takes the locale's paper") {
  const Scratch scratch;
  const Outcome refused = shell(scratch, "alphametic worksheet --output a.pdf 'AB + CD = EFGH'");
  CHECK((refused.status == 2 && mentions(refused.err, "AB + CD = EFGH has no solution")));
  CHECK_FALSE(std::filesystem::exists(scratch / "a.pdf"));
  const auto paperIn = [&](const std::string& locale, const std::string& options) {
    return shell(scratch, "LC_ALL=" + locale + " alphametic worksheet TO+GO=OUT --output - " + options + " | pdfinfo -")
        .out;
  };
  CHECK(mentions(paperIn("en_US.UTF-8", ""), "(letter)"));
  CHECK(mentions(paperIn("en_GB.UTF-8", ""), "(A4)"));
  CHECK(mentions(paperIn("en_US.UTF-8", "--paper a4"), "(A4)"));
}

}  // namespace
}  // namespace alphametic::test
