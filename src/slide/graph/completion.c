#include "slide/graph/completion.h"

#include "slide/graph/construct.h"
#include "slide/graph/crop.h"

Path complete_best_node(FlatBeam *beam, const Sightings *sightings, Search *search) {
    Path path = {0};
    Problem rest, cropped = {0};
    Verdict verdict = {0};
    beam->meeting = beam->best;
    beam->meeting_moves = beam->best_depth;
    bool ready = problem_copy(&rest, &beam->part->problem) && flat_beam_trace(beam, beam, sightings, &path);
    if (ready) {
        path_reverse(&path);
        problem_play(&rest, path.moves, path.length);
        ready = crop_problem(&cropped, &verdict, &rest);
    }
    if (ready)
        construct_solution(&cropped, &verdict, search, &path);
    path.failed |= !ready;
    verdict_free(&verdict);
    problem_free(&cropped);
    problem_free(&rest);
    return path;
}
