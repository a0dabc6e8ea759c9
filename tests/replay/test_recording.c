/* The recorder and the playback, on a made-up game that changes everything that a game can. */
#include "replay/file.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { BAT, CAT, RAT, ANIMALS, NO_ANIMAL = -1, PETS = 5, MOST_CELLS = 216 };

typedef struct pet {
    int kind;
    meiro_cell cell;
    int health;
} pet;

typedef struct zoo {
    uint64_t seed;
    int count;
    pet pets[PETS];
    uint16_t tamed[ANIMALS];
    uint8_t water[MOST_CELLS];
} zoo;

static const char *animal_name(size_t kind)
{
    return (const char *const[]){"bat", "cat", "rat"}[kind];
}

#define PET(member)                                                                                \
    REPLAY_PLACE(zoo, pets[0].member), REPLAY_ROWS(zoo, pets), REPLAY_COUNTED(zoo, count)

static const replay_field fields[] = {
    {"seed", REPLAY_ONE(zoo, seed), REPLAY_NUMBERS(INT64_MIN, INT64_MAX)},
    {"pets", REPLAY_ONE(zoo, count), REPLAY_NUMBERS(0, PETS)},
    {"pet.kind", PET(kind), REPLAY_WORDS(animal_name, ANIMALS, NO_ANIMAL)},
    {"pet.cell", PET(cell), REPLAY_CELLS(0)},
    {"pet.health", PET(health), REPLAY_NUMBERS(-100, 100)},
    {"tamed", REPLAY_PLACE(zoo, tamed[0]), REPLAY_ROWS(zoo, tamed), .row_name = animal_name,
     REPLAY_NUMBERS(0, 1000)},
    {"water", REPLAY_PLACE(zoo, water[0]), REPLAY_ROWS(zoo, water), REPLAY_NUMBERS(0, 9)},
};

static const replay_layout layout = {"zoo", sizeof(zoo), fields, COUNT_OF(fields), MOST_CELLS};

typedef struct game {
    zoo state;
    meiro_maze *maze;
    known_map known;
    replay_moment now;
    list recording;
    recorder writing;
    meiro_random random;
} game;

static meiro_error error;

static uint32_t roll(game *play, uint32_t count)
{
    return meiro_random_below(&play->random, count);
}

static void new_maze(game *play)
{
    known_map_free(&play->known);
    meiro_maze_free(play->maze);
    play->maze = mazes_scatter(mazes_random_size(6, &play->random), 60, &play->random);
    ck_assert(known_map_init(&play->known, play->maze, &error));
    play->now.maze_number++;
    play->now.player = pose_start(play->maze, 0);
    play->state.count = 0;
}

static void begin(game *play, uint64_t seed)
{
    *play = (game){.now = {&play->state, true, &play->known}, .random = {seed}};
    new_maze(play);
    ck_assert(recorder_start(&play->writing, &layout, &play->recording, &play->now));
}

static void end(game *play)
{
    recorder_free(&play->writing);
    list_free(&play->recording);
    known_map_free(&play->known);
    meiro_maze_free(play->maze);
}

static void move(game *play)
{
    pose *player = &play->now.player;
    const meiro_dir dir = (meiro_dir)roll(play, MEIRO_DIRS);
    if (meiro_maze_is_open(play->maze, player->cell, dir)) {
        player->cell = meiro_maze_step(play->maze, player->cell, dir);
        play->now.steps++;
        known_map_visit(&play->known, player->cell);
    } else {
        player->orientation = meiro_orientation_at((int)roll(play, MEIRO_ORIENTATIONS));
    }
}

static void change_something(game *play)
{
    zoo *state = &play->state;
    const meiro_cell cell = roll(play, play->maze->cells);
    switch (roll(play, 20)) {
    case 0:
        if (roll(play, 4) == 0)
            new_maze(play);
        break;
    case 1:
        meiro_maze_set_wall(play->maze, cell, (meiro_dir)roll(play, MEIRO_DIRS),
                            (meiro_wall)roll(play, 4), &error);
        break;
    case 2:
        mazes_mark(play->maze, cell, "SG\0"[roll(play, 3)]);
        break;
    case 3:
        play->now.player.cell = cell;
        play->now.steps = roll(play, 1000);
        break;
    case 4:
        known_map_set(&play->known, cell, KNOWN_CHALKED, roll(play, 2));
        break;
    case 5:
        state->count = (int)roll(play, PETS + 1);
        for (int i = 0; i < state->count; i++)
            state->pets[i] = (pet){(int)roll(play, ANIMALS + 1) - 1, cell, (int)roll(play, 9) - 4};
        break;
    case 6:
        state->tamed[roll(play, ANIMALS)] = (uint16_t)roll(play, 1000);
        state->water[cell] = (uint8_t)roll(play, 3);
        state->seed = state->seed * UINT64_C(0x9e3779b97f4a7c15) + 1;
        break;
    default:
        move(play);
    }
}

static uint64_t mix(uint64_t sum, const void *bytes, size_t size)
{
    return sum * 31 + replay_checksum(bytes, size);
}

/* A number that stands for all that a player knows. */
static uint64_t digest(const zoo *state, const known_map *known, pose player, uint32_t steps)
{
    const meiro_maze *maze = known->maze;
    uint64_t sum = mix(state->seed + steps, &player, sizeof player);
    sum = mix(sum, state->pets, (size_t)state->count * sizeof(pet));
    sum = mix(mix(sum, state->tamed, sizeof state->tamed), state->water, sizeof state->water);
    sum = mix(mix(sum, &maze->size, sizeof maze->size), known->notes, maze->cells);
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        sum = sum * 31 + (uint64_t)meiro_maze_mark(maze, cell);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            sum = sum * 31 + meiro_maze_wall(maze, cell, dir);
    }
    return sum;
}

static uint64_t digest_of_game(const game *play)
{
    return digest(&play->state, &play->known, play->now.player, play->now.steps);
}

static uint64_t digest_at(playback *playing, size_t frame)
{
    ck_assert_msg(playback_seek(playing, frame, &error), "%s", error.cause);
    return digest(playing->state, &playing->known, playing->at.player, playing->at.steps);
}

static void open_as(const game *play, const replay_layout *as, replay_file *file, playback *playing)
{
    ck_assert(replay_file_make(file, &(replay_label){"zoo"}, NULL, &play->recording, &error));
    ck_assert_msg(playback_open(playing, as, file->recording, file->recording_size, NULL, &error),
                  "%s", error.cause);
}

START_TEST(every_frame_is_as_it_was_in_any_order)
{
    enum { FRAMES = 400 };
    game play;
    begin(&play, (uint64_t)_i);
    uint64_t known[FRAMES + 1] = {digest_of_game(&play)};
    for (size_t frame = 1; frame <= FRAMES; frame++) {
        if (roll(&play, 50) == 0) {
            recorder_free(&play.writing);
            ck_assert(recorder_start(&play.writing, &layout, &play.recording, &play.now));
        }
        change_something(&play);
        recorder_add(&play.writing, &play.now);
        known[frame] = digest_of_game(&play);
    }
    replay_file file;
    playback playing;
    open_as(&play, &layout, &file, &playing);
    ck_assert_uint_eq(playing.last_frame, FRAMES);
    for (size_t frame = FRAMES + 1; frame-- > 0;)
        ck_assert_uint_eq(digest_at(&playing, frame), known[frame]);
    for (int i = 0; i < 100; i++) {
        const size_t frame = roll(&play, FRAMES + 1);
        ck_assert_uint_eq(digest_at(&playing, frame), known[frame]);
    }
    playback_free(&playing);
    replay_file_free(&file);
    end(&play);
}

/* Run 0 outgrows the history's frames, and run 1 its changes. */
START_TEST(going_back_past_the_history_is_right)
{
    const size_t frames = _i ? 2 * HISTORY_CHANGES / MOST_CELLS + 100 : 2 * HISTORY_FRAMES + 100;
    game play;
    begin(&play, 3);
    uint64_t *known = calloc(frames + 1, sizeof *known);
    ck_assert(known);
    known[0] = digest_of_game(&play);
    for (size_t frame = 1; frame <= frames; frame++) {
        move(&play);
        memset(play.state.water, _i ? (int)(frame % 7) : 0, MOST_CELLS);
        recorder_add(&play.writing, &play.now);
        known[frame] = digest_of_game(&play);
    }
    replay_file file;
    playback playing;
    open_as(&play, &layout, &file, &playing);
    size_t wrong = 0;
    for (size_t frame = frames + 1; frame-- > 0;)
        wrong += digest_at(&playing, frame) != known[frame];
    ck_assert_uint_eq(wrong, 0);
    playback_free(&playing);
    replay_file_free(&file);
    free(known);
    end(&play);
}

START_TEST(what_a_save_holds_already_is_never_changed_unnoticed)
{
    game play;
    begin(&play, 5);
    static uint32_t saved[1 << 16];
    for (int i = 0; i < 300; i++) {
        list *items = &play.recording;
        memcpy(saved + items->stored, items->items + items->stored,
               (items->count - items->stored) * sizeof *saved);
        ck_assert(memcmp(saved, items->items, items->count * sizeof *saved) == 0);
        const size_t before = items->stored = items->count;
        change_something(&play);
        recorder_add(&play.writing, &play.now);
        ck_assert_uint_ge(items->stored + 1, before);
    }
    end(&play);
}

static const char *later_animal_name(size_t kind)
{
    return (const char *const[]){"rat", "owl", "bat"}[kind];
}

START_TEST(a_later_game_reads_by_name)
{
    /* Cats and water are gone, owls and a seed of another meaning have come, and health is less. */
    static const replay_field later_fields[] = {
        {"luck", REPLAY_ONE(zoo, seed), REPLAY_NUMBERS(7, 9)},
        {"tamed", REPLAY_PLACE(zoo, tamed[0]), REPLAY_ROWS(zoo, tamed),
         .row_name = later_animal_name, REPLAY_NUMBERS(0, 1000)},
        {"pet.health", PET(health), REPLAY_NUMBERS(0, 10)},
        {"pet.kind", PET(kind), REPLAY_WORDS(later_animal_name, ANIMALS, NO_ANIMAL)},
        {"pets", REPLAY_ONE(zoo, count), REPLAY_NUMBERS(0, PETS)},
    };
    const replay_layout later = {"zoo", sizeof(zoo), later_fields, COUNT_OF(later_fields), 1000};
    game play;
    begin(&play, 1);
    play.state = (zoo){99, 3, {{BAT, 1, 50}, {CAT, 1, 5}, {RAT, 1, -5}}, {10, 20, 30}, {1}};
    recorder_add(&play.writing, &play.now);
    replay_file file;
    playback playing;
    open_as(&play, &later, &file, &playing);
    const zoo *read = playing.state;
    const pet pets[] = {{2, 0, 10}, {NO_ANIMAL, 0, 5}, {0, 0, 0}};
    ck_assert_int_eq(read->count, 3);
    ck_assert_mem_eq(read->pets, pets, sizeof pets);
    ck_assert_mem_eq(read->tamed, ((const uint16_t[]){30, 0, 10}), sizeof read->tamed);
    ck_assert_uint_eq(read->seed, 7);
    ck_assert_uint_eq(read->water[0], 0);
    playback_free(&playing);
    replay_file_free(&file);
    end(&play);
}

#define MAZE "\3\2\1\1\1\0\0"
#define WRONG(bytes, what)                                                                         \
    {                                                                                              \
        bytes, sizeof(bytes) - 1, "the replay is damaged: " what " is wrong"                       \
    }

static const struct {
    const char *bytes;
    size_t size;
    const char *cause;
} damaged[] = {
    WRONG("", "the first frame"),
    WRONG("\3\1\1\1\0\0\0", "a maze's size"),
    WRONG("\3\6\6\6\0\0\0", "a maze's size"),
    WRONG("\3\x80\x80\1\x80\x80\1\1", "a maze's size"),
    WRONG("\3\2\1\1\x11\0\0", "a maze's outer wall"),
    WRONG("\3\2\1\1\1\3\0\0\0", "a wall's design"),
    WRONG("\3\2\1\1\1\0\033\0\0", "a mark"),
    WRONG("\3\2\1\1\1\0G\2\0", "a cell"),
    WRONG("\4", "the order of the records"),
    WRONG(MAZE "\x13", "a cell"),
    WRONG(MAZE "\x11\x11", "a cell"),
    WRONG(MAZE "\xc9\xc9", "a cell"),
    WRONG(MAZE "\x40", "an orientation"),
    WRONG(MAZE "\x3f", "a record's code"),
    WRONG(MAZE "\10\0\0\0", "a name"),
    WRONG(MAZE "\7\5ab", "a text"),
    WRONG(MAZE "\5\0\4\x80", "a count of steps"),
};

START_TEST(unsound_records_are_refused)
{
    playback playing;
    ck_assert(!playback_open(&playing, &layout, (const uint8_t *)damaged[_i].bytes,
                             damaged[_i].size, NULL, &error));
    ck_assert_str_eq(error.cause, damaged[_i].cause);
    playback_free(&playing);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("recording", what_a_save_holds_already_is_never_changed_unnoticed,
                            a_later_game_reads_by_name);
    suite_add_loop(suite, every_frame_is_as_it_was_in_any_order, 20);
    suite_add_loop(suite, going_back_past_the_history_is_right, 2);
    suite_add_loop(suite, unsound_records_are_refused, COUNT_OF(damaged));
    return suite;
}
