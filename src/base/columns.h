/* The fields of a row of a table, as Zertz writes it or as a spreadsheet saves it again. */
#ifndef BASE_COLUMNS_H
#define BASE_COLUMNS_H

/* A tab; or if the row has none, the first semicolon, comma or bar in it. */
char columns_separator(const char *row);
/* Ends the next field in place, without its quotes and outer blanks. Past the last, it is empty. */
char *columns_next(char **cursor, char separator);

#endif
