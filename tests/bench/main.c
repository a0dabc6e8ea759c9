/* Runs the sections that are named, or all. README gives the method. */
#include "bench/scratch.h"
#include "bench/sections.h"
#include "bench/table.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(void);
} sections[] = {{"bytes", section_bytes},     {"link", section_link},
                {"play", section_play},       {"screens", section_screens},
                {"mazes", section_mazes},     {"commands", section_commands},
                {"bots", section_bots},       {"balance", section_balance},
                {"parties", section_parties}, {"tables", section_tables}};

static void run(size_t index)
{
    sections[index].run();
    scratch_clear();
}

int main(int argc, char **argv)
{
    require(getenv("MEIRO"), "MEIRO must hold the program's full path");
    scratch_enter();
    for (size_t index = 0; argc == 1 && index < COUNT(sections); index++)
        run(index);
    for (int i = 1; i < argc; i++) {
        size_t index = 0;
        while (strcmp(argv[i], sections[index].name) != 0)
            require(++index < COUNT(sections), "there is no section %s", argv[i]);
        run(index);
    }
    return EXIT_SUCCESS;
}
