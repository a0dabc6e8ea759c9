#include "game/quest/friends.h"

#include "core/bounds.h"
#include "game/quest/attack.h"
#include "game/quest/harm.h"

/* These four are in steps. */
enum { FREEING_REACH = 2, GOAL_REACH = 2, LEAVING_REACH = 4, FOLLOWING_REACH = 16 };
enum { CLIMB_TURNS = 3, PELT_DAMAGE = 1 };

/* What the friends go by in one turn. */
typedef struct surroundings {
    uint16_t to_hero[QUEST_MAX_CELLS], to_goal[QUEST_MAX_CELLS];
    quest_threats threats;
    bool hero_has_air;
} surroundings;

static void distances_from_hero(const quest_world *world, int hero, int limit, uint16_t steps[])
{
    world_distances(world, &world->things[hero].at.cell, 1, QUEST_FIXED, limit, steps);
}

bool friends_free(const quest_turn *turn, int hero)
{
    quest_world *world = turn->world;
    const meiro_cell here = world->things[hero].at.cell;
    bool close = false;
    for (int i = 0; i < world->friend_count && !close; i++)
        close = world->friends[i].fate == QUEST_CAPTIVE &&
                pose_distance(world->maze, here, world->friends[i].cell) <= FREEING_REACH;
    if (!close)
        return false;
    uint16_t steps[QUEST_MAX_CELLS];
    distances_from_hero(world, hero, FOLLOWING_REACH, steps);
    close = false;
    for (int i = 0; i < world->friend_count; i++)
        close |= world->friends[i].fate == QUEST_CAPTIVE &&
                 steps[world->friends[i].cell] <= FREEING_REACH;
    /* Those farther back in the same room come too. */
    int freed = 0;
    for (int i = 0; i < world->friend_count && close; i++) {
        quest_friend *one = &world->friends[i];
        if (one->fate == QUEST_CAPTIVE && steps[one->cell] <= FREEING_REACH + LEAVING_REACH) {
            one->fate = QUEST_FOLLOWING;
            freed++;
        }
    }
    if (freed)
        turn_tell_all(turn, turn_event_at(QUEST_FREED, here, freed));
    return freed > 0;
}

static void rescue(const quest_turn *turn, int count)
{
    quest_world *world = turn->world;
    const int before = world->tally.rescued, most = friends_most_tips(world);
    if (count == 0)
        return;
    world->tally.rescued += count;
    turn_tell_all(turn, turn_event_at(QUEST_RESCUED, world->things[0].at.cell, count));
    const int earned =
        world->tally.rescued / QUEST_FRIENDS_PER_TIP - before / QUEST_FRIENDS_PER_TIP;
    for (int hero = 0; hero < world->hero_count && earned > 0; hero++) {
        int *tips = &world->heroes[hero].tips;
        quest_event event = turn_event(turn, QUEST_RECHARGED, hero, QUEST_NOBODY);
        event.amount = *tips = meiro_max(*tips, meiro_min(*tips + earned, most));
        turn_tell(turn, event);
    }
}

static bool has_air(const quest_world *world, meiro_cell cell)
{
    return world_has_air(world, world->things[0].kind, cell);
}

/* How much a friend would dislike being in the cell. */
static int dislike(const quest_world *world, const surroundings *around, int friend,
                   meiro_cell cell)
{
    enum { AIRLESS = 3, DEADLY = 1000, GOAL_LURE = 100 };
    const quest_threat *threat = attack_threat_at(&around->threats, cell);
    const int keep = 1 + quest_friend_color(friend) / 2, steps = around->to_hero[cell];
    int points = steps > keep ? 2 * (steps - keep) : keep - steps;
    if (around->to_goal[cell] <= GOAL_REACH)
        points = around->to_goal[cell] - GOAL_LURE;
    /* They dive only to follow a hero who has come up again, and then they do not linger. */
    if (!has_air(world, cell) && (steps <= keep || !around->hero_has_air))
        points += around->hero_has_air ? AIRLESS : DEADLY;
    if (world->terrain[cell].fire || (threat && (threat->action >= INTENT_BURST ||
                                                 !quest_kind_is(threat->attacker, QUEST_ENEMY))))
        points += DEADLY;
    return points;
}

/* Returns whether the friend moved. */
static bool take_step(quest_world *world, const surroundings *around, int friend)
{
    quest_friend *one = &world->friends[friend];
    meiro_dir best = MEIRO_NORTH;
    const int staying = dislike(world, around, friend, one->cell);
    int least = staying;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_cell next = meiro_maze_step(world->maze, one->cell, dir);
        if (!meiro_maze_is_open(world->maze, one->cell, dir) ||
            (around->to_hero[next] == WORLD_BARRED && around->to_goal[next] != 0))
            continue;
        const int points = dislike(world, around, friend, next);
        if (points < least) {
            least = points;
            best = dir;
        }
    }
    const bool climbing = least < staying && best == MEIRO_UP && !world->terrain[one->cell].water;
    one->climbed = climbing ? one->climbed + 1 : 0;
    if (least == staying || (climbing && one->climbed < CLIMB_TURNS))
        return false;
    one->climbed = 0;
    one->cell = meiro_maze_step(world->maze, one->cell, best);
    return true;
}

static void survey(const quest_world *world, surroundings *around)
{
    meiro_cell heroes[QUEST_MAX_HEROES], goals[QUEST_MAX_THINGS];
    int hero_count = 0, goal_count = 0;
    const bool sealed = world_find_trait(world, QUEST_SEALS, MEIRO_NO_CELL) != QUEST_NOBODY;
    around->threats.count = 0;
    around->hero_has_air = true;
    for (int i = 0; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        if (i < world->hero_count && world_hero_in_play(world, i)) {
            heroes[hero_count++] = thing->at.cell;
            around->hero_has_air &= has_air(world, thing->at.cell);
        } else if (thing->kind == QUEST_GOAL && !sealed) {
            goals[goal_count++] = thing->at.cell;
        }
        attack_add_threats(world, i, &around->threats);
    }
    world_distances(world, heroes, hero_count, QUEST_FIXED, FOLLOWING_REACH, around->to_hero);
    world_distances(world, goals, goal_count, QUEST_FIXED, GOAL_REACH, around->to_goal);
}

/* With the whistle, the first friend who has a waking enemy in or beside its cell hurts it. */
static bool pelt(const quest_turn *turn)
{
    const quest_world *world = turn->world;
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_thing *foe = &world->things[i];
        meiro_dir dir;
        if (quest_kind_is(foe->kind, QUEST_ENEMY) && !quest_kind_is(foe->kind, QUEST_EXPLODES) &&
            foe->intent.action != INTENT_SLEEP && foe->intent.action != INTENT_STIR &&
            friends_find_unguarded(world, foe->at.cell, &dir) != QUEST_NOBODY) {
            quest_event event = turn_event(turn, QUEST_ATTACKED, i, QUEST_NOBODY);
            event.subject = QUEST_FRIEND;
            event.action = INTENT_THROW;
            event.amount = 1;
            turn_tell(turn, event);
            harm_thing(turn, QUEST_NOBODY, i, PELT_DAMAGE, CAUSE_MISSILE);
            return true;
        }
    }
    return false;
}

bool friends_act(const quest_turn *turn)
{
    quest_world *world = turn->world;
    if (world_count_friends(world, QUEST_FOLLOWING) == 0)
        return false;
    surroundings around;
    survey(world, &around);
    int home = 0;
    for (int i = 0; i < world->friend_count; i++) {
        quest_friend *one = &world->friends[i];
        if (one->fate != QUEST_FOLLOWING || one->clock.waits)
            continue;
        /* To catch up, each colour takes a second step every second, third or fourth turn. */
        if (take_step(world, &around, i) && around.to_goal[one->cell] > 0 &&
            (world->tally.turns + i) % (2 + quest_friend_color(i)) == 0)
            take_step(world, &around, i);
        const quest_terrain here = world->terrain[one->cell];
        one->breathless = has_air(world, one->cell) ? 0 : one->breathless + 1;
        if (around.to_goal[one->cell] == 0) {
            one->fate = QUEST_HOME;
            home++;
        } else if (here.fire || one->breathless > QUEST_BREATH + 1) {
            harm_lose_friend(turn, QUEST_NOBODY, i,
                             here.fire    ? CAUSE_FIRE
                             : here.water ? CAUSE_WATER
                                          : CAUSE_SMOKE);
        }
    }
    rescue(turn, home);
    bool pelted = false;
    for (int hero = 0; hero < world->hero_count; hero++)
        pelted |= world->heroes[hero].relics[RELIC_WHISTLE] && !world->things[hero].clock.waits &&
                  pelt(turn);
    return pelted;
}

int friends_near(const quest_world *world, int hero, bool near[QUEST_MAX_FRIENDS])
{
    uint16_t steps[QUEST_MAX_CELLS];
    distances_from_hero(world, hero, LEAVING_REACH, steps);
    int count = 0;
    for (int i = 0; i < world->friend_count; i++) {
        near[i] = world->friends[i].fate == QUEST_FOLLOWING &&
                  steps[world->friends[i].cell] <= LEAVING_REACH;
        count += near[i];
    }
    return count;
}

int friends_leave(const quest_turn *turn, int hero)
{
    quest_world *world = turn->world;
    bool near[QUEST_MAX_FRIENDS];
    rescue(turn, friends_near(world, hero, near));
    int left = 0;
    for (int i = 0; i < world->friend_count; i++) {
        quest_fate *fate = &world->friends[i].fate;
        if (*fate == QUEST_HOME || *fate == QUEST_GONE)
            continue;
        *fate = near[i] ? QUEST_HOME : QUEST_GONE;
        left += !near[i];
    }
    for (int i = 0; i < world->thing_count; i++)
        if (world->things[i].load == QUEST_FRIEND)
            world->things[i].load = QUEST_NOTHING;
    world->tally.lost += left;
    return left;
}

int friends_find_unguarded(const quest_world *world, meiro_cell cell, meiro_dir *dir)
{
    for (int i = 0; i < world->friend_count; i++) {
        const meiro_cell there = world->friends[i].cell;
        if (world->friends[i].fate != QUEST_FOLLOWING ||
            pose_distance(world->maze, cell, there) > 1 ||
            world_find_trait(world, QUEST_HERO, there) != QUEST_NOBODY)
            continue;
        *dir = world_heading(world->maze, cell, there);
        if (there == cell || meiro_maze_is_open(world->maze, cell, *dir))
            return i;
    }
    return QUEST_NOBODY;
}

void friends_snatch(const quest_turn *turn, int creature)
{
    quest_world *world = turn->world;
    quest_thing *carrier = &world->things[creature];
    meiro_dir dir;
    const int friend = friends_find_unguarded(world, carrier->at.cell, &dir);
    if (friend == QUEST_NOBODY)
        return;
    carrier->load = QUEST_FRIEND;
    carrier->passenger = friend;
    world->friends[friend].fate = QUEST_CARRIED;
    world->friends[friend].cell = carrier->at.cell;
    turn_tell_all(turn, turn_event(turn, QUEST_SNATCHED, creature, QUEST_NOBODY));
}

/* Lists the cells of the caves that let out that kind, and returns how many there are. */
static int list_caves(const quest_world *world, quest_kind kind, meiro_cell cells[])
{
    int count = 0;
    for (int i = 0; i < world->thing_count; i++)
        if (quest_templates[world->things[i].kind].yields == kind)
            cells[count++] = world->things[i].at.cell;
    return count;
}

bool friends_way_to_prison(const quest_world *world, int carrier, meiro_dir *way)
{
    const meiro_cell cell = world->things[carrier].at.cell;
    meiro_cell prisons[QUEST_MAX_THINGS] = {world->cage};
    const int caves = list_caves(world, world->things[carrier].kind, prisons);
    uint16_t steps[QUEST_MAX_CELLS];
    world_distances(world, prisons, caves ? caves : world->cage != MEIRO_NO_CELL,
                    QUEST_FIXED | QUEST_ROCK, QUEST_MAX_CELLS, steps);
    for (*way = MEIRO_NORTH; *way <= MEIRO_DOWN; ++*way)
        if (meiro_maze_is_open(world->maze, cell, *way) && steps[cell] < WORLD_BARRED &&
            steps[meiro_maze_step(world->maze, cell, *way)] < steps[cell])
            return true;
    return false;
}

void friends_deliver(const quest_turn *turn, int carrier)
{
    quest_world *world = turn->world;
    quest_thing *thing = &world->things[carrier];
    if (thing->load != QUEST_FRIEND)
        return;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const int other = world_neighbour(world, thing->at.cell, dir);
        if (other != QUEST_NOBODY &&
            quest_templates[world->things[other].kind].yields == thing->kind) {
            thing->load = QUEST_NOTHING;
            harm_lose_friend(turn, other, thing->passenger, CAUSE_BLOW);
            return;
        }
    }
    if (thing->at.cell == world->cage) {
        thing->load = QUEST_NOTHING;
        world->friends[thing->passenger].fate = QUEST_CAPTIVE;
        turn_tell_all(turn, turn_event(turn, QUEST_CAGED, carrier, QUEST_NOBODY));
    }
}

int friends_most_tips(const quest_world *world)
{
    return world->rank >= RANK_ONE_TIP ? 1 : QUEST_MAX_TIPS;
}
