/* The level is a grid of plots, with a room in each. Passages join them as a random tree,
 * which is why every level can be finished, and a few more give it loops. */
#include "world/cellar_plan.h"

enum { PLOT_WIDTH = 13, PLOT_HEIGHT = 8, MOST_ROOMS = 15, NARROWEST = 5, LOWEST = 3, LOOPS = 2 };

const char *const token_names[TOKEN_COUNT] = {"bronze", "silver", "gold"};

struct room {
    struct point corner, middle;
    int width, height;
    unsigned distance;
    bool is_joined;
};

struct digging {
    struct rng rng;
    struct cellar_plan *plan;
    struct map map;
    struct map plots; /* only its size counts */
    struct room rooms[MOST_ROOMS];
    bool taken[CELLAR_WIDTH * CELLAR_HEIGHT];
};

static int between(struct digging *digging, int low, int high)
{
    return low + (int)rng_below(&digging->rng, (uint32_t)(high - low + 1));
}

static void dig(struct digging *digging, struct point at)
{
    for (int y = at.y - 1; y <= at.y + 1; y++)
        for (int x = at.x - 1; x <= at.x + 1; x++)
            if (map_cell(&digging->map, (struct point){x, y}) == NOTHING)
                digging->map.cells[map_index(&digging->map, (struct point){x, y})] = WALL;
    digging->map.cells[map_index(&digging->map, at)] = GROUND;
}

static struct room dig_room(struct digging *digging, struct point plot)
{
    struct room room = {.width = between(digging, NARROWEST, PLOT_WIDTH - 3)};

    room.height = between(digging, LOWEST, PLOT_HEIGHT - 3);
    room.corner.x = plot.x * PLOT_WIDTH + between(digging, 1, PLOT_WIDTH - 1 - room.width);
    room.corner.y = plot.y * PLOT_HEIGHT + between(digging, 1, PLOT_HEIGHT - 1 - room.height);
    room.middle = (struct point){room.corner.x + room.width / 2, room.corner.y + room.height / 2};
    for (int y = 0; y < room.height; y++)
        for (int x = 0; x < room.width; x++)
            dig(digging, (struct point){room.corner.x + x, room.corner.y + y});
    return room;
}

static struct point dig_to(struct digging *digging, struct point at, struct point to)
{
    while (!same_point(at, to)) {
        at.x += (to.x > at.x) - (to.x < at.x);
        at.y += (to.y > at.y) - (to.y < at.y);
        dig(digging, at);
    }
    return at;
}

/* It bends on the border between the plots, where there is no room. */
static void dig_passage(struct digging *digging, struct point plot, struct point other)
{
    struct point from = digging->rooms[map_index(&digging->plots, plot)].middle;
    struct point to = digging->rooms[map_index(&digging->plots, other)].middle;
    struct point border = {MAX(plot.x, other.x) * PLOT_WIDTH, MAX(plot.y, other.y) * PLOT_HEIGHT};
    bool across = plot.y == other.y;

    from = dig_to(digging, from,
                  across ? (struct point){border.x, from.y} : (struct point){from.x, border.y});
    from = dig_to(digging, from,
                  across ? (struct point){border.x, to.y} : (struct point){to.x, border.y});
    dig_to(digging, from, to);
}

static void join_rooms(struct digging *digging)
{
    uint32_t count = (uint32_t)map_size(&digging->plots);

    digging->rooms[0].is_joined = true;
    for (uint32_t joins = 1; joins < count + LOOPS;) {
        struct point plot = map_point(&digging->plots, rng_below(&digging->rng, count));
        struct point other = beside(plot, rng_below(&digging->rng, WAYS));

        if (!map_holds(&digging->plots, other) ||
            !digging->rooms[map_index(&digging->plots, plot)].is_joined ||
            (joins < count && digging->rooms[map_index(&digging->plots, other)].is_joined))
            continue;
        dig_passage(digging, plot, other);
        digging->rooms[map_index(&digging->plots, other)].is_joined = true;
        joins++;
    }
}

/* Nearest first; an insertion sort, because qsort may order equals differently elsewhere. */
static void sort_rooms(struct digging *digging, struct point entrance)
{
    uint16_t steps[COUNT_OF(digging->taken)];
    uint16_t queue[COUNT_OF(digging->taken)];

    measure_distances(&digging->map, &entrance, 1, NULL, (struct distances){steps, queue});
    for (size_t i = 0; i < map_size(&digging->plots); i++) {
        struct room room = digging->rooms[i];
        size_t at = i;

        room.distance = distance_at(&digging->map, steps, room.middle);
        for (; at > 0 && digging->rooms[at - 1].distance > room.distance; at--)
            digging->rooms[at] = digging->rooms[at - 1];
        digging->rooms[at] = room;
    }
}

static const struct room *room_of(const struct digging *digging, enum token token)
{
    return &digging->rooms[(map_size(&digging->plots) - 1) * (token + 1) / TOKEN_COUNT];
}

static void dig_level(struct digging *digging)
{
    memset(digging->map.cells, NOTHING, map_size(&digging->map));
    for (size_t i = 0; i < map_size(&digging->plots); i++)
        digging->rooms[i] = dig_room(digging, map_point(&digging->plots, i));
    join_rooms(digging);
    sort_rooms(digging, digging
                            ->rooms[(size_t)between(digging, 0, digging->plots.height - 1) *
                                    (size_t)digging->plots.width]
                            .middle);
}

static struct point take(struct digging *digging, struct point at)
{
    digging->taken[map_index(&digging->map, at)] = true;
    return at;
}

static struct point take_spot(struct digging *digging, const struct room *room)
{
    struct point at;

    do {
        at.x = room->corner.x + between(digging, 0, room->width - 1);
        at.y = room->corner.y + between(digging, 0, room->height - 1);
    } while (digging->taken[map_index(&digging->map, at)]);
    return take(digging, at);
}

static void add_posts(struct digging *digging, const struct room *room, enum token guards,
                      unsigned count)
{
    for (; count > 0; count--)
        digging->plan->posts[digging->plan->post_count++] =
            (struct post){take_spot(digging, room), guards};
}

static void furnish(struct digging *digging, unsigned difficulty)
{
    struct cellar_plan *plan = digging->plan;
    const struct room *totems = room_of(digging, SILVER) + 1;
    unsigned strays = 2 + difficulty / 2;

    plan->entrance = take(digging, digging->rooms[0].middle);
    plan->totem = take(digging, totems->middle);
    plan->cells[map_index(&digging->map, plan->entrance)] = STEPS_UP;
    plan->cells[map_index(&digging->map, plan->totem)] = TOTEM;
    for (enum token token = BRONZE; token < TOKEN_COUNT; token++) {
        plan->tokens[token] = take(digging, room_of(digging, token)->middle);
        add_posts(digging, room_of(digging, token), token, token + (difficulty + token) / 4);
    }
    for (const struct room *room = digging->rooms + 1; room < room_of(digging, GOLD) && strays > 0;
         room++) {
        if (room != room_of(digging, BRONZE) && room != room_of(digging, SILVER)) {
            add_posts(digging, room, TOKEN_COUNT, 1);
            strays--;
        }
    }
    for (int i = 0; i < MOST_FINDS; i++)
        plan->finds[i] = take_spot(
            digging, &digging->rooms[between(digging, 1, (int)map_size(&digging->plots) - 1)]);
}

void plan_cellar(struct rng rng, unsigned difficulty, struct cellar_plan *plan)
{
    struct digging digging = {
        .rng = rng,
        .plan = plan,
        .map = {CELLAR_WIDTH, CELLAR_HEIGHT, plan->cells},
        .plots = {.width = difficulty < 5 ? 4 : 5, .height = difficulty < 3 ? 2 : 3}};

    plan->post_count = 0;
    do
        dig_level(&digging);
    while (room_of(&digging, BRONZE)->distance == room_of(&digging, SILVER)->distance ||
           room_of(&digging, SILVER)->distance == room_of(&digging, GOLD)->distance);
    furnish(&digging, MIN(difficulty, HARDEST));
}
