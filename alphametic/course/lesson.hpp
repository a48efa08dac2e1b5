#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/base/folders.hpp"
#include "alphametic/techniques/catalogue.hpp"

namespace alphametic {

/// A small drawing on a grid.
struct Picture {
  struct Cell {
    enum class Look : std::uint8_t { plain, lit, struck, small, rule };
    std::string text;
    Look look = Look::plain;
  };

  std::vector<std::vector<Cell>> rows;
  std::string caption;
};

/// One idea, and the puzzles that teach it. docs/course.md describes its file.
struct Lesson {
  /// One page of a lesson.
  struct Part {
    enum class Kind : std::uint8_t { idea, example, position, puzzle };
    Kind kind = Kind::idea;
    std::string spelling{};

    /// Its name in stored progress, which outlives a change in the order of the parts.
    std::string key() const { return kind == Kind::idea ? "idea" : spelling; }
  };

  std::string id;
  std::string title;
  std::string summary;
  std::vector<std::string> paragraphs;
  Picture picture;
  std::string tip;            ///< What to ask oneself in a position.
  TechniqueSet practises;     ///< One of these is the next step in each position.
  TechniqueSet covers;        ///< Their names link here.
  TechniqueSet earlier;       ///< All that the lessons before it cover.
  bool hasHeadStart = false;  ///< Those have done all that they can before a position is shown.
  std::vector<Part> parts;    ///< The idea, the example, the positions and the puzzle.
};

/// Throws InputError, which names the line.
Lesson readLesson(std::string id, std::string_view text);

/// The bundled lessons, in order. Throws InputError.
std::vector<Lesson> loadCourse(const Folders& folders);

struct CourseProgress {
  std::map<std::string, std::set<std::string>> done;  ///< The keys of the parts, by lesson.

  bool has(const Lesson& lesson, const Lesson::Part& part) const;
  std::size_t countIn(const Lesson& lesson) const;
  bool hasFinished(const Lesson& lesson) const { return countIn(lesson) == lesson.parts.size(); }
};

}  // namespace alphametic
