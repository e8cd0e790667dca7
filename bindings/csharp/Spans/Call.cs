using System;

namespace Swarmtick.Spans
{
    /// <summary>Turns the pinned arguments of one call into the library's views, once it has
    /// checked their lengths, and that no output overlaps another argument.</summary>
    unsafe ref struct Call
    {
        internal enum Access { Read, ReadApart, Write }

        internal struct Extent
        {
            public byte* First, End;
            public int Stride, Width;
            public Access Access;
        }

        readonly Span<Extent> extents;
        readonly bool inPlace;
        int used;
        bool isInPlace;

        /// <summary>With <paramref name="inPlace"/>, an output may be exactly an input.</summary>
        public Call(Span<Extent> extents, bool inPlace)
        {
            this.extents = extents;
            this.inPlace = inPlace;
            used = 0;
            isInPlace = false;
        }

        /// <summary>A list that did not fit is no fault: its caller goes by the count that it
        /// needs.</summary>
        public static void Check(SwtStatus status)
        {
            if (status != SwtStatus.Ok && status != SwtStatus.ErrorCapacity)
                throw new SwarmtickException(status);
        }

        /// <summary>The count of a call. Plain values alone describe one agent.</summary>
        public static int Longest(ReadOnlySpan<int> lengths)
        {
            int longest = -1;
            foreach (int length in lengths)
                longest = Math.Max(longest, length);
            return longest < 0 ? 1 : longest;
        }

        /// <summary>How far an index may reach into a column. A plain value has no end.</summary>
        public static int Reach(int length) => length < 0 ? int.MaxValue : length;

        public SwtIn Floats(in Floats v, byte* p, long count, string name) =>
            In(v.Column, p, count, name);

        public SwtOut FloatsOut(in FloatsOut v, byte* p, long count, string name) =>
            Out(v.Column, p, count, name, Access.Write);

        public SwtOut FloatsOutAsInput(in FloatsOut v, byte* p, long count, string name) =>
            Out(v.Column, p, count, name, Access.Read);

        public SwtVecIn Vectors(in Vectors v, byte* x, byte* y, byte* z, long count, string name)
        {
            SwtVecIn flat = Swt.Vec2(In(v.X, x, count, name), In(v.Y, y, count, name));
            return v.Z.IsGiven ? Swt.Vec3(flat.X, flat.Y, In(v.Z, z, count, name)) : flat;
        }

        public SwtVecOut VectorsOut(in VectorsOut v, byte* x, byte* y, byte* z, long count,
                                    string name, Access access = Access.Write) =>
            Swt.IntoVec3(Out(v.X, x, count, name, access), Out(v.Y, y, count, name, access),
                         Out(v.Z, z, count, name, access));

        public SwtVecOut VectorsOutAsInput(in VectorsOut v, byte* x, byte* y, byte* z, long count,
                                           string name) =>
            VectorsOut(v, x, y, z, count, name, Access.Read);

        public SwtQuatIn Rotations(in Rotations v, byte* x, byte* y, byte* z, byte* w, long count,
                                   string name) =>
            Swt.Quat(In(v.X, x, count, name), In(v.Y, y, count, name), In(v.Z, z, count, name),
                     In(v.W, w, count, name));

        public SwtQuatOut RotationsOut(in RotationsOut v, byte* x, byte* y, byte* z, byte* w,
                                       long count, string name) =>
            Swt.IntoQuat(Out(v.X, x, count, name, Access.Write),
                         Out(v.Y, y, count, name, Access.Write),
                         Out(v.Z, z, count, name, Access.Write),
                         Out(v.W, w, count, name, Access.Write));

        public SwtDvecIn DoubleVectors(in DoubleVectors v, byte* x, byte* y, byte* z, long count,
                                       string name) =>
            Swt.Dvec3(DoubleIn(v.X, x, count, name), DoubleIn(v.Y, y, count, name),
                      DoubleIn(v.Z, z, count, name));

        public SwtDvecOut DoubleVectorsOut(in DoubleVectorsOut v, byte* x, byte* y, byte* z,
                                           long count, string name) =>
            Swt.IntoDvec3(DoubleOut(v.X, x, count, name), DoubleOut(v.Y, y, count, name),
                          DoubleOut(v.Z, z, count, name));

        public SwtBits Bits(in Bits v, byte* p, long count, string name)
        {
            Note(v.Column, p, sizeof(uint), count, name, Access.Read);
            return v.Length >= 0 ? Swt.StridedBits((uint*)p, v.Column.Stride)
                : v.Column.IsGiven ? Swt.AllBits((uint)v.Column.Value) : default;
        }

        public SwtIds Ids(in Ids v, byte* p, long count, string name) =>
            Swt.IdsIn(Bits(new Bits(v.Column), p, count, name));

        public SwtAgent* Agents(in Agents v, byte* p, long count, string name)
        {
            Note(v.Column, p, sizeof(Agent), count, name, Access.Write);
            return (SwtAgent*)p;
        }

        /// <summary>The library cannot check these, since it is not told how long the crowd's
        /// columns are.</summary>
        public SwtBits Indices(in Indices v, byte* p, int agents, long count, string name)
        {
            SwtBits bits = Bits(new Bits(v.Column), p, count, name);
            for (long i = 0; v.Column.IsGiven && i < count; i++)
                ExpectAgent(v.Length < 0 ? (int)bits.Value : ((int*)p)[i], agents, name);
            return bits;
        }

        public uint* Who(ReadOnlySpan<int> who, int* p, int agents)
        {
            Indices(who, (byte*)p, agents, who.Length, nameof(who));
            return (uint*)p;
        }

        public SwtWaypoints Waypoints(in Waypoints v, byte* p)
        {
            int count = Math.Max(v.Column.Length, 0);
            Note(v.Column, p, v.Column.Stride, count, "waypoints", Access.ReadApart);
            return new SwtWaypoints { Points = (float*)p, Count = count, UpAxis = v.UpAxis };
        }

        public ulong* Mask(Mask mask, ulong* p, long count, string name,
                           Access access = Access.Read)
        {
            if (mask != null)
            {
                ExpectLength(mask.Length, count, name);
                Claim((byte*)p, sizeof(ulong), sizeof(ulong), (count + 63) / 64, name, access);
            }
            return p;
        }

        public ulong* MaskOut(Mask mask, ulong* p, long count, string name) =>
            Mask(mask, p, count, name, Access.Write);

        // An empty span pins as null, which the library takes as left out, or refuses.

        public T* ReadOnlySpan<T>(ReadOnlySpan<T> span, T* p, long count, string name,
                                  Access access = Access.ReadApart) where T : unmanaged
        {
            if (!span.IsEmpty)
                Note(Column.Of(span), (byte*)p, sizeof(T), count, name, access);
            return p;
        }

        public int* GatherIndices(ReadOnlySpan<int> indices, int* p, long count, string name)
        {
            for (int i = 1; isInPlace && i < indices.Length; i++)
            {
                if ((uint)indices[i] <= (uint)indices[i - 1])
                    throw new ArgumentException("To gather in place, they must ascend.", name);
            }
            return ReadOnlySpan(indices, p, count, name);
        }

        public T* Span<T>(Span<T> span, T* p, long count, string name) where T : unmanaged =>
            ReadOnlySpan<T>(span, p, count, name, Access.Write);

        public static void ExpectLength(long length, long count, string name)
        {
            if (length != count)
                throw new ArgumentException($"Its length is {length}, and must be {count}.", name);
        }

        public static uint NotNegative(int value, string name) =>
            value >= 0 ? (uint)value : throw new ArgumentOutOfRangeException(name, "It is negative.");

        static void ExpectAgent(int index, int agents, string name)
        {
            if ((uint)index >= (uint)agents)
                throw new ArgumentOutOfRangeException(name, $"{index} is none of {agents} agents.");
        }

        SwtIn In(in Column column, byte* p, long count, string name)
        {
            Note(column, p, sizeof(float), count, name, Access.Read);
            return new SwtIn {
                Data = (float*)p, Stride = (uint)column.Stride, Value = (float)column.Value
            };
        }

        SwtOut Out(in Column column, byte* p, long count, string name, Access access)
        {
            Note(column, p, sizeof(float), count, name, access);
            return Swt.IntoStrided((float*)p, column.Stride);
        }

        SwtDoubleIn DoubleIn(in Column column, byte* p, long count, string name)
        {
            Note(column, p, sizeof(double), count, name, Access.Read);
            return column.Length >= 0 ? Swt.StridedDouble((double*)p, column.Stride)
                : column.IsGiven ? Swt.AllDouble(column.Value) : default;
        }

        SwtDoubleOut DoubleOut(in Column column, byte* p, long count, string name)
        {
            Note(column, p, sizeof(double), count, name, Access.Write);
            return Swt.IntoStridedDouble((double*)p, column.Stride);
        }

        void Note(in Column column, byte* p, int width, long count, string name, Access access)
        {
            if (column.Length < 0)
                return;
            ExpectLength(column.Length, count, name);
            Claim(p, column.Stride, width, count, name, access);
        }

        void Claim(byte* p, int stride, int width, long count, string name, Access access)
        {
            if (count == 0)
                return;
            var next = new Extent {
                First = p, End = p + (count - 1) * stride + width, Stride = stride, Width = width,
                Access = access
            };
            for (int i = 0; i < used; i++)
            {
                if (Clash(extents[i], next))
                    throw new ArgumentException("An output overlaps another argument.", name);
                isInPlace |= extents[i].First == p && extents[i].Access != access;
            }
            extents[used++] = next;
        }

        bool Clash(in Extent a, in Extent b)
        {
            if (a.Access != Access.Write && b.Access != Access.Write)
                return false;
            if (a.End <= b.First || b.End <= a.First)
                return false;
            if (a.Stride != b.Stride)
                return true;
            if (a.First == b.First && a.Width == b.Width)
                return !inPlace || (a.Access != Access.Read && b.Access != Access.Read);

            // Fields of the same structs interleave without touching.
            long gap = ((b.First - a.First) % a.Stride + a.Stride) % a.Stride;
            return gap < a.Width || a.Stride - gap < b.Width;
        }
    }
}
