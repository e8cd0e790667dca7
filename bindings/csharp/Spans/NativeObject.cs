using System;
using System.Runtime.InteropServices;

namespace Swarmtick.Spans
{
    /// <summary>Owns native memory. Any number of threads may query it, but a change that meets
    /// another call throws. Memory that is disposed during a call is freed when that
    /// ends.</summary>
    public abstract unsafe class NativeObject : IDisposable
    {
        readonly object gate = new object();
        IntPtr memory, spare;
        long capacity, spareCapacity;
        int users; // -1 while it is being changed
        bool disposed;

        private protected NativeObject() { }

        ~NativeObject() => Free(ref memory);

        internal void* Pointer { get; private set; }

        public void Dispose()
        {
            lock (gate)
            {
                disposed = true;
                if (users == 0)
                    Free(ref memory);
            }
            GC.SuppressFinalize(this);
        }

        internal void Enter(bool changes)
        {
            lock (gate)
            {
                if (disposed)
                    throw new ObjectDisposedException(GetType().Name);
                if (users < 0 || (changes && users > 0))
                    throw new InvalidOperationException("Another thread is using this object.");
                users = changes ? -1 : users + 1;
            }
        }

        internal void Leave()
        {
            lock (gate)
            {
                Free(ref spare);
                users = Math.Max(users - 1, 0);
                if (disposed && users == 0)
                    Free(ref memory);
            }
        }

        // Larger memory replaces the old only in Keep, so a refused build changes nothing.
        internal void* Reserve(long bytes)
        {
            if (bytes <= capacity && memory != IntPtr.Zero)
                return (void*)memory;
            spareCapacity = Math.Max(bytes + (memory == IntPtr.Zero ? 0 : bytes / 4), 1);
            spare = Marshal.AllocHGlobal(new IntPtr(spareCapacity));
            return (void*)spare;
        }

        internal void Keep(void* built)
        {
            Pointer = built;
            if (spare == IntPtr.Zero)
                return;
            Free(ref memory);
            (memory, capacity, spare) = (spare, spareCapacity, IntPtr.Zero);
        }

        static void Free(ref IntPtr block)
        {
            Marshal.FreeHGlobal(block);
            block = IntPtr.Zero;
        }
    }

    /// <summary>Keeps an object's memory alive and in place for one call.</summary>
    readonly unsafe ref struct Lease
    {
        readonly NativeObject owner;

        Lease(NativeObject owner, bool changes)
        {
            owner?.Enter(changes);
            this.owner = owner;
        }

        public static Lease ToRead(NativeObject optional) => new Lease(optional, changes: false);
        public static Lease ToWrite(NativeObject owner) => new Lease(owner, changes: true);

        public void* Pointer => owner == null ? null : owner.Pointer;
        public void* Reserve(long bytes) => owner.Reserve(bytes);
        public void Keep(void* built) => owner.Keep(built);
        public void Dispose() => owner?.Leave();
    }
}
