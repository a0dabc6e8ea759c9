#include "table/channel.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LENGTH_BYTES = 4 };

static bool reserve(channel *link, byte_buffer *buffer, size_t size)
{
    if (size <= buffer->capacity)
        return true;
    const size_t capacity = size > 2 * buffer->capacity ? size : 2 * buffer->capacity;
    uint8_t *bytes = realloc(buffer->bytes, capacity);
    link->broken |= !bytes;
    if (bytes)
        *buffer = (byte_buffer){bytes, buffer->count, capacity};
    return bytes != NULL;
}

encoder *channel_begin(channel *link, unsigned kind)
{
    list_truncate(&link->draft, 0);
    link->writer = (encoder){.items = &link->draft};
    encode_byte(&link->writer, kind);
    return &link->writer;
}

static void queue_word(byte_buffer *out, uint32_t word)
{
    for (int i = 0; i < ENCODE_ITEM_BYTES; i++)
        out->bytes[out->count++] = (uint8_t)(word >> 8 * i);
}

void channel_end(channel *link)
{
    const size_t length = link->draft.count * ENCODE_ITEM_BYTES;
    link->broken |= link->writer.failed;
    if (link->broken || !reserve(link, &link->out, link->out.count + LENGTH_BYTES + length))
        return;
    queue_word(&link->out, (uint32_t)length);
    for (size_t i = 0; i < link->draft.count; i++)
        queue_word(&link->out, link->draft.items[i]);
}

static bool would_block(void)
{
    return errno == EAGAIN || errno == EINTR;
}

void channel_flush(channel *link)
{
    if (channel_backlog(link) == 0)
        return;
    const ssize_t count =
        send(link->socket, link->out.bytes + link->sent, channel_backlog(link), MSG_NOSIGNAL);
    /* If the other end has closed, its last messages can still be read, and reading tells. */
    if (count >= 0 || !would_block())
        link->sent = count < 0 ? link->out.count : link->sent + (size_t)count;
    if (link->sent == link->out.count)
        link->sent = link->out.count = 0;
}

size_t channel_backlog(const channel *link)
{
    return link->out.count - link->sent;
}

/* Whether `in` has reached that size. */
static bool read_up_to(channel *link, size_t size)
{
    byte_buffer *in = &link->in;
    if (in->count < size && !link->broken && reserve(link, in, size)) {
        const ssize_t count = read(link->socket, in->bytes + in->count, size - in->count);
        if (count > 0)
            in->count += (size_t)count;
        else
            link->broken = count == 0 || !would_block();
    }
    return in->count >= size;
}

bool channel_receive(channel *link, decoder *message, meiro_error *error)
{
    if (!read_up_to(link, LENGTH_BYTES))
        return false;
    size_t length = 0;
    for (int i = 0; i < LENGTH_BYTES; i++)
        length |= (size_t)link->in.bytes[i] << 8 * i;
    link->broken |= length == 0 || length > link->longest;
    if (link->broken || !read_up_to(link, LENGTH_BYTES + length))
        return false;
    const uint8_t *first = link->in.bytes + LENGTH_BYTES;
    *message = (decoder){first, first + length, error, false};
    return true;
}

void channel_next(channel *link)
{
    link->in.count = 0;
}

void channel_close(channel *link)
{
    if (link->socket >= 0)
        close(link->socket);
    free(link->in.bytes);
    free(link->out.bytes);
    list_free(&link->draft);
    *link = (channel){.socket = -1, .broken = true};
}
