#include "view/quest/friend_sprites.h"

#include "game/quest/friends.h"
#include "view/quest/art.h"
#include "view/quest/crowd.h"

#include <math.h>

/* One colour takes long strides, one short ones, and one hops with its legs together. */
static const art *picture_of_friend(int friend, quest_fate fate, vector place)
{
    static const double steps_per_cell[QUEST_FRIEND_COLORS] = {3, 0, 7};
    if (fate == QUEST_CAPTIVE)
        return &art_waiting;
    const double ground = place.x + place.y + place.z;
    return lround(ground * steps_per_cell[quest_friend_color(friend)]) % 2 ? &art_striding
                                                                           : &art_leaping;
}

void friend_sprites_add(sprite_set *set)
{
    const quest_world *world = &set->frame.view->world;
    vector places[QUEST_MAX_FRIENDS];
    set->first_friend = set->sprite_count;
    crowd_place(world, set->frame.share, places);
    for (int i = 0; i < world->friend_count; i++) {
        const quest_friend *one = &world->friends[i];
        const bool arriving =
            one->fate == QUEST_HOME && one->from != one->cell && set->frame.share < 1;
        if ((one->fate <= QUEST_FOLLOWING || arriving) &&
            (sprite_set_shows(set, one->cell) ||
             (set->frame.share < 1 && sprite_set_shows(set, one->from))))
            sprite_set_add(set, (sprite){picture_of_friend(i, one->fate, places[i]), places[i],
                                         art_friend_ink(i), LAYER_CREATURES, false});
    }
    set->friend_count = set->sprite_count - set->first_friend;
}

/* One that is a cell nearer than another may stand in front of it. */
static bool jostles(const sprite_set *set, const rect boxes[], size_t friend)
{
    const sprite *friends = &set->sprites[set->first_friend];
    const double depth = camera_locate(&set->eye, friends[friend].centre).z;
    for (size_t other = 0; other < set->friend_count; other++)
        if (other != friend && rect_overlaps(boxes[friend], boxes[other]) &&
            fabs(camera_locate(&set->eye, friends[other].centre).z - depth) < 0.7)
            return true;
    return false;
}

void friend_sprites_fit(sprite_set *set, rect area)
{
    enum { ROUNDS = 6 };
    const double shrinking = 0.75;
    sprite *friends = &set->sprites[set->first_friend];
    rect boxes[QUEST_MAX_FRIENDS];
    bool changed = true;
    for (int round = 0; round < ROUNDS && changed; round++) {
        changed = false;
        for (size_t i = 0; i < set->friend_count; i++)
            boxes[i] = scene_sprite_box(area, set->style, &set->eye, &friends[i]);
        for (size_t i = 0; i < set->friend_count; i++) {
            if (boxes[i].rows <= 1 || !jostles(set, boxes, i))
                continue;
            art smaller = *friends[i].picture;
            /* Its feet stay on the floor. */
            friends[i].centre.z -= smaller.height * (1 - shrinking) / 2;
            smaller.height *= shrinking;
            set->squeezed[i] = smaller;
            friends[i].picture = &set->squeezed[i];
            changed = true;
        }
    }
}
