#include "replay/file.h"

#include "format/replace.h"
#include "replay/decode.h"
#include "replay/encode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "meiro replay "
#define FIRST_LINE MAGIC "1\n"
_Static_assert(REPLAY_VERSION == 1, "FIRST_LINE holds the version");

/* More than the largest maze and the longest recording take. */
#define MAX_FILE_SIZE (UINT64_C(2) << 30)

/* The header is the first line and the file's size. */
enum {
    LINE_SIZE = sizeof FIRST_LINE - 1,
    WORD_SIZE = 8,
    HEADER_SIZE = LINE_SIZE + WORD_SIZE,
    FIRST_READ = 1 << 16
};

uint64_t replay_checksum(const uint8_t *bytes, size_t size)
{
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ bytes[i]) * UINT64_C(0x100000001b3);
    return sum;
}

static uint8_t *put_bytes(uint8_t *to, uint64_t number, size_t count)
{
    for (size_t i = 0; i < count; i++)
        *to++ = (uint8_t)(number >> 8 * i);
    return to;
}

static uint64_t word_at(const uint8_t *from)
{
    uint64_t number = 0;
    for (size_t i = 0; i < WORD_SIZE; i++)
        number |= (uint64_t)from[i] << 8 * i;
    return number;
}

static uint8_t *put_list(uint8_t *to, const list *items)
{
    for (size_t i = 0; i < items->count; i++)
        to = put_bytes(to, items->items[i], ENCODE_ITEM_BYTES);
    return to;
}

/* Reads the label, and finds the recording behind it. */
static bool read_body(replay_file *file, meiro_error *error)
{
    replay_label *label = &file->label;
    decoder in = {file->bytes + HEADER_SIZE, file->bytes + file->size - WORD_SIZE, error, false};
    decode_text(&in, label->game, sizeof label->game);
    decode_text(&in, label->title, sizeof label->title);
    decode_text(&in, label->outcome, sizeof label->outcome);
    file->recording = in.at;
    file->recording_size = (size_t)(in.end - in.at);
    return !in.failed;
}

bool replay_file_make(replay_file *file, const replay_label *label, const meiro_maze *fixed_maze,
                      const list *recording, meiro_error *error)
{
    list start = {0};
    encoder out = {.items = &start};
    encode_text(&out, label->game, sizeof label->game);
    encode_text(&out, label->title, sizeof label->title);
    encode_text(&out, label->outcome, sizeof label->outcome);
    if (fixed_maze)
        encode_maze(&out, fixed_maze);

    const size_t size =
        HEADER_SIZE + (start.count + recording->count) * ENCODE_ITEM_BYTES + WORD_SIZE;
    *file = (replay_file){.bytes = out.failed ? NULL : malloc(size), .size = size};
    if (file->bytes) {
        memcpy(file->bytes, FIRST_LINE, LINE_SIZE);
        uint8_t *at = put_bytes(file->bytes + LINE_SIZE, size, WORD_SIZE);
        at = put_list(put_list(at, &start), recording);
        file->checksum = replay_checksum(file->bytes, size - WORD_SIZE);
        put_bytes(at, file->checksum, WORD_SIZE);
    }
    list_free(&start);
    return file->bytes ? read_body(file, error) : meiro_fail_memory(error);
}

static bool fail_reading(FILE *in, meiro_error *error)
{
    if (ferror(in))
        return meiro_fail(error, 0, "cannot read: %s", strerror(errno));
    return meiro_fail(error, 0, "the replay is cut short");
}

/* The header is in a string, of which `count` bytes were read. */
static bool check_first_line(const char *header, size_t count, meiro_error *error)
{
    const size_t magic = strlen(MAGIC);
    if (count == 0)
        return meiro_fail(error, 0, "the file is empty");
    if (memcmp(header, MAGIC, count < magic ? count : magic) != 0)
        return meiro_fail(error, 0, "the file is not a replay");
    if (count < LINE_SIZE || memcmp(header, FIRST_LINE, LINE_SIZE) == 0)
        return true;
    const size_t digits = strspn(header + magic, "0123456789");
    if (header[magic + digits] == '\r')
        return meiro_fail(error, 0, "the replay is damaged: it was copied as text, not as binary");
    if (header[magic + digits] == '\n' && strtoul(header + magic, NULL, 10) > REPLAY_VERSION)
        return meiro_fail(error, 0, "the replay was written by a newer meiro");
    return meiro_fail(error, 0, "the replay is damaged: its version is wrong");
}

/* Memory grows with the bytes that come, and not with the size that the header claims. */
static bool read_rest(replay_file *file, FILE *in, size_t size, meiro_error *error)
{
    while (file->size < size) {
        const size_t room = size - file->size > file->size + FIRST_READ ? file->size + FIRST_READ
                                                                        : size - file->size;
        uint8_t *grown = realloc(file->bytes, file->size + room);
        if (!grown)
            return meiro_fail_memory(error);
        file->bytes = grown;
        if (fread(file->bytes + file->size, 1, room, in) != room)
            return fail_reading(in, error);
        file->size += room;
    }
    return getc(in) == EOF || meiro_fail(error, 0, "the replay is damaged: more follows its end");
}

bool replay_file_read(replay_file *file, FILE *in, meiro_error *error)
{
    *file = (replay_file){.bytes = calloc(1, HEADER_SIZE + 1)};
    if (!file->bytes)
        return meiro_fail_memory(error);
    file->size = fread(file->bytes, 1, HEADER_SIZE, in);
    if (!ferror(in) && !check_first_line((const char *)file->bytes, file->size, error))
        return false;
    if (file->size < HEADER_SIZE)
        return fail_reading(in, error);
    const uint64_t size = word_at(file->bytes + LINE_SIZE);
    if (size < HEADER_SIZE + WORD_SIZE || size > MAX_FILE_SIZE)
        return meiro_fail(error, 0, "the replay is damaged: its size is wrong");
    if (!read_rest(file, in, (size_t)size, error))
        return false;
    file->checksum = word_at(file->bytes + file->size - WORD_SIZE);
    if (file->checksum != replay_checksum(file->bytes, file->size - WORD_SIZE))
        return meiro_fail(error, 0, "the replay is damaged: its checksum is wrong");
    return read_body(file, error);
}

/* A meiro_writer. meiro_replace notices a write that failed. */
static bool write_bytes(FILE *out, void *context, meiro_error *error)
{
    (void)error;
    const replay_file *file = context;
    fwrite(file->bytes, 1, file->size, out);
    return true;
}

bool replay_file_write(replay_file *file, const char *path, meiro_error *error)
{
    return meiro_replace(path, write_bytes, file, error);
}

void replay_file_free(replay_file *file)
{
    free(file->bytes);
    *file = (replay_file){0};
}
