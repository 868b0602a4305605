# The HTML report carries its style sheet within it.
report_style = configuration_data()
report_style.set_quoted('REPORT_STYLE', import('fs').read('report.css').replace('\n', '\\n'))
configure_file(output: 'style.h', configuration: report_style)

app_sources += files(
  'analyse.c',
  'analyst.c',
  'choices.c',
  'combination.c',
  'explain.c',
  'explain_json.c',
  'findings.c',
  'grade.c',
  'inquiry.c',
  'marbles.c',
  'miner.c',
  'opinion.c',
  'picture.c',
  'position_set.c',
  'puzzle.c',
  'refuter.c',
  'report_html.c',
  'report_json.c',
  'report_text.c',
  'report_zen.c',
  'review.c',
  'scorecard.c',
  'themes.c',
  'trial.c',
  'words.c',
)

# The static site has no `zertz prove`, and needs only these parts of it.
if not has_tools
  app_sources += files(
    '../prove/certificate/check.c',
    '../prove/solver/solver.c',
  )
endif
