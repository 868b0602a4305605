/* One line of what an engine says. */
#ifndef CLIENT_UGI_LINE_H
#define CLIENT_UGI_LINE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { UGI_OTHER, UGI_INFO, UGI_BESTMOVE, UGI_RESPONSE, UGI_REFUSAL } UgiLineKind;
enum { INFO_DEPTH, INFO_MULTIPV, INFO_CP, INFO_MATE, INFO_NODES, INFO_NPS, INFO_FIGURES };
enum { MAX_PV = 256 };

extern const char *const INFO_NAMES[INFO_FIGURES];

/* Its strings point into the text that it was read from. */
typedef struct {
    UgiLineKind kind;
    /* An answer's first word, which may be empty; a refusal's reason; all of any other line. */
    const char *text;
    bool has[INFO_FIGURES];
    int64_t figures[INFO_FIGURES]; /* 0 where there is none */
    bool is_upper_bound, is_lower_bound;
    const char *pv[MAX_PV];
    int pv_length;
} UgiLine;

/* Cuts the text up. */
void ugi_line_read(UgiLine *line, char *text);

#endif
