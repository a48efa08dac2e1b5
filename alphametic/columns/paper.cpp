#include "alphametic/columns/paper.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "alphametic/puzzle/division.hpp"
#include "alphametic/puzzle/spelling.hpp"

namespace alphametic {
namespace {

using Line = Paper::Line;
using Shares = std::vector<Paper::Share>;

class Typesetter {
 public:
  explicit Typesetter(const Structure& structure) : structure_(structure) {}

  Paper layOut() && {
    std::size_t block = 0;
    for (const Figure& figure : structure_.puzzle.figures) {
      isAmongRows_ = !std::holds_alternative<Equation>(figure);
      block = std::visit([&](const auto& kind) { return addFigure(kind, block); }, figure);
    }
    if (block > 0) paper_.lines.pop_back();  // The last gap.
    return std::move(paper_);
  }

 private:
  Paper::Mark markOf(Cell cell) const {
    Paper::Mark mark{0, asWritten(structure_.puzzle)(cell)};
    if (!cell.isDigit()) mark.variable = structure_.variableOf(cell);
    mark.isBlank = cell.kind == Cell::Kind::blank;
    return mark;
  }

  void addMarks(std::vector<Paper::Mark> marks, std::string label, Shares shares, int shift = 0) {
    int place = shift + static_cast<int>(marks.size());
    for (Paper::Mark& mark : marks) mark.place = --place;
    paper_.lines.push_back({Line::Kind::word, std::move(label), std::move(marks), std::move(shares)});
  }

  void addWord(const Word& word, std::string label, Shares shares, int shift = 0) {
    std::vector<Paper::Mark> marks;
    for (const Cell cell : word) marks.push_back(markOf(cell));
    addMarks(std::move(marks), std::move(label), std::move(shares), shift);
    noteNumber(word);
  }

  void noteNumber(const Word& word) {
    for (std::size_t at = 0; at < structure_.numbers.size(); ++at) {
      if (structure_.numbers[at].cells == word && structure_.numbers[at].scale == 1)
        paper_.lines.back().numbers.push_back(at);
    }
  }

  void addCaptioned(const Word& word, std::string caption, Shares shares, int shift = 0) {
    addWord(word, std::move(caption), std::move(shares), shift);
    paper_.lines.back().isCaptioned = true;
  }

  void addRule(Shares shares) { paper_.lines.push_back({Line::Kind::rule, {}, {}, std::move(shares)}); }

  void addCarries(std::size_t blockIndex, Shares shares, int shift = 0) {
    const Block& block = structure_.blocks[blockIndex];
    Line line{Line::Kind::carries, block.kind == Block::Kind::difference ? "borrow" : "", {}, std::move(shares)};
    for (std::size_t place = 0; place < block.columnCount; ++place) {
      if (const auto carry = structure_.columns[block.firstColumn + place].carryIn) {
        line.marks.push_back({static_cast<int>(place) + shift, structure_.nameOf(*carry), carry});
      }
    }
    line.isOfRow = isAmongRows_;
    if (!line.marks.empty()) paper_.lines.push_back(std::move(line));
  }

  void addRows(const std::vector<Row>& rows, std::size_t block) {
    for (const Row& row : rows) {
      std::string label = row.factor < 0 ? "−" : (&row == &rows.front() ? "" : "+");
      if (std::abs(row.factor) != 1) label += (label.empty() ? "" : " ") + std::to_string(std::abs(row.factor)) + " ×";
      Word word = row.word;
      word.resize(word.size() + static_cast<std::size_t>(row.shift));  // Written zeros show the shift.
      addWord(word, label, {{block}});
    }
  }

  void addColumns(std::size_t index) {
    const Block& block = structure_.blocks[index];
    if (block.kind == Block::Kind::product) {
      addWord(block.above[0].word, "", {{index}});
      addWord(block.above[1].word, "×", {{index, 0, 0}});
    } else {
      addRows(block.above, index);
    }
    addCarries(index, {{index}});
    addRule({{index}});
    addRows(block.below, index);
  }

  /// Each kind of figure is given its first block, and returns the one after its last.
  std::size_t addFigure(const Equation& equation, std::size_t first) {
    const std::size_t end = first + equation.sides.size() - 1;
    for (std::size_t block = first; block < end; ++block) {
      structure_.blocks[block].kind == Block::Kind::other ? addFormula(block) : addColumns(block);
      closeStack();
    }
    return end;
  }

  std::size_t addFigure(const LongMultiplication& figure, std::size_t first) {
    const std::size_t total = first + figure.rows.size();
    Shares multiplicand;
    Shares multiplier;
    for (std::size_t block = first; block < total; ++block) {
      multiplicand.push_back({block});
      multiplier.push_back({block, 0, static_cast<int>(block - first)});
    }
    addWord(figure.multiplicand, "", multiplicand);
    addWord(figure.multiplier, "×", multiplier);
    addRule({});
    for (std::size_t block = first; block < total; ++block) {
      const int shift = static_cast<int>(block - first);
      addCarries(block, {{block, shift}, {total}}, shift);
      addCaptioned(figure.rows[block - first], structure_.blocks[block].name, {{block, shift}, {total}}, shift);
    }
    addCarries(total, {{total}});
    addRule({{total}});
    addWord(figure.product, "", {{total}});
    closeStack();
    return total + 1;
  }

  /// How a division's lines take part in its blocks.
  struct DivisionShares {
    Shares quotient;
    Shares divisor;
    std::vector<Shares> rows;  ///< The dividend first.
  };

  static DivisionShares sharesIn(const LongDivision& figure, std::span<const DivisionPart> parts, std::size_t block) {
    using Kind = DivisionPart::Kind;
    DivisionShares shares{{}, {}, std::vector<Shares>(figure.rows.size() + 1)};
    for (const DivisionPart& part : parts) {
      const Paper::Share shifted{block, static_cast<int>(part.place)};
      const Paper::Share fixed{block, 0, shifted.shift};
      if (part.kind == Kind::noRow || part.kind == Kind::multiple) shares.quotient.push_back(fixed);
      if (part.kind == Kind::multiple) shares.divisor.push_back({block, static_cast<int>(figure.dividend.size()) + 1});
      if (part.kind == Kind::broughtDown) shares.rows.front().push_back(fixed);
      for (std::size_t above = 1; part.kind == Kind::subtraction && above <= 2; ++above)
        shares.rows[part.row + 1 - above].push_back(shifted);
      if (part.kind != Kind::noRow && part.kind != Kind::whole) shares.rows[part.row + 1].push_back(shifted);
      ++block;
    }
    return shares;
  }

  void addBracket(const LongDivision& figure, const DivisionShares& shares) {
    const auto bracket = static_cast<int>(figure.dividend.size());
    addWord(figure.quotient, "", shares.quotient);
    addRule({});
    paper_.lines.back().stretch = {0, bracket};
    addWord(figure.divisor, "", shares.divisor, bracket + 1);
    noteNumber(figure.dividend);
    Line& line = paper_.lines.back();
    line.bracket = bracket;
    for (int place = bracket; place-- > 0;) {
      line.marks.push_back(markOf(cellAt(figure.dividend, static_cast<std::size_t>(place))));
      line.marks.back().place = place;
    }
    // A line has one share in a block, and the divisor and the dividend have no block in common.
    line.shares.insert(line.shares.end(), shares.rows.front().begin(), shares.rows.front().end());
  }

  std::size_t addFigure(const LongDivision& figure, std::size_t first) {
    const std::vector<DivisionPart> parts = partsOf(figure);
    const DivisionShares shares = sharesIn(figure, parts, first);
    addBracket(figure, shares);
    for (std::size_t block = first; block < first + parts.size(); ++block) {
      const DivisionPart& part = parts[block - first];
      const auto place = static_cast<int>(part.place);
      const Word& row = figure.rows[part.row];
      const std::string label = "row " + std::to_string(part.row + 1);
      if (part.kind == DivisionPart::Kind::multiple) {
        addCarries(block, {{block, place}, {block + 1, place}}, place);
        addCaptioned(row, label, shares.rows[part.row + 1], place);
        paper_.lines.back().marks.push_back({place + static_cast<int>(row.size()), "−", std::nullopt, true});
      } else if (part.kind == DivisionPart::Kind::subtraction) {
        addCarries(block, {{block, place}}, place);
        addRule({{block, place}});
        paper_.lines.back().stretch = {place, place + static_cast<int>(structure_.blocks[block].columnCount) - 1};
        const std::size_t next = part.row / 2 + 1;
        addCaptioned(row, label, shares.rows[part.row + 1],
                     next < figure.places.size() ? static_cast<int>(figure.places[next]) : 0);
      } else if (part.kind == DivisionPart::Kind::whole) {
        // It is worked as the multiplication that checks it.
        addCaptioned(row, "remainder", {});
        closeStack();
        structure_.blocks[block].kind == Block::Kind::other ? addFormula(block) : addColumns(block);
      }
    }
    closeStack();
    return first + parts.size();
  }

  void addSide(const Expression& side, std::string label, std::size_t block) {
    constexpr char placeholder = '#';
    std::vector<Cell> cells;
    const std::string pattern = spell(side, [&](Cell cell) {
      cells.push_back(cell);
      return std::string{placeholder};
    });
    std::vector<Paper::Mark> marks;
    auto next = cells.begin();
    for (const char character : pattern) {
      if (character == placeholder) {
        marks.push_back(markOf(*next++));
      } else if (character != ' ') {
        marks.push_back({0, character == '/' ? "÷" : typeset({character}), std::nullopt, true});
      }
    }
    addMarks(std::move(marks), std::move(label), {{block}});
    if (side.size() == 1) noteNumber(side.front().word);
  }

  void addFormula(std::size_t index) {
    Equality sides = structure_.blocks[index].equality;
    if (sides.left.size() == 1) std::swap(sides.left, sides.right);
    if (sides.left.size() == 3 && sides.left[2].operation == Operation::multiply && sides.right.size() == 1 &&
        !sides.left[1].word.empty()) {
      addWord(sides.left[0].word, "", {{index}});
      addWord(sides.left[1].word, "×", {{index}});
      addRule({{index}});
      addSide(sides.right, "", index);
    } else {
      addSide(sides.left, "", index);
      addSide(sides.right, "=", index);
    }
  }

  /// Gives the lines since the last gap their common width, and leaves a gap below them.
  void closeStack() {
    const auto stack = std::span(paper_.lines).subspan(stackStart_);
    int width = 0;
    for (const Line& line : stack) {
      for (const Paper::Mark& mark : line.marks) width = std::max(width, mark.place + 1);
    }
    for (Line& line : stack) line.width = width;
    paper_.width = std::max(paper_.width, width);
    paper_.lines.push_back({Line::Kind::gap});
    stackStart_ = paper_.lines.size();
  }

  const Structure& structure_;
  Paper paper_;
  std::size_t stackStart_ = 0;
  bool isAmongRows_ = false;
};

}  // namespace

Paper layOut(const Structure& structure) { return Typesetter(structure).layOut(); }

Paper asInABook(Paper paper) {
  std::erase_if(paper.lines, [](const Paper::Line& line) { return line.kind == Paper::Line::Kind::carries; });
  for (Paper::Line& line : paper.lines) {
    if (line.isCaptioned) line.label.clear();
  }
  return paper;
}

std::optional<int> placeOn(const Paper::Line& line, const Column& column) {
  const auto share = std::ranges::find(line.shares, column.block, &Paper::Share::block);
  return share == line.shares.end() ? std::nullopt
                                    : std::optional(share->fixedPlace.value_or(column.number - 1 + share->shift));
}

}  // namespace alphametic
