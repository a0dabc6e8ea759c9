#include "ui/editor/screen.h"

#include "ui/dialog.h"

void editor_screen_offer(ui *app, const screen *under)
{
    dialog_tell(app, under, "editor", "This screen is not built.");
}

bool editor_screen_resume(ui *app, const char *path)
{
    dialog_tell(app, NULL, "editor", "%s: this screen is not built.", path);
    return false;
}
