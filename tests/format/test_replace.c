/* Each test is a process of its own, and works in a scratch folder. */
#include "format/replace.h"
#include "support/run.h"
#include "support/suite.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

static char folder[] = "/tmp/meiro-replace-XXXXXX";
static meiro_error error;

static void enter_scratch(void)
{
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static int folders_synced_after_rename;

/* Stands in for the C library's. */
int fsync(int fd)
{
    struct stat file, here;
    folders_synced_after_rename += fstat(fd, &file) == 0 && stat("sub", &here) == 0 &&
                                   file.st_ino == here.st_ino && access("sub/file", F_OK) == 0;
    return 0;
}

/* Fails unless the folder holds exactly `count` files, which finds any temporary. */
static void leave_scratch(int count)
{
    DIR *listing = opendir(".");
    ck_assert_ptr_nonnull(listing);
    for (const struct dirent *entry; (entry = readdir(listing));)
        count -= unlink(entry->d_name) == 0;
    closedir(listing);
    ck_assert_int_eq(rmdir(folder), 0);
    ck_assert_int_eq(count, 0);
}

/* Writes the text, and then fails if it is "bad". */
static bool write_text(FILE *out, void *context, meiro_error *failure)
{
    fputs(context, out);
    return strcmp(context, "bad") != 0 || meiro_fail(failure, 0, "gave up");
}

static bool put(const char *path, const char *text)
{
    return meiro_replace(path, write_text, (void *)text, &error);
}

static void assert_yields(int descriptor, const char *expected)
{
    char text[32] = "";
    ck_assert_int_ge(read(descriptor, text, sizeof text - 1), 0);
    close(descriptor);
    ck_assert_str_eq(text, expected);
}

static void assert_holds(const char *path, const char *expected)
{
    assert_yields(open(path, O_RDONLY), expected);
}

static mode_t mode_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(lstat(path, &status), 0);
    return status.st_mode;
}

START_TEST(a_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode)
{
    enter_scratch();
    umask(027);
    ck_assert(put("file", "one"));
    ck_assert_int_eq(mode_of("file"), S_IFREG | 0640);
    ck_assert_int_eq(chmod("file", 0604), 0);
    ck_assert(put("file", "two"));
    ck_assert_int_eq(mode_of("file"), S_IFREG | 0604);
    assert_holds("file", "two");
    leave_scratch(1);
}
END_TEST

START_TEST(a_writer_that_fails_changes_nothing)
{
    enter_scratch();
    ck_assert(put("file", "one") && !put("file", "bad") && !put("other", "bad"));
    ck_assert_str_eq(error.cause, "gave up");
    assert_holds("file", "one");
    leave_scratch(1);
}
END_TEST

START_TEST(a_write_that_fails_changes_nothing)
{
    enter_scratch();
    ck_assert(put("file", "one"));
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    const bool written = put("file", "more than fits");
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert(!written);
    ck_assert_str_eq(error.cause, "cannot write: File too large");
    assert_holds("file", "one");
    leave_scratch(1);
}
END_TEST

START_TEST(links_are_followed_even_to_a_new_file)
{
    enter_scratch();
    ck_assert(symlink("second", "first") == 0 && symlink("./file", "second") == 0);
    char path[64];
    snprintf(path, sizeof path, "%s/first", folder);
    ck_assert(chdir("/") == 0 && put(path, "one") && put(path, "two") && chdir(folder) == 0);
    ck_assert(S_ISLNK(mode_of("first")) && S_ISLNK(mode_of("second")));
    assert_holds("file", "two");
    leave_scratch(3);
}
END_TEST

START_TEST(a_fifo_is_written_to)
{
    enter_scratch();
    ck_assert_int_eq(mkfifo("fifo", 0600), 0);
    const int reader = open("fifo", O_RDONLY | O_NONBLOCK);
    ck_assert(put("fifo", "one") && S_ISFIFO(mode_of("fifo")));
    assert_yields(reader, "one");
    leave_scratch(1);
}
END_TEST

START_TEST(standard_output_keeps_what_it_had)
{
    enter_scratch();
    ck_assert_int_ge(dup2(open("log", O_WRONLY | O_CREAT, 0600), STDOUT_FILENO), 0);
    ck_assert(write(STDOUT_FILENO, "<", 1) == 1 && put("/dev/stdout", "one"));
    ck_assert(write(STDOUT_FILENO, ">", 1) == 1);
    assert_holds("log", "<one>");
    leave_scratch(1);
}
END_TEST

START_TEST(a_descriptor_keeps_what_it_had)
{
    static const char *const names[] = {"/dev/fd/3", "/proc/self/fd/3", "/proc/$$/fd/3",
                                        "/proc/$$/fd/4 4>&-", "link"};
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(
            run_output(run_shell("ln -s /dev/fd/3 link; echo before >log; exec 3>>log 4>>log;"
                                 "(meiro gen -o %s); echo after >&3; sed -n '1,2p;$p' log",
                                 names[i])),
            "before\nmeiro 1\nafter\n");
}
END_TEST

START_TEST(a_file_that_is_merely_open_is_replaced)
{
    enter_scratch();
    ck_assert(put("3", "one") && open("3", O_WRONLY | O_APPEND) >= 0 && put("3", "two"));
    assert_holds("3", "two");
    leave_scratch(1);
}
END_TEST

/* As Linux stores user::rw-, user:77:rw-, group::---, mask::rw- and other::---. */
static const unsigned char acl[] = "\2\0\0\0"
                                   "\1\0\6\0\377\377\377\377"
                                   "\2\0\6\0\115\0\0\0"
                                   "\4\0\0\0\377\377\377\377"
                                   "\20\0\6\0\377\377\377\377"
                                   "\40\0\0\0\377\377\377\377";

START_TEST(an_acl_is_kept_and_none_is_gained)
{
    static const char name[] = "system.posix_acl_access";
    unsigned char kept[sizeof acl - 1];
    enter_scratch();
    ck_assert(put("with", "one") && put("without", "one") && chmod("without", 0660) == 0);
    ck_assert_int_eq(setxattr("with", name, acl, sizeof kept, 0), 0);
    ck_assert(put("with", "two"));
    ck_assert_int_eq(getxattr("with", name, kept, sizeof kept), sizeof kept);
    ck_assert_mem_eq(kept, acl, sizeof kept);

    ck_assert_int_eq(setxattr(".", "system.posix_acl_default", acl, sizeof kept, 0), 0);
    ck_assert(put("without", "two"));
    ck_assert_int_eq(getxattr("without", name, kept, sizeof kept), -1);
    ck_assert_int_eq(mode_of("without"), S_IFREG | 0660);
    leave_scratch(2);
}
END_TEST

START_TEST(the_folder_is_synced_after_the_rename)
{
    enter_scratch();
    ck_assert(mkdir("sub", 0700) == 0 && symlink("sub/file", "link") == 0 && put("link", "one"));
    ck_assert_int_eq(folders_synced_after_rename, 1);
    ck_assert(unlink("sub/file") == 0 && rmdir("sub") == 0);
    leave_scratch(1);
}
END_TEST

START_TEST(a_path_that_cannot_be_written_is_refused)
{
    enter_scratch();
    ck_assert(!put("missing/file", "one") && !put("", "one") && !put(".", "one"));
    ck_assert_str_eq(error.cause, "cannot write: Is a directory");
    ck_assert(symlink("loop", "loop") == 0 && !put("loop", "one"));
    ck_assert(put("locked", "one") && chmod("locked", 0400) == 0);
    ck_assert(put("locked", "two") == (geteuid() == 0));
    leave_scratch(2);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("replace", a_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode,
                    a_writer_that_fails_changes_nothing, a_write_that_fails_changes_nothing,
                    links_are_followed_even_to_a_new_file, a_fifo_is_written_to,
                    standard_output_keeps_what_it_had, a_descriptor_keeps_what_it_had,
                    a_file_that_is_merely_open_is_replaced, an_acl_is_kept_and_none_is_gained,
                    the_folder_is_synced_after_the_rename,
                    a_path_that_cannot_be_written_is_refused);
}
