using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Swarmtick.Spans
{
    /// <summary>One field of each of your structs, as an output or an input, with no copy:
    /// <c>Member.Of(guards, ref guards[0].Sight)</c>, where <c>guards</c> is a span. For one
    /// that may be empty, name the field in the array that it is the start of.</summary>
    public static unsafe partial class Member
    {
        public static FloatsOut Of<T>(Span<T> items, ref float first) where T : unmanaged =>
            new FloatsOut(Find(items, ref first));

        public static Bits Of<T>(Span<T> items, ref uint first) where T : unmanaged =>
            new Bits(Find(items, ref first));

        public static VectorsOut Of<T>(Span<T> items, ref Vector2 first) where T : unmanaged =>
            VectorsOut.Packed(Find(items, ref first), hasZ: false);

        public static VectorsOut Of<T>(Span<T> items, ref Vector3 first) where T : unmanaged =>
            VectorsOut.Packed(Find(items, ref first), hasZ: true);

        public static RotationsOut Of<T>(Span<T> items, ref Quaternion first) where T : unmanaged =>
            RotationsOut.Packed(Find(items, ref first));

        public static Agents Of<T>(Span<T> items, ref Agent first) where T : unmanaged =>
            new Agents(Find(items, ref first));

        static Column Find<T, TMember>(Span<T> items, ref TMember first)
            where T : unmanaged where TMember : unmanaged
        {
            fixed (void* item = &MemoryMarshal.GetReference(items))
            fixed (void* member = &first)
            {
                long offset = (byte*)member - (byte*)item;
                if (offset < 0 || offset > sizeof(T) - sizeof(TMember))
                    throw new ArgumentException("It is no field of the first item.", nameof(first));
                return Column.Of<T>(items).Skip((int)offset);
            }
        }
    }
}
