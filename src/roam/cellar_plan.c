/* The level is a grid of plots, with a room in each. Passages join them as a random tree,
 * which is why every level can be finished, and a few more give it loops. */
#include "roam/cellar_plan.h"

enum { PLOT_WIDTH = 13, PLOT_HEIGHT = 8, MOST_ROOMS = 15, NARROWEST = 5, LOWEST = 3, LOOPS = 2 };
enum { STEPS_OF_EROSION = 70, HALL_WIDTH = 24, HALL_HEIGHT = 9, HALL_END = 4 };

const char *const token_names[TOKEN_COUNT] = {"bronze", "silver", "gold"};

struct room {
    struct point corner, middle;
    int width, height;
    unsigned distance;
    bool is_joined;
};

struct generator {
    struct rng rng;
    struct cellar_style style;
    struct cellar_plan *plan;
    struct map map;
    struct map plots; /* only its size counts */
    struct room rooms[MOST_ROOMS];
    bool taken[CELLAR_WIDTH * CELLAR_HEIGHT];
};

static int between(struct generator *generator, int low, int high)
{
    return low + (int)rng_below(&generator->rng, (uint32_t)(high - low + 1));
}

static void dig(struct generator *generator, struct point at)
{
    for (int y = at.y - 1; y <= at.y + 1; y++)
        for (int x = at.x - 1; x <= at.x + 1; x++)
            if (map_cell(&generator->map, (struct point){x, y}) == NOTHING)
                generator->map.cells[map_index(&generator->map, (struct point){x, y})] = WALL;
    generator->map.cells[map_index(&generator->map, at)] = GROUND;
}

static void dig_floor(struct generator *generator, struct room *room)
{
    room->middle =
        (struct point){room->corner.x + room->width / 2, room->corner.y + room->height / 2};
    for (int y = 0; y < room->height; y++)
        for (int x = 0; x < room->width; x++)
            dig(generator, (struct point){room->corner.x + x, room->corner.y + y});
}

/* A random walk, which may break into the next cave. */
static void erode(struct generator *generator, struct point at)
{
    for (int i = 0; i < STEPS_OF_EROSION; i++) {
        at = beside(at, rng_below(&generator->rng, WAYS));
        at = (struct point){MIN(MAX(at.x, 1), CELLAR_WIDTH - 2),
                            MIN(MAX(at.y, 1), CELLAR_HEIGHT - 2)};
        dig(generator, at);
    }
}

static struct room dig_room(struct generator *generator, struct point plot)
{
    bool is_cave = generator->style.shape == CAVES;
    struct room room = {.width =
                            between(generator, NARROWEST, is_cave ? NARROWEST : PLOT_WIDTH - 3)};

    room.height = between(generator, LOWEST, is_cave ? LOWEST : PLOT_HEIGHT - 3);
    room.corner.x = plot.x * PLOT_WIDTH + between(generator, 1, PLOT_WIDTH - 1 - room.width);
    room.corner.y = plot.y * PLOT_HEIGHT + between(generator, 1, PLOT_HEIGHT - 1 - room.height);
    dig_floor(generator, &room);
    if (is_cave)
        erode(generator, room.middle);
    return room;
}

static struct point dig_to(struct generator *generator, struct point at, struct point to)
{
    while (!same_point(at, to)) {
        at.x += (to.x > at.x) - (to.x < at.x);
        at.y += (to.y > at.y) - (to.y < at.y);
        dig(generator, at);
    }
    return at;
}

/* It bends on the border between the plots, where there is no room. */
static void dig_passage(struct generator *generator, struct point plot, struct point other)
{
    struct point from = generator->rooms[map_index(&generator->plots, plot)].middle;
    struct point to = generator->rooms[map_index(&generator->plots, other)].middle;
    struct point border = {MAX(plot.x, other.x) * PLOT_WIDTH, MAX(plot.y, other.y) * PLOT_HEIGHT};
    bool across = plot.y == other.y;

    from = dig_to(generator, from,
                  across ? (struct point){border.x, from.y} : (struct point){from.x, border.y});
    from = dig_to(generator, from,
                  across ? (struct point){border.x, to.y} : (struct point){to.x, border.y});
    dig_to(generator, from, to);
}

static void join_rooms(struct generator *generator)
{
    uint32_t count = (uint32_t)map_size(&generator->plots);

    generator->rooms[0].is_joined = true;
    for (uint32_t joins = 1; joins < count + LOOPS;) {
        struct point plot = map_point(&generator->plots, rng_below(&generator->rng, count));
        struct point other = beside(plot, rng_below(&generator->rng, WAYS));

        if (!map_holds(&generator->plots, other) ||
            !generator->rooms[map_index(&generator->plots, plot)].is_joined ||
            (joins < count && generator->rooms[map_index(&generator->plots, other)].is_joined))
            continue;
        dig_passage(generator, plot, other);
        generator->rooms[map_index(&generator->plots, other)].is_joined = true;
        joins++;
    }
}

/* Nearest first; an insertion sort, because qsort may order equals differently elsewhere. */
static void sort_rooms(struct generator *generator, struct point entrance)
{
    uint16_t steps[COUNT_OF(generator->taken)];
    uint16_t queue[COUNT_OF(generator->taken)];

    measure_distances(&generator->map, &entrance, 1, NULL, (struct distances){steps, queue});
    for (size_t i = 0; i < map_size(&generator->plots); i++) {
        struct room room = generator->rooms[i];
        size_t at = i;

        room.distance = distance_at(&generator->map, steps, room.middle);
        for (; at > 0 && generator->rooms[at - 1].distance > room.distance; at--)
            generator->rooms[at] = generator->rooms[at - 1];
        generator->rooms[at] = room;
    }
}

static const struct room *room_of(const struct generator *generator, enum token token)
{
    return &generator->rooms[(map_size(&generator->plots) - 1) * (token + 1) / TOKEN_COUNT];
}

static void dig_level(struct generator *generator)
{
    memset(generator->map.cells, NOTHING, map_size(&generator->map));
    for (size_t i = 0; i < map_size(&generator->plots); i++)
        generator->rooms[i] = dig_room(generator, map_point(&generator->plots, i));
    join_rooms(generator);
    sort_rooms(generator, generator
                              ->rooms[(size_t)between(generator, 0, generator->plots.height - 1) *
                                      (size_t)generator->plots.width]
                              .middle);
}

static struct point take(struct generator *generator, struct point at)
{
    generator->taken[map_index(&generator->map, at)] = true;
    return at;
}

static struct point take_spot(struct generator *generator, const struct room *room)
{
    struct point at;

    do {
        at.x = room->corner.x + between(generator, 0, room->width - 1);
        at.y = room->corner.y + between(generator, 0, room->height - 1);
    } while (generator->taken[map_index(&generator->map, at)]);
    return take(generator, at);
}

static void add_posts(struct generator *generator, const struct room *room, enum token guards,
                      unsigned count)
{
    for (; count > 0; count--)
        generator->plan->posts[generator->plan->post_count++] =
            (struct post){take_spot(generator, room), guards};
}

static void furnish(struct generator *generator, unsigned difficulty)
{
    struct cellar_plan *plan = generator->plan;
    const struct room *totems = room_of(generator, SILVER) + 1;
    unsigned strays = 2 + difficulty / 2;

    plan->entrance = take(generator, generator->rooms[0].middle);
    plan->totem = take(generator, totems->middle);
    plan->cells[map_index(&generator->map, plan->entrance)] = STEPS_UP;
    plan->cells[map_index(&generator->map, plan->totem)] = TOTEM;
    for (enum token token = BRONZE; token < TOKEN_COUNT; token++) {
        plan->tokens[token] = take(generator, room_of(generator, token)->middle);
        add_posts(generator, room_of(generator, token), token, token + (difficulty + token) / 4);
    }
    for (const struct room *room = generator->rooms + 1;
         room < room_of(generator, GOLD) && strays > 0; room++) {
        if (room != room_of(generator, BRONZE) && room != room_of(generator, SILVER)) {
            add_posts(generator, room, TOKEN_COUNT, 1);
            strays--;
        }
    }
    for (int i = 0; i < MOST_FINDS; i++)
        plan->finds[i] = take_spot(
            generator,
            &generator->rooms[between(generator, 1, (int)map_size(&generator->plots) - 1)]);
}

static void dig_hall(struct generator *generator)
{
    struct cellar_plan *plan = generator->plan;
    struct room hall = {.corner = {HALL_WIDTH / 2, 2}, .width = HALL_WIDTH, .height = HALL_HEIGHT};
    struct room end = {.corner = {hall.corner.x + HALL_WIDTH - HALL_END, hall.corner.y},
                       .width = HALL_END,
                       .height = HALL_HEIGHT};

    memset(generator->map.cells, NOTHING, map_size(&generator->map));
    dig_floor(generator, &hall);
    plan->entrance =
        take(generator, dig_to(generator, hall.middle, (struct point){2, hall.middle.y}));
    plan->cells[map_index(&generator->map, plan->entrance)] = STEPS_UP;
    plan->posts[plan->post_count++] =
        (struct post){take(generator, (struct point){end.corner.x, hall.middle.y}), TOKEN_COUNT};
    add_posts(generator, &end, TOKEN_COUNT, MOST_IN_HALL - 1);
}

/* Of the eight cells around, how many stretches of open ground there are. With one at most, the
 * cell can be blocked and every way still leads round it. */
static int count_stretches(const struct map *map, struct point at)
{
    static const struct point ring[] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},  {1, 1},
                                        {0, 1},   {-1, 1}, {-1, 0}, {-1, -1}};
    int count = 0;

    for (size_t i = 1; i < COUNT_OF(ring); i++)
        count += is_open(map, (struct point){at.x + ring[i].x, at.y + ring[i].y}) &&
                 !is_open(map, (struct point){at.x + ring[i - 1].x, at.y + ring[i - 1].y});
    return count;
}

/* Water gathers into pools, and anything else stands free. */
static void strew(struct generator *generator)
{
    const struct map *map = &generator->map;
    char clutter = generator->style.clutter;

    for (size_t i = 0; i < map_size(map); i++) {
        struct point at = map_point(map, i);
        bool is_by_water =
            map_cell(map, beside(at, 0)) == WATER || map_cell(map, beside(at, 2)) == WATER;

        if (map->cells[i] == GROUND && !generator->taken[i] &&
            count_stretches(map, at) <= (clutter == WATER) &&
            rng_below(&generator->rng, 10) < (is_by_water        ? 6U
                                              : clutter == WATER ? 1U
                                                                 : 3U))
            map->cells[i] = clutter;
    }
}

void plan_cellar(struct rng rng, unsigned difficulty, struct cellar_style style,
                 struct cellar_plan *plan)
{
    struct generator generator = {
        .rng = rng,
        .style = style,
        .plan = plan,
        .map = {CELLAR_WIDTH, CELLAR_HEIGHT, plan->cells},
        .plots = {.width = difficulty < 5 ? 4 : 5, .height = difficulty < 3 ? 2 : 3}};

    plan->post_count = 0;
    if (style.shape == HALL) {
        dig_hall(&generator);
    } else {
        do
            dig_level(&generator);
        while (room_of(&generator, BRONZE)->distance == room_of(&generator, SILVER)->distance ||
               room_of(&generator, SILVER)->distance == room_of(&generator, GOLD)->distance);
        furnish(&generator, MIN(difficulty, HARDEST));
    }
    if (style.clutter)
        strew(&generator);
}
