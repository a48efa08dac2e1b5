#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <vector>

#include "alphametic/columns/paper.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic::ui {

/// The data of a page. The types in page.js describe it.
using PageJson = nlohmann::json;

/// A puzzle's figures as Play lays them out, in hundredths of a tile.
class PageFigure {
 public:
  /// With `namesCarries`, it has room for the names that a worked solution uses.
  PageFigure(const Structure& structure, bool namesCarries);

  PageJson json() const;
  /// The cells that a step is about, by their order in json().
  std::vector<std::size_t> cellsOf(const Step& step) const;

 private:
  const Structure& structure_;
  Paper paper_;
};

}  // namespace alphametic::ui
