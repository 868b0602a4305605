/* The tag Date, in a form that sorts: 2024.12.25. */
#ifndef RECORDS_DATE_H
#define RECORDS_DATE_H

#include "records/tags.h"

/* Holds the date as it was written, if that was in another form. */
#define DATE_TEXT_TAG "DateText"

/* Leaves alone a date that it cannot tell for sure, such as 01/02/2024. */
void date_make_sortable(Tags *tags);
/* The reverse, for a format that keeps dates as they were written. */
void date_restore(Tags *tags);

#endif
