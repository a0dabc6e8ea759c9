#include "game/quest/actions.h"

#include "game/quest/friends.h"
#include "game/quest/senses.h"
#include "game/quest/world.h"

/* One in this many of the arrows that hit something breaks. */
enum { ARROW_LIFE = 8 };

static bool refuse(quest *game, quest_events *events, quest_happening why, int hero, meiro_dir dir)
{
    world_tell(game, events, why, hero, QUEST_NOBODY, 0)->dir = dir;
    return false;
}

static bool has(quest *game, quest_events *events, int hero, quest_kind kind)
{
    if (game->heroes[hero].pack[kind] == 0)
        world_tell(game, events, QUEST_LACKING, hero, QUEST_NOBODY, 0)->object = kind;
    return game->heroes[hero].pack[kind] > 0;
}

/* The level of what the heroes should look for next, and their own once all is found. */
static int32_t sought_level(const quest *game, int hero)
{
    static const quest_kind sought[] = {QUEST_KEY, QUEST_DOOR, QUEST_GOAL};
    for (size_t i = 0; i < sizeof sought / sizeof *sought; i++) {
        const int thing = world_find(game, sought[i], MEIRO_NO_CELL);
        if (thing != QUEST_NOBODY && !quest_knows(game, thing))
            return meiro_maze_point(game->maze, game->things[thing].at.cell).z;
    }
    return meiro_maze_point(game->maze, game->things[hero].at.cell).z;
}

static void read_map(quest *game, quest_events *events, int hero)
{
    const int32_t level = sought_level(game, hero);
    const meiro_cell area = (meiro_cell)game->maze->stride[MEIRO_UP];
    for (meiro_cell i = 0; i < area; i++)
        known_map_set(&game->known, (meiro_cell)level * area + i, KNOWN_SEEN, true);
    world_tell(game, events, QUEST_MAPPED, hero, QUEST_NOBODY, level);
}

static void leave(quest *game, quest_events *events, int hero, int goal)
{
    const int running = quest_count_friends(game, QUEST_RUNNING);
    game->rescued += running;
    game->status = quest_in_last_maze(game) ? QUEST_WON : QUEST_CLEARED;
    world_tell(game, events, QUEST_LEFT, hero, goal, running);
}

/* Each visit finds the same puzzle, with no move made. */
static void enter_shrine(quest *game, quest_events *events, int hero, int shrine_index)
{
    const uint64_t place = (uint64_t)game->depth << 16 | game->things[shrine_index].at.cell;
    const int grade = 1 + world_difficulty(game) * SHRINE_DEPTHS / QUEST_MAZES;
    game->heroes[hero].puzzle = shrine_make(game->seed ^ place << 32, grade);
    world_tell(game, events, QUEST_AT_SHRINE, hero, shrine_index, 0);
}

static void enter(quest *game, quest_events *events, int hero, meiro_dir dir)
{
    world_move(game, events, hero, dir);
    const meiro_cell cell = game->things[hero].at.cell;
    game->steps++;
    known_map_visit(&game->known, cell);
    friends_free(game, events, hero, false);
    for (int i = 0; i < game->thing_count; i++) {
        quest_thing *thing = &game->things[i];
        if (thing->at.cell != cell)
            continue;
        if (quest_kind_is(thing->kind, QUEST_EXIT)) {
            leave(game, events, hero, i);
        } else if (thing->kind == QUEST_SHRINE) {
            enter_shrine(game, events, hero, i);
        } else if (quest_kind_wants(game->things[hero].kind, thing->kind)) {
            world_tell(game, events, QUEST_TOOK, hero, i, thing->count);
            if (thing->kind == QUEST_MAP)
                read_map(game, events, hero);
            else
                game->heroes[hero].pack[thing->kind] += thing->count;
            *thing = (quest_thing){0};
        }
    }
}

static bool unlock(quest *game, quest_events *events, int hero, int door)
{
    int *keys = &game->heroes[hero].pack[QUEST_KEY];
    if (*keys == 0) {
        world_tell(game, events, QUEST_LOCKED, hero, door, game->heroes[hero].pack[QUEST_PICK]);
        return false;
    }
    world_tell(game, events, QUEST_UNLOCKED, hero, door, 0);
    --*keys;
    game->things[door] = (quest_thing){0};
    friends_route(game);
    friends_free(game, events, hero, true);
    return true;
}

static bool step(quest *game, quest_events *events, int hero, meiro_dir dir)
{
    const quest_thing *self = &game->things[hero];
    if (!meiro_maze_is_open(game->maze, self->at.cell, dir))
        return refuse(game, events, QUEST_BUMPED, hero, dir);
    const meiro_cell next = meiro_maze_step(game->maze, self->at.cell, dir);
    const int other = world_occupant(game, next, QUEST_ENEMY | QUEST_BARRIER);
    const int goal = world_find(game, QUEST_GOAL, next);
    if (other != QUEST_NOBODY && game->things[other].kind == QUEST_DOOR)
        return unlock(game, events, hero, other);
    if (goal != QUEST_NOBODY && world_sealer(game) != QUEST_NOBODY) {
        world_tell(game, events, QUEST_SEALED, hero, goal, 0)->object =
            game->things[world_sealer(game)].kind;
        return false;
    }
    if (other != QUEST_NOBODY)
        world_hurt(game, events, hero, other, world_roll(game, quest_templates[self->kind].damage));
    else
        enter(game, events, hero, dir);
    return true;
}

static void drop_arrow(quest *game, int hero, meiro_cell cell)
{
    int pile = world_find(game, QUEST_ARROW, cell);
    if (cell == game->things[hero].at.cell) {
        game->heroes[hero].pack[QUEST_ARROW]++;
    } else if (pile != QUEST_NOBODY) {
        game->things[pile].count++;
    } else if ((pile = world_add(game, QUEST_ARROW, cell)) != QUEST_NOBODY) {
        game->things[pile].count = 1;
        game->things[pile].notice = QUEST_IN_VIEW;
    }
}

static bool shoot(quest *game, quest_events *events, int hero)
{
    const pose at = game->things[hero].at;
    if (!has(game, events, hero, QUEST_ARROW))
        return false;
    meiro_cell landing;
    const int target = quest_aim(game, hero, at.orientation.facing, &landing);
    if (landing == at.cell)
        return refuse(game, events, QUEST_BUMPED, hero, at.orientation.facing);
    game->heroes[hero].pack[QUEST_ARROW]--;
    const bool broke = target != QUEST_NOBODY && world_roll(game, (quest_dice){1, ARROW_LIFE}) == 1;
    quest_event *flight = world_tell(game, events, QUEST_SHOT, hero, target, 0);
    flight->cell = landing;
    flight->dir = at.orientation.facing;
    if (target != QUEST_NOBODY) {
        const int damage = world_roll(game, quest_templates[QUEST_ARROW].damage);
        const bool point_blank = pose_distance(game->maze, at.cell, landing) == 1;
        world_hurt(game, events, hero, target, point_blank ? damage / 2 : damage);
    }
    /* So far the events are the shot and what came of it. */
    for (int i = 0; i < events->count; i++) {
        events->list[i].by_arrow = true;
        events->list[i].broke = broke;
    }
    /* Under a cave or the boss, an arrow would be out of reach for the rest of the fight. */
    if (world_occupant(game, landing, QUEST_BARRIER) != QUEST_NOBODY)
        landing = meiro_maze_step(game->maze, landing, meiro_dir_opposite(at.orientation.facing));
    if (!broke)
        drop_arrow(game, hero, landing);
    return true;
}

/* The first item by rank that the hero carries and that heals; with none, a potion. */
static quest_kind remedy_of(const quest_hero *hero)
{
    const quest_kind_list items = quest_kinds(QUEST_ITEM, 0);
    for (int i = 0; i < items.count; i++)
        if (hero->pack[items.kinds[i]] > 0 && quest_templates[items.kinds[i]].healing.most > 0)
            return items.kinds[i];
    return QUEST_POTION;
}

static bool drink(quest *game, quest_events *events, int hero)
{
    const int wound = game->heroes[hero].full_health - game->things[hero].health;
    const quest_kind remedy = remedy_of(&game->heroes[hero]);
    if (!has(game, events, hero, remedy))
        return false;
    if (wound == 0)
        return refuse(game, events, QUEST_UNHURT, hero, MEIRO_NORTH);
    const int dose = world_roll(game, quest_templates[remedy].healing);
    const int gain = dose < wound ? dose : wound;
    game->heroes[hero].pack[remedy]--;
    game->things[hero].health += gain;
    world_tell(game, events, QUEST_DRANK, hero, QUEST_NOBODY, gain)->object = remedy;
    return true;
}

static bool dig(quest *game, quest_events *events, int hero)
{
    const meiro_cell cell = game->things[hero].at.cell;
    const meiro_dir dir = game->things[hero].at.orientation.facing;
    if (!has(game, events, hero, QUEST_PICK))
        return false;
    const bool outer = !(meiro_maze_inner_faces(game->maze, cell) & meiro_face(dir));
    if (outer || meiro_maze_is_open(game->maze, cell, dir)) {
        world_tell(game, events, QUEST_UNBREAKABLE, hero, QUEST_NOBODY, outer)->dir = dir;
        return false;
    }
    game->heroes[hero].pack[QUEST_PICK]--;
    meiro_maze_carve(game->maze, cell, dir);
    quest_event *hole = world_tell(game, events, QUEST_DUG, hero, QUEST_NOBODY, 0);
    hole->cell = meiro_maze_step(game->maze, cell, dir);
    hole->dir = dir;
    for (int i = 0; i < game->hero_count; i++)
        known_map_visit(&game->known, game->things[i].at.cell);
    friends_route(game);
    friends_free(game, events, hero, false);
    return true;
}

static void solve(quest *game, quest_events *events, int hero)
{
    const int shrine_index = world_find(game, QUEST_SHRINE, game->things[hero].at.cell);
    if (shrine_index == QUEST_NOBODY || !shrine_solved(&game->heroes[hero].puzzle)) {
        world_tell(game, events, QUEST_LACKING, hero, QUEST_NOBODY, 0)->object = QUEST_SHRINE;
        return;
    }
    const int gain = world_roll(game, quest_templates[QUEST_SHRINE].healing);
    game->heroes[hero].full_health += gain;
    game->things[hero].health = game->heroes[hero].full_health;
    world_tell(game, events, QUEST_BLESSED, hero, shrine_index, gain);
    game->things[shrine_index] = (quest_thing){0};
}

bool actions_do(quest *game, quest_events *events, quest_command command)
{
    shrine *puzzle = &game->heroes[command.hero].puzzle;
    switch (command.verb) {
    case QUEST_STEP:
        return step(game, events, command.hero, command.dir);
    case QUEST_FACE:
        game->things[command.hero].at.orientation = command.orientation;
        return false;
    case QUEST_WAIT:
        return true;
    case QUEST_SHOOT:
        return shoot(game, events, command.hero);
    case QUEST_DRINK:
        return drink(game, events, command.hero);
    case QUEST_DIG:
        return dig(game, events, command.hero);
    case QUEST_SOLVE:
        solve(game, events, command.hero);
        return false;
    case QUEST_PUZZLE_MOVE:
        shrine_play(puzzle, command.move);
        return false;
    case QUEST_PUZZLE_UNDO:
        shrine_undo(puzzle);
        return false;
    case QUEST_PUZZLE_RETRY:
        shrine_retry(puzzle);
        return false;
    case QUEST_NEXT:
        break;
    }
    return false;
}
