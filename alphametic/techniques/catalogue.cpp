#include "alphametic/techniques/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"

namespace alphametic {

std::span<const TechniqueInfo> techniqueCatalogue() {
#define ALPHAMETIC_ENTRY(name) technique::name##Entry,
  static const std::array catalogue{ALPHAMETIC_TECHNIQUES(ALPHAMETIC_ENTRY)};
  return catalogue;
}

TechniqueSet techniquesIn(std::initializer_list<Role> roles) {
  TechniqueSet techniques;
  for (const TechniqueInfo& info : techniqueCatalogue())
    techniques.set(info.technique, std::ranges::count(roles, info.role) > 0);
  return techniques;
}

TechniqueSet techniquesUpToGrade(int grade) {
  TechniqueSet techniques;
  for (const TechniqueInfo& info : techniqueCatalogue()) techniques.set(info.technique, info.grade <= grade);
  return techniques;
}

std::optional<Technique> findTechnique(std::string_view id) {
  for (const TechniqueInfo& info : techniqueCatalogue()) {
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
    for (const TechniqueInfo& info : techniqueCatalogue()) {
      if (id == "all" || id == info.id || (id == "classic" && classicTechniques.contains(info.technique))) {
        chosen.set(info.technique, true);
      }
    }
  }
  return chosen;
}

std::vector<std::string> idsOf(TechniqueSet techniques) {
  std::vector<std::string> ids;
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    if (techniques.contains(info.technique)) ids.emplace_back(info.id);
  }
  return ids;
}

}  // namespace alphametic
