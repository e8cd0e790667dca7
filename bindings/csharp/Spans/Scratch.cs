using System;

namespace Swarmtick.Spans
{
    /// <summary>Memory for the length of one call. Each thread keeps its own, since the shared pool
    /// of some runtimes makes garbage of any array over a megabyte.</summary>
    static class Scratch
    {
        [ThreadStatic] static byte[] kept;

        public static byte[] OfThread(long bytes)
        {
            kept ??= new byte[1];
            return Lists.Grow(ref kept, bytes);
        }
    }
}
