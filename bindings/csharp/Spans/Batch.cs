using System;

namespace Swarmtick.Spans
{
    /// <summary>The kernels. Each takes its count from its arrays, which must be equally long.
    /// </summary>
    public static partial class Batch
    {
        /// <summary>Throws unless this build gives the promised bits.</summary>
        public static void SelfTest() => Call.Check(Swt.SelfTest());
    }

    /// <summary>The library refused a call, and wrote nothing.</summary>
    public sealed class SwarmtickException : InvalidOperationException
    {
        public SwarmtickException(SwtStatus status) : base(Swt.StatusText(status)) =>
            Status = status;

        internal SwarmtickException(SwtStatus status, string where)
            : base($"{Swt.StatusText(status)} ({where})") => Status = status;

        public SwtStatus Status { get; }
    }
}
