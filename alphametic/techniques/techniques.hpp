#pragma once

#include <span>
#include <string>
#include <string_view>

#include "framework/deduction.hpp"

namespace alphametic {

using framework::Technique;
using framework::TechniqueSet;

/// In order of priority: easiest for a person first. Only the ids are stable; the numbers are never stored.
namespace technique {
constexpr Technique given{0};
constexpr Technique leadingZero{1};
constexpr Technique digitTaken{2};
constexpr Technique leadingCarry{3};
constexpr Technique workOut{4};
constexpr Technique timesZeroOne{5};
constexpr Technique productLength{6};
constexpr Technique sameLetter{7};
constexpr Technique parity{8};
constexpr Technique relation{9};
constexpr Technique size{10};
constexpr Technique lastDigits{11};
constexpr Technique column{12};
constexpr Technique estimate{13};
constexpr Technique lastPlace{14};
constexpr Technique subset{15};
constexpr Technique usedDigit{16};
constexpr Technique crowding{17};
constexpr Technique combine{18};
constexpr Technique combineThree{19};
constexpr Technique bounds{20};
constexpr Technique nines{21};
constexpr Technique whatIf{22};
}  // namespace technique

struct TechniqueInfo {
  Technique technique;
  std::string_view id;
  std::string_view name;
  int grade;  ///< The lowest grade of a puzzle that needs it.
  std::string_view summary;
  std::string_view example;  ///< A puzzle whose explanation uses it early on.
};

/// The id that the user's own moves have in explanations.
constexpr std::string_view userTechniqueId = "user";

/// The three classic rules. Column patterns are among them because they find nothing that rule 3 does not.
constexpr TechniqueSet classicTechniques{technique::given,        technique::leadingZero, technique::digitTaken,
                                         technique::leadingCarry, technique::workOut,     technique::sameLetter,
                                         technique::parity,       technique::size,        technique::column};
constexpr TechniqueSet allTechniques = TechniqueSet::upTo(technique::whatIf);
/// All that needs no assumption.
constexpr TechniqueSet directTechniques = TechniqueSet::upTo(technique::nines);

std::span<const TechniqueInfo> techniqueCatalogue();
inline const TechniqueInfo& infoOf(Technique technique) {
  return techniqueCatalogue()[static_cast<std::size_t>(technique)];
}
std::optional<Technique> findTechnique(std::string_view id);
/// Reads ids and the presets "classic" and "all", separated by commas. Throws InputError.
TechniqueSet parseTechniques(std::string_view list);
std::vector<std::string> idsOf(TechniqueSet techniques);

}  // namespace alphametic
