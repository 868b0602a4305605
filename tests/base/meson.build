test_programs += [{'name': 'base/text', 'sources': files('test_text.c')}]
