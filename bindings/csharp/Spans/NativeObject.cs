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

        /// <summary>The library's object, which lies somewhere in <see cref="Memory"/>.</summary>
        internal void* Pointer { get; private set; }

        private protected void* Memory => (void*)memory;

        Span<byte> Bytes => new Span<byte>(Memory, checked((int)capacity));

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
        internal void* Reserve(long bytes) =>
            bytes <= capacity && memory != IntPtr.Zero ? (void*)memory : ReserveApart(bytes);

        internal void* ReserveApart(long bytes)
        {
            Free(ref spare);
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

        // These two are for objects whose memory never moves.

        private protected Snapshot SaveTo(Snapshot snapshot)
        {
            using Lease lease = Lease.ToWrite(this);
            snapshot ??= new Snapshot(this, Bytes.Length);
            Bytes.CopyTo(snapshot.BytesOf(this));
            return snapshot;
        }

        private protected void RestoreFrom(Snapshot snapshot)
        {
            using Lease lease = Lease.ToWrite(this);
            (snapshot ?? throw new ArgumentNullException(nameof(snapshot))).BytesOf(this)
                .CopyTo(Bytes);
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
        public void* ReserveApart(long bytes) => owner.ReserveApart(bytes);
        public void Keep(void* built) => owner.Keep(built);
        public void Dispose() => owner?.Leave();
    }
}
