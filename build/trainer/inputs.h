/* The network's inputs: bots/triominos/{shapes,features}.py over again, in the same order. */

#include <math.h>

#include "round.h"

#define INPUTS 57

typedef struct {
    int groups, size, score, held[TILES];
    TileSet candidates[TILES];
    float worth;
} Rival;

typedef struct {
    const Round *round;
    Rival rivals[MAX_SEATS - 1];
    const Rival *closest;
    TileSet unseen;
    int count;
    float unit, top_score, average_score, rival_worth, holding_back;
} Viewpoint;

static float expected(const Rival *rival, TileSet tiles) {
    float total = 0;
    for (int i = 0; i < rival->groups; i++)
        total += COUNT(tiles & rival->candidates[i]) * rival->held[i] / (float)COUNT(rival->candidates[i]);
    return total;
}

static float lacks(const Rival *rival, TileSet tiles) {
    float chance = 1;
    for (int i = 0; i < rival->groups; i++) {
        float among = fmaxf(COUNT(rival->candidates[i]) - (rival->held[i] - 1) / 2.f, 1);
        float missed = fmaxf(1 - COUNT(tiles & rival->candidates[i]) / among, 0);
        for (int k = 0; k < rival->held[i]; k++) chance *= missed;
    }
    return chance;
}

static void read_rival(Rival *rival, const Clues *clues, TileSet unseen, int score) {
    rival->groups = rival->worth = 0;
    rival->size = clues->size;
    rival->score = score;
    for (int i = 0; i < clues->size; i++) {
        TileSet candidates = clues->likely[i] & unseen ? clues->likely[i] & unseen : unseen;
        if (!rival->groups || rival->candidates[rival->groups - 1] != candidates) {
            rival->candidates[rival->groups] = candidates;
            rival->held[rival->groups++] = 0;
        }
        rival->held[rival->groups - 1]++;
    }
    for (int i = 0; i < rival->groups; i++)
        rival->worth += worth_of(rival->candidates[i]) * rival->held[i] / (float)COUNT(rival->candidates[i]);
}

static void take_viewpoint(Viewpoint *view, const Round *round) {
    view->round = round;
    view->count = round->seats - 1;
    view->unseen = round->board.absent ^ round->hands[round->seat];
    view->unit = round->rules->stake_thousandths / 1000.f;
    view->closest = view->rivals;
    view->top_score = -1e9;
    view->average_score = view->rival_worth = view->holding_back = 0;
    for (int i = 0; i < view->count; i++) {
        int seat = (round->seat + 1 + i) % round->seats;
        Rival *rival = &view->rivals[i];
        read_rival(rival, &round->clues[seat], view->unseen, round->scores[seat]);
        if (rival->size < view->closest->size) view->closest = rival;
        view->top_score = fmaxf(view->top_score, rival->score);
        view->average_score += rival->score / (float)view->count;
        view->holding_back += round->clues[seat].holds_back / (float)view->count;
        view->rival_worth += rival->worth;
    }
}

typedef struct {
    int cells, sides, own_pairs, unseen_pairs;
    TileSet competing, sure, followers, helpers, openers, spoilers, gaps;
    int paid[TILES];
} Shapes;

static void find_pairs(Shapes *shapes, const Place *one, const Place *other, TileSet hand, TileSet unseen) {
    for (int c = 0; c < 6; c++) {
        TileSet pair = SHOWING[one->a][one->b][c] | SHOWING[other->a][other->b][c];
        if (COUNT(pair) < 2 || pair & ~(hand | unseen)) continue;
        if (!(pair & unseen)) shapes->own_pairs++, shapes->spoilers |= one->tiles | other->tiles;
        else if (!(pair & hand)) shapes->unseen_pairs++;
        else shapes->openers |= pair & unseen;
    }
}

static Shapes find_shapes(const Board *board, const Rules *rules, TileSet hand, TileSet unseen) {
    Shapes shapes = {0};
    TileSet stuck = hand & ~board->reach;
    EACH_PLACE(place, board) {
        if (place->is_gap) {
            int bonus = bonus_at(board, rules, place), *paid = &shapes.paid[LOWEST(place->tiles)];
            if (bonus > *paid) *paid = bonus;
            shapes.gaps |= place->tiles;
            continue;
        }
        shapes.sides++;
        if (place->tiles & hand) {
            shapes.cells++;
            shapes.sure |= shapes.competing & place->tiles & hand;
            shapes.competing |= place->tiles;
        }
        EACH(tile, place->tiles) {
            int c = WORTH[tile] - place->a - place->b;
            TileSet let_in = (ALONG[c][place->b] | ALONG[place->a][c]) & stuck;
            if (let_in) shapes.helpers |= BIT(tile) & unseen;
            if (hand & BIT(tile)) shapes.followers |= let_in;
        }
        EACH_PLACE(near, board) {
            int beside = near->cell == place->cell + 1 || (near->cell == place->cell + ROW && !(place->cell & 1));
            if (beside && !near->is_gap) find_pairs(&shapes, place, near, hand, unseen);
        }
    }
    shapes.sure |= shapes.gaps & hand;
    return shapes;
}

static float capped(float stakes) { return fmaxf(-5, fminf(5, stakes)); }

static void fill_inputs(float *inputs, const Viewpoint *view, const Board *board, TileSet hand, int score) {
    const Rules *rules = view->round->rules;
    const Rival *next = view->rivals, *closest = view->closest;
    TileSet unseen = view->unseen, reach = board->reach, fitting = hand & reach, stuck = hand & ~reach;
    Shapes shapes = find_shapes(board, rules, hand, unseen);
    TileSet stranded = stuck & ~shapes.followers;
    float unit = view->unit, size = COUNT(hand), next_stuck = lacks(next, reach), later_stuck = 0;
    float awkwardness = 0, links = 0, best_own = 0, own = 0, on_offer = 0, next_bonus = 0, later_bonus = 0;

    EACH(tile, shapes.followers) stranded &= ~PARTNERS[tile];
    EACH(tile, stuck) awkwardness += 2.f / (2 + COUNT(PARTNERS[tile] & (hand | unseen)));
    EACH(tile, hand) links += COUNT(PARTNERS[tile] & hand);
    EACH(tile, shapes.gaps & hand) own += shapes.paid[tile], best_own = fmaxf(best_own, shapes.paid[tile]);
    EACH(tile, shapes.gaps & unseen) {
        on_offer += shapes.paid[tile] / unit;
        next_bonus += shapes.paid[tile] * expected(next, BIT(tile));
        for (int i = 1; i < view->count; i++) later_bonus += shapes.paid[tile] * expected(next + i, BIT(tile));
    }
    for (int i = 1; i < view->count; i++) later_stuck += lacks(next + i, reach);

    float values[INPUTS] = {
        /* Features */
        capped((score - view->top_score) / unit), capped((score - view->average_score) / unit),
        capped(rules->collect_hands * worth_of(hand) / unit),
        fitting > 0, COUNT(fitting) > 1, COUNT(fitting) / 4.f,
        shapes.sure > 0, COUNT(shapes.sure) / 3.f, shapes.cells / 5.f,
        !stuck, COUNT(shapes.followers) / 3.f, !stranded, COUNT(stranded) / 3.f, awkwardness,
        COUNT(stuck & TRIPLES), COUNT(stuck & DOUBLES) / 3.f, links / 10,
        COUNT(shapes.helpers) / 8.f, expected(next, shapes.helpers) / 2, expected(next, shapes.competing) / 2,
        best_own / unit, own / unit, COUNT(shapes.gaps & hand),
        shapes.own_pairs > 0, fminf(shapes.own_pairs, 2), expected(next, shapes.spoilers),
        COUNT(shapes.openers) / 4.f, expected(next, shapes.openers),
        2 * next_bonus / unit, 2 * later_bonus / unit, on_offer / 2,
        fitting ? 0 : on_offer, on_offer * next_stuck, shapes.unseen_pairs / 6.f,
        next_stuck, lacks(closest, reach), later_stuck / 2,
        expected(next, reach) / 3, expf(expected(next, reach) - next->size),
        2.f * COUNT(reach & unseen) / COUNT(unseen), shapes.sides / 12.f,
        /* Setting */
        fminf(size, 16) / 8, 1 / size, fminf(next->size, 16) / 8,
        fminf(closest->size, 16) / 8, 1.f / closest->size,
        fmaxf(-1.5, fminf(1.5, (closest->size - size - 0.5f) / 2)),
        capped((closest->score - view->top_score) / unit),
        capped(rules->collect_hands * view->rival_worth / unit / 2),
        view->round->pile_size / 30.f, view->holding_back, view->count / 3.f,
        rules->bridge / unit, rules->two_sides / unit,
        (rules->draw_costs[0] + rules->draw_costs[1] + rules->draw_costs[2]) / unit, rules->going_out / unit,
        /* For the biases */
        1,
    };
    memcpy(inputs, values, sizeof values);
}
