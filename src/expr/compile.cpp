// A recursive-descent parser that emits steps as it goes, with precedence climbing for operators.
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
constexpr std::array<Operator, 13> operators{{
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
  Parser(std::string_view text, std::span<const std::string> names) : text_(text), names_(names) {}

  std::vector<Expression::Step> parse() {
    if (text_.size() > limits::expression_length) {
      fail("expr.too-long", 0, fmt::format("the expression has {} characters", text_.size()),
           fmt::format("the limit is {}", limits::expression_length));
    }
    conditional();
    skip_space();
    if (at_ < text_.size()) {
      unexpected("an operator");
    }
    return std::move(steps_);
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
    steps_.push_back(step);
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
      const auto found = std::ranges::find_if(
          operators, [this](const Operator& known) { return sees(known.symbol); });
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

  void name() {
    const std::size_t start = at_;
    while (continues_name(peek()) || peek() == '.') {
      ++at_;
    }
    const std::string_view word = text_.substr(start, at_ - start);
    if (accept("(")) {
      call(word, start);
    } else {
      variable(word, start);
    }
  }

  void variable(std::string_view word, std::size_t start) {
    if (const auto found = std::ranges::find(names_, word); found != names_.end()) {
      emit({Op::variable, static_cast<std::uint32_t>(found - names_.begin())});
      return;
    }
    const auto constant = std::ranges::find(constants, word, &NamedConstant::name);
    if (constant == constants.end()) {
      std::vector<std::string> known(names_.begin(), names_.end());
      known.emplace_back("pi");
      fail("expr.unknown-name", start, fmt::format("unknown name \"{}\"", word),
           suggest_name(word, known));
    }
    emit({Op::constant, 0, constant->value});
  }

  static const Function& function_named(std::string_view word, std::size_t start) {
    const auto found = std::ranges::find(functions, word, &Function::name);
    if (found == functions.end()) {
      std::vector<std::string> known;
      known.reserve(functions.size());
      for (const Function& function : functions) {
        known.emplace_back(function.name);
      }
      fail("expr.unknown-function", start, fmt::format("unknown function \"{}\"", word),
           suggest_name(word, known));
    }
    return *found;
  }

  void call(std::string_view word, std::size_t start) {
    const Function& function = function_named(word, start);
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
    if (given < wanted || (given > wanted && !function.takes_more)) {
      fail("expr.arguments", start,
           fmt::format("{} is given {} argument{}", word, given, given == 1 ? "" : "s"),
           fmt::format("it takes {}{}", wanted, function.takes_more ? " or more" : ""));
    }
  }

  std::string_view text_;
  std::span<const std::string> names_;
  std::vector<Expression::Step> steps_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  std::size_t height_ = 0;  ///< Of the stack, once the steps so far have run.
};

}  // namespace

Expression Expression::compile(std::string_view text, std::span<const std::string> names) {
  Expression expression;
  expression.steps_ = Parser(text, names).parse();
  return expression;
}

bool is_identifier(std::string_view text) {
  return !text.empty() && starts_name(text.front()) && std::ranges::all_of(text, continues_name);
}

}  // namespace cantrip
