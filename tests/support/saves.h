/* Games and their files, for tests of the store. Any failure here fails the test. */
#ifndef MEIRO_TESTS_SAVES_H
#define MEIRO_TESTS_SAVES_H

#include "core/random.h"
#include "game/walk.h"
#include "store/save_list.h"
#include "store/walk_schema.h"

#include <sys/resource.h>

#define ASSERT_DONE(call, error) ck_assert_msg(call, "%s: %s", #call, (error).cause)

extern const save_label saves_label;

/* Points HOME at an empty folder, which goes when the test ends, and stops being root. */
const char *saves_enter_home(void);

/* A game with no goal to end it. */
void saves_start_walk(walk *game, meiro_point size);

/* One command at random that changes the game. */
void saves_play(walk *game, meiro_random *random);

bool saves_walks_equal(const walk *a, const walk *b);

/* A new save, committed once. */
save *saves_create(const save_schema *kind, void *state);
void saves_commit(save *held);
save *saves_open(const char *path, const save_schema *kind, void *state);

/* What opening gives. Unless it is SAVE_READY, the state must have stayed all zeros. */
save_status saves_try(const char *path, const save_schema *kind);

/* The newest save's path and its log's, until the next call, and how the list shows the save.
 */
const char *saves_path(void);
const char *saves_log(const char *path);
save_status saves_status(const char *path);

const char *saves_scores_path(void);
int saves_file_count(void);

typedef struct file_image {
    uint8_t *data; /* NULL if there is no such file; the caller frees it */
    size_t size;
} file_image;

file_image saves_read(const char *path);
void saves_write(const char *path, const uint8_t *data, size_t size);
void saves_assert_same(const char *path, file_image image);
size_t saves_size(const char *path);
void saves_execute(const char *path, const char *sql);

/* Check writes to a file with each assertion: make none until RLIM_INFINITY lifts the limit. */
void saves_limit_files(rlim_t size);

#endif
