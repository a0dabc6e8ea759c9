/* Tables, as saved by one release and loaded by another. */
#include "store/fields_table.h"
#include "support/saves.h"
#include "support/suite.h"

enum { ROWS = 300 };

typedef struct row {
    unsigned animal, weight, age;
    bool tame;
} row;

static row rows[ROWS];
static const field_column *columns;

static const char *first_names(size_t value)
{
    return (const char *const[]){"cat", "dog", "eel"}[value];
}

static const char *later_names(size_t value)
{
    return (const char *const[]){"ant", "dog", "bee", "cat"}[value];
}

static const field_column first[] = {{"animal", FIELD_MEMBER(row, animal), 2, first_names},
                                     {"weight", FIELD_MEMBER(row, weight), UINT32_MAX, NULL},
                                     {"tame", FIELD_MEMBER(row, tame), true, NULL},
                                     {0}};

static const field_column later[] = {{"tame", FIELD_MEMBER(row, tame), true, NULL},
                                     {"age", FIELD_MEMBER(row, age), 99, NULL},
                                     {"weight", FIELD_MEMBER(row, weight), 1 << 24, NULL},
                                     {"animal", FIELD_MEMBER(row, animal), 3, later_names},
                                     {0}};

static void describe(fields *io, void *state)
{
    fields_table(io, "animals", columns, state, sizeof(row), ROWS);
}

static void release(void *state)
{
    (void)state;
}

static const save_schema schema = {"walk", sizeof rows, describe, release, .version = 1};

/* Saves cats and dogs by the first columns, with `last` as the last row. */
static void save_rows(row last)
{
    saves_enter_home();
    for (unsigned i = 0; i < ROWS; i++)
        rows[i] = (row){i % 2, i % 7, 0, i % 3 == 0};
    rows[ROWS - 1] = last;
    columns = first;
    save_close(saves_create(&schema, rows));
    columns = later;
}

static const unsigned weights[] = {0, UINT8_MAX, UINT8_MAX + 1, UINT16_MAX, UINT16_MAX + 1};

START_TEST(columns_and_names_may_be_added_and_reordered)
{
    save_rows((row){.weight = weights[_i]});
    save_close(saves_open(saves_path(), &schema, rows));
    for (unsigned i = 0; i < ROWS - 1; i++) {
        ck_assert_str_eq(later_names(rows[i].animal), first_names(i % 2));
        ck_assert(rows[i].weight == i % 7 && rows[i].age == 0 && rows[i].tame == (i % 3 == 0));
    }
    ck_assert_uint_eq(rows[ROWS - 1].weight, weights[_i]);
}
END_TEST

START_TEST(an_unknown_name_that_is_used_is_from_a_newer_release)
{
    save_rows((row){.animal = 2});
    ck_assert_int_eq(saves_try(saves_path(), &schema), SAVE_NEWER);
}
END_TEST

START_TEST(a_number_out_of_range_is_damage)
{
    save_rows((row){.weight = UINT32_MAX});
    ck_assert_int_eq(saves_try(saves_path(), &schema), SAVE_DAMAGED);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("table", an_unknown_name_that_is_used_is_from_a_newer_release,
                            a_number_out_of_range_is_damage);
    suite_add_loop(suite, columns_and_names_may_be_added_and_reordered, COUNT_OF(weights));
    return suite;
}
