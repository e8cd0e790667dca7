#include "self_test/pins.h"

trial_round swt_try_gather;
trial_round swt_try_scatter;
trial_round swt_try_gather_vec;
trial_round swt_try_scatter_vec;
trial_round swt_try_indices_to_mask;
trial_round swt_try_mask_count;
trial_round swt_try_grid_bytes;
trial_round swt_try_grid_order;
trial_round swt_try_grid_build;
trial_round swt_try_grid_nearest;
trial_round swt_try_grid_k_nearest;
trial_round swt_try_grid_counts;
trial_round swt_try_grid_lists;
trial_round swt_try_grid_pairs;
trial_round swt_try_grid_flock;
trial_round swt_try_flow_bytes;
trial_round swt_try_flow_build;
trial_round swt_try_walls_bytes;
trial_round swt_try_walls_build;
trial_round swt_try_move_and_slide;

const pin swt_pins[] = {
    {"swt_within_range", 0x84e6bb0cf8c92b10, NULL, KERNEL_within_range},
    {"swt_in_cone", 0x184e2d44c90f75c8, NULL, KERNEL_in_cone},
    {"swt_body_in_cone", 0x52c34815090d1050, NULL, KERNEL_body_in_cone},
    {"swt_touching", 0x86697de295fea92d, NULL, KERNEL_touching},
    {"swt_side", 0xc988fa77fba4e248, NULL, KERNEL_side},
    {"swt_side_about", 0x6e9dae9df34c5a31, NULL, KERNEL_side_about},
    {"swt_closing_speed", 0xd5b909225cdf24f8, NULL, KERNEL_closing_speed},
    {"swt_nearest", 0xd3cd5e844e1f1c39, NULL, KERNEL_nearest},
    {"swt_distance_band", 0x082fa15af69ad201, NULL, KERNEL_distance_band},
    {"swt_remember", 0xaf45ed2d0320a14a, NULL, KERNEL_remember},
    {"swt_detect_stalls", 0x7bd9b875e4cd3dc2, NULL, KERNEL_detect_stalls},
    {"swt_multiply_add", 0x2bbe3e82c4739b85, NULL, KERNEL_multiply_add},
    {"swt_clamp", 0x2aa96d8921b643c6, NULL, KERNEL_clamp},
    {"swt_wrap", 0x5528c8cadddb48f8, NULL, KERNEL_wrap},
    {"swt_at_most", 0x5232cc381e4771a7, NULL, KERNEL_at_most},
    {"swt_approx_equal", 0xb6ce88522e573fe9, NULL, KERNEL_approx_equal},
    {"swt_length", 0x3a71f2d3fcfca9b7, NULL, KERNEL_length},
    {"swt_length_squared", 0x887097afa78ae7d5, NULL, KERNEL_length_squared},
    {"swt_distance", 0xcedca69a532bb655, NULL, KERNEL_distance},
    {"swt_distance_squared", 0x1b36815fc38a7434, NULL, KERNEL_distance_squared},
    {"swt_manhattan_distance", 0xc21ba9893fecab11, NULL, KERNEL_manhattan_distance},
    {"swt_chebyshev_distance", 0xa00a6deaa69034da, NULL, KERNEL_chebyshev_distance},
    {"swt_normalize", 0x298088a07c59ffd0, NULL, KERNEL_normalize},
    {"swt_direction_to", 0x1c8278a71fefbd35, NULL, KERNEL_direction_to},
    {"swt_dot", 0x0c6da6ee7799f92b, NULL, KERNEL_dot},
    {"swt_cross", 0x7422de5a54c6c6d4, NULL, KERNEL_cross},
    {"swt_cross3", 0x9b60d4138a12e8d6, NULL, KERNEL_cross3},
    {"swt_rotate", 0x2c0b48d5464dee09, NULL, KERNEL_rotate},
    {"swt_rotate_about", 0xb1f1076afbdec382, NULL, KERNEL_rotate_about},
    {"swt_limit_length", 0x60b2c1ea3657dcfc, NULL, KERNEL_limit_length},
    {"swt_add_scaled", 0x0a0eb32dd848ab81, NULL, KERNEL_add_scaled},
    {"swt_slide", 0xdf837f362f0983c1, NULL, KERNEL_slide},
    {"swt_bounce", 0xae902f533cfbde60, NULL, KERNEL_bounce},
    {"swt_to_world", 0x62cfe12dbe1e2a4f, NULL, KERNEL_to_world},
    {"swt_to_local", 0x471396497dd45904, NULL, KERNEL_to_local},
    {"swt_to_world3", 0xe6db9e3cbf08787c, NULL, KERNEL_to_world3},
    {"swt_to_local3", 0xa9643bbb43a8d060, NULL, KERNEL_to_local3},
    {"swt_heading", 0x004150d679b326d3, NULL, KERNEL_heading},
    {"swt_heading_to", 0x7fc10065d029dfe0, NULL, KERNEL_heading_to},
    {"swt_direction", 0xc12b207c1da9fdb6, NULL, KERNEL_direction},
    {"swt_rotate_toward", 0x6daa55553b13a553, NULL, KERNEL_rotate_toward},
    {"swt_angle_difference", 0x31b69e2882613e06, NULL, KERNEL_angle_difference},
    {"swt_wrap_angle", 0x2007cb29512b5671, NULL, KERNEL_wrap_angle},
    {"swt_lerp_angle", 0xd3ee7661414878d4, NULL, KERNEL_lerp_angle},
    {"swt_angle_to", 0x0c846fe4324ce460, NULL, KERNEL_angle_to},
    {"swt_angle_about", 0x36cedafc7e93f26c, NULL, KERNEL_angle_about},
    {"swt_to_radians", 0xaca6528c687483bb, NULL, KERNEL_to_radians},
    {"swt_to_degrees", 0xe07a2c0abd9b4574, NULL, KERNEL_to_degrees},
    {"swt_approx_equal_angle", 0xc45586756382d986, NULL, KERNEL_approx_equal_angle},
    {"swt_approx_equal_direction", 0x58a03a234ae060fb, NULL, KERNEL_approx_equal_direction},
    {"swt_smooth", 0x0c54ad81746ad5a2, NULL, KERNEL_smooth},
    {"swt_smooth_vec", 0xa175ad31cb53e439, NULL, KERNEL_smooth_vec},
    {"swt_smooth_angle", 0x62e7117c9c497cce, NULL, KERNEL_smooth_angle},
    {"swt_rate_from_half_life", 0x8a32a5d374cf03d8, NULL, KERNEL_rate_from_half_life},
    {"swt_spring", 0x2a646ec895437fde, NULL, KERNEL_spring},
    {"swt_spring_vec", 0x71f251fac7964950, NULL, KERNEL_spring_vec},
    {"swt_lerp", 0x9888963b5a114347, NULL, KERNEL_lerp},
    {"swt_lerp_vec", 0xdf022e27011bdeab, NULL, KERNEL_lerp_vec},
    {"swt_move_toward", 0xa114409cf126bb95, NULL, KERNEL_move_toward},
    {"swt_approach", 0xcda28873f0d65f39, NULL, KERNEL_approach},
    {"swt_look_at", 0xed7fd593f5eda5b3, NULL, KERNEL_look_at},
    {"swt_watch", 0x700e29f3ef1ac4b0, NULL, KERNEL_watch},
    {"swt_turn_toward", 0xcc767a36431625b8, NULL, KERNEL_turn_toward},
    {"swt_turning_radius", 0x653937678db25793, NULL, KERNEL_turning_radius},
    {"swt_home", 0x80df85559f18d10a, NULL, KERNEL_home},
    {"swt_home_facing", 0xfe00e7665231914f, NULL, KERNEL_home_facing},
    {"swt_seek", 0xf3ed3638497ad3fe, NULL, KERNEL_seek},
    {"swt_flee", 0x12db4336cccbade5, NULL, KERNEL_flee},
    {"swt_arrive", 0xc3d9c58dd82f49b6, NULL, KERNEL_arrive},
    {"swt_pursue", 0xc9b40ae92e79bb3d, NULL, KERNEL_pursue},
    {"swt_steer", 0xcf97d0c38cdd9c5c, NULL, KERNEL_steer},
    {"swt_cast_ray", 0xfb2606608c9b773c, NULL, KERNEL_cast_ray},
    {"swt_line_of_sight", 0xfad5d28ddaa2c406, NULL, KERNEL_line_of_sight},
    {"swt_whiskers", 0x2e62c9345086a9f1, NULL, KERNEL_whiskers},
    {"swt_flow_sample", 0x1eb0c5ff5e11ac5f, NULL, KERNEL_flow_sample},
    {"swt_mask_and", 0xa01d0219d8a1e34f, NULL, KERNEL_mask_and},
    {"swt_mask_or", 0xa631160f3aee4aef, NULL, KERNEL_mask_or},
    {"swt_mask_and_not", 0xff83acfe2f8a87af, NULL, KERNEL_mask_and_not},
    {"swt_entered_and_left", 0xebc279b5930050c1, NULL, KERNEL_entered_and_left},
    {"swt_mask_to_indices", 0x79d99d6a22c8e42b, NULL, KERNEL_mask_to_indices},
    {"swt_select", 0xa854c2388dd7cadf, NULL, KERNEL_select},
    {"swt_select_vec", 0xb0238958ebafc94d, NULL, KERNEL_select_vec},
    {"swt_copy", 0x2b80decced81427f, NULL, KERNEL_copy},
    {"swt_copy_vec", 0x4e038d039a5663e9, NULL, KERNEL_copy_vec},
    {"swt_gather", 0xfe15c3d0aaebc762, swt_try_gather, KERNEL_COUNT},
    {"swt_scatter", 0x33423e908d4d5a57, swt_try_scatter, KERNEL_COUNT},
    {"swt_gather_vec", 0xc547bbae4bedef06, swt_try_gather_vec, KERNEL_COUNT},
    {"swt_scatter_vec", 0x71b60304be564888, swt_try_scatter_vec, KERNEL_COUNT},
    {"swt_indices_to_mask", 0x724fafdc2dafd0bb, swt_try_indices_to_mask, KERNEL_COUNT},
    {"swt_mask_count", 0x255f382f668a03a1, swt_try_mask_count, KERNEL_COUNT},
    {"swt_grid_bytes", 0xbcb61922a5f35a04, swt_try_grid_bytes, KERNEL_COUNT},
    {"swt_grid_order", 0xf3e184056858b6ed, swt_try_grid_order, KERNEL_COUNT},
    {"swt_grid_build", 0x872c59238e6b16ef, swt_try_grid_build, KERNEL_COUNT},
    {"swt_grid_nearest", 0x85b6e2b4ffe21d08, swt_try_grid_nearest, KERNEL_COUNT},
    {"swt_grid_k_nearest", 0x3a9c86cc652b95d0, swt_try_grid_k_nearest, KERNEL_COUNT},
    {"swt_grid_counts", 0x0df7c780d3203321, swt_try_grid_counts, KERNEL_COUNT},
    {"swt_grid_lists", 0x43e9c21c0fefc1ba, swt_try_grid_lists, KERNEL_COUNT},
    {"swt_grid_pairs", 0xe113846fd3b76adf, swt_try_grid_pairs, KERNEL_COUNT},
    {"swt_grid_flock", 0xd41e86d63bd07972, swt_try_grid_flock, KERNEL_COUNT},
    {"swt_flow_bytes", 0xbcb61922a5f35a04, swt_try_flow_bytes, KERNEL_COUNT},
    {"swt_flow_build", 0x4b5e1fd03f22fd62, swt_try_flow_build, KERNEL_COUNT},
    {"swt_walls_bytes", 0xbcb61922a5f35a04, swt_try_walls_bytes, KERNEL_COUNT},
    {"swt_walls_build", 0xcd41277c1515e0af, swt_try_walls_build, KERNEL_COUNT},
    {"swt_move_and_slide", 0x7016badf67e84c39, swt_try_move_and_slide, KERNEL_COUNT},
};
const size_t swt_pin_count = sizeof swt_pins / sizeof *swt_pins;
