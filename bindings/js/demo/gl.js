// The little of WebGL 2's plumbing that the renderer needs.

/**
 * @param {WebGL2RenderingContext} gl @param {{vertex: string, fragment: string}} sources
 * @returns A function that makes the program current, and sets its uniforms: floats or vectors.
 */
export function makeProgram(gl, sources) {
    const program = gl.createProgram();
    for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
        const source = type === gl.VERTEX_SHADER ? sources.vertex : sources.fragment;
        const shader = /** @type {WebGLShader} */ (gl.createShader(type));
        gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${source}`);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(`${gl.getShaderInfoLog(shader)}`);
        gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);

    const uniforms = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, i) => {
        const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, i));
        return { name: name.replace("[0]", ""), type, location: gl.getUniformLocation(program, name) };
    });
    return (/** @type {Record<string, number[]>} */ values) => {
        gl.useProgram(program);
        for (const { name, type, location } of uniforms) {
            if (type === gl.SAMPLER_2D) gl.uniform1iv(location, values[name]);
            else if (type === gl.FLOAT_VEC3) gl.uniform3fv(location, values[name]);
            else if (type === gl.FLOAT_VEC2) gl.uniform2fv(location, values[name]);
            else gl.uniform1fv(location, values[name]);
        }
    };
}

/**
 * Makes a filtered texture, which stays bound to its `unit`.
 * @param {WebGL2RenderingContext} gl @param {number} unit @param {number} width @param {number} height
 * @param {number} storage Such as `gl.R8`. @param {number} channels Such as `gl.RED`.
 * @returns A function that fills it.
 */
export function makeTexture(gl, unit, width, height, storage, channels) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texStorage2D(gl.TEXTURE_2D, 1, storage, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return (/** @type {Uint8Array | Float32Array} */ texels) => {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, channels,
            texels instanceof Uint8Array ? gl.UNSIGNED_BYTE : gl.FLOAT, texels);
    };
}
