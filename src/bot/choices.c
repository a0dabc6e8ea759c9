#include "bot/choices.h"

#include "engine/diamond_type.h"
#include "engine/quest_type.h"

void bot_list_choices(const game_view *view, bool at_puzzle, bot_choices *choices)
{
    choices->count = 0;
    choices->relics = NULL;
    if (view->status != GAME_PLAYING)
        return;
    const shrine *puzzle = &view->quest.puzzle;
    if (view->type == &diamond_type) {
        choices->count = (size_t)diamond_moves(&view->diamond.board, diamond_turn(&view->diamond),
                                               choices->moves);
    } else if (view->type == &quest_type && !at_puzzle) {
        choices->count = (size_t)view->quest.offer_count;
        choices->relics = view->quest.offers;
    } else if (at_puzzle && puzzle->made < puzzle->limit) {
        choices->count = (size_t)diamond_moves(&puzzle->board, SHRINE_SIDE, choices->moves);
    }
}

/* A number below 100, and then `after`. */
static char *put_number(char *to, int number, char after)
{
    if (number > 9)
        *to++ = (char)('0' + number / 10);
    *to++ = (char)('0' + number % 10);
    *to++ = after;
    return to;
}

static char *put_point(char *to, diamond_point point, char after)
{
    return put_number(put_number(to, diamond_row(point), ','), diamond_col(point), after);
}

void bot_write_choices(json *out, const bot_choices *choices)
{
    if (choices->count == 0)
        return;
    json_open(out, "choices", '[');
    for (size_t i = 0; i < choices->count; i++) {
        char name[sizeof "16,24-16,24"];
        if (!choices->relics)
            put_point(put_point(name, choices->moves[i].from, '-'), choices->moves[i].to, '\0');
        json_text(out, NULL, choices->relics ? quest_relics[choices->relics[i]].name : name);
    }
    json_close(out, ']');
}

game_command bot_choice_command(const game_view *view, const bot_choices *choices, size_t choice)
{
    if (choices->relics)
        return (game_command){.quest = {.verb = QUEST_CHOOSE, .choice = (int)choice}};
    const diamond_move move = choices->moves[choice];
    if (view->type == &diamond_type)
        return (game_command){.diamond = {DIAMOND_MOVE, move}};
    return (game_command){.quest = {.verb = QUEST_PUZZLE_MOVE, .move = move}};
}
