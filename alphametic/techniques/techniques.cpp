#include "alphametic/techniques/techniques.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"

namespace alphametic {
namespace {

constexpr std::string_view send = "SEND + MORE = MONEY";

constexpr std::array<TechniqueInfo, 23> catalogue{{
    {technique::given, "given", "Given digit", 1, "The puzzle itself tells you a letter's digit.",
     "SEND + MORE = MONEY; E = 5"},
    {technique::leadingZero, "leading-zero", "No leading zero", 1,
     "A number does not start with 0, so the first letter of a word is not 0.", send},
    {technique::digitTaken, "digit-taken", "Digit taken", 1,
     "Different letters are different digits. Once a letter has its digit, no other letter can have it. Carries are "
     "not letters, so they may repeat.",
     send},
    {technique::leadingCarry, "leading-carry", "Leading carry", 1,
     "When the result is longer than everything added, its first digit is just a carry. Two numbers carry at most 1, "
     "three at most 2.",
     send},
    {technique::workOut, "work-out", "Work it out", 1,
     "When only one letter of a column or an equation is still unknown, plain arithmetic finds it, and the carry too.",
     send},
    {technique::timesZeroOne, "times-zero-one", "Times 0 and times 1", 1,
     "Times 1 copies a number and times 0 gives 0. So a copied row means 1, and any other row rules out 1 and 0.",
     "KLL * MK = [MNPR, KLL] = SLTR"},
    {technique::productLength, "product-length", "Size of a product", 1,
     "A product must be as large as its row shows, and no larger. That keeps its factors from being too large or too "
     "small.",
     "ABCD * 4 = DCBA"},
    {technique::sameLetter, "same-letter", "Same letter above and below", 1,
     "In A + B = A the two A's cancel. B then adds nothing or a whole ten: it is 0, or 9 with a carry coming in.",
     "DONALD + GERALD = ROBERT"},
    {technique::parity, "parity", "Odd and even", 1,
     "A doubled letter is even, and so is the ten that is carried out. That tells whether the rest is odd or even.",
     "DONALD + GERALD = ROBERT"},
    {technique::relation, "relation", "Relation", 1,
     "A column with two unknown letters and known carries ties them together, as in N = E + 1. Whatever one of them "
     "loses, the other loses the matching digit.",
     send},
    {technique::size, "size", "Too large or too small", 1,
     "Make one side of a column as large as it can be and the other as small. A digit that needs more room than that "
     "leaves cannot be right.",
     send},
    {technique::lastDigits, "last-digits", "Last digits", 1,
     "The last digits of a product depend only on the last digits of its factors, so they can be tried on their own.",
     "IF * DR = DORI"},
    {technique::column, "column", "Column fillings", 1,
     "List the ways to fill one column, with different digits for different letters. A candidate that is in none of "
     "them goes.",
     send},
    {technique::estimate, "estimate", "Estimate", 2,
     "Work out the least and the most that each side can be. A digit that keeps them apart goes.", "ME^2 = YOU"},
    {technique::lastPlace, "last-place", "Last place for a digit", 2,
     "When there are as many letters as digits, every digit is used. A digit that only one letter can still take is "
     "that letter's.",
     "CLASS + GRADE = SCHOOL"},
    {technique::subset, "subset", "Digits used up", 2,
     "If two letters have only the same two digits, they use both, and no other letter can have either. The same goes "
     "for three letters with three digits, and so on.",
     "COLT + KOALA = WEASEL"},
    {technique::usedDigit, "used-digit", "Digit a column needs", 2,
     "If every way to fill a column uses a certain digit, letters outside that column cannot have it.",
     "SOLAR + STAR = PLANET"},
    {technique::crowding, "crowding", "Leave room for others", 2,
     "A column may not take digits that other letters cannot do without. Fillings that would do so are out.",
     "ASH + GRASS = ACORN"},
    {technique::combine, "combine", "Combine two columns", 3,
     "Each column is an equation. Add two, or take one from the other, so that letters cancel, and try what is left.",
     send},
    {technique::combineThree, "combine-three", "Combine three columns", 3,
     "The same with three columns, for letters that do not cancel between two.", "OYSTER + SOLE = SALMON"},
    {technique::bounds, "bounds", "Bounds on the sum", 3,
     "Read several neighbouring columns as one sum. If even the most favourable digits leave one side too small, the "
     "digit on trial goes.",
     "ITALY + TOGO = BRAZIL"},
    {technique::nines, "nines", "Casting out nines", 3,
     "Add up all the columns: each carry counts once on the left and ten times on the right, so the letters differ by "
     "a multiple of 9. When the letters use up their digits, their total is known too: 0 + 1 + … + 9 = 45.",
     "BIRCH + ELDER = ORCHID"},
    {technique::whatIf, "what-if", "What if?", 4,
     "When nothing else helps, assume something, follow it until it breaks, and strike the assumption.",
     "MOOSE + PUPPY = WEASEL"},
}};

}  // namespace

std::span<const TechniqueInfo> techniqueCatalogue() { return catalogue; }

std::optional<Technique> findTechnique(std::string_view id) {
  for (const TechniqueInfo& info : catalogue) {
    if (info.id == id) return info.technique;
  }
  return std::nullopt;
}

TechniqueSet parseTechniques(std::string_view list) {
  TechniqueSet chosen;
  for (const std::string_view id : split(list, ", ")) {
    if (!id.empty() && id != "all" && id != "classic" && !findTechnique(id)) {
      throw InputError(fmt::format("there is no technique “{}”. Choose classic, all, or from: {}", printable(id),
                                   fmt::join(idsOf(allTechniques), ", ")));
    }
    for (const TechniqueInfo& info : catalogue) {
      if (id == "all" || id == info.id || (id == "classic" && classicTechniques.contains(info.technique))) {
        chosen.set(info.technique, true);
      }
    }
  }
  return chosen;
}

std::vector<std::string> idsOf(TechniqueSet techniques) {
  std::vector<std::string> ids;
  for (const TechniqueInfo& info : catalogue) {
    if (techniques.contains(info.technique)) ids.emplace_back(info.id);
  }
  return ids;
}

}  // namespace alphametic
