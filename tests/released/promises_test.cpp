// What the docs promise to programs. Steps, scores and grades are no part of that.

#include <fmt/format.h>

#include <span>
#include <string>
#include <vector>

#include "alphametic/base/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("Each documented command takes its flags and prints its fields") {
  const std::string rules = "--base 10 --lone-zero --leading-zeros --repeat-digits --digits 0-9 ";
  const std::vector<std::pair<std::string, std::string>> promises{
      {"solve --limit 1 --threads 2 --timeout 60 --verbose " + rules + "TO+GO=OUT",
       "puzzle base count complete solutions"},
      {"solve 'TO+GO=OUT; find T'", "question answer"},
      {"solve 'TWO+TWO=FOUR; find T'", "question answers"},
      {"explain --trace --techniques all --set T=2 --discard G=3 TO+GO=OUT",
       "puzzle base status carries start steps candidates ending"},
      {"explain --worked --why G=3 TO+GO=OUT", "status steps lines"},
      {"explain --whole --techniques classic TO+GO=OUT", "status steps lines"},
      {"rate TO+GO=OUT", "puzzle base grade score techniques steps cases lines status code"},
      {"generate --missing add --width 3 --no-carry --seed 1 --count 2", "puzzle solution code level"},
      {"generate --grade 2 --seed 1 --count 1", "puzzle solution code level"},
      {"find --theme animals --addends 2-3 --repeats --grade 1-5 --rate --givens --limit 1 --threads 1 --shard 1/2",
       "puzzle solution grade score"},
      {"find --words - --borrow 1 --result horse --limit 1", "puzzle solution"},
      {"find --number-words --limit 1", "puzzle solution"},
      {"library --collection classics --grade 1-5 --technique column", "puzzle grade collection techniques solved"},
      {"worksheet --output a.pdf --title T --paper letter --difficulty 5 --example --secret hi --grid --no-answers "
       "--no-solutions TO+GO=OUT",
       "output puzzles"},
      {"stats", "starter easy medium hard expert words-1 words-5 daily"},
      {"techniques", "id name grade classic summary example"},
  };
  const Scratch scratch;
  for (const auto& [command, fields] : promises) {
    const Outcome outcome = shell(scratch, "alphametic --json " + command, "horse\nshore\nhero\n");
    INFO(command << ": " << outcome.err);
    REQUIRE(outcome.status == 0);
    const auto first = nlohmann::json::parse(linesOf(outcome.out).at(0));
    for (const std::string_view field : split(fields, " ")) CHECK(first.contains(field));
  }
}

TEST_CASE("The documented technique ids stay") {
  const std::string listed = shell(Scratch(), "alphametic techniques --json").out;
  for (const std::string_view id :
       split("given digit-set leading-zero no-row brought-down digit-taken leading-carry comparison ending digit-sum "
             "condition work-out times-zero-one product-length row-length remainder-size same-letter parity relation "
             "size last-digits column fitting-numbers estimate last-place subset used-digit crowding combine "
             "combine-three bounds nines what-if",
             " "))
    CHECK(mentions(listed, fmt::format(R"("id":"{}")", id)));
}

TEST_CASE("Counts stay under each rule") {
  const Scratch scratch;
  for (const auto& [arguments, count] : std::vector<std::pair<std::string, int>>{
           {"TWO+TWO=FOUR", 7},
           {"--leading-zeros SEND+MORE=MONEY", 25},
           {"--lone-zero A+B=A", 9},
           {"--repeat-digits AB+CD=EFG", 4860},
           {"--base 16 SEND+MORE=MONEY", 28},
           {"--digits 1-9 ABC+DEF=GHI", 336},
           {"'?7*?=1?1'", 3},
           {"'ME^2=YOU'", 4},
           {"'ABC / 7 = CB [1]'", 1},
           {"'AB*AA=[AB,AB]=ACB'", 7},
       }) {
    INFO(arguments);
    CHECK(shell(scratch, "alphametic solve --count " + arguments).out == fmt::format("{}\n", count));
  }
}

TEST_CASE("Seeds, dates and codes give the deals that they always have") {
  const Scratch scratch;
  const std::vector<std::string> rows = linesOf(contentsOf(sourceFolder() / "tests/released/deals.tsv"));
  REQUIRE(rows.size() > 1);
  for (const std::string& row : std::span(rows).subspan(1)) {
    INFO(row);
    const std::string deal = row.substr(row.find('\t') + 1);
    CHECK(linesOf(shell(scratch, "alphametic generate " + row.substr(0, row.find('\t'))).out).back() == deal);
    CHECK(shell(scratch, "alphametic generate --code " + deal.substr(deal.rfind(' ') + 1)).out == deal + "\n");
  }
}

}  // namespace
}  // namespace alphametic::test
