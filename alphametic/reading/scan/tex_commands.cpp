#include "alphametic/reading/scan/tex_commands.hpp"

#include <map>
#include <utility>

#include "alphametic/base/text.hpp"

namespace alphametic::tex {
namespace {

using Action = Command::Action;

// Names that mean the same share an entry, with | between them.
constexpr std::pair<std::string_view, Command> commandTable[]{
    {"times|cdot|centerdot", {Action::symbol, U"×"}},
    {"div", {Action::symbol, U"÷"}},

    {"ne|neq", {Action::symbol, U"≠"}},
    {"le|leq|leqslant", {Action::symbol, U"≤"}},
    {"ge|geq|geqslant", {Action::symbol, U"≥"}},
    {"lt", {Action::symbol, U"<"}},
    {"gt", {Action::symbol, U">"}},
    {"equiv", {Action::symbol, U"≡"}},
    {"in", {Action::symbol, U"∈"}},
    {"mid|vert|lvert|rvert", {Action::symbol, U"|"}},
    {"nmid", {Action::symbol, U"∤"}},
    {"mod|bmod", {Action::symbol, U" mod "}},
    {"ldots|dots|cdots|dotsc|dotsb", {Action::symbol, U"…"}},
    {"%", {Action::symbol, U"%"}},
    {"$", {Action::symbol, U"$"}},
    {"&", {Action::symbol, U"&"}},
    {"_", {Action::symbol, U"_"}},
    {"{|lbrace", {Action::symbol, U"{"}},
    {"}|rbrace", {Action::symbol, U"}"}},

    {",|!|thinspace", {Action::symbol, {&thinGap, 1}}},
    {" |;|:|enspace|space|medspace|thickspace", {Action::symbol, {&softGap, 1}}},
    {"quad|qquad|hfill", {Action::symbol, {&wideGap, 1}}},
    {"hspace|mspace", {Action::symbol, {&softGap, 1}, 1}},
    {"\\|cr|newline|tabularnewline", {Action::symbol, {&rowEnd, 1}}},
    {"hline|midrule|hrule|hdashline", {Action::symbol, {&ruleMark, 1}}},
    {"cline|cmidrule", {Action::symbol, {&ruleMark, 1}, 1}},
    {"rule", {Action::symbol, {&ruleMark, 1}, 2}},
    {"par|item", {Action::symbol, {&lineBreak, 1}}},
    {"displaystyle|textstyle|rm|bf|it|tt|sf|large|Large|LARGE|huge|Huge|small|centering|noindent|nonumber|notag|"
     "toprule|bottomrule|strut",
     {Action::symbol}},
    {"color|label|tag|vspace|vphantom|end", {Action::symbol, U"", 1}},

    {"ast", {Action::digit, U"*"}},
    {"square|Box|blacksquare", {Action::digit, U"□"}},
    {"triangle|bigtriangleup|vartriangle", {Action::digit, U"△"}},
    {"triangledown|bigtriangledown|nabla", {Action::digit, U"▽"}},
    {"blacktriangle", {Action::digit, U"▲"}},
    {"blacktriangledown", {Action::digit, U"▼"}},
    {"lozenge|Diamond|diamond", {Action::digit, U"◇"}},
    {"blacklozenge", {Action::digit, U"◆"}},
    {"circ|bigcirc|Circle", {Action::digit, U"○"}},
    {"oplus", {Action::digit, U"⊕"}},
    {"otimes", {Action::digit, U"⊗"}},
    {"odot", {Action::digit, U"⊙"}},
    {"textquotesingle", {Action::symbol, U"'"}},
    {"bullet", {Action::digit, U"●"}},
    {"star", {Action::digit, U"☆"}},
    {"bigstar", {Action::digit, U"★"}},
    {"heartsuit", {Action::digit, U"♡"}},
    {"diamondsuit", {Action::digit, U"♢"}},
    {"clubsuit", {Action::digit, U"♣"}},
    {"spadesuit", {Action::digit, U"♠"}},
    {"alpha", {Action::digit, U"α"}},
    {"beta", {Action::digit, U"β"}},
    {"gamma", {Action::digit, U"γ"}},
    {"delta", {Action::digit, U"δ"}},
    {"Delta", {Action::digit, U"Δ"}},
    {"theta", {Action::digit, U"θ"}},
    {"Theta", {Action::digit, U"Θ"}},

    {"mathrm|mathbf|mathtt|mathit|mathsf|boldsymbol|bm|ensuremath|llap|rlap", {Action::maths}},
    {"textcolor", {Action::maths, U"", 1}},
    {"multicolumn", {Action::maths, U"", 2}},
    {"enclose", {Action::maths, U")", 1}},
    {"text|textbf|textit|textrm|texttt|textsf|textsc|textnormal|emph|mbox|hbox", {Action::prose}},
    {"boxed|fbox|framebox", {Action::box}},
    {"underline|uline", {Action::underline}},
    {"overline", {Action::overline}},
    {"phantom|hphantom", {Action::phantom}},
    {"frac|dfrac|tfrac|cfrac", {Action::fraction}},
    {"sqrt", {Action::root}},
    {"pmod", {Action::modulus}},
    {"left|right|big|Big|bigg|Bigg|bigl|bigr|Bigl|Bigr", {Action::delimiter}},
    {"begin", {Action::begin}},
};

std::map<std::string_view, Command> allCommands() {
  std::map<std::string_view, Command> commands;
  for (const auto& [names, command] : commandTable) {
    for (const std::string_view name : split(names, "|")) commands.emplace(name, command);
  }
  return commands;
}

}  // namespace

std::optional<Command> commandNamed(std::string_view name) {
  static const std::map<std::string_view, Command> commands = allCommands();
  const auto found = commands.find(name);
  return found == commands.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace alphametic::tex
