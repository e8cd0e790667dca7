using System;
using System.Numerics;

namespace Swarmtick.Spans
{
    /// <summary>The points of any number of paths: found <see cref="Paths"/>, or your own in 3D.
    /// </summary>
    public readonly ref struct Waypoints
    {
        internal readonly Column Column;
        internal readonly uint UpAxis;

        internal Waypoints(Column column, uint upAxis)
        {
            Column = column;
            UpAxis = upAxis;
        }

        /// <summary>Reach is on the ground plane, which is across the up axis. 0 is y.</summary>
        public Waypoints(ReadOnlySpan<Vector3> points, uint upAxis = 0)
            : this(Column.Of(points), upAxis == 0 ? Swt.UpY : upAxis) { }

        public static implicit operator Waypoints(Paths paths) =>
            paths == null ? default : paths.Waypoints;
    }

    partial class Batch
    {
        /// <summary>The same, along points in 2D.</summary>
        public static int FollowPath(Mask finished, in VectorsOut target, in FloatsOut place,
                                     ReadOnlySpan<Vector2> waypoints, in Bits pathStart,
                                     in Bits pathLength, in Vectors position, in Floats reach,
                                     Mask looping = null) =>
            FollowPath(finished, target, place, new Waypoints(Column.Of(waypoints), 0), pathStart,
                       pathLength, position, reach, looping);
    }
}
