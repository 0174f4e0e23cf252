/* Solves the board in a screenshot: picture FILE. Link with tilesolve-vision and tilesolve. */
#include <stdio.h>
#include <tilesolve_vision.h>

int main(int argc, char **argv) {
    static char bytes[1 << 25];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("give a PNG or JPEG file\n", stderr);
        return 2;
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    tilesolve_solver *solver = tilesolve_new();
    tilesolve_picture *picture = NULL;
    const tilesolve_reading *reading;
    const tilesolve_result *result;
    tilesolve_error error = {.message = "out of memory"};
    bool failed = !solver || tilesolve_picture_decode(bytes, size, &picture, &error) ||
                  tilesolve_read_picture(picture, &(tilesolve_picture_request){0}, &reading, &error) ||
                  tilesolve_problem_solve(solver, &reading->problem, &result, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    else
        puts(result->moves ? result->moves : "unsolvable");
    tilesolve_picture_free(picture);
    tilesolve_free(solver);
    return failed;
}
