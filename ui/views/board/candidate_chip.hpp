#pragma once

#include <cstdint>

#include "ui/controllers/assistant/highlight.hpp"
#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// The place of one candidate.
struct CandidateSlot {
  Rect rect;
  int value = 0;
  /// It stands for all the values between its neighbours, which are too many to show.
  bool isRange = false;
};

/// How a candidate is drawn. Each look differs from the others by more than its colour.
enum class CandidateLook : std::uint8_t { open, wideOpen, known, supposed, supposedGone, gone, pointedAt, struck };

/// `standing` is what is drawn for the variable, which may be a preview.
CandidateLook lookOf(Variable variable, int value, const Candidates& standing, const Board& board,
                     const Highlight& highlight);
void drawCandidate(Canvas& canvas, const Rect& box, const Text& value, CandidateLook look, double fontSize);

}  // namespace alphametic::ui
