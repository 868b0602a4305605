/* Lessons for the run search's guide. A position from self-play is made harder after each success
 * and easier after each failure, so that most searches have something to teach. Of one that
 * succeeds, the nodes on the way to the target are told apart from the rest.
 * train/net/guide.py reads the output. */
#include <stdlib.h>

#include "search/node.h"
#include "search/run/guide.h"
#include "search/thread_pool.h"
#include "train/tune/samples.h"
#include "train/tune/tune.h"

enum { MEMORY = 16 << 20, MOST_NODES = MEMORY / sizeof(RunNode) };
enum { LEAST_EXPANSIONS = 120, MOST_DOUBLINGS = 5, TOO_EASY = 200 /* nodes */ };
enum {
    TRIES_PER_POSITION = 8,
    USUAL_MARBLES = 5,
    ONE_CROWDED_IN = 5,
    ONE_PROFIT_IN = 2,
    ONE_SMALL_IN = 8
};
enum { LESSON_INPUTS = 69, MOST_SUCCESSES = 200 };

typedef enum { FAILED, UNTRIED, SUCCEEDED, FATES } Fate;
static const int LESSONS_PER_SEARCH[FATES] = {[FAILED] = 60, [UNTRIED] = 25, [SUCCEEDED] = 20};

typedef struct {
    int16_t search, output, succeeded;
    int16_t inputs[LESSON_INPUTS];
} Lesson;

typedef struct {
    Worker *worker;
    Search search;
    History history;
    uint64_t random;
    int searches;
    Run run;
    uint8_t fates[MOST_NODES];
} Teacher;

static void begin_search(Teacher *teacher, const Position *position, int target) {
    Worker *worker = teacher->worker;
    history_truncate(&teacher->history, 0);
    if (!history_push(&teacher->history, &(Turn){.position = *position})) abort();
    search_prepare(&teacher->search, 0);
    worker_join(worker, &teacher->search);
    int expansions = LEAST_EXPANSIONS
                     << bits_first(random_next(&teacher->random) | bit(MOST_DOUBLINGS));
    uint64_t variety = random_below(&teacher->random, 2) ? random_next(&teacher->random) : 0;
    run_begin(&teacher->run, &worker->runs, &worker->counter, position,
              (RunGoal){.target = target,
                        .expansions = expansions,
                        .persists = true,
                        .turns = MAX_TURNS,
                        .plies = MAX_PLY,
                        .quarters = 4,
                        .variety = variety});
}

static bool holds_up(Teacher *teacher, const Proposal *proposal) {
    const Position *root = teacher->run.root;
    if (proposal->choice == NO_NODE) return true;
    int alpha = proposal->value == MATE ? MATE_BOUND - 1 : teacher->run.goal.target;
    Frame frame = {alpha, MATE_BOUND, proposal->value == MATE, 0, NOBODY};
    return follow_plan(teacher->worker, root, root->side, &proposal->plan, frame) > alpha;
}

static void find_fates(Teacher *teacher, const int32_t *ends, int count) {
    const RunSpace *space = teacher->run.space;
    memset(teacher->fates, FAILED, (size_t)space->used);
    for (int i = 0; i < MAX_TURNS * QUEUES; i++) {
        const Queue *queue = &teacher->run.queues[i];
        FOR_EACH_CELL (rank, queue->ranks)
            for (int32_t at = queue->first[rank]; at != NO_NODE; at = space->nodes[at].next)
                teacher->fates[at] = i % QUEUES == TO_FORCE ? UNTRIED : FATES;
    }
    while (count--)
        for (int32_t at = ends[count]; at != NO_NODE; at = space->nodes[at].parent)
            teacher->fates[at] = SUCCEEDED;
}

static void write_lesson(Teacher *teacher, const RunNode *node, int output, bool succeeded) {
    Bits trodden = 0;
    for (const RunNode *past = node; past->turns > max_int(node->turns - TURNS_TRODDEN, 0);
         past = &teacher->run.space->nodes[past->parent])
        trodden |= past->busy;
    uint16_t inputs[MOST_GUIDE_INPUTS];
    int count = guide_inputs(&teacher->run, node, trodden, inputs);
    Lesson lesson = {(int16_t)(teacher->searches % INT16_MAX), (int16_t)output, succeeded, {0}};
    for (int i = 0; i < LESSON_INPUTS; i++)
        lesson.inputs[i] = (int16_t)(i < count ? inputs[i] : -1);
    if (count && count <= LESSON_INPUTS) fwrite(&lesson, sizeof lesson, 1, stdout);
}

/* Each search gives about as many lessons, so that the long ones do not drown the others. */
static void write_lessons(Teacher *teacher) {
    const RunSpace *space = teacher->run.space;
    int counts[FATES + 1] = {0};
    for (int i = 0; i < space->used; i++) counts[teacher->fates[i]]++;
    for (int i = 0; i < space->used; i++) {
        Fate fate = teacher->fates[i];
        const RunNode *node = &space->nodes[i];
        if (fate == FATES ||
            random_below(&teacher->random, counts[fate]) >= LESSONS_PER_SEARCH[fate])
            continue;
        bool offers_choice = node->choice_rank == UNRANKED;
        if (offers_choice) write_lesson(teacher, node, BY_CHOICE, fate == SUCCEEDED);
        if (node->turns && (!offers_choice || fate == SUCCEEDED))
            write_lesson(teacher, node, BY_ANY_CHILD, fate == SUCCEEDED);
    }
    teacher->searches++;
}

/* Returns the best value found, or NO_SCORE. After a first success the search goes on for a while,
 * so that fewer good nodes pass for failures. */
static int teach(Teacher *teacher, const Position *position, int target) {
    Run *run = &teacher->run;
    int32_t ends[MOST_SUCCESSES];
    int count = 0, best = NO_SCORE;
    begin_search(teacher, position, target);
    for (const Proposal *proposal; count < MOST_SUCCESSES && (proposal = run_next(run));) {
        if (!holds_up(teacher, proposal)) {
            run_reject(run);
            continue;
        }
        best = max_int(best, proposal->value);
        if (!count && counter_nodes(run->counter) < TOO_EASY) break;
        if (!count) {
            int done = run->goal.expansions - run->expansions_left;
            run->expansions_left = done / 2 + 30;
            run->goal.expansions = done + run->expansions_left;
        }
        ends[count++] = proposal->parent;
    }
    if (count) find_fates(teacher, ends, count), write_lessons(teacher);
    run_end(run);
    return best;
}

static bool is_playable(const Position *position) {
    Bits occupied = position_occupied(position);
    return occupied && moves_are_placements(position) && !position_lost(position) &&
           !variant_wins(position->variant, position->owned[position->side]) &&
           !bits_isolated(occupied, position_vacant(position));
}

static void drop_marble(Position *position, uint64_t *random) {
    position_give(position, POOL,
                  position_lift(position, random_member(random, position_occupied(position))), 1);
}

static void drop_ring(Position *position, uint64_t *random) {
    Bits rings = position_free_rings(position);
    if (rings) position_remove_ring(position, random_member(random, rings));
}

/* By a marble more or less, on the board or with a player. */
static void change_balance(Position *position, bool harder, uint64_t *random) {
    int colour = random_below(random, COLOURS), player = random_below(random, 4);
    bool on_board = player >= 2, from_pool = harder != (on_board || player == position->side);
    if (on_board && harder) {
        drop_marble(position, random);
    } else if (position->owned[from_pool ? POOL : player][colour]) {
        position_give(position, POOL, colour, from_pool ? -1 : 1);
        if (on_board)
            position_put(position, colour, random_member(random, position_vacant(position)));
        else
            position_give(position, player, colour, from_pool ? 1 : -1);
    }
}

/* A marble usually moves as well, so that the next search has another answer. */
static void vary(Position *position, bool harder, uint64_t *random) {
    for (int tries = 0; tries < 20; tries++) {
        Position next = *position;
        change_balance(&next, harder, random);
        if (is_playable(&next) && random_below(random, 3)) {
            int cell = random_member(random, position_vacant(&next));
            position_put(
                &next, position_lift(&next, random_member(random, position_occupied(&next))), cell);
        }
        if (!random_below(random, 4)) drop_ring(&next, random);
        if (!is_playable(&next)) continue;
        *position = next;
        return;
    }
}

static void teach_profits(Teacher *teacher, const Position *position) {
    const uint8_t *own = position->owned[position->side], *other = position->owned[!position->side];
    int target =
        material_worth(position->variant, own, other) - 150 + random_below(&teacher->random, 300);
    for (int i = 0; i < TRIES_PER_POSITION; i++) {
        int value = teach(teacher, position, target);
        if (value == NO_SCORE || value == MATE) return;
        target = value + random_below(&teacher->random, 60);
    }
}

/* A crowded board has a win too easily, and the solver also meets very small boards. */
static bool teach_from(const Sample *sample, void *context) {
    Teacher *teacher = context;
    uint64_t *random = &teacher->random;
    Position position = sample->position;
    if (random_below(random, ONE_CROWDED_IN))
        while (bits_count(position_occupied(&position)) > USUAL_MARBLES)
            drop_marble(&position, random);
    if (!random_below(random, ONE_SMALL_IN))
        for (int i = bits_count(position.rings) / 2; i > 0; i--) drop_ring(&position, random);
    if (!is_playable(&position)) return true;
    if (random_below(random, ONE_PROFIT_IN))
        for (int i = 0; i < TRIES_PER_POSITION; i++)
            vary(&position, teach(teacher, &position, MATE_BOUND) != NO_SCORE, random);
    else
        teach_profits(teacher, &position);
    return !ferror(stdout);
}

int tune_lessons(FILE *samples, uint64_t seed) {
    static Teacher teacher;
    ThreadPool *pool = thread_pool_new(1, 2 * MEMORY, (PoolJob){0});
    if (!pool) return fputs("tune_eval: out of memory\n", stderr), 1;
    teacher.random = mix(seed);
    teacher.search = (Search){.history = &teacher.history,
                              .ignores_book = true,
                              .limits = limits_none(),
                              .skill = skill_limits(MAX_SKILL),
                              .multipv = 1,
                              .threads = 1};
    thread_pool_lend_tables(pool, &teacher.search);
    teacher.worker = thread_pool_worker(pool);
    const int32_t shape[] = {GUIDE_INPUTS, LESSON_INPUTS};
    fwrite(shape, sizeof shape, 1, stdout);
    bool written = samples_read(samples, teach_from, &teacher) && fflush(stdout) == 0;
    thread_pool_free(pool);
    history_free(&teacher.history);
    return !written;
}
