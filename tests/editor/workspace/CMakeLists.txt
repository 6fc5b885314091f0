cantrip_tests(workspace JOINS author cantrip_editor)
