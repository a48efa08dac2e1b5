#pragma once

#include "alphametic/reading/english/meaning.hpp"
#include "alphametic/reading/english/terms.hpp"

namespace alphametic {

struct Understanding {
  Meaning meaning;  ///< Of its clauses, even if the whole is not understood.
  bool isUnderstood = true;
};

/// Takes a sentence apart into clauses, and judges the words that are left over.
Understanding understand(Pieces sentence, Terms& terms);

}  // namespace alphametic
