/* What heroes do. Each action returns whether it took time. */
#include "game/quest/friends.h"
#include "game/quest/senses.h"
#include "game/quest/world.h"

/* One in this many of the arrows that hit something breaks. */
enum { ARROW_LIFE = 8 };

static bool refuse(quest *game, quest_happening why, int hero, meiro_dir dir)
{
    world_tell(game, why, hero, QUEST_NOBODY, 0)->dir = dir;
    return false;
}

static bool has(quest *game, int hero, quest_kind kind)
{
    if (game->heroes[hero].pack[kind] == 0)
        world_tell(game, QUEST_LACKING, hero, QUEST_NOBODY, 0)->object = kind;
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

static void read_map(quest *game, int hero)
{
    const int32_t level = sought_level(game, hero);
    const meiro_cell area = (meiro_cell)game->maze->stride[MEIRO_UP];
    for (meiro_cell i = 0; i < area; i++)
        known_map_set(&game->known, (meiro_cell)level * area + i, KNOWN_SEEN, true);
    world_tell(game, QUEST_MAPPED, hero, QUEST_NOBODY, level);
}

static void leave(quest *game, int hero, int goal)
{
    const int running = quest_count_friends(game, QUEST_RUNNING);
    game->rescued += running;
    game->stage = quest_in_last_maze(game) ? QUEST_WON : QUEST_CLEARED;
    world_tell(game, QUEST_LEFT, hero, goal, running);
}

/* Each visit finds the same puzzle, with no move made. */
static void enter_shrine(quest *game, int hero, int altar)
{
    const uint64_t place = (uint64_t)game->depth << 16 | game->things[altar].at.cell;
    const int grade = 1 + world_difficulty(game) * SHRINE_DEPTHS / QUEST_MAZES;
    game->heroes[hero].puzzle = shrine_make(game->seed ^ place << 32, grade);
    world_tell(game, QUEST_AT_SHRINE, hero, altar, 0);
}

static void enter(quest *game, int hero, meiro_cell cell)
{
    game->things[hero].at.cell = cell;
    game->steps++;
    known_map_visit(&game->known, cell);
    friends_free(game, hero, false);
    for (int i = 0; i < game->thing_count; i++) {
        quest_thing *thing = &game->things[i];
        if (thing->at.cell != cell)
            continue;
        if (thing->kind == QUEST_GOAL) {
            leave(game, hero, i);
        } else if (thing->kind == QUEST_SHRINE) {
            enter_shrine(game, hero, i);
        } else if (quest_wants(game, hero, thing->kind)) {
            world_tell(game, QUEST_TOOK, hero, i, thing->count);
            if (thing->kind == QUEST_MAP)
                read_map(game, hero);
            else
                game->heroes[hero].pack[thing->kind] += thing->count;
            *thing = (quest_thing){0};
        }
    }
}

static bool unlock(quest *game, int hero, int door)
{
    int *keys = &game->heroes[hero].pack[QUEST_KEY];
    world_tell(game, *keys ? QUEST_UNLOCKED : QUEST_LOCKED, hero, door, 0);
    if (*keys == 0)
        return false;
    --*keys;
    game->things[door] = (quest_thing){0};
    friends_route(game);
    friends_free(game, hero, true);
    return true;
}

static bool step(quest *game, int hero, meiro_dir dir)
{
    const quest_thing *self = &game->things[hero];
    if (!meiro_maze_is_open(game->maze, self->at.cell, dir))
        return refuse(game, QUEST_BUMPED, hero, dir);
    const meiro_cell next = meiro_maze_step(game->maze, self->at.cell, dir);
    const int other = world_occupant(game, next, QUEST_ENEMY | QUEST_BARRIER);
    const int goal = world_find(game, QUEST_GOAL, next);
    if (other != QUEST_NOBODY && game->things[other].kind == QUEST_DOOR)
        return unlock(game, hero, other);
    if (goal != QUEST_NOBODY && quest_sealed(game)) {
        world_tell(game, QUEST_SEALED, hero, goal, 0);
        return false;
    }
    if (other != QUEST_NOBODY)
        world_hurt(game, hero, other, world_roll(game, quest_templates[self->kind].blow));
    else
        enter(game, hero, next);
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

static bool shoot(quest *game, int hero)
{
    const pose at = game->things[hero].at;
    if (!has(game, hero, QUEST_ARROW))
        return false;
    meiro_cell landing;
    const int target = quest_aim(game, hero, at.orientation.facing, &landing);
    if (landing == at.cell)
        return refuse(game, QUEST_BUMPED, hero, at.orientation.facing);
    game->heroes[hero].pack[QUEST_ARROW]--;
    const bool broke = target != QUEST_NOBODY && world_roll(game, (quest_dice){1, ARROW_LIFE}) == 1;
    quest_event *flight = world_tell(game, QUEST_SHOT, hero, target, broke);
    flight->cell = landing;
    flight->dir = at.orientation.facing;
    if (target != QUEST_NOBODY) {
        const int damage = world_roll(game, quest_templates[QUEST_ARROW].blow);
        const bool point_blank = pose_distance(game->maze, at.cell, landing) == 1;
        world_hurt(game, hero, target, point_blank ? damage / 2 : damage);
    }
    /* Under a cave or the boss, an arrow would be out of reach for the rest of the fight. */
    if (world_occupant(game, landing, QUEST_BARRIER) != QUEST_NOBODY)
        landing = meiro_maze_step(game->maze, landing, meiro_dir_opposite(at.orientation.facing));
    if (!broke)
        drop_arrow(game, hero, landing);
    return true;
}

static bool drink(quest *game, int hero)
{
    const int wound = game->heroes[hero].full_health - game->things[hero].health;
    if (!has(game, hero, QUEST_POTION))
        return false;
    if (wound == 0)
        return refuse(game, QUEST_UNHURT, hero, MEIRO_NORTH);
    const int dose = world_roll(game, quest_templates[QUEST_POTION].blow);
    const int gain = dose < wound ? dose : wound;
    game->heroes[hero].pack[QUEST_POTION]--;
    game->things[hero].health += gain;
    world_tell(game, QUEST_DRANK, hero, QUEST_NOBODY, gain);
    return true;
}

static bool dig(quest *game, int hero)
{
    const meiro_cell cell = game->things[hero].at.cell;
    const meiro_dir dir = game->things[hero].at.orientation.facing;
    if (!has(game, hero, QUEST_PICK))
        return false;
    const bool outer = !(meiro_maze_inner_faces(game->maze, cell) & meiro_face(dir));
    if (outer || meiro_maze_is_open(game->maze, cell, dir)) {
        world_tell(game, QUEST_UNBREAKABLE, hero, QUEST_NOBODY, outer)->dir = dir;
        return false;
    }
    game->heroes[hero].pack[QUEST_PICK]--;
    meiro_maze_carve(game->maze, cell, dir);
    quest_event *hole = world_tell(game, QUEST_DUG, hero, QUEST_NOBODY, 0);
    hole->cell = meiro_maze_step(game->maze, cell, dir);
    hole->dir = dir;
    for (int i = 0; i < game->hero_count; i++)
        known_map_visit(&game->known, game->things[i].at.cell);
    friends_route(game);
    friends_free(game, hero, false);
    return true;
}

static void solve(quest *game, int hero)
{
    const int altar = world_find(game, QUEST_SHRINE, game->things[hero].at.cell);
    if (altar == QUEST_NOBODY || !shrine_solved(&game->heroes[hero].puzzle)) {
        world_tell(game, QUEST_LACKING, hero, QUEST_NOBODY, 0)->object = QUEST_SHRINE;
        return;
    }
    const int gain = world_roll(game, quest_templates[QUEST_SHRINE].blow);
    game->heroes[hero].full_health += gain;
    game->things[hero].health = game->heroes[hero].full_health;
    world_tell(game, QUEST_BLESSED, hero, altar, gain);
    game->things[altar] = (quest_thing){0};
}

static bool act(quest *game, quest_command command)
{
    switch (command.verb) {
    case QUEST_STEP:
        return step(game, command.hero, command.dir);
    case QUEST_FACE:
        game->things[command.hero].at.orientation = command.orientation;
        return false;
    case QUEST_WAIT:
        return true;
    case QUEST_SHOOT:
        return shoot(game, command.hero);
    case QUEST_DRINK:
        return drink(game, command.hero);
    case QUEST_DIG:
        return dig(game, command.hero);
    case QUEST_SOLVE:
        solve(game, command.hero);
        return false;
    }
    return false;
}

static bool may_act(const quest *game, int hero)
{
    return game->things[hero].health > 0 && !game->heroes[hero].acted;
}

static void end_turn(quest *game)
{
    for (int i = 0; i < game->hero_count; i++)
        if (may_act(game, i))
            return;
    game->turns++;
    world_move_enemies(game);
    friends_run(game);
    game->stage = QUEST_LOST;
    for (int i = 0; i < game->hero_count; i++) {
        game->heroes[i].acted = false;
        if (game->things[i].health > 0)
            game->stage = QUEST_PLAYING;
    }
    /* The dead notice nothing, which would take the killer out of the last picture. */
    if (game->stage == QUEST_PLAYING)
        world_notice(game);
}

bool quest_do(quest *game, quest_command command)
{
    game->event_count = 0;
    game->friends_moved = false;
    for (int i = 0; i < game->thing_count; i++)
        game->things[i].from = game->things[i].at.cell;
    if (game->stage != QUEST_PLAYING || !may_act(game, command.hero) || !act(game, command))
        return false;
    if (game->stage != QUEST_PLAYING) {
        game->turns++;
        return true;
    }
    game->heroes[command.hero].acted = true;
    world_notice(game);
    end_turn(game);
    return true;
}
