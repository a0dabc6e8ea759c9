#include "store/score_schema.h"

void score_describe(fields *io, score *result)
{
    fields_text(io, "kind", result->kind, sizeof result->kind);
    fields_text(io, "title", result->title, sizeof result->title);
    fields_text(io, "outcome", result->outcome, sizeof result->outcome);
    fields_text(io, "generator", result->generator, sizeof result->generator);
    result->steps = (uint32_t)fields_int(io, "steps", result->steps, 0, UINT32_MAX);
    result->shortest = (uint32_t)fields_int(io, "shortest", result->shortest, 0, UINT32_MAX);
    result->points = (uint32_t)fields_int(io, "points", result->points, 0, UINT32_MAX);
    result->play_ms = fields_bits(io, "play ms", result->play_ms);
    fields_size(io, "size", &result->size);
    result->seeded = fields_bool(io, "seeded", result->seeded);
    result->seed = fields_bits(io, "seed", result->seed);
    result->assisted = fields_bool(io, "assisted", result->assisted);
    result->date = fields_int(io, "date", result->date, INT64_MIN, INT64_MAX);
    if (fields_has(io, "rules")) {
        result->rules = (uint32_t)fields_int(io, "rules", result->rules, 0, UINT32_MAX);
        result->rank = (uint32_t)fields_int(io, "rank", result->rank, 0, UINT32_MAX);
    } else {
        result->rules = 1;
    }
}
