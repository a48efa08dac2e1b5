#pragma once

#include <string>

#include "ui/controllers/learn/learn.hpp"

namespace alphametic::ui {

/// What the open part of a lesson says now, and what can be done next.
Card lessonCard(Learn& learn);

/// "Idea", "Example", "1" to "5", "Puzzle".
std::string partName(const Lesson& lesson, std::size_t part);

}  // namespace alphametic::ui
