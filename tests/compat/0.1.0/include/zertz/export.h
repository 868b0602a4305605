/* Linkage of the public API. */
#ifndef ZERTZ_EXPORT_H
#define ZERTZ_EXPORT_H

#ifdef __cplusplus
#define ZERTZ_LINKAGE extern "C"
#else
#define ZERTZ_LINKAGE
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define ZERTZ_API ZERTZ_LINKAGE __attribute__((visibility("default")))
#else
#define ZERTZ_API ZERTZ_LINKAGE
#endif

#endif
