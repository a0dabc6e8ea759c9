#include "view/quest/companions.h"

bool companions_include(const quest_view *view, int hero)
{
    return hero != view->hero && view->world.heroes[hero].presence != HERO_RETIRED;
}

phrase companions_name(const quest_world *world, int hero)
{
    if (*world->heroes[hero].name)
        return phrase_of("%s", world->heroes[hero].name);
    return phrase_of("%s %d", words_capital(quest_templates[world->things[hero].kind].name).text,
                     hero + 1);
}

phrase companions_subject(const quest_view *view, const quest_event *event)
{
    if (event->actor == view->hero)
        return (phrase){"You"};
    if (event->actor != QUEST_NOBODY && event->actor < view->world.hero_count)
        return companions_name(&view->world, event->actor);
    return words_capital(quest_templates[event->subject].name);
}

phrase companions_state(const quest_world *world, int hero)
{
    const quest_hero *own = &world->heroes[hero];
    if (world_hero_in_play(world, hero))
        return phrase_of("%d/%d", world->things[hero].health, own->full_health);
    const bool fallen = world->things[hero].health == 0 && own->presence < HERO_AWAY;
    return phrase_of("%s", fallen ? "fallen" : quest_presence_name(own->presence));
}

ink companions_color(int hero)
{
    static const ink colors[QUEST_MAX_HEROES] = {INK_CYAN, INK_GREEN, INK_YELLOW, INK_MAGENTA};
    return colors[hero];
}

ink companions_ink(const quest_world *world, int hero)
{
    if (world->things[hero].health == 0)
        return INK_RED | INK_BOLD;
    return companions_color(hero) | (world_hero_in_play(world, hero) ? INK_BOLD : 0);
}

static canvas_cell number_of(const quest_world *world, int hero)
{
    return (canvas_cell){'1' + (uint32_t)hero, companions_ink(world, hero) | INK_REVERSE};
}

void companions_draw_on_map(canvas *page, const slice *map, const quest_view *view)
{
    /* The middle of a cell, its left, and then its posts. The right is for what will happen. */
    static const struct {
        int cols, rows;
    } places[QUEST_MAX_HEROES] = {{0, 0}, {-1, 0}, {-2, 1}, {2, 1}};
    const quest_world *world = &view->world;
    for (int hero = 0; hero < world->hero_count; hero++) {
        if (!companions_include(view, hero))
            continue;
        const meiro_cell cell = world->things[hero].at.cell;
        const quest_thing *thing = quest_view_thing_at(view, cell);
        int place = thing && quest_kind_is(thing->kind, QUEST_SOLID);
        for (int other = 0; other < hero; other++)
            place += companions_include(view, other) && world->things[other].at.cell == cell;
        slice_put_near(page, map, cell, places[place].cols, places[place].rows,
                       number_of(world, hero));
    }
}

phrase companions_standing(const quest_view *view, int hero)
{
    const quest_world *world = &view->world;
    const int32_t level = meiro_maze_point(world->maze, world->things[hero].at.cell).z;
    phrase words = companions_state(world, hero);
    if (level != meiro_maze_point(world->maze, quest_view_self(view)->at.cell).z)
        phrase_add(&words, " Z:%d", (int)level);
    return words;
}
