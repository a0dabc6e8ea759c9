#include "core/random.h"
#include "support/suite.h"
#include "term/decode.h"

#include <stdio.h>
#include <string.h>

/* In input, a silence as long as the decoder cares to wait. */
#define PAUSE "\377"

static char *describe(char *end, term_event event)
{
    static const char *const actions[] = {[TERM_PRESS] = "press",
                                          [TERM_DRAG] = "drag",
                                          [TERM_RELEASE] = "release",
                                          [TERM_POSITION] = "position"};
    if (event.kind == TERM_KEY || event.kind == TERM_PASTED || event.kind == TERM_WHEEL) {
        end = stpcpy(end, event.kind == TERM_KEY ? "" : event.kind == TERM_WHEEL ? "wheel" : "+");
        if (event.key == KEYCODE_ALT)
            return stpcpy(end, "Alt ");
        if (event.key >= 0x80 && event.key < KEYCODE_UP)
            return end + sprintf(end, "U+%X ", (unsigned)event.key);
        return end + sprintf(end, "%s ", key_to_name(event.key).text);
    }
    if (event.kind == TERM_TIMEOUT)
        return end;
    return end + sprintf(end, "%s:%d,%d ", actions[event.kind], event.x, event.y);
}

static const char *decoded(const char *bytes)
{
    static char text[512];
    char *end = text;
    decoder input = {0};
    for (; *bytes; bytes++)
        if (*bytes != *PAUSE)
            end = describe(end, decoder_feed(&input, (uint8_t)*bytes));
        else if (decoder_patience(&input) != TERM_FOREVER)
            end = describe(end, decoder_expire(&input));
    end[end > text ? -1 : 0] = '\0';
    return text;
}

static const struct {
    const char *bytes, *events;
} cases[] = {
    {"w[O?", "w [ O ?"},
    {"\r\r\n\n\b\177\t\022", "Enter Enter Enter Backspace Backspace Tab Ctrl-R"},
    {"\303\251\342\224\200\360\237\230\200", "U+E9 U+2500 U+1F600"},
    {"\303" PAUSE "\251", "U+E9"},
    {"\351w\251a\342\224d\303\033[A", "w a d Up"},
    {"\300\241\340\200\241\355\240\200\364\220\200\200\302\233w", "w"},
    {"\033[A\033OB\033[1;5C\033O2D\033[a\033Od", "Up Down Right Left Up Left"},
    {"\033[H\033OH\033[1~\033[7~\033[1;2H\033[7$", "Home Home Home Home Home Home"},
    {"\033[F\033OF\033[4~\033[8~\033[8^\033[8@", "End End End End End End"},
    {"\033[5~\033[6~\033[5;5~\033[6^", "PgUp PgDn PgUp PgDn"},
    {"\033OP\033[11~\033[[A\033[1;2P\033OR\033[[E\033[15~\033[24~", "F1 F1 F1 F1 F3 F5 F5 F12"},
    {"\033" PAUSE "w", "Esc w"},
    {"\033\033" PAUSE, "Esc Esc"},
    {"\033" PAUSE "[" PAUSE "A", "Esc [ A"},
    {"\033" PAUSE "[5~", "Esc PgUp"},
    {"\033" PAUSE "\033[2;2R[5~\033\033[2;2R[5~", "Esc position:1,1 PgUp Esc position:1,1 PgUp"},
    {"\033" PAUSE "[99" PAUSE "~w", "Esc w"},
    {"\033[" PAUSE "5~\033O" PAUSE "A\033[5" PAUSE PAUSE "~", "PgUp Up PgUp"},
    {"\033[" PAUSE "w\033O" PAUSE "a\033[" PAUSE "8" PAUSE, "w a 8"},
    {"\033[" PAUSE PAUSE "A", "Alt A"},
    {"\033P" PAUSE "w\033^" PAUSE "w\033Pw" PAUSE "w", "Alt w Alt w Alt w"},
    {"\033\t\033[Z", "Shift-Tab Shift-Tab"},
    {"\033[1;\033[B\033[1\r", "Down Enter"},
    {"\033q\033[99~\033[?62;4c\033[>0;1;2c\033[I\033[97;5u\033[?1;2$y\033[1;2;3;4;5mw", "Alt w"},
    {"\033[99999999999999999999~\033[12;40R\033[1;2Rw", "position:39,11 position:1,0 w"},
    {"\033]11;rgb:ff/ff/ff\aw\033P>|quit\033\\a\033]" PAUSE "d", "w a Alt d"},
    {"\033[<0;1;1M\033[<32;300;7M\033[<0;300;7m", "press:0,0 drag:299,6 release:299,6"},
    {"\033[<64;5;5M\033[<65;5;5M\033[<16;2;3M", "wheelUp wheelDown press:1,2"},
    {"\033[<2;5;5M\033[<2;5;5m\033[<35;5;5M\033[<66;5;5M\033[<0;0;0M\033[<0;-4;2M\033[<0Mw", "w"},
    {"\033[M qq\033[M@\310q\033[M#qq\033[M`qq", "press:80,80 drag:167,80 release:80,80 wheelUp"},
    {"\033[M " PAUSE "q" PAUSE "qw", "press:80,80 w"},
    {"\033[200~q1\r\033[A\033\033[201~q", "+q +1 q"},
    {"\033[200~q" PAUSE "q", "+q q"},
};

START_TEST(bytes_give_their_events)
{
    ck_assert_str_eq(decoded(cases[_i].bytes), cases[_i].events);
}

START_TEST(escape_is_settled_within_100_ms)
{
    decoder input = {0};
    decoder_feed(&input, KEYCODE_ESCAPE);
    ck_assert_int_gt(decoder_patience(&input), 0);
    ck_assert_int_lt(decoder_patience(&input), 100);
    decoder_expire(&input);
    ck_assert_int_eq(decoder_patience(&input), TERM_FOREVER);
}

START_TEST(no_noise_leaves_the_keyboard_dead_or_the_process_awake)
{
    static const char likely[] = "\033\033\033[[O<M;;0012~$]";
    meiro_random random = {1};
    for (int round = 0; round < 20000; round++) {
        decoder input = {0};
        for (int i = 0; i < 30; i++) {
            const uint32_t pick = meiro_random_below(&random, 512);
            decoder_feed(&input, (uint8_t)(pick < 256 ? pick : likely[pick % strlen(likely)]));
        }
        decoder_expire(&input);
        decoder_expire(&input);
        bool heard = decoder_patience(&input) == TERM_FOREVER;
        for (int i = 0; i < 4; i++)
            decoder_feed(&input, 'w');
        heard &= decoder_feed(&input, 'w').key == 'w';
        if (!heard)
            ck_abort_msg("round %d", round);
    }
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("decode", escape_is_settled_within_100_ms,
                            no_noise_leaves_the_keyboard_dead_or_the_process_awake);
    suite_add_loop(suite, bytes_give_their_events, COUNT_OF(cases));
    return suite;
}
