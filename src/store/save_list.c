#include "store/save_list.h"

#include "store/diamond_schema.h"
#include "store/edit_schema.h"
#include "store/folder.h"
#include "store/header.h"
#include "store/lock.h"
#include "store/quest_schema.h"
#include "store/race_schema.h"
#include "store/score_db.h"
#include "store/walk_schema.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A save up to this size is checked from end to end even for a listing. */
enum { QUICK_TO_CHECK = 128 * 1024 };

/* A temporary file that nobody has written for this long was left by a kill. */
enum { ABANDONED_SECONDS = 60 };

static bool ends_with(const char *text, const char *end)
{
    const size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && strcmp(text + length - end_length, end) == 0;
}

/* Removes the file if a kill left it: a save that was half made, or the log of a removed one. */
static void remove_if_left_over(char *path)
{
    meiro_error ignored;
    struct stat file;
    if (ends_with(path, FOLDER_TEMPORARY)) {
        if (stat(path, &file) == 0 && file.st_mtime < time(NULL) - ABANDONED_SECONDS)
            save_abandon(path, &ignored);
    } else if (ends_with(path, FOLDER_SAVE FOLDER_LOG)) {
        path[strlen(path) - strlen(FOLDER_LOG)] = '\0';
        if (access(path, F_OK) != 0 && errno == ENOENT)
            folder_remove_log(path);
    }
}

static bool add(save_list *saves, const char *path, meiro_error *error)
{
    struct stat file, log;
    if (stat(path, &file) != 0)
        return true;
    save_entry *entries = realloc(saves->entries, (saves->count + 1) * sizeof *entries);
    if (!entries)
        return meiro_fail_memory(error);
    saves->entries = entries;
    save_entry entry = {.path = strdup(path), .played = folder_written_ns(&file)};
    if (!entry.path)
        return meiro_fail_memory(error);
    if (folder_stat_log(path, &log) && folder_written_ns(&log) > entry.played)
        entry.played = folder_written_ns(&log);
    entries[saves->count++] = entry;
    return true;
}

static bool find_saves(save_list *saves, meiro_error *error)
{
    char path[PATH_MAX];
    meiro_error ignored;
    if (!folder_path(path, "", &ignored))
        return true;
    DIR *folder = opendir(path);
    if (!folder)
        return errno == ENOENT || errno == ENOTDIR ||
               folder_fail(error, "cannot read the folder for saves", errno);
    bool ok = true;
    for (const struct dirent *file; ok && (file = readdir(folder));) {
        if (!folder_path(path, file->d_name, &ignored))
            continue;
        if (ends_with(path, FOLDER_SAVE))
            ok = add(saves, path, error);
        else
            remove_if_left_over(path);
    }
    closedir(folder);
    return ok;
}

static int newest_first(const void *left, const void *right)
{
    const save_entry *a = left, *b = right;
    return a->played == b->played ? strcmp(a->path, b->path) : a->played < b->played ? 1 : -1;
}

/* The name is KIND-HINT.ID.save. */
static void read_name(save_entry *entry)
{
    const char *name = strrchr(entry->path, '/') + 1;
    const size_t kind = strcspn(name, "-.");
    const char *hint = name + kind + (name[kind] == '-');
    snprintf(entry->kind, sizeof entry->kind, "%.*s", (int)kind, name);
    snprintf(entry->label.title, sizeof entry->label.title, "%.*s", (int)strcspn(hint, "."), hint);
    for (char *dash = entry->label.title; (dash = strchr(dash, '-'));)
        *dash = ' ';
}

static bool is_quick_to_check(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && file.st_size <= QUICK_TO_CHECK;
}

/* A kind that this release does not know at all is left for the caller to refuse. */
static bool is_newer(const header *found)
{
    static const save_schema *const kinds[] = {&walk_schema, &quest_schema, &diamond_schema,
                                               &edit_schema, &race_schema};
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++)
        if (strcmp(found->kind, kinds[i]->name) == 0)
            return found->version > kinds[i]->version && !found->finished;
    return false;
}

static void peek(save_entry *entry, header *found)
{
    blobs file = {0};
    if (lock_held(entry->path))
        db_fail(&file.db, SAVE_IN_USE, LOCK_IN_USE);
    else if (blobs_open(&file, entry->path, true) && header_read(&file, found) &&
             is_quick_to_check(entry->path))
        blobs_verify(&file, found->total, true);
    if (db_ok(&file.db) && is_newer(found))
        db_fail_newer(&file.db);
    blobs_close(&file);
    entry->status = file.db.status;
    entry->obstacle = file.db.error;
}

/* Fills in the entry. False if the save is gone, as a finished one is once its score is added. */
static bool inspect(save_entry *entry)
{
    header found = {0};
    peek(entry, &found);
    /* With no lock held, a process that opened the save meanwhile can make it look damaged. */
    if (entry->status == SAVE_DAMAGED)
        peek(entry, &found);
    if (entry->status != SAVE_READY) {
        read_name(entry);
        return access(entry->path, F_OK) == 0;
    }
    memcpy(entry->kind, found.kind, sizeof entry->kind);
    entry->label = found.label;
    if (!found.finished)
        return true;
    entry->status = SAVE_FINISHED;
    entry->result = found.result;
    return !score_db_add(&found.result, &entry->obstacle) ||
           !save_abandon(entry->path, &entry->obstacle);
}

static bool fill(save_list *saves, bool to_latest, meiro_error *error)
{
    *saves = (save_list){0};
    const bool whole = find_saves(saves, error);
    const size_t found = saves->count;
    if (found > 0)
        qsort(saves->entries, found, sizeof *saves->entries, newest_first);
    saves->count = 0;
    bool enough = false;
    for (size_t i = 0; i < found; i++) {
        save_entry entry = saves->entries[i];
        if (enough || !inspect(&entry)) {
            free(entry.path);
            continue;
        }
        saves->entries[saves->count++] = entry;
        enough = to_latest && (entry.status == SAVE_READY || entry.status == SAVE_IN_USE);
    }
    return whole;
}

bool save_list_load(save_list *saves, meiro_error *error)
{
    return fill(saves, false, error);
}

bool save_list_load_to_latest(save_list *saves, meiro_error *error)
{
    return fill(saves, true, error);
}

void save_list_free(save_list *saves)
{
    for (size_t i = 0; i < saves->count; i++)
        free(saves->entries[i].path);
    free(saves->entries);
    *saves = (save_list){0};
}
