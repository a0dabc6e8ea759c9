#include "ui/quest/screen.h"

#include "ui/dialog.h"

void quest_screen_offer(ui *app, const screen *under)
{
    dialog_tell(app, under, "quest", "This screen is not built.");
}

bool quest_screen_resume(ui *app, const char *path)
{
    dialog_tell(app, NULL, "quest", "%s: this screen is not built.", path);
    return false;
}
