/* Reads Wavefront OBJ files with Assimp, where the build has it. */
#include "tests/support/meshes.h"

#ifdef HAS_ASSIMP

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

bool can_read_obj(void)
{
    return true;
}

static const char *read_text(char **text, size_t *length, pool *memory, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    /* Room is doubled as it fills, since a pipe cannot tell its length. */
    *length = 0;
    for (size_t room = 1 << 16; !feof(file) && !ferror(file); room *= 2) {
        char *larger = POOL_ARRAY(memory, char, room + 2);
        if (*length)
            memcpy(larger, *text, *length);
        *text = larger;
        *length += fread(larger + *length, 1, room - *length, file);
    }
    const char *fault = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    return fault;
}

/* Assimp drops some lines without a word, and a lost vertex would shift every later index. So this
   takes out the byte order mark, indents and comments, and refuses a vertex that lacks a number. */
static const char *tidy_lines(char *text)
{
    static char fault[64];
    const char *from = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    for (size_t line = 1; *from; line++) {
        from += strspn(from, " \t");
        size_t kept = strcspn(from, "#\r\n"), whole = strcspn(from, "\r\n");
        const char *next = from + whole + (from[whole] == '\r' && from[whole + 1] == '\n' ? 2 : 1);
        memmove(text, from, kept);
        text[kept] = '\0';
        int matched = 0;
        (void)sscanf(text, "v %*f %*f %*f%n", &matched);
        if (text[0] == 'v' && isblank((unsigned char)text[1]) && !matched) {
            snprintf(fault, sizeof fault, "the vertex on line %zu is not three numbers", line);
            return fault;
        }
        text[kept] = '\n';
        text += kept + 1;
        from = next;
    }
    *text = '\0';
    return NULL;
}

/* Points and lines are left out. With no room in the soup, it only counts. */
static const char *gather_faces(polygon_soup *soup, const struct aiMesh *mesh)
{
    for (unsigned f = 0; f < mesh->mNumFaces; f++) {
        const struct aiFace *face = mesh->mFaces + f;
        if (face->mNumIndices < 3)
            continue;
        if (face->mNumIndices > UINT8_MAX)
            return "a face has more than 255 sides";
        for (unsigned i = 0; i < face->mNumIndices; i++, soup->corner_count++) {
            struct aiVector3D v = mesh->mVertices[face->mIndices[i]];
            if (!isfinite(v.x) || !isfinite(v.y) || !isfinite(v.z))
                return "a vertex is not finite";
            if (soup->points)
                memcpy(soup->points[soup->corner_count], (float[]){v.x, v.y, v.z},
                       sizeof *soup->points);
        }
        if (soup->sides)
            soup->sides[soup->polygon_count] = (uint8_t)face->mNumIndices;
        soup->polygon_count++;
    }
    return NULL;
}

static const char *gather_scene(swt_polygons *out, pool *memory, const struct aiScene *scene)
{
    polygon_soup counted = {0};
    for (unsigned m = 0; m < scene->mNumMeshes; m++) {
        const char *fault = gather_faces(&counted, scene->mMeshes[m]);
        if (fault)
            return fault;
    }
    if (counted.polygon_count == 0)
        return "it has no faces, which are lines such as \"f 1 2 3\"";
    polygon_soup soup = {.points = (float(*)[3])POOL_ARRAY(memory, float, 3 * counted.corner_count),
                         .sides = POOL_ARRAY(memory, uint8_t, counted.polygon_count)};
    for (unsigned m = 0; m < scene->mNumMeshes; m++)
        gather_faces(&soup, scene->mMeshes[m]);
    *out = weld_soup(memory, soup);
    return NULL;
}

const char *read_obj(swt_polygons *out, pool *memory, const char *path)
{
    char *text = NULL;
    size_t length = 0;
    const char *fault = read_text(&text, &length, memory, path);
    if (fault)
        return fault;
    if (length == 0)
        return "it is empty";
    if (length >= UINT_MAX)
        return "it is larger than 4 GiB";
    if (memchr(text, 0, length))
        return "it is not UTF-8 or ASCII text";
    text[length] = '\n';
    fault = tidy_lines(text);
    if (fault)
        return fault;

    const struct aiScene *scene = aiImportFileFromMemory(text, (unsigned)strlen(text), 0, "obj");
    if (!scene)
        return aiGetErrorString();
    fault = gather_scene(out, memory, scene);
    aiReleaseImport(scene);
    return fault;
}

#else

bool can_read_obj(void)
{
    return false;
}

const char *read_obj(swt_polygons *out, pool *memory, const char *path)
{
    (void)out, (void)memory, (void)path;
    return "this build cannot read OBJ files. Install Assimp (libassimp-dev) and configure again";
}

#endif
