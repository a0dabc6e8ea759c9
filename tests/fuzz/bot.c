/* A target of `make fuzz`: each line of any input gets one line of sound JSON. */
#include "bot/bot.h"
#include "engine/diamond_type.h"
#include "engine/quest_type.h"
#include "engine/walk_type.h"
#include "fuzz/fuzz.h"
#include "support/json_check.h"

#include <string.h>

static engine *start(uint8_t choice)
{
    static const game_type *const types[] = {&walk_type, &quest_type, &diamond_type};
    const meiro_recipe recipe = meiro_recipe_default(choice);
    const game_setup setup = {
        .recipe = &recipe, .seed = choice, .hero = choice % 2 ? QUEST_ARCHER : QUEST_WARRIOR};
    return engine_start(types[choice % 3], &setup, NULL, &(meiro_error){0});
}

/* The first byte picks the game, and the size of the pieces that the rest comes in. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (length == 0)
        return 0;
    char *text;
    size_t size;
    bot player = {.game = start(bytes[0]),
                  .chosen = settings_default(),
                  .out = {open_memstream(&text, &size)}};
    REQUIRE(player.game && player.out.out);
    bot_begin(&player);
    const size_t piece = 1 + (size_t)bytes[0] * 3;
    for (size_t at = 1; at < length; at += piece)
        bot_feed(&player, (const char *)bytes + at, length - at < piece ? length - at : piece);
    bot_end_input(&player);
    REQUIRE(json_flush(&player.out));
    fclose(player.out.out);

    long lines = 1;
    for (size_t at = 1; at < length; at++)
        lines += bytes[at] == '\n' || at == length - 1;
    REQUIRE(json_check_lines(text) == lines && strlen(text) == size);
    free(text);
    bot_free(&player);
    engine_free(player.game);
    return 0;
}
