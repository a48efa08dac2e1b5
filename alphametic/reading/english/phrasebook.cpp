#include "alphametic/reading/english/phrasebook.hpp"

#include <vector>

namespace alphametic {
namespace {

// $e is an expression in signs, $n a number, $letter one letter, $ours one word of the letters, $digits a set of
// digits, $order the ends of one, $code digits to decode, $word any other English word,
// $gap a blank to fill, $figure a figure, and $end the end of the sentence.

// The formatter would break the patterns in the middle of an alternative.
// clang-format off

// Each of these leaves one value on a stack. <values> leaves several.
constexpr Grammar::Rule quantityPhrases[]{
    {"value",
     "<product> { (plus | added to | increased by) <product> @add | (minus | decreased by) <product> @subtract }"},
    {"product", "<power> { (times | multiplied by) <power> @multiply | divided by <power> @divide }"},
    {"power", "<atom> [squared @squared | cubed @cubed]"},
    {"atom",
     "<word> | [only] [possible] [numerical | numeric] (value | result) (of | for) <value> | twice <atom> @twice"
     "| double <atom> @twice | half [of] <atom> @half | square of <atom> @squared | cube of <atom> @cubed"
     "| (sum | total) of @open <terms> @sum | product of @open <terms> @product"
     "| (digit | digital) sum of @open <atom> @digits @sum | digit product of @open <atom> @digits @product"
     "| <place> digit (of | in) <atom> @place | (sum | total | result | product) @result"
     "| missing (digit | number) @oneBlank | dividend @dividend | divisor @divisor | quotient @quotient"
     "| remainder @leftOver"},
    {"word",
     "[<kind>] $e | product $e @asProduct"
     "| $n digit [positive | whole] [number | integer | numeral | word | code] $e @long"
     "| (digit | number | value) <by> [letter | word] $e"},
    {"kind",
     "letter | digit | number | word | integer | expression | sum | total | difference | symbol"
     "| missing digit"},
    {"by",
     "[that is] (represented | denoted | hidden | given | spelled | spelt) by"
     "| [hidden | hiding] (for | behind | under)"},
    {"place",
     "(last | units | unit | ones | final | rightmost) @units | tens @tens | hundreds @hundreds"
     "| thousands @thousands | (first | leading | leftmost) @leading"},
    {"terms",
     "[all [of]] [its] [$count] (digits | letters | digit values) (of | in) <atom> @digits"
     "| [all [of]] [$count] [values of | digits | letters | numbers] <atom> (, | [,] and | &) <values>"
     "| [all [of]] [$count] (missing digits | missing numbers | blanks | hidden digits | digits in (boxes | blanks))"
     "    @blanks"
     "| [all [of]] [values of [all]] [$count] [different | distinct] letters @letters"},
    {"values", "<atom> { (, | [,] and | &) <atom> }"},
    {"letters", "$letter { (, | [,] and | &) $letter }"},
};

constexpr Grammar::Rule conditionPhrases[]{
    {"condition",
     "<subjects> <comparison> { @chain <comparison> } | <subjects> <predicate>"
     "| $letter @subjects (even @even | odd @odd | prime @prime) | $e @subjects % $e (= | != @not) $n @remainder"
     "| $e @subjects (≡ | =) $n % $e @congruent"
     "| neither <value> nor <value> @subjects @not (<is> | can be) <trait>"
     "| (none | neither) of <values> @subjects @not (<is> | can be) <trait>"
     "| (when | if) <value> @subjects is divided by <value> [,] (remainder is | it <leaves> remainder [of]) $n"
     "    @remainder"
     "| remainder (when <value> @subjects is | of <value> @subjects) divided by <value> is $n @remainder"
     "| dividing <value> @subjects by <value> <leaves> remainder [of] $n @remainder"
     "| (adding @open [numbers] <values> [together] @sum | adding <value> to <value> @add | multiplying <value> (by"
     "    | and) <value> @multiply | subtracting <value> from <value> @swap @subtract) @subjects (gives | makes |"
     "    yields | results in) <value> @equals"
     "| @open <atom> (, | [,] and) <values> @sum @subjects (add up to | add to | sum to | total | have (sum | total)"
     "    of) <value> @equals"
     "| (digits | letters) (of | in) @open <atom> @digits @sum @subjects (add up to | add to | sum to | total)"
     "    <value> @equals"
     "| ([letters | digits | numbers] <values> | <lengthy>) (satisfy | satisfies | obey | obeys | <is> such | <is>"
     "    chosen)"
     "| difference between <atom> and <atom> @subjects is $n @apart"
     "| <atom> and <atom> @subjects differ by $n @apart"},
    {"subjects",
     "(<value> | [each of | all of | letters | digits | numbers | words] <values> | [all [of] | each of] (digits |"
     "    letters) (of | in) <atom> @digits) @subjects"
     "| <lengthy>"},
    {"lengthy", "$n digit [positive] (numbers | integers) <values> @subjects @allLong"},
    {"comparison",
     "< <value> @less | > <value> @greater | <= <value> @atMost | >= <value> @atLeast | != <value> @differs"
     "| = <value> @equals"},
    {"is",
     "(is | are | be | being | was | were | (must | should | shall | will) be | (has | have | need | needs | is |"
     "    are) to be | (is | are) known to be | represents | represent | (stands | stand) for | denotes) [all | each"
     "    | always]"},
    {"isnt",
     "(is | are) (not | never) | isnt | arent"
     "| (cannot | cant | mustnt | shouldnt | (can | must | may | should) (not | never)) (be | equal)"},
    {"predicate",
     "<is> <trait> { (, | [,] and | [,] but | @runsOn) [<is>] <property>"
     "    | ([,] and | [,] but) [<is>] not @not <property> @not }"
     "| <isnt> @not <trait> | <is> neither @not <trait> nor <trait>"
     "| (equals | equal | has value [of] | must equal) <value> @equals"
     "| (does not | doesnt) (equal | stand for | represent) <value> @differs | differs from <value> @differs"
     "| (does not | doesnt) divide @not <value> @factor"
     "| [exactly | evenly] divides [into] <value> [exactly | evenly] @factor"
     "| exceeds <value> (@greater | by <value> @add @equals)"
     "| (does not | doesnt | cannot | must not) exceed <value> @atMost"
     "| (ends | end | must end) (in | with) [digit] $n @ending"
     "| (does not | doesnt | cannot) end (in | with) @not $n @ending | (starts | begins) with [digit] $n @starting"
     "| <leaves> remainder [of] $n <dividing> <value> @remainder"
     "| [, ] <dividing> <value> [,] <leaves> remainder [of] $n @remainder | (has | have) $n digits @allLong"
     "| can be divided [exactly | evenly] by <value> [exactly | evenly | without remainder] @multiple"},
    {"leaves", "leaves | leave | gives | give | has | have"},
    {"dividing", "[when [it is]] divided by | (on | upon | after) (division | dividing) by"},
    {"trait", "<property> | <value> @equals"},
    {"noun", "number | numbers | digit | digits | integer | integers | one"},
    {"objects", "<value> { (, | [,] and) <value> }"},
    {"smaller", "less | smaller | lower | fewer"},
    {"larger", "greater | larger | bigger | more | higher"},
    {"more", "<value> <larger> than <value> @swap @add"},
    {"fewer", "<value> <smaller> than <value> @swap @subtract"},
    {"atLeast", "at least | (no | not) <smaller> than"},
    {"atMost", "at most | (no | not) <larger> than"},
    {"property",
     "<atLeast> (<more> @atLeast | <fewer> @atMost) | <atMost> (<more> @atMost | <fewer> @atLeast)"
     "| (<larger> than <value> by <value> @add | <smaller> than <value> by <value> @subtract) @equals"
     "| (even @even | odd @odd | (prime | primes) @prime | composite @composite | (nonzero | non zero | positive)"
     "    @positive | [perfect] (square | squares) @square | [perfect] (cube | cubes) @cube | $n digit [positive |"
     "    whole] @allLong) [<noun>]"
     "| [exact | exactly | evenly] ((multiple | multiples) of | divisible by) <objects> @multiple"
     "| (factor | factors | divisor | divisors) of <objects> @factor"
     "| [strictly] (<smaller> than | below | under) <objects> @less"
     "| [strictly] (<larger> than | above | over) <objects> @greater"
     "| (<atMost> | <smaller> than or equal to) <objects> @atMost"
     "| <value> or <smaller> @atMost"
     "| (<atLeast> | <larger> than or equal to) <objects> @atLeast"
     "| <value> or <larger> @atLeast | [exactly] (<more> | <fewer>) @equals"
     "| (twice | double) as (big | large | much) as <value> @twice @equals"
     "| <value> times as (big | large | much) as <value> @multiply @equals"
     "| (equal to | same as | exactly) <value> @equals"
     "| (different (from | to | than) | unequal to) <objects> @differs"
     "| (between | from) <value> @atLeast (and | to) <value> @atMost [, | '(] inclusive [')]"
     "| from <value> @atLeast to <value> @atMost | strictly between <value> @greater and <value> @less"},
};

constexpr Grammar::Rule questionPhrases[]{
    {"ask",
     "what (is | are | was | would be | will be | must be) | whats | which (is | are) | find [out] | work out"
     "| figure out | give | compute | calculate | determine | evaluate | state | write down | identify | name"
     "| enter | report | deduce | tell me | solve for | get | obtain"},
    {"what", "(what | which) [$n digit | single] [<noun> | value | values]"},
    {"most",
     "(largest | greatest | biggest | highest | maximum | max | maximal) @largest"
     "| (smallest | least | lowest | minimum | min | minimal) @smallest"},
    {"can", "can | could | may | might"},
    {"take", "be | get | have | take [on] | equal | represent | stand for | assume"},
    {"possible", "{ possible | different | distinct }"},
    {"extreme",
     "<most> [possible] [(value | number | digit @oneDigit) [possible] [of | for]] <value> [possible]"
     "| <most> [possible] [value | number | digit @oneDigit] [that | which] <value> <can> [possibly] <take>"},
    {"choices",
     "[all [of]] (<possible> values (of | for) | <possible> possible (digits | numbers) for) <value>"
     "| [all [of]] <possible> (values | digits | numbers) [that] <value> <can> <take>"},
    {"solutions", "<possible> (solutions | ways | answers | assignments | possibilities)"},
    {"it", "$figure | it | this | [this] <task>"},
    {"question",
     "<ask> <extreme> | <extreme> <blank>"
     "| how (large | big | high | great) <can> <value> [possibly] (be | get) @largest"
     "| how (small | low | little) <can> <value> [possibly] (be | get) @smallest"
     "| (maximise | maximize) <value> @largest | (minimise | minimize) <value> @smallest"
     "| make <value> as ((large | big) @largest | small @smallest) as (possible | you can)"
     "| <ask> (sum | total) of <choices> @valueSum | (count | <ask> number of) <choices> @valueCount"
     "| number of <choices> @valueCount <blank>"
     "| how many <possible> (values | digits @oneDigit | numbers | possibilities | choices) @valueCount"
     "    ((<can> | does | do) <value> [possibly] <take> | [are there | are possible | exist] (of | for) <value>"
     "    [are there | are possible | exist | work])"
     "| (count [all] | <ask> [total] number of) <solutions> [(of | to | for) <it>] @solutionCount"
     "| number of <solutions> @solutionCount <blank>"
     "| [in | has] how many <solutions> @solutionCount [are there | are possible | exist | can you find | does <it>"
     "    have | has <it> | can <it> be (done | solved | completed | filled in) | can you (solve | complete | do)"
     "    <it>] [in all | in total | altogether] [(of | to | for) <it>] [to (solve | complete | do) <it> | to"
     "    (assign | choose | fill in | replace | place) (digits | letters | blanks | boxes)]"
     "| (<ask> | list) <choices> | <ask> <value> [equal to] | how much is <value> | <what> (is | equals) <value>"
     "| <what> is <by> <value>"
     "| <what> (does | do | must | <can> | will | would) <value> (<take> | denote | hide | replace | come to | add"
     "    up to | correspond to | spell)"
     "| <ask> (solution | one) (with | that has) <extreme> | <ask> <value> as [your] answer"
     "| <ask> (<noun> | value) [that | which] <value> (stands for | represents | denotes | hides)"
     "| <what> (replaces | (should | must) replace | goes in place of | corresponds to) <value> | <value> <blank>"},
    {"blank", "(is [equal to] | equals | = | (will | must) be) [:] ($gap | [what | how much | <what>] $end)"},
    {"decoding",
     "{ (decode | decodes | decoded | decoding | decipher | decrypt | decrypts | spell | spells | spelled | spelt)"
     "    @decode | (message | phrase | quote) @secret | (word | words | letter | letters | text | key) @word |"
     "    (what | whats | which | find | give | turn | convert | translate | read | write | change | reveal | work"
     "    out | determine) @ask | $code | : | secret | hidden | coded | encoded | encodes | code | back | into | to"
     "    | does | do | is | are | it | values | value | number | numbers | digits | digit | following | this |"
     "    these | using | use | your | solution | answer | result | key | out | stand | stands | for | represent |"
     "    represents | represented | correspond | corresponds | mean | means | get | by | of | below | from | in |"
     "    as | make | makes | form | string | sequence | $word }"},
    {"keyword",
     "{ (keyword | keywords | key (word | words | phrase) | keyphrase) @keyword | (word | words | phrase | spell |"
     "    spells | spelled | spelt) @word | $order | (order | ordered | sorted | arranged | sequence) @order |"
     "    (descending | decreasing | reverse | backwards | (largest | highest) to (smallest | lowest)) @order @down"
     "    | (ascending | increasing | (smallest | lowest) to (largest | highest)) @order | letters | letter | digits"
     "    | digit | values | value | their | numerical | , | '( | ') | what | whats | which | find | give | is | are"
     "    | it | do | does | they | that | when | in | of | for | from | by | to | out | form | forms | formed |"
     "    make | makes | get | read | written | write | put | placed | listed | list | arrange | sort | taken |"
     "    hidden | secret | reveal | will | you | one | two | three | ten | standing | corresponding | representing"
     "    }"},
};

// What the usual rules and their changes are said with. The order of these words matters little, so they only leave
// marks.
constexpr Grammar::Rule usagePhrases[]{
    {"usage", "<usageWord> { <usageWord> }"},
    {"letterNoun",
     "letter | letters | symbol | symbols | shape | shapes | character | characters | alphabet | alphabets"
     "| variable | variables | emoji | emojis | fruit | fruits | picture | pictures"},
    {"few", "one | two | three | four | five | six | seven | eight | nine"},
    {"digitNoun", "digit | digits | numeral | numerals | figure | figures | value | values | integer | integers"},
    {"usageWord",
     "(same | identical | like | equal | repeated | matching) <letterNoun> @sameLetter @letters"
     "| <letterNoun> @letters"
     "| (blank | blanks | box | boxes | star | stars | asterisk | asterisks | gap | gaps | space | spaces | squares"
     "    | cell | cells | question (mark | marks) | missing | unknowns) @blanks"
     "| (each | every | all) [of] [ten | nine | these] ((digit | digits) @digit | (number | numbers) @number) @every"
     "    @everyDigit"
     "| <digitNoun> @digit"
     "| (number | numbers | word | words | row | rows | term | terms | addend | addends) @number"
     "| <few> ([of] (<letterNoun> @letters | (boxes | blanks) @blanks) | [of] <digitNoun> @digit (is | are | must |"
     "    has)) @some"
     "| some @some | <letters> | [: | , | '(] [from | between] $digits [inclusive] [')]"
     "| (nonzero | non zero | positive) @nonzero | odd @odd | even @even | prime @prime"
     "| (different | distinct | unique | uniquely | differ | differs | differing | unlike | own | separate | one to"
     "    one) @different"
     "| (same | identical | equal | share | shares | shared | sharing | alike) @same"
     "| (repeat | repeats | repeated | repeating | repetition | repetitions | reuse | reused | twice | duplicate |"
     "    duplicates | duplicated | more than (once | one) | (multiple | several) times) @repeat"
     "| (no | not | never | cannot | cant | dont | doesnt | none | neither | nor | without | isnt | arent | mustnt |"
     "    except | excluding | excluded | other than | but not | forbidden | disallowed) @not"
     "| neednt @not @need"
     "| (may | can | could | might | allowed | allow | permitted | possibly | ok | okay | fine) @may"
     "| (necessarily | need | needs | (have | has) to | required) @need"
     "| (leading | first | start | starts | starting | begin | begins | beginning | leftmost | left most | initial |"
     "    most significant) @lead"
     "| (once | one time) @once | only @only | at most (once | one time) @only @once"
     "| at most one (<letterNoun> @letters | <digitNoun> @digit) @some"
     "| [and] ((<smaller> than | below | under) $n @below | (at most | up to) $n @upTo | (<larger> than | above) $n"
     "    @above | at least $n @from)"
     "| exactly @exactly | (each | every | all) @every"
     "| (use | uses | used | using | appear | appears | appearing | occur | occurs | contain | contains |"
     "    containing) @use"
     "| (always | throughout | everywhere | consistently | (wherever | whenever | (each | every) time) it (appears |"
     "    occurs)) @always"
     "| (in | of) [this | following | above] <task> [below | above | shown] | is | are | be | being | stand"
     "| stands | standing | for | represent | represents | represented | representing | denote | denotes | hide"
     "| hides | replace | replaces | replaced | by | with | of | from | to | in | into | it | they | them | their"
     "| its | must | should | will | has | have | been | hold | holds | take | takes | get | gets | assign"
     "| assigned | correspond | corresponds | map | maps | mapped | substitute | substituted | fill | filled | put"
     "| place | placed | written | write | chosen | choose | among | set | range | '{ | '} | single | whole | <few>"
     "| ten | satisfy | satisfies | obey | (another | other) @other | any | this | these | there | do | does | you"
     "| we | as | usual | pairwise | mutually | capital | non negative | mean | means | mapping | correspondence"
     "| between | unknown | ever | empty | available"},
};

constexpr Grammar::Rule otherPhrases[]{
    {"aside",
     "(<ask> | solve) [all [of]] [values of] [digits | letters | numbers | <kind>] $ours <andOurs> { <andOurs> }"
     "| (<ask> | solve) [all [of]] [missing | hidden | unknown | correct] (digits | values | letters | numbers |"
     "    solution | solutions | answer | it | word | words) [(of | for) (each | every | all | ) (letter | letters)]"
     "| (<ask> [digit | value | number] | [<ask>] <what>) [does | do | that | of | for | is] (each | every) (letter"
     "    | symbol | shape) [stands for | stand for | represents | represent | is]"
     "| (it | this [one] | <task>) (has | uses) $count [different] letters | there are $count [different] letters"
     "| not necessarily in (that | this) order | <values> <is> [whole] (number | numbers | word | words | integers)"
     "| (here | where | ) $e (denotes | is | means | represents | stands for) [$n digit] (number | integer) (with |"
     "    whose) digits [are] <letters>"},
    {"andOurs", "(, | [,] and | &) [values of | value of] [<kind>] $ours"},
    {"task",
     "addition | subtraction | multiplication | division | sum | equation | calculation | puzzle | problem"
     "| cryptarithm | alphametic"},
    {"link",
     ", | ; | : | . | ? | ! | & | '( | ') | \" | '' | ` | $figure | $dash | and | but | where | with | if | then"
     "| given | such | so | that | when | while | whereas | suppose | supposing | assume | assuming | let | hint"
     "| clue | note | also | (in | for) which | provided | knowing | [we | you] know | we (have | get)"
     "| it is (given | known) | you are (given | told) | in addition | additionally | moreover | furthermore"
     "| further | however | remember | recall | here | now | finally | hence | thus | therefore | please"
     "| (can | could) you | '[ | ']"
     "| in [this] { following | correct | correctly worked | long | above } <task> [<task>] [shown | given] [below |"
     "    above]"
     "| although | though | subject to | as usual"},
};
// clang-format on

}  // namespace

const Grammar& phrasebook() {
  static const Grammar grammar = [] {
    std::vector<Grammar::Rule> rules;
    for (const auto table : std::initializer_list<std::span<const Grammar::Rule>>{
             quantityPhrases, conditionPhrases, questionPhrases, usagePhrases, otherPhrases})
      rules.insert(rules.end(), table.begin(), table.end());
    return Grammar(rules);
  }();
  return grammar;
}

}  // namespace alphametic
