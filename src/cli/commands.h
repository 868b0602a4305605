/* The subcommands. Each takes its own name as argv[0], and returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

int gui_main(int argc, char **argv);
int play_main(int argc, char **argv);
int convert_main(int argc, char **argv);
int review_main(int argc, char **argv);
int puzzles_main(int argc, char **argv);
int prove_main(int argc, char **argv);
int verify_main(int argc, char **argv);
int openings_main(int argc, char **argv);
int selfplay_main(int argc, char **argv);
int bench_main(int argc, char **argv);
int suite_main(int argc, char **argv);
int match_main(int argc, char **argv);

/* What the program does with no subcommand. */
int ugi_main(void);

#endif
