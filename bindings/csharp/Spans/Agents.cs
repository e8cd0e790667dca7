using System;
using System.Runtime.InteropServices;

namespace Swarmtick.Spans
{
    /// <summary>One agent's order, and how far it has got. Keep it in an array or in your own
    /// struct, and move or copy it with the agent's other data. <c>default</c> is idle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Agent
    {
        SwtAgent native;

        public readonly AgentState State => (AgentState)native.State;
    }

    /// <summary>An <see cref="Agent"/> for each of a crowd.</summary>
    public readonly ref partial struct Agents
    {
        internal readonly Column Column;
        internal Agents(Column column) => Column = column;
        internal int Length => Column.Length;

        public static implicit operator Agents(Span<Agent> each) =>
            new Agents(Column.Of<Agent>(each));
        public static implicit operator Agents(Agent[] each) => new Span<Agent>(each);
    }

    public enum AgentState : uint
    {
        /// <summary>It has no order, or holds its ground.</summary>
        Idle = Swt.Idle,
        /// <summary>It is on its way, though its route may still be being planned.</summary>
        Moving = Swt.Moving,
        /// <summary>It is on its goal, within range, or as near as others leave room.</summary>
        Arrived = Swt.Arrived,
        /// <summary>Others have kept it from getting on for a while. It keeps trying.</summary>
        Blocked = Swt.Blocked,
        /// <summary>It cannot get to its goal, and has stopped as near as it can.</summary>
        Unreachable = Swt.Unreachable,
        /// <summary>It is being carried along a link of a mesh, and nobody meets it.</summary>
        OnLink = Swt.OnLink,
    }
}
