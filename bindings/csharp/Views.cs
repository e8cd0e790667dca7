// The inline constructors of swarmtick/views.h, which a library cannot export.
//
// A view holds a bare pointer. Use it only while its memory is pinned: inside `fixed`, on the
// stack, or in native memory. In place of SWT_FIELD(guards, sight), write
// Swt.Strided(&guards->Sight, sizeof(Guard)).
using System;

namespace Swarmtick
{
    public static unsafe partial class Swt
    {
        // Never read. It keeps a uniform 0 from looking like a view that was left zeroed.
        static void* Given => (void*)16;

        // Vectors from any columns.

        public static SwtVecIn Vec2(SwtIn x, SwtIn y) => new SwtVecIn { X = x, Y = y };

        public static SwtVecIn Vec3(SwtIn x, SwtIn y, SwtIn z)
        {
            if (z.Data == null && z.Stride == 0)
                z.Data = (float*)Given;
            return new SwtVecIn { X = x, Y = y, Z = z };
        }

        public static SwtVecOut IntoVec2(SwtOut x, SwtOut y) => new SwtVecOut { X = x, Y = y };
        public static SwtVecOut IntoVec3(SwtOut x, SwtOut y, SwtOut z) =>
            new SwtVecOut { X = x, Y = y, Z = z };

        // One value for all.

        public static SwtIn All(float value) => new SwtIn { Value = value };
        public static SwtVecIn Point(float x, float y) => Vec2(All(x), All(y));
        public static SwtVecIn Point3(float x, float y, float z) => Vec3(All(x), All(y), All(z));

        // The ground plane of 3D vectors whose y is up.

        public static SwtVecIn XzOf(SwtVecIn v) => Vec2(v.X, v.Z);
        public static SwtVecOut IntoXzOf(SwtVecOut v) => IntoVec2(v.X, v.Z);

        // Elements `stride` bytes apart. A vector's components follow one another from `first`.

        public static SwtIn Strided(float* first, int stride) => Read(IntoStrided(first, stride));
        public static SwtVecIn StridedXY(float* first, int stride) =>
            ReadVec(IntoStridedXY(first, stride));
        public static SwtVecIn StridedXYZ(float* first, int stride) =>
            ReadVec(IntoStridedXYZ(first, stride));

        public static SwtOut IntoStrided(float* first, int stride) =>
            new SwtOut { Data = first, Stride = checked((uint)stride) };
        public static SwtVecOut IntoStridedXY(float* first, int stride) =>
            IntoVec2(Component(first, 0, stride), Component(first, 1, stride));
        public static SwtVecOut IntoStridedXYZ(float* first, int stride) =>
            IntoVec3(Component(first, 0, stride), Component(first, 1, stride),
                     Component(first, 2, stride));

        static SwtOut Component(float* first, int axis, int stride) =>
            IntoStrided(first == null ? null : first + axis, stride);

        // One array for each component: the fastest layout.

        public static SwtIn Each(float* values) => Strided(values, sizeof(float));
        public static SwtVecIn XY(float* x, float* y) => Vec2(Each(x), Each(y));
        public static SwtVecIn XYZ(float* x, float* y, float* z) => Vec3(Each(x), Each(y), Each(z));

        public static SwtOut Into(float* values) => IntoStrided(values, sizeof(float));
        public static SwtVecOut IntoXY(float* x, float* y) => IntoVec2(Into(x), Into(y));
        public static SwtVecOut IntoXYZ(float* x, float* y, float* z) =>
            IntoVec3(Into(x), Into(y), Into(z));

        // Arrays of Vector2 or Vector3.

        public static SwtVecIn PackedXY(float* xy) => ReadVec(IntoPackedXY(xy));
        public static SwtVecIn PackedXYZ(float* xyz) => ReadVec(IntoPackedXYZ(xyz));
        public static SwtVecOut IntoPackedXY(float* xy) => IntoStridedXY(xy, 2 * sizeof(float));
        public static SwtVecOut IntoPackedXYZ(float* xyz) => IntoStridedXYZ(xyz, 3 * sizeof(float));

        // An output as the input of a later call.

        public static SwtIn Read(SwtOut view) =>
            new SwtIn { Data = view.Data, Stride = view.Stride };
        public static SwtVecIn ReadVec(SwtVecOut v) =>
            new SwtVecIn { X = Read(v.X), Y = Read(v.Y), Z = Read(v.Z) };

        // The same view from element `first` on, for one job's share of the agents.

        public static SwtIn Slice(SwtIn view, long first)
        {
            view.Data = (float*)Skip(view.Data, view.Stride, first);
            return view;
        }

        public static SwtOut SliceOut(SwtOut view, long first)
        {
            view.Data = (float*)Skip(view.Data, view.Stride, first);
            return view;
        }

        public static SwtBits SliceBits(SwtBits view, long first)
        {
            view.Data = (uint*)Skip(view.Data, view.Stride, first);
            return view;
        }

        public static SwtVecIn SliceVec(SwtVecIn v, long first) =>
            new SwtVecIn { X = Slice(v.X, first), Y = Slice(v.Y, first), Z = Slice(v.Z, first) };
        public static SwtVecOut SliceVecOut(SwtVecOut v, long first) =>
            IntoVec3(SliceOut(v.X, first), SliceOut(v.Y, first), SliceOut(v.Z, first));

        static void* Skip(void* data, uint stride, long count) =>
            data == null ? null : (byte*)data + count * stride;

        // Columns of bit sets.

        public static SwtBits AllBits(uint value) =>
            new SwtBits { Data = (uint*)Given, Value = value };
        public static SwtBits StridedBits(uint* first, int stride) =>
            new SwtBits { Data = first, Stride = checked((uint)stride) };
        public static SwtBits EachBits(uint* values) => StridedBits(values, sizeof(uint));

        // Ids for random numbers.

        public static SwtIds IdsFrom(uint first) => new SwtIds { First = first };
        public static SwtIds IdsIn(SwtBits held) =>
            new SwtIds { Data = held.Data, Stride = held.Stride, First = held.Value };

        public static SwtIds SliceIds(SwtIds ids, long first)
        {
            if (ids.Stride == 0)
                ids.First = unchecked(ids.First + (uint)first);
            ids.Data = (uint*)Skip(ids.Data, ids.Stride, first);
            return ids;
        }

        // Quaternions.

        public static SwtQuatIn Quat(SwtIn x, SwtIn y, SwtIn z, SwtIn w) =>
            new SwtQuatIn { XYZ = Vec3(x, y, z), W = w };
        public static SwtQuatOut IntoQuat(SwtOut x, SwtOut y, SwtOut z, SwtOut w) =>
            new SwtQuatOut { XYZ = IntoVec3(x, y, z), W = w };
        public static SwtQuatIn Xyzw(float* x, float* y, float* z, float* w) =>
            ReadQuat(IntoXyzw(x, y, z, w));
        public static SwtQuatOut IntoXyzw(float* x, float* y, float* z, float* w) =>
            IntoQuat(Into(x), Into(y), Into(z), Into(w));
        public static SwtQuatIn PackedXyzw(float* xyzw) => ReadQuat(IntoPackedXyzw(xyzw));
        public static SwtQuatOut IntoPackedXyzw(float* xyzw) =>
            new SwtQuatOut { XYZ = IntoStridedXYZ(xyzw, 16), W = Component(xyzw, 3, 16) };
        public static SwtQuatIn ReadQuat(SwtQuatOut q) =>
            new SwtQuatIn { XYZ = ReadVec(q.XYZ), W = Read(q.W) };
        public static SwtQuatIn SliceQuat(SwtQuatIn q, long first) =>
            new SwtQuatIn { XYZ = SliceVec(q.XYZ, first), W = Slice(q.W, first) };
        public static SwtQuatOut SliceQuatOut(SwtQuatOut q, long first) =>
            new SwtQuatOut { XYZ = SliceVecOut(q.XYZ, first), W = SliceOut(q.W, first) };

        // Columns of doubles.

        public static SwtDoubleIn AllDouble(double value) =>
            new SwtDoubleIn { Data = (double*)Given, Value = value };
        public static SwtDoubleIn StridedDouble(double* first, int stride) =>
            ReadDouble(IntoStridedDouble(first, stride));
        public static SwtDoubleOut IntoStridedDouble(double* first, int stride) =>
            new SwtDoubleOut { Data = first, Stride = checked((uint)stride) };

        public static SwtDvecIn Dvec2(SwtDoubleIn x, SwtDoubleIn y) =>
            Dvec3(x, y, new SwtDoubleIn());
        public static SwtDvecIn Dvec3(SwtDoubleIn x, SwtDoubleIn y, SwtDoubleIn z) =>
            new SwtDvecIn { X = x, Y = y, Z = z };
        public static SwtDvecOut IntoDvec2(SwtDoubleOut x, SwtDoubleOut y) =>
            IntoDvec3(x, y, new SwtDoubleOut());
        public static SwtDvecOut IntoDvec3(SwtDoubleOut x, SwtDoubleOut y, SwtDoubleOut z) =>
            new SwtDvecOut { X = x, Y = y, Z = z };

        public static SwtDvecIn Dpoint(double x, double y) => Dvec2(AllDouble(x), AllDouble(y));
        public static SwtDvecIn Dpoint3(double x, double y, double z) =>
            Dvec3(AllDouble(x), AllDouble(y), AllDouble(z));

        public static SwtDvecIn Dxy(double* x, double* y) => ReadDvec(IntoDxy(x, y));
        public static SwtDvecIn Dxyz(double* x, double* y, double* z) =>
            ReadDvec(IntoDxyz(x, y, z));
        public static SwtDvecOut IntoDxy(double* x, double* y) =>
            IntoDvec2(Axis(x, 0, 1), Axis(y, 0, 1));
        public static SwtDvecOut IntoDxyz(double* x, double* y, double* z) =>
            IntoDvec3(Axis(x, 0, 1), Axis(y, 0, 1), Axis(z, 0, 1));

        public static SwtDvecIn PackedDxy(double* xy) => ReadDvec(IntoPackedDxy(xy));
        public static SwtDvecIn PackedDxyz(double* xyz) => ReadDvec(IntoPackedDxyz(xyz));
        public static SwtDvecOut IntoPackedDxy(double* xy) =>
            IntoDvec2(Axis(xy, 0, 2), Axis(xy, 1, 2));
        public static SwtDvecOut IntoPackedDxyz(double* xyz) =>
            IntoDvec3(Axis(xyz, 0, 3), Axis(xyz, 1, 3), Axis(xyz, 2, 3));

        public static SwtDvecIn ReadDvec(SwtDvecOut v) =>
            Dvec3(ReadDouble(v.X), ReadDouble(v.Y), ReadDouble(v.Z));

        public static SwtDoubleIn SliceDouble(SwtDoubleIn view, long first)
        {
            view.Data = (double*)Skip(view.Data, view.Stride, first);
            return view;
        }

        public static SwtDoubleOut SliceDoubleOut(SwtDoubleOut view, long first)
        {
            view.Data = (double*)Skip(view.Data, view.Stride, first);
            return view;
        }

        public static SwtDvecIn SliceDvec(SwtDvecIn v, long first) =>
            Dvec3(SliceDouble(v.X, first), SliceDouble(v.Y, first), SliceDouble(v.Z, first));
        public static SwtDvecOut SliceDvecOut(SwtDvecOut v, long first) =>
            IntoDvec3(SliceDoubleOut(v.X, first), SliceDoubleOut(v.Y, first),
                      SliceDoubleOut(v.Z, first));

        static SwtDoubleOut Axis(double* first, int axis, int axes) =>
            IntoStridedDouble(first == null ? null : first + axis, axes * sizeof(double));
        static SwtDoubleIn ReadDouble(SwtDoubleOut view) =>
            new SwtDoubleIn { Data = view.Data, Stride = view.Stride };

        // Where a test puts its result.

        public static int MaskWords(int count) => (int)((count + 63L) / 64);
        public static SwtHits MaskHits(ulong* mask) => new SwtHits { Mask = mask };
        public static SwtHits IndexHits(uint* indices, long capacity) =>
            new SwtHits { Indices = indices, Capacity = capacity };
        public static bool MaskHas(ulong* mask, long i) => (mask[i / 64] >> (int)(i % 64) & 1) != 0;

        // Turns a failed call into an exception.
        public static void Check(this SwtStatus status)
        {
            if (status != SwtStatus.Ok)
                throw new InvalidOperationException("swarmtick: " + StatusText(status));
        }
    }
}
