namespace Swarmtick.Spans
{
    /// <summary>Steps round agents that avoid each other. It owns the scratch, which grows to fit.
    /// All state is in the arrays of <see cref="CrowdAgents"/>.</summary>
    public sealed partial class Crowd : NativeObject
    {
    }
}
