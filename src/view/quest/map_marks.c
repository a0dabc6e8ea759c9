#include "view/quest/map_marks.h"

#include "core/bounds.h"
#include "view/quest/art.h"
#include "view/quest/companions.h"
#include "view/quest/intents.h"

/* A cell's three characters. One whose glyph is a space leaves what the slice has drawn there. */
typedef struct marks {
    canvas_cell left, middle, right;
} marks;

static const canvas_cell blank = {' ', INK_PLAIN};

static canvas_cell first_of(canvas_cell wanted, canvas_cell otherwise)
{
    return wanted.glyph != ' ' ? wanted : otherwise;
}

static canvas_cell letter_of(const quest_thing *thing)
{
    const ink color = quest_looks[thing->kind].color;
    return (canvas_cell){(uint32_t)quest_templates[thing->kind].letter,
                         thing->out_of_sight ? (color & INK_COLOR) | INK_DIM : color};
}

static canvas_cell look_of_fill(quest_terrain terrain)
{
    if (terrain.fire)
        return (canvas_cell){'^', INK_RED | INK_BOLD};
    if (terrain.water)
        return (canvas_cell){'~', INK_BLUE | INK_BOLD};
    return terrain.smoke ? (canvas_cell){'%', INK_DIM} : blank;
}

static canvas_cell look_of_friends(const quest_world *world, meiro_cell cell)
{
    for (int i = 0; i < world->friend_count; i++)
        if (world->friends[i].cell == cell && world->friends[i].fate <= QUEST_CARRIED)
            return (canvas_cell){(uint32_t)quest_templates[QUEST_FRIEND].letter,
                                 art_friend_ink(i) |
                                     (world->friends[i].fate == QUEST_CARRIED ? INK_REVERSE : 0)};
    return blank;
}

static marks marks_of(const quest_view *view, meiro_cell cell)
{
    const quest_world *world = &view->world;
    const quest_thing *thing = quest_view_thing_at(view, cell);
    const quest_threat *threat = attack_threat_at(&view->threats, cell);
    const canvas_cell fill = look_of_fill(world->terrain[cell]);
    const canvas_cell shaft = slice_look_of_shaft(world->maze, cell);
    const canvas_cell crack = world->terrain[cell].cracked ? (canvas_cell){'=', INK_YELLOW} : blank;
    const canvas_cell friend = look_of_friends(world, cell);
    marks all = {first_of(shaft, first_of(crack, fill)), first_of(friend, fill),
                 shaft.glyph != ' ' ? first_of(crack, fill) : fill};
    const bool minor = !thing || quest_templates[thing->kind].importance <
                                     quest_templates[QUEST_FRIEND].importance;
    if (thing && (!minor || friend.glyph == ' '))
        all.middle = letter_of(thing);
    /* After a letter, the '^' of a fire would be taken for a step to the north. */
    if (thing && all.right.glyph == '^')
        all.right = blank;
    if (threat) {
        const ink color = intents_ink((quest_intent){threat->action, .turns = threat->turns});
        all.left = (canvas_cell){first_of(all.left, (canvas_cell){'!', 0}).glyph, color};
        all.middle = (canvas_cell){minor && friend.glyph == ' ' ? '!' : all.middle.glyph, color};
        all.right = (canvas_cell){'0' + (uint32_t)meiro_clamp(threat->turns, 1, 9), color};
    }
    if (thing && thing->intent.action != INTENT_NONE) {
        all.right = intents_mark(thing->intent);
        all.right.ink = thing->out_of_sight ? INK_DIM : all.right.ink;
    }
    return all;
}

static void put_marks(canvas *page, const slice *map, meiro_cell cell, marks all)
{
    const canvas_cell looks[] = {all.left, all.middle, all.right};
    for (int i = 0; i < 3; i++)
        if (looks[i].glyph != ' ')
            slice_put_near(page, map, cell, i - 1, 0, looks[i]);
}

/* The first foe straight above or below the hero goes on two corners of the hero's cell. */
static void draw_foe_in_line(canvas *page, const slice *map, const quest_view *view, int way)
{
    const meiro_cell here = quest_view_self(view)->at.cell;
    const quest_thing *foes[QUEST_MAX_THINGS];
    const int count = intents_list_foes(view, foes);
    for (int i = 0; i < count; i++) {
        const meiro_point offset = pose_offset(map->maze, here, foes[i]->at.cell);
        if (offset.x != 0 || offset.y != 0 || offset.z * way <= 0)
            continue;
        canvas_cell letter = letter_of(foes[i]);
        letter.ink |= INK_REVERSE;
        slice_put_near(page, map, here, -2, -way, letter);
        if (foes[i]->intent.action != INTENT_NONE)
            slice_put_near(page, map, here, 2, -way, intents_mark(foes[i]->intent));
        return;
    }
}

static void draw_forecast(canvas *page, const slice *map, const quest_world *now,
                          const quest_world *after)
{
    const ink color = INK_GREEN | INK_BOLD | INK_REVERSE;
    for (meiro_cell cell = 0; cell < now->maze->cells; cell++) {
        const uint32_t fill = look_of_fill(after->terrain[cell]).glyph;
        if (fill != ' ' && fill != look_of_fill(now->terrain[cell]).glyph)
            put_marks(page, map, cell, (marks){{'[', color}, {fill, color}, {']', color}});
    }
    for (int i = now->hero_count; i < now->thing_count; i++) {
        const quest_thing *before = &now->things[i], *landed = &after->things[i];
        const bool dies = before->health > 0 && landed->health == 0;
        if (dies || landed->at.cell != before->at.cell)
            put_marks(page, map, landed->at.cell,
                      (marks){{dies ? 'x' : '[', color},
                              {letter_of(before).glyph, color},
                              {dies ? 'x' : ']', color}});
    }
}

void map_marks_draw(canvas *page, const slice *map, const quest_view *view,
                    const quest_world *forecast)
{
    const quest_world *world = &view->world;
    /* Asking about a cell takes a look at everything, so only those are asked that need it. */
    bool busy[QUEST_MAX_CELLS] = {false};
    for (int i = 0; i < world->thing_count; i++)
        busy[world->things[i].at.cell] = true;
    for (int i = 0; i < world->friend_count; i++)
        busy[world->friends[i].cell] = true;
    for (int i = 0; i < view->threats.count; i++)
        busy[view->threats.items[i].cell] = true;
    const meiro_cell area = (meiro_cell)world->maze->stride[MEIRO_UP];
    const meiro_cell first = (meiro_cell)map->focus.z * area;
    for (meiro_cell cell = first; cell < first + area; cell++) {
        const quest_terrain terrain = world->terrain[cell];
        const quest_thing *thing = busy[cell] ? quest_view_thing_at(view, cell) : NULL;
        /* A creature or a friend can give itself away in a cell that has not been seen. */
        if (slice_shows(map, cell) &&
            (busy[cell] || terrain.cracked || look_of_fill(terrain).glyph != ' '))
            put_marks(page, map, cell, marks_of(view, cell));
        else if (thing)
            put_marks(page, map, cell,
                      (marks){blank, letter_of(thing), intents_mark(thing->intent)});
        else if (busy[cell])
            put_marks(page, map, cell, (marks){blank, look_of_friends(world, cell), blank});
    }
    companions_draw_on_map(page, map, view);
    draw_foe_in_line(page, map, view, 1);
    draw_foe_in_line(page, map, view, -1);
    if (forecast)
        draw_forecast(page, map, world, forecast);
}
