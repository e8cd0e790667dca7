// Written by tools/generate. Change the headers, not this file.
/** The offsets of each struct's members, and its `sizeof`. */
export const swt_in = {data: 0, stride: 4, value: 8, sizeof: 12} as const;
export const swt_out = {data: 0, stride: 4, sizeof: 8} as const;
export const swt_vec_in = {x: 0, y: 12, z: 24, sizeof: 36} as const;
export const swt_vec_out = {x: 0, y: 8, z: 16, sizeof: 24} as const;
export const swt_bits = {data: 0, stride: 4, value: 8, sizeof: 12} as const;
export const swt_hits = {mask: 0, indices: 4, capacity: 8, count: 12, sizeof: 16} as const;
export const swt_crowd = {
    size: 0,
    position: 4,
    velocity: 28,
    wish: 52,
    radius: 88,
    max_speed: 100,
    horizon: 112,
    range: 124,
    neighbours: 136,
    goal: 140,
    rest: 176,
    walls: 184,
    jobs: 188,
    mass: 192,
    max_acceleration: 204,
    layers: 216,
    meets: 228,
    wall_layers: 240,
    blocked: 252,
    elevation: 256,
    height: 268,
    push: 280,
    push_time: 304,
    agents: 316,
    agent_stride: 320,
    arrived: 324,
    mesh: 328,
    sizeof: 332,
} as const;
export const swt_double_in = {data: 0, stride: 4, value: 8, sizeof: 16} as const;
export const swt_double_out = {data: 0, stride: 4, sizeof: 8} as const;
export const swt_dvec_in = {x: 0, y: 16, z: 32, sizeof: 48} as const;
export const swt_dvec_out = {x: 0, y: 8, z: 16, sizeof: 24} as const;
export const swt_sight = {
    size: 0,
    map: 4,
    position: 8,
    range: 44,
    teams: 56,
    facing: 68,
    half_angle: 104,
    ground: 116,
    wall_heights: 120,
    wall_height_count: 124,
    eye_height: 128,
    jobs: 140,
    layers: 144,
    adds: 148,
    sizeof: 152,
} as const;
export const swt_grid_options = {size: 0, jobs: 4, sizeof: 8} as const;
export const swt_query = {
    size: 0,
    observers: 4,
    facing: 8,
    half_angle: 44,
    teams: 56,
    wanted: 68,
    observer_radius: 80,
    part: 92,
    part_count: 96,
    jobs: 100,
    walls: 104,
    wall_layers: 108,
    up: 120,
    half_angle_up: 156,
    sizeof: 168,
} as const;
export const swt_lists = {
    starts: 0,
    lengths: 4,
    indices: 8,
    capacity: 12,
    count: 16,
    sizeof: 20,
} as const;
export const swt_pair = {a: 0, b: 4, sizeof: 8} as const;
export const swt_pairs = {pairs: 0, capacity: 4, count: 8, sizeof: 12} as const;
export const swt_bodies = {
    size: 0,
    radius: 4,
    teams: 16,
    velocity: 28,
    widest_radius: 64,
    top_speed: 68,
    sizeof: 72,
} as const;
export const swt_areas = {
    size: 0,
    shape: 4,
    from: 8,
    to: 44,
    radius: 80,
    wanted: 92,
    skipped: 104,
    among: 108,
    sizeof: 112,
} as const;
export const swt_shots = {
    size: 0,
    from: 4,
    to: 40,
    radius: 76,
    wanted: 88,
    skipped: 100,
    among: 104,
    walls: 108,
    layers: 112,
    dt: 124,
    sizeof: 128,
} as const;
export const swt_jobs = {size: 0, run: 4, context: 8, thread_count: 12, sizeof: 16} as const;
export const swt_link = {
    from_x: 0,
    from_y: 4,
    from_z: 8,
    to_x: 12,
    to_y: 16,
    to_z: 20,
    one_way: 24,
    cost: 28,
    layers: 32,
    door: 36,
    sizeof: 40,
} as const;
export const swt_obstacle = {
    x: 0,
    y: 4,
    z: 8,
    half_x: 12,
    half_y: 16,
    half_z: 20,
    angle: 24,
    layers: 28,
    door: 32,
    sizeof: 36,
} as const;
export const swt_polygons = {
    size: 0,
    vertices: 4,
    vertex_count: 40,
    corners: 44,
    corner_count: 48,
    sides: 52,
    polygon_count: 56,
    up_axis: 60,
    step_height: 64,
    costs: 68,
    layers: 72,
    doors: 76,
    links: 80,
    link_count: 84,
    obstacles: 88,
    obstacle_count: 92,
    detail_vertices: 96,
    detail_vertex_count: 132,
    detail_corners: 136,
    detail_corner_count: 140,
    faulty_polygon: 144,
    sizeof: 148,
} as const;
export const swt_level = {
    size: 0,
    map: 4,
    mesh: 8,
    most_agents: 12,
    cost_of: 16,
    cost_of_count: 20,
    most_sizes: 24,
    most_queued: 28,
    planning_work: 32,
    sizeof: 36,
} as const;
export const swt_agent = {state: 0, inner: 4, sizeof: 104} as const;
export const swt_order = {
    size: 0,
    goal: 4,
    kind: 40,
    queued: 44,
    range: 48,
    target: 60,
    formation: 72,
    marches: 76,
    facing_x: 80,
    facing_y: 84,
    spacing: 88,
    files: 92,
    slots: 96,
    sizeof: 132,
} as const;
export const swt_paths = {
    starts: 0,
    lengths: 4,
    points: 8,
    capacity: 12,
    count: 16,
    costs: 20,
    outcomes: 24,
    links: 28,
    sizeof: 32,
} as const;
export const swt_path_options = {size: 0, jobs: 4, unstraightened: 8, sizeof: 12} as const;
export const swt_quat_in = {xyz: 0, w: 36, sizeof: 48} as const;
export const swt_quat_out = {xyz: 0, w: 24, sizeof: 32} as const;
export const swt_ids = {data: 0, stride: 4, first: 8, sizeof: 12} as const;
export const swt_found = {index: 0, distance: 4, sizeof: 8} as const;
export const swt_limits = {distances: 0, count: 4, sizeof: 8} as const;
export const swt_route = {
    size: 0,
    map: 4,
    layers: 8,
    goals: 12,
    goal_count: 48,
    radius: 52,
    cost_of: 56,
    terrain: 60,
    greatest_distance: 64,
    scratch: 68,
    scratch_bytes: 72,
    cost_of_count: 76,
    mesh: 80,
    sizeof: 84,
} as const;
export const swt_waypoints = {points: 0, count: 4, up_axis: 8, sizeof: 12} as const;
export const swt_segment = {
    from_x: 0,
    from_y: 4,
    to_x: 8,
    to_y: 12,
    layers: 16,
    sizeof: 20,
} as const;
export const swt_box = {min_x: 0, min_y: 4, max_x: 8, max_y: 12, layers: 16, sizeof: 20} as const;
export const swt_circle = {x: 0, y: 4, radius: 8, layers: 12, sizeof: 16} as const;
export const swt_tile_map = {
    size: 0,
    tiles: 4,
    layers_of: 8,
    width: 12,
    height: 16,
    origin_x: 20,
    origin_y: 24,
    tile_size: 28,
    edge_layers: 32,
    open_edge: 36,
    layers_of_count: 40,
    sizeof: 44,
} as const;
export const swt_heights = {bottom: 0, top: 4, sizeof: 8} as const;
export const swt_shapes = {
    size: 0,
    segments: 4,
    segment_count: 8,
    boxes: 12,
    box_count: 16,
    circles: 20,
    circle_count: 24,
    map: 28,
    segment_heights: 32,
    box_heights: 36,
    circle_heights: 40,
    tile_heights: 44,
    up_axis: 48,
    tile_height_count: 52,
    sizeof: 56,
} as const;
export const swt_ray_options = {
    size: 0,
    kinds: 4,
    indices: 8,
    ignores_start: 12,
    sizeof: 16,
} as const;
export const swt_mover_options = {size: 0, elevation: 4, height: 16, sizeof: 28} as const;

/** A struct that C takes by value goes by its address. */
export interface Exports {
    swt_heading(out: number, v: number, count: number): number;
    swt_heading_to(out: number, from: number, to: number, count: number): number;
    swt_direction(out: number, angle: number, count: number): number;
    swt_rotate_toward(angle: number, target: number, max_step: number, count: number): number;
    swt_angle_difference(out: number, from: number, to: number, count: number): number;
    swt_wrap_angle(angle: number, count: number): number;
    swt_lerp_angle(angle: number, target: number, weight: number, count: number): number;
    swt_angle_to(out: number, from: number, to: number, count: number): number;
    swt_angle_about(out: number, from: number, to: number, axis: number, count: number): number;
    swt_to_radians(out: number, degrees: number, count: number): number;
    swt_to_degrees(out: number, radians: number, count: number): number;
    swt_approx_equal_angle(
        hits: number,
        a: number,
        b: number,
        tolerance: number,
        count: number,
    ): number;
    swt_approx_equal_direction(
        hits: number,
        a: number,
        b: number,
        tolerance: number,
        count: number,
    ): number;
    swt_version(): number;
    swt_self_test(): number;
    swt_status_text(status: number): number;
    swt_backend(): number;
    swt_backend_at(i: number): number;
    swt_use_backend(name: number): number;
    swt_crowd_bytes(crowd: number, count: number): number;
    swt_crowd_step(crowd: number, memory: number, bytes: number, dt: number, count: number): number;
    swt_crowd_avoid(
        out: number,
        crowd: number,
        memory: number,
        bytes: number,
        dt: number,
        count: number,
    ): number;
    swt_fog_bytes(map: number, team_count: number): number;
    swt_fog_build(
        out: number,
        memory: number,
        bytes: number,
        map: number,
        team_count: number,
    ): number;
    swt_fog_reveal(
        fog: number,
        sight: number,
        scratch: number,
        bytes: number,
        count: number,
    ): number;
    swt_fog_scratch_bytes(sight: number, count: number): number;
    swt_fog_bits(seen: number, explored: number, fog: number, teams: number): number;
    swt_fog_texture(pixels: number, pitch: number, fog: number, teams: number, dim: number): number;
    swt_fog_set_explored(fog: number, explored: number, teams: number): number;
    swt_in_sight(hits: number, fog: number, position: number, teams: number, count: number): number;
    swt_grid_bytes(count: number): number;
    swt_grid_build(
        out: number,
        memory: number,
        bytes: number,
        positions: number,
        cell_size: number,
        count: number,
    ): number;
    swt_grid_build_with(
        out: number,
        memory: number,
        bytes: number,
        positions: number,
        cell_size: number,
        options: number,
        count: number,
    ): number;
    swt_grid_order(grid: number): number;
    swt_grid_nearest(
        index: number,
        distance: number,
        grid: number,
        range: number,
        query: number,
    ): number;
    swt_grid_k_nearest(
        indices: number,
        distances: number,
        grid: number,
        range: number,
        k: number,
        query: number,
    ): number;
    swt_grid_counts(counts: number, grid: number, range: number, query: number): number;
    swt_grid_lists(lists: number, grid: number, range: number, query: number): number;
    swt_grid_pairs(pairs: number, grid: number, radius: number, query: number): number;
    swt_grid_flock(
        separation: number,
        alignment: number,
        cohesion: number,
        grid: number,
        velocity: number,
        range: number,
        separation_range: number,
        query: number,
    ): number;
    swt_grid_touching(
        lists: number,
        touched: number,
        grid: number,
        bodies: number,
        areas: number,
        count: number,
    ): number;
    swt_grid_sweep(
        hit_agent: number,
        hit_wall: number,
        index: number,
        share: number,
        grid: number,
        bodies: number,
        shots: number,
        count: number,
    ): number;
    swt_offset_from(out: number, position: number, origin: number, count: number): number;
    swt_add_movement(position: number, movement: number, scale: number, count: number): number;
    swt_mesh_bytes(polygons: number): number;
    swt_mesh_build(out: number, memory: number, bytes: number, polygons: number): number;
    swt_mesh_set_doors(memory: number, doors: number, layers: number, count: number): number;
    swt_mesh_locate(
        hits: number,
        polygons: number,
        faces: number,
        mesh: number,
        points: number,
        count: number,
    ): number;
    swt_mesh_height(
        hits: number,
        height: number,
        faces: number,
        mesh: number,
        points: number,
        count: number,
    ): number;
    swt_mesh_nearest(
        out: number,
        faces: number,
        mesh: number,
        points: number,
        layers: number,
        count: number,
    ): number;
    swt_mesh_move(
        hits: number,
        end: number,
        faces: number,
        mesh: number,
        from: number,
        to: number,
        layers: number,
        count: number,
    ): number;
    swt_mesh_cast_ray(
        hits: number,
        distance: number,
        end: number,
        normal: number,
        faces: number,
        mesh: number,
        from: number,
        to: number,
        layers: number,
        count: number,
    ): number;
    swt_mesh_edge_distance(
        hits: number,
        distance: number,
        normal: number,
        faces: number,
        mesh: number,
        points: number,
        reach: number,
        layers: number,
        count: number,
    ): number;
    swt_mesh_random(
        out: number,
        faces: number,
        mesh: number,
        layers: number,
        seed: number,
        tick: number,
        ids: number,
        count: number,
    ): number;
    swt_mesh_scratch_bytes(mesh: number): number;
    swt_mesh_connected(
        hits: number,
        faces: number,
        mesh: number,
        from: number,
        to: number,
        layers: number,
        scratch: number,
        scratch_bytes: number,
        count: number,
    ): number;
    swt_mesh_random_connected(
        out: number,
        faces: number,
        mesh: number,
        from: number,
        layers: number,
        seed: number,
        tick: number,
        ids: number,
        scratch: number,
        scratch_bytes: number,
        count: number,
    ): number;
    swt_smooth(value: number, target: number, rate: number, dt: number, count: number): number;
    swt_smooth_vec(value: number, target: number, rate: number, dt: number, count: number): number;
    swt_smooth_angle(
        angle: number,
        target: number,
        rate: number,
        dt: number,
        count: number,
    ): number;
    swt_follow(
        value: number,
        was: number,
        target: number,
        rate: number,
        dt: number,
        count: number,
    ): number;
    swt_follow_vec(
        value: number,
        was: number,
        target: number,
        rate: number,
        dt: number,
        count: number,
    ): number;
    swt_rate_from_half_life(out: number, half_life: number, count: number): number;
    swt_spring(
        value: number,
        velocity: number,
        target: number,
        rate: number,
        dt: number,
        count: number,
    ): number;
    swt_spring_vec(
        value: number,
        velocity: number,
        target: number,
        rate: number,
        dt: number,
        count: number,
    ): number;
    swt_lerp(value: number, target: number, weight: number, count: number): number;
    swt_lerp_vec(value: number, target: number, weight: number, count: number): number;
    swt_move_toward(position: number, target: number, max_step: number, count: number): number;
    swt_approach(value: number, target: number, max_step: number, count: number): number;
    swt_nav_bytes(level: number): number;
    swt_nav_build(out: number, memory: number, bytes: number, level: number): number;
    swt_nav_update(nav: number, level: number, area: number): number;
    swt_nav_carry_orders(nav: number, from: number, crowd: number, count: number): number;
    swt_nav_order(nav: number, crowd: number, order: number, who: number, count: number): number;
    swt_nav_step(nav: number, crowd: number, dt: number, count: number): number;
    swt_in_state(hits: number, crowd: number, state: number, count: number): number;
    swt_nav_links(links: number, shares: number, nav: number, crowd: number, count: number): number;
    swt_paths_bytes(terrain: number, options: number): number;
    swt_find_paths(
        paths: number,
        scratch: number,
        bytes: number,
        terrain: number,
        from: number,
        to: number,
        options: number,
        count: number,
    ): number;
    swt_look_along(
        rotation: number,
        direction: number,
        up: number,
        model_forward: number,
        model_up: number,
        damping: number,
        max_step: number,
        count: number,
    ): number;
    swt_rotate_by_quat(out: number, v: number, rotation: number, count: number): number;
    swt_random(
        out: number,
        low: number,
        high: number,
        seed: number,
        tick: number,
        ids: number,
        count: number,
    ): number;
    swt_wander(
        facing: number,
        turn_rate: number,
        frequency: number,
        seed: number,
        ids: number,
        time: number,
        dt: number,
        count: number,
    ): number;
    swt_route_bytes(route: number): number;
    swt_route_scratch_bytes(route: number): number;
    swt_route_build(out: number, memory: number, bytes: number, route: number): number;
    swt_route_begin(work: number, memory: number, bytes: number, route: number): number;
    swt_route_advance(out: number, work: number, budget: number): number;
    swt_flow_sample(
        direction: number,
        distance: number,
        flow: number,
        position: number,
        count: number,
    ): number;
    swt_flow_reaches_goal(hits: number, flow: number, position: number, count: number): number;
    swt_flow_links(
        links: number,
        landing: number,
        flow: number,
        position: number,
        reach: number,
        count: number,
    ): number;
    swt_mask_and(hits: number, a: number, b: number, count: number): number;
    swt_mask_or(hits: number, a: number, b: number, count: number): number;
    swt_mask_and_not(hits: number, a: number, b: number, count: number): number;
    swt_entered_and_left(
        entered: number,
        left: number,
        before: number,
        now: number,
        count: number,
    ): number;
    swt_mask_count(out: number, mask: number, count: number): number;
    swt_mask_to_indices(hits: number, mask: number, count: number): number;
    swt_indices_to_mask(mask: number, agent_count: number, indices: number, count: number): number;
    swt_select(out: number, mask: number, if_set: number, if_clear: number, count: number): number;
    swt_select_vec(
        out: number,
        mask: number,
        if_set: number,
        if_clear: number,
        count: number,
    ): number;
    swt_copy(out: number, value: number, count: number): number;
    swt_copy_vec(out: number, v: number, count: number): number;
    swt_copy_columns(to: number, from: number, column_count: number, count: number): number;
    swt_gather(
        out: number,
        source: number,
        source_count: number,
        indices: number,
        count: number,
    ): number;
    swt_gather_vec(
        out: number,
        source: number,
        source_count: number,
        indices: number,
        count: number,
    ): number;
    swt_scatter(
        target: number,
        target_count: number,
        values: number,
        indices: number,
        count: number,
    ): number;
    swt_scatter_vec(
        target: number,
        target_count: number,
        values: number,
        indices: number,
        count: number,
    ): number;
    swt_scatter_add(
        target: number,
        target_count: number,
        values: number,
        indices: number,
        count: number,
    ): number;
    swt_within_range(hits: number, from: number, to: number, range: number, count: number): number;
    swt_in_cone(
        hits: number,
        eye: number,
        facing: number,
        target: number,
        range: number,
        half_angle: number,
        count: number,
    ): number;
    swt_within_ranges(
        hits: number,
        from: number,
        to: number,
        range: number,
        observer_count: number,
        count: number,
    ): number;
    swt_in_cones(
        hits: number,
        eye: number,
        facing: number,
        target: number,
        range: number,
        half_angle: number,
        observer_count: number,
        count: number,
    ): number;
    swt_in_field_of_view(
        hits: number,
        eye: number,
        facing: number,
        up: number,
        target: number,
        range: number,
        half_angle: number,
        half_angle_up: number,
        count: number,
    ): number;
    swt_body_in_cone(
        hits: number,
        eye: number,
        facing: number,
        target: number,
        radius: number,
        range: number,
        half_angle: number,
        seen_before: number,
        keep_range: number,
        count: number,
    ): number;
    swt_touching(
        hits: number,
        a: number,
        a_radius: number,
        b: number,
        b_radius: number,
        count: number,
    ): number;
    swt_side(
        out: number,
        eye: number,
        facing: number,
        target: number,
        tolerance: number,
        count: number,
    ): number;
    swt_side_about(
        out: number,
        eye: number,
        facing: number,
        target: number,
        axis: number,
        tolerance: number,
        count: number,
    ): number;
    swt_closing_speed(
        out: number,
        position: number,
        velocity: number,
        target: number,
        target_velocity: number,
        count: number,
    ): number;
    swt_nearest(out: number, from: number, to: number, among: number, count: number): number;
    swt_distance_band(out: number, from: number, to: number, limits: number, count: number): number;
    swt_remember(
        last_seen: number,
        age: number,
        seen: number,
        target: number,
        dt: number,
        count: number,
    ): number;
    swt_detect_stalls(
        hits: number,
        anchor: number,
        waited: number,
        position: number,
        radius: number,
        patience: number,
        dt: number,
        count: number,
    ): number;
    swt_look_at(
        heading: number,
        position: number,
        target: number,
        damping: number,
        max_step: number,
        count: number,
    ): number;
    swt_watch(
        seen: number,
        heading: number,
        position: number,
        target: number,
        range: number,
        half_angle: number,
        idle_heading: number,
        max_step: number,
        count: number,
    ): number;
    swt_turn_toward(
        facing: number,
        wanted: number,
        up: number,
        max_step: number,
        count: number,
    ): number;
    swt_turning_radius(out: number, speed: number, turn_rate: number, count: number): number;
    swt_home(
        position: number,
        heading: number,
        target: number,
        speed: number,
        turn_rate: number,
        dt: number,
        count: number,
    ): number;
    swt_home_facing(
        position: number,
        facing: number,
        target: number,
        up: number,
        speed: number,
        turn_rate: number,
        dt: number,
        count: number,
    ): number;
    swt_seek(out: number, position: number, target: number, speed: number, count: number): number;
    swt_flee(out: number, position: number, threat: number, speed: number, count: number): number;
    swt_arrive(
        out: number,
        position: number,
        target: number,
        speed: number,
        slow_radius: number,
        count: number,
    ): number;
    swt_pursue(
        out: number,
        position: number,
        target: number,
        target_velocity: number,
        speed: number,
        max_lead: number,
        count: number,
    ): number;
    swt_intercept(
        hits: number,
        direction: number,
        time: number,
        position: number,
        target: number,
        target_velocity: number,
        speed: number,
        count: number,
    ): number;
    swt_steer(
        out: number,
        desired: number,
        velocity: number,
        max_force: number,
        count: number,
    ): number;
    swt_terrain_bytes(route: number): number;
    swt_terrain_build(out: number, memory: number, bytes: number, route: number): number;
    swt_terrain_update(terrain: number, route: number, area: number): number;
    swt_close_tiles(
        tiles: number,
        map: number,
        shapes: number,
        layers: number,
        value: number,
    ): number;
    swt_multiply_add(out: number, a: number, b: number, c: number, count: number): number;
    swt_clamp(value: number, low: number, high: number, count: number): number;
    swt_wrap(value: number, low: number, high: number, count: number): number;
    swt_at_most(hits: number, value: number, limit: number, count: number): number;
    swt_approx_equal(hits: number, a: number, b: number, tolerance: number, count: number): number;
    swt_length(out: number, v: number, count: number): number;
    swt_length_squared(out: number, v: number, count: number): number;
    swt_distance(out: number, from: number, to: number, count: number): number;
    swt_distance_squared(out: number, from: number, to: number, count: number): number;
    swt_manhattan_distance(out: number, from: number, to: number, count: number): number;
    swt_chebyshev_distance(out: number, from: number, to: number, count: number): number;
    swt_normalize(out: number, v: number, count: number): number;
    swt_direction_to(
        out: number,
        from: number,
        to: number,
        fallback: number,
        count: number,
    ): number;
    swt_dot(out: number, a: number, b: number, count: number): number;
    swt_cross(out: number, a: number, b: number, count: number): number;
    swt_cross3(out: number, a: number, b: number, count: number): number;
    swt_rotate(out: number, v: number, angle: number, count: number): number;
    swt_rotate_about(out: number, v: number, axis: number, angle: number, count: number): number;
    swt_limit_length(v: number, max_length: number, count: number): number;
    swt_add_scaled(out: number, a: number, b: number, scale: number, count: number): number;
    swt_slide(velocity: number, normal: number, count: number): number;
    swt_bounce(velocity: number, normal: number, count: number): number;
    swt_to_world(
        out: number,
        local: number,
        origin: number,
        heading: number,
        count: number,
    ): number;
    swt_to_local(
        out: number,
        world: number,
        origin: number,
        heading: number,
        count: number,
    ): number;
    swt_to_world3(
        out: number,
        local: number,
        origin: number,
        rotation_xyz: number,
        rotation_w: number,
        count: number,
    ): number;
    swt_to_local3(
        out: number,
        world: number,
        origin: number,
        rotation_xyz: number,
        rotation_w: number,
        count: number,
    ): number;
    swt_follow_path(
        finished: number,
        target: number,
        place: number,
        waypoints: number,
        path_start: number,
        path_length: number,
        position: number,
        reach: number,
        looping: number,
        count: number,
    ): number;
    swt_walls_bytes(shapes: number): number;
    swt_walls_build(out: number, memory: number, bytes: number, shapes: number): number;
    swt_cast_ray(
        hits: number,
        distance: number,
        normal: number,
        walls: number,
        from: number,
        to: number,
        layers: number,
        count: number,
    ): number;
    swt_cast_ray_with(
        hits: number,
        distance: number,
        normal: number,
        walls: number,
        from: number,
        to: number,
        layers: number,
        options: number,
        count: number,
    ): number;
    swt_in_wall(hits: number, walls: number, point: number, layers: number, count: number): number;
    swt_line_of_sight(
        hits: number,
        walls: number,
        eye: number,
        target: number,
        layers: number,
        among: number,
        count: number,
    ): number;
    swt_whiskers(
        out: number,
        walls: number,
        position: number,
        wish: number,
        length: number,
        angle: number,
        strength: number,
        forward_length: number,
        layers: number,
        count: number,
    ): number;
    swt_move_and_slide(
        position: number,
        velocity: number,
        walls: number,
        radius: number,
        layers: number,
        dt: number,
        count: number,
    ): number;
    swt_whiskers_with(
        out: number,
        walls: number,
        position: number,
        wish: number,
        length: number,
        angle: number,
        strength: number,
        forward_length: number,
        layers: number,
        options: number,
        count: number,
    ): number;
    swt_move_and_slide_with(
        position: number,
        velocity: number,
        walls: number,
        radius: number,
        layers: number,
        dt: number,
        options: number,
        count: number,
    ): number;
}

export const STATUSES = [
    "OK",
    "NULL",
    "STRIDE",
    "OUTPUT_STRIDE",
    "ALIGNMENT",
    "COUNT",
    "MISSING_Z",
    "UNEXPECTED_Z",
    "UNKNOWN_BACKEND",
    "UNAVAILABLE_BACKEND",
    "INDEX",
    "MEMORY",
    "SIZE",
    "OPTIONS",
    "NOT_FINITE",
    "SELF_TEST",
    "COST",
    "CAPACITY",
    "STRUCT_SIZE",
    "TILE_VALUE",
    "MAP_SIZE",
    "NEIGHBOURS",
    "QUEUE_FULL",
    "NO_SPEED",
    "NOT_CONVEX",
] as const;
