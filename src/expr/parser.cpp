// A recursive-descent parser that emits steps as it goes, with precedence climbing for operators.
#include "expr/parser.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "expr/steps.hpp"

namespace cantrip {
namespace {

using expr::Op;

struct Operator {
  std::string_view symbol;
  int precedence;
  Op op;
};

/// A symbol comes before any that it starts with.
constexpr std::array<Operator, 14> operators{{
    {"??", 1, Op::or_if_null},
    {"||", 1, Op::logical_or},
    {"&&", 2, Op::logical_and},
    {"==", 3, Op::equal},
    {"!=", 3, Op::not_equal},
    {"<=", 4, Op::less_equal},
    {">=", 4, Op::greater_equal},
    {"<", 4, Op::less},
    {">", 4, Op::greater},
    {"+", 5, Op::add},
    {"-", 5, Op::subtract},
    {"*", 6, Op::multiply},
    {"/", 6, Op::divide},
    {"%", 6, Op::remainder},
}};

struct Function {
  std::string_view name;
  Op op;
  bool takes_more = false;  ///< Further arguments are folded in, one at a time.
};

constexpr std::array<Function, 24> functions{{
    {"abs", Op::abs},           {"atan", Op::atan},     {"atan2", Op::atan2},
    {"ceil", Op::ceil},         {"clamp", Op::clamp},   {"cos", Op::cos},
    {"exp", Op::exp},           {"floor", Op::floor},   {"fract", Op::fract},
    {"hypot", Op::hypot, true}, {"lerp", Op::mix},      {"log", Op::log},
    {"max", Op::max, true},     {"min", Op::min, true}, {"mix", Op::mix},
    {"pow", Op::pow},           {"pulse", Op::pulse},   {"round", Op::round},
    {"sign", Op::sign},         {"sin", Op::sin},       {"smoothstep", Op::smoothstep},
    {"sqrt", Op::sqrt},         {"step", Op::step},     {"tan", Op::tan},
}};

constexpr std::array<Function, 8> query_functions{{
    {"contains", Op::contains},
    {"dist", Op::as_distance},
    {"fixed", Op::as_fixed},
    {"len", Op::length},
    {"num", Op::as_amount},
    {"onoff", Op::as_on_off},
    {"pct", Op::as_percent},
    {"rand", Op::random},
}};

/// A call that leaves out its last arguments, and what stands for them.
struct ShortCall {
  Op op;
  std::size_t given;
  std::array<double, 2> rest;
};

constexpr std::array<ShortCall, 5> short_calls{{
    {Op::clamp, 1, {0.0, 1.0}},
    {Op::random, 0, {0.0, 1.0}},
    {Op::random, 1, {0.0}},
    {Op::as_fixed, 1, {0.0}},
    {Op::as_amount, 1, {0.0}},
}};

struct NamedConstant {
  std::string_view name;
  double value;
};

constexpr std::array<NamedConstant, 3> constants{
    {{"pi", std::numbers::pi}, {"true", 1.0}, {"false", 0.0}}};

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool starts_name(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

bool continues_name(char letter) {
  return starts_name(letter) || is_digit(letter);
}

class Parser {
 public:
  Parser(std::string_view text, const expr::Dialect& dialect) : text_(text), dialect_(dialect) {}

  expr::Program parse() {
    if (text_.size() > limits::expression_length) {
      fail("expr.too-long", 0, fmt::format("the expression has {} characters", text_.size()),
           fmt::format("the limit is {}", limits::expression_length));
    }
    conditional();
    skip_space();
    if (at_ < text_.size()) {
      unexpected("an operator");
    }
    return std::move(program_);
  }

 private:
  [[noreturn]] static void fail(std::string id, std::size_t at, std::string cause,
                                std::string remedy) {
    throw bad_input(
        {std::move(id), "", fmt::format("column {}", at + 1), std::move(cause), std::move(remedy)});
  }

  [[noreturn]] void unexpected(std::string_view wanted) const {
    if (at_ == text_.size()) {
      fail("expr.syntax", at_, "the expression ends too soon", fmt::format("add {}", wanted));
    }
    const char letter = text_[at_];
    if (letter == '^' || (letter == '*' && at_ > 0 && text_[at_ - 1] == '*')) {
      fail("expr.syntax", at_, "there is no operator for a power", "write pow(x, y)");
    }
    const bool printable = letter > ' ' && letter <= '~';
    fail("expr.syntax", at_,
         printable ? fmt::format("unexpected \"{}\"", letter) : "a character that is not ASCII",
         fmt::format("{} belongs here", wanted));
  }

  [[noreturn]] void too_deep() const {
    fail("expr.too-deep", at_, "the expression is nested too deeply",
         fmt::format("the limit is {} levels", limits::expression_depth));
  }

  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  void skip_space() { at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size()); }

  bool sees(std::string_view symbol) {
    skip_space();
    return text_.substr(at_).starts_with(symbol);
  }

  bool accept(std::string_view symbol) {
    const bool found = sees(symbol);
    at_ += found ? symbol.size() : 0;
    return found;
  }

  void expect(std::string_view symbol) {
    if (!accept(symbol)) {
      unexpected(fmt::format("\"{}\"", symbol));
    }
  }

  void emit(Expression::Step step) {
    height_ = height_ + 1 - expr::operand_count(step.op);
    if (height_ > expr::stack_size) {
      too_deep();
    }
    program_.steps.push_back(step);
  }

  /// Parses with `rule`, one level further in.
  void nested(void (Parser::*rule)()) {
    if (++depth_ > limits::expression_depth) {
      too_deep();
    }
    (this->*rule)();
    --depth_;
  }

  void conditional() {
    binary(1);
    if (accept("?")) {
      nested(&Parser::conditional);
      expect(":");
      nested(&Parser::conditional);
      emit({Op::select});
    }
  }

  void binary(int lowest_precedence) {
    unary();
    while (true) {
      const auto found = std::ranges::find_if(operators, [this](const Operator& known) {
        return sees(known.symbol) && (known.op != Op::or_if_null || dialect_.is_query);
      });
      if (found == operators.end() || found->precedence < lowest_precedence) {
        return;
      }
      at_ += found->symbol.size();
      binary(found->precedence + 1);
      emit({found->op});
    }
  }

  void unary() {
    if (accept("-")) {
      nested(&Parser::unary);
      emit({Op::negate});
    } else if (accept("!")) {
      nested(&Parser::unary);
      emit({Op::logical_not});
    } else if (accept("+")) {
      nested(&Parser::unary);
    } else if (accept("(")) {
      nested(&Parser::conditional);
      expect(")");
    } else if (is_digit(peek()) || peek() == '.') {
      number();
    } else if (starts_name(peek())) {
      name();
    } else if (dialect_.is_query && sees_quote()) {
      emit({Op::text, static_cast<std::uint32_t>(program_.texts.size())});
      program_.texts.push_back(quoted());
    } else {
      unexpected("a number or a name");
    }
  }

  void number() {
    double value = 0.0;
    const auto [end, error] = std::from_chars(&text_[at_], text_.data() + text_.size(), value);
    if (error == std::errc::result_out_of_range) {
      fail("expr.number", at_, "the number is too large or too small to hold", "use a nearer one");
    }
    if (error != std::errc()) {
      unexpected("a number or a name");
    }
    at_ = end - text_.data();
    emit({Op::constant, 0, value});
  }

  bool sees_quote() { return sees("'") || sees("\""); }

  /// A backslash keeps the character after it.
  std::string quoted() {
    const std::size_t start = at_;
    const char quote = text_[at_++];
    std::string words;
    for (; at_ < text_.size() && peek() != quote; ++at_) {
      at_ += peek() == '\\' && at_ + 1 < text_.size() ? 1 : 0;
      words += peek();
    }
    if (at_ == text_.size()) {
      fail("expr.syntax", start, "this text is never closed", fmt::format("add {}", quote));
    }
    ++at_;
    return words;
  }

  std::string_view dotted_word() {
    const std::size_t start = at_;
    while (continues_name(peek()) || peek() == '.') {
      ++at_;
    }
    return text_.substr(start, at_ - start);
  }

  void name() {
    const std::size_t start = at_;
    std::string word(dotted_word());
    if (accept("(")) {
      call(word, start);
      return;
    }
    while (dialect_.is_query && accept("[")) {
      if (!sees_quote()) {
        unexpected("a name in quotes");
      }
      word += '.' + quoted();
      expect("]");
      word += peek() == '.' ? dotted_word() : "";
    }
    variable(word, start);
  }

  void variable(std::string_view word, std::size_t start) {
    if (dialect_.is_query && (word == "true" || word == "false" || word == "null")) {
      emit({word == "null" ? Op::null : Op::flag, word == "true" ? 1U : 0U});
      return;
    }
    if (const std::optional<std::uint32_t> slot = dialect_.slot_of(word, sees("??"))) {
      emit({Op::variable, *slot});
      return;
    }
    const auto constant = std::ranges::find(constants, word, &NamedConstant::name);
    if (constant == constants.end()) {
      std::vector<std::string> known = dialect_.known_names();
      known.emplace_back("pi");
      fail("expr.unknown-name", start, fmt::format("unknown name \"{}\"", word),
           suggest_name(word, known));
    }
    emit({Op::constant, 0, constant->value});
  }

  Function function_named(std::string_view word, std::size_t start) const {
    std::vector<Function> offered(functions.begin(), functions.end());
    if (dialect_.is_query) {
      offered.insert(offered.end(), query_functions.begin(), query_functions.end());
    }
    const auto found = std::ranges::find(offered, word, &Function::name);
    if (found == offered.end()) {
      std::vector<std::string> known(offered.size());
      std::ranges::transform(offered, known.begin(), &Function::name);
      fail("expr.unknown-function", start, fmt::format("unknown function \"{}\"", word),
           suggest_name(word, known));
    }
    return *found;
  }

  /// Whether the function may be called with so few arguments.
  bool finish_short_call(Op op, std::size_t given) {
    const auto found = std::ranges::find_if(short_calls, [&](const ShortCall& known) {
      return known.op == op && known.given == given;
    });
    if (found == short_calls.end()) {
      return false;
    }
    for (const double value : std::span(found->rest).first(expr::operand_count(op) - given)) {
      emit({Op::constant, 0, value});
    }
    emit({op});
    return true;
  }

  void call(std::string_view word, std::size_t start) {
    const Function function = function_named(word, start);
    const std::size_t wanted = expr::operand_count(function.op);
    std::size_t given = 0;
    while (given == 0 ? !sees(")") : accept(",")) {
      nested(&Parser::conditional);
      ++given;
      if (given == wanted || (given > wanted && function.takes_more)) {
        emit({function.op});
      }
    }
    expect(")");
    if (finish_short_call(function.op, given)) {
      return;
    }
    if (given < wanted || (given > wanted && !function.takes_more)) {
      fail("expr.arguments", start,
           fmt::format("{} is given {} argument{}", word, given, given == 1 ? "" : "s"),
           fmt::format("it takes {}{}", wanted, function.takes_more ? " or more" : ""));
    }
  }

  std::string_view text_;
  const expr::Dialect& dialect_;
  expr::Program program_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  std::size_t height_ = 0;  ///< Of the stack, once the steps so far have run.
};

}  // namespace

expr::Program expr::parse(std::string_view text, const Dialect& dialect) {
  return Parser(text, dialect).parse();
}

Expression Expression::compile(std::string_view text, std::span<const std::string> names) {
  const auto slot_of = [names](std::string_view name, bool /*is_optional*/) {
    const auto found = std::ranges::find(names, name);
    const auto slot = static_cast<std::uint32_t>(found - names.begin());
    return found != names.end() ? std::optional(slot) : std::nullopt;
  };
  const auto known_names = [names] { return std::vector(names.begin(), names.end()); };
  Expression expression;
  expression.steps_ = expr::parse(text, {false, slot_of, known_names}).steps;
  return expression;
}

bool is_identifier(std::string_view text) {
  return !text.empty() && starts_name(text.front()) && std::ranges::all_of(text, continues_name);
}

}  // namespace cantrip
