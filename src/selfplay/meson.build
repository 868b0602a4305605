app_sources += files('journal.c', 'lesson.c')
