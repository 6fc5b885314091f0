cantrip_tests(workspace JOINS scene cantrip_editor)
