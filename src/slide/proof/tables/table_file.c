#include "slide/proof/tables/table_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/numbers.h"

#define MAGIC "tilesolve table"

/* Raise the version whenever the contents that a name stands for change. Being in the machine's byte order,
 * it also tells a file from a machine of the other order. */
enum { FORMAT_VERSION = 1 };

/* Data is summed and read in pieces of about 0.1 ms, so that a deadline is kept. */
enum { PIECE_BYTES = 256 << 10, HUGE_PAGE_BYTES = 2 << 20 };

typedef struct {
    char magic[16];
    uint64_t version, bytes, checksum;
    char name[TABLE_NAME_BYTES];
    uint8_t zeros[24]; /* so that the data starts on a cache line */
} Header;

static const char *const ALTERED = "has been altered";

static Header header_for(const char *name, uint64_t bytes, uint64_t checksum) {
    Header header = {.magic = MAGIC, .version = FORMAT_VERSION, .bytes = bytes, .checksum = checksum};
    memcpy(header.name, name, strlen(name));
    return header;
}

/* Returns the fault, or NULL. */
static const char *read_header(const File *file, const char *name, Header *header) {
    if (file->bytes < sizeof *header)
        return "is cut short";
    if (file_read(file, 0, header, sizeof *header))
        return "cannot be read";
    Header expected = header_for(name, header->bytes, header->checksum);
    if (memcmp(header->magic, expected.magic, sizeof header->magic) != 0)
        return "is not a table";
    if (header->version != FORMAT_VERSION)
        return "is from another version";
    if (header->bytes > file->bytes - sizeof *header)
        return "is cut short";
    bool sound = header->bytes == file->bytes - sizeof *header && !memcmp(header, &expected, sizeof expected);
    return sound ? NULL : ALTERED;
}

/* Each piece's hash seeds the next. The data is read from `file` first if there is one: piece after piece
 * into `data`, or with `reuse` all into its start. */
static tilesolve_code sum_pieces(const File *file, char *data, bool reuse, uint64_t bytes, Build *build,
                                 uint64_t *checksum) {
    *checksum = bytes;
    for (uint64_t done = 0; done < bytes; done += PIECE_BYTES) {
        size_t count = MIN(bytes - done, PIECE_BYTES);
        char *piece = reuse ? data : data + done;
        if (!build_goes_on(build, 1))
            return TILESOLVE_STOPPED;
        if (file && file_read(file, sizeof(Header) + done, piece, count))
            return TILESOLVE_IO_ERROR;
        *checksum = XXH3_64bits_withSeed(piece, count, *checksum);
    }
    return TILESOLVE_OK;
}

tilesolve_code table_sum(Table *table, Build *build) {
    return sum_pieces(NULL, table->data, false, table->bytes, build, &table->checksum);
}

static bool map_data(Table *table, const File *file) {
    char *contents = file_map(file);
    if (contents) {
        table->data = contents + sizeof(Header);
        table->bytes = file->bytes - sizeof(Header);
        table->mapped_bytes = file->bytes;
    }
    return contents;
}

static tilesolve_code load_data(Table *table, const File *file, const Header *header, Build *build) {
    uint64_t memory = build->memory;
    if (header->bytes > memory || (!map_data(table, file) && !table_allocate(table, build, header->bytes)))
        return TILESOLVE_NO_MEMORY;
    tilesolve_code code = sum_pieces(table->mapped_bytes ? NULL : file, table->data, false, table->bytes,
                                     build, &table->checksum);
    if (!code && table->checksum != header->checksum)
        code = TILESOLVE_IO_ERROR;
    if (code)
        table_free(table);
    build->memory = memory - table->bytes;
    return code;
}

tilesolve_code table_load(Table *table, const char *path, Build *build, const char **fault) {
    File file;
    Header header;
    *fault = "cannot be read";
    if (file_open(&file, path))
        return TILESOLVE_IO_ERROR;
    tilesolve_code code = TILESOLVE_IO_ERROR;
    *fault = read_header(&file, table->name, &header);
    if (!*fault) {
        code = load_data(table, &file, &header, build);
        *fault = ALTERED;
    }
    file_close(&file);
    return code;
}

/* Linux caches a file in pages no larger than the writes that made it, so each write is one whole huge page.
 */
int table_save(const Table *table, AtomicFile *part, Build *build) {
    size_t done = MIN(table->bytes, HUGE_PAGE_BYTES - sizeof(Header));
    Header *first = malloc(sizeof *first + done);
    int cause = ENOMEM;
    if (first) {
        *first = header_for(table->name, table->bytes, table->checksum);
        memcpy(first + 1, table->data, done);
        cause = atomic_file_write(part, first, sizeof *first + done);
        free(first);
    }
    for (; done < table->bytes && !cause; done += HUGE_PAGE_BYTES)
        cause = build_goes_on(build, 1) ? atomic_file_write(part, (char *)table->data + done,
                                                            MIN(table->bytes - done, HUGE_PAGE_BYTES))
                                        : ECANCELED;
    if (!cause)
        return atomic_file_commit(part, false);
    atomic_file_discard(part);
    return cause;
}

void table_share(Table *table, const char *path) {
    File file;
    Header header;
    if (file_open(&file, path))
        return;
    Table own = *table;
    if (!read_header(&file, table->name, &header) && header.checksum == table->checksum &&
        map_data(table, &file))
        table_free(&own);
    file_close(&file);
}

bool table_inspect(const char *name, const char *path, Build *build, uint64_t *bytes, const char **fault) {
    File file;
    Header header;
    *fault = "cannot be read";
    if (file_open(&file, path))
        return true;
    *bytes = file.bytes;
    *fault = read_header(&file, name, &header);
    tilesolve_code code = TILESOLVE_OK;
    if (build && !*fault) {
        char *piece = malloc(PIECE_BYTES);
        uint64_t checksum;
        code = piece ? sum_pieces(&file, piece, true, header.bytes, build, &checksum) : TILESOLVE_NO_MEMORY;
        *fault = code ? "cannot be read" : checksum != header.checksum ? ALTERED : NULL;
        free(piece);
    }
    file_close(&file);
    return code != TILESOLVE_STOPPED;
}
