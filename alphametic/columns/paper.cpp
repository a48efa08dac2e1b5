#include "alphametic/columns/paper.hpp"

#include <algorithm>
#include <span>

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
    for (const Figure& figure : structure_.puzzle.figures)
      block = std::visit([&](const auto& kind) { return addFigure(kind, block); }, figure);
    if (block > 0) paper_.lines.pop_back();  // The last gap.
    return std::move(paper_);
  }

 private:
  Paper::Mark markOf(Cell cell) const {
    Paper::Mark mark{0, asWritten(structure_.puzzle)(cell)};
    if (!cell.isDigit()) mark.variable = structure_.variableOf(cell);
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
      addWord(figure.rows[block - first], block == first ? "" : "+", {{block, shift}, {total}}, shift);
    }
    addCarries(total, {{total}});
    addRule({{total}});
    addWord(figure.product, "", {{total}});
    closeStack();
    return total + 1;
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
};

}  // namespace

Paper layOut(const Structure& structure) { return Typesetter(structure).layOut(); }

}  // namespace alphametic
