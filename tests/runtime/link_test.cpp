#include <gmock/gmock.h>

#if __has_include(<link.h>)
#include <link.h>

namespace cantrip {
namespace {

TEST(Linking, AProgramOfFxLoadsNoGraphicsWindowOrVideoLibrary) {
  std::vector<std::string> loaded;
  const auto note = [](dl_phdr_info* library, std::size_t /*size*/, void* names) {
    static_cast<std::vector<std::string>*>(names)->emplace_back(library->dlpi_name);
    return 0;
  };
  dl_iterate_phdr(note, &loaded);

  EXPECT_THAT(loaded, testing::Contains(testing::HasSubstr("libassimp")));
  EXPECT_THAT(loaded, testing::Each(testing::Not(
                          testing::ContainsRegex("/lib(vulkan|SDL|imgui|av[a-z]+\\.|X11)"))));
}

}  // namespace
}  // namespace cantrip
#endif
