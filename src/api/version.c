#include "zertz/zertz.h"

const char *zertz_version(void) { return ZERTZ_VERSION; }
