using System;

namespace Swarmtick.Spans
{
    /// <summary>A nav or a fog as it once was, for a rollback of that same object.</summary>
    public sealed class Snapshot
    {
        readonly NativeObject source;
        readonly byte[] bytes;

        internal Snapshot(NativeObject source, int length) =>
            (this.source, bytes) = (source, new byte[length]);

        internal Span<byte> BytesOf(NativeObject owner) => owner == source ? bytes
            : throw new ArgumentException("The snapshot is of another object.");
    }
}
