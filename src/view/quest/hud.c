#include "view/quest/hud.h"

#include "core/bounds.h"
#include "view/quest/art.h"
#include "view/quest/intents.h"

enum { SHORTEST_BAR = 5, LONGEST_BAR = 28 };

/* Writes at the start of what is left of a row, and takes that and a space off the row. */
static void put(canvas *page, rect *row, ink color, const char *text)
{
    if (!*text || row->cols <= 0)
        return;
    const int end = canvas_text(page, row->x, row->y, row->cols, color, text) + 1;
    row->cols -= end - row->x;
    row->x = end;
}

/* The same, if there is room for a bar with `spare` columns after it. */
static void put_bar(canvas *page, rect *row, int spare, int value, int full, ink color)
{
    const int cols = meiro_min(row->cols - spare - 2, LONGEST_BAR);
    if (cols < SHORTEST_BAR || full <= 0)
        return;
    const int filled = (int)(((int64_t)meiro_clamp(value, 0, full) * cols + full - 1) / full);
    canvas_put(page, row->x, row->y, '[', INK_DIM);
    canvas_fill(page, (rect){row->x + 1, row->y, cols, 1}, '.', INK_DIM);
    canvas_fill(page, (rect){row->x + 1, row->y, filled, 1}, '#', color);
    canvas_put(page, row->x + 1 + cols, row->y, ']', INK_DIM);
    row->x += cols + 3;
    row->cols -= cols + 3;
}

/* A label and its text, or where those do not fit, the brief text. */
static void put_fact(canvas *page, rect row, const char *label, phrase text, phrase brief)
{
    put(page, &row, INK_DIM, label);
    put(page, &row, INK_PLAIN, canvas_measure(text.text) <= row.cols ? text.text : brief.text);
}

/* Breath takes the place of the bar while the hero is without air. */
static void draw_hero(canvas *page, rect row, const quest_view *view)
{
    const quest_thing *self = quest_view_self(view);
    const int health = self->health, full = quest_view_hero(view)->full_health;
    const ink state = 3 * health <= full       ? INK_RED | INK_BOLD
                      : 3 * health <= 2 * full ? INK_YELLOW
                                               : INK_GREEN;
    const phrase tips = phrase_of("Tips %d", quest_view_hero(view)->tips);
    const phrase next = phrase_of("+%d/%d", view->world.tally.rescued % QUEST_FRIENDS_PER_TIP,
                                  QUEST_FRIENDS_PER_TIP);
    put(page, &row, state, phrase_of("Health %d/%d", health, full).text);
    if (self->breathless > 0)
        put(page, &row, INK_CYAN | INK_BOLD | INK_REVERSE,
            phrase_of("Breath %d", QUEST_BREATH - self->breathless).text);
    else
        put_bar(page, &row, canvas_measure(tips.text) + canvas_measure(next.text) + 2, health, full,
                state);
    if (row.cols >= canvas_measure(tips.text))
        put(page, &row, quest_view_hero(view)->tips ? INK_BOLD : INK_DIM, tips.text);
    if (row.cols >= canvas_measure(next.text))
        put(page, &row, INK_DIM, next.text);
}

/* In words, or as the letters of the map. An archer's arrows show even when there are none. */
static phrase pack_of(const quest_view *view, bool brief)
{
    phrase words = {""};
    for (quest_kind item = QUEST_NOTHING; item < QUEST_KINDS; item++) {
        const quest_template *kind = &quest_templates[item];
        const int count = quest_view_hero(view)->pack[item];
        if (count == 0 && !(quest_kind_is(item, QUEST_AMMUNITION) &&
                            world_hero_wants(&view->world, view->hero, item)))
            continue;
        if (brief)
            phrase_join(&words, " ", phrase_of("%c:%d", kind->letter, count).text);
        else
            phrase_join(&words, ", ",
                        count == 1 ? kind->name : words_count((uint64_t)count, kind->name).text);
    }
    return *words.text || brief ? words : (phrase){"nothing"};
}

/* The first `most` by name, and then how many more there are. */
static phrase relics_of(const quest_view *view, int most)
{
    phrase words = {""};
    int count = 0;
    for (quest_relic relic = 0; relic < QUEST_RELICS; relic++)
        if (quest_view_hero(view)->relics[relic] && count++ < most)
            phrase_join(&words, ", ", quest_relics[relic].name);
    if (count > most)
        phrase_join(&words, " ", phrase_of("+%d", count - most).text);
    return words;
}

static void draw_relics(canvas *page, rect area, const quest_view *view)
{
    int most = QUEST_RELICS;
    if (!*relics_of(view, most).text)
        return;
    put(page, &area, INK_DIM, "Relics:");
    const rect width = {.cols = area.cols};
    while (most > 0 && canvas_wrap(page, width, INK_PLAIN, relics_of(view, most).text) > area.rows)
        most--;
    canvas_wrap(page, area, INK_PLAIN, relics_of(view, most).text);
}

static void draw_friends(canvas *page, rect row, const quest_view *view)
{
    const struct {
        const char *word, *brief;
        int count;
        ink color;
    } groups[] = {
        {"carried", "taken", view->friends[QUEST_CARRIED], INK_RED | INK_BOLD},
        {"following", "follow", view->friends[QUEST_FOLLOWING], INK_BOLD},
        {"captive", "caged", view->friends[QUEST_CAPTIVE], INK_PLAIN},
        {"rescued", "home", view->world.tally.rescued, INK_PLAIN},
    };
    enum { GROUPS = sizeof groups / sizeof *groups };
    const char *label = "Friends:";
    int cols = -2;
    for (int i = 0; i < GROUPS; i++)
        if (groups[i].count > 0 || i == GROUPS - 1)
            cols += canvas_measure(phrase_of("%d %s, ", groups[i].count, groups[i].word).text);
    if (cols + canvas_measure(label) < row.cols)
        put(page, &row, INK_DIM, label);
    const bool brief = cols > row.cols;
    for (int i = 0; i < GROUPS; i++)
        if (groups[i].count > 0 || i == GROUPS - 1)
            put(page, &row, groups[i].color,
                phrase_of("%d %s%s", groups[i].count, brief ? groups[i].brief : groups[i].word,
                          brief || i == GROUPS - 1 ? "" : ",")
                    .text);
}

static int cols_of_foe(const quest_world *world, const quest_thing *foe, bool brief)
{
    return canvas_measure(intents_owner(world, foe, brief).text) + 1 +
           canvas_measure(intents_badge(foe->intent, brief).text);
}

/* As many as fit the row, in full if all of them do. */
static void draw_foes(canvas *page, rect row, const quest_world *world,
                      const quest_thing *const foes[], int count)
{
    int cols = -2;
    for (int i = 0; i < count; i++)
        cols += cols_of_foe(world, foes[i], false) + 2;
    const bool brief = cols > row.cols;
    for (int drawn = 0; drawn < count && cols_of_foe(world, foes[drawn], brief) <= row.cols;
         drawn++) {
        const quest_thing *foe = foes[drawn];
        const phrase badge = intents_badge(foe->intent, brief);
        const ink color = quest_looks[foe->kind].color;
        put(page, &row, color, intents_owner(world, foe, brief).text);
        if (count == 1 && quest_kind_is(foe->kind, QUEST_SEALS))
            put_bar(page, &row, canvas_measure("!2 charge") + 1, foe->health,
                    world_full_health(world, foe->kind), color);
        put(page, &row, intents_ink(foe->intent), badge.text);
        row.x++;
        row.cols--;
    }
}

/* While the hero cannot shove, the turns to wait stand at the right. Returns the rest of the row.
 */
static rect draw_rest(canvas *page, rect row, const quest_view *view, bool brief)
{
    const int turns = quest_view_hero(view)->winded;
    if (turns == 0)
        return row;
    const phrase text = brief ? phrase_of("W%d", turns) : phrase_of("Winded %d", turns);
    const int cols = meiro_min(canvas_measure(text.text), row.cols);
    canvas_text(page, row.x + row.cols - cols, row.y, cols, INK_YELLOW, text.text);
    row.cols -= cols + 1;
    return row;
}

static rect row_of(rect area, int row)
{
    return (rect){area.x, area.y + row, area.cols, 1};
}

void hud_draw(canvas *page, rect area, const quest_view *view)
{
    const quest_thing *foes[QUEST_MAX_THINGS];
    const int count = intents_list_foes(view, foes);
    draw_hero(page, row_of(area, 0), view);
    if (area.rows < 2)
        return;
    const rect second = draw_rest(page, row_of(area, 1), view, area.rows < HUD_ROWS);
    if (area.rows < HUD_ROWS && count > 0) {
        draw_foes(page, second, &view->world, foes, count);
    } else if (area.rows < HUD_ROWS) {
        phrase brief = pack_of(view, true);
        phrase_join(&brief, " ", phrase_of("f:%d", view->friends[QUEST_FOLLOWING]).text);
        put_fact(page, second, "Pack:", brief, brief);
    }
    if (area.rows < HUD_ROWS)
        return;
    put_fact(page, second, "Pack:", pack_of(view, false), pack_of(view, true));
    draw_friends(page, row_of(area, 2), view);
    /* Two foes or more take the row of the relics, so that the first of them shows in full. */
    if (count > 1)
        draw_foes(page, row_of(area, 3), &view->world, foes, 1);
    else
        draw_relics(page, (rect){area.x, area.y + 3, area.cols, 2 - count}, view);
    draw_foes(page, row_of(area, 4), &view->world, foes + (count > 1), count - (count > 1));
}
