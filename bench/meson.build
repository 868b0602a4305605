if cjson.found()
  app_dependencies += cjson
  app_arguments += '-DHAVE_CJSON'
endif
