#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/text/phrases.hpp"

/// Every technique, easiest for a person first, which is the order of the command set. Each has its entry in a file of
/// this folder. Only the ids are stable; the numbers are never stored.
#define ALPHAMETIC_TECHNIQUES(X) \
  X(given)                       \
  X(digitSet)                    \
  X(leadingZero)                 \
  X(noRow)                       \
  X(broughtDown)                 \
  X(digitTaken)                  \
  X(leadingCarry)                \
  X(comparison)                  \
  X(ending)                      \
  X(digitSum)                    \
  X(condition)                   \
  X(fillIn)                      \
  X(workOut)                     \
  X(timesZeroOne)                \
  X(rowLength)                   \
  X(productLength)               \
  X(rowSizes)                    \
  X(remainderSize)               \
  X(sameLetter)                  \
  X(parity)                      \
  X(relation)                    \
  X(size)                        \
  X(knownEndings)                \
  X(lastDigits)                  \
  X(column)                      \
  X(factors)                     \
  X(multiples)                   \
  X(fittingNumbers)              \
  X(estimate)                    \
  X(lastPlace)                   \
  X(subset)                      \
  X(usedDigit)                   \
  X(crowding)                    \
  X(placeValue)                  \
  X(pairedColumns)               \
  X(combine)                     \
  X(combineThree)                \
  X(bounds)                      \
  X(nines)                       \
  X(elevens)                     \
  X(answer)                      \
  X(whatIf)

namespace alphametic {

using framework::Offer;
using framework::Technique;
using framework::TechniqueSet;

struct Step;

/// What a technique is to a reader, and so where it is used.
enum class Role : std::uint8_t {
  stated,   ///< It repeats what the puzzle says or its layout shows. A worked solution opens with these.
  tidying,  ///< Nobody has to think about it. In a worked solution it goes without saying.
  idea,
  answering,  ///< It ends the worked solution of a question, and strikes nothing.
  algebra,    ///< A table of tries is easier to trust, so a worked solution has it only if trying is off.
  trying,
};

struct TechniqueInfo {
  Technique technique;
  std::string_view id;
  std::string_view name;
  Role role;
  int grade;      ///< The lowest grade of a puzzle whose worked solution uses it.
  double effort;  ///< Of any one of its lines, in the units of tuning.hpp.
  std::string_view summary;
  std::string_view example;  ///< A puzzle whose explanation uses it early on.
  /// The structure outlives the rulebook.
  void (&addRules)(const Structure& structure, Rulebook& rules);
  /// Gives its words to a step whose technique, columns and removals are set. The scene is the board before it.
  void (&narrate)(const Scene& scene, const Deduction& deduction, Step& step);
  /// It only shortens proofs, which is not worth hundreds of megabytes on a puzzle that nobody could work by hand.
  bool isLuxury = false;
  /// Its narrator says all that a step rests on, so nothing is recalled for it.
  bool statesPremises = false;
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names being declared.
namespace technique {
#define ALPHAMETIC_PLACE(name) name,
enum class Place : std::uint8_t { ALPHAMETIC_TECHNIQUES(ALPHAMETIC_PLACE) };
#define ALPHAMETIC_DECLARE(name)                             \
  constexpr auto name = static_cast<Technique>(Place::name); \
  extern const TechniqueInfo name##Entry;
ALPHAMETIC_TECHNIQUES(ALPHAMETIC_DECLARE)
}  // namespace technique
// NOLINTEND(bugprone-macro-parentheses)

/// The id that the user's own moves have in explanations.
constexpr std::string_view userTechniqueId = "user";

/// The three classic rules, and what the puzzle states. Column patterns are among them because they find nothing that
/// rule 3 does not.
constexpr TechniqueSet classicTechniques{technique::given,        technique::leadingZero, technique::digitTaken,
                                         technique::leadingCarry, technique::workOut,     technique::sameLetter,
                                         technique::parity,       technique::size,        technique::column,
                                         technique::digitSet,     technique::condition};
/// What holds before the first move.
constexpr TechniqueSet openingTechniques{technique::given, technique::digitSet, technique::leadingZero};
constexpr TechniqueSet allTechniques = TechniqueSet::upTo(technique::whatIf);
/// All that needs no assumption.
constexpr TechniqueSet directTechniques = TechniqueSet::upTo(Technique{static_cast<int>(technique::whatIf) - 1});

std::span<const TechniqueInfo> techniqueCatalogue();

inline const TechniqueInfo& infoOf(Technique technique) {
  return techniqueCatalogue()[static_cast<std::size_t>(technique)];
}

TechniqueSet techniquesIn(std::initializer_list<Role> roles);
TechniqueSet techniquesUpToGrade(int grade);
std::optional<Technique> findTechnique(std::string_view id);

/// Reads ids and the presets "classic" and "all", separated by commas. Throws InputError.
TechniqueSet parseTechniques(std::string_view list);
std::vector<std::string> idsOf(TechniqueSet techniques);

}  // namespace alphametic
