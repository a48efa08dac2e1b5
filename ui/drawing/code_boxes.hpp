#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/drawing/geometry.hpp"

namespace alphametic::ui {

/// A place for each character of a text to decode, in lines no wider than `width`. A word stays on one line if it fits
/// on one, and a space gets a place of no width.
std::vector<Rect> placeCode(std::span<const std::string> characters, Size cell, double width);

}  // namespace alphametic::ui
