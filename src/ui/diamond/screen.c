#include "ui/diamond/screen.h"

#include "ui/dialog.h"

void diamond_screen_offer(ui *app, const screen *under)
{
    dialog_tell(app, under, "diamond", "This screen is not built.");
}

bool diamond_screen_resume(ui *app, const char *path)
{
    dialog_tell(app, NULL, "diamond", "%s: this screen is not built.", path);
    return false;
}
