using System;

namespace Swarmtick.Spans
{
    /// <summary>A set of agents, such as those that pass a test. <c>foreach</c> gives their indices
    /// in order.</summary>
    public sealed unsafe class Mask
    {
        internal readonly ulong[] Storage;
        int length;

        /// <summary>An empty set, for this many agents or fewer.</summary>
        public Mask(int length)
        {
            if (length < 0)
                throw new ArgumentOutOfRangeException(nameof(length));
            Storage = new ulong[Math.Max(Swt.MaskWords(length), 1)];
            Capacity = this.length = length;
        }

        public int Capacity { get; }

        /// <summary>The number of agents, in the set or not, up to <see cref="Capacity"/>. Those
        /// that a shorter length cuts off leave the set.</summary>
        public int Length
        {
            get => length;
            set
            {
                if (value < 0 || value > Capacity)
                    throw new ArgumentOutOfRangeException(nameof(value));
                for (int i = value; i < length; i++)
                    this[i] = false;
                length = value;
            }
        }

        /// <summary>The number of agents in the set.</summary>
        public int Count
        {
            get
            {
                UIntPtr count;
                fixed (ulong* words = Storage)
                    Call.Check(Swt.MaskCount(&count, words, length));
                return (int)count;
            }
        }

        /// <summary>Agent i is bit i % 64 of word i / 64.</summary>
        public ReadOnlySpan<ulong> Words => Storage.AsSpan(0, Swt.MaskWords(length));

        public bool this[int agent]
        {
            get => (WordOf(agent) >> agent & 1) != 0;
            set => WordOf(agent) = WordOf(agent) & ~(1ul << agent) | (value ? 1ul : 0) << agent;
        }

        /// <summary>Writes as many of the agents as fit, in order, and gives those.</summary>
        public Span<int> ToIndices(Span<int> room)
        {
            fixed (ulong* words = Storage)
            fixed (int* indices = room)
            {
                SwtHits hits = Swt.IndexHits((uint*)indices, room.Length);
                Call.Check(Swt.MaskToIndices(&hits, words, length));
                return room.Slice(0, (int)Math.Min(hits.Count, room.Length));
            }
        }

        /// <summary>Makes the set hold just these agents. It skips -1.</summary>
        public void SetTo(ReadOnlySpan<int> agents)
        {
            fixed (ulong* words = Storage)
            fixed (int* indices = agents)
                Call.Check(Swt.IndicesToMask(words, length, (uint*)indices, agents.Length));
        }

        public Enumerator GetEnumerator() => new Enumerator(this);

        ref ulong WordOf(int agent)
        {
            if (agent < 0 || agent >= length)
                throw new ArgumentOutOfRangeException(nameof(agent));
            return ref Storage[agent / 64];
        }

        public struct Enumerator
        {
            readonly Mask mask;
            long at;

            internal Enumerator(Mask mask)
            {
                this.mask = mask;
                at = -1;
            }

            public int Current => (int)at;

            public bool MoveNext()
            {
                while (++at < mask.length)
                {
                    ulong rest = mask.Storage[at / 64] >> (int)(at % 64);
                    if ((rest & 1) != 0)
                        return true;
                    if (rest == 0)
                        at |= 63;
                }
                return false;
            }
        }
    }
}
