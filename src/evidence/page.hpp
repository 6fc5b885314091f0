#pragma once

#include <string>
#include <vector>

#include "evidence/evidence.hpp"

namespace cantrip {

/// What a page tells beside the evidence. Any of it may be a user's text.
struct PageFacts {
  struct Resource {
    std::string path;
    std::string sha256;
    std::uint64_t bytes = 0;
    std::string holder;
    std::string license;
    std::string origin;  ///< Such as "the package" or "the library 'shared art'".
  };

  /// Something that happened to the asset before this capture.
  struct Past {
    std::string time;
    std::string text;
    bool is_failure = false;
  };

  std::string asset;
  int version = 1;
  std::string phase;
  std::string creator;
  std::string intent;  ///< It may have several lines.
  std::string brief;   ///< The whole file.
  std::string program;
  std::string time;
  std::string packet;
  std::string candidate;
  int attempts_spent = 0;
  int attempts_allowed = 0;
  std::vector<Resource> resources;
  std::vector<Past> history;

  /// Each role that must accept, with the command that would record its verdict.
  std::vector<std::pair<std::string, std::string>> review_commands;
};

/// One HTML file that needs no other, and asks nothing of a network.
std::string review_page(const PageFacts& facts, const Evidence& evidence);

}  // namespace cantrip
