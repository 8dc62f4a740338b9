/* One round of Tri-Ominos, with its clues: bots/triominos/{tilesets,board,round,clues}.py over again. */

#include <stdint.h>
#include <string.h>

typedef uint64_t TileSet;

#define TILES 56
#define EVERY_TILE (((TileSet)1 << TILES) - 1)
#define BIT(tile) ((TileSet)1 << (tile))
#define COUNT __builtin_popcountll
#define LOWEST __builtin_ctzll
#define EACH(tile, set) for (TileSet rest = (set), tile; rest && (tile = LOWEST(rest), 1); rest &= rest - 1)
#define MAX_SEATS 6

/* Always with draws by need only and the blocked round's differences, which the evaluation is not told. */
typedef struct {
    int by_sum, hexagons[3], two_sides, bridge, draw_costs[3], pass_after_draws, pass_on_empty;
    int going_out, collect_hands, stake_thousandths, opening_ranks[TILES], opening_points[TILES];
} Rules;

static int NUMBERS[TILES][3], WORTH[TILES];
static TileSet SHOWING[6][6][6], ALONG[6][6], PARTNERS[TILES], WORTH_MORE[16], TRIPLES, DOUBLES;

__attribute__((constructor)) static void list_tiles(void) {
    int tile = 0;
    for (int worth = 0; worth <= 15; worth++)
        for (int a = 0; a < 6; a++)
            for (int b = a, c; b < 6; b++) {
                if ((c = worth - a - b) < b || c > 5) continue;
                memcpy(NUMBERS[tile], (int[]){a, b, c}, sizeof NUMBERS[tile]);
                WORTH[tile] = worth;
                SHOWING[a][b][c] = SHOWING[b][c][a] = SHOWING[c][a][b] = BIT(tile);
                ALONG[a][b] |= BIT(tile), ALONG[b][c] |= BIT(tile), ALONG[c][a] |= BIT(tile);
                if (a == c) TRIPLES |= BIT(tile);
                else if (a == b || b == c) DOUBLES |= BIT(tile);
                for (int less = 0; less < worth; less++) WORTH_MORE[less] |= BIT(tile);
                tile++;
            }
    for (tile = 0; tile < TILES; tile++) {
        int a = NUMBERS[tile][0], b = NUMBERS[tile][1], c = NUMBERS[tile][2];
        PARTNERS[tile] = (ALONG[b][a] | ALONG[c][b] | ALONG[a][c]) & ~BIT(tile);
    }
}

static int worth_of(TileSet tiles) {
    int worth = 0;
    EACH(tile, tiles) worth += WORTH[tile];
    return worth;
}

/* The board. A spot is y * ROW + x. ROW is odd, so that a cell points up when its spot is even. */

#define ROW 65
#define GRID 1024
#define AT(board, spot) (board)->grid[(spot) & (GRID - 1)]
enum { NUMBER_PLUS_ONE = 7, TAKEN = 8, LISTED = 16 };

typedef struct {
    TileSet tiles;
    short cell;
    /* Unless it is a gap, a and b are the two numbers that it demands, clockwise. */
    signed char is_gap, a, b;
} Place;

typedef struct {
    uint8_t grid[GRID];
    int count;
    TileSet reach, absent;
    Place places[TILES + 4];
} Board;

#define EACH_PLACE(place, board) \
    for (const Place *place = (board)->places; place < (board)->places + (board)->count; place++)
#define CORNERS(c) {(c) & 1 ? (c) - 1 : (c), (c) & 1 ? (c) + 1 : (c) + ROW + 1, (c) & 1 ? (c) + ROW : (c) + ROW - 1}
#define NEIGHBOURS(c) {(c) - 1, (c) + 1, (c) & 1 ? (c) - ROW : (c) + ROW}
#define RING(p) {(p) - 1, (p), (p) + 1, (p) - ROW - 1, (p) - ROW, (p) - ROW + 1}

static int number_at(const Board *board, int point) { return (AT(board, point) & NUMBER_PLUS_ONE) - 1; }

static void survey(Board *board, int cell) {
    int corners[] = CORNERS(cell);
    int a = number_at(board, corners[0]), b = number_at(board, corners[1]), c = number_at(board, corners[2]);
    Place place = a < 0   ? (Place){ALONG[b][c], cell, 0, b, c}
                  : b < 0 ? (Place){ALONG[c][a], cell, 0, c, a}
                  : c < 0 ? (Place){ALONG[a][b], cell, 0, a, b}
                          : (Place){SHOWING[a][b][c], cell, 1, 0, 0};
    if (!place.tiles) return;
    board->places[board->count++] = place;
    AT(board, cell) |= LISTED;
}

static void lay(Board *board, int cell, int tile) {
    int corners[] = CORNERS(cell), neighbours[] = NEIGHBOURS(cell);
    int stale[6], stale_count = 0, kept = 0, third = WORTH[tile], free = -1;
    AT(board, cell) |= TAKEN;
    board->absent &= ~BIT(tile);
    for (int i = 0; i < 3; i++) {
        if (number_at(board, corners[i]) < 0) free = i;
        else third -= number_at(board, corners[i]);
    }
    if (free >= 0) {
        int ring[] = RING(corners[free]);
        AT(board, corners[free]) |= third + 1;
        for (int i = 0; i < 6; i++)
            if ((AT(board, ring[i]) & (LISTED | TAKEN)) == LISTED) {
                AT(board, ring[i]) &= ~LISTED;
                stale[stale_count++] = ring[i];
            }
    }
    EACH_PLACE(place, board)
        if ((AT(board, place->cell) & (LISTED | TAKEN)) == LISTED) board->places[kept++] = *place;
    board->count = kept;
    for (int i = 0; i < stale_count; i++) survey(board, stale[i]);
    for (int i = 0; i < 3; i++)
        if (!(AT(board, neighbours[i]) & (LISTED | TAKEN))) survey(board, neighbours[i]);
    board->reach = 0;
    EACH_PLACE(place, board) board->reach |= place->tiles;
}

static int taken_among(const Board *board, const int *cells, int count) {
    int taken = 0;
    for (int i = 0; i < count; i++) taken += !!(AT(board, cells[i]) & TAKEN);
    return taken;
}

static int bonus_at(const Board *board, const Rules *rules, const Place *place) {
    if (!place->is_gap) return 0;
    int corners[] = CORNERS(place->cell), hexagons = 0;
    if (taken_among(board, (int[])NEIGHBOURS(place->cell), 3) == 1) return rules->bridge;
    for (int i = 0; i < 3; i++) hexagons += taken_among(board, (int[])RING(corners[i]), 6) == 5;
    return hexagons ? rules->hexagons[hexagons - 1] : rules->two_sides;
}

static int points_for(const Board *board, const Rules *rules, const Place *place, int tile) {
    return (rules->by_sum ? WORTH[tile] : 1) + bonus_at(board, rules, place);
}

/* The clues to one hand. */

typedef struct {
    TileSet possible[TILES], likely[TILES];
    int size, holds_back;
} Clues;

static void rule_out(TileSet *candidates, int size, TileSet tiles) {
    for (int i = 0; i < size; i++) candidates[i] &= ~tiles;
}

static void drop_narrowest(TileSet *candidates, int size, int tile) {
    int i = 0;
    while (i < size - 1 && !(candidates[i] & BIT(tile))) i++;
    memmove(candidates + i, candidates + i + 1, (size - 1 - i) * sizeof(TileSet));
}

static void note_placing(Clues *clues, const Board *board, const Rules *rules, int points, int tile) {
    clues->holds_back |= !(clues->likely[clues->size - 1] & BIT(tile));
    drop_narrowest(clues->possible, clues->size, tile);
    drop_narrowest(clues->likely, clues->size--, tile);
    if (clues->holds_back) {
        memcpy(clues->likely, clues->possible, clues->size * sizeof(TileSet));
        return;
    }
    TileSet dearer = rules->by_sum && points < 15 ? board->reach & WORTH_MORE[points] : 0;
    EACH_PLACE(gap, board)
        if (gap->is_gap && points_for(board, rules, gap, LOWEST(gap->tiles)) > points) dearer |= gap->tiles;
    rule_out(clues->likely, clues->size, dearer);
}

/* The round. */

typedef struct {
    const Rules *rules;
    Board board;
    TileSet hands[MAX_SEATS];
    Clues clues[MAX_SEATS];
    int scores[MAX_SEATS], pile[TILES], pile_size, seats, seat, draws, ended;
} Round;

static void end_turn(Round *round) {
    const Rules *rules = round->rules;
    if (round->hands[round->seat] && round->board.reach & round->board.absent) {
        round->seat = (round->seat + 1) % round->seats;
        round->draws = 0;
        return;
    }
    int held = 0, lowest = 1000;
    for (int seat = 0; seat < round->seats; seat++) {
        int worth = worth_of(round->hands[seat]);
        held += worth;
        if (worth < lowest) lowest = worth;
    }
    round->ended = 1;
    if (!round->hands[round->seat]) round->scores[round->seat] += rules->going_out + rules->collect_hands * held;
    else
        for (int seat = 0; seat < round->seats; seat++)
            if (rules->collect_hands && worth_of(round->hands[seat]) == lowest)
                round->scores[seat] += held - round->seats * lowest;
}

static void place_tile(Round *round, const Place *place, int tile) {
    int points = points_for(&round->board, round->rules, place, tile);
    note_placing(&round->clues[round->seat], &round->board, round->rules, points, tile);
    round->scores[round->seat] += points;
    round->hands[round->seat] ^= BIT(tile);
    lay(&round->board, place->cell, tile);
    end_turn(round);
}

static int pass_cost(const Round *round) {
    return round->draws == 3 ? round->rules->pass_after_draws : round->rules->pass_on_empty;
}

static int draw_until_fit(Round *round) {
    Clues *clues = &round->clues[round->seat];
    while (!(round->hands[round->seat] & round->board.reach)) {
        rule_out(clues->possible, clues->size, round->board.reach);
        rule_out(clues->likely, clues->size, round->board.reach);
        if (round->draws == 3 || !round->pile_size) return 0;
        round->scores[round->seat] -= round->rules->draw_costs[round->draws++];
        round->hands[round->seat] |= BIT(round->pile[--round->pile_size]);
        clues->possible[clues->size] = clues->likely[clues->size] = EVERY_TILE;
        clues->size++;
    }
    return 1;
}

/* Deal from the end of the shuffled tiles, and open. */
static void begin(Round *round, const Rules *rules, int seats, const int *shuffled) {
    int size = seats == 2 ? 9 : seats < 5 ? 7 : 6, first = -1, corners[] = CORNERS(0);
    *round = (Round){.rules = rules, .seats = seats, .pile_size = TILES, .board.absent = EVERY_TILE};
    memcpy(round->pile, shuffled, sizeof round->pile);
    for (int i = 0; i < seats * size; i++) {
        int tile = round->pile[--round->pile_size];
        round->hands[i / size] |= BIT(tile);
        if (first < 0 || rules->opening_ranks[tile] > rules->opening_ranks[first])
            first = tile, round->seat = i / size;
    }
    TileSet lesser = 0;
    EACH(tile, EVERY_TILE) if (rules->opening_ranks[tile] <= rules->opening_ranks[first]) lesser |= BIT(tile);
    for (int seat = 0; seat < seats; seat++) {
        Clues *clues = &round->clues[seat];
        clues->size = size - (seat == round->seat);
        for (int i = 0; i < size; i++) clues->possible[i] = clues->likely[i] = lesser;
    }
    for (int i = 0; i < 3; i++) AT(&round->board, corners[i]) = NUMBERS[first][i] + 1;
    lay(&round->board, 0, first);
    round->hands[round->seat] ^= BIT(first);
    round->scores[round->seat] = rules->opening_points[first];
    end_turn(round);
}
