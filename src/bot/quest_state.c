#include "bot/quest_state.h"

#include "bot/state.h"
#include "game/quest/forecast.h"
#include "view/quest/messages.h"
#include "view/quest/report.h"

static void write_intent(json *out, quest_intent intent)
{
    json_open(out, "intent", '{');
    json_text(out, "action", quest_action_name(intent.action));
    if (quest_action_is_step(intent.action) ||
        (intent.action >= INTENT_SNATCH && intent.action <= INTENT_DROP))
        json_text(out, "dir", meiro_dir_name(intent.dir));
    json_number(out, "turns", intent.turns);
    json_number(out, "damage", intent.damage);
    json_close(out, '}');
}

static void write_thing(json *out, const meiro_maze *maze, const quest_thing *thing)
{
    const quest_template *kind = &quest_templates[thing->kind];
    bot_begin_thing(out, kind->name, meiro_maze_point(maze, thing->at.cell),
                    quest_kind_is(thing->kind, QUEST_ENEMY));
    if (kind->health > 0)
        json_number(out, "health", thing->health);
    if (thing->intent.action != INTENT_NONE)
        write_intent(out, thing->intent);
    if (thing->load != QUEST_NOTHING)
        json_text(out, "carries", quest_templates[thing->load].name);
    if (thing->sign.region != REGION_NONE) {
        json_text(out, "region", quest_region_name(thing->sign.region));
        json_text(out, "prize", quest_prize_name(thing->sign.prize));
    }
    if (thing->out_of_sight)
        json_bool(out, "remembered", true);
    json_close(out, '}');
}

static void write_things(json *out, const quest_world *world, int hero)
{
    json_open(out, "things", '[');
    for (int i = 0; i < world->thing_count; i++)
        if (i != hero && world->things[i].kind != QUEST_NOTHING)
            write_thing(out, world->maze, &world->things[i]);
    for (int i = 0; i < world->friend_count; i++) {
        const quest_friend *one = &world->friends[i];
        if (one->fate == QUEST_HOME || one->fate == QUEST_GONE)
            continue;
        bot_begin_thing(out, quest_templates[QUEST_FRIEND].name,
                        meiro_maze_point(world->maze, one->cell), false);
        json_text(out, "fate", quest_fate_name(one->fate));
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_terrain(json *out, const quest_world *world)
{
    json_open(out, "terrain", '[');
    for (meiro_cell cell = 0; cell < world->maze->cells; cell++) {
        const quest_terrain here = world->terrain[cell];
        if (!(here.water | here.cracked | here.smoke | here.fire))
            continue;
        json_open(out, NULL, '{');
        json_point(out, "at", meiro_maze_point(world->maze, cell));
        if (here.water)
            json_bool(out, "water", true);
        if (here.cracked)
            json_bool(out, "cracked", true);
        if (here.smoke)
            json_bool(out, "smoke", true);
        if (here.fire)
            json_bool(out, "fire", true);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_threats(json *out, const quest_view *view)
{
    json_open(out, "threats", '[');
    for (int i = 0; i < view->threats.count; i++) {
        const quest_threat *threat = &view->threats.items[i];
        json_open(out, NULL, '{');
        json_point(out, "at", meiro_maze_point(view->world.maze, threat->cell));
        json_text(out, "by", quest_templates[threat->attacker].name);
        json_text(out, "action", quest_action_name(threat->action));
        json_number(out, "turns", threat->turns);
        json_number(out, "damage", threat->damage);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_hero(json *out, const quest_view *view)
{
    const quest_hero *hero = quest_view_hero(view);
    json_number(out, "health", quest_view_self(view)->health);
    json_number(out, "full_health", hero->full_health);
    json_number(out, "tips", hero->tips);
    json_number(out, "winded", hero->winded);
    json_number(out, "breathless", quest_view_self(view)->breathless);
    json_open(out, "pack", '{');
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
        if (quest_kind_is(kind, QUEST_ITEM) && kind != QUEST_MAP)
            json_number(out, quest_templates[kind].name, hero->pack[kind]);
    json_close(out, '}');
    json_open(out, "relics", '[');
    for (quest_relic relic = RELIC_GRAPPLE; relic < QUEST_RELICS; relic++)
        if (hero->relics[relic])
            json_text(out, NULL, quest_relics[relic].name);
    json_close(out, ']');
}

void bot_write_quest(json *out, const quest_view *view)
{
    const quest_world *world = &view->world;
    json_number(out, "maze", view->depth + 1);
    json_text(out, "region", quest_region_name(view->place.region));
    json_number(out, "rank", world->rank);
    json_number(out, "turns", world->tally.turns);
    write_hero(out, view);
    json_number(out, "rescued", world->tally.rescued);
    json_open(out, "friends", '{');
    for (quest_fate fate = QUEST_CAPTIVE; fate < QUEST_FATES; fate++)
        json_number(out, quest_fate_name(fate), view->friends[fate]);
    json_number(out, "near", view->friends_near);
    json_close(out, '}');
    write_things(out, world, view->hero);
    write_terrain(out, world);
    meiro_faces heard = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (view->heard[dir] != QUEST_NOTHING)
            heard |= meiro_face(dir);
    bot_write_dirs(out, "heard", heard);
    write_threats(out, view);
    if (quest_view_has_puzzle(view))
        bot_write_shrine(out, &view->puzzle);
}

void bot_write_forecast(json *out, const quest_view *view, quest_command command)
{
    quest_forecast after;
    quest_events events;
    forecast_action(&after, view, command, &events);
    const quest_thing *self = &after.world.things[view->hero];
    json_open(out, "forecast", '{');
    json_text(out, "text", report_forecast(view, &events, &after.world).text);
    json_open(out, "events", '[');
    for (int i = 0; i < events.count; i++)
        bot_write_event(out, quest_happening_name(events.list[i].what),
                        messages_event(view, quest_view_self(view)->at, &events.list[i]).text);
    json_close(out, ']');
    json_point(out, "at", meiro_maze_point(&after.maze, self->at.cell));
    json_number(out, "health", self->health);
    write_things(out, &after.world, view->hero);
    write_terrain(out, &after.world);
    json_close(out, '}');
}
