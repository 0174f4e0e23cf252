/* unpack FILE.net IMAGE: writes a network as the search uses it, for the library to compile in. */
#include <stdio.h>
#include <stdlib.h>

#include "slide/beam/network.h"

static Network *read_network(FILE *input) {
    size_t room = weights_file_size(LARGEST_NETWORK) + 1;
    void *bytes = malloc(room);
    int side;
    Network *network = NULL;
    if (bytes && weights_check_file(bytes, fread(bytes, 1, room, input), &side, NULL) == TILESOLVE_OK)
        network = network_new(side);
    while (network && !network_is_ready(network)) {
        Weights weights = weights_in_file(bytes);
        network_unpack_step(network, &weights);
    }
    free(bytes);
    return network;
}

int main(int argc, char **argv) {
    FILE *input = argc == 3 ? fopen(argv[1], "rb") : NULL;
    Network *network = input ? read_network(input) : NULL;
    FILE *output = network ? fopen(argv[2], "wb") : NULL;
    bool written = output && fwrite(network, network_bytes(network->side), 1, output) == 1;
    if (output)
        written &= fclose(output) == 0;
    if (input)
        fclose(input);
    network_free(network);
    if (!written)
        fputs("unpack FILE.net IMAGE: cannot read the network, or cannot write its image\n", stderr);
    return !written;
}
