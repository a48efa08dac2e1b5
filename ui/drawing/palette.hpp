#pragma once

#include <array>
#include <cstdint>

namespace alphametic::ui {

struct Colour {
  constexpr Colour(std::uint32_t value = 0) : rgb(value) {}
  std::uint32_t rgb;
  /// From 0 to 1, for red, green and blue.
  constexpr std::array<double, 3> channels() const {
    return {(rgb >> 16U & 255U) / 255.0, (rgb >> 8U & 255U) / 255.0, (rgb & 255U) / 255.0};
  }
};

/// Every colour of the program, named by its meaning: yellow is open, green is known, amber is supposed, red is a dead
/// end, and blue is "look here". A test holds each pair that is used together to WCAG AA.
struct Palette {
  bool isDark = false;
  Colour window, surface, hairline, outline;
  Colour text, muted;
  Colour accent, onAccent, accentWash;
  Colour open, wideOpen;  ///< Behind a candidate; the second where most of its row still stands.
  Colour good, onGood, goodWash;
  Colour bad, badWash;
  Colour warning, warningWash;
  std::array<Colour, 10> letters;
};

// The rows are those of Palette.
// clang-format off
constexpr Palette lightPalette{
    false,
    0xF6F5F1, 0xFFFFFF, 0xE1E1E2, 0x80889A,  // surfaces and lines
    0x1D2230, 0x5C6474,                      // text
    0x1B58CC, 0xFFFFFF, 0xE8EFFF,            // accent
    0xFCEDA8, 0xFEF8DC,                      // open
    0x14713F, 0xFFFFFF, 0xE2F4E9,            // good
    0xB3261E, 0xFDEAE9,                      // bad
    0x985600, 0xFFF7E8,                      // warning
    {0xA34A00, 0x1B58CC, 0x14713F, 0x8236B8, 0xB0245F, 0x006E7A, 0x6B6400, 0x4A49B8, 0x8A4B38, 0x45596E}};

constexpr Palette darkPalette{
    true,
    0x16181E, 0x22252E, 0x383D4A, 0x7D8698,  // surfaces and lines
    0xECEEF3, 0xA9B0BF,                      // text
    0x8AB4FF, 0x0C1830, 0x27354F,            // accent
    0x6B5E1A, 0x423E26,                      // open
    0x62D394, 0x072314, 0x1B362A,            // good
    0xFF9C94, 0x47252A,                      // bad
    0xFFB454, 0x352C22,                      // warning
    {0xFFB070, 0x8AB4FF, 0x62D394, 0xD2A6FF, 0xFF9CC4, 0x5FD4E0, 0xD6D060, 0xB0B0FF, 0xE8B4A0, 0xB4C6DA}};
// clang-format on

}  // namespace alphametic::ui
