#pragma once

#include <string>
#include <string_view>

// Shapes and emoji, which may stand for digits as letters do.
namespace alphametic {

struct Shape {
  std::u32string points;   ///< With its skin tone and joined parts, and without variation selectors.
  std::size_t length = 0;  ///< How many code points of the text it took; 0 if there is no shape.
};

/// The shape that a text starts with. Boxes, bullets, arrows, ticks and signs of arithmetic are none.
Shape leadingShape(std::u32string_view text);
/// `text` is UTF-8.
bool hasShape(std::string_view text);

}  // namespace alphametic
