/*
 * A cell holds 5x5x5 spots. In one beat a friend moves at most one spot, into one that nobody held
 * or took during that beat, and its body never sticks out of its spots: so none overlap. Only a
 * step forward changes how far a friend has to go, and the spot ahead of the foremost one is
 * always empty: so the crowd never jams.
 */
#include "game/quest/friends.h"

#include "game/quest/world.h"

#include <stdlib.h>
#include <string.h>

enum {
    LANES = 5,
    SPOT = QUEST_UNIT / LANES,
    SLACK = SPOT / 2 - QUEST_FRIEND_RADIUS, /* how far a body may be from its spot's centre */
    EVERY_BEAT = 64,                        /* as a pace; a hero's is 40, a cell a turn */
    SLOWEST = 24,
    FASTEST = 44
};

/* What makes one friend unlike another. */
typedef struct gait {
    int pace, phase;
    int sway; /* beats between one lane and the next */
    meiro_point stance;
} gait;

/* A bit for each spot. */
typedef uint8_t crowd[QUEST_MAX_CELLS * LANES * LANES * LANES / 8];

static gait gait_of(const quest *game, int friend)
{
    meiro_random random = {game->seed ^ (uint64_t)(friend + 1) << 32};
    gait own = {.stance.z = -SLACK};
    own.pace = world_draw(&random, (quest_dice){SLOWEST, FASTEST});
    own.phase = world_draw(&random, (quest_dice){0, 1023});
    own.sway = world_draw(&random, (quest_dice){3, 6});
    own.stance.x = world_draw(&random, (quest_dice){-SLACK, SLACK});
    own.stance.y = world_draw(&random, (quest_dice){-SLACK, SLACK});
    return own;
}

static meiro_cell cell_of(const meiro_maze *maze, meiro_point spot)
{
    return meiro_maze_cell(maze, (meiro_point){spot.x / LANES, spot.y / LANES, spot.z / LANES});
}

int quest_count_friends(const quest *game, quest_fate fate)
{
    int count = 0;
    for (int i = 0; i < game->friend_count; i++)
        count += game->friends[i].fate == fate;
    return count;
}

meiro_cell quest_friend_cell(const quest *game, int friend)
{
    return cell_of(game->maze, game->friends[friend].spot);
}

static meiro_point position_of(meiro_point spot, gait own)
{
    return (meiro_point){spot.x * SPOT + SPOT / 2 + own.stance.x,
                         spot.y * SPOT + SPOT / 2 + own.stance.y,
                         spot.z * SPOT + SPOT / 2 + own.stance.z};
}

meiro_point quest_friend_position(const quest *game, int friend)
{
    return position_of(game->friends[friend].spot, gait_of(game, friend));
}

void friends_place(quest *game, const meiro_cell cells[], int cell_count, int count)
{
    game->friend_count = count;
    game->captives += count;
    for (int i = 0; i < count; i++) {
        /* Strides of 7 visit all 25 spots of a floor, well scattered. */
        const int place = (12 + 3 * (i % cell_count) + 7 * (i / cell_count)) % (LANES * LANES);
        const meiro_point at = meiro_maze_point(game->maze, cells[i % cell_count]);
        game->friends[i] = (quest_friend){
            QUEST_CAPTIVE,
            {at.x * LANES + place % LANES, at.y * LANES + place / LANES, at.z * LANES}};
    }
}

bool friends_valid(const quest *game, int friend)
{
    const meiro_point spot = game->friends[friend].spot, size = game->maze->size;
    return spot.x >= 0 && spot.y >= 0 && spot.z >= 0 && spot.x < size.x * LANES &&
           spot.y < size.y * LANES && spot.z < size.z * LANES;
}

static void flood_to_doors(const quest *game, uint16_t field[], meiro_cell order[], int count)
{
    world_clear(game->maze, field);
    for (int i = 0; i < game->thing_count; i++)
        if (game->things[i].kind == QUEST_DOOR)
            field[game->things[i].at.cell] = WORLD_BARRED;
    world_flood(game->maze, field, order, count, QUEST_MAX_CELLS);
}

void friends_route(quest *game)
{
    meiro_cell order[QUEST_MAX_CELLS];
    int count = 0;
    for (int i = 0; i < game->thing_count; i++)
        if (quest_kind_is(game->things[i].kind, QUEST_EXIT))
            order[count++] = game->things[i].at.cell;
    flood_to_doors(game, game->to_goal, order, count);
}

static bool captive_near(const quest *game, meiro_cell cell)
{
    const meiro_point at = meiro_maze_point(game->maze, cell);
    for (int i = 0; i < game->friend_count; i++) {
        const quest_friend *one = &game->friends[i];
        const int span = abs(one->spot.x / LANES - at.x) + abs(one->spot.y / LANES - at.y) +
                         abs(one->spot.z / LANES - at.z);
        meiro_dir face;
        if (one->fate == QUEST_CAPTIVE && span <= WORLD_EARSHOT &&
            world_carries(game, cell, quest_friend_cell(game, i), WORLD_EARSHOT, &face))
            return true;
    }
    return false;
}

void friends_free(quest *game, quest_events *events, int hero, bool anyway)
{
    const meiro_cell cell = game->things[hero].at.cell;
    if (!anyway && !captive_near(game, cell))
        return;
    uint16_t field[QUEST_MAX_CELLS];
    meiro_cell order[QUEST_MAX_CELLS];
    order[0] = cell;
    flood_to_doors(game, field, order, 1);
    int freed = 0;
    for (int i = 0; i < game->friend_count; i++) {
        if (game->friends[i].fate == QUEST_CAPTIVE &&
            field[quest_friend_cell(game, i)] < WORLD_BARRED) {
            game->friends[i].fate = QUEST_RUNNING;
            freed++;
        }
    }
    if (freed)
        world_tell(game, events, QUEST_FREED, hero, QUEST_NOBODY, freed);
}

/* Takes a spot for the rest of the beat. False if it was taken already. */
static bool claim(crowd taken, const meiro_maze *maze, meiro_point spot)
{
    const int bit = (spot.z * maze->size.y * LANES + spot.y) * maze->size.x * LANES + spot.x;
    const uint8_t before = taken[bit / 8];
    taken[bit / 8] |= (uint8_t)(1U << bit % 8);
    return taken[bit / 8] != before;
}

/* Down before along before up, so that they keep to the floor of a chamber. False if no way. */
static bool way_on(const quest *game, meiro_cell cell, meiro_dir *way)
{
    for (unsigned i = 0; i < MEIRO_DIRS && game->to_goal[cell] < WORLD_BARRED; i++) {
        *way = (meiro_dir)((MEIRO_DOWN + i) % MEIRO_DIRS);
        if (meiro_maze_is_open(game->maze, cell, *way) &&
            game->to_goal[meiro_maze_step(game->maze, cell, *way)] < game->to_goal[cell])
            return true;
    }
    return false;
}

/* One beat of one friend: forward if that is due, or else down to the floor, or else aside. */
static meiro_point stride(const quest *game, crowd taken, meiro_point spot, gait own, int clock)
{
    meiro_dir way, tries[3];
    if (!way_on(game, cell_of(game->maze, spot), &way))
        return spot;
    int count = 0;
    clock += own.phase;
    if (clock % EVERY_BEAT * own.pace % EVERY_BEAT < own.pace)
        tries[count++] = way;
    if (!meiro_dir_is_vertical(way) && spot.z % LANES > 0)
        tries[count++] = MEIRO_DOWN;
    const bool across_y = way == MEIRO_EAST || way == MEIRO_WEST;
    const int lane = (across_y ? spot.y : spot.x) % LANES;
    const int wanted = abs(clock / own.sway % (2 * (LANES - 1)) - (LANES - 1));
    const meiro_dir higher = across_y ? MEIRO_SOUTH : MEIRO_EAST;
    if (wanted != lane)
        tries[count++] = wanted > lane ? higher : meiro_dir_opposite(higher);
    for (int i = 0; i < count; i++) {
        const meiro_point next = meiro_point_step(spot, tries[i]);
        if (claim(taken, game->maze, next))
            return next;
    }
    return spot;
}

/* `gaits` go with the runs. Returns how many got home. */
static int run_beat(quest *game, quest_events *events, int beat, const gait gaits[])
{
    crowd taken;
    memset(taken, 0, (game->maze->cells * LANES * LANES * LANES + 7) / 8);
    for (int i = 0; i < game->friend_count; i++)
        if (game->friends[i].fate != QUEST_HOME)
            claim(taken, game->maze, game->friends[i].spot);
    const int clock = game->turns % (1 << 20) * QUEST_BEATS + beat;
    int arrived = 0;
    for (int i = 0; i < events->run_count; i++) {
        quest_run *run = &events->runs[i];
        quest_friend *one = &game->friends[run->number];
        if (one->fate != QUEST_RUNNING)
            continue;
        one->spot = stride(game, taken, one->spot, gaits[i], clock);
        run->positions[beat + 1] = position_of(one->spot, gaits[i]);
        run->witnesses[beat] = (1U << game->hero_count) - 1;
        if (game->to_goal[cell_of(game->maze, one->spot)] == 0) {
            one->fate = QUEST_HOME;
            arrived++;
        }
    }
    return arrived;
}

void friends_run(quest *game, quest_events *events)
{
    gait gaits[QUEST_MAX_FRIENDS];
    int count = 0;
    for (int i = 0; i < game->friend_count; i++) {
        if (game->friends[i].fate == QUEST_RUNNING) {
            gaits[count] = gait_of(game, i);
            events->runs[count] = (quest_run){
                .number = i, .positions = {position_of(game->friends[i].spot, gaits[count])}};
            count++;
        }
    }
    events->run_count = count;
    int arrived = 0;
    for (int beat = 0; beat < QUEST_BEATS && count > 0; beat++)
        arrived += run_beat(game, events, beat, gaits);
    game->rescued += arrived;
    if (arrived)
        world_tell(game, events, QUEST_ARRIVED, QUEST_NOBODY, QUEST_NOBODY, arrived);
}
