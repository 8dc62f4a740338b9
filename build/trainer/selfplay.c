/* Self-play for the fit, some fifty times faster than the engine's own Python.
 *
 * parity.py replays rounds from here through the engine, and compares every input and every rating.
 */

#include "inputs.h"

/* The compiler is told HIDDEN, the number of hidden units. */
#define MAX_TURNS 400
#define LAMBDA 0.4f
#define POINTS_MATTER 0.02f

typedef struct {
    float first[INPUTS][HIDDEN], second[HIDDEN + 1][2];
} Network;

/* The chance of leading when the round ends, and the lead by then, in stakes. */
typedef struct {
    float chance, lead;
} Outlook;

typedef struct {
    /* A pass has no place. */
    const Place *place;
    int tile;
    float inputs[INPUTS], lead;
    Outlook outlook;
} Move;

/* What the fit gets for each turn of a learner. A pass has the tile -1. */
typedef struct {
    float inputs[INPUTS], chance, gain;
    /* The chance that the network gave the move, for parity.py. */
    float rated;
    int cell, tile;
} Example;

static uint64_t random_state = 1;

void seed(unsigned value) { random_state = 0x9E3779B97F4A7C15u * (value + 1); }

static int below(int limit) {
    random_state ^= random_state << 13, random_state ^= random_state >> 7, random_state ^= random_state << 17;
    return (random_state >> 32) * limit >> 32;
}

static void evaluate(Move *move, const Network *network, const Viewpoint *view) {
    const Round *round = view->round;
    Board board = round->board;
    TileSet hand = round->hands[round->seat];
    int score = round->scores[round->seat];
    if (move->place) {
        score += points_for(&board, round->rules, move->place, move->tile);
        hand ^= BIT(move->tile);
        lay(&board, move->place->cell, move->tile);
    } else score -= pass_cost(round);
    fill_inputs(move->inputs, view, &board, hand, score);

    float hidden[HIDDEN] = {0}, odds = network->second[HIDDEN][0], gain = network->second[HIDDEN][1];
    for (int i = 0; i < INPUTS; i++)
        for (int unit = 0; unit < HIDDEN; unit++) hidden[unit] += move->inputs[i] * network->first[i][unit];
    for (int unit = 0; unit < HIDDEN; unit++) {
        odds += fmaxf(hidden[unit], 0) * network->second[unit][0];
        gain += fmaxf(hidden[unit], 0) * network->second[unit][1];
    }
    move->lead = (score - view->average_score) / view->unit;
    move->outlook = (Outlook){1 / (1 + expf(-odds)), move->lead + gain};
}

static float merit(const Move *move) { return move->outlook.chance + POINTS_MATTER * move->outlook.lead; }

static int list_moves(Move *moves, const Round *round) {
    int count = 0;
    EACH_PLACE(place, &round->board)
        EACH(tile, place->tiles & round->hands[round->seat]) moves[count].place = place, moves[count++].tile = tile;
    if (!count) moves[count].place = 0, moves[count++].tile = -1;
    return count;
}

static const Move *greediest(const Move *moves, int count, const Round *round) {
    const Move *best = moves;
    for (int i = 0, most = -1, ties = 0; i < count && moves[i].place; i++) {
        int points = points_for(&round->board, round->rules, moves[i].place, moves[i].tile);
        if (points > most) most = points, ties = 0;
        if (points == most && !below(++ties)) best = &moves[i];
    }
    return best;
}

static Outlook result(const Round *round, int seat) {
    int others = 0, better = 0, level = 0, own = round->scores[seat];
    for (int other = 0; other < round->seats; other++) {
        others += other == seat ? 0 : round->scores[other];
        better += round->scores[other] > own;
        level += round->scores[other] == own;
    }
    float lead = own - others / (round->seats - 1.f);
    return (Outlook){better ? 0 : 1.f / level, lead * 1000 / round->rules->stake_thousandths};
}

/* Play one round, in which the first `learners` seats follow the network and the rest are greedy.
 * Write an example for each of their turns, with its TD(lambda) return, and tell how many there are. */
int play_round(const Network *network, const Rules *rules, int seats, int learners, int exploring_percent,
               int *shuffled, Example *examples, float *share_of_seat_0) {
    static Move moves[6 * (TILES + 4)];
    static Round round;
    struct { int seat, explored; float lead; Outlook best; } turns[MAX_TURNS];
    int count = 0;

    for (int i = 0; i < TILES; i++) {
        int other = below(i + 1);
        shuffled[i] = shuffled[other], shuffled[other] = i;
    }
    for (begin(&round, rules, seats, shuffled); !round.ended;) {
        int last_tile = draw_until_fit(&round) && COUNT(round.hands[round.seat]) == 1;
        int choices = list_moves(moves, &round);
        const Move *best = moves, *move;
        if (round.seat >= learners || last_tile || count == MAX_TURNS) move = greediest(moves, choices, &round);
        else {
            Viewpoint view;
            take_viewpoint(&view, &round);
            for (int i = 0; i < choices; i++) {
                evaluate(&moves[i], network, &view);
                if (merit(&moves[i]) > merit(best)) best = &moves[i];
            }
            move = below(100) < exploring_percent ? &moves[below(choices)] : best;
            examples[count] = (Example){.rated = move->outlook.chance,
                                        .cell = move->place ? move->place->cell : 0, .tile = move->tile};
            memcpy(examples[count].inputs, move->inputs, sizeof move->inputs);
            turns[count++] = (__typeof__(*turns)){round.seat, move != best, move->lead, best->outlook};
        }
        if (move->place) place_tile(&round, move->place, move->tile);
        else round.scores[round.seat] -= pass_cost(&round), end_turn(&round);
    }

    Outlook ahead[MAX_SEATS];
    for (int seat = 0; seat < seats; seat++) ahead[seat] = result(&round, seat);
    *share_of_seat_0 = ahead[0].chance;
    for (int i = count - 1; i >= 0; i--) {
        Outlook *later = &ahead[turns[i].seat];
        examples[i].chance = later->chance;
        examples[i].gain = later->lead - turns[i].lead;
        /* What followed a random move says nothing about the turns before it. */
        float kept = turns[i].explored ? 0 : LAMBDA;
        later->chance = kept * later->chance + (1 - kept) * turns[i].best.chance;
        later->lead = kept * later->lead + (1 - kept) * turns[i].best.lead;
    }
    return count;
}
