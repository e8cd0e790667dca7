/* "type octile", "height H", "width W", "map", then H rows of W tiles. Line ends may be LF, CRLF or
   CR. A byte-order mark, blank lines, and trailing blanks are ignored. */
#include "bench/scenes/map_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <string.h>

typedef struct reader {
    FILE *file;
    char *message;
    unsigned long line;
    size_t length; /* which may be more than `text` holds */
    char text[LONGEST_MAP_SIDE + 8];
} reader;

__attribute__((format(printf, 2, 3))) static bool refuse(reader *r, const char *format, ...)
{
    int used = snprintf(r->message, MAP_MESSAGE_SIZE, "line %lu: ", r->line);
    va_list values;
    va_start(values, format);
    vsnprintf(r->message + used, MAP_MESSAGE_SIZE - (size_t)used, format, values);
    va_end(values);
    return false;
}

/* Reads the next line that is not blank. Returns false at the end of the file. */
static bool next_line(reader *r)
{
    int c = 0;
    for (r->length = 0; r->length == 0 && c != EOF;) {
        r->line++;
        for (size_t read = 0; (c = getc(r->file)) != EOF && c != '\n' && c != '\r';) {
            if (read < sizeof r->text - 1)
                r->text[read] = (char)c;
            read++;
            if (c != ' ' && c != '\t')
                r->length = read;
            if (r->line == 1 && read == 3 && memcmp(r->text, "\xEF\xBB\xBF", 3) == 0)
                read = r->length = 0;
        }
        if (c == '\r' && (c = getc(r->file)) != '\n' && c != EOF)
            ungetc(c, r->file);
    }
    r->text[r->length < sizeof r->text ? r->length : sizeof r->text - 1] = '\0';
    return r->length > 0;
}

static bool read_side(reader *r, const char *name, const char *value, uint32_t *side)
{
    char *end;
    unsigned long number = strtoul(value, &end, 10);
    if (!isdigit((unsigned char)*value) || *end || number < 1 || number > LONGEST_MAP_SIDE)
        return refuse(r, "the %s must be from 1 to %d, not '%.20s'", name, LONGEST_MAP_SIDE, value);
    *side = (uint32_t)number;
    return true;
}

static bool read_header(reader *r, swt_tile_map *map)
{
    while (next_line(r)) {
        if (r->line == 1 &&
            (strncmp(r->text, "\xFF\xFE", 2) == 0 || strncmp(r->text, "\xFE\xFF", 2) == 0))
            return refuse(r, "this is UTF-16; save the map as UTF-8 or ASCII");
        char key[8] = "", value[32] = "", extra[2];
        int words = sscanf(r->text, "%7s %31s %1s", key, value, extra);
        for (char *c = key; *c; c++)
            *c = (char)tolower((unsigned char)*c);

        if (words == 1 && strcmp(key, "map") == 0)
            return (map->width && map->height) ||
                   refuse(r, "'map' comes before the %s", map->width ? "height" : "width");
        bool is_width = strcmp(key, "width") == 0, is_side = is_width || strcmp(key, "height") == 0;
        if (words != 2 || (!is_side && strcmp(key, "type") != 0))
            return refuse(r, "expected 'type octile', 'height N', 'width N' or 'map'");
        if (!is_side && strcmp(value, "octile") != 0)
            return refuse(r, "the type is '%s', and only 'octile' maps can be read", value);
        if (is_side && !read_side(r, key, value, is_width ? &map->width : &map->height))
            return false;
    }
    return refuse(r, ferror(r->file) ? "the file cannot be read" : "the file ends before 'map'");
}

static bool read_row(reader *r, uint8_t *tiles, uint32_t width)
{
    for (unsigned x = 0; x < width && x < r->length; x++) {
        unsigned char c = (unsigned char)r->text[x];
        if (c == '\0' || !strchr(".GS@OTW", c))
            return refuse(r,
                          isprint(c) ? "unknown tile '%c' in column %u"
                                     : "unknown byte 0x%02X in column %u",
                          c, x + 1);
        tiles[x] = !strchr(".GS", c);
    }
    return r->length == width ||
           refuse(r, "the row has %lu tile%s, and the width is %u", (unsigned long)r->length,
                  r->length == 1 ? "" : "s", (unsigned)width);
}

bool read_map(pool *memory, FILE *file, swt_tile_map *map, char message[MAP_MESSAGE_SIZE])
{
    reader r = {.file = file, .message = message};
    *map = (swt_tile_map){.size = sizeof *map, .edge_layers = 1};
    if (!read_header(&r, map))
        return false;

    uint8_t *tiles = POOL_ARRAY(memory, uint8_t, (size_t)map->width * map->height);
    map->tiles = tiles;
    for (unsigned y = 0; y < map->height; y++) {
        if (!next_line(&r))
            return ferror(file)
                       ? refuse(&r, "the file cannot be read")
                       : refuse(&r, "the file ends after %u of %u rows", y, (unsigned)map->height);
        if (!read_row(&r, tiles + (size_t)y * map->width, map->width))
            return false;
    }
    return !next_line(&r) ||
           refuse(&r, "there are more rows than the height of %u", (unsigned)map->height);
}

bool load_map(pool *memory, const char *path, swt_tile_map *map)
{
    char message[MAP_MESSAGE_SIZE];
    FILE *file = fopen(path, "rb");
    bool loaded = file && read_map(memory, file, map, message);
    if (!loaded)
        fprintf(stderr, "%s: %s\n", path, file ? message : strerror(errno));
    if (file)
        fclose(file);
    return loaded;
}
