/* Flow fields, the map reader, and the horde that uses both. */
#include "bench/scenes/map_file.h"
#include "tests/support/table_file.h"
#include "tests/walls/levels.h"

static const char *const map_names[] = {"maps/arena.map", "maps/den312d.map", "maps/den520d.map"};

/* The direction as x and y, and the distance as z. */
static point sample(const swt_flow *flow, float x, float y)
{
    point p;
    assert_ok(swt_flow_sample(INTO_2D(p), swt_into(&p.z), flow, swt_point(x, y), 1));
    return p;
}

TEST(routes_go_round_corners_to_the_nearest_goal)
{
    swt_tile_map map = map_of("...#."
                              ".#.##"
                              "...~.",
                              5);
    map.tile_size = 10;
    map.origin_x = -100;
    const swt_flow *flow =
        build_flow(&map, swt_packed_xy((float[]){-98, 1, -55, 25, -85, 15, NAN, 0}), 4);
    assert_point(sample(flow, -95, 5), -0.6, -0.8, 0, 1e-6); /* in a goal's tile */
    assert_point(sample(flow, -98, 1), 0, 0, 0, 0);
    assert_point(sample(flow, -75, 5), -1, 0, 20, 1e-6);
    assert_point(sample(flow, -75, 25), 1, 0, 20, 1e-6); /* through another layer */
    assert_near(sample(flow, -75, 15).z, 30, 0);         /* cutting no corner */

    const float lost[][2] = {{-55, 5},  {-85, 15}, {-100.1f, 5},   {-50, 25},
                             {-95, 30}, {NAN, 5},  {1e30f, -1e30f}};
    for (size_t i = 0; i < COUNT_OF(lost); i++)
        assert_point(sample(flow, lost[i][0], lost[i][1]), 0, 0, FLT_MAX, 0);

    map = map_of(".........", 3);
    assert_point(sample(build_flow(&map, swt_point(0.5f, 0.5f), 1), 2.5f, 2.5f), -sqrt(0.5),
                 -sqrt(0.5), sqrt(8), 2e-7);
    assert_near(sample(build_flow(&map, swt_xy(NULL, NULL), 0), 1, 1).z, FLT_MAX, 0);
}

TEST(a_copy_of_a_field_outlives_the_original)
{
    swt_tile_map map = map_of("....", 4);
    size_t bytes = swt_flow_bytes(4, 1), shift = (bytes / 16 + 1) * 16;
    char *memory = NEW_ARRAY(char, shift + bytes);
    const swt_flow *flow;
    assert_ok(swt_flow_build(&flow, memory, bytes, &map, 1, swt_point(0.5f, 0.5f), 1));
    memcpy(memory + shift, memory, bytes);
    const swt_flow *copy = (const swt_flow *)((const char *)flow + shift);
    assert_ok(swt_flow_build(&flow, memory, bytes, &map, 1, swt_point(3.5f, 0.5f), 1));
    assert_point(sample(flow, 2.5f, 0.5f), 1, 0, 1, 1e-6);
    assert_point(sample(copy, 2.5f, 0.5f), -1, 0, 2, 1e-6);
}

TEST(a_bad_field_is_refused)
{
    char memory[1024];
    const swt_flow *flow = NULL;
    swt_tile_map map = map_of("....", 2), huge = map, inverted = map;
    huge.width = huge.height = 4097;
    inverted.tile_size = -1;
    swt_vec_in goal = swt_point(0, 0);
    assert_int_equal(swt_flow_build(&flow, memory, swt_flow_bytes(2, 2) - 1, &map, 1, goal, 1),
                     SWT_ERROR_MEMORY);
    assert_int_equal(swt_flow_build(&flow, memory, sizeof memory, NULL, 1, goal, 1),
                     SWT_ERROR_NULL);
    assert_int_equal(swt_flow_build(&flow, memory, sizeof memory, &huge, 1, goal, 1),
                     SWT_ERROR_COUNT);
    assert_int_equal(swt_flow_build(&flow, memory, sizeof memory, &inverted, 1, goal, 1),
                     SWT_ERROR_SIZE);
    assert_int_equal(swt_flow_build(&flow, memory, sizeof memory, &map, 1, swt_point3(0, 0, 0), 1),
                     SWT_ERROR_UNEXPECTED_Z);
    assert_true(!flow && swt_flow_bytes(4097, 4097) == 0);
}

static size_t check_routes(const char *name)
{
    char line[256], message[MAP_MESSAGE_SIZE];
    swt_tile_map map = {0};
    FILE *file = fopen(data_path_or_skip(name), "rb");
    assert_true(file && read_map(&test_memory, file, &map, message));
    fclose(file);

    size_t bytes = swt_flow_bytes(map.width, map.height), routes = 0;
    void *memory = NEW_ARRAY(char, bytes);
    snprintf(line, sizeof line, "%s.scen", name);
    file = fopen(data_path_or_skip(line), "r");
    while (fgets(line, sizeof line, file)) {
        float ends[4];
        double length;
        if (sscanf(line, "%*s %*s %*s %*s %f %f %f %f %lf", ends, ends + 1, ends + 2, ends + 3,
                   &length) != 5)
            continue;
        const swt_flow *flow;
        assert_ok(swt_flow_build(&flow, memory, bytes, &map, 1,
                                 swt_point(ends[2] + 0.5f, ends[3] + 0.5f), 1));
        assert_near(sample(flow, ends[0] + 0.5f, ends[1] + 0.5f).z, length, 1e-4 * length);
        routes++;
    }
    fclose(file);
    return routes;
}

TEST(every_published_route_has_its_length)
{
    size_t routes = 0;
    for (size_t i = 0; i < COUNT_OF(map_names); i++)
        routes += check_routes(map_names[i]);
    assert_int_equal(routes, 1368);
}

static void check_horde(const char *path)
{
    void *horde = horde_scene.create(&test_memory, &(scene_options){"horde", 2000, 1, path});
    for (int tick = 0; tick < 20000; tick++)
        horde_scene.tick(horde);
    char said[128] = "";
    FILE *to = fmemopen(said, sizeof said - 1, "w");
    horde_scene.report(horde, to);
    fclose(to);
    print_message("%s\n", said);
    assert_true(strtol(said + strlen("arrived="), NULL, 10) >= 1980);
    assert_non_null(strstr(said, " in_walls=0 "));
}

TEST(the_horde_arrives_and_never_enters_a_wall)
{
    check_horde(NULL);
    for (size_t i = 0; i < COUNT_OF(map_names); i++)
        check_horde(data_path_or_skip(map_names[i]));
}

/* The message, or "" after checking that the map is the usual one. */
static const char *read_text(const char *text)
{
    static char message[MAP_MESSAGE_SIZE];
    swt_tile_map map;
    FILE *file = fmemopen((void *)text, strlen(text), "r");
    bool is_read = read_map(&test_memory, file, &map, message);
    fclose(file);
    if (!is_read)
        return message;
    assert_true(map.width == 4 && map.height == 2);
    assert_memory_equal(map.tiles, ((uint8_t[]){0, 0, 0, 1, 1, 1, 1, 0}), 8);
    return "";
}

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"

TEST(maps_are_read_however_they_were_saved)
{
    assert_string_equal(read_text(HEADER ".GS@\nOTW."), "");
    assert_string_equal(
        read_text("\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.\r\n"), "");
    assert_string_equal(
        read_text("\n type octile \nWidth\t4  \n\nheight 2\nmap \n\n.GS@ \t\n \nOTW.  \n\n"), "");
    assert_string_equal(read_text("height 2\rwidth 4\rmap\r.GS@\rOTW.\r"), "");
}

TEST(a_bad_map_gets_a_message_that_names_the_line)
{
    assert_string_equal(read_text(HEADER "\r\n.GS\nOTW."),
                        "line 6: the row has 3 tiles, and the width is 4");
    assert_string_equal(read_text(HEADER ".GS@\nOTW.."),
                        "line 6: the row has 5 tiles, and the width is 4");
    assert_string_equal(read_text(HEADER ".GS@\nO"),
                        "line 6: the row has 1 tile, and the width is 4");
    assert_string_equal(read_text("\xFF\xFEt"),
                        "line 1: this is UTF-16; save the map as UTF-8 or ASCII");
    assert_string_equal(read_text(HEADER ".GS@\nOx.."), "line 6: unknown tile 'x' in column 2");
    assert_string_equal(read_text(HEADER ".GS@\n"), "line 6: the file ends after 1 of 2 rows");
    assert_string_equal(read_text(HEADER ".GS@\nOTW.\n...."),
                        "line 7: there are more rows than the height of 2");
    assert_string_equal(read_text("type octile\nheight 4097\n"),
                        "line 2: the height must be from 1 to 4096, not '4097'");
    assert_string_equal(read_text("type octile-corner\nheight 2\n"),
                        "line 1: the type is 'octile-corner', and only 'octile' maps can be read");
    assert_string_equal(read_text("width -4\n"),
                        "line 1: the width must be from 1 to 4096, not '-4'");
    assert_string_equal(read_text("width 4\nmap\n"), "line 2: 'map' comes before the height");
    assert_string_equal(read_text("version 1\n"),
                        "line 1: expected 'type octile', 'height N', 'width N' or 'map'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_go_round_corners_to_the_nearest_goal),
        cmocka_unit_test(a_copy_of_a_field_outlives_the_original),
        cmocka_unit_test(a_bad_field_is_refused),
        cmocka_unit_test(every_published_route_has_its_length),
        cmocka_unit_test(the_horde_arrives_and_never_enters_a_wall),
        cmocka_unit_test(maps_are_read_however_they_were_saved),
        cmocka_unit_test(a_bad_map_gets_a_message_that_names_the_line),
    };
    /* Every back end builds fields with the same code, and the checker covers sampling. */
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
