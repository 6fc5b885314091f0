#include "evidence/page.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <rapidcheck/gtest.h>

#include "author/shell_word.hpp"
#include "capture/process.hpp"
#include "evidence/captures.hpp"
#include "evidence/html.hpp"

namespace cantrip {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

static_assert(!std::is_constructible_v<Html, std::string> &&
              !std::is_constructible_v<Html::Pattern, std::string>);

RC_GTEST_PROP(Html, NoTextAddsMarkup, (const std::string& text)) {
  const std::string markup = html("{}", text + "<'\">" + text).markup();
  RC_ASSERT(markup.find_first_of("<>\"'") == std::string::npos);
  RC_ASSERT(html("{}", html("{}", text)).markup() == html("{}", text).markup());
}

TEST(Html, Base64GivesTheVectorsOfRfc4648) {
  EXPECT_EQ(base64_of(""), "");
  EXPECT_EQ(base64_of("foob"), "Zm9vYg==");
  EXPECT_EQ(base64_of("fooba"), "Zm9vYmE=");
  EXPECT_EQ(base64_of("foobar"), "Zm9vYmFy");
  EXPECT_EQ(base64_of("\xFB\xFF\xFE"), "+//+");
}

TEST(Page, LeadsWithItsVerdictAndNeverApproves) {
  const std::string passed = review_page({}, {.checks = {{"budget", CheckOutcome::pass}}});
  EXPECT_THAT(passed, HasSubstr("No check fails"));
  EXPECT_THAT(passed, HasSubstr("not an approval"));
  const std::string failed =
      review_page({}, {.checks = {{"budget", CheckOutcome::pass}, {"flash", CheckOutcome::fail}}});
  EXPECT_THAT(failed, HasSubstr("1 of 2 checks fails"));
  EXPECT_LT(failed.find("<b>flash"), failed.find("<b>budget"));
}

std::string text_in(const Path& file) {
  return read_file(file, std::size_t{1} << 20U);
}

/// What drive_page.html saw of a page.
JsonValue seen_in_browser(const Path& browser, const std::string& page) {
  const test::ScratchFolder folder;
  folder.write("page.html", page);
  const Path driver =
      folder.write("driver.html", text_in(CANTRIP_SOURCE_DIR "/tests/evidence/drive_page.html"));
  const auto word = [&](const Path& path) { return shell_word(path.string()); };
  const std::string command = fmt::format(
      "timeout 240 {} --headless --disable-gpu --disable-quic --no-first-run --disable-sync "
      "--disable-background-networking --disable-component-update "
      "--host-resolver-rules='MAP * ~NOTFOUND' {} --user-data-dir={} "
      "--allow-file-access-from-files --virtual-time-budget=20000 --dump-dom {} >{} 2>{}",
      word(browser), geteuid() == 0 ? "--no-sandbox" : "", word(folder.path() / "profile"),
      word(driver), word(folder.path() / "dom"), word(folder.path() / "log"));
  EXPECT_EQ(std::system(command.c_str()), 0) << text_in(folder.path() / "log");

  const std::string dom = text_in(folder.path() / "dom");
  const std::string_view opening = R"(<pre id="seen">)";
  const std::size_t first = dom.find(opening) + opening.size();
  return JsonValue::parse(dom.substr(first, dom.find("</pre>") - first));
}

TEST(Page, InABrowserHostileTextStaysTextAndThePlayerWorks) {
  const std::optional<Path> browser = find_program("chromium");
  if (!browser) {
    GTEST_SKIP() << "chromium is not on the PATH";
  }
  const std::string text(test::hostile_text);
  const PageFacts facts{text,
                        1,
                        text,
                        text,
                        text,
                        text,
                        text,
                        text,
                        text,
                        text,
                        1,
                        8,
                        {{text, text, 1, text, text, text}},
                        {{text, text, true}},
                        {{text, text}}};
  const Evidence& evidence = test::strobe_evidence();
  const std::string page = review_page(facts, evidence);
  EXPECT_THAT(page, Not(HasSubstr("<img src=x")));

  const JsonValue json = seen_in_browser(*browser, page);
  const Fact seen(&json);
  ASSERT_EQ(seen["error"].text(), "");
  EXPECT_EQ(seen["texts"].items().size(), 8);
  for (const Fact shown : seen["texts"].items()) {
    EXPECT_EQ(shown.text(), text);
  }
  EXPECT_EQ(seen["title"].text(), text + ": review of version 1") << "a script ran";
  EXPECT_EQ(seen["scripts"].number(), 1);
  EXPECT_EQ(seen["images"].number(), evidence.files.size());
  EXPECT_EQ(seen["decoded"].number(), evidence.files.size());
  EXPECT_EQ(seen["frameAfterPlaying"].number(), 5) << "0.55 s of virtual time at 10 fps";
  for (const char* behaviour : {"isStyled", "fitsAPhone", "waits", "scrubs", "warns", "switches",
                                "stopsAtTheEnd", "enlarges"}) {
    EXPECT_TRUE(seen[behaviour].is_true()) << behaviour;
  }
}

}  // namespace
}  // namespace cantrip
