#include "support/quest_bot.h"

#include "game/quest/friends.h"
#include "game/quest/senses.h"
#include "support/quests.h"

#include <stdlib.h>
#include <string.h>

enum {
    DETOUR = 12,      /* the steps that an item, a cave or a shrine is worth */
    WORTH_A_PICK = 8, /* the steps that digging must save */
    NO_WAY = QUEST_MAX_CELLS,
    UNSEEN = 1 << QUEST_NOTHING, /* in a set of kinds: a cell that is yet to be seen */
    BY_PEN = 1 << QUEST_FRIEND,  /* and one that a wall parts from friends who have been seen */
    ENEMIES = 1 << QUEST_GOBLIN | 1 << QUEST_BOSS,
    OBSTACLES = 1 << QUEST_GOAL | 1 << QUEST_DOOR | 1 << QUEST_BOSS
};

typedef struct mind {
    quest_bot bot;
    const quest *game;
    const meiro_maze *maze;
    int hero;
    quest_view view;
    const quest_thing *self;
    const int *pack;
    uint32_t all;                    /* the kinds that are known to be somewhere, a bit each */
    uint32_t kinds[QUEST_MAX_CELLS]; /* and in each cell */
    quest_command choice;
} mind;

static bool choose(mind *me, quest_verb verb, meiro_dir dir)
{
    me->choice = (quest_command){me->hero, verb, dir, me->self->at.orientation};
    if ((verb == QUEST_SHOOT || verb == QUEST_DIG) && dir != me->self->at.orientation.facing) {
        me->choice.verb = QUEST_FACE;
        me->choice.orientation = pose_face(me->self->at.orientation, dir, true);
    }
    return true;
}

static bool seen(const mind *me, meiro_cell cell)
{
    return known_map_has(&me->game->known, cell, KNOWN_SEEN);
}

/* The neighbour behind an open face of a seen cell, or MEIRO_NO_CELL. */
static meiro_cell beyond(const mind *me, meiro_cell cell, meiro_dir dir)
{
    return meiro_maze_is_open(me->maze, cell, dir) ? meiro_maze_step(me->maze, cell, dir)
                                                   : MEIRO_NO_CELL;
}

static bool is_free(const mind *me, meiro_cell cell)
{
    return cell != MEIRO_NO_CELL && !(me->kinds[cell] & (OBSTACLES | ENEMIES | 1 << QUEST_CAVE));
}

/* The steps to the nearest of some kinds, hoping that no wall stands between two unseen cells. */
static int plan(const mind *me, meiro_cell from, uint32_t wanted, int limit, meiro_dir *first)
{
    uint16_t queue[QUEST_MAX_CELLS], steps[QUEST_MAX_CELLS];
    uint8_t began[QUEST_MAX_CELLS];
    if (!(wanted & (me->all | UNSEEN)))
        return NO_WAY;
    memset(steps, 0, me->maze->cells * sizeof *steps);
    queue[0] = (uint16_t)from;
    steps[from] = 1;
    for (int head = 0, count = 1; head < count && steps[queue[head]] <= limit; head++) {
        const meiro_cell cell = queue[head];
        const meiro_faces faces =
            seen(me, cell) ? me->maze->open[cell] : meiro_maze_inner_faces(me->maze, cell);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            const meiro_cell next = meiro_maze_step(me->maze, cell, dir);
            if (!(faces & meiro_face(dir)) || steps[next] ||
                (seen(me, next) && !meiro_maze_is_open(me->maze, cell, dir)))
                continue;
            began[next] = head ? began[cell] : (uint8_t)dir;
            if (wanted & (seen(me, next) ? me->kinds[next] : UNSEEN) &&
                !(me->kinds[next] & OBSTACLES & ~wanted)) {
                *first = (meiro_dir)began[next];
                return steps[cell];
            }
            steps[next] = (uint16_t)(steps[cell] + 1);
            if (!(me->kinds[next] & OBSTACLES))
                queue[count++] = (uint16_t)next;
        }
    }
    return NO_WAY;
}

static bool go(mind *me, uint32_t wanted, int limit)
{
    meiro_dir way;
    return plan(me, me->self->at.cell, wanted, limit, &way) < NO_WAY && choose(me, QUEST_STEP, way);
}

static int usable(const mind *me, quest_kind kind)
{
    return me->bot.spurns == kind ? 0 : me->pack[kind];
}

/* Goes to a thing that it knows of, through a wall if that pays. */
static bool make_for(mind *me, quest_kind kind)
{
    const meiro_cell cell = me->self->at.cell;
    meiro_dir way, unused;
    const int steps = plan(me, cell, 1U << kind, NO_WAY, &way);
    if (steps == NO_WAY)
        return false;
    const unsigned walls = meiro_maze_inner_faces(me->maze, cell) & ~me->maze->open[cell];
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && usable(me, QUEST_PICK); dir++) {
        const meiro_cell next = meiro_maze_step(me->maze, cell, dir);
        if (walls & meiro_face(dir) && seen(me, next) && is_free(me, next) &&
            plan(me, next, 1U << kind, steps - WORTH_A_PICK, &unused) < NO_WAY)
            return choose(me, QUEST_DIG, dir);
    }
    return choose(me, QUEST_STEP, way);
}

static bool is_safe(const mind *me, meiro_cell cell)
{
    return is_free(me, cell) && quest_view_threat(&me->view, cell) == 0;
}

/* How good a cell is to dodge into: safe first, or else next to safety; then near the boss. */
static int refuge(const mind *me, meiro_cell cell)
{
    int worth = is_safe(me, cell) ? 100 : 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && is_free(me, cell); dir++) {
        const meiro_cell next = beyond(me, cell, dir);
        if (next != MEIRO_NO_CELL)
            worth += is_safe(me, next) + (me->kinds[next] >> QUEST_BOSS & 1 ? worth / 10 : 0);
    }
    return worth;
}

static bool dodge(mind *me)
{
    const int threat = quest_view_threat(&me->view, me->self->at.cell);
    int best = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && threat; dir++) {
        const int worth = refuge(me, beyond(me, me->self->at.cell, dir));
        if (worth > best) {
            best = worth;
            choose(me, QUEST_STEP, dir);
        }
    }
    return threat == 1 ? best >= 100 : best > 0 && best < 100;
}

static bool drink(mind *me)
{
    const int wound = me->game->heroes[me->hero].full_health - me->self->health;
    const int danger = me->all >> QUEST_BOSS & 1 ? quest_templates[QUEST_BOSS].damage.most : 5;
    return usable(me, QUEST_POTION) && (wound >= 14 || me->self->health <= danger) &&
           choose(me, QUEST_DRINK, MEIRO_NORTH);
}

/* Hits one of that kind next to it, or shoots one that is further off. */
static bool attack(mind *me, quest_kind kind)
{
    const int arrows = me->pack[QUEST_ARROW] - (kind == QUEST_CAVE);
    bool found = false;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && me->all >> kind & 1; dir++) {
        meiro_cell landing;
        const int target = quest_aim(me->game, me->hero, dir, &landing);
        if (target == QUEST_NOBODY || me->game->things[target].kind != kind)
            continue;
        if (landing == beyond(me, me->self->at.cell, dir))
            return choose(me, arrows > 0 ? QUEST_SHOOT : QUEST_STEP, dir);
        if (arrows > 0)
            found = choose(me, QUEST_SHOOT, dir);
    }
    return found;
}

/* Lets a near goblin come to it: an archer backs down the corridor meanwhile. */
static bool stand_ready(mind *me)
{
    const meiro_faces noise = quest_view_noise(&me->view);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && me->pack[QUEST_ARROW]; dir++) {
        const meiro_dir back = meiro_dir_opposite(dir);
        if (noise == meiro_face(dir) && is_safe(me, beyond(me, me->self->at.cell, back)))
            return choose(me, QUEST_STEP, back);
    }
    meiro_dir unused;
    return (noise || plan(me, me->self->at.cell, 1 << QUEST_GOBLIN, 2, &unused) < NO_WAY) &&
           choose(me, QUEST_WAIT, MEIRO_NORTH);
}

static bool face_boss(mind *me)
{
    if (!(me->all >> QUEST_BOSS & 1))
        return false;
    const bool fetching = me->self->kind == QUEST_ARCHER && go(me, 1 << QUEST_ARROW, 3);
    if (!fetching && !go(me, 1 << QUEST_BOSS, NO_WAY))
        return false;
    if (!me->bot.rushes && is_free(me, beyond(me, me->self->at.cell, me->choice.dir)) &&
        quest_view_threat(&me->view, beyond(me, me->self->at.cell, me->choice.dir)) == 1)
        choose(me, QUEST_WAIT, MEIRO_NORTH);
    return true;
}

static meiro_cell friend_cell_before(const mind *me, int friend)
{
    for (int i = 0; i < quests_events.run_count; i++)
        if (quests_events.runs[i].number == friend)
            return quest_cell_at(me->maze, quests_events.runs[i].positions[0]);
    return quest_friend_cell(me->game, friend);
}

/* Steps after a friend that has just left its cell, or waits for one that it sees coming. */
static bool follow_friends(mind *me)
{
    const meiro_cell here = me->self->at.cell;
    bool coming = false;
    for (int i = 0; i < me->game->friend_count; i++) {
        const meiro_cell cell = quest_friend_cell(me->game, i);
        if (me->game->friends[i].fate != QUEST_RUNNING || !quest_view_sees(&me->view, cell))
            continue;
        coming = true;
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (beyond(me, here, dir) == cell && friend_cell_before(me, i) == here)
                return choose(me, QUEST_STEP, dir);
    }
    return coming && choose(me, QUEST_WAIT, MEIRO_NORTH);
}

/* With a pick and no key, makes for a wall of the friends' room, and breaks it. */
static bool break_in(mind *me)
{
    if (me->pack[QUEST_KEY] || !usable(me, QUEST_PICK) || !(me->all >> QUEST_DOOR & 1))
        return false;
    for (int i = 0; i < me->game->friend_count; i++) {
        const meiro_cell pen = quest_friend_cell(me->game, i);
        const unsigned walls = meiro_maze_inner_faces(me->maze, pen) & ~me->maze->open[pen];
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && seen(me, pen); dir++) {
            if (!(walls & meiro_face(dir)))
                continue;
            const meiro_cell outside = meiro_maze_step(me->maze, pen, dir);
            if (outside == me->self->at.cell)
                return choose(me, QUEST_DIG, meiro_dir_opposite(dir));
            me->kinds[outside] |= BY_PEN;
            me->all |= BY_PEN;
        }
    }
    return go(me, BY_PEN, NO_WAY);
}

static bool pursue_quest(mind *me)
{
    const bool captives = me->game->friend_count && me->game->friends[0].fate == QUEST_CAPTIVE;
    const bool dares = !me->bot.rushes && (me->self->health > 6 || usable(me, QUEST_POTION));
    if (captives && !me->bot.rushes && me->bot.spurns != QUEST_KEY &&
        (dares || !(me->all >> QUEST_GOAL & 1))) {
        if (make_for(me, me->pack[QUEST_KEY] ? QUEST_DOOR : QUEST_KEY) || break_in(me) ||
            go(me, UNSEEN, NO_WAY))
            return true;
    }
    return make_for(me, QUEST_GOAL) || follow_friends(me) || go(me, UNSEEN, NO_WAY);
}

static bool act_carefully(mind *me)
{
    uint32_t worthwhile = 1 << QUEST_CAVE | 1 << QUEST_SHRINE;
    for (quest_kind kind = QUEST_NOTHING + 1; kind < QUEST_KINDS; kind++)
        worthwhile |= (uint32_t)quest_kind_wants(me->self->kind, kind) << kind;
    if (me->bot.spurns != QUEST_NOTHING)
        worthwhile &= ~(1U << me->bot.spurns);
    if (quest_in_shrine(me->game, me->hero) && me->bot.spurns != QUEST_SHRINE)
        return choose(me, QUEST_SOLVE, MEIRO_NORTH);
    return dodge(me) || drink(me) || attack(me, QUEST_GOBLIN) || attack(me, QUEST_BOSS) ||
           face_boss(me) || stand_ready(me) ||
           (me->bot.spurns != QUEST_CAVE && attack(me, QUEST_CAVE)) || go(me, worthwhile, DETOUR) ||
           pursue_quest(me);
}

static bool act_rashly(mind *me)
{
    return drink(me) || attack(me, QUEST_GOBLIN) || attack(me, QUEST_BOSS) || face_boss(me) ||
           pursue_quest(me);
}

quest_command quest_bot_choose(quest_bot bot, const quest *game, int hero)
{
    /* This bot keeps a set of kinds in 32 bits. */
    if (QUEST_KINDS > 32)
        abort();
    mind me;
    me.bot = bot;
    me.game = game;
    me.maze = game->maze;
    me.hero = hero;
    quest_observe(game, hero, &me.view);
    me.self = &game->things[hero];
    me.pack = game->heroes[hero].pack;
    me.all = 0;
    memset(me.kinds, 0, game->maze->cells * sizeof *me.kinds);
    for (int i = game->hero_count; i < game->thing_count; i++) {
        if (quest_knows(game, i)) {
            me.kinds[game->things[i].at.cell] |= 1U << game->things[i].kind;
            me.all |= 1U << game->things[i].kind;
        }
    }
    if (!(bot.rushes ? act_rashly(&me) : act_carefully(&me)))
        choose(&me, QUEST_WAIT, MEIRO_NORTH);
    return me.choice;
}

void quest_bot_obey(quest *game, quest_command command)
{
    if (command.verb == QUEST_SOLVE) {
        const shrine *puzzle = &game->heroes[command.hero].puzzle;
        diamond_move moves[SHRINE_MAX_MOVES];
        const int count = shrine_solve(puzzle, moves);
        for (int i = 0; i < count; i++)
            quests_do(game, (quest_command){command.hero, QUEST_PUZZLE_MOVE, .move = moves[i]});
    }
    quests_do(game, command);
    meiro_error error;
    if (game->status == QUEST_CLEARED &&
        !quest_do(game, (quest_command){.verb = QUEST_NEXT}, &quests_events, &error))
        abort();
}

void quest_bot_play(quest_bot bot, quest *game)
{
    /* Commands are counted, as one that is refused takes no turn. */
    for (int i = 0; i < QUEST_BOT_PATIENCE && game->status == QUEST_PLAYING; i++)
        quest_bot_obey(game, quest_bot_choose(bot, game, 0));
}
